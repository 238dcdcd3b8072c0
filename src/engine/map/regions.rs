//! Divides a map into regions: sets of open cells that are connected by steps.

use super::{Cell, Map, Size};

/// The number of a region. Regions are numbered in the reading order of their first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RegionId(u32);

impl RegionId {
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

/// A summary of one region.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub id: RegionId,
    /// Its first cell in reading order.
    pub first: Cell,
    pub cell_count: usize,
}

/// Tells which region each cell of a map belongs to.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    size: Size,
    /// The region of each cell, in reading order, or `NO_REGION` for a wall.
    labels: Vec<RegionId>,
    regions: Vec<Region>,
}

const NO_REGION: RegionId = RegionId(u32::MAX);

impl Regions {
    pub(crate) fn of(map: &Map) -> Self {
        let size = map.size();
        let mut labels = vec![NO_REGION; size.area()];
        let mut regions = Vec::new();
        let mut frontier = Vec::new();
        for (index, tile) in map.tiles().iter().enumerate() {
            if !tile.is_open() || labels[index] != NO_REGION {
                continue;
            }
            let id = RegionId(regions.len() as u32);
            let mut region = Region { id, first: size.cell(index), cell_count: 0 };
            labels[index] = id;
            frontier.push(region.first);
            while let Some(cell) = frontier.pop() {
                region.cell_count += 1;
                for (_, next) in map.exits(cell) {
                    if std::mem::replace(&mut labels[size.index(next)], id) == NO_REGION {
                        frontier.push(next);
                    }
                }
            }
            regions.push(region);
        }
        Self { size, labels, regions }
    }

    pub(crate) fn all(&self) -> &[Region] {
        &self.regions
    }

    /// Returns the region of `cell`, or `None` for a wall or a cell outside the map.
    pub(crate) fn at(&self, cell: Cell) -> Option<RegionId> {
        let label = self.size.contains(cell).then(|| self.labels[self.size.index(cell)]);
        label.filter(|label| *label != NO_REGION)
    }

    pub(crate) fn connected(&self, a: Cell, b: Cell) -> bool {
        self.at(a).is_some_and(|region| self.at(b) == Some(region))
    }

    /// Returns the region with the most cells. A tie goes to the first in reading order.
    pub(crate) fn largest(&self) -> Option<RegionId> {
        self.regions.iter().rev().max_by_key(|region| region.cell_count).map(|region| region.id)
    }

    pub(crate) fn cell_count(&self, id: RegionId) -> usize {
        self.regions[id.0 as usize].cell_count
    }

    /// Lists the cells of a region in reading order.
    pub(crate) fn cells(&self, id: RegionId) -> impl Iterator<Item = Cell> {
        self.size.cells().zip(&self.labels).filter(move |pair| *pair.1 == id).map(|pair| pair.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_that_touch_only_at_a_corner_are_in_different_regions() {
        let regions = Regions::of(&Map::drawn("..* **. **s"));
        let counts: Vec<_> = regions.all().iter().map(|region| region.cell_count).collect();
        assert_eq!(counts, [2, 2]);
        assert!(!regions.connected(Cell::new(1, 0), Cell::new(2, 1)));
    }

    #[test]
    fn the_first_of_two_equally_large_regions_is_the_largest() {
        let regions = Regions::of(&Map::drawn(".*..*.."));
        assert_eq!(regions.largest(), regions.at(Cell::new(2, 0)));
    }
}
