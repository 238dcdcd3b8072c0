//! The screen that offers a choice of cards: a perk or a reward, what to do in an event, or the hero
//! who takes found gear.

use egui::{Align, CentralPanel, Color32, Label, Layout, Rect, RichText, Sense, Ui, Vec2};

use super::cursor::neighbour;
use super::offer::{AdventureCommand, OfferedCommand, key};
use super::state::{AdventureScreen, FoundGear};
use super::{event_cards, item_list};
use crate::engine::map::Dir;
use crate::engine::rpg::{
    Action, CardId, Event, Hero, HeroId, Offer, Perk, PerkSource, Rpg, RpgRefusal,
};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons::Icon;
use crate::ui::kit::sprites::{Sprite, beings, items, land, pieces};
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{abilities, names, parts};

const CARD_WIDTH: f32 = 236.0;
const CARD_HEIGHT: f32 = 224.0;
/// A card with more characters than this gets the small font.
const LONG_TEXT: usize = 130;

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
        return match game.offer() {
            Some(Offer::Perks(perks)) => {
                (0..).zip(perks).map(|(card, perk)| perk_card(card, *perk, game, palette)).collect()
            }
            Some(Offer::Event(event)) => (0..=event.choices.len())
                .map(|card| event_card(card, *event, game, palette))
                .collect(),
            None => Vec::new(),
        };
    };
    let pick = |(id, hero): (HeroId, &Hero)| {
        let worn = hero.equipped(item.category());
        let mut lines = item_list::changes(item, hero, palette);
        lines.extend(item_list::lost_traits(item, hero, palette));
        if item.level > hero.level {
            lines.push((RpgRefusal::NeedsLevel(item.level).to_string(), palette.orange));
        }
        ChoiceCard {
            picture: Ok(beings::hero(hero)),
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

fn perk_card(card: usize, perk: Perk, game: &Rpg, palette: &Palette) -> ChoiceCard {
    ChoiceCard {
        picture: Err(abilities::perk_icon(perk, game, palette)),
        title: perk.name(),
        caption: abilities::perk_takers(perk),
        lines: abilities::perk_lines(perk, game, palette),
        command: AdventureCommand::Do(Action::Pick(CardId(card))),
    }
}

fn event_card(card: usize, event: Event, game: &Rpg, palette: &Palette) -> ChoiceCard {
    let (effects, action) =
        (event.choices.get(card).map_or(&[][..], Vec::as_slice), Action::Pick(CardId(card)));
    let mut lines =
        Vec::from_iter(effects.iter().flat_map(|it| event_cards::lines(it, game, palette)));
    lines.extend(effects.is_empty().then(|| (t!("rpg-walk-on-text"), palette.muted)));
    lines.extend(game.check(action).err().map(|refusal| (refusal.to_string(), palette.red)));
    ChoiceCard {
        picture: Ok(event_cards::sprite(effects)),
        title: event.choice(card),
        caption: String::new(),
        lines,
        command: AdventureCommand::Do(action),
    }
}

/// Returns the command of the card with this index.
fn command(adventure: &AdventureScreen, place: usize) -> Option<AdventureCommand> {
    picks(adventure, Palette::PLAIN).get(place).map(|pick| pick.command)
}

/// No card is chosen at first, so that the Enter that led here picks nothing.
pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let chosen = adventure.pick.and_then(|place| command(adventure, place));
    let take = Button::new(if adventure.found_gear.is_some() {
        t!("rpg-equip")
    } else {
        t!("rpg-take-card")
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

/// Marks the card with this index, if there is one. Only Enter takes it, because the next screen
/// may be a market, in which an Enter that was meant to confirm would buy something.
pub(crate) fn choose(adventure: &mut AdventureScreen, place: usize) {
    if command(adventure, place).is_some() {
        adventure.pick = Some(place);
    }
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
                let level = game.party().perks_from(PerkSource::Level).count() + 2;
                let (sprite, title, text) = match game.offer() {
                    Some(Offer::Event(event)) => (pieces::EVENT, event.name(), event.story()),
                    Some(Offer::Perks(perks)) if perks[0].source == PerkSource::Reward => {
                        (land::CHEST, t!("rpg-reward"), t!("rpg-pick-a-reward"))
                    }
                    _ => (beings::CROWN, t!("rpg-level-up", level = level), t!("rpg-pick-a-perk")),
                };
                sprite.show(ui, 48.0);
                ui.label(RichText::new(title).heading().color(palette.yellow));
                ui.weak(text);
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
        if !pick.caption.is_empty() {
            parts::line(ui, parts::small(&pick.caption, Palette::of(ui).muted));
        }
        let is_long =
            pick.lines.iter().map(|line| line.0.chars().count()).sum::<usize>() > LONG_TEXT;
        for (text, color) in &pick.lines {
            let text = RichText::new(text).color(*color);
            ui.add(Label::new(if is_long { text.small() } else { text }).wrap());
        }
    });
}
