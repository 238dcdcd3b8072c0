use egui::Key;

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{Solver, Verdict};
use crate::engine::chase::{Dealer, Move};
use crate::engine::level::Level;
use crate::engine::map::{Dir, Map};
use crate::ui::testing::{Desk, Window};

fn solver_for(map: &Arc<Map>) -> Solver {
    Solver::new(Dealer::new(Level::classic(Arc::clone(map))).unwrap())
}

fn picking(desk: &Desk) -> Window {
    let mut window = desk.open(Tab::Chase);
    window.wait_for("Turns: 0");
    window.press(Key::L);
    window.wait_for("Next in the campaign");
    window
}

fn win_at_par(window: &mut Window, level: &CampaignLevel) {
    let solver = solver_for(&level.map);
    let verdict = solver.solve(&solver.dealer().game(Seed(0)), &Cancel::default());
    let Ok(Verdict::Winnable(route)) = verdict else { panic!("{verdict:?}") };
    window.wait_for(&format!("Level {} of", level.number));
    window.press_at_once(route.moves.iter().map(|action| match action {
        Move::Step(Dir::Up) => Key::ArrowUp,
        Move::Step(Dir::Left) => Key::ArrowLeft,
        Move::Step(Dir::Right) => Key::ArrowRight,
        Move::Step(Dir::Down) => Key::ArrowDown,
        Move::Wait => Key::Space,
    }));
    window.sign("Ada");
}

#[test]
fn a_win_at_par_earns_three_stars_and_an_assisted_one_none() {
    let (desk, levels) = (Desk::new(), bundled::campaign());
    let mut window = picking(&desk);
    window.press(Key::Enter);
    win_at_par(&mut window, &levels[0]);
    window.click("Next level");
    window.wait_for("Level 2 of");
    window.press(Key::H);
    win_at_par(&mut window, &levels[1]);
    window.app().shell.finish_writes();
    window.press(Key::L);
    window.wait_for(&format!("Next in the campaign: {}", levels[1].title()));
    assert!(window.shows(&format!("3 of {} stars", 3 * levels.len())));
}

#[test]
fn a_level_opens_in_the_editor_as_a_copy_by_its_menu_or_its_key() {
    let level = &bundled::campaign()[2];
    let name = format!("3. {}", level.title());
    for by_key in [false, true] {
        let desk = Desk::new();
        let mut window = picking(&desk);
        if by_key {
            window.control(&name).focus();
            window.settle();
            window.shortcut(keys::ctrl(Key::E));
        } else {
            window.control(&name).click_secondary();
            window.settle();
            window.click("Open in the editor");
        }
        window.wait_for(&format!("Winnable, par {}", level.par));
        assert_eq!(*window.app().tabs.editor.document.settled(), level.map);
    }
}

#[test]
fn todays_deal_is_the_first_fair_one_of_the_date() {
    let desk = Desk::new();
    let mut window = picking(&desk);
    let crate::ui::chase::Screen::Picking(picker) = &window.app().tabs.chase.screen else {
        panic!("no picker")
    };
    let daily = Daily::on(picker.today);
    let fair = solver_for(&daily.map.map).fair_deal(daily.seed, &Cancel::default());
    let fair = fair.unwrap().unwrap();
    window.press(Key::T);
    window.wait_for(&format!("Par: {}", fair.route.turns()));
    assert!(window.shows(&format!("Seed {}", fair.seed)) && window.shows(&daily.map.name));
}
