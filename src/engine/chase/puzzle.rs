//! The rules of the puzzle pieces: who may step where, and what a step onto a piece does. The game,
//! its path search and the solver all ask this file.

use crate::engine::map::{Cell, Dir, Map, Piece, PuzzlePiece, Terrain, Tile, TileKind};
use crate::engine::path::AllowedSteps;

/// Who takes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walker {
    Potter,
    GnomeOrTraal,
    Ogre,
}

/// What a cell is to someone who steps onto it or off it. Keys and doors are numbered from 0, in
/// reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor,
    Spikes,
    Pit,
    Arrow(Dir),
    Key(u8),
    Door(u8),
    Lever,
    Gate { starts_open: bool },
}

/// What forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    Spikes,
    Pit,
    Arrow,
    Door,
    Gate,
}

/// The state of a level's keys, doors and gates. The lowest bit says whether the gates are
/// switched, the next four which doors are open, and the four above those which keys are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mechanisms(u16);

impl Mechanisms {
    /// Every value's [`Self::index`] is below this.
    pub(super) const COUNT: usize = 1 << 9;
    const SWITCHED: u16 = 1;
    const FIRST_DOOR: u16 = 1 << 1;
    const DOORS: u16 = 0b1111 * Self::FIRST_DOOR;
    const FIRST_KEY: u16 = 1 << 5;
    const KEYS: u16 = 0b1111 * Self::FIRST_KEY;

    /// Whether every gate is the opposite of how it was drawn.
    #[inline]
    pub(crate) fn is_switched(self) -> bool {
        self.0 & Self::SWITCHED != 0
    }

    #[inline]
    pub(crate) fn is_door_open(self, door: u8) -> bool {
        self.0 & Self::FIRST_DOOR << door != 0
    }

    pub(crate) fn is_key_taken(self, key: u8) -> bool {
        self.0 & Self::FIRST_KEY << key != 0
    }

    /// Counts the keys that Potter has taken and not yet spent on a door.
    #[inline]
    pub(crate) fn keys_held(self) -> u32 {
        (self.0 & Self::KEYS).count_ones().saturating_sub((self.0 & Self::DOORS).count_ones())
    }

    #[inline]
    pub(super) fn with_gates_switched(self) -> Self {
        Self(self.0 ^ Self::SWITCHED)
    }

    /// Returns the state after Potter has stepped onto `ground`.
    #[inline(always)]
    pub(super) fn after_entering(self, ground: Ground) -> Self {
        match ground {
            Ground::Key(key) => Self(self.0 | Self::FIRST_KEY << key),
            Ground::Door(door) => Self(self.0 | Self::FIRST_DOOR << door),
            Ground::Lever => self.with_gates_switched(),
            Ground::Wall
            | Ground::Floor
            | Ground::Spikes
            | Ground::Pit
            | Ground::Arrow(_)
            | Ground::Gate { .. } => self,
        }
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Returns the part of the state that the monsters heed, which is the doors and the gates.
    #[inline]
    pub(super) fn without_keys(self) -> Self {
        Self(self.0 & !Self::KEYS)
    }

    /// Lists every state whose index is at most this one's, in the order of their indices.
    pub(super) fn and_all_below(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self)
    }
}

/// Returns what forbids the step from one cell to the next in the direction `dir`, if anything
/// does.
#[inline(always)]
pub(super) fn obstacle(
    walker: Walker,
    [from, to]: [Ground; 2],
    dir: Dir,
    mechanisms: Mechanisms,
) -> Option<Obstacle> {
    let has_key = || walker == Walker::Potter && mechanisms.keys_held() > 0;
    let against = Ground::Arrow(dir.opposite());
    let on_arrival = match to {
        Ground::Wall => Some(Obstacle::Wall),
        Ground::Floor | Ground::Key(_) | Ground::Lever => None,
        Ground::Spikes => (walker == Walker::Potter).then_some(Obstacle::Spikes),
        Ground::Pit => (walker != Walker::Ogre).then_some(Obstacle::Pit),
        Ground::Arrow(_) => (to == against).then_some(Obstacle::Arrow),
        Ground::Door(door) => {
            (!mechanisms.is_door_open(door) && !has_key()).then_some(Obstacle::Door)
        }
        Ground::Gate { starts_open } => {
            (starts_open == mechanisms.is_switched()).then_some(Obstacle::Gate)
        }
    };
    on_arrival.or((from == against).then_some(Obstacle::Arrow))
}

/// A family of puzzle pieces that work together, as a maker would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PuzzleKind {
    Ogre,
    Spikes,
    Pits,
    Arrows,
    /// Doors, and their keys.
    Doors,
    /// Gates, and their levers.
    Gates,
}

impl PuzzleKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ogre, Self::Spikes, Self::Pits, Self::Arrows, Self::Doors, Self::Gates];

    pub(crate) fn of(tile: Tile) -> Option<Self> {
        use PuzzlePiece::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        let TileKind::PuzzlePiece(piece) = tile.kind() else { return None };
        Some(match piece {
            PuzzlePiece::Ogre => Self::Ogre,
            PuzzlePiece::Spikes => Self::Spikes,
            PuzzlePiece::Pit => Self::Pits,
            ArrowUp | ArrowLeft | ArrowRight | ArrowDown => Self::Arrows,
            PuzzlePiece::Key | PuzzlePiece::Door => Self::Doors,
            PuzzlePiece::Lever | PuzzlePiece::ShutGate | PuzzlePiece::OpenGate => Self::Gates,
        })
    }

    /// Returns its name on the command line and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ogre => "ogre",
            Self::Spikes => "spikes",
            Self::Pits => "pits",
            Self::Arrows => "arrows",
            Self::Doors => "doors",
            Self::Gates => "gates",
        }
    }

    /// Returns the map with floor in place of every piece of this kind.
    pub(crate) fn removed_from(self, map: &Map) -> Map {
        map.with_tiles_changed(|tile| if Self::of(tile) == Some(self) { Tile::Floor } else { tile })
    }
}

/// Where a map's puzzle pieces are, prepared for playing on it. The map must have no errors.
#[derive(Debug, Default)]
pub(crate) struct PuzzleLayout {
    /// The cells on which the Ogres start. Each list here is in reading order.
    pub ogres: Vec<Cell>,
    pub keys: Vec<Cell>,
    pub doors: Vec<Cell>,
    pub has_lever: bool,
    /// The steps that a Gnome or a Traal may take while all doors are open: with the gates as
    /// drawn, and with the gates switched. It is `None` for a map without puzzle pieces.
    monster_steps: Option<[AllowedSteps; 2]>,
}

impl PuzzleLayout {
    pub(super) fn of(map: &Map) -> Self {
        if !map.has_puzzle_pieces() {
            return Self::default();
        }
        let [ogres, keys, doors] =
            [Tile::Ogre, Tile::Key, Tile::Door].map(|tile| map.find(tile).collect());
        let has_lever = map.tiles().contains(&Tile::Lever);
        let layout = Self { ogres, keys, doors, has_lever, monster_steps: None };
        let doors_open = Mechanisms(Mechanisms::DOORS);
        let steps = [doors_open, doors_open.with_gates_switched()];
        Self { monster_steps: Some(steps.map(|it| layout.allowed_steps(map, it))), ..layout }
    }

    pub(crate) fn has_pieces(&self) -> bool {
        self.monster_steps.is_some()
    }

    pub(crate) fn ground(&self, map: &Map, cell: Cell) -> Ground {
        let number = |cells: &[Cell]| cells.partition_point(|other| *other < cell) as u8;
        match map.get(cell).kind() {
            TileKind::Terrain(Terrain::Wall) => Ground::Wall,
            TileKind::Terrain(Terrain::Floor)
            | TileKind::Piece(
                Piece::Potter | Piece::Gnome | Piece::Traal | Piece::Gem | Piece::Parchment,
            )
            | TileKind::RpgMarker(_) => Ground::Floor,
            TileKind::PuzzlePiece(piece) => match piece {
                PuzzlePiece::Ogre => Ground::Floor,
                PuzzlePiece::Spikes => Ground::Spikes,
                PuzzlePiece::Pit => Ground::Pit,
                PuzzlePiece::ArrowUp => Ground::Arrow(Dir::Up),
                PuzzlePiece::ArrowLeft => Ground::Arrow(Dir::Left),
                PuzzlePiece::ArrowRight => Ground::Arrow(Dir::Right),
                PuzzlePiece::ArrowDown => Ground::Arrow(Dir::Down),
                PuzzlePiece::Key => Ground::Key(number(&self.keys)),
                PuzzlePiece::Door => Ground::Door(number(&self.doors)),
                PuzzlePiece::Lever => Ground::Lever,
                PuzzlePiece::ShutGate => Ground::Gate { starts_open: false },
                PuzzlePiece::OpenGate => Ground::Gate { starts_open: true },
            },
        }
    }

    /// Returns the steps that a Gnome or a Traal may take now, if it also keeps out of the
    /// [`Self::shut_doors`]. `None` means that only walls stop it.
    pub(super) fn monster_steps(&self, mechanisms: Mechanisms) -> Option<&AllowedSteps> {
        Some(&self.monster_steps.as_ref()?[usize::from(mechanisms.is_switched())])
    }

    pub(crate) fn shut_doors(&self, mechanisms: Mechanisms) -> impl Iterator<Item = Cell> {
        let doors = (0..).zip(&self.doors);
        doors.filter(move |(door, _)| !mechanisms.is_door_open(*door)).map(|(_, cell)| *cell)
    }

    /// Returns the state without the keys, doors and levers that this map lacks.
    pub(super) fn restricted(&self, mechanisms: Mechanisms) -> Mechanisms {
        let all = |cells: &[Cell], first: u16| ((1 << cells.len()) - 1) * first;
        let keys_and_doors =
            all(&self.keys, Mechanisms::FIRST_KEY) | all(&self.doors, Mechanisms::FIRST_DOOR);
        Mechanisms(mechanisms.0 & (keys_and_doors | u16::from(self.has_lever)))
    }

    /// Lists the states that a game on this map can be in, in the order of their indices.
    pub(super) fn states(&self) -> impl Iterator<Item = Mechanisms> {
        let count = |state: &Mechanisms, part: u16| (state.0 & part).count_ones();
        self.restricted(Mechanisms(u16::MAX)).and_all_below().filter(move |state| {
            self.restricted(*state) == *state
                && count(state, Mechanisms::DOORS) <= count(state, Mechanisms::KEYS)
        })
    }

    /// Asks the rules about every step onto a puzzle piece and off it.
    fn allowed_steps(&self, map: &Map, mechanisms: Mechanisms) -> AllowedSteps {
        let mut steps = AllowedSteps::all(map.size());
        for (cell, _) in map.puzzle_pieces() {
            let here = self.ground(map, cell);
            for (dir, next) in map.exits(cell) {
                let there = self.ground(map, next);
                for (from, grounds, dir) in
                    [(cell, [here, there], dir), (next, [there, here], dir.opposite())]
                {
                    if obstacle(Walker::GnomeOrTraal, grounds, dir, mechanisms).is_some() {
                        steps.forbid(from, dir);
                    }
                }
            }
        }
        steps
    }
}
