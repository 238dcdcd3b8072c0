//! The cards that the party picks from: perks for a level, rewards for a hard battle, and the
//! choices of an event.

use crate::engine::rpg::{
    CardId, DicePurpose, Event, Perk, PerkSource, Phase, Rpg, RpgEvent, RpgRefusal,
};

/// What the player must pick one card of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// The perks all have the same source.
    Perks(Vec<Perk>),
    /// There is a card for each choice, and after them one for walking on.
    Event(Event),
}

impl Rpg {
    /// Goes on to the next thing that the party has earned: a reward, a perk for each level beyond
    /// the first, or the first visit to a trader. If there is none, the party walks on.
    pub(super) fn offer_what_is_due(&mut self) {
        let mut cards = Vec::new();
        if self.rewards_due > 0 {
            cards = self.draw_perks(PerkSource::Reward, DicePurpose::Rewards);
            self.rewards_due = if cards.is_empty() { 0 } else { self.rewards_due - 1 };
        }
        let level_perks = self.party.perks_from(PerkSource::Level).count();
        if cards.is_empty() && level_perks + 1 < self.party.level() as usize {
            cards = self.draw_perks(PerkSource::Level, DicePurpose::Perks);
        }
        match cards.is_empty() {
            false => self.phase = Phase::Choosing(Offer::Perks(cards)),
            true if self.has_trader() && !self.world.markets.contains_key(&self.at) => {
                self.enter_market()
            }
            true => self.phase = Phase::Grid,
        }
    }

    fn draw_perks(&mut self, source: PerkSource, purpose: DicePurpose) -> Vec<Perk> {
        let (content, party) = (self.content(), &self.party);
        let is_of_use = |perk: &Perk| {
            let suited = || party.iter().filter(|hero| perk.suits(hero.class));
            let skill = content.skill_of(*perk);
            perk.source == source
                && !party.perks().contains(perk)
                && (party.len() > 1 || !perk.needs_company)
                && suited().any(|hero| skill.is_none_or(|skill| hero.can_learn(skill)))
        };
        let (mut open, dice) = (content.perks().filter(is_of_use).collect(), self.dice.of(purpose));
        (0..content.numbers.perks_offered).filter_map(|_| dice.draw(&mut open)).collect()
    }

    pub(in crate::engine::rpg) fn check_card(&self, card: CardId) -> Result<(), RpgRefusal> {
        match self.offer() {
            Some(Offer::Perks(perks)) if card.0 < perks.len() => Ok(()),
            Some(Offer::Event(event)) if card.0 <= event.choices.len() => event
                .choices
                .get(card.0)
                .into_iter()
                .flatten()
                .try_for_each(|it| self.check_price(it)),
            _ => Err(RpgRefusal::Missing),
        }
    }

    pub(in crate::engine::rpg) fn pick(&mut self, card: CardId, events: &mut Vec<RpgEvent>) {
        match self.offer().cloned() {
            Some(Offer::Perks(perks)) => self.take_perk(perks[card.0], events),
            Some(Offer::Event(event)) => {
                events.push(RpgEvent::Decided(event, card.0));
                event
                    .choices
                    .get(card.0)
                    .into_iter()
                    .flatten()
                    .for_each(|it| self.undergo(it, events));
            }
            None => {}
        }
        self.offer_what_is_due();
    }

    pub(super) fn take_perk(&mut self, perk: Perk, events: &mut Vec<RpgEvent>) {
        self.party.take_perk(perk);
        events.push(RpgEvent::Chose(perk));
    }
}
