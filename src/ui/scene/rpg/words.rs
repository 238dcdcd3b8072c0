//! What the RPG's kinds of things are called.

use crate::engine::rpg::{
    Category, Form, Goal, Grade, Hero, Item, Kind, Monster, Odds, Potion, Rpg, School, Stat,
    Weapon, tuning,
};
use crate::i18n::t;

pub(crate) fn kind(kind: Kind) -> String {
    match kind {
        Kind::Dragon => t!("rpg-dragon"),
        Kind::Exoskeleton => t!("rpg-exoskeleton"),
        Kind::Spirit => t!("rpg-spirit"),
    }
}

pub(crate) fn stat(stat: Stat) -> String {
    match stat {
        Stat::Strength => t!("rpg-strength"),
        Stat::Dexterity => t!("rpg-dexterity"),
        Stat::Agility => t!("rpg-agility"),
    }
}

pub(crate) fn purpose(stat: Stat) -> String {
    match stat {
        Stat::Strength => t!("rpg-strength-purpose"),
        Stat::Dexterity => t!("rpg-dexterity-purpose"),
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

/// A name that is short enough for a button.
pub(crate) fn short(name: &str) -> String {
    const MOST: usize = 10;
    match name.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

pub(crate) fn monster_stats(monster: &Monster) -> String {
    let (damage, defence) = (monster.damage().to_string(), monster.defence());
    t!("rpg-monster-stats", damage = damage, defence = defence, dodge = monster.dodge())
}

pub(crate) fn school(school: School) -> String {
    match school {
        School::Ice => t!("rpg-ice"),
        School::Fire => t!("rpg-fire"),
        School::Lightning => t!("rpg-lightning"),
    }
}

/// What a school does to its target.
pub(crate) fn effect(school: School) -> String {
    match school {
        School::Ice => t!("rpg-ice-effect", percent = 100 - tuning::ICE_LEAVES_PERCENT),
        School::Fire => t!("rpg-fire-effect", percent = 100 - tuning::FIRE_LEAVES_PERCENT),
        School::Lightning => {
            t!("rpg-lightning-effect", percent = 100 - tuning::LIGHTNING_LEAVES_PERCENT)
        }
    }
}

/// Such as "Warrior 3".
pub(crate) fn rank(hero: &Hero) -> String {
    format!("{} {}", hero.class, hero.level)
}

/// Such as "92% · 20–30".
pub(crate) fn odds(odds: Odds) -> String {
    format!("{}% · {}", odds.hit_percent, odds.damage)
}

/// Such as "+50 HP".
pub(crate) fn gain(potion: Potion, amount: u32) -> String {
    match potion {
        Potion::Health => format!("+{amount} HP"),
        Potion::Mana => format!("+{amount} MP"),
        Potion::Raise(raised) => format!("{} +{amount}", stat(raised)),
    }
}

/// The potions that are at work in a hero, if any.
pub(crate) fn raises(hero: &Hero) -> Option<String> {
    let raised = Stat::ALL.into_iter().filter(|stat| hero.raise(*stat) > 0);
    let raises: Vec<_> = raised.map(|stat| gain(Potion::Raise(stat), hero.raise(stat))).collect();
    (!raises.is_empty()).then(|| raises.join(", "))
}

/// What an item is, whatever its name.
pub(crate) fn nature(item: Item) -> String {
    match item.form {
        Form::Weapon(Weapon::Club) => t!("rpg-club"),
        Form::Weapon(Weapon::Dagger) => t!("rpg-dagger"),
        Form::Weapon(Weapon::Sword) => t!("rpg-sword"),
        Form::Weapon(Weapon::Spear) => t!("rpg-spear"),
        Form::Weapon(Weapon::Axe) => t!("rpg-axe"),
        Form::Armour(Grade::Plain) => t!("rpg-plain-armour"),
        Form::Armour(Grade::Light) => t!("rpg-light-armour"),
        Form::Armour(Grade::Heavy) => t!("rpg-heavy-armour"),
        Form::Potion(Potion::Raise(_)) => t!("rpg-raising-potion"),
        Form::Potion(_) => t!("rpg-restoring-potion"),
        Form::Spell { school: it, .. } => {
            let rounds = tuning::EFFECT_ROUNDS;
            t!("rpg-spell-nature", school = school(it), effect = effect(it), rounds = rounds)
        }
    }
}

/// The objective and how far it has come, such as "41 of 113 blocks visited".
pub(crate) fn progress(game: &Rpg) -> String {
    match (game.streak(), game.options().goal) {
        (Some(wins), _) => t!("rpg-progress-streak", wins = wins),
        (None, Goal::WinBattle) => t!("rpg-progress-battle"),
        (None, Goal::VisitAll) => t!(
            "rpg-progress-blocks",
            visited = game.world().visited_count(),
            blocks = game.world().block_count()
        ),
    }
}

/// Such as "Ilka (Warrior 3), Oren (Paladin 2)".
pub(crate) fn party_summary(game: &Rpg) -> String {
    let describe = |hero: &Hero| format!("{} ({} {})", hero.name, hero.class, hero.level);
    game.party().iter().map(describe).collect::<Vec<_>>().join(", ")
}
