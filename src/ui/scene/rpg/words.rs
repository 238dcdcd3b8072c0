//! What the RPG's kinds of things are called.

use crate::engine::rpg::{
    ArmourGrade, Category, Combat, Form, Hero, Item, MonsterFamily, Potion, Rpg, RpgMode,
    RpgMonster, Scenario, School, Stat, Weapon, WorldGoal,
};
use crate::i18n::{ContentEntry, t};

pub(crate) fn family(family: MonsterFamily) -> String {
    match family {
        MonsterFamily::Dragon => t!("rpg-dragon"),
        MonsterFamily::Exoskeleton => t!("rpg-exoskeleton"),
        MonsterFamily::Spirit => t!("rpg-spirit"),
    }
}

pub(crate) fn stat(stat: Stat) -> String {
    match stat {
        Stat::Strength => t!("rpg-strength"),
        Stat::Dexterity => t!("rpg-dexterity"),
        Stat::Agility => t!("rpg-agility"),
    }
}

pub(crate) fn purpose(stat: Stat, combat: Combat) -> String {
    match stat {
        Stat::Strength => t!("rpg-strength-purpose"),
        Stat::Dexterity => t!("rpg-dexterity-purpose"),
        Stat::Agility if combat == Combat::Tactics => t!("rpg-agility-guards"),
        Stat::Agility => t!("rpg-agility-purpose"),
    }
}

pub(crate) fn category(category: Category) -> String {
    match category {
        Category::Weapon => t!("rpg-weapons"),
        Category::Armour => t!("rpg-armour"),
        Category::Spell => t!("rpg-spells"),
        Category::Potion => t!("rpg-potions"),
    }
}

/// Cuts a name so that it fits on a button.
pub(crate) fn short(name: &str) -> String {
    const MOST: usize = 10;
    match name.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// Returns a line such as "Dragon 3 · Defence 7".
pub(crate) fn monster_rank(monster: &RpgMonster) -> String {
    let (family, defence) = (family(monster.breed.family), t!("rpg-defence"));
    format!("{family} {} · {defence} {}", monster.level, monster.defence())
}

/// Describes how the monster fights.
pub(crate) fn about(game: &Rpg, monster: &RpgMonster) -> String {
    match game.mode() {
        RpgMode::World(_) => {
            let (damage, defence) = (monster.damage().to_string(), monster.defence());
            t!("rpg-monster-stats", damage = damage, defence = defence, dodge = monster.dodge())
        }
        RpgMode::Expedition => monster.breed.behaviour(),
    }
}

/// Returns a line such as "Damage 30".
pub(crate) fn damage(middle: u32) -> String {
    format!("{} {middle}", t!("rpg-damage"))
}

pub(crate) fn school(school: School) -> String {
    match school {
        School::Ice => t!("rpg-ice"),
        School::Fire => t!("rpg-fire"),
        School::Lightning => t!("rpg-lightning"),
    }
}

/// Describes what a school of spells does to its target.
pub(crate) fn effect(school: School, game: &Rpg) -> String {
    match school {
        School::Ice => {
            t!("rpg-ice-effect", percent = 100 - game.content().numbers.ice_leaves_percent)
        }
        School::Fire => {
            t!("rpg-fire-effect", percent = 100 - game.content().numbers.fire_leaves_percent)
        }
        School::Lightning if game.mode().combat() == Combat::Tactics => t!("rpg-lightning-pins"),
        School::Lightning => {
            t!(
                "rpg-lightning-effect",
                percent = 100 - game.content().numbers.lightning_leaves_percent
            )
        }
    }
}

/// Returns a line such as "Warrior 3".
pub(crate) fn rank(hero: &Hero) -> String {
    format!("{} {}", hero.class, hero.level)
}

pub(crate) fn spell_description(it: School, game: &Rpg) -> String {
    let (effect, rounds) = (effect(it, game), game.content().numbers.effect_rounds);
    t!("rpg-spell-nature", school = school(it), effect = effect, rounds = rounds)
}

/// Returns a line such as "+50 HP".
pub(crate) fn gain(potion: Potion, amount: u32) -> String {
    match potion {
        Potion::Health => format!("+{amount} HP"),
        Potion::Mana => format!("+{amount} MP"),
        Potion::Raise(raised) => format!("{} +{amount}", stat(raised)),
    }
}

/// Describes what potions have added to the hero's stats, if anything.
pub(crate) fn raises(hero: &Hero) -> Option<String> {
    let raised = Stat::ALL.into_iter().filter(|stat| hero.raise(*stat) > 0);
    let raises: Vec<_> = raised.map(|stat| gain(Potion::Raise(stat), hero.raise(stat))).collect();
    (!raises.is_empty()).then(|| raises.join(", "))
}

/// Describes what an item is, whatever its name.
pub(crate) fn item_description(item: Item, game: &Rpg) -> String {
    match item.form {
        Form::Weapon(Weapon::Club) => t!("rpg-club"),
        Form::Weapon(Weapon::Dagger) => t!("rpg-dagger"),
        Form::Weapon(Weapon::Sword) => t!("rpg-sword"),
        Form::Weapon(Weapon::Spear) => t!("rpg-spear"),
        Form::Weapon(Weapon::Axe) => t!("rpg-axe"),
        Form::Armour(ArmourGrade::Plain) => t!("rpg-plain-armour"),
        Form::Armour(ArmourGrade::Light) => t!("rpg-light-armour"),
        Form::Armour(ArmourGrade::Heavy) => t!("rpg-heavy-armour"),
        Form::Potion(Potion::Raise(_)) => t!("rpg-raising-potion"),
        Form::Potion(_) => t!("rpg-restoring-potion"),
        Form::Spell { school, .. } => spell_description(school, game),
    }
}

/// Describes the goal and the progress towards it, such as "41 of 113 cells visited".
pub(crate) fn progress(game: &Rpg) -> String {
    match game.scenario() {
        Scenario::World(options) => match (options.goal, game.streak()) {
            (WorldGoal::WinBattle, Some(wins)) => t!("rpg-progress-streak", wins = wins),
            (WorldGoal::WinBattle, None) => t!("rpg-progress-battle"),
            (WorldGoal::VisitAll, _) => {
                let (visited, blocks) = (game.world().visited_count(), game.world().block_count());
                t!("rpg-progress-blocks", visited = visited, blocks = blocks)
            }
        },
        Scenario::Expedition(floor) => {
            let title = floor.notes().map(|notes| notes.title.clone()).filter(|it| !it.is_empty());
            let (number, last) = (floor.number(), floor.last_number());
            let name = title.unwrap_or_else(|| floor.look().name());
            t!("rpg-progress-floor", number = number, last = last, name = name)
        }
    }
}

/// Returns a line such as "Ilka (Warrior 3), Oren (Paladin 2)".
pub(crate) fn party_summary(game: &Rpg) -> String {
    let describe = |hero: &Hero| format!("{} ({} {})", hero.name, hero.class, hero.level);
    game.party().iter().map(describe).collect::<Vec<_>>().join(", ")
}
