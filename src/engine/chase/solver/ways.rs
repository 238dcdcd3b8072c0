use std::sync::LazyLock;

use super::spot::Spot;

/// The two best first steps from one cell to another, by paths that don't cross the first again.
/// Traal is barred from one step at most, so it never needs a third. Each half of the byte is an
/// index into `Dir::ALL`, or `NONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(u8);

impl Ways {
    pub(crate) const NONE: u8 = 4;
    const UNKNOWN: Self = Self::new(Self::NONE, Self::NONE);
    /// Keeps the search out of a cell.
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

/// What a cell's ways become when a first step arrives, by whether the start is a junction, the
/// step, and the ways so far. In a corridor Traal has no choice to make. Looked up, because a maze
/// makes every branch in the search a guess for the processor.
static ARRIVALS: LazyLock<[[[Ways; 256]; 4]; 2]> = LazyLock::new(|| {
    [false, true].map(|is_junction| {
        std::array::from_fn(|way| {
            let (way, mut after) = (way as u8, std::array::from_fn(|known| Ways(known as u8)));
            for best in (0..Ways::NONE).filter(|best| is_junction && *best != way) {
                after[usize::from(Ways::new(best, Ways::NONE).0)] = Ways::new(best, way);
            }
            after[usize::from(Ways::UNKNOWN.0)] = Ways::new(way, Ways::NONE);
            after
        })
    })
});

/// Each spot's four neighbours. A wall is one of many spare spots past the last, since steps that
/// all wrote to the same one would wait for each other.
#[derive(Debug)]
pub(crate) struct Exits(Vec<[u16; 4]>);

impl Exits {
    const SPARE: usize = 256;

    pub(crate) fn new(moves: &[[Spot; 5]]) -> Self {
        let exit = |spot: usize, way: usize| match moves[spot][way] {
            Spot::OUTSIDE => (moves.len() + (4 * spot + way) % Self::SPARE) as u16,
            next => next.0,
        };
        Self((0..moves.len()).map(|spot| std::array::from_fn(|way| exit(spot, way))).collect())
    }

    /// By spot. A breadth-first search in which each cell admits two different first steps. They
    /// set out in tie order, so they also arrive in it.
    pub(crate) fn ways_from(&self, from: Spot) -> Box<[Ways]> {
        let (spots, firsts) = (self.0.len(), self.0[from.index()]);
        let is_junction = firsts.iter().filter(|exit| usize::from(**exit) < spots).count() > 2;
        let arrivals = &ARRIVALS[usize::from(is_junction)];
        let mut ways = vec![Ways::UNKNOWN; spots + Self::SPARE];
        ways[spots..].fill(Ways::CLOSED);
        ways[from.index()] = Ways::CLOSED;
        let mut queue = vec![[0; 2]; 2 * spots + 1];
        let (mut done, mut queued) = (0, 0);
        let mut arrive = |spot: u16, way: u16| {
            let known = &mut ways[usize::from(spot)];
            let after = arrivals[usize::from(way % 4)][usize::from(known.0)];
            usize::from(std::mem::replace(known, after) != after)
        };
        for (way, first) in (0..).zip(firsts) {
            queue[queued] = [first, way];
            queued += arrive(first, way);
        }
        while done < queued {
            let [spot, way] = queue[done];
            done += 1;
            for next in self.0[usize::from(spot)] {
                queue[queued] = [next, way];
                queued += arrive(next, way);
            }
        }
        ways[from.index()] = Ways::UNKNOWN;
        ways.truncate(spots);
        ways.into()
    }
}
