//! What a cell of a map can hold: a terrain, a piece of the chase, or a marker that only the RPG
//! uses. The table in this file feeds the editor's palette, the legends of text maps, the exports
//! and the limits of a cast.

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
        self.tile().facts().limit.expect("the table gives every piece a limit")
    }

    pub(crate) const fn is_monster(self) -> bool {
        match self {
            Self::Gnome | Self::Traal => true,
            Self::Potter | Self::Gem | Self::Parchment => false,
        }
    }
}

impl Tile {
    pub(crate) const fn symbol(self) -> char {
        self.facts().symbol
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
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
            TileKind::Piece(_) | TileKind::RpgMarker(_) => Terrain::Floor,
        }
    }

    #[inline]
    pub(crate) const fn piece(self) -> Option<Piece> {
        match self.kind() {
            TileKind::Piece(piece) => Some(piece),
            TileKind::Terrain(_) | TileKind::RpgMarker(_) => None,
        }
    }

    /// Whether the cell can be walked on.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        self.terrain().is_walkable()
    }

    /// Whether something stands on the cell: a piece, or a marker of the RPG.
    #[inline]
    pub(crate) const fn is_marker(self) -> bool {
        match self.kind() {
            TileKind::Terrain(_) => false,
            TileKind::Piece(_) | TileKind::RpgMarker(_) => true,
        }
    }

    /// Whether a level has so few of it that the editor places it one by one, and never paints it.
    pub(crate) fn is_placed_singly(self) -> bool {
        self.piece().is_some_and(|piece| piece != Piece::Gem)
    }

    /// Whether only an expedition has a use for it. To the other games it is plain floor: deals
    /// don't avoid it, and it makes no difference to a table of scores.
    pub(crate) const fn is_only_for_expeditions(self) -> bool {
        match self.kind() {
            TileKind::RpgMarker(RpgMarker::Shrine) => true,
            TileKind::RpgMarker(RpgMarker::Market | RpgMarker::Battle)
            | TileKind::Terrain(_)
            | TileKind::Piece(_) => false,
        }
    }

    /// What the tile is to every game but an expedition.
    pub(crate) const fn outside_expeditions(self) -> Self {
        if self.is_only_for_expeditions() { Self::Floor } else { self }
    }
}

#[test]
fn no_two_tiles_share_a_symbol_and_the_tileset_has_no_gaps() {
    assert!(Tile::ALL.into_iter().all(|tile| Tile::from_symbol(tile.symbol()) == Some(tile)));
    let mut ids = Vec::from_iter(Tile::ALL.into_iter().filter_map(Tile::tileset_id));
    ids.sort_unstable();
    assert!(ids.iter().copied().eq(0..Tile::COUNT as u32 - 1));
}
