//! Carries out an action that has passed the check.

use super::{
    Action, Block, Ending, Event, Goal, HeroId, Phase, Purpose, Rpg, Scenario, Shelf, Slot, market,
};
use crate::engine::game::Outcome;
use crate::engine::map::Dir;

impl Rpg {
    pub(super) fn execute(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            Action::Step(dir) => self.step(dir, events),
            Action::Enter => match self.world.block(self.at) {
                Block::Shrine => self.use_shrine(events),
                Block::Stairs => self.take_stairs(events),
                _ => {
                    let (content, mode) = (self.content(), self.mode());
                    let market = self.world.markets.entry(self.at).or_default();
                    market.stock_for(content, mode, &self.party, self.dice.of(Purpose::Markets));
                    self.phase = Phase::Market;
                }
            },
            Action::Leave | Action::PlayOn => self.phase = Phase::Grid,
            Action::Buy(hero, shelf) => _ = self.buy(hero, shelf, events),
            Action::BuyAndEquip(hero, shelf) => {
                let slot = self.buy(hero, shelf, events);
                self.execute(Action::Equip(hero, slot), events);
            }
            Action::Sell(hero, slot) => {
                let item = self.party[hero].part_with(slot);
                self.party.earn(hero, item.selling_price());
                self.world.markets.entry(self.at).or_default().take_in(item);
                events.push(Event::Sold(hero, item));
            }
            Action::Equip(hero, _)
            | Action::Unequip(hero, _)
            | Action::Drink(hero, _)
            | Action::Attack(hero, _)
            | Action::Cast(hero, ..)
            | Action::Guard(hero)
            | Action::Use(hero, ..) => self.take_turn(hero, action, events),
            Action::Give(from, slot, to) => {
                let item = self.party[from].part_with(slot);
                self.party[to].receive(item);
                events.push(Event::Gave(from, item, to));
            }
            Action::Pay(from, coins, to) => {
                self.party.pay(from, coins);
                self.party.earn(to, coins);
                events.push(Event::Paid(from, coins, to));
            }
            Action::Pick(card) => {
                let perk = self.perks_on_offer()[card.0];
                self.party.take_perk(perk);
                events.push(Event::Chose(perk));
                self.offer_perks();
            }
            Action::GiveUp => self.end_battle(Ending::GaveUp, events),
            Action::Retire => {
                self.phase =
                    Phase::Over(if self.victorious { Outcome::Won } else { Outcome::Quit });
            }
        }
    }

    /// Adds coins that the party won or found to a purse, and counts them in the tally.
    pub(super) fn earn(&mut self, hero: HeroId, coins: u32) {
        self.party.earn(hero, coins);
        self.tally.coins = self.tally.coins.saturating_add(coins);
    }

    fn buy(&mut self, hero: HeroId, shelf: Shelf, events: &mut Vec<Event>) -> Slot {
        let ware = &mut self.world.markets.entry(self.at).or_default().wares[shelf];
        ware.left -= 1;
        self.party.pay(hero, ware.item.price());
        events.push(Event::Bought(hero, ware.item));
        self.party[hero].receive(ware.item)
    }

    fn step(&mut self, dir: Dir, events: &mut Vec<Event>) {
        self.came_from = self.at;
        self.at = self.at.step(dir);
        self.turns = self.turns.saturating_add(1);
        let block = self.world.block(self.at);
        let may_be_ambushed = block != Block::Market && self.has_ambushes();
        if self.world.holds_battle(self.at)
            || (may_be_ambushed
                && self
                    .dice
                    .of(Purpose::Ambushes)
                    .chance(self.ruleset.content.numbers.ambush_percent))
        {
            return self.begin_battle(events);
        }
        match block {
            Block::Market | Block::Shrine | Block::Stairs => events.push(Event::Reached),
            Block::Chest => self.open_chest(events),
            _ => {}
        }
        self.settle(events);
    }

    /// Marks the party's cell as visited, after a peaceful step or a won battle, and checks the
    /// goal.
    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        if self.world.visit(self.at) && self.world.layout.treasure.contains(&self.at) {
            events.push(self.find_treasure());
        }
        if self.ruleset.guardians_are_fresh {
            self.world.make_way_for_guardians();
        }
        let goal_is_met = match self.scenario {
            Scenario::World(options) => match options.goal {
                Goal::VisitAll => self.world.visited_count() == self.world.block_count(),
                Goal::WinBattle => self.tally.wins > 0,
            },
            // An expedition is won by taking its last stairs.
            Scenario::Expedition(_) => false,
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
        if dice.chance(self.ruleset.content.numbers.treasure_item_percent) {
            let item = market::treasure(self.ruleset.content, hero.level, dice);
            hero.receive(item);
            return Event::FoundItem(finder, item);
        }
        let [least, most] =
            self.ruleset.content.numbers.treasure_coins.map(|coins| coins.at(hero.level));
        let coins = dice.between(least, most);
        self.earn(finder, coins);
        Event::FoundCoins(finder, coins)
    }
}
