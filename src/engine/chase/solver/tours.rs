//! How many steps Potter would need if no monster were in his way. The searches rank their states
//! by these numbers, and the simulated players find their way by them.

use std::collections::VecDeque;

use tinyvec::TinyVec;

use super::node::NodeId;
use super::search_problem::SearchProblem;
use crate::engine::chase::puzzle::Mechanisms;
use crate::engine::chase::{GemSet, MOST_GEMS};

/// A number of steps for each target: the gems first, and the parchment at `PARCHMENT_INDEX`. The
/// array is longer than needed, so that it fills vector registers.
pub(crate) type StepsByTarget = [u16; 16];
const PARCHMENT_INDEX: usize = MOST_GEMS;
/// The number of steps to a target that can't be reached.
pub(crate) const UNREACHABLE: u16 = u16::MAX;

/// How many steps are counted for having a monster switch the gates.
#[derive(Clone, Copy)]
pub(crate) enum MonsterHelp {
    /// No win is shorter than the lengths that this gives.
    Free = 0,
    /// Potter pulls the levers himself where he can, which is the better guide to a win.
    LastResort = 30,
}

/// The fewest steps in which Potter can collect any set of gems and then reach the parchment. This
/// is a travelling salesman problem, solved by the Held–Karp method.
///
/// The way to the first target fetches the keys and pulls the levers that it needs. Each later way
/// starts with the keys, doors and gates as they suit it best.
pub(crate) struct TourLengths<'a> {
    problem: &'a SearchProblem<'a>,
    /// For each of the graph's places, the steps from there to each target.
    distances: Vec<StepsByTarget>,
    /// For each set of gems left, and each target that may come next, the steps from that target to
    /// the end of the game. The other targets are `UNREACHABLE`.
    onward: Vec<StepsByTarget>,
}

impl<'a> TourLengths<'a> {
    pub(crate) fn new(problem: &'a SearchProblem, help: MonsterHelp) -> Self {
        let (graph, arrivals) = (problem.graph, Arrivals::new(problem, help));
        let mut distances = vec![[UNREACHABLE; 16]; graph.place_count()];
        let targets = problem.gems.iter().copied().enumerate();
        for (target, node) in targets.chain([(PARCHMENT_INDEX, problem.parchment)]) {
            let places = graph.layers().iter().map(|layer| graph.place(node, *layer));
            for (by_target, steps) in distances.iter_mut().zip(arrivals.steps_to(places)) {
                by_target[target] = steps;
            }
        }
        let at_best = |gem: &NodeId| {
            let layers = graph.layers().iter().map(|layer| distances[graph.place(*gem, *layer)]);
            layers.fold([UNREACHABLE; 16], |a, b| std::array::from_fn(|it| a[it].min(b[it])))
        };
        let from_gems = Vec::from_iter(problem.gems.iter().map(at_best));
        let mut onward = vec![[UNREACHABLE; 16]; 1 << problem.gems.len()];
        onward[0][PARCHMENT_INDEX] = 0;
        for gems_left in GemSet::every(problem.gems.len()) {
            for gem in gems_left.gems() {
                let rest = gems_left.without(GemSet::default().with(gem));
                onward[usize::from(gems_left.0)][gem] =
                    least_sum(&from_gems[gem], &onward[usize::from(rest.0)]);
            }
        }
        Self { problem, distances, onward }
    }

    /// Returns the steps to the nearest of `gems_left`, or to the parchment if none is left. Each
    /// target seems farther than it is by its entry in `bias`.
    pub(crate) fn nearest(
        &self,
        from: NodeId,
        mechanisms: Mechanisms,
        gems_left: GemSet,
        bias: &StepsByTarget,
    ) -> u16 {
        let wanted =
            if gems_left == GemSet::default() { 1 << PARCHMENT_INDEX } else { gems_left.0 };
        let bias =
            std::array::from_fn(|it| if wanted & 1 << it == 0 { UNREACHABLE } else { bias[it] });
        least_sum(self.steps_from(from, mechanisms), &bias)
    }

    /// Returns the fewest steps from `from`, over all of `gems_left`, to the parchment.
    #[inline(always)]
    pub(crate) fn length(&self, from: NodeId, mechanisms: Mechanisms, gems_left: GemSet) -> u16 {
        least_sum(self.steps_from(from, mechanisms), &self.onward[usize::from(gems_left.0)])
    }

    /// Tells whether each of `gems_left`, and the parchment, can still be reached from `from`.
    pub(crate) fn reaches_all(
        &self,
        from: NodeId,
        mechanisms: Mechanisms,
        gems_left: GemSet,
    ) -> bool {
        let steps = self.steps_from(from, mechanisms);
        gems_left.gems().chain([PARCHMENT_INDEX]).all(|target| steps[target] != UNREACHABLE)
    }

    #[inline(always)]
    fn steps_from(&self, node: NodeId, mechanisms: Mechanisms) -> &StepsByTarget {
        &self.distances[self.problem.graph.place(node, mechanisms)]
    }
}

#[inline(always)]
fn least_sum(a: &StepsByTarget, b: &StepsByTarget) -> u16 {
    a.iter().zip(b).fold(UNREACHABLE, |least, (a, b)| least.min(a.saturating_add(*b)))
}

/// For each of a graph's places, the places from which Potter gets there, each with the steps that
/// this takes.
struct Arrivals(Vec<TinyVec<[(u32, u16); 5]>>);

impl Arrivals {
    fn new(problem: &SearchProblem, help: MonsterHelp) -> Self {
        let (graph, has_help) = (problem.graph, problem.monsters_with_a_lever() > 0);
        let mut arrivals = vec![TinyVec::new(); graph.place_count()];
        for &layer in graph.layers() {
            for node in graph.nodes() {
                let from = graph.place(node, layer) as u32;
                for to in problem.moves(node, layer) {
                    if to != NodeId::OUTSIDE && to != node {
                        arrivals[graph.place(to, graph.after_move(node, to, layer))]
                            .push((from, 1));
                    }
                }
                if has_help {
                    arrivals[graph.place(node, layer.with_gates_switched())]
                        .push((from, help as u16));
                }
            }
        }
        Self(arrivals)
    }

    /// Returns the steps from each place to the nearest of `targets`. The search runs backwards, and
    /// goes on again from a place whenever it finds a shorter way there.
    fn steps_to(&self, targets: impl Iterator<Item = usize>) -> Vec<u16> {
        let (mut steps, mut queue) =
            (vec![UNREACHABLE; self.0.len()], VecDeque::from_iter(targets));
        queue.iter().for_each(|target| steps[*target] = 0);
        while let Some(place) = queue.pop_front() {
            for &(from, cost) in &self.0[place] {
                // A way that is too long to count is cut short, so that it isn't taken for none.
                let through_here = steps[place].saturating_add(cost).min(UNREACHABLE / 16);
                if through_here < steps[from as usize] {
                    steps[from as usize] = through_here;
                    queue.push_back(from as usize);
                }
            }
        }
        steps
    }
}
