//! A scratch store and a small chase, for tests.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use tempfile::TempDir;

use super::{Home, Play, Store};
use crate::engine::chase::{Chase, Move, Start};
use crate::engine::dice::Seed;
use crate::engine::game::Run;
use crate::engine::map::Map;

/// The moves that win the [`corridor`].
pub const WIN: &str = "RRRRRRRRRRR";

pub fn scratch_store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::new(Home::at(folder.path())), folder)
}

/// A chase whose monsters are walled in, after `moves`. Each step to the right takes a gem.
pub fn corridor(moves: &str) -> Play<Chase> {
    let start = Start { map: Arc::new(Map::drawn("PssssssssssS*G*T")), seed: Seed(0) };
    played(Play::new(Run::begin(start).unwrap(), "corridor"), moves)
}

pub fn played(mut play: Play<Chase>, moves: &str) -> Play<Chase> {
    for letter in moves.chars() {
        play.run.apply(Move::try_from(letter).unwrap()).unwrap();
    }
    play
}

pub fn edit_json(path: &Path, edit: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    edit(&mut json);
    fs::write(path, json.to_string()).unwrap();
}
