//! Tests of the RPG's rules, and the helpers that they share.

mod balance;
mod battles;
mod content;
mod expedition;
mod intents;
mod invariants;
mod random_play;
mod rulesets;
mod stored;
mod worlds;

use std::sync::Arc;

use super::*;
use crate::engine::dice::Seed;
use crate::engine::map::{Dir, Map};

const FIRST: HeroId = HeroId(0);
const WORLD_PRESETS: [Preset; 2] = [Preset::Explorer, Preset::Skirmish];
const WORLD_OPTIONS: [WorldOptions; 2] = [WorldOptions::EXPLORER, WorldOptions::SKIRMISH];
const LEFT: Action = Action::Step(Dir::Left);
const RIGHT: Action = Action::Step(Dir::Right);

fn content() -> &'static Content {
    Ruleset::newest().content
}

fn start_on(picture: &str, preset: Preset, classes: &[Class]) -> RpgStart {
    let map = Arc::new(Map::drawn(picture));
    let world = match preset.mode() {
        RpgMode::World(_) => Source::Map(map),
        RpgMode::Expedition => Source::floors(vec![map]),
    };
    RpgStart { world, ..RpgStart::of_preset(preset, classes, 1, Seed(1)) }
}

fn game_on(picture: &str, preset: Preset, classes: &[Class]) -> Rpg {
    Rpg::begin(&start_on(picture, preset, classes)).unwrap()
}

impl Rpg {
    fn act(&mut self, action: Action) -> Vec<RpgEvent> {
        self.apply(&action).unwrap()
    }

    fn monsters_mut(&mut self) -> &mut Vec<RpgMonster> {
        let Phase::Battle(battle) = &mut self.phase else { panic!("no battle") };
        &mut battle.monsters
    }

    /// Attacks, with heroes kept well, until the battle is won.
    fn win_battle(&mut self) -> Vec<RpgEvent> {
        let mut events = Vec::new();
        while let Some(action) = bot::Style::Sensible.battle_move(self) {
            self.party.iter_mut().for_each(Hero::rest);
            events = self.act(action);
        }
        events
    }

    fn purses(&self) -> Vec<u32> {
        self.party.purses().to_vec()
    }
}
