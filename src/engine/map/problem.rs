//! The shape in which both games report what is wrong with a map.

use serde::Serialize;

use super::Cell;

/// How serious a problem is. Errors sort before warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Severity {
    /// The game refuses the map. It still opens, edits and saves.
    Error,
    /// The game can be played, but the map is probably not as it was meant.
    Warning,
}

/// Something that is wrong with a map for one of the games. Each game has its own `Fault` type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem<Fault> {
    pub severity: Severity,
    pub fault: Fault,
    /// The cell to point at, if the problem has one.
    pub cell: Option<Cell>,
}
