//! The rounds of one battle, for every preset.

mod choice;
mod context;
mod heroes;
mod monsters;
mod snapshot;

pub(crate) use context::BlowForecast;
pub(super) use context::{BattleContext, Rolls};
pub(crate) use heroes::DamageSource;
pub(crate) use snapshot::BattleSnapshot;

use super::{
    Combat, Content, Ending, Hero, HeroId, MonsterId, Potion, RpgEvent, RpgMonster, School,
};

/// A battle in progress. The heroes stay in the party, and are passed in where they are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub monsters: Vec<RpgMonster>,
    /// The current round, from 1.
    pub round: u32,
    combat: Combat,
    content: &'static Content,
    /// The heroes who have had their turn in this round.
    acted: Vec<HeroId>,
}

impl Battle {
    pub(super) fn begin(
        content: &'static Content,
        monsters: Vec<RpgMonster>,
        combat: Combat,
        context: &mut BattleContext,
    ) -> Self {
        let mut battle = Self { monsters, round: 0, combat, content, acted: Vec::new() };
        context.party.iter_mut().for_each(Hero::enter_battle);
        battle.begin_round(context);
        battle
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = (MonsterId, &RpgMonster)> {
        let all = self.monsters.iter().enumerate();
        all.filter(|(_, monster)| monster.is_standing()).map(|(id, it)| (MonsterId(id), it))
    }

    pub(crate) fn has_acted(&self, hero: HeroId) -> bool {
        self.acted.contains(&hero)
    }

    /// Lists the standing heroes who have yet to act this round, in party order.
    pub(crate) fn waiting(&self, party: &[Hero]) -> impl Iterator<Item = HeroId> {
        context::standing(party).filter(|hero| !self.has_acted(*hero))
    }

    pub(crate) fn has_guardians(&self) -> bool {
        self.monsters.iter().any(|monster| monster.guardian)
    }

    /// Tells whether the battle has gone on so long that the monsters hit harder each round.
    pub(crate) fn is_furious(&self) -> bool {
        self.combat == Combat::Tactics && self.round > self.content.expedition.calm_rounds
    }

    /// Returns by how many percent the next round raises every monster's damage.
    fn next_rounds_fury(&self) -> u32 {
        let is_furious =
            self.combat == Combat::Tactics && self.round >= self.content.expedition.calm_rounds;
        if is_furious { self.content.expedition.fury_percent } else { 0 }
    }

    /// Returns the monster as it will be when the blow that it shows lands. For a wind-up that is in
    /// the next round, when it may be stronger, and Ice may have worn off.
    pub(crate) fn when_it_strikes(&self, id: MonsterId) -> RpgMonster {
        let mut monster = self.monsters[id];
        if monster.intent.is_winding_up {
            monster.fury += self.next_rounds_fury();
            monster.effects = monster.effects.map(|rounds| rounds.saturating_sub(1));
        }
        monster
    }

    fn ending(&self, party: &[Hero]) -> Option<Ending> {
        match (context::standing(party).next(), self.standing().next()) {
            (None, _) => Some(Ending::Defeat),
            (_, None) => Some(Ending::Won),
            _ => None,
        }
    }

    /// Lets the monsters act and begins the next round, once every hero has acted. Returns the
    /// ending if the battle is over.
    pub(super) fn advance(&mut self, context: &mut BattleContext) -> Option<Ending> {
        if self.ending(context.party).is_none() && self.waiting(context.party).next().is_none() {
            self.monsters_act(context);
            if self.ending(context.party).is_none() {
                self.recover(context.party);
                self.wear_off_effects(context);
                self.begin_round(context);
            }
        }
        self.ending(context.party)
    }

    fn begin_round(&mut self, context: &mut BattleContext) {
        let fury = self.next_rounds_fury();
        self.round += 1;
        self.acted.clear();
        // Fallen monsters choose an intent too. That rolls dice, so stored games depend on it.
        for id in (0..self.monsters.len()).map(MonsterId) {
            self.monsters[id].fury += fury;
            self.choose_intent(id, context);
        }
        context.events.push(RpgEvent::RoundBegan(self.round));
    }

    fn recover(&mut self, party: &mut [Hero]) {
        if self.round > self.content.numbers.last_recovery_round {
            return;
        }
        let share = |most: u32, percent: u32| ((most * percent + 50) / 100).max(1);
        let regained = |most| match self.combat {
            Combat::Chance => share(most, self.content.numbers.hp_recovery_percent),
            Combat::Tactics => 0,
        };
        for hero in party.iter_mut().filter(|hero| hero.is_standing()) {
            hero.gain(Potion::Health, regained(hero.max_hp()));
            hero.gain(Potion::Mana, share(hero.max_mp(), self.content.numbers.mp_recovery_percent));
        }
        for monster in self.monsters.iter_mut().filter(|monster| monster.is_standing()) {
            monster.heal(regained(monster.max_hp));
        }
    }

    fn wear_off_effects(&mut self, context: &mut BattleContext) {
        context.party.iter_mut().for_each(|hero| hero.condition.end_round());
        for (id, monster) in self.monsters.iter_mut().enumerate() {
            for (rounds, school) in monster.effects.iter_mut().zip(School::ALL) {
                if *rounds == 1 {
                    context.events.push(RpgEvent::EffectEnded(MonsterId(id), school));
                }
                *rounds = rounds.saturating_sub(1);
            }
        }
    }
}
