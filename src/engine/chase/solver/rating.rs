//! How hard a deal is, by the games that simulated players lose. `docs/solver.md` has the method.

use std::collections::BTreeMap;

use serde::Serialize;

use super::budget::Stop;
use super::player::Player;
use super::quest::{Quest, Tours};
use super::{Solver, Verdict};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::{Chase, MOST_OF_A_MONSTER};
use crate::engine::dice::{Dice, Seed};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

/// How many turns ahead each player sees. The last two keep the hardest levels apart.
const FORESIGHTS: [u8; 8] = [2, 3, 4, 6, 8, 10, 14, 20];
/// A lost game counts so many percent less if it was lost at the very end.
const CREDIT: u32 = 10;

/// From 0, which anyone wins, to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Difficulty(pub u8);

impl Difficulty {
    pub(crate) const HARDEST: Self = Self(100);

    pub(crate) fn away_from(self, other: Self) -> u8 {
        self.0.abs_diff(other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub least: Difficulty,
    pub most: Difficulty,
}

impl From<Difficulty> for Span {
    fn from(only: Difficulty) -> Self {
        Self { least: only, most: only }
    }
}

/// How many games each player plays.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    /// For sorting candidates.
    Rough = 5,
    Full = 30,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rating {
    pub difficulty: Difficulty,
    /// How many games ended on each cell.
    pub catches: BTreeMap<Cell, u32>,
    pub wins: u32,
    /// The turns that were played or imagined.
    pub work: u64,
}

impl Rating {
    pub(crate) const GAMES: u32 = Care::Full as u32 * FORESIGHTS.len() as u32;
}

/// A few deals of a map that doesn't pin them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    pub deals: usize,
    /// Of the winnable ones.
    pub difficulties: Vec<Difficulty>,
}

impl Sample {
    pub(crate) fn percent_won(&self) -> usize {
        100 * self.difficulties.len() / self.deals
    }

    pub(crate) fn range(&self) -> Option<Span> {
        Some(Span {
            least: *self.difficulties.iter().min()?,
            most: *self.difficulties.iter().max()?,
        })
    }
}

impl Solver {
    /// It means something only for a deal that can be won. `None` if the map is too big.
    pub(crate) fn rate(
        &self,
        game: &Chase,
        care: Care,
        cancel: &Cancel,
    ) -> Result<Option<Rating>, Cancelled> {
        let rating = self.attempt(game, |quest| {
            let rate = if quest.has_one_of_each() { rate::<1> } else { rate::<MOST_OF_A_MONSTER> };
            rate(quest, care, cancel)
        });
        Ok(rating?.ok())
    }

    /// The verdict, with a rating if it can be won.
    pub(crate) fn solve_and_rate(
        &self,
        game: &Chase,
        cancel: &Cancel,
    ) -> Result<(Verdict, Option<Rating>), Cancelled> {
        let verdict = self.solve(game, cancel)?;
        let rating = if let Verdict::Winnable(_) = verdict {
            self.rate(game, Care::Full, cancel)?
        } else {
            None
        };
        Ok((verdict, rating))
    }

    /// The deals from seed 0 on: 20, or as few as 4 on a big map.
    pub(crate) fn sample(&self, cancel: &Cancel) -> Result<Sample, Cancelled> {
        let mut sample = Sample {
            deals: (30_000_000 / self.work_of_a_deal()).clamp(4, 20) as usize,
            ..Sample::default()
        };
        for game in (0..sample.deals as u64).map(|seed| self.dealer.game(Seed(seed))) {
            if self.is_won(&game, cancel)? {
                sample
                    .difficulties
                    .extend(self.rate(&game, Care::Full, cancel)?.map(|it| it.difficulty));
            }
        }
        Ok(sample)
    }
}

fn rate<const N: usize>(quest: &Quest, care: Care, cancel: &Cancel) -> Result<Rating, Stop> {
    let (tours, mut dice) = (Tours::new(quest), Dice::new(Seed::default()));
    let mut player = Player::<N>::new(quest, &tours);
    let (mut rating, mut losses) = (Rating::default(), 0);
    let games = care as u32 * FORESIGHTS.len() as u32;
    for foresight in FORESIGHTS.into_iter().cycle().take(games as usize) {
        cancel.check()?;
        let (end, outcome) = player.play(foresight, &mut dice.fork());
        if outcome == Outcome::Won {
            rating.wins += 1;
            continue;
        }
        let gems = quest.start.left.count();
        losses += 100 - CREDIT * (gems - end.left.count()) / gems.max(1);
        if outcome == Outcome::Caught {
            *rating.catches.entry(quest.arena.cell(end.potter)).or_default() += 1;
        }
    }
    Ok(Rating {
        difficulty: Difficulty(((losses + games / 2) / games) as u8),
        work: player.work,
        ..rating
    })
}
