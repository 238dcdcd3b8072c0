//! Lets a bot play many battles or games through the real engine.

use std::sync::Arc;

use serde::Serialize;

use super::bot::{Bot, Style};
use super::{Event, Refusal, Rpg, Source, Start};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Map, Size, Tile};

/// A game may take this many actions, and `ACTIONS_PER_BLOCK` more for each block.
pub(crate) const BASE_ACTIONS: usize = 10_000;
pub(crate) const ACTIONS_PER_BLOCK: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Battles {
    pub battles: u32,
    pub won: u32,
    pub median_rounds: u32,
    pub max_rounds: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Games {
    pub games: u32,
    pub finished: u32,
    pub battles: u64,
    pub won: u64,
    pub mean_score: u64,
}

/// Each time, with the next seed, a new party passes a market and fights one battle.
pub(crate) fn battles(start: &Start, style: Style, count: u32) -> Result<Battles, Refusal> {
    // The second battle block keeps the guardians out of the first.
    let road = [Tile::Potter, Tile::Market, Tile::Battle, Tile::Battle];
    let road = Map::from_fn(Size::clamped(4, 1), |cell| road[cell.x as usize]);
    let start = Start { world: Source::Map(Arc::new(road)), ..start.clone() };
    let (mut won, mut rounds) = (0, Vec::new());
    for number in 0..count {
        let game = play(&start, number, style, |event| {
            let Event::BattleEnded(report) = event else { return false };
            rounds.push(report.rounds);
            true
        })?;
        won += game.tally().wins;
    }
    rounds.sort_unstable();
    let median_rounds = rounds.get(rounds.len() / 2).copied().unwrap_or(0);
    let max_rounds = rounds.last().copied().unwrap_or(0);
    Ok(Battles { battles: rounds.len() as u32, won, median_rounds, max_rounds })
}

/// Whole games, each with the next seed.
pub(crate) fn games(start: &Start, style: Style, count: u32) -> Result<Games, Refusal> {
    let (mut totals, mut points) = (Games { games: count, ..Games::default() }, 0);
    for number in 0..count {
        let game = play(start, number, style, |_| false)?;
        totals.finished += u32::from(game.outcome() == Outcome::Won);
        totals.battles += u64::from(game.tally().battles());
        totals.won += u64::from(game.tally().wins);
        points += u64::from(game.score());
    }
    Ok(Games { mean_score: points / u64::from(count.max(1)), ..totals })
}

fn play(
    start: &Start,
    number: u32,
    style: Style,
    mut stops: impl FnMut(&Event) -> bool,
) -> Result<Rpg, Refusal> {
    let mut game = Rpg::begin(&Start { seed: start.seed.after(number.into()), ..start.clone() })?;
    let mut bot = Bot::new(style);
    for _ in 0..BASE_ACTIONS + ACTIONS_PER_BLOCK * game.world().block_count() {
        let Some(action) = bot.choose(&game) else { break };
        if game.apply(&action)?.iter().any(&mut stops) {
            break;
        }
    }
    Ok(game)
}
