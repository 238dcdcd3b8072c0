//! Places a layer's chunks of tiles on the map's cells.

use super::data::{layer_error, unpack};
use super::document::TileLayer;
use crate::engine::map::{Cell, Size};
use crate::formats::{LayerFault, ReadError};

/// A layer's unpacked tiles, and the rectangle of Tiled's plane that becomes the map.
pub(super) struct TileGrid<'a> {
    layer: &'a TileLayer,
    ids: Vec<Vec<u32>>,
    /// The map's top left cell, in Tiled's coordinates.
    pub origin: [i64; 2],
    pub size: Size,
}

impl<'a> TileGrid<'a> {
    /// Unpacks the layer. Without a `declared` size, the grid is cropped to the layer's tiles.
    pub(super) fn new(layer: &'a TileLayer, declared: Option<Size>) -> Result<Self, ReadError> {
        let ids = unpack(layer)?;
        if let Some(size) = declared {
            let (found, expected) = (ids.iter().map(Vec::len).sum(), size.area());
            if found != expected
                || layer.chunks.iter().any(|chunk| chunk.width != size.width() as usize)
            {
                return Err(layer_error(layer, LayerFault::WrongCount { found, expected }));
            }
            return Ok(Self { layer, ids, origin: [0, 0], size });
        }
        let extents = runs(layer, &ids).map(|([x, y], _, length)| [x, y, x + length as i64, y + 1]);
        let [left, top, right, bottom] = extents
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .ok_or_else(|| layer_error(layer, LayerFault::Empty))?;
        let size = Size::new((right - left) as usize, (bottom - top) as usize)?;
        Ok(Self { layer, ids, origin: [left, top], size })
    }

    /// Lists each run of one tile along a row of the map: its first cell, its id and its length.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Cell, u32, usize)> {
        runs(self.layer, &self.ids)
            .filter_map(|(start, id, length)| Some((self.cell(start)?, id, length)))
    }

    fn cell(&self, [x, y]: [i64; 2]) -> Option<Cell> {
        let relative = |at: i64, origin| i32::try_from(at.checked_sub(origin)?).ok();
        let cell = Cell::new(relative(x, self.origin[0])?, relative(y, self.origin[1])?);
        self.size.contains(cell).then_some(cell)
    }
}

/// Lists each run of one tile along a row: its start in Tiled's coordinates, its id and its length.
fn runs<'a>(
    layer: &'a TileLayer,
    ids: &'a [Vec<u32>],
) -> impl Iterator<Item = ([i64; 2], u32, usize)> {
    let rows = layer.chunks.iter().zip(ids).flat_map(|(chunk, ids)| {
        (i64::from(chunk.y)..)
            .zip(ids.chunks(chunk.width.max(1)))
            .map(|(y, row)| (i64::from(chunk.x), y, row))
    });
    rows.flat_map(|(mut x, y, row)| {
        row.chunk_by(|a, b| a == b).filter_map(move |run| {
            x += run.len() as i64;
            (run[0] != 0).then_some(([x - run.len() as i64, y], run[0], run.len()))
        })
    })
}
