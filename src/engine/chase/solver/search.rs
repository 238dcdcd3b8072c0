//! Searches the whole game turn by turn, leaving out what is lost to one Gnome alone.
//!
//! A beam keeps only the states nearest to the end at each turn. It finds short routes quickly, but
//! its failure proves nothing. The last search keeps every state, so its failure is a proof.

use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::budget::{Budget, Stop, within};
use super::duel::Duel;
use super::pairs::Pair;
use super::quest::{Quest, State, Tours};
use super::spot::Spot;
use crate::engine::chase::{GemSet, MOST_OF_A_MONSTER, Mode, Move, Traal};
use crate::engine::game::Outcome;

#[derive(Clone, Copy)]
struct Beam {
    /// The most states kept at each turn.
    width: usize,
    /// The most of them with Potter on one cell, so that they don't all walk into one ambush.
    per_cell: u32,
    /// Whether states that differ only in Traal count as different. Where they do, Potter can
    /// dither for long.
    minds_traal: bool,
    /// The states after which it gives up.
    patience: usize,
}

/// Finds most wins at a small part of the cost, by longer routes.
const NARROW: Beam = Beam { width: 16, per_cell: 2, minds_traal: false, patience: 20_000 };
const BEAMS: [Beam; 2] = [
    Beam { width: 256, per_cell: 8, minds_traal: false, patience: 600_000 },
    Beam { width: 1024, per_cell: 32, minds_traal: true, patience: 1_000_000 },
];
/// Looks for a shorter route than one already found, so it has no time to dither.
const POLISH: Beam = Beam { width: 512, per_cell: 16, minds_traal: true, patience: 400_000 };
const EXHAUSTIVE: Beam =
    Beam { width: usize::MAX, per_cell: u32::MAX, minds_traal: true, patience: usize::MAX };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    AnyRoute,
    ShortRoute,
}

pub(super) struct Search<'a> {
    quest: &'a Quest<'a>,
    tours: Tours,
    budget: Budget<'a>,
    /// Counts the states that every run goes through.
    states_searched: &'a AtomicU64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        quest: &'a Quest,
        budget: Budget<'a>,
        states_searched: &'a AtomicU64,
    ) -> Self {
        Self { quest, tours: Tours::new(quest), budget, states_searched }
    }

    /// A route that is easy to find, without the work of solving a duel.
    pub(super) fn plain_route(&self) -> Result<Option<Vec<Move>>, Stop> {
        self.run(None, NARROW, usize::MAX)
    }

    /// A winning route, or `None` if there is provably none.
    pub(super) fn route(&self, duel: &mut Duel, wish: Wish) -> Result<Option<Vec<Move>>, Stop> {
        let narrow = (wish == Wish::AnyRoute).then_some(NARROW);
        for beam in narrow.into_iter().chain(BEAMS).chain([EXHAUSTIVE]) {
            let Some(moves) = self.run(Some(duel), beam, usize::MAX)? else { continue };
            if wish == Wish::AnyRoute {
                return Ok(Some(moves));
            }
            return match self.run(Some(duel), POLISH, moves.len() - 1) {
                Err(Stop::Spent(_)) if self.budget.is_full => Ok(Some(moves)),
                shorter => Ok(shorter?.or(Some(moves))),
            };
        }
        Ok(None)
    }

    fn run(
        &self,
        duel: Option<&mut Duel>,
        beam: Beam,
        turns: usize,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let search = if self.quest.has_one_of_each() {
            Self::search::<1>
        } else {
            Self::search::<MOST_OF_A_MONSTER>
        };
        let mut trail = Trail::default();
        let moves = search(self, &mut trail, duel, beam, turns);
        self.states_searched.fetch_add(trail.0.len() as u64, Ordering::Relaxed);
        moves
    }

    fn search<const N: usize>(
        &self,
        trail: &mut Trail,
        mut duel: Option<&mut Duel>,
        beam: Beam,
        mut turns_left: usize,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let Self { quest, tours, budget, .. } = self;
        let mut seen = Seen(vec![FxHashMap::default(); quest.arena.spot_count()]);
        let mut on_cell = vec![0; quest.arena.spot_count()];
        let (mut layer, mut parents) = (vec![(quest.state::<N>(), Link::START)], Vec::new());
        let mut ranking = Ranking::default();
        while !layer.is_empty() && turns_left > 0 && trail.0.len() < beam.patience {
            budget.cancel.check()?;
            turns_left -= 1;
            let first_place = trail.0.len();
            parents.clear();
            // A move's rank doesn't depend on the monsters, so only the best moves are played out.
            for (state, link) in layer.drain(..) {
                on_cell[state.potter.index()] = 0;
                let place = trail.add(link);
                parents.push(state);
                for (action, &potter) in quest.arena.moves(state.potter).iter().enumerate() {
                    if potter == Spot::OUTSIDE {
                        continue;
                    }
                    let (link, length) = (
                        Link::new(place, action),
                        usize::from(tours.length(potter, state.left.without(quest.gem_at(potter)))),
                    );
                    if length == 0 && matches!(quest.turn(state, potter), Some((_, Outcome::Won))) {
                        return Ok(Some(trail.moves_to(link)));
                    }
                    if length <= turns_left {
                        ranking.add(length, link, potter);
                    }
                }
            }
            for &(link, potter) in ranking.best_first() {
                let crowd = &mut on_cell[potter.index()];
                if *crowd >= beam.per_cell {
                    continue;
                }
                let Some((state, Outcome::Playing)) =
                    quest.turn(parents[link.place() - first_place], potter)
                else {
                    continue;
                };
                if let Some(duel) = &mut duel
                    && duel
                        .lost_to(state.gnomes.map(|gnome| Pair { potter, gnome }), state.left)?
                        .is_some()
                {
                    continue;
                }
                if seen.admits(state, beam) {
                    *crowd += 1;
                    layer.push((state, link));
                    within(trail.0.len() + layer.len(), budget.states)?;
                    if layer.len() == beam.width {
                        break;
                    }
                }
            }
            ranking.clear();
        }
        Ok(None)
    }
}

/// Moves by the turns that remain after them at the least, and then in the order added.
#[derive(Default)]
struct Ranking {
    by_length: Vec<Vec<(Link, Spot)>>,
    used: Option<(usize, usize)>,
}

impl Ranking {
    #[inline]
    fn add(&mut self, length: usize, link: Link, potter: Spot) {
        if length >= self.by_length.len() {
            self.by_length.resize(length + 1, Vec::new());
        }
        self.by_length[length].push((link, potter));
        let (least, most) = self.used.unwrap_or((length, length));
        self.used = Some((least.min(length), most.max(length)));
    }

    fn best_first(&self) -> impl Iterator<Item = &(Link, Spot)> {
        self.used.map_or(&[][..], |(least, most)| &self.by_length[least..=most]).iter().flatten()
    }

    fn clear(&mut self) {
        if let Some((least, most)) = self.used.take() {
            self.by_length[least..=most].iter_mut().for_each(Vec::clear);
        }
    }
}

/// How a state was reached: the place of the one before in the trail, and the move from there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Link(u32);

impl Link {
    const START: Self = Self(u32::MAX);

    fn new(place: usize, action: usize) -> Self {
        Self((place * Move::ALL.len() + action) as u32)
    }

    fn place(self) -> usize {
        self.0 as usize / Move::ALL.len()
    }
}

#[derive(Default)]
struct Trail(Vec<Link>);

impl Trail {
    fn add(&mut self, link: Link) -> usize {
        self.0.push(link);
        self.0.len() - 1
    }

    fn moves_to(&self, mut link: Link) -> Vec<Move> {
        let mut moves = Vec::new();
        while link != Link::START {
            moves.push(Move::ALL[link.0 as usize % Move::ALL.len()]);
            link = self.0[link.place()];
        }
        moves.reverse();
        moves
    }
}

/// For each placing of the pieces, the gems that were left at its latest few visits.
/// Each of Potter's
/// cells has a table of its own: a turn touches few of them, so they stay in the processor's cache.
struct Seen<const N: usize>(Vec<FxHashMap<[u64; N], [GemSet; 4]>>);

impl<const N: usize> Seen<N> {
    /// Records the state, unless Potter has stood the same way with these gems and perhaps more.
    fn admits(&mut self, state: State<N>, beam: Beam) -> bool {
        let mut gnomes = state.gnomes;
        let mut rest = if beam.minds_traal {
            state.traals.map(traal_key)
        } else {
            [u32::from(state.left.0); N]
        };
        // Monsters of a kind may swap places and be the same to him.
        gnomes.sort_unstable();
        rest.sort_unstable();
        let key = std::array::from_fn(|it| u64::from(gnomes[it].0) | u64::from(rest[it]) << 16);
        let visits = self.0[state.potter.index()].entry(key).or_insert([GemSet(u16::MAX); 4]);
        if visits.iter().any(|left| left.without(state.left) == GemSet::default()) {
            return false;
        }
        *visits = [state.left, visits[0], visits[1], visits[2]];
        true
    }
}

fn traal_key(traal: Traal<Spot>) -> u32 {
    let heading = traal.heading.map_or(4, |dir| dir as u32);
    let counter = match traal.mode {
        Mode::Ready => 0,
        Mode::Resting { moves_left } => moves_left,
        Mode::Chasing { moves_left } => Mode::REST_MOVES + moves_left,
    };
    u32::from(traal.cell.0) | heading << 16 | u32::from(counter) << 24
}
