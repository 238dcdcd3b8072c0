//! A pack of 1,000 levels.

use std::path::Path;

use egui::{Event, Modifiers, PointerButton};
use mazewright::probes::{self, Window};

use crate::measure::timed;
use crate::window::{rest, shows, until};

/// Levels with a seed and no route, so that each must be solved.
pub(crate) fn pack(path: &Path, levels: u64) {
    let level = |seed| {
        format!(
            "[[level]]\ntitle = 'Room {seed}'\nseed = {seed}\nmap = '''\n{}'''\n",
            probes::generate("rooms", 21, seed)
        )
    };
    std::fs::write(path, (0..levels).map(level).collect::<String>()).unwrap();
}

fn listing(folder: &Path) {
    let path = folder.join("large.mazepack");
    pack(&path, 1000);
    for tab in ["chase", "editor"] {
        let mut window = Window::open(&folder.join(tab), tab);
        let (_, listed) = timed(|| {
            window.open_map(&path);
            until(&mut window, |window| shows(window, "Room 3"))
        });
        let (slowest, checked) =
            timed(|| until(&mut window, |window| !window.texts.iter().any(|text| text == "…")));
        println!(
            "1,000 levels in the {tab}: listed in {listed:.0?}, those in view checked {checked:.0?} later, slowest frame {slowest:.0?}"
        );
    }
}

/// Types into the first level's title, one character in each frame.
fn typing(folder: &Path) {
    let mut window = Window::open(&folder.join("typing"), "editor");
    window.open_map(&folder.join("large.mazepack"));
    until(&mut window, |window| shows(window, "Room 3"));
    rest(&mut window);
    // The title is shown on its card too, to the left of its field.
    let titles = window.texts.iter().zip(&window.text_places).filter(|(text, _)| *text == "Room 0");
    let pos = titles.map(|(_, place)| *place).max_by_key(|place| place.x as i32).unwrap();
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let click = Event::PointerButton { pos, button, pressed, modifiers };
        window.frame(vec![Event::PointerMoved(pos), click]);
    }
    let [kept, peak] = crate::heap::growth_mb(|| {
        (0..400).for_each(|_| window.frame(vec![Event::Text("x".to_owned())]));
        rest(&mut window);
    });
    assert!(window.is_unsaved() && shows(&window, &"x".repeat(400)));
    println!("400 characters typed into a title there: {kept} MB of heap, {peak} MB at the peak");
}

pub(crate) fn run() {
    let folder = tempfile::tempdir().unwrap();
    listing(folder.path());
    typing(folder.path());
}
