//! Window tests of drawing floors for the RPG.

use egui_kittest::kittest::Queryable;

use super::*;
use crate::engine::game::GameKind;
use crate::ui::shell::Request;

#[test]
fn with_the_rpg_in_hand_the_palette_draws_a_floor_and_f5_plays_it_for_no_score() {
    let files = TestFolder::new();
    let mut window = editing(&files, "........ ........");
    window.click("RPG floor");
    assert!(!window.is_unsaved() && !window.shows("Gnome"));
    let palette = ["Start", "Market", "Treasure", "Battle", "Elite", "Boss", "Shrine", "Stairs"];
    for (x, name) in (0..).zip(palette) {
        window.click(name);
        window.drag(&[[x, 0]]);
    }
    window.click("Elite");
    (0..4).for_each(|x| window.drag(&[[x, 1]]));
    window.assert_drawing("PMsBGTHS GGGG....");
    window.wait_for("A careful player wins");

    window.press(Key::F5);
    window.wait_for("Floor 1 of 1");
    window.press(Key::ArrowRight);
    window.app().shell.finish_writes();
    assert!(files.store().saves().unwrap().is_empty());
    window.press(Key::F5);
    window.wait_for("Terrain");
}

#[test]
fn a_piece_that_only_floors_have_leaves_the_hand_with_the_rpg() {
    let files = TestFolder::new();
    let mut window = editing(&files, "....");
    ["RPG floor", "Battle", "Chase level"].into_iter().for_each(|name| window.click(name));
    window.drag(&[[0, 0]]);
    window.assert_drawing("*...");
}

#[test]
fn the_verdict_says_where_runs_fall_and_follows_the_drawing() {
    let files = TestFolder::new();
    let mut window = editing(&files, "HP.S.T");
    window.ctrl(Key::D);
    window.ctrl(Key::D);
    window.wait_for("Nothing to fight");
    assert!(!window.shows("lose here") && window.shows("The party can walk round the boss"));
    window.press(Key::Num5);
    window.drag(&[[2, 0]]);
    window.wait_for("% lose here: Boss (2, 0)");
    assert!(window.shows("HP lost in all") && !window.shows("The party can walk round the boss"));
}

#[test]
fn f5_on_a_map_with_an_error_stays_and_shows_the_cell_in_either_game() {
    for (picture, fault) in [("HPB*S", "can't reach the stairs"), ("P..GG...............", "Gnome")]
    {
        let files = TestFolder::new();
        let mut window = editing(&files, picture);
        window.press(Key::F5);
        window.wait_for("This can't be played yet. At (4, 0)");
        assert!(window.shows(fault) && window.shows("Terrain"));
        assert_eq!(window.app().tabs.editor.current_mut().canvas.cursor(), Some([4, 0].into()));
    }
}

#[test]
fn a_pack_keeps_its_floors_and_a_deep_one_is_played_by_a_party_of_its_level() {
    let files = TestFolder::new();
    let mut window = editing(&files, "HPBS .... ....");
    window.ctrl(Key::D);
    window.wait_for("three heroes of level 4");
    let pack = window.app().tabs.editor.current_mut().open.named_contents().to_pack_level().pack;
    assert_eq!(pack.write().matches("game = \"rpg\"").count(), 2);
    window.press(Key::F5);
    window.wait_for("Floor 2 of 2");
    assert!(window.shows("Warrior 4") && window.shows("A reward"));

    window.app().shell.request(Request::Show(Tab::Editor));
    window.settle();
    window.click("Chase level");
    assert_eq!(window.app().tabs.editor.current_mut().open.document().game(), GameKind::Chase);
    window.ctrl(Key::Z);
    assert_eq!(window.app().tabs.editor.current_mut().open.document().game(), GameKind::Rpg);
}

#[test]
fn undo_and_redo_of_a_plain_map_stay_in_the_game_that_was_chosen() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *...* *****");
    window.drag(&[[1, 1]]);
    window.press(Key::Z);
    window.click("RPG floor");
    for key in [Key::Z, Key::Z, Key::Y, Key::Y] {
        window.ctrl(key);
        assert_eq!(window.app().tabs.editor.current().open.document().game(), GameKind::Rpg);
    }
    window.assert_drawing("*** *** *.* *.* ***");
}

#[test]
fn a_floors_look_boss_and_depth_are_chosen_saved_judged_and_played() {
    let files = TestFolder::new();
    let mut window = editing(&files, "HP....TS");
    for (x, name) in (2..).zip(["Key", "Door", "Event"]) {
        window.click(name);
        window.drag(&[[x, 0]]);
    }
    window.assert_drawing("HPkD?.TS");
    window.click("Title, look, boss and depth");
    for (list, line) in [("Look", "The Crypt"), ("Depth", "As hard as floor 3")] {
        window.0.get_by_role_and_label(egui::accesskit::Role::ComboBox, list).click();
        window.settle();
        window.click(line);
    }
    window.wait_for("three heroes of level 8");
    let text =
        window.app().tabs.editor.current_mut().open.named_contents().to_pack_level().pack.write();
    assert!(text.contains("look = \"crypt\"\ndepth = 3\n"), "{text}");
    let read = crate::formats::read_map(text.as_bytes(), &Default::default()).unwrap();
    assert_eq!((read.warnings, read.pack.unwrap().levels[0].floor.depth), (vec![], Some(3)));
    window.press(Key::F5);
    window.wait_for("Warrior 8");
}
