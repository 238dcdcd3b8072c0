//! The editor, through the whole app: the cost of a frame, of large edits, and of a long history.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, pos2};
use tempfile::TempDir;

use crate::engine::dice::{Dice, Seed};
use crate::engine::map::generate::{Kind, Recipe};
use crate::engine::map::{Cell, Size, Tile};
use crate::formats::Export;
use crate::measure::{median, peak_memory_mb, timed};
use crate::store::settings::Tab;
use crate::store::{Home, map_file};
use crate::ui::app::Launch;
use crate::ui::board::Zoom;
use crate::ui::shell::Request;
use crate::window::{Window, press};

const BOARD_MIDDLE: Pos2 = pos2(890.0, 620.0);
const FRAMES: usize = 60;
const ROUNDS: usize = 15;

struct Editor {
    window: Window,
    folder: TempDir,
}

impl Editor {
    /// Its own small drawing is open, and a maze of this size waits in a file.
    fn beside_maze(side: i32) -> Self {
        let folder = TempDir::new().unwrap();
        let size = Size::clamped(side, side);
        let maze = Recipe { kind: Kind::Maze, size, seed: Seed(0), loops: Recipe::DEFAULT_LOOPS };
        map_file::write(&folder.path().join("maze.txt"), &maze.generate(), Export::Text).unwrap();
        let (home, tab) = (Home::at(folder.path()), Some(Tab::Editor));
        let mut window =
            Window::open(Launch { home, map: None, highscores: None, tab, seed: None });
        (0..4).for_each(|_| window.frame(Vec::new()));
        Self { window, folder }
    }

    fn open_maze(&mut self) {
        let path = self.folder.path().join("maze.txt");
        self.window.app.shell.request(Request::OpenMap(Tab::Editor, path));
        while self.window.app.tabs.editor.document.source().is_none() {
            std::thread::sleep(Duration::from_millis(1));
            self.window.frame(Vec::new());
        }
        self.window.frame(Vec::new());
    }

    /// A second for the problem list, the solver's panel and the recovery copy.
    fn rest(&mut self) {
        for _ in 0..50 {
            std::thread::sleep(Duration::from_millis(20));
            self.window.frame(Vec::new());
        }
    }

    fn floor(&self) -> usize {
        self.window.app.tabs.editor.document.bench.drawing.count(Tile::Floor)
    }

    fn zoom(&mut self, steps: &[Zoom]) {
        self.window.frame(vec![Event::PointerMoved(BOARD_MIDDLE)]);
        for step in [Zoom::Fit].iter().chain(steps) {
            self.window.app.tabs.editor.canvas.board.zoom(*step);
            self.window.frame(Vec::new());
        }
    }

    /// The mean frame while the pointer goes once round a circle that even the small map covers.
    fn circle(&mut self, button: Option<PointerButton>) -> Duration {
        let zoom = self.window.app.tabs.editor.canvas.board.zoom_percent() / 100.0;
        let radius = (zoom * 32.0 * 28.0).min(400.0);
        let at = |frame| BOARD_MIDDLE + radius * Vec2::angled(TAU * frame as f32 / FRAMES as f32);
        let mut frames: Vec<_> = (0..FRAMES).map(|it| vec![Event::PointerMoved(at(it))]).collect();
        frames[0].extend(button.map(|button| edge(at(0), button, true)));
        frames[FRAMES - 1].extend(button.map(|button| edge(at(FRAMES - 1), button, false)));
        let floor = self.floor();
        let time = timed(|| frames.into_iter().for_each(|events| self.window.frame(events))).1;
        if button == Some(PointerButton::Primary) {
            assert!(self.floor() < floor, "the stroke painted nothing");
            self.window.frame(vec![press(Modifiers::COMMAND, Key::Z)]);
        }
        time / FRAMES as u32
    }

    /// The mean frame while the zoom goes from 3% to 400% and back, changing in every frame.
    fn sweep(&mut self) -> Duration {
        self.zoom(&[&[Zoom::Reset][..], &[Zoom::Out; 10]].concat());
        let factors = [1.085; FRAMES].into_iter().chain([1.0 / 1.085; FRAMES]);
        let time = timed(|| factors.for_each(|it| self.window.frame(vec![Event::Zoom(it)]))).1;
        time / (2 * FRAMES) as u32
    }
}

fn edge(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn stroke(from: Pos2, to: Pos2) -> Vec<Event> {
    let (down, up) =
        (edge(from, PointerButton::Primary, true), edge(to, PointerButton::Primary, false));
    vec![Event::PointerMoved(from), down, Event::PointerMoved(to), up]
}

/// The two maps take turns, and each counts with its quickest round, which leaves out the load of
/// other programs and of the work that the round before left running.
fn compare(editors: &mut [Editor; 2], mut frame: impl FnMut(&mut Editor) -> Duration) -> String {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| editors.each_mut().map(&mut frame)).collect();
    let [small, large] = [0, 1].map(|it| rounds.iter().map(|round| round[it]).min().unwrap());
    format!("{small:>10.2?}{large:>10.2?}{:>6.2}×", large.div_duration_f64(small))
}

fn frames() {
    let mut editors = [64, 1024].map(Editor::beside_maze);
    for editor in &mut editors {
        editor.open_maze();
        // The solver would keep a core busy on the small map alone, and so flatter the large one.
        let bench = &mut editor.window.app.tabs.editor.document.bench;
        let gems = crate::engine::map::Area::between(Cell::new(0, 0), Cell::new(11, 0));
        bench.drawing.paint(gems, |_| Some(Tile::Gem));
        bench.drawing.commit();
        editor.rest();
    }
    println!("A frame on 64² and on 1024²:{:>12}{:>27}{:>27}", "pointing", "painting", "panning");
    let from_normal = |step, count| [vec![Zoom::Reset], vec![step; count]].concat();
    let zooms = [
        ("fitted", Vec::new()),
        ("3%", from_normal(Zoom::Out, 10)),
        ("13%", from_normal(Zoom::Out, 6)),
        ("25%", from_normal(Zoom::Out, 4)),
        ("50%", from_normal(Zoom::Out, 2)),
        ("100%", from_normal(Zoom::In, 0)),
        ("400%", from_normal(Zoom::In, 4)),
    ];
    for (name, steps) in zooms {
        let buttons = [None, Some(PointerButton::Primary), Some(PointerButton::Middle)];
        let columns = buttons.map(|button| {
            compare(&mut editors, |editor| {
                editor.zoom(&steps);
                editor.circle(button)
            })
        });
        println!("{name:13}{}", columns.concat());
    }
    println!("{:13}{}", "zooming", compare(&mut editors, Editor::sweep));
}

/// Each time runs from the input to the end of the frame that shows its outcome.
fn large_edits(side: i32) {
    let run = || {
        let mut editor = Editor::beside_maze(side);
        let open = timed(|| editor.open_maze()).1;
        let floor = editor.floor();
        let tab = &mut editor.window.app.tabs.editor;
        let cell = tab.document.bench.drawing.map().find(Tile::Floor).next().unwrap();
        tab.canvas.point_out(cell, &editor.window.app.shell.ctx);
        tab.canvas.board.zoom(Zoom::Fit);
        editor.window.frame(vec![press(Modifiers::NONE, Key::F)]);
        let mut key = |is_rested, modifiers, key, floor_after| {
            if is_rested {
                editor.rest();
            }
            let time = timed(|| editor.window.frame(vec![press(modifiers, key)])).1;
            assert_eq!(editor.floor(), floor_after);
            time
        };
        let hurried_fill = key(false, Modifiers::NONE, Key::Enter, 0);
        let undo = key(true, Modifiers::COMMAND, Key::Z, floor);
        let fill = key(true, Modifiers::NONE, Key::Enter, 0);
        let save = key(true, Modifiers::COMMAND, Key::S, 0);
        assert!(!editor.window.app.tabs.editor.document.is_unsaved());
        [open, fill, undo, save, hurried_fill]
    };
    let runs: Vec<_> = (0..5).map(|_| run()).collect();
    let [open, fill, undo, save, hurried] =
        std::array::from_fn(|step| median(runs.iter().map(|times| times[step]).collect()));
    print!("{side}²: open {open:.0?}, fill {fill:.0?}, undo {undo:.0?}, save {save:.0?}; ");
    println!("fill in the instant after opening {hurried:.0?}");
}

/// Strokes between random points of the whole map, so about a thousand cells long.
fn long_history() {
    let mut editor = Editor::beside_maze(2048);
    let (mut dice, mut frames) = (Dice::new(Seed(0)), Vec::new());
    let [kept, peak] = crate::heap::growth_mb(|| {
        editor.open_maze();
        for _ in 0..1000 {
            let [from, to] = [(); 2].map(|()| {
                let cell = Cell::new(dice.below(2048) as i32, dice.below(2048) as i32);
                editor.window.app.tabs.editor.canvas.position_of(cell).unwrap()
            });
            frames.push(timed(|| editor.window.frame(stroke(from, to))).1);
        }
        editor.rest();
    });
    println!("2048² and 1,000 strokes: {kept} MB of heap, {peak} MB at the peak");
    println!("  peak resident memory of the process: {:?} MB", peak_memory_mb());
    let (slowest, typical) = (*frames.iter().max().unwrap(), median(frames));
    let drawing = &mut editor.window.app.tabs.editor.document.bench.drawing;
    let steps = std::iter::from_fn(|| drawing.can_undo().then(|| drawing.undo())).count();
    println!("  {steps} steps of undo; a stroke took {typical:.1?}, at most {slowest:.0?}");
}

pub(crate) fn run() {
    long_history();
    [512, 1024, 2048].into_iter().for_each(large_edits);
    frames();
}
