//! The RPG's heroes, who face right, and its monsters, who face left.

use super::Sprite;
use crate::engine::rpg::{Class, Kind};

pub(crate) fn hero(class: Class) -> Sprite {
    match class {
        Class::Warrior => WARRIOR,
        Class::Sorcerer => SORCERER,
        Class::Paladin => PALADIN,
    }
}

pub(crate) fn monster(kind: Kind) -> Sprite {
    match kind {
        Kind::Dragon => DRAGON,
        Kind::Exoskeleton => EXOSKELETON,
        Kind::Spirit => SPIRIT,
    }
}

#[rustfmt::skip]
pub(crate) const WARRIOR: Sprite = Sprite(&[
    "..................",
    "...t......t.....w.",
    "...t.aeea.t....ew.",
    "...ttaeeatt....ew.",
    "....aaeeaa.....ew.",
    "....AAAAAA.....ew.",
    "....osksks.....ew.",
    "....osssss.....ew.",
    "....oookoo....yyyy",
    "..aaroooorraa..n..",
    ".nnnnrooRrrrsssn..",
    "nnaannrrrrr....y..",
    "naeeanNNyNN.......",
    "nnaannrrrrr.......",
    ".nnnnRRRRRR.......",
    "....NN...NN.......",
    "....NN...NN.......",
    "....NNN..NNN......",
]);

#[rustfmt::skip]
const SORCERER: Sprite = Sprite(&[
    ".....vv...........",
    "....vvvv.......cc.",
    "......vvv.....cwcc",
    ".....vvyvv....cccb",
    "....vvvvvvv....bb.",
    "..VVVVVVVVVVV..n..",
    "....esksks.....n..",
    "....esssss.....n..",
    "....ewwwww.....n..",
    "...vvwwwwvvv...n..",
    "..vvvvwwvvvvvvsn..",
    "..vVvvwvvvVvv..n..",
    "..sVyyyyyyV....n..",
    "...Vvvvyvvv....n..",
    "...Vvvvyvvv....n..",
    "..VVvvvyvvvv...n..",
    "..VVvvvyvvvv...n..",
    "..VVVVVVVVVV...n..",
]);

#[rustfmt::skip]
const PALADIN: Sprite = Sprite(&[
    "....bbbb..........",
    "...bb.bbb....eeeee",
    "...b.eeeee...ewwwe",
    "....eewwwee..aaaaa",
    "....eeeyyyy....n..",
    "....eeykkkk....n..",
    "....eeeeyee....n..",
    ".....aaeyea....n..",
    "...yyaaaaayy...n..",
    "yyyyyyyweeeeaayn..",
    "ybbwbbywwee....n..",
    "ywwwwwyweee....n..",
    "ybbwbbyyyyy....y..",
    "ybbwbbybbbb.......",
    ".ybwbyBBBBB.......",
    "..ybyae..ae.......",
    "...y.ae..ae.......",
    ".....aaa.aaa......",
]);

#[rustfmt::skip]
pub(crate) const DRAGON: Sprite = Sprite(&[
    "......................",
    "....t..t.........R....",
    "....tt.tt.......RRR...",
    "...rrrrrr......RRoRR..",
    "..rrykrrrr....RRooRoR.",
    "rrrryyrrrr...RRoooRooR",
    "rkrrrrrrrR..RRooRoRooR",
    "rrrrrrrrrR..RoooRooRoR",
    ".w.w.RrrrR.RRooRoooRoR",
    "....RRrrrR.RooRooooR.R",
    ".wrwrrrrrRRRoRoo.ooR..",
    ".rrrrtrrrrRRRRo...o...",
    ".....ttrrrrrrrR.......",
    "....tttrrrrrrrrR....r.",
    "..rrtYtrrrrrrrrrR..rrr",
    ".wr.tttrrrRRrrrrR...r.",
    "....tYttrRrrrrrrR..rr.",
    "....ttttrRrrrrrrrrrrR.",
    ".....tYttRrrrrrrrrrR..",
    "......ttttRrrrRRRRR...",
    ".....RRR...RrrR.......",
    "...wRwRR.wrwrrR.......",
]);

#[rustfmt::skip]
const EXOSKELETON: Sprite = Sprite(&[
    "......................",
    "......t........t......",
    ".....tt........tt.....",
    ".....tt........tt.....",
    ".YY..ttt......ttt..YY.",
    "YyyY..ttGGGGGGtt..YyyY",
    "Yy.y..GGggggggGG..y.yY",
    "Yy...GglllgglllgG...yY",
    "Yyy.GglgggggggglgG.yyY",
    ".YyYGgggggGGgggggGYyY.",
    "..YYGGGGGGGGGGGGGGYY..",
    "...GgGkkkkkkkkkkGgG...",
    "..GggGkyrkkkkrykGggG..",
    ".GglgGkrrkkkkrrkGglgG.",
    ".GgggGGkkkkkkkkGGgggG.",
    ".GGGGGGtktkktktGGGGGG.",
    "..YGggGGtGGGGtGGggGY..",
    ".YY.GgggGggggGgggG.YY.",
    ".Y..YGGGGGGGGGGGGY..Y.",
    "YY.YY.GgGggggGgG.YY.YY",
    "Y..Y...GGGGGGGG...Y..Y",
    "t..t..............t..t",
]);

#[rustfmt::skip]
pub(crate) const SPIRIT: Sprite = Sprite(&[
    ".........cccc.........",
    ".......ccwwwwcc.....c.",
    "......cwwwwwwwwc...cw.",
    ".....cwwwwwwwwwcc...c.",
    ".....cwwwwwwwwwwc.....",
    "....cwkkwwwkkwwwcb....",
    "....ckvkkwkvkkwwcb....",
    "....ckkkkwkkkkwwcb....",
    "....cwkkwwwkkwwwcb....",
    "....cwwwwwwwwwwccb....",
    "c...cwwwkkkwwwwccb..c.",
    "cc..cwwwkkkwwwcccbccc.",
    ".ccccwwwwkwwwwccccccb.",
    "..cccwwwwwwwwcccccbb..",
    "....bcwwwwwwccccbb....",
    ".....cwwwwwcccccb.....",
    ".....ccwwwccccccb.....",
    ".c....ccccccccccbb....",
    "cw....bcccbccccccbb..b",
    ".c.....bcb.bbccccbbbb.",
    "........b....bbbbbb...",
    "......................",
]);

#[rustfmt::skip]
pub(crate) const CROWN: Sprite = Sprite(&[
    "..........",
    "..........",
    "y...yy...y",
    "y..yyyy..y",
    "yy.yyyy.yy",
    "yyyyyyyyyy",
    "yryybbyyry",
    "YYYYYYYYYY",
    "..........",
    "..........",
]);

#[test]
fn every_sprite_is_square_and_in_the_palette() {
    [WARRIOR, SORCERER, PALADIN, DRAGON, EXOSKELETON, SPIRIT, CROWN]
        .into_iter()
        .for_each(Sprite::assert_well_drawn);
}
