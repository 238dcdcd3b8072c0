//! Mends a map that doesn't pin its pieces, wall by wall, until most of its deals can be won.

use std::cmp::Reverse;
use std::sync::Arc;

use super::share::{self, Share};
use super::workshop::{Floor, Workshop, toggled};
use super::{Merit, Proposal, cures};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::Solver;
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map};

/// A mend goes on until it loses at most so many of `DEALS`, so that it holds for other deals too.
const MOST_LOST: u8 = 8;
const DEALS: u8 = 100;
/// The cures that are compared for each step.
const RIVALS: usize = 16;
/// Once no cure widens Potter's round, each is first tried on so many lost deals.
const FEW_DEALS: usize = 8;
/// So many of the cures that win the most of those are then tried on all deals.
const FINALISTS: usize = 2;
/// A cure must win so many deals more than it loses to be worth its change.
const LEAST_GAIN: usize = 3;

pub(super) fn most(shop: &mut Workshop, first: Seed) -> Result<Proposal, Cancelled> {
    let original = Arc::clone(&shop.original.map);
    let Some(solver) = shop.solver(Arc::clone(&original), Floor::StaysWhole) else {
        return Ok(shop.proposal(&original, Merit::Unproved, false));
    };
    let mut share = Share::measure(shop, &solver, first)?;
    let mut map = original;
    if !share.is_sound() {
        let mended = improve(shop, solver, first)?;
        share = Share::measure(shop, &mended, first)?;
        map = Arc::clone(&mended.dealer().level().map);
    }
    Ok(shop.proposal(&map, Merit::Share(share.percent()), share.is_sound()))
}

/// Changes walls until few deals are lost, or no change helps, or the budget is spent.
fn improve(shop: &mut Workshop, mut solver: Solver, first: Seed) -> Result<Solver, Cancelled> {
    while shop.budget_left() > 0 {
        if losses(shop, &solver, first, MOST_LOST)?.len() <= MOST_LOST.into() {
            return without_needless_changes(shop, solver, first);
        }
        match better_map(shop, &solver, first)? {
            Some(better) => solver = better,
            None => break,
        }
    }
    Ok(solver)
}

/// Looks among the most promising cures first, and then among ever more. `None` if none helps, or
/// if half of the budget is spent, the map is sound, and no cure widens Potter's round.
fn better_map(
    shop: &mut Workshop,
    solver: &Solver,
    first: Seed,
) -> Result<Option<Solver>, Cancelled> {
    let beyond = solver.beyond_the_round(shop.cancel)?;
    if let Some(wider) = widen(shop, solver, &beyond, RIVALS)? {
        return Ok(Some(wider));
    }
    let lost = losses(shop, solver, first, DEALS)?;
    if shop.spent() > shop.budget_left() && Share::measure(shop, solver, first)?.is_sound() {
        return Ok(None);
    }
    for rivals in [RIVALS, 4 * RIVALS] {
        if let Some(better) = win_more(shop, solver, first, &lost, rivals)? {
            return Ok(Some(better));
        }
        if let Some(wider) = widen(shop, solver, &beyond, 4 * rivals)? {
            return Ok(Some(wider));
        }
    }
    Ok(None)
}

fn without_needless_changes(
    shop: &mut Workshop,
    solver: Solver,
    first: Seed,
) -> Result<Solver, Cancelled> {
    if !shop.has_spent_little() {
        return Ok(solver);
    }
    let loses_few = |shop: &mut Workshop, solver: &Solver| {
        Ok(losses(shop, solver, first, MOST_LOST)?.len() <= MOST_LOST.into())
    };
    let map = Arc::clone(&solver.dealer().level().map);
    let map = shop.spare_walls(map, Floor::StaysWhole, loses_few)?;
    Ok(shop.solver(map, Floor::StaysWhole).unwrap_or(solver))
}

/// The seeds that weren't won. It stops at one more than `tolerated`.
fn losses(
    shop: &mut Workshop,
    solver: &Solver,
    first: Seed,
    tolerated: u8,
) -> Result<Vec<Seed>, Cancelled> {
    let mut lost = Vec::new();
    for seed in (0..DEALS.into()).map(|steps| first.after(steps)) {
        if share::is_won(shop, solver, &solver.dealer().game(seed))? {
            continue;
        }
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
            shop.pay(&rival);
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

/// The cure that wins the most deals, for where the starts, the Traals or the border are to blame.
/// Every cure gets the very same deals, or chance would hide the small differences between them.
fn win_more(
    shop: &mut Workshop,
    solver: &Solver,
    first: Seed,
    lost: &[Seed],
    rivals: usize,
) -> Result<Option<Solver>, Cancelled> {
    let starts = Vec::from_iter(lost.iter().map(|seed| solver.dealer().deal(*seed).potter));
    let (few, others) = lost.split_at(lost.len().min(FEW_DEALS));
    let mut ranked = Vec::new();
    for (map, _) in tried_cures(shop, solver, &starts, rivals) {
        if shop.budget_left() > 0
            && let Some(rival) = shop.solver(map, Floor::StaysWhole)
        {
            let gained = count_changed(shop, solver, &rival, few, false)?;
            ranked.push((gained, Arc::clone(&rival.dealer().level().map)));
        }
    }
    ranked.sort_by_key(|(gained, _)| Reverse(*gained));
    let seeds = (0..DEALS.into()).map(|steps| first.after(steps));
    let won = Vec::from_iter(seeds.filter(|seed| !lost.contains(seed)));
    for (gained, map) in ranked.into_iter().take(FINALISTS) {
        if shop.budget_left() > 0
            && let Some(rival) = shop.solver(map, Floor::StaysWhole)
        {
            let gained = gained + count_changed(shop, solver, &rival, others, false)?;
            if gained >= LEAST_GAIN
                && gained >= LEAST_GAIN + count_changed(shop, solver, &rival, &won, true)?
            {
                return Ok(Some(rival));
            }
        }
    }
    Ok(None)
}

/// Plays the deals that `solver` gives these seeds on the map of `rival`, and counts those whose
/// verdict is no longer `was_won`. A deal with a piece on a new wall is left out.
fn count_changed(
    shop: &mut Workshop,
    solver: &Solver,
    rival: &Solver,
    seeds: &[Seed],
    was_won: bool,
) -> Result<usize, Cancelled> {
    let (Level { map, cast }, mut changed) = (rival.dealer().level(), 0);
    for spawns in seeds.iter().map(|seed| solver.dealer().deal(*seed)) {
        if spawns.markers().all(|(cell, _)| map.is_open(cell))
            && let Ok(pinned) =
                Dealer::new(Level { map: spawns.pinned_on(map).into(), cast: *cast })
        {
            changed +=
                usize::from(share::is_won(shop, rival, &pinned.game(Seed::default()))? != was_won);
        }
    }
    Ok(changed)
}
