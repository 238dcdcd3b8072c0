//! What keeps a map from being a good world.

use crate::engine::map::{Cell, Map, Problem, RegionId, Regions, Severity, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    ManyStarts { count: usize },
    TooFewBlocks { free: usize, needed: usize },
    CutOffMarkets { count: usize },
    CutOffBattles { count: usize },
    CutOffBlocks { count: usize },
}

impl Fault {
    fn at(self, cell: Option<Cell>) -> Problem<Self> {
        let is_error = matches!(self, Self::ManyStarts { .. } | Self::TooFewBlocks { .. });
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        Problem { severity, fault: self, cell }
    }
}

/// The start's region, else the largest.
pub(super) fn region_in_play(map: &Map, regions: &Regions) -> Option<RegionId> {
    map.find(Tile::Potter).next().map_or_else(|| regions.largest(), |start| regions.at(start))
}

/// The map's problems as an RPG world, errors first.
pub(crate) fn problems(map: &Map, regions: &Regions) -> Vec<Problem<Fault>> {
    let in_play = region_in_play(map, regions);
    let blocks = in_play.map_or(0, |region| regions.cell_count(region));
    let mut problems = Vec::new();
    let (mut free, mut needed) = (blocks, 0);
    for tile in [Tile::Potter, Tile::Market, Tile::Battle] {
        let placed = map.find(tile).count();
        let mut outside = map.find(tile).filter(|cell| regions.at(*cell) != in_play).peekable();
        let (first_outside, count) = (outside.peek().copied(), outside.count());
        free -= placed - count;
        needed += usize::from(placed == count);
        problems.extend(match tile {
            Tile::Potter if placed > 1 => {
                Some(Fault::ManyStarts { count: placed }.at(map.find(tile).nth(1)))
            }
            Tile::Market if count > 0 => Some(Fault::CutOffMarkets { count }.at(first_outside)),
            Tile::Battle if count > 0 => Some(Fault::CutOffBattles { count }.at(first_outside)),
            _ => None,
        });
    }
    if free < needed {
        let cell = in_play.and_then(|region| regions.cells(region).next());
        problems.push(Fault::TooFewBlocks { free, needed }.at(cell));
    }
    if let Some(region) = regions.all().iter().find(|region| Some(region.id) != in_play) {
        let count = map.open_count() - blocks;
        problems.push(Fault::CutOffBlocks { count }.at(Some(region.first)));
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}
