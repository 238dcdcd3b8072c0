//! Where a bot goes on a floor of an expedition.

use super::{Bot, expedition_shop};
use crate::engine::map::Cell;
use crate::engine::rpg::bot::Style;
use crate::engine::rpg::{Action, Block, ExpeditionFloor, Item, PerkSource, Potion, Rank, Rpg};

/// The bot rests when the party's HP is below this percentage. It risks an optional fight, or takes
/// the stairs without resting, from the percentages below.
const NEEDS_REST: u32 = 50;
const FIT_FOR_A_BATTLE: u32 = 45;
const FIT_FOR_AN_ELITE: u32 = 75;
const FIT_FOR_THE_STAIRS: u32 = 90;
/// The bot stops looking for fights once it is this many levels above the floor's monsters.
const LEVELS_AHEAD: u32 = 3;
/// The bot considers only this many of the nearest cells, so that a huge floor stays quick.
const BLOCKS_SEARCHED: usize = 3000;

impl Bot {
    pub(super) fn explore_floor(&mut self, game: &Rpg, floor: &ExpeditionFloor) -> Option<Action> {
        let at = game.at();
        if self.destination.is_none_or(|cell| cell == at) {
            let preparation = || expedition_shop::next_preparation(game);
            if let Some(action) = (self.style != Style::Reckless).then(preparation).flatten() {
                return Some(action);
            }
            self.destination = self.next_stop(game, floor);
        }
        match self.destination? {
            cell if cell == at => self.destination.take().map(|_| Action::Enter),
            cell => game.world().step_towards(at, cell).map(Action::Step),
        }
    }

    fn next_stop(&self, game: &Rpg, floor: &ExpeditionFloor) -> Option<Cell> {
        let (world, party) = (game.world(), game.party());
        let health = party.health_percent();
        let is_eager = party.level() < floor.level() + LEVELS_AHEAD;
        let has_coins = party.purses()[0]
            >= 2 * Item::potion(game.content(), Potion::Health, party.level()).price();
        let way_down = |avoided: &[Block]| world.bar_before_stairs(game.at(), avoided);
        let wishes = [
            (Block::Chest, true),
            (Block::Key, true),
            (Block::Event, true),
            (Block::Door, party.keys > 0 && way_down(&[Block::Door]).is_some()),
            (Block::Shrine, health < NEEDS_REST),
            (Block::Battle(Rank::Common), is_eager && health >= FIT_FOR_A_BATTLE),
            (Block::Market, self.wants_to_shop(game) && has_coins),
            (Block::Battle(Rank::Elite), is_eager && health >= FIT_FOR_AN_ELITE),
        ];
        let sites = world.in_reach(game.at()).take(BLOCKS_SEARCHED).map(|it| (it, world.block(it)));
        let sites: Vec<_> = sites.filter(|(_, block)| *block != Block::Common).collect();
        let nearest = |wanted| sites.iter().find(|(_, block)| *block == wanted).map(|site| site.0);
        let near: Vec<Cell> = sites.iter().map(|site| site.0).collect();
        // A door is only worth its key for a prize behind it. So is an elite, unless it gives a reward.
        let has_rewards = game.content().perks().any(|perk| perk.source == PerkSource::Reward);
        let is_wanted = |cell: Cell, block| {
            let is_prize = |it| {
                !near.contains(&it)
                    && matches!(world.block(it), Block::Chest | Block::Shrine | Block::Event)
            };
            let needs_prize =
                block == Block::Door || block == Block::Battle(Rank::Elite) && !has_rewards;
            !needs_prize || world.in_reach(cell).take(BLOCKS_SEARCHED).any(is_prize)
        };
        let wished = wishes.into_iter().filter(|wish| wish.1).find_map(|(wanted, _)| {
            sites.iter().find(|(cell, block)| *block == wanted && is_wanted(*cell, wanted))
        });
        wished.map(|site| site.0).or_else(|| {
            let stairs = world.nearest(game.at(), |cell| world.has_stairs(cell));
            let any_battle = || sites.iter().find(|site| matches!(site.1, Block::Battle(_)));
            let goal = stairs
                .or_else(|| way_down(&[Block::Battle(Rank::Elite), Block::Door]))
                .or_else(|| way_down(&[Block::Door]))
                .or_else(|| {
                    way_down(&[]).filter(|it| party.keys > 0 || world.block(*it) != Block::Door)
                })
                // The key to the stairs may lie behind any battle.
                .or_else(|| any_battle().map(|site| site.0))?;
            let is_last_call = world.block(goal) != Block::Battle(Rank::Common);
            let rest =
                nearest(Block::Shrine).filter(|_| is_last_call && health < FIT_FOR_THE_STAIRS);
            rest.or(Some(goal))
        })
    }
}
