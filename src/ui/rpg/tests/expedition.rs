//! Window tests of the Expedition.

use super::*;
use crate::engine::dice::Seed;
use crate::engine::game::Run;
use crate::engine::map::{Dir, Map, Regions};
use crate::engine::rpg::bot::{Bot, Style};
use crate::engine::rpg::{
    BattleSnapshot, CardId, Class, Fighter, HeroId, MonsterId, Preset, RpgStart, SkillId, Source,
    floor_problems, simulate,
};
use crate::i18n::ContentEntry;
use crate::store::{AnyPlay, Play, StoredGame, bundled, testing};
use crate::ui::rpg::adventure::key;
use crate::ui::scene::rpg::names;

fn on_floor(files: &TestFolder, floor: &str) -> TestWindow {
    let mut window = TestWindow::open(files.launch_on(Tab::Rpg, floor));
    window.wait_for("Name of hero 3");
    set_out(&mut window);
    window
}

fn resumed(files: &TestFolder, play: Play<Rpg>) -> TestWindow {
    let mut window = files.open(Tab::Rpg);
    window.app().shell.request(Request::Resume(Box::new(AnyPlay::Rpg(play))));
    window.wait_for("Battles won");
    window
}

/// Returns the bot's run as it is just before the first action after which `stops` holds.
fn played_until(style: Style, stops: impl Fn(&Rpg) -> bool) -> Play<Rpg> {
    let (mut play, mut bot) = (testing::adventure(Preset::Expedition, 3, 0), Bot::new(style));
    loop {
        let action = bot.choose(play.run.game()).unwrap();
        let mut next = play.run.game().clone();
        next.apply(&action).unwrap();
        if stops(&next) {
            return play;
        }
        play.run.apply(action).unwrap();
    }
}

/// Returns a game on this floor that has just stepped to the right, into its first battle.
fn first_battle(start: RpgStart, floor: &str) -> Play<Rpg> {
    let world = Source::floors(vec![Map::drawn(floor).into()]);
    let mut run = Run::begin(RpgStart { world, ..start }).unwrap();
    run.apply(Action::Step(Dir::Right)).unwrap();
    Play::new(run, "Expedition")
}

#[test]
fn a_newcomer_meets_the_expedition_sees_what_waits_and_is_taught_intents_once() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Rpg);
    window.wait_for("Random floors");
    window.press(Key::Enter);
    window.wait_for("Floor 1 of 3: The ");
    assert!(window.shows("Battle") && window.shows("Behind it"), "{}", window.text());
    window.exit();
    let mut window = on_floor(&files, "PBS");
    window.press_at_once([Key::Space, Key::Enter]);
    window.wait_for("Each monster shows what it will do");

    let second = played_until(Style::Tactician, |it| it.tally().wins == 2);
    assert!(!resumed(&files, second).shows("Each monster shows"));
}

#[test]
fn choosing_or_pointing_at_a_guard_shows_how_the_rounds_cost_changes() {
    let files = TestFolder::new();
    let start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0));
    let mut window = resumed(&files, first_battle(start, "PBS"));
    let now = BattleSnapshot::of(game(&window)).unwrap();
    let cost = |it: BattleSnapshot, id: HeroId| now.party[id].hp - it.after_monsters().party[id].hp;
    let id = (0..3).map(HeroId).max_by_key(|id| cost(now.clone(), *id)).unwrap();
    let [open, guarded] =
        [now.clone(), now.clone().after(Action::Guard(id))].map(|it| cost(it, id));
    let change = format!("Will lose {guarded} HP, not {open}");
    window.press(key::HEROES[id.0]);
    assert!(window.shows(&format!("Will lose {open} HP")) && !window.shows(&change));
    window.control("Guard").hover();
    window.wait_for(&change);
    window.press(Key::ArrowDown);
    assert!(!window.shows(&change));
    window.press(Key::ArrowRight);
    assert!(window.shows(&change));
    window.press(Key::Enter);
    assert_eq!(actions(&window).last(), Some(&Action::Guard(id)));
}

#[test]
fn a_wind_up_warns_its_target_a_round_ahead() {
    let is_heavy = |game: &Rpg| {
        let mut monsters = game.battle().into_iter().flat_map(|battle| battle.standing());
        monsters
            .any(|(_, it)| it.intent.plan.wind_up && it.intent.hurts_now() && it.hp == it.max_hp)
    };
    let window = resumed(&TestFolder::new(), played_until(Style::Sensible, is_heavy));
    assert!(window.shows("Winds up to strike") && window.shows(", guarded −"), "{}", window.text());
}

#[test]
fn the_mouse_alone_aims_skills_at_foes_and_friends() {
    let files = TestFolder::new();
    let mut window = on_floor(&files, "PBS");
    window.click("Battle");
    window.wait_for("Round 1");
    let before = game(&window).clone();
    let hero = |place: usize| before.party()[place].name.as_str();
    let foe = names::monster(&before, &before.battle().unwrap().monsters[1]);
    ["Bash", &foe, hero(2), "Cover", hero(1), "Storm", "Storm"]
        .into_iter()
        .for_each(|it| window.click(it));
    let [warrior, sorcerer, paladin] = [0, 1, 2].map(HeroId);
    assert!(actions(&window).ends_with(&[
        Action::Use(warrior, SkillId(0), Fighter::Monster(MonsterId(1))),
        Action::Use(paladin, SkillId(1), sorcerer.into()),
        Action::Use(sorcerer, SkillId(0), sorcerer.into()),
    ]));
}

#[test]
fn a_level_is_three_cards_and_the_enter_that_led_there_picks_none() {
    let files = TestFolder::new();
    let play =
        played_until(Style::Tactician, |it| !it.party().perks().is_empty() && it.tally().wins > 0);
    let cards = play.run.game().perks_on_offer().to_vec();
    let mut window = resumed(&files, play);
    assert!(cards.len() == 3 && cards.iter().all(|perk| window.shows(&perk.name())));
    window.press(Key::Enter);
    assert!(window.shows("Choose a card first"));
    window.press_at_once([Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    assert_eq!(actions(&window).last(), Some(&Action::Pick(CardId(1))));
    assert!(window.shows(&format!("New perk: {}", cards[1].name())));
}

#[test]
fn a_find_is_offered_to_each_hero_and_the_market_compares_for_all_at_once() {
    let files = TestFolder::new();
    let mut window = on_floor(&files, "PsMS");
    window.press(Key::ArrowRight);
    let found = game(&window).party()[0].bag.last().unwrap().item;
    assert!(window.shows("Who equips it?"));
    window.press(Key::Num3);
    assert!(window.shows("Who equips it?"), "a number only marks the card");
    window.press(Key::Enter);
    assert_eq!(game(&window).party()[2].equipped(found.category()), Some(found));

    window.press_at_once([Key::ArrowRight, Key::Enter]);
    let weapon = game(&window).wares()[0].item;
    for hero in game(&window).party().iter() {
        let [old, new] =
            [hero.clone(), hero.wearing(weapon)].map(|it| it.damage_with(it.weapon()).middle());
        assert!(window.shows(&format!("Damage {old} → {new}")), "{}", window.text());
    }
    window.press_at_once([Key::ArrowRight, Key::Enter]);
    assert_eq!(game(&window).party()[1].weapon(), Some(weapon));
}

#[test]
fn the_stairs_ask_first_only_where_something_free_would_be_left_behind() {
    let files = TestFolder::new();
    let floors =
        ["sPS", "sBPS", "PS"].map(|map| format!("[[level]]\ngame = 'rpg'\nmap = '{map}'\n"));
    let pack = format!("format = 'mazewright-pack'\nversion = 1\n{}", floors.concat());
    let mut window = files.open(Tab::Chase);
    window.drop_files([files.write("stairs.mazepack", pack)]);
    window.wait_for("3 floors");
    set_out(&mut window);
    window.press_at_once([Key::ArrowRight, Key::Enter]);
    window.wait_for("without a battle: Treasure.");
    window.press(Key::Escape);
    assert!(window.shows("Floor 1 of 3"));
    window.press(Key::Enter);
    window.click("Go down anyway");
    window.wait_for("Floor 2 of 3");
    window.press_at_once([Key::ArrowRight, Key::Enter]);
    window.wait_for("Floor 3 of 3");
}

#[test]
fn auto_fight_asks_first_and_makes_the_run_assisted() {
    let files = TestFolder::new();
    let mut window = on_floor(&files, "PBS");
    window.press_at_once([Key::ArrowRight, Key::F]);
    window.press(Key::Escape);
    assert!(!window.shows("Assisted"));
    window.press(Key::F);
    window.press(Key::Enter);
    window.wait_for("Battle won");
    window.press_at_once([Key::Enter, Key::ArrowRight, Key::Enter]);
    window.wait_for("The expedition is won!");
    window.record_score_as("Ann");
    assert!(files.store().scores().all[0].assisted);
}

#[test]
fn a_lost_run_ends_on_its_summary_is_scored_and_replayed_and_enter_sets_out_again() {
    let files = TestFolder::new();
    let mut window =
        resumed(&files, played_until(Style::Reckless, |it| it.outcome() == Outcome::Lost));
    let leader = game(&window).battle().unwrap().monsters[0].breed.name();
    while game(&window).battle().is_some() {
        window.press(Key::Enter);
    }
    window.wait_for("It ended on floor");
    let perks = game(&window).party().perks().iter().map(|perk| perk.name());
    assert!(
        perks.chain([leader, "Floors cleared".into()]).all(|it| window.shows(&it)),
        "{}",
        window.text()
    );
    window.record_score_as("Ann");
    let score = files.store().scores().all.remove(0);
    assert_eq!((score.outcome, score.assisted), (Some(Outcome::Lost), false));
    assert!(files.store().latest_autosave::<Rpg>().is_none());

    window.press(Key::Enter);
    window.wait_for("Score: 0");
    assert_eq!(Vec::from_iter(game(&window).party().iter().map(|it| it.class)), Class::ALL);
    window.app().shell.request(Request::Show(Tab::Scores));
    window.wait_for("Watch the replay");
    window.click("Watch the replay");
    window.press(Key::End);
    window.wait_for(&format!("Score: {}", score.score));
}

#[test]
fn a_pack_of_floors_opens_as_an_expedition_and_the_bundled_one_is_sound() {
    let (files, bundled) = (TestFolder::new(), bundled::expedition());
    let path = files.write("mine.mazepack", bundled.pack.write());
    let mut window = files.open(Tab::Chase);
    window.drop_files([path]);
    window.wait_for("3 floors");
    set_out(&mut window);
    assert!(window.shows("Expedition · The Old Mine") && window.shows("Floor 1 of 3: The adit"));
    assert!(window.shows(bundled.spec().tip.plain()));
    let start =
        window.app().tabs.rpg.adventure.as_ref().unwrap().session.play().run.start().clone();
    let Source::Floors { maps, .. } = &start.world else { panic!() };
    assert_eq!(maps.len(), 3);
    for map in maps {
        assert_eq!(floor_problems(map, &Regions::of(map)), []);
    }
    let won = simulate::games(&RpgStart { seed: Seed(0), ..start }, Style::Tactician, 150)
        .unwrap()
        .victories;
    assert!((83..=135).contains(&won), "{won}");
}

#[test]
fn enter_takes_the_action_that_the_forecast_shows_also_under_the_pointer() {
    let files = TestFolder::new();
    let mut window = on_floor(&files, "PBS");
    window.press(Key::ArrowRight);
    window.control("Challenge").hover();
    window.wait_for("Use Challenge");
    window.press(Key::Enter);
    assert_eq!(
        actions(&window).last(),
        Some(&Action::Use(HeroId(0), SkillId(1), HeroId(0).into()))
    );
    // The pointer now rests on a card of the next hero, which was never pointed at.
    window.press(Key::Enter);
    assert!(matches!(actions(&window).last(), Some(Action::Attack(HeroId(1), _))));
}

#[test]
fn an_event_shows_its_prices_and_a_door_says_that_it_needs_a_key() {
    let files = TestFolder::new();
    let mut window = on_floor(&files, "******* *kP?DS* *******");
    window.press(Key::ArrowRight);
    let Some(crate::engine::rpg::Offer::Event(event)) = game(&window).offer().cloned() else {
        panic!("no event")
    };
    assert!(
        [event.story(), event.choice(0), event.choice(1), "Walk on".into()]
            .iter()
            .all(|it| window.shows(it))
    );
    window.press_at_once([Key::Num3, Key::Enter, Key::ArrowRight]);
    window.wait_for("The party has no key.");
    window.press_at_once([Key::ArrowLeft, Key::ArrowLeft]);
    window.wait_for("Keys: 1");
    window.press_at_once([Key::ArrowRight; 3]);
    window.wait_for("The party opens the door with a key.");
}

#[test]
fn a_victory_on_random_floors_unlocks_the_next_tier_which_has_its_own_table() {
    let files = TestFolder::new();
    let wins = |seed| {
        let (mut play, mut bot) =
            (testing::adventure(Preset::Expedition, seed, 0), Bot::new(Style::Tactician));
        while let Some(action) = bot.choose(play.run.game()) {
            play.run.apply(action).unwrap();
        }
        play.run.game().is_victorious().then_some(play)
    };
    let mut play = (0..).find_map(wins).unwrap();
    let (ending, first_table) =
        (play.run.game().bosses_beaten()[2].ending(), Rpg::board(play.run.start()));
    let actions = play.run.actions().split_last().unwrap().1;
    play.run = Run::replay(play.run.start().clone(), actions).unwrap();
    let mut window = resumed(&files, play);
    window.press(Key::F);
    window.press(Key::Enter);
    window.wait_for("Tier 2 is unlocked. It is harder: Elites and bosses have 15% more HP.");
    assert!(window.shows(&ending));
    window.record_score_as("Ann");
    window.press(Key::Enter);
    window.wait_for("Tier 2 ·");
    let start =
        window.app().tabs.rpg.adventure.as_ref().unwrap().session.play().run.start().clone();
    assert!(start.tier.0 == 2 && Rpg::board(&start) != first_table);
    window.shortcut(keys::ctrl(Key::N));
    window.wait_for("Elites and bosses have 15% more HP.");
    assert!(egui_kittest::kittest::NodeT::accesskit_node(&window.control("3")).is_disabled());
}

#[test]
fn items_of_one_name_and_level_are_equally_strong() {
    let world = Source::floors(vec![Map::drawn("PssssssssS").into()]);
    let mut game = Rpg::begin(&RpgStart {
        world,
        ..RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0))
    })
    .unwrap();
    let (content, mut seen) = (game.content(), std::collections::BTreeMap::new());
    (0..8).for_each(|_| drop(game.apply(&Action::Step(Dir::Right))));
    let on_sale = content.gear().map(|gear| crate::engine::rpg::Item::of_gear(content, gear, 1));
    for item in game.party()[0].items().map(|it| it.1).chain(on_sale) {
        assert_eq!(*seen.entry(names::item(&game, item)).or_insert(item.power()), item.power());
    }
    assert!(seen.keys().any(|name| name.contains(" +")));
}
