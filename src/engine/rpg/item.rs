//! Weapons, armour, potions and spells.

use super::{Content, Form, Gear, Grade, Potion, School, Span, Weapon};

/// The forms without their details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Weapon,
    Armour,
    Spell,
    Potion,
}

impl Category {
    pub(crate) const ALL: [Self; 4] = [Self::Weapon, Self::Armour, Self::Spell, Self::Potion];

    /// Whether it has to be equipped to count.
    pub(crate) fn is_gear(self) -> bool {
        matches!(self, Self::Weapon | Self::Armour)
    }

    /// What markets may sell of it.
    pub(super) fn forms(self) -> Vec<Form> {
        match self {
            Self::Weapon => {
                [Weapon::Dagger, Weapon::Sword, Weapon::Spear, Weapon::Axe].map(Form::Weapon).into()
            }
            Self::Armour => [Grade::Light, Grade::Heavy].map(Form::Armour).into(),
            Self::Spell => (School::ALL.into_iter())
                .flat_map(|school| [false, true].map(|strong| Form::Spell { school, strong }))
                .collect(),
            Self::Potion => Potion::ALL.map(Form::Potion).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub form: Form,
    /// The least level of a hero who uses it.
    pub level: u32,
    /// Power and price, in percent of the usual.
    pub quality: u32,
    /// Which of the names for its form it has.
    pub name: usize,
    /// What gives it traits, and its name.
    pub gear: Option<Gear>,
    pub(super) content: &'static Content,
}

impl Item {
    pub(crate) fn usual(content: &'static Content, form: Form, level: u32, name: usize) -> Self {
        Self { form, level, quality: 100, name, gear: None, content }
    }

    /// Those of one kind and level are all alike, so that they stack in a bag.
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

    /// As strong and as dear, for heroes of another level.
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

    /// A weapon's damage, an armour's defence, the top of a spell's range, or what a potion adds.
    pub(crate) fn power(self) -> u32 {
        self.content.numbers.item(self.form).power.percent_at(self.quality, self.level)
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

    /// What a spell can deal in anyone's hands.
    pub(crate) fn spell_range(self) -> Span {
        Span {
            least: self.power() * self.content.numbers.spell_floor_percent / 100,
            most: self.power(),
        }
    }
}
