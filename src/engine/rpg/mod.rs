//! The RPG: a party of heroes crosses a world of markets and battles.
//!
//! An [`Action`] passes `check`, which changes nothing, and then `execute`, which can't fail and
//! tells what happened as [`Event`]s. All arithmetic is on integers.

mod action;
mod battle;
mod blow;
pub(crate) mod bot;
mod check;
mod edition;
mod encounter;
mod event;
mod execute;
mod hero;
mod item;
mod kinds;
mod layout;
mod market;
mod monster;
mod names;
mod options;
mod places;
mod problems;
mod refusal;
mod score;
pub(crate) mod simulate;
mod start;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
mod world;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use action::Action;
pub(crate) use battle::Battle;
pub(crate) use blow::{Odds, Span};
use edition::{Edition, Purpose, Streams};
pub(crate) use event::{Ending, Event, Fighter, Report, Share};
pub(crate) use hero::{Held, Hero, Recruit};
pub(crate) use item::{Category, Item};
pub(crate) use kinds::{Class, Form, Grade, Kind, Potion, School, Stat, Weapon};
use layout::Layout;
use market::Market;
pub(crate) use market::Ware;
pub(crate) use monster::Monster;
pub(crate) use names::{List, Names};
pub(crate) use options::{Encounters, Goal, Options, Order, Origin, Penalty, Preset, Terrain};
pub(crate) use places::{HeroId, MonsterId, Shelf, Slot};
pub(crate) use problems::{Fault, problems};
pub(crate) use refusal::Refusal;
pub(crate) use score::Tally;
pub(crate) use start::{Source, Start};
pub(crate) use world::{Block, World};

use super::game::{Game, Outcome, Rules};
use super::map::Cell;

places::indexed_by!(HeroId => Hero, MonsterId => Monster, Slot => Held, Shelf => Ware);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Grid,
    Market,
    Battle(Battle),
    /// The goal is met, and the player chooses between retiring and playing on.
    Victory,
    Over(Outcome),
}

/// One game.
#[derive(Clone, Debug)]
pub(crate) struct Rpg {
    edition: Edition,
    options: Options,
    names: Arc<Names>,
    /// The highest hero's.
    starting_level: u32,
    dice: Streams,
    world: World,
    markets: BTreeMap<Cell, Market>,
    party: Vec<Hero>,
    at: Cell,
    phase: Phase,
    victorious: bool,
    tally: Tally,
    turns: u32,
}

impl Rpg {
    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// Indexed by [`HeroId`].
    pub(crate) fn party(&self) -> &Vec<Hero> {
        &self.party
    }

    pub(crate) fn heroes(&self) -> impl Iterator<Item = (HeroId, &Hero)> {
        self.party.iter().enumerate().map(|(id, hero)| (HeroId(id), hero))
    }

    /// Where the party stands.
    pub(crate) fn at(&self) -> Cell {
        self.at
    }

    pub(crate) fn phase(&self) -> &Phase {
        &self.phase
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        if let Phase::Battle(battle) = &self.phase { Some(battle) } else { None }
    }

    /// The stock of the market that the party is in, by [`Shelf`].
    pub(crate) fn wares(&self) -> &[Ware] {
        let market = self.markets.get(&self.at).filter(|_| self.phase == Phase::Market);
        market.map_or(&[], |market| &market.wares)
    }

    /// Whether the goal has been met, even if the game goes on.
    pub(crate) fn is_victorious(&self) -> bool {
        self.victorious
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }
}

impl Game for Rpg {
    type Start = Start;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Moment = ();

    const NEWEST: Rules = Rules(2);

    fn begin(start: &Start) -> Result<Self, Refusal> {
        let edition = Edition::of(start.rules)?;
        start.check()?;
        let mut dice = Streams::new(start.seed, edition);
        let world = World::new(Layout::new(&start.world, start.options, dice.of(Purpose::World))?);
        let gear_names = dice.of(Purpose::World).below(Names::MOST)..;
        let recruits = start.party.iter().cloned().zip(gear_names);
        Ok(Self {
            edition,
            options: start.options,
            names: Arc::clone(&start.names),
            starting_level: start.party.iter().map(|recruit| recruit.level).fold(1, u32::max),
            dice,
            at: world.start(),
            world,
            markets: BTreeMap::new(),
            party: recruits.map(|(recruit, gear_name)| Hero::new(recruit, gear_name)).collect(),
            phase: Phase::Grid,
            victorious: false,
            tally: Tally::default(),
            turns: 0,
        })
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        self.check(*action)?;
        let mut events = Vec::new();
        self.execute(*action, &mut events);
        Ok(events)
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Playing }
    }

    fn score(&self) -> u32 {
        self.points().total()
    }

    fn moment(&self) {}

    /// Steps, and heroes' turns in battle.
    fn turns(&self) -> u32 {
        self.turns
    }
}
