//! The global ids by which a Tiled map names its tiles.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A tile, and the number of cells that hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileUse {
    pub id: u32,
    pub cells: usize,
}

impl fmt::Display for TileUse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (×{})", self.id, self.cells)
    }
}

/// What the user can choose from, to say which parts of a Tiled map are its walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WallChoice {
    /// The labels of all layers that could hold the walls.
    pub layers: Vec<String>,
    /// The label of the layer that was read.
    pub layer: String,
    /// The tiles that this layer uses.
    pub tiles: Vec<TileUse>,
    /// Whether some of those tiles may be floor: there are several, and the layer's name doesn't
    /// say that they are walls.
    pub may_paint_floor: bool,
}

/// A set of ids, written like `3,7-9`. Its ranges are sorted and don't overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct TileIds(Vec<RangeInclusive<u32>>);

impl TileIds {
    fn new(mut ranges: Vec<RangeInclusive<u32>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start() <= kept.end();
            if overlaps {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            overlaps
        });
        Self(ranges)
    }

    pub(crate) fn contains(&self, id: u32) -> bool {
        let passed = self.0.partition_point(|range| *range.end() < id);
        self.0.get(passed).is_some_and(|range| range.contains(&id))
    }
}

impl FromIterator<u32> for TileIds {
    fn from_iter<Ids: IntoIterator<Item = u32>>(ids: Ids) -> Self {
        Self::new(ids.into_iter().map(|id| id..=id).collect())
    }
}

/// The part of a list of ids that is neither a number nor a range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct BadTileIds(pub String);

impl FromStr for TileIds {
    type Err = BadTileIds;

    fn from_str(text: &str) -> Result<Self, BadTileIds> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range: RangeInclusive<u32> =
                first.trim().parse().ok()?..=last.trim().parse().ok()?;
            (!range.is_empty()).then_some(range)
        };
        let ranges = text.split(',').map(|part| range(part).ok_or_else(|| BadTileIds(part.into())));
        ranges.collect::<Result<_, _>>().map(Self::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_numbers_and_ranges() {
        let ids: TileIds = "8, 7-9, 3, 7-8".parse().unwrap();
        assert_eq!((0..12).filter(|id| ids.contains(*id)).collect::<Vec<_>>(), [3, 7, 8, 9]);
        for text in ["", "3,", "9-7", "wall", "-1", "1-2-3"] {
            assert!(text.parse::<TileIds>().is_err(), "{text}");
        }
    }
}
