//! Carries out an action that has passed the check.

use super::{
    Action, BagSlot, Block, DicePurpose, Ending, HeroId, Phase, Rpg, RpgEvent, Scenario, WareId,
    WorldGoal, market,
};
use crate::engine::game::Outcome;
use crate::engine::map::Dir;

impl Rpg {
    pub(super) fn execute(&mut self, action: Action, events: &mut Vec<RpgEvent>) {
        match action {
            Action::Step(dir) => self.step(dir, events),
            Action::Enter => match self.world.block(self.at) {
                Block::Shrine => self.use_shrine(events),
                Block::Stairs => self.take_stairs(events),
                _ => self.enter_market(),
            },
            Action::Trade => self.enter_market(),
            Action::Leave | Action::PlayOn => self.phase = Phase::Grid,
            Action::Buy(hero, ware_id) => _ = self.buy(hero, ware_id, events),
            Action::BuyAndEquip(hero, ware_id) => {
                let slot = self.buy(hero, ware_id, events);
                self.execute(Action::Equip(hero, slot), events);
            }
            Action::Sell(hero, slot) => {
                let item = self.party[hero].remove_item(slot);
                self.party.earn(hero, item.selling_price());
                self.world.markets.entry(self.at).or_default().add_sold_item(item);
                events.push(RpgEvent::Sold(hero, item));
            }
            Action::Equip(hero, _)
            | Action::Unequip(hero, _)
            | Action::Drink(hero, _)
            | Action::Attack(hero, _)
            | Action::Cast(hero, ..)
            | Action::Guard(hero)
            | Action::Use(hero, ..) => self.take_turn(hero, action, events),
            Action::Give(from, slot, to) => {
                let item = self.party[from].remove_item(slot);
                self.party[to].receive(item);
                events.push(RpgEvent::Gave(from, item, to));
            }
            Action::Pay(from, coins, to) => {
                self.party.pay(from, coins);
                self.party.earn(to, coins);
                events.push(RpgEvent::Paid(from, coins, to));
            }
            Action::Pick(card) => self.pick(card, events),
            Action::GiveUp => self.end_battle(Ending::GaveUp, events),
            Action::Retire => {
                self.phase =
                    Phase::Over(if self.victorious { Outcome::Won } else { Outcome::Quit });
            }
        }
    }

    pub(super) fn enter_market(&mut self) {
        let (content, mode) = (self.content(), self.mode());
        let market = self.world.markets.entry(self.at).or_default();
        market.stock_for(content, mode, &self.party, self.dice.of(DicePurpose::Markets));
        self.phase = Phase::Market;
    }

    /// Adds coins that the party won or found to a purse, and counts them in the tally.
    pub(super) fn earn(&mut self, hero: HeroId, coins: u32) {
        self.party.earn(hero, coins);
        self.tally.coins = self.tally.coins.saturating_add(coins);
    }

    fn buy(&mut self, hero: HeroId, ware_id: WareId, events: &mut Vec<RpgEvent>) -> BagSlot {
        let ware = &mut self.world.markets.entry(self.at).or_default().wares[ware_id];
        ware.left -= 1;
        self.party.pay(hero, ware.item.price());
        events.push(RpgEvent::Bought(hero, ware.item));
        self.party[hero].receive(ware.item)
    }

    fn step(&mut self, dir: Dir, events: &mut Vec<RpgEvent>) {
        self.came_from = self.at;
        self.at = self.at.step(dir);
        self.turns = self.turns.saturating_add(1);
        let block = self.world.block(self.at);
        let may_be_ambushed = block != Block::Market && self.has_ambushes();
        if self.world.holds_battle(self.at)
            || (may_be_ambushed
                && self
                    .dice
                    .of(DicePurpose::Ambushes)
                    .chance(self.ruleset.content.numbers.ambush_percent))
        {
            return self.begin_battle(events);
        }
        match block {
            Block::Market | Block::Shrine | Block::Stairs => events.push(RpgEvent::Reached),
            Block::Chest => self.open_chest(events),
            Block::Event => self.meet_event(events),
            Block::Key => {
                self.party.keys += 1;
                events.push(RpgEvent::FoundKey);
            }
            Block::Door => {
                self.party.keys -= 1;
                events.push(RpgEvent::OpenedDoor);
            }
            _ => {}
        }
        self.occupy_cell(events);
    }

    /// Marks the party's cell as visited, after a peaceful step or a won battle, and checks the
    /// goal.
    pub(super) fn occupy_cell(&mut self, events: &mut Vec<RpgEvent>) {
        if self.world.visit(self.at) && self.world.layout.treasure.contains(&self.at) {
            events.push(self.find_treasure());
        }
        if self.ruleset.guardians_are_fresh {
            self.world.clear_last_survivors();
        }
        let goal_is_met = match self.scenario {
            Scenario::World(options) => match options.goal {
                WorldGoal::VisitAll => self.world.visited_count() == self.world.block_count(),
                WorldGoal::WinBattle => self.tally.wins > 0,
            },
            // An expedition is won by taking its last stairs.
            Scenario::Expedition(_) => false,
        };
        if goal_is_met && !self.victorious {
            self.victorious = true;
            self.phase = Phase::Victory;
            events.push(RpgEvent::Victory);
        }
    }

    fn find_treasure(&mut self) -> RpgEvent {
        let dice = self.dice.of(DicePurpose::Treasure);
        let finder = HeroId(dice.below(self.party.len()));
        let hero = &mut self.party[finder];
        if dice.chance(self.ruleset.content.numbers.treasure_item_percent) {
            let item = market::random_item(self.ruleset.content, hero.level, dice);
            hero.receive(item);
            return RpgEvent::FoundItem(finder, item);
        }
        let [least, most] =
            self.ruleset.content.numbers.treasure_coins.map(|coins| coins.at(hero.level));
        let coins = dice.between(least, most);
        self.earn(finder, coins);
        RpgEvent::FoundCoins(finder, coins)
    }
}
