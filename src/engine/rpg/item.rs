//! Weapons, armour, potions and spells.

use super::{ArmourGrade, Content, DamageRange, Form, Gear, Potion, School, Weapon};

/// An item's [`Form`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Weapon,
    Armour,
    Spell,
    Potion,
}

impl Category {
    pub(crate) const ALL: [Self; 4] = [Self::Weapon, Self::Armour, Self::Spell, Self::Potion];

    /// Tells whether such an item must be equipped to have an effect.
    pub(crate) fn is_gear(self) -> bool {
        matches!(self, Self::Weapon | Self::Armour)
    }

    /// Lists the forms of this category that markets sell. The dice pick from this list, so a new
    /// form needs a switch in `Ruleset`.
    pub(super) fn forms(self) -> Vec<Form> {
        match self {
            Self::Weapon => {
                [Weapon::Dagger, Weapon::Sword, Weapon::Spear, Weapon::Axe].map(Form::Weapon).into()
            }
            Self::Armour => [ArmourGrade::Light, ArmourGrade::Heavy].map(Form::Armour).into(),
            Self::Spell => (School::ALL.into_iter())
                .flat_map(|school| [false, true].map(|strong| Form::Spell { school, strong }))
                .collect(),
            Self::Potion => Potion::ALL.map(Form::Potion).into(),
        }
    }
}

/// A weapon, armour, spell or potion. Its power and price are derived from these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub form: Form,
    /// A hero needs at least this level to use it.
    pub level: u32,
    /// Its power and its price, in percent of what is usual for its form.
    pub quality: u32,
    /// The number that picks its name from the list for its form.
    pub name: usize,
    /// The named piece of gear that it is, if any. That gives it its traits and its name.
    pub gear: Option<Gear>,
    pub(super) content: &'static Content,
}

impl Item {
    pub(crate) fn usual(content: &'static Content, form: Form, level: u32, name: usize) -> Self {
        Self { form, level, quality: 100, name, gear: None, content }
    }

    /// Makes a potion. All potions of one kind and level are equal, so that they stack in a bag.
    pub(crate) fn potion(content: &'static Content, potion: Potion, level: u32) -> Self {
        let place = Potion::ALL.iter().take_while(|other| **other != potion).count();
        Self::usual(
            content,
            Form::Potion(potion),
            level,
            level as usize * Potion::ALL.len() + place,
        )
    }

    pub(crate) fn of_gear(content: &'static Content, gear: Gear, level: u32) -> Self {
        Self {
            quality: gear.quality,
            gear: Some(gear),
            ..Self::usual(content, gear.form, level, 0)
        }
    }

    /// Returns an item of about the same power and price that heroes of `level` can use.
    pub(super) fn for_level(self, level: u32) -> Self {
        Self { level, quality: self.quality * (self.level + 4) / (level + 4), ..self }
    }

    pub(crate) fn category(self) -> Category {
        match self.form {
            Form::Weapon(_) => Category::Weapon,
            Form::Armour(_) => Category::Armour,
            Form::Spell { .. } => Category::Spell,
            Form::Potion(_) => Category::Potion,
        }
    }

    /// Returns a weapon's damage, an armour's defence, the top of a spell's range, or what a potion
    /// adds.
    pub(crate) fn power(self) -> u32 {
        self.content.numbers.item(self.form).power.percent_at(self.quality, self.level)
    }

    /// Returns by how much its power differs from that of the usual item of its kind and level.
    pub(crate) fn extra_power(self) -> i64 {
        let usual = Self { quality: self.gear.map_or(100, |gear| gear.quality), ..self };
        i64::from(self.power()) - i64::from(usual.power())
    }

    pub(crate) fn price(self) -> u32 {
        self.content.numbers.item(self.form).price.percent_at(self.quality, self.level)
    }

    pub(crate) fn selling_price(self) -> u32 {
        self.price() / 2
    }

    pub(crate) fn takes_both_hands(self) -> bool {
        matches!(self.form, Form::Weapon(Weapon::Spear | Weapon::Axe))
    }

    pub(crate) fn school(self) -> Option<School> {
        if let Form::Spell { school, .. } = self.form { Some(school) } else { None }
    }

    pub(crate) fn mp_cost(self) -> u32 {
        match self.form {
            Form::Spell { strong: false, .. } => {
                self.content.numbers.weak_spell_cost.at(self.level)
            }
            Form::Spell { strong: true, .. } => {
                self.content.numbers.strong_spell_cost.at(self.level)
            }
            _ => 0,
        }
    }

    /// Returns the limits of a spell's damage. The caster's dexterity decides where it lies.
    pub(crate) fn spell_range(self) -> DamageRange {
        DamageRange {
            least: self.power() * self.content.numbers.spell_floor_percent / 100,
            most: self.power(),
        }
    }
}
