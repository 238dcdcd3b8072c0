//! How a battle starts, and what its end brings or costs.

use super::battle::{Field, Luck};
use super::edition::Purpose;
use super::monster::Menace;
use super::{
    Action, Battle, Ending, Event, Hero, HeroId, Kind, Monster, NUMBERS, Names, Penalty, Phase,
    Rank, Report, Rpg, Share, tuning,
};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

impl Rpg {
    /// The coins that giving up or defeat would take from each purse.
    pub(crate) fn penalty(&self) -> Vec<u32> {
        let purses = self.party.purses().iter().copied();
        if self.options.is_expedition() {
            let share = |coins| u64::from(coins) * u64::from(NUMBERS.flight_coins_percent) / 100;
            return purses.map(|coins| share(coins) as u32).collect();
        }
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

    /// Who waits on a battle block, as far as the party knows.
    pub(crate) fn waiting_at(&self, cell: Cell) -> Vec<Monster> {
        match (self.floor(), Rank::of(self.world.map().get(cell))) {
            (Some(floor), Some(rank)) => floor.band(cell, rank, self.party.len()),
            _ => self.world.survivors(cell).unwrap_or_default().to_vec(),
        }
    }

    pub(super) fn begin_battle(&mut self, events: &mut Vec<Event>) {
        let monsters = match self.options.is_expedition() {
            true => self.waiting_at(self.at),
            false => self.match_the_party(),
        };
        let guardians = monsters.iter().any(|monster| monster.guardian);
        events.push(Event::BattleBegan { guardians });
        let luck = Luck::Rolled(self.dice.of(Purpose::Blows));
        let mut field = Field { party: &mut self.party, luck, events };
        self.phase = Phase::Battle(Battle::begin(monsters, self.options.combat(), &mut field));
    }

    /// One monster for each hero, at that hero's level.
    fn match_the_party(&mut self) -> Vec<Monster> {
        let guardians = self.world.holds_battle(self.at) && self.world.battles_left() == 1;
        let extra_heroes = self.party.len() as u32 - 1;
        let menace = Menace { extra_heroes, streak: self.streak().unwrap_or(0), guardians };
        let levels = self.party.iter().map(|hero| hero.level);
        match self.world.survivors(self.at) {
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
        }
    }

    /// Outside battle there are no turns, and the action only handles an item.
    pub(super) fn take_turn(&mut self, hero: HeroId, action: Action, events: &mut Vec<Event>) {
        let luck = Luck::Rolled(self.dice.of(Purpose::Blows));
        let mut field = Field { party: &mut self.party, luck, events };
        let Phase::Battle(battle) = &mut self.phase else { return field.handle_item(action) };
        self.turns = self.turns.saturating_add(1);
        battle.take_turn(hero, action, &mut field);
        if let Some(ending) = battle.go_on(&mut field) {
            self.end_battle(ending, events);
        }
    }

    pub(super) fn end_battle(&mut self, ending: Ending, events: &mut Vec<Event>) {
        let Phase::Battle(battle) = std::mem::replace(&mut self.phase, Phase::Grid) else { return };
        self.count_battle(ending, &battle);
        let shares = match ending {
            _ if self.options.is_expedition() => self.settle_accounts(ending, &battle),
            Ending::Won => self.reward(&battle),
            _ => self.fine(),
        };
        let Battle { monsters, round: rounds, .. } = battle;
        let report = Report { ending, rounds, monsters: monsters.clone(), shares };
        events.push(Event::BattleEnded(report));
        if self.options.is_expedition() {
            return self.leave_battlefield(ending, events);
        }
        self.party.iter_mut().for_each(Hero::rest);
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
        let (percent, heroes) = (battle.rank().reward_percent(), 0..self.party.len());
        let reward = |hero: HeroId| {
            let old_level = self.party[hero].level;
            let coins = tuning::COINS_FOR_WIN.percent_at(percent, old_level);
            let experience = tuning::EXPERIENCE_FOR_WIN.percent_at(percent, old_level);
            self.earn(hero, coins);
            self.party[hero].learn(experience);
            Share { coins, experience, old_level }
        };
        heroes.map(HeroId).map(reward).collect()
    }

    fn fine(&mut self) -> Vec<Share> {
        let fines = (0..).map(HeroId).zip(self.penalty());
        let fine = |(hero, coins)| {
            self.party.pay(hero, coins);
            Share { coins, experience: 0, old_level: self.party[hero].level }
        };
        fines.map(fine).collect()
    }
}
