//! Nothing is lost, and nothing waits for ever, when a disk or a job fails.

use std::fs;

use egui::{Id, Key, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use crate::engine::chase::Chase;
use crate::engine::game::Game;
use crate::i18n::{player_name, t};
use crate::store::lock::NO_LOCKS;
use crate::store::settings::{Settings, Tab, Theme};
use crate::store::testing::corridor;
use crate::ui::app::{LaunchMap, LaunchOptions};
use crate::ui::kit::job::PanicInEveryJob;
use crate::ui::kit::keys::{ctrl, ctrl_shift};
use crate::ui::testing::{TestFolder, TestWindow};

const HALL: &str = "PssssssssssS*G*T";
const CUT_OFF: &str = r#"{"format":"#;

fn in_a_chase(launch: LaunchOptions) -> TestWindow {
    let mut window = TestWindow::open(launch);
    window.wait_for("Gems left");
    window
}

fn saved_turns(files: &TestFolder) -> Option<u32> {
    files.store().latest_autosave::<Chase>().map(|play| play.run.game().turns())
}

/// Tells whether the window lets itself be closed.
fn close(window: &mut TestWindow) -> bool {
    let viewport = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.0.step();
    let commands = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
    let closes = !commands.contains(&ViewportCommand::CancelClose);
    window.settle();
    closes
}

#[test]
fn moves_that_could_not_be_saved_are_shown_as_such_and_saved_at_the_close() {
    let files = TestFolder::new();
    let obstacle = files.write("home/saves/games", "");
    let mut window = in_a_chase(files.launch_on(Tab::Chase, HALL));
    window.press_at_once([Key::ArrowRight; 3]);
    window.wait_for("Not saved");
    assert!(!close(&mut window) && window.shows("Close without saving?"));
    window.press(Key::Escape);

    fs::remove_file(obstacle).unwrap();
    assert!(close(&mut window));
    window.exit();
    assert_eq!(saved_turns(&files), Some(3));
}

#[test]
fn a_score_that_could_not_be_recorded_is_recorded_once_the_disk_is_mended() {
    let files = TestFolder::new();
    let obstacle = files.write("home/saves/scores", "");
    let mut window = in_a_chase(files.launch_on(Tab::Chase, HALL));
    window.press_at_once([Key::ArrowRight; 11]);
    window.wait_until(|window| window.0.ctx.text_edit_focused());
    window.press(Key::Enter);
    window.wait_for("not recorded yet");

    fs::remove_file(obstacle).unwrap();
    window.wait_for("is number 1 of 1");
    assert!(!window.shows("Not saved"));
}

#[test]
fn one_window_does_not_undo_the_settings_of_another() {
    let files = TestFolder::new();
    let [mut first, mut second] = [Tab::Editor; 2].map(|tab| files.open(tab));
    ["Settings", "Light"].into_iter().for_each(|name| first.click(name));
    first.exit();
    second.shortcut(ctrl(Key::Num4));
    second.exit();
    let Settings { theme, tab, .. } = Settings::load(&files.home()).unwrap();
    assert_eq!((theme, tab), (Theme::Light, Tab::Scores));
}

#[test]
fn a_file_system_without_locks_keeps_everything_and_is_told_of_once() {
    let (files, warning) = (TestFolder::new(), "has no locks");
    files.write(NO_LOCKS, "");
    let highscores = Some(files.path("Highscores.dat"));
    let mut window = in_a_chase(LaunchOptions { highscores, ..files.launch_on(Tab::Chase, HALL) });
    window.press(Key::ArrowRight);
    window.wait_until(|window| window.shows(warning) && saved_turns(&files) == Some(1));
    window.click("Dismiss");
    window.press_at_once([Key::ArrowRight; 10]);
    window.record_score_as("Ann");
    window.wait_for("Place 1 in Highscores.dat");
    assert!(!window.shows(warning));
}

#[test]
fn a_damaged_file_of_progress_is_named_in_the_list_and_when_its_game_goes_on() {
    let files = TestFolder::new();
    files.store().autosave(&crate::store::testing::adventure(
        crate::engine::rpg::Preset::Explorer,
        1,
        2,
    ));
    let file = files.path("home/saves/progress").read_dir().unwrap().next().unwrap().unwrap();
    fs::write(file.path(), CUT_OFF).unwrap();
    let (mut window, name) = (files.open(Tab::Scores), file.file_name().into_string().unwrap());
    window.press(Key::Num2);
    window.wait_for(&name);
    window.press(Key::Enter);
    window.wait_until(|window| window.app().shell.settings.tab == Tab::Rpg);
    window.settle();
    assert!(window.shows(&name) && window.shows("Assisted"));
}

#[test]
fn an_export_that_would_lack_scores_asks_first_and_the_picker_names_the_file() {
    let files = TestFolder::new();
    files.write("home/saves/scores/000001.json", CUT_OFF);
    files.store().record(&corridor("R"), &player_name("Ann"), None).standing.unwrap();
    let (mut window, csv) = (files.open(Tab::Scores), files.write("out.csv", "good"));
    let export = |window: &mut TestWindow| {
        window.shortcut(ctrl_shift(Key::S));
        window.write(csv.to_str().unwrap());
        window.press(Key::Enter);
        window.click("Replace");
        window.wait_for("Export only some of the scores?");
    };
    export(&mut window);
    window.press(Key::Enter);
    assert_eq!(files.read("out.csv"), "good");
    export(&mut window);
    window.click("Export the others");
    window.wait_for("out.csv holds another kind of data");
    window.click("Write over it");
    window.wait_until(|_| files.read("out.csv").contains("Ann"));

    window.shortcut(ctrl(Key::Num2));
    window.wait_until(|window| window.shows("Campaign") && window.shows("000001.json"));
}

#[test]
fn a_long_name_from_the_settings_or_from_a_crash_is_cut_to_the_limit() {
    let (files, last_name) = (TestFolder::new(), "Ω".repeat(5000));
    files.store().change_settings(
        &Settings::default(),
        &Settings { last_name: last_name.clone(), ..Settings::default() },
    );
    let left = include_str!(
        "../../../../tests/fixtures/release-0.1/home/saves/replays/21109899cc33d126.json"
    );
    files.write("home/saves/unnamed/a.json", left.replace("Ίρις", &last_name));
    let mut window = in_a_chase(files.launch_on(Tab::Chase, HALL));
    window.press_at_once([Key::ArrowRight; 11]);
    window.exit();
    let names: Vec<_> = files.store().scores().all.into_iter().map(|score| score.name).collect();
    assert_eq!(names, ["Ω".repeat(40), "Ω".repeat(40)]);
}

#[test]
fn a_job_that_panics_shows_a_failure_and_no_screen_goes_on_waiting() {
    let (files, failure) = (TestFolder::new(), "fault in Mazewright (sabotaged)");
    let mut window = in_a_chase(files.launch_on(Tab::Chase, HALL));
    window.0.ctx.data_mut(|data| data.insert_temp(Id::NULL, PanicInEveryJob));
    let mut fail = |keys: &[egui::KeyboardShortcut], waiting: &str| {
        keys.iter().for_each(|key| window.shortcut(*key));
        window.wait_until(|window| window.shows(failure) && !window.shows(waiting));
        window.wait_until(|window| {
            window.0.query_by_label("Dismiss").inspect(|it| it.click_accesskit());
            !window.0.ctx.has_requested_repaint()
        });
    };
    let plain = crate::ui::kit::keys::plain;
    fail(&[Key::Escape, Key::Enter].map(plain), &t!("chase-review-thinking"));
    fail(&[ctrl(Key::Num1)], &t!("proof-working"));
    fail(&[plain(Key::J)], &t!("job-cancel"));
    fail(&[plain(Key::F5)], &t!("chase-dealing"));
    fail(&[ctrl(Key::Num3), plain(Key::Enter)], &t!("job-cancel"));
    fail(&[ctrl(Key::Num4), plain(Key::Num2)], &t!("saves-checking"));
}

#[test]
fn a_faulty_pack_named_at_the_start_shows_its_error_in_the_window() {
    let files = TestFolder::new();
    let path = files.write("week.mazepack", "[[level]]\ntitle = “One”\n");
    let map = Some(LaunchMap { path, options: Default::default(), file: None });
    let mut window =
        TestWindow::open(LaunchOptions { map, tab: None, ..files.launch(Tab::Editor) });
    window.wait_for("week.mazepack: Line 2: “ is a curly quote");
}

#[test]
fn the_quit_key_asks_the_window_to_close_like_its_close_button() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    let modifiers = egui::Modifiers::COMMAND;
    let quit = egui::Event::Key {
        key: Key::Q,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    window.0.input_mut().events.push(quit);
    window.0.step();
    let commands = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::Close));
}
