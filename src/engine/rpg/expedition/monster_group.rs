//! Who waits on a battle cell of a floor, and how strong they are.

use super::ExpeditionFloor;
use crate::engine::map::Cell;
use crate::engine::rpg::{Battle, Breed, Hardship, Rank, RpgMonster, StatPercents};

impl Battle {
    pub(crate) fn rank(&self) -> Rank {
        match self.monsters.iter().any(|monster| monster.breed.is_boss) {
            true => Rank::Boss,
            false if self.has_guardians() => Rank::Elite,
            false => Rank::Common,
        }
    }
}

impl ExpeditionFloor {
    /// Returns the monsters on a battle cell, leader first. They are the same on every call, so
    /// that they can be shown before the battle.
    pub(crate) fn monster_group(&self, cell: Cell, rank: Rank, heroes: usize) -> Vec<RpgMonster> {
        let (dice, content, mut pool) = (&mut self.dice_of(cell), self.content(), self.breeds());
        let mut leaders = match rank {
            Rank::Boss => vec![self.boss()],
            _ => Vec::from_iter(pool.iter().copied().filter(|it| !it.is_helper)),
        };
        let mut breeds = Vec::from_iter(dice.draw(&mut leaders));
        while breeds.len() < content.expedition.party_sizes[heroes - 1].monsters {
            let has_helper = breeds.iter().any(|it| it.is_helper);
            pool.retain(|it| !(breeds.contains(it) || has_helper && it.is_helper));
            breeds.push(dice.draw(&mut pool).expect("each look has enough monsters"));
        }
        let monster = |(place, breed): (usize, Breed)| {
            let percents = self.strength(rank, place == 0, heroes);
            let mut monster = RpgMonster::of(content, breed, self.level(), percents);
            monster.guardian = rank == Rank::Elite && place == 0;
            monster.moves_made = if breed.is_boss { 0 } else { dice.below(breed.moves.len()) };
            monster
        };
        breeds.into_iter().enumerate().map(monster).collect()
    }

    /// Lists the monsters that live here, without the boss.
    fn breeds(&self) -> Vec<Breed> {
        let look = self.look();
        let lives_here = |breed: &Breed| match &look.monsters[..] {
            [] => !breed.is_boss && breed.floor.is_some_and(|floor| floor <= self.number()),
            ids => ids.contains(&breed.id),
        };
        self.content().breeds().filter(lives_here).collect()
    }

    fn strength(&self, rank: Rank, is_leader: bool, heroes: usize) -> StatPercents {
        let numbers = &self.content().expedition;
        let (floor, party_size) =
            (numbers.floor_at_depth(self.depth()).percents, &numbers.party_sizes[heroes - 1]);
        let hp = |hp_percent| StatPercents { hp_percent, ..StatPercents::USUAL };
        let (usual, leader) =
            (floor.times(party_size.percents), hp(100 + self.hardship(Hardship::LeaderHp)));
        let by_rank = match (rank, is_leader) {
            (Rank::Boss, true) => {
                let for_party =
                    StatPercents { hp_percent: party_size.boss_hp_percent, ..party_size.percents };
                floor.times(for_party).times(leader).times(hp(self.boss_hp_percent))
            }
            (Rank::Boss, false) => usual.times(numbers.escort),
            (Rank::Elite, true) => usual.times(numbers.elite).times(leader),
            (Rank::Elite, false) | (Rank::Common, _) => usual,
        };
        let damage_percent = 100 + self.hardship(Hardship::Damage);
        by_rank.times(StatPercents { damage_percent, ..StatPercents::USUAL })
    }
}
