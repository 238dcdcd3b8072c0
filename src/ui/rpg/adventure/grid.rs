//! Walking the world.

use egui::{Align2, CursorIcon, Ui};

use super::autopilot::Errand;
use super::offer::{self, Command, Offer, key};
use super::{Adventure, results};
use crate::engine::map::Cell;
use crate::engine::rpg::{Action, Block, Rpg};
use crate::i18n::t;
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::icons;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::scene::rpg::{names, words};

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let explore = match adventure.autopilot {
        Some(_) => (Button::new(t!("rpg-stop")).icon(icons::PAUSE), Command::Halt),
        None => {
            let button = Button::new(t!("rpg-explore")).icon(icons::PLAY);
            (button.tip(t!("rpg-explore-tip")), Command::Run(Errand::Explore))
        }
    };
    let market = if is_at_market(adventure) {
        enter(Button::new(t!("rpg-market")).sprite(pieces::MARKET))
    } else {
        let button = Button::new(t!("rpg-to-market")).sprite(pieces::MARKET);
        Offer::new(button, key::TO_MARKET, Command::Run(Errand::ToMarket))
    };
    let mut offers =
        vec![Offer::new(explore.0.min_size([170.0, 0.0].into()), key::EXPLORE, explore.1), market];
    if adventure.autopilot.is_none() {
        let leave = Button::new(t!("rpg-leave-game")).icon(icons::FLAG);
        offers.push(Offer::new(leave, key::BACK, Command::Quit));
    }
    offers
}

fn is_at_market(adventure: &Adventure) -> bool {
    adventure.game().check(Action::Enter).is_ok()
}

fn enter(button: Button) -> Offer {
    Offer::new(button, key::CONFIRM, Command::Do(Action::Enter))
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    let (game, scene) = adventure.session.picture();
    let (view, game) = (scene.land.show(ui, game), adventure.game());
    let destination = adventure.autopilot.as_ref().map(|autopilot| autopilot.destination);
    if let Some(cell) = destination.flatten() {
        view.outline(cell, Palette::of(ui).blue);
    }
    let asks = is_at_market(adventure) && destination.is_none();
    asks.then(|| market_question(&view, game)).flatten().or(pointed(&view, game))
}

/// It takes no keys but Enter, so walking on is the answer "no".
fn market_question(view: &BoardView, game: &Rpg) -> Option<Command> {
    let (board, party) = (view.response.rect, view.projection.to_screen(middle(game.at())));
    let is_low = party.y > board.bottom() - 160.0;
    let side = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    results::card(view.painter.ctx(), "market question", board, side, |ui| {
        let row = |ui: &mut Ui| {
            pieces::MARKET.show(ui, 32.0);
            ui.label(t!("rpg-market-question"));
            let clicked = offer::buttons(ui, [enter(Button::new(t!("rpg-go-in")).primary())]);
            ui.weak(t!("rpg-or-walk-on"));
            clicked
        };
        ui.horizontal(row).inner
    })
}

/// Tells of the block under the pointer, and travels there on a click.
fn pointed(view: &BoardView, game: &Rpg) -> Option<Command> {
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
    match response.clicked() {
        true if cell != game.at() => Some(Command::Run(Errand::Travel(cell))),
        true => game.check(Action::Enter).is_ok().then_some(Command::Do(Action::Enter)),
        false => None,
    }
}

fn landmark(game: &Rpg, cell: Cell) -> Option<String> {
    match game.world().block(cell) {
        Block::Market => Some(t!("rpg-market")),
        Block::Cleared => Some(t!("rpg-log-won")),
        Block::Battle => {
            let survivors = game.world().survivors(cell).unwrap_or_default().iter();
            let lines = survivors.filter(|monster| monster.is_standing()).map(|monster| {
                let (name, kind) = (names::monster(game, monster), words::kind(monster.kind));
                format!("\n{name}, {kind}: HP {}/{}", monster.hp, monster.max_hp)
            });
            Some(t!("rpg-battle-block") + &lines.collect::<String>())
        }
        _ => (cell == game.world().start()).then(|| t!("rpg-camp")),
    }
}
