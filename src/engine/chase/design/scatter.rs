//! Adds puzzle pieces to a dealt level, for the generator. Doors and gates shut in something that
//! Potter needs, so that their key and lever always matter.

use crate::engine::chase::PuzzleKind;
use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Dir, Map, Tile};

/// An Ogre starts at least this Manhattan distance from Potter.
const LEAST_OGRE_DISTANCE: u32 = 6;
const SPIKES: usize = 2;
const ARROWS: usize = 3;

/// A level with its puzzle pieces.
pub(super) struct Scattered {
    pub map: Map,
    /// The cells that tuning must leave alone, or a door or a gate would no longer shut anything in.
    pub held: Vec<Cell>,
}

/// Adds pieces of each kind to a map that pins every piece. Pits bring an Ogre with them. Returns
/// `None` if there is no room.
pub(super) fn with_pieces(map: Map, kinds: &[PuzzleKind], dice: &mut Dice) -> Option<Scattered> {
    let mut level = Scattered { map, held: Vec::new() };
    let wants = |kind| kinds.contains(&kind);
    for (kind, prize, barrier, opener) in [
        (PuzzleKind::Doors, Tile::Parchment, Tile::Door, Tile::Key),
        (PuzzleKind::Gates, Tile::Gem, Tile::ShutGate, Tile::Lever),
    ] {
        if wants(kind) {
            level.shut_in(prize, barrier, dice)?;
            level.place(opener, |_, _| true, dice)?;
        }
    }
    if wants(PuzzleKind::Ogre) || wants(PuzzleKind::Pits) {
        let potter = level.map.find(Tile::Potter).next()?;
        let ogre = level.place(
            Tile::Ogre,
            |_, cell| cell.manhattan(potter) >= LEAST_OGRE_DISTANCE,
            dice,
        )?;
        if wants(PuzzleKind::Pits) {
            level.place(Tile::Pit, |_, cell| (3..=6).contains(&cell.manhattan(ogre)), dice)?;
        }
    }
    for _ in 0..if wants(PuzzleKind::Spikes) { SPIKES } else { 0 } {
        level.place_in_a_passage(|_| Tile::Spikes, dice)?;
    }
    for _ in 0..if wants(PuzzleKind::Arrows) { ARROWS } else { 0 } {
        level.place_in_a_passage(Tile::arrow, dice)?;
    }
    Some(level)
}

impl Scattered {
    /// Puts the tile on a random cell of plain floor that `fits`, and returns that cell.
    fn place(
        &mut self,
        tile: Tile,
        fits: impl Fn(&Map, Cell) -> bool,
        dice: &mut Dice,
    ) -> Option<Cell> {
        let mut cells =
            Vec::from_iter(self.map.find(Tile::Floor).filter(|it| fits(&self.map, *it)));
        let cell = dice.draw(&mut cells)?;
        self.map.set(cell, tile);
        Some(cell)
    }

    /// Puts the tile that `tile_for` gives for the passage's direction into a random passage.
    fn place_in_a_passage(&mut self, tile_for: fn(Dir) -> Tile, dice: &mut Dice) -> Option<()> {
        let (cell, dir) = self.passage(dice)?;
        self.map.set(cell, tile_for(dir));
        Some(())
    }

    /// Moves a `prize` into a passage, with a `barrier` before it and behind it and walls beside it.
    fn shut_in(&mut self, prize: Tile, barrier: Tile, dice: &mut Dice) -> Option<()> {
        let (from, (cell, along)) = (self.map.find(prize).next()?, self.passage(dice)?);
        self.map.set(from, Tile::Floor);
        self.map.set(cell, prize);
        self.held.push(cell);
        for dir in Dir::ALL {
            let is_along = dir == along || dir == along.opposite();
            self.map.set(cell.step(dir), if is_along { barrier } else { Tile::Wall });
            self.held.push(cell.step(dir));
        }
        Some(())
    }

    /// Picks a cell with plain floor before and behind it in some direction, and no piece beside it.
    /// It takes one with as many walls beside it as it can find.
    fn passage(&self, dice: &mut Dice) -> Option<(Cell, Dir)> {
        let map = &self.map;
        let is_passage = |&(cell, dir): &(Cell, Dir)| {
            [dir, dir.opposite()].iter().all(|dir| map.get(cell.step(*dir)) == Tile::Floor)
                && Dir::ALL.iter().all(|dir| !map.get(cell.step(*dir)).is_marker())
        };
        let all = map.find(Tile::Floor).flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)));
        let mut passages = Vec::from_iter(all.filter(is_passage));
        let fewest_exits = passages.iter().map(|(cell, _)| map.exits(*cell).count()).min()?;
        passages.retain(|(cell, _)| map.exits(*cell).count() == fewest_exits);
        dice.draw(&mut passages)
    }
}
