//! What a chase is played on: a map, and the pieces that play there.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::map::{Map, Piece};

/// How many there are of each piece besides Potter and the parchment. What the map doesn't pin of
/// them is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cast {
    gems: UpTo<{ Piece::Gem.limit() as u8 }>,
    gnomes: UpTo<{ Piece::Gnome.limit() as u8 }>,
    traals: UpTo<{ Piece::Traal.limit() as u8 }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct UpTo<const MOST: u8>(u8);

impl<'de, const MOST: u8> Deserialize<'de> for UpTo<MOST> {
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
    pub(crate) const CLASSIC: Self = Self { gems: UpTo(10), gnomes: UpTo(1), traals: UpTo(1) };
    /// The pieces whose number may be chosen.
    pub(crate) const KINDS: [Piece; 3] = [Piece::Gem, Piece::Gnome, Piece::Traal];

    /// With so many of each of [`Self::KINDS`], or the most that are allowed.
    pub(crate) fn of(count: impl Fn(Piece) -> usize) -> Self {
        let [gems, gnomes, traals] = Self::KINDS.map(|piece| count(piece).min(piece.limit()) as u8);
        Self { gems: UpTo(gems), gnomes: UpTo(gnomes), traals: UpTo(traals) }
    }

    /// The gems and monsters that the map shows.
    pub(crate) fn drawn(map: &Map) -> Self {
        Self::of(|piece| map.find(piece).count())
    }

    pub(crate) const fn count(self, piece: Piece) -> usize {
        match piece {
            Piece::Gem => self.gems.0 as usize,
            Piece::Gnome => self.gnomes.0 as usize,
            Piece::Traal => self.traals.0 as usize,
            Piece::Potter | Piece::Parchment => 1,
        }
    }

    /// Each kind of piece, and how many a game has.
    pub(crate) fn pieces(self) -> [(Piece, usize); 5] {
        [Piece::Potter, Piece::Gnome, Piece::Traal, Piece::Gem, Piece::Parchment]
            .map(|piece| (piece, self.count(piece)))
    }

    /// How many cells a deal fills.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]

pub(crate) struct Level {
    pub map: Arc<Map>,
    #[serde(default, skip_serializing_if = "Cast::is_classic")]
    pub cast: Cast,
}

impl Level {
    /// Quicker to tell than equal content.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.map, &other.map) && self.cast == other.cast
    }

    pub(crate) fn classic(map: impl Into<Arc<Map>>) -> Self {
        Self { map: map.into(), cast: Cast::CLASSIC }
    }
}

/// A cast as its maker gives it: a count for each of [`Cast::KINDS`], or none for the number drawn.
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

    /// With no count given and no gem, monster or parchment drawn, it is the classic one.
    pub(crate) fn cast(self, drawn: impl Fn(Piece) -> usize) -> Cast {
        let is_bare =
            || Cast::KINDS.into_iter().chain([Piece::Parchment]).all(|piece| drawn(piece) == 0);
        if self == Self::default() && is_bare() {
            return Cast::CLASSIC;
        }
        Cast::of(|piece| self.get(piece).unwrap_or_else(|| drawn(piece)))
    }
}
