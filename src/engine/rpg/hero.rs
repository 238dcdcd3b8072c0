//! A hero: stats, traits and bag.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::content::MOST_HEROES;
use super::{
    ArmourGrade, BagSlot, Category, Class, Combat, Condition, Content, DamageRange, Form, Item,
    Perk, Potion, School, Skill, SkillId, Stat, Trait, Traits, Weapon,
};

/// What the player chooses about a hero before the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recruit {
    pub name: String,
    pub class: Class,
    pub level: u32,
}

impl Recruit {
    pub(crate) const MOST: usize = MOST_HEROES;
    pub(crate) const LEVELS: RangeInclusive<u32> = 1..=10;
    pub(crate) const LONGEST_NAME: usize = 24;
}

/// An item in a hero's bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BagItem {
    pub item: Item,
    pub equipped: bool,
}

/// A member of the party. Stats are not stored, but derived from the level, gear and perks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hero {
    pub name: String,
    pub class: Class,
    pub level: u32,
    /// The experience gained since the last level.
    pub experience: u32,
    pub hp: u32,
    pub mp: u32,
    pub bag: Vec<BagItem>,
    pub condition: Condition,
    pub combat: Combat,
    pub content: &'static Content,
    /// The sum of the traits that the party's perks give this hero.
    pub(super) perk_traits: Arc<Traits>,
    skills: Arc<[Skill]>,
    /// How many heroes of the same class come earlier in the party. It picks the sprite.
    pub look: usize,
}

impl Hero {
    /// Makes a hero with plain gear, whose names are picked by the number `gear_name`.
    pub(crate) fn new(
        content: &'static Content,
        recruit: Recruit,
        combat: Combat,
        gear_name: usize,
    ) -> Self {
        let Recruit { name, class, level } = recruit;
        let worn =
            |form| BagItem { item: Item::usual(content, form, level, gear_name), equipped: true };
        let bag = [Form::Weapon(Weapon::Club), Form::Armour(ArmourGrade::Plain)].map(worn).into();
        let is_known =
            |it: &Skill| it.class == class && it.replaces.is_none() && combat == Combat::Tactics;
        let mut hero = Self {
            name,
            class,
            level,
            experience: 0,
            hp: 0,
            mp: 0,
            bag,
            condition: Condition::default(),
            combat,
            content,
            perk_traits: Arc::default(),
            skills: content.skills().filter(is_known).collect(),
            look: 0,
        };
        if combat == Combat::Tactics {
            if class == Class::Sorcerer {
                let ice = Form::Spell { school: School::Ice, strong: false };
                hero.receive(Item::usual(content, ice, level, gear_name));
            }
            hero.receive(Item::potion(content, Potion::Health, level));
        }
        hero.rest();
        hero
    }

    pub(crate) fn max_hp(&self) -> u32 {
        self.raised_by(Trait::Vigour, self.content.numbers.class(self.class).hp.at(self.level))
    }

    pub(crate) fn max_mp(&self) -> u32 {
        self.raised_by(Trait::Focus, self.content.numbers.class(self.class).mp.at(self.level))
    }

    /// Returns how much of a trait the hero has, from perks and equipped gear together.
    pub(crate) fn trait_amount(&self, it: Trait) -> i32 {
        let worn = self.bag.iter().filter(|held| held.equipped).filter_map(|held| held.item.gear);
        self.perk_traits.get(it) + worn.map(|gear| gear.traits.get(it)).sum::<i32>()
    }

    pub(crate) fn has(&self, it: Trait) -> bool {
        self.trait_amount(it) > 0
    }

    /// Reads the hero's amount of the trait as a percentage, and returns that share of `whole`.
    pub(crate) fn trait_share(&self, it: Trait, whole: u32) -> u32 {
        (whole * self.trait_amount(it).max(0) as u32).div_ceil(100)
    }

    /// Returns `value` raised or lowered by the hero's percentage of the trait.
    pub(crate) fn raised_by(&self, it: Trait, value: u32) -> u32 {
        (value * (100 + self.trait_amount(it)).max(10) as u32 + 50) / 100
    }

    pub(crate) fn skills(&self) -> impl Iterator<Item = (SkillId, Skill)> {
        (0..).map(SkillId).zip(self.skills.iter().copied())
    }

    /// Tells whether the hero has the skill that `stronger` would replace.
    pub(super) fn can_learn(&self, stronger: Skill) -> bool {
        self.skills.iter().any(|known| stronger.replaces.as_ref() == Some(&known.id))
    }

    pub(super) fn take_perk(&mut self, perk: Perk) {
        self.grow(|hero| Arc::make_mut(&mut hero.perk_traits).add(&perk.traits));
        if let Some(stronger) = self.content.skill_of(perk) {
            let is_replaced = |known: &&mut Skill| stronger.replaces.as_ref() == Some(&known.id);
            Arc::make_mut(&mut self.skills)
                .iter_mut()
                .filter(is_replaced)
                .for_each(|known| *known = stronger);
        }
    }

    pub(crate) fn skill(&self, id: SkillId) -> Option<Skill> {
        self.skills().nth(id.0).map(|(_, skill)| skill)
    }

    pub(crate) fn skill_cost(&self, skill: Skill) -> u32 {
        self.cost_of(skill.cost.at(self.level))
    }

    /// Returns what this hero pays for a spell or skill that usually costs `mp`.
    pub(crate) fn cost_of(&self, mp: u32) -> u32 {
        if self.condition.has_free_skill { 0 } else { self.raised_by(Trait::Cost, mp) }
    }

    /// Pays for a spell or skill that usually costs `mp`.
    pub(super) fn pay_mp(&mut self, mp: u32) {
        self.mp -= self.cost_of(mp);
        self.condition.has_free_skill = false;
    }

    /// Returns what a skill heals or shields, given its `percent` of the hero's dexterity.
    pub(crate) fn support_amount(&self, percent: u32) -> u32 {
        self.raised_by(Trait::Care, self.stat(Stat::Dexterity) * percent / 100)
    }

    /// Returns the MP that guarding restores.
    pub(crate) fn guard_mp(&self) -> u32 {
        self.max_mp() * self.content.expedition.guard_mp_percent / 100
            + self.trait_share(Trait::Calm, self.max_mp())
    }

    /// Returns the share of a blow that a guard stops. The hero's chance to dodge is added to it,
    /// because heroes don't dodge in an expedition.
    pub(crate) fn guard_percent(&self) -> u32 {
        let own =
            self.content.expedition.guard_percent + self.dodge_with(self.weapon(), self.level);
        own.saturating_add_signed(self.trait_amount(Trait::Bulwark))
            .min(self.content.expedition.most_guard_percent)
    }

    /// Returns a copy of the hero with the item equipped, for comparing.
    pub(crate) fn wearing(&self, item: Item) -> Self {
        let mut hero = self.clone();
        let slot = hero.receive(item);
        hero.equip(slot);
        hero
    }

    pub(crate) fn experience_for_level(&self) -> u32 {
        self.content.numbers.experience_for_level.at(self.level)
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// Returns what potions have added to the stat.
    pub(crate) fn raise(&self, stat: Stat) -> u32 {
        self.condition.raises[stat as usize]
    }

    pub(crate) fn stat(&self, stat: Stat) -> u32 {
        let favoured = self.class.favours(stat);
        let base = if favoured {
            self.content.numbers.favoured_stat
        } else {
            self.content.numbers.plain_stat
        };
        base.at(self.level) + self.raise(stat)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = (BagSlot, Item)> {
        self.bag.iter().enumerate().map(|(slot, held)| (BagSlot(slot), held.item))
    }

    pub(crate) fn equipped(&self, category: Category) -> Option<Item> {
        let worn = self.bag.iter().filter(|held| held.equipped);
        worn.map(|held| held.item).find(|item| item.category() == category)
    }

    pub(crate) fn weapon(&self) -> Option<Item> {
        self.equipped(Category::Weapon)
    }

    pub(crate) fn defence(&self) -> u32 {
        self.equipped(Category::Armour).map_or(0, Item::power)
    }

    /// Returns the damage of an attack with this weapon, before the target's defence.
    pub(crate) fn damage_with(&self, weapon: Option<Item>) -> DamageRange {
        let middle = self.stat(Stat::Strength) + weapon.map_or(0, Item::power);
        DamageRange::around(self.raised_by(Trait::Might, middle), self.spread())
    }

    /// Returns the damage of the spell in this hero's hands, before the target's defence.
    pub(crate) fn spell_damage(&self, spell: Item) -> DamageRange {
        let DamageRange { least, most } = spell.spell_range();
        let mastery = self.content.numbers.spell_mastery.at(spell.level);
        let middle = least + (most - least) * self.stat(Stat::Dexterity).min(mastery) / mastery;
        let span = DamageRange::around(middle, self.spread());
        span.map(|end| self.raised_by(Trait::Sorcery, end.clamp(least, most)))
    }

    fn spread(&self) -> u32 {
        match self.combat {
            Combat::Chance => self.content.numbers.spread_percent,
            Combat::Tactics => self.content.expedition.spread_percent,
        }
    }

    /// Returns the chance, in percent, to dodge a monster of `level` while holding `weapon`.
    pub(crate) fn dodge_with(&self, weapon: Option<Item>, level: u32) -> u32 {
        let agility = self.stat(Stat::Agility);
        let hand_is_free = !weapon.is_some_and(Item::takes_both_hands);
        let bonus = if hand_is_free { self.content.numbers.free_hand_dodge } else { 0 };
        (agility * 100 / (agility + self.content.numbers.monster_aim.at(level)) + bonus)
            .min(self.content.numbers.most_dodge)
    }

    /// Returns what a potion of this power would add now.
    pub(crate) fn gain_from(&self, potion: Potion, power: u32) -> u32 {
        match potion {
            Potion::Health => power.min(self.max_hp() - self.hp),
            Potion::Mana => power.min(self.max_mp() - self.mp),
            Potion::Raise(stat) => power.saturating_sub(self.raise(stat)),
        }
    }

    /// Adds what a potion of this power would, and returns how much that was.
    pub(super) fn gain(&mut self, potion: Potion, power: u32) -> u32 {
        let gain = self.gain_from(potion, power);
        *match potion {
            Potion::Health => &mut self.hp,
            Potion::Mana => &mut self.mp,
            Potion::Raise(stat) => &mut self.condition.raises[stat as usize],
        } += gain;
        gain
    }

    pub(super) fn receive(&mut self, item: Item) -> BagSlot {
        self.bag.push(BagItem { item, equipped: false });
        BagSlot(self.bag.len() - 1)
    }

    pub(super) fn remove_item(&mut self, slot: BagSlot) -> Item {
        self.bag.remove(slot.0).item
    }

    pub(super) fn equip(&mut self, slot: BagSlot) {
        let category = self.bag[slot].item.category();
        for (place, held) in self.bag.iter_mut().enumerate() {
            if held.item.category() == category {
                held.equipped = place == slot.0;
            }
        }
    }

    /// Applies `change`, and moves HP and MP by as much as it moved their maximums.
    pub(super) fn grow(&mut self, change: impl FnOnce(&mut Self)) {
        let (hp, mp) = (self.max_hp(), self.max_mp());
        change(self);
        let least_hp = self.hp.min(1);
        self.hp = (self.hp + self.max_hp()).saturating_sub(hp).clamp(least_hp, self.max_hp());
        self.mp = (self.mp + self.max_mp()).saturating_sub(mp).min(self.max_mp());
    }

    pub(super) fn gain_experience(&mut self, experience: u32) {
        self.experience += experience;
        while self.experience >= self.experience_for_level()
            && self.level < self.content.numbers.top_level
        {
            self.experience -= self.experience_for_level();
            self.grow(|hero| hero.level += 1);
        }
        self.experience = self.experience.min(self.experience_for_level());
    }

    pub(super) fn enter_battle(&mut self) {
        self.condition.shield = self.trait_share(Trait::Aegis, self.max_hp());
        self.condition.is_guarding = self.has(Trait::Alert);
        self.condition.has_free_skill = self.has(Trait::Inspired);
    }

    pub(super) fn rest(&mut self) {
        self.hp = self.max_hp();
        self.mp = self.max_mp();
        self.condition = Condition::default();
    }
}
