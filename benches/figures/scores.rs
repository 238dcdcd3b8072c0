//! Autosaves, and the Scores & saves tab with few scores and with very many.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use jiff::Timestamp;
use mazewright::probes::{self, Adventure, Window};
use serde_json::json;

use crate::measure::{drawn, median, median_of, timed};
use crate::window::{press, shows, until};

const FRAMES: usize = 500;

/// Full pages of random scores, by 1,000 players on 50 maps.
fn fill(home: &Path, count: usize) {
    let mut dice = probes::dice(0);
    let mut score = |number: usize| {
        let map = dice(50);
        json!({
        "name": format!("Παίκτης {}", dice(1000)), "score": 10 + 10 * dice(20), "game": "chase",
        "map": format!("map {map}"), "outcome": "caught", "turns": dice(500),
        "date": Timestamp::from_second(1_700_000_000 + 600 * number as i64).unwrap(),
        "replay": format!("{number:016x}"), "assisted": dice(10) == 0, "seed": number,
        "board": format!("{map:016x}"), "rules": 1,
        })
    };
    let (scores, folder): (Vec<_>, _) =
        ((0..count).map(&mut score).collect(), home.join("saves/scores"));
    std::fs::create_dir_all(&folder).unwrap();
    for (scores, number) in scores.chunks(1000).zip(1..) {
        let page = json!({"format": "scores", "version": 1, "scores": scores}).to_string();
        std::fs::write(folder.join(format!("{number:06}.json")), page).unwrap();
    }
}

/// From starting the app to the first frame that shows the table.
fn open(home: &Path, count: usize) -> Window {
    let mut window = Window::open(home, "scores");
    until(&mut window, |window| shows(window, &format!("{count} scores")));
    window
}

/// Each frame scrolls so far that all its rows are new.
fn scroll(window: &mut Window) -> Vec<Duration> {
    let wheel = |points| Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, points),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Modifiers::NONE,
    };
    let home = press(Modifiers::NONE, egui::Key::Home);
    window.frame([home, vec![Event::PointerMoved(pos2(600.0, 600.0))]].concat());
    (0..5).for_each(|_| window.frame(Vec::new()));
    let frames = (0..FRAMES).map(|frame| {
        let (before, way) = (window.texts.clone(), if frame / 20 % 2 == 0 { -1.0 } else { 1.0 });
        let time = timed(|| window.frame(vec![wheel(way * 1200.0)])).1;
        (window.texts != before).then_some(time)
    });
    frames.flatten().collect()
}

/// A move's cost to the window, and the wait until it is on disk, with a large map and history.
fn autosave(side: i32) {
    let (home, mut dice) = (tempfile::tempdir().unwrap(), probes::dice(0));
    // Scattered walls pack badly, and leave the floor in one piece.
    let world = drawn(side, |x, y| x % 2 == 0 && y % 2 == 0 && dice(2) == 0);
    let mut game = Adventure::begin(&world, false);
    game.act(5000);
    let times = (0..5)
        .map(|_| timed(|| game.autosave(home.path())))
        .map(|(flush, queued)| (queued, timed(flush).1));
    let (queued, written): (Vec<_>, Vec<_>) = times.unzip();
    let (queued, written) = (median(queued), median(written));
    println!("Autosave at {side}×{side}: {queued:.2?} in the window, {written:.0?} to write");
}

pub(crate) fn run() {
    [128, 2048].into_iter().for_each(autosave);
    for count in [1000, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        fill(home, count);
        println!("{count} scores: open in {:.0?}", median_of(5, || open(home, count)));

        let frames = scroll(&mut open(home, count));
        let (scrolled, slowest) = (frames.len(), *frames.iter().max().unwrap());
        let typical = median(frames);
        println!("  {scrolled} scrolling frames: median {typical:.2?}, slowest {slowest:.2?}");

        let sorts = probes::score_sorts(home).map(|sort| median_of(5, &sort));
        println!("  the slowest sort: {:.2?}", sorts.max().unwrap());
    }
}
