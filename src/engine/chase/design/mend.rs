//! Mends one pinned deal: by one wall if it can, then by two, and on from the best so far.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::workshop::{Floor, Workshop, toggled};
use super::{Merit, Proposal, cures};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::solver::{Care, Prospect, Solver, Verdict};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map};

/// The first rounds allow no more changes than their number.
const THRIFTY_ROUNDS: usize = 3;

pub(super) fn deal(shop: &mut Workshop) -> Result<Proposal, Cancelled> {
    let (map, is_won) = winnable(shop)?;
    let rating = match shop.solver(Arc::clone(&map), Floor::MayBeCutOff) {
        Some(solver) if is_won => shop.rate(&solver, Care::Full)?,
        _ => None,
    };
    Ok(shop.proposal(
        &map,
        rating.map_or(Merit::Unproved, |it| Merit::Winnable(it.difficulty)),
        is_won,
    ))
}

/// The nearest map that was found, and whether it is won.
pub(super) fn winnable(shop: &mut Workshop) -> Result<(Arc<Map>, bool), Cancelled> {
    let original = Arc::clone(&shop.original.map);
    let Some(solver) = shop.solver(Arc::clone(&original), Floor::MayBeCutOff) else {
        return Ok((original, false));
    };
    if let Verdict::Winnable(_) =
        solver.solve(&solver.dealer().game(Seed::default()), shop.cancel)?
    {
        return Ok((original, true));
    }
    // Each is the walls that differ from the original.
    let mut tried = BTreeSet::from([Vec::new()]);
    let mut drafts = vec![(prospect(shop, &solver)?, Vec::new())];
    for round in 1.. {
        let most = if round <= THRIFTY_ROUNDS { round } else { usize::MAX };
        let (reserve, known) = (shop.budget_left() * 3 / 4, drafts.len());
        for parent in 0..known {
            let walls = drafts[parent].1.clone();
            if walls.len() >= most || shop.budget_left() <= reserve {
                continue;
            }
            for cure in cures_for(shop, toggled(&original, &walls))? {
                let mut both = [&walls[..], &cure].concat();
                both.sort();
                if both.len() > most
                    || both.windows(2).any(|two| two[0] == two[1])
                    || !tried.insert(both.clone())
                {
                    continue;
                }
                let map = Arc::new(toggled(&original, &both));
                let Some(solver) = shop.solver(Arc::clone(&map), Floor::MayBeCutOff) else {
                    continue;
                };
                match prospect(shop, &solver)? {
                    Prospect::Won if round <= 2 => return Ok((map, true)),
                    Prospect::Won => {
                        let is_won = |shop: &mut Workshop, solver: &Solver| {
                            Ok(prospect(shop, solver)? == Prospect::Won)
                        };
                        return Ok((shop.spare_walls(map, Floor::MayBeCutOff, is_won)?, true));
                    }
                    lost => drafts.push((lost, both)),
                }
                if shop.budget_left() <= reserve {
                    break;
                }
            }
        }
        drafts.sort_by_key(|(prospect, walls)| (Reverse(*prospect), walls.len()));
        if drafts.len() == known && round > THRIFTY_ROUNDS {
            break;
        }
    }
    Ok((toggled(&original, &drafts[0].1).into(), false))
}

fn prospect(shop: &mut Workshop, solver: &Solver) -> Result<Prospect, Cancelled> {
    let prospect = solver.prospect(&solver.dealer().game(Seed::default()), shop.cancel)?;
    shop.pay(solver);
    Ok(prospect)
}

fn cures_for(shop: &mut Workshop, map: Map) -> Result<Vec<Vec<Cell>>, Cancelled> {
    let Some(solver) = shop.solver(map, Floor::MayBeCutOff) else { return Ok(Vec::new()) };
    shop.pay(&solver);
    let beyond = solver.beyond_the_round(shop.cancel)?;
    let pieces =
        Vec::from_iter(solver.dealer().deal(Seed::default()).markers().map(|(cell, _)| cell));
    let exposed =
        Vec::from_iter(pieces.iter().copied().filter(|cell| beyond.binary_search(cell).is_ok()));
    Ok(cures::promising(shop, solver.dealer(), if exposed.is_empty() { &pieces } else { &exposed }))
}
