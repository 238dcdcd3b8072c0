//! How near a lost deal, or a map, is to being won. Mending climbs by these.

use super::budget::{Budget, Stop};
use super::duel::{Duel, Goal};
use super::pairs::Pair;
use super::quest::Quest;
use super::spot::Spot;
use super::{Finding, Solver, Wish};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::{Chase, GemSet};
use crate::engine::dice::Seed;
use crate::engine::map::Cell;

/// The deals whose starts stand for a map's.
const STARTS: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prospect {
    /// A Gnome wins alone, though Potter could gather any of so many sets of gems.
    Hauls(usize),
    /// No Gnome wins alone, and no route was found.
    Close,
    Won,
}

impl Solver {
    /// Quicker than a verdict: the route may be long, and a hard deal is given up.
    pub(crate) fn is_won(&self, game: &Chase, cancel: &Cancel) -> Result<bool, Cancelled> {
        Ok(matches!(self.settle(game, Wish::AnyRoute, Budget::trial(cancel))?, Finding::Won(_)))
    }

    pub(crate) fn prospect(&self, game: &Chase, cancel: &Cancel) -> Result<Prospect, Cancelled> {
        let budget = Budget::trial(cancel);
        Ok(match self.settle(game, Wish::AnyRoute, budget)? {
            Finding::Won(_) => Prospect::Won,
            Finding::LostToAll | Finding::Open(_) => Prospect::Close,
            Finding::LostToGnome(_) => {
                Prospect::Hauls(self.attempt(game, |quest| hauls(quest, budget))?.unwrap_or(0))
            }
        })
    }

    /// The cells outside the widest round that Potter can keep up for ever with a Gnome behind him.
    /// A gem there may lose the deal.
    pub(crate) fn beyond_the_round(&self, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
        let Ok(arena) = &self.arena else { return Ok(Vec::new()) };
        let quests =
            (0..STARTS).map(|seed| Quest::new(arena, &self.dealer.game(Seed(seed))).without_gems());
        let quests: Vec<Quest> = quests.collect();
        let starts = quests.iter().flat_map(Quest::pairs);
        let round = match widest_round(&quests[0], starts, Budget::full(cancel)) {
            Err(Stop::Cancelled) => return Err(Cancelled),
            round => round.unwrap_or_default(),
        };
        Ok(arena
            .spots()
            .filter(|spot| round.binary_search(spot).is_err())
            .map(|spot| arena.cell(spot))
            .collect())
    }
}

fn hauls(quest: &Quest, budget: Budget) -> Result<usize, Stop> {
    let mut count = 0;
    for goal in [Goal::Parchment, Goal::Survival] {
        let mut duel = Duel::new(quest, goal, budget)?;
        for pair in quest.pairs() {
            let hauls = duel.hauls(pair)?;
            count += GemSet::every(quest.gems.len())
                .filter(|haul| duel.table.contains(hauls, *haul))
                .count();
        }
    }
    Ok(count)
}

/// In order.
fn widest_round(
    quest: &Quest,
    starts: impl Iterator<Item = Pair>,
    budget: Budget,
) -> Result<Vec<Spot>, Stop> {
    let components = Duel::new(quest, Goal::Survival, budget)?.components(starts)?;
    let (mut widest, mut is_in) = (Vec::new(), vec![false; quest.arena.spot_count()]);
    for pairs in components.last_first() {
        if pairs.len() > widest.len() {
            let mut spots: Vec<Spot> = pairs.iter().map(|pair| pair.potter).collect();
            spots.retain(|spot| !std::mem::replace(&mut is_in[spot.index()], true));
            spots.iter().for_each(|spot| is_in[spot.index()] = false);
            if spots.len() > widest.len() {
                widest = spots;
            }
        }
    }
    widest.sort();
    Ok(widest)
}
