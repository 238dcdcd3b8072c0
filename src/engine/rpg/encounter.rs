//! How a battle starts, and what its end brings or costs.

use super::battle::{BattleContext, Rolls};
use super::monster::MonsterBoost;
use super::{
    Action, Battle, BattleReport, DicePurpose, Ending, Hero, HeroId, HeroResult, MonsterFamily,
    Names, Penalty, Phase, Rank, Rpg, RpgEvent, RpgMonster, Scenario,
};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

impl Rpg {
    /// Returns the coins that giving up or a defeat would take from each purse.
    pub(crate) fn penalty(&self) -> Vec<u32> {
        let purses = self.party.purses().iter().copied();
        let penalty = match self.scenario {
            Scenario::World(options) => options.penalty,
            Scenario::Expedition(_) => {
                let percent = u64::from(self.content().expedition.flight_coins_percent);
                return purses.map(|coins| (u64::from(coins) * percent / 100) as u32).collect();
            }
        };
        if penalty == Penalty::Half {
            return purses.map(|coins| coins / 2).collect();
        }
        let fine = self.content().numbers.fine;
        let mut owed: u32 = purses.clone().map(|coins| fine.saturating_sub(coins)).sum();
        let pay = |coins: u32| {
            let for_others = owed.min(coins.saturating_sub(fine));
            owed -= for_others;
            coins.min(fine) + for_others
        };
        purses.map(pay).collect()
    }

    /// Returns the monsters that the party knows to be on a battle cell. In a world these are the
    /// survivors of an earlier attempt.
    pub(crate) fn monsters_at(&self, cell: Cell) -> Vec<RpgMonster> {
        match &self.scenario {
            Scenario::World(_) => self.world.survivors(cell).unwrap_or_default().to_vec(),
            Scenario::Expedition(floor) => Rank::of(self.world.map().get(cell))
                .map_or_else(Vec::new, |rank| floor.monster_group(cell, rank, self.party.len())),
        }
    }

    pub(super) fn begin_battle(&mut self, events: &mut Vec<RpgEvent>) {
        let monsters = match self.scenario {
            Scenario::World(_) => self.monsters_for_party(),
            Scenario::Expedition(_) => self.monsters_at(self.at),
        };
        let (content, combat) = (self.content(), self.mode().combat());
        let guardians = monsters.iter().any(|monster| monster.guardian);
        events.push(RpgEvent::BattleBegan { guardians });
        let rolls = Rolls::Rolled(self.dice.of(DicePurpose::Blows));
        let mut context = BattleContext { party: &mut self.party, rolls, events };
        self.phase = Phase::Battle(Battle::begin(content, monsters, combat, &mut context));
    }

    /// Makes one monster for each hero, at that hero's level.
    fn monsters_for_party(&mut self) -> Vec<RpgMonster> {
        let guardians = self.world.holds_battle(self.at) && self.world.battles_left() == 1;
        let extra_heroes = self.party.len() as u32 - 1;
        let boost = MonsterBoost { extra_heroes, streak: self.streak().unwrap_or(0), guardians };
        let levels = self.party.iter().map(|hero| hero.level);
        match self.world.survivors(self.at) {
            Some(met) => levels.zip(met).map(|(level, it)| it.met_again(level, boost)).collect(),
            None => {
                let dice = self.dice.of(DicePurpose::Monsters);
                let names = dice.below(Names::MOST)..;
                let mut family = || MonsterFamily::ALL[dice.below(MonsterFamily::ALL.len())];
                levels
                    .zip(names)
                    .map(|(level, name)| {
                        RpgMonster::new(self.ruleset.content, family(), level, name, boost)
                    })
                    .collect()
            }
        }
    }

    /// Carries out a hero's turn. Outside a battle the action can only handle an item.
    pub(super) fn take_turn(&mut self, hero: HeroId, action: Action, events: &mut Vec<RpgEvent>) {
        let rolls = Rolls::Rolled(self.dice.of(DicePurpose::Blows));
        let mut context = BattleContext { party: &mut self.party, rolls, events };
        let Phase::Battle(battle) = &mut self.phase else { return context.handle_item(action) };
        self.turns = self.turns.saturating_add(1);
        battle.take_turn(hero, action, &mut context);
        if let Some(ending) = battle.advance(&mut context) {
            self.end_battle(ending, events);
        }
    }

    pub(super) fn end_battle(&mut self, ending: Ending, events: &mut Vec<RpgEvent>) {
        let Phase::Battle(battle) = std::mem::replace(&mut self.phase, Phase::Grid) else { return };
        self.count_battle(ending, &battle);
        let report = |shares| {
            let (rounds, monsters) = (battle.round, battle.monsters.clone());
            RpgEvent::BattleEnded(BattleReport { ending, rounds, monsters, shares })
        };
        match self.scenario.clone() {
            Scenario::World(_) => {
                let shares = if ending == Ending::Won { self.reward(&battle) } else { self.fine() };
                events.push(report(shares));
                self.after_world_battle(ending, battle.monsters, events);
            }
            Scenario::Expedition(floor) => {
                events.push(report(self.pay_for_expedition_battle(&floor, ending, &battle)));
                self.after_expedition_battle(&floor, ending, battle.rank(), events);
            }
        }
    }

    /// Heals the party. If it didn't win, it goes back to the start and `monsters` stay behind.
    fn after_world_battle(
        &mut self,
        ending: Ending,
        monsters: Vec<RpgMonster>,
        events: &mut Vec<RpgEvent>,
    ) {
        self.party.iter_mut().for_each(Hero::rest);
        if ending == Ending::Won {
            return self.occupy_cell(events);
        }
        if self.world.holds_battle(self.at) {
            self.world.leave_unbeaten(self.at, monsters);
        }
        self.at = self.world.start();
        if self.streak().is_some() {
            self.phase = Phase::Over(Outcome::Won);
        }
    }

    /// Gives each hero the coins and experience for a battle that was won in a world.
    fn reward(&mut self, battle: &Battle) -> Vec<HeroResult> {
        let (percent, heroes) = (battle.rank().reward_percent(self.content()), 0..self.party.len());
        let reward = |hero: HeroId| {
            let old_level = self.party[hero].level;
            let coins = self.content().numbers.coins_for_win.percent_at(percent, old_level);
            let experience =
                self.content().numbers.experience_for_win.percent_at(percent, old_level);
            self.earn(hero, coins);
            self.party[hero].gain_experience(experience);
            HeroResult { coins, experience, old_level }
        };
        heroes.map(HeroId).map(reward).collect()
    }

    /// Takes the penalty for a battle that was lost or given up in a world.
    fn fine(&mut self) -> Vec<HeroResult> {
        let fines = (0..).map(HeroId).zip(self.penalty());
        let fine = |(hero, coins)| {
            self.party.pay(hero, coins);
            HeroResult { coins, experience: 0, old_level: self.party[hero].level }
        };
        fines.map(fine).collect()
    }
}
