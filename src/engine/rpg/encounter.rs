//! How a battle starts, and what its end brings or costs.

use super::battle::Field;
use super::edition::Purpose;
use super::monster::Menace;
use super::{
    Battle, Ending, Event, Hero, HeroId, Item, Kind, Monster, MonsterId, Names, Penalty, Phase,
    Report, Rpg, Share, tuning,
};
use crate::engine::game::Outcome;

impl Rpg {
    /// The coins that giving up or defeat would take from each hero.
    pub(crate) fn penalty(&self) -> Vec<u32> {
        let purses = self.party.iter().map(|hero| hero.coins);
        if self.options.penalty == Penalty::Half {
            return purses.map(|coins| coins / 2).collect();
        }
        let mut owed: u32 = purses.clone().map(|coins| tuning::FINE.saturating_sub(coins)).sum();
        let pay = |coins: u32| {
            let for_others = owed.min(coins.saturating_sub(tuning::FINE));
            owed -= for_others;
            coins.min(tuning::FINE) + for_others
        };
        purses.map(pay).collect()
    }

    pub(super) fn begin_battle(&mut self, events: &mut Vec<Event>) {
        let guardians = self.world.holds_battle(self.at) && self.world.battles_left() == 1;
        let extra_heroes = self.party.len() as u32 - 1;
        let menace = Menace { extra_heroes, streak: self.streak().unwrap_or(0), guardians };
        let levels = self.party.iter().map(|hero| hero.level);
        let monsters = match self.world.survivors(self.at) {
            Some(met) => levels.zip(met).map(|(level, it)| it.met_again(level, menace)).collect(),
            None => {
                let dice = self.dice.of(Purpose::Monsters);
                let names = dice.below(Names::MOST)..;
                let mut kind = || Kind::ALL[dice.below(Kind::ALL.len())];
                levels
                    .zip(names)
                    .map(|(level, name)| Monster::new(kind(), level, name, menace))
                    .collect()
            }
        };
        events.push(Event::BattleBegan { guardians });
        let mut field =
            Field { party: &mut self.party, dice: self.dice.of(Purpose::Blows), events };
        self.phase = Phase::Battle(Battle::begin(monsters, &mut field));
    }

    /// Uses up the hero's turn, with or without a blow. Outside battle there are no turns.
    pub(super) fn take_turn(
        &mut self,
        hero: HeroId,
        blow: Option<(Option<Item>, MonsterId)>,
        events: &mut Vec<Event>,
    ) {
        let Phase::Battle(battle) = &mut self.phase else { return };
        self.turns = self.turns.saturating_add(1);
        let mut field =
            Field { party: &mut self.party, dice: self.dice.of(Purpose::Blows), events };
        if let Some((spell, target)) = blow {
            battle.strike(hero, spell, target, &mut field);
        }
        if let Some(ending) = battle.end_turn(hero, &mut field) {
            self.end_battle(ending, events);
        }
    }

    pub(super) fn end_battle(&mut self, ending: Ending, events: &mut Vec<Event>) {
        let Phase::Battle(battle) = std::mem::replace(&mut self.phase, Phase::Grid) else { return };
        self.count_battle(ending, &battle);
        let shares = if ending == Ending::Won { self.reward(&battle) } else { self.fine() };
        self.party.iter_mut().for_each(Hero::rest);
        let Battle { monsters, round: rounds, .. } = battle;
        let report = Report { ending, rounds, monsters: monsters.clone(), shares };
        events.push(Event::BattleEnded(report));
        if ending == Ending::Won {
            return self.settle(events);
        }
        if self.world.holds_battle(self.at) {
            self.world.leave_unbeaten(self.at, monsters);
        }
        self.at = self.world.start();
        if self.streak().is_some() {
            self.phase = Phase::Over(Outcome::Won);
        }
    }

    fn reward(&mut self, battle: &Battle) -> Vec<Share> {
        let percent = if battle.has_guardians() { tuning::GUARDIAN_REWARD_PERCENT } else { 100 };
        let reward = |hero: &mut Hero| {
            let old_level = hero.level;
            let coins = tuning::COINS_FOR_WIN.percent_at(percent, old_level);
            let experience = tuning::EXPERIENCE_FOR_WIN.percent_at(percent, old_level);
            hero.earn(coins);
            hero.learn(experience);
            Share { coins, experience, old_level }
        };
        self.party.iter_mut().map(reward).collect()
    }

    fn fine(&mut self) -> Vec<Share> {
        let fine = |(coins, hero): (u32, &mut Hero)| {
            hero.coins -= coins;
            Share { coins, experience: 0, old_level: hero.level }
        };
        self.penalty().into_iter().zip(&mut self.party).map(fine).collect()
    }
}
