//! Whether an action is allowed. The window asks the same to say why a button is disabled.

use super::{
    Action, Block, Category, Form, Held, Hero, HeroId, Item, MonsterId, Order, Phase, Potion,
    Refusal, Rpg, Shelf, Slot,
};

fn require(allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(refusal) }
}

fn check_level(hero: &Hero, item: Item) -> Result<(), Refusal> {
    require(hero.level >= item.level, Refusal::NeedsLevel(item.level))
}

fn check_purse(hero: &Hero, coins: u32) -> Result<(), Refusal> {
    require(hero.coins >= coins, Refusal::LacksCoins(coins.saturating_sub(hero.coins)))
}

impl Rpg {
    pub(crate) fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_phase(action)?;
        match action {
            Action::Step(dir) => {
                require(self.world.map().is_open(self.at.step(dir)), Refusal::Inaccessible)
            }
            Action::Enter => require(self.world.block(self.at) == Block::Market, Refusal::NoMarket),
            Action::Buy(hero, shelf) => self.check_purchase(hero, shelf).map(drop),
            Action::BuyAndEquip(hero, shelf) => {
                require(self.check_purchase(hero, shelf)?.category().is_gear(), Refusal::Missing)
            }
            Action::Sell(hero, slot) => self.held(hero, slot).map(drop),
            Action::Equip(hero, slot) => {
                let held = self.usable(hero, slot)?;
                require(held.item.category().is_gear(), Refusal::Missing)?;
                require(!held.equipped, Refusal::AlreadyEquipped)
            }
            Action::Unequip(hero, slot) => {
                require(self.usable(hero, slot)?.equipped, Refusal::Missing)
            }
            Action::Drink(hero, slot) => self.check_drink(hero, slot),
            Action::Give(from, slot, to) => {
                self.check_pair(from, to)?;
                self.held(from, slot).map(drop)
            }
            Action::Pay(from, coins, to) => {
                self.check_pair(from, to)?;
                require(coins > 0, Refusal::Missing)?;
                check_purse(&self.party[from], coins)
            }
            Action::Attack(hero, target) => {
                self.check_turn(hero)?;
                self.check_target(target)
            }
            Action::Cast(hero, slot, target) => {
                let spell = self.usable(hero, slot)?.item;
                require(spell.category() == Category::Spell, Refusal::Missing)?;
                let lacking = spell.mp_cost().saturating_sub(self.party[hero].mp);
                require(lacking == 0, Refusal::LacksMp(lacking))?;
                self.check_target(target)
            }
            Action::Leave | Action::GiveUp | Action::PlayOn | Action::Retire => Ok(()),
        }
    }

    /// Whether the hero may act now. Outside battle everyone may.
    pub(crate) fn check_turn(&self, hero: HeroId) -> Result<(), Refusal> {
        require(self.hero(hero)?.is_standing(), Refusal::Fainted)?;
        let Some(battle) = self.battle() else { return Ok(()) };
        require(!battle.has_acted(hero), Refusal::HasActed)?;
        let is_next = battle.waiting(&self.party).next() == Some(hero);
        require(is_next || self.options.order == Order::Free, Refusal::OutOfTurn)
    }

    fn check_phase(&self, action: Action) -> Result<(), Refusal> {
        use Action::*;
        match (&self.phase, action) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Victory, PlayOn | Retire)
            | (Phase::Grid, Step(_) | Enter)
            | (Phase::Market, Leave | Buy(..) | BuyAndEquip(..) | Sell(..))
            | (Phase::Grid | Phase::Market, Give(..) | Pay(..) | Retire)
            | (Phase::Battle(_), Attack(..) | Cast(..) | GiveUp)
            | (
                Phase::Grid | Phase::Market | Phase::Battle(_),
                Equip(..) | Unequip(..) | Drink(..),
            ) => Ok(()),
            (Phase::Battle(_), _) => Err(Refusal::InBattle),
            (Phase::Grid, Buy(..) | BuyAndEquip(..) | Sell(..)) => Err(Refusal::NoMarket),
            _ => Err(Refusal::NotNow),
        }
    }

    fn hero(&self, hero: HeroId) -> Result<&Hero, Refusal> {
        self.party.get(hero.0).ok_or(Refusal::Missing)
    }

    fn held(&self, hero: HeroId, slot: Slot) -> Result<Held, Refusal> {
        self.hero(hero)?.bag.get(slot.0).copied().ok_or(Refusal::Missing)
    }

    fn usable(&self, hero: HeroId, slot: Slot) -> Result<Held, Refusal> {
        self.check_turn(hero)?;
        let held = self.held(hero, slot)?;
        check_level(&self.party[hero], held.item)?;
        Ok(held)
    }

    fn check_pair(&self, from: HeroId, to: HeroId) -> Result<(), Refusal> {
        self.hero(from).and(self.hero(to))?;
        require(from != to, Refusal::Missing)
    }

    fn check_target(&self, target: MonsterId) -> Result<(), Refusal> {
        let monster = self.battle().and_then(|battle| battle.monsters.get(target.0));
        require(monster.ok_or(Refusal::Missing)?.is_standing(), Refusal::TargetDown)
    }

    fn check_purchase(&self, hero: HeroId, shelf: Shelf) -> Result<Item, Refusal> {
        let (hero, ware) = (self.hero(hero)?, self.wares().get(shelf.0).ok_or(Refusal::Missing)?);
        let owned = hero.items().any(|(_, item)| item == ware.item);
        require(!(owned && ware.item.category() == Category::Spell), Refusal::AlreadyKnown)?;
        require(ware.left > 0, Refusal::SoldOut)?;
        check_level(hero, ware.item)?;
        check_purse(hero, ware.item.price())?;
        Ok(ware.item)
    }

    fn check_drink(&self, hero: HeroId, slot: Slot) -> Result<(), Refusal> {
        let item = self.usable(hero, slot)?.item;
        let Form::Potion(potion) = item.form else { return Err(Refusal::Missing) };
        let wasted = match potion {
            Potion::Health => Refusal::FullHp,
            Potion::Mana => Refusal::FullMp,
            Potion::Raise(_) => Refusal::AlreadyRaised,
        };
        require(self.party[hero].gain_from(potion, item.power()) > 0, wasted)
    }
}
