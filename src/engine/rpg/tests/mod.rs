mod balance;
mod battles;
mod editions;
mod invariants;
mod stored;
mod worlds;

use std::sync::Arc;

use super::*;
use crate::engine::dice::Seed;
use crate::engine::map::{Dir, Map};

const FIRST: HeroId = HeroId(0);
const RIGHT: Action = Action::Step(Dir::Right);

fn start_on(picture: &str, preset: Preset, classes: &[Class]) -> Start {
    let world = Source::Map(Arc::new(Map::drawn(picture)));
    Start { world, ..Start::of_preset(preset, classes, 1, Seed(1)) }
}

fn game_on(picture: &str, preset: Preset, classes: &[Class]) -> Rpg {
    Rpg::begin(&start_on(picture, preset, classes)).unwrap()
}

impl Rpg {
    fn act(&mut self, action: Action) -> Vec<Event> {
        self.apply(&action).unwrap()
    }

    fn monsters_mut(&mut self) -> &mut Vec<Monster> {
        let Phase::Battle(battle) = &mut self.phase else { panic!("no battle") };
        &mut battle.monsters
    }

    /// Attacks, with heroes kept well, until the battle is won.
    fn win_battle(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(action) = bot::sensible_move(self) {
            self.party.iter_mut().for_each(Hero::rest);
            events = self.act(action);
        }
        events
    }

    fn purses(&self) -> Vec<u32> {
        self.party.iter().map(|hero| hero.coins).collect()
    }
}
