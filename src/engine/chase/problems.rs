//! Checks a level for the errors that make it unplayable as a chase, and for lesser faults.

use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Piece, Problem, RegionId, Regions, Severity};

/// A map can have millions of one fault, so each is listed only this often.
const MOST_OF_A_KIND: usize = 25;

/// What is wrong with a level of the chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseFault {
    /// The region in play has fewer free cells than there are pieces to deal.
    TooFewCells {
        free: usize,
        needed: usize,
    },
    /// The map pins more of a piece than the level's cast has.
    TooMany {
        piece: Piece,
        count: usize,
        most: usize,
    },
    UnreachableGem,
    UnreachableParchment,
    CutOffMonster(Piece),
    CutOffFloor {
        cells: usize,
    },
    /// This many further regions are cut off, and are not listed one by one.
    MoreCutOffFloor {
        regions: usize,
    },
}

impl ChaseFault {
    fn at(self, cell: Option<Cell>) -> Problem<Self> {
        let severity = match self {
            Self::CutOffMonster(_) | Self::CutOffFloor { .. } | Self::MoreCutOffFloor { .. } => {
                Severity::Warning
            }
            _ => Severity::Error,
        };
        Problem { severity, fault: self, cell }
    }
}

/// Returns the region that the pieces are dealt into. It is Potter's if he is pinned, else that of
/// the first pinned gem or parchment, and else the largest.
pub(super) fn region_in_play(map: &Map, regions: &Regions) -> Option<RegionId> {
    let pickup = || map.pieces().find(|(_, piece)| matches!(piece, Piece::Gem | Piece::Parchment));
    match map.find(Piece::Potter).next().or_else(|| pickup().map(|(cell, _)| cell)) {
        Some(cell) => regions.at(cell),
        None => regions.largest(),
    }
}

/// Lists the level's problems, errors first.
pub(crate) fn problems(Level { map, cast }: &Level, regions: &Regions) -> Vec<Problem<ChaseFault>> {
    let in_play = region_in_play(map, regions);
    let mut problems = Vec::new();
    let mut free = in_play.map_or(0, |region| regions.cell_count(region));
    let mut needed = 0;
    for (piece, allowed) in cast.pieces() {
        let pinned: Vec<Cell> = map.find(piece).collect();
        needed += allowed.saturating_sub(pinned.len());
        if let Some(&surplus) = pinned.get(allowed) {
            problems.push(
                ChaseFault::TooMany { piece, count: pinned.len(), most: allowed }.at(Some(surplus)),
            );
        }
        let (inside, outside): (Vec<Cell>, Vec<Cell>) =
            pinned.iter().partition(|cell| regions.at(**cell) == in_play);
        free -= inside.len();
        let fault = match piece {
            Piece::Gem => ChaseFault::UnreachableGem,
            Piece::Parchment => ChaseFault::UnreachableParchment,
            Piece::Gnome | Piece::Traal => ChaseFault::CutOffMonster(piece),
            Piece::Potter => continue,
        };
        problems.extend(outside.into_iter().take(MOST_OF_A_KIND).map(|cell| fault.at(Some(cell))));
    }
    if free < needed {
        let cell = in_play.and_then(|region| regions.cells(region).next());
        problems.push(ChaseFault::TooFewCells { free, needed }.at(cell));
    }

    let mut cut_off = regions.all().iter().filter(|region| Some(region.id) != in_play);
    for region in cut_off.by_ref().take(MOST_OF_A_KIND) {
        problems.push(ChaseFault::CutOffFloor { cells: region.cell_count }.at(Some(region.first)));
    }
    if let Some(next) = cut_off.next() {
        problems.push(
            ChaseFault::MoreCutOffFloor { regions: cut_off.count() + 1 }.at(Some(next.first)),
        );
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(picture: &str) -> Vec<(Severity, ChaseFault, Option<[i32; 2]>)> {
        let level = Level::classic(Map::drawn(picture));
        let problems = problems(&level, &Regions::of(&level.map)).into_iter();
        problems.map(|found| (found.severity, found.fault, found.cell.map(Into::into))).collect()
    }

    #[test]
    fn fourteen_cells_are_enough_and_thirteen_are_not() {
        assert_eq!(found("P...... ....MB."), []);
        let fault = ChaseFault::TooFewCells { free: 12, needed: 13 };
        assert_eq!(found("P...... ......*"), [(Severity::Error, fault, Some([0, 0]))]);
    }

    #[test]
    fn a_map_of_walls_has_too_few_cells() {
        assert_eq!(
            found("**"),
            [(Severity::Error, ChaseFault::TooFewCells { free: 0, needed: 14 }, None)]
        );
    }

    #[test]
    fn surplus_markers_are_errors_at_the_first_one_too_many() {
        assert_eq!(
            found("sssssssssss G...G......"),
            [
                (
                    Severity::Error,
                    ChaseFault::TooMany { piece: Piece::Gnome, count: 2, most: 1 },
                    Some([4, 1])
                ),
                (
                    Severity::Error,
                    ChaseFault::TooMany { piece: Piece::Gem, count: 11, most: 10 },
                    Some([10, 0])
                ),
            ]
        );
    }

    #[test]
    fn a_cut_off_prize_is_an_error_and_a_cut_off_monster_a_warning() {
        assert_eq!(
            found("P......*sT .......*S."),
            [
                (Severity::Error, ChaseFault::UnreachableGem, Some([8, 0])),
                (Severity::Error, ChaseFault::UnreachableParchment, Some([8, 1])),
                (Severity::Warning, ChaseFault::CutOffMonster(Piece::Traal), Some([9, 0])),
                (Severity::Warning, ChaseFault::CutOffFloor { cells: 4 }, Some([8, 0])),
            ]
        );
    }

    #[test]
    fn many_cut_off_regions_end_in_a_count_of_the_rest() {
        let problems = found(&format!("{}{}", ".".repeat(14), "*.".repeat(30)));
        assert_eq!(problems.len(), MOST_OF_A_KIND + 1);
        assert_eq!(problems[MOST_OF_A_KIND].1, ChaseFault::MoreCutOffFloor { regions: 5 });
    }
}
