//! Makes one pinned deal winnable by changing few walls. It tries single walls, then pairs, and
//! then goes on from the edits that came closest to a win.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::{DesignContext, FloorRule, toggled};
use super::{Assessment, Proposal, wall_edits};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::solver::{RatingPrecision, Solver, SolverVerdict, WinCloseness};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map, Tile};
use crate::engine::path::spread;

/// In this many first rounds, round `n` may change at most `n` walls.
const LIMITED_ROUNDS: usize = 3;

/// Proposes a winnable version of the pinned level, with its difficulty.
pub(super) fn deal(context: &mut DesignContext) -> Result<Proposal, Cancelled> {
    let (map, is_won) = winnable(context)?;
    let rating = match context.solver(Arc::clone(&map), FloorRule::MayBeCutOff) {
        Some(solver) if is_won => context.rate(&solver, RatingPrecision::Full)?,
        _ => None,
    };
    Ok(context.proposal(
        &map,
        rating.map_or(Assessment::Unproved, |it| Assessment::Winnable(it.difficulty)),
        is_won,
    ))
}

/// Returns a winnable map and true, or else the map that came closest and false.
pub(super) fn winnable(context: &mut DesignContext) -> Result<(Arc<Map>, bool), Cancelled> {
    let original = Arc::clone(&context.original.map);
    let Some(solver) = context.solver(Arc::clone(&original), FloorRule::MayBeCutOff) else {
        return Ok((original, false));
    };
    if let SolverVerdict::Winnable(_) =
        solver.solve(&solver.dealer().game(Seed::default()), context.cancel)?
    {
        return Ok((original, true));
    }
    // An entry of `tried` or `drafts` lists the cells that are toggled in the original map.
    let mut tried = BTreeSet::from([Vec::new()]);
    let mut drafts = vec![(closeness(context, &solver)?, Vec::new())];
    let locked = locked_prizes(&original);
    for round in 1.. {
        let most = if round <= LIMITED_ROUNDS { round } else { usize::MAX };
        // A round may spend a quarter of the budget that is left.
        let (reserve, known) = (context.budget_left() * 3 / 4, drafts.len());
        // A win that makes a door or a gate useless is taken only if the round finds no other.
        let mut last_resort = None;
        for parent in 0..known {
            let walls = drafts[parent].1.clone();
            if walls.len() >= most || context.budget_left() <= reserve {
                continue;
            }
            for edit in edits_for(context, toggled(&original, &walls))? {
                let mut both = [&walls[..], &edit].concat();
                both.sort();
                if both.len() > most
                    || both.windows(2).any(|two| two[0] == two[1])
                    || !tried.insert(both.clone())
                {
                    continue;
                }
                let map = Arc::new(toggled(&original, &both));
                let Some(solver) = context.solver(Arc::clone(&map), FloorRule::MayBeCutOff) else {
                    continue;
                };
                match closeness(context, &solver)? {
                    WinCloseness::Won if locked_prizes(&map) < locked => {
                        last_resort.get_or_insert(map);
                    }
                    WinCloseness::Won => return Ok((trimmed(context, map, round)?, true)),
                    lost => drafts.push((lost, both)),
                }
                if context.budget_left() <= reserve {
                    break;
                }
            }
        }
        if let Some(map) = last_resort {
            return Ok((trimmed(context, map, round)?, true));
        }
        drafts.sort_by_key(|(closeness, walls)| (Reverse(*closeness), walls.len()));
        if drafts.len() == known && round > LIMITED_ROUNDS {
            break;
        }
    }
    Ok((toggled(&original, &drafts[0].1).into(), false))
}

/// Takes back the changes that a winnable map doesn't need. The first two rounds make none.
fn trimmed(
    context: &mut DesignContext,
    map: Arc<Map>,
    round: usize,
) -> Result<Arc<Map>, Cancelled> {
    if round <= 2 {
        return Ok(map);
    }
    let is_won = |context: &mut DesignContext, solver: &Solver| {
        Ok(closeness(context, solver)? == WinCloseness::Won)
    };
    context.revert_needless_walls(map, FloorRule::MayBeCutOff, is_won)
}

/// Counts the gems and parchments that Potter can reach only through a door or a shut gate.
fn locked_prizes(map: &Map) -> usize {
    let Some(potter) = map.find(Tile::Potter).next() else { return 0 };
    let prizes_within = |barriers: &[Tile]| {
        let cells = spread(map, potter, |cell| !barriers.contains(&map.get(cell)));
        cells.filter(|cell| matches!(map.get(*cell), Tile::Gem | Tile::Parchment)).count()
    };
    prizes_within(&[]) - prizes_within(&[Tile::Door, Tile::ShutGate])
}

/// Measures how close the solver's pinned deal is to being won, and charges the budget for it.
fn closeness(context: &mut DesignContext, solver: &Solver) -> Result<WinCloseness, Cancelled> {
    let closeness = solver.closeness(&solver.dealer().game(Seed::default()), context.cancel)?;
    context.charge_deal(solver);
    Ok(closeness)
}

/// Suggests edits near the pieces that stand outside Potter's safe loop, or near all pieces if none
/// does.
fn edits_for(context: &mut DesignContext, map: Map) -> Result<Vec<Vec<Cell>>, Cancelled> {
    let Some(solver) = context.solver(map, FloorRule::MayBeCutOff) else { return Ok(Vec::new()) };
    context.charge_deal(&solver);
    let outside_loop = solver.cells_outside_safe_loop(context.cancel)?;
    let (dealt, map) = (solver.dealer().deal(Seed::default()), &solver.dealer().level().map);
    let puzzle_pieces = map.puzzle_pieces().map(|(cell, _)| cell);
    let pieces = Vec::from_iter(dealt.markers().map(|(cell, _)| cell).chain(puzzle_pieces));
    let exposed = Vec::from_iter(
        pieces.iter().copied().filter(|cell| outside_loop.binary_search(cell).is_ok()),
    );
    Ok(wall_edits::promising(
        context,
        solver.dealer(),
        if exposed.is_empty() { &pieces } else { &exposed },
    ))
}
