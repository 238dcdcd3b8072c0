use serde::Serialize;

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Severity {
    /// The game refuses the map. It still opens, edits and saves.
    Error,
    Warning,
}

/// Something wrong with a map for one of the games. `Fault` says what, and words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem<Fault> {
    pub severity: Severity,
    pub fault: Fault,
    pub cell: Option<Cell>,
}
