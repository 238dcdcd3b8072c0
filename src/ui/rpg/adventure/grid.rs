//! The screen on which the party walks the map.

use egui::{CursorIcon, Ui};

use super::autopilot::Errand;
use super::destination_cards;
use super::offer::{Command, Offer, key};
use super::state::Adventure;
use crate::engine::game::Game;
use crate::engine::map::Cell;
use crate::engine::rpg::{Action, Block, Rpg, Scenario};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{land, pieces};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::scene::rpg::{names, words};

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let game = adventure.game();
    let (space, command) = match (&adventure.autopilot, game.scenario()) {
        (Some(_), _) => (Button::new(t!("rpg-stop")).icon(icons::PAUSE), Command::Halt),
        (None, Scenario::Expedition(_)) => {
            (Button::new(t!("rpg-next-way")).icon(icons::NEXT), Command::NextWay)
        }
        (None, Scenario::World(_)) => {
            let button = Button::new(t!("rpg-explore")).icon(icons::PLAY);
            (button.tip(t!("rpg-explore-tip")), Command::Run(Errand::Explore))
        }
    };
    let mut offers = vec![Offer::new(space.min_size([190.0, 0.0].into()), key::EXPLORE, command)];
    let way = adventure.ways.chosen.filter(|cell| *cell != game.at());
    let go = |cell| {
        let button = Button::new(t!("rpg-go-there")).primary();
        Offer::new(button, key::CONFIRM, adventure.ways.go_to(game, cell))
    };
    offers.extend(way.map(go).or_else(|| enter(adventure)));
    match game.scenario() {
        Scenario::World(_) if game.world().block(game.at()) != Block::Market => {
            let button = Button::new(t!("rpg-to-market")).sprite(pieces::MARKET);
            offers.push(Offer::new(button, key::TO_MARKET, Command::Run(Errand::ToMarket)));
        }
        Scenario::World(_) | Scenario::Expedition(_) => {}
    }
    // A playtest can't be kept for later. It is left by the top bar's button to the editor.
    if adventure.autopilot.is_none() && !adventure.session.is_playtest {
        let leave = Button::new(t!("rpg-leave-game")).icon(icons::FLAG);
        offers.push(Offer::new(leave, key::BACK, Command::Quit));
    }
    offers
}

/// Returns the button that uses the market, shrine or stairs that the party stands on.
fn enter(adventure: &Adventure) -> Option<Offer> {
    let game = adventure.game();
    let (label, sprite) = match game.world().block(game.at()) {
        Block::Market => (t!("rpg-go-in"), pieces::MARKET),
        Block::Shrine => (t!("rpg-rest"), pieces::SHRINE),
        Block::Stairs => (t!("rpg-take-stairs"), land::STAIRS),
        _ => return None,
    };
    let button = Button::new(label).sprite(sprite).primary();
    let offer = Offer::of_action(button, key::CONFIRM, Action::Enter, game);
    Some(Offer { command: adventure.ways.go_to(game, game.at()), ..offer })
}

pub(crate) fn advice(adventure: &Adventure) -> String {
    let game = adventure.game();
    match (game.scenario(), game.world().block(game.at())) {
        (_, Block::Market) => t!("rpg-market-question"),
        (Scenario::Expedition(floor), Block::Stairs) if floor.is_last() => t!("rpg-way-out"),
        (Scenario::Expedition(_), Block::Stairs) => t!("rpg-advice-stairs"),
        (Scenario::World(_), _) if game.turns() == 0 => t!("rpg-advice-first"),
        (Scenario::World(_) | Scenario::Expedition(_), _) => t!("rpg-advice-grid"),
    }
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    let (game, scene) = adventure.session.picture();
    let view = scene.land.show(ui, game);
    let destination = adventure.autopilot.as_ref().and_then(|autopilot| autopilot.destination);
    if let Some(cell) = destination.or(adventure.ways.pointed).or(adventure.ways.chosen) {
        let center = view.projection.rect_of(cell).center();
        view.painter.circle_stroke(center, view.piece_side() * 0.95, (3.0, Palette::of(ui).accent));
    }
    pointed(&view, adventure)
}

/// Shows a tooltip for the cell under the pointer, and travels there on a click.
fn pointed(view: &BoardView, adventure: &Adventure) -> Option<Command> {
    let game = adventure.game();
    let world = game.world();
    let cell = view.hovered_cell().filter(|cell| world.map().size().contains(*cell))?;
    if world.block(cell) == Block::Inaccessible {
        return view.response.clicked().then_some(Command::Run(Errand::Travel(cell)));
    }
    view.outline(cell, Palette::of(view.painter.ctx()).accent);
    let mut response = view.response.clone().on_hover_cursor(CursorIcon::PointingHand);
    if let Some(text) = landmark(game, cell) {
        response = response.on_hover_text_at_pointer(text);
    }
    let has_effect = cell != game.at() || game.check(Action::Enter).is_ok();
    (response.clicked() && has_effect).then(|| adventure.ways.go_to(game, cell))
}

/// Returns the tooltip of a cell, if there is anything to say about it.
fn landmark(game: &Rpg, cell: Cell) -> Option<String> {
    match game.scenario() {
        Scenario::World(_) => world_landmark(game, cell),
        Scenario::Expedition(floor) => destination_cards::about(game, floor, cell)
            .or_else(|| (cell == game.world().start()).then(|| t!("tile-start"))),
    }
}

fn world_landmark(game: &Rpg, cell: Cell) -> Option<String> {
    match game.world().block(cell) {
        Block::Market => Some(t!("rpg-market")),
        Block::Cleared => Some(t!("rpg-log-won")),
        Block::Battle(_) => {
            let survivors = game.world().survivors(cell).unwrap_or_default().iter();
            let lines = survivors.filter(|monster| monster.is_standing()).map(|monster| {
                let (name, kind) = (names::monster(game, monster), words::kind(monster.breed.kind));
                format!("\n{name}, {kind}: HP {}/{}", monster.hp, monster.max_hp)
            });
            Some(t!("rpg-battle-block") + &lines.collect::<String>())
        }
        _ => (cell == game.world().start()).then(|| t!("rpg-camp")),
    }
}
