//! Window tests of free undo, and of the attempts that a game in a pack leaves.

use egui::Key::{self, ArrowRight as Right, Space};

use super::corridor;
use crate::formats::highscores::TopFive;
use crate::store::Score;
use crate::store::settings::Tab;
use crate::ui::app::LaunchOptions;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

/// Opens a pack's level that three steps to the right win, and two waits lose.
fn hall(files: &TestFolder) -> TestWindow {
    let pack =
        "title = 'Week'\n[[level]]\ntitle = 'Hall'\nmap = \"********\\n*G.Ps.S*\\n********\"\n";
    let mut window = files.open(Tab::Chase);
    window.wait_for("Turns: 0");
    window.app().shell.request(Request::OpenMap(Tab::Chase, files.write("week.mazepack", pack)));
    window.wait_for("Hall");
    if !window.shows("Turns: 0") {
        window.wait_for("Next level: Hall");
        window.press(Key::Enter);
    }
    window.wait_for("Par: 3");
    window
}

fn games(window: &mut TestWindow, files: &TestFolder) -> Vec<Score> {
    window.app().shell.finish_writes();
    files.store().games().all
}

#[test]
fn an_undo_after_a_capture_reopens_the_attempt_and_its_win_earns_all_stars() {
    let files = TestFolder::new();
    let mut window = hall(&files);
    window.press_at_once([Right, Space, Space]);
    window.wait_for("The score is recorded under");
    assert!(window.shows("The Gnome caught you") && !window.shows("number 1 of 1"));
    window.press_at_once([Key::U; 2]);
    assert!(window.shows("Turns: 1"));
    window.press_at_once([Right, Right]);
    window.record_score_as("Ann");
    assert!(window.shows("Ann is number 1 of 1") && window.shows("3 of 3 stars"));
    let [game] = &games(&mut window, &files)[..] else { panic!("not one game") };
    let attempt = game.attempt.as_ref().unwrap();
    assert_eq!(
        (game.score, game.assisted, attempt.undos, attempt.caught.len()),
        (110, false, 2, 1)
    );
    window.press(Key::U);
    assert!(window.shows("You won."));
}

#[test]
fn a_retry_is_an_attempt_and_can_be_undone() {
    let files = TestFolder::new();
    let mut window = hall(&files);
    window.press_at_once([Right, Right, Key::R, Space, Key::R, Key::R]);
    let recorded = games(&mut window, &files);
    assert_eq!(
        Vec::from_iter(recorded.iter().map(|it| (it.turns, it.is_left()))),
        [(Some(2), true), (Some(1), true)]
    );
    assert_eq!(files.store().scores().all, []);
    window.press_at_once([Key::U; 3]);
    assert!(window.shows("Turns: 2") && window.shows("Score: 10"));
    window.press(Right);
    window.record_score_as("Ann");
    let recorded = games(&mut window, &files);
    assert_eq!(
        Vec::from_iter(recorded.iter().map(|it| (&*it.name, it.score))),
        [("Ann", 110), ("Ann", 0)]
    );
}

#[test]
fn watching_the_answer_is_recorded_and_costs_no_stars() {
    let files = TestFolder::new();
    let mut window = hall(&files);
    window.press_at_once([Space, Space]);
    window.wait_for("You could still have won");
    window.press_at_once([Key::V, Key::R, Right, Right, Right]);
    window.record_score_as("Ann");
    let watched = |game: &Score| (game.attempt.as_ref().unwrap().watched, game.assisted);
    assert_eq!(
        Vec::from_iter(games(&mut window, &files).iter().map(watched)),
        [(1, false), (0, false)]
    );
}

#[test]
fn a_game_that_is_left_and_continued_is_one_attempt_and_esc_leads_back_to_it() {
    let files = TestFolder::new();
    let mut window = hall(&files);
    window.press_at_once([Right, Key::L]);
    window.wait_for("Hall: turn 1");
    window.press(Key::Escape);
    assert!(window.shows("Turns: 1") && !window.shows("End this game?"));
    window.press(Right);
    window.exit();
    assert_eq!(files.store().games().all[0].turns, Some(2));
    let mut window = files.open(Tab::Chase);
    window.wait_for("Hall: turn 2");
    window.press(Key::Enter);
    window.wait_for("Turns: 2");
    window.press(Right);
    window.record_score_as("Ann");
    assert_eq!(games(&mut window, &files).len(), 1);
}

#[test]
fn on_a_plain_map_the_later_score_replaces_the_earlier_in_both_tables() {
    let files = TestFolder::new();
    let highscores = Some(files.path("Highscores.dat"));
    let mut window = super::playing(LaunchOptions {
        highscores,
        ..files.launch_on(Tab::Chase, super::CORRIDOR)
    });
    window.press_at_once([Right, Space, Space]);
    window.record_score_as("Bo");
    window.press_at_once([Key::U; 2].into_iter().chain([Right; 10]));
    window.record_score_as("Bo");
    assert_eq!(Vec::from_iter(games(&mut window, &files).iter().map(|it| it.score)), [200]);
    let table = TopFive::read(&std::fs::read(files.path("Highscores.dat")).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(table.entries().iter().map(|it| it.score())), [200]);
    drop(window);
    let mut window = corridor(&files);
    window.press_at_once([Space, Key::R]);
    assert_eq!(games(&mut window, &files).len(), 1);
}
