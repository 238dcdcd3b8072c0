//! Window tests of the screen before a game.

use super::*;
use crate::engine::rpg::{Class, Penalty, Preset, RpgMode, WorldOptions};
use crate::store::bundled;

#[test]
fn a_party_is_built_hero_by_hero() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, SHORT_WORLD);
    window.click("Remove hero 3");
    window.click("Remove hero 2");
    window.click("Add a hero");
    window.click("Paladin");
    window.click("Name of hero 2");
    window.shortcut(keys::ctrl(Key::A));
    window.press(Key::Backspace);
    assert!(window.shows("Every hero needs a name"));
    window.write(" Ίρις ");
    window.control("Level of hero 2").focus();
    window.settle();
    window.press(Key::ArrowRight);
    set_out(&mut window);
    let party: Vec<_> = game(&window).party().iter().map(|it| (it.class, it.level)).collect();
    assert_eq!(party, [(Class::Warrior, 1), (Class::Paladin, 2)]);
    assert_eq!(game(&window).party()[1].name, "Ίρις");
}

#[test]
fn options_mix_the_presets() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, SHORT_WORLD);
    window.click("Skirmish");
    window.click("Mix the rules…");
    window.click("100 coins per hero");
    window.click("Close");
    window.click("Random world");
    set_out(&mut window);
    let wanted = WorldOptions { penalty: Penalty::Fine, ..WorldOptions::SKIRMISH };
    assert_eq!(game(&window).mode(), RpgMode::World(wanted));
    assert!(window.shows("Custom rules · 10×10 · Seed 0"));
}

#[test]
fn each_drawn_world_starts() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, SHORT_WORLD);
    for world in bundled::worlds() {
        window.click(&world.name);
        set_out(&mut window);
        assert_eq!(game(&window).world().map().size(), world.map.size());
        window.click("New game");
    }
}

#[test]
fn the_editors_drawing_is_a_world_and_both_tabs_show_its_problems() {
    let files = TestFolder::new();
    let mut window = TestWindow::open(files.launch_on(Tab::Editor, "P..B*M"));
    window.click("RPG floor");
    window.wait_for("Market: the party can't reach this one");
    window.shortcut(keys::ctrl(Key::Num3));
    window.wait_for("From the editor");
    ["Explorer", "From the editor"].into_iter().for_each(|name| window.click(name));
    window.wait_for("Market: the party can't reach this one");
    set_out(&mut window);
    assert!(window.shows("1 of 4 cells visited"));
}

#[test]
fn enter_continues_an_unfinished_game_as_in_the_chase_and_ctrl_n_starts_anew() {
    for (key, screen) in
        [(keys::plain(Key::Enter), "cells visited"), (keys::ctrl(Key::N), "Floor 1 of 3")]
    {
        let files = TestFolder::new();
        files.store().autosave(&crate::store::testing::adventure(Preset::Explorer, 1, 5));
        let mut window = files.open(Tab::Rpg);
        window.wait_for("Continue");
        window.shortcut(key);
        window.wait_for("Battles won");
        assert!(window.shows(screen));
    }
}

#[test]
fn presets_and_our_worlds_are_stored_in_english_and_shown_in_the_language() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, SHORT_WORLD);
    window.click("Sunken Isles");
    window.app().shell.settings.language = Some(Language::Greek);
    window.press(Key::Enter);
    window.wait_for("Εξερεύνηση · Βυθισμένα νησιά");
    assert_eq!(
        window.app().tabs.rpg.adventure.as_ref().unwrap().session.play().map_name,
        "Explorer · Sunken Isles"
    );
    assert!(bundled::worlds().iter().all(|it| crate::i18n::title_of(&it.name) != it.name));
}

#[test]
fn a_map_with_an_error_says_why_it_cannot_be_played() {
    let files = TestFolder::new();
    let mut window = setting_up(&files, "P..P");
    window.wait_for("There are 2 starts");
    window.press(Key::Enter);
    assert!(window.app().tabs.rpg.adventure.is_none());
}

#[test]
fn the_players_lists_name_the_heroes_and_an_unreadable_one_is_reported() {
    let files = TestFolder::new();
    files.write("home/names/names.txt", "Zed\n");
    files.write("home/names/weapons.txt", "");
    let mut window = setting_up(&files, SHORT_WORLD);
    assert!(window.shows("weapons.txt") && window.shows("The built-in names are used instead."));
    set_out(&mut window);
    assert!(game(&window).party().iter().all(|hero| hero.name == "Zed"));
}
