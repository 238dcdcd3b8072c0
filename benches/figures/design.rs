//! Rating, mending and generating, by their commands. Each time includes the program's start.

use std::path::Path;

use mazewright::Level;
use serde_json::Value;

use crate::measure::{answer, drawn, floor, median, samples, timed};

fn cases(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| line.parse().unwrap())
}

fn on(file: &Path, text: &str, arguments: &[&str]) -> (Value, std::time::Duration) {
    std::fs::write(file, text).unwrap();
    timed(|| answer(&[arguments, &[file.to_str().unwrap()]].concat()))
}

fn text_of(answer: &Value) -> String {
    answer["map"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{}\n", row.as_str().unwrap()))
        .collect()
}

fn ratings(file: &Path) {
    let rated = cases(include_str!("../../tests/cases/rated.jsonl")).map(|case| {
        let ours =
            on(file, case["map"].as_str().unwrap(), &["rate"]).0["difficulty"].as_f64().unwrap();
        (ours, case["planners"].as_f64().unwrap() + case["runners"].as_f64().unwrap())
    });
    let (ours, theirs): (Vec<f64>, Vec<f64>) = rated.unzip();
    println!(
        "Rank correlation with the model-labelled losses: {:.2}",
        mazewright::probes::rank_correlation(&ours, &theirs)
    );
    let campaign = (1..=30).map(|level| {
        timed(|| {
            answer(&["rate", &format!("maps/campaign.mazepack#{level}")])["difficulty"]
                .as_f64()
                .unwrap()
        })
    });
    let (ratings, times): (Vec<f64>, Vec<_>) = campaign.unzip();
    println!(
        "The campaign: {ratings:?}, rank correlation with its order {:.2}",
        mazewright::probes::rank_correlation(&ratings, &Vec::from_iter((0..30).map(f64::from)))
    );
    println!("  a verdict and a rating: median {:.0?}", median(times));
}

fn lost_deals(file: &Path) {
    let lost = cases(include_str!("../../tests/cases/deals.jsonl"))
        .filter(|case| case["verdict"] == "unwinnable");
    let (answers, times): (Vec<_>, Vec<_>) =
        lost.map(|case| on(file, case["map"].as_str().unwrap(), &["mend"])).unzip();
    let by = |walls: u64| {
        answers.iter().filter(|it| it["changes"] == walls && it["difficulty"].is_u64()).count()
    };
    println!(
        "{} lost deals, mended by one, two and three walls: {:?}; median {:.0?}",
        answers.len(),
        [1, 2, 3].map(by),
        median(times)
    );
}

fn shares(file: &Path) {
    let maze = |size: &str, seed: &str| {
        text_of(&answer(&["generate", "--size", size, "--loops", "0", "--seed", seed]))
    };
    mazewright::probes::write(&drawn(20, |x, y| x % 19 == 0 || y % 19 == 0), file);
    let mut maps = vec![("empty room", std::fs::read_to_string(file).unwrap())];
    maps.extend(
        [("15x11", "1"), ("21x13", "2"), ("21x13", "3"), ("25x15", "4")]
            .map(|(size, seed)| (size, maze(size, seed))),
    );
    maps.extend(
        [
            ("76% winnable", include_str!("../../tests/cases/faults/mend-share.txt")),
            ("open border", include_str!("../../tests/cases/faults/mend-slow.txt")),
        ]
        .map(|(name, text)| (name, text.to_owned())),
    );
    maps.extend(samples().map(|folder| {
        ("diamond-hunt-2", std::fs::read_to_string(folder.join("maps/diamond-hunt-2.txt")).unwrap())
    }));
    for (name, text) in maps {
        let (mended, time) = on(file, &text, &["mend"]);
        let unseen = on(
            file,
            &text_of(&mended),
            &["survey", "--seed", "900000", "--deals", "200", "--no-par"],
        )
        .0;
        println!(
            "{name:15} {} changes on {} floor cells in {time:.1?}; {} of 200 other deals winnable",
            mended["changes"],
            floor(&Level::read(text.as_bytes()).unwrap()).len(),
            unseen["winnable"]
        );
    }
}

fn generating() {
    for wish in [10u64, 30, 50, 70, 90] {
        let made = (0..10).map(|seed| {
            timed(|| {
                answer(&[
                    "generate",
                    "--size",
                    "21x13",
                    "--difficulty",
                    &wish.to_string(),
                    "--seed",
                    &seed.to_string(),
                ])
            })
        });
        let (answers, times): (Vec<_>, Vec<_>) = made.unzip();
        let hits = answers
            .iter()
            .filter(|it| it["difficulty"].as_u64().is_some_and(|got| got.abs_diff(wish) <= 10))
            .count();
        println!(
            "generate --difficulty {wish}: {hits} of 10 within 10; median {:.0?}",
            median(times)
        );
    }
}

pub(crate) fn run() {
    let folder = tempfile::tempdir().unwrap();
    [ratings, lost_deals, shares]
        .into_iter()
        .for_each(|measure| measure(&folder.path().join("map.txt")));
    generating();
}
