//! The solver's verdicts, pars, times and memory.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::engine::chase::solver::{Cancel, Solver, Verdict};
use crate::engine::chase::{Chase, Dealer, GEM_COUNT, GemSet};
use crate::engine::dice::{Dice, Seed};
use crate::engine::map::generate::{Kind, Recipe};
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::engine::path::Paths;
use crate::formats::{ReadOptions, read_map};
use crate::measure::{median, peak_memory_mb, samples, timed};

pub(crate) fn run() {
    known_deals();
    let samples = samples();
    if let Some(samples) = &samples {
        sample_maps(&samples.join("maps"));
    }
    println!("\nSize:");
    for side in [64, 77, 2048] {
        let room = Map::filled(Size::clamped(side, side), Tile::Floor);
        size_row("empty room", &room);
    }
    for side in [81, 97] {
        size_row("streets", &streets(side));
    }
    for (kind, side) in [(Kind::Maze, 89), (Kind::Rooms, 91), (Kind::Caves, 83)] {
        let size = Size::clamped(side, side);
        let recipe = Recipe { kind, size, seed: Seed(1), loops: Recipe::DEFAULT_LOOPS };
        size_row(&kind.to_string(), &recipe.generate());
    }
    for name in ["den312d", "Berlin_0_1024"] {
        samples.iter().for_each(|folder| size_row(name, &moving_ai(folder, name)));
    }
    many_threads();
}

pub(crate) fn moving_ai(samples: &Path, name: &str) -> Map {
    read(&std::fs::read(samples.join(format!("movingai/{name}.map"))).unwrap())
}

fn read(bytes: &[u8]) -> Map {
    read_map(bytes, &ReadOptions::default()).unwrap().map
}

struct Trial {
    game: Chase,
    verdict: Verdict,
    time: Duration,
}

/// Each deal gets a new solver, so its time includes filling the map's tables.
fn trial(map: &Map, seed: u64) -> Trial {
    let ((game, verdict), time) = timed(|| {
        let solver = Solver::new(Dealer::new(Arc::new(map.clone())).unwrap());
        let game = solver.dealer().game(Seed(seed));
        let verdict = solver.solve(&game, &Cancel::default()).unwrap();
        (game, verdict)
    });
    Trial { game, verdict, time }
}

fn summary(trials: &[Trial]) -> String {
    let count = |kind: fn(&Verdict) -> bool| trials.iter().filter(|t| kind(&t.verdict)).count();
    let times: Vec<Duration> = trials.iter().map(|trial| trial.time).collect();
    format!(
        "{:3} winnable, {:3} unwinnable, {} undecided; slowest {:.1?}, median {:.1?}",
        count(|verdict| matches!(verdict, Verdict::Winnable(_))),
        count(|verdict| matches!(verdict, Verdict::Unwinnable(_))),
        count(|verdict| matches!(verdict, Verdict::Undecided(_))),
        times.iter().max().copied().unwrap(),
        median(times),
    )
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn known_deals() {
    let cases = include_str!("../../tests/cases/deals.jsonl").lines();
    let (mut right, mut ratios) = (0, Vec::new());
    for case in cases.clone().map(|line| line.parse::<serde_json::Value>().unwrap()) {
        let verdict = match trial(&read(case["map"].as_str().unwrap().as_bytes()), 0).verdict {
            Verdict::Winnable(route) => {
                ratios.extend(case["fewest_turns"].as_f64().map(|n| f64::from(route.turns()) / n));
                "winnable"
            }
            Verdict::Unwinnable(_) => "unwinnable",
            Verdict::Undecided(_) => "undecided",
        };
        right += usize::from(case["verdict"] == verdict);
    }
    println!("Verdicts on the known deals: {right} of {}", cases.count());
    println!("Par above the fewest turns there: {:.2}% on average", (mean(&ratios) - 1.0) * 100.0);
}

fn sample_maps(folder: &Path) {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    println!("\n20 deals on each sample map:");
    let mut pooled = Vec::new();
    for file in files {
        let map = read(&std::fs::read(&file).unwrap());
        let trials: Vec<Trial> = (0..20).map(|seed| trial(&map, seed)).collect();
        println!("  {:20}{}", file.file_name().unwrap().to_string_lossy(), summary(&trials));
        pooled.extend(trials);
    }
    println!("  {:20}{}", "pooled", summary(&pooled));
    let ratio = |trial: &Trial| match &trial.verdict {
        Verdict::Winnable(route) => Some(f64::from(route.turns()) / monster_free(&trial.game)),
        _ => None,
    };
    let ratios: Vec<f64> = pooled.iter().filter_map(ratio).collect();
    println!("Par against the shortest monster-free finish: {:.3}× on average", mean(&ratios));
}

/// Worked out apart from the solver, which has a bound of its own.
fn monster_free(game: &Chase) -> f64 {
    let (paths, spawns) = (Paths::new(game.map()), game.spawns());
    let steps = |from: Cell, to: Cell| paths.step_towards(from, to).map_or(0, |step| step.distance);
    let between = spawns.gems.map(|from| spawns.gems.map(|to| steps(from, to)));
    // By the gems taken and the last of them.
    let mut best = vec![[0; GEM_COUNT]; 1 << GEM_COUNT];
    for taken in GemSet::every() {
        for last in taken.gems() {
            let before = taken.without(GemSet::default().with(last));
            let ways = before.gems().map(|gem| best[before.0 as usize][gem] + between[gem][last]);
            let shortest = ways.min().unwrap_or_else(|| steps(spawns.potter, spawns.gems[last]));
            best[taken.0 as usize][last] = shortest;
        }
    }
    let ends = spawns.gems.iter().zip(best[GemSet::ALL.0 as usize]);
    f64::from(ends.map(|(gem, so_far)| so_far + steps(*gem, spawns.parchment)).min().unwrap())
}

/// A grid of corridors with a quarter of its links walled up.
fn streets(side: i32) -> Map {
    let mut dice = Dice::new(Seed(1));
    Map::from_fn(Size::clamped(side, side), |cell| match cell.x % 2 + cell.y % 2 {
        0 => Tile::Floor,
        1 if dice.below(4) > 0 => Tile::Floor,
        _ => Tile::Wall,
    })
}

fn size_row(name: &str, map: &Map) {
    let trials: Vec<Trial> = (0..5).map(|seed| trial(map, seed)).collect();
    println!("  {name:14}{:7} floor cells: {}", map.open_count(), summary(&trials));
}

fn many_threads() {
    let solver = Solver::new(Dealer::new(Arc::new(streets(81))).unwrap());
    let (survey, time) = timed(|| solver.survey_on(64, Seed(0), 64, &Cancel::default(), |_| ()));
    let undecided = survey.unwrap().undecided;
    println!(
        "A survey of 64 deals of the smaller streets on 64 threads: {undecided} undecided, {time:.1?}"
    );
    if let Some(peak) = peak_memory_mb() {
        println!("Peak memory of the process so far: {peak} MB");
    }
}
