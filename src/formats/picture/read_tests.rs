//! Tests of reading pictures of mazes.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::engine::dice::Seed;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Cell, Map, Size};
use crate::formats::properties::{damaged, seeded};
use crate::formats::{PictureError, PictureOptions, ReadError, ReadOptions, Warning, read_map};

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn generated(kind: MapStyle, seed: u64) -> Map {
    GeneratorSettings { kind, size: Size::clamped(21, 15), seed: Seed(seed), loops: 0 }.generate()
}

/// Draws the map with its even rows and columns `wall` pixels thick, and the odd ones `room`.
fn drawn(map: &Map, [wall, room]: [u32; 2], margin: u32, [ink, paper]: [Rgba<u8>; 2]) -> RgbaImage {
    let length = |cells: i32| cells as u32 / 2 * (wall + room) + wall + 2 * margin;
    let cell = |pixel: u32| {
        let at = pixel.checked_sub(margin)?;
        Some((2 * (at / (wall + room)) + u32::from(at % (wall + room) >= wall)) as i32)
    };
    let [width, height] = [map.size().width(), map.size().height()].map(length);
    RgbaImage::from_fn(width, height, |x, y| {
        let cell = cell(x).zip(cell(y)).filter(|_| x < width - margin && y < height - margin);
        if cell.is_some_and(|(x, y)| !map.is_open(Cell::new(x, y))) { ink } else { paper }
    })
}

fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(picture.clone()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(picture: &RgbaImage, options: PictureOptions) -> Result<(Map, Vec<Warning>), ReadError> {
    let options = ReadOptions { picture: options, ..ReadOptions::default() };
    read_map(&encoded(picture, ImageFormat::Png), &options).map(|read| (read.map, read.warnings))
}

#[test]
fn png_bmp_and_gif_read_alike_in_any_colours() {
    let map = generated(MapStyle::Maze, 1);
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif] {
        for colours in [
            [BLACK, WHITE],
            [BLACK, Rgba([0; 4])],
            [Rgba([0, 0, 255, 255]), Rgba([250, 240, 200, 255])],
        ] {
            let read = read_map(
                &encoded(&drawn(&map, [2, 14], 5, colours), format),
                &ReadOptions::default(),
            );
            assert_eq!(
                read.map(|it| (it.map, it.warnings)),
                Ok((map.clone(), vec![])),
                "{format:?} {colours:?}"
            );
        }
    }
}

#[test]
fn a_coloured_way_through_is_floor() {
    let map = generated(MapStyle::Maze, 2);
    let mut picture = drawn(&map, [8, 8], 0, [BLACK, WHITE]);
    picture
        .pixels_mut()
        .filter(|pixel| **pixel == WHITE)
        .take(900)
        .for_each(|it| *it = Rgba([255, 0, 0, 255]));
    assert_eq!(read(&picture, PictureOptions::default()), Ok((map, vec![])));
}

#[test]
fn a_scaled_picture_is_read() {
    let map = generated(MapStyle::Maze, 3);
    for (sides, percent) in [([10, 10], 137), ([4, 20], 113), ([6, 30], 71)] {
        let picture = drawn(&map, sides, 7, [BLACK, WHITE]);
        let scaled = imageops::resize(
            &picture,
            picture.width() * percent / 100,
            picture.height() * percent / 100,
            FilterType::Triangle,
        );
        assert_eq!(
            read(&scaled, PictureOptions::default()).map(|it| it.0),
            Ok(map.clone()),
            "{sides:?}"
        );
    }
}

#[test]
fn the_grid_the_threshold_and_light_walls_can_be_chosen() {
    let map = generated(MapStyle::Maze, 4);
    let picture = drawn(&map, [3, 9], 4, [WHITE, Rgba([60, 60, 60, 255])]);
    let chosen =
        PictureOptions { grid: Some(map.size()), threshold: Some(61), has_light_walls: true };
    assert_eq!(read(&picture, chosen), Ok((map, vec![])));
    let coarse = Size::clamped(10, 8);
    assert_eq!(
        read(&picture, PictureOptions { grid: Some(coarse), ..chosen }).unwrap().1,
        [Warning::GuessedGrid(coarse)]
    );
    let too_fine = PictureOptions { grid: Some(Size::clamped(999, 9)), ..chosen };
    assert_eq!(read(&picture, too_fine), Err(PictureError::GridTooFine.into()));
}

#[test]
fn a_picture_of_something_else_is_refused() {
    let grey = |value: u32| Rgba([value as u8, value as u8, value as u8, 255]);
    let disc = |x: u32, y: u32| {
        grey(if x.abs_diff(100).pow(2) + y.abs_diff(90).pow(2) < 5000 { 0 } else { 255 })
    };
    let noise = |x: u32, y: u32| grey((x * 7919 + y * 104_729).wrapping_mul(2_654_435_761) >> 24);
    for picture in [
        RgbaImage::from_fn(200, 180, disc),
        RgbaImage::from_fn(90, 70, noise),
        RgbaImage::from_pixel(9, 9, WHITE),
    ] {
        assert_eq!(read(&picture, PictureOptions::default()), Err(PictureError::NoGrid.into()));
    }
    let export = super::png(&generated(MapStyle::Maze, 5));
    assert_eq!(read_map(&export, &ReadOptions::default()), Err(PictureError::OwnExport.into()));
}

#[test]
fn too_many_pixels_are_refused_from_the_header_alone() {
    let mut file = encoded(&RgbaImage::new(1, 1), ImageFormat::Gif);
    file[6..10].copy_from_slice(&[0x41, 0x1f, 0x41, 0x1f]);
    let refusal = PictureError::TooManyPixels { width: 8001, height: 8001 };
    assert_eq!(read_map(&file, &ReadOptions::default()), Err(refusal.into()));
}

fn small_pictures() -> Vec<Vec<u8>> {
    let picture = drawn(&Map::drawn("***** *...* *.*** *...* *****"), [1, 3], 1, [BLACK, WHITE]);
    [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif].map(|it| encoded(&picture, it)).into()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_maze_of_any_cells_or_thin_walls_is_read_exactly(seed: u64, wall in 1..6_u32, more in 0..12_u32, margin in 0..9_u32) {
        let map = generated(MapStyle::Maze, seed);
        let picture = drawn(&map, [wall, wall + more], margin, [BLACK, WHITE]);
        prop_assert_eq!(read(&picture, PictureOptions::default()), Ok((map, vec![])));
    }

    #[test]
    fn rooms_and_caves_of_any_cells_are_read_exactly(seed: u64, is_cave: bool, side in 1..12_u32, margin in 0..9_u32) {
        let map = generated(if is_cave { MapStyle::Caves } else { MapStyle::Rooms }, seed);
        let picture = drawn(&map, [side; 2], margin, [BLACK, WHITE]);
        prop_assert_eq!(read(&picture, PictureOptions::default()), Ok((map, vec![])));
    }

    #[test]
    fn a_damaged_picture_gives_a_map_or_a_message_of_one_line(file in damaged(small_pictures())) {
        if let Err(error) = read_map(&file, &ReadOptions::default()) {
            prop_assert!(!error.to_string().contains('\n'));
        }
    }
}
