//! The RPG's F1 page.

use egui::Context;

use super::adventure::key;
use crate::engine::rpg::{Content, RpgMode};
use crate::i18n::t;
use crate::ui::kit::help::Help;
use crate::ui::kit::sprites::{Sprite, beings, items, land, pieces};
use crate::ui::kit::{board, keys};

fn expedition_rules(content: &Content) -> Vec<(Sprite, String)> {
    vec![
        (land::STAIRS, t!("rpg-help-run")),
        (pieces::BATTLE, t!("rpg-help-intents")),
        (items::PLATE, t!("rpg-help-answers")),
        (items::FIRE, t!("rpg-help-run-spells", rounds = content.numbers.effect_rounds)),
        (pieces::SHRINE, t!("rpg-help-wounds")),
        (land::CHEST, t!("rpg-help-routes")),
        (pieces::EVENT, t!("rpg-help-events")),
        (pieces::PARCHMENT, t!("rpg-help-run-score")),
    ]
}

fn world_rules(content: &Content) -> Vec<(Sprite, String)> {
    vec![
        (land::CAMP, t!("rpg-help-goal")),
        (pieces::MARKET, t!("rpg-help-markets")),
        (items::SWORD, t!("rpg-help-rounds")),
        (items::FIRE, t!("rpg-help-spells", rounds = content.numbers.effect_rounds)),
        (beings::CROWN, t!("rpg-help-monsters")),
        (pieces::BATTLE, t!("rpg-help-setbacks")),
        (pieces::PARCHMENT, t!("rpg-help-score")),
    ]
}

pub(crate) fn page(ctx: &Context, mode: RpgMode, content: &Content) -> Help {
    let named = |key, text| (keys::name(ctx, key), text);
    let mut keys = vec![
        (t!("key-arrows"), t!("rpg-help-arrows")),
        named(key::EXPLORE, t!("rpg-help-space")),
        named(key::CONFIRM, t!("rpg-help-enter")),
        ("1 2 3".into(), t!("rpg-help-hero")),
        named(key::BAG, t!("rpg-bag-tip")),
        ("Shift+1…3".into(), t!("rpg-help-give")),
        named(key::BUY_ONLY, t!("rpg-buy-only-tip")),
        named(key::AUTO_FIGHT, t!("rpg-auto-fight")),
        named(key::GIVE_UP, t!("rpg-help-give-up")),
        named(key::BACK, t!("rpg-help-back")),
        named(key::SAVE, t!("chase-save")),
        named(key::NEW_GAME, t!("rpg-new-game")),
        named(key::EDITOR, t!("chase-back-to-editor")),
        named(board::ZOOM_FIT, t!("zoom-fit")),
    ];
    let rules = match mode {
        RpgMode::World(_) => {
            keys.extend([
                named(key::TO_MARKET, t!("rpg-to-market")),
                named(key::PASS_COINS, t!("rpg-pass-coins")),
                named(key::BORROW, t!("rpg-borrow-tip")),
            ]);
            world_rules(content)
        }
        RpgMode::Expedition => expedition_rules(content),
    };
    Help { title: t!("rpg-help"), rules, keys }
}
