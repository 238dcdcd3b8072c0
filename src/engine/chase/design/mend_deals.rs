//! Mends a map that doesn't pin its pieces, wall by wall, until most of its deals can be won.

use std::sync::Arc;

use super::workshop::{Floor, Workshop, toggled};
use super::{Merit, Proposal, cures};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::solver::Solver;
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map};

/// A map is sound if so many of its deals can be won.
pub(crate) const SOUND_PERCENT: u8 = 80;
/// A mend goes on to this, so that it holds for deals that it wasn't tried on.
const AMPLE_PERCENT: u8 = 92;
const DEALS: u8 = 100;
/// The cures that are compared for each step.
const RIVALS: usize = 16;
/// The deals that they are compared on, once none widens Potter's round.
const FEW_DEALS: u8 = 30;

pub(super) fn most(shop: &mut Workshop, first: Seed) -> Result<Proposal, Cancelled> {
    let mut map = Arc::clone(&shop.original.map);
    let Some(mut solver) = shop.solver(Arc::clone(&map), Floor::StaysWhole) else {
        return Ok(shop.proposal(&map, Merit::Unproved, false));
    };
    let mut goal = SOUND_PERCENT;
    let (mut rivals, mut beyond) = (RIVALS, solver.beyond_the_round(shop.cancel)?);
    let lost = loop {
        let lost = losses(shop, &solver, first, DEALS, DEALS - goal)?;
        if lost.len() <= usize::from(DEALS - goal) || shop.budget_left() == 0 {
            break lost;
        }
        goal = AMPLE_PERCENT;
        let better = match widen(shop, &solver, &beyond, rivals)? {
            Some(wider) => Some(wider),
            None => win_more(shop, &solver, &lost, rivals)?,
        };
        match better {
            Some(better) => {
                beyond = better.beyond_the_round(shop.cancel)?;
                (solver, rivals) = (better, RIVALS);
            }
            None if rivals > map.size().area() => break lost,
            None => rivals *= 3,
        }
    };
    map = Arc::clone(&solver.dealer().level().map);
    if lost.len() <= usize::from(DEALS - goal) && shop.has_spent_little() {
        let is_ample = |shop: &mut Workshop, solver: &Solver| {
            Ok(losses(shop, solver, first, DEALS, DEALS - goal)?.len() <= usize::from(DEALS - goal))
        };
        map = shop.spare_walls(map, Floor::StaysWhole, is_ample)?;
    }
    let solver = shop.solver(Arc::clone(&map), Floor::StaysWhole).unwrap_or(solver);
    let share = DEALS - losses(shop, &solver, first, DEALS, DEALS)?.len() as u8;
    Ok(shop.proposal(&map, Merit::Share(share), share >= SOUND_PERCENT))
}

/// The seeds that weren't won. It stops at one more than `tolerated`.
fn losses(
    shop: &mut Workshop,
    solver: &Solver,
    first: Seed,
    deals: u8,
    tolerated: u8,
) -> Result<Vec<Seed>, Cancelled> {
    let mut lost = Vec::new();
    for seed in (0..deals.into()).map(|steps| first.after(steps)) {
        if solver.is_won(&solver.dealer().game(seed), shop.cancel)? {
            shop.spend(solver.work_of_a_deal() / 4);
            continue;
        }
        shop.pay(solver, 1);
        lost.push(seed);
        if lost.len() > tolerated.into() {
            break;
        }
    }
    Ok(lost)
}

fn tried_cures(
    shop: &mut Workshop,
    solver: &Solver,
    trouble: &[Cell],
    count: usize,
) -> Vec<(Map, usize)> {
    let map = &solver.dealer().level().map;
    cures::promising(shop, solver.dealer(), trouble)
        .into_iter()
        .take(count)
        .map(|cure| (toggled(map, &cure), cure.len()))
        .collect()
}

/// The cure that brings the most cells into Potter's round for each wall that it changes.
fn widen(
    shop: &mut Workshop,
    solver: &Solver,
    beyond: &[Cell],
    rivals: usize,
) -> Result<Option<Solver>, Cancelled> {
    let mut best = (0, None);
    for (map, walls) in
        tried_cures(shop, solver, beyond, if beyond.is_empty() { 0 } else { rivals })
    {
        if shop.budget_left() > 0
            && let Some(rival) = shop.solver(map, Floor::StaysWhole)
        {
            shop.pay(&rival, 1);
            let gain = 100
                * beyond.len().saturating_sub(rival.beyond_the_round(shop.cancel)?.len())
                / walls;
            if gain > best.0 {
                best = (gain, Some(rival));
            }
        }
    }
    Ok(best.1)
}

/// The cure that loses the fewest deals, for where the starts or the Traals are to blame.
fn win_more(
    shop: &mut Workshop,
    solver: &Solver,
    lost: &[Seed],
    rivals: usize,
) -> Result<Option<Solver>, Cancelled> {
    let starts = Vec::from_iter(lost.iter().map(|seed| solver.dealer().deal(*seed).potter));
    // New deals each time, or the map would be fitted to a few.
    let first = Seed(shop.dice.below(usize::from(u16::MAX)) as u64 * 1000);
    let mut best = (losses(shop, solver, first, FEW_DEALS, FEW_DEALS)?.len() as u8, None);
    for (map, _) in tried_cures(shop, solver, &starts, rivals) {
        if best.0 > 0
            && shop.budget_left() > 0
            && let Some(rival) = shop.solver(map, Floor::StaysWhole)
        {
            let lost = losses(shop, &rival, first, FEW_DEALS, best.0 - 1)?.len() as u8;
            if lost < best.0 {
                best = (lost, Some(rival));
            }
        }
    }
    Ok(best.1)
}
