//! Intents and changes as an icon, a colour and words.

use egui::Color32;

use super::names;
use crate::engine::rpg::{
    BattleSnapshot, Combat, Content, Fighter, HeroId, Intent, MonsterId, MoveKind, Odds, Rpg,
    RpgMonster, Stance, StatusChange,
};
use crate::i18n::t;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::Palette;

pub(crate) fn icon(intent: Intent) -> Icon {
    match intent.plan.kind {
        _ if intent.is_winding_up => icons::HOURGLASS,
        MoveKind::Sweep => icons::CLAWS,
        MoveKind::Strike if intent.plan.wind_up => icons::HAMMER,
        MoveKind::Strike => icons::BLADE,
        MoveKind::Drain => icons::DROP,
        MoveKind::Weaken => icons::WEAKER,
        MoveKind::Shield | MoveKind::Shell => icons::DOME,
        MoveKind::Heal => icons::HEART,
        MoveKind::Rally => icons::STRONGER,
        MoveKind::Revive => icons::GHOST,
        MoveKind::Idle => icons::PAUSE,
    }
}

/// Returns red for what hurts a hero now, and green only for what is good for the heroes.
pub(crate) fn color(intent: Intent, palette: &Palette) -> Color32 {
    match intent.at {
        _ if intent.plan.kind == MoveKind::Idle => palette.green,
        _ if intent.is_winding_up => palette.orange,
        Some(Fighter::Monster(_)) if intent.hurts_now() => palette.green,
        _ if intent.hurts_now() => palette.red,
        _ => palette.accent,
    }
}

/// Returns the odds of the monster's blow against each hero that it is aimed at.
fn blows(monster: &RpgMonster, snapshot: &BattleSnapshot) -> Vec<Odds> {
    let heroes = (0..).map(HeroId).zip(&snapshot.party);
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
pub(crate) fn number(monster: &RpgMonster, snapshot: &BattleSnapshot) -> String {
    let spans = blows(monster, snapshot).into_iter().map(|odds| odds.damage);
    match monster.intent.plan.kind {
        MoveKind::Idle => String::new(),
        MoveKind::Rally => format!("+{}%", monster.intent.plan.power),
        MoveKind::Shell => monster.shell().to_string(),
        _ if matches!(monster.intent.at, Some(Fighter::Monster(_))) => monster.blow().to_string(),
        _ => spans.reduce(|a, b| a.joined(b)).map(|span| span.to_string()).unwrap_or_default(),
    }
}

pub(crate) fn words(id: MonsterId, snapshot: &BattleSnapshot, game: &Rpg) -> String {
    let monster = &snapshot.battle.monsters[id];
    let Intent { plan, at, is_winding_up } = monster.intent;
    let name = match at {
        Some(Fighter::Hero(hero)) => snapshot.party[hero].name.clone(),
        Some(Fighter::Monster(ally)) if ally == id => t!("intent-itself"),
        Some(Fighter::Monster(ally)) => names::monster(game, &snapshot.battle.monsters[ally]),
        None => t!("intent-everyone"),
    };
    let chance = blows(monster, snapshot).first().map(|odds| odds.hit_percent);
    match (plan.kind, chance.filter(|_| game.mode().combat() == Combat::Chance)) {
        (_, Some(chance)) => t!("intent-may-hit", name = name, chance = chance),
        _ if is_winding_up => t!("intent-wind-up", name = name),
        (MoveKind::Strike | MoveKind::Sweep, _) if plan.wind_up => t!("intent-heavy", name = name),
        (MoveKind::Strike | MoveKind::Sweep, _) => t!("intent-strike", name = name),
        (MoveKind::Drain, _) => t!("intent-drain", name = name),
        (MoveKind::Weaken, _) => t!("intent-weaken", name = name),
        (MoveKind::Shield, _) => t!("intent-shield", name = name),
        (MoveKind::Shell, _) => t!("intent-shell"),
        (MoveKind::Heal, _) => t!("intent-heal", name = name),
        (MoveKind::Revive, _) => t!("intent-raise", name = name),
        (MoveKind::Rally, _) => t!("intent-rally"),
        (MoveKind::Idle, _) => t!("intent-reel"),
    }
}

pub(crate) fn stance(content: &Content, stance: Stance) -> String {
    match stance {
        Stance::Evading => t!("stance-evading", percent = content.expedition.evasion_percent),
        Stance::Mirroring => t!("stance-mirroring", percent = content.expedition.mirror_percent),
        Stance::Bursting => t!("stance-bursting"),
        Stance::Listening => t!("stance-listening", percent = content.expedition.listening_percent),
        Stance::Unshakable => t!("stance-unshakable"),
    }
}

pub(crate) fn change(who: Fighter, change: StatusChange, palette: &Palette) -> (String, Color32) {
    let gain = if matches!(who, Fighter::Hero(_)) { palette.green } else { palette.accent };
    match change {
        StatusChange::Guarding => (t!("change-guarding"), palette.blue),
        StatusChange::Healed(hp) => (format!("+{hp} HP"), gain),
        StatusChange::Mana(mp) => (format!("+{mp} MP"), palette.blue),
        StatusChange::Shielded(amount) => (t!("change-shielded", amount = amount), gain),
        StatusChange::Weakened => (t!("change-weakened"), palette.red),
        StatusChange::Poisoned(poison) => (t!("change-poisoned", poison = poison), palette.red),
        StatusChange::Suffered(hp) => (t!("change-suffered", hp = hp), palette.red),
        StatusChange::ActsAgain => (t!("change-acts-again"), palette.green),
        StatusChange::Endured => (t!("change-endured"), palette.yellow),
        StatusChange::WindingUp => (t!("change-winding-up"), palette.orange),
        StatusChange::Broken => (t!("change-broken"), palette.green),
        StatusChange::Turned => (t!("change-turned"), palette.green),
        StatusChange::Rallied(percent) => (t!("change-rallied", percent = percent), palette.orange),
        StatusChange::Revived(_) => (t!("change-raised"), gain),
        StatusChange::Wasted => (t!("change-wasted"), palette.muted),
    }
}
