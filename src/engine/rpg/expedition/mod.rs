//! What only the Expedition has: floors, shrines, stairs, offers of cards, and wounds that last.

mod event;
mod floor;
mod monster_group;
mod offer;
mod populate;
mod rooms;
mod shapes;

pub(crate) use floor::ExpeditionFloor;
pub(crate) use offer::Offer;

use super::{
    Battle, Block, Breed, Category, DicePurpose, Ending, Hardship, HeroId, HeroResult, Item, Phase,
    Potion, Rank, Rpg, RpgEvent, Scenario, Trait, World, market,
};
use crate::engine::game::Outcome;

/// A party that starts below the top gets the rewards of at most this many floors.
const MOST_FLOORS_MADE_UP: usize = 3;

impl Rpg {
    /// Begins the run. A party that starts below the top gets about the gear and the rewards that
    /// the floors above would have given it.
    pub(super) fn set_out(&mut self, floor: &ExpeditionFloor) {
        if floor.least_starting_level() > 1 {
            let content = self.content();
            for hero in self.party.iter_mut() {
                for category in [Category::Weapon, Category::Armour] {
                    let all = content.gear().map(|gear| Item::of_gear(content, gear, hero.level));
                    let mut all = all.filter(|item| item.category() == category).collect();
                    let item = self.dice.of(DicePurpose::Treasure).draw(&mut all);
                    let slot = hero.receive(item.expect("there is gear of each category"));
                    hero.equip(slot);
                }
                hero.bag.retain(|held| held.equipped || !held.item.category().is_gear());
            }
            self.rewards_due = 2 * floor.depth().min(MOST_FLOORS_MADE_UP);
        }
        self.offer_what_is_due();
    }

    pub(crate) fn bosses_beaten(&self) -> &[Breed] {
        &self.bosses_beaten
    }

    /// Tells whether the party stands where it has beaten a boss, and a trader waits.
    pub(crate) fn has_trader(&self) -> bool {
        self.world.traders.contains(&self.at)
    }

    /// Counts the floors whose stairs were taken. `floor` is the one that the party is on.
    pub(crate) fn floors_cleared(&self, floor: &ExpeditionFloor) -> usize {
        floor.index + usize::from(self.victorious)
    }

    /// Returns the coins that the party would get for winning a battle of this rank on `floor`.
    pub(crate) fn prize(&self, floor: &ExpeditionFloor, rank: Rank) -> u32 {
        let fortune = self.party.iter().map(|hero| hero.trait_share(Trait::Fortune, 100)).max();
        let percent = rank.reward_percent(self.content()) * (100 + fortune.unwrap_or(0)) / 100;
        let (percent, level) =
            (percent * (100 - floor.hardship(Hardship::FewerCoins)) / 100, floor.level());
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
            hero.gain(Potion::Health, hero.max_hp() * next.stairs_heal_percent() / 100);
            hero.gain(Potion::Mana, hero.max_mp() * next.stairs_heal_percent() / 100);
        }
        events.push(RpgEvent::Descended(next.number()));
        self.scenario = Scenario::Expedition(next);
    }

    /// Gives the party coins and a piece of gear.
    pub(super) fn open_chest(&mut self, events: &mut Vec<RpgEvent>) {
        let each = self.content().expedition.treasure_coins.at(self.lowest_level());
        let coins = each * self.party.len() as u32;
        self.earn(HeroId(0), coins);
        events.push(RpgEvent::FoundCoins(HeroId(0), coins));
        self.find_gear(events);
    }

    /// Puts a piece of gear in the first hero's bag. It is as strong as one of the next level, but
    /// the heroes can use it now.
    fn find_gear(&mut self, events: &mut Vec<RpgEvent>) {
        let (content, level) = (self.content(), self.lowest_level());
        let item = market::random_gear(content, level + 1, self.dice.of(DicePurpose::Treasure))
            .for_level(level);
        self.party[HeroId(0)].receive(item);
        events.push(RpgEvent::FoundItem(HeroId(0), item));
    }

    fn lowest_level(&self) -> u32 {
        self.party.iter().map(|hero| hero.level).fold(u32::MAX, u32::min)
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
        rank: Rank,
        events: &mut Vec<RpgEvent>,
    ) {
        match ending {
            Ending::Defeat => self.phase = Phase::Over(Outcome::Lost),
            Ending::GaveUp => self.at = self.came_from,
            Ending::Won => {
                self.world.visit(self.at);
                self.bosses_beaten.extend((rank == Rank::Boss).then(|| floor.boss()));
                if floor.is_last() && self.world.block(self.at) == Block::Stairs {
                    return self.take_stairs(events);
                }
                self.rewards_due += usize::from(rank != Rank::Common);
                if rank == Rank::Boss && self.ruleset.has_traders {
                    self.world.traders.insert(self.at);
                }
                self.offer_what_is_due();
            }
        }
    }
}
