//! What a battle borrows from the game, and how a single blow is rolled and applied.

use super::Battle;
use crate::engine::dice::Dice;
use crate::engine::rpg::{
    Action, Fighter, Form, Hero, HeroId, Item, MonsterId, Odds, Potion, RpgEvent, RpgMonster,
    StatusChange, Trait,
};

/// Where the results of a battle's rolls come from.
pub(crate) enum Rolls<'a> {
    Rolled(&'a mut Dice),
    /// For a forecast, every roll goes against the heroes, and a blow at a random hero finds this
    /// one.
    Worst(HeroId),
    /// For a forecast, each blow of a hero hits for its least damage, and is added to this list.
    Listed(&'a mut Vec<BlowForecast>),
}

/// What a battle borrows from the game while it runs: the heroes, the dice and the event list.
pub(crate) struct BattleContext<'a> {
    pub party: &'a mut Vec<Hero>,
    pub rolls: Rolls<'a>,
    pub events: &'a mut Vec<RpgEvent>,
}

pub(super) fn standing(party: &[Hero]) -> impl Iterator<Item = HeroId> {
    (0..party.len()).filter(|hero| party[*hero].is_standing()).map(HeroId)
}

impl BattleContext<'_> {
    /// Equips, unequips or drinks an item, in a battle or outside one.
    pub(crate) fn handle_item(&mut self, action: Action) {
        match action {
            Action::Equip(hero, slot) => {
                self.party[hero].equip(slot);
                self.events.push(RpgEvent::Equipped(hero, self.party[hero].bag[slot].item));
            }
            Action::Unequip(hero, slot) => {
                self.party[hero].bag[slot].equipped = false;
                self.events.push(RpgEvent::Unequipped(hero, self.party[hero].bag[slot].item));
            }
            Action::Drink(hero, slot) => {
                let potion = self.party[hero].remove_item(slot);
                if let Form::Potion(kind) = potion.form {
                    let gain = self.party[hero].gain(kind, potion.power());
                    self.events.push(RpgEvent::Drank { hero, potion, gain });
                    if kind == Potion::Health {
                        self.party[hero].condition.poison = 0;
                    }
                    if let Potion::Health | Potion::Mana = kind {
                        let share =
                            self.party[hero].trait_share(Trait::SharedDrink, potion.power());
                        let others = (0..self.party.len()).map(HeroId).filter(|it| *it != hero);
                        others.for_each(|other| self.restore(other, kind, share));
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn random_standing_hero(&mut self) -> Option<HeroId> {
        let heroes = standing(self.party);
        match &mut self.rolls {
            Rolls::Rolled(dice) => dice.draw(&mut heroes.collect()),
            Rolls::Worst(unlucky) => heroes.min_by_key(|hero| hero != unlucky),
            Rolls::Listed(_) => heroes.min_by_key(|hero| hero.0),
        }
    }

    pub(super) fn report(&mut self, who: impl Into<Fighter>, change: StatusChange) {
        self.events.push(RpgEvent::Changed(who.into(), change));
    }

    /// Gives a standing hero HP or MP, and reports it if the hero gained any.
    pub(super) fn restore(&mut self, hero: HeroId, what: Potion, amount: u32) {
        let change = if what == Potion::Mana { StatusChange::Mana } else { StatusChange::Healed };
        if amount > 0
            && self.party[hero].is_standing()
            && let gain @ 1.. = self.party[hero].gain(what, amount)
        {
            self.report(hero, change(gain));
        }
    }

    fn roll(&mut self, odds: Odds, at: Fighter) -> Option<u32> {
        match (&mut self.rolls, at) {
            (Rolls::Rolled(dice), _) => odds.roll(dice),
            (Rolls::Listed(_), _) => Some(odds.damage.least),
            (Rolls::Worst(_), Fighter::Hero(_)) => Some(odds.damage.most),
            (Rolls::Worst(_), _) => (odds.hit_percent == 100).then_some(odds.damage.least),
        }
    }
}

/// What an action will do to one monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BlowForecast {
    pub target: MonsterId,
    pub odds: Odds,
    pub felling_percent: u32,
}

/// A blow that is about to be rolled.
pub(super) struct PendingBlow {
    pub by: Fighter,
    pub at: Fighter,
    pub odds: Odds,
    pub spell: Option<Item>,
    pub passes_shields: bool,
}

impl PendingBlow {
    pub(super) fn new(by: impl Into<Fighter>, at: impl Into<Fighter>, odds: Odds) -> Self {
        Self { by: by.into(), at: at.into(), odds, spell: None, passes_shields: false }
    }
}

impl Battle {
    /// Rolls the blow and applies it. Returns the HP that it took, or `None` for a dodge.
    pub(super) fn resolve_blow(
        &mut self,
        blow: PendingBlow,
        context: &mut BattleContext,
    ) -> Option<u32> {
        let PendingBlow { by, at, odds, spell, passes_shields } = blow;
        if let (Rolls::Listed(list), Fighter::Monster(target)) = (&mut context.rolls, at) {
            let RpgMonster { hp, shield, .. } = self.monsters[target];
            let felling_percent =
                odds.felling_percent(if passes_shields { hp } else { hp + shield });
            list.push(BlowForecast { target, odds, felling_percent });
        }
        let damage = context.roll(odds, at);
        let (hp, shield, endurance) = match at {
            Fighter::Hero(id) => {
                let hero = &mut context.party[id];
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
        let endures = endurance.filter(|_| dealt - shielded >= *hp).map(|spent| *spent = true);
        let lost = (dealt - shielded).min(*hp - u32::from(endures.is_some()));
        *hp -= lost;
        let has_fallen = *hp == 0;
        context.events.push(RpgEvent::Blow { by, at, spell, damage, shielded, lost });
        if endures.is_some() {
            context.report(at, StatusChange::Endured);
        }
        if has_fallen {
            context.events.push(RpgEvent::Fell(at));
            match at {
                Fighter::Hero(id) => context.party[id].condition.poison = 0,
                Fighter::Monster(id) => {
                    self.monsters[id].effects = [0; 3];
                    self.monsters[id].shield = 0;
                }
            }
        }
        damage.map(|_| lost)
    }
}
