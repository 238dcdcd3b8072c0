//! The cells that Potter can't visit and still win against each Gnome alone.
//!
//! A cell is safe if he can arrive there with one haul and leave with another that completes it.
//! He is allowed to walk on past the parchment, so what lies behind it is no trap for that alone.

use super::budget::{Budget, Stop, within};
use super::duel::{Duel, Goal};
use super::hauls::Hauls;
use super::pairs::{Pair, PairTable};
use super::quest::Quest;
use crate::engine::map::Cell;

pub(crate) fn find(quest: &Quest, budget: Budget) -> Result<Vec<Cell>, Stop> {
    let mut traps = std::collections::BTreeSet::new();
    for pair in quest.pairs() {
        traps.extend(against(pair, quest, budget)?);
    }
    Ok(traps.into_iter().collect())
}

fn against(first_pair: Pair, quest: &Quest, budget: Budget) -> Result<Vec<Cell>, Stop> {
    let (arena, start) = (quest.arena, quest.start);
    let mut duel = Duel::new(quest, Goal::Parchment, budget)?;
    let components = duel.components([first_pair])?;
    let mut safe = vec![false; arena.spot_count()];
    safe[quest.parchment.index()] = duel.can_win(first_pair, start.left)?;

    let mut arrivals = PairTable::new(arena, budget.pairs)?;
    let in_hand = duel.table.with(Hauls::EMPTY_HANDED, duel.table.all_gems().without(start.left));
    arrivals.set(first_pair, in_hand.0)?;
    for pairs in components.last_first() {
        budget.cancel.check()?;
        within(duel.table.count(), budget.hauls)?;
        let onward = duel.hauls(pairs[0])?;
        let table = &mut duel.table;
        let arrived = pairs.iter().map(|pair| Hauls(arrivals.get(*pair)));
        let arrived = arrived.fold(Hauls::NONE, |all, hauls| table.either(all, hauls));
        let gathered = table.with(arrived, quest.gems_under(pairs));
        if !table.complete_each_other(gathered, onward) {
            continue;
        }
        for pair in pairs {
            safe[pair.potter.index()] = true;
            for next in arena.moves(pair.potter).iter().filter_map(|to| pair.after(*to, arena)) {
                arrivals.set(next, table.either(Hauls(arrivals.get(next)), gathered).0)?;
            }
        }
    }
    Ok(arena.spots().filter(|spot| !safe[spot.index()]).map(|spot| arena.cell(spot)).collect())
}
