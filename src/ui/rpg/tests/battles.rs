//! Window tests of the battles in Explorer and Skirmish.

use super::*;
use crate::engine::rpg::{Category, DamageSource, HeroId, MonsterId, Odds};
use crate::ui::scene::rpg::names;

fn in_battle(files: &TestFolder) -> TestWindow {
    let mut window = playing(files, SHORT_WORLD);
    window.press_at_once([Key::ArrowRight; 2]);
    window
}

/// Lets auto-fight play the battle, and leaves its summary.
fn fight(window: &mut TestWindow) {
    window.press(Key::F);
    window.wait_for("Continue");
    window.press(Key::Enter);
}

#[test]
fn a_battle_shows_the_odds_and_targets_and_logs_each_blow() {
    let files = TestFolder::new();
    let mut window = in_battle(&files);
    window.press(Key::Num3);
    let before = game(&window).clone();
    let (battle, hero) = (before.battle().unwrap(), &before.party()[2]);
    for (_, monster) in battle.standing() {
        let odds = Odds::of_hero(hero, DamageSource::ATTACK, monster);
        assert!(window.shows(&format!("You deal {}, {}% to hit", odds.damage, odds.hit_percent)));
        window.press(Key::ArrowDown);
        let prey = &before.party()[monster.intent.target_hero().unwrap()];
        let chance = Odds::of_monster(monster, prey).hit_percent;
        assert!(window.shows(&format!("{chance}% to hit {}", prey.name)));
    }
    let name = names::monster(&before, &battle.monsters[1]);
    window.click(&name);
    assert_eq!(actions(&window).last(), Some(&Action::Attack(HeroId(2), MonsterId(1))));
    let told = [format!("{} hits {name}", hero.name), format!("{name} dodges {}", hero.name)];
    window.wait_until(|window| told.iter().any(|line| window.shows(line)));

    window.press(Key::Num3);
    assert!(window.shows("This hero has acted this round."));
    window.press_at_once([Key::ArrowDown, Key::Enter, Key::Enter]);
    let blows = [0, 1].map(|hero| Action::Attack(HeroId(hero), MonsterId(2)));
    assert!(actions(&window).ends_with(&blows));
    window.wait_for("Round 2");
}

#[test]
fn a_hero_who_can_fall_this_round_is_flagged() {
    let files = TestFolder::new();
    let (mut window, mut flagged) = (in_battle(&files), 0);
    while let Some(battle) = game(&window).battle().cloned() {
        window.wait_for("Acts now");
        let party = game(&window).party().clone();
        let worst = |id| battle.standing().filter(move |(_, it)| it.intent.threatens(id));
        let can_fall = (0..).map(HeroId).zip(party.iter()).any(|(id, hero)| {
            let most = worst(id).map(|(_, it)| Odds::of_monster(it, hero).damage.most);
            hero.is_standing() && most.sum::<u32>() >= hero.hp
        });
        assert_eq!(window.shows("May faint this round!"), can_fall, "{}", window.text());
        flagged += u32::from(can_fall);
        window.press(Key::Enter);
    }
    assert!(flagged > 0);
}

#[test]
fn a_spell_is_chosen_by_the_arrows_and_shows_the_rounds_it_has_left() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press_at_once([Key::ArrowRight, Key::Enter, Key::Num2]);
    let spells = game(&window).wares().iter().filter(|it| it.item.category() == Category::Spell);
    let spell = spells.map(|ware| ware.item).min_by_key(|spell| spell.mp_cost()).unwrap();
    window.control(&names::item(game(&window), spell)).click_accesskit();
    window.settle();
    window.press_at_once([Key::Enter, Key::Escape, Key::ArrowRight]);
    // With this seed the first blow of the battle is dodged.
    window.press_at_once([Key::Enter, Key::Num2, Key::ArrowRight]);
    window.click("Cast");
    let caster = &game(&window).party()[1];
    assert_eq!(caster.mp, caster.max_mp() - spell.mp_cost());
    window.wait_for("3 rounds left");
}

#[test]
fn looking_at_stats_is_free_and_auto_fight_can_be_stopped() {
    let files = TestFolder::new();
    let mut window = in_battle(&files);
    assert!(window.shows(", defence "));
    window.press(Key::I);
    assert!(window.shows("Agility"));
    window.press(Key::Escape);
    assert_eq!(actions(&window).len(), 2);
    window.click("Auto-fight");
    window.wait_until(|window| actions(window).len() > 3);
    window.press(Key::Escape);
    let stopped_at = actions(&window).len();
    window.0.run_steps(60);
    assert_eq!(actions(&window).len(), stopped_at);
}

#[test]
fn giving_up_names_its_cost_and_takes_just_that() {
    let files = TestFolder::new();
    let mut window = in_battle(&files);
    window.press(Key::G);
    assert!(window.shows("−100 coins") && window.shows("−75"));
    window.press(Key::Escape);
    assert!(game(&window).battle().is_some());
    window.click("Give up");
    window.click("Give up");
    window.wait_for("The party gave up");
    window.click("Continue");
    assert!(game(&window).party().purses() == [25; 3]);
    assert_eq!(game(&window).at(), game(&window).world().start());
}

#[test]
fn explorer_is_won_recorded_and_replayed() {
    let files = TestFolder::new();
    let mut window = playing(&files, "PMB");
    shop_and_march(&mut window);
    while game(&window).tally().wins == 0 {
        window.press_at_once([Key::ArrowRight; 2]);
        window.press(Key::F);
        window.wait_for("Continue");
        assert!(window.shows("Defeated") || window.shows("Level 2!"), "{}", window.text());
        window.press(Key::Enter);
    }
    assert!(window.shows("Victory!"));
    window.click("Record the score");
    window.record_score_as("Ann");
    let (score, all) = (game(&window).score(), files.store().scores().all);
    assert_eq!((all[0].score, all[0].outcome), (score, Some(Outcome::Won)));
    assert_eq!(all[0].map.as_deref(), Some("Explorer · map"));

    window.click("See the highscores");
    window.wait_for("Watch the replay");
    window.click("Watch the replay");
    window.wait_for("The guardians bar the way!");
    window.press(Key::Home);
    assert!(!window.shows("The guardians bar the way!"));
}

#[test]
fn a_skirmish_plays_on_as_a_streak_and_an_unnamed_score_is_kept() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, "PM.. ....");
    window.click("Skirmish");
    set_out(&mut window);
    shop_and_march(&mut window);
    let march = |window: &mut TestWindow| {
        while game(window).battle().is_none() {
            window.press(Key::Space);
            window.wait_until(|window| !window.shows("Stop"));
        }
    };
    while !game(&window).is_victorious() {
        march(&mut window);
        fight(&mut window);
    }
    window.press(Key::Enter);
    assert!(window.shows("Streak: one win"));
    march(&mut window);
    window.press(Key::Num2);
    assert!(window.shows("The heroes act in party order."));
    window.press(Key::G);
    assert!(window.shows("That ends the streak"));
    window.press(Key::Enter);
    window.exit();
    assert_eq!(files.store().scores().all[0].outcome, Some(Outcome::Won));
}
