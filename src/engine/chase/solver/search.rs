//! Searches the whole game turn by turn, leaving out what is lost to one Gnome alone.
//!
//! A beam keeps only the states nearest to the end at each turn. It finds short routes quickly, but
//! its failure proves nothing. The last search keeps every state, so its failure is a proof.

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

const BEAMS: [Beam; 2] = [
    Beam { width: 256, per_cell: 8, minds_traal: false, patience: 600_000 },
    Beam { width: 1024, per_cell: 32, minds_traal: true, patience: 1_000_000 },
];
/// Looks for a shorter route than one already found, so it has no time to dither.
const POLISH: Beam = Beam { width: 512, per_cell: 16, minds_traal: true, patience: 400_000 };
const EXHAUSTIVE: Beam =
    Beam { width: usize::MAX, per_cell: u32::MAX, minds_traal: true, patience: usize::MAX };

/// A winning route, or `None` if there is provably none.
pub(crate) fn route(
    quest: &Quest,
    duel: &mut Duel,
    budget: Budget,
) -> Result<Option<Vec<Move>>, Stop> {
    let (tours, is_small) =
        (Tours::new(quest), quest.start.gnomes.len().max(quest.start.traals.len()) <= 1);
    let search = if is_small { search::<1> } else { search::<MOST_OF_A_MONSTER> };
    for beam in BEAMS.into_iter().chain([EXHAUSTIVE]) {
        let Some(moves) = search(quest, &tours, duel, beam, usize::MAX, budget)? else { continue };
        return match search(quest, &tours, duel, POLISH, moves.len() - 1, budget) {
            Err(Stop::Spent(_)) if budget.is_full => Ok(Some(moves)),
            shorter => Ok(shorter?.or(Some(moves))),
        };
    }
    Ok(None)
}

fn search<const N: usize>(
    quest: &Quest,
    tours: &Tours,
    duel: &mut Duel,
    beam: Beam,
    mut turns_left: usize,
    budget: Budget,
) -> Result<Option<Vec<Move>>, Stop> {
    let mut trail = Trail::default();
    let mut seen = Seen(FxHashMap::default());
    let mut on_cell = vec![0; quest.arena.spot_count()];
    let mut layer = vec![(quest.state::<N>(), Link::START)];
    let (mut candidates, mut ranking) = (Vec::new(), Vec::new());
    while !layer.is_empty() && turns_left > 0 && trail.0.len() < beam.patience {
        budget.cancel.check()?;
        turns_left -= 1;
        for (state, link) in layer.drain(..) {
            on_cell[state.potter.index()] = 0;
            let place = trail.add(link);
            for (action, potter) in quest.arena.moves(state.potter).iter().enumerate() {
                match quest.turn(state, *potter) {
                    Some((_, Outcome::Won)) => {
                        return Ok(Some(trail.moves_to(Link::new(place, action))));
                    }
                    None | Some((_, Outcome::Caught | Outcome::Quit)) => {}
                    Some((next, Outcome::Playing)) => {
                        let length = tours.length(next.potter, next.left);
                        if usize::from(length) <= turns_left {
                            ranking.push(u64::from(length) << 32 | candidates.len() as u64);
                            candidates.push((next, Link::new(place, action)));
                        }
                    }
                }
            }
        }
        ranking.sort_unstable();
        for rank in ranking.drain(..) {
            let (state, link) = candidates[rank as u32 as usize];
            let crowd = &mut on_cell[state.potter.index()];
            let pairs = state.gnomes.map(|gnome| Pair { potter: state.potter, gnome });
            if *crowd < beam.per_cell
                && duel.lost_to(pairs, state.left)?.is_none()
                && seen.admits(state, beam)
            {
                *crowd += 1;
                layer.push((state, link));
                within(trail.0.len() + layer.len(), budget.states)?;
                if layer.len() == beam.width {
                    break;
                }
            }
        }
        candidates.clear();
    }
    Ok(None)
}

/// How a state was reached: the place of the one before in the trail, and the move from there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Link(u32);

impl Link {
    const START: Self = Self(u32::MAX);

    fn new(place: usize, action: usize) -> Self {
        Self((place * Move::ALL.len() + action) as u32)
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
            link = self.0[link.0 as usize / Move::ALL.len()];
        }
        moves.reverse();
        moves
    }
}

/// For each placing of the pieces, the gems that were left at its latest few visits.
struct Seen<const N: usize>(FxHashMap<[u64; N], [GemSet; 4]>);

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
        let key = std::array::from_fn(|it| {
            u64::from(state.potter.0) | u64::from(gnomes[it].0) << 16 | u64::from(rest[it]) << 32
        });
        let visits = self.0.entry(key).or_insert([GemSet(u16::MAX); 4]);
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
