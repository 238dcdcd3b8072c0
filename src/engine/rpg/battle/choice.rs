//! How a monster chooses its intent.

use super::{Battle, BattleContext, context};
use crate::engine::rpg::{Fighter, HeroId, Intent, MonsterId, MonsterMove, MoveKind, Targeting};

impl Battle {
    /// Finishes a wind-up, or else takes the monster's next move that has a target or needs none.
    pub(super) fn choose_intent(&mut self, id: MonsterId, context: &mut BattleContext) {
        self.monsters[id].is_broken = false;
        if std::mem::take(&mut self.monsters[id].intent.is_winding_up) {
            return;
        }
        self.monsters[id].intent = Intent::default();
        for _ in 0..self.monsters[id].breed.moves.len() {
            let plan = self.monsters[id].next_move();
            let at = self.aim(id, plan, context);
            if at.is_some() || matches!(plan.kind, MoveKind::Sweep | MoveKind::Rally) {
                return self.monsters[id].intent = Intent { plan, at, is_winding_up: plan.wind_up };
            }
        }
    }

    fn aim(
        &self,
        id: MonsterId,
        plan: MonsterMove,
        context: &mut BattleContext,
    ) -> Option<Fighter> {
        let ally = match plan.kind {
            kind if kind.strikes_one() => {
                return choose_hero(plan.targeting, context).map(Fighter::Hero);
            }
            MoveKind::Shield => {
                self.standing().min_by_key(|(ally, it)| (*ally == id, it.shield, it.hp))
            }
            MoveKind::Shell => return Some(id.into()),
            MoveKind::Heal => {
                let wounded = self.standing().filter(|(_, it)| it.hp < it.max_hp);
                wounded.max_by_key(|(_, it)| it.max_hp - it.hp)
            }
            MoveKind::Revive => {
                let fallen = self.monsters.iter().position(|it| !it.is_standing());
                return fallen.map(|place| MonsterId(place).into());
            }
            _ => None,
        };
        ally.map(|(ally, _)| ally.into())
    }
}

fn choose_hero(targeting: Targeting, context: &mut BattleContext) -> Option<HeroId> {
    if targeting == Targeting::Anyone {
        return context.random_standing_hero();
    }
    let heroes = context::standing(context.party).map(|id| (id, &context.party[id]));
    let chosen = match targeting {
        Targeting::Weakest => heroes.min_by_key(|(_, hero)| hero.hp),
        _ => heroes.max_by_key(|(_, hero)| hero.damage_with(hero.weapon()).most),
    };
    chosen.map(|(id, _)| id)
}
