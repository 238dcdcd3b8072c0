//! Intents and changes as an icon, a colour and words.

use egui::Color32;

use super::names;
use crate::engine::rpg::{
    Change, Combat, Content, Deed, Fighter, HeroId, Intent, Monster, MonsterId, Odds, Rpg, Stance,
    Tableau,
};
use crate::i18n::t;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::Palette;

pub(crate) fn icon(intent: Intent) -> Icon {
    match intent.plan.deed {
        _ if intent.is_winding_up => icons::HOURGLASS,
        Deed::Sweep => icons::CLAWS,
        Deed::Strike if intent.plan.wind_up => icons::HAMMER,
        Deed::Strike => icons::BLADE,
        Deed::Drain => icons::DROP,
        Deed::Weaken => icons::WEAKER,
        Deed::Shield => icons::DOME,
        Deed::Heal => icons::HEART,
        Deed::Rally => icons::STRONGER,
        Deed::Raise => icons::GHOST,
        Deed::Reel => icons::PAUSE,
    }
}

/// Returns red for what hurts a hero now, and green only for what is good for the heroes.
pub(crate) fn color(intent: Intent, palette: &Palette) -> Color32 {
    match intent.at {
        _ if intent.plan.deed == Deed::Reel => palette.green,
        _ if intent.is_winding_up => palette.orange,
        Some(Fighter::Monster(_)) if intent.hurts_now() => palette.green,
        _ if intent.hurts_now() => palette.red,
        _ => palette.accent,
    }
}

/// Returns the odds of the monster's blow against each hero that it is aimed at.
fn blows(monster: &Monster, tableau: &Tableau) -> Vec<Odds> {
    let heroes = (0..).map(HeroId).zip(&tableau.party);
    let aimed = heroes.filter(|(id, hero)| monster.intent.threatens(*id) && hero.is_standing());
    let odds = aimed.map(|(_, hero)| {
        // This round's guard is down by the time that a wind-up ends.
        let mut hero = hero.clone();
        hero.condition.is_guarding &= !monster.intent.is_winding_up;
        Odds::of_monster(monster, &hero)
    });
    odds.collect()
}

/// Returns the figure on the intent's badge: its damage, healing, shield or bonus.
pub(crate) fn number(monster: &Monster, tableau: &Tableau) -> String {
    let spans = blows(monster, tableau).into_iter().map(|odds| odds.damage);
    match monster.intent.plan.deed {
        Deed::Reel => String::new(),
        Deed::Rally => format!("+{}%", monster.intent.plan.power),
        _ if matches!(monster.intent.at, Some(Fighter::Monster(_))) => monster.blow().to_string(),
        _ => spans.reduce(|a, b| a.joined(b)).map(|span| span.to_string()).unwrap_or_default(),
    }
}

pub(crate) fn words(id: MonsterId, tableau: &Tableau, game: &Rpg) -> String {
    let monster = &tableau.battle.monsters[id];
    let Intent { plan, at, is_winding_up } = monster.intent;
    let name = match at {
        Some(Fighter::Hero(hero)) => tableau.party[hero].name.clone(),
        Some(Fighter::Monster(ally)) if ally == id => t!("intent-itself"),
        Some(Fighter::Monster(ally)) => names::monster(game, &tableau.battle.monsters[ally]),
        None => t!("intent-everyone"),
    };
    let chance = blows(monster, tableau).first().map(|odds| odds.hit_percent);
    match (plan.deed, chance.filter(|_| game.mode().combat() == Combat::Chance)) {
        (_, Some(chance)) => t!("intent-may-hit", name = name, chance = chance),
        _ if is_winding_up => t!("intent-wind-up", name = name),
        (Deed::Strike | Deed::Sweep, _) if plan.wind_up => t!("intent-heavy", name = name),
        (Deed::Strike | Deed::Sweep, _) => t!("intent-strike", name = name),
        (Deed::Drain, _) => t!("intent-drain", name = name),
        (Deed::Weaken, _) => t!("intent-weaken", name = name),
        (Deed::Shield, _) => t!("intent-shield", name = name),
        (Deed::Heal, _) => t!("intent-heal", name = name),
        (Deed::Raise, _) => t!("intent-raise", name = name),
        (Deed::Rally, _) => t!("intent-rally"),
        (Deed::Reel, _) => t!("intent-reel"),
    }
}

pub(crate) fn stance(content: &Content, stance: Stance) -> String {
    match stance {
        Stance::Evading => t!("stance-evading", percent = content.expedition.evasion_percent),
        Stance::Mirroring => t!("stance-mirroring", percent = content.expedition.mirror_percent),
        Stance::Unshakable => t!("stance-unshakable"),
    }
}

pub(crate) fn change(who: Fighter, change: Change, palette: &Palette) -> (String, Color32) {
    let gain = if matches!(who, Fighter::Hero(_)) { palette.green } else { palette.accent };
    match change {
        Change::Guarding => (t!("change-guarding"), palette.blue),
        Change::Healed(hp) => (format!("+{hp} HP"), gain),
        Change::Mana(mp) => (format!("+{mp} MP"), palette.blue),
        Change::Shielded(amount) => (t!("change-shielded", amount = amount), gain),
        Change::Weakened => (t!("change-weakened"), palette.red),
        Change::Endured => (t!("change-endured"), palette.yellow),
        Change::WindingUp => (t!("change-winding-up"), palette.orange),
        Change::Broken => (t!("change-broken"), palette.green),
        Change::Turned => (t!("change-turned"), palette.green),
        Change::Rallied(percent) => (t!("change-rallied", percent = percent), palette.orange),
        Change::Raised(_) => (t!("change-raised"), palette.orange),
        Change::Wasted => (t!("change-wasted"), palette.muted),
    }
}
