//! Window tests of playing a chase.

mod attempts;
mod pack_files;
mod puzzles;

use std::sync::Arc;

use egui::{Event, Key, Modifiers};

use super::advisor::SolverAdvisor;
use super::chase_screen::ChaseScreen;
use super::{ChaseTabState, loss_analysis};
use crate::engine::chase::solver::{Route, Solver, SolverVerdict};
use crate::engine::chase::{Chase, ChaseMonster, ChaseStart, Dealer, Move, TraalMode};
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::level::Level;
use crate::engine::map::Cell;
use crate::engine::pack::PackLevel;
use crate::formats::highscores::TopFive;
use crate::store::bundled;
use crate::store::settings::Tab;
use crate::ui::app::LaunchOptions;
use crate::ui::kit::keys;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

/// Eleven steps to the right win. Traal is walled in, and the Gnome runs behind.
const CORRIDOR: &str = "*****************
                        *G.PssssssssssS.*
                        *****************
                        *T***************
                        *****************";

/// Opens a window, and waits until its game has been dealt.
fn playing(launch: LaunchOptions) -> TestWindow {
    let mut window = TestWindow::open(launch);
    window.wait_for("Turns: ");
    window
}

fn corridor(files: &TestFolder) -> TestWindow {
    playing(files.launch_on(Tab::Chase, CORRIDOR))
}

fn chase_screen(window: &mut TestWindow) -> &mut ChaseScreen {
    let ChaseTabState::Playing(screen) = &mut window.app().tabs.chase.state else {
        panic!("no game")
    };
    screen
}

fn key_event(key: Key, place: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

#[test]
fn a_win_typed_within_one_frame_takes_a_name_for_both_tables() {
    let files = TestFolder::new();
    let highscores = Some(files.path("Highscores.dat"));
    let mut window = playing(LaunchOptions { highscores, ..files.launch_on(Tab::Chase, CORRIDOR) });
    window.wait_for("Par: 11");
    window.press_at_once([Key::ArrowRight; 14]);
    assert!(window.shows("You have the parchment!") && window.shows("Right on par."));
    window.record_score_as("Ίρις");

    let scores = files.store().scores().all;
    assert_eq!(
        scores.iter().map(|it| (&*it.name, it.score, it.turns)).collect::<Vec<_>>(),
        [("Ίρις", 200, Some(11))]
    );
    let top_five = TopFive::read(&std::fs::read(files.path("Highscores.dat")).unwrap()).unwrap();
    assert_eq!(
        top_five.entries().iter().map(|entry| (entry.name(), entry.score())).collect::<Vec<_>>(),
        [("Ίρις".to_owned(), 200)]
    );
    window.exit();
    assert!(files.store().saves().unwrap().is_empty());
}

#[test]
fn the_name_field_waits_while_a_key_is_held() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 10]);
    window.0.event(key_event(Key::D, Key::D, true));
    window.0.run_steps(20);
    window.write("d");
    assert!(window.shows("You have the parchment!") && !window.0.ctx.text_edit_focused());
    window.0.event(key_event(Key::D, Key::D, false));
    window.wait_until(|window| window.0.ctx.text_edit_focused());
    window.press(Key::Enter);
    window.wait_for("Player is number 1 of 1");
}

#[test]
fn keys_move_by_their_place_on_the_keyboard() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    // On a Dvorak keyboard, the key in the place of D is labelled E.
    window.0.event(key_event(Key::E, Key::D, true));
    window.settle();
    assert_eq!(chase_screen(&mut window).game().position().potter, Cell::new(4, 1));
}

#[test]
fn ending_a_game_asks_first_and_keeps_its_points_even_unnamed() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight, Key::Escape, Key::ArrowRight]);
    window.press(Key::Escape);
    assert!(window.shows("Turns: 1") && !window.shows("End this game?"));
    window.press(Key::Escape);
    window.press(Key::Enter);
    assert!(window.shows("You ended the game"));
    window.exit();
    let scores = files.store().scores().all;
    assert_eq!(
        scores.iter().map(|it| (it.score, it.outcome)).collect::<Vec<_>>(),
        [(10, Some(Outcome::Quit))]
    );
}

#[test]
fn a_game_continues_unassisted_after_a_restart() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 3]);
    let position = chase_screen(&mut window).game().position();
    window.exit();

    let mut window = files.open(Tab::Chase);
    window.wait_for("map: turn 3, 30 points");
    window.press(Key::Enter);
    window.wait_for("Turns: 3");
    assert_eq!(chase_screen(&mut window).game().position(), position);
    assert!(!window.shows("Assisted"));
}

#[test]
fn following_the_hints_wins_an_assisted_game() {
    let files = TestFolder::new();
    let level =
        "*********** *P.s.s.s.s* *.*******.* *s.s.S.s.s* *.*******.* *.s..T..sG* ***********";
    let mut window = playing(files.launch_on(Tab::Chase, level));
    while chase_screen(&mut window).game().outcome() == Outcome::Playing {
        window.press(Key::H);
        window.wait_until(|window| !window.shows("Looking for a win"));
        let hints = [
            ("Move up", Key::W),
            ("Move left", Key::A),
            ("Move right", Key::D),
            ("Move down", Key::S),
            ("Wait a turn", Key::Space),
        ];
        let (_, key) = hints.into_iter().find(|(hint, _)| window.shows(hint)).expect("a move");
        window.press(key);
    }
    window.record_score_as("Ada");
    let score = files.store().scores().all.remove(0);
    assert_eq!((score.outcome, score.assisted), (Some(Outcome::Won), true));
}

#[test]
fn undo_takes_back_a_turn_for_free() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 2]);
    window.shortcut(keys::ctrl(Key::Z));
    assert!(window.shows("Score: 10") && window.shows("Turns: 1") && !window.shows("Assisted"));
}

#[test]
fn a_loss_names_the_last_chance_and_can_be_watched_and_retried_from_there() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight, Key::Space, Key::Space]);
    assert!(window.shows("The Gnome caught you"));
    window.record_score_as("Bo");
    window.wait_for("You could still have won after turn 2.");
    window.click("Watch how");
    window.wait_for("Score: 200");
    window.wait_for("The Gnome caught you");
    window.click("Retry from there");
    assert!(window.shows("Turns: 2") && !window.shows("Assisted"));
}

#[test]
fn a_retry_races_the_ghost_of_the_best_run() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 11]);
    window.record_score_as("Bo");
    window.press(Key::R);
    window.wait_until(|window| chase_screen(window).ghost.answer().is_some());
    let ghost = chase_screen(&mut window).ghost.answer().unwrap().clone();
    assert_eq!(ghost, Some((3..=14).map(|x| Cell::new(x, 1)).collect()));
}

#[test]
fn a_map_without_a_fair_deal_says_so_and_still_plays() {
    let files = TestFolder::new();
    let mut window =
        playing(LaunchOptions { seed: None, ..files.launch_on(Tab::Chase, "PG...............") });
    window.wait_for("This deal can't be won. None of the 500 deals");
    window.press(Key::Space);
    assert!(window.shows("The Gnome caught you"));
}

#[test]
fn a_map_too_big_to_decide_says_so_and_still_plays() {
    let (files, room) = (TestFolder::new(), vec![".".repeat(101); 100].join(" "));
    let mut window = playing(LaunchOptions { seed: None, ..files.launch_on(Tab::Chase, &room) });
    assert!(window.shows("This deal may not be winnable. The map is too big"));
    window.press_at_once([Key::Space, Key::H]);
    window.wait_for("the solver can't tell whether you can win from here.");
    assert!(window.shows("Turns: 1"));
}

#[test]
fn beating_par_is_celebrated() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    let game = chase_screen(&mut window).game().clone();
    let solver = Solver::new(Dealer::new(Level::classic(Arc::clone(game.map()))).unwrap());
    let dawdling = SolverVerdict::Winnable(Route {
        moves: vec![Move::Wait; 13],
        kind: crate::engine::chase::solver::RouteKind::Stored,
    });
    let advisor = SolverAdvisor::new(&window.0.ctx, Arc::new(solver), &game, Some(dawdling));
    chase_screen(&mut window).advisor = advisor;
    window.press_at_once([Key::ArrowRight; 11]);
    assert!(window.shows("You beat par by 2 turns!"));
}

#[test]
fn a_map_with_an_error_is_refused_with_its_place() {
    let files = TestFolder::new();
    let mut window = TestWindow::open(files.launch_on(Tab::Chase, "P................*s"));
    window.wait_for("At (18, 0): Potter can't reach this gem.");
}

#[test]
fn a_foreign_highscores_file_is_reported_and_left_alone() {
    let files = TestFolder::new();
    let highscores = Some(files.write("Highscores.dat", "ann 120\nbob 80\n"));
    let mut window = playing(LaunchOptions { highscores, ..files.launch_on(Tab::Chase, CORRIDOR) });
    assert!(window.shows("Highscores.dat"));
    window.press_at_once([Key::ArrowRight; 11]);
    window.record_score_as("Bo");
    assert_eq!(files.read("Highscores.dat"), "ann 120\nbob 80\n");
}

#[test]
fn an_unwritable_data_home_gives_one_notice_and_the_game_plays() {
    let files = TestFolder::new();
    files.write("home", "a file where the folder should be");
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 5]);
    window.app().shell.finish_writes();
    window.press_at_once([Key::ArrowRight; 6]);
    window.wait_for("is not saved yet");
    assert_eq!(window.text().matches("is not saved yet").count(), 1);
    assert!(window.shows("You have the parchment!"));
}

#[test]
fn a_name_is_still_taken_after_a_look_at_the_help() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight; 11]);
    window.wait_until(|window| window.0.ctx.text_edit_focused());
    [Key::F1, Key::Escape, Key::Escape].into_iter().for_each(|key| window.press(key));
    window.record_score_as("Ann");
}

#[test]
fn a_playtest_leaves_no_save_and_no_score_and_its_key_goes_back() {
    let files = TestFolder::new();
    let mut window = TestWindow::open(files.launch_on(Tab::Editor, CORRIDOR));
    window.press(Key::F5);
    window.wait_for("Turns: ");
    window.press(Key::ArrowRight);
    window.app().shell.finish_writes();
    assert!(files.store().saves().unwrap().is_empty());
    window.press_at_once([Key::ArrowRight; 10]);
    window.wait_for("200");
    window.press(Key::F5);
    assert_eq!(window.app().shell.settings.tab, Tab::Editor);
    window.exit();
    assert_eq!(files.store().scores().all, []);
}

#[test]
fn after_a_playtest_the_tab_shows_the_players_own_game_again() {
    let ways_back: [fn(&mut TestWindow); 4] = [
        |window| window.press(Key::F5),
        |window| window.click("Back to the editor"),
        |window| window.click("Editor"),
        |window| ["Scores & saves", "Editor"].into_iter().for_each(|tab| window.click(tab)),
    ];
    for go_back in ways_back {
        let files = TestFolder::new();
        let mut window = corridor(&files);
        window.press_at_once([Key::ArrowRight; 3]);
        window.click("Editor");
        window.press(Key::F5);
        window.wait_for("Turns: 0");
        window.press(Key::ArrowRight);
        go_back(&mut window);
        assert_eq!(window.app().shell.settings.tab, Tab::Editor);
        window.click("Chase");
        assert!(window.shows("Turns: 3") && window.shows("Levels"));
        assert!(!window.shows("Back to the editor"));
    }
}

#[test]
fn after_two_playtests_the_picker_is_back_and_the_moves_are_left_for_the_editor() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press(Key::L);
    for moves in [1, 2] {
        window.click("Editor");
        window.press(Key::F5);
        window.wait_for("Turns: 0");
        window.press_at_once(vec![Key::ArrowRight; moves]);
    }
    window.click("Scores & saves");
    assert_eq!(window.app().shell.playtested.as_ref().unwrap().actions().len(), 2);
    window.click("Chase");
    assert!(window.shows("Turns: 2"), "a look at another tab doesn't end the playtest");
    window.press(Key::F5);
    window.click("Chase");
    window.wait_for("Free play");
}

#[test]
fn a_game_goes_on_when_its_file_is_saved_again_with_the_same_map() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press(Key::ArrowRight);
    files.write("map.txt", files.read("map.txt").replace('\n', "\r\n"));
    window.wait_until(|window| {
        window.app().tabs.chase.map_file.as_ref().is_some_and(|file| !file.is_outdated())
    });
    assert!(window.shows("Turns: 1") && !window.shows("has changed"));
}

#[test]
fn an_edit_of_the_map_in_play_keeps_its_history_and_is_played_once_saved() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.shortcut(keys::ctrl(Key::E));
    window.wait_for("map.txt is open here already.");
    window.press(Key::X);
    window.shortcut(keys::ctrl(Key::S));
    window.shortcut(keys::ctrl(Key::Num2));
    window.wait_for("has changed, so a new game has started.");
    window.wait_until(|window| {
        let screen = &window.app().tabs.chase.state;
        matches!(screen, ChaseTabState::Playing(it) if it.game().position().potter == Cell::new(13, 1))
    });
    assert!(window.app().tabs.editor.current_mut().open.bench.document.can_undo());
}

#[test]
fn a_score_that_a_crash_left_unnamed_is_recorded_once_at_the_next_start() {
    let files = TestFolder::new();
    let mut crashed = corridor(&files);
    crashed.press_at_once([Key::ArrowRight; 11]);
    crashed.app().shell.finish_writes();
    files.open(Tab::Scores).exit();
    assert!(files.store().scores().all.is_empty(), "a running window keeps its score");
    drop(crashed);

    files.open(Tab::Scores).wait_for("200 points");
    files.open(Tab::Scores).exit();
    assert_eq!(files.store().scores().all.len(), 1);
}

#[test]
fn moves_in_the_same_frame_as_the_key_back_to_the_editor_are_played() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press_at_once([Key::ArrowRight, Key::ArrowRight, Key::F5]);
    assert_eq!(chase_screen(&mut window).game().turns(), 2);
}

#[test]
fn a_loss_is_told_in_a_line_beside_the_board_and_its_moves_were_marked() {
    for (moves, losing, explanation) in [
        (
            [Key::ArrowLeft; 1].as_slice(),
            1,
            "It was one cell from where you ended the turn. Another move was safe",
        ),
        (&[Key::Space, Key::ArrowLeft], 2, "You moved onto its cell. Another move was safe"),
    ] {
        let files = TestFolder::new();
        let mut window = corridor(&files);
        let (last, earlier) = moves.split_last().unwrap();
        window.press_at_once(earlier.iter().copied());
        assert_eq!(loss_analysis::losing_moves(chase_screen(&mut window).game()).0.len(), losing);
        window.press(*last);
        window.wait_for(explanation);
        assert!(window.shows("You were caught."));
        window.0.run_steps(30);
        assert!(window.control("Board").rect().right() <= window.control("Retry").rect().left());
    }
}

#[test]
fn a_wandering_traal_is_called_so_and_its_catch_is_explained() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Chase);
    window.wait_for("Turns: ");
    let level = PackLevel { pack: bundled::packs()[2].clone(), index: 3 };
    let (route, start) = (
        level.spec().route.clone().unwrap().moves,
        ChaseStart::new(level.spec().level(), Default::default()),
    );
    let is_walked_into = |run: &Run<Chase>| {
        let end = run.game().position();
        end.monster_on_potter() == Some(ChaseMonster::Traal)
            && matches!(end.traals[0].mode, TraalMode::Resting { moves_left: ..19 })
    };
    let waited = |turns| {
        let mut run = Run::<Chase>::replay(start.clone(), &route[..turns]).unwrap();
        (0..20).for_each(|_| drop(run.apply(Move::Wait)));
        run
    };
    let lost = (0..route.len()).map(waited).find(is_walked_into).unwrap();
    window.app().shell.request(Request::Playtest(level.into(), Some((start.seed, Vec::new()))));
    window.wait_for("Forty winks");
    window.walk(lost.actions());
    window.wait_for("It was only wandering, and you stood in its way.");
    assert!(window.shows("Wandering: ") && !window.shows("Resting"));
}

#[test]
fn what_costs_the_stars_says_so_only_where_there_are_stars() {
    let files = TestFolder::new();
    assert!(!corridor(&files).shows("forfeits stars"));
    let mut window = playing(LaunchOptions { seed: None, ..files.launch(Tab::Chase) });
    let Some(SolverVerdict::Winnable(route)) =
        chase_screen(&mut window).advisor.deal_verdict().cloned()
    else {
        panic!()
    };
    assert!(!window.shows("Undo (forfeits stars)"));
    window.click("Hint (forfeits stars)");
    window.walk(&route.moves);
    window.wait_for("You used a hint, so this win earns no stars");
    assert!(window.shows("You won.") && !window.shows("The game is over"));
}

#[test]
fn todays_deal_is_headed_as_such() {
    let files = TestFolder::new();
    let mut window = corridor(&files);
    window.press(Key::L);
    window.wait_for("Free play");
    window.click("Today's deal");
    window.wait_for("Turns: 0");
    assert!(window.shows("Today's deal") && !window.shows("Seed 20"));
}
