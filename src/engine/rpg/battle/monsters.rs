//! The monsters do what they showed.

use super::field::{self, Blow};
use super::{Battle, Field};
use crate::engine::rpg::{
    Change, Combat, Deed, Fighter, Hero, HeroId, Intent, Monster, MonsterId, Odds, Trait,
};

impl Odds {
    /// Returns the odds of the blow that the monster intends, against this hero.
    pub(crate) fn of_monster(monster: &Monster, target: &Hero) -> Self {
        let dodge = match target.combat {
            Combat::Chance => target.dodge_with(target.weapon(), monster.level),
            Combat::Tactics => 0,
        };
        let Self { hit_percent, damage } =
            Self::new(target.content, monster.blow(), target.defence(), dodge);
        let stopped = if target.condition.is_guarding { target.guard_percent() } else { 0 };
        let taken = |damage| (target.raised_by(Trait::Harm, damage) * (100 - stopped) / 100).max(1);
        Self { hit_percent, damage: damage.map(taken) }
    }
}

impl Battle {
    pub(super) fn monsters_act(&mut self, field: &mut Field) {
        for id in (0..self.monsters.len()).map(MonsterId) {
            if self.monsters[id].is_standing() && self.ending(field.party).is_none() {
                self.act(id, field);
            }
        }
    }

    fn act(&mut self, id: MonsterId, field: &mut Field) {
        let monster = self.monsters[id];
        let Intent { plan, at, is_winding_up } = monster.intent;
        match (plan.deed, at) {
            _ if is_winding_up => field.tell(id, Change::WindingUp),
            (Deed::Sweep, _) => {
                let heroes: Vec<_> = field::standing(field.party).collect();
                self.strike_heroes(id, &heroes, field);
            }
            (Deed::Rally, _) => {
                self.monsters[id].fury += plan.power;
                field.tell(id, Change::Rallied(plan.power));
            }
            (_, Some(Fighter::Hero(meant))) => {
                let may_switch = self.combat == Combat::Chance;
                let meant = Some(meant).filter(|hero| field.party[*hero].is_standing());
                match meant.or_else(|| may_switch.then(|| field.random_standing_hero())?) {
                    Some(hero) => self.strike_heroes(id, &[hero], field),
                    None => field.tell(id, Change::Wasted),
                }
            }
            (deed, Some(Fighter::Monster(ally))) => {
                let (amount, it) = (monster.blow().middle(), &mut self.monsters[ally]);
                let change = match deed {
                    Deed::Raise if !it.is_standing() => {
                        it.intent = Intent::default();
                        Change::Raised(it.heal(amount))
                    }
                    _ if deed == Deed::Raise || !it.is_standing() => {
                        return field.tell(id, Change::Wasted);
                    }
                    Deed::Heal => Change::Healed(it.heal(amount)),
                    Deed::Shield => {
                        it.shield = it.shield.max(amount);
                        Change::Shielded(it.shield)
                    }
                    _ => {
                        self.land(Blow::new(id, ally, Odds::exactly(amount)), field);
                        return;
                    }
                };
                field.tell(ally, change);
            }
            (_, None) => {}
        }
    }

    /// Strikes each of the heroes. Their ripostes follow only after every blow has landed.
    fn strike_heroes(&mut self, id: MonsterId, heroes: &[HeroId], field: &mut Field) {
        heroes.iter().for_each(|hero| self.strike_hero(id, *hero, field));
        for &by in heroes {
            let hero = &field.party[by];
            if hero.condition.is_guarding
                && hero.is_standing()
                && self.monsters[id].is_standing()
                && let riposte @ 1.. =
                    hero.share(Trait::Riposte, hero.damage_with(hero.weapon()).middle())
            {
                self.land(Blow::new(by, id, Odds::exactly(riposte)), field);
            }
        }
    }

    fn strike_hero(&mut self, id: MonsterId, target: HeroId, field: &mut Field) {
        let odds = Odds::of_monster(&self.monsters[id], &field.party[target]);
        let Some(taken) = self.land(Blow::new(id, target, odds), field) else { return };
        let (hero, monster) = (&mut field.party[target], &mut self.monsters[id]);
        let is_guarding = hero.condition.is_guarding;
        match monster.intent.plan.deed {
            Deed::Drain if taken > 0 => field.tell(id, Change::Healed(monster.heal(taken))),
            Deed::Weaken if hero.is_standing() && !is_guarding && !hero.has(Trait::Steadfast) => {
                // One is counted off as this round ends.
                hero.condition.weak_rounds = self.content.expedition.weak_rounds + 1;
                field.tell(target, Change::Weakened);
            }
            _ => {}
        }
    }
}
