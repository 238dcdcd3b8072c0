//! Rates how hard a deal is, by the share of its games that simulated players lose.
//! `docs/solver.md` explains the method.

use std::collections::BTreeMap;

use serde::Serialize;

use super::budget::Interruption;
use super::player::SimulatedPlayer;
use super::search_problem::SearchProblem;
use super::tours::{MonsterHelp, TourLengths};
use super::{Solver, SolverVerdict};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::{Chase, MOST_OF_A_MONSTER};
use crate::engine::dice::{Dice, Seed};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

/// How many turns ahead each simulated player sees. The last two tell the hardest levels apart.
const FORESIGHTS: [u8; 8] = [2, 3, 4, 6, 8, 10, 14, 20];
/// A loss with every gem collected counts this many percent less than a loss with none.
const LATE_LOSS_DISCOUNT: u32 = 10;

/// How hard a deal is, from 0, where every simulated player always wins, to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Difficulty(pub u8);

impl Difficulty {
    pub(crate) const HARDEST: Self = Self(100);

    pub(crate) fn away_from(self, other: Self) -> u8 {
        self.0.abs_diff(other.0)
    }
}

/// A range of difficulties, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DifficultyRange {
    pub least: Difficulty,
    pub most: Difficulty,
}

impl From<Difficulty> for DifficultyRange {
    fn from(only: Difficulty) -> Self {
        Self { least: only, most: only }
    }
}

/// How precise a rating is. The value is the number of games that each simulated player plays.
#[derive(Clone, Copy)]
pub(crate) enum RatingPrecision {
    /// This is precise enough to sort candidates.
    Rough = 5,
    Full = 30,
}

/// What the simulated players' games on one deal have shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rating {
    pub difficulty: Difficulty,
    /// How often a player was caught on each cell.
    pub catches: BTreeMap<Cell, u32>,
    pub wins: u32,
    /// The number of turns that the players imagined, which measures what the rating cost.
    pub work: u64,
}

impl Rating {
    /// The number of games behind a full rating.
    pub(crate) const GAMES: u32 = RatingPrecision::Full as u32 * FORESIGHTS.len() as u32;
}

/// The ratings of a few deals, for a map whose pieces are dealt at random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RatedDeals {
    pub deals: usize,
    /// The difficulty of each deal that was proved winnable.
    pub difficulties: Vec<Difficulty>,
}

impl RatedDeals {
    pub(crate) fn range(&self) -> Option<DifficultyRange> {
        Some(DifficultyRange {
            least: *self.difficulties.iter().min()?,
            most: *self.difficulties.iter().max()?,
        })
    }
}

impl Solver {
    /// Rates a deal. The rating means something only if the deal can be won. Returns `None` if the
    /// map is too big.
    pub(crate) fn rate(
        &self,
        game: &Chase,
        precision: RatingPrecision,
        cancel: &Cancel,
    ) -> Result<Option<Rating>, Cancelled> {
        let rating = self.with_problem(game, |problem| {
            let rate = if problem.has_at_most_one_of_each() {
                rate::<1>
            } else {
                rate::<MOST_OF_A_MONSTER>
            };
            rate(problem, precision, cancel)
        });
        Ok(rating?.ok())
    }

    /// Gives the verdict on a game, and a rating too if it can be won.
    pub(crate) fn solve_and_rate(
        &self,
        game: &Chase,
        cancel: &Cancel,
    ) -> Result<(SolverVerdict, Option<Rating>), Cancelled> {
        let verdict = self.solve(game, cancel)?;
        let rating = if let SolverVerdict::Winnable(_) = verdict {
            self.rate(game, RatingPrecision::Full, cancel)?
        } else {
            None
        };
        Ok((verdict, rating))
    }

    /// Rates the deals from seed 0 on: 20 of them, or as few as 4 on a big map.
    pub(crate) fn sample(&self, cancel: &Cancel) -> Result<RatedDeals, Cancelled> {
        let mut sample = RatedDeals {
            deals: (30_000_000 / self.work_of_a_deal()).clamp(4, 20) as usize,
            ..RatedDeals::default()
        };
        for game in (0..sample.deals as u64).map(|seed| self.dealer.game(Seed(seed))) {
            if self.is_won(&game, cancel)? {
                sample.difficulties.extend(
                    self.rate(&game, RatingPrecision::Full, cancel)?.map(|it| it.difficulty),
                );
            }
        }
        Ok(sample)
    }
}

/// Lets each simulated player play. The dice have a fixed seed, so a deal always rates the same.
fn rate<const N: usize>(
    problem: &SearchProblem,
    precision: RatingPrecision,
    cancel: &Cancel,
) -> Result<Rating, Interruption> {
    let (tours, mut dice) =
        (TourLengths::new(problem, MonsterHelp::LastResort), Dice::new(Seed::default()));
    let mut player = SimulatedPlayer::<N>::new(problem, &tours);
    let (mut rating, mut losses) = (Rating::default(), 0);
    let games = precision as u32 * FORESIGHTS.len() as u32;
    for foresight in FORESIGHTS.into_iter().cycle().take(games as usize) {
        cancel.check()?;
        let (end, outcome) = player.play(foresight, &mut dice.fork());
        if outcome == Outcome::Won {
            rating.wins += 1;
            continue;
        }
        let gems = problem.start.gems_left.count();
        losses += 100 - LATE_LOSS_DISCOUNT * (gems - end.gems_left.count()) / gems.max(1);
        if outcome == Outcome::Caught {
            *rating.catches.entry(problem.graph.cell(end.potter)).or_default() += 1;
        }
    }
    Ok(Rating {
        difficulty: Difficulty(((losses + games / 2) / games) as u8),
        work: player.work,
        ..rating
    })
}
