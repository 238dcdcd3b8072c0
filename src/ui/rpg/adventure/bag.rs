//! A hero's stats and inventory.

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::cursor::{ItemCursor, neighbour};
use super::item_list::{self, ItemRow, Notes};
use super::offer::{AdventureCommand, AdventureDialog, OfferedCommand, key};
use super::state::AdventureScreen;
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, BagSlot, Category, Combat, Hero, HeroId, Rpg, RpgRefusal, Stat};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::sprites::{beings, items};
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::scene::rpg::{abilities, names, parts, words};

pub(crate) const LIST_WIDTH: f32 = 900.0;
const STATS_WIDTH: f32 = 230.0;

fn lines(adventure: &AdventureScreen) -> Vec<ItemRow<BagSlot>> {
    item_list::of_bag(adventure.hero, adventure.game())
}

/// Describes what an item in the hero's own bag does, or would do if it were used.
pub(crate) fn notes<Location>(line: &ItemRow<Location>, hero: &Hero, palette: &Palette) -> Notes {
    let mut notes = item_list::changes(line.item, hero, palette);
    notes.extend(line.is_equipped.then(|| (t!("rpg-equipped"), palette.accent)));
    let refusal = (line.item.level > hero.level).then_some(RpgRefusal::NeedsLevel(line.item.level));
    notes.extend(refusal.map(|refusal| (refusal.to_string(), palette.orange)));
    notes
}

/// Returns the button that drinks, equips or unequips the item. A spell has none.
fn usage(adventure: &AdventureScreen, line: &ItemRow<BagSlot>) -> Option<OfferedCommand> {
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
    Some(OfferedCommand::of_action(button, key::CONFIRM, action, adventure.game()))
}

pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let (game, hero, lines) = (adventure.game(), adventure.hero, lines(adventure));
    let line = lines.get(adventure.line.within(lines.len()));
    let mut offers = Vec::from_iter(line.and_then(|line| usage(adventure, line)));
    if game.battle().is_none() && game.party().len() > 1 {
        for ((id, other), line) in
            game.heroes().filter(|it| it.0 != hero).filter_map(|it| Some((it, line?)))
        {
            let button = Button::new(t!("rpg-give", hero = words::short(&other.name)));
            let (key, gift) = (keys::shift(key::HEROES[id.0]), Action::Give(hero, line.place, id));
            offers.push(OfferedCommand::of_action(button, key, gift, game));
        }
    }
    if game.battle().is_none() && game.party().purses().len() > 1 {
        let button = Button::new(t!("rpg-pass-coins")).sprite(items::COIN);
        let refusal = (game.party().coins(hero) == 0).then(|| t!("rpg-no-coins"));
        offers.push(
            OfferedCommand::new(
                button,
                key::PASS_COINS,
                AdventureCommand::Ask(AdventureDialog::PassCoins),
            )
            .refused(refusal),
        );
    }
    offers.push(OfferedCommand::new(
        Button::new(t!("close")).icon(icons::BACK),
        key::BACK,
        AdventureCommand::CloseBag,
    ));
    offers
}

pub(crate) fn arrow(adventure: &mut AdventureScreen, dir: Dir) {
    if let Dir::Up | Dir::Down = dir {
        return adventure.line.step(dir, lines(adventure).len());
    }
    let hero = neighbour(adventure.hero.0, dir, adventure.game().party().len());
    adventure.hero = HeroId(hero);
    adventure.line = ItemCursor::TOP;
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    stats_panel(ui, adventure);
    let (lines, game) = (lines(adventure), adventure.session.game());
    let main =
        lines.get(adventure.line.within(lines.len())).and_then(|line| usage(adventure, line));
    let list = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            items::BAG.show(ui, 32.0);
            ui.heading(t!("rpg-bag"));
        });
        let (heroes, palette) = ([adventure.hero], Palette::of(ui));
        let chosen = (&mut adventure.line, &mut adventure.hero);
        let is_confirmed = item_list::show(ui, &lines, chosen, &heroes, game, |line, id| {
            notes(line, &game.party()[id], palette)
        });
        main.filter(|_| is_confirmed).map(|offer| offer.command)
    };
    let page = |ui: &mut Ui| parts::centered(ui, LIST_WIDTH, list);
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}

/// Shows the chosen hero's stats in a panel at the left.
fn stats_panel(ui: &mut Ui, adventure: &AdventureScreen) {
    let game = adventure.game();
    let panel = Panel::left("sheet").resizable(false).exact_size(STATS_WIDTH);
    panel.frame(theme::bar(ui)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            parts::tighten(ui);
            stats(ui, &game.party()[adventure.hero]);
            abilities(ui, game, &game.party()[adventure.hero]);
        });
    });
}

fn stats(ui: &mut Ui, hero: &Hero) {
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        beings::hero(hero).show(ui, 48.0);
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
        parts::figure(ui, words::stat(stat), value, color)
            .on_hover_text(words::purpose(stat, hero.combat));
    }
    ui.separator();
    let (weapon, dodge) = (hero.weapon(), hero.dodge_with(hero.weapon(), hero.level));
    parts::figure(
        ui,
        t!("rpg-damage"),
        hero.damage_with(weapon).middle().to_string(),
        palette.text,
    );
    parts::figure(ui, t!("rpg-defence"), hero.defence().to_string(), palette.text);
    let (name, percent) = match hero.combat {
        Combat::Chance => (t!("rpg-dodge"), dodge),
        Combat::Tactics => (t!("rpg-guard"), hero.guard_percent()),
    };
    parts::figure(ui, name, format!("{percent}%"), palette.text);
}

/// Lists the hero's skills, and the perks that apply to the hero.
fn abilities(ui: &mut Ui, game: &Rpg, hero: &Hero) {
    for (_, skill) in hero.skills() {
        widgets::section(ui, &format!("{} · {} MP", skill.name(), hero.skill_cost(skill)));
        widgets::caption(ui, abilities::skill_text(skill, hero, game));
    }
    for perk in game
        .party()
        .perks()
        .iter()
        .filter(|perk| perk.suits(hero.class) && game.content().skill_of(**perk).is_none())
    {
        widgets::section(ui, &perk.name());
        perk.traits.iter().for_each(|(it, amount)| drop(widgets::caption(ui, it.text(amount))));
    }
}

/// Describes how each standing monster fights.
pub(crate) fn monsters(ui: &mut Ui, game: &Rpg) {
    parts::tighten(ui);
    for (_, monster) in game.battle().into_iter().flat_map(|battle| battle.standing()) {
        widgets::section(ui, &names::monster(game, monster));
        widgets::caption(ui, words::about(game, monster));
    }
}
