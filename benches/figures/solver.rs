//! The solver's verdicts, pars, times and memory.

use std::path::Path;
use std::time::Duration;

use mazewright::{Game, Level, Verdict, probes};

use crate::measure::{drawn, floor, generated, median, peak_memory_mb, samples, timed};

pub(crate) fn run() {
    known_deals();
    known_casts();
    let samples = samples();
    if let Some(samples) = &samples {
        sample_maps(&samples.join("maps"));
        large_cast(&samples.join("maps"));
    }
    println!("\nSize:");
    for side in [64, 77, 2048] {
        size_row("empty room", &drawn(side, |_, _| false));
    }
    for side in [81, 97] {
        size_row("streets", &streets(side));
    }
    for (kind, side) in [("maze", 89), ("rooms", 91), ("caves", 83)] {
        size_row(kind, &generated(kind, side, 1));
    }
    for name in ["den312d", "Berlin_0_1024"] {
        samples.iter().for_each(|folder| size_row(name, &moving_ai(folder, name)));
    }
    many_threads();
}

pub(crate) fn moving_ai(samples: &Path, name: &str) -> Level {
    Level::open(samples.join(format!("movingai/{name}.map"))).unwrap()
}

pub(crate) struct Trial {
    verdict: Verdict,
    time: Duration,
}

/// Times the verdict without the proof of par. Each deal gets a new solver, so its time includes
/// filling the map's tables.
pub(crate) fn trial(map: &Level, seed: u64) -> Trial {
    let (verdict, time) = timed(|| probes::first_verdict(map, seed));
    Trial { verdict, time }
}

pub(crate) fn summary(trials: &[Trial]) -> String {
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
        let verdict =
            match trial(&Level::read(case["map"].as_str().unwrap().as_bytes()).unwrap(), 0).verdict
            {
                Verdict::Winnable(route) => {
                    ratios.extend(case["fewest_turns"].as_f64().map(|n| route.len() as f64 / n));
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

fn known_casts() {
    let cases = include_str!("../../tests/cases/casts.jsonl").lines();
    let (mut right, mut ratios) = (0, Vec::new());
    for case in cases.clone().map(|line| line.parse::<serde_json::Value>().unwrap()) {
        let count = |key: &str| case[key].as_u64().unwrap() as usize;
        let map = Level::read(case["map"].as_str().unwrap().as_bytes()).unwrap();
        let level = map.with_cast(count("gems"), count("gnomes"), count("traals")).unwrap();
        right += usize::from(match trial(&level, 0).verdict {
            Verdict::Winnable(route) => {
                ratios.push(route.len() as f64 / count("turns") as f64);
                case["verdict"] == "winnable"
            }
            Verdict::Unwinnable(_) => case["verdict"] == "unwinnable",
            Verdict::Undecided(_) => false,
        });
    }
    println!("Verdicts on the known casts: {right} of {}", cases.count());
    println!("Par above the fewest turns there: {:.2}% on average", (mean(&ratios) - 1.0) * 100.0);
}

fn large_cast(folder: &Path) {
    let levels =
        folder.read_dir().unwrap().map(|entry| Level::open(entry.unwrap().path()).unwrap());
    let levels = levels.map(|map| map.with_cast(12, 2, 2).unwrap());
    let trials: Vec<Trial> =
        levels.flat_map(|level| (0..20).map(move |seed| trial(&level, seed))).collect();
    println!("The same with 12 gems, two Gnomes and two Traals: {}", summary(&trials));
}

fn sample_maps(folder: &Path) {
    println!("\n20 deals on each sample map:");
    let (mut pooled, mut ratios) = (Vec::new(), Vec::new());
    for file in crate::measure::sorted_files(folder) {
        let map = Level::open(&file).unwrap();
        let trials: Vec<Trial> = (0..20).map(|seed| trial(&map, seed)).collect();
        println!("  {:20}{}", file.file_name().unwrap().to_string_lossy(), summary(&trials));
        ratios.extend(trials.iter().zip(0..).filter_map(|(trial, seed)| match &trial.verdict {
            Verdict::Winnable(route) => {
                Some(route.len() as f64 / monster_free(&map, &map.deal(seed).unwrap()))
            }
            _ => None,
        }));
        pooled.extend(trials);
    }
    println!("  {:20}{}", "pooled", summary(&pooled));
    println!("Par against the shortest monster-free finish: {:.3}× on average", mean(&ratios));
}

/// Worked out apart from the solver, which has a bound of its own.
fn monster_free(map: &Level, game: &Game) -> f64 {
    let (steps, gems) = (probes::path_search(map), game.gems());
    let between: Vec<Vec<u32>> =
        gems.iter().map(|from| gems.iter().map(|to| steps(*from, *to)).collect()).collect();
    let members = |set: usize| (0..gems.len()).filter(move |gem| set >> gem & 1 == 1);
    // By the gems taken and the last of them.
    let mut best = vec![vec![0; gems.len()]; 1 << gems.len()];
    for taken in 0..best.len() {
        for last in members(taken) {
            let before = taken & !(1 << last);
            let ways = members(before).map(|gem| best[before][gem] + between[gem][last]);
            best[taken][last] = ways.min().unwrap_or_else(|| steps(game.potter(), gems[last]));
        }
    }
    let ends = gems.iter().zip(best.pop().unwrap());
    f64::from(ends.map(|(gem, so_far)| so_far + steps(*gem, game.parchment())).min().unwrap())
}

/// A grid of corridors with a quarter of its links walled up.
fn streets(side: i32) -> Level {
    let mut dice = probes::dice(1);
    drawn(side, |x, y| match x % 2 + y % 2 {
        0 => false,
        1 => dice(4) == 0,
        _ => true,
    })
}

fn size_row(name: &str, map: &Level) {
    let trials: Vec<Trial> = (0..5).map(|seed| trial(map, seed)).collect();
    println!("  {name:14}{:7} floor cells: {}", floor(map).len(), summary(&trials));
}

fn many_threads() {
    let map = streets(81);
    let (undecided, time) = timed(|| probes::survey(&map, 64));
    println!(
        "A survey of 64 deals of the smaller streets on 64 threads: {undecided} undecided, {time:.1?}"
    );
    if let Some(peak) = peak_memory_mb() {
        println!("Peak memory of the process so far: {peak} MB");
    }
}
