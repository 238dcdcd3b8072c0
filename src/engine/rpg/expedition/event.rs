//! Meeting an event, and what its choices cost and give.

use super::Offer;
use crate::engine::rpg::{
    Event, EventEffect, Hero, HeroId, Item, Phase, Rpg, RpgEvent, RpgRefusal, Scenario,
};

impl Rpg {
    /// Offers an event that the party has not met in this run, as long as there is one.
    pub(in crate::engine::rpg) fn meet_event(&mut self, events: &mut Vec<RpgEvent>) {
        let Scenario::Expedition(floor) = &self.scenario else { return };
        let content = self.content();
        let has_boss = self.world.has_boss_left();
        let makes_sense = |event: &Event| {
            event.choices.iter().flatten().all(|effect| match effect {
                EventEffect::Perk(id) => !self.party.perks().contains(&content.perk(id)),
                EventEffect::BossHp(_) => has_boss,
                _ => true,
            })
        };
        let times_met = |event: &Event| self.events_met.iter().filter(|it| *it == event).count();
        let mut open = Vec::from_iter(content.events().filter(makes_sense));
        let fewest = open.iter().map(times_met).min();
        open.retain(|event| Some(times_met(event)) == fewest);
        if let Some(event) = floor.dice_of(self.at).draw(&mut open) {
            self.events_met.push(event);
            self.phase = Phase::Choosing(Offer::Event(event));
            events.push(RpgEvent::Met(event));
        }
    }

    /// Returns the coins that an effect gives or takes, or the experience that it gives each hero.
    pub(crate) fn amount_of(&self, effect: &EventEffect) -> u32 {
        let level = self.lowest_level();
        match effect {
            EventEffect::Coins(each) | EventEffect::Pay(each) => {
                each.at(level) * self.party.len() as u32
            }
            EventEffect::Experience(percent) => {
                self.content().numbers.experience_for_win.percent_at(*percent, level)
            }
            _ => 0,
        }
    }

    pub(super) fn check_price(&self, effect: &EventEffect) -> Result<(), RpgRefusal> {
        let lacks_mp = |percent: i32| {
            let lack =
                |it: &Hero| (it.max_mp() * percent.unsigned_abs() / 100).saturating_sub(it.mp);
            self.party.iter().map(lack).max().unwrap_or(0)
        };
        match *effect {
            EventEffect::Pay(_) => self.check_purse(HeroId(0), self.amount_of(effect)),
            EventEffect::PayKey if self.party.keys == 0 => Err(RpgRefusal::NoKey),
            EventEffect::Mp(percent @ ..0) if lacks_mp(percent) > 0 => {
                Err(RpgRefusal::LacksMp(lacks_mp(percent)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn undergo(&mut self, effect: &EventEffect, events: &mut Vec<RpgEvent>) {
        let (content, amount) = (self.content(), self.amount_of(effect));
        let changed = |value: u32, most: u32, percent: i32| {
            value.saturating_add_signed(most as i32 * percent / 100).min(most)
        };
        let heroes = self.party.iter_mut();
        match *effect {
            EventEffect::Hp(percent) => {
                heroes.for_each(|it| it.hp = changed(it.hp, it.max_hp(), percent).max(1))
            }
            EventEffect::Mp(percent) => {
                heroes.for_each(|it| it.mp = changed(it.mp, it.max_mp(), percent))
            }
            EventEffect::Potion(kind) => {
                heroes.for_each(|it| _ = it.receive(Item::potion(content, kind, it.level)))
            }
            EventEffect::Experience(_) => heroes.for_each(|it| it.gain_experience(amount)),
            EventEffect::Coins(_) => self.earn(HeroId(0), amount),
            EventEffect::Pay(_) => self.party.pay(HeroId(0), amount),
            EventEffect::Key => self.party.keys += 1,
            EventEffect::PayKey => self.party.keys -= 1,
            EventEffect::Gear => self.find_gear(events),
            EventEffect::Perk(ref id) => self.take_perk(content.perk(id), events),
            EventEffect::Reward => self.rewards_due += 1,
            EventEffect::BossHp(percent) => {
                if let Scenario::Expedition(floor) = &mut self.scenario {
                    floor.change_boss_hp(percent);
                }
            }
        }
    }
}
