//! The slowest frame of each heavy action on the largest map, and long games there.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use mazewright::probes::{self, Adventure, Window};
use mazewright::{Level, Move};

use crate::measure::{median, timed};
use crate::window::{press, rest, shows, until};

const RUNS: usize = 3;
const CTRL: Modifiers = Modifiers::COMMAND;
const PLAIN: Modifiers = Modifiers::NONE;

pub(crate) type Frames = Vec<(&'static str, Duration)>;

struct Script {
    window: Window,
    slowest: Frames,
}

impl Script {
    fn new(home: &Path, tab: &str) -> Self {
        let mut window = Window::open(home, tab);
        rest(&mut window);
        Self { window, slowest: Vec::new() }
    }

    /// From the events until `sign` shows, and for a second more.
    fn step(&mut self, name: &'static str, events: Vec<Event>, sign: &str) {
        let first = timed(|| self.window.frame(events)).1;
        let waiting = until(&mut self.window, |window| shows(window, sign));
        self.slowest.push((name, first.max(waiting).max(rest(&mut self.window))));
    }

    fn key(&mut self, name: &'static str, modifiers: Modifiers, key: Key, sign: &str) {
        self.step(name, press(modifiers, key), sign);
    }
}

fn editing(maze: &str) -> Frames {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("maze.txt");
    std::fs::write(&path, maze).unwrap();
    let mut it = Script::new(home.path(), "editor");
    it.window.open_map(&path);
    it.step("open", Vec::new(), "2048×2048");
    it.window.point_at_floor();
    it.key("fit", CTRL, Key::Slash, "");
    it.key("take the bucket", PLAIN, Key::F, "");
    it.key("fill", PLAIN, Key::Enter, " 0 floor");
    it.key("undo the fill", CTRL, Key::Z, "");
    it.key("take the wand", PLAIN, Key::W, "");
    it.key("select by wand", PLAIN, Key::Enter, "");
    it.key("nudge that", PLAIN, Key::ArrowRight, "");
    it.key("undo the nudge", CTRL, Key::Z, "");
    it.key("select all", CTRL, Key::A, "");
    it.key("rotate", PLAIN, Key::Z, "");
    it.key("save", CTRL, Key::S, "Saved");
    it.step("cut", vec![Event::Cut], "Copied");
    it.step("paste", vec![Event::Paste(it.window.copied.clone())], "");
    it.key("drop the paste", PLAIN, Key::Escape, "");
    it.step("paste from elsewhere", vec![Event::Paste(maze.to_owned())], "");
    it.key("land the paste", PLAIN, Key::Enter, "");
    it.key("join regions", PLAIN, Key::J, "");
    it.key("open Resize", CTRL, Key::R, "Cancel");
    it.key("close it", PLAIN, Key::Escape, "");
    it.key("playtest", PLAIN, Key::F5, "Gems left");
    it.key("a turn", PLAIN, Key::Space, "");
    it.key("show next steps", PLAIN, Key::M, "");
    it.key("show the RPG's setup", CTRL, Key::Num3, "Random");
    it.slowest
}

/// Potter steps on and off a lever. Its gate shuts him away from the monsters and opens again, so
/// that every other turn their searches go through the whole maze and find no path.
pub(crate) fn switching_gates(maze: &str) -> Frames {
    let mut rows = Vec::from_iter(maze.lines().map(str::to_owned));
    rows[1].replace_range(..8, "*P/S+   ");
    rows[2].replace_range(..5, "*****");
    rows[3].replace_range(..8, "*       ");
    rows[2].replace_range(7..8, " ");
    let mut text = rows.join("\n");
    for piece in ["G", "T", "O", "s"] {
        let last = text.rfind(' ').unwrap();
        text.replace_range(last..=last, piece);
    }
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("maze.txt");
    std::fs::write(&path, text).unwrap();
    let mut it = Script::new(home.path(), "chase");
    it.window.open_map(&path);
    it.step("open", Vec::new(), "Fixed level");
    it.key("open the gate", PLAIN, Key::ArrowRight, "");
    it.key("leave the lever", PLAIN, Key::ArrowLeft, "");
    it.key("shut the gate", PLAIN, Key::ArrowRight, "");
    it.key("undo that", PLAIN, Key::U, "");
    it.slowest
}

fn resuming(home: &Path) -> Frames {
    let mut it = Script::new(home, "rpg");
    it.step("find the RPG", Vec::new(), "Continue");
    it.key("continue the RPG", PLAIN, Key::Enter, "Nearest market");
    it.key("explore", PLAIN, Key::Space, "");
    it.key("list the saves", CTRL, Key::Num4, "Saved games");
    it.slowest
}

pub(crate) fn report(script: impl Fn() -> Frames) {
    let runs: Vec<Frames> = (0..RUNS).map(|_| script()).collect();
    for (step, (name, _)) in runs[0].iter().enumerate() {
        println!("  {name:24}{:>8.1?}", median(runs.iter().map(|run| run[step].1).collect()));
    }
}

/// Potter waits at one end of the maze while the monsters come from the other.
fn long_chases(maze: &str) {
    let mut text = maze.replacen(' ', "P", 1);
    for monster in ["G", "T"] {
        let last = text.rfind(' ').unwrap();
        text.replace_range(last..=last, monster);
    }
    let (level, home) = (Level::read(text.as_bytes()).unwrap(), tempfile::tempdir().unwrap());
    for turns in [100, 500, 2000] {
        probes::autosave_chase(&level, &vec![Move::Wait; turns], home.path());
        let mut window = Window::open(home.path(), "chase");
        let resumed = timed(|| until(&mut window, |window| shows(window, "Continue"))).1;
        window.frame(press(PLAIN, Key::Enter));
        until(&mut window, |window| shows(window, "Gems left"));
        rest(&mut window);
        let undo = (0..10).map(|_| timed(|| window.frame(press(PLAIN, Key::U))).1).max().unwrap();
        assert!(window.texts.contains(&(turns - 10).to_string()));
        println!("  {turns} turns: loaded in {resumed:.1?}; the slowest of ten undos {undo:.1?}");
    }
    let mut window = Window::open(home.path(), "scores");
    rest(&mut window);
    let rows = |window: &Window, text| window.texts.iter().filter(|it| it.contains(text)).count();
    let listed = timed(|| {
        window.frame(press(PLAIN, Key::Num2));
        until(&mut window, |window| rows(window, "Autosave") == 3)
    });
    let checked = timed(|| until(&mut window, |window| rows(window, "gems") == 3)).1;
    println!("  those three saves: listed in {:.0?}, and checked {checked:.1?} later", listed.1);
}

pub(crate) fn run() {
    let maze = probes::generate("maze", 2048, 0);
    println!("The slowest frame on 2048², as the median of {RUNS} runs:");
    report(|| editing(&maze));
    report(|| {
        let home = tempfile::tempdir().unwrap();
        let mut game = Adventure::begin(&Level::read(maze.as_bytes()).unwrap(), false);
        game.act(3000);
        game.autosave(home.path())();
        resuming(home.path())
    });
    println!("Long chases on 2048²:");
    long_chases(&maze);
}
