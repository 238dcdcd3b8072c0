//! The sprites of the RPG's scenery and sites. Those of markets, battles and shrines are in
//! `pieces`.

use super::{Sprite, pieces};
use crate::engine::map::Tile;
use crate::engine::rpg::Site;

/// Returns the sprite that a tile has on a floor of an expedition.
pub(crate) fn of(tile: Tile) -> Sprite {
    match Site::of(tile) {
        Some(Site::Start) => CAMP,
        Some(Site::Elite) => ELITE,
        Some(Site::Boss) => BOSS,
        Some(Site::Treasure) => CHEST,
        Some(Site::Stairs) => STAIRS,
        Some(Site::Market | Site::Battle | Site::Shrine) | None => pieces::of(tile),
    }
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

pub(crate) const MUSHROOMS: Sprite = Sprite(&[
    "..............",
    "..............",
    "..............",
    "....oooo......",
    "...ootooo.....",
    "..oooootoo....",
    ".....tt.......",
    ".....tt..yyy..",
    ".....tt.yytyy.",
    ".....tt...t...",
    "..g..tt...t.g.",
    "..gg.tt.g.t.g.",
    "..............",
    "..............",
]);

pub(crate) const CRYSTALS: Sprite = Sprite(&[
    "..............",
    "..............",
    "......c.......",
    ".....cwb......",
    ".....cwb......",
    ".....cwb..c...",
    "..c..cwb.cwb..",
    "..cw.cwb.cb...",
    "..cwbcwbcwb...",
    "...cbcwbcb....",
    "...cbcwbcb....",
    "..AAAAAAAAA...",
    "..............",
    "..............",
]);

pub(crate) const BRAZIER: Sprite = Sprite(&[
    "..............",
    ".......r......",
    "......ro......",
    "....r.oor.....",
    "....royoo.r...",
    "....oyyyoor...",
    "....oytyyo....",
    "...AAAAAAAA...",
    "....AaaaaA....",
    ".....AaaA.....",
    "......AA......",
    "....AAAAAA....",
    "..............",
    "..............",
]);

#[test]
fn every_sprite_is_square_and_in_the_palette() {
    let all =
        [MOUNTAIN, FOREST, CAMP, BANNER, STAIRS, CHEST, ELITE, BOSS, MUSHROOMS, CRYSTALS, BRAZIER];
    all.into_iter().for_each(Sprite::assert_well_drawn);
}
