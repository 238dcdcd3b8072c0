//! The RPG: a party of heroes crosses a world of markets and battles.
//!
//! An [`Action`] passes `check`, which changes nothing, and then `execute`, which can't fail and
//! tells what happened as [`Event`]s. All arithmetic is on integers.

mod action;
mod battle;
mod blow;
pub(crate) mod bot;
mod check;
mod condition;
mod content;
mod edition;
mod encounter;
mod event;
mod execute;
mod expedition;
mod hero;
mod intent;
mod item;
mod kinds;
mod layout;
mod market;
mod monster;
mod names;
mod options;
mod party;
mod places;
mod problems;
mod rank;
mod refusal;
mod score;
pub(crate) mod simulate;
mod site;
mod start;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
mod world;

use std::sync::Arc;

pub(crate) use action::Action;
pub(crate) use battle::{Battle, Means, Tableau};
pub(crate) use blow::{Odds, Span};
use condition::Condition;
pub(crate) use content::{
    Breed, Deed, Effect, Gear, NUMBERS, Perk, Reach, Skill, Stance, Trait, Traits,
};
use content::{Might, Move, Prey};
use edition::{Edition, Purpose, Streams};
pub(crate) use event::{Change, Ending, Event, Report, Share};
pub(crate) use expedition::Floor;
pub(crate) use hero::{Held, Hero, Recruit};
pub(crate) use intent::Intent;
pub(crate) use item::{Category, Item};
pub(crate) use kinds::{Class, Form, Grade, Kind, Potion, School, Stat, Weapon};
use layout::Layout;
pub(crate) use market::Ware;
pub(crate) use monster::Monster;
pub(crate) use names::{List, Names};
pub(crate) use options::{
    Combat, Encounters, Goal, Options, Order, Origin, Penalty, Preset, Terrain,
};
pub(crate) use party::Party;
pub(crate) use places::{Card, Fighter, HeroId, MonsterId, Shelf, SkillId, Slot};
pub(crate) use problems::{Fault, first_error, floor_problems, problems};
pub(crate) use rank::Rank;
pub(crate) use refusal::Refusal;
pub(crate) use score::Tally;
pub(crate) use site::Site;
pub(crate) use start::{Sign, Source, Start};
pub(crate) use world::{Block, World};

use super::game::{Game, Outcome, Rules};
use super::map::{Cell, Regions, Size};

places::indexed_by!(HeroId => Hero, MonsterId => Monster, Slot => Held, Shelf => Ware);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Grid,
    Market,
    Battle(Battle),
    /// The player picks one of these.
    LevelUp(Vec<Perk>),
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
    party: Party,
    /// Which floor `world` is, in an expedition.
    floor: Option<Floor>,
    world: World,
    at: Cell,
    came_from: Cell,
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
    pub(crate) fn party(&self) -> &Party {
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
        let market = self.world.markets.get(&self.at).filter(|_| self.phase == Phase::Market);
        market.map_or(&[], |market| &market.wares)
    }

    /// By [`Card`].
    pub(crate) fn perks_on_offer(&self) -> &[Perk] {
        if let Phase::LevelUp(perks) = &self.phase { perks } else { &[] }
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
        let (options, world_dice) = (start.options, dice.of(Purpose::World));
        let (floor, layout) = match &start.world {
            Source::Map(map) => (None, Layout::drawn(map, options, world_dice)?),
            Source::Random { width, height } => {
                let size = Size::new(*width, *height).map_err(|_| Refusal::WorldSize)?;
                (None, Layout::random(size, options, world_dice)?)
            }
            Source::Floors { .. } if !edition.has_expedition => return Err(Refusal::Mismatch),
            Source::Floors { maps, skipped, signs } => {
                for (map, number) in maps.iter().zip(skipped + 1..) {
                    first_error(floor_problems(map, &Regions::of(map)))
                        .map_err(|problem| Refusal::UnplayableFloor(number, problem))?;
                }
                let floor = Floor::first(maps, signs, *skipped, start.seed);
                (Some(floor.clone()), floor.lay_out())
            }
        };
        let recruits = start.party.iter().cloned().zip(world_dice.below(Names::MOST)..);
        let hero = |(recruit, gear_name)| Hero::new(recruit, options.combat(), gear_name);
        let (party, world) = (Party::new(recruits.map(hero).collect()), World::new(layout));
        let mut game = Self {
            edition,
            options,
            names: Arc::clone(&start.names),
            starting_level: party.level(),
            dice,
            party,
            floor,
            at: world.start(),
            came_from: world.start(),
            world,
            phase: Phase::Grid,
            victorious: false,
            tally: Tally::default(),
            turns: 0,
        };
        if options.is_expedition() {
            game.offer_perks();
        }
        Ok(game)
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
