//! The cards of what the acting hero can do.

use egui::style::ScrollAnimation;
use egui::{Color32, Rect, Sense, Ui, Vec2};

use super::battle_choices::Card;
use super::offer::AdventureCommand;
use super::state::AdventureScreen;
use super::{card_strip, item_list};
use crate::engine::rpg::{Category, Hero, Rpg, RpgRefusal};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::sprites::{Sprite, items};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{abilities, names, parts, words};

const PICTURE_SIDE: f32 = 26.0;

enum CardPicture {
    Icon(Icon),
    Sprite(Sprite),
}

/// What is written and drawn on one card.
struct CardFace {
    picture: CardPicture,
    name: String,
    summary: String,
    footnote: (String, Color32),
    /// The full description, which is shown above the cards.
    text: String,
}

impl CardFace {
    fn of(card: Card, hero: &Hero, game: &Rpg, palette: &Palette) -> Option<Self> {
        let mp = |cost: u32| (format!("{cost} MP"), palette.blue);
        let described = |item| {
            let lines = item_list::description(item, game, palette).into_iter().map(|it| it.0);
            lines.collect::<Vec<_>>().join(" · ")
        };
        Some(match card {
            Card::Attack => Self {
                picture: CardPicture::Sprite(
                    hero.weapon().map_or(items::FIST, |it| items::of(it.form)),
                ),
                name: hero
                    .weapon()
                    .map_or_else(|| t!("rpg-bare-hands"), |it| names::item(game, it)),
                summary: words::damage(hero.damage_with(hero.weapon()).middle()),
                footnote: (t!("rpg-in-hand"), palette.muted),
                text: hero.weapon().map(described).unwrap_or_default(),
            },
            Card::Guard => Self {
                picture: CardPicture::Icon(icons::SHIELD),
                name: t!("rpg-guard"),
                summary: t!("rpg-guard-gist", percent = hero.guard_percent()),
                footnote: (format!("+{} MP", hero.guard_mp()), palette.green),
                text: t!("effect-guard", percent = hero.guard_percent()),
            },
            Card::Skill(id) => {
                let skill = hero.skill(id)?;
                Self {
                    picture: CardPicture::Icon(abilities::skill_icon(skill)),
                    name: skill.name(),
                    summary: abilities::skill_summary(skill, hero),
                    footnote: mp(hero.skill_cost(skill)),
                    text: abilities::skill_text(skill, hero, game),
                }
            }
            Card::Item(item) => Self {
                picture: CardPicture::Sprite(items::of(item.form)),
                name: names::item(game, item),
                summary: item_list::changes(item, hero, palette).swap_remove(0).0,
                footnote: match item.category() {
                    Category::Spell => mp(hero.cost_of(item.mp_cost())),
                    Category::Potion => {
                        let count = hero.items().filter(|(_, held)| *held == item).count();
                        (t!("rpg-left", count = count), palette.muted)
                    }
                    Category::Weapon | Category::Armour => (t!("rpg-swaps-gear"), palette.orange),
                },
                text: described(item),
            },
        })
    }
}

/// A click chooses a card, and a click on the chosen card plays it.
pub(crate) fn show(ui: &mut Ui, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    let (cards, chosen, palette) = (adventure.cards(), adventure.card(), Palette::of(ui));
    let has_changed = std::mem::take(&mut adventure.choices.has_changed);
    let (game, mut clicked, mut pointed) = (adventure.game(), None, None);
    let face = |card| CardFace::of(card, &game.party()[adventure.hero], game, palette);
    let captioned = adventure.choices.pointed_card.unwrap_or(chosen);
    let refusal = |card| game.check(adventure.action(card)).err();
    let caption = face(captioned).map(|face| {
        let refusal = refusal(captioned).map(|it| format!(" · {it}")).unwrap_or_default();
        format!("{}: {}{refusal}", face.name, face.text)
    });
    card_strip::card_row(ui, caption.unwrap_or_default(), cards.len(), 210.0, |ui, width| {
        for (card, mut face) in cards.iter().filter_map(|it| Some((*it, face(*it)?))) {
            let is_refused = refusal(card).is_some();
            match refusal(card) {
                Some(RpgRefusal::NothingToTurn) => {
                    face.footnote = (t!("change-wasted"), palette.orange)
                }
                Some(_) => face.footnote.1 = palette.orange,
                None => {}
            }
            let response = widgets::card_button(ui, &face.name, card == chosen, |ui| {
                ui.multiply_opacity(if is_refused { 0.55 } else { 1.0 });
                paint(ui, &face, width);
            });
            if has_changed && card == chosen {
                response.scroll_to_me_animation(None, ScrollAnimation::none());
            }
            pointed = pointed.or(response.contains_pointer().then_some(card));
            if response.clicked() {
                response.surrender_focus();
                clicked = Some(card);
            }
        }
    });
    let pointed = pointed.filter(|_| adventure.points_with_mouse);
    if std::mem::replace(&mut adventure.choices.pointed_card, pointed) != pointed {
        ui.request_repaint();
    }
    let card = clicked?;
    adventure.stop_autopilot();
    adventure.choose_card(card);
    ui.request_repaint();
    (card == chosen).then(|| AdventureCommand::Do(adventure.action(card)))
}

fn paint(ui: &mut Ui, face: &CardFace, width: f32) {
    let palette = Palette::of(ui);
    ui.set_width(width);
    parts::tighten(ui);
    ui.horizontal_top(|ui| {
        let (slot, _): (Rect, _) =
            ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
        match face.picture {
            CardPicture::Icon(icon) => icon.paint(ui.painter(), slot.shrink(2.0), palette.accent),
            CardPicture::Sprite(sprite) => sprite.paint(ui.painter(), slot),
        }
        ui.vertical(|ui| {
            parts::line(ui, &face.name);
            parts::line(ui, parts::small(&face.summary, palette.text));
            parts::line(ui, parts::small(&face.footnote.0, face.footnote.1));
        });
    });
}
