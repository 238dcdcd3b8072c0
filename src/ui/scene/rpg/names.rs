//! What heroes, monsters and items are called: from the player's lists, or else from ours.

use crate::engine::rpg::{
    ArmourGrade, Class, Form, Item, NameList, Names, Potion, Recruit, Rpg, RpgMode, RpgMonster,
    School, Stat, Weapon,
};
use crate::i18n::{ContentEntry, t};

/// Makes one hero for each of `classes`, with consecutive names from a random place in the list.
pub(crate) fn party(classes: &[Class], level: u32, lists: &Names) -> Vec<Recruit> {
    let recruit = |(&class, number)| {
        let name = pick(lists, NameList::Beings, number, || t!("rpg-names-heroes"));
        Recruit { name: name.chars().take(Recruit::LONGEST_NAME).collect(), class, level }
    };
    classes.iter().zip(rand::random_range(0..Names::MOST)..).map(recruit).collect()
}

pub(crate) fn monster(game: &Rpg, monster: &RpgMonster) -> String {
    let listed = || pick(game.names(), NameList::Beings, monster.name, || t!("rpg-names-monsters"));
    match (game.mode(), monster.guardian) {
        (RpgMode::World(_), false) => listed(),
        (RpgMode::World(_), true) => {
            format!("{} {}", listed(), pick_from(&t!("rpg-names-guardians"), monster.name))
        }
        (RpgMode::Expedition, false) => monster.breed.name(),
        (RpgMode::Expedition, true) => t!("rpg-elite-name", name = monster.breed.name()),
    }
}

/// Names an item. One that is better or worse than the usual says so, as in "Leech Knife +4", so
/// that two items of one name and level are equally strong.
pub(crate) fn item(game: &Rpg, item: Item) -> String {
    match item.extra_power() {
        0 => usual_item(game, item),
        extra => format!("{} {}", usual_item(game, item), format!("{extra:+}").replace('-', "−")),
    }
}

fn usual_item(game: &Rpg, item: Item) -> String {
    if let Some(gear) = item.gear {
        return gear.name();
    }
    let list = match item.form {
        Form::Weapon(_) => NameList::Weapons,
        Form::Armour(_) => NameList::Armour,
        Form::Potion(_) => NameList::Potions,
        Form::Spell { .. } => NameList::Spells,
    };
    pick(game.names(), list, item.name, || our_item_names(item.form))
}

fn pick(lists: &Names, list: NameList, number: usize, ours: impl FnOnce() -> String) -> String {
    lists.pick(list, number).cloned().unwrap_or_else(|| pick_from(&ours(), number))
}

/// Picks a name from a built-in list, which is a message with commas between the names.
fn pick_from(list: &str, number: usize) -> String {
    let names: Vec<&str> = list.split(',').collect();
    names[number % names.len()].trim().to_owned()
}

fn our_item_names(form: Form) -> String {
    match form {
        Form::Weapon(Weapon::Club) => t!("rpg-names-clubs"),
        Form::Weapon(Weapon::Dagger) => t!("rpg-names-daggers"),
        Form::Weapon(Weapon::Sword) => t!("rpg-names-swords"),
        Form::Weapon(Weapon::Spear) => t!("rpg-names-spears"),
        Form::Weapon(Weapon::Axe) => t!("rpg-names-axes"),
        Form::Armour(ArmourGrade::Plain) => t!("rpg-names-plain-armour"),
        Form::Armour(ArmourGrade::Light) => t!("rpg-names-light-armour"),
        Form::Armour(ArmourGrade::Heavy) => t!("rpg-names-heavy-armour"),
        Form::Potion(Potion::Health) => t!("rpg-names-health"),
        Form::Potion(Potion::Mana) => t!("rpg-names-mana"),
        Form::Potion(Potion::Raise(Stat::Strength)) => t!("rpg-names-strength"),
        Form::Potion(Potion::Raise(Stat::Dexterity)) => t!("rpg-names-dexterity"),
        Form::Potion(Potion::Raise(Stat::Agility)) => t!("rpg-names-agility"),
        Form::Spell { school: School::Ice, strong: false } => t!("rpg-names-ice"),
        Form::Spell { school: School::Ice, strong: true } => t!("rpg-names-strong-ice"),
        Form::Spell { school: School::Fire, strong: false } => t!("rpg-names-fire"),
        Form::Spell { school: School::Fire, strong: true } => t!("rpg-names-strong-fire"),
        Form::Spell { school: School::Lightning, strong: false } => t!("rpg-names-lightning"),
        Form::Spell { school: School::Lightning, strong: true } => t!("rpg-names-strong-lightning"),
    }
}

#[test]
fn the_players_list_comes_before_ours_and_a_guardian_has_a_title() {
    use crate::engine::game::Game;
    use crate::engine::rpg::{Action, Preset, RpgStart, Source};
    let names = Names([(NameList::Weapons, vec!["Pan".into()])].into()).into();
    let world = Source::Map(crate::engine::map::Map::drawn("PBM").into());
    let start = RpgStart::of_preset(Preset::Explorer, &[Class::Warrior], 1, Default::default());
    let mut game = Rpg::begin(&RpgStart { names, world, ..start }).unwrap();
    assert_eq!(item(&game, game.party()[0].weapon().unwrap()), "Pan");

    game.apply(&Action::Step(crate::engine::map::Dir::Right)).unwrap();
    let mut it = game.battle().unwrap().monsters[0];
    let titled = monster(&game, &it);
    it.guardian = false;
    assert!(titled.starts_with(&(monster(&game, &it) + " the ")), "{titled}");
}
