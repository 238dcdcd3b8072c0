//! Proofs of par, the overlay *What if*, and closing shortcuts.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Modifiers, PointerButton};
use mazewright::probes::{self, Window};
use mazewright::{Level, Verdict};
use serde_json::Value;
use tempfile::TempDir;

use crate::measure::{PROGRAM, answer, median, peak_memory_mb, samples, sorted_files, timed};
use crate::window::{shows, until};

const PACKS: [&str; 3] = ["campaign", "classics", "puzzles"];

pub(crate) fn run() {
    known_pars();
    samples().iter().for_each(|folder| fair_deals(&folder.join("maps")));
    bundled_levels();
    shortcuts();
    crate::editor::beside_the_solver();
}

fn cases(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| line.parse().unwrap())
}

fn spread(times: Vec<Duration>) -> String {
    format!("longest {:.1?}, median {:.1?}", times.iter().max().unwrap(), median(times.clone()))
}

fn known_pars() {
    let deals = cases(include_str!("../../tests/cases/deals.jsonl"));
    let all = deals.chain(cases(include_str!("../../tests/cases/casts.jsonl")));
    let (mut count, mut proved, mut wrong) = (0, 0, 0);
    for case in all.filter(|case| case["verdict"] == "winnable") {
        let mut level = Level::read(case["map"].as_str().unwrap().as_bytes()).unwrap();
        if let [Some(gems), Some(gnomes), Some(traals)] =
            ["gems", "gnomes", "traals"].map(|key| case[key].as_u64().map(|it| it as usize))
        {
            level = level.with_cast(gems, gnomes, traals).unwrap();
        }
        let (turns, is_proved) = probes::par(&level, 0).unwrap();
        let fewest = case.get("fewest_turns").unwrap_or(&case["turns"]);
        count += 1;
        proved += usize::from(is_proved);
        wrong += usize::from(is_proved && *fewest != turns);
    }
    println!("Known deals and casts proved shortest: {proved} of {count}, {wrong} wrongly");
}

/// Takes the first five winnable deals among 200 seeds of each map.
fn fair_deals(folder: &Path) {
    let (mut proved, mut times) = (0, Vec::new());
    for level in sorted_files(folder).iter().map(|file| Level::open(file).unwrap()) {
        let is_fair =
            |seed: &u64| matches!(probes::first_verdict(&level, *seed), Verdict::Winnable(_));
        for seed in (0..200).filter(is_fair).take(5) {
            let (par, time) = timed(|| probes::par(&level, seed));
            proved += usize::from(par.unwrap().1);
            times.push(time);
        }
    }
    println!(
        "Fair deals on the samples proved shortest: {proved} of {}; {}",
        times.len(),
        spread(times.clone())
    );
    println!("Peak memory of the process so far: {:?} MB", peak_memory_mb());
}

fn bundled_levels() {
    let (mut proved, mut edits, mut undecided) = (0, 0, 0);
    let (mut first_cells, mut whole, folder) = (Vec::new(), Vec::new(), TempDir::new().unwrap());
    for pack in PACKS {
        let pack = format!("{}/maps/{pack}.mazepack", env!("CARGO_MANIFEST_DIR"));
        let names = (1..).map(|number| format!("{pack}#{number}"));
        for name in names.take_while(|name| Level::open(name).is_ok()) {
            let inspected = answer(&["inspect", &name]);
            let verdicts = inspected["edits"].as_array().unwrap();
            proved += usize::from(inspected["shortest"] == true);
            edits += verdicts.len();
            undecided += verdicts.iter().filter(|edit| edit["verdict"] == "undecided").count();
            let home = folder.path().join(whole.len().to_string());
            let file = home.with_extension("mazepack");
            let mut convert = std::process::Command::new(PROGRAM);
            assert!(
                convert
                    .args(["pack", "new"])
                    .arg(&file)
                    .arg(&name)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            let [first, all] = what_if(&home, &file);
            first_cells.push(first);
            whole.push(all);
        }
    }
    println!("Bundled levels proved shortest: {proved} of {}", whole.len());
    println!("What if on them: {}; {undecided} of {edits} edits undecided", spread(whole));
    println!("  its first cells: {}", spread(first_cells));
}

/// Clicks *What if?* in the editor, and returns the times until the first cell and until the last.
fn what_if(home: &Path, file: &Path) -> [Duration; 2] {
    let mut window = Window::open(home, "editor");
    window.open_map(file);
    until(&mut window, |it| it.has_file() && !it.is_proving() && shows(it, "Winnable"));
    window.frame(Vec::new());
    let pos = window.text_places[window.texts.iter().position(|it| it == "What if?").unwrap()];
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let edge = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    window.frame(vec![Event::PointerMoved(pos)]);
    let is_done = |window: &Window| shows(window, "edits are tried");
    let first = timed(|| {
        window.frame(vec![edge(true), edge(false)]);
        until(&mut window, |it| is_done(it) || shows(it, "Tried ") && !shows(it, "Tried 0"));
    });
    [first.1, first.1 + timed(|| until(&mut window, is_done)).1]
}

fn shortcuts() {
    let (folder, mut closed, mut times) = (TempDir::new().unwrap(), 0, Vec::new());
    let file = folder.path().join("map.txt");
    for case in cases(include_str!("../../tests/cases/shortcuts.jsonl")) {
        std::fs::write(&file, case["map"].as_str().unwrap()).unwrap();
        let (route, path) = (case["route"].as_str().unwrap(), file.to_str().unwrap());
        let (mended, time) = timed(|| answer(&["mend", path, "--cast", "drawn", "--route", route]));
        let rows: Vec<String> = serde_json::from_value(mended["map"].clone()).unwrap();
        std::fs::write(&file, rows.join("\n")).unwrap();
        let solved = answer(&["solve", path, "--cast", "drawn"]);
        let is_closed = solved["turns"] == route.len() && solved["shortest"] == true;
        closed +=
            usize::from(is_closed && mended["changes"].as_u64() <= case["walls_enough"].as_u64());
        times.push(time);
    }
    println!(
        "Shortcuts closed with few enough walls: {closed} of {}; {}",
        times.len(),
        spread(times.clone())
    );
}
