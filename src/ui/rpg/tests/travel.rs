//! The grid, the market and the bag.

use super::*;
use crate::engine::map::Cell;
use crate::engine::rpg::Category;
use crate::ui::scene::rpg::names;

fn purses(window: &TestWindow) -> Vec<u32> {
    game(window).party().purses().to_vec()
}

#[test]
fn exploring_stops_at_a_new_market_and_short_of_a_known_battle() {
    let files = TestFolder::new();
    let mut window = playing(&files, "P..M...B");
    let mut stops = Vec::new();
    while game(&window).battle().is_none() {
        window.press(Key::Space);
        window.wait_until(|window| !window.shows("Stop"));
        if window.shows("Who equips it?") {
            window.click("Keep it in the bag");
        }
        stops.push(game(&window).at().x);
    }
    assert!(stops.contains(&3) && stops.ends_with(&[6, 7]) && stops.len() <= 4, "{stops:?}");
}

#[test]
fn a_click_travels_round_a_known_battle() {
    let files = TestFolder::new();
    let mut window = playing(&files, "PB..M ..... ..*.. ..... .....");
    window.click("Board");
    window.wait_for("There is no way there");

    let mut window = playing(&files, "..... ..... PB... ..... ....M");
    window.click("Board");
    window.wait_until(|window| game(window).at() == Cell::new(2, 2));
    assert_eq!(actions(&window).len(), 4);
    window.press(Key::M);
    window.wait_for("A market. Go in");
}

#[test]
fn the_market_asks_first_shows_the_change_equips_and_buys_back_at_half() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press(Key::ArrowRight);
    assert_eq!(*game(&window).phase(), Phase::Grid);
    window.click("Go in");
    let (item, hero) = (game(&window).wares()[0].item, game(&window).party()[1].clone());
    window.click(&hero.name);
    let [old, new] = [hero.weapon(), Some(item)].map(|weapon| hero.damage_with(weapon).middle());
    assert!(window.shows(&format!("Damage {old} → {new}")), "{}", window.text());
    window.click("Buy and equip");
    assert_eq!(game(&window).party()[1].weapon(), Some(item));

    window.click("Sell");
    window.click(&names::item(game(&window), item));
    window.click(&format!("Sell for {}", item.price() / 2));
    assert_eq!(game(&window).party()[1].weapon(), None);
    assert_eq!(purses(&window)[1], 125 - item.price() + item.price() / 2);
    window.click("Leave");
    assert!(window.shows("A market. Go in"));
}

#[test]
fn a_hero_who_is_short_is_told_by_how_much_and_can_borrow_it() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press_at_once([Key::I, Key::C]);
    window.press(Key::Enter);
    window.press(Key::Enter);
    assert_eq!(purses(&window), [0, 125, 250]);

    window.press_at_once([Key::Escape, Key::ArrowRight, Key::Enter, Key::Enter]);
    let item = game(&window).wares()[0].item;
    assert!(window.shows(&format!("Needs {} more coins.", item.price())));
    assert_eq!(purses(&window), [0, 125, 250]);
    window.press_at_once([Key::P, Key::Enter]);
    assert_eq!(purses(&window), [0, 125, 250 - item.price()]);
    assert_eq!(game(&window).party()[0].weapon(), Some(item));
}

#[test]
fn the_bag_changes_gear_and_passes_it_on() {
    let files = TestFolder::new();
    let mut window = playing(&files, SHORT_WORLD);
    window.press(Key::Num2);
    assert!(window.shows("Dexterity"));
    window.click("Put away");
    assert_eq!(game(&window).party()[1].weapon(), None);
    window.press(Key::ArrowDown);
    window.shortcut(keys::shift(Key::Num3));
    assert_eq!(game(&window).party()[1].equipped(Category::Armour), None);
    assert_eq!(game(&window).party()[2].bag.len(), 3);
    window.shortcut(keys::shift(Key::Num1));
    assert!(window.shows("carries nothing"));
}

#[test]
fn a_new_party_is_led_to_the_market_first() {
    let files = TestFolder::new();
    let mut window = playing(&files, "BP..M");
    assert!(window.shows("Go to a market first"));
    window.press(Key::Enter);
    window.wait_for("A market. Go in");
    window.press_at_once([Key::Enter, Key::Escape]);
    assert!(!window.shows("Go to a market first"));
}
