//! How a monster chooses its intent.

use super::{Battle, Field, field};
use crate::engine::rpg::{Deed, Fighter, HeroId, Intent, MonsterId, Move, Prey};

impl Battle {
    /// Finishes a wind-up, or else takes the monster's next move that has a target or needs none.
    pub(super) fn choose_intent(&mut self, id: MonsterId, field: &mut Field) {
        if std::mem::take(&mut self.monsters[id].intent.is_winding_up) {
            return;
        }
        self.monsters[id].intent = Intent::default();
        for _ in 0..self.monsters[id].breed.moves.len() {
            let plan = self.monsters[id].next_move();
            let at = self.aim(id, plan, field);
            if at.is_some() || matches!(plan.deed, Deed::Sweep | Deed::Rally) {
                return self.monsters[id].intent = Intent { plan, at, is_winding_up: plan.wind_up };
            }
        }
    }

    fn aim(&self, id: MonsterId, plan: Move, field: &mut Field) -> Option<Fighter> {
        let ally = match plan.deed {
            deed if deed.strikes_one() => return prey(plan.prey, field).map(Fighter::Hero),
            Deed::Shield => {
                self.standing().min_by_key(|(ally, it)| (*ally == id, it.shield, it.hp))
            }
            Deed::Heal => {
                let wounded = self.standing().filter(|(_, it)| it.hp < it.max_hp);
                wounded.max_by_key(|(_, it)| it.max_hp - it.hp)
            }
            Deed::Raise => {
                let fallen = self.monsters.iter().position(|it| !it.is_standing());
                return fallen.map(|place| MonsterId(place).into());
            }
            _ => None,
        };
        ally.map(|(ally, _)| ally.into())
    }
}

fn prey(prey: Prey, field: &mut Field) -> Option<HeroId> {
    if prey == Prey::Anyone {
        return field.random_standing_hero();
    }
    let heroes = field::standing(field.party).map(|id| (id, &field.party[id]));
    let chosen = match prey {
        Prey::Weakest => heroes.min_by_key(|(_, hero)| hero.hp),
        _ => heroes.max_by_key(|(_, hero)| hero.damage_with(hero.weapon()).most),
    };
    chosen.map(|(id, _)| id)
}
