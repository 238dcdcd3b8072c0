//! Decides whether an action is allowed. The window asks too, to say why a button is disabled.

use super::{
    Action, BagItem, BagSlot, Block, Category, Combat, Condition, Fighter, Form, Hero, HeroId,
    Item, MonsterId, Phase, Potion, Rank, Reach, Rpg, RpgRefusal, Scenario, SkillEffect, SkillId,
    TurnOrder, WareId,
};

fn require(allowed: bool, refusal: RpgRefusal) -> Result<(), RpgRefusal> {
    if allowed { Ok(()) } else { Err(refusal) }
}

fn check_level(hero: &Hero, item: Item) -> Result<(), RpgRefusal> {
    require(hero.level >= item.level, RpgRefusal::NeedsLevel(item.level))
}

fn check_mp(hero: &Hero, cost: u32) -> Result<(), RpgRefusal> {
    require(hero.mp >= cost, RpgRefusal::LacksMp(cost.saturating_sub(hero.mp)))
}

impl Rpg {
    pub(crate) fn check(&self, action: Action) -> Result<(), RpgRefusal> {
        self.check_phase(action)?;
        match action {
            Action::Step(dir) => {
                let to = self.at.step(dir);
                require(self.world.map().is_open(to), RpgRefusal::Inaccessible)?;
                require(
                    self.world.block(to) != Block::Door || self.party.keys > 0,
                    RpgRefusal::NoKey,
                )
            }
            Action::Enter => match self.world.block(self.at) {
                Block::Market | Block::Stairs => Ok(()),
                Block::Shrine => {
                    let is_worn = |it: &Hero| it.hp < it.max_hp() || it.mp < it.max_mp();
                    require(self.party.iter().any(is_worn), RpgRefusal::AlreadyRested)
                }
                _ => Err(RpgRefusal::NoMarket),
            },
            Action::Trade => require(self.has_trader(), RpgRefusal::NoMarket),
            Action::Buy(hero, ware_id) => self.check_purchase(hero, ware_id).map(drop),
            Action::BuyAndEquip(hero, ware_id) => require(
                self.check_purchase(hero, ware_id)?.category().is_gear(),
                RpgRefusal::Missing,
            ),
            Action::Sell(hero, slot) => self.held(hero, slot).map(drop),
            Action::Equip(hero, slot) => {
                let held = self.usable(hero, slot)?;
                require(held.item.category().is_gear(), RpgRefusal::Missing)?;
                require(!held.equipped, RpgRefusal::AlreadyEquipped)
            }
            Action::Unequip(hero, slot) => {
                require(self.usable(hero, slot)?.equipped, RpgRefusal::Missing)
            }
            Action::Drink(hero, slot) => self.check_drink(hero, slot),
            Action::Give(from, slot, to) => {
                self.check_pair(from, to)?;
                self.held(from, slot).map(drop)
            }
            Action::Pay(from, coins, to) => {
                self.check_pair(from, to)?;
                require(coins > 0 && self.party.purses().len() > 1, RpgRefusal::Missing)?;
                self.check_purse(from, coins)
            }
            Action::Attack(hero, target) => {
                self.check_turn(hero)?;
                self.check_target(target)
            }
            Action::Cast(hero, slot, target) => {
                let spell = self.usable(hero, slot)?.item;
                require(spell.category() == Category::Spell, RpgRefusal::Missing)?;
                check_mp(&self.party[hero], self.party[hero].cost_of(spell.mp_cost()))?;
                self.check_target(target)
            }
            Action::Guard(hero) => {
                require(self.mode().combat() == Combat::Tactics, RpgRefusal::NotNow)?;
                self.check_turn(hero)
            }
            Action::Use(hero, skill, target) => self.check_skill(hero, skill, target),
            Action::Pick(card) => self.check_card(card),
            Action::GiveUp => match self.scenario {
                Scenario::World(_) => Ok(()),
                Scenario::Expedition(_) => {
                    let rank = self.battle().map(|battle| battle.rank());
                    require(rank == Some(Rank::Common), RpgRefusal::NoEscape)
                }
            },
            Action::Leave | Action::PlayOn | Action::Retire => Ok(()),
        }
    }

    /// Checks that the hero may act now. Outside a battle, every standing hero may.
    pub(crate) fn check_turn(&self, hero: HeroId) -> Result<(), RpgRefusal> {
        require(self.hero(hero)?.is_standing(), RpgRefusal::Fainted)?;
        let Some(battle) = self.battle() else { return Ok(()) };
        require(!battle.has_acted(hero), RpgRefusal::HasActed)?;
        let order = match self.scenario {
            Scenario::World(options) => options.order,
            Scenario::Expedition(_) => TurnOrder::Free,
        };
        let is_next = battle.waiting(&self.party).next() == Some(hero);
        require(is_next || order == TurnOrder::Free, RpgRefusal::OutOfTurn)
    }

    fn check_phase(&self, action: Action) -> Result<(), RpgRefusal> {
        use Action::*;
        match (&self.phase, action) {
            (Phase::Over(_), _) => Err(RpgRefusal::Over),
            (Phase::Victory, PlayOn | Retire)
            | (Phase::Choosing(_), Pick(_))
            | (Phase::Grid, Step(_) | Enter | Trade)
            | (Phase::Market, Leave | Buy(..) | BuyAndEquip(..) | Sell(..))
            | (Phase::Grid | Phase::Market, Give(..) | Pay(..) | Retire)
            | (Phase::Battle(_), Attack(..) | Cast(..) | Guard(_) | Use(..) | GiveUp)
            | (
                Phase::Grid | Phase::Market | Phase::Battle(_),
                Equip(..) | Unequip(..) | Drink(..),
            ) => Ok(()),
            (Phase::Battle(_), _) => Err(RpgRefusal::InBattle),
            (Phase::Grid, Buy(..) | BuyAndEquip(..) | Sell(..)) => Err(RpgRefusal::NoMarket),
            _ => Err(RpgRefusal::NotNow),
        }
    }

    fn hero(&self, hero: HeroId) -> Result<&Hero, RpgRefusal> {
        self.party.get(hero.0).ok_or(RpgRefusal::Missing)
    }

    fn held(&self, hero: HeroId, slot: BagSlot) -> Result<BagItem, RpgRefusal> {
        self.hero(hero)?.bag.get(slot.0).copied().ok_or(RpgRefusal::Missing)
    }

    /// Returns the item in the slot, if the hero may act now and has the level for it.
    fn usable(&self, hero: HeroId, slot: BagSlot) -> Result<BagItem, RpgRefusal> {
        self.check_turn(hero)?;
        let held = self.held(hero, slot)?;
        check_level(&self.party[hero], held.item)?;
        Ok(held)
    }

    fn check_pair(&self, from: HeroId, to: HeroId) -> Result<(), RpgRefusal> {
        self.hero(from).and(self.hero(to))?;
        require(from != to, RpgRefusal::Missing)
    }

    fn check_target(&self, target: MonsterId) -> Result<(), RpgRefusal> {
        let monster = self.battle().and_then(|battle| battle.monsters.get(target.0));
        require(monster.ok_or(RpgRefusal::Missing)?.is_standing(), RpgRefusal::TargetDown)
    }

    fn check_skill(&self, id: HeroId, skill: SkillId, target: Fighter) -> Result<(), RpgRefusal> {
        self.check_turn(id)?;
        let hero = &self.party[id];
        let skill = hero.skill(skill).ok_or(RpgRefusal::Missing)?;
        check_mp(hero, hero.skill_cost(skill))?;
        match (skill.reach, target, &skill.effects[..]) {
            (Reach::Own | Reach::Foes | Reach::Friends, target, _) => {
                require(target == id.into(), RpgRefusal::Missing)
            }
            (Reach::Friend, Fighter::Hero(friend), effects) => {
                let friend = self.hero(friend)?;
                require(friend.is_standing() || skill.can_revive(), RpgRefusal::Fainted)?;
                let Condition { weak_rounds, poison, .. } = friend.condition;
                let is_well = friend.hp == friend.max_hp() && weak_rounds == 0 && poison == 0;
                let only_heals = matches!(effects.last(), Some(SkillEffect::Heal(_)));
                require(!(is_well && only_heals), RpgRefusal::FullHp)
            }
            (Reach::Foe, Fighter::Monster(foe), effects) => {
                self.check_target(foe)?;
                let can_be =
                    self.battle().is_some_and(|it| it.monsters[foe].intent.can_be_turned());
                require(
                    can_be || !matches!(effects, [SkillEffect::Turn(_)]),
                    RpgRefusal::NothingToTurn,
                )
            }
            _ => Err(RpgRefusal::Missing),
        }
    }

    pub(super) fn check_purse(&self, hero: HeroId, coins: u32) -> Result<(), RpgRefusal> {
        let held = self.party.coins(hero);
        require(held >= coins, RpgRefusal::LacksCoins(coins.saturating_sub(held)))
    }

    fn check_purchase(&self, id: HeroId, ware_id: WareId) -> Result<Item, RpgRefusal> {
        let (hero, ware) =
            (self.hero(id)?, self.wares().get(ware_id.0).ok_or(RpgRefusal::Missing)?);
        let owned = hero.items().any(|(_, item)| item == ware.item);
        require(!(owned && ware.item.category() == Category::Spell), RpgRefusal::AlreadyKnown)?;
        require(ware.left > 0, RpgRefusal::SoldOut)?;
        check_level(hero, ware.item)?;
        self.check_purse(id, ware.item.price())?;
        Ok(ware.item)
    }

    fn check_drink(&self, hero: HeroId, slot: BagSlot) -> Result<(), RpgRefusal> {
        let item = self.usable(hero, slot)?.item;
        let Form::Potion(potion) = item.form else { return Err(RpgRefusal::Missing) };
        let wasted = match potion {
            Potion::Health => RpgRefusal::FullHp,
            Potion::Mana => RpgRefusal::FullMp,
            Potion::Raise(_) => RpgRefusal::AlreadyRaised,
        };
        let cures = potion == Potion::Health && self.party[hero].condition.poison > 0;
        require(cures || self.party[hero].gain_from(potion, item.power()) > 0, wasted)
    }
}
