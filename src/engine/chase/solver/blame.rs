//! Explains why a game that one Gnome wins alone is lost: because of the start, of some gems, or of
//! the parchment.

use super::LossReason;
use super::budget::{Budget, Interruption};
use super::gem_sets::CollectableGemSets;
use super::one_gnome::{OneGnomeGoal, OneGnomeSolver};
use super::pairs::Pair;
use super::search_problem::SearchProblem;
use crate::engine::chase::GemSet;

/// Finds the reason why Potter loses against the Gnome of `pair`.
///
/// The start is to blame if he can't escape that Gnome at all, and the parchment if he could
/// collect every gem and survive. Otherwise it is the smallest set of gems that he can't collect on
/// his way to the parchment.
pub(crate) fn reason(
    problem: &SearchProblem,
    pair: Pair,
    budget: Budget,
) -> Result<LossReason, Interruption> {
    let (graph, start) = (problem.graph, problem.start);
    let parchment = LossReason::Parchment(graph.cell(problem.parchment));
    let cornered = LossReason::Start(graph.cell(start.potter));
    if start.potter == pair.gnome {
        return Ok(cornered);
    }
    let mut one_gnome = OneGnomeSolver::new(problem, OneGnomeGoal::Survival, budget)?;
    if one_gnome.collectable(pair)? == CollectableGemSets::NONE {
        return Ok(cornered);
    }
    if one_gnome.can_win(pair, start.gems_left)? {
        return Ok(parchment);
    }
    // The first table is freed before the second is made, to stay within the memory budget.
    drop(one_gnome);

    let mut one_gnome = OneGnomeSolver::new(problem, OneGnomeGoal::Parchment, budget)?;
    let collectable = one_gnome.collectable(pair)?;
    let uncollectable = GemSet::every(problem.gems.len()).filter(|gem_set| {
        gem_set.without(start.gems_left) == GemSet::default()
            && !one_gnome.table.contains(collectable, *gem_set)
    });
    let smallest = uncollectable.min_by_key(|gem_set| gem_set.count()).unwrap_or_default();
    let gems: Vec<_> = smallest.gems().map(|gem| graph.cell(problem.gems[gem])).collect();
    Ok(match gems[..] {
        [] => parchment,
        [gem] => LossReason::Gem(gem),
        _ => LossReason::Gems(gems),
    })
}
