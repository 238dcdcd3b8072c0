//! The bars round every screen of a game: its figures, its buttons, and the party with the log.

use egui::{Align, Layout, RichText, Ui};

use super::offer::{self, AdventureCommand, OfferedCommand, key};
use super::state::{AdventureScreen, Subscreen};
use super::{bag, battle, grid, market, picks, results};
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{HeroId, Rpg, RpgMode, RpgRefusal, WorldGoal, WorldOptions};
use crate::i18n::{t, title_of};
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{beings, items};
use crate::ui::kit::theme::{GAP, GAP_LARGE, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{parts, words};

pub(crate) const LEAST_SIDE_WIDTH: f32 = 244.0;

pub(crate) fn side_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.2).clamp(LEAST_SIDE_WIDTH, 340.0)
}

/// Lists the commands of the screen in view, without those of the top bar.
pub(crate) fn screen_offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    match adventure.screen() {
        Subscreen::Grid => grid::offers(adventure),
        Subscreen::Market => market::offers(adventure),
        Subscreen::Battle => battle::offers(adventure),
        Subscreen::Bag => bag::offers(adventure),
        Subscreen::Pick => picks::offers(adventure),
        Subscreen::Summary | Subscreen::Victory | Subscreen::Over => results::offers(adventure),
    }
}

/// Lists the commands of the top bar, from right to left.
pub(crate) fn offers(adventure: &AdventureScreen) -> [OfferedCommand; 3] {
    let is_over = adventure.game().outcome() != Outcome::Playing;
    let over = is_over.then(|| RpgRefusal::Over.to_string());
    let is_between = matches!(adventure.screen(), Subscreen::Summary | Subscreen::Victory);
    let new_game = Button::new(t!("rpg-new-game")).icon(icons::DICE).tip(t!("rpg-new-game-tip"));
    let save = Button::new(t!("chase-save")).icon(icons::SAVE);
    let bag = Button::new(t!("rpg-bag")).sprite(items::BAG).tip(t!("rpg-bag-tip"));
    let toggle =
        if adventure.bag_is_open { AdventureCommand::CloseBag } else { AdventureCommand::OpenBag };
    // A victory is not in the highscores until the game ends, so that must be offered.
    let has_unrecorded_win = adventure.game().is_victorious() && !is_over;
    let leaving = if adventure.session.is_playtest {
        let back = Button::new(t!("chase-back-to-editor")).icon(icons::BACK);
        OfferedCommand::new(back, key::EDITOR, AdventureCommand::BackToEditor)
    } else {
        let command =
            if has_unrecorded_win { AdventureCommand::Quit } else { AdventureCommand::NewGame };
        OfferedCommand::new(new_game.compact(), key::NEW_GAME, command)
    };
    [
        leaving,
        OfferedCommand::new(save.compact(), key::SAVE, AdventureCommand::Save)
            .refused(over.clone()),
        OfferedCommand::new(bag.selected(adventure.bag_is_open), key::BAG, toggle)
            .refused(over.or(is_between.then(|| RpgRefusal::NotNow.to_string()))),
    ]
}

/// Shows the top bar: the goal, the score and its buttons.
pub(crate) fn figures(ui: &mut Ui, adventure: &AdventureScreen) -> Option<AdventureCommand> {
    let (palette, game) = (Palette::of(ui), adventure.game());
    let row = |ui: &mut Ui| {
        let clicked = offer::buttons(ui, offers(adventure));
        ui.add_space(GAP_LARGE);
        widgets::stat(ui, &t!("rpg-battles-won"), &game.tally().wins.to_string(), palette.text);
        ui.add_space(GAP);
        widgets::stat(ui, &t!("scores-score"), &game.score().to_string(), palette.yellow);
        ui.add_space(GAP);
        if let [coins] = game.party().purses() {
            widgets::stat(ui, &t!("rpg-purse"), &coins.to_string(), palette.yellow);
            ui.add_space(GAP);
        }
        if game.party().keys > 0 {
            widgets::stat(ui, &t!("rpg-keys"), &game.party().keys.to_string(), palette.orange);
            ui.add_space(GAP);
        }
        if adventure.session.play().assisted {
            widgets::chip(ui, &t!("stored-assisted"), palette.orange);
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (world, seed) = (
                title_of(&adventure.session.play().map_name),
                adventure.session.play().run.start().seed,
            );
            parts::line(
                ui,
                parts::small(format!("{world} · {} {seed}", t!("seed")), palette.muted),
            );
            parts::line(ui, RichText::new(words::progress(game)).heading());
        });
        clicked
    };
    let bar = ui.horizontal(|ui| {
        ui.set_height(42.0);
        ui.with_layout(Layout::right_to_left(Align::Center), row).inner
    });
    if let RpgMode::World(WorldOptions { goal: WorldGoal::VisitAll, .. }) = game.mode() {
        let share = game.world().visited_count() as f32 / game.world().block_count() as f32;
        let rect = bar.response.rect;
        let span = rect.left()..=rect.left() + rect.width() * share;
        ui.painter().hline(span, rect.bottom() + GAP_SMALL, (3.0, palette.green));
    }
    bar.inner
}

/// Shows the bottom bar: the screen's buttons, and a hint on what to do.
pub(crate) fn controls(ui: &mut Ui, adventure: &AdventureScreen) -> Option<AdventureCommand> {
    let advice = match adventure.screen() {
        Subscreen::Grid => grid::advice(adventure),
        Subscreen::Pick => t!("rpg-advice-pick"),
        Subscreen::Market => t!("rpg-advice-market"),
        Subscreen::Battle => t!("rpg-advice-battle"),
        Subscreen::Bag => t!("rpg-advice-bag"),
        // These screens have their buttons on their cards.
        Subscreen::Summary | Subscreen::Victory | Subscreen::Over => {
            ui.allocate_space(ui.spacing().interact_size);
            return None;
        }
    };
    let row = |ui: &mut Ui| {
        let clicked = offer::buttons(ui, screen_offers(adventure));
        ui.add_space(GAP);
        parts::line(ui, parts::small(advice, Palette::of(ui).muted));
        clicked
    };
    ui.horizontal(row).inner
}

/// Shows the side panel: the heroes, or the monsters in a battle, above the log.
pub(crate) fn side(ui: &mut Ui, adventure: &AdventureScreen) -> Option<AdventureCommand> {
    let (game, screen, mut chosen) = (adventure.game(), adventure.screen(), None);
    if screen == Subscreen::Battle {
        ui.scope(|ui| bag::monsters(ui, game));
        ui.separator();
    } else if screen != Subscreen::Summary {
        for (id, _) in game.heroes() {
            let is_chosen =
                matches!(screen, Subscreen::Market | Subscreen::Bag) && id == adventure.hero;
            if hero_card(ui, game, id, is_chosen) {
                chosen = Some(AdventureCommand::Choose(id));
            }
        }
    }
    adventure.session.scene.event_log.show(ui, game);
    chosen
}

fn hero_card(ui: &mut Ui, game: &Rpg, id: HeroId, is_chosen: bool) -> bool {
    let (palette, hero) = (Palette::of(ui), &game.party()[id]);
    let own_coins = (game.party().purses().len() > 1).then(|| game.party().coins(id));
    let content = |ui: &mut Ui| {
        ui.take_available_width();
        parts::tighten(ui);
        ui.horizontal_top(|ui| {
            beings::hero(hero).show(ui, 36.0);
            ui.vertical(|ui| {
                let number = |ui: &mut Ui| drop(widgets::key_cap(ui, key::HEROES[id.0].name()));
                parts::spread(ui, |ui| parts::line(ui, &hero.name), number);
                let rank = parts::small(words::rank(hero), palette.muted);
                parts::spread(
                    ui,
                    |ui| parts::line(ui, rank),
                    |ui| own_coins.into_iter().for_each(|it| parts::coins(ui, it)),
                );
            });
        });
        ui.columns_const(|[hp, mp]| {
            parts::hp_gauge(hp, hero.hp, hero.max_hp());
            parts::mp_gauge(mp, hero);
        });
        parts::experience_gauge(ui, hero);
        if let Some(raises) = words::raises(hero) {
            parts::line(ui, parts::small(raises, palette.green));
        }
    };
    widgets::card_button(ui, &hero.name, is_chosen, content).clicked()
}
