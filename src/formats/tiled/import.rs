//! Makes a map of a Tiled document. The walls come from one layer, and the markers from objects.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{ObjectLayer, TileLayer, TiledDocument};
use super::grid::TileGrid;
use super::shapes::{self, LayerTransform};
use super::tilesets::Tilesets;
use super::{TILESET_NAME, layers};
use crate::engine::level::Counts;
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::formats::{Format, ReadError, ReadMap, ReadOptions, TileUse, WallChoice, Warning};

/// The map that the chosen layer gives, before the objects are placed on it.
struct Walls {
    map: Map,
    /// The map's top left, in Tiled's pixels.
    corner: [f64; 2],
    /// The tiles that the layer uses. A layer of shapes has none.
    tiles: Vec<TileUse>,
}

/// Converts the document, with a warning for all that is left out. `missing` names the files that
/// its objects refer to and that could not be read.
pub(crate) fn import(
    document: &TiledDocument,
    format: Format,
    options: &ReadOptions,
    mut missing: BTreeSet<String>,
) -> Result<ReadMap, ReadError> {
    let declared =
        (!document.infinite).then(|| Size::new(document.width, document.height)).transpose()?;
    let has_shapes = |layer: &&ObjectLayer| {
        is_orthogonal(document) && layer.objects.iter().any(|it| it.is_shape())
    };
    let shaped = Vec::from_iter(document.object_layers.iter().filter(has_shapes));
    let tilesets = Tilesets::new(&document.tilesets);
    let mut labels = layers::labels(&document.layers, &shaped);
    let chosen = layers::choose(&labels, document.layers.len(), options.layer.as_deref())?;
    let of_shapes = chosen.checked_sub(document.layers.len()).map(|index| shaped[index]);
    let Walls { mut map, corner, tiles } = match of_shapes {
        Some(layer) => walls_from_shapes(document, layer, declared)?,
        None => walls_from_tiles(document, &document.layers[chosen], declared, &tilesets, options)?,
    };

    let foreign = tiles.iter().filter(|it| tilesets.appearance(it.id).tile.is_none()).count();
    // If the layer has several unknown tiles, their unread tileset might have made some markers.
    missing.extend(
        tiles.iter().filter(|_| foreign > 1).filter_map(|it| tilesets.missing(it.id)).cloned(),
    );
    let choice = WallChoice {
        may_paint_floor: foreign > 1 && !layers::is_named_like_walls(&labels[chosen]),
        layers: labels.clone(),
        layer: labels[chosen].clone(),
        tiles,
    };
    // A solid map is refused so that the user can choose the walls, unless it is our own export.
    if map.open_count() == 0 && foreign > 0 {
        return Err(ReadError::NoFloor(choice));
    }
    let has_no_walls = map.find(Tile::Wall).next().is_none() && foreign > 0;
    let Unplaced { misplaced, hidden, others: unmarked } =
        place_markers(&mut map, document, corner);
    let others = unmarked
        - of_shapes.map_or(0, |layer| layer.objects.iter().filter(|it| it.is_shape()).count());

    let other_layers = |labels: Vec<String>| {
        let names = Vec::from_iter(
            labels
                .into_iter()
                .filter(|label| *label != choice.layer)
                .chain(document.image_layers.clone()),
        );
        (!names.is_empty()).then_some(Warning::DroppedLayers(names))
    };
    let all_layers = other_layers(labels.clone());
    labels.truncate(document.layers.len());
    let dropped = [
        has_no_walls.then(|| Warning::NoWallTiles(choice.tiles.clone())),
        (misplaced > 0).then_some(Warning::MisplacedMarkers { count: misplaced }),
        (hidden > 0).then_some(Warning::HiddenMarkers { count: hidden }),
        (others > 0).then_some(Warning::DroppedObjects { count: others }),
        (!is_orthogonal(document))
            .then(|| Warning::DroppedOrientation(document.orientation.clone())),
        other_layers(labels),
        (foreign > 1).then_some(Warning::DroppedTileArt { count: foreign }),
        (!document.properties.is_empty())
            .then(|| Warning::DroppedProperties(document.properties.iter().cloned().collect())),
    ];
    let names = Vec::from_iter(
        document
            .tilesets
            .iter()
            .filter(|it| it.name != TILESET_NAME)
            .map(|it| it.source.as_ref().unwrap_or(&it.name).clone()),
    );
    let besides_layers = dropped
        .iter()
        .flatten()
        .filter(|it| !matches!(it, Warning::DroppedLayers(_) | Warning::NoWallTiles(_)))
        .cloned();
    let other_details = all_layers
        .into_iter()
        .chain((!names.is_empty()).then_some(Warning::DroppedTilesets(names)))
        .chain(besides_layers)
        .collect();
    let warnings = dropped
        .into_iter()
        .flatten()
        .chain(missing.into_iter().take(20).map(Warning::MissingFile))
        .collect();
    let cast = (document.counts != Counts::default())
        .then(|| document.counts.cast(|tile| map.find(tile).count()));
    Ok(ReadMap {
        cast,
        wall_choice: Some(choice),
        other_details: Some(other_details),
        ..ReadMap::imported(map, format, warnings)
    })
}

/// Tells whether the grid is square. On any other grid, pixels can't be divided into cells.
fn is_orthogonal(document: &TiledDocument) -> bool {
    matches!(document.orientation.as_str(), "" | "orthogonal")
}

fn transform(document: &TiledDocument, layer: &ObjectLayer, corner: [f64; 2]) -> LayerTransform {
    LayerTransform {
        tile_size: document.tile_size,
        shift: [0, 1].map(|axis| layer.offset[axis] - corner[axis]),
    }
}

/// Reads a layer of tiles. Every unknown tile is a wall, unless the options name the walls.
fn walls_from_tiles(
    document: &TiledDocument,
    layer: &TileLayer,
    declared: Option<Size>,
    tilesets: &Tilesets,
    options: &ReadOptions,
) -> Result<Walls, ReadError> {
    let grid = TileGrid::new(layer, declared)?;
    let (mut map, mut uses) = (Map::filled(grid.size, Tile::Floor), BTreeMap::new());
    let tile_of = |id| match &options.wall_tiles {
        Some(walls) if walls.contains(id) => Tile::Wall,
        Some(_) => {
            tilesets.appearance(id).tile.filter(|tile| tile.is_marker()).unwrap_or(Tile::Floor)
        }
        None => tilesets.appearance(id).tile.unwrap_or(Tile::Wall),
    };
    grid.runs().for_each(|(start, id, length)| {
        let (tile, cells) = uses.entry(id).or_insert_with(|| (tile_of(id), 0));
        *cells += length;
        (0..length as i32).for_each(|dx| map.set(start.offset(dx, 0), *tile));
    });
    let corner =
        [0, 1].map(|axis| layer.offset[axis] + grid.origin[axis] as f64 * document.tile_size[axis]);
    Ok(Walls {
        map,
        corner,
        tiles: uses.into_iter().map(|(id, (_, cells))| TileUse { id, cells }).collect(),
    })
}

/// Reads a layer of shapes as walls. Without a `declared` size, the map is cropped to the shapes.
fn walls_from_shapes(
    document: &TiledDocument,
    layer: &ObjectLayer,
    declared: Option<Size>,
) -> Result<Walls, ReadError> {
    let all = || layer.objects.iter().filter(|it| it.is_shape());
    let (size, corner) = match declared {
        Some(size) => (size, [0.0; 2]),
        None => {
            let corners =
                || all().flat_map(|shape| shape.outline(transform(document, layer, [0.0; 2])));
            let least =
                [0, 1].map(|axis| corners().map(|it| it[axis]).fold(f64::MAX, f64::min).floor());
            let [width, height] = [0, 1].map(|axis| {
                (corners().map(|it| it[axis]).fold(f64::MIN, f64::max).ceil() - least[axis])
                    .max(1.0) as usize
            });
            (Size::new(width, height)?, [0, 1].map(|axis| least[axis] * document.tile_size[axis]))
        }
    };
    let mut map = Map::filled(size, Tile::Floor);
    shapes::build_walls(&mut map, all(), transform(document, layer, corner))?;
    Ok(Walls { map, corner, tiles: Vec::new() })
}

/// Counts the objects that were not put on the map.
#[derive(Default)]
struct Unplaced {
    /// The markers that found no free floor.
    misplaced: usize,
    /// The markers that Tiled doesn't show.
    hidden: usize,
    /// The objects that are no markers.
    others: usize,
}

/// Puts the objects that are markers on the map.
fn place_markers(map: &mut Map, document: &TiledDocument, corner: [f64; 2]) -> Unplaced {
    let mut unplaced = Unplaced::default();
    for layer in &document.object_layers {
        for object in &layer.objects {
            let Some(marker) = object.marker().filter(|_| is_orthogonal(document)) else {
                unplaced.others += 1;
                continue;
            };
            let [x, y] =
                object.within([0.5; 2], transform(document, layer, corner)).map(f64::floor);
            match Cell::new(x as i32, y as i32) {
                _ if layer.is_hidden || object.visible == Some(false) => unplaced.hidden += 1,
                cell if (x + y).is_finite() && map.get(cell) == Tile::Floor => {
                    map.set(cell, marker)
                }
                _ => unplaced.misplaced += 1,
            }
        }
    }
    unplaced
}
