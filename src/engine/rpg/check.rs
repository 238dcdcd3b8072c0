//! Decides whether an action is allowed. The window asks too, to say why a button is disabled.

use super::{
    Action, Block, Category, Combat, Effect, Fighter, Form, Held, Hero, HeroId, Item, MonsterId,
    Order, Phase, Potion, Rank, Reach, Refusal, Rpg, Scenario, Shelf, SkillId, Slot,
};

fn require(allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(refusal) }
}

fn check_level(hero: &Hero, item: Item) -> Result<(), Refusal> {
    require(hero.level >= item.level, Refusal::NeedsLevel(item.level))
}

fn check_mp(hero: &Hero, cost: u32) -> Result<(), Refusal> {
    require(hero.mp >= cost, Refusal::LacksMp(cost.saturating_sub(hero.mp)))
}

impl Rpg {
    pub(crate) fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_phase(action)?;
        match action {
            Action::Step(dir) => {
                require(self.world.map().is_open(self.at.step(dir)), Refusal::Inaccessible)
            }
            Action::Enter => match self.world.block(self.at) {
                Block::Market | Block::Stairs => Ok(()),
                Block::Shrine => {
                    let is_worn = |it: &Hero| it.hp < it.max_hp() || it.mp < it.max_mp();
                    require(self.party.iter().any(is_worn), Refusal::AlreadyRested)
                }
                _ => Err(Refusal::NoMarket),
            },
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
                require(coins > 0 && self.party.purses().len() > 1, Refusal::Missing)?;
                self.check_purse(from, coins)
            }
            Action::Attack(hero, target) => {
                self.check_turn(hero)?;
                self.check_target(target)
            }
            Action::Cast(hero, slot, target) => {
                let spell = self.usable(hero, slot)?.item;
                require(spell.category() == Category::Spell, Refusal::Missing)?;
                check_mp(&self.party[hero], self.party[hero].cost_of(spell.mp_cost()))?;
                self.check_target(target)
            }
            Action::Guard(hero) => {
                require(self.mode().combat() == Combat::Tactics, Refusal::NotNow)?;
                self.check_turn(hero)
            }
            Action::Use(hero, skill, target) => self.check_skill(hero, skill, target),
            Action::Pick(card) => require(card.0 < self.perks_on_offer().len(), Refusal::Missing),
            Action::GiveUp => match self.scenario {
                Scenario::World(_) => Ok(()),
                Scenario::Expedition(_) => {
                    let rank = self.battle().map(|battle| battle.rank());
                    require(rank == Some(Rank::Common), Refusal::NoEscape)
                }
            },
            Action::Leave | Action::PlayOn | Action::Retire => Ok(()),
        }
    }

    /// Checks that the hero may act now. Outside a battle, every standing hero may.
    pub(crate) fn check_turn(&self, hero: HeroId) -> Result<(), Refusal> {
        require(self.hero(hero)?.is_standing(), Refusal::Fainted)?;
        let Some(battle) = self.battle() else { return Ok(()) };
        require(!battle.has_acted(hero), Refusal::HasActed)?;
        let order = match self.scenario {
            Scenario::World(options) => options.order,
            Scenario::Expedition(_) => Order::Free,
        };
        let is_next = battle.waiting(&self.party).next() == Some(hero);
        require(is_next || order == Order::Free, Refusal::OutOfTurn)
    }

    fn check_phase(&self, action: Action) -> Result<(), Refusal> {
        use Action::*;
        match (&self.phase, action) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Victory, PlayOn | Retire)
            | (Phase::LevelUp(_), Pick(_))
            | (Phase::Grid, Step(_) | Enter)
            | (Phase::Market, Leave | Buy(..) | BuyAndEquip(..) | Sell(..))
            | (Phase::Grid | Phase::Market, Give(..) | Pay(..) | Retire)
            | (Phase::Battle(_), Attack(..) | Cast(..) | Guard(_) | Use(..) | GiveUp)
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

    /// Returns the item in the slot, if the hero may act now and has the level for it.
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

    fn check_skill(&self, id: HeroId, skill: SkillId, target: Fighter) -> Result<(), Refusal> {
        self.check_turn(id)?;
        let hero = &self.party[id];
        let skill = hero.skill(skill).ok_or(Refusal::Missing)?;
        check_mp(hero, hero.skill_cost(skill))?;
        match (skill.reach, target, &skill.effects[..]) {
            (Reach::Own | Reach::Foes, target, _) => require(target == id.into(), Refusal::Missing),
            (Reach::Friend, Fighter::Hero(friend), effects) => {
                let friend = self.hero(friend)?;
                require(friend.is_standing(), Refusal::Fainted)?;
                let is_well = friend.hp == friend.max_hp() && friend.condition.weak_rounds == 0;
                require(!(is_well && matches!(effects, [Effect::Heal(_)])), Refusal::FullHp)
            }
            (Reach::Foe, Fighter::Monster(foe), effects) => {
                self.check_target(foe)?;
                let can_be =
                    self.battle().is_some_and(|it| it.monsters[foe].intent.can_be_turned());
                require(can_be || !matches!(effects, [Effect::Turn(_)]), Refusal::NothingToTurn)
            }
            _ => Err(Refusal::Missing),
        }
    }

    fn check_purse(&self, hero: HeroId, coins: u32) -> Result<(), Refusal> {
        let held = self.party.coins(hero);
        require(held >= coins, Refusal::LacksCoins(coins.saturating_sub(held)))
    }

    fn check_purchase(&self, id: HeroId, shelf: Shelf) -> Result<Item, Refusal> {
        let (hero, ware) = (self.hero(id)?, self.wares().get(shelf.0).ok_or(Refusal::Missing)?);
        let owned = hero.items().any(|(_, item)| item == ware.item);
        require(!(owned && ware.item.category() == Category::Spell), Refusal::AlreadyKnown)?;
        require(ware.left > 0, Refusal::SoldOut)?;
        check_level(hero, ware.item)?;
        self.check_purse(id, ware.item.price())?;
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
