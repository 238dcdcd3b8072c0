//! Joins a map's regions into one by removing few walls.
//!
//! A breadth-first search spreads from all regions at once, through the walls. Where the fronts of
//! two regions meet lies a shortest tunnel between them. The tunnels are dug shortest first, each
//! only if it joins regions that are still apart, as in Kruskal's algorithm.

use std::collections::VecDeque;

use super::{Cell, Dir, Map, Regions, Size, Tile};
use crate::engine::cancel::{Cancel, Cancelled};

/// Joins all regions, and returns the number of walls removed. The outer border is opened only
/// where nothing else helps.
pub(crate) fn join_regions(map: &mut Map, cancel: &Cancel) -> Result<usize, Cancelled> {
    let size = map.size();
    let before = map.open_count();
    if dig_tunnels(map, |cell| !size.is_edge(cell), cancel)? > 1 {
        dig_tunnels(map, |_| true, cancel)?;
    }
    Ok(map.open_count() - before)
}

/// Joins the regions that can be joined through `may_dig` cells, and returns how many remain.
fn dig_tunnels(
    map: &mut Map,
    may_dig: impl Fn(Cell) -> bool,
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    let regions = Regions::of(map);
    let mut groups = UnionFind::new(regions.all().len());
    if groups.count <= 1 {
        return Ok(groups.count);
    }
    cancel.check()?;
    let nearest = NearestRegions::spread(map.size(), &regions, may_dig);
    for ends in nearest.meetings_by_length().into_iter().flatten() {
        cancel.check()?;
        let ends = ends.map(|index| map.size().cell(index as usize));
        let [Some(a), Some(b)] = ends.map(|end| nearest.at(end)) else { continue };
        if !groups.merge(a.region, b.region) {
            continue;
        }
        for wall in ends.into_iter().flat_map(|end| nearest.walls_to_region(end)) {
            map.set(wall, Tile::Floor);
            // One opening may touch a third region, which then needs no tunnel of its own.
            for touched in map.exits(wall).filter_map(|(_, cell)| nearest.at(cell)) {
                groups.merge(a.region, touched.region);
            }
        }
    }
    Ok(groups.count)
}

/// The region nearest to a cell, and how many walls must go to reach the cell from there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct NearestRegion {
    region: u32,
    depth: u16,
}

/// The nearest region of every cell that a tunnel could reach.
struct NearestRegions {
    size: Size,
    cells: Vec<Option<NearestRegion>>,
}

impl NearestRegions {
    fn spread(size: Size, regions: &Regions, may_dig: impl Fn(Cell) -> bool) -> Self {
        let own = |cell| regions.at(cell).map(|id| NearestRegion { region: id.number(), depth: 0 });
        let mut cells: Vec<_> = size.cells().map(own).collect();
        let mut front: VecDeque<Cell> = size.cells().filter(|cell| own(*cell).is_some()).collect();
        while let Some(cell) = front.pop_front() {
            let deeper = cells[size.index(cell)].map(|c| NearestRegion { depth: c.depth + 1, ..c });
            for next in Dir::ALL.map(|dir| cell.step(dir)) {
                if size.contains(next) && cells[size.index(next)].is_none() && may_dig(next) {
                    cells[size.index(next)] = deeper;
                    front.push_back(next);
                }
            }
        }
        Self { size, cells }
    }

    fn at(&self, cell: Cell) -> Option<NearestRegion> {
        self.size.contains(cell).then(|| self.cells[self.size.index(cell)]).flatten()
    }

    /// Finds the pairs of neighbouring cells whose nearest regions differ. It returns their
    /// indices, grouped by the length of the tunnel through them.
    fn meetings_by_length(&self) -> Vec<Vec<[u32; 2]>> {
        let mut meetings = Vec::new();
        for cell in self.size.cells() {
            for next in [cell.step(Dir::Right), cell.step(Dir::Down)] {
                if let (Some(a), Some(b)) = (self.at(cell), self.at(next))
                    && a.region != b.region
                {
                    let length = usize::from(a.depth + b.depth);
                    meetings.resize_with(meetings.len().max(length + 1), Vec::new);
                    meetings[length].push([cell, next].map(|end| self.size.index(end) as u32));
                }
            }
        }
        meetings
    }

    /// Lists the walls on the way from `cell` back to its nearest region.
    fn walls_to_region(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let nearer = |cell: &Cell| {
            let own = self.at(*cell)?;
            let wanted = NearestRegion { depth: own.depth.checked_sub(1)?, ..own };
            Dir::ALL
                .map(|dir| cell.step(dir))
                .into_iter()
                .find(|next| self.at(*next) == Some(wanted))
        };
        let is_wall = |cell: &Cell| self.at(*cell).is_some_and(|own| own.depth > 0);
        std::iter::successors(Some(cell), nearer).take_while(is_wall)
    }
}

/// A union-find forest that tracks which regions are joined so far.
struct UnionFind {
    parents: Vec<u32>,
    /// The number of groups that are still apart.
    count: usize,
}

impl UnionFind {
    fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), count }
    }

    fn root(&mut self, region: u32) -> usize {
        let mut at = region as usize;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    /// Joins the groups of two regions, and tells whether they were apart.
    fn merge(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        self.count -= usize::from(a != b);
        a != b
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, Seed};

    fn joined(picture: &str) -> (usize, Map) {
        let mut map = Map::drawn(picture);
        (join_regions(&mut map, &Cancel::default()).unwrap(), map)
    }

    #[test]
    fn the_tunnel_goes_through_the_thinnest_place() {
        assert_eq!(
            joined("******* *P***s* *..*..* *******"),
            (1, Map::drawn("******* *P***s* *.....* *******"))
        );
    }

    #[test]
    fn one_opening_serves_every_region_that_it_touches() {
        assert_eq!(joined("*.* .*. *.*"), (1, Map::drawn("*.* ... *.*")));
    }

    #[test]
    fn the_border_is_spared_unless_there_is_no_other_way() {
        assert_eq!(joined("*.*.* ***** *****"), (3, Map::drawn("*.*.* *...* *****")));
        assert_eq!(joined(".**."), (2, Map::drawn("....")));
    }

    #[test]
    fn a_map_of_one_region_or_none_stays_as_it_is() {
        for picture in ["***", "*.. ..*"] {
            assert_eq!(joined(picture), (0, Map::drawn(picture)));
        }
    }

    #[test]
    fn any_map_ends_as_one_region_and_loses_only_walls() {
        let mut dice = Dice::new(Seed(1));
        for _ in 0..500 {
            let size = Size::new(1 + dice.below(14), 1 + dice.below(14)).unwrap();
            let rarity = 2 + dice.below(8);
            let before = Map::from_fn(size, |_| match dice.below(rarity) {
                0 => Tile::Gem,
                _ => Tile::Wall,
            });
            let mut after = before.clone();
            join_regions(&mut after, &Cancel::default()).unwrap();
            assert_eq!(Regions::of(&after).all().len(), before.open_count().min(1), "{before:?}");
            assert!(after.markers().eq(before.markers()));
        }
    }
}
