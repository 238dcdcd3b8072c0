//! A hero's turn.

use super::field::Blow;
use super::{Battle, Field, Luck};
use crate::engine::rpg::{
    Action, Change, Combat, Effect, Event, Fighter, Hero, HeroId, Intent, Item, Monster, MonsterId,
    Odds, Potion, Reach, School, Skill, Span, Stance, Stat, Trait,
};

/// What a hero deals damage with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    /// The weapon deals this percentage of its damage.
    Weapon(u32),
    Spell(Item),
    /// A skill deals this percentage of the hero's dexterity.
    Blast(u32),
}

impl Means {
    pub(crate) const ATTACK: Self = Self::Weapon(100);

    pub(crate) fn of_skill(skill: Skill) -> Option<Self> {
        skill.effects.iter().find_map(|effect| Self::of_effect(*effect))
    }

    fn of_effect(effect: Effect) -> Option<Self> {
        match effect {
            Effect::Strike(percent) => Some(Self::Weapon(percent)),
            Effect::Blast(percent) => Some(Self::Blast(percent)),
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
    pub(crate) fn damage(self, hero: &Hero) -> Span {
        match self {
            Self::Weapon(percent) => hero.damage_with(hero.weapon()).percent(percent),
            Self::Spell(spell) => hero.spell_damage(spell),
            Self::Blast(percent) => {
                let middle = hero.stat(Stat::Dexterity) * percent / 100;
                Span::around(
                    hero.raised_by(Trait::Sorcery, middle),
                    hero.content.expedition.spread_percent,
                )
            }
        }
    }
}

impl Odds {
    /// Returns the odds of the hero's blow against this monster.
    pub(crate) fn of_hero(hero: &Hero, means: Means, target: &Monster) -> Self {
        let openings = [
            (Trait::Momentum, hero.condition.is_primed),
            (Trait::Finisher, target.hp * 2 <= target.max_hp),
            (Trait::Ambush, target.hp == target.max_hp),
            (Trait::Punish, !target.intent.hurts_now()),
            (Trait::Kindle, target.effects != [0; 3]),
        ];
        let bonus: u32 = openings.iter().filter(|it| it.1).map(|it| hero.share(it.0, 100)).sum();
        let left = if hero.condition.weak_rounds > 0 {
            hero.content.expedition.weak_leaves_percent
        } else {
            100
        };
        let is_lightning = means.spell().and_then(Item::school) == Some(School::Lightning);
        let never_misses =
            hero.combat == Combat::Tactics && (is_lightning || hero.has(Trait::TrueAim));
        Self::new(
            hero.content,
            means.damage(hero).percent((100 + bonus) * left / 100),
            if means.pierces(hero) { 0 } else { target.defence() },
            if never_misses { 0 } else { target.dodge() },
        )
    }
}

impl Battle {
    /// Carries out an action that takes a turn.
    pub(crate) fn take_turn(&mut self, hero: HeroId, action: Action, field: &mut Field) {
        self.acted.push(hero);
        match action {
            Action::Attack(_, target) => self.attack(hero, target, field),
            Action::Cast(_, slot, target) => {
                let spell = field.party[hero].bag[slot].item;
                field.party[hero].mp -= field.party[hero].cost_of(spell.mp_cost());
                self.strike(hero, Means::Spell(spell), target, field);
            }
            Action::Guard(_) => {
                let mp = field.party[hero].guard_mp();
                self.affect(hero, Effect::Guard, hero.into(), field);
                field.restore(hero, Potion::Mana, mp);
            }
            Action::Use(_, skill, target) => {
                let Some(skill) = field.party[hero].skill(skill) else { return };
                field.party[hero].mp -= field.party[hero].skill_cost(skill);
                field.events.push(Event::Used(hero, skill));
                let targets = match skill.reach {
                    Reach::Foes => self.standing().map(|(id, _)| id.into()).collect(),
                    _ => vec![target],
                };
                for target in targets {
                    skill.effects.iter().for_each(|it| self.affect(hero, *it, target, field));
                }
            }
            _ => field.handle_item(action),
        }
    }

    fn attack(&mut self, id: HeroId, target: MonsterId, field: &mut Field) {
        self.strike(id, Means::ATTACK, target, field);
        let hero = &field.party[id];
        let (cleave, mp) =
            (hero.share(Trait::Cleave, 100), hero.share(Trait::Siphon, hero.max_mp()));
        for other in (0..self.monsters.len()).map(MonsterId) {
            if cleave > 0 && other != target {
                self.strike(id, Means::Weapon(cleave), other, field);
            }
        }
        field.restore(id, Potion::Mana, mp);
    }

    fn strike(&mut self, id: HeroId, means: Means, target: MonsterId, field: &mut Field) {
        let (hero, monster) = (&field.party[id], &self.monsters[target]);
        if !hero.is_standing() || !monster.is_standing() {
            return;
        }
        let odds = Odds::of_hero(hero, means, monster);
        let blow = Blow::new(id, target, odds);
        let blow = Blow { spell: means.spell(), passes_shields: means.pierces(hero), ..blow };
        let Some(taken) = self.land(blow, field) else { return };

        let (hero, monster) = (&field.party[id], &mut self.monsters[target]);
        let is_weapon = matches!(means, Means::Weapon(_));
        let edges = [(Trait::Frost, School::Ice), (Trait::Ember, School::Fire)].into_iter();
        let edges = edges.filter(|it| is_weapon && hero.has(it.0)).map(|it| it.1);
        edges.chain(means.spell().and_then(Item::school)).for_each(|it| monster.inflict(it));
        let hp = if is_weapon { hero.share(Trait::Leech, taken) } else { 0 };
        let mp = if monster.is_standing() { 0 } else { hero.share(Trait::Harvest, hero.max_mp()) };
        let is_mirrored = monster.is_standing() && monster.stance() == Some(Stance::Mirroring);
        field.restore(id, Potion::Health, hp);
        field.restore(id, Potion::Mana, mp);
        // A mirroring monster returns part of the damage, so a forecast assumes the hardest blow.
        let mirrored = match field.luck {
            Luck::Worst(_) => taken + odds.damage.most - odds.damage.least,
            Luck::Rolled(_) => taken,
        };
        if is_mirrored && mirrored > 0 {
            let returned = Odds::exactly(mirrored * self.content.expedition.mirror_percent / 100);
            self.land(Blow::new(target, id, returned), field);
        }
    }

    fn affect(&mut self, by: HeroId, effect: Effect, target: Fighter, field: &mut Field) {
        match target {
            Fighter::Monster(id) if self.monsters[id].is_standing() => {
                self.hinder(by, effect, id, field);
            }
            Fighter::Hero(id) if field.party[id].is_standing() => self.help(by, effect, id, field),
            _ => {}
        }
    }

    fn hinder(&mut self, by: HeroId, effect: Effect, id: MonsterId, field: &mut Field) {
        let monster = &mut self.monsters[id];
        match (effect, Means::of_effect(effect)) {
            (_, Some(means)) => self.strike(by, means, id, field),
            (Effect::Inflict(school), _) => monster.inflict(school),
            (Effect::Break, _) if monster.intent.can_be_broken() => {
                monster.intent = Intent::default();
                field.tell(id, Change::Broken);
            }
            (Effect::Turn(percent), _) if monster.intent.can_be_turned() => {
                monster.intent.at = Some(id.into());
                monster.intent.plan.power = monster.intent.plan.power * percent / 100;
                field.tell(id, Change::Turned);
            }
            _ => {}
        }
    }

    fn help(&mut self, by: HeroId, effect: Effect, id: HeroId, field: &mut Field) {
        match effect {
            Effect::Guard => {
                let hero = &mut field.party[id];
                hero.condition.is_guarding = true;
                let hp = hero.share(Trait::Breath, hero.max_hp());
                field.tell(id, Change::Guarding);
                field.restore(id, Potion::Health, hp);
            }
            Effect::Draw => {
                let intents = self.monsters.iter_mut().map(|monster| &mut monster.intent);
                intents.filter(|it| it.prey().is_some()).for_each(|it| it.at = Some(id.into()));
            }
            Effect::Heal(percent) => {
                field.party[id].condition.weak_rounds = 0;
                field.restore(id, Potion::Health, field.party[by].aid(percent));
            }
            Effect::Shield(percent) => {
                let amount = field.party[by].aid(percent).max(field.party[id].condition.shield);
                field.party[id].condition.shield = amount;
                field.tell(id, Change::Shielded(amount));
            }
            _ => {}
        }
    }
}
