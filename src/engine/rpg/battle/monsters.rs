//! The monsters' turn, in which each carries out the intent that it showed.

use super::context::{self, PendingBlow};
use super::{Battle, BattleContext};
use crate::engine::rpg::{
    Combat, Fighter, Hero, HeroId, Intent, MonsterId, MoveKind, Odds, RpgMonster, Stance,
    StatusChange, Trait,
};

impl Odds {
    /// Returns the odds of the blow that the monster intends, against this hero.
    pub(crate) fn of_monster(monster: &RpgMonster, target: &Hero) -> Self {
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

/// Poison passes guards and shields, but never takes a hero's last HP.
fn suffer_poison(id: HeroId, context: &mut BattleContext) {
    let hero = &mut context.party[id];
    if let lost @ 1.. = hero.condition.poison.min(hero.hp.saturating_sub(1)) {
        hero.hp -= lost;
        context.report(id, StatusChange::Suffered(lost));
    }
}

impl Battle {
    pub(super) fn monsters_act(&mut self, context: &mut BattleContext) {
        if self.ending(context.party).is_none() {
            (0..context.party.len()).for_each(|hero| suffer_poison(HeroId(hero), context));
        }
        for id in (0..self.monsters.len()).map(MonsterId) {
            if self.monsters[id].is_standing() && self.ending(context.party).is_none() {
                self.act(id, context);
            }
        }
    }

    fn act(&mut self, id: MonsterId, context: &mut BattleContext) {
        let monster = self.monsters[id];
        let Intent { plan, at, is_winding_up } = monster.intent;
        match (plan.kind, at) {
            _ if is_winding_up => context.report(id, StatusChange::WindingUp),
            (MoveKind::Sweep, _) => {
                let heroes: Vec<_> = context::standing(context.party).collect();
                self.strike_heroes(id, &heroes, context);
                if plan.stance == Some(Stance::Bursting) {
                    self.monsters[id].shield = 0;
                }
            }
            (MoveKind::Rally, _) => {
                self.monsters[id].fury += plan.power;
                context.report(id, StatusChange::Rallied(plan.power));
            }
            (_, Some(Fighter::Hero(meant))) => {
                let may_switch = self.combat == Combat::Chance;
                let meant = Some(meant).filter(|hero| context.party[*hero].is_standing());
                match meant.or_else(|| may_switch.then(|| context.random_standing_hero())?) {
                    Some(hero) => self.strike_heroes(id, &[hero], context),
                    None => context.report(id, StatusChange::Wasted),
                }
            }
            (kind, Some(Fighter::Monster(ally))) => {
                let (amount, it) = (monster.blow().middle(), &mut self.monsters[ally]);
                let change = match kind {
                    MoveKind::Revive if !it.is_standing() => {
                        it.intent = Intent::default();
                        StatusChange::Revived(it.heal(amount))
                    }
                    _ if kind == MoveKind::Revive || !it.is_standing() => {
                        return context.report(id, StatusChange::Wasted);
                    }
                    MoveKind::Heal => StatusChange::Healed(it.heal(amount)),
                    MoveKind::Shield | MoveKind::Shell => {
                        let amount = if kind == MoveKind::Shell { it.shell() } else { amount };
                        it.shield = it.shield.max(amount);
                        StatusChange::Shielded(it.shield)
                    }
                    _ => {
                        self.resolve_blow(
                            PendingBlow::new(id, ally, Odds::exactly(amount)),
                            context,
                        );
                        return;
                    }
                };
                context.report(ally, change);
            }
            (_, None) => {}
        }
    }

    /// Strikes each of the heroes. Their ripostes follow only after every blow has landed.
    fn strike_heroes(&mut self, id: MonsterId, heroes: &[HeroId], context: &mut BattleContext) {
        heroes.iter().for_each(|hero| self.strike_hero(id, *hero, context));
        for &by in heroes {
            let hero = &context.party[by];
            if hero.condition.is_guarding
                && hero.is_standing()
                && self.monsters[id].is_standing()
                && let riposte @ 1.. =
                    hero.trait_share(Trait::Riposte, hero.damage_with(hero.weapon()).middle())
            {
                self.resolve_blow(PendingBlow::new(by, id, Odds::exactly(riposte)), context);
            }
        }
    }

    fn strike_hero(&mut self, id: MonsterId, target: HeroId, context: &mut BattleContext) {
        let odds = Odds::of_monster(&self.monsters[id], &context.party[target]);
        let Some(taken) = self.resolve_blow(PendingBlow::new(id, target, odds), context) else {
            return;
        };
        let (hero, monster) = (&mut context.party[target], &mut self.monsters[id]);
        let is_guarding = hero.condition.is_guarding;
        match monster.intent.plan.kind {
            MoveKind::Drain if taken > 0 => {
                context.report(id, StatusChange::Healed(monster.heal(taken)))
            }
            MoveKind::Weaken
                if hero.is_standing() && !is_guarding && !hero.has(Trait::Steadfast) =>
            {
                // The extra round is counted off when the current round ends.
                hero.condition.weak_rounds = self.content.expedition.weak_rounds + 1;
                context.report(target, StatusChange::Weakened);
            }
            _ if monster.poison() > 0 && taken > 0 && hero.is_standing() && !is_guarding => {
                hero.condition.poison += monster.poison();
                let poison = hero.condition.poison;
                context.report(target, StatusChange::Poisoned(poison));
            }
            _ => {}
        }
    }
}
