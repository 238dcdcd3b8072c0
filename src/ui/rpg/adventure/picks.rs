//! A choice between cards: a perk for a new level, or who takes a find.

use egui::{Align, CentralPanel, Color32, Label, Layout, Rect, RichText, Sense, Ui, Vec2};

use super::cursor::neighbour;
use super::ledger;
use super::offer::{Command, Offer, key};
use super::state::{Adventure, Find};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Card, Hero, HeroId, Refusal};
use crate::i18n::{Entry, t};
use crate::ui::kit::icons::Icon;
use crate::ui::kit::sprites::{Sprite, beings, items};
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{names, parts, powers};

const CARD_WIDTH: f32 = 236.0;
const CARD_HEIGHT: f32 = 214.0;

/// One of the cards to choose from.
struct Pick {
    /// A sprite, or else an icon with its colour.
    picture: Result<Sprite, (Icon, Color32)>,
    title: String,
    caption: String,
    lines: Vec<(String, Color32)>,
    command: Command,
}

fn picks(adventure: &Adventure, palette: &Palette) -> Vec<Pick> {
    let game = adventure.game();
    let Some(Find { item, .. }) = adventure.find else {
        let perks = (0..).map(Card).zip(game.perks_on_offer());
        let pick = |(card, &perk)| Pick {
            picture: Err(powers::perk_icon(perk, palette)),
            title: perk.name(),
            caption: powers::perk_takers(perk),
            lines: powers::traits(&perk.traits, palette),
            command: Command::Do(Action::Pick(card)),
        };
        return perks.map(pick).collect();
    };
    let pick = |(id, hero): (HeroId, &Hero)| {
        let worn = hero.equipped(item.category());
        let mut lines = ledger::changes(item, hero, palette);
        lines.extend(ledger::forgone(item, hero, palette));
        if item.level > hero.level {
            lines.push((Refusal::NeedsLevel(item.level).to_string(), palette.orange));
        }
        Pick {
            picture: Ok(beings::hero(hero.class)),
            title: hero.name.clone(),
            caption: worn
                .map(|it| t!("rpg-instead-of", item = names::item(game, it)))
                .unwrap_or_default(),
            lines,
            command: Command::Take(id),
        }
    };
    game.heroes().map(pick).collect()
}

/// Returns the command of the card with this index.
pub(crate) fn command(adventure: &Adventure, place: usize) -> Option<Command> {
    picks(adventure, Palette::PLAIN).get(place).map(|pick| pick.command)
}

/// No card is chosen at first, so that the Enter that led here picks nothing.
pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let chosen = adventure.pick.and_then(|place| command(adventure, place));
    let take =
        Button::new(if adventure.find.is_some() { t!("rpg-equip") } else { t!("rpg-take-perk") });
    let take = Offer::new(take.primary(), key::CONFIRM, chosen.unwrap_or(Command::Halt));
    let keep =
        Offer::new(Button::new(t!("rpg-keep-find")).sprite(items::BAG), key::BACK, Command::MoveOn);
    let take = take.refused(chosen.is_none().then(|| t!("rpg-choose-a-card")));
    [take].into_iter().chain(adventure.find.map(|_| keep)).collect()
}

pub(crate) fn arrow(adventure: &mut Adventure, dir: Dir) {
    let count = picks(adventure, Palette::PLAIN).len();
    adventure.pick = Some(adventure.pick.map_or(0, |place| neighbour(place, dir, count)));
}

pub(crate) fn show(ui: &mut Ui, adventure: &Adventure) -> Option<Command> {
    let (game, palette) = (adventure.game(), Palette::of(ui));
    let picks = picks(adventure, palette);
    let page = |ui: &mut Ui| {
        ui.add_space(((ui.available_height() - CARD_HEIGHT - 150.0) / 2.0).max(0.0));
        ui.vertical_centered(|ui| match adventure.find {
            Some(Find { item, .. }) => {
                items::of(item.form).show(ui, 48.0);
                ui.label(
                    RichText::new(t!("rpg-found", item = names::item(game, item)))
                        .heading()
                        .color(palette.yellow),
                );
                let lines = ledger::description(item, game, palette);
                lines.into_iter().for_each(|(text, color)| drop(ui.colored_label(color, text)));
            }
            None => {
                beings::CROWN.show(ui, 48.0);
                let title = t!("rpg-level-up", level = game.party().perks().len() + 2);
                ui.label(RichText::new(title).heading().color(palette.yellow));
                ui.weak(t!("rpg-pick-a-perk"));
            }
        });
        ui.add_space(GAP_LARGE);
        let (count, mut clicked) = (picks.len(), None);
        parts::centered(ui, count as f32 * (CARD_WIDTH + GAP), |ui| {
            ui.columns(count, |columns| {
                for (place, (ui, pick)) in columns.iter_mut().zip(&picks).enumerate() {
                    let is_chosen = adventure.pick == Some(place);
                    if widgets::card_button(ui, &pick.title, is_chosen, |ui| paint(ui, pick, place))
                        .clicked()
                    {
                        clicked = Some(pick.command);
                    }
                }
            });
        });
        clicked
    };
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}

fn paint(ui: &mut Ui, pick: &Pick, place: usize) {
    ui.take_available_width();
    ui.set_min_height(CARD_HEIGHT);
    ui.spacing_mut().interact_size.y = 0.0;
    widgets::key_cap(ui, key::HEROES[place].name());
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        let (slot, _): (Rect, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
        match pick.picture {
            Ok(sprite) => sprite.paint(ui.painter(), slot),
            Err((icon, color)) => icon.paint(ui.painter(), slot.shrink(3.0), color),
        }
        parts::line(ui, RichText::new(&pick.title).heading());
        parts::line(ui, parts::small(&pick.caption, Palette::of(ui).muted));
        for (text, color) in &pick.lines {
            ui.add(Label::new(RichText::new(text).color(*color)).wrap());
        }
    });
}
