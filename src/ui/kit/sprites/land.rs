//! The sprites of the RPG's scenery and sites. Those that exported pictures show too are in
//! `pieces`.

use super::{Sprite, of_content, pieces};
use crate::engine::map::Tile;
use crate::engine::rpg::{FloorLook, Site};

/// Returns the sprite that a tile has on a floor of an expedition.
pub(crate) fn of(tile: Tile) -> Sprite {
    match Site::of(tile) {
        Some(Site::Start) => CAMP,
        Some(Site::Elite) => ELITE,
        Some(Site::Boss) => BOSS,
        Some(Site::Treasure) => CHEST,
        Some(Site::Stairs) => STAIRS,
        Some(Site::Market | Site::Battle | Site::Shrine | Site::Event | Site::Key | Site::Door)
        | None => pieces::of(tile),
    }
}

/// Returns what grows or stands by the walls of a floor with this look.
pub(crate) fn ornament(look: FloorLook) -> Sprite {
    of_content(&look.id)
}

/// Returns the picture of an expedition's victory.
pub(crate) fn homecoming() -> Sprite {
    of_content("homecoming")
}

pub(crate) const MOUNTAIN: Sprite = Sprite(&[
    "..............",
    "......w.......",
    ".....wwe......",
    ".....wwee.....",
    "....wwweee....",
    "....wawAeA.w..",
    "...aaaaAAAwwe.",
    "...aaaAAAAaeA.",
    "..aaaaAAAaaAA.",
    "..aaaaaAAaaAAA",
    ".aaAaaaAaaaAAA",
    ".aaAaaAAaaAAAA",
    "aaAaaaAaaaaAAA",
    "GaGGaaGGaGGAGG",
]);

pub(crate) const FOREST: Sprite = Sprite(&[
    "....g.........",
    "....g....g....",
    "...ggG...g....",
    "...ggG..ggG...",
    "..gggGG.ggG...",
    "...ggG.gggGG..",
    "..gggGGkggG...",
    ".ggggGkgggGG..",
    "..gggGkgggGG..",
    ".ggggkggggGGG.",
    "gggggGkgggGG..",
    "GGGGGkggggGGG.",
    "....NkGGGGGGGG",
    "....N....N....",
]);

pub(crate) const CAMP: Sprite = Sprite(&[
    "..............",
    "......nrr.....",
    "......nrrr....",
    "......n.......",
    "......tY......",
    ".....tttY.....",
    "....ttttYY....",
    "...tttNttYY...",
    "..ttttNNttYY..",
    ".ttttNNNNttYY.",
    "tttttNNNNtttYY",
    "n............n",
    "..............",
    "..............",
]);

pub(crate) const BANNER: Sprite = Sprite(&[
    "..............",
    "....y.........",
    "....nbbbbb....",
    "....nbbybbbb..",
    "....nbyyybb...",
    "....nbbybbbb..",
    "....nBBBBB....",
    "....n.........",
    "....n.........",
    "....n..ee.....",
    "...ana.kek....",
    "..aaAAaeee....",
    "..............",
    "..............",
]);

pub(crate) const STAIRS: Sprite = Sprite(&[
    "AAAAAAAAAAAAAA",
    "AkkkkkkkkkkkkA",
    "AwwwkkkkkyykkA",
    "AeeekkkkkyykkA",
    "AaaakkkyyyyyyA",
    "AaaawwwkyyyykA",
    "AaaaeeekkyykkA",
    "AaaaaaakkkkkkA",
    "AaaaaaawwwkkkA",
    "AaaaaaaeeekkkA",
    "AaaaaaaaaakkkA",
    "AaaaaaaaaawwwA",
    "AaaaaaaaaaeeeA",
    "AAAAAAAAAAAAAA",
]);

pub(crate) const CHEST: Sprite = Sprite(&[
    "..............",
    "..............",
    "..NNNNNNNNNN..",
    ".NnynnnnnnynN.",
    ".NnynnnnnnynN.",
    ".NnynnnnnnynN.",
    ".YYYYYyyYYYYY.",
    ".NNyNykkyNyNN.",
    ".NnynyyyynynN.",
    ".NnynnnnnnynN.",
    ".NnynnnnnnynN.",
    ".YYYYYYYYYYYY.",
    "..............",
    "..............",
]);

pub(crate) const ELITE: Sprite = Sprite(&[
    "..............",
    "t............t",
    "tt..oooooo..tt",
    ".toooooooooot.",
    "..oooooooooo..",
    "..oooooooooo..",
    "..okkooookko..",
    "..okkkookkko..",
    "..ooookkoooo..",
    "...oooooooo...",
    "....tttttt....",
    "....tkttkt....",
    "....tttttt....",
    "..............",
]);

pub(crate) const BOSS: Sprite = Sprite(&[
    "..y..y..y..y..",
    "..yy.yyyy.yy..",
    "..yyyyrryyyy..",
    "..YYYYYYYYYY..",
    "..rrrrrrrrrr..",
    ".rrrrrrrrrrrr.",
    ".rkkkrrrrkkkr.",
    ".rkykkrrkkykr.",
    ".rrkkrrrrkkrr.",
    "..rrrrkkrrrr..",
    "...rrrrrrrr...",
    "...wkwkkwkw...",
    "...RrrrrrrR...",
    "..............",
]);

#[test]
fn every_sprite_is_square_and_in_the_palette() {
    let all = [MOUNTAIN, FOREST, CAMP, BANNER, STAIRS, CHEST, ELITE, BOSS];
    all.into_iter().for_each(Sprite::assert_well_drawn);
}
