//! The card beside each fighter: its bars, what works on it, and the odds of the next blows.

use egui::{Role, Sense, Ui, UiBuilder, WidgetInfo};

use super::playback::Tableau;
use super::{Aim, Places};
use crate::engine::rpg::{Fighter, HeroId, Monster, MonsterId, Odds, Rpg, School};
use crate::i18n::t;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{names, parts, words};

pub(crate) fn show(
    ui: &mut Ui,
    places: &Places,
    tableau: &Tableau,
    game: &Rpg,
    aim: Option<Aim>,
) -> Option<Fighter> {
    let mut clicked = None;
    for (id, hero) in tableau.party.iter().enumerate().map(|(id, hero)| (HeroId(id), hero)) {
        let plate = Plate {
            fighter: Fighter::Hero(id),
            name: hero.name.clone(),
            is_standing: hero.is_standing(),
            aimed: aim.map(|aim| aim.hero == id),
        };
        clicked = clicked.or(plate.show(ui, places, |ui| hero_lines(ui, tableau, game, id, aim)));
    }
    for (id, monster) in tableau.battle.monsters.iter().enumerate() {
        let id = MonsterId(id);
        let plate = Plate {
            fighter: Fighter::Monster(id),
            name: names::monster(game, monster),
            is_standing: monster.is_standing(),
            aimed: aim.map(|aim| aim.target == id && aim.blow.is_some()),
        };
        clicked =
            clicked.or(plate.show(ui, places, |ui| monster_lines(ui, tableau, game, id, aim)));
    }
    clicked
}

struct Plate {
    fighter: Fighter,
    name: String,
    is_standing: bool,
    /// `None` where the battle is only watched.
    aimed: Option<bool>,
}

impl Plate {
    fn show(self, ui: &mut Ui, places: &Places, lines: impl FnOnce(&mut Ui)) -> Option<Fighter> {
        let rect = places.plate(self.fighter);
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
        let Some(aimed) = self.aimed.filter(|_| self.is_standing) else {
            theme::card(&ui).inner_margin(GAP).show(&mut ui, content);
            return None;
        };
        let card = widgets::card_button(&mut ui, &self.name, aimed, content);
        let body = ui.interact(places.body(self.fighter), card.id.with("body"), Sense::CLICK);
        body.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        (card | body)
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
            .then_some(self.fighter)
    }
}

fn hero_lines(ui: &mut Ui, tableau: &Tableau, game: &Rpg, id: HeroId, aim: Option<Aim>) {
    let (palette, hero) = (Palette::of(ui), &tableau.party[id]);
    let rank = |ui: &mut Ui| drop(widgets::caption(ui, words::rank(hero)));
    parts::spread(ui, |ui| parts::line(ui, &hero.name), rank);
    parts::hp_gauge(ui, hero.hp, hero.max_hp());
    parts::mp_gauge(ui, hero);
    let (status, color) = match game.battle() {
        _ if !hero.is_standing() => (t!("rpg-status-fainted"), palette.red),
        None => return,
        Some(battle) if battle.has_acted(id) => (t!("rpg-status-acted"), palette.muted),
        Some(_) if aim.is_some_and(|aim| aim.hero == id) => {
            (t!("rpg-status-acting"), palette.accent)
        }
        Some(_) => (t!("rpg-status-waiting"), palette.muted),
    };
    parts::line(ui, parts::small(status, color));
    if let Some(raises) = words::raises(hero) {
        parts::line(ui, parts::small(t!("rpg-this-battle", raises = raises), palette.green));
    }
}

fn monster_lines(ui: &mut Ui, tableau: &Tableau, game: &Rpg, id: MonsterId, aim: Option<Aim>) {
    let (palette, monster) = (Palette::of(ui), &tableau.battle.monsters[id]);
    parts::line(ui, names::monster(game, monster));
    let kind = format!("{} {}", words::kind(monster.kind), monster.level);
    parts::spread(
        ui,
        |ui| {
            drop(
                ui.label(parts::small(kind, palette.muted))
                    .on_hover_text(words::monster_stats(monster)),
            )
        },
        |ui| effects(ui, monster),
    );
    parts::hp_gauge(ui, monster.hp, monster.max_hp);

    // The odds are the game's own, which may be ahead of the picture: they are what gets rolled.
    let Some(battle) = game.battle().filter(|battle| battle.monsters[id].is_standing()) else {
        return;
    };
    let (monster, prey) = (&battle.monsters[id], &game.party()[battle.target(id)]);
    let mut odds_line = |text: String, odds: Odds, color| {
        let figures = |ui: &mut Ui| {
            let (chance, damage) = (odds.hit_percent, odds.damage.to_string());
            ui.label(parts::small(words::odds(odds), color)).on_hover_text(t!(
                "rpg-odds-tip",
                chance = chance,
                damage = damage
            ));
        };
        parts::spread(ui, |ui| parts::line(ui, parts::small(text, color)), figures);
    };
    odds_line(t!("rpg-intent", hero = &prey.name), Odds::of_monster(monster, prey), palette.red);
    if let Some(Aim { hero, blow: Some(spell), .. }) = aim {
        let odds = Odds::of_hero(&game.party()[hero], spell, monster);
        match odds.felling_percent(monster.hp) {
            0 => odds_line(t!("rpg-your-blow"), odds, palette.text),
            chance => odds_line(t!("rpg-your-felling-blow", chance = chance), odds, palette.green),
        }
    }
}

/// Each spell effect's sprite, with the rounds that it has left.
fn effects(ui: &mut Ui, monster: &Monster) {
    for school in School::ALL.into_iter().filter(|school| monster.rounds_left(*school) > 0) {
        let (rounds, color) =
            (monster.rounds_left(school), parts::school_color(school, Palette::of(ui)));
        let text = t!(
            "rpg-effect-left",
            school = words::school(school),
            effect = words::effect(school),
            rounds = rounds
        );
        let count = ui.label(parts::small(rounds.to_string(), color));
        let sprite = items::spell(school).show(ui, 16.0);
        sprite.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        (count | sprite).on_hover_text(text);
    }
}
