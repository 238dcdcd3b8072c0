//! The solver, the generator and the board with puzzle pieces.

use mazewright::{Level, Verdict, probes};

use crate::longest;
use crate::measure::{answer, median, peak_memory_mb, timed};
use crate::solver::{summary, trial};

pub(crate) fn run() {
    known_puzzles();
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/puzzles.mazepack");
    let levels = (1..).map_while(|number| Level::open(format!("{pack}#{number}")).ok());
    println!("The puzzle campaign: {}", summary(&Vec::from_iter(levels.map(|it| trial(&it, 0)))));
    random_levels();
    generating();
    println!("The slowest frame on 2048×2048:");
    let maze = probes::generate("maze", 2048, 1);
    longest::report(|| longest::switching_gates(&maze));
}

fn known_puzzles() {
    let cases = include_str!("../../tests/cases/puzzles.jsonl").lines();
    let is_right = |line: &&str| {
        let case: serde_json::Value = line.parse().unwrap();
        let level = Level::read(case["map"].as_str().unwrap().as_bytes()).unwrap();
        match level.deal(0).unwrap().solve() {
            Verdict::Winnable(route) => case["fewest_turns"] == route.len(),
            Verdict::Unwinnable(_) => case["verdict"] == "unwinnable",
            Verdict::Undecided(_) => false,
        }
    };
    let right = cases.clone().filter(is_right).count();
    println!("Verdicts and fewest turns of the known puzzles: {right} of {}", cases.count());
}

/// Scatters the pieces over the floor of generated maps, a hundred of each kind.
fn random_levels() {
    println!("100 levels of 31×21 with three monsters, five gems, two doors and a lever:");
    for kind in ["maze", "rooms", "caves"] {
        let level = |seed: u64| {
            let arguments =
                ["generate", "--kind", kind, "--size", "31x21", "--seed", &seed.to_string()];
            let rows: Vec<String> =
                serde_json::from_value(answer(&arguments)["map"].take()).unwrap();
            let (mut text, mut dice) = (rows.join("\n").into_bytes(), probes::dice(seed));
            for piece in *b"PSGTOssssskkDD/++:" {
                let floor = Vec::from_iter((0..text.len()).filter(|at| text[*at] == b'.'));
                text[floor[dice(floor.len())]] = piece;
            }
            Level::read(&text).unwrap()
        };
        println!(
            "  {kind:8}{}",
            summary(&Vec::from_iter((0..100).map(|seed| trial(&level(seed), 0))))
        );
    }
    peak_memory_mb()
        .iter()
        .for_each(|peak| println!("Peak memory of the process so far: {peak} MB"));
}

fn generating() {
    println!("Generating 21×13 at difficulties 10, 50 and 90, four seeds each:");
    for kinds in [
        "ogre",
        "pits,spikes",
        "arrows",
        "ogre,doors",
        "gates",
        "ogre,spikes,pits,arrows,doors,gates",
    ] {
        let (mut near, mut times) = (0, Vec::new());
        for (target, seed) in
            [10, 50, 90].into_iter().flat_map(|target| (0..4).map(move |seed| (target, seed)))
        {
            let (difficulty, seed) = (target.to_string(), seed.to_string());
            let arguments = [
                "generate",
                "--size",
                "21x13",
                "--pieces",
                kinds,
                "--difficulty",
                &difficulty,
                "--seed",
                &seed,
            ];
            let (level, time) = timed(|| answer(&arguments));
            near += usize::from(
                level["difficulty"].as_u64().is_some_and(|it| it.abs_diff(target) <= 10),
            );
            times.push(time);
        }
        println!("  {kinds:36}{near} of 12 within 10, median {:.1?}", median(times));
    }
}
