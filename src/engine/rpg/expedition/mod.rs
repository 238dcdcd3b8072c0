//! What only the Expedition has: floors, shrines, stairs and perks, and wounds that last.

mod floor;
mod generate;
mod populate;

pub(crate) use floor::ExpeditionFloor;

use super::{
    Battle, Block, DicePurpose, Ending, HeroId, HeroResult, Perk, Phase, Potion, Rank, Rpg,
    RpgEvent, Scenario, Trait, World, market,
};
use crate::engine::game::Outcome;

impl Rpg {
    /// Counts the floors whose stairs were taken. `floor` is the one that the party is on.
    pub(crate) fn floors_cleared(&self, floor: &ExpeditionFloor) -> usize {
        floor.index + usize::from(self.victorious)
    }

    /// Returns the coins that the party would get for winning a battle of this rank on `floor`.
    pub(crate) fn prize(&self, floor: &ExpeditionFloor, rank: Rank) -> u32 {
        let fortune = self.party.iter().map(|hero| hero.trait_share(Trait::Fortune, 100)).max();
        let percent = rank.reward_percent(self.content()) * (100 + fortune.unwrap_or(0)) / 100;
        let level = floor.level();
        self.ruleset.content.expedition.coins_for_win.percent_at(percent, level)
            * self.party.len() as u32
    }

    pub(super) fn use_shrine(&mut self, events: &mut Vec<RpgEvent>) {
        self.party.iter_mut().for_each(|hero| hero.rest());
        self.world.spend_shrine(self.at);
        events.push(RpgEvent::Rested);
    }

    pub(super) fn take_stairs(&mut self, events: &mut Vec<RpgEvent>) {
        let next = match &self.scenario {
            Scenario::World(_) => unreachable!("only the floors of an expedition have stairs"),
            Scenario::Expedition(floor) => floor.next(),
        };
        let Some(next) = next else {
            self.victorious = true;
            self.phase = Phase::Over(Outcome::Won);
            return events.push(RpgEvent::Victory);
        };
        self.world = World::new(next.lay_out());
        self.at = self.world.start();
        for hero in self.party.iter_mut() {
            hero.gain(
                Potion::Health,
                hero.max_hp() * self.ruleset.content.expedition.stairs_heal_percent / 100,
            );
            hero.gain(
                Potion::Mana,
                hero.max_mp() * self.ruleset.content.expedition.stairs_heal_percent / 100,
            );
        }
        events.push(RpgEvent::Descended(next.number()));
        self.scenario = Scenario::Expedition(next);
    }

    /// Gives the party coins, and puts a piece of gear in the first hero's bag.
    pub(super) fn open_chest(&mut self, events: &mut Vec<RpgEvent>) {
        let finder = HeroId(0);
        let level = self.party.iter().map(|hero| hero.level).fold(u32::MAX, u32::min);
        let coins =
            self.ruleset.content.expedition.treasure_coins.at(level) * self.party.len() as u32;
        let item =
            market::random_gear(self.content(), level + 1, self.dice.of(DicePurpose::Treasure));
        // The item is as strong as one of the next level, but the heroes can use it now.
        let item = item.for_level(level);
        self.earn(finder, coins);
        self.party[finder].receive(item);
        events.extend([RpgEvent::FoundCoins(finder, coins), RpgEvent::FoundItem(finder, item)]);
    }

    /// Pays or charges the party after a battle, and revives fainted heroes unless all fell. The
    /// shared purse's coins are reported as the first hero's.
    pub(super) fn pay_for_expedition_battle(
        &mut self,
        floor: &ExpeditionFloor,
        ending: Ending,
        battle: &Battle,
    ) -> Vec<HeroResult> {
        let (rank, level) = (battle.rank(), floor.level());
        let (mut coins, experience) = match ending {
            Ending::Won => (
                self.prize(floor, rank),
                self.ruleset
                    .content
                    .numbers
                    .experience_for_win
                    .percent_at(rank.reward_percent(self.content()), level),
            ),
            Ending::GaveUp => (self.penalty()[0], 0),
            Ending::Defeat => (0, 0),
        };
        match ending {
            Ending::Won => self.earn(HeroId(0), coins),
            _ => self.party.pay(HeroId(0), coins),
        }
        let mut shares = Vec::new();
        for hero in self.party.iter_mut() {
            let (coins, old_level) = (std::mem::take(&mut coins), hero.level);
            shares.push(HeroResult { coins, experience, old_level });
            hero.condition = Default::default();
            if ending == Ending::Defeat {
                continue;
            }
            if !hero.is_standing() {
                hero.hp = hero.max_hp() * self.ruleset.content.expedition.fainted_hp_percent / 100;
            }
            if ending == Ending::GaveUp {
                let wound = hero.max_hp() * self.ruleset.content.expedition.flight_hp_percent / 100;
                hero.hp = hero.hp.saturating_sub(wound).max(1);
                continue;
            }
            hero.gain(Potion::Health, hero.trait_share(Trait::Recovery, hero.max_hp()));
            hero.gain(
                Potion::Mana,
                hero.max_mp() * self.ruleset.content.expedition.mp_after_battle_percent / 100,
            );
            hero.gain_experience(experience);
        }
        shares
    }

    pub(super) fn after_expedition_battle(
        &mut self,
        floor: &ExpeditionFloor,
        ending: Ending,
        events: &mut Vec<RpgEvent>,
    ) {
        match ending {
            Ending::Defeat => self.phase = Phase::Over(Outcome::Lost),
            Ending::GaveUp => self.at = self.came_from,
            Ending::Won => {
                self.world.visit(self.at);
                if floor.is_last() && self.world.block(self.at) == Block::Stairs {
                    return self.take_stairs(events);
                }
                self.offer_perks();
            }
        }
    }

    /// Offers perks if the party has fewer than one for each level beyond the first, and any are
    /// left.
    pub(super) fn offer_perks(&mut self) {
        let taken = self.party.perks();
        let is_open =
            |perk: &Perk| !taken.contains(perk) && self.party.iter().any(|it| perk.suits(it.class));
        let is_due = taken.len() + 1 < self.party.level() as usize;
        let mut open: Vec<_> =
            self.content().perks().filter(|perk| is_due && is_open(perk)).collect();
        let dice = self.dice.of(DicePurpose::Perks);
        let cards: Vec<_> = (0..self.ruleset.content.numbers.perks_offered)
            .filter_map(|_| dice.draw(&mut open))
            .collect();
        self.phase = if cards.is_empty() { Phase::Grid } else { Phase::LevelUp(cards) };
    }
}
