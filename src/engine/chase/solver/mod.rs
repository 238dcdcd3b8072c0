//! Decides whether a chase can be won. `docs/solver.md` explains the method.

mod arena;
mod blame;
mod budget;
mod deals;
mod duel;
mod hauls;
mod pairs;
mod player;
mod prospects;
mod quest;
mod rating;
mod search;
mod spot;
#[cfg(test)]
mod tests;
mod traps;
mod verdict;
mod ways;

use std::cell::LazyCell;
use std::sync::atomic::{AtomicU64, Ordering};

use arena::Arena;
pub(crate) use budget::Limit;
use budget::{Budget, Stop};
pub(crate) use deals::{Crew, NoFairDeal, Survey};
use duel::{Duel, Goal};
use pairs::Pair;
pub(crate) use prospects::Prospect;
use quest::Quest;
pub(crate) use rating::{Care, Difficulty, Rating, Sample, Span};
use search::{Search, Wish};
pub(crate) use verdict::{Reason, Route, Verdict};

use super::{Chase, Dealer, Move};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::Cell;

/// Settles the games of one map, from any number of threads. It is cheap to make, and fills its
/// tables as they are needed. Every game passed to it must be on that map.
#[derive(Debug)]
pub(crate) struct Solver {
    dealer: Dealer,
    arena: Result<Arena, Limit>,
    states_searched: AtomicU64,
}

/// A point of a game from which it could still be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastChance {
    /// How many of the game's moves lead to it.
    pub turn: usize,
    /// The way to win from there.
    pub route: Route,
}

/// A verdict without the work of finding what is to blame.
enum Finding {
    Won(Route),
    LostToGnome(Pair),
    /// No Gnome would win alone.
    LostToAll,
    Open(Limit),
}

impl Solver {
    pub(crate) fn new(dealer: Dealer) -> Self {
        Self { arena: Arena::new(&dealer), dealer, states_searched: AtomicU64::new(0) }
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// The reason, if the map is too big for any verdict.
    pub(crate) fn too_big(&self) -> Option<Limit> {
        self.arena.as_ref().err().copied()
    }

    /// In steps of the solver, roughly. It grows with the square of the cells.
    pub(crate) fn work_of_a_deal(&self) -> u64 {
        self.arena.as_ref().map_or(u32::MAX.into(), |arena| (arena.spot_count() as u64).pow(2))
    }

    /// How many states of the whole game its searches have gone through since the last call.
    pub(crate) fn take_states_searched(&self) -> u64 {
        self.states_searched.swap(0, Ordering::Relaxed)
    }

    /// The verdict on a game as it stands. Keep the route while the player follows it: routes
    /// found afresh each turn need not agree, and can lead round in circles.
    pub(crate) fn solve(&self, game: &Chase, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        let budget = Budget::full(cancel);
        Ok(match self.settle(game, Wish::ShortRoute, budget)? {
            Finding::Won(route) => Verdict::Winnable(route),
            Finding::Open(limit) => Verdict::Undecided(limit),
            Finding::LostToAll => {
                Verdict::Unwinnable(match (game.position.gnomes.len(), &game.position.traals[..]) {
                    (1, [traal]) => Reason::Traal(traal.cell),
                    _ => Reason::Monsters(game.position.monsters().map(|(cell, _)| cell).collect()),
                })
            }
            Finding::LostToGnome(pair) => {
                let reason = self.attempt(game, |quest| blame::reason(quest, pair, budget))?;
                reason.map_or_else(Verdict::Undecided, Verdict::Unwinnable)
            }
        })
    }

    /// The cells that Potter can't visit and still win, going by each Gnome alone, in reading order.
    pub(crate) fn traps(
        &self,
        game: &Chase,
        cancel: &Cancel,
    ) -> Result<Result<Vec<Cell>, Limit>, Cancelled> {
        self.attempt(game, |quest| traps::find(quest, Budget::full(cancel)))
    }

    /// The last point at which the game of `moves` from `start` could provably be won.
    pub(crate) fn last_chance(
        &self,
        start: &Chase,
        moves: &[Move],
        cancel: &Cancel,
    ) -> Result<Option<LastChance>, Cancelled> {
        // A lost game stays lost, so bisection finds the turn.
        let (mut from, mut to, mut found) = (0, moves.len() + 1, None);
        while from < to && self.arena.is_ok() {
            let turn = from.midpoint(to);
            let finding = played(start, &moves[..turn])
                .map(|game| self.settle(&game, Wish::ShortRoute, Budget::full(cancel)))
                .transpose()?;
            if let Some(Finding::Won(route)) = finding {
                found = Some(LastChance { turn, route });
                from = turn + 1;
            } else {
                to = turn;
            }
        }
        Ok(found)
    }

    fn settle(&self, game: &Chase, wish: Wish, budget: Budget) -> Result<Finding, Cancelled> {
        budget.cancel.check()?;
        let finding = self.attempt(game, |quest| {
            if game.outcome == Outcome::Won {
                return Ok(Finding::Won(Route::default()));
            }
            let won = |moves: Vec<Move>| {
                let wins = played(game, &moves).is_some_and(|end| end.outcome == Outcome::Won);
                assert!(wins, "the solver's rules differ from the game's: {moves:?} in {game:?}");
                Finding::Won(Route { moves })
            };
            let (search, is_over) = (
                LazyCell::new(|| Search::new(quest, budget, &self.states_searched)),
                game.outcome != Outcome::Playing,
            );
            if wish == Wish::AnyRoute
                && !is_over
                && let Some(moves) = search.plain_route()?
            {
                return Ok(won(moves));
            }
            let mut duel = Duel::new(quest, Goal::Parchment, budget)?;
            let caught = quest.pairs().find(|pair| pair.gnome == pair.potter);
            if let Some(pair) = caught.or(duel.lost_to(quest.pairs(), quest.start.left)?) {
                return Ok(Finding::LostToGnome(pair));
            }
            if is_over {
                return Ok(Finding::LostToAll);
            }
            Ok(search.route(&mut duel, wish)?.map_or(Finding::LostToAll, won))
        })?;
        Ok(finding.unwrap_or_else(Finding::Open))
    }

    /// Runs `work` on the game, and tells running out of budget from being cancelled.
    fn attempt<T>(
        &self,
        game: &Chase,
        work: impl FnOnce(&Quest) -> Result<T, Stop>,
    ) -> Result<Result<T, Limit>, Cancelled> {
        let arena = self.arena.as_ref().map_err(|limit| Stop::Spent(*limit));
        match arena.and_then(|arena| work(&Quest::new(arena, game))) {
            Ok(answer) => Ok(Ok(answer)),
            Err(Stop::Spent(limit)) => Ok(Err(limit)),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }
}

/// The game after `moves`, if the rules allow them all.
fn played(start: &Chase, moves: &[Move]) -> Option<Chase> {
    let mut game = start.clone();
    moves.iter().all(|action| game.apply(action).is_ok()).then_some(game)
}
