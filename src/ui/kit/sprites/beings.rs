//! The sprites of the RPG's heroes, who face right, and of its monsters, who face left.

use super::{Sprite, of_content};
use crate::engine::rpg::{Breed, Class, Hero};

pub(crate) fn hero(hero: &Hero) -> Sprite {
    of_class(hero.class, hero.look)
}

/// Returns the sprite of a hero who has this many others of the same class before it in the party.
pub(crate) fn of_class(class: Class, look: usize) -> Sprite {
    of_content(&format!("{class:?}-{}", look + 1).to_lowercase())
}

pub(crate) fn monster(breed: Breed) -> Sprite {
    of_content(&breed.id)
}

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
fn each_hero_monster_and_look_has_a_sprite_of_its_own_that_is_square_and_in_the_palette() {
    use crate::engine::rpg::{Recruit, Ruleset};
    for content in Ruleset::all().iter().map(|ruleset| ruleset.content) {
        let heroes =
            Class::ALL.map(|class| (0..Recruit::MOST).map(move |look| of_class(class, look)));
        let others =
            content.breeds().map(monster).chain(content.looks().map(super::land::ornament));
        let all = Vec::from_iter(
            others.chain(heroes.into_iter().flatten()).chain([CROWN, super::land::homecoming()]),
        );
        assert_eq!(std::collections::HashSet::<&Sprite>::from_iter(&all).len(), all.len());
        assert!(!all.contains(&Sprite(&[])));
        all.into_iter().for_each(Sprite::assert_well_drawn);
    }
}
