//! What other programs may use. It wraps the engine's types, so that those stay free to change.

use std::path::Path;

use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{self, Solver};
use crate::engine::chase::{Chase, Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game as _, Outcome};
use crate::engine::level;
use crate::engine::map::{Cell, Piece};
use crate::formats::ReadOptions;
use crate::store::map_file::{self, MapFile, MapFileError};

/// Why a file, a level or a move is refused, in English.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A map, and the pieces that play on it.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) level: level::Level,
    warnings: Vec<String>,
}

impl Level {
    /// Reads a map in any format that the program opens, which is told from its content.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let path = Path::new("map");
        map_file::parse(path, bytes.to_vec(), None, &ReadOptions::default())
            .and_then(|file| file.one_level(path))
            .map(Self::of)
            .map_err(|error| match error {
                MapFileError::Refused { error, .. } => Error::of(error),
                other => Error::of(other),
            })
    }

    /// Like [`Self::read`], from a file. `FILE#N` names a pack's level, counted from 1.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let file = map_file::load(path.as_ref(), &ReadOptions::default());
        file.and_then(|file| file.one_level(path.as_ref())).map(Self::of).map_err(Error::of)
    }

    fn of(MapFile { level, read, .. }: MapFile) -> Self {
        Self {
            level: level.level(),
            warnings: read.warnings.iter().map(ToString::to_string).collect(),
        }
    }

    /// The same map with another cast than ten gems, one Gnome and one Traal. Fails past 12 gems or
    /// 3 of a monster.
    pub fn with_cast(self, gems: usize, gnomes: usize, traals: usize) -> Result<Self, Error> {
        let wanted = |piece| match piece {
            Piece::Gem => gems,
            Piece::Gnome => gnomes,
            _ => traals,
        };
        let cast = level::Cast::of(wanted);
        if level::Cast::KINDS.into_iter().any(|piece| cast.count(piece) != wanted(piece)) {
            return Err(Error::of("A cast has at most 12 gems, 3 Gnomes and 3 Traals."));
        }
        Ok(Self { level: level::Level { cast, ..self.level }, ..self })
    }

    /// What the reading guessed at or left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// In cells.
    pub fn width(&self) -> i32 {
        self.level.map.size().width()
    }

    /// In cells.
    pub fn height(&self) -> i32 {
        self.level.map.size().height()
    }

    /// Outside the map is wall too.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.level.map.is_open(cell)
    }

    /// A new game, with the pieces that the map doesn't pin dealt from `seed`. A seed gives the same
    /// deal on every machine and in every release. Fails if the map has errors as a chase.
    pub fn deal(&self, seed: u64) -> Result<Game, Error> {
        let dealer = Dealer::new(self.level.clone()).map_err(Error::of)?;
        Ok(Game { chase: dealer.game(Seed(seed)), solver: Solver::new(dealer).into() })
    }
}

/// One chase. Cloning it is cheap, and clones share what the solver has learnt of the map.
#[derive(Clone, Debug)]
pub struct Game {
    chase: Chase,
    solver: std::sync::Arc<Solver>,
}

impl Game {
    /// Plays a turn. A step into a wall, or any move after the end, is refused and changes nothing.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Error> {
        self.chase.apply(&action).map(|_| self.outcome()).map_err(Error::of)
    }

    /// Whether it can be won from here. The answer is the same on every machine.
    pub fn solve(&self) -> Verdict {
        match self.solver.solve(&self.chase, &Cancel::default()).expect("nothing cancels it") {
            solver::SolverVerdict::Winnable(route) => Verdict::Winnable(route.moves),
            solver::SolverVerdict::Unwinnable(reason) => Verdict::Unwinnable(reason.to_string()),
            solver::SolverVerdict::Undecided(limit) => Verdict::Undecided(limit.to_string()),
        }
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.chase.outcome()
    }

    /// 10 points for each gem, and 100 for the parchment.
    pub fn score(&self) -> u32 {
        self.chase.score()
    }

    /// How many have been played.
    pub fn turns(&self) -> u32 {
        self.chase.turns()
    }

    /// Where Potter stands.
    pub fn potter(&self) -> Cell {
        self.chase.position().potter
    }

    /// Where the Gnomes stand.
    pub fn gnomes(&self) -> Vec<Cell> {
        self.chase.position().gnomes.to_vec()
    }

    /// Where the Traals stand.
    pub fn traals(&self) -> Vec<Cell> {
        self.chase.position().traals.iter().map(|traal| traal.cell).collect()
    }

    /// The gems that are left, in reading order.
    pub fn gems(&self) -> Vec<Cell> {
        self.chase.gems_left().collect()
    }

    /// Where the parchment lies. It is plain floor until the last gem is taken.
    pub fn parchment(&self) -> Cell {
        self.chase.spawns().parchment
    }
}

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. From the start their number is the par; a shorter win may exist.
    Winnable(Vec<Move>),
    /// It is proved lost, for this reason.
    Unwinnable(String),
    /// The solver reached this limit.
    Undecided(String),
}
