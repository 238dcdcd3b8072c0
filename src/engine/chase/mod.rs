//! The chase: Potter collects every gem and then the parchment, while Gnomes and Traals hunt him.

mod deal;
pub(crate) mod design;
mod moves;
mod navigation;
mod problems;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod traal;
mod turn;

use std::sync::Arc;

pub(crate) use deal::{Dealer, Spawns};
pub use moves::{Move, UnknownMove};
use navigation::PathSearchNavigation;
pub(crate) use problems::{ChaseFault, problems};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub(crate) use traal::{Traal, TraalMode};
pub(crate) use turn::Position;
use turn::{Pickup, turn};

use super::dice::Seed;
use super::game::{Game, Outcome, Rules, Undoable};
use super::level::Level;
use super::map::{Cell, Map, Piece, Problem};
use super::path::Paths;

const MOST_GEMS: usize = Piece::Gem.limit();
const MOST_OF_A_MONSTER: usize = Piece::Gnome.limit();
pub(crate) const GEM_POINTS: u32 = 10;
pub(crate) const PARCHMENT_POINTS: u32 = 100;

/// Holds a value for each monster of one kind, in the reading order of their starting cells.
pub(crate) type PerMonster<T> = ArrayVec<[T; MOST_OF_A_MONSTER]>;

/// All that is needed to begin the same chase again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChaseStart {
    #[serde(flatten)]
    pub level: Level,
    pub seed: Seed,
    /// The version of the rules. It is not serialised here, because a stored game keeps it beside
    /// its start.
    #[serde(skip)]
    pub rules: Rules,
}

impl ChaseStart {
    /// Starts a game under the newest rules.
    pub(crate) fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, rules: Chase::NEWEST }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseMonster {
    Gnome,
    Traal,
}

/// Something that happened in a turn, for the window to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseEvent {
    GemTaken(Cell),
    ParchmentShown(Cell),
    TraalAlerted(Cell),
    Won,
    Caught(ChaseMonster),
}

/// Why a game can't begin, or a move can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChaseRefusal {
    UnknownRules(Rules),
    /// The map has errors, of which this is the first.
    Unplayable(Problem<ChaseFault>),
    Wall,
    Over,
}

/// A set of a deal's gems: bit `i` stands for `Spawns::gems[i]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct GemSet(pub u16);

impl GemSet {
    /// Returns the set of the first `count` gems.
    pub(crate) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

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
        (0..MOST_GEMS).filter(move |gem| self.contains(*gem))
    }

    /// Lists every set of the first `count` gems. Each comes after all of its subsets.
    pub(crate) fn every(count: usize) -> impl Iterator<Item = Self> {
        (0..=Self::first(count).0).map(Self)
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Position {
    pub(crate) fn monsters(&self) -> impl Iterator<Item = (Cell, ChaseMonster)> {
        let gnomes = self.gnomes.iter().map(|cell| (*cell, ChaseMonster::Gnome));
        gnomes.chain(self.traals.iter().map(|traal| (traal.cell, ChaseMonster::Traal)))
    }

    pub(crate) fn monster_on_potter(&self) -> Option<ChaseMonster> {
        self.monsters().find(|(cell, _)| *cell == self.potter).map(|(_, monster)| monster)
    }
}

/// One game of the chase, as it stands now. Cloning it is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Chase {
    level: Level,
    paths: Arc<Paths>,
    spawns: Spawns,
    position: Position,
    outcome: Outcome,
    turns: u32,
}

impl Chase {
    fn new(level: Level, paths: Arc<Paths>, spawns: Spawns) -> Self {
        let position = Position {
            potter: spawns.potter,
            gnomes: spawns.gnomes,
            traals: spawns.traals.into_iter().map(Traal::at).collect(),
            gems_left: GemSet::first(spawns.gems.len()),
        };
        Self { level, paths, spawns, position, outcome: Outcome::Playing, turns: 0 }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.level.map
    }

    pub(crate) fn spawns(&self) -> &Spawns {
        &self.spawns
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn gems_left(&self) -> impl Iterator<Item = Cell> {
        self.position.gems_left.gems().map(|gem| self.spawns.gems[gem])
    }

    pub(crate) fn gems_taken(&self) -> u32 {
        self.spawns.gems.len() as u32 - self.position.gems_left.count()
    }

    /// Returns the parchment's cell while it can be taken: after the last gem, and before the win.
    pub(crate) fn shown_parchment(&self) -> Option<Cell> {
        let shown = self.position.gems_left == GemSet::default() && self.outcome != Outcome::Won;
        shown.then_some(self.spawns.parchment)
    }

    fn pickup_on(&self, cell: Cell) -> Pickup {
        let gem = self.spawns.gems.iter().position(|gem| *gem == cell);
        let gem = gem.into_iter().fold(GemSet::default(), GemSet::with);
        Pickup { gem, is_parchment: cell == self.spawns.parchment }
    }

    /// Lists what happened in the turn that led from `before` to the current position.
    fn events_since(&self, before: Position) -> Vec<ChaseEvent> {
        let (now, mut events) = (self.position, Vec::new());
        if now.gems_left != before.gems_left {
            events.push(ChaseEvent::GemTaken(now.potter));
            events.extend(self.shown_parchment().map(ChaseEvent::ParchmentShown));
        }
        for (then, traal) in before.traals.iter().zip(now.traals) {
            if then.mode == TraalMode::Ready && traal.mode != TraalMode::Ready {
                events.push(ChaseEvent::TraalAlerted(traal.cell));
            }
        }
        events.extend((self.outcome == Outcome::Won).then_some(ChaseEvent::Won));
        events.extend(now.monster_on_potter().map(ChaseEvent::Caught));
        events
    }
}

impl Game for Chase {
    type Start = ChaseStart;
    type Action = Move;
    type Event = ChaseEvent;
    type Refusal = ChaseRefusal;
    type Moment = Position;

    const NEWEST: Rules = Rules(1);

    fn begin(start: &ChaseStart) -> Result<Self, ChaseRefusal> {
        if !Self::known_rules().any(|known| known == start.rules) {
            return Err(ChaseRefusal::UnknownRules(start.rules));
        }
        Ok(Dealer::new(start.level.clone())?.game(start.seed))
    }

    fn moment(&self) -> Position {
        self.position
    }

    fn apply(&mut self, action: &Move) -> Result<Vec<ChaseEvent>, ChaseRefusal> {
        if self.outcome != Outcome::Playing {
            return Err(ChaseRefusal::Over);
        }
        let (before, potter) = (self.position, action.destination(self.position.potter));
        if !self.map().is_open(potter) {
            return Err(ChaseRefusal::Wall);
        }
        let navigation = PathSearchNavigation { map: &self.level.map, paths: &self.paths };
        (self.position, self.outcome) = turn(before, potter, self.pickup_on(potter), &navigation);
        self.turns += 1;
        Ok(self.events_since(before))
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u32 {
        let parchment = if self.outcome == Outcome::Won { PARCHMENT_POINTS } else { 0 };
        self.gems_taken() * GEM_POINTS + parchment
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}

impl Undoable for Chase {
    fn back_at(&self, position: Position, actions: usize) -> Self {
        Self { position, outcome: Outcome::Playing, turns: actions as u32, ..self.clone() }
    }
}
