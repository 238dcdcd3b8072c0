//! Looking ahead in a battle, by the same rules that play it.

use super::{Battle, BattleContext, BlowForecast, Rolls};
use crate::engine::rpg::{Action, Combat, Hero, HeroId, Rpg};

/// A copy of everyone in a battle at one moment, for trying actions on. It rolls no dice, so it
/// gives away nothing that a player can't work out.
#[derive(Clone, Debug)]
pub(crate) struct BattleSnapshot {
    pub party: Vec<Hero>,
    pub battle: Battle,
}

impl BattleSnapshot {
    pub(crate) fn of(game: &Rpg) -> Option<Self> {
        Some(Self { battle: game.battle()?.clone(), party: game.party().to_vec() })
    }

    /// Returns the state after a hero's turn, with the worst luck. The game must allow the action.
    pub(crate) fn after(self, action: Action) -> Self {
        let Some(hero) = action.actor() else { return self };
        self.with_worst_luck(hero, |battle, context| battle.take_turn(hero, action, context))
    }

    /// Lists the blows that a hero's turn deals to monsters. The game must allow the action.
    pub(crate) fn blows_of(mut self, action: Action) -> Vec<BlowForecast> {
        let mut blows = Vec::new();
        if let Some(hero) = action.actor() {
            let (party, rolls, events) =
                (&mut self.party, Rolls::Listed(&mut blows), &mut Vec::new());
            self.battle.take_turn(hero, action, &mut BattleContext { party, rolls, events });
        }
        blows
    }

    /// Returns the state after the monsters have done what they show, with the worst luck for each
    /// hero.
    pub(crate) fn after_monsters(self) -> Self {
        let against = |it: Self, hero| it.with_worst_luck(HeroId(hero), Battle::monsters_act);
        if self.battle.combat == Combat::Tactics {
            return against(self, 0);
        }
        // A blow that was meant for a hero who has fallen may go to any other.
        let party = (0..self.party.len()).map(|id| against(self.clone(), id).party.swap_remove(id));
        Self { party: party.collect(), ..against(self.clone(), 0) }
    }

    fn with_worst_luck(
        mut self,
        unlucky: HeroId,
        play: impl FnOnce(&mut Battle, &mut BattleContext),
    ) -> Self {
        let (party, events) = (&mut self.party, &mut Vec::new());
        play(&mut self.battle, &mut BattleContext { party, rolls: Rolls::Worst(unlucky), events });
        self
    }
}
