//! The list of items that the market and the bag share, with what each would change for a hero.

use std::cmp::Ordering;

use egui::style::ScrollAnimation;
use egui::{Align, Color32, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::Cursor;
use super::offer::{self, Command, Offer};
use crate::engine::rpg::{Category, Form, Hero, Item, Rpg, Slot};
use crate::i18n::t;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{GAP, Palette};
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{names, parts, words};

/// `Place` is where the item lies: on a shelf, or in a slot of the bag.
pub(crate) struct Line<Place> {
    pub place: Place,
    pub item: Item,
    pub count: u32,
    pub is_equipped: bool,
    pub price: Option<u32>,
    /// Why the hero can't have or use it.
    pub refusal: Option<String>,
}

/// A hero's bag by kind, with like items on one line.
pub(crate) fn of_bag(hero: &Hero) -> Vec<Line<Slot>> {
    let mut lines: Vec<Line<Slot>> = Vec::new();
    for (place, item) in hero.items() {
        let is_equipped = hero.bag[place].equipped;
        match lines.iter_mut().find(|line| (line.item, line.is_equipped) == (item, is_equipped)) {
            Some(line) => line.count += 1,
            None => {
                lines.push(Line { place, item, count: 1, is_equipped, price: None, refusal: None })
            }
        }
    }
    by_kind(lines)
}

pub(crate) fn by_kind<Place>(mut lines: Vec<Line<Place>>) -> Vec<Line<Place>> {
    lines.sort_by_key(|line| Category::ALL.iter().position(|it| *it == line.item.category()));
    lines
}

/// A click moves the cursor. Its line has a button for `main`, which a double click also takes.
pub(crate) fn show<Place>(
    ui: &mut Ui,
    lines: &[Line<Place>],
    cursor: &mut Cursor,
    mut main: Option<Offer>,
    hero: &Hero,
    game: &Rpg,
) -> Option<Command> {
    let (chosen, has_moved) = (cursor.within(lines.len()), std::mem::take(&mut cursor.has_moved));
    let (command, mut taken) = (main.as_ref().map(|offer| offer.command), None);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - GAP);
        parts::tighten(ui);
        if lines.is_empty() {
            ui.weak(t!("rpg-bag-empty", hero = &hero.name));
        }
        for (place, line) in lines.iter().enumerate() {
            let (category, top) = (line.item.category(), ui.cursor().top());
            if place == 0 || lines[place - 1].item.category() != category {
                widgets::section(ui, &words::category(category));
            }
            let name = names::item(game, line.item);
            let offer = main.take_if(|offer| place == chosen && offer.button.refusal.is_none());
            let card = widgets::card_button(ui, &name, place == chosen, |ui| {
                let size = vec2(ui.available_width(), 0.0);
                ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.x = GAP;
                    // After one click the next line may slide under the pointer.
                    let is_second = ui
                        .input(|it| it.pointer.button_double_clicked(egui::PointerButton::Primary));
                    taken = taken.or(offer::buttons(ui, offer).filter(|_| !is_second));
                    ui.with_layout(Layout::top_down(Align::Min), |ui| row(ui, line, &name, hero));
                });
            });
            if place == chosen && has_moved {
                ui.scroll_to_rect_animation(
                    card.rect.with_min_y(top),
                    None,
                    ScrollAnimation::none(),
                );
            }
            if card.clicked() {
                taken = command.filter(|_| card.double_clicked() && place == chosen);
                cursor.place = place;
                card.surrender_focus();
                ui.request_repaint();
            }
        }
    });
    taken
}

fn row<Place>(ui: &mut Ui, line: &Line<Place>, name: &str, hero: &Hero) {
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        items::of(line.item.form).show(ui, 32.0);
        ui.vertical(|ui| {
            let start = |ui: &mut Ui| {
                let color = if line.refusal.is_some() { palette.muted } else { palette.text };
                parts::line(ui, RichText::new(name).color(color));
                if line.count > 1 {
                    ui.label(parts::small(t!("rpg-left", count = line.count), palette.muted));
                }
            };
            parts::spread(ui, start, |ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                line.price.into_iter().for_each(|price| parts::coins(ui, price));
                if line.is_equipped {
                    ui.label(parts::small(t!("rpg-equipped"), palette.accent));
                }
                if let Some(refusal) = &line.refusal {
                    ui.label(parts::small(refusal, palette.orange));
                }
            });
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 1.5 * GAP;
                let level = t!("rpg-level", level = line.item.level);
                let nature = [words::nature(line.item), level].map(|text| (text, palette.muted));
                for (text, color) in changes(line.item, hero, palette).into_iter().chain(nature) {
                    ui.add(Label::new(parts::small(text, color)).extend());
                }
            });
        });
    });
}

/// What using the item would do for the hero, in green where it is a gain and in red where a loss.
pub(crate) fn changes(item: Item, hero: &Hero, palette: &Palette) -> Vec<(String, Color32)> {
    let change = |name: String, old: u32, new: u32, unit: &str| {
        let color = match new.cmp(&old) {
            Ordering::Equal => return (format!("{name} {new}{unit}"), palette.text),
            Ordering::Greater => palette.green,
            Ordering::Less => palette.red,
        };
        (format!("{name} {old}{unit} → {new}{unit}"), color)
    };
    match item.form {
        Form::Weapon(_) => {
            let weapons = [hero.weapon(), Some(item)];
            let [old, new] = weapons.map(|weapon| hero.damage_with(weapon).middle());
            let [nimble, now] = weapons.map(|weapon| hero.dodge_with(weapon, hero.level));
            let dodge = (nimble != now).then(|| change(t!("rpg-dodge"), nimble, now, "%"));
            [change(t!("rpg-damage"), old, new, "")].into_iter().chain(dodge).collect()
        }
        Form::Armour(_) => vec![change(t!("rpg-defence"), hero.defence(), item.power(), "")],
        Form::Spell { .. } => {
            let (damage, cost) = (hero.spell_damage(item), item.mp_cost());
            let color = if cost > hero.max_mp() { palette.red } else { palette.blue };
            let cost = t!("rpg-spell-cost", cost = cost, most = hero.max_mp());
            vec![(format!("{} {damage}", t!("rpg-damage")), palette.text), (cost, color)]
        }
        Form::Potion(potion) => vec![(words::gain(potion, item.power()), palette.green)],
    }
}
