//! One game, in the arena's terms.

use super::arena::Arena;
use super::pairs::Pair;
use super::spot::Spot;
use crate::engine::chase::turn::{Prize, turn};
use crate::engine::chase::{Chase, GEM_COUNT, GemSet, Position, Traal};
use crate::engine::game::Outcome;

pub(crate) type State = Position<Spot>;

impl State {
    pub(crate) fn pair(self) -> Pair {
        Pair { potter: self.potter, gnome: self.gnome }
    }
}

pub(crate) struct Quest<'a> {
    pub arena: &'a Arena,
    pub start: State,
    pub gems: [Spot; GEM_COUNT],
    pub parchment: Spot,
    gem_at: Vec<GemSet>,
}

impl<'a> Quest<'a> {
    pub(crate) fn new(arena: &'a Arena, game: &Chase) -> Self {
        let Position { potter, gnome, traal, left } = game.position;
        let gems = game.spawns.gems.map(|gem| arena.spot(gem));
        let mut gem_at = vec![GemSet::default(); arena.spot_count()];
        for (gem, spot) in gems.iter().enumerate() {
            gem_at[spot.index()] = GemSet::default().with(gem);
        }
        let spot = arena.spot(traal.cell);
        let traal = if spot == Spot::OUTSIDE { Traal::at(traal.cell) } else { traal };
        let start = State {
            potter: arena.spot(potter),
            gnome: arena.spot(gnome),
            traal: Traal { cell: spot, heading: traal.heading, mode: traal.mode },
            left,
        };
        Self { arena, start, gems, parchment: arena.spot(game.spawns.parchment), gem_at }
    }

    #[inline]
    pub(crate) fn gems_under(&self, pairs: &[Pair]) -> GemSet {
        GemSet(pairs.iter().fold(0, |gems, pair| gems | self.gem_at[pair.potter.index()].0))
    }

    /// The turn that takes Potter to `potter`. `None` if that is a wall.
    #[inline]
    pub(crate) fn turn(&self, state: State, potter: Spot) -> Option<(State, Outcome)> {
        let prize =
            Prize { gem: self.gem_at[potter.index()], is_parchment: potter == self.parchment };
        (potter != Spot::OUTSIDE).then(|| turn(state, potter, prize, self.arena))
    }
}

/// The fewest turns to the end with no monsters about, by Held and Karp's method.
pub(crate) struct Tours {
    /// By spot: the steps to each gem, then to the parchment.
    distances: Vec<Lanes>,
    /// By the set of gems left: the steps from each of them to the end.
    onward: Vec<Lanes>,
}

/// Wider than needed, to fill vector registers.
type Lanes = [u16; 16];
const PARCHMENT_LANE: usize = GEM_COUNT;
const NO_WAY: Lanes = [u16::MAX; 16];

impl Tours {
    pub(crate) fn new(quest: &Quest) -> Self {
        let mut distances = vec![NO_WAY; quest.arena.spot_count()];
        for (lane, stop) in quest.gems.into_iter().chain([quest.parchment]).enumerate() {
            for (lanes, distance) in distances.iter_mut().zip(quest.arena.distances(stop)) {
                lanes[lane] = distance;
            }
        }
        let mut tours = Self { distances, onward: vec![NO_WAY; 1 << GEM_COUNT] };
        tours.onward[0][PARCHMENT_LANE] = 0;
        for left in GemSet::every() {
            for gem in left.gems() {
                let rest = left.without(GemSet::default().with(gem));
                tours.onward[usize::from(left.0)][gem] = tours.length(quest.gems[gem], rest);
            }
        }
        tours
    }

    #[inline]
    pub(crate) fn length(&self, from: Spot, left: GemSet) -> u16 {
        let lanes = self.distances[from.index()].iter().zip(&self.onward[usize::from(left.0)]);
        lanes.fold(u16::MAX, |best, (there, onward)| best.min(there.saturating_add(*onward)))
    }
}
