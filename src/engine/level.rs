//! What a chase is played on: a map, and the pieces that play there.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::map::{Map, Piece, Tile};

/// How many gems, Gnomes and Traals a chase has. There is always one Potter and one parchment. The
/// pieces that are not drawn on the map are placed at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cast {
    gems: BoundedCount<{ Piece::Gem.limit() as u8 }>,
    gnomes: BoundedCount<{ Piece::Gnome.limit() as u8 }>,
    traals: BoundedCount<{ Piece::Traal.limit() as u8 }>,
}

/// A count of at most `MOST`. Deserialising refuses a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct BoundedCount<const MOST: u8>(u8);

impl<'de, const MOST: u8> Deserialize<'de> for BoundedCount<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            count if count <= MOST => Ok(Self(count)),
            count => Err(de::Error::invalid_value(
                de::Unexpected::Unsigned(count.into()),
                &&*format!("0..={MOST}"),
            )),
        }
    }
}

impl Cast {
    pub(crate) const CLASSIC: Self =
        Self { gems: BoundedCount(10), gnomes: BoundedCount(1), traals: BoundedCount(1) };
    /// The pieces whose number may be chosen.
    pub(crate) const KINDS: [Piece; 3] = [Piece::Gem, Piece::Gnome, Piece::Traal];

    /// Makes a cast with `count` of each of [`Self::KINDS`], capped at that piece's limit.
    pub(crate) fn of(count: impl Fn(Piece) -> usize) -> Self {
        let [gems, gnomes, traals] = Self::KINDS.map(|piece| count(piece).min(piece.limit()) as u8);
        Self {
            gems: BoundedCount(gems),
            gnomes: BoundedCount(gnomes),
            traals: BoundedCount(traals),
        }
    }

    /// Returns the cast of exactly the gems and monsters that are drawn on the map.
    pub(crate) fn drawn(map: &Map) -> Self {
        Self::of(|piece| map.find(piece).count())
    }

    /// Returns the cast of a map whose file names none. A puzzle, which draws Potter, the parchment
    /// and a puzzle piece, plays as it is drawn. Any other map has the classic cast.
    pub(crate) fn implied_by(map: &Map) -> Self {
        let draws = |tile| map.tiles().contains(&tile);
        let is_puzzle = map.has_puzzle_pieces() && draws(Tile::Potter) && draws(Tile::Parchment);
        if is_puzzle { Self::drawn(map) } else { Self::CLASSIC }
    }

    pub(crate) const fn count(self, piece: Piece) -> usize {
        match piece {
            Piece::Gem => self.gems.0 as usize,
            Piece::Gnome => self.gnomes.0 as usize,
            Piece::Traal => self.traals.0 as usize,
            Piece::Potter | Piece::Parchment => 1,
        }
    }

    /// Returns each kind of piece, and how many of it a game has.
    pub(crate) fn pieces(self) -> [(Piece, usize); 5] {
        [Piece::Potter, Piece::Gnome, Piece::Traal, Piece::Gem, Piece::Parchment]
            .map(|piece| (piece, self.count(piece)))
    }

    /// Returns the total number of pieces, which is how many floor cells a game needs.
    pub(crate) fn piece_count(self) -> usize {
        self.pieces().iter().map(|(_, count)| count).sum()
    }

    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }
}

impl Default for Cast {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// A map together with the cast that plays on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Level {
    pub map: Arc<Map>,
    #[serde(default, skip_serializing_if = "Cast::is_classic")]
    pub cast: Cast,
}

impl Level {
    /// Returns whether both share the same map in memory and have the same cast. This is much
    /// quicker than comparing the maps' content.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.map, &other.map) && self.cast == other.cast
    }

    /// Whether a file that holds only the map would open with this cast.
    pub(crate) fn has_implied_cast(&self) -> bool {
        self.cast == Cast::implied_by(&self.map)
    }

    pub(crate) fn classic(map: impl Into<Arc<Map>>) -> Self {
        Self { map: map.into(), cast: Cast::CLASSIC }
    }
}

/// A cast as a level's author specifies it. It has an entry for each of [`Cast::KINDS`], where
/// `None` means as many as are drawn on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts(pub [Option<usize>; 3]);

impl Counts {
    pub(crate) fn of(cast: Cast) -> Self {
        Self(Cast::KINDS.map(|piece| Some(cast.count(piece))))
    }

    pub(crate) fn is_classic(self) -> bool {
        self == Self::of(Cast::CLASSIC)
    }

    pub(crate) fn get(self, piece: Piece) -> Option<usize> {
        self.0[Cast::KINDS.iter().position(|kind| *kind == piece)?]
    }

    /// Resolves the counts to a cast, given how many of each piece are `drawn`. If no count is
    /// given and no gem, monster or parchment is drawn, the result is the classic cast.
    pub(crate) fn cast(self, drawn: impl Fn(Tile) -> usize) -> Cast {
        let telling = [Tile::Gem, Tile::Gnome, Tile::Traal, Tile::Ogre, Tile::Parchment];
        if self == Self::default() && telling.into_iter().all(|tile| drawn(tile) == 0) {
            return Cast::CLASSIC;
        }
        Cast::of(|piece| self.get(piece).unwrap_or_else(|| drawn(piece.tile())))
    }
}
