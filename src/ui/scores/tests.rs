//! Window tests of the Scores & saves tab.

use std::path::{Path, PathBuf};

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::engine::chase;
use crate::engine::game::{Game, Run};
use crate::engine::rpg::Preset;
use crate::formats::highscores::{TopFive, TopFiveEntry};
use crate::i18n::{Language, player_name};
use crate::store::settings::Tab;
use crate::store::testing::{WIN, adventure, corridor, edit_json, played};
use crate::store::{Play, StoredGame, map_file};
use crate::ui::app::LaunchOptions;
use crate::ui::kit::keys;
use crate::ui::scene::rpg::words;
use crate::ui::testing::{TestFolder, TestWindow};

/// Records a score under this name, and gives the path of its replay.
fn record<G: StoredGame>(files: &TestFolder, name: &str, play: &Play<G>) -> PathBuf {
    let store = files.store();
    let score = store.record(play, &player_name(name), None).standing.unwrap().score;
    store.home().saves().join(format!("replays/{}.json", score.replay.unwrap()))
}

fn opened(files: &TestFolder, text: &str) -> TestWindow {
    let mut window = files.open(Tab::Scores);
    window.wait_for(text);
    window
}

fn on_saves(files: &TestFolder, text: &str) -> TestWindow {
    let mut window = files.open(Tab::Scores);
    window.click("Saved games");
    window.wait_for(text);
    window
}

/// Gives the place, name and score of each row in view.
fn rows(window: &TestWindow) -> Vec<String> {
    let names =
        window.0.query_all_by_role(Role::Button).filter_map(|it| it.accesskit_node().label());
    let cells = names.map(|name| name.split(", ").map(String::from).collect::<Vec<_>>());
    cells.filter(|cells| cells.len() >= 7).map(|cells| cells[..3].join(" ")).collect()
}

fn answer_file_dialog(window: &mut TestWindow, path: &Path) {
    window.write(path.to_str().unwrap());
    window.press(Key::Enter);
}

fn top_five(files: &TestFolder, name: &str, score: u32) -> PathBuf {
    let mut table = TopFive::default();
    table.enter(TopFiveEntry::new(name, score));
    files.write("Highscores.dat", table.write())
}

fn with_five_scores() -> TestFolder {
    let files = TestFolder::new();
    let mut assisted = corridor(WIN);
    assisted.assisted = true;
    record(&files, "Cy", &assisted);
    record(&files, "Ann", &corridor("RR"));
    record(&files, "Bo", &corridor(&format!(".{WIN}")));
    record(&files, "Ίρις", &adventure(Preset::Skirmish, 1, usize::MAX));
    record(&files, "Ann", &corridor(WIN));
    files
}

#[test]
fn the_table_is_filtered_by_game_map_name_and_personal_best_and_sorts_both_ways() {
    let files = with_five_scores();
    let mut window = opened(&files, "5 scores");
    let chase = ["1 Ann 200", "2 Bo 200", "3 Ann 20", "1 Cy 200"];
    window.click("Filter by map");
    window.click("corridor");
    assert_eq!(rows(&window), chase);
    assert!(window.shows("Assisted games, ranked apart"));

    window.click("Sort by Turns");
    assert_eq!(rows(&window), [chase[2], chase[0], chase[1], chase[3]]);
    window.click("Sort by Turns");
    window.click("Personal bests");
    assert_eq!(rows(&window), [chase[1], chase[0], chase[3]]);
    window.shortcut(keys::ctrl(Key::F));
    window.write("AN");
    assert_eq!(rows(&window), [chase[0]]);
    assert!(
        window.shows("Personal best: 200 in 11 turns") && window.shows("Progress over 2 games")
    );

    window.click("RPG");
    assert!(window.shows("No score matches"));
    window.click("Show all scores");
    window.click("RPG");
    assert!(matches!(&rows(&window)[..], [row] if row.starts_with("1 Ίρις")));
}

#[test]
fn only_the_rows_in_view_are_built_and_the_keys_reach_the_last() {
    let files = TestFolder::new();
    record(&files, "Ann", &corridor("R"));
    edit_json(&files.path("home/saves/scores/000001.json"), |page| {
        page["scores"] = vec![page["scores"][0].clone(); 5000].into();
    });
    let mut window = opened(&files, "5000 scores");
    assert!(rows(&window).len() < 20);
    window.press(Key::End);
    assert_eq!(rows(&window).last().unwrap(), "5000 Ann 10");
    window.press(Key::ArrowUp);
    assert!(window.shows("Place 4999 · corridor"));
}

#[test]
fn a_new_score_is_selected_whatever_the_tab_was_showing() {
    let files = with_five_scores();
    let mut window = TestWindow::open(files.launch_on(Tab::Scores, "Pssssssssss.S*G*T"));
    window.wait_for("5 scores");
    window.click("RPG");
    window.click("Saved games");
    window.click("Chase");
    window.wait_for("Turns: 0");
    window.press_at_once([Key::ArrowRight; 12]);
    window.record_score_as("Di");
    window.click("See the highscores");
    window.wait_for("Place 1 · map");
    assert!(rows(&window).contains(&"1 Di 200".to_owned()));
}

#[test]
fn scores_go_to_and_from_highscores_dat_and_to_csv() {
    let files = TestFolder::new();
    record(&files, "=1+1", &corridor("RR"));
    let file = top_five(&files, "Ίρις", 80);
    let mut window = opened(&files, "One score");
    for news in ["Added one score", "There are no new scores"] {
        window.click("Import…");
        answer_file_dialog(&mut window, &file);
        window.wait_for(news);
    }
    window.wait_until(|window| rows(window) == ["1 Ίρις 80", "1 =1+1 20"]);

    window.click("Export .dat…");
    answer_file_dialog(&mut window, &file);
    window.wait_for("Wrote one score");
    let table = TopFive::read(&std::fs::read(&file).unwrap()).unwrap();
    assert_eq!(table.entries(), [TopFiveEntry::new("Ίρις", 80), TopFiveEntry::new("=1+1", 20)]);

    window.click("Export CSV…");
    window.press(Key::Enter);
    window.wait_for("Wrote 2 scores");
    assert!(files.read("scores.csv").contains("\n'=1+1,20,chase,corridor,"));
}

#[test]
fn the_scores_of_the_command_lines_highscores_dat_are_offered() {
    let files = TestFolder::new();
    let highscores = Some(top_five(&files, "Bo", 30));
    let mut window = TestWindow::open(LaunchOptions { highscores, ..files.launch(Tab::Scores) });
    window.wait_for("Highscores.dat has one score that isn't in this table.");
    window.click("Import");
    window.wait_until(|window| rows(window) == ["1 Bo 30"]);
    assert!(!window.shows("isn't in this table"));
    assert!(window.shows("Imported"));

    record(&files, "Ann", &corridor("RR"));
    window.shortcut(keys::ctrl(Key::S));
    window.press(Key::Enter);
    window.wait_until(|_| files.read("Highscores.dat").contains("Ann"));
}

#[test]
fn a_damaged_page_or_replay_and_a_doctored_score_are_pointed_out() {
    let files = TestFolder::new();
    let replay = record(&files, "Ann", &corridor("RR"));
    record(&files, "Bo", &corridor("R"));
    std::fs::write(replay, "").unwrap();
    edit_json(&files.path("home/saves/scores/000001.json"), |page| {
        page["scores"][1]["score"] = 200.into()
    });
    files.write("home/saves/scores/000002.json", "{");
    let mut window = opened(&files, "The moves of its replay give 10 points.");
    assert!(window.shows("000002.json: the file is cut off"));
    window.press(Key::ArrowDown);
    window.wait_for("the file is empty");
}

#[test]
fn a_replay_plays_pauses_steps_and_scrubs() {
    let files = TestFolder::new();
    record(&files, "Ann", &corridor(WIN));
    let mut window = opened(&files, "One score");
    window.press(Key::Enter);
    window.wait_for("Won: 200 points in 11 turns");
    window.wait_for("Score: 200");

    window.press_at_once([
        Key::Home,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
    ]);
    window.0.run_steps(20);
    assert!(window.shows("Turns: 2") && window.shows("2 of 10 gems"));
    // A click lands in the middle of the bar.
    window.click("Position in the replay");
    assert!(window.shows("Turns: 5") || window.shows("Turns: 6"));

    let mut frames_to_the_end = |keys: &[Key]| {
        window.press_at_once([Key::Home].iter().chain(keys).chain(&[Key::Space]).copied());
        let mut frames: i32 = 4;
        window.wait_until(|window| {
            frames += 1;
            window.shows("Score: 200")
        });
        frames
    };
    let (normal, fast) = (frames_to_the_end(&[]), frames_to_the_end(&[Key::ArrowUp]));
    assert!((2 * fast - normal).abs() <= 4, "{normal} and {fast} frames");

    window.press_at_once([Key::Home, Key::Space, Key::Space]);
    window.0.run_steps(20);
    assert!(window.shows("Turns: 0"));
    window.press(Key::Escape);
    assert_eq!(rows(&window), ["1 Ann 200"]);
}

#[test]
fn an_rpg_replay_plays_to_its_score() {
    let (files, play) = (TestFolder::new(), adventure(Preset::Skirmish, 1, usize::MAX));
    record(&files, "Ann", &play);
    let mut window = opened(&files, "One score");
    window.click("Watch the replay");
    window.wait_for("Score: 0");
    window.press_at_once([Key::ArrowUp; 4]);
    window.wait_for(&format!("Score: {}", play.run.game().score()));
}

#[test]
fn an_exported_replay_plays_in_another_home_where_its_ghost_can_be_raced() {
    let (ours, theirs) = (TestFolder::new(), TestFolder::new());
    record(&ours, "Ann", &corridor("RRR"));
    let (mut window, file) = (opened(&ours, "One score"), theirs.path("run.json"));
    window.click("Export the replay…");
    answer_file_dialog(&mut window, &file);
    window.wait_for("Exported to");
    assert_eq!(
        theirs.store().replay(&crate::store::ReplayPlace::File(file.clone())).unwrap().player,
        "Ann"
    );
    edit_json(&file, |replay| replay["score"] = 200.into());

    let mut window = opened(&theirs, "No scores yet");
    window.click("Open a replay…");
    answer_file_dialog(&mut window, &file);
    window.wait_for("Quit: 30 points in 3 turns");
    window.click("Race its ghost");
    window.wait_for("Gems left: 10");
    window.wait_until(|window| !window.control("Ghost").accesskit_node().is_disabled());
    assert!(!window.shows("Assisted"));
}

#[test]
fn an_autosave_and_a_named_save_from_earlier_in_a_chase_both_load_unassisted() {
    let files = TestFolder::new();
    let (store, play) = (files.store(), corridor("RR"));
    store.save_as(&play, "early", drop);
    store.autosave(&played(play, "R"));
    store.flush();
    let mut window = on_saves(&files, "3 of 10 gems, turn 3, 30 points");
    window.press(Key::Enter);
    window.wait_for("Turns: 3");
    assert!(!window.shows("Assisted"));

    window.click("Scores & saves");
    window.click("early");
    window.click("Load");
    window.wait_for("Turns: 2");
    assert!(!window.shows("Assisted"));
}

#[test]
fn a_save_is_renamed_exported_deleted_after_a_question_and_imported_again() {
    let files = TestFolder::new();
    let play = adventure(Preset::Explorer, 1, 30);
    files.store().save_as(&play, "old", drop);
    let mut window = on_saves(&files, &words::party_summary(play.run.game()));
    assert!(window.shows(&words::progress(play.run.game())));
    window.press(Key::F2);
    window.write("νέο");
    window.press(Key::Enter);
    window.wait_until(|window| window.0.query_all_by_label("old").count() == 0);

    let file = files.path("out.json");
    window.click("Export the save…");
    answer_file_dialog(&mut window, &file);
    window.wait_for("Exported to");
    window.press(Key::Delete);
    window.press(Key::Escape);
    window.app().shell.finish_writes();
    assert_eq!(files.store().saves().unwrap().len(), 1);
    window.press(Key::Delete);
    window.click("Delete");
    window.wait_for("No saved games");

    window.click("Import a save…");
    answer_file_dialog(&mut window, &file);
    window.wait_for("νέο");
}

#[test]
fn damaged_and_newer_saves_are_listed_and_cannot_be_deleted() {
    let files = TestFolder::new();
    let texts = [("a.json", ""), ("b.json", r#"{"format": "save", "version": 2}"#)];
    let paths = texts.map(|(name, text)| files.write(&format!("home/saves/games/{name}"), text));
    let mut window = on_saves(&files, "Newer version");
    assert!(window.shows("Damaged") && window.shows("a.json: the file is empty"));
    window.press_at_once([Key::Delete, Key::Enter]);
    assert!(!window.shows("Delete"));
    window.exit();
    assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), texts.map(|it| it.1));
}

#[test]
fn a_dropped_file_is_taken_as_what_it_holds() {
    let (files, elsewhere) = (TestFolder::new(), TestFolder::new());
    elsewhere.store().save_as(&corridor("R"), "gift", drop);
    let mut window = opened(&files, "No scores yet");
    window.drop_files([record(&elsewhere, "Ann", &corridor("RR"))]);
    window.wait_for("Quit: 20 points in 2 turns");
    window.drop_files([elsewhere.store().saves().unwrap().remove(0).path]);
    window.wait_for("gift");
    window.drop_files([top_five(&files, "Bo", 30)]);
    window.wait_until(|window| rows(window) == ["1 Bo 30"]);
    window.drop_files([files.write("cut.json", r#"{"format":"replay","ver"#)]);
    window.wait_for("cut.json: the file is cut off");
    window.drop_files([files.write("map", "****\n*P.*\n****\n")]);
    window.wait_until(|window| window.app().shell.settings.tab == Tab::Editor);
}

#[test]
fn a_table_or_a_paused_replay_asks_for_no_frames() {
    let files = with_five_scores();
    let mut window = opened(&files, "Progress over 2 games");
    let is_idle = |window: &mut TestWindow| !window.0.ctx.has_requested_repaint();
    window.wait_until(is_idle);
    window.press(Key::Enter);
    window.wait_for("Won: ");
    window.press(Key::Space);
    window.wait_until(is_idle);
}

#[test]
fn imported_results_fill_their_packs_table_and_lead_to_the_replay() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Scores);
    let pack =
        files.write("two.mazepack", include_str!("../../../tests/fixtures/pack-v1.mazepack"));
    window.app().shell.request(crate::ui::shell::Request::OpenMap(Tab::Scores, pack));
    window.wait_for("Nobody has played this pack yet");
    let sent =
        include_str!("../../../tests/fixtures/results-v1.mazescores").replace("Ίρις", "=Ίρις");
    let typed = [
        (keys::ctrl(Key::I), files.write("a.mazescores", sent), "10 turns"),
        (keys::ctrl_shift(Key::S), files.path("table.csv"), "table.csv"),
    ];
    for (key, path, outcome) in typed {
        window.shortcut(key);
        window.write(path.to_str().unwrap());
        window.press(Key::Enter);
        window.app().shell.finish_writes();
        window.wait_for(outcome);
    }
    let csv = files.read("table.csv").replace('"', "");
    assert_eq!(csv.lines().nth(1), Some("'=Ίρις,1,No hurry,3,10,won,false,1,1,0,0,0,0,0"));
    assert_eq!(csv.lines().last(), Some(",,,3,,,,1,1,0,0,0,0,0"));
    window.click("=Ίρις, level 1: 3 stars, in 10 turns\nAttempts: 1");
    window.click("Watch =Ίρις: Won · 10 turns");
    window.wait_until(|window| window.app().tabs.scores.viewer.is_some());
}

#[test]
fn results_dropped_together_on_any_tab_fill_the_table_and_a_forged_one_is_named() {
    let files = TestFolder::new();
    files.write("home/maps/two.mazepack", include_str!("../../../tests/fixtures/pack-v1.mazepack"));
    let sent = include_str!("../../../tests/fixtures/results-v1.mazescores");
    let from = |name: &str, day: &str, moves: &str| {
        let text = sent.replace("Ίρις", name).replace("12-26", day).replace("DDUURRRRDD", moves);
        files.write(&format!("{name}.mazescores"), text)
    };
    let mut window = files.open(Tab::Editor);
    window.drop_files([
        from("Ann", "12-01", "DDUURRRRDD"),
        from("Bob", "12-02", "UU"),
        from("Cy", "12-03", "DDUU.RRRRDD"),
    ]);
    window.wait_for("11 turns");
    assert!(window.shows("Ann, level 1") && !window.shows("Bob, level"));
    assert!(window.shows("Bob.mazescores #1 (Bob)"));
}

#[test]
fn each_map_has_its_own_heading_and_a_win_shows_its_par_and_a_levels_its_stars() {
    let (files, level) = (with_five_scores(), &crate::store::bundled::campaign().levels[0]);
    let (start, route) = (
        crate::engine::chase::ChaseStart::new(level.level(), Default::default()),
        level.route.clone().unwrap(),
    );
    let run = crate::engine::game::Run::<crate::engine::chase::Chase>::replay(start, &route.moves)
        .unwrap();
    record(&files, "Di", &Play::new(run, level.title.plain()));
    let mut window = opened(&files, "6 scores");
    window.wait_for(&format!(", {0}, {0}, Won, ", route.turns()));
    window.wait_for("2, Bo, 200, 12, 11, Won");
    let text = window.text();
    let starred: Vec<_> = text.lines().filter(|line| line.ends_with(" of 3 stars")).collect();
    assert!(
        matches!(starred[..], [line] if line.starts_with("1, Di") && line.ends_with("3 of 3 stars")),
        "{text}"
    );
    let place = |line: &str| text.lines().position(|it| it.starts_with(line)).unwrap();
    assert!(
        [level.title.plain(), "1, Di", "corridor", "1, Ann", "Assisted games", "1, Cy"]
            .map(place)
            .is_sorted(),
        "{text}"
    );
}

#[test]
fn a_replay_given_at_the_start_plays_and_has_its_log_after_a_seek() {
    let files = TestFolder::new();
    let stored = Some(record(&files, "Ann", &adventure(Preset::Skirmish, 1, usize::MAX)));
    let mut window =
        TestWindow::open(LaunchOptions { stored, tab: None, ..files.launch(Tab::Chase) });
    window.wait_for("Position in the replay");
    window.press(Key::End);
    assert!(window.shows("The battle is won."), "{}", window.text());
}

#[test]
fn an_export_onto_a_pack_asks_and_its_default_is_a_copy() {
    let (files, pack) =
        (TestFolder::new(), include_str!("../../../tests/fixtures/pack-v1.mazepack"));
    record(&files, "Ann", &corridor("RR"));
    let mut window = opened(&files, "Ann");
    window.shortcut(keys::ctrl(Key::E));
    answer_file_dialog(&mut window, &files.write("week.mazepack", pack));
    window.click("Replace");
    window.wait_for("week.mazepack holds a pack of 2 levels");
    window.press(Key::Enter);
    window.press(Key::Enter);
    window.wait_for("Exported to");
    assert!(files.read("week (copy).json").contains("replay"));
    assert_eq!(files.read("week.mazepack"), pack);
}

#[test]
fn an_export_of_nothing_says_so_before_it_asks_for_a_file() {
    let files = TestFolder::new();
    let mut window = opened(&files, "No scores yet");
    for page in [Key::Num1, Key::Num3] {
        window.press(page);
        for key in [keys::ctrl(Key::S), keys::ctrl_shift(Key::S)] {
            window.app().shell.notices.withdraw("There are no scores to export.");
            window.shortcut(key);
            assert!(window.shows("There are no scores to export.") && !window.shows("File name"));
        }
    }
}

#[test]
fn in_greek_both_tables_are_exported_with_semicolons_and_a_title_starts_no_formula() {
    let files = TestFolder::new();
    let pack = include_str!("../../../tests/cases/faults/formula-title.mazepack");
    let file = map_file::load(&files.write("home/maps/f.mazepack", pack), &Default::default());
    let level = file.unwrap().level;
    let run = Run::begin(chase::ChaseStart::new(level.level(), Default::default())).unwrap();
    record(&files, "Ann", &played(Play::new(run, level.name()), "RR"));
    let mut window = opened(&files, "Ann");
    window.app().shell.settings.language = Some(Language::Greek);
    for (page, file, header) in
        [(Key::Num1, "all.csv", "name;score;game;"), (Key::Num3, "class.csv", "name;level;title;")]
    {
        window.press(page);
        window.wait_for("Ann");
        window.shortcut(keys::ctrl_shift(Key::S));
        answer_file_dialog(&mut window, &files.path(file));
        window.wait_until(|_| files.path(file).exists());
        let csv = files.read(file);
        assert!(csv.contains(header) && csv.contains("a\n'=1+1"), "{csv}");
    }
}
