//! The score. It counts battles and progress, and never coins, damage or levels, because those grow
//! with the starting level.

use super::{Battle, Ending, Rpg, Scenario, WorldGoal};

/// Running totals of a game's battles and earnings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub defeats: u32,
    pub give_ups: u32,
    /// The coins gained from wins and treasure.
    pub coins: u32,
    /// The points gained in battles.
    earned: u32,
    /// The points lost by defeats and by giving up.
    lost: u32,
}

impl Tally {
    pub(crate) fn battles(self) -> u32 {
        self.wins + self.defeats + self.give_ups
    }
}

/// The parts of the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Points {
    pub victory: u32,
    /// The points for cells visited, or for floors cleared.
    pub exploring: u32,
    pub battles: u32,
    /// The points taken off for defeats and for giving up.
    pub setbacks: u32,
    /// The share that is taken off the rest for a starting level above 1.
    pub head_start_percent: u32,
}

impl Points {
    /// A victory is always worth a point, so that it enters the table.
    pub(crate) fn total(self) -> u32 {
        let gained = u64::from(self.victory + self.exploring) + u64::from(self.battles);
        let net = gained.saturating_sub(self.setbacks.into());
        let kept = net * u64::from(100 - self.head_start_percent) / 100;
        u32::try_from(kept).unwrap_or(u32::MAX).max(self.victory.min(1))
    }
}

impl Rpg {
    pub(crate) fn points(&self) -> Points {
        let (exploring, each_level) = match &self.scenario {
            Scenario::World(options) => {
                let visited = self.world.visited_count() as u64 - 1;
                let to_visit = self.world.block_count() as u64 - 1;
                let exploring = match options.goal {
                    WorldGoal::VisitAll => {
                        u64::from(self.content().numbers.exploring_points) * visited / to_visit
                    }
                    WorldGoal::WinBattle => 0,
                };
                (exploring as u32, self.content().numbers.head_start_percent)
            }
            Scenario::Expedition(floor) => (
                self.floors_cleared(floor) as u32 * self.content().expedition.floor_points,
                self.content().expedition.head_start_percent,
            ),
        };
        Points {
            victory: if self.victorious { self.content().numbers.victory_points } else { 0 },
            exploring,
            battles: self.tally.earned,
            setbacks: self.tally.lost,
            head_start_percent: (self.starting_level - 1) * each_level,
        }
    }

    /// Returns the number of wins, once a game whose goal is one battle has been won.
    pub(crate) fn streak(&self) -> Option<u32> {
        match self.scenario {
            Scenario::World(options) => {
                (self.victorious && options.goal == WorldGoal::WinBattle).then_some(self.tally.wins)
            }
            Scenario::Expedition(_) => None,
        }
    }

    /// Returns the points that this ending of a battle would cost now. After the victory it is 0.
    pub(crate) fn setback(&self, ending: Ending) -> u32 {
        match (ending, &self.scenario) {
            _ if self.victorious => 0,
            (Ending::GaveUp, _) => self.content().numbers.give_up_points,
            (Ending::Defeat, Scenario::World(_)) => self.content().numbers.defeat_points,
            (Ending::Defeat, Scenario::Expedition(_)) | (Ending::Won, _) => 0,
        }
    }

    pub(super) fn count_battle(&mut self, ending: Ending, battle: &Battle) {
        self.tally.lost = self.tally.lost.saturating_add(self.setback(ending));
        match ending {
            Ending::Defeat => self.tally.defeats += 1,
            Ending::GaveUp => self.tally.give_ups += 1,
            Ending::Won => {
                if !self.victorious || self.streak().is_some() {
                    self.tally.earned = self.tally.earned.saturating_add(self.worth(battle));
                }
                self.tally.wins += 1;
            }
        }
    }

    /// Returns the points for winning this battle.
    fn worth(&self, battle: &Battle) -> u32 {
        let is_first_attempt = self.world.survivors(self.at).is_none();
        let rounds_spared = self.content().numbers.swift_rounds.saturating_sub(battle.round);
        self.content().numbers.win_points
            + u32::from(is_first_attempt) * rounds_spared * self.content().numbers.swift_points
            + self.content().numbers.rank_points[battle.rank() as usize]
            + self.streak().unwrap_or(0) * self.content().numbers.streak_points
    }
}
