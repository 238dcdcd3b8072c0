//! Actions that follow one another by themselves: travelling, exploring and auto-fight.

use crate::engine::map::Cell;
use crate::engine::rpg::bot::Style;
use crate::engine::rpg::{Action, Block, Rpg, RpgEvent};

const STEP_SECONDS: f64 = 0.11;

/// What the autopilot has been asked to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AutopilotTask {
    Travel(Cell),
    ToMarket,
    Explore,
    Fight,
}

/// Plays the actions of one task at a steady pace, until it is done or interrupted.
pub(crate) struct Autopilot {
    pub task: AutopilotTask,
    pub destination: Option<Cell>,
    /// The time at which the next action is played.
    pub due: f64,
    has_moved: bool,
    /// The last step led onto a cell that had not been visited.
    is_on_new_ground: bool,
}

impl Autopilot {
    pub(crate) fn new(task: AutopilotTask) -> Self {
        Self { task, destination: None, due: 0.0, has_moved: false, is_on_new_ground: false }
    }

    /// Returns the next action, or `None` when the task is done or can't be done.
    pub(crate) fn next(&mut self, game: &Rpg, now: f64) -> Option<Action> {
        self.due = now + STEP_SECONDS;
        let (world, at) = (game.world(), game.at());
        let is_market = |cell| world.block(cell) == Block::Market;
        let under_way = self.destination.filter(|cell| *cell != at);
        self.destination = match self.task {
            AutopilotTask::Fight => return Style::Tactician.battle_move(game),
            AutopilotTask::Travel(cell) => Some(cell),
            AutopilotTask::ToMarket => self.destination.or_else(|| world.nearest(at, is_market)),
            AutopilotTask::Explore => {
                under_way.or_else(|| world.next_to_explore(at)).or_else(|| {
                    world
                        .nearest(at, |cell| cell != at && !is_market(cell))
                        .filter(|_| game.has_ambushes())
                })
            }
        };
        let dir = world.step_towards(at, self.destination.filter(|cell| *cell != at)?)?;
        // Exploring stops short of a known battle, so that walking into it is the player's choice.
        let is_battle = matches!(world.block(at.step(dir)), Block::Battle(_));
        if self.task == AutopilotTask::Explore && is_battle && self.has_moved {
            return None;
        }
        self.has_moved = true;
        self.is_on_new_ground = !world.is_visited(at.step(dir));
        Some(Action::Step(dir))
    }

    /// Tells whether this event of its last action ends the task.
    pub(crate) fn is_stopped_by(&self, event: &RpgEvent) -> bool {
        match event {
            RpgEvent::BattleBegan { .. }
            | RpgEvent::BattleEnded(_)
            | RpgEvent::Met(_)
            | RpgEvent::Victory => true,
            RpgEvent::FoundItem(_, item) if item.category().is_gear() => true,
            RpgEvent::FoundCoins(..) | RpgEvent::FoundItem(..) | RpgEvent::Reached => {
                self.task == AutopilotTask::Explore && self.is_on_new_ground
            }
            _ => false,
        }
    }
}
