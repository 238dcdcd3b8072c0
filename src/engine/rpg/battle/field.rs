//! What a battle works on besides itself, and how a blow lands.

use super::Battle;
use crate::engine::dice::Dice;
use crate::engine::rpg::{
    Action, Change, Event, Fighter, Form, Hero, HeroId, Item, Odds, Potion, Trait,
};

/// Where the results of a battle's rolls come from.
pub(crate) enum Luck<'a> {
    Rolled(&'a mut Dice),
    /// For a forecast, every roll goes against the heroes, and a blow at a random hero finds this
    /// one.
    Worst(HeroId),
}

/// What a battle borrows from the game while it runs: the heroes, the dice and the event list.
pub(crate) struct Field<'a> {
    pub party: &'a mut Vec<Hero>,
    pub luck: Luck<'a>,
    pub events: &'a mut Vec<Event>,
}

pub(super) fn standing(party: &[Hero]) -> impl Iterator<Item = HeroId> {
    (0..party.len()).filter(|hero| party[*hero].is_standing()).map(HeroId)
}

impl Field<'_> {
    /// Equips, unequips or drinks an item, in a battle or outside one.
    pub(crate) fn handle_item(&mut self, action: Action) {
        match action {
            Action::Equip(hero, slot) => {
                self.party[hero].equip(slot);
                self.events.push(Event::Equipped(hero, self.party[hero].bag[slot].item));
            }
            Action::Unequip(hero, slot) => {
                self.party[hero].bag[slot].equipped = false;
                self.events.push(Event::Unequipped(hero, self.party[hero].bag[slot].item));
            }
            Action::Drink(hero, slot) => {
                let potion = self.party[hero].part_with(slot);
                if let Form::Potion(kind) = potion.form {
                    let gain = self.party[hero].gain(kind, potion.power());
                    self.events.push(Event::Drank { hero, potion, gain });
                }
            }
            _ => {}
        }
    }

    pub(super) fn random_standing_hero(&mut self) -> Option<HeroId> {
        let heroes = standing(self.party);
        match &mut self.luck {
            Luck::Rolled(dice) => dice.draw(&mut heroes.collect()),
            Luck::Worst(unlucky) => heroes.min_by_key(|hero| hero != unlucky),
        }
    }

    pub(super) fn tell(&mut self, who: impl Into<Fighter>, change: Change) {
        self.events.push(Event::Changed(who.into(), change));
    }

    /// Gives a standing hero HP or MP, and reports it if the hero gained any.
    pub(super) fn restore(&mut self, hero: HeroId, what: Potion, amount: u32) {
        let change = if what == Potion::Mana { Change::Mana } else { Change::Healed };
        if amount > 0
            && self.party[hero].is_standing()
            && let gain @ 1.. = self.party[hero].gain(what, amount)
        {
            self.tell(hero, change(gain));
        }
    }

    fn roll(&mut self, odds: Odds, at: Fighter) -> Option<u32> {
        match (&mut self.luck, at) {
            (Luck::Rolled(dice), _) => odds.roll(dice),
            (Luck::Worst(_), Fighter::Hero(_)) => Some(odds.damage.most),
            (Luck::Worst(_), _) => (odds.hit_percent == 100).then_some(odds.damage.least),
        }
    }
}

/// A blow that is about to be rolled.
pub(super) struct Blow {
    pub by: Fighter,
    pub at: Fighter,
    pub odds: Odds,
    pub spell: Option<Item>,
    pub passes_shields: bool,
}

impl Blow {
    pub(super) fn new(by: impl Into<Fighter>, at: impl Into<Fighter>, odds: Odds) -> Self {
        Self { by: by.into(), at: at.into(), odds, spell: None, passes_shields: false }
    }
}

impl Battle {
    /// Rolls the blow and applies it. Returns the HP that it took, or `None` for a dodge.
    pub(super) fn land(&mut self, blow: Blow, field: &mut Field) -> Option<u32> {
        let Blow { by, at, odds, spell, passes_shields } = blow;
        let damage = field.roll(odds, at);
        let (hp, shield, last_stand) = match at {
            Fighter::Hero(id) => {
                let hero = &mut field.party[id];
                let may_endure = hero.has(Trait::Endure) && !hero.condition.has_endured;
                let condition = &mut hero.condition;
                (
                    &mut hero.hp,
                    &mut condition.shield,
                    may_endure.then_some(&mut condition.has_endured),
                )
            }
            Fighter::Monster(id) => {
                let monster = &mut self.monsters[id];
                (&mut monster.hp, &mut monster.shield, None)
            }
        };
        let dealt = damage.unwrap_or(0);
        let shielded = if passes_shields { 0 } else { dealt.min(*shield) };
        *shield -= shielded;
        let endures = last_stand.filter(|_| dealt - shielded >= *hp).map(|spent| *spent = true);
        let lost = (dealt - shielded).min(*hp - u32::from(endures.is_some()));
        *hp -= lost;
        let has_fallen = *hp == 0;
        field.events.push(Event::Blow { by, at, spell, damage, shielded, lost });
        if endures.is_some() {
            field.tell(at, Change::Endured);
        }
        if has_fallen {
            field.events.push(Event::Fell(at));
            if let Fighter::Monster(id) = at {
                self.monsters[id].effects = [0; 3];
                self.monsters[id].shield = 0;
            }
        }
        damage.map(|_| lost)
    }
}
