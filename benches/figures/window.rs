//! Driving the app by keys and by what it shows.

use std::time::Duration;

use egui::{Event, Key, Modifiers};
use mazewright::probes::Window;

use crate::measure::timed;

pub(crate) fn press(modifiers: Modifiers, key: Key) -> Vec<Event> {
    let edge = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![edge(true), edge(false)]
}

pub(crate) fn shows(window: &Window, text: &str) -> bool {
    window.texts.iter().any(|shown| shown.contains(text))
}

/// Runs frames until `done`, and gives the slowest.
pub(crate) fn until(window: &mut Window, mut done: impl FnMut(&Window) -> bool) -> Duration {
    let (start, mut slowest) = (std::time::Instant::now(), Duration::ZERO);
    while !done(window) {
        assert!(start.elapsed().as_secs() < 120, "stuck on {:?}", window.texts);
        std::thread::sleep(Duration::from_millis(2));
        slowest = slowest.max(timed(|| window.frame(Vec::new())).1);
    }
    slowest
}

/// A second for the work that follows an edit. Gives the slowest frame.
pub(crate) fn rest(window: &mut Window) -> Duration {
    let frame = |_| {
        std::thread::sleep(Duration::from_millis(20));
        timed(|| window.frame(Vec::new())).1
    };
    (0..50).map(frame).max().unwrap()
}
