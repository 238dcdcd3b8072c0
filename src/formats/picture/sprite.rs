//! Pixel art drawn in the source, one letter a pixel.

/// A square picture. A dot is clear, other letters are in `ink`, and an outline is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite(pub &'static [&'static str]);

const OUTLINE: u32 = 0x151224;

/// A capital is the darker shade.
fn ink(letter: u8) -> Option<u32> {
    Some(match letter {
        b'k' => OUTLINE,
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
    /// In pixels of the art, outline included.
    pub(crate) fn side(self) -> usize {
        self.0.len() + 2
    }

    /// As `0xRRGGBB`, or `None` where it is clear.
    pub(crate) fn colour(self, x: usize, y: usize) -> Option<u32> {
        let art = |x: usize, y: usize| {
            ink(*self.0.get(y.checked_sub(1)?)?.as_bytes().get(x.checked_sub(1)?)?)
        };
        let beside = [(x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))];
        art(x, y)
            .or_else(|| beside.into_iter().any(|(x, y)| art(x, y).is_some()).then_some(OUTLINE))
    }

    #[cfg(test)]
    pub(crate) fn assert_well_drawn(self) {
        for row in self.0 {
            assert_eq!(row.len(), self.0.len(), "{row} in {self:?}");
            assert!(row.bytes().all(|letter| letter == b'.' || ink(letter).is_some()), "{row}");
        }
    }
}
