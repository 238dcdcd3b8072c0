//! The words for the entries of `content/`. Their messages are named after their ids.

use super::{t, translate};
use crate::engine::rpg::{Breed, Event, FloorLook, Gear, Perk, Skill, Trait};

/// A monster, skill, perk, piece of gear, look or event, whose name is a message in `content.ftl`.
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
entries!(Breed => "monster", Skill => "skill", Gear => "gear", FloorLook => "floor", Event => "event");

impl ContentEntry for Perk {
    /// A perk without traits teaches a skill, and has that skill's name.
    fn message(self) -> String {
        let kind = if self.traits.iter().next().is_none() { "skill" } else { "perk" };
        format!("{kind}-{}", self.id)
    }
}

impl Skill {
    /// Says what a skill that replaces another does better.
    pub(crate) fn improvement(self) -> String {
        translate(&(self.message() + "-improvement"), &[])
    }
}

impl Event {
    pub(crate) fn story(self) -> String {
        translate(&(self.message() + "-story"), &[])
    }

    /// Names the choice with this index. The one after its own choices is to walk on.
    pub(crate) fn choice(self, index: usize) -> String {
        match index < self.choices.len() {
            true => translate(&format!("{}-{}", self.message(), index + 1), &[]),
            false => t!("rpg-walk-on"),
        }
    }
}

impl Breed {
    /// Describes how the monster fights.
    pub(crate) fn behaviour(self) -> String {
        translate(&(self.message() + "-habit"), &[])
    }

    /// Tells how a run ends whose last boss this is.
    pub(crate) fn ending(self) -> String {
        translate(&(self.message() + "-ending"), &[])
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
        let stronger = content.skills().filter(|skill| skill.replaces.is_some());
        messages.extend(stronger.map(|skill| skill.message() + "-improvement"));
        messages.extend(content.bosses().map(|boss| boss.message() + "-ending"));
        messages.extend(content.looks().map(ContentEntry::message));
        for event in content.events() {
            let parts = (1..=event.choices.len())
                .map(|it| format!("-{it}"))
                .chain(["".into(), "-story".into()]);
            messages.extend(parts.map(|part| event.message() + &part));
        }
        for perk in content.perks() {
            messages.extend(perk.traits.iter().map(|(it, _)| it.message()).chain([perk.message()]));
        }
        for gear in content.gear() {
            messages.extend(gear.traits.iter().map(|(it, _)| it.message()).chain([gear.message()]));
        }
    }
    messages
}
