//! Makes a floor of any map. One that draws its start and its stairs holds exactly what is drawn.
//! Any other keeps its markers, and gets from the seed each kind that it lacks.

use std::collections::BTreeSet;

use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Map, Tile};
use crate::engine::path::{self, Paths};
use crate::engine::rpg::layout::Layout;
use crate::engine::rpg::problems::floor_in_play;

/// The map must have no errors.
pub(super) fn lay_out(drawn: &Map, dice: &mut Dice) -> Layout {
    let paths = Paths::new(drawn);
    let regions = paths.regions();
    let region = floor_in_play(drawn, regions);
    let mut map = Map::from_fn(drawn.size(), |cell| match regions.at(cell) == region {
        true => drawn.get(cell),
        false => Tile::Wall,
    });
    let mut stairs = map.find(Tile::Parchment).collect();
    if map.find(Tile::Potter).next().is_none() || BTreeSet::is_empty(&stairs) {
        fill(&mut map, &mut stairs, &paths, dice);
    }
    let start = map.find(Tile::Potter).next().expect("a sound floor has room for its start");
    Layout::of_floor(map, paths, start, stairs)
}

fn fill(map: &mut Map, stairs: &mut BTreeSet<Cell>, paths: &Paths, dice: &mut Dice) {
    let first = |map: &Map, tile| map.find(tile).next();
    let farthest = |map: &Map, from| path::farthest(map, from, |it| map.get(it) == Tile::Floor);
    let mut free: Vec<Cell> = map.find(Tile::Floor).collect();
    let end = first(map, Tile::Parchment).or(first(map, Tile::Traal));
    let start =
        first(map, Tile::Potter).or_else(|| farthest(map, end.or(dice.draw(&mut free.clone()))?));
    let Some(start) = start else { return };
    map.set(start, Tile::Potter);
    let Some(end) = end.or_else(|| farthest(map, start)) else { return };
    if stairs.insert(end) {
        map.set(end, Tile::Traal);
    }

    let step = |at: &Cell| Some(at.step(paths.step_towards(*at, end)?.dir));
    let way: Vec<Cell> = std::iter::successors(Some(start), step).take(LONGEST_WAY).collect();
    let is_narrow = |map: &Map, cell| map.exits(cell).count() <= 2;
    let lacking = [Tile::Battle, Tile::Market, Tile::Shrine, Tile::Gem, Tile::Gnome];
    let lacking = lacking.map(|tile| first(map, tile).is_none().then_some(tile));
    let lacks = |tile| lacking.contains(&Some(tile));
    // Each takes its stretch of the way, and a battle takes a narrow place where there is one.
    let on_the_way = [Tile::Battle, Tile::Battle, Tile::Market, Tile::Battle, Tile::Shrine];
    for (stretch, tile) in way.chunks(way.len().div_ceil(on_the_way.len())).zip(on_the_way) {
        let open = stretch.iter().copied().filter(|cell| map.get(*cell) == Tile::Floor);
        let cell = open.max_by_key(|cell| tile == Tile::Battle && is_narrow(map, *cell));
        cell.filter(|_| lacks(tile)).into_iter().for_each(|cell| map.set(cell, tile));
    }
    // The treasure lies in a dead end where there is one, with the elite before it.
    free.retain(|cell| map.get(*cell) == Tile::Floor);
    let mut ends: Vec<_> = free.iter().copied().filter(|it| map.exits(*it).count() == 1).collect();
    let Some(chest) = dice.draw(&mut ends).or_else(|| dice.draw(&mut free)) else { return };
    let before = map.exits(chest).map(|exit| exit.1).find(|cell| map.get(*cell) == Tile::Floor);
    for (cell, tile) in [(Some(chest), Tile::Gem), (before, Tile::Gnome)] {
        cell.filter(|_| lacks(tile)).into_iter().for_each(|cell| map.set(cell, tile));
    }
}

/// Each step of it is a search, which takes a while in a huge maze.
const LONGEST_WAY: usize = 400;
