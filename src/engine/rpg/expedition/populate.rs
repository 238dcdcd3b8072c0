//! Makes a floor of any map. One that draws its start and its stairs holds exactly what is drawn.
//! Any other keeps its markers, and gets from the seed each kind that it lacks.

use std::collections::BTreeSet;

use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Map, Tile};
use crate::engine::path::{self, Paths};
use crate::engine::rpg::layout::Layout;
use crate::engine::rpg::problems::floor_in_play;
use crate::engine::rpg::{Ruleset, Site};

/// Lays out a floor from a map, which must have no errors.
pub(super) fn lay_out(drawn: &Map, ruleset: Ruleset, dice: &mut Dice) -> Layout {
    let paths = Paths::new(drawn);
    let regions = paths.regions();
    let region = floor_in_play(drawn, regions);
    let mut map = Map::from_fn(drawn.size(), |cell| match drawn.get(cell) {
        tile if tile.is_open() && regions.at(cell) != region => Tile::Wall,
        tile => ruleset.tile_on_a_floor(tile),
    });
    let mut stairs = map.find(Site::Stairs).collect();
    if map.find(Site::Start).next().is_none() || BTreeSet::is_empty(&stairs) {
        fill(&mut map, &mut stairs, &paths, dice);
        if ruleset.has_designed_floors && map.find(Site::Event).next().is_none() {
            let cell = dice.draw(&mut map.find(Tile::Floor).collect());
            cell.into_iter().for_each(|cell| map.set(cell, Site::Event));
        }
    }
    let start = map.find(Site::Start).next().expect("a sound floor has room for its start");
    Layout::of_floor(map, paths, start, stairs)
}

/// Adds the start, the stairs and each other kind of site that the map lacks.
fn fill(map: &mut Map, stairs: &mut BTreeSet<Cell>, paths: &Paths, dice: &mut Dice) {
    let first = |map: &Map, site: Site| map.find(site).next();
    let farthest = |map: &Map, from| path::farthest(map, from, |it| map.get(it) == Tile::Floor);
    let mut free: Vec<Cell> = map.find(Tile::Floor).collect();
    let end = first(map, Site::Stairs).or(first(map, Site::Boss));
    let start =
        first(map, Site::Start).or_else(|| farthest(map, end.or(dice.draw(&mut free.clone()))?));
    let Some(start) = start else { return };
    map.set(start, Site::Start);
    let Some(end) = end.or_else(|| farthest(map, start)) else { return };
    if stairs.insert(end) {
        map.set(end, Site::Boss);
    }

    let step = |at: &Cell| Some(at.step(paths.step_towards(*at, end)?.dir));
    let way: Vec<Cell> = std::iter::successors(Some(start), step).take(LONGEST_WAY).collect();
    let is_narrow = |map: &Map, cell| map.exits(cell).count() <= 2;
    let lacking = [Site::Battle, Site::Market, Site::Shrine, Site::Treasure, Site::Elite];
    let lacking = lacking.map(|site| first(map, site).is_none().then_some(site));
    let lacks = |site| lacking.contains(&Some(site));
    // Each site gets its own stretch of the way. A battle takes a narrow place if there is one.
    let on_the_way = [Site::Battle, Site::Battle, Site::Market, Site::Battle, Site::Shrine];
    for (stretch, site) in way.chunks(way.len().div_ceil(on_the_way.len())).zip(on_the_way) {
        let open = stretch.iter().copied().filter(|cell| map.get(*cell) == Tile::Floor);
        let cell = open.max_by_key(|cell| site == Site::Battle && is_narrow(map, *cell));
        cell.filter(|_| lacks(site)).into_iter().for_each(|cell| map.set(cell, site));
    }
    // The treasure lies in a dead end where there is one, with the elite before it.
    free.retain(|cell| map.get(*cell) == Tile::Floor);
    let mut ends: Vec<_> = free.iter().copied().filter(|it| map.exits(*it).count() == 1).collect();
    let Some(chest) = dice.draw(&mut ends).or_else(|| dice.draw(&mut free)) else { return };
    let before = map.exits(chest).map(|exit| exit.1).find(|cell| map.get(*cell) == Tile::Floor);
    for (cell, site) in [(Some(chest), Site::Treasure), (before, Site::Elite)] {
        cell.filter(|_| lacks(site)).into_iter().for_each(|cell| map.set(cell, site));
    }
}

/// Sites are spread over at most this many steps towards the stairs. Each step is a search, which
/// takes a while in a huge maze.
const LONGEST_WAY: usize = 400;
