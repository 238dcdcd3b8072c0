//! Players for measuring the balance. They use only a player's actions and information.

mod cards;
mod expedition_shop;
mod fight;
mod plan;
mod route;
mod world_shop;

use super::{Action, Block, Phase, Rpg, Scenario};
use crate::engine::map::Cell;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Shops, casts and drinks.
    Sensible,
    /// Never shops, and only attacks.
    Reckless,
    /// Plays like the sensible bot, and also answers the intents of an expedition's monsters.
    Tactician,
}

impl Style {
    /// Returns the next action in a battle, or `None` outside one.
    pub(crate) fn battle_move(self, game: &Rpg) -> Option<Action> {
        match (self, game.scenario()) {
            (Self::Reckless, _) => fight::reckless_move(game),
            (_, Scenario::World(_)) => fight::sensible_move(game),
            (_, Scenario::Expedition(_)) => plan::best_move(game, self == Self::Tactician),
        }
    }
}

/// A simulated player, with the little that it remembers between actions.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    style: Style,
    destination: Option<Cell>,
    /// How many battles had been fought at the last visit to a market.
    shopped_after: Option<u32>,
}

impl Bot {
    pub(crate) fn new(style: Style) -> Self {
        Self { style, destination: None, shopped_after: None }
    }

    /// Returns the next action, or `None` once the game is over.
    pub(crate) fn choose(&mut self, game: &Rpg) -> Option<Action> {
        match game.phase() {
            Phase::Over(_) => None,
            Phase::Victory => Some(Action::Retire),
            Phase::Choosing(offer) => cards::best_card(game, offer),
            Phase::Market => {
                self.shopped_after = Some(game.tally().battles());
                let trade = match game.scenario() {
                    Scenario::World(_) => world_shop::next_trade(game),
                    Scenario::Expedition(_) => expedition_shop::next_trade(game),
                };
                Some(trade.unwrap_or(Action::Leave))
            }
            Phase::Battle(_) => {
                self.destination = None;
                self.style.battle_move(game)
            }
            Phase::Grid => match game.scenario() {
                Scenario::World(_) => self.prepare(game).or_else(|| self.walk(game)),
                Scenario::Expedition(floor) => self.explore_floor(game, floor),
            },
        }
    }

    fn wants_to_shop(&self, game: &Rpg) -> bool {
        self.style != Style::Reckless && self.shopped_after != Some(game.tally().battles())
    }

    fn prepare(&mut self, game: &Rpg) -> Option<Action> {
        if self.wants_to_shop(game) && game.check(Action::Enter).is_ok() {
            return Some(Action::Enter);
        }
        (self.style != Style::Reckless).then(|| world_shop::next_preparation(game)).flatten()
    }

    fn walk(&mut self, game: &Rpg) -> Option<Action> {
        let (world, at) = (game.world(), game.at());
        if self.destination.is_none_or(|cell| cell == at) {
            let worth_a_trip = self.wants_to_shop(game) && world_shop::can_afford_gear(game);
            let market = || world.nearest(at, |cell| world.block(cell) == Block::Market);
            self.destination = (worth_a_trip.then(market).flatten())
                .or_else(|| world.next_to_explore(at))
                // If every cell is visited, the bot walks to and fro until it is ambushed.
                .or_else(|| world.nearest(at, |it| it != at && world.block(it) != Block::Market))
                .or_else(|| world.nearest(at, |cell| cell != at));
        }
        world.step_towards(at, self.destination?).map(Action::Step)
    }
}
