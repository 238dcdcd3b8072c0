//! Pixel art that is drawn in the source, with one letter for each pixel.

/// A square picture, as its rows. A dot is transparent, and `palette_colour` gives the colour of
/// each letter. An outline is added when it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite(pub &'static [&'static str]);

const OUTLINE: u32 = 0x151224;

/// Returns the colour that a letter stands for. A capital is a darker shade of its small letter.
fn palette_colour(letter: u8) -> Option<u32> {
    Some(match letter {
        b'k' => OUTLINE,
        b'K' => 0x000000,
        b'w' => 0xffffff,
        b'e' => 0xd5dae8,
        b'a' => 0x99a1ba,
        b'A' => 0x5d6482,
        b'c' => 0xa8e6ff,
        b'b' => 0x4a9bff,
        b'B' => 0x2a5fc9,
        b'l' => 0xb4f07a,
        b'g' => 0x55c85f,
        b'G' => 0x2a8746,
        b'p' => 0xff9f9a,
        b'r' => 0xf04a4a,
        b'R' => 0xa82640,
        b'y' => 0xffd940,
        b'Y' => 0xdd9d1c,
        b'o' => 0xff8f3a,
        b'n' => 0xa86c3d,
        b'N' => 0x68402a,
        b's' => 0xffd2a8,
        b't' => 0xfff0c2,
        b'v' => 0xa68aff,
        b'V' => 0x6648c4,
        _ => return None,
    })
}

impl Sprite {
    /// Returns the length of a side in pixels of the art, including the outline.
    pub(crate) fn side(self) -> usize {
        self.0.len() + 2
    }

    /// Returns the colour of a pixel as `0xRRGGBB`, or `None` where the sprite is transparent.
    pub(crate) fn colour(self, x: usize, y: usize) -> Option<u32> {
        let art = |x: usize, y: usize| {
            palette_colour(*self.0.get(y.checked_sub(1)?)?.as_bytes().get(x.checked_sub(1)?)?)
        };
        let beside = [(x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))];
        art(x, y)
            .or_else(|| beside.into_iter().any(|(x, y)| art(x, y).is_some()).then_some(OUTLINE))
    }

    #[cfg(test)]
    pub(crate) fn assert_well_drawn(self) {
        for row in self.0 {
            assert_eq!(row.len(), self.0.len(), "{row} in {self:?}");
            assert!(
                row.bytes().all(|letter| letter == b'.' || palette_colour(letter).is_some()),
                "{row}"
            );
        }
    }
}
