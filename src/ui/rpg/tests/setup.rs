use super::*;
use crate::engine::rpg::{Class, Options, Penalty, Preset};
use crate::store::bundled;

#[test]
fn a_party_is_built_hero_by_hero() {
    let desk = Desk::new();
    let mut window = setting_up(&desk, LANE);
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
    let desk = Desk::new();
    let mut window = setting_up(&desk, LANE);
    window.click("Skirmish");
    window.click("Options…");
    window.click("100 coins a hero");
    window.click("Close");
    window.click("Random world");
    set_out(&mut window);
    let wanted = Options { penalty: Penalty::Fine, ..Preset::Skirmish.options() };
    assert_eq!(game(&window).options(), wanted);
    assert!(window.shows("Custom rules · 10×10 · Seed 0"));
}

#[test]
fn each_drawn_world_starts() {
    let desk = Desk::new();
    let mut window = setting_up(&desk, LANE);
    for world in bundled::worlds() {
        window.click(&world.name);
        set_out(&mut window);
        assert_eq!(game(&window).world().map().size(), world.map.size());
        window.click("New game");
    }
}

#[test]
fn the_editors_drawing_is_a_world_and_both_tabs_show_its_problems() {
    let desk = Desk::new();
    let mut window = Window::open(desk.launch_on(Tab::Editor, "P..B*M"));
    window.wait_for("As an RPG world (2)");
    window.click("As an RPG world (2)");
    assert!(window.shows("The party can't reach this market"));
    window.press(Key::F5);
    window.wait_for("Name of hero 3");
    window.wait_for("The party can't reach this market");
    assert!(window.shows("From the editor"));
    set_out(&mut window);
    assert!(window.shows("1 of 4 blocks visited"));
    window.press(Key::ArrowRight);
    window.app().shell.finish_writes();
    assert!(desk.store().saves().unwrap().is_empty(), "a playtest leaves nothing behind");
    window.press(Key::F5);
    assert!(window.shows("Paint with"));
}

#[test]
fn a_map_with_an_error_says_why_it_cannot_be_played() {
    let desk = Desk::new();
    let mut window = setting_up(&desk, "P..P");
    window.wait_for("There are 2 starts");
    window.press(Key::Enter);
    assert!(window.app().tabs.rpg.adventure.is_none());
}

#[test]
fn the_players_lists_name_the_heroes_and_an_unreadable_one_is_reported() {
    let desk = Desk::new();
    desk.write("home/names/names.txt", "Zed\n");
    desk.write("home/names/weapons.txt", "");
    let mut window = setting_up(&desk, LANE);
    assert!(window.shows("weapons.txt") && window.shows("The built-in names are used instead."));
    set_out(&mut window);
    assert!(game(&window).party().iter().all(|hero| hero.name == "Zed"));
}
