//! Prints the par of a map's first five deals: `cargo run --example par -- maps/library.txt`.

use mazewright::{Level, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::open(std::env::args_os().nth(1).ok_or("name a map")?)?;
    for seed in 0..5 {
        let mut game = level.deal(seed)?;
        match game.solve() {
            Verdict::Winnable(route) => {
                for step in &route {
                    game.play(*step)?;
                }
                let moves: String = route.into_iter().map(char::from).collect();
                println!("Seed {seed}: par {}, for {} points: {moves}", game.turns(), game.score());
            }
            Verdict::Unwinnable(why) | Verdict::Undecided(why) => println!("Seed {seed}: {why}"),
        }
    }
    Ok(())
}
