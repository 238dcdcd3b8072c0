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
                    it.stance,
                    it.poison > 0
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

#[test]
fn each_depth_has_two_looks_with_their_own_bosses_and_mixes_of_monsters() {
    let looks = Vec::from_iter(content().looks());
    assert!((1..=3).all(|depth| looks.iter().filter(|look| look.depth == depth).count() >= 2));
    assert_eq!(BTreeSet::from_iter(looks.iter().map(|look| &look.boss)).len(), looks.len());
    assert_eq!(BTreeSet::from_iter(looks.iter().map(|look| &look.monsters)).len(), looks.len());
    for id in looks.iter().flat_map(|look| look.monsters.iter().chain([&look.boss])) {
        assert!(content().breeds().any(|breed| breed.id == *id), "{id}");
    }
}

#[test]
fn each_stronger_skill_replaces_one_of_its_class_and_is_a_reward() {
    for skill in content().skills().filter(|skill| skill.replaces.is_some()) {
        let old = content().skills().find(|old| Some(&old.id) == skill.replaces.as_ref()).unwrap();
        let perk = content().perk(&skill.id);
        assert_eq!(
            (old.class, perk.class, perk.source),
            (skill.class, Some(skill.class), PerkSource::Reward)
        );
    }
    assert!(content().perks().filter(|perk| perk.source == PerkSource::Reward).count() >= 12);
}
