//! A hero's turn.

use super::context::{PendingBlow, standing};
use super::{Battle, BattleContext, Rolls};
use crate::engine::rpg::{
    Action, Combat, DamageRange, Fighter, Hero, HeroId, Intent, Item, MonsterId, Odds, Potion,
    Reach, RpgEvent, RpgMonster, School, Skill, SkillEffect, Stance, Stat, StatusChange, Trait,
};

/// What a hero deals damage with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DamageSource {
    /// The weapon deals this percentage of its damage.
    Weapon(u32),
    Spell(Item),
    /// A skill deals this percentage of the hero's dexterity.
    Blast(u32),
}

impl DamageSource {
    pub(crate) const ATTACK: Self = Self::Weapon(100);

    pub(crate) fn of_skill(skill: Skill) -> Option<Self> {
        skill.effects.iter().find_map(|effect| Self::of_effect(*effect))
    }

    fn of_effect(effect: SkillEffect) -> Option<Self> {
        match effect {
            SkillEffect::Strike(percent) => Some(Self::Weapon(percent)),
            SkillEffect::Blast(percent) => Some(Self::Blast(percent)),
            _ => None,
        }
    }

    fn spell(self) -> Option<Item> {
        if let Self::Spell(spell) = self { Some(spell) } else { None }
    }

    fn pierces(self, hero: &Hero) -> bool {
        matches!(self, Self::Weapon(_)) && hero.has(Trait::Pierce)
    }

    /// Returns the damage before anything about the target is counted.
    pub(crate) fn damage(self, hero: &Hero) -> DamageRange {
        match self {
            Self::Weapon(percent) => hero.damage_with(hero.weapon()).percent(percent),
            Self::Spell(spell) => hero.spell_damage(spell),
            Self::Blast(percent) => {
                let middle = hero.stat(Stat::Dexterity) * percent / 100;
                DamageRange::around(
                    hero.raised_by(Trait::Sorcery, middle),
                    hero.content.expedition.spread_percent,
                )
            }
        }
    }
}

impl Odds {
    /// Returns the odds of the hero's blow against this monster.
    pub(crate) fn of_hero(hero: &Hero, damage_source: DamageSource, target: &RpgMonster) -> Self {
        let bonuses = [
            (Trait::Momentum, hero.condition.guarded_last_round),
            (Trait::Finisher, target.hp * 2 <= target.max_hp),
            (Trait::Ambush, target.hp == target.max_hp),
            (Trait::Punish, !target.intent.hurts_now()),
            (Trait::Kindle, target.effects != [0; 3]),
        ];
        let bonus = bonuses.iter().filter(|it| it.1).map(|it| hero.trait_share(it.0, 100));
        let bonus = bonus.sum::<u32>()
            + u32::from(target.is_broken) * hero.content.expedition.broken_takes_percent;
        let left = if hero.condition.weak_rounds > 0 {
            hero.content.expedition.weak_leaves_percent
        } else {
            100
        };
        let is_lightning = damage_source.spell().and_then(Item::school) == Some(School::Lightning);
        let never_misses =
            hero.combat == Combat::Tactics && (is_lightning || hero.has(Trait::TrueAim));
        Self::new(
            hero.content,
            damage_source.damage(hero).percent((100 + bonus) * left / 100),
            if damage_source.pierces(hero) { 0 } else { target.defence() },
            if never_misses { 0 } else { target.dodge() },
        )
    }
}

impl Battle {
    /// Carries out an action that takes a turn.
    pub(crate) fn take_turn(&mut self, hero: HeroId, action: Action, context: &mut BattleContext) {
        self.acted.push(hero);
        match action {
            Action::Attack(_, target) => self.attack(hero, target, context),
            Action::Cast(_, slot, target) => {
                let spell = context.party[hero].bag[slot].item;
                context.party[hero].pay_mp(spell.mp_cost());
                self.strike(hero, DamageSource::Spell(spell), target, context);
                self.rouse_listeners(context);
            }
            Action::Guard(_) => {
                let mp = context.party[hero].guard_mp();
                self.affect(hero, SkillEffect::Guard, hero.into(), context);
                context.restore(hero, Potion::Mana, mp);
            }
            Action::Use(_, skill, target) => {
                let Some(skill) = context.party[hero].skill(skill) else { return };
                let cost = skill.cost.at(context.party[hero].level);
                context.party[hero].pay_mp(cost);
                context.events.push(RpgEvent::Used(hero, skill));
                let targets = match skill.reach {
                    Reach::Foes => self.standing().map(|(id, _)| id.into()).collect(),
                    Reach::Friends => standing(context.party).map(Fighter::from).collect(),
                    Reach::Foe | Reach::Friend | Reach::Own => vec![target],
                };
                for target in targets {
                    skill.effects.iter().for_each(|it| self.affect(hero, *it, target, context));
                }
                self.rouse_listeners(context);
            }
            _ => context.handle_item(action),
        }
        let acts_again = match action {
            Action::Attack(_, target) => {
                context.party[hero].has(Trait::Encore) && !self.monsters[target].is_standing()
            }
            Action::Drink(..) => context.party[hero].has(Trait::QuickDrink),
            _ => false,
        };
        if acts_again && self.ending(context.party).is_none() {
            self.acted.pop();
            context.report(hero, StatusChange::ActsAgain);
        }
    }

    /// Raises the damage of each monster that listens, after a skill or a spell.
    fn rouse_listeners(&mut self, context: &mut BattleContext) {
        let percent = self.content.expedition.listening_percent;
        for (id, monster) in (0..).map(MonsterId).zip(&mut self.monsters) {
            if monster.is_standing() && monster.stance() == Some(Stance::Listening) {
                monster.fury += percent;
                context.report(id, StatusChange::Rallied(percent));
            }
        }
    }

    fn attack(&mut self, id: HeroId, target: MonsterId, context: &mut BattleContext) {
        self.strike(id, DamageSource::ATTACK, target, context);
        if context.party[id].has(Trait::Counter) && context.party[id].condition.guarded_last_round {
            self.affect(id, SkillEffect::Break, target.into(), context);
        }
        let hero = &context.party[id];
        let (cleave, mp) =
            (hero.trait_share(Trait::Cleave, 100), hero.trait_share(Trait::Siphon, hero.max_mp()));
        for other in (0..self.monsters.len()).map(MonsterId) {
            if cleave > 0 && other != target {
                self.strike(id, DamageSource::Weapon(cleave), other, context);
            }
        }
        context.restore(id, Potion::Mana, mp);
    }

    fn strike(
        &mut self,
        id: HeroId,
        damage_source: DamageSource,
        target: MonsterId,
        context: &mut BattleContext,
    ) {
        let (hero, monster) = (&context.party[id], &self.monsters[target]);
        if !hero.is_standing() || !monster.is_standing() {
            return;
        }
        let odds = Odds::of_hero(hero, damage_source, monster);
        let blow = PendingBlow::new(id, target, odds);
        let blow = PendingBlow {
            spell: damage_source.spell(),
            passes_shields: damage_source.pierces(hero),
            ..blow
        };
        let Some(taken) = self.resolve_blow(blow, context) else { return };

        let (hero, monster) = (&context.party[id], &mut self.monsters[target]);
        let is_weapon = matches!(damage_source, DamageSource::Weapon(_));
        let elements = [(Trait::Frost, School::Ice), (Trait::Ember, School::Fire)].into_iter();
        let elements = elements.filter(|it| is_weapon && hero.has(it.0)).map(|it| it.1);
        elements
            .chain(damage_source.spell().and_then(Item::school))
            .for_each(|it| monster.inflict(it));
        let hp = if is_weapon { hero.trait_share(Trait::Leech, taken) } else { 0 };
        let mp =
            if monster.is_standing() { 0 } else { hero.trait_share(Trait::Harvest, hero.max_mp()) };
        let is_mirrored = monster.is_standing() && monster.stance() == Some(Stance::Mirroring);
        context.restore(id, Potion::Health, hp);
        context.restore(id, Potion::Mana, mp);
        // A mirroring monster returns part of the damage, so a forecast assumes the hardest blow.
        let mirrored = match context.rolls {
            Rolls::Worst(_) => taken + odds.damage.most - odds.damage.least,
            Rolls::Rolled(_) | Rolls::Listed(_) => taken,
        };
        if is_mirrored && mirrored > 0 {
            let returned = Odds::exactly(mirrored * self.content.expedition.mirror_percent / 100);
            self.resolve_blow(PendingBlow::new(target, id, returned), context);
        }
    }

    fn affect(
        &mut self,
        by: HeroId,
        effect: SkillEffect,
        target: Fighter,
        context: &mut BattleContext,
    ) {
        match target {
            Fighter::Monster(id) if self.monsters[id].is_standing() => {
                self.affect_monster(by, effect, id, context);
            }
            Fighter::Hero(id) if context.party[id].is_standing() => {
                self.affect_hero(by, effect, id, context)
            }
            Fighter::Hero(id) if effect == SkillEffect::Revive => {
                context.party[id].hp = 1;
                context.report(id, StatusChange::Revived(1));
            }
            _ => {}
        }
    }

    fn affect_monster(
        &mut self,
        by: HeroId,
        effect: SkillEffect,
        id: MonsterId,
        context: &mut BattleContext,
    ) {
        let monster = &mut self.monsters[id];
        match (effect, DamageSource::of_effect(effect)) {
            (_, Some(damage_source)) => self.strike(by, damage_source, id, context),
            (SkillEffect::Inflict(school), _) => monster.inflict(school),
            (SkillEffect::Break, _) if monster.intent.can_be_broken() => {
                monster.intent = Intent::default();
                monster.is_broken = true;
                context.report(id, StatusChange::Broken);
            }
            (SkillEffect::Turn(percent), _) if monster.intent.can_be_turned() => {
                monster.intent.at = Some(id.into());
                monster.intent.plan.power = monster.intent.plan.power * percent / 100;
                context.report(id, StatusChange::Turned);
            }
            _ => {}
        }
    }

    fn affect_hero(
        &mut self,
        by: HeroId,
        effect: SkillEffect,
        id: HeroId,
        context: &mut BattleContext,
    ) {
        match effect {
            SkillEffect::Guard => {
                let hero = &mut context.party[id];
                hero.condition.is_guarding = true;
                let hp = hero.trait_share(Trait::Breath, hero.max_hp());
                context.report(id, StatusChange::Guarding);
                context.restore(id, Potion::Health, hp);
            }
            SkillEffect::Draw => {
                let intents = self.monsters.iter_mut().map(|monster| &mut monster.intent);
                intents
                    .filter(|it| it.target_hero().is_some())
                    .for_each(|it| it.at = Some(id.into()));
            }
            SkillEffect::Heal(percent) => {
                context.party[id].condition.weak_rounds = 0;
                context.party[id].condition.poison = 0;
                context.restore(id, Potion::Health, context.party[by].support_amount(percent));
            }
            SkillEffect::Shield(percent) => {
                let amount = context.party[by]
                    .support_amount(percent)
                    .max(context.party[id].condition.shield);
                context.party[id].condition.shield = amount;
                context.report(id, StatusChange::Shielded(amount));
            }
            _ => {}
        }
    }
}
