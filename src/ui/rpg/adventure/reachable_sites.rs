//! Finds the sites that the party can go to next on a floor, and what each battle guards.

use std::collections::BTreeSet;

use super::autopilot::AutopilotTask;
use super::offer::{AdventureCommand, AdventureDialog};
use crate::engine::map::Cell;
use crate::engine::rpg::{Action, Block, Rpg, Scenario, Site};

const MOST_SITES: usize = 6;
/// A search stops after this many cells, so that a step on a huge floor stays quick.
const BLOCKS_SEARCHED: usize = 2000;

/// A site that the party can reach without crossing a battle.
pub(crate) struct ReachableSite {
    pub cell: Cell,
    pub site: Site,
    /// If the site is a battle or a door, these are the kinds of site that it blocks the way to.
    pub behind: BTreeSet<Site>,
}

/// The nearest reachable sites, and which of them the player has chosen.
#[derive(Default)]
pub(crate) struct ReachableSites {
    pub all: Vec<ReachableSite>,
    /// The site that was chosen with the keyboard.
    pub chosen: Option<Cell>,
    pub pointed: Option<Cell>,
    /// If the party stands on the stairs, these are the prizes that it could still reach without a
    /// battle.
    pub left_behind: BTreeSet<Site>,
}

/// Returns the site on this cell, if it is still worth a visit.
pub(super) fn site(game: &Rpg, cell: Cell) -> Option<Site> {
    match game.world().block(cell) {
        Block::Battle(rank) => Some(rank.site()),
        Block::Market => Some(Site::Market),
        Block::Chest => Some(Site::Treasure),
        Block::Shrine => Some(Site::Shrine),
        Block::Stairs => Some(Site::Stairs),
        Block::Event => Some(Site::Event),
        Block::Key => Some(Site::Key),
        Block::Door => Some(Site::Door),
        _ => None,
    }
}

impl ReachableSites {
    /// Finds the sites, sorted from left to right so that they keep their order as the party walks.
    /// A world has none.
    pub(crate) fn of(game: &Rpg) -> Self {
        let floor = match game.scenario() {
            Scenario::World(_) => return Self::default(),
            Scenario::Expedition(floor) => floor,
        };
        let reach = |from| game.world().in_reach(from).take(BLOCKS_SEARCHED);
        let near: Vec<Cell> = reach(game.at()).collect();
        let known: BTreeSet<Cell> = near.iter().copied().collect();
        let way = |cell: Cell| {
            let is_barred = game.world().is_barred(cell);
            let beyond = is_barred
                .then(|| reach(cell))
                .into_iter()
                .flatten()
                .filter(|it| !known.contains(it));
            let stairs = (is_barred && game.world().has_stairs(cell)).then_some(Site::Stairs);
            let behind = beyond.filter_map(|it| site(game, it)).chain(stairs);
            Some(ReachableSite { cell, site: site(game, cell)?, behind: behind.collect() })
        };
        // Where there are too many, the way down stays, and a door without a key gives way.
        let mut cells =
            Vec::from_iter(near.iter().filter_map(|cell| Some((*cell, site(game, *cell)?))));
        cells.sort_by_key(|(_, site)| match site {
            Site::Boss | Site::Stairs => 0,
            Site::Door if game.party().keys == 0 => 2,
            _ => 1,
        });
        let mut all = Vec::from_iter(cells.into_iter().take(MOST_SITES).filter_map(|it| way(it.0)));
        all.sort_by_key(|way| (way.cell.x, way.cell.y));
        let mut left_behind = BTreeSet::new();
        if game.world().block(game.at()) == Block::Stairs && !floor.is_last() {
            let sites = near.iter().filter_map(|cell| site(game, *cell));
            left_behind.extend(sites.filter(|it| {
                matches!(it, Site::Treasure | Site::Shrine | Site::Key | Site::Event)
            }));
        }
        Self { all, left_behind, ..Self::default() }
    }

    /// Returns the command that travels to the cell, or uses its site if the party is already
    /// there.
    pub(crate) fn go_to(&self, game: &Rpg, cell: Cell) -> AdventureCommand {
        match cell == game.at() {
            // A boss's battle ends on the stairs, where one Enter too many would take them.
            true if !self.left_behind.is_empty() => AdventureCommand::Ask(AdventureDialog::Descend),
            true => AdventureCommand::Do(Action::Enter),
            false => AdventureCommand::Run(AutopilotTask::Travel(cell)),
        }
    }

    pub(crate) fn choose_next(&mut self) {
        let after =
            self.all.iter().position(|way| Some(way.cell) == self.chosen).map_or(0, |it| it + 1);
        self.chosen = self.all.get(after).or(self.all.first()).map(|way| way.cell);
    }
}
