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

    /// By spot. A breadth-first search in which each cell admits two different first steps. They
    /// set out in tie order, so they also arrive in it.
    pub(crate) fn to_all(from: Spot, moves: &[[Spot; 5]]) -> Box<[Self]> {
        let exits = |spot: Spot| &moves[spot.index()][..usize::from(Self::NONE)];
        // In a corridor Traal has no choice to make.
        let is_junction = exits(from).iter().filter(|exit| **exit != Spot::OUTSIDE).count() > 2;
        // Looked up, because a maze makes every branch here a guess for the processor.
        let arrivals: [[Self; 256]; 4] = std::array::from_fn(|way| {
            let (way, mut after) = (way as u8, std::array::from_fn(|known| Self(known as u8)));
            for best in (0..Self::NONE).filter(|best| is_junction && *best != way) {
                after[usize::from(Self::new(best, Self::NONE).0)] = Self::new(best, way);
            }
            after[usize::from(Self::UNKNOWN.0)] = Self::new(way, Self::NONE);
            after
        });

        let mut ways = vec![Self::UNKNOWN; moves.len()].into_boxed_slice();
        let closed = [Spot::OUTSIDE.index(), from.index()];
        closed.into_iter().for_each(|index| ways[index] = Self::CLOSED);
        let mut queue = vec![(Spot::OUTSIDE, 0); 2 * ways.len()];
        let (mut done, mut queued) = (0, 0);
        let mut arrive = |spot: Spot, way: u8| {
            let known = ways[spot.index()];
            ways[spot.index()] = arrivals[usize::from(way)][usize::from(known.0)];
            usize::from(ways[spot.index()] != known)
        };
        for (way, first) in (0..).zip(exits(from)) {
            queue[queued] = (*first, way);
            queued += arrive(*first, way);
        }
        while done < queued {
            let (spot, way) = queue[done];
            done += 1;
            for next in exits(spot) {
                queue[queued] = (*next, way);
                queued += arrive(*next, way);
            }
        }
        closed.into_iter().for_each(|index| ways[index] = Self::UNKNOWN);
        ways
    }
}
