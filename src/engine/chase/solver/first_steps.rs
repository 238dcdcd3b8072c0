//! Computes the first step of a shortest path from one cell to every other. The solver moves its
//! monsters by these steps, in place of the game's path search.

use std::sync::LazyLock;

use super::node::NodeId;

/// The two best first steps from one cell to another, by paths that don't cross the first cell
/// again. Traal may not turn back, which rules out one step at most, so it never needs a third.
/// Each half of the byte is an index into `Dir::ALL`, or `NONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FirstSteps(u8);

impl FirstSteps {
    pub(crate) const NONE: u8 = 4;
    /// Marks a cell that the search has not reached.
    const UNKNOWN: Self = Self::new(Self::NONE, Self::NONE);
    /// Marks a cell that the search must not enter. Both halves are taken, so no arrival changes
    /// it.
    const CLOSED: Self = Self::new(0, 0);

    const fn new(best: u8, second: u8) -> Self {
        Self(best | second << 4)
    }

    pub(crate) fn best(self) -> u8 {
        self.0 & 0xf
    }

    pub(crate) fn second(self) -> u8 {
        self.0 >> 4
    }
}

/// What a cell's `FirstSteps` become when a path arrives there. The indices are whether the start
/// is a junction, the path's first step, and the cell's `FirstSteps` so far.
///
/// Only a junction gets second steps, since Traal has no choice to make in a corridor. This is a
/// table because, in a maze, the processor could not predict the branches that it replaces.
static ARRIVALS: LazyLock<[[[FirstSteps; 256]; 4]; 2]> = LazyLock::new(|| {
    [false, true].map(|is_junction| {
        std::array::from_fn(|dir| {
            let (dir, mut after) =
                (dir as u8, std::array::from_fn(|known| FirstSteps(known as u8)));
            for best in (0..FirstSteps::NONE).filter(|best| is_junction && *best != dir) {
                after[usize::from(FirstSteps::new(best, FirstSteps::NONE).0)] =
                    FirstSteps::new(best, dir);
            }
            after[usize::from(FirstSteps::UNKNOWN.0)] = FirstSteps::new(dir, FirstSteps::NONE);
            after
        })
    })
});

/// The four neighbours of each node. A wall is one of many spare nodes past the last real one,
/// since writes that all went to the same spare node would have to wait for each other.
#[derive(Debug)]
pub(crate) struct AdjacencyList(Vec<[u16; 4]>);

impl AdjacencyList {
    const SPARE: usize = 256;

    pub(crate) fn new(moves: &[[NodeId; 5]]) -> Self {
        let exit = |node: usize, dir: usize| match moves[node][dir] {
            NodeId::OUTSIDE => (moves.len() + (4 * node + dir) % Self::SPARE) as u16,
            next => next.0,
        };
        Self((0..moves.len()).map(|node| std::array::from_fn(|dir| exit(node, dir))).collect())
    }

    /// Returns the first steps from `from` to each node.
    ///
    /// This is a breadth-first search in which each cell admits paths with two different first
    /// steps. The paths set out in the order of `Dir::ALL`, so those of equal length also arrive in
    /// that order, which is how the rules break ties.
    pub(crate) fn first_steps_from(&self, from: NodeId) -> Box<[FirstSteps]> {
        let (nodes, neighbours) = (self.0.len(), self.0[from.index()]);
        let is_junction = neighbours.iter().filter(|exit| usize::from(**exit) < nodes).count() > 2;
        let arrivals = &ARRIVALS[usize::from(is_junction)];
        let mut first_steps = vec![FirstSteps::UNKNOWN; nodes + Self::SPARE];
        first_steps[nodes..].fill(FirstSteps::CLOSED);
        first_steps[from.index()] = FirstSteps::CLOSED;
        let mut queue = vec![[0; 2]; 2 * nodes + 1];
        let (mut done, mut queued) = (0, 0);
        // This returns 1 if the arrival changed the node, and else 0. Each node is written to the
        // queue first and kept only by adding that result to `queued`, which avoids a branch.
        let mut arrive = |node: u16, dir: u16| {
            let known = &mut first_steps[usize::from(node)];
            let after = arrivals[usize::from(dir % 4)][usize::from(known.0)];
            usize::from(std::mem::replace(known, after) != after)
        };
        for (dir, first) in (0..).zip(neighbours) {
            queue[queued] = [first, dir];
            queued += arrive(first, dir);
        }
        while done < queued {
            let [node, dir] = queue[done];
            done += 1;
            for next in self.0[usize::from(node)] {
                queue[queued] = [next, dir];
                queued += arrive(next, dir);
            }
        }
        first_steps[from.index()] = FirstSteps::UNKNOWN;
        first_steps.truncate(nodes);
        first_steps.into()
    }
}
