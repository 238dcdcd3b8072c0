//! The command `pack results`, which prints the class table.

use std::path::Path;

use serde_json::json;

use super::map_args::ReadArgs;
use super::output::{self, Failure, Output, counted};
use super::stored::{or_dash, table};
use crate::engine::pack::PackLevel;
use crate::store::Store;
use crate::store::class::{ClassPlayer, ClassTable, LevelResults};

pub(super) fn results(pack: &Path, store: &Store, output: Output) -> Result<(), Failure> {
    let pack = ReadArgs::default().read(pack)?.level.to_pack_level().pack;
    let class = store.class_table(&pack, store.games());
    class.unreadable.iter().for_each(output::warn);
    class.count_stars(store.cancel())?;
    let elsewhere: usize = class.players.iter().map(|player| player.elsewhere.len()).sum();
    if elsewhere > 0 {
        let attempts = counted(elsewhere, "attempt");
        output::warn(format_args!("left out: {attempts} at levels that the pack no longer has"));
    }
    let level = |results: &LevelResults| {
        let tally = results.tally();
        json!({
            "attempts": tally.attempts, "won": results.is_won(), "turns": results.turns(),
            "stars": tally.stars, "earlier": tally.earlier,
            "caught": Vec::from_iter(results.attempts.iter().flat_map(|attempt| attempt.caught())),
            "undos": tally.undos, "hints": tally.hints, "watched": tally.watched,
        })
    };
    let player = |player: &ClassPlayer| json!({"name": player.name, "levels": Vec::from_iter(player.levels.iter().map(level))});
    let players = Vec::from_iter(class.players.iter().map(player));
    output.report(&json!({ "players": players }), || text(&class))
}

/// Lists each level that each player has tried.
fn text(class: &ClassTable) -> String {
    if class.players.is_empty() {
        return "Nobody has played this pack yet.".to_owned();
    }
    let rows = class.players.iter().flat_map(|player| {
        let levels = PackLevel::all(&class.pack).zip(&player.levels);
        levels.filter(|(_, it)| it.attempts.len() + it.earlier.len() > 0).map(|(level, results)| {
            let tally = results.tally();
            [
                player.label.clone(),
                level.name_in(""),
                if results.is_won() { "yes" } else { "no" }.to_owned(),
                tally.stars.to_string(),
                or_dash(results.turns()),
                tally.attempts.to_string(),
                tally.undos.to_string(),
                tally.hints.to_string(),
                tally.watched.to_string(),
                tally.earlier.to_string(),
            ]
        })
    });
    table(
        [
            "Name", "Level", "Won", "Stars", "Turns", "Attempts", "Undos", "Hints", "Watched",
            "Earlier",
        ],
        rows,
    )
}
