//! The region in play as a graph of numbered cells, with the monsters' steps in a table.

use std::sync::OnceLock;

use super::Limit;
use super::spot::Spot;
use super::ways::{Exits, Ways};
use crate::engine::chase::ground::{Ground, wander_target};
use crate::engine::chase::{Dealer, Move};
use crate::engine::map::{Cell, Dir};

/// The table of steps, and the time to fill it, grow with the square of this.
const MOST_CELLS: usize = 6_000;

#[derive(Debug)]
pub(crate) struct Arena {
    /// By spot, so in reading order.
    cells: Vec<Cell>,
    /// Where each of `Move::ALL` leads from each spot.
    moves: Vec<[Spot; 5]>,
    exits: Exits,
    wander_targets: Vec<Spot>,
    /// From each spot to each other.
    ways: Vec<OnceLock<Box<[Ways]>>>,
}

impl Arena {
    pub(crate) fn new(dealer: &Dealer) -> Result<Self, Limit> {
        let (regions, in_play) = dealer.region_in_play();
        let count = in_play.map_or(0, |region| regions.cell_count(region));
        if count > MOST_CELLS {
            return Err(Limit::Size { cells: count, most: MOST_CELLS });
        }
        // Further from every cell than Traal can see.
        let mut cells = vec![Cell::new(-9, -9)];
        cells.extend(in_play.into_iter().flat_map(|region| regions.cells(region)));
        let moves = |cell: &Cell| Move::ALL.map(|action| spot(&cells, action.destination(*cell)));
        let target = |cell: &Cell| {
            wander_target(*cell, regions).map_or(Spot::OUTSIDE, |target| spot(&cells, target))
        };
        let moves = Vec::from_iter(cells.iter().map(moves));
        Ok(Self {
            exits: Exits::new(&moves),
            moves,
            wander_targets: cells.iter().map(target).collect(),
            ways: vec![OnceLock::new(); cells.len()],
            cells,
        })
    }

    /// How many spots there are, `Spot::OUTSIDE` among them.
    pub(crate) fn spot_count(&self) -> usize {
        self.cells.len()
    }

    /// Those inside.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (1..self.spot_count() as u16).map(Spot)
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        spot(&self.cells, cell)
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot.index()]
    }

    /// Where each of `Move::ALL` leads: outside, if into a wall.
    #[inline]
    pub(crate) fn moves(&self, from: Spot) -> &[Spot; 5] {
        &self.moves[from.index()]
    }

    /// The steps from `source` to every spot.
    pub(crate) fn distances(&self, source: Spot) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.spot_count()];
        distances[Spot::OUTSIDE.index()] = 0;
        distances[source.index()] = 0;
        let (mut queue, mut done) = (vec![source], 0);
        while let Some(&spot) = queue.get(done) {
            done += 1;
            for next in self.moves(spot) {
                if distances[next.index()] == u16::MAX {
                    distances[next.index()] = distances[spot.index()] + 1;
                    queue.push(*next);
                }
            }
        }
        distances
    }

    #[inline]
    fn ways(&self, from: Spot, to: Spot) -> Ways {
        self.ways[from.index()].get_or_init(|| self.exits.ways_from(from))[to.index()]
    }
}

impl Ground for Arena {
    type Place = Spot;

    #[inline]
    fn beside(&self, from: Spot, dir: Dir) -> Option<Spot> {
        Some(self.moves(from)[dir as usize]).filter(|spot| *spot != Spot::OUTSIDE)
    }

    #[inline]
    fn apart(&self, a: Spot, b: Spot) -> u32 {
        self.cell(a).manhattan(self.cell(b))
    }

    #[inline]
    fn towards(&self, from: Spot, target: Spot) -> Spot {
        // `Ways::NONE` is also the index of `Move::Wait`.
        self.moves(from)[usize::from(self.ways(from, target).best())]
    }

    #[inline]
    fn best_step(&self, from: Spot, target: Spot, barred: Option<Dir>) -> Option<Dir> {
        let (ways, barred) = (self.ways(from, target), barred.map_or(Ways::NONE, |dir| dir as u8));
        let way = if ways.best() == barred { ways.second() } else { ways.best() };
        Dir::ALL.get(usize::from(way)).copied()
    }

    #[inline]
    fn wander_target(&self, potter: Spot) -> Option<Spot> {
        Some(self.wander_targets[potter.index()]).filter(|spot| *spot != Spot::OUTSIDE)
    }
}

fn spot(cells: &[Cell], cell: Cell) -> Spot {
    cells.binary_search(&cell).map_or(Spot::OUTSIDE, |index| Spot(index as u16))
}
