//! Window tests of playing a floor from the editor.

use super::*;
use crate::engine::rpg::Preset;
use crate::store::testing;

const BACK: &str = "Back to the editor";

fn playtesting(files: &TestFolder, floor: &str) -> TestWindow {
    let mut window = TestWindow::open(files.launch_on(Tab::Editor, floor));
    window.click("RPG floor");
    window.press(Key::F5);
    window.wait_for("Floor 1 of 1");
    window
}

fn go_back_and_open_the_rpg_tab(window: &mut TestWindow) {
    window.click(BACK);
    window.wait_for("Terrain");
    window.shortcut(keys::ctrl(Key::Num3));
    window.wait_for("Name of hero 3");
}

#[test]
fn every_screen_of_a_playtest_has_a_button_back_to_the_editor_and_none_is_left_over() {
    let files = TestFolder::new();
    let mut window = playtesting(&files, "PsMBS");
    let screens: [(&[Key], &str); 7] = [
        (&[Key::I], "Dexterity"),
        (&[Key::Escape, Key::ArrowRight], "Who equips it?"),
        (&[Key::Escape, Key::ArrowRight, Key::Enter], "Buy and equip"),
        (&[Key::Escape, Key::ArrowRight], "Round 1"),
        (&[Key::F, Key::Enter], "Battle won"),
        (&[Key::Enter, Key::ArrowRight], "Take the stairs"),
        (&[Key::Enter], "The expedition is won!"),
    ];
    assert!(window.shows(BACK));
    for (presses, screen) in screens {
        presses.iter().for_each(|key| window.press(*key));
        window.wait_for(screen);
        assert!(window.shows(BACK), "{screen}");
    }
    go_back_and_open_the_rpg_tab(&mut window);
    assert!(!window.shows("Continue") && !window.shows(BACK));
}

#[test]
fn after_a_playtest_the_rpg_tab_offers_the_players_own_game() {
    let (files, own) = (TestFolder::new(), testing::adventure(Preset::Explorer, 1, 5));
    files.store().autosave(&own);
    let mut window = playtesting(&files, "P.BS");
    window.press(Key::ArrowRight);
    go_back_and_open_the_rpg_tab(&mut window);
    window.wait_for("Continue");
    window.press(Key::Enter);
    assert_eq!(actions(&window), own.run.actions());
    assert!(!window.shows(BACK));
}
