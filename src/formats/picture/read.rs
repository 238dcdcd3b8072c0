//! Reads a picture of a maze: dark walls and light floor on a regular grid.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView, ImageFormat, ImageReader, Pixel};

use super::grid::Grid;
use super::ink::{Brightness, Ink};
use super::{FLOOR, WALL, rgb};
use crate::formats::{Format, PictureError, PictureOptions, ReadError, ReadMap, Warning};

pub(crate) const MOST_PIXELS: u64 = 64_000_000;
/// A grid that was found is refused if fewer than this share of the pixels agree with their cells.
const LEAST_AGREEMENT: f64 = 0.9;
/// A reading is sure if at least this share of the pixels agree with their cells.
const SURE_AGREEMENT: f64 = 0.999;

/// Tells whether the bytes start as a PNG, a GIF or a BMP does.
pub(crate) fn is_readable(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Gif) => true,
        // A text may start with the same two letters.
        Ok(ImageFormat::Bmp) => bytes.iter().take(18).any(|byte| *byte == 0),
        _ => false,
    }
}

/// Decodes the picture, unless its header gives too many pixels.
fn decode(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let damaged =
        |error: image::ImageError| PictureError::Damaged(error.to_string().replace('\n', " "));
    let format = image::guess_format(bytes).map_err(damaged)?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let mut header = reader();
    header.no_limits();
    let (width, height) = header.into_dimensions().map_err(damaged)?;
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureError::TooManyPixels { width, height });
    }
    reader().decode().map_err(damaged)
}

fn starts_with_our_colours(picture: &DynamicImage) -> bool {
    picture.in_bounds(0, 0) && [FLOOR, WALL].map(rgb).contains(&picture.get_pixel(0, 0).to_rgb())
}

/// Tells whether the bytes are a picture of a map as we export it.
pub(crate) fn is_own_export(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|picture| starts_with_our_colours(&picture))
}

/// Returns a copy of the picture that is no larger than `side` pixels, and the threshold that the
/// reader would choose for it.
pub(crate) fn preview(bytes: &[u8], side: u32) -> Result<(image::RgbaImage, u8), PictureError> {
    let picture = decode(bytes)?;
    let small = picture.thumbnail(side.min(picture.width()), side.min(picture.height()));
    Ok((small.into_rgba8(), Brightness::of(picture).middle()))
}

pub(crate) fn read(bytes: &[u8], options: PictureOptions) -> Result<ReadMap, ReadError> {
    let picture = decode(bytes)?;
    if starts_with_our_colours(&picture) && options == PictureOptions::default() {
        return Err(PictureError::OwnExport.into());
    }
    let ink = Ink::new(Brightness::of(picture), options).ok_or(PictureError::NoGrid)?;
    let (map, agreement) = match options.grid {
        None => Grid::find(&ink).ok_or(PictureError::NoGrid)?.read(&ink)?,
        Some(size) => {
            let readings = Grid::of_size(&ink, size).into_iter().flat_map(|grid| grid.read(&ink));
            readings.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or(PictureError::GridTooFine)?
        }
    };
    if options.grid.is_none() && (agreement < LEAST_AGREEMENT || map.open_count() == 0) {
        return Err(PictureError::NoGrid.into());
    }
    let guess = (agreement < SURE_AGREEMENT).then(|| Warning::GuessedGrid(map.size()));
    Ok(ReadMap::imported(map, Format::Picture, Vec::from_iter(guess)))
}
