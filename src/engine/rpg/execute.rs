//! Carries out an action that has passed the check.

use super::edition::Purpose;
use super::{
    Action, Block, Encounters, Ending, Event, Form, Goal, HeroId, Item, Phase, Rpg, Shelf, Slot,
    market, tuning,
};
use crate::engine::game::Outcome;
use crate::engine::map::Dir;

impl Rpg {
    pub(super) fn execute(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            Action::Step(dir) => self.step(dir, events),
            Action::Enter => {
                let dice = self.dice.of(Purpose::Markets);
                self.markets.entry(self.at).or_default().stock_for(&self.party, dice);
                self.phase = Phase::Market;
            }
            Action::Leave | Action::PlayOn => self.phase = Phase::Grid,
            Action::Buy(hero, shelf) => _ = self.buy(hero, shelf, events),
            Action::BuyAndEquip(hero, shelf) => {
                let slot = self.buy(hero, shelf, events);
                self.execute(Action::Equip(hero, slot), events);
            }
            Action::Sell(hero, slot) => {
                let item = self.party[hero].part_with(slot);
                self.party[hero].earn(item.selling_price());
                self.markets.entry(self.at).or_default().take_in(item);
                events.push(Event::Sold(hero, item));
            }
            Action::Equip(hero, slot) => {
                self.party[hero].equip(slot);
                events.push(Event::Equipped(hero, self.item(hero, slot)));
                self.take_turn(hero, None, events);
            }
            Action::Unequip(hero, slot) => {
                self.party[hero].bag[slot].equipped = false;
                events.push(Event::Unequipped(hero, self.item(hero, slot)));
                self.take_turn(hero, None, events);
            }
            Action::Drink(hero, slot) => {
                let potion = self.party[hero].part_with(slot);
                if let Form::Potion(kind) = potion.form {
                    let gain = self.party[hero].gain(kind, potion.power());
                    events.push(Event::Drank { hero, potion, gain });
                }
                self.take_turn(hero, None, events);
            }
            Action::Give(from, slot, to) => {
                let item = self.party[from].part_with(slot);
                self.party[to].receive(item);
                events.push(Event::Gave(from, item, to));
            }
            Action::Pay(from, coins, to) => {
                self.party[from].coins -= coins;
                self.party[to].earn(coins);
                events.push(Event::Paid(from, coins, to));
            }
            Action::Attack(hero, target) => self.take_turn(hero, Some((None, target)), events),
            Action::Cast(hero, slot, target) => {
                self.take_turn(hero, Some((Some(self.item(hero, slot)), target)), events);
            }
            Action::GiveUp => self.end_battle(Ending::GaveUp, events),
            Action::Retire => {
                self.phase =
                    Phase::Over(if self.victorious { Outcome::Won } else { Outcome::Quit });
            }
        }
    }

    fn item(&self, hero: HeroId, slot: Slot) -> Item {
        self.party[hero].bag[slot].item
    }

    fn buy(&mut self, hero: HeroId, shelf: Shelf, events: &mut Vec<Event>) -> Slot {
        let ware = &mut self.markets.entry(self.at).or_default().wares[shelf];
        ware.left -= 1;
        self.party[hero].coins -= ware.item.price();
        events.push(Event::Bought(hero, ware.item));
        self.party[hero].receive(ware.item)
    }

    fn step(&mut self, dir: Dir, events: &mut Vec<Event>) {
        self.at = self.at.step(dir);
        self.turns = self.turns.saturating_add(1);
        let is_market = self.world.block(self.at) == Block::Market;
        let may_be_ambushed = !is_market && self.options.encounters == Encounters::AnyStep;
        if self.world.holds_battle(self.at)
            || (may_be_ambushed && self.dice.of(Purpose::Ambushes).chance(tuning::AMBUSH_PERCENT))
        {
            return self.begin_battle(events);
        }
        if is_market {
            events.push(Event::MarketReached);
        }
        self.settle(events);
    }

    /// The party holds its block: it came in peace, or won the battle there.
    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        if self.world.visit(self.at) && self.world.layout.treasure.contains(&self.at) {
            events.push(self.find_treasure());
        }
        if self.edition.guardians_are_fresh {
            self.world.make_way_for_guardians();
        }
        let goal_is_met = match self.options.goal {
            Goal::VisitAll => self.world.visited_count() == self.world.block_count(),
            Goal::WinBattle => self.tally.wins > 0,
        };
        if goal_is_met && !self.victorious {
            self.victorious = true;
            self.phase = Phase::Victory;
            events.push(Event::Victory);
        }
    }

    fn find_treasure(&mut self) -> Event {
        let dice = self.dice.of(Purpose::Treasure);
        let finder = HeroId(dice.below(self.party.len()));
        let hero = &mut self.party[finder];
        if dice.chance(tuning::TREASURE_ITEM_PERCENT) {
            let item = market::treasure(hero.level, dice);
            hero.receive(item);
            return Event::FoundItem(finder, item);
        }
        let [least, most] = tuning::TREASURE_COINS.map(|coins| coins.at(hero.level));
        let coins = dice.between(least, most);
        hero.earn(coins);
        Event::FoundCoins(finder, coins)
    }
}
