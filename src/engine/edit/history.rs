//! The undo history of a document.

use crate::engine::chase::solver::Route;
use crate::engine::level::Counts;
use crate::engine::map::{Area, Cell, Tile};
use crate::engine::pack::AnyLevel;

/// Names a place in a document's history. Equal ids of one document mean equal contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId(u64);

/// Neighbouring cells of one row that changed from one tile to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellRun {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    pub before: Tile,
    pub after: Tile,
}

impl CellRun {
    pub(super) fn area(self) -> Area {
        let first = Cell::new(self.x.into(), self.y.into());
        Area::between(first, first.offset(i32::from(self.length) - 1, 0))
    }
}

/// What it takes to get to the other side of a step: back for undo, and forward for redo.
#[derive(Debug)]
pub(super) enum Reversal {
    /// Cells were painted, which may also have changed the level's route and counts. This is far
    /// smaller than a copy of a large map.
    Cells { runs: Box<[CellRun]>, route: Option<Route>, counts: Counts },
    /// The whole document. It shares every level that the step left alone.
    Snapshot(AnyLevel),
}

#[derive(Debug)]
pub(super) struct HistoryStep {
    pub reversal: Reversal,
    /// The level that must be the current one when the step is reversed.
    pub level_index: usize,
    /// The state on the other side of the step.
    other_state: StateId,
}

#[derive(Clone, Copy)]
pub(super) enum HistoryDirection {
    Undo,
    Redo,
}

/// The steps that can be undone and redone. It has no limit.
#[derive(Debug, Default)]
pub(super) struct History {
    done: Vec<HistoryStep>,
    undone: Vec<HistoryStep>,
    state: StateId,
    states_made: u64,
}

impl History {
    pub(super) fn state(&self) -> StateId {
        self.state
    }

    pub(super) fn can_go(&self, direction: HistoryDirection) -> bool {
        match direction {
            HistoryDirection::Undo => !self.done.is_empty(),
            HistoryDirection::Redo => !self.undone.is_empty(),
        }
    }

    /// Adds a step that has just been made.
    pub(super) fn record(&mut self, reversal: Reversal, level_index: usize) {
        self.done.push(HistoryStep { reversal, level_index, other_state: self.state });
        self.extend_last_step();
    }

    /// Gives a new state to a change that is undone together with the last step, which must be a
    /// snapshot.
    pub(super) fn extend_last_step(&mut self) {
        self.states_made += 1;
        self.state = StateId(self.states_made);
        self.undone.clear();
    }

    /// Takes out the next step in this direction. Reverse it, and hand it to [`Self::put_back`].
    pub(super) fn take(&mut self, direction: HistoryDirection) -> Option<HistoryStep> {
        match direction {
            HistoryDirection::Undo => self.done.pop(),
            HistoryDirection::Redo => self.undone.pop(),
        }
    }

    /// Keeps a step that has been reversed, so that it can be reversed again.
    pub(super) fn put_back(&mut self, direction: HistoryDirection, mut step: HistoryStep) {
        std::mem::swap(&mut self.state, &mut step.other_state);
        match direction {
            HistoryDirection::Undo => self.undone.push(step),
            HistoryDirection::Redo => self.done.push(step),
        }
    }
}
