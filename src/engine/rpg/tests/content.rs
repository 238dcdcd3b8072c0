//! What the code takes for granted of the files in `content/`.

use std::collections::BTreeSet;

use super::*;

#[test]
fn each_family_has_three_monsters_that_fight_differently_and_each_floor_a_boss() {
    let met = || content().breeds().filter(|breed| breed.floor.is_some());
    for family in MonsterFamily::ALL {
        assert!(met().filter(|it| it.family == family && !it.is_boss).count() >= 3, "{family:?}");
    }
    let habits: BTreeSet<_> = met()
        .map(|breed| {
            format!(
                "{:?}",
                Vec::from_iter(breed.moves.iter().map(|it| (
                    it.kind,
                    it.targeting,
                    it.wind_up,
                    it.stance
                )))
            )
        })
        .collect();
    assert_eq!(habits.len(), met().count());
    for floor in 1..=content().expedition.floors.len() {
        assert!(met().any(|it| it.is_boss && it.floor == Some(floor)));
    }
    assert!(met().all(|breed| breed.moves.iter().any(|it| it.kind.hurts())));
}

#[test]
fn there_are_enough_perks_and_pieces_of_gear_and_heavy_gear_has_a_price() {
    assert!(content().perks().count() >= 24 && content().gear().count() >= 12);
    for gear in content().gear() {
        let has_price = gear.traits.iter().any(|(it, amount)| !it.is_gain(amount));
        let is_heavy =
            matches!(gear.form, Form::Armour(ArmourGrade::Heavy) | Form::Weapon(Weapon::Axe));
        assert!(
            Item::of_gear(content(), gear, 1).category().is_gear() && (has_price || !is_heavy),
            "{}",
            gear.id
        );
        assert_eq!(
            [Trait::Vigour, Trait::Focus].map(|it| gear.traits.get(it)),
            [0; 2],
            "{}",
            gear.id
        );
    }
}
