//! Autosaves, and the Scores & saves tab with few scores and with very many.

use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use jiff::Timestamp;
use serde_json::json;

use crate::engine::dice::{Dice, Seed};
use crate::engine::game::{Outcome, Run};
use crate::engine::map::{Area, Map, Size, Tile};
use crate::engine::rpg::bot::{Bot, Style};
use crate::engine::rpg::{Class, Preset, Rpg, Source, Start};
use crate::measure::{median, median_of, timed};
use crate::store::settings::Tab;
use crate::store::table::{Column, Query, Table};
use crate::store::{Board, GameKind, Home, Id, Play, Score, Store, files};
use crate::ui::app::Launch;
use crate::window::{Window, press};

const FRAMES: usize = 500;

/// Full pages of random scores, by 1,000 players on 50 maps.
fn fill(home: &Home, count: usize) {
    let boards: Vec<_> =
        (10..60).map(|side| Board::of_chase(&Map::walled(Size::clamped(side, side)))).collect();
    let mut dice = Dice::new(Seed(0));
    let mut score = |number: usize| {
        let map = dice.below(boards.len());
        Score {
            name: format!("Παίκτης {}", dice.below(1000)),
            score: 10 + 10 * dice.below(20) as u32,
            game: GameKind::Chase,
            map: Some(format!("map {map}")),
            outcome: Some(Outcome::Caught),
            turns: Some(dice.below(500) as u32),
            date: Timestamp::from_second(1_700_000_000 + 600 * number as i64).ok(),
            replay: Some(Id::random()),
            assisted: dice.below(10) == 0,
            seed: Some(Seed(number as u64)),
            board: Some(boards[map]),
        }
    };
    let scores: Vec<Score> = (0..count).map(&mut score).collect();
    for (scores, number) in scores.chunks(1000).zip(1..) {
        let page = json!({"format": "scores", "version": 1, "scores": scores}).to_string();
        let path = home.saves().join(format!("scores/{number:06}.json"));
        files::write_creating_folder(&path, page.as_bytes()).unwrap();
    }
}

/// From starting the app to the first frame that shows the table.
fn open(home: &Home, count: usize) -> Window {
    let tab = Some(Tab::Scores);
    let launch = Launch { home: home.clone(), map: None, highscores: None, tab, seed: None };
    let mut window = Window::open(launch);
    while !window.texts.contains(&format!("{count} scores")) {
        std::thread::sleep(Duration::from_millis(2));
        window.frame(Vec::new());
    }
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
    window.frame(vec![home, Event::PointerMoved(pos2(600.0, 600.0))]);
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
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Home::at(folder.path()));
    let (mut map, mut dice) = (Map::walled(Size::clamped(side, side)), Dice::new(Seed(0)));
    // Scattered walls pack badly, and leave the floor in one piece.
    for cell in Area::of(map.size()).cells().filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0) {
        if dice.chance(50) {
            map.set(cell, Tile::Wall);
        }
    }
    let world = Source::Map(Arc::new(map));
    let start = Start { world, ..Start::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(0)) };
    let (mut run, mut bot) = (Run::<Rpg>::begin(start).unwrap(), Bot::new(Style::Sensible));
    for _ in 0..5000 {
        run.apply(bot.choose(run.game()).unwrap()).unwrap();
    }
    let play = Play::new(run, "world");
    let times = (0..5).map(|_| (timed(|| store.autosave(&play)).1, timed(|| store.flush()).1));
    let (queued, written): (Vec<_>, Vec<_>) = times.unzip();
    let (queued, written) = (median(queued), median(written));
    println!("Autosave at {side}×{side}: {queued:.2?} in the window, {written:.0?} to write");
}

pub(crate) fn run() {
    [128, 2048].into_iter().for_each(autosave);
    for count in [1000, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        fill(&home, count);
        println!("{count} scores: open in {:.0?}", median_of(5, || open(&home, count)));

        let frames = scroll(&mut open(&home, count));
        let (scrolled, slowest) = (frames.len(), *frames.iter().max().unwrap());
        let typical = median(frames);
        println!("  {scrolled} scrolling frames: median {typical:.2?}, slowest {slowest:.2?}");

        let table = Table::new(Store::new(home).scores().all);
        let sorting = |sort| median_of(5, || table.select(&Query { sort, ..Query::default() }));
        let columns = [Column::Name, Column::Score, Column::Turns, Column::Map, Column::Date];
        println!("  the slowest sort: {:.2?}", columns.map(sorting).iter().max().unwrap());
    }
}
