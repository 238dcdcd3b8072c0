//! The public API for other programs. It wraps the engine's types, so that those stay free to
//! change.

use std::path::Path;

use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{self, Solver};
use crate::engine::chase::{Chase, Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game as _, Outcome};
use crate::engine::level;
use crate::engine::map::{Cell, Dir, Piece, Tile};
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

    /// Reads a map from a file, like [`Self::read`]. `FILE#N` names a pack's level, counted from 1.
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

    /// Returns the same map with these numbers of pieces, instead of the classic ten gems, one
    /// Gnome and one Traal. Fails for more than 12 gems or more than 3 of either monster.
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

    /// Returns messages about what reading the map had to guess or leave out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Returns the map's width in cells.
    pub fn width(&self) -> i32 {
        self.level.map.size().width()
    }

    /// Returns the map's height in cells.
    pub fn height(&self) -> i32 {
        self.level.map.size().height()
    }

    /// Returns whether the cell is a wall. Every cell outside the map counts as one.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.level.map.is_open(cell)
    }

    /// Returns the puzzle pieces as the map draws them, in reading order.
    pub fn puzzle_pieces(&self) -> Vec<(Cell, PuzzlePiece)> {
        let pieces = self.level.map.puzzle_pieces();
        pieces.filter_map(|(cell, tile)| Some((cell, PuzzlePiece::of(tile)?))).collect()
    }

    /// Starts a new game. The pieces that the map doesn't place are placed at random from `seed`,
    /// and a seed gives the same deal on every machine and in every release. Fails if the map has
    /// errors as a chase.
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
    /// Plays a turn. A step that a wall or a puzzle piece forbids, or any move after the end, is
    /// refused and changes nothing.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Error> {
        self.chase.apply(&action).map(|_| self.outcome()).map_err(Error::of)
    }

    /// Finds out whether the game can be won from its current position. The answer is the same on
    /// every machine.
    pub fn solve(&self) -> Verdict {
        let verdict = self.solver.solve_with_par(&self.chase, &Cancel::default());
        Verdict::of(verdict.expect("nothing cancels it"))
    }

    /// Returns whether the game is still going on, or how it ended.
    pub fn outcome(&self) -> Outcome {
        self.chase.outcome()
    }

    /// Returns the score, which is 10 points for each gem and 100 for the parchment.
    pub fn score(&self) -> u32 {
        self.chase.score()
    }

    /// Returns the number of turns that have been played.
    pub fn turns(&self) -> u32 {
        self.chase.turns()
    }

    /// Returns the cell of Potter, the player's piece.
    pub fn potter(&self) -> Cell {
        self.chase.position().potter
    }

    /// Returns the cells of the Gnomes.
    pub fn gnomes(&self) -> Vec<Cell> {
        self.chase.position().gnomes.to_vec()
    }

    /// Returns the cells of the Traals.
    pub fn traals(&self) -> Vec<Cell> {
        self.chase.position().traals.iter().map(|traal| traal.cell).collect()
    }

    /// Returns the cells of the Ogres that have not fallen into a pit.
    pub fn ogres(&self) -> Vec<Cell> {
        self.chase.position().ogres_left().collect()
    }

    /// Returns the puzzle pieces other than Ogres as they are now, in reading order. Keys that were
    /// taken and doors that were opened are left out.
    pub fn puzzle_pieces(&self) -> Vec<(Cell, PuzzlePiece)> {
        let now = |cell| PuzzlePiece::of(self.chase.puzzle_piece_on(cell)?);
        self.chase.map().puzzle_pieces().filter_map(|(cell, _)| Some((cell, now(cell)?))).collect()
    }

    /// Returns how many keys Potter holds.
    pub fn keys(&self) -> u32 {
        self.chase.position().mechanisms.keys_held()
    }

    /// Returns whether every gate is the opposite of how the map draws it.
    pub fn gates_switched(&self) -> bool {
        self.chase.position().mechanisms.is_switched()
    }

    /// Returns the cells of the gems that are left, in reading order.
    pub fn gems(&self) -> Vec<Cell> {
        self.chase.gems_left().collect()
    }

    /// Returns the cell of the parchment. That cell is plain floor until the last gem is taken.
    pub fn parchment(&self) -> Cell {
        self.chase.spawns().parchment
    }
}

/// A piece that a map draws in order to make a puzzle.
///
/// ```
/// use mazewright::{Dir, Level, Move, PuzzlePiece};
///
/// let level = Level::read(b"********\n*Pk D S*\n********")?;
/// let (cell, piece) = level.puzzle_pieces()[1];
/// assert_eq!((cell.x, piece), (4, PuzzlePiece::Door));
///
/// let mut game = level.deal(0)?;
/// game.play(Move::Step(Dir::Right))?;
/// assert_eq!((game.keys(), game.puzzle_pieces()), (1, vec![(cell, piece)]));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzlePiece {
    /// A monster that takes two steps a turn, straight towards Potter.
    Ogre,
    /// Potter can't enter spikes, and monsters can.
    Spikes,
    /// Only an Ogre enters a pit, and it is then gone.
    Pit,
    /// Nobody steps onto an arrow or off it against its direction.
    Arrow(Dir),
    /// Potter picks a key up, and spends it on any door.
    Key,
    /// A door blocks everyone, until Potter steps into it with a key.
    Door,
    /// Whoever steps onto a lever switches every gate.
    Lever,
    /// Nobody can enter a shut gate.
    ShutGate,
    /// An open gate shuts when a lever is pulled.
    OpenGate,
}

impl PuzzlePiece {
    fn of(tile: Tile) -> Option<Self> {
        use crate::engine::map::{PuzzlePiece as Drawn, TileKind};
        let TileKind::PuzzlePiece(piece) = tile.kind() else { return None };
        Some(match piece {
            Drawn::Ogre => Self::Ogre,
            Drawn::Spikes => Self::Spikes,
            Drawn::Pit => Self::Pit,
            Drawn::ArrowUp | Drawn::ArrowLeft | Drawn::ArrowRight | Drawn::ArrowDown => {
                Self::Arrow(tile.arrow_direction()?)
            }
            Drawn::Key => Self::Key,
            Drawn::Door => Self::Door,
            Drawn::Lever => Self::Lever,
            Drawn::ShutGate => Self::ShutGate,
            Drawn::OpenGate => Self::OpenGate,
        })
    }
}

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. When solving from the start of the game, their number is the par. No win
    /// is shorter, unless proving that would have taken more than the solver's budget.
    Winnable(Vec<Move>),
    /// The game is proved impossible to win, for this reason.
    Unwinnable(String),
    /// The solver reached this limit.
    Undecided(String),
}

impl Verdict {
    pub(crate) fn of(verdict: solver::SolverVerdict) -> Self {
        match verdict {
            solver::SolverVerdict::Winnable(route) => Self::Winnable(route.moves),
            solver::SolverVerdict::Unwinnable(reason) => Self::Unwinnable(reason.to_string()),
            solver::SolverVerdict::Undecided(limit) => Self::Undecided(limit.to_string()),
        }
    }
}
