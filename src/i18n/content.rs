//! The words for the entries of `content/`. Their messages are named after their ids.

use super::translate;
use crate::engine::rpg::{Breed, Gear, Perk, Skill, Trait};

/// A monster, skill, perk or piece of gear, whose name is a message in `content.ftl`.
pub(crate) trait ContentEntry: Copy {
    /// Returns the id of that message.
    fn message(self) -> String;

    fn name(self) -> String {
        translate(&self.message(), &[])
    }
}

macro_rules! entries {
    ($($entry:ty => $prefix:literal),*) => {$(
        impl ContentEntry for $entry {
            fn message(self) -> String {
                format!(concat!($prefix, "-{}"), self.id)
            }
        }
    )*};
}
entries!(Breed => "monster", Skill => "skill", Perk => "perk", Gear => "gear");

impl Breed {
    /// Describes how the monster fights.
    pub(crate) fn behaviour(self) -> String {
        translate(&(self.message() + "-habit"), &[])
    }
}

impl Trait {
    fn message(self) -> String {
        format!("trait-{self:?}").to_lowercase()
    }

    pub(crate) fn text(self, amount: i32) -> String {
        let signed = format!("{amount:+}").replace('-', "−");
        translate(&self.message(), &[("amount", amount.into()), ("signed", signed.into())])
    }
}

/// Lists every message that the content of any version of the rules needs.
#[cfg(test)]
pub(super) fn messages() -> Vec<String> {
    let mut messages = Vec::new();
    for content in crate::engine::rpg::Ruleset::all().iter().map(|ruleset| ruleset.content) {
        let breeds =
            content.breeds().filter(|breed| breed.floor.is_some()).map(ContentEntry::message);
        messages.extend(breeds.flat_map(|name| [format!("{name}-habit"), name]));
        messages.extend(content.skills().map(ContentEntry::message));
        for perk in content.perks() {
            messages.extend(perk.traits.iter().map(|(it, _)| it.message()).chain([perk.message()]));
        }
        for gear in content.gear() {
            messages.extend(gear.traits.iter().map(|(it, _)| it.message()).chain([gear.message()]));
        }
    }
    messages
}
