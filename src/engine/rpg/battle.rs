//! The rounds of one battle.

use super::{
    Ending, Event, Fighter, Hero, HeroId, Item, Monster, MonsterId, Odds, Potion, School, tuning,
};
use crate::engine::dice::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub monsters: Vec<Monster>,
    /// From 1.
    pub round: u32,
    targets: Vec<HeroId>,
    acted: Vec<HeroId>,
}

impl Odds {
    /// A hero's weapon, or else `spell`, against a monster.
    pub(crate) fn of_hero(hero: &Hero, spell: Option<Item>, target: &Monster) -> Self {
        let raw = spell.map_or_else(|| hero.damage_with(hero.weapon()), |it| hero.spell_damage(it));
        Self::new(raw, target.defence(), target.dodge())
    }

    pub(crate) fn of_monster(monster: &Monster, target: &Hero) -> Self {
        let dodge = target.dodge_with(target.weapon(), monster.level);
        Self::new(monster.damage(), target.defence(), dodge)
    }
}

/// What a battle works on besides itself.
pub(super) struct Field<'a> {
    pub party: &'a mut Vec<Hero>,
    pub dice: &'a mut Dice,
    pub events: &'a mut Vec<Event>,
}

impl Field<'_> {
    fn random_standing_hero(&mut self) -> Option<HeroId> {
        let heroes = (0..self.party.len()).map(HeroId);
        self.dice.draw(&mut heroes.filter(|hero| self.party[*hero].is_standing()).collect())
    }

    /// Rolls a blow at a fighter who has `hp`. Returns what is left of it, or `None` for a dodge.
    fn blow(
        &mut self,
        odds: Odds,
        sides: [Fighter; 2],
        spell: Option<Item>,
        hp: u32,
    ) -> Option<u32> {
        let ([by, at], damage) = (sides, odds.roll(self.dice));
        self.events.push(Event::Blow { by, at, spell, damage });
        let left = hp.saturating_sub(damage?);
        if left == 0 {
            self.events.push(Event::Fell(at));
        }
        Some(left)
    }
}

impl Battle {
    pub(super) fn begin(monsters: Vec<Monster>, field: &mut Field) -> Self {
        let mut battle = Self { monsters, round: 0, targets: Vec::new(), acted: Vec::new() };
        battle.begin_round(field);
        battle
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        let all = self.monsters.iter().enumerate();
        all.filter(|(_, monster)| monster.is_standing()).map(|(id, it)| (MonsterId(id), it))
    }

    /// Whom the monster means to attack this round.
    pub(crate) fn target(&self, monster: MonsterId) -> HeroId {
        self.targets[monster.0]
    }

    pub(crate) fn has_acted(&self, hero: HeroId) -> bool {
        self.acted.contains(&hero)
    }

    /// The standing heroes who have yet to act this round, in party order.
    pub(crate) fn waiting(&self, party: &[Hero]) -> impl Iterator<Item = HeroId> {
        let standing = (0..party.len()).filter(|hero| party[*hero].is_standing()).map(HeroId);
        standing.filter(|hero| !self.has_acted(*hero))
    }

    pub(crate) fn has_guardians(&self) -> bool {
        self.monsters.iter().any(|monster| monster.guardian)
    }

    pub(super) fn strike(
        &mut self,
        hero: HeroId,
        spell: Option<Item>,
        target: MonsterId,
        field: &mut Field,
    ) {
        let monster = &mut self.monsters[target];
        let odds = Odds::of_hero(&field.party[hero], spell, monster);
        field.party[hero].mp -= spell.map_or(0, Item::mp_cost);
        let sides = [Fighter::Hero(hero), Fighter::Monster(target)];
        let Some(hp) = field.blow(odds, sides, spell, monster.hp) else { return };
        monster.hp = hp;
        if hp == 0 {
            monster.effects = [0; 3];
        } else if let Some(school) = spell.and_then(Item::school) {
            monster.effects[school as usize] = tuning::EFFECT_ROUNDS;
        }
    }

    /// Ends a hero's turn, and the round after the last hero. Tells if the battle is over.
    pub(super) fn end_turn(&mut self, hero: HeroId, field: &mut Field) -> Option<Ending> {
        self.acted.push(hero);
        if self.standing().next().is_none() {
            return Some(Ending::Won);
        }
        if self.waiting(field.party).next().is_some() {
            return None;
        }
        self.monsters_attack(field);
        if !field.party.iter().any(Hero::is_standing) {
            return Some(Ending::Defeat);
        }
        if self.round <= tuning::LAST_RECOVERY_ROUND {
            self.recover(field.party);
        }
        self.wear_off_effects(field.events);
        self.begin_round(field);
        None
    }

    fn begin_round(&mut self, field: &mut Field) {
        self.round += 1;
        self.acted.clear();
        let pick = |_| field.random_standing_hero().unwrap_or_default();
        self.targets = self.monsters.iter().map(pick).collect();
        field.events.push(Event::RoundBegan(self.round));
    }

    fn monsters_attack(&self, field: &mut Field) {
        for (id, monster) in self.standing() {
            let meant = Some(self.target(id)).filter(|hero| field.party[*hero].is_standing());
            let Some(target) = meant.or_else(|| field.random_standing_hero()) else { return };
            let hero = &field.party[target];
            let sides = [Fighter::Monster(id), Fighter::Hero(target)];
            if let Some(hp) = field.blow(Odds::of_monster(monster, hero), sides, None, hero.hp) {
                field.party[target].hp = hp;
            }
        }
    }

    fn recover(&mut self, party: &mut [Hero]) {
        let share = |most: u32, percent: u32| ((most * percent + 50) / 100).max(1);
        for hero in party.iter_mut().filter(|hero| hero.is_standing()) {
            hero.gain(Potion::Health, share(hero.max_hp(), tuning::HP_RECOVERY_PERCENT));
            hero.gain(Potion::Mana, share(hero.max_mp(), tuning::MP_RECOVERY_PERCENT));
        }
        for monster in self.monsters.iter_mut().filter(|monster| monster.is_standing()) {
            let regained = share(monster.max_hp, tuning::HP_RECOVERY_PERCENT);
            monster.hp = (monster.hp + regained).min(monster.max_hp);
        }
    }

    fn wear_off_effects(&mut self, events: &mut Vec<Event>) {
        for (id, monster) in self.monsters.iter_mut().enumerate() {
            for (rounds, school) in monster.effects.iter_mut().zip(School::ALL) {
                if *rounds == 1 {
                    events.push(Event::EffectEnded(MonsterId(id), school));
                }
                *rounds = rounds.saturating_sub(1);
            }
        }
    }
}
