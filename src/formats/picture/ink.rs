//! Tells the pixels of a maze's walls from those of its floor.

use image::{DynamicImage, Pixel, Rgba};

use crate::formats::PictureOptions;

/// The brightness of each pixel of a picture, as if it lay on white paper.
pub(super) struct Brightness {
    width: usize,
    pixels: Vec<u8>,
}

impl Brightness {
    /// Where the walls are black, anything in a strong colour counts as light, since it is rather a
    /// marker or the way through.
    pub(super) fn of(picture: DynamicImage) -> Self {
        let width = picture.width() as usize;
        if let DynamicImage::ImageLuma8(grey) = picture {
            return Self { width, pixels: grey.into_raw() };
        }
        let picture = picture.into_rgba8();
        let on_white = |value: u8, pixel: &Rgba<u8>| {
            255 - (u16::from(255 - value) * u16::from(pixel[3]) / 255) as u8
        };
        let strongest = |pixel: &Rgba<u8>| on_white(pixel[0].max(pixel[1]).max(pixel[2]), pixel);
        let luma = |pixel: &Rgba<u8>| on_white(pixel.to_luma()[0], pixel);
        let dark = |brightness: &dyn Fn(&Rgba<u8>) -> u8| {
            picture.pixels().step_by(7).filter(|pixel| brightness(pixel) < 128).count()
        };
        let pixels = match 2 * dark(&strongest) > dark(&luma) {
            true => picture.pixels().map(strongest).collect(),
            false => picture.pixels().map(luma).collect(),
        };
        Self { width, pixels }
    }

    /// Returns the brightness halfway between the darkest and the lightest pixel.
    pub(super) fn middle(&self) -> u8 {
        let [least, most] = [self.pixels.iter().min(), self.pixels.iter().max()]
            .map(|it| u16::from(it.copied().unwrap_or(0)));
        (least + most).div_ceil(2) as u8
    }
}

/// The part of a picture inside its margin, with each pixel as wall or floor.
pub(super) struct Ink {
    /// The width and the height in pixels.
    pub size: [usize; 2],
    is_wall: Vec<bool>,
    /// Whether nearly all pixels have one of two tones, as they don't in a photograph.
    pub has_two_tones: bool,
}

impl Ink {
    /// Returns `None` if no pixel is a wall.
    pub(super) fn new(picture: Brightness, options: PictureOptions) -> Option<Self> {
        let threshold = options.threshold.unwrap_or_else(|| picture.middle());
        let is_wall = |pixel: &u8| (*pixel < threshold) != options.has_light_walls;
        let rows = Vec::from_iter(picture.pixels.chunks(picture.width.max(1)));
        let has_wall = |row: &&[u8]| row.iter().any(is_wall);
        let rows = &rows[rows.iter().position(has_wall)?..=rows.iter().rposition(has_wall)?];
        let left = rows.iter().filter_map(|row| row.iter().position(is_wall)).min()?;
        let right = rows.iter().filter_map(|row| row.iter().rposition(is_wall)).max()?;
        let mut tones = [0_usize; 16];
        picture.pixels.iter().for_each(|pixel| tones[usize::from(pixel >> 4)] += 1);
        tones.sort_unstable();
        Some(Self {
            size: [right + 1 - left, rows.len()],
            is_wall: rows.iter().flat_map(|row| row[left..=right].iter().map(is_wall)).collect(),
            has_two_tones: 10 * (tones[14] + tones[15]) >= 9 * picture.pixels.len(),
        })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.is_wall.chunks(self.size[0])
    }

    /// Counts, for each place between two columns and between two rows, the pixels at which wall
    /// meets floor there. Entry `n` is for the place before column or row `n`.
    pub(super) fn edges(&self) -> [Vec<usize>; 2] {
        let (mut across, mut down) = (vec![0; self.size[0] + 1], vec![0]);
        for row in self.rows() {
            for (edges, two) in across[1..].iter_mut().zip(row.windows(2)) {
                *edges += usize::from(two[0] != two[1]);
            }
        }
        let differences =
            |(a, b): (&[bool], &[bool])| a.iter().zip(b).filter(|(a, b)| a != b).count();
        down.extend(self.rows().zip(self.rows().skip(1)).map(differences).chain([0]));
        [across, down]
    }

    /// Returns the commonest length of a run of wall along the rows or down the columns, which is
    /// the thickness of a thin wall.
    pub(super) fn wall_thickness(&self, axis: usize) -> usize {
        /// At most about this many lines are looked at.
        const LINES: usize = 200;
        let [length, lines] = [self.size[axis], self.size[1 - axis]];
        let [along, between] = [[1, self.size[0]], [self.size[0], 1]][axis];
        let mut counts = vec![0_usize; length + 1];
        for line in (0..lines).step_by((lines / LINES) | 1) {
            let pixels =
                Vec::from_iter((0..length).map(|at| self.is_wall[line * between + at * along]));
            pixels.split(|is_wall| !is_wall).for_each(|run| counts[run.len()] += 1);
        }
        (1..=length).rev().max_by_key(|run| counts[*run]).unwrap_or(1)
    }
}
