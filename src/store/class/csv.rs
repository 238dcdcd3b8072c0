//! Writes the class table as CSV.

use serde_json::json;

use super::{ClassTable, LevelResults, Tally};
use crate::engine::game::Outcome;
use crate::engine::pack::PackLevel;
use crate::formats::csv::{self, CLASS_COLUMNS, CsvField, Separator};
use crate::store::{Contents, Destination, StoreError};

impl ClassTable {
    /// Writes a line for each player on each level, and lines of totals. A player's total has no
    /// level, a level's total has no name, and the last line has neither.
    pub(crate) fn export(&self, to: &Destination, separator: Separator) -> Result<(), StoreError> {
        let mut lines = Vec::new();
        for player in &self.players {
            for (level, results) in PackLevel::all(&self.pack).zip(&player.levels) {
                lines.push(line(&player.label, Some(&level), Some(results), results.tally()));
            }
            lines.push(line(&player.label, None, None, player.tally()));
        }
        for level in PackLevel::all(&self.pack).filter(|_| !self.players.is_empty()) {
            lines.push(line("", Some(&level), None, self.tally_of_level(level.index)));
        }
        if !self.players.is_empty() {
            lines.push(line(
                "",
                None,
                None,
                self.players.iter().map(|player| player.tally()).sum(),
            ));
        }
        let contents = Contents::ClassTable(lines.len());
        Ok(to.write(contents, &csv::write(CLASS_COLUMNS, lines.into_iter(), separator))?)
    }
}

fn line(
    name: &str,
    level: Option<&PackLevel>,
    results: Option<&LevelResults>,
    tally: Tally,
) -> [CsvField; CLASS_COLUMNS.len()] {
    let best = results.and_then(LevelResults::best);
    let outcome = best
        .map(|it| it.outcome())
        .map(|it| if it == Outcome::Playing { Outcome::Quit } else { it });
    let fields = json!({
        "name": name, "level": level.map(|it| it.index + 1), "title": level.map(|it| it.name_in("")),
        "stars": tally.stars, "turns": results.and_then(LevelResults::turns), "outcome": outcome,
        "assisted": best.map(|it| it.game.assisted), "solved": tally.solved,
        "attempts": tally.attempts, "caught": tally.captures, "undos": tally.undos,
        "hints": tally.hints, "watched": tally.watched, "earlier": tally.earlier,
    });
    CLASS_COLUMNS.map(|column| CsvField::from(&fields[column]))
}
