//! What keeps a map from being a good world, or a good floor of an expedition.

use super::{Rank, Site};
use crate::engine::map::{Cell, Map, Problem, RegionId, Regions, Severity, Tile};
use crate::engine::path;

/// Something that is wrong with a map as a world or as a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RpgMapFault {
    ManyStarts {
        count: usize,
    },
    /// A world has too few free cells for the start, market and battle that it lacks.
    TooFewBlocks {
        free: usize,
        needed: usize,
    },
    /// The party can't reach this many sites of one kind.
    CutOff {
        site: Site,
        count: usize,
    },
    /// The party can't reach this many open cells of a world.
    CutOffBlocks {
        count: usize,
    },
    /// The party can reach none of a floor's stairs.
    NoWayDown,
    /// A floor needs a cell for its start and one for its stairs.
    NoRoom,
    /// The floor draws no start, so the seed adds the sites that it lacks.
    NoStart,
    /// The floor draws no stairs, so the seed adds the sites that it lacks.
    NoStairs,
    /// The stairs can be reached without a battle.
    Unguarded,
    /// The floor draws this many puzzle pieces of the chase, which are plain floor here.
    PuzzlePieces {
        count: usize,
    },
}

impl RpgMapFault {
    fn at(self, cell: Option<Cell>) -> Problem<Self> {
        let is_error = matches!(
            self,
            Self::ManyStarts { .. } | Self::TooFewBlocks { .. } | Self::NoWayDown | Self::NoRoom
        );
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        Problem { severity, fault: self, cell }
    }
}

/// Returns the region that a world is played in: the start's, or else the largest.
pub(super) fn region_in_play(map: &Map, regions: &Regions) -> Option<RegionId> {
    map.find(Site::Start).next().map_or_else(|| regions.largest(), |start| regions.at(start))
}

/// Returns the region that a floor is played in: the start's, or else the stairs', or else the
/// largest.
pub(super) fn floor_in_play(map: &Map, regions: &Regions) -> Option<RegionId> {
    let anchor = map.find(Site::Start).chain(map.find(Site::Stairs)).next();
    anchor.map_or_else(|| regions.largest(), |cell| regions.at(cell))
}

pub(crate) fn first_error(problems: Vec<Problem<RpgMapFault>>) -> Result<(), Problem<RpgMapFault>> {
    problems.into_iter().find(|problem| problem.severity == Severity::Error).map_or(Ok(()), Err)
}

/// Counts the sites of one kind that the party can reach, and reports what is wrong with them.
fn survey(
    map: &Map,
    site: Site,
    is_in_play: impl Fn(Cell) -> bool,
) -> (usize, Option<Problem<RpgMapFault>>) {
    let placed = map.find(site).count();
    let mut outside = map.find(site).filter(|cell| !is_in_play(*cell)).peekable();
    let (first_outside, count) = (outside.peek().copied(), outside.count());
    let problem = match site {
        Site::Start if placed > 1 => {
            Some(RpgMapFault::ManyStarts { count: placed }.at(map.find(site).nth(1)))
        }
        _ if count == 0 => None,
        Site::Stairs if count == placed => Some(RpgMapFault::NoWayDown.at(first_outside)),
        _ => Some(RpgMapFault::CutOff { site, count }.at(first_outside)),
    };
    (placed - count, problem)
}

/// Lists the map's problems as a floor of an expedition, errors first.
pub(crate) fn floor_problems(map: &Map, regions: &Regions) -> Vec<Problem<RpgMapFault>> {
    let in_play = floor_in_play(map, regions);
    let is_in_play = |cell| in_play.is_some() && regions.at(cell) == in_play;
    let sites = Tile::ALL.into_iter().filter_map(Site::of);
    let mut problems: Vec<_> = sites.filter_map(|site| survey(map, site, is_in_play).1).collect();
    let first = |site| map.find(site).find(|cell| is_in_play(*cell));
    let (start, stairs) = (first(Site::Start), map.find(Site::Stairs).next());
    let needed = usize::from(start.is_none()) + usize::from(stairs.or(first(Site::Boss)).is_none());
    let is_quiet = |cell| Rank::of(map.get(cell)).is_none();
    let is_stairs = |cell| Site::of(map.get(cell)) == Some(Site::Stairs);
    problems.extend(match (start, stairs) {
        _ if map
            .size()
            .cells()
            .filter(|cell| map.get(*cell).in_the_rpg() == Tile::Floor && is_in_play(*cell))
            .take(needed)
            .count()
            < needed =>
        {
            Some(RpgMapFault::NoRoom.at(None))
        }
        (None, _) => Some(RpgMapFault::NoStart.at(None)),
        (_, None) => Some(RpgMapFault::NoStairs.at(None)),
        (Some(start), _) => path::nearest(map, start, is_stairs, is_quiet)
            .map(|it| RpgMapFault::Unguarded.at(Some(it))),
    });
    if let Some((first, _)) = map.puzzle_pieces().next() {
        let count = map.puzzle_pieces().count();
        problems.push(RpgMapFault::PuzzlePieces { count }.at(Some(first)));
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}

/// Lists the map's problems as a world for Explorer or Skirmish, errors first.
pub(crate) fn problems(map: &Map, regions: &Regions) -> Vec<Problem<RpgMapFault>> {
    let in_play = region_in_play(map, regions);
    let blocks = in_play.map_or(0, |region| regions.cell_count(region));
    let mut problems = Vec::new();
    let (mut free, mut needed) = (blocks, 0);
    for site in [Site::Start, Site::Market, Site::Battle] {
        let (count, problem) = survey(map, site, |cell| regions.at(cell) == in_play);
        free -= count;
        needed += usize::from(count == 0);
        problems.extend(problem);
    }
    if free < needed {
        let cell = in_play.and_then(|region| regions.cells(region).next());
        problems.push(RpgMapFault::TooFewBlocks { free, needed }.at(cell));
    }
    if let Some(region) = regions.all().iter().find(|region| Some(region.id) != in_play) {
        let count = map.open_count() - blocks;
        problems.push(RpgMapFault::CutOffBlocks { count }.at(Some(region.first)));
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}
