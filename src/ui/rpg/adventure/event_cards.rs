//! The price and the gain of each choice in an event, in words.

use egui::Color32;

use crate::engine::rpg::{EventEffect, Form, Potion, Rpg};
use crate::i18n::t;
use crate::ui::kit::sprites::{Sprite, beings, items, land, puzzle_pieces};
use crate::ui::kit::theme::Palette;
use crate::ui::scene::rpg::abilities;

/// Describes an effect, in green if it is a gain and in orange if it is a price.
pub(super) fn lines(effect: &EventEffect, game: &Rpg, palette: &Palette) -> Vec<(String, Color32)> {
    let amount = game.amount_of(effect);
    let text = match *effect {
        EventEffect::Perk(ref id) => {
            let lines = abilities::perk_lines(game.content().perk(id), game, palette).into_iter();
            return lines.map(|(text, color)| (t!("gain-lasting", what = text), color)).collect();
        }
        EventEffect::Hp(percent @ ..0) => t!("price-hp", percent = -percent),
        EventEffect::Hp(percent) => t!("gain-hp", percent = percent),
        EventEffect::Mp(percent @ ..0) => t!("price-mp", percent = -percent),
        EventEffect::Mp(percent) => t!("gain-mp", percent = percent),
        EventEffect::BossHp(percent @ ..0) => t!("gain-boss-hp", percent = -percent),
        EventEffect::BossHp(percent) => t!("price-boss-hp", percent = percent),
        EventEffect::Coins(_) => t!("gain-coins", coins = amount),
        EventEffect::Pay(_) => t!("price-coins", coins = amount),
        EventEffect::Key => t!("gain-key"),
        EventEffect::PayKey => t!("price-key"),
        EventEffect::Potion(Potion::Mana) => t!("gain-mana-potion"),
        EventEffect::Potion(_) => t!("gain-health-potion"),
        EventEffect::Gear => t!("gain-gear"),
        EventEffect::Experience(_) => t!("gain-experience", experience = amount),
        EventEffect::Reward => t!("gain-reward"),
    };
    vec![(text, if is_price(effect) { palette.orange } else { palette.green })]
}

fn is_price(effect: &EventEffect) -> bool {
    use EventEffect::{BossHp, Hp, Mp, Pay, PayKey};
    matches!(effect, Hp(..0) | Mp(..0) | BossHp(1..) | Pay(_) | PayKey)
}

/// Returns a picture of a choice's first gain.
pub(super) fn sprite(effects: &[EventEffect]) -> Sprite {
    match effects.iter().find(|effect| !is_price(effect)) {
        Some(EventEffect::Hp(_)) => items::HEALTH,
        Some(EventEffect::Mp(_)) => items::of(Form::Potion(Potion::Mana)),
        Some(EventEffect::Potion(kind)) => items::of(Form::Potion(*kind)),
        Some(EventEffect::Coins(_) | EventEffect::Pay(_)) => items::COIN,
        Some(EventEffect::Key | EventEffect::PayKey) => puzzle_pieces::KEY,
        Some(EventEffect::Gear) => land::CHEST,
        Some(EventEffect::BossHp(_)) => land::BOSS,
        Some(EventEffect::Experience(_) | EventEffect::Perk(_) | EventEffect::Reward) => {
            beings::CROWN
        }
        None => land::BANNER,
    }
}
