//! The list of items that the market and the bag share, with what each would change for each hero.

use std::cmp::Ordering;

use egui::style::ScrollAnimation;
use egui::{Color32, Label, Rect, RichText, ScrollArea, Ui, vec2};

use super::cursor::ItemCursor;
use crate::engine::rpg::{BagSlot, Category, Combat, Form, Hero, HeroId, Item, Rpg};
use crate::i18n::t;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{abilities, names, parts, words};

pub(crate) const COLUMN_WIDTH: f32 = 136.0;

/// Short lines of text, each with its colour.
pub(crate) type Notes = Vec<(String, Color32)>;

/// One row of the list. `Location` says where its item lies: in a market's stock, or in a bag.
pub(crate) struct ItemRow<Location> {
    pub place: Location,
    pub item: Item,
    pub count: u32,
    pub is_equipped: bool,
    pub price: Option<u32>,
    /// This is `None` for an item in a market's stock.
    pub owner: Option<HeroId>,
}

/// Lists a hero's bag by category, with equal items on one row.
pub(crate) fn of_bag(id: HeroId, game: &Rpg) -> Vec<ItemRow<BagSlot>> {
    let (hero, owner, mut lines) = (&game.party()[id], Some(id), Vec::<ItemRow<BagSlot>>::new());
    for (place, item) in hero.items() {
        let is_equipped = hero.bag[place].equipped;
        match lines.iter_mut().find(|line| (line.item, line.is_equipped) == (item, is_equipped)) {
            Some(line) => line.count += 1,
            None => lines.push(ItemRow { place, item, count: 1, is_equipped, price: None, owner }),
        }
    }
    by_kind(lines)
}

pub(crate) fn by_kind<Location>(mut lines: Vec<ItemRow<Location>>) -> Vec<ItemRow<Location>> {
    lines.sort_by_key(|line| Category::ALL.iter().position(|it| *it == line.item.category()));
    lines
}

/// Shows the items, with a column of `notes` for each of `heroes`. A click moves the cursor, and
/// chooses the hero of its column. Returns whether the chosen item was double-clicked.
pub(crate) fn show<Location>(
    ui: &mut Ui,
    lines: &[ItemRow<Location>],
    (cursor, hero): (&mut ItemCursor, &mut HeroId),
    heroes: &[HeroId],
    game: &Rpg,
    notes: impl Fn(&ItemRow<Location>, HeroId) -> Notes,
) -> bool {
    let (chosen, has_moved) = (cursor.within(lines.len()), std::mem::take(&mut cursor.has_moved));
    let (palette, mut is_confirmed) = (Palette::of(ui), false);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - GAP);
        parts::tighten(ui);
        if lines.is_empty() {
            ui.weak(t!("rpg-bag-empty", hero = &game.party()[*hero].name));
        }
        for (place, line) in lines.iter().enumerate() {
            let (category, top) = (line.item.category(), ui.cursor().top());
            if place == 0 || lines[place - 1].item.category() != category {
                widgets::section(ui, &words::category(category));
            }
            let (name, mut columns) = (names::item(game, line.item), Vec::new());
            let card = widgets::card_button(ui, &name, place == chosen, |ui| {
                let width = ui.available_width() - heroes.len() as f32 * (COLUMN_WIDTH + GAP_SMALL);
                ui.horizontal_top(|ui| {
                    column(ui, width, |ui| row(ui, line, &name, game));
                    for id in heroes {
                        let write = |ui: &mut Ui| {
                            for (text, color) in notes(line, *id) {
                                ui.add(Label::new(parts::small(text, color)).wrap());
                            }
                        };
                        columns.push((*id, column(ui, COLUMN_WIDTH, write)));
                    }
                });
            });
            let cell = |column: Rect| {
                Rect::from_x_y_ranges(column.x_range(), card.rect.y_range())
                    .translate(vec2(-5.0, 0.0))
            };
            let marked = columns.iter().find(|(id, _)| *id == line.owner.unwrap_or(*hero));
            if let Some((_, column)) = marked.filter(|_| place == chosen && heroes.len() > 1) {
                ui.painter().rect_stroke(
                    cell(*column).shrink2(vec2(0.0, 3.0)),
                    RADIUS,
                    (2.0, palette.accent),
                    egui::StrokeKind::Inside,
                );
            }
            if place == chosen && has_moved {
                ui.scroll_to_rect_animation(
                    card.rect.with_min_y(top),
                    None,
                    ScrollAnimation::none(),
                );
            }
            if card.clicked() {
                let is_under = |column| {
                    card.interact_pointer_pos().is_some_and(|it| cell(column).contains(it))
                };
                let pointed = columns.iter().find(|(_, column)| is_under(*column)).map(|it| it.0);
                let pointed = line.owner.or(pointed).unwrap_or(*hero);
                is_confirmed = card.double_clicked() && place == chosen && pointed == *hero;
                cursor.place = place;
                *hero = pointed;
                card.surrender_focus();
                ui.request_repaint();
            }
        }
    });
    is_confirmed
}

/// Shows `content` in a column of this width, and returns the column's rectangle.
pub(crate) fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) -> Rect {
    let content = |ui: &mut Ui| {
        ui.set_width(width);
        content(ui);
    };
    ui.vertical(content).response.rect
}

fn row<Location>(ui: &mut Ui, line: &ItemRow<Location>, name: &str, game: &Rpg) {
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        items::of(line.item.form).show(ui, 32.0);
        ui.vertical(|ui| {
            ui.set_max_width(ui.available_width() - GAP);
            let start = |ui: &mut Ui| {
                parts::line(ui, RichText::new(name));
                if line.count > 1 {
                    ui.label(parts::small(t!("rpg-left", count = line.count), palette.muted));
                }
            };
            parts::spread(ui, start, |ui| {
                ui.add_space(GAP_SMALL);
                line.price.into_iter().for_each(|price| parts::coins(ui, price));
            });
            for (text, color) in description(line.item, game, palette) {
                ui.add(Label::new(parts::small(text, color)).wrap());
            }
        });
    });
}

/// Describes what the item is, and its traits.
pub(crate) fn description(item: Item, game: &Rpg, palette: &Palette) -> Notes {
    let item_description = format!(
        "{} · {}",
        words::item_description(item, game),
        t!("rpg-level", level = item.level)
    );
    let traits = item.gear.into_iter().flat_map(|gear| abilities::traits(&gear.traits, palette));
    [(item_description, palette.muted)].into_iter().chain(traits).collect()
}

/// Describes what using the item would change for the hero, with gains in green and losses in red.
pub(crate) fn changes(item: Item, hero: &Hero, palette: &Palette) -> Notes {
    let then = hero.wearing(item);
    let change = |name: String, figure: fn(&Hero) -> u32, unit: &str| {
        let (old, new) = (figure(hero), figure(&then));
        let color = match new.cmp(&old) {
            Ordering::Equal => return (format!("{name} {new}{unit}"), palette.text),
            Ordering::Greater => palette.green,
            Ordering::Less => palette.red,
        };
        (format!("{name} {old} → {new}{unit}"), color)
    };
    let damage = change(t!("rpg-damage"), |hero| hero.damage_with(hero.weapon()).middle(), "");
    let defence = change(t!("rpg-defence"), Hero::defence, "");
    let protection = match hero.combat {
        Combat::Chance => {
            change(t!("rpg-dodge"), |hero| hero.dodge_with(hero.weapon(), hero.level), "%")
        }
        Combat::Tactics => change(t!("rpg-guard"), Hero::guard_percent, "%"),
    };
    let (main, others) = match item.form {
        Form::Weapon(_) => (damage, [defence, protection]),
        Form::Armour(_) => (defence, [damage, protection]),
        Form::Spell { .. } => {
            let cost = hero.cost_of(item.mp_cost());
            let color = if cost > hero.max_mp() { palette.red } else { palette.blue };
            let cost = t!("rpg-spell-cost", cost = cost, most = hero.max_mp());
            return vec![
                (words::damage(hero.spell_damage(item).middle()), palette.text),
                (cost, color),
            ];
        }
        Form::Potion(potion) => return vec![(words::gain(potion, item.power()), palette.green)],
    };
    [main].into_iter().chain(others.into_iter().filter(|note| note.1 != palette.text)).collect()
}

/// Lists the traits that the hero would lose by equipping this item instead of the current one.
pub(crate) fn lost_traits(item: Item, hero: &Hero, palette: &Palette) -> Notes {
    let worn = hero.equipped(item.category()).and_then(|it| it.gear);
    let ending = worn.filter(|gear| Some(*gear) != item.gear).into_iter();
    let effects = ending.flat_map(|gear| abilities::traits(&gear.traits, palette));
    effects.map(|(text, _)| (t!("rpg-loses", what = text), palette.muted)).collect()
}
