//! Window tests of the RPG tab, and the helpers that they share.

mod battles;
mod expedition;
mod playtest;
mod setup;
mod travel;

use egui::Key;

use crate::engine::dice::{Dice, Seed};
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{Action, Phase, Rpg};
use crate::i18n::{Language, t};
use crate::store::settings::Tab;
use crate::ui::kit::keys;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

/// A world with the start, a market and then the only battle.
const SHORT_WORLD: &str = "PMB.";

fn game(window: &TestWindow) -> &Rpg {
    window.0.state().tabs.rpg.adventure.as_ref().unwrap().game()
}

fn actions(window: &TestWindow) -> Vec<Action> {
    window.0.state().tabs.rpg.adventure.as_ref().unwrap().session.play().run.actions().to_vec()
}

fn setting_up(files: &TestFolder, world: &str) -> TestWindow {
    let mut window = TestWindow::open(files.launch_on(Tab::Rpg, world));
    window.wait_for("Name of hero 3");
    window.click("Explorer");
    window
}

fn set_out(window: &mut TestWindow) {
    window.click("Set out");
    window.wait_for("Score: 0");
}

fn playing(files: &TestFolder, world: &str) -> TestWindow {
    let mut window = setting_up(files, world);
    set_out(&mut window);
    window
}

/// Steps into the market, buys each hero a weapon, and walks on into the battle.
fn shop_and_march(window: &mut TestWindow) {
    window.press_at_once([Key::ArrowRight, Key::Enter]);
    for hero in [Key::Num1, Key::Num2, Key::Num3] {
        window.press_at_once([hero, Key::Enter, Key::ArrowDown]);
    }
    window.press_at_once([Key::Escape, Key::ArrowRight]);
}

fn reopened(files: &TestFolder, window: TestWindow) -> TestWindow {
    window.exit();
    let mut window = files.open(Tab::Rpg);
    window.wait_for("Continue");
    window.press(Key::Enter);
    window
}

#[test]
fn continue_resumes_exactly_in_a_market_and_in_a_battle() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    for (presses, screen) in [
        (&[Key::ArrowRight, Key::Enter, Key::Enter], "Buy and equip"),
        (&[Key::Escape, Key::ArrowRight, Key::Enter], "Auto-fight"),
    ] {
        window.press_at_once(*presses);
        let before = format!("{:?}", game(&window));
        window = reopened(&files, window);
        assert_eq!(format!("{:?}", game(&window)), before);
        assert!(window.shows(" buys "), "the log is back: {}", window.text());
        assert!(window.shows(screen) && !window.shows("Assisted"), "{}", window.text());
    }
}

#[test]
fn a_new_game_keeps_the_one_in_progress_and_a_named_save_loads_from_the_browser() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press(Key::ArrowRight);
    window.shortcut(keys::ctrl(Key::S));
    window.write("At the door");
    window.press(Key::Enter);
    window.wait_for("Saved as “At the door”");
    window.shortcut(keys::ctrl(Key::N));
    window.wait_for("2 of 4 cells visited");
    window.click("Random world");
    window.shortcut(keys::ctrl(Key::N));
    window.wait_for("Explorer · 11×11");
    window.press_at_once([Key::ArrowLeft, Key::ArrowUp]);
    window.app().shell.finish_writes();
    assert_eq!(files.store().saves().unwrap().len(), 3);

    let mut saves = files.store().saves().unwrap().into_iter();
    let named = saves.find(|save| save.label.as_ref().unwrap().name.is_some()).unwrap();
    window.app().shell.request(Request::Resume(Box::new(files.store().load(&named.path).unwrap())));
    window.wait_for("A market. Go in");
}

#[test]
fn ending_a_game_asks_first_and_records_what_it_earned() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press_at_once([Key::ArrowRight, Key::Escape]);
    window.click("Cancel");
    assert_eq!(game(&window).outcome(), Outcome::Playing);
    window.press(Key::Escape);
    window.click("End the game");
    window.record_score_as("Ann");
    window.exit();
    assert_eq!(files.store().scores().all[0].outcome, Some(Outcome::Quit));
    assert!(files.store().latest_autosave::<Rpg>().is_none());
}

#[test]
fn f1_explains_the_rpg() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press(Key::F1);
    window.press(Key::ArrowRight);
    assert!(window.shows("How to play the RPG") && window.shows("Nearest market"));
    assert!(actions(&window).is_empty());
}

#[test]
fn any_run_of_keys_in_greek_leaves_a_game_that_continue_restores() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, B, Enter, Escape, F, I, M, P, Space};
    let keys = [
        ArrowRight,
        ArrowRight,
        ArrowLeft,
        ArrowUp,
        ArrowDown,
        ArrowDown,
        Enter,
        Enter,
        Enter,
        Enter,
        Escape,
        Space,
        I,
        B,
        P,
        M,
        F,
        Key::Num1,
        Key::Num2,
        Key::Num3,
    ];
    let (files, mut dice) = (TestFolder::new(), Dice::new(Seed(1)));
    let mut window = playing(&files, "PMBM BMB. .B.B BMB.");
    window.app().shell.settings.language = Some(Language::Greek);
    for _ in 0..120 {
        // Esc on the map would open the dialog that leaves the game.
        let key = keys[dice.below(keys.len())];
        if key != Escape || !window.shows(&t!("rpg-leave-game")) {
            window.press_at_once([key]);
        }
    }
    window.app().shell.request(Request::Show(Tab::Editor));
    window.settle();
    let played = actions(&window);
    assert!(played.iter().any(|action| matches!(action, Action::Attack(..))), "{played:?}");
    window.exit();
    assert_eq!(files.store().latest_autosave::<Rpg>().unwrap().run.actions(), played);
}

#[test]
fn a_change_of_player_leaves_the_game_with_its_owner() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.app().shell.settings.change_player(&crate::i18n::player_name("Ada"));
    window.press(Key::ArrowRight);
    window.add_player("Bob");
    window.wait_for("Name of hero 3");
    assert!(!window.shows("Continue"));
    window.click("Player: Bob");
    window.click("Ada");
    window.wait_for("Continue");
}
