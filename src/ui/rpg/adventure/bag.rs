//! A hero's stats and inventory.

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::ledger::{self, Line};
use super::offer::{Command, Offer, Question, key};
use super::{Adventure, Cursor, neighbour};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Category, Hero, HeroId, Refusal, Rpg, Slot, Stat};
use crate::i18n::t;
use crate::ui::kit::sprites::{beings, items};
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::scene::rpg::{names, parts, words};

pub(crate) const LIST_WIDTH: f32 = 900.0;
const SHEET_WIDTH: f32 = 230.0;

fn lines(adventure: &Adventure) -> Vec<Line<Slot>> {
    let hero = &adventure.game().party()[adventure.hero];
    let mut lines = ledger::of_bag(hero);
    for line in lines.iter_mut().filter(|line| line.item.level > hero.level) {
        line.refusal = Some(Refusal::NeedsLevel(line.item.level).to_string());
    }
    lines
}

/// What the hero can do with the item alone.
fn usage(adventure: &Adventure, line: &Line<Slot>) -> Option<Offer> {
    let (hero, slot) = (adventure.hero, line.place);
    let (label, action) = match line.item.category() {
        Category::Spell => return None,
        Category::Potion => (t!("rpg-drink"), Action::Drink(hero, slot)),
        _ if line.is_equipped => (t!("rpg-unequip"), Action::Unequip(hero, slot)),
        _ => (t!("rpg-equip"), Action::Equip(hero, slot)),
    };
    let button = Button::new(label).primary();
    let button =
        if adventure.game().battle().is_some() { button.tip(t!("rpg-takes-turn")) } else { button };
    Some(Offer::of_action(button, key::CONFIRM, action, adventure.game()))
}

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let (game, hero, lines) = (adventure.game(), adventure.hero, lines(adventure));
    let line = lines.get(adventure.line.within(lines.len()));
    let mut offers = Vec::from_iter(line.and_then(|line| usage(adventure, line)));
    if game.battle().is_none() && game.party().len() > 1 {
        for ((id, other), line) in
            game.heroes().filter(|it| it.0 != hero).filter_map(|it| Some((it, line?)))
        {
            let button = Button::new(t!("rpg-give", hero = words::short(&other.name)));
            let (key, gift) = (keys::shift(key::HEROES[id.0]), Action::Give(hero, line.place, id));
            offers.push(Offer::of_action(button, key, gift, game));
        }
        let button = Button::new(t!("rpg-pass-coins")).sprite(items::COIN);
        let refusal = (game.party()[hero].coins == 0).then(|| t!("rpg-no-coins"));
        offers.push(
            Offer::new(button, key::PASS_COINS, Command::Ask(Question::PassCoins)).refused(refusal),
        );
    }
    offers.push(Offer::new(
        Button::new(t!("close")).icon(icons::BACK),
        key::BACK,
        Command::CloseBag,
    ));
    offers
}

pub(crate) fn arrow(adventure: &mut Adventure, dir: Dir) {
    if let Dir::Up | Dir::Down = dir {
        return adventure.line.step(dir, lines(adventure).len());
    }
    let hero = neighbour(adventure.hero.0, dir, adventure.game().party().len());
    (adventure.hero, adventure.line) = (HeroId(hero), Cursor::TOP);
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    sheet(ui, adventure);
    let (lines, game) = (lines(adventure), adventure.session.game());
    let main =
        lines.get(adventure.line.within(lines.len())).and_then(|line| usage(adventure, line));
    let list = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            items::BAG.show(ui, 32.0);
            ui.heading(t!("rpg-bag"));
        });
        ledger::show(ui, &lines, &mut adventure.line, main, &game.party()[adventure.hero], game)
    };
    let page = |ui: &mut Ui| parts::centered(ui, LIST_WIDTH, list);
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}

/// A panel at the left with the chosen hero's stats, and in battle the monsters' too.
pub(crate) fn sheet(ui: &mut Ui, adventure: &Adventure) {
    let game = adventure.game();
    let panel = Panel::left("sheet").resizable(false).exact_size(SHEET_WIDTH);
    panel.frame(theme::bar(ui)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            parts::tighten(ui);
            stats(ui, &game.party()[adventure.hero]);
            monsters(ui, game);
        });
    });
}

fn stats(ui: &mut Ui, hero: &Hero) {
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        beings::hero(hero.class).show(ui, 48.0);
        ui.vertical(|ui| {
            parts::line(ui, RichText::new(&hero.name).heading());
            ui.weak(words::rank(hero));
        });
    });
    ui.add_space(GAP);
    parts::hp_gauge(ui, hero.hp, hero.max_hp());
    parts::mp_gauge(ui, hero);
    parts::experience_gauge(ui, hero);
    ui.add_space(GAP);
    for stat in Stat::ALL {
        let (value, color) = match hero.raise(stat) {
            0 => (hero.stat(stat).to_string(), palette.text),
            raise => (format!("{} (+{raise})", hero.stat(stat)), palette.green),
        };
        parts::figure(ui, words::stat(stat), value, color).on_hover_text(words::purpose(stat));
    }
    ui.separator();
    let (weapon, dodge) = (hero.weapon(), hero.dodge_with(hero.weapon(), hero.level));
    parts::figure(ui, t!("rpg-damage"), hero.damage_with(weapon).to_string(), palette.text);
    parts::figure(ui, t!("rpg-defence"), hero.defence().to_string(), palette.text);
    parts::figure(ui, t!("rpg-dodge"), format!("{dodge}%"), palette.text);
    parts::figure(ui, t!("rpg-purse"), hero.coins.to_string(), palette.yellow);
}

fn monsters(ui: &mut Ui, game: &Rpg) {
    for (_, monster) in game.battle().into_iter().flat_map(|battle| battle.standing()) {
        widgets::section(ui, &names::monster(game, monster));
        widgets::caption(ui, words::monster_stats(monster));
    }
}
