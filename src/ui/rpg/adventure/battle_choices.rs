//! The player's choices in a battle, until they are confirmed as an action.

use crate::engine::rpg::{
    Battle, Combat, Fighter, HeroId, Item, MonsterId, Recruit, Rpg, RpgMonster, SkillId, Stance,
};

/// A card that a hero can play in a turn. An item is kept as a value and not as its slot, because
/// slots shift when potions are drunk.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Card {
    #[default]
    Attack,
    Guard,
    Skill(SkillId),
    Item(Item),
}

/// The cards and targets that the player has chosen, and those under the pointer.
#[derive(Default)]
pub(crate) struct BattleChoices {
    /// The chosen card of each hero.
    pub cards: [Card; Recruit::MOST],
    pub foe: MonsterId,
    pub friend: HeroId,
    pub pointed_card: Option<Card>,
    pub pointed_fighter: Option<Fighter>,
    /// The chosen card has yet to be scrolled to.
    pub has_changed: bool,
}

impl BattleChoices {
    pub(super) fn aim_at(&mut self, target: Fighter) {
        match target {
            Fighter::Hero(hero) => self.friend = hero,
            Fighter::Monster(monster) => self.foe = monster,
        }
    }

    /// Moves the aim to a monster that stands, and each hero's choice to one that can be played.
    pub(super) fn refresh(&mut self, game: &Rpg, battle: &Battle) {
        let is_new_round = !game.heroes().any(|(id, _)| battle.has_acted(id));
        let is_elusive = |it: &RpgMonster| is_new_round && it.stance() == Some(Stance::Evading);
        let likeliest = battle.standing().min_by_key(|(id, it)| (is_elusive(it), *id != self.foe));
        self.foe = likeliest.map(|(id, _)| id).unwrap_or_default();
        for (card, hero) in self.cards.iter_mut().zip(game.party().iter()) {
            // In an expedition each turn starts at the attack. Elsewhere a spell stays chosen for
            // as long as the hero can pay for it.
            let can_cast = |it: Item| {
                hero.combat == Combat::Chance
                    && it.school().is_some()
                    && hero.cost_of(it.mp_cost()) <= hero.mp
            };
            if !matches!(*card, Card::Item(item) if can_cast(item)) {
                *card = Card::Attack;
            }
        }
        self.has_changed = true;
    }
}
