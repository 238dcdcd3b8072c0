//! The chase: Potter gathers ten gems and a parchment while the Gnome and Traal hunt him.

mod deal;
mod moves;
mod problems;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod traal;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use deal::{Dealer, Spawns};
pub(crate) use moves::{Move, UnknownMove};
pub(crate) use problems::{Fault, problems};
pub(crate) use traal::{Mode, Traal};

use super::dice::Seed;
use super::game::{Game, Outcome};
use super::map::{Cell, Map, Problem};
use super::path::Paths;

pub(crate) const GEM_COUNT: usize = 10;
pub(crate) const GEM_POINTS: u32 = 10;
pub(crate) const PARCHMENT_POINTS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub map: Arc<Map>,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Monster {
    Gnome,
    Traal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    GemTaken(Cell),
    ParchmentShown(Cell),
    TraalAlerted,
    Won,
    Caught(Monster),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The first of the map's errors.
    Unplayable(Problem<Fault>),
    Wall,
    Over,
}

/// A set of a deal's gems: bit `i` stands for `Spawns::gems[i]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct GemSet(pub u16);

impl GemSet {
    pub(crate) const ALL: Self = Self((1 << GEM_COUNT) - 1);

    pub(crate) fn contains(self, gem: usize) -> bool {
        self.0 & (1 << gem) != 0
    }

    pub(crate) fn with(self, gem: usize) -> Self {
        Self(self.0 | (1 << gem))
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn gems(self) -> impl Iterator<Item = usize> {
        (0..GEM_COUNT).filter(move |gem| self.contains(*gem))
    }

    /// Every set, each after all its parts.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// Everything that changes in a game and bears on the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub potter: Cell,
    pub gnome: Cell,
    pub traal: Traal,
    pub taken: GemSet,
}

impl Position {
    pub(crate) fn monster_on_potter(&self) -> Option<Monster> {
        let monsters = [(self.gnome, Monster::Gnome), (self.traal.cell, Monster::Traal)];
        monsters.into_iter().find(|(cell, _)| *cell == self.potter).map(|(_, monster)| monster)
    }
}

/// One game. Cloning it is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Chase {
    map: Arc<Map>,
    paths: Arc<Paths>,
    spawns: Spawns,
    position: Position,
    outcome: Outcome,
    turns: u32,
}

impl Chase {
    fn new(map: Arc<Map>, paths: Arc<Paths>, spawns: Spawns) -> Self {
        let position = Position {
            potter: spawns.potter,
            gnome: spawns.gnome,
            traal: Traal::at(spawns.traal),
            taken: GemSet::default(),
        };
        Self { map, paths, spawns, position, outcome: Outcome::Playing, turns: 0 }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub(crate) fn spawns(&self) -> &Spawns {
        &self.spawns
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn gems_left(&self) -> impl Iterator<Item = Cell> {
        (0..GEM_COUNT)
            .filter(|gem| !self.position.taken.contains(*gem))
            .map(|gem| self.spawns.gems[gem])
    }

    /// The parchment's cell, while it is there to be taken.
    pub(crate) fn shown_parchment(&self) -> Option<Cell> {
        let shown = self.position.taken == GemSet::ALL && self.outcome != Outcome::Won;
        shown.then_some(self.spawns.parchment)
    }

    pub(crate) fn traal_can_reach_potter(&self) -> bool {
        self.paths.regions().connected(self.position.traal.cell, self.position.potter)
    }

    fn pick_up(&mut self, events: &mut Vec<Event>) {
        let Position { potter, taken, .. } = self.position;
        if self.shown_parchment() == Some(potter) {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if let Some(gem) = self.spawns.gems.iter().position(|gem| *gem == potter)
            && !taken.contains(gem)
        {
            self.position.taken = taken.with(gem);
            events.push(Event::GemTaken(potter));
            events.extend(self.shown_parchment().map(Event::ParchmentShown));
        }
    }

    fn move_monsters(&mut self, events: &mut Vec<Event>) {
        let Position { potter, gnome, traal, .. } = self.position;
        if let Some(step) = self.paths.step_towards(gnome, potter) {
            self.position.gnome = gnome.step(step.dir);
        }
        self.position.traal = traal.advanced(potter, &self.map, &self.paths);
        if traal.mode == Mode::Ready && self.position.traal.mode != Mode::Ready {
            events.push(Event::TraalAlerted);
        }
    }
}

impl Game for Chase {
    type Start = Start;
    type Action = Move;
    type Event = Event;
    type Refusal = Refusal;

    const RULES_VERSION: u32 = 1;

    fn begin(start: &Start) -> Result<Self, Refusal> {
        Ok(Dealer::new(Arc::clone(&start.map))?.game(start.seed))
    }

    fn apply(&mut self, action: &Move) -> Result<Vec<Event>, Refusal> {
        if self.outcome != Outcome::Playing {
            return Err(Refusal::Over);
        }
        let destination = action.destination(self.position.potter);
        if !self.map.is_open(destination) {
            return Err(Refusal::Wall);
        }
        self.position.potter = destination;
        self.turns += 1;

        let mut events = Vec::new();
        if self.position.monster_on_potter().is_none() {
            self.pick_up(&mut events);
            if self.outcome == Outcome::Won {
                return Ok(events);
            }
            self.move_monsters(&mut events);
        }
        if let Some(monster) = self.position.monster_on_potter() {
            self.outcome = Outcome::Caught;
            events.push(Event::Caught(monster));
        }
        Ok(events)
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u32 {
        let parchment = if self.outcome == Outcome::Won { PARCHMENT_POINTS } else { 0 };
        self.position.taken.count() * GEM_POINTS + parchment
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}
