//! The screen that offers a choice of cards: a perk for a new level, or the hero who takes found
//! gear.

use egui::{Align, CentralPanel, Color32, Label, Layout, Rect, RichText, Sense, Ui, Vec2};

use super::cursor::neighbour;
use super::item_list;
use super::offer::{AdventureCommand, OfferedCommand, key};
use super::state::{AdventureScreen, FoundGear};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Hero, HeroId, PerkId, RpgRefusal};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons::Icon;
use crate::ui::kit::sprites::{Sprite, beings, items};
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{abilities, names, parts};

const CARD_WIDTH: f32 = 236.0;
const CARD_HEIGHT: f32 = 214.0;

/// One of the cards to choose from.
struct ChoiceCard {
    /// A sprite, or else an icon with its colour.
    picture: Result<Sprite, (Icon, Color32)>,
    title: String,
    caption: String,
    lines: Vec<(String, Color32)>,
    command: AdventureCommand,
}

fn picks(adventure: &AdventureScreen, palette: &Palette) -> Vec<ChoiceCard> {
    let game = adventure.game();
    let Some(FoundGear { item, .. }) = adventure.found_gear else {
        let perks = (0..).map(PerkId).zip(game.perks_on_offer());
        let pick = |(card, &perk)| ChoiceCard {
            picture: Err(abilities::perk_icon(perk, palette)),
            title: perk.name(),
            caption: abilities::perk_takers(perk),
            lines: abilities::traits(&perk.traits, palette),
            command: AdventureCommand::Do(Action::Pick(card)),
        };
        return perks.map(pick).collect();
    };
    let pick = |(id, hero): (HeroId, &Hero)| {
        let worn = hero.equipped(item.category());
        let mut lines = item_list::changes(item, hero, palette);
        lines.extend(item_list::lost_traits(item, hero, palette));
        if item.level > hero.level {
            lines.push((RpgRefusal::NeedsLevel(item.level).to_string(), palette.orange));
        }
        ChoiceCard {
            picture: Ok(beings::hero(hero.class)),
            title: hero.name.clone(),
            caption: worn
                .map(|it| t!("rpg-instead-of", item = names::item(game, it)))
                .unwrap_or_default(),
            lines,
            command: AdventureCommand::Take(id),
        }
    };
    game.heroes().map(pick).collect()
}

/// Returns the command of the card with this index.
pub(crate) fn command(adventure: &AdventureScreen, place: usize) -> Option<AdventureCommand> {
    picks(adventure, Palette::PLAIN).get(place).map(|pick| pick.command)
}

/// No card is chosen at first, so that the Enter that led here picks nothing.
pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let chosen = adventure.pick.and_then(|place| command(adventure, place));
    let take = Button::new(if adventure.found_gear.is_some() {
        t!("rpg-equip")
    } else {
        t!("rpg-take-perk")
    });
    let take = OfferedCommand::new(
        take.primary(),
        key::CONFIRM,
        chosen.unwrap_or(AdventureCommand::StopAutopilot),
    );
    let keep = OfferedCommand::new(
        Button::new(t!("rpg-keep-find")).sprite(items::BAG),
        key::BACK,
        AdventureCommand::Dismiss,
    );
    let take = take.refused(chosen.is_none().then(|| t!("rpg-choose-a-card")));
    [take].into_iter().chain(adventure.found_gear.map(|_| keep)).collect()
}

pub(crate) fn arrow(adventure: &mut AdventureScreen, dir: Dir) {
    let count = picks(adventure, Palette::PLAIN).len();
    adventure.pick = Some(adventure.pick.map_or(0, |place| neighbour(place, dir, count)));
}

pub(crate) fn show(ui: &mut Ui, adventure: &AdventureScreen) -> Option<AdventureCommand> {
    let (game, palette) = (adventure.game(), Palette::of(ui));
    let picks = picks(adventure, palette);
    let page = |ui: &mut Ui| {
        ui.add_space(((ui.available_height() - CARD_HEIGHT - 150.0) / 2.0).max(0.0));
        ui.vertical_centered(|ui| match adventure.found_gear {
            Some(FoundGear { item, .. }) => {
                items::of(item.form).show(ui, 48.0);
                ui.label(
                    RichText::new(t!("rpg-found", item = names::item(game, item)))
                        .heading()
                        .color(palette.yellow),
                );
                let lines = item_list::description(item, game, palette);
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

fn paint(ui: &mut Ui, pick: &ChoiceCard, place: usize) {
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
