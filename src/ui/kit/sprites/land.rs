//! What stands on the blocks of an RPG world, besides markets and battles.

use super::Sprite;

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

#[test]
fn every_sprite_is_square_and_in_the_palette() {
    [MOUNTAIN, FOREST, CAMP, BANNER].into_iter().for_each(Sprite::assert_well_drawn);
}
