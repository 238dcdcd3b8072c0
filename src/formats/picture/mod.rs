//! Draws a map as a PNG picture, and draws the tileset with which Tiled shows our exports. `read`
//! makes a map of someone else's picture of a maze.

mod grid;
mod ink;
pub(crate) mod pieces;
pub(crate) mod puzzle_pieces;
mod read;
#[cfg(test)]
mod read_tests;
mod sprite;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Pixel, Rgb, RgbImage, Rgba, RgbaImage};
pub(crate) use read::{MOST_PIXELS, is_own_export, is_readable, preview, read};
pub(crate) use sprite::Sprite;

use crate::engine::map::{Cell, Dir, Map, Size, Terrain, Tile};

pub(super) const FLOOR: u32 = 0x1a1c2a;
const OTHER_FLOOR: u32 = 0x1f2233;
const WALL: u32 = 0x565b8a;
const WALL_LIGHT: u32 = 0x7a80b8;
const WALL_SHADE: u32 = 0x3c4066;

/// The possible sides of a cell, in pixels. The first at which the picture fits `LONGEST_SIDE` is
/// used.
const SCALES: [u32; 6] = [32, 16, 8, 4, 2, 1];
const LONGEST_SIDE: u32 = 3200;
/// At a smaller scale than this, a wall has no room for a lit top and a shaded face.
const SCALE_FOR_RELIEF: u32 = 8;
pub(super) const TILE_PIXELS: u32 = 32;

pub(super) fn png(map: &Map) -> Vec<u8> {
    let (width, height) = (map.size().width() as u32, map.size().height() as u32);
    let scale =
        SCALES.into_iter().find(|scale| scale * width.max(height) <= LONGEST_SIDE).unwrap_or(1);
    let mut picture = RgbImage::from_fn(width * scale, height * scale, |x, y| {
        let cell = Cell::new((x / scale) as i32, (y / scale) as i32);
        rgb(terrain_colour(map, cell, [x % scale, y % scale], scale))
    });
    for (cell, tile) in map.markers() {
        draw_sprite(&mut picture, pieces::of(tile), cell, scale);
    }
    encode(picture.into())
}

/// Returns the colour of the terrain at one pixel of a cell. Neighbouring walls join, so only the
/// sides that face floor are lit, shaded or rounded.
fn terrain_colour(map: &Map, cell: Cell, [x, y]: [u32; 2], scale: u32) -> u32 {
    let has_relief = scale >= SCALE_FOR_RELIEF;
    let floor = if has_relief && (cell.x + cell.y) % 2 == 1 { OTHER_FLOOR } else { FLOOR };
    match map.get(cell).terrain() {
        Terrain::Floor => return floor,
        Terrain::Wall if !has_relief => return WALL,
        Terrain::Wall => {}
    }
    let faces = |dir| map.is_open(cell.step(dir));
    let nearer =
        |at: u32, first, last| if at < scale / 2 { (at, first) } else { (scale - 1 - at, last) };
    let (from_side, side) = nearer(x, Dir::Left, Dir::Right);
    let (from_end, end) = nearer(y, Dir::Up, Dir::Down);
    match end {
        _ if from_side + from_end < scale / 8 && faces(side) && faces(end) => floor,
        Dir::Up if from_end <= scale / 32 && faces(end) => WALL_LIGHT,
        Dir::Down if from_end < scale / 4 && faces(end) => WALL_SHADE,
        _ => WALL,
    }
}

/// Draws a sprite on a cell. On a large map it spills over the cell, so that it can still be seen.
fn draw_sprite(picture: &mut RgbImage, sprite: Sprite, cell: Cell, scale: u32) {
    let side = scale.max(sprite.side() as u32);
    let start = |at: i32| (at as u32 * scale + scale / 2).wrapping_sub(side / 2);
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let pixel = picture
            .get_pixel_mut_checked(start(cell.x).wrapping_add(x), start(cell.y).wrapping_add(y));
        if let (Some(pixel), Some(colour)) = (pixel, enlarged(sprite, side, x, y)) {
            *pixel = rgb(colour);
        }
    }
}

/// Returns the colour of one pixel of the sprite, when it is scaled to `side` pixels.
fn enlarged(sprite: Sprite, side: u32, x: u32, y: u32) -> Option<u32> {
    let [x, y] = [x, y].map(|at| at as usize * sprite.side() / side as usize);
    sprite.colour(x, y)
}

/// Draws the tiles side by side as a PNG, with a transparent background behind the markers.
pub(super) fn tileset(tiles: &[Tile]) -> Vec<u8> {
    let lone_wall =
        Map::from_fn(
            Size::clamped(1, 3),
            |cell| if cell.y == 1 { Tile::Wall } else { Tile::Floor },
        );
    encode(
        RgbaImage::from_fn(tiles.len() as u32 * TILE_PIXELS, TILE_PIXELS, |x, y| {
            let (tile, x) = (tiles[(x / TILE_PIXELS) as usize], x % TILE_PIXELS);
            let colour = match tile {
                Tile::Wall => {
                    Some(terrain_colour(&lone_wall, Cell::new(0, 1), [x, y], TILE_PIXELS))
                }
                marker => enlarged(pieces::of(marker), TILE_PIXELS, x, y),
            };
            or_transparent(colour)
        })
        .into(),
    )
}

fn or_transparent(colour: Option<u32>) -> Rgba<u8> {
    colour.map_or(Rgba([0; 4]), |colour| rgb(colour).to_rgba())
}

fn rgb(colour: u32) -> Rgb<u8> {
    let [_, red, green, blue] = colour.to_be_bytes();
    Rgb([red, green, blue])
}

fn encode(picture: DynamicImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(2), FilterType::Up);
    picture
        .write_with_encoder(encoder)
        .expect("PNG holds any 8-bit picture, and memory takes any write");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture_of(map: &Map) -> RgbImage {
        image::load_from_memory(&png(map)).unwrap().into_rgb8()
    }

    #[test]
    fn every_tile_looks_different() {
        let picture = picture_of(&Map::drawn("*.PGTsSMB"));
        assert_eq!(picture.dimensions(), (9 * 32, 32));
        let middle = |x: u32| {
            image::imageops::crop_imm(&picture, 32 * x + 12, 12, 8, 8).to_image().into_raw()
        };
        assert_eq!((0..9).map(middle).collect::<std::collections::BTreeSet<_>>().len(), 9);
        assert_eq!(picture[(16, 16)], rgb(WALL));
        let shape = |tile| {
            Vec::from_iter((0..256).map(|at| pieces::of(tile).colour(at % 16, at / 16).is_some()))
        };
        let puzzle_pieces = Tile::ALL.into_iter().filter(|tile| tile.is_puzzle_piece());
        assert_eq!(puzzle_pieces.map(shape).collect::<std::collections::BTreeSet<_>>().len(), 12);
    }

    /// `MAZEWRIGHT_REDRAW=1 cargo test desktop_icon` writes the file again.
    #[test]
    fn the_desktop_icon_is_potter_as_the_window_draws_him() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/mazewright.png");
        let icon = RgbaImage::from_fn(256, 256, |x, y| {
            or_transparent(enlarged(pieces::POTTER, 256, x, y))
        });
        if std::env::var_os("MAZEWRIGHT_REDRAW").is_some() {
            icon.save(path).unwrap();
        }
        assert!(image::open(path).unwrap().into_rgba8() == icon, "{path} is out of date");
    }

    #[test]
    fn a_marker_in_the_corner_of_a_large_map_is_still_seen() {
        let mut map = Map::filled(Size::clamped(2048, 10), Tile::Floor);
        map.set(Cell::new(0, 0), Tile::Traal);
        let picture = picture_of(&map);
        assert_eq!(picture.dimensions(), (2048, 10));
        assert!(picture.pixels().filter(|pixel| **pixel != rgb(FLOOR)).count() > 30);
    }
}
