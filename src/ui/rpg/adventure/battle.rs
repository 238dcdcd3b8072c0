//! Giving orders in battle.

use egui::style::ScrollAnimation;
use egui::{CentralPanel, Panel, ScrollArea, Ui};

use super::autopilot::Errand;
use super::offer::{Command, Offer, Question, key};
use super::{Adventure, ledger, neighbour};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Category, Fighter, Item, MonsterId, Odds};
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::stage::Aim;
use crate::ui::scene::rpg::{names, parts, words};

const CHOICE_WIDTH: f32 = 158.0;
const CHOICES_HEIGHT: f32 = 86.0;

/// What a hero has chosen to use. It is kept by item, because slots shift as potions are drunk.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tactic {
    /// `None` for the weapon in hand.
    item: Option<Item>,
    has_changed: bool,
}

struct Choice {
    /// `None` for the weapon in hand.
    item: Option<Item>,
    count: u32,
    action: Action,
}

/// The weapon first, then spells, potions and spare gear.
fn choices(adventure: &Adventure, target: MonsterId) -> Vec<Choice> {
    let hero = adventure.hero;
    let mut spare = ledger::of_bag(&adventure.game().party()[hero]);
    spare.retain(|line| !line.is_equipped);
    spare.sort_by_key(|line| line.item.category().is_gear());
    let others = spare.into_iter().map(|line| {
        let action = match line.item.category() {
            Category::Spell => Action::Cast(hero, line.place, target),
            Category::Potion => Action::Drink(hero, line.place),
            Category::Weapon | Category::Armour => Action::Equip(hero, line.place),
        };
        Choice { item: Some(line.item), count: line.count, action }
    });
    let attack = Choice { item: None, count: 1, action: Action::Attack(hero, target) };
    [attack].into_iter().chain(others).collect()
}

fn place_among(choices: &[Choice], adventure: &Adventure) -> usize {
    let item = adventure.tactics[adventure.hero.0].item;
    choices.iter().position(|choice| choice.item == item).unwrap_or(0)
}

fn chosen(adventure: &Adventure, target: MonsterId) -> Choice {
    let mut choices = choices(adventure, target);
    choices.swap_remove(place_among(&choices, adventure))
}

/// Moves on to a hero who may act, a monster that stands, and a blow that can be struck.
pub(crate) fn take_aim(adventure: &mut Adventure) {
    let game = adventure.session.game();
    let Some(battle) = game.battle() else { return };
    if game.check_turn(adventure.hero).is_err() {
        adventure.hero = battle.waiting(game.party()).next().unwrap_or_default();
    }
    if !battle.monsters[adventure.target].is_standing() {
        adventure.target = battle.standing().next().map(|(id, _)| id).unwrap_or_default();
    }
    for (tactic, hero) in adventure.tactics.iter_mut().zip(game.party()) {
        let item =
            tactic.item.filter(|it| it.category() == Category::Spell && it.mp_cost() <= hero.mp);
        *tactic = Tactic { item, has_changed: true };
    }
}

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let (game, choice) = (adventure.game(), chosen(adventure, adventure.target));
    let label = match choice.action {
        Action::Cast(..) => t!("rpg-cast"),
        Action::Drink(..) => t!("rpg-drink"),
        Action::Equip(..) => t!("rpg-equip"),
        _ => t!("rpg-attack"),
    };
    let wide = |button: Button| button.min_size([170.0, 0.0].into());
    let act = wide(Button::new(label).primary());
    let (auto, command) = match adventure.autopilot {
        Some(_) => (Button::new(t!("rpg-stop")).icon(icons::PAUSE), Command::Halt),
        None => (Button::new(t!("rpg-auto-fight")).icon(icons::PLAY), Command::Run(Errand::Fight)),
    };
    let give_up = Button::new(t!("rpg-give-up")).icon(icons::FLAG);
    vec![
        Offer::of_action(act, key::CONFIRM, choice.action, game),
        Offer::new(wide(auto.tip(t!("rpg-auto-fight-tip"))), key::AUTO_FIGHT, command),
        Offer::new(give_up, key::GIVE_UP, Command::Ask(Question::GiveUp)),
    ]
}

pub(crate) fn arrow(adventure: &mut Adventure, dir: Dir) {
    let next = |place, count| neighbour(place, dir, count);
    if let Dir::Left | Dir::Right = dir {
        let choices = choices(adventure, adventure.target);
        let item = choices[next(place_among(&choices, adventure), choices.len())].item;
        adventure.tactics[adventure.hero.0] = Tactic { item, has_changed: true };
    } else if let Some(battle) = adventure.game().battle() {
        let standing: Vec<_> = battle.standing().map(|(id, _)| id).collect();
        let place = standing.iter().position(|id| *id == adventure.target).unwrap_or(0);
        adventure.target = standing[next(place, standing.len())];
    }
}

/// The panel under the stage.
pub(crate) fn strip(ui: &Ui) -> Panel {
    Panel::bottom("choices").resizable(false).exact_size(CHOICES_HEIGHT).frame(theme::bar(ui))
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    let taken = strip(ui).show(ui, |ui| choice_cards(ui, adventure)).inner;
    let choice = chosen(adventure, adventure.target);
    let is_blow = matches!(choice.action, Action::Attack(..) | Action::Cast(..));
    let aim = Aim {
        hero: adventure.hero,
        target: adventure.target,
        blow: is_blow.then_some(choice.item),
    };
    let (game, scene) = adventure.session.picture();
    let stage = |ui: &mut Ui| scene.stage.show(ui, game, Some(aim));
    let clicked = CentralPanel::no_frame().show(ui, stage).inner;
    match clicked {
        Some(Fighter::Hero(hero)) => Some(Command::Choose(hero)),
        Some(Fighter::Monster(target)) => {
            adventure.target = target;
            is_blow.then(|| Command::Do(chosen(adventure, target).action))
        }
        None => taken.map(Command::Do),
    }
}

/// A click chooses a card, and a click on the chosen card plays it.
fn choice_cards(ui: &mut Ui, adventure: &mut Adventure) -> Option<Action> {
    let choices = choices(adventure, adventure.target);
    let chosen = place_among(&choices, adventure);
    let has_changed = std::mem::take(&mut adventure.tactics[adventure.hero.0].has_changed);
    let mut clicked = None;
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (place, choice) in choices.iter().enumerate() {
                let card = choice_card(ui, adventure, choice, place == chosen);
                if has_changed && place == chosen {
                    card.scroll_to_me_animation(None, ScrollAnimation::none());
                }
                if card.clicked() {
                    card.surrender_focus();
                    clicked = Some(place);
                }
            }
        });
    });
    let choice = &choices[clicked?];
    adventure.halt();
    adventure.tactics[adventure.hero.0].item = choice.item;
    ui.request_repaint();
    (clicked == Some(chosen)).then_some(choice.action)
}

fn choice_card(
    ui: &mut Ui,
    adventure: &Adventure,
    choice: &Choice,
    is_chosen: bool,
) -> egui::Response {
    let (palette, game) = (Palette::of(ui), adventure.game());
    let hero = &game.party()[adventure.hero];
    let item = choice.item.or(hero.weapon());
    let name = item.map_or_else(|| t!("rpg-bare-hands"), |item| names::item(game, item));
    let target = game.battle().map(|battle| &battle.monsters[adventure.target]);
    let effect = match (choice.action, item, target) {
        (Action::Drink(..) | Action::Equip(..), Some(item), _) => {
            ledger::changes(item, hero, palette).swap_remove(0)
        }
        (.., target) => {
            let odds = target.map(|target| words::odds(Odds::of_hero(hero, choice.item, target)));
            (odds.unwrap_or_default(), palette.text)
        }
    };
    let footnote = match (game.check(choice.action), choice.action, item) {
        (Err(refusal), ..) => (refusal.to_string(), palette.orange),
        (_, Action::Cast(..), Some(spell)) => {
            let school = spell.school().map(words::school).unwrap_or_default();
            (format!("{school} · {} MP", spell.mp_cost()), palette.blue)
        }
        (_, Action::Drink(..), _) => (t!("rpg-left", count = choice.count), palette.muted),
        (_, Action::Equip(..), _) => (t!("rpg-takes-turn"), palette.muted),
        _ => (t!("rpg-in-hand"), palette.muted),
    };
    let content = |ui: &mut Ui| {
        ui.set_width(CHOICE_WIDTH);
        parts::tighten(ui);
        ui.horizontal_top(|ui| {
            item.map_or(items::FIST, |item| items::of(item.form)).show(ui, 32.0);
            ui.vertical(|ui| {
                parts::line(ui, &name);
                for (text, color) in [effect, footnote] {
                    parts::line(ui, parts::small(text, color));
                }
            });
        });
    };
    let card = widgets::card_button(ui, &name, is_chosen, content);
    match item {
        Some(item) => card.on_hover_text(words::nature(item)),
        None => card,
    }
}
