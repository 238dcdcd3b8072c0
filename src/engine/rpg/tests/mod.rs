//! Tests of the RPG's rules, and the helpers that they share.

mod balance;
mod battles;
mod bosses;
mod content;
mod events;
mod expedition;
mod floors;
mod intents;
mod invariants;
mod random_play;
mod rewards;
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
const FOE: MonsterId = MonsterId(0);
const ATTACK: Action = Action::Attack(FIRST, FOE);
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

fn on_floor(picture: &str) -> Rpg {
    game_on(picture, Preset::Expedition, &Class::ALL)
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

    /// Wins the battle with one blow.
    fn win_at_once(&mut self) -> Vec<RpgEvent> {
        self.monsters_mut().iter_mut().for_each(|it| (it.hp, it.intent) = (0, Intent::default()));
        self.monsters_mut()[0].hp = 1;
        self.act(Action::Attack(FIRST, MonsterId(0)))
    }

    fn skill(&self, hero: HeroId, name: &str, target: impl Into<Fighter>) -> Action {
        let (skill, _) = self.party[hero].skills().find(|(_, it)| it.id == name).unwrap();
        Action::Use(hero, skill, target.into())
    }

    fn wounds(&self) -> Vec<u32> {
        self.party.iter().map(|hero| hero.max_hp() - hero.hp).collect()
    }

    fn foe(&mut self) -> RpgMonster {
        self.monsters_mut()[0]
    }

    /// Starts a battle against sturdy monsters of these breeds. The first begins at the move with
    /// the index `first_move`.
    fn facing(mut self, breeds: &[&str], first_move: usize) -> Self {
        let (content, percents) =
            (self.content(), StatPercents { hp_percent: 500, damage_percent: 100 });
        let monster = |id: &&str| {
            RpgMonster::of(content, content.breeds().find(|it| it.id == *id).unwrap(), 1, percents)
        };
        let mut monsters = Vec::from_iter(breeds.iter().map(monster));
        monsters[0].moves_made = first_move;
        let rolls = battle::Rolls::Rolled(self.dice.of(DicePurpose::Blows));
        let mut context =
            battle::BattleContext { party: &mut self.party, rolls, events: &mut Vec::new() };
        self.phase = Phase::Battle(Battle::begin(content, monsters, Combat::Tactics, &mut context));
        self
    }

    pub(crate) fn perks_on_offer(&self) -> &[Perk] {
        if let Some(Offer::Perks(perks)) = self.offer() { perks } else { &[] }
    }

    fn purses(&self) -> Vec<u32> {
        self.party.purses().to_vec()
    }
}
