//! Checks a level for the errors that make it unplayable as a chase, and for lesser faults.

use std::collections::BTreeSet;

use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Piece, Problem, RegionId, Regions, Severity, Tile};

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
    /// The map draws more of a puzzle piece than any level may have.
    TooManyPuzzlePieces {
        tile: Tile,
        count: usize,
        most: usize,
    },
    DoorWithoutKey,
    KeyWithoutDoor,
    GateWithoutLever,
    LeverWithoutGate,
    UnreachableGem,
    UnreachableParchment,
    CutOffMonster(Tile),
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
            Self::TooFewCells { .. }
            | Self::TooMany { .. }
            | Self::TooManyPuzzlePieces { .. }
            | Self::UnreachableGem
            | Self::UnreachableParchment => Severity::Error,
            Self::DoorWithoutKey
            | Self::KeyWithoutDoor
            | Self::GateWithoutLever
            | Self::LeverWithoutGate
            | Self::CutOffMonster(_)
            | Self::CutOffFloor { .. }
            | Self::MoreCutOffFloor { .. } => Severity::Warning,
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

/// Returns the regions in which a drawn monster can step onto a lever. Such a monster takes part in
/// the game even if it can't reach Potter.
pub(super) fn regions_with_monster_and_lever(map: &Map, regions: &Regions) -> BTreeSet<RegionId> {
    let with_lever = BTreeSet::from_iter(map.find(Tile::Lever).filter_map(|it| regions.at(it)));
    if with_lever.is_empty() {
        return with_lever;
    }
    let monsters = map.markers().filter(|(_, tile)| tile.is_monster());
    monsters.filter_map(|(cell, _)| regions.at(cell)).filter(|it| with_lever.contains(it)).collect()
}

/// Lists the level's problems, errors first.
pub(crate) fn problems(Level { map, cast }: &Level, regions: &Regions) -> Vec<Problem<ChaseFault>> {
    let in_play = region_in_play(map, regions);
    let mut problems = Vec::new();
    let mut free = in_play.map_or(0, |region| regions.cell_count(region));
    let mut needed = 0;
    let mut in_use = BTreeSet::from_iter(in_play);
    if map.has_puzzle_pieces() {
        free -= map.puzzle_pieces().filter(|(cell, _)| regions.at(*cell) == in_play).count();
        in_use.extend(regions_with_monster_and_lever(map, regions));
        problems.extend(puzzle_problems(map, regions, in_play, &in_use));
    }
    for (piece, allowed) in cast.pieces() {
        let pinned: Vec<Cell> = map.find(piece).collect();
        needed += allowed.saturating_sub(pinned.len());
        if let Some(&surplus) = pinned.get(allowed) {
            problems.push(
                ChaseFault::TooMany { piece, count: pinned.len(), most: allowed }.at(Some(surplus)),
            );
        }
        let (inside, mut outside): (Vec<Cell>, Vec<Cell>) =
            pinned.iter().partition(|cell| regions.at(**cell) == in_play);
        free -= inside.len();
        let fault = match piece {
            Piece::Gem => ChaseFault::UnreachableGem,
            Piece::Parchment => ChaseFault::UnreachableParchment,
            Piece::Gnome | Piece::Traal => {
                outside.retain(|cell| regions.at(*cell).is_none_or(|it| !in_use.contains(&it)));
                ChaseFault::CutOffMonster(piece.tile())
            }
            Piece::Potter => continue,
        };
        problems.extend(outside.into_iter().take(MOST_OF_A_KIND).map(|cell| fault.at(Some(cell))));
    }
    if free < needed {
        let cell = in_play.and_then(|region| regions.cells(region).next());
        problems.push(ChaseFault::TooFewCells { free, needed }.at(cell));
    }

    let mut cut_off = regions.all().iter().filter(|region| !in_use.contains(&region.id));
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

/// Lists the problems of the map's puzzle pieces. `in_use` has the region in play, and those in
/// which a monster can pull a lever.
fn puzzle_problems(
    map: &Map,
    regions: &Regions,
    in_play: Option<RegionId>,
    in_use: &BTreeSet<RegionId>,
) -> Vec<Problem<ChaseFault>> {
    let mut problems = Vec::new();
    for tile in Tile::ALL.into_iter().filter(|tile| tile.is_puzzle_piece()) {
        let Some(most) = tile.limit() else { continue };
        if let Some(surplus) = map.find(tile).nth(most) {
            let count = map.find(tile).count();
            problems.push(ChaseFault::TooManyPuzzlePieces { tile, count, most }.at(Some(surplus)));
        }
    }
    let is_in_use = |cell: &Cell| regions.at(*cell).is_some_and(|it| in_use.contains(&it));
    let in_reach = |tile| map.find(tile).find(|cell| regions.at(*cell) == in_play);
    let (key, door) = (in_reach(Tile::Key), in_reach(Tile::Door));
    let lever = map.find(Tile::Lever).find(is_in_use);
    let gate = map.find(Tile::ShutGate).chain(map.find(Tile::OpenGate)).find(is_in_use);
    for (fault, piece, partner) in [
        (ChaseFault::DoorWithoutKey, door, key),
        (ChaseFault::KeyWithoutDoor, key, door),
        (ChaseFault::GateWithoutLever, gate, lever),
        (ChaseFault::LeverWithoutGate, lever, gate),
    ] {
        problems.extend((piece.is_some() && partner.is_none()).then(|| fault.at(piece)));
    }
    let cut_off = map.find(Tile::Ogre).filter(|cell| !is_in_use(cell)).take(MOST_OF_A_KIND);
    problems.extend(cut_off.map(|cell| ChaseFault::CutOffMonster(Tile::Ogre).at(Some(cell))));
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
                (Severity::Warning, ChaseFault::CutOffMonster(Tile::Traal), Some([9, 0])),
                (Severity::Warning, ChaseFault::CutOffFloor { cells: 4 }, Some([8, 0])),
            ]
        );
    }

    #[test]
    fn a_puzzle_piece_without_its_partner_is_a_warning_and_a_fifth_door_an_error() {
        let room = |row: &str| found(&format!("P.............. {row:.<15}"));
        let warning = |fault| [(Severity::Warning, fault, Some([0, 1]))];
        assert_eq!(room("D"), warning(ChaseFault::DoorWithoutKey));
        assert_eq!(room("k"), warning(ChaseFault::KeyWithoutDoor));
        assert_eq!(room(":"), warning(ChaseFault::GateWithoutLever));
        assert_eq!(room("/"), warning(ChaseFault::LeverWithoutGate));
        assert_eq!(room("DDk+/"), []);
        let fault = ChaseFault::TooManyPuzzlePieces { tile: Tile::Door, count: 5, most: 4 };
        assert_eq!(room("DDDDDk"), [(Severity::Error, fault, Some([4, 1]))]);
    }

    #[test]
    fn puzzle_pieces_take_cells_from_the_deal() {
        let fault = ChaseFault::TooFewCells { free: 12, needed: 13 };
        assert_eq!(found("P...... ......x"), [(Severity::Error, fault, Some([0, 0]))]);
    }

    #[test]
    fn a_monster_that_is_walled_in_with_a_lever_is_no_problem() {
        assert_eq!(found("P......+*T/ ........*O."), []);
        assert_eq!(found("P.......*T. ........*O.").len(), 3);
    }

    #[test]
    fn many_cut_off_regions_end_in_a_count_of_the_rest() {
        let problems = found(&format!("{}{}", ".".repeat(14), "*.".repeat(30)));
        assert_eq!(problems.len(), MOST_OF_A_KIND + 1);
        assert_eq!(problems[MOST_OF_A_KIND].1, ChaseFault::MoreCutOffFloor { regions: 5 });
    }
}
