//! Tests of the proof panel, most of them through the window.

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Shape};

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{RouteQuality, Solver, WorkerThreads};
use crate::engine::game::{Game, Outcome};
use crate::engine::level::Level;
use crate::engine::map::{Map, Size, Tile};
use crate::store::settings::Tab;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::Palette;
use crate::ui::testing::{TestFolder, TestWindow};

/// Potter wins this map by running round its loop. The Gnome follows too closely for him to get out
/// of the dead end at (5, 0).
const LAP: &str = "GPsss.*T
                   s***s***
                   sssss***
                   S*******";
/// Some deals of this map can be won, and some can't.
const LOOPS: &str = "......... .**.*.**. ......... .*.***.*. .......*.";

fn editing(files: &TestFolder, picture: &str) -> TestWindow {
    TestWindow::open(files.launch_on(Tab::Editor, picture))
}

fn panel(window: &mut TestWindow) -> &mut ProofPanel {
    &mut window.app().tabs.editor.current_mut().proof
}

/// Waits for the analysis to end, and returns the deal on show.
fn settled_deal(window: &mut TestWindow) -> &AnalysedDeal {
    window
        .wait_until(|window| panel(window).deal().is_some_and(|it| it.settled_verdict().is_some()));
    panel(window).deal().unwrap()
}

fn drawing(window: &mut TestWindow) -> Arc<Map> {
    Arc::clone(window.app().tabs.editor.current_mut().open.document().map())
}

/// Whether the last frame drew a red ring round a cell.
fn is_ringed(window: &mut TestWindow, cell: [i32; 2]) -> bool {
    let center = window.app().tabs.editor.current_mut().canvas.position_of(cell.into()).unwrap();
    let red = Palette::of(&window.0.ctx).red;
    window.0.output().shapes.iter().any(|clipped| match &clipped.shape {
        Shape::Circle(ring) => ring.center.distance(center) < 1.0 && ring.stroke.color == red,
        _ => false,
    })
}

#[test]
fn the_verdict_follows_the_drawing_and_marks_what_is_to_blame() {
    let files = TestFolder::new();
    let mut window = editing(&files, LAP);
    window.wait_for("Winnable, par ");
    window.click("Floor");
    window.drag(&[[2, 2]]);
    window.click("Gem");
    window.drag(&[[5, 0]]);
    window.wait_for("Potter can't take the gem at (5, 0)");
    assert!(window.shows("Unwinnable") && window.shows("Move the gem"));
    assert!(is_ringed(&mut window, [5, 0]) && !is_ringed(&mut window, [4, 0]));
    window.click("Show me where");
    assert_eq!(window.app().tabs.editor.current_mut().canvas.cursor(), Some([5, 0].into()));

    window.click("Floor");
    window.drag(&[[5, 1]]);
    window.wait_for("Winnable, par ");
    assert!(!is_ringed(&mut window, [5, 0]));
}

#[test]
fn the_route_steps_to_the_win_and_no_further() {
    let files = TestFolder::new();
    let mut window = editing(&files, "G.PssssssssssS ************** T*************");
    window.wait_for("Winnable, par 11");
    assert!(window.shows("Difficulty 0 (gentle)") && !window.shows("Route"));
    window.click("More");
    assert!(!window.shows("of deals") && !window.shows("Pin this deal"));
    window.click("Route");
    window.press_at_once([Key::Period, Key::Period, Key::Period, Key::Comma]);
    assert!(window.shows("Turn 2 of 11"));
    assert_eq!(settled_deal(&mut window).turns[2].position().gnomes[0], [2, 0].into());
    window.control("Turn of the route").click();
    window.settle();
    assert!((5..=6).contains(&panel(&mut window).turn));
    window.press_at_once([Key::Period; 20]);
    assert!(window.shows("Turn 11 of 11"));
    assert_eq!(settled_deal(&mut window).turns[11].outcome(), Outcome::Won);
}

#[test]
fn what_if_tells_what_an_edit_does_makes_it_on_a_click_and_stops_when_hidden() {
    let files = TestFolder::new();
    let mut window = editing(&files, "******* *P.>.S* *.***.* *.....* *******");
    window.wait_for("Winnable, par 4");
    window.press(Key::T);
    window.wait_for("All 13 edits");
    let says = |window: &mut TestWindow, cell: [i32; 2]| {
        panel(window).what_if.as_ref().unwrap().explanation(cell.into())
    };
    assert_eq!(
        says(&mut window, [2, 1]).unwrap(),
        "Build a wall here: par 8, which is 4 turns longer."
    );
    assert_eq!(says(&mut window, [3, 1]).unwrap(), "Take the arrow away: par 4, as now.");
    assert_eq!(says(&mut window, [1, 1]), None);
    window.drag(&[[2, 1]]);
    window.wait_for("Winnable, par 8");
    window.wait_for("All 13 edits");
    assert_eq!(says(&mut window, [1, 2]).unwrap(), "Build a wall here: the level can't be won.");
    assert_eq!(
        says(&mut window, [2, 1]).unwrap(),
        "Open this wall: par 4, which is 4 turns shorter."
    );
    window.press(Key::Escape);
    assert!(panel(&mut window).what_if.is_none());
}

#[test]
fn the_panel_names_a_needless_piece_and_steps_through_the_shortest_routes() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *P>.* *.*.* *..S* *****");
    window.wait_for("Without Arrow right (2, 1), the par");
    assert!(window.shows("2 shortest routes"));
    let mut next_route = || {
        window.shortcut(keys::shift(Key::V));
        settled_deal(&mut window).turns[2].position().potter
    };
    let [first, second, third] = [(); 3].map(|()| next_route());
    assert!(first != second && first == third);
}

#[test]
fn a_won_playtest_shows_the_shortcut_and_closing_it_makes_the_makers_route_the_shortest() {
    let files = TestFolder::new();
    let mut window = editing(&files, "******* *P.>.S* *.***.* *.....* *******");
    window.wait_for("Winnable, par 4");
    window.press(Key::F5);
    window.wait_for("Turns: 0");
    window.walk(&Vec::from_iter("DDRRRRUU".chars().map(|it| it.try_into().unwrap())));
    window.press(Key::F5);
    window.wait_for("You won in 8 turns, but 4 are enough");
    window.click("Close the shortcut");
    window.wait_for("Proposal 2");
    window.press(Key::ArrowDown);
    window.press(Key::Enter);
    window.wait_for("Winnable, par 8");
    window.wait_for("No win is shorter than yours");
    assert_eq!(*drawing(&mut window), Map::drawn("******* *P.>*S* *.***.* *.....* *******"));
}

#[test]
fn a_stored_route_stays_the_par_until_the_maker_takes_the_shorter_one() {
    let files = TestFolder::new();
    let pack = files.write("p.mazepack", "[[level]]\nroute = 'R.RR'\nmap = 'P..S'");
    let mut window = files.open(Tab::Editor);
    window.drop_files([pack]);
    window.wait_for("a win in 3 turns exists");
    assert!(window.shows("Winnable, par 4") && !window.shows("par 3"));
    window.click("Make it the par");
    window.wait_until(|window| window.shows("Winnable, par 3") && !window.shows("par 4"));
    window.shortcut(keys::ctrl(Key::S));
    window.wait_for("Saved");
    assert!(files.read("p.mazepack").contains("\"RRR\""));
}

#[test]
fn a_blank_map_is_not_judged_until_something_is_drawn() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    assert!(
        window.shows("Draw a level") && !window.shows("Can it be won?") && !window.shows("random")
    );
    window.drag(&[[3, 3]]);
    window.wait_for("Can it be won?");
    assert!(window.shows("at random") && !window.shows("Draw a level"));
    window.shortcut(keys::ctrl(Key::Z));
    window.wait_for("Draw a level");
}

#[test]
fn an_unpinned_map_gets_the_share_of_its_deals_and_their_pars() {
    let solver = Solver::new(Dealer::new(Level::classic(Map::drawn(LOOPS))).unwrap());
    let survey = solver
        .survey(
            WorkerThreads::CURRENT_THREAD,
            Seed(0),
            100,
            RouteQuality::Shortest,
            &Cancel::default(),
            |_| (),
        )
        .unwrap();
    let files = TestFolder::new();
    let mut window = editing(&files, LOOPS);
    window.wait_for("Of 20 random placements, ");
    assert!(panel(&mut window).survey.is_none());
    window.click("More");
    window.wait_for(&format!("{} of the first 100 deals", survey.winnable));
    assert!(window.shows(&format!("{}% of deals can be won", survey.winnable)));
    window.wait_until(|window| panel(window).survey.as_ref().is_some_and(|it| it.is_done()));
    assert!(window.shows(&crate::i18n::t!("proof-median-par", par = survey.median_par().unwrap())));
    assert!(!window.shows("Of 20 "));
    window.wait_until(|window| {
        window.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay == Duration::MAX
    });
}

#[test]
fn the_deal_on_show_is_the_one_that_is_played_and_pinned() {
    let files = TestFolder::new();
    let mut window = editing(&files, LOOPS);
    let first = settled_deal(&mut window).seed;
    window.press(Key::N);
    assert_eq!(settled_deal(&mut window).seed, first.after(1));
    window.shortcut(keys::shift(Key::N));
    let deal = settled_deal(&mut window);
    let (seed, spawns, par) = (deal.seed, *deal.start().spawns(), deal.turns.len() - 1);
    assert!(deal.is_winnable() && seed.0 > first.0 + 1);

    window.press(Key::F5);
    window.wait_for(&format!("Par: {par}"));
    assert!(window.shows(&format!("Seed {seed}")));
    window.press(Key::F5);
    window.press(Key::K);
    assert!(settled_deal(&mut window).is_fixed && window.shows(&format!("Winnable, par {par}")));
    assert_eq!(*drawing(&mut window), spawns.pinned_on(&Map::drawn(LOOPS)));
    window.shortcut(keys::ctrl(Key::Z));
    assert_eq!(*drawing(&mut window), Map::drawn(LOOPS));
}

#[test]
fn a_map_without_a_fair_deal_says_so() {
    let files = TestFolder::new();
    let mut window = editing(&files, "PG...............");
    window.wait_for("random placements tried can be won");
    window.click("More");
    assert_eq!(panel(&mut window).seed(), None);
    window.shortcut(keys::shift(Key::N));
    window.wait_for("None of the 500 deals tried");
}

#[test]
fn a_map_with_errors_or_too_many_cells_gets_no_verdict_and_no_survey() {
    let room = Vec::from(Map::filled(Size::clamped(101, 100), Tile::Floor)).join(" ");
    for (picture, text) in [("P...*s", "Fix the errors below"), (&room, "too big to decide")] {
        let files = TestFolder::new();
        let mut window = editing(&files, picture);
        window.wait_for(text);
        assert!(panel(&mut window).survey.is_none() && !panel(&mut window).analyser.is_working());
    }
}

#[test]
fn work_that_was_stopped_is_taken_up_again_for_the_newest_map() {
    let (ctx, mut panel) = (Context::default(), ProofPanel::default());
    let [old, new] = [LAP, LOOPS].map(|picture| Arc::new(Map::drawn(picture)));
    panel.follow(
        &ctx,
        &Level::classic(Arc::clone(&old)),
        &LevelSpec::new("", Arc::clone(&old), Default::default()),
    );
    panel.follow(
        &ctx,
        &Level::classic(Arc::clone(&new)),
        &LevelSpec::new("", Arc::clone(&new), Default::default()),
    );
    panel.stop();
    assert!(panel.analyser.is_cancelled() && panel.seed().is_none());
    while panel.deal().is_none() {
        panel.follow(
            &ctx,
            &Level::classic(Arc::clone(&new)),
            &LevelSpec::new("", Arc::clone(&new), Default::default()),
        );
        std::thread::yield_now();
    }
    assert_eq!(*panel.deal().unwrap().start().map(), new);
}

#[test]
fn no_key_of_the_panel_is_the_editors() {
    let editors =
        crate::ui::editor::command::EditorCommand::all().filter_map(|command| command.button().key);
    let mut taken: Vec<_> = editors.collect();
    for key in ProofCommand::ALL.map(|command| command.button().key.unwrap()) {
        assert!(!taken.contains(&key), "{key:?}");
        taken.push(key);
    }
}

#[test]
fn no_button_outgrows_its_share_of_a_row_in_either_language() {
    use ProofCommand::*;
    let files = TestFolder::new();
    let mut window = editing(&files, LOOPS);
    settled_deal(&mut window);
    window.click("More");
    for language in crate::i18n::Language::ALL {
        window.app().shell.settings.language = Some(language);
        window.settle();
        for row in [&[NextDeal, FairDeal, Play, Pin][..], &[Pieces, Route, Catches]] {
            let widths = row.iter().map(|it| window.control(&it.label()).rect().width());
            let widths: Vec<f32> = widths.collect();
            assert!(widths.iter().all(|width| *width == widths[0]), "{language:?}: {widths:?}");
        }
    }
}

/// This map has no loop to run round, so the Gnome corners Potter.
const CORRIDORS: &str = "*********** *G..P.ssss* *.*******s* *.*******s* *T.S*sssss* ***********";

#[test]
fn a_cure_is_previewed_proved_and_undone_in_one_step() {
    let files = TestFolder::new();
    let mut window = editing(&files, &CORRIDORS.replacen('s', ".", 1));
    window.wait_for("Unwinnable");
    window.press(Key::K);
    let lost = settled_deal(&mut window).start().map().clone();
    window.click("Mend");
    window.wait_for("Proposal 1");
    assert_eq!(drawing(&mut window), lost);
    window.press(Key::Enter);
    window.wait_for("Winnable, par");
    window.shortcut(keys::ctrl(Key::Z));
    assert_eq!(drawing(&mut window), lost);
    window.wait_for("Unwinnable");
    window.press(Key::U);
    window.press(Key::Escape);
    assert!(!panel(&mut window).has_proposals() && drawing(&mut window) == lost);
}

#[test]
fn harder_raises_the_rating_and_finds_nothing_where_all_is_held() {
    let files = TestFolder::new();
    let mut window = editing(
        &files,
        &crate::formats::map_text(&crate::store::bundled::packs()[2].levels[5].map)
            .replace(' ', "."),
    );
    let rating = |window: &mut TestWindow| settled_deal(window).rating.as_ref().unwrap().difficulty;
    let before = rating(&mut window);
    window.click("Harder");
    window.wait_for("Proposal 1");
    assert!(window.shows(&format!("Now: difficulty {before}")));
    window.click("Apply");
    assert!(rating(&mut window) > before);
    window.shortcut(keys::ctrl(Key::A));
    window.click("Easier");
    window.wait_for("No change was found");
}

#[test]
fn a_playtest_starts_at_the_sliders_turn_and_leaves_its_way_on_the_map() {
    let files = TestFolder::new();
    let mut window = editing(&files, "G.PssssssssssS ************** T*************");
    window.wait_for("Winnable, par 11");
    window.press_at_once([Key::Period; 3]);
    window.click("Play from here");
    window.wait_for("Turns: 3");
    window.press(Key::ArrowRight);
    window.press(Key::F5);
    window.wait_for("My way");
    assert_eq!(panel(&mut window).playtest.as_ref().unwrap().cells.last(), Some(&[6, 0].into()));
}
