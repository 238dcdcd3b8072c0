//! Brings a pinned deal to a difficulty by hill climbing. Each round rates many small changes
//! roughly, and keeps the best one that is proved winnable and holds up under a full rating.

use std::sync::Arc;

use super::context::{DesignContext, FloorRule, toggled};
use super::symmetry::Symmetry;
use super::{Assessment, DifficultyTarget, Proposal, effects, mend, scatter};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::PuzzleKind;
use crate::engine::chase::solver::{Rating, RatingPrecision, Solver};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map, Tile};

/// This many changes are rated roughly in each round, and this many deals by `any_deal`.
const CANDIDATES: usize = 30;
/// This many of a round's best candidates are rated in full.
const FINALISTS: usize = 3;
/// The climb gives up after this many rounds without progress.
const MOST_STALLS: u8 = 30;
/// No piece is moved so that a monster is nearer to Potter than this Manhattan distance.
const LEAST_MONSTER_DISTANCE: u32 = 4;

/// A pinned map that is proved winnable, with its full rating.
#[derive(Clone)]
struct RatedMap {
    map: Arc<Map>,
    rating: Rating,
}

impl DifficultyTarget {
    /// Tells how far the rating is from the target difficulty.
    fn distance_to_target(self, rating: &Rating) -> u8 {
        self.target.away_from(rating.difficulty)
    }
}

/// Pins the deal of `seed`, mends it if it is lost, and tunes it into `band`.
pub(super) fn deal(
    context: &mut DesignContext,
    seed: Seed,
    band: DifficultyTarget,
) -> Result<Proposal, Cancelled> {
    if let Some(solver) = context.solver(Arc::clone(&context.original.map), FloorRule::MayBeCutOff)
    {
        context.original = solver.dealer().pinned_level(seed);
    }
    let (map, is_won) = mend::winnable(context)?;
    let solver = context.solver(Arc::clone(&map), FloorRule::MayBeCutOff).filter(|_| is_won);
    let Some(rating) = solver
        .as_ref()
        .map(|solver| context.rate(solver, RatingPrecision::Full))
        .transpose()?
        .flatten()
    else {
        return Ok(context.proposal(&map, Assessment::Unproved, false));
    };
    // If the mend had to cut some floor off, tuning must allow that too.
    let floor = if context.solver(Arc::clone(&map), FloorRule::StaysWhole).is_some() {
        FloorRule::StaysWhole
    } else {
        FloorRule::MayBeCutOff
    };
    let mut best = RatedMap { map, rating };
    if band.distance_to_target(&best.rating) > band.tolerance {
        // The symmetry is given up only if half of the budget doesn't reach the band with it.
        context.symmetry = Symmetry::of(&best.map);
        let reserve = if context.symmetry.is_none() { 0 } else { context.budget_left() / 2 };
        best = climb(context, best, band, floor, reserve)?;
        if band.distance_to_target(&best.rating) > band.tolerance && !context.symmetry.is_none() {
            context.symmetry = Symmetry::default();
            best = climb(context, best, band, floor, 0)?;
        }
        let allowed = band.distance_to_target(&best.rating).max(band.tolerance / 2);
        let (map, rating) = (Arc::clone(&best.map), &mut best.rating);
        best.map = context.revert_needless_walls(map, floor, |context, solver| {
            let simpler = proved(context, solver)?
                .filter(|it| band.distance_to_target(&it.rating) <= allowed);
            Ok(simpler.map(|it| *rating = it.rating).is_some())
        })?;
    }
    let mut proposal = context.proposal(
        &best.map,
        Assessment::Winnable(best.rating.difficulty),
        band.distance_to_target(&best.rating) <= band.tolerance,
    );
    proposal.effects.extend(effects::on_symmetry(&context.original.map, &best.map));
    Ok(proposal)
}

/// Tunes the winnable deal that rates nearest to `band`, among a few from the seed `first` on. Each
/// gets puzzle pieces of the `kinds` before it is rated.
pub(super) fn any_deal(
    context: &mut DesignContext,
    first: Seed,
    band: DifficultyTarget,
    kinds: &[PuzzleKind],
) -> Result<Proposal, Cancelled> {
    let walls = Arc::clone(&context.original.map);
    let Some(bare) = context.solver(Arc::clone(&walls), FloorRule::StaysWhole) else {
        return Ok(context.proposal(&walls, Assessment::Unproved, false));
    };
    // A deal that is not known to be winnable ranks last. It is mended if no other is found.
    let mut best: Option<(u8, Arc<Map>, Vec<Cell>)> = None;
    for seed in (0..CANDIDATES as u64).map(|steps| first.after(steps)) {
        let pinned = bare.dealer().deal(seed).pinned_on(&walls);
        let Some(level) = scatter::with_pieces(pinned, kinds, &mut context.dice) else { continue };
        let (map, own_solver) = (Arc::new(level.map), !kinds.is_empty());
        let own_solver =
            own_solver.then(|| context.solver(Arc::clone(&map), FloorRule::StaysWhole));
        let Some(solver) = own_solver.as_ref().map_or(Some(&bare), Option::as_ref) else {
            continue;
        };
        let game = solver.dealer().game(seed);
        let Some(rating) = solver.rate(&game, RatingPrecision::Rough, context.cancel)? else {
            break;
        };
        let (distance, least) = (band.distance_to_target(&rating), best.as_ref().map(|it| it.0));
        if distance < least.unwrap_or(u8::MAX)
            && (rating.wins > 0 || solver.is_won(&game, context.cancel)?)
        {
            best = Some((distance, map, level.held));
        } else if least.is_none() {
            best = Some((u8::MAX, map, level.held));
        }
    }
    let Some((_, map, held)) = best else {
        return Ok(context.proposal(&walls, Assessment::Unproved, false));
    };
    context.original.map = map;
    context.also_held = held;
    deal(context, first, band)
}

/// Makes one change a round, and returns the map that came nearest to the target. It leaves
/// `reserve` of the budget unspent.
fn climb(
    context: &mut DesignContext,
    start: RatedMap,
    band: DifficultyTarget,
    floor: FloorRule,
    reserve: u64,
) -> Result<RatedMap, Cancelled> {
    let (mut best, mut current, mut stalls) = (start.clone(), start, 0);
    // Once inside the band, it goes on towards the middle only while every round makes progress.
    let is_done = |best: &RatedMap, stalls| {
        band.distance_to_target(&best.rating)
            <= if stalls == 0 { band.tolerance / 2 } else { band.tolerance }
    };
    while !is_done(&best, stalls) && context.budget_left() > reserve {
        let mut candidates = Vec::new();
        for _ in 0..CANDIDATES {
            if context.budget_left() > reserve
                && let Some(map) = random_change(context, &current, band)
                && let Some(solver) = context.solver(map, floor)
                && let Some(rating) = context.rate(&solver, RatingPrecision::Rough)?
            {
                candidates.push((
                    band.distance_to_target(&rating),
                    Arc::clone(&solver.dealer().level().map),
                ));
            }
        }
        candidates.sort_by_key(|(distance, _)| *distance);
        let mut finalists = Vec::new();
        for (_, map) in candidates {
            if finalists.len() < FINALISTS
                && let Some(solver) = context.solver(map, floor)
            {
                finalists.extend(proved(context, &solver)?);
            }
        }
        stalls += 1;
        // The longer it has stalled, the worse a step it accepts, so that it can leave a plateau.
        if let Some(next) = finalists
            .into_iter()
            .min_by_key(|it| band.distance_to_target(&it.rating))
            .filter(|it| {
                band.distance_to_target(&it.rating) + 2
                    <= band.distance_to_target(&current.rating) + stalls.min(4)
            })
        {
            if band.distance_to_target(&next.rating) < band.distance_to_target(&best.rating) {
                best = next.clone();
                stalls = 0;
            }
            current = next;
        }
        if stalls == MOST_STALLS {
            break;
        }
    }
    Ok(best)
}

/// Rates the solver's pinned map in full. Returns `None` if no win is found for it.
fn proved(context: &mut DesignContext, solver: &Solver) -> Result<Option<RatedMap>, Cancelled> {
    let is_won = solver.is_won(&solver.dealer().game(Seed::default()), context.cancel)?;
    context.charge_deal(solver);
    if !is_won {
        return Ok(None);
    }
    let map = Arc::clone(&solver.dealer().level().map);
    Ok(context.rate(solver, RatingPrecision::Full)?.map(|rating| RatedMap { map, rating }))
}

/// Toggles a random wall or moves a random piece, with their reflections. To make a level easier, it mostly picks a spot
/// near where the simulated players were caught. Returns `None` if 20 tries give no allowed change.
fn random_change(
    context: &mut DesignContext,
    RatedMap { map, rating }: &RatedMap,
    band: DifficultyTarget,
) -> Option<Map> {
    let pieces = Vec::from_iter(map.markers().filter(|(_, tile)| is_movable(*tile)));
    let catches = Vec::from_iter(
        rating.catches.iter().flat_map(|(cell, count)| std::iter::repeat_n(*cell, *count as usize)),
    );
    (0..20).find_map(|_| {
        let dice = &mut context.dice;
        let any_piece = pieces[dice.below(pieces.len())].0;
        let eases = band.target < rating.difficulty && !catches.is_empty() && dice.chance(70);
        let focus = if eases { catches[dice.below(catches.len())] } else { any_piece };
        let near = focus.offset(dice.below(5) as i32 - 2, dice.below(5) as i32 - 2);
        if dice.chance(50) {
            let cells = context.symmetry.images(near, map.size());
            let is_bare = |cell: &Cell| context.may_change(*cell) && !map.get(*cell).is_marker();
            return cells.iter().all(is_bare).then(|| toggled(map, &cells));
        }
        let (from, piece) = *pieces.iter().min_by_key(|(cell, _)| cell.manhattan(near))?;
        let anywhere = Vec::from_iter(map.find(Tile::Floor));
        let to = if dice.chance(30) { near } else { *anywhere.get(dice.below(anywhere.len()))? };
        let symmetry = context.symmetry.of_pieces(piece, map);
        let [from, to] = [from, to].map(|cell| symmetry.images(cell, map.size()));
        let is_free = |cell: &Cell| {
            map.get(*cell) == Tile::Floor && keeps_monsters_away(piece, *cell, &pieces)
        };
        let is_allowed =
            from.len() == to.len() && from.iter().chain(&to).all(|it| context.may_change(*it));
        (is_allowed && to.iter().all(is_free)).then(|| {
            let mut moved = Map::clone(map);
            from.iter().for_each(|cell| moved.set(*cell, Tile::Floor));
            to.iter().for_each(|cell| moved.set(*cell, piece));
            moved
        })
    })
}

/// Tells whether tuning may move the tile. Doors, gates and other obstacles mean something only
/// where the maker has put them.
fn is_movable(tile: Tile) -> bool {
    tile.piece().is_some() || matches!(tile, Tile::Ogre | Tile::Key | Tile::Lever)
}

/// Tells whether `piece`, put on `at`, keeps Potter and the monsters far enough apart.
fn keeps_monsters_away(piece: Tile, at: Cell, pieces: &[(Cell, Tile)]) -> bool {
    let is_foe = |other: Tile| {
        piece == Tile::Potter && other.is_monster() || piece.is_monster() && other == Tile::Potter
    };
    pieces
        .iter()
        .all(|(cell, other)| !is_foe(*other) || cell.manhattan(at) >= LEAST_MONSTER_DISTANCE)
}
