//! The screen on which the party walks the map.

use egui::{CursorIcon, Ui};

use super::autopilot::AutopilotTask;
use super::offer::{AdventureCommand, OfferedCommand, key};
use super::state::AdventureScreen;
use super::{hints, site_cards};
use crate::engine::map::Cell;
use crate::engine::rpg::{Action, Block, Rpg, Scenario, Site};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{land, pieces};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::scene::rpg::{names, words};

pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let game = adventure.game();
    let (space, command) = match (&adventure.autopilot, game.scenario()) {
        (Some(_), _) => {
            (Button::new(t!("rpg-stop")).icon(icons::PAUSE), AdventureCommand::StopAutopilot)
        }
        (None, Scenario::Expedition(_)) => {
            (Button::new(t!("rpg-next-way")).icon(icons::NEXT), AdventureCommand::NextSite)
        }
        (None, Scenario::World(_)) => {
            let button = Button::new(t!("rpg-explore")).icon(icons::PLAY);
            (button.tip(t!("rpg-explore-tip")), AdventureCommand::Run(AutopilotTask::Explore))
        }
    };
    let mut offers =
        vec![OfferedCommand::new(space.min_size([190.0, 0.0].into()), key::EXPLORE, command)];
    let way = adventure.reachable_sites.chosen.filter(|cell| *cell != game.at());
    let go = |cell| {
        let button = Button::new(t!("rpg-go-there")).primary();
        OfferedCommand::new(button, key::CONFIRM, adventure.reachable_sites.go_to(game, cell))
    };
    let to_market = AdventureCommand::Run(AutopilotTask::ToMarket);
    let shop_first = || {
        let button = Button::new(t!("rpg-shop-first")).sprite(pieces::MARKET).primary();
        hints::must_shop(game).then(|| OfferedCommand::new(button, key::CONFIRM, to_market))
    };
    offers.extend(way.map(go).or_else(|| enter(adventure)).or_else(shop_first));
    match game.scenario() {
        Scenario::World(_) if game.world().block(game.at()) != Block::Market => {
            let button = Button::new(t!("rpg-to-market")).sprite(pieces::MARKET);
            offers.push(OfferedCommand::new(button, key::TO_MARKET, to_market));
        }
        Scenario::Expedition(_) if game.has_trader() && game.world().has_stairs(game.at()) => {
            let button = Button::new(t!("rpg-trade")).sprite(pieces::MARKET);
            offers.push(OfferedCommand::of_action(button, key::TO_MARKET, Action::Trade, game));
        }
        Scenario::World(_) | Scenario::Expedition(_) => {}
    }
    // A playtest can't be kept for later. It is left by the top bar's button to the editor.
    if adventure.autopilot.is_none() && !adventure.session.is_playtest {
        let leave = Button::new(t!("rpg-leave-game")).icon(icons::FLAG);
        offers.push(OfferedCommand::new(leave, key::BACK, AdventureCommand::Quit));
    }
    offers
}

/// Returns the button that uses the market, shrine or stairs that the party stands on.
fn enter(adventure: &AdventureScreen) -> Option<OfferedCommand> {
    let game = adventure.game();
    let (label, sprite) = match game.world().block(game.at()) {
        Block::Market => (t!("rpg-go-in"), pieces::MARKET),
        Block::Shrine => (t!("rpg-rest"), pieces::SHRINE),
        Block::Stairs => (t!("rpg-take-stairs"), land::STAIRS),
        _ => return None,
    };
    let button = Button::new(label).sprite(sprite).primary();
    let offer = OfferedCommand::of_action(button, key::CONFIRM, Action::Enter, game);
    Some(OfferedCommand { command: adventure.reachable_sites.go_to(game, game.at()), ..offer })
}

pub(crate) fn advice(adventure: &AdventureScreen) -> String {
    let game = adventure.game();
    match (game.scenario(), game.world().block(game.at())) {
        (_, Block::Market) => t!("rpg-market-question"),
        (Scenario::Expedition(floor), Block::Stairs) => site_cards::about_stairs(floor),
        (Scenario::World(_) | Scenario::Expedition(_), _) => t!("rpg-advice-grid"),
    }
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    let (game, scene) = adventure.session.picture();
    hints::above_map(ui, game);
    let view = scene.map_view.show(ui, game);
    let destination = adventure.autopilot.as_ref().and_then(|autopilot| autopilot.destination);
    if let Some(cell) =
        destination.or(adventure.reachable_sites.pointed).or(adventure.reachable_sites.chosen)
    {
        let center = view.projection.rect_of(cell).center();
        view.painter.circle_stroke(center, view.piece_side() * 0.95, (3.0, Palette::of(ui).accent));
    }
    pointed(&view, adventure)
}

/// Shows a tooltip for the cell under the pointer, and travels there on a click.
fn pointed(view: &BoardView, adventure: &AdventureScreen) -> Option<AdventureCommand> {
    let game = adventure.game();
    let world = game.world();
    let cell = view.hovered_cell().filter(|cell| world.map().size().contains(*cell))?;
    if world.block(cell) == Block::Inaccessible {
        return view
            .response
            .clicked()
            .then_some(AdventureCommand::Run(AutopilotTask::Travel(cell)));
    }
    view.outline(cell, Palette::of(view.painter.ctx()).accent);
    let mut response = view.response.clone().on_hover_cursor(CursorIcon::PointingHand);
    if let Some(text) = tooltip(game, cell) {
        response = response.on_hover_text_at_pointer(text);
    }
    let has_effect = cell != game.at() || game.check(Action::Enter).is_ok();
    (response.clicked() && has_effect).then(|| adventure.reachable_sites.go_to(game, cell))
}

/// Returns the tooltip of a cell, if there is anything to say about it.
fn tooltip(game: &Rpg, cell: Cell) -> Option<String> {
    match game.scenario() {
        Scenario::World(_) => world_tooltip(game, cell),
        Scenario::Expedition(floor) => site_cards::about(game, floor, cell)
            .or_else(|| (cell == game.world().start()).then(|| Site::Start.to_string())),
    }
}

fn world_tooltip(game: &Rpg, cell: Cell) -> Option<String> {
    match game.world().block(cell) {
        Block::Market => Some(t!("rpg-market")),
        Block::Cleared => Some(t!("rpg-log-won")),
        Block::Battle(_) => {
            let survivors = game.world().survivors(cell).unwrap_or_default().iter();
            let lines = survivors.filter(|monster| monster.is_standing()).map(|monster| {
                let (name, kind) =
                    (names::monster(game, monster), words::family(monster.breed.family));
                format!("\n{name}, {kind}: HP {}/{}", monster.hp, monster.max_hp)
            });
            Some(t!("rpg-battle-block") + &lines.collect::<String>())
        }
        _ => (cell == game.world().start()).then(|| t!("rpg-camp")),
    }
}
