//! What keeps a map from being a good world, or a good floor of an expedition.

use super::Site;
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
    /// The stairs can be reached without a battle against the boss.
    BossCanBeAvoided,
    /// The floor has this many more doors than keys. The party may bring keys from above.
    FewKeys {
        lacking: usize,
    },
    /// The stairs and all the floor's keys lie behind doors.
    StairsLocked,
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
    problems.extend(match (start, stairs) {
        _ if map
            .size()
            .cells()
            .filter(|cell| map.get(*cell).on_a_floor() == Tile::Floor && is_in_play(*cell))
            .take(needed)
            .count()
            < needed =>
        {
            Some(RpgMapFault::NoRoom.at(None))
        }
        (None, _) => Some(RpgMapFault::NoStart.at(None)),
        (_, None) => Some(RpgMapFault::NoStairs.at(None)),
        (Some(start), _) => easy_way(map, start),
    });
    problems.extend(start.and_then(|start| locked_doors(map, start)));
    let mut unused = map.puzzle_pieces().filter(|(_, tile)| Site::of(*tile).is_none());
    if let Some((first, _)) = unused.next() {
        problems.push(RpgMapFault::PuzzlePieces { count: 1 + unused.count() }.at(Some(first)));
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}

/// Returns the nearest cell of a kind that can be reached without crossing an `avoided` site.
fn nearest(map: &Map, start: Cell, wanted: Site, avoided: &[Site]) -> Option<Cell> {
    let is_crossed = |cell| Site::of(map.get(cell)).is_none_or(|site| !avoided.contains(&site));
    path::nearest(map, start, |cell| map.get(cell) == wanted.into(), is_crossed)
}

/// Reports a way to the stairs that passes the boss by, or else one without any battle.
fn easy_way(map: &Map, start: Cell) -> Option<Problem<RpgMapFault>> {
    match map.find(Site::Boss).next() {
        Some(boss) => nearest(map, start, Site::Stairs, &[Site::Boss])
            .map(|_| RpgMapFault::BossCanBeAvoided.at(Some(boss))),
        None => nearest(map, start, Site::Stairs, &[Site::Battle, Site::Elite])
            .map(|stairs| RpgMapFault::Unguarded.at(Some(stairs))),
    }
}

fn locked_doors(map: &Map, start: Cell) -> Option<Problem<RpgMapFault>> {
    let door = map.find(Site::Door).next()?;
    let is_free = |site| nearest(map, start, site, &[Site::Door]).is_some();
    let lacking = map.find(Site::Door).count().saturating_sub(map.find(Site::Key).count());
    if map.find(Site::Stairs).next().is_some() && !is_free(Site::Stairs) && !is_free(Site::Key) {
        return Some(RpgMapFault::StairsLocked.at(nearest(map, start, Site::Door, &[])));
    }
    (lacking > 0).then(|| RpgMapFault::FewKeys { lacking }.at(Some(door)))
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
