//! What only the Expedition has: floors, shrines, stairs and perks, and wounds that last.

mod dig;
mod floor;
mod furnish;

pub(crate) use floor::Floor;

use super::edition::Purpose;
use super::{
    Battle, Block, Ending, Event, HeroId, NUMBERS, Perk, Phase, Potion, Rank, Rpg, Share, Trait,
    World, market, tuning,
};
use crate::engine::game::Outcome;

impl Rpg {
    /// `None` in the other presets.
    pub(crate) fn floor(&self) -> Option<&Floor> {
        self.floor.as_ref()
    }

    /// Floors whose stairs were taken.
    pub(crate) fn floors_cleared(&self) -> usize {
        self.floor().map_or(0, |floor| floor.index + usize::from(self.victorious))
    }

    /// What winning here would bring the party's purse.
    pub(crate) fn prize(&self, rank: Rank) -> u32 {
        let fortune = self.party.iter().map(|hero| hero.share(Trait::Fortune, 100)).max();
        let percent = rank.reward_percent() * (100 + fortune.unwrap_or(0)) / 100;
        let level = self.floor().map_or(1, Floor::level);
        NUMBERS.coins_for_win.percent_at(percent, level) * self.party.len() as u32
    }

    pub(super) fn use_shrine(&mut self, events: &mut Vec<Event>) {
        self.party.iter_mut().for_each(|hero| hero.rest());
        self.world.spend_shrine(self.at);
        events.push(Event::Rested);
    }

    pub(super) fn take_stairs(&mut self, events: &mut Vec<Event>) {
        let Some(next) = self.floor().and_then(Floor::next) else {
            (self.victorious, self.phase) = (true, Phase::Over(Outcome::Won));
            return events.push(Event::Victory);
        };
        self.world = World::new(next.lay_out());
        self.at = self.world.start();
        for hero in self.party.iter_mut() {
            hero.gain(Potion::Health, hero.max_hp() * NUMBERS.stairs_heal_percent / 100);
            hero.gain(Potion::Mana, hero.max_mp() * NUMBERS.stairs_heal_percent / 100);
        }
        events.push(Event::Descended(next.number()));
        self.floor = Some(next);
    }

    /// A piece of gear for the first hero's bag, and coins.
    pub(super) fn open_chest(&mut self, events: &mut Vec<Event>) {
        let finder = HeroId(0);
        let level = self.party.iter().map(|hero| hero.level).fold(u32::MAX, u32::min);
        let coins = NUMBERS.treasure_coins.at(level) * self.party.len() as u32;
        let item = market::relic(level + 1, self.dice.of(Purpose::Treasure));
        // A level finer than a market's, and still fit to wear.
        let item = item.for_level(level);
        self.earn(finder, coins);
        self.party[finder].receive(item);
        events.extend([Event::FoundCoins(finder, coins), Event::FoundItem(finder, item)]);
    }

    /// Pays or charges the party, and gets the fainted up. The purse's part is the first share's.
    pub(super) fn settle_accounts(&mut self, ending: Ending, battle: &Battle) -> Vec<Share> {
        let (rank, level) = (battle.rank(), self.floor().map_or(1, Floor::level));
        let (mut coins, experience) = match ending {
            Ending::Won => (
                self.prize(rank),
                tuning::EXPERIENCE_FOR_WIN.percent_at(rank.reward_percent(), level),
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
            shares.push(Share { coins, experience, old_level });
            hero.condition = Default::default();
            if ending == Ending::Defeat {
                continue;
            }
            if !hero.is_standing() {
                hero.hp = hero.max_hp() * NUMBERS.fainted_hp_percent / 100;
            }
            if ending == Ending::GaveUp {
                let wound = hero.max_hp() * NUMBERS.flight_hp_percent / 100;
                hero.hp = hero.hp.saturating_sub(wound).max(1);
                continue;
            }
            hero.gain(Potion::Health, hero.share(Trait::Recovery, hero.max_hp()));
            hero.gain(Potion::Mana, hero.max_mp() * NUMBERS.mp_after_battle_percent / 100);
            hero.learn(experience);
        }
        shares
    }

    pub(super) fn leave_battlefield(&mut self, ending: Ending, events: &mut Vec<Event>) {
        match ending {
            Ending::Defeat => self.phase = Phase::Over(Outcome::Lost),
            Ending::GaveUp => self.at = self.came_from,
            Ending::Won => {
                self.world.visit(self.at);
                let is_last = self.floor().is_some_and(Floor::is_last);
                if is_last && self.world.block(self.at) == Block::Stairs {
                    return self.take_stairs(events);
                }
                self.offer_perks();
            }
        }
    }

    /// Each level beyond the first brings one, while there are any left.
    pub(super) fn offer_perks(&mut self) {
        let taken = self.party.perks();
        let is_open =
            |perk: &Perk| !taken.contains(perk) && self.party.iter().any(|it| perk.suits(it.class));
        let is_due = taken.len() + 1 < self.party.level() as usize;
        let mut open: Vec<_> = Perk::all().filter(|perk| is_due && is_open(perk)).collect();
        let dice = self.dice.of(Purpose::Perks);
        let cards: Vec<_> =
            (0..tuning::PERKS_OFFERED).filter_map(|_| dice.draw(&mut open)).collect();
        self.phase = if cards.is_empty() { Phase::Grid } else { Phase::LevelUp(cards) };
    }
}
