//! Window tests of choosing what to play.

use egui::Key;

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::Solver;
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::ui::testing::{TestFolder, TestWindow};

fn solver_for(map: &Arc<Map>) -> Solver {
    Solver::new(Dealer::new(Level::classic(Arc::clone(map))).unwrap())
}

fn picking(files: &TestFolder) -> TestWindow {
    let mut window = files.open(Tab::Chase);
    window.wait_for("Turns: 0");
    window.press(Key::L);
    window.wait_for("Next level");
    window
}

fn win_at_par(window: &mut TestWindow, level: &PackLevel) {
    window.wait_for(&format!("Level {} of", level.index + 1));
    window.walk(&level.spec().route.as_ref().unwrap().moves);
    window.record_score_as("Ada");
}

#[test]
fn a_win_at_par_earns_three_stars_and_an_assisted_one_none() {
    let (files, levels) = (TestFolder::new(), Vec::from_iter(PackLevel::all(bundled::campaign())));
    let mut window = picking(&files);
    window.press(Key::Enter);
    win_at_par(&mut window, &levels[0]);
    window.click("Next level");
    window.wait_for("Level 2 of");
    window.press(Key::H);
    win_at_par(&mut window, &levels[1]);
    window.app().shell.finish_writes();
    window.press(Key::L);
    window.wait_for(&format!("Next level: {}", levels[2].title()));
    assert!(window.shows("Solved"));
    assert!(window.shows(&format!("3 of {} stars", 3 * levels.len())));
}

#[test]
fn a_level_opens_in_the_editor_as_a_copy_by_its_menu_or_its_key() {
    let level = PackLevel::all(bundled::campaign()).nth(2).unwrap();
    let name = level.title();
    for by_key in [false, true] {
        let files = TestFolder::new();
        let mut window = picking(&files);
        if by_key {
            window.control(&name).focus();
            window.settle();
            window.shortcut(keys::ctrl(Key::E));
        } else {
            window.control(&name).click_secondary();
            window.settle();
            window.click("Open in the editor");
        }
        window.wait_for(&format!("Winnable, par {}", level.spec().route.as_ref().unwrap().turns()));
        assert_eq!(*window.app().tabs.editor.current_mut().open.document().map(), level.spec().map);
    }
}

#[test]
fn todays_deal_is_the_first_fair_one_of_the_date() {
    let files = TestFolder::new();
    let mut window = picking(&files);
    let crate::ui::chase::ChaseTabState::Picking(picker) = &window.app().tabs.chase.state else {
        panic!("no picker")
    };
    let daily = Daily::on(picker.today.date);
    let (solver, cancel) = (solver_for(&daily.map.map), Cancel::default());
    let mut fair = solver.fair_deal(daily.seed, &cancel).unwrap().unwrap();
    fair.route = solver.shortened(&solver.dealer().game(fair.seed), &fair.route, &cancel).unwrap();
    window.wait_for(&fair.route.par_text());
    window.press(Key::T);
    let name = if fair.route.is_shortest() { "Par" } else { "Par at most" };
    window.wait_for(&format!("{name}: {}", fair.route.turns()));
    assert!(window.shows("Today's deal") && !window.shows(&format!("Seed {}", fair.seed)));
    assert!(window.shows(&daily.map.level().title()));
    window.walk(&fair.route.moves);
    window.record_score_as("Ada");
    window.app().shell.finish_writes();
    window.press(Key::L);
    window.wait_for("200 points");
}

#[test]
fn a_pack_of_the_home_is_played_level_by_level_for_its_own_stars() {
    let files = TestFolder::new();
    let pack = include_str!("../../../../tests/fixtures/pack-v1.mazepack");
    files.write("home/maps/two.mazepack", pack);
    let mut window = files.open(Tab::Chase);
    window.wait_for("Two small rooms");
    window.click("Two small rooms");
    window.wait_for("Next level: No hurry");
    window.press(Key::Enter);
    window.wait_for("Take the gems, then the parchment.");
    window.press_at_once([
        Key::S,
        Key::S,
        Key::W,
        Key::W,
        Key::D,
        Key::D,
        Key::D,
        Key::D,
        Key::S,
        Key::S,
    ]);
    window.record_score_as("Ada");
    window.click("Next level");
    window.wait_for("Level 2 of 2");
    window.app().shell.finish_writes();
    window.press(Key::L);
    window.wait_for("By Form 3B. 3 of 6 stars");
}

#[test]
fn stars_and_continue_are_the_current_players() {
    let (files, levels) = (TestFolder::new(), Vec::from_iter(PackLevel::all(bundled::campaign())));
    let mut window = picking(&files);
    window.press(Key::Enter);
    win_at_par(&mut window, &levels[0]);
    window.click("Next level");
    window.wait_for("Level 2 of");
    window.press_at_once([Key::Space, Key::R, Key::Space]);
    window.app().shell.finish_writes();
    assert_eq!(files.store().saves().unwrap().len(), 1);
    window.press(Key::L);
    window.wait_for("3 of 90 stars");

    window.press(Key::Enter);
    window.wait_for("Level 2 of");
    window.add_player("Bob");
    window.wait_for("Next level: 1.");
    assert!(window.shows("0 of 90 stars"));
    window.click("Player: Bob");
    window.click("Ada");
    window.wait_for("3 of 90 stars");
    assert!(!window.shows("Next level"));
}
