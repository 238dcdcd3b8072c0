//! One game, in the arena's terms.

use super::arena::Arena;
use super::pairs::Pair;
use super::spot::Spot;
use crate::engine::chase::turn::{Prize, turn};
use crate::engine::chase::{Chase, Few, GemSet, MOST_GEMS, Position, Traal};
use crate::engine::game::Outcome;

/// With room for `N` monsters of each kind. Those that the cast lacks stand outside.
pub(crate) type State<const N: usize> = Position<Spot, [Spot; N], [Traal<Spot>; N]>;

pub(crate) struct Quest<'a> {
    pub arena: &'a Arena,
    pub start: Position<Spot, Few<Spot>, Few<Traal<Spot>>>,
    pub gems: Vec<Spot>,
    pub parchment: Spot,
    gem_at: Vec<GemSet>,
}

impl<'a> Quest<'a> {
    pub(crate) fn new(arena: &'a Arena, game: &Chase) -> Self {
        let Position { potter, gnomes, traals, left } = game.position;
        let gems: Vec<Spot> = game.spawns.gems.iter().map(|gem| arena.spot(*gem)).collect();
        let mut gem_at = vec![GemSet::default(); arena.spot_count()];
        for (gem, spot) in gems.iter().enumerate() {
            gem_at[spot.index()] = GemSet::default().with(gem);
        }
        let traals =
            traals.into_iter().map(|Traal { cell, heading, mode }| match arena.spot(cell) {
                Spot::OUTSIDE => Traal::at(Spot::OUTSIDE),
                cell => Traal { cell, heading, mode },
            });
        let gnomes = gnomes.into_iter().map(|gnome| arena.spot(gnome)).collect();
        let start = Position { potter: arena.spot(potter), gnomes, traals: traals.collect(), left };
        Self { arena, start, gems, parchment: arena.spot(game.spawns.parchment), gem_at }
    }

    /// Whether a `State<1>` has room for the monsters.
    pub(crate) fn has_one_of_each(&self) -> bool {
        self.start.gnomes.len().max(self.start.traals.len()) <= 1
    }

    pub(crate) fn without_gems(mut self) -> Self {
        self.gem_at.fill(GemSet::default());
        (self.gems, self.start.left) = Default::default();
        self
    }

    #[inline]
    pub(crate) fn gem_at(&self, spot: Spot) -> GemSet {
        self.gem_at[spot.index()]
    }

    pub(crate) fn state<const N: usize>(&self) -> State<N> {
        let Position { potter, gnomes, traals, left } = self.start;
        let gnomes =
            std::array::from_fn(|place| gnomes.get(place).copied().unwrap_or(Spot::OUTSIDE));
        let traal = |place| traals.get(place).copied().unwrap_or(Traal::at(Spot::OUTSIDE));
        Position { potter, gnomes, traals: std::array::from_fn(traal), left }
    }

    /// Potter at the start with each Gnome, or with one outside if there is none.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> {
        let Position { potter, gnomes, .. } = self.start;
        let absent = gnomes.is_empty().then_some(Spot::OUTSIDE);
        gnomes.into_iter().chain(absent).map(move |gnome| Pair { potter, gnome })
    }

    #[inline]
    pub(crate) fn gems_under(&self, pairs: &[Pair]) -> GemSet {
        GemSet(pairs.iter().fold(0, |gems, pair| gems | self.gem_at[pair.potter.index()].0))
    }

    /// The turn that takes Potter to `potter`. `None` if that is a wall.
    #[inline(always)]
    pub(crate) fn turn<const N: usize>(
        &self,
        state: State<N>,
        potter: Spot,
    ) -> Option<(State<N>, Outcome)> {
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
pub(crate) type Lanes = [u16; 16];
const PARCHMENT_LANE: usize = MOST_GEMS;
const NO_WAY: Lanes = [u16::MAX; 16];

impl Tours {
    pub(crate) fn new(quest: &Quest) -> Self {
        let mut distances = vec![NO_WAY; quest.arena.spot_count()];
        for (lane, stop) in
            quest.gems.iter().copied().enumerate().chain([(PARCHMENT_LANE, quest.parchment)])
        {
            for (lanes, distance) in distances.iter_mut().zip(quest.arena.distances(stop)) {
                lanes[lane] = distance;
            }
        }
        let mut tours = Self { distances, onward: vec![NO_WAY; 1 << quest.gems.len()] };
        tours.onward[0][PARCHMENT_LANE] = 0;
        for left in GemSet::every(quest.gems.len()) {
            for gem in left.gems() {
                let rest = left.without(GemSet::default().with(gem));
                tours.onward[usize::from(left.0)][gem] = tours.length(quest.gems[gem], rest);
            }
        }
        tours
    }

    /// The steps to the nearest of the gems `left`, or to the parchment after them, if each seems
    /// farther by its `bias`.
    pub(crate) fn nearest(&self, from: Spot, left: GemSet, bias: &Lanes) -> u16 {
        let (steps, onward) = (&self.distances[from.index()], &self.onward[usize::from(left.0)]);
        let seeming = |lane: usize| {
            if onward[lane] == u16::MAX { u16::MAX } else { steps[lane].saturating_add(bias[lane]) }
        };
        (0..steps.len()).map(seeming).fold(u16::MAX, u16::min)
    }

    #[inline]
    pub(crate) fn length(&self, from: Spot, left: GemSet) -> u16 {
        let lanes = self.distances[from.index()].iter().zip(&self.onward[usize::from(left.0)]);
        lanes.fold(u16::MAX, |best, (there, onward)| best.min(there.saturating_add(*onward)))
    }
}
