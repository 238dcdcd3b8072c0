//! The chase: Potter collects every gem and then the parchment, while monsters hunt him.

mod deal;
pub(crate) mod design;
pub(crate) mod inspection;
mod moves;
mod navigation;
mod problems;
mod puzzle;
#[cfg(test)]
mod puzzle_tests;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod traal;
mod turn;

use std::sync::Arc;

pub(crate) use deal::{Dealer, Spawns};
pub use moves::{Move, UnknownMove};
use navigation::{Navigation, PathSearchNavigation};
pub(crate) use problems::{ChaseFault, problems};
use puzzle::Walker;
pub(crate) use puzzle::{Ground, Mechanisms, Obstacle, PuzzleKind, PuzzleLayout};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub(crate) use traal::{Traal, TraalMode};
pub(crate) use turn::Position;
use turn::{MonsterStep, Pickup, turn};

use super::dice::Seed;
use super::game::{Game, Outcome, Rules, Undoable};
use super::level::Level;
use super::map::{Cell, Map, Piece, Problem, Tile};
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
    pub(crate) fn new(level: Level, seed: Seed) -> Self {
        Self { rules: Chase::rules_for(&level.map), level, seed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseMonster {
    Gnome,
    Traal,
    Ogre,
}

impl ChaseMonster {
    pub(crate) fn tile(self) -> Tile {
        match self {
            Self::Gnome => Tile::Gnome,
            Self::Traal => Tile::Traal,
            Self::Ogre => Tile::Ogre,
        }
    }
}

/// Something that happened in a turn, for the window to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseEvent {
    GemTaken(Cell),
    ParchmentShown(Cell),
    TraalAlerted(Cell),
    KeyTaken(Cell),
    DoorOpened(Cell),
    /// Potter or a monster stepped onto this lever.
    LeverPulled(Cell),
    /// The Ogre with this index in `Position::ogres` took one step, from the first cell to the
    /// second.
    OgreStepped(usize, [Cell; 2]),
    OgreFell(Cell),
    Won,
    Caught(ChaseMonster),
}

/// Why a game can't begin, or a move can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChaseRefusal {
    UnknownRules(Rules),
    /// The map has errors, of which this is the first.
    Unplayable(Problem<ChaseFault>),
    Blocked(Obstacle),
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
    /// Lists the monsters that are on the board: the Gnomes, the Traals, and then the Ogres.
    pub(crate) fn monsters(&self) -> impl Iterator<Item = (Cell, ChaseMonster)> {
        let gnomes = self.gnomes.iter().map(|cell| (*cell, ChaseMonster::Gnome));
        let traals = self.traals.iter().map(|traal| (traal.cell, ChaseMonster::Traal));
        gnomes.chain(traals).chain(self.ogres_left().map(|cell| (cell, ChaseMonster::Ogre)))
    }

    /// Lists the cells of the Ogres that have not fallen into a pit.
    pub(crate) fn ogres_left(&self) -> impl Iterator<Item = Cell> {
        self.ogres.iter().flatten().copied()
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
    puzzle: Arc<PuzzleLayout>,
    spawns: Spawns,
    position: Position,
    outcome: Outcome,
    turns: u32,
}

impl Chase {
    /// Returns the version of the rules that a new game on this map is played by. Version 2 only
    /// adds the puzzle pieces, so a map without them keeps version 1, and its table of scores.
    pub(crate) fn rules_for(map: &Map) -> Rules {
        if map.has_puzzle_pieces() { Rules(2) } else { Rules(1) }
    }

    fn new(level: Level, paths: Arc<Paths>, puzzle: Arc<PuzzleLayout>, spawns: Spawns) -> Self {
        let position = Position {
            potter: spawns.potter,
            gnomes: spawns.gnomes,
            traals: spawns.traals.into_iter().map(Traal::at).collect(),
            ogres: puzzle.ogres.iter().copied().map(Some).collect(),
            gems_left: GemSet::first(spawns.gems.len()),
            mechanisms: Mechanisms::default(),
        };
        Self { level, paths, puzzle, spawns, position, outcome: Outcome::Playing, turns: 0 }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.level.map
    }

    pub(crate) fn spawns(&self) -> &Spawns {
        &self.spawns
    }

    pub(crate) fn puzzle(&self) -> &PuzzleLayout {
        &self.puzzle
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.puzzle.ground(self.map(), cell)
    }

    /// Returns the puzzle piece that lies on a cell now. A gate is given as it stands, and a key
    /// that was taken, a door that is open and an Ogre's start have none.
    pub(crate) fn puzzle_piece_on(&self, cell: Cell) -> Option<Tile> {
        let mechanisms = self.position.mechanisms;
        match self.ground(cell) {
            Ground::Wall | Ground::Floor => None,
            Ground::Key(key) => (!mechanisms.is_key_taken(key)).then_some(Tile::Key),
            Ground::Door(door) => (!mechanisms.is_door_open(door)).then_some(Tile::Door),
            Ground::Gate { starts_open } if starts_open == mechanisms.is_switched() => {
                Some(Tile::ShutGate)
            }
            Ground::Gate { .. } => Some(Tile::OpenGate),
            Ground::Spikes | Ground::Pit | Ground::Arrow(_) | Ground::Lever => {
                Some(self.map().get(cell))
            }
        }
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

    /// Lists what happened in the turn that led from `before` to the current position, in
    /// which the monsters took these `steps`.
    fn events_since(&self, before: Position, steps: &[MonsterStep<Cell>]) -> Vec<ChaseEvent> {
        let (now, mut events) = (self.position, Vec::new());
        if now.gems_left != before.gems_left {
            events.push(ChaseEvent::GemTaken(now.potter));
            events.extend(self.shown_parchment().map(ChaseEvent::ParchmentShown));
        }
        let was_free = before.monsters().all(|(cell, _)| cell != now.potter);
        if now.potter != before.potter && was_free {
            let is_new =
                before.mechanisms.after_entering(self.ground(now.potter)) != before.mechanisms;
            events.extend(match self.ground(now.potter) {
                Ground::Key(_) if is_new => Some(ChaseEvent::KeyTaken(now.potter)),
                Ground::Door(_) if is_new => Some(ChaseEvent::DoorOpened(now.potter)),
                Ground::Lever => Some(ChaseEvent::LeverPulled(now.potter)),
                _ => None,
            });
        }
        for step in steps {
            match *step {
                MonsterStep::PulledLever(cell) => events.push(ChaseEvent::LeverPulled(cell)),
                MonsterStep::OgreStepped(ogre, [from, cell]) => {
                    events.push(ChaseEvent::OgreStepped(ogre, [from, cell]));
                    let falls = self.ground(cell) == Ground::Pit;
                    events.extend(falls.then_some(ChaseEvent::OgreFell(cell)));
                }
            }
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

    const NEWEST: Rules = Rules(2);

    fn begin(start: &ChaseStart) -> Result<Self, ChaseRefusal> {
        if start.rules != Self::rules_for(&start.level.map) {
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
        let (before, mut steps) = (self.position, Vec::new());
        let navigation =
            PathSearchNavigation { map: &self.level.map, paths: &self.paths, puzzle: &self.puzzle };
        let potter = match *action {
            Move::Wait => before.potter,
            Move::Step(dir) => navigation
                .try_step(Walker::Potter, before.potter, dir, before.mechanisms)
                .map_err(ChaseRefusal::Blocked)?,
        };
        (self.position, self.outcome) =
            turn(before, potter, self.pickup_on(potter), &navigation, |step| steps.push(step));
        self.turns += 1;
        Ok(self.events_since(before, &steps))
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
