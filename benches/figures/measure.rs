use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use mazewright::{Cell, Level, probes};

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

pub(crate) fn median_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    median((0..runs).map(|_| timed(&mut work).1).collect())
}

/// The folder of other people's maps, which are not part of the project.
pub(crate) fn samples() -> Option<PathBuf> {
    let folder = std::env::var_os("MAZEWRIGHT_SAMPLES").map(PathBuf::from);
    if folder.is_none() {
        println!("Skipped: set MAZEWRIGHT_SAMPLES to the folder of sample maps.");
    }
    folder
}

/// The process's peak resident memory in MB, where the system tells it.
pub(crate) fn peak_memory_mb() -> Option<u64> {
    peak_memory_mb_of("self")
}

/// The same for the process with this id.
pub(crate) fn peak_memory_mb_of(process: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
}

/// A square map of walls wherever `is_wall` says.
pub(crate) fn drawn(side: i32, mut is_wall: impl FnMut(i32, i32) -> bool) -> Level {
    let row = |y| {
        (0..side).map(|x| if is_wall(x, y) { '*' } else { '.' }).chain(['\n']).collect::<String>()
    };
    Level::read((0..side).map(row).collect::<String>().as_bytes()).unwrap()
}

pub(crate) fn floor(level: &Level) -> Vec<Cell> {
    let cells = (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell { x, y }));
    cells.filter(|cell| !level.is_wall(*cell)).collect()
}

pub(crate) fn generated(kind: &str, side: i32, seed: u64) -> Level {
    Level::read(probes::generate(kind, side, seed).as_bytes()).unwrap()
}

/// What this process and its finished children have used, to a hundredth of a second.
pub(crate) fn cpu_time() -> Duration {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let times = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(4);
    Duration::from_millis(times.map(|ticks| 10 * ticks.parse::<u64>().unwrap()).sum())
}

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

/// The JSON of a command, whatever its exit status.
pub(crate) fn answer(arguments: &[&str]) -> serde_json::Value {
    let output =
        std::process::Command::new(PROGRAM).args(arguments).arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

pub(crate) fn sorted_files(folder: &std::path::Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}
