//! The sprites of the RPG's heroes, who face right, and of its monsters, who face left.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Sprite;
use crate::engine::rpg::{Breed, Class};

pub(crate) fn hero(class: Class) -> Sprite {
    match class {
        Class::Warrior => WARRIOR,
        Class::Sorcerer => SORCERER,
        Class::Paladin => PALADIN,
    }
}

/// Returns a monster's sprite, from the file in `content/sprites` that is named after its id.
pub(crate) fn monster(breed: Breed) -> Sprite {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/sprites");
    static ROWS: LazyLock<BTreeMap<Breed, Vec<&str>>> = LazyLock::new(|| {
        let art = |breed: Breed| FILES.get_file(format!("{}.txt", breed.id))?.contents_utf8();
        Breed::of_all_rules()
            .map(|it| (it, art(it).unwrap_or_default().lines().collect()))
            .collect()
    });
    Sprite(&ROWS[&breed])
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
fn every_sprite_is_square_and_in_the_palette_and_each_monster_has_its_own() {
    let monsters: std::collections::HashSet<_> = Breed::of_all_rules().map(monster).collect();
    assert!(monsters.len() == Breed::of_all_rules().count() && !monsters.contains(&Sprite(&[])));
    let all = Breed::of_all_rules().map(monster).chain([WARRIOR, SORCERER, PALADIN, CROWN]);
    all.for_each(Sprite::assert_well_drawn);
}
