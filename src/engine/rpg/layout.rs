//! Lays a world out: its walls, start, markets, battles and treasure.

use std::collections::BTreeSet;

use super::problems::{first_error, region_in_play};
use super::{Encounters, Numbers, Origin, Rank, RpgRefusal, Site, WorldOptions, problems};
use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Map, Regions, Size, Tile};
use crate::engine::path::{self, Paths};

/// The part of a world that never changes.
#[derive(Debug)]
pub(crate) struct Layout {
    /// The terrain and all sites, including hidden battles. Only the start's region has sites.
    pub map: Map,
    /// The map as the player may see it. Other regions are walls, and the only sites are the
    /// markets of a world.
    pub ground: Map,
    pub paths: Paths,
    pub start: Cell,
    /// The number of cells in the start's region.
    pub blocks: usize,
    pub battles: usize,
    /// The map placed the battles, so the player sees them from the start.
    pub battles_are_drawn: bool,
    /// The cells that hide a treasure. The chests of a floor are visible sites in `map` instead.
    pub treasure: BTreeSet<Cell>,
    /// The cells with stairs. `map` doesn't show stairs that a boss stands on.
    pub stairs: BTreeSet<Cell>,
}

impl Layout {
    pub(crate) fn drawn(
        map: &Map,
        options: WorldOptions,
        numbers: &Numbers,
        dice: &mut Dice,
    ) -> Result<Self, RpgRefusal> {
        Self::populate(map, None, options, numbers, dice)
    }

    pub(crate) fn random(
        size: Size,
        options: WorldOptions,
        numbers: &Numbers,
        dice: &mut Dice,
    ) -> Result<Self, RpgRefusal> {
        Self::populate(
            &random_walls(size, options, numbers, dice),
            Some(size.area()),
            options,
            numbers,
            dice,
        )
    }

    /// Wraps a floor of an expedition. `map` must be a single region that has all its sites.
    pub(crate) fn of_floor(map: Map, paths: Paths, start: Cell, stairs: BTreeSet<Cell>) -> Self {
        Self {
            ground: map.without_markers(),
            blocks: map.open_count(),
            battles: map.markers().filter_map(|(_, tile)| Rank::of(tile)).count(),
            battles_are_drawn: true,
            treasure: BTreeSet::new(),
            map,
            paths,
            start,
            stairs,
        }
    }

    /// Places the start, markets, battles and treasure that `drawn` lacks. Their rates apply to
    /// `random_area` for a random world, and to the start's region for a drawn one.
    fn populate(
        drawn: &Map,
        random_area: Option<usize>,
        options: WorldOptions,
        numbers: &Numbers,
        dice: &mut Dice,
    ) -> Result<Self, RpgRefusal> {
        let paths = Paths::new(drawn);
        let regions = paths.regions();
        first_error(problems(drawn, regions)).map_err(RpgRefusal::Unplayable)?;
        let region = region_in_play(drawn, regions).ok_or(RpgRefusal::WorldSize)?;
        let mut map = Map::from_fn(drawn.size(), |cell| match Site::of(drawn.get(cell)) {
            Some(site @ (Site::Market | Site::Battle)) if regions.at(cell) == Some(region) => {
                site.into()
            }
            _ => drawn.get(cell).terrain().into(),
        });
        let mut free: Vec<Cell> =
            regions.cells(region).filter(|cell| map.get(*cell) == Tile::Floor).collect();
        let wanted = drawn.find(Site::Start).next();
        let wanted = wanted.unwrap_or_else(|| origin(drawn.size(), options.origin));
        let start = take_nearest(&mut free, wanted).ok_or(RpgRefusal::WorldSize)?;

        let blocks = regions.cell_count(region);
        let area = random_area.unwrap_or(blocks);
        let battles_are_drawn = map.find(Site::Battle).next().is_some();
        if map.find(Site::Market).next().is_none() {
            let mut markets = numbers.terrain(options.terrain).markets.of(area);
            markets = markets.min(free.len() - usize::from(!battles_are_drawn));
            let mut cells = Vec::new();
            if options.origin == Origin::Corner {
                let beside = map.exits(start).map(|exit| exit.1).find(|cell| free.contains(cell));
                cells.extend(take_nearest(&mut free, beside.unwrap_or(start)));
            }
            cells.extend((cells.len()..markets).filter_map(|_| dice.draw(&mut free)));
            cells.into_iter().for_each(|cell| map.set(cell, Site::Market));
        }
        if !battles_are_drawn && options.encounters == Encounters::Blocks {
            let most = random_area.unwrap_or(numbers.most_dealt_battles);
            let spared = way_to_market(&map, &paths, start, numbers);
            // If every free cell lies on that way, the battles have to go there.
            let has_room = free.iter().any(|cell| !spared.contains(cell));
            let drawn = std::iter::from_fn(|| dice.draw(&mut free));
            let cells = drawn.filter(|cell| !has_room || !spared.contains(cell));
            let count = numbers.battle_blocks.of(area).min(most);
            cells.take(count).for_each(|cell| map.set(cell, Site::Battle));
        }
        let treasures = numbers.treasures.of(area).min(numbers.most_treasures);
        let treasure = (0..treasures).filter_map(|_| dice.draw(&mut free)).collect();
        let battles = map.find(Site::Battle).count();
        let ground = Map::from_fn(map.size(), |cell| match map.get(cell) {
            tile if tile.is_open() && regions.at(cell) != Some(region) => Tile::Wall,
            tile if Site::of(tile) == Some(Site::Market) => tile,
            tile => tile.terrain().into(),
        });
        let stairs = BTreeSet::new();
        Ok(Self { map, ground, paths, start, blocks, battles, battles_are_drawn, treasure, stairs })
    }
}

/// Returns the first cells of the walk to the nearest market. They are kept free of battles,
/// because a party that hasn't shopped mostly loses.
fn way_to_market(map: &Map, paths: &Paths, start: Cell, numbers: &Numbers) -> Vec<Cell> {
    let market =
        path::nearest(map, start, |cell| Site::of(map.get(cell)) == Some(Site::Market), |_| true);
    let step = |at: &Cell| Some(at.step(paths.step_towards(*at, market?)?.dir));
    std::iter::successors(step(&start), step).take(numbers.safe_steps_to_market).collect()
}

fn origin(size: Size, origin: Origin) -> Cell {
    match origin {
        Origin::Centre => Cell::new(size.width() / 2, size.height() / 2),
        Origin::Corner => Cell::new(0, 0),
    }
}

fn take_nearest(cells: &mut Vec<Cell>, wanted: Cell) -> Option<Cell> {
    let place = (0..cells.len()).min_by_key(|&at| (cells[at].manhattan(wanted), cells[at]))?;
    Some(cells.swap_remove(place))
}

/// Adds walls one by one, skipping any that would cut the world in two.
fn random_walls(size: Size, options: WorldOptions, numbers: &Numbers, dice: &mut Dice) -> Map {
    let start = origin(size, options.origin);
    let mut map = Map::filled(size, Tile::Floor);
    let kept_open = [start, start.offset(1, 0)];
    let mut candidates = size.cells().filter(|cell| !kept_open.contains(cell)).collect();
    let mut missing = numbers.terrain(options.terrain).inaccessible.of(size.area());
    while missing > 0
        && let Some(cell) = dice.draw(&mut candidates)
    {
        map.set(cell, Tile::Wall);
        if Regions::of(&map).all().len() == 1 {
            missing -= 1;
        } else {
            map.set(cell, Tile::Floor);
        }
    }
    map
}
