//! The editor, through the whole app: the cost of a frame, of large edits, and of a long history.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, pos2};
use mazewright::Cell;
use mazewright::probes::{self, Window};
use tempfile::TempDir;

use crate::measure::{cpu_time, median, peak_memory_mb, timed};
use crate::window::{press, rest, until};

const BOARD_MIDDLE: Pos2 = pos2(890.0, 620.0);
const FRAMES: usize = 60;
const ROUNDS: usize = 15;

const FIT: Key = Key::Slash;
const RESET: Key = Key::Num0;

struct Editor {
    window: Window,
    folder: TempDir,
}

impl Editor {
    /// Its own small drawing is open, and a maze of this size waits in a file.
    fn beside_maze(side: i32, change: fn(String) -> String) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("maze.txt"), change(probes::generate("maze", side, 0)))
            .unwrap();
        let mut window = Window::open(folder.path(), "editor");
        (0..4).for_each(|_| window.frame(Vec::new()));
        Self { window, folder }
    }

    fn open_maze(&mut self) {
        self.window.open_map(&self.folder.path().join("maze.txt"));
        until(&mut self.window, Window::has_file);
        self.window.frame(Vec::new());
    }

    fn zoom(&mut self, steps: &[Key]) {
        self.window.frame(vec![Event::PointerMoved(BOARD_MIDDLE)]);
        for step in [FIT].iter().chain(steps) {
            self.window.frame(press(Modifiers::COMMAND, *step));
        }
    }

    /// The mean frame while the pointer goes once round a circle that even the small map covers.
    fn circle(&mut self, button: Option<PointerButton>) -> Duration {
        let zoom = self.window.zoom_percent() / 100.0;
        let radius = (zoom * 32.0 * 28.0).min(400.0);
        let at = |frame| BOARD_MIDDLE + radius * Vec2::angled(TAU * frame as f32 / FRAMES as f32);
        let mut frames: Vec<_> = (0..FRAMES).map(|it| vec![Event::PointerMoved(at(it))]).collect();
        frames[0].extend(button.map(|button| edge(at(0), button, true)));
        frames[FRAMES - 1].extend(button.map(|button| edge(at(FRAMES - 1), button, false)));
        let floor = self.window.floor();
        let time = timed(|| frames.into_iter().for_each(|events| self.window.frame(events))).1;
        if button == Some(PointerButton::Primary) {
            assert!(self.window.floor() < floor, "the stroke painted nothing");
            self.window.frame(press(Modifiers::COMMAND, Key::Z));
        }
        time / FRAMES as u32
    }

    /// The mean frame while the zoom goes from 3% to 400% and back, changing in every frame.
    fn sweep(&mut self) -> Duration {
        self.zoom(&[&[RESET][..], &[Key::Minus; 10]].concat());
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
    // With an error, since the solver would keep a core busy on the small map alone.
    let spoil = |maze: String| maze.replacen('*', "s", 12);
    let mut editors = [64, 1024].map(|side| Editor::beside_maze(side, spoil));
    for editor in &mut editors {
        editor.open_maze();
        rest(&mut editor.window);
    }
    println!("A frame on 64² and on 1024²:{:>12}{:>27}{:>27}", "pointing", "painting", "panning");
    let from_normal = |step, count| [vec![RESET], vec![step; count]].concat();
    let zooms = [
        ("fitted", Vec::new()),
        ("3%", from_normal(Key::Minus, 10)),
        ("13%", from_normal(Key::Minus, 6)),
        ("25%", from_normal(Key::Minus, 4)),
        ("50%", from_normal(Key::Minus, 2)),
        ("100%", from_normal(Key::Plus, 0)),
        ("400%", from_normal(Key::Plus, 4)),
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
        let mut editor = Editor::beside_maze(side, |maze| maze);
        let open = timed(|| editor.open_maze()).1;
        let floor = editor.window.floor();
        editor.window.point_at_floor();
        editor.window.frame(press(Modifiers::COMMAND, FIT));
        editor.window.frame(press(Modifiers::NONE, Key::F));
        let mut key = |is_rested, modifiers, key, floor_after| {
            if is_rested {
                rest(&mut editor.window);
            }
            let time = timed(|| editor.window.frame(press(modifiers, key))).1;
            assert_eq!(editor.window.floor(), floor_after);
            time
        };
        let hurried_fill = key(false, Modifiers::NONE, Key::Enter, 0);
        let undo = key(true, Modifiers::COMMAND, Key::Z, floor);
        let fill = key(true, Modifiers::NONE, Key::Enter, 0);
        let asking = key(true, Modifiers::COMMAND, Key::S, 0);
        let save = asking + timed(|| until(&mut editor.window, |it| !it.is_unsaved())).1;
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
    let mut editor = Editor::beside_maze(2048, |maze| maze);
    let (mut dice, mut frames) = (probes::dice(0), Vec::new());
    let [kept, peak] = crate::heap::growth_mb(|| {
        editor.open_maze();
        for _ in 0..1000 {
            let [from, to] = [(); 2].map(|()| {
                let cell = Cell { x: dice(2048) as i32, y: dice(2048) as i32 };
                editor.window.position_of(cell)
            });
            frames.push(timed(|| editor.window.frame(stroke(from, to))).1);
        }
        rest(&mut editor.window);
    });
    println!("2048² and 1,000 strokes: {kept} MB of heap, {peak} MB at the peak");
    println!("  peak resident memory of the process: {:?} MB", peak_memory_mb());
    let (slowest, typical) = (*frames.iter().max().unwrap(), median(frames));
    let steps = editor.window.undo_all();
    println!("  {steps} steps of undo; a stroke took {typical:.1?}, at most {slowest:.0?}");
}

/// What the solver's work after an edit costs, and whether the drawing feels it.
pub(crate) fn beside_the_solver() {
    let mut editor = Editor::beside_maze(64, |_| {
        let wall = "*".repeat(60);
        format!("{wall}\n{}{wall}\n", format!("*{:58}*\n", "").repeat(38))
    });
    editor.open_maze();
    let settle = |window: &mut Window| {
        window.frame(Vec::new());
        while window.is_proving() {
            std::thread::sleep(Duration::from_millis(50));
            window.frame(Vec::new());
        }
    };
    settle(&mut editor.window);
    let costs = [10, 20, 30].map(|y| {
        let [from, to] = [15, 25].map(|x| editor.window.position_of(Cell { x, y }));
        let start = cpu_time();
        editor.window.frame(stroke(from, to));
        settle(&mut editor.window);
        cpu_time() - start
    });
    println!("CPU time after each of three strokes in a 60×40 room: {costs:.2?}");

    let mut editors = [64, 1024].map(|side| Editor::beside_maze(side, |maze| maze));
    editors.iter_mut().for_each(Editor::open_maze);
    let mut frames = [Vec::new(), Vec::new()];
    for round in 0..60 {
        for (editor, frames) in editors.iter_mut().zip(&mut frames) {
            let from = BOARD_MIDDLE + Vec2::angled(round as f32) * 300.0;
            // The stroke starts the solver anew, and the pointer moves on while it works.
            editor.window.frame(stroke(from, from + Vec2::splat(20.0)));
            frames.extend((0..40).map(|step| {
                std::thread::sleep(Duration::from_millis(4));
                timed(|| {
                    editor.window.frame(vec![Event::PointerMoved(from + Vec2::splat(step as f32))])
                })
                .1
            }));
            editor.window.frame(press(Modifiers::COMMAND, Key::Z));
            while editor.window.is_proving() {
                std::thread::sleep(Duration::from_millis(20));
                editor.window.frame(Vec::new());
            }
        }
    }
    let [small, large] = frames.map(|mut frames| {
        frames.sort();
        frames[frames.len() * 99 / 100]
    });
    println!(
        "A frame at the 99th percentile with the solver running: {small:.2?} on 64², {large:.2?} on 1024², {:.2}×",
        large.div_duration_f64(small)
    );
}

pub(crate) fn run() {
    long_history();
    [512, 1024, 2048].into_iter().for_each(large_edits);
    frames();
}
