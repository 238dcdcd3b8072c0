//! Makes a map of a Tiled document: walls from one tile layer, markers from named objects.

use std::collections::BTreeMap;

use super::data::{refusal, unpack};
use super::document::{Document, Object, TileLayer, Tileset, without_flips};
use super::{TILESET, TILESET_NAME, layers};
use crate::engine::level::Counts;
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::formats::LayerFault;
use crate::formats::{Format, ReadError, ReadMap, ReadOptions, TileUse, WallChoice, Warning};

pub(crate) fn import(
    document: &Document,
    format: Format,
    options: &ReadOptions,
) -> Result<ReadMap, ReadError> {
    let declared =
        (!document.infinite).then(|| Size::new(document.width, document.height)).transpose()?;
    let mut labels = layers::labels(&document.layers);
    let chosen = layers::choose(&labels, options.layer.as_deref())?;
    let grid = Grid::new(&document.layers[chosen], declared)?;
    let tilesets = Tilesets::new(&document.tilesets);

    let mut map = Map::filled(grid.size, Tile::Floor);
    let mut uses = BTreeMap::new();
    let tile_of = |id| match &options.wall_tiles {
        Some(walls) if walls.contains(id) => Tile::Wall,
        Some(_) => tilesets.our_tile(id).filter(|tile| tile.is_marker()).unwrap_or(Tile::Floor),
        None => tilesets.our_tile(id).unwrap_or(Tile::Wall),
    };
    grid.runs().for_each(|(start, id, length)| {
        let (tile, cells) = uses.entry(id).or_insert_with(|| (tile_of(id), 0));
        *cells += length;
        (0..length as i32).for_each(|dx| map.set(start.offset(dx, 0), *tile));
    });
    let foreign_tiles = uses.keys().filter(|id| tilesets.our_tile(**id).is_none()).count();
    let choice = WallChoice {
        may_paint_floor: foreign_tiles > 1 && !layers::is_named_like_walls(&labels[chosen]),
        layers: labels.clone(),
        layer: labels.remove(chosen),
        tiles: uses.into_iter().map(|(id, (_, cells))| TileUse { id, cells }).collect(),
    };
    // Our own export of a solid map has nothing to choose from.
    if map.open_count() == 0 && foreign_tiles > 0 {
        return Err(ReadError::NoFloor(choice));
    }

    let mut warnings = Vec::new();
    if map.find(Tile::Wall).next().is_none() && foreign_tiles > 0 {
        warnings.push(Warning::NoWallTiles(choice.tiles.clone()));
    }
    warnings.extend(place_markers(&mut map, document, &grid, &tilesets));
    labels.extend(document.image_layers.iter().cloned());
    let dropped = [
        (!is_orthogonal(document))
            .then(|| Warning::DroppedOrientation(document.orientation.clone())),
        (!labels.is_empty()).then_some(Warning::DroppedLayers(labels)),
        (foreign_tiles > 1).then_some(Warning::DroppedTileArt { count: foreign_tiles }),
        document.has_properties.then_some(Warning::DroppedProperties),
    ];
    warnings.extend(dropped.into_iter().flatten());
    let cast = (document.counts != Counts::default())
        .then(|| document.counts.cast(|tile| map.find(tile).count()));
    Ok(ReadMap { cast, wall_choice: Some(choice), ..ReadMap::imported(map, format, warnings) })
}

fn is_orthogonal(document: &Document) -> bool {
    matches!(document.orientation.as_str(), "" | "orthogonal")
}

/// A layer's tiles, and the part of Tiled's plane that becomes the map.
struct Grid<'a> {
    layer: &'a TileLayer,
    ids: Vec<Vec<u32>>,
    origin: [i64; 2],
    size: Size,
}

impl<'a> Grid<'a> {
    /// Without a declared size, the grid is cropped to the layer's tiles.
    fn new(layer: &'a TileLayer, declared: Option<Size>) -> Result<Self, ReadError> {
        let ids = unpack(layer)?;
        if let Some(size) = declared {
            let (found, expected) = (ids.iter().map(Vec::len).sum(), size.area());
            if found != expected
                || layer.chunks.iter().any(|chunk| chunk.width != size.width() as usize)
            {
                return Err(refusal(layer, LayerFault::WrongCount { found, expected }));
            }
            return Ok(Self { layer, ids, origin: [0, 0], size });
        }
        let extents = runs(layer, &ids).map(|([x, y], _, length)| [x, y, x + length as i64, y + 1]);
        let [left, top, right, bottom] = extents
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .ok_or_else(|| refusal(layer, LayerFault::Empty))?;
        let size = Size::new((right - left) as usize, (bottom - top) as usize)?;
        Ok(Self { layer, ids, origin: [left, top], size })
    }

    fn runs(&self) -> impl Iterator<Item = (Cell, u32, usize)> {
        runs(self.layer, &self.ids)
            .filter_map(|(start, id, length)| Some((self.cell(start)?, id, length)))
    }

    fn cell(&self, [x, y]: [i64; 2]) -> Option<Cell> {
        let relative = |at: i64, origin| i32::try_from(at.checked_sub(origin)?).ok();
        let cell = Cell::new(relative(x, self.origin[0])?, relative(y, self.origin[1])?);
        self.size.contains(cell).then_some(cell)
    }
}

/// Each stretch of one tile along a row: where it starts, its id and its length.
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

/// By first id.
struct Tilesets<'a>(BTreeMap<u32, &'a Tileset>);

impl<'a> Tilesets<'a> {
    fn new(tilesets: &'a [Tileset]) -> Self {
        Self(tilesets.iter().map(|tileset| (tileset.first_id, tileset)).collect())
    }

    fn of(&self, id: u32) -> Option<&Tileset> {
        self.0.range(..=without_flips(id)).next_back().map(|(_, tileset)| *tileset)
    }

    fn our_tile(&self, id: u32) -> Option<Tile> {
        let ours = self.of(id).filter(|tileset| tileset.name == TILESET_NAME)?;
        TILESET.get((without_flips(id) - ours.first_id) as usize).map(|(tile, _)| *tile)
    }

    /// By its name, its class, or the tile of ours that it shows.
    fn marker(&self, object: &Object) -> Option<Tile> {
        let named = |text: &String| {
            TILESET.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()))
        };
        let by_name = [&object.name, &object.kind, &object.class].into_iter().find_map(named);
        by_name
            .map(|(tile, _)| tile)
            .or_else(|| self.our_tile(object.tile?))
            .filter(|tile| tile.is_marker())
    }

    /// A shape's position is its top left. A tile's is its bottom left, unless its tileset differs.
    fn centre(&self, object: &Object, tile_size: [f64; 2]) -> [f64; 2] {
        let alignment = object.tile.map(|id| self.of(id).map_or("", |set| &set.object_alignment));
        let [across, down] = match alignment {
            None | Some("topleft") => [0.5, 0.5],
            Some("top") => [0.0, 0.5],
            Some("topright") => [-0.5, 0.5],
            Some("left") => [0.5, 0.0],
            Some("center") => [0.0, 0.0],
            Some("right") => [-0.5, 0.0],
            Some("bottom") => [0.0, -0.5],
            Some("bottomright") => [-0.5, -0.5],
            Some(_) => [0.5, -0.5],
        };
        let is_sized_by_its_tile = object.tile.is_some() && object.width == 0.0;
        let [width, height] =
            if is_sized_by_its_tile { tile_size } else { [object.width, object.height] };
        let (dx, dy) = (across * width, down * height);
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        [object.x + dx * cos - dy * sin, object.y + dx * sin + dy * cos]
    }
}

fn place_markers(
    map: &mut Map,
    document: &Document,
    grid: &Grid,
    tilesets: &Tilesets,
) -> impl Iterator<Item = Warning> + use<> {
    let (mut others, mut misplaced) = (0, 0);
    for object in &document.objects {
        // On any other grid, pixels don't divide into cells this way.
        let Some(marker) = tilesets.marker(object).filter(|_| is_orthogonal(document)) else {
            others += 1;
            continue;
        };
        let centre = tilesets.centre(object, document.tile_size);
        let at = [0, 1].map(|axis| {
            ((centre[axis] - grid.layer.offset[axis]) / document.tile_size[axis]).floor()
        });
        let cell = grid.cell(at.map(|at| at as i64)).filter(|_| at.iter().all(|at| at.is_finite()));
        match cell.filter(|cell| map.get(*cell) == Tile::Floor) {
            Some(cell) => map.set(cell, marker),
            None => misplaced += 1,
        }
    }
    let misplaced = (misplaced > 0).then_some(Warning::MisplacedMarkers { count: misplaced });
    misplaced.into_iter().chain((others > 0).then_some(Warning::DroppedObjects { count: others }))
}
