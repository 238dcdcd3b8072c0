//! Mends a map whose pieces are dealt at random, one edit of the walls at a time, until most of its
//! deals can be won.
//!
//! It prefers edits that enlarge the safe loop: the cells that Potter can visit over and over with
//! a Gnome behind him. That is cheaper to measure than the number of deals that can be won.

use std::cmp::Reverse;
use std::sync::Arc;

use super::context::{DesignContext, FloorRule, toggled};
use super::win_rate::{self, WinRate};
use super::{Assessment, Proposal, wall_edits};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::Solver;
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map};

/// Mending goes on until at most this many of `DEALS` are lost. That is stricter than what is
/// promised, so that the promise holds for other deals too.
const MOST_LOST: u8 = 8;
const DEALS: u8 = 100;
/// This many edits are compared at first for each step.
const CANDIDATES: usize = 16;
/// When no edit enlarges the safe loop, each edit is first tried on this many lost deals.
const FEW_DEALS: usize = 8;
/// This many edits, those that won the most of the `FEW_DEALS`, are then tried on all deals.
const FINALISTS: usize = 2;
/// An edit must win this many deals more than it loses to be worth making.
const LEAST_GAIN: usize = 3;

/// Proposes a map on which most deals can be won, judged by the deals from the seed `first` on.
pub(super) fn most_deals(context: &mut DesignContext, first: Seed) -> Result<Proposal, Cancelled> {
    let original = Arc::clone(&context.original.map);
    let Some(solver) = context.solver(Arc::clone(&original), FloorRule::StaysWhole) else {
        return Ok(context.proposal(&original, Assessment::Unproved, false));
    };
    let mut win_rate = WinRate::measure(context, &solver, first)?;
    let mut map = original;
    if !win_rate.is_sound() {
        let mended = improve(context, solver, first)?;
        win_rate = WinRate::measure(context, &mended, first)?;
        map = Arc::clone(&mended.dealer().level().map);
    }
    Ok(context.proposal(&map, Assessment::PercentWinnable(win_rate.percent()), win_rate.is_sound()))
}

/// Changes walls until few deals are lost, or no change helps, or the budget is spent.
fn improve(
    context: &mut DesignContext,
    mut solver: Solver,
    first: Seed,
) -> Result<Solver, Cancelled> {
    while context.budget_left() > 0 {
        if losses(context, &solver, first, MOST_LOST)?.len() <= MOST_LOST.into() {
            return without_needless_changes(context, solver, first);
        }
        match better_map(context, &solver, first)? {
            Some(better) => solver = better,
            None => break,
        }
    }
    Ok(solver)
}

/// Returns the solver of a map that is one edit better. It looks among the most promising edits
/// first, and then among more and more.
///
/// Returns `None` if no edit helps. It also gives up early if half of the budget is spent, the map
/// is sound, and none of the first edits enlarges the safe loop.
fn better_map(
    context: &mut DesignContext,
    solver: &Solver,
    first: Seed,
) -> Result<Option<Solver>, Cancelled> {
    let outside_loop = solver.cells_outside_safe_loop(context.cancel)?;
    if let Some(wider) = enlarge_safe_loop(context, solver, &outside_loop, CANDIDATES)? {
        return Ok(Some(wider));
    }
    let lost = losses(context, solver, first, DEALS)?;
    if context.spent() > context.budget_left()
        && WinRate::measure(context, solver, first)?.is_sound()
    {
        return Ok(None);
    }
    for candidate_count in [CANDIDATES, 4 * CANDIDATES] {
        if let Some(better) = win_more(context, solver, first, &lost, candidate_count)? {
            return Ok(Some(better));
        }
        if let Some(wider) = enlarge_safe_loop(context, solver, &outside_loop, 4 * candidate_count)?
        {
            return Ok(Some(wider));
        }
    }
    Ok(None)
}

/// Takes back the changed walls that turn out not to be needed, if there is budget to spare.
fn without_needless_changes(
    context: &mut DesignContext,
    solver: Solver,
    first: Seed,
) -> Result<Solver, Cancelled> {
    if !context.has_spent_little() {
        return Ok(solver);
    }
    let loses_few = |context: &mut DesignContext, solver: &Solver| {
        Ok(losses(context, solver, first, MOST_LOST)?.len() <= MOST_LOST.into())
    };
    let map = Arc::clone(&solver.dealer().level().map);
    let map = context.revert_needless_walls(map, FloorRule::StaysWhole, loses_few)?;
    Ok(context.solver(map, FloorRule::StaysWhole).unwrap_or(solver))
}

/// Lists the seeds whose deals weren't won. It stops when it has one more than `tolerated`.
fn losses(
    context: &mut DesignContext,
    solver: &Solver,
    first: Seed,
    tolerated: u8,
) -> Result<Vec<Seed>, Cancelled> {
    let mut lost = Vec::new();
    for seed in (0..DEALS.into()).map(|steps| first.after(steps)) {
        if win_rate::is_won(context, solver, &solver.dealer().game(seed))? {
            continue;
        }
        lost.push(seed);
        if lost.len() > tolerated.into() {
            break;
        }
    }
    Ok(lost)
}

/// Applies each of the `count` most promising edits, and returns the maps, each with the number of
/// cells that it changes.
fn edited_maps(
    context: &mut DesignContext,
    solver: &Solver,
    trouble: &[Cell],
    count: usize,
) -> Vec<(Map, usize)> {
    let map = &solver.dealer().level().map;
    wall_edits::promising(context, solver.dealer(), trouble)
        .into_iter()
        .take(count)
        .map(|edit| (toggled(map, &edit), edit.len()))
        .collect()
}

/// Finds the edit that brings the most cells into the safe loop for each wall that it changes.
fn enlarge_safe_loop(
    context: &mut DesignContext,
    solver: &Solver,
    outside_loop: &[Cell],
    candidate_count: usize,
) -> Result<Option<Solver>, Cancelled> {
    let mut best = (0, None);
    for (map, walls) in edited_maps(
        context,
        solver,
        outside_loop,
        if outside_loop.is_empty() { 0 } else { candidate_count },
    ) {
        if context.budget_left() > 0
            && let Some(candidate) = context.solver(map, FloorRule::StaysWhole)
        {
            context.charge_deal(&candidate);
            let gain = 100
                * outside_loop
                    .len()
                    .saturating_sub(candidate.cells_outside_safe_loop(context.cancel)?.len())
                / walls;
            if gain > best.0 {
                best = (gain, Some(candidate));
            }
        }
    }
    Ok(best.1)
}

/// Finds an edit that wins more deals. This helps where the safe loop is not the problem, but the
/// starting cells, the Traals or the border are. Every edit gets the very same deals, or chance
/// would hide the small differences between them.
fn win_more(
    context: &mut DesignContext,
    solver: &Solver,
    first: Seed,
    lost: &[Seed],
    candidate_count: usize,
) -> Result<Option<Solver>, Cancelled> {
    let starts = Vec::from_iter(lost.iter().map(|seed| solver.dealer().deal(*seed).potter));
    let (few, others) = lost.split_at(lost.len().min(FEW_DEALS));
    let mut ranked = Vec::new();
    for (map, _) in edited_maps(context, solver, &starts, candidate_count) {
        if context.budget_left() > 0
            && let Some(candidate) = context.solver(map, FloorRule::StaysWhole)
        {
            let gained = count_changed(context, solver, &candidate, few, false)?;
            ranked.push((gained, Arc::clone(&candidate.dealer().level().map)));
        }
    }
    ranked.sort_by_key(|(gained, _)| Reverse(*gained));
    let seeds = (0..DEALS.into()).map(|steps| first.after(steps));
    let won = Vec::from_iter(seeds.filter(|seed| !lost.contains(seed)));
    for (gained, map) in ranked.into_iter().take(FINALISTS) {
        if context.budget_left() > 0
            && let Some(candidate) = context.solver(map, FloorRule::StaysWhole)
        {
            let gained = gained + count_changed(context, solver, &candidate, others, false)?;
            if gained >= LEAST_GAIN
                && gained >= LEAST_GAIN + count_changed(context, solver, &candidate, &won, true)?
            {
                return Ok(Some(candidate));
            }
        }
    }
    Ok(None)
}

/// Plays the deals that `solver` gives these seeds on the map of `candidate`, and counts those
/// whose verdict is no longer `was_won`. A deal with a piece on a new wall is left out.
fn count_changed(
    context: &mut DesignContext,
    solver: &Solver,
    candidate: &Solver,
    seeds: &[Seed],
    was_won: bool,
) -> Result<usize, Cancelled> {
    let (Level { map, cast }, mut changed) = (candidate.dealer().level(), 0);
    for spawns in seeds.iter().map(|seed| solver.dealer().deal(*seed)) {
        if spawns.markers().all(|(cell, _)| map.is_open(cell))
            && let Ok(pinned) =
                Dealer::new(Level { map: spawns.pinned_on(map).into(), cast: *cast })
        {
            changed += usize::from(
                win_rate::is_won(context, candidate, &pinned.game(Seed::default()))? != was_won,
            );
        }
    }
    Ok(changed)
}
