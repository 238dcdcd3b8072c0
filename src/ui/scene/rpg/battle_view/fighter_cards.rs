//! The card beside each fighter: its bars, the effects on it, and what the round will bring.

use egui::{Color32, Role, Sense, Ui, UiBuilder, WidgetInfo};

use super::forecast::RoundForecast;
use super::{BattleLayout, HoveredFighter, PlannedAction};
use crate::engine::rpg::{
    BattleSnapshot, Combat, Fighter, Hero, HeroId, MonsterId, Odds, Rpg, RpgMonster, School,
};
use crate::i18n::t;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{intents, names, parts, words};

/// Shows every fighter's card, and returns the fighter under the pointer. `shown` lags behind the
/// game while blows are being animated.
pub(super) fn show(
    ui: &mut Ui,
    layout: &BattleLayout,
    shown: &BattleSnapshot,
    forecast: Option<&RoundForecast>,
    game: &Rpg,
    aim: Option<PlannedAction>,
) -> Option<HoveredFighter> {
    let mut pointed = None;
    for (id, hero) in (0..).map(HeroId).zip(&shown.party) {
        let card = FighterCard {
            fighter: id.into(),
            name: hero.name.clone(),
            is_standing: hero.is_standing(),
            aimed: aim.map(|aim| aim.hero == id),
        };
        pointed = pointed.or(card.show(ui, layout, |ui| hero_lines(ui, id, hero, forecast, aim)));
    }
    for (id, monster) in (0..).map(MonsterId).zip(&shown.battle.monsters) {
        let card = FighterCard {
            fighter: id.into(),
            name: names::monster(game, monster),
            is_standing: monster.is_standing(),
            aimed: aim.map(|aim| aim.targets(id.into(), game)),
        };
        let lines = |ui: &mut Ui| monster_lines(ui, id, monster, forecast, game);
        pointed = pointed.or(card.show(ui, layout, lines));
    }
    pointed
}

/// The frame of one fighter's card, which can be clicked.
struct FighterCard {
    fighter: Fighter,
    name: String,
    is_standing: bool,
    /// Whether it is marked as acting or aimed at. This is `None` if the battle is only watched.
    aimed: Option<bool>,
}

impl FighterCard {
    fn show(
        self,
        ui: &mut Ui,
        layout: &BattleLayout,
        lines: impl FnOnce(&mut Ui),
    ) -> Option<HoveredFighter> {
        let rect = layout.card_rect(self.fighter);
        let salt = match self.fighter {
            Fighter::Hero(id) => ("hero", id.0),
            Fighter::Monster(id) => ("monster", id.0),
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(salt));
        ui.multiply_opacity(if self.is_standing { 1.0 } else { 0.5 });
        let content = |ui: &mut Ui| {
            ui.set_width(rect.width() - 2.0 * (GAP + 1.0));
            ui.set_min_height(rect.height() - 2.0 * (GAP + 1.0));
            parts::tighten(ui);
            lines(ui);
        };
        // A fainted hero can be clicked, for a skill that revives.
        let can_be_clicked = self.is_standing || matches!(self.fighter, Fighter::Hero(_));
        let Some(aimed) = self.aimed.filter(|_| can_be_clicked) else {
            theme::card(&ui).inner_margin(GAP).show(&mut ui, content);
            return None;
        };
        let card = widgets::card_button(&mut ui, &self.name, aimed, content);
        let body = ui.interact(layout.body(self.fighter), card.id.with("body"), Sense::CLICK);
        body.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        let response = (card | body).on_hover_cursor(egui::CursorIcon::PointingHand);
        let pointed = HoveredFighter { fighter: self.fighter, is_clicked: response.clicked() };
        (response.contains_pointer() || pointed.is_clicked).then_some(pointed)
    }
}

fn hero_lines(
    ui: &mut Ui,
    id: HeroId,
    hero: &Hero,
    forecast: Option<&RoundForecast>,
    aim: Option<PlannedAction>,
) {
    let palette = Palette::of(ui);
    let (turn, color) = match forecast {
        _ if !hero.is_standing() => (t!("rpg-status-fainted"), palette.red),
        Some(forecast) if forecast.now.battle.has_acted(id) => {
            (t!("rpg-status-acted"), palette.muted)
        }
        Some(_) if aim.is_some_and(|aim| aim.hero == id) => {
            (t!("rpg-status-acting"), palette.accent)
        }
        _ => (words::rank(hero), palette.muted),
    };
    parts::spread(
        ui,
        |ui| parts::line(ui, &hero.name),
        |ui| drop(ui.label(parts::small(turn, color))),
    );
    let ends = forecast.map(|it| [&it.without_action, &it.with_action].map(|end| end.party[id].hp));
    let left = ends.map_or(hero.hp, |[_, with_action]| with_action);
    parts::hp_forecast(ui, hero.hp, hero.max_hp(), hero.condition.shield, left);
    parts::mp_gauge(ui, hero);
    if !hero.is_standing() {
        return;
    }
    let wind_ups = forecast.and_then(|forecast| wind_up_line(&forecast.with_action, id, palette));
    let is_safe = ends == Some([hero.hp; 2]);
    let cost =
        ends.filter(|_| !is_safe || wind_ups.is_none()).map(|it| cost_line(hero, it, palette));
    let condition = forecast.map_or(hero, |forecast| &forecast.now.party[id]).condition;
    let percent = 100 - hero.content.expedition.weak_leaves_percent;
    let weak = (condition.weak_rounds > 0)
        .then(|| (t!("rpg-status-weak", percent = percent), palette.orange));
    let poison = (condition.poison > 0)
        .then(|| (t!("change-poisoned", poison = condition.poison), palette.orange));
    let raises = words::raises(hero).map(|it| (t!("rpg-this-battle", raises = it), palette.green));
    for (text, color) in [cost, wind_ups, poison, weak, raises].into_iter().flatten().take(2) {
        parts::line(ui, parts::small(text, color));
    }
}

/// Describes what the wind-ups will cost the hero in the next round, with and without a guard.
fn wind_up_line(end: &BattleSnapshot, id: HeroId, palette: &Palette) -> Option<(String, Color32)> {
    let [open, guarded] = [false, true].map(|is_guarding| {
        let mut hero = end.party[id].clone();
        hero.condition.is_guarding = is_guarding;
        let monsters = end.battle.standing().map(|(id, _)| end.battle.when_it_strikes(id));
        let wind_ups = monsters.filter(|it| it.intent.is_winding_up && it.intent.threatens(id));
        wind_ups.map(|monster| Odds::of_monster(&monster, &hero).damage.most).sum::<u32>()
    });
    let hero = &end.party[id];
    let color = if open >= hero.hp + hero.condition.shield { palette.red } else { palette.orange };
    (open > 0 && hero.is_standing())
        .then(|| (t!("rpg-cost-looming", open = open, guarded = guarded), color))
}

/// Describes what this round costs the hero, given the HP at its end without the planned action and
/// with it.
fn cost_line(
    hero: &Hero,
    [without_action, with_action]: [u32; 2],
    palette: &Palette,
) -> (String, Color32) {
    let (lost, without) =
        (hero.hp.saturating_sub(with_action), hero.hp.saturating_sub(without_action));
    match hero.combat {
        Combat::Chance if with_action == 0 => (t!("rpg-cost-may-fall"), palette.red),
        _ if with_action == 0 => (t!("rpg-cost-will-fall"), palette.red),
        _ if with_action > hero.hp => {
            (t!("rpg-cost-gains", hp = with_action - hero.hp), palette.green)
        }
        _ if lost == 0 && without == 0 => (t!("rpg-cost-none"), palette.muted),
        Combat::Chance => (t!("rpg-cost-at-worst", hp = lost), palette.orange),
        _ if without_action == 0 => (t!("rpg-cost-survives", hp = with_action), palette.green),
        _ if lost == without => (t!("rpg-cost", hp = lost), palette.orange),
        _ => {
            let color = if lost < without { palette.green } else { palette.red };
            (t!("rpg-cost-changes", hp = lost, otherwise = without), color)
        }
    }
}

fn monster_lines(
    ui: &mut Ui,
    id: MonsterId,
    monster: &RpgMonster,
    forecast: Option<&RoundForecast>,
    game: &Rpg,
) {
    let palette = Palette::of(ui);
    parts::spread(
        ui,
        |ui| parts::line(ui, names::monster(game, monster)),
        |ui| effects(ui, monster, game),
    );
    // A riposte or a turned blow lands only as the round ends.
    let ends = forecast.into_iter().flat_map(|it| [&it.next, &it.with_action]);
    let left = ends.map(|end| end.battle.monsters[id].hp).fold(monster.hp, u32::min);
    parts::hp_forecast(ui, monster.hp, monster.max_hp, monster.shield, left);

    let Some(forecast) = forecast.filter(|it| it.now.battle.monsters[id].is_standing()) else {
        return;
    };
    let monster = &forecast.now.battle.monsters[id];
    let snapshot = if forecast.next.battle.monsters[id].is_standing() {
        &forecast.next
    } else {
        &forecast.now
    };
    let shown = &snapshot.battle.monsters[id];
    let is_being_stopped = shown.is_broken && !monster.is_broken;
    let intent =
        if is_being_stopped { t!("intent-would-stop") } else { intents::words(id, snapshot, game) };
    parts::line(ui, parts::small(intent, intents::color(shown.intent, palette)));
    if let Some((text, color)) = damage_line(id, forecast, palette) {
        parts::line(ui, parts::small(text, color));
    }
    let can_be_poisoned = |(id, hero): (HeroId, &Hero)| {
        shown.intent.threatens(id) && (shown.intent.is_winding_up || !hero.condition.is_guarding)
    };
    let (text, color) = match (shown.stance(), game.content().expedition.broken_takes_percent) {
        (_, percent @ 1..) if shown.is_broken => {
            (t!("rpg-status-broken", percent = percent), palette.green)
        }
        (Some(stance), _) => (intents::stance(game.content(), stance), palette.orange),
        _ if shown.poison() > 0 && (0..).map(HeroId).zip(&snapshot.party).any(can_be_poisoned) => {
            (t!("rpg-adds-poison", poison = shown.poison()), palette.orange)
        }
        _ => (words::monster_rank(monster), palette.muted),
    };
    parts::line(ui, parts::small(text, color));
}

/// Describes what the planned action does to the monster, or else what the rest of the round does.
fn damage_line(
    id: MonsterId,
    forecast: &RoundForecast,
    palette: &Palette,
) -> Option<(String, Color32)> {
    let Some(blow) = forecast.blows.iter().find(|blow| blow.target == id) else {
        let [before, after] =
            [&forecast.next, &forecast.with_action].map(|it| it.battle.monsters[id].hp);
        return match before.saturating_sub(after) {
            0 => None,
            _ if after == 0 => Some((t!("rpg-falls-later"), palette.green)),
            lost => Some((t!("rpg-loses-later", damage = lost), palette.text)),
        };
    };
    let damage = blow.odds.damage.to_string();
    Some(match (blow.felling_percent, blow.odds.hit_percent) {
        (100, _) => (t!("rpg-your-felling-blow"), palette.green),
        (0, 100) => (t!("rpg-your-blow", damage = damage), palette.text),
        (0, chance) => (t!("rpg-your-chancy-blow", damage = damage, chance = chance), palette.text),
        (chance, _) => {
            (t!("rpg-your-likely-blow", damage = damage, chance = chance), palette.green)
        }
    })
}

/// Shows each spell effect's sprite, with the rounds that it has left.
fn effects(ui: &mut Ui, monster: &RpgMonster, game: &Rpg) {
    for school in School::ALL.into_iter().filter(|school| monster.rounds_left(*school) > 0) {
        let (rounds, color) =
            (monster.rounds_left(school), parts::school_color(school, Palette::of(ui)));
        let text = t!(
            "rpg-effect-left",
            school = words::school(school),
            effect = words::effect(school, game),
            rounds = rounds
        );
        let count = ui.label(parts::small(rounds.to_string(), color));
        let sprite = items::spell(school).show(ui, 16.0);
        sprite.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        (count | sprite).on_hover_text(text);
    }
}
