//! Deals a level: turns a seed into the starting cells of the pieces that the map doesn't pin. A
//! piece is pinned if it is drawn on the map. Saves and replays hold only the seed, so what a seed
//! deals must never change.

use std::sync::Arc;

use super::problems::{problems, region_in_play};
use super::{Chase, ChaseRefusal, MOST_GEMS, PerMonster, PuzzleLayout};
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Piece, RegionId, Regions, Severity, Tile};
use crate::engine::path::{Paths, distances_below};

/// Monsters start at least this many steps from Potter, where the map allows it.
const HEAD_START: u32 = 8;
/// With this many free cells, every monster fits beyond the head start wherever Potter stands.
const ALWAYS_ROOMY: usize = (2 * HEAD_START * HEAD_START) as usize;

/// One deal: the cell on which each piece starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawns {
    pub potter: Cell,
    pub gnomes: PerMonster<Cell>,
    pub traals: PerMonster<Cell>,
    /// The gems are in reading order.
    pub gems: tinyvec::ArrayVec<[Cell; MOST_GEMS]>,
    pub parchment: Cell,
}

impl Spawns {
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Cell, Piece)> + use<> {
        let singles = [(self.potter, Piece::Potter), (self.parchment, Piece::Parchment)];
        let gnomes = self.gnomes.into_iter().map(|cell| (cell, Piece::Gnome));
        let traals = self.traals.into_iter().map(|cell| (cell, Piece::Traal));
        singles
            .into_iter()
            .chain(gnomes)
            .chain(traals)
            .chain(self.gems.into_iter().map(|gem| (gem, Piece::Gem)))
    }

    /// Returns `map` with all these pieces drawn on it.
    pub(crate) fn pinned_on(&self, map: &Map) -> Map {
        let mut pinned = map.clone();
        self.markers().for_each(|(cell, piece)| pinned.set(cell, piece));
        pinned
    }
}

/// A level without errors, prepared for any number of deals.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    level: Level,
    paths: Arc<Paths>,
    puzzle: Arc<PuzzleLayout>,
    /// The pieces that are drawn on the map.
    pins: Vec<(Cell, Piece)>,
    /// The cells of the region in play that hold no piece and no puzzle piece, in reading order.
    free: Vec<Cell>,
}

impl Dealer {
    pub(crate) fn new(level: Level) -> Result<Self, ChaseRefusal> {
        let map = &level.map;
        let paths = Arc::new(Paths::new(map));
        let regions = paths.regions();
        let first_problem = problems(&level, regions).into_iter().next();
        if let Some(error) = first_problem.filter(|problem| problem.severity == Severity::Error) {
            return Err(ChaseRefusal::Unplayable(error));
        }
        let in_play = region_in_play(map, regions).into_iter().flat_map(|id| regions.cells(id));
        let is_free = |tile: Tile| tile.piece().is_none() && !tile.is_puzzle_piece();
        let free = in_play.filter(|cell| is_free(map.get(*cell))).collect();
        let (pins, puzzle) = (map.pieces().collect(), Arc::new(PuzzleLayout::of(map)));
        Ok(Self { level, paths, puzzle, pins, free })
    }

    /// Whether every seed gives the same deal, because the map pins all of it.
    pub(crate) fn is_fixed(&self) -> bool {
        self.level
            .cast
            .pieces()
            .into_iter()
            .all(|(piece, count)| self.pinned(piece).count() == count)
    }

    pub(super) fn region_in_play(&self) -> (&Regions, Option<RegionId>) {
        (self.paths.regions(), region_in_play(&self.level.map, self.paths.regions()))
    }

    pub(super) fn puzzle(&self) -> &PuzzleLayout {
        &self.puzzle
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Returns the level with every piece of this seed's deal drawn on its map.
    pub(crate) fn pinned_level(&self, seed: Seed) -> Level {
        Level { map: self.deal(seed).pinned_on(&self.level.map).into(), cast: self.level.cast }
    }

    pub(crate) fn game(&self, seed: Seed) -> Chase {
        Chase::new(
            self.level.clone(),
            Arc::clone(&self.paths),
            Arc::clone(&self.puzzle),
            self.deal(seed),
        )
    }

    pub(crate) fn deal(&self, seed: Seed) -> Spawns {
        let mut builder = DealBuilder { dealer: self, dice: Dice::new(seed), dealt: Vec::new() };
        let potter = self.pinned(Piece::Potter).next().unwrap_or_else(|| builder.draw_potter());
        let from_potter = self.clearance_from(&[potter]);
        let [gnomes, traals] =
            [Piece::Gnome, Piece::Traal].map(|monster| builder.fill(monster, &from_potter));
        let gems = builder.fill(Piece::Gem, |_| 0);
        let parchment = self.pinned(Piece::Parchment).next().unwrap_or_else(|| builder.draw(|_| 0));
        Spawns { potter, gnomes, traals, gems, parchment }
    }

    fn pinned(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        self.pins.iter().filter(move |pin| pin.1 == piece).map(|pin| pin.0)
    }

    /// Returns a function that gives a cell's steps from the nearest of `cells`, up to
    /// `HEAD_START`.
    fn clearance_from(&self, cells: &[Cell]) -> impl Fn(Cell) -> u32 + use<> {
        let near = distances_below(&self.level.map, cells, HEAD_START);
        move |cell| near.get(&cell).copied().unwrap_or(HEAD_START)
    }

    /// If `count` monsters were dealt as far from `potter` as they can be, returns the steps to the
    /// nearest of them, up to `HEAD_START`.
    fn room_for_monsters(&self, potter: Cell, count: usize) -> u32 {
        if count == 0 || self.free.len() >= ALWAYS_ROOMY {
            return HEAD_START;
        }
        let mut clearances: Vec<u32> =
            self.free.iter().copied().map(self.clearance_from(&[potter])).collect();
        clearances.sort_unstable();
        clearances[clearances.len() - count]
    }
}

/// Draws the cells for one deal, and remembers which are taken.
struct DealBuilder<'a> {
    dealer: &'a Dealer,
    dice: Dice,
    dealt: Vec<Cell>,
}

impl DealBuilder<'_> {
    /// Draws a cell far from the pinned monsters, from which the others can be far away too.
    fn draw_potter(&mut self) -> Cell {
        let dealer = self.dealer;
        let pinned: Vec<Cell> =
            dealer.pinned(Piece::Gnome).chain(dealer.pinned(Piece::Traal)).collect();
        let from_pinned = dealer.clearance_from(&[&pinned[..], &dealer.puzzle.ogres].concat());
        let cast = dealer.level.cast;
        let unpinned = cast.count(Piece::Gnome) + cast.count(Piece::Traal) - pinned.len();
        self.draw(|cell| (from_pinned(cell), dealer.room_for_monsters(cell, unpinned)))
    }

    /// Returns the cells of all pieces of one kind, in reading order. It draws those that are not
    /// pinned.
    fn fill<Cells: FromIterator<Cell>>(
        &mut self,
        piece: Piece,
        preference: impl Fn(Cell) -> u32,
    ) -> Cells {
        let mut cells: Vec<Cell> = self.dealer.pinned(piece).collect();
        cells.resize_with(self.dealer.level.cast.count(piece), || self.draw(&preference));
        cells.sort();
        cells.into_iter().collect()
    }

    /// Draws a random free cell among those with the highest `preference`. It avoids markets and
    /// battle blocks if any of those cells is plain floor.
    fn draw<Preference: Ord + Copy>(&mut self, preference: impl Fn(Cell) -> Preference) -> Cell {
        let (mut best, mut candidates) = (None, Vec::new());
        for &cell in self.dealer.free.iter().filter(|cell| !self.dealt.contains(cell)) {
            let is_plain = self.dealer.level.map.get(cell).outside_expeditions() == Tile::Floor;
            let rank = Some((preference(cell), is_plain));
            if rank > best {
                best = rank;
                candidates.clear();
            }
            if rank == best {
                candidates.push(cell);
            }
        }
        let cell = self.dice.draw(&mut candidates).expect("a map without errors has enough cells");
        self.dealt.push(cell);
        cell
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::level::Cast;
    use crate::engine::map::Size;

    fn deals(map: Map) -> impl Iterator<Item = Spawns> {
        let dealer = Dealer::new(Level::classic(map)).unwrap();
        (0..40).map(move |seed| dealer.deal(Seed(seed)))
    }

    fn steps(map: &Map, from: Cell, to: Cell) -> u32 {
        Paths::new(map).step_towards(from, to).unwrap().distance
    }

    #[test]
    fn a_seed_deals_the_same_in_every_release() {
        let map = Arc::new(Map::drawn(
            "............ .**.**.**.*. ............ .*M.**.B*.*. ............",
        ));
        let dealer = Dealer::new(Level::classic(Arc::clone(&map))).unwrap();
        assert_eq!(
            dealer.deal(Seed(0)).pinned_on(&map),
            Map::drawn("ss..ss.sS... .**s**P**.*s .....s...... G*M.**.B*.*. T...s.s.....")
        );
        assert_eq!(
            dealer.deal(Seed(u64::MAX)).pinned_on(&map),
            Map::drawn(".S.........s .**s**.**P*. .s..s.....ss s*M.**.B*.*. ..TG.s.s.s..")
        );
    }

    #[test]
    fn spawns_are_on_different_cells_and_keep_their_pins() {
        let map = Map::drawn("s...... ...T..S");
        for spawns in deals(map.clone()) {
            assert_eq!(spawns.markers().map(|(cell, _)| cell).collect::<BTreeSet<_>>().len(), 14);
            assert!(map.pieces().all(|pin| spawns.markers().any(|marker| marker == pin)));
        }
    }

    #[test]
    fn every_cast_is_dealt_whole_with_its_monsters_far_off_and_in_reading_order() {
        let map = Arc::new(Map::walled(Size::clamped(12, 9)));
        for number in 0..13 * 4 * 4 {
            let cast = Cast::of(|piece| match piece {
                Piece::Gem => number / 16,
                Piece::Gnome => number / 4 % 4,
                _ => number % 4,
            });
            let spawns = Dealer::new(Level { map: Arc::clone(&map), cast })
                .unwrap()
                .deal(Seed(number as u64));
            assert_eq!(Cast::drawn(&spawns.pinned_on(&map)), cast);
            for monsters in [spawns.gnomes, spawns.traals] {
                assert!(
                    monsters.is_sorted()
                        && monsters.iter().all(|it| it.manhattan(spawns.potter) >= 8)
                );
            }
        }
    }

    #[test]
    fn dealt_monsters_start_eight_steps_away_where_any_place_for_potter_allows_it() {
        for map in [Map::walled(Size::clamped(8, 8)), Map::walled(Size::clamped(20, 20))] {
            for spawns in deals(map.clone()) {
                assert!(steps(&map, spawns.gnomes[0], spawns.potter) >= 8);
                assert!(steps(&map, spawns.traals[0], spawns.potter) >= 8);
            }
        }
    }

    #[test]
    fn on_a_small_map_the_monsters_start_as_far_away_as_they_can() {
        for spawns in deals(Map::drawn("P... .... .... ....")) {
            assert_eq!(spawns.gnomes[0], Cell::new(3, 3));
            assert_eq!(spawns.traals[0].manhattan(spawns.potter), 5);
        }
    }

    #[test]
    fn a_dealt_potter_keeps_away_from_pinned_monsters() {
        for spawns in deals(Map::drawn("G...............T")) {
            assert_eq!(spawns.potter, Cell::new(8, 0));
        }
    }

    #[test]
    fn spawns_go_to_the_region_of_a_pinned_gem_before_the_largest() {
        for spawns in deals(Map::drawn("........*....... ........*......s")) {
            assert!(spawns.markers().all(|(cell, _)| cell.x > 8));
        }
    }

    #[test]
    fn spawns_avoid_markets_and_battle_blocks_while_other_cells_remain() {
        for (picture, covered) in [("PGT.MB... .....MB..", 1), ("PGT.MB... ......B..", 0)] {
            let map = Map::drawn(&picture.replacen('.', "*", covered));
            for spawns in deals(map.clone()) {
                let on_sites = spawns
                    .markers()
                    .filter(|(cell, _)| matches!(map.get(*cell), Tile::Market | Tile::Battle));
                assert_eq!(on_sites.count(), covered);
            }
        }
    }
}
