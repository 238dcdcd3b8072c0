//! The world as the party knows it, and travel across it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layout::Layout;
use super::market::Market;
use super::{Rank, RpgMonster, Site};
use crate::engine::map::{Cell, Dir, Map};
use crate::engine::path;

/// What the player sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    /// The cell can't be entered, or lies outside the start's region.
    Inaccessible,
    Common,
    Market,
    /// A battle that is known and not yet won.
    Battle(Rank),
    /// A battle that was won.
    Cleared,
    Chest,
    Shrine,
    SpentShrine,
    Stairs,
    /// An event that the party has not yet met.
    Event,
    Key,
    /// A door that is still shut.
    Door,
}

/// A world or a floor during play: its layout, and what the party has done there.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(super) layout: Arc<Layout>,
    visited: Vec<bool>,
    visited_count: usize,
    battles_left: usize,
    /// The battles that the player knows of and has not yet won.
    marked: BTreeSet<Cell>,
    /// The monsters on each battle cell that the party left without a win.
    survivors: BTreeMap<Cell, Vec<RpgMonster>>,
    pub(super) markets: BTreeMap<Cell, Market>,
    spent_shrines: BTreeSet<Cell>,
    shut_doors: BTreeSet<Cell>,
    unmet_events: BTreeSet<Cell>,
    /// The cells on which a boss was beaten, and a trader now waits.
    pub(super) traders: BTreeSet<Cell>,
}

impl World {
    pub(super) fn new(layout: Layout) -> Self {
        let battles = layout.map.markers().filter(|(_, tile)| Rank::of(*tile).is_some());
        let drawn = battles.map(|(cell, _)| cell).filter(|_| layout.battles_are_drawn);
        let mut world = Self {
            visited: vec![false; layout.map.size().area()],
            visited_count: 0,
            battles_left: layout.battles,
            marked: drawn.collect(),
            survivors: BTreeMap::new(),
            markets: BTreeMap::new(),
            spent_shrines: BTreeSet::new(),
            shut_doors: layout.map.find(Site::Door).collect(),
            unmet_events: layout.map.find(Site::Event).collect(),
            traders: BTreeSet::new(),
            layout: Arc::new(layout),
        };
        world.visit(world.start());
        world
    }

    /// Returns the full map. It gives hidden battles away, so draw [`Self::ground`] instead.
    pub(crate) fn map(&self) -> &Map {
        &self.layout.map
    }

    /// Returns the map without its battles, and with walls wherever the party can't go.
    pub(crate) fn ground(&self) -> &Map {
        &self.layout.ground
    }

    pub(crate) fn start(&self) -> Cell {
        self.layout.start
    }

    pub(crate) fn block(&self, cell: Cell) -> Block {
        let tile = self.map().get(cell);
        match (Site::of(tile), Rank::of(tile)) {
            _ if !self.layout.paths.regions().connected(self.start(), cell) => Block::Inaccessible,
            (_, Some(rank)) if self.marked.contains(&cell) => Block::Battle(rank),
            _ if self.has_stairs(cell) => Block::Stairs,
            _ if self.traders.contains(&cell) => Block::Market,
            (_, Some(_)) if self.is_visited(cell) => Block::Cleared,
            (Some(Site::Market), _) => Block::Market,
            (Some(Site::Treasure), _) if !self.is_visited(cell) => Block::Chest,
            (Some(Site::Event), _) if !self.is_visited(cell) => Block::Event,
            (Some(Site::Key), _) if !self.is_visited(cell) => Block::Key,
            (Some(Site::Door), _) if !self.is_visited(cell) => Block::Door,
            (Some(Site::Shrine), _) if self.spent_shrines.contains(&cell) => Block::SpentShrine,
            (Some(Site::Shrine), _) => Block::Shrine,
            _ => Block::Common,
        }
    }

    /// Tells whether the cell has stairs, even if a boss stands on them.
    pub(crate) fn has_stairs(&self, cell: Cell) -> bool {
        self.layout.stairs.contains(&cell)
    }

    pub(crate) fn is_visited(&self, cell: Cell) -> bool {
        let size = self.map().size();
        size.contains(cell) && self.visited[size.index(cell)]
    }

    pub(crate) fn visited_count(&self) -> usize {
        self.visited_count
    }

    /// Returns the number of cells that the party can reach.
    pub(crate) fn block_count(&self) -> usize {
        self.layout.blocks
    }

    pub(crate) fn battles_left(&self) -> usize {
        self.battles_left
    }

    pub(super) fn has_boss_left(&self) -> bool {
        self.marked.iter().any(|cell| self.block(*cell) == Block::Battle(Rank::Boss))
    }

    pub(crate) fn survivors(&self, cell: Cell) -> Option<&[RpgMonster]> {
        self.survivors.get(&cell).map(Vec::as_slice)
    }

    /// Tells whether a known battle or a shut door is on the cell. Travel goes round those.
    pub(crate) fn is_barred(&self, cell: Cell) -> bool {
        self.marked.contains(&cell) || self.shut_doors.contains(&cell)
    }

    /// Returns the first step of a shortest way that avoids every barred cell but `target`. It also
    /// goes round events if it can, since each is met only once.
    pub(crate) fn step_towards(&self, from: Cell, target: Cell) -> Option<Dir> {
        let step = |events: &BTreeSet<Cell>| {
            let avoided = self.marked.iter().chain(&self.shut_doors).chain(events).copied();
            self.layout.paths.step_around(from, target, avoided.filter(|cell| *cell != target))
        };
        let round_events = Some(&self.unmet_events).filter(|it| !it.is_empty()).and_then(step);
        round_events.or_else(|| step(&BTreeSet::new())).map(|step| step.dir)
    }

    /// Returns the nearest wanted cell that can be reached without crossing a barred one.
    pub(crate) fn nearest(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        path::nearest(self.map(), from, wanted, |cell| !self.is_barred(cell))
    }

    /// Lists the cells that can be reached without crossing a barred one, nearest first.
    pub(crate) fn in_reach(&self, from: Cell) -> impl Iterator<Item = Cell> {
        path::spread(self.map(), from, move |cell| cell == from || !self.is_barred(cell))
    }

    /// Returns the first barred cell on a shortest way to the stairs that crosses none of the
    /// `avoided` kinds of cell.
    pub(crate) fn bar_before_stairs(&self, from: Cell, avoided: &[Block]) -> Option<Cell> {
        let is_crossed = |cell| !avoided.contains(&self.block(cell));
        let stairs = path::nearest(self.map(), from, |it| self.has_stairs(it), is_crossed)?;
        let near: BTreeSet<Cell> = self.in_reach(from).collect();
        path::nearest(self.map(), stairs, |it| near.contains(&it) && is_crossed(it), is_crossed)
    }

    /// Returns the nearest unvisited cell, or a known battle when nothing else is in reach.
    pub(crate) fn next_to_explore(&self, from: Cell) -> Option<Cell> {
        if self.visited_count == self.block_count() {
            return None;
        }
        self.nearest(from, |cell| !self.is_visited(cell) && !self.marked.contains(&cell))
            .or_else(|| self.nearest(from, |cell| self.marked.contains(&cell)))
    }

    pub(super) fn holds_battle(&self, cell: Cell) -> bool {
        Rank::of(self.map().get(cell)).is_some() && !self.is_visited(cell)
    }

    /// Marks the cell as visited, which clears its battle. Returns whether it is the first visit.
    pub(super) fn visit(&mut self, cell: Cell) -> bool {
        if self.is_visited(cell) {
            return false;
        }
        if self.holds_battle(cell) {
            self.battles_left -= 1;
            self.marked.remove(&cell);
            self.survivors.remove(&cell);
        }
        self.shut_doors.remove(&cell);
        self.unmet_events.remove(&cell);
        self.visited[self.layout.map.size().index(cell)] = true;
        self.visited_count += 1;
        true
    }

    /// Once only one battle is left, removes its ordinary survivors, so that its guardians are
    /// fresh.
    pub(super) fn clear_last_survivors(&mut self) {
        if self.battles_left == 1 {
            self.survivors.retain(|_, monsters| monsters.iter().any(|monster| monster.guardian));
        }
    }

    pub(super) fn spend_shrine(&mut self, cell: Cell) {
        self.spent_shrines.insert(cell);
    }

    pub(super) fn leave_unbeaten(&mut self, cell: Cell, monsters: Vec<RpgMonster>) {
        self.marked.insert(cell);
        self.survivors.insert(cell, monsters);
    }
}
