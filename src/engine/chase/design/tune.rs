//! Brings a pinned deal to a difficulty. Each round rates many small changes roughly, and keeps the
//! best that holds up when it is rated in full and proved.

use std::sync::Arc;

use super::workshop::{Floor, Workshop, toggled};
use super::{Band, Merit, Proposal, mend};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::solver::{Care, Rating, Solver};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map, Piece, Tile};

const RIVALS: usize = 30;
/// So many of them are rated in full.
const FINALISTS: usize = 3;
/// It gives up after so many rounds without progress.
const MOST_STALLS: u8 = 30;
/// No monster is put nearer to Potter, by |dx| + |dy|.
const ELBOW_ROOM: u32 = 4;

#[derive(Clone)]
struct Draft {
    map: Arc<Map>,
    rating: Rating,
}

impl Band {
    fn miss(self, rating: &Rating) -> u8 {
        self.target.away_from(rating.difficulty)
    }
}

pub(super) fn deal(shop: &mut Workshop, seed: Seed, band: Band) -> Result<Proposal, Cancelled> {
    if let Some(solver) = shop.solver(Arc::clone(&shop.original.map), Floor::MayBeCutOff) {
        shop.original = solver.dealer().pinned_level(seed);
    }
    let (map, is_won) = mend::winnable(shop)?;
    let solver = shop.solver(Arc::clone(&map), Floor::MayBeCutOff).filter(|_| is_won);
    let Some(rating) =
        solver.as_ref().map(|solver| shop.rate(solver, Care::Full)).transpose()?.flatten()
    else {
        return Ok(shop.proposal(&map, Merit::Unproved, false));
    };
    // A mend may have had to cut floor off.
    let floor = if shop.solver(Arc::clone(&map), Floor::StaysWhole).is_some() {
        Floor::StaysWhole
    } else {
        Floor::MayBeCutOff
    };
    let mut best = Draft { map, rating };
    if band.miss(&best.rating) > band.slack {
        best = climb(shop, best, band, floor)?;
        let allowed = band.miss(&best.rating).max(band.slack / 2);
        let (map, rating) = (Arc::clone(&best.map), &mut best.rating);
        best.map = shop.spare_walls(map, floor, |shop, solver| {
            let simpler = proved(shop, solver)?.filter(|it| band.miss(&it.rating) <= allowed);
            Ok(simpler.map(|it| *rating = it.rating).is_some())
        })?;
    }
    Ok(shop.proposal(
        &best.map,
        Merit::Winnable(best.rating.difficulty),
        band.miss(&best.rating) <= band.slack,
    ))
}

pub(super) fn any_deal(
    shop: &mut Workshop,
    first: Seed,
    band: Band,
) -> Result<Proposal, Cancelled> {
    let mut best = (u8::MAX, first);
    if let Some(solver) = shop.solver(Arc::clone(&shop.original.map), Floor::StaysWhole) {
        for seed in (0..RIVALS as u64).map(|steps| first.after(steps)) {
            let game = solver.dealer().game(seed);
            let Some(rating) = solver.rate(&game, Care::Rough, shop.cancel)? else { break };
            if band.miss(&rating) < best.0
                && (rating.wins > 0 || solver.is_won(&game, shop.cancel)?)
            {
                best = (band.miss(&rating), seed);
            }
        }
    }
    deal(shop, best.1, band)
}

fn climb(shop: &mut Workshop, start: Draft, band: Band, floor: Floor) -> Result<Draft, Cancelled> {
    let (mut best, mut here, mut stalls) = (start.clone(), start, 0);
    // Once in the band, it makes for the middle only while that is easy.
    let is_done = |best: &Draft, stalls| {
        band.miss(&best.rating) <= if stalls == 0 { band.slack / 2 } else { band.slack }
    };
    while !is_done(&best, stalls) && shop.budget_left() > 0 {
        let mut rivals = Vec::new();
        for _ in 0..RIVALS {
            if shop.budget_left() > 0
                && let Some(map) = tweak(shop, &here, band)
                && let Some(solver) = shop.solver(map, floor)
                && let Some(rating) = shop.rate(&solver, Care::Rough)?
            {
                rivals.push((band.miss(&rating), Arc::clone(&solver.dealer().level().map)));
            }
        }
        rivals.sort_by_key(|(miss, _)| *miss);
        let mut finalists = Vec::new();
        for (_, map) in rivals {
            if finalists.len() < FINALISTS
                && let Some(solver) = shop.solver(map, floor)
            {
                finalists.extend(proved(shop, &solver)?);
            }
        }
        stalls += 1;
        // On level ground it strays a little, to find a slope.
        if let Some(next) = finalists
            .into_iter()
            .min_by_key(|it| band.miss(&it.rating))
            .filter(|it| band.miss(&it.rating) + 2 <= band.miss(&here.rating) + stalls.min(4))
        {
            if band.miss(&next.rating) < band.miss(&best.rating) {
                (best, stalls) = (next.clone(), 0);
            }
            here = next;
        }
        if stalls == MOST_STALLS {
            break;
        }
    }
    Ok(best)
}

fn proved(shop: &mut Workshop, solver: &Solver) -> Result<Option<Draft>, Cancelled> {
    let is_won = solver.is_won(&solver.dealer().game(Seed::default()), shop.cancel)?;
    shop.pay(solver);
    if !is_won {
        return Ok(None);
    }
    let map = Arc::clone(&solver.dealer().level().map);
    Ok(shop.rate(solver, Care::Full)?.map(|rating| Draft { map, rating }))
}

/// Toggles a wall or moves a piece, by chance. `None` if the chance was a bad one.
fn tweak(shop: &mut Workshop, Draft { map, rating }: &Draft, band: Band) -> Option<Map> {
    let pieces = Vec::from_iter(map.pieces());
    let catches = Vec::from_iter(
        rating.catches.iter().flat_map(|(cell, count)| std::iter::repeat_n(*cell, *count as usize)),
    );
    (0..20).find_map(|_| {
        let dice = &mut shop.dice;
        let any_piece = pieces[dice.below(pieces.len())].0;
        let eases = band.target < rating.difficulty && !catches.is_empty() && dice.chance(70);
        let focus = if eases { catches[dice.below(catches.len())] } else { any_piece };
        let near = focus.offset(dice.below(5) as i32 - 2, dice.below(5) as i32 - 2);
        if dice.chance(50) {
            return (shop.may_change(near) && !map.get(near).is_marker())
                .then(|| toggled(map, &[near]));
        }
        let (from, piece) = *pieces.iter().min_by_key(|(cell, _)| cell.manhattan(near))?;
        let anywhere = Vec::from_iter(map.find(Tile::Floor));
        let to = if dice.chance(30) { near } else { *anywhere.get(dice.below(anywhere.len()))? };
        let is_free = map.get(to) == Tile::Floor && shop.may_change(from) && shop.may_change(to);
        (is_free && has_elbow_room(piece, to, &pieces)).then(|| {
            let mut moved = Map::clone(map);
            moved.set(from, Tile::Floor);
            moved.set(to, piece);
            moved
        })
    })
}

fn has_elbow_room(piece: Piece, at: Cell, pieces: &[(Cell, Piece)]) -> bool {
    let is_foe = |other: Piece| {
        piece == Piece::Potter && other.is_monster() || piece.is_monster() && other == Piece::Potter
    };
    pieces.iter().all(|(cell, other)| !is_foe(*other) || cell.manhattan(at) >= ELBOW_ROOM)
}
