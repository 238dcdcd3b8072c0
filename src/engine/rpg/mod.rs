//! The RPG: a party of heroes crosses a world of markets and battles, or goes down the floors of an
//! expedition.
//!
//! An [`Action`] passes `check`, which changes nothing, and then `execute`, which can't fail and
//! reports what happened as [`RpgEvent`]s. All arithmetic is on integers. A "block" is a cell of the
//! map as the party knows it.

mod action;
mod battle;
pub(crate) mod bot;
mod check;
mod condition;
mod content;
mod encounter;
mod event;
mod execute;
mod expedition;
mod hero;
mod ids;
mod intent;
mod item;
mod kinds;
mod layout;
mod market;
mod monster;
mod names;
mod odds;
mod options;
mod party;
mod problems;
mod rank;
mod refusal;
mod ruleset;
mod score;
pub(crate) mod simulate;
mod site;
mod start;
mod streams;
#[cfg(test)]
mod tests;
mod tier;
mod world;

use std::sync::Arc;

pub(crate) use action::Action;
pub(crate) use battle::{Battle, BattleSnapshot, BlowForecast, DamageSource};
use condition::Condition;
pub(crate) use content::{
    Breed, Content, Event, EventEffect, FloorLook, Gear, Hardship, MoveKind, Perk, PerkSource,
    Reach, Skill, SkillEffect, Stance, Targeting, Trait, Traits,
};
use content::{FloorShape, MonsterMove, Numbers, StatPercents};
pub(crate) use event::{BattleReport, Ending, HeroResult, RpgEvent, StatusChange};
pub(crate) use expedition::{ExpeditionFloor, Offer};
pub(crate) use hero::{BagItem, Hero, Recruit};
pub(crate) use ids::{BagSlot, CardId, Fighter, HeroId, MonsterId, SkillId, WareId};
pub(crate) use intent::Intent;
pub(crate) use item::{Category, Item};
pub(crate) use kinds::{ArmourGrade, Class, Form, MonsterFamily, Potion, School, Stat, Weapon};
use layout::Layout;
pub(crate) use market::Ware;
pub(crate) use monster::RpgMonster;
pub(crate) use names::{NameList, Names};
pub(crate) use odds::{DamageRange, Odds};
pub(crate) use options::{
    Combat, Encounters, Landscape, Origin, Penalty, Preset, RpgMode, StoredOptions, TurnOrder,
    WorldGoal, WorldOptions,
};
pub(crate) use party::Party;
pub(crate) use problems::{RpgMapFault, first_error, floor_problems, problems};
pub(crate) use rank::Rank;
pub(crate) use refusal::RpgRefusal;
pub(crate) use ruleset::Ruleset;
pub(crate) use score::Tally;
pub(crate) use site::Site;
pub(crate) use start::{FloorDesign, FloorNotes, RpgStart, Source};
use streams::{DicePurpose, DiceStreams};
pub(crate) use tier::Tier;
pub(crate) use world::{Block, World};

use super::game::{Game, Outcome, Rules};
use super::map::{Cell, Regions, Size};

ids::indexed_by!(HeroId => Hero, MonsterId => RpgMonster, BagSlot => BagItem, WareId => Ware);

/// What the party is doing, which decides the actions that are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The party walks on the map.
    Grid,
    Market,
    Battle(Battle),
    /// The player must pick one of the cards of this offer.
    Choosing(Offer),
    /// The goal is met, and the player chooses between retiring and playing on.
    Victory,
    Over(Outcome),
}

/// The two kinds of RPG, as a running game knows them. Every rule that differs matches on this.
#[derive(Clone, Debug)]
pub(crate) enum Scenario {
    /// Explorer, Skirmish or a mixture, played with these options.
    World(WorldOptions),
    /// An expedition whose party is now on this floor.
    Expedition(ExpeditionFloor),
}

/// The whole state of one game.
#[derive(Clone, Debug)]
pub(crate) struct Rpg {
    ruleset: Ruleset,
    scenario: Scenario,
    names: Arc<Names>,
    /// The highest level that a hero started with, which lowers the score.
    starting_level: u32,
    dice: DiceStreams,
    party: Party,
    /// The world, or the current floor of an expedition.
    world: World,
    at: Cell,
    /// The cell before the last step, which a party that flees goes back to.
    came_from: Cell,
    phase: Phase,
    /// How many rewards the party has earned and not yet picked.
    rewards_due: usize,
    events_met: Vec<Event>,
    bosses_beaten: Vec<Breed>,
    victorious: bool,
    tally: Tally,
    turns: u32,
}

impl Rpg {
    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(crate) fn mode(&self) -> RpgMode {
        match self.scenario {
            Scenario::World(options) => RpgMode::World(options),
            Scenario::Expedition(_) => RpgMode::Expedition,
        }
    }

    /// Returns the content of the version of the rules that this game is played by.
    pub(crate) fn content(&self) -> &'static Content {
        self.ruleset.content
    }

    /// Tells whether any step may start a battle.
    pub(crate) fn has_ambushes(&self) -> bool {
        match self.scenario {
            Scenario::World(options) => options.encounters == Encounters::AnyStep,
            Scenario::Expedition(_) => false,
        }
    }

    /// Tells whether the party has been in a market of this world or floor.
    pub(crate) fn has_shopped(&self) -> bool {
        !self.world.markets.is_empty()
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// Returns the party, which can be indexed by [`HeroId`].
    pub(crate) fn party(&self) -> &Party {
        &self.party
    }

    pub(crate) fn heroes(&self) -> impl Iterator<Item = (HeroId, &Hero)> {
        self.party.iter().enumerate().map(|(id, hero)| (HeroId(id), hero))
    }

    /// Returns the cell that the party stands on.
    pub(crate) fn at(&self) -> Cell {
        self.at
    }

    pub(crate) fn phase(&self) -> &Phase {
        &self.phase
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        if let Phase::Battle(battle) = &self.phase { Some(battle) } else { None }
    }

    /// Returns the stock of the market that the party is in, or nothing outside one.
    pub(crate) fn wares(&self) -> &[Ware] {
        let market = self.world.markets.get(&self.at).filter(|_| self.phase == Phase::Market);
        market.map_or(&[], |market| &market.wares)
    }

    /// Returns the cards that the player must now pick from, if any.
    pub(crate) fn offer(&self) -> Option<&Offer> {
        if let Phase::Choosing(offer) = &self.phase { Some(offer) } else { None }
    }

    /// Tells whether the goal has been met, even if the game goes on.
    pub(crate) fn is_victorious(&self) -> bool {
        self.victorious
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }
}

impl Game for Rpg {
    type Start = RpgStart;
    type Action = Action;
    type Event = RpgEvent;
    type Refusal = RpgRefusal;
    type Moment = ();

    const NEWEST: Rules = Rules(3);

    fn begin(start: &RpgStart) -> Result<Self, RpgRefusal> {
        let ruleset = Ruleset::of(start.rules).ok_or(RpgRefusal::UnknownRules(start.rules))?;
        start.check()?;
        let has_tier = start.mode == RpgMode::Expedition
            && Tier::all(ruleset.content).any(|tier| tier == start.tier);
        if !(has_tier || start.tier.is_first()) {
            return Err(RpgRefusal::Tier);
        }
        let mut dice = DiceStreams::new(start.seed, ruleset);
        let (content, world_dice) = (ruleset.content, dice.of(DicePurpose::World));
        let (scenario, layout) = match (start.mode, &start.world) {
            (RpgMode::World(options), Source::Map(map)) => (
                Scenario::World(options),
                Layout::drawn(map, options, &content.numbers, world_dice)?,
            ),
            (RpgMode::World(options), Source::Random { width, height }) => {
                let size = Size::new(*width, *height).map_err(|_| RpgRefusal::WorldSize)?;
                (
                    Scenario::World(options),
                    Layout::random(size, options, &content.numbers, world_dice)?,
                )
            }
            (RpgMode::Expedition, Source::Floors { maps, skipped, signs })
                if ruleset.has_expedition =>
            {
                for (map, number) in maps.iter().zip(skipped + 1..) {
                    first_error(floor_problems(map, &Regions::of(map)))
                        .map_err(|problem| RpgRefusal::UnplayableFloor(number, problem))?;
                }
                let floor = ExpeditionFloor::first(ruleset, maps, signs, *skipped, start)?;
                let layout = floor.lay_out();
                (Scenario::Expedition(floor), layout)
            }
            (RpgMode::World(_), Source::Floors { .. }) | (RpgMode::Expedition, _) => {
                return Err(RpgRefusal::Mismatch);
            }
        };
        let least_level = match &scenario {
            Scenario::World(_) => 1,
            Scenario::Expedition(floor) => floor.least_starting_level(),
        };
        let recruit = |it: &Recruit| Recruit { level: it.level.max(least_level), ..it.clone() };
        let recruits = start.party.iter().map(recruit).zip(world_dice.below(Names::MOST)..);
        let hero =
            |(recruit, gear_name)| Hero::new(content, recruit, start.mode.combat(), gear_name);
        let party = Party::new(content, recruits.map(hero).collect(), start.mode);
        let world = World::new(layout);
        let mut game = Self {
            ruleset,
            scenario,
            names: Arc::clone(&start.names),
            starting_level: start.party.iter().map(|recruit| recruit.level).fold(1, u32::max),
            dice,
            party,
            at: world.start(),
            came_from: world.start(),
            world,
            phase: Phase::Grid,
            rewards_due: 0,
            events_met: Vec::new(),
            bosses_beaten: Vec::new(),
            victorious: false,
            tally: Tally::default(),
            turns: 0,
        };
        match game.scenario.clone() {
            Scenario::World(_) => {}
            Scenario::Expedition(floor) => game.set_out(&floor),
        }
        Ok(game)
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<RpgEvent>, RpgRefusal> {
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

    /// Counts the party's steps and the heroes' turns in battle.
    fn turns(&self) -> u32 {
        self.turns
    }
}
