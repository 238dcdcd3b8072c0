//! What a cell of a map can hold: a terrain, a piece or a puzzle piece of the chase, or a marker
//! that only the RPG uses. The table in this file feeds the editor's palette, the legends of text
//! maps, the exports and the limits of a cast.

use super::Dir;

/// One row of the table of tiles.
struct TileFacts {
    /// Its character in a text map and in stored games. Floor is also written as a space.
    symbol: char,
    /// Its id in the tileset of our Tiled exports, which must never change. Floor has no tile.
    tileset_id: Option<u32>,
    /// How many of it a level of the chase may have, if there is a limit.
    limit: Option<usize>,
}

/// Declares an enum for each group of the table, and [`Tile`] with the variants of all groups.
macro_rules! tile_table {
    ($(
        $(#[$group_doc:meta])*
        $group:ident { $($name:ident: $symbol:literal, $tileset_id:expr, $limit:expr;)* }
    )*) => {
        $(
            $(#[$group_doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum $group {
                $($name,)*
            }

            impl $group {
                pub(crate) const fn tile(self) -> Tile {
                    match self {
                        $(Self::$name => Tile::$name,)*
                    }
                }
            }

            impl From<$group> for Tile {
                fn from(member: $group) -> Self {
                    member.tile()
                }
            }
        )*

        /// What a cell holds, in one byte. Rules ask for its [`Tile::kind`] and match on that, so
        /// that the compiler points at each rule when a kind gains a variant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Tile {
            $($($name,)*)*
        }

        /// A tile, told apart by the group that it belongs to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum TileKind {
            $($group($group),)*
        }

        impl Tile {
            pub(crate) const COUNT: usize = [$($(Self::$name,)*)*].len();
            /// Every tile in the order of the table, so that `tile as usize` is its index here.
            pub(crate) const ALL: [Self; Self::COUNT] = [$($(Self::$name,)*)*];

            #[inline]
            pub(crate) const fn kind(self) -> TileKind {
                match self {
                    $($(Self::$name => TileKind::$group($group::$name),)*)*
                }
            }

            /// Its name in files, such as the objects of a Tiled map. Its name on screen is the
            /// message `tile-` followed by this name in lower case.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $($(Self::$name => stringify!($name),)*)*
                }
            }

            #[inline]
            const fn facts(self) -> TileFacts {
                match self {
                    $($(Self::$name => {
                        TileFacts { symbol: $symbol, tileset_id: $tileset_id, limit: $limit }
                    })*)*
                }
            }
        }
    };
}

// The columns are those of `TileFacts`: the symbol, the tileset id and the limit.
tile_table! {
    /// The ground of a cell.
    Terrain {
        Wall: '*', Some(0), None;
        Floor: '.', None, None;
    }
    /// A piece of the chase, standing on floor. The RPG gives each another meaning: see `rpg::Site`.
    Piece {
        Potter: 'P', Some(1), Some(1);
        Gnome: 'G', Some(2), Some(3);
        Traal: 'T', Some(3), Some(3);
        Gem: 's', Some(4), Some(12);
        Parchment: 'S', Some(5), Some(1);
    }
    /// A place that only the RPG uses. In the chase it is floor.
    RpgMarker {
        Market: 'M', Some(6), None;
        Battle: 'B', Some(7), None;
        Shrine: 'H', Some(8), None;
        Event: '?', Some(21), None;
    }
    /// A piece of the chase that is always drawn, and never dealt. `chase::puzzle` has the rules.
    /// In the RPG it is floor, except for the keys and doors of an expedition.
    PuzzlePiece {
        Ogre: 'O', Some(9), Some(3);
        Spikes: 'x', Some(10), None;
        Pit: 'o', Some(11), None;
        ArrowUp: '^', Some(12), None;
        ArrowLeft: '<', Some(13), None;
        ArrowRight: '>', Some(14), None;
        ArrowDown: 'v', Some(15), None;
        Key: 'k', Some(16), Some(4);
        Door: 'D', Some(17), Some(4);
        Lever: '/', Some(18), None;
        ShutGate: '+', Some(19), None;
        OpenGate: ':', Some(20), None;
    }
}

impl Terrain {
    /// Whether Potter, the monsters and the RPG's party may step onto it.
    #[inline]
    const fn is_walkable(self) -> bool {
        match self {
            Self::Wall => false,
            Self::Floor => true,
        }
    }
}

impl Piece {
    /// The most of this piece that any level may have.
    pub(crate) const fn limit(self) -> usize {
        self.tile().limit().expect("the table gives every piece a limit")
    }
}

impl Tile {
    /// The puzzle pieces as they are listed for the user. One arrow stands for all four.
    pub(crate) const PUZZLE_PALETTE: [Self; 9] = [
        Self::Ogre,
        Self::Spikes,
        Self::Pit,
        Self::ArrowRight,
        Self::Key,
        Self::Door,
        Self::Lever,
        Self::ShutGate,
        Self::OpenGate,
    ];

    pub(crate) const fn symbol(self) -> char {
        self.facts().symbol
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
    }

    /// Returns the tile that has this [`name`](Self::name). Case, spaces, hyphens and underscores
    /// make no difference.
    pub(crate) fn from_name(text: &str) -> Option<Self> {
        let name = text.trim().replace([' ', '-', '_'], "");
        Self::ALL.into_iter().find(|tile| tile.name().eq_ignore_ascii_case(&name))
    }

    /// The most of it that a level of the chase may have, if there is a limit.
    pub(crate) const fn limit(self) -> Option<usize> {
        self.facts().limit
    }

    pub(crate) const fn arrow(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::ArrowUp,
            Dir::Left => Self::ArrowLeft,
            Dir::Right => Self::ArrowRight,
            Dir::Down => Self::ArrowDown,
        }
    }

    /// Returns where it points, if it is an arrow.
    pub(crate) fn arrow_direction(self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|dir| Self::arrow(*dir) == self)
    }

    /// Returns the same tile, except that an arrow gets the direction that `turn` gives it.
    pub(crate) fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        self.arrow_direction().map_or(self, |dir| Self::arrow(turn(dir)))
    }

    pub(crate) const fn tileset_id(self) -> Option<u32> {
        self.facts().tileset_id
    }

    pub(crate) fn from_tileset_id(id: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.tileset_id() == Some(id))
    }

    /// The ground of the cell. Pieces and markers stand on floor.
    #[inline]
    pub(crate) const fn terrain(self) -> Terrain {
        match self.kind() {
            TileKind::Terrain(terrain) => terrain,
            TileKind::Piece(_) | TileKind::RpgMarker(_) | TileKind::PuzzlePiece(_) => {
                Terrain::Floor
            }
        }
    }

    #[inline]
    pub(crate) const fn piece(self) -> Option<Piece> {
        match self.kind() {
            TileKind::Piece(piece) => Some(piece),
            TileKind::Terrain(_) | TileKind::RpgMarker(_) | TileKind::PuzzlePiece(_) => None,
        }
    }

    #[inline]
    pub(crate) const fn is_puzzle_piece(self) -> bool {
        matches!(self.kind(), TileKind::PuzzlePiece(_))
    }

    pub(crate) const fn is_monster(self) -> bool {
        matches!(self, Self::Gnome | Self::Traal | Self::Ogre)
    }

    /// Whether the cell is no wall. A puzzle piece on it may still keep some walkers out.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        self.terrain().is_walkable()
    }

    /// Whether something stands on the cell: a piece, a puzzle piece, or a marker of the RPG.
    #[inline]
    pub(crate) const fn is_marker(self) -> bool {
        match self.kind() {
            TileKind::Terrain(_) => false,
            TileKind::Piece(_) | TileKind::RpgMarker(_) | TileKind::PuzzlePiece(_) => true,
        }
    }

    /// Whether a level has so few of it that the editor places it one by one, and never paints it.
    pub(crate) fn is_placed_singly(self) -> bool {
        self.limit().is_some() && self != Self::Gem
    }

    /// Whether only an expedition has a use for it. To the other games it is plain floor: deals
    /// don't avoid it, and it makes no difference to a table of scores.
    pub(crate) const fn is_only_for_expeditions(self) -> bool {
        match self.kind() {
            TileKind::RpgMarker(RpgMarker::Shrine | RpgMarker::Event) => true,
            TileKind::RpgMarker(RpgMarker::Market | RpgMarker::Battle)
            | TileKind::Terrain(_)
            | TileKind::Piece(_)
            | TileKind::PuzzlePiece(_) => false,
        }
    }

    /// What the tile is to every game but an expedition.
    pub(crate) const fn outside_expeditions(self) -> Self {
        if self.is_only_for_expeditions() { Self::Floor } else { self }
    }

    /// What the tile is on a floor of an expedition, whose only puzzle pieces are keys and doors.
    pub(crate) const fn on_a_floor(self) -> Self {
        let is_kept = !self.is_puzzle_piece() || matches!(self, Self::Key | Self::Door);
        if is_kept { self } else { Self::Floor }
    }

    /// What the tile is to Explorer and Skirmish.
    pub(crate) const fn in_a_world(self) -> Self {
        if self.is_puzzle_piece() { Self::Floor } else { self.outside_expeditions() }
    }
}

#[test]
fn no_two_tiles_share_a_symbol_and_the_tileset_has_no_gaps() {
    assert!(Tile::ALL.into_iter().all(|tile| Tile::from_symbol(tile.symbol()) == Some(tile)));
    let mut ids = Vec::from_iter(Tile::ALL.into_iter().filter_map(Tile::tileset_id));
    ids.sort_unstable();
    assert!(ids.iter().copied().eq(0..Tile::COUNT as u32 - 1));
}
