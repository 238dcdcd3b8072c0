//! A scratch store and small games, for tests.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use super::{Home, Play, Store};
use crate::engine::chase::{Chase, ChaseStart, Move};
use crate::engine::dice::Seed;
use crate::engine::game::Run;
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::rpg::bot::{Bot, Style};
use crate::engine::rpg::{self, Class, Preset, Rpg};

/// The moves that win the [`corridor`].
pub(crate) const WIN: &str = "RRRRRRRRRRR";

pub(crate) fn scratch_store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::new(Home::at(folder.path())), folder)
}

/// Returns a chase whose monsters are walled in, after `moves`. Each step to the right takes a gem.
pub(crate) fn corridor(moves: &str) -> Play<Chase> {
    let start = ChaseStart::new(Level::classic(Map::drawn("PssssssssssS*G*T")), Seed(0));
    played(Play::new(Run::begin(start).unwrap(), "corridor"), moves)
}

pub(crate) fn played(mut play: Play<Chase>, moves: &str) -> Play<Chase> {
    for letter in moves.chars() {
        play.run.apply(Move::try_from(letter).unwrap()).unwrap();
    }
    play
}

/// Returns an RPG of three heroes, as the sensible bot leaves it after at most `actions`.
pub(crate) fn adventure(preset: Preset, seed: u64, actions: usize) -> Play<Rpg> {
    let start = rpg::RpgStart::of_preset(preset, &Class::ALL, 1, Seed(seed));
    played_on(Play::new(Run::begin(start).unwrap(), preset.to_string()), actions)
}

/// Lets the sensible bot take at most `actions` more.
pub(crate) fn played_on(mut play: Play<Rpg>, actions: usize) -> Play<Rpg> {
    let mut bot = Bot::new(Style::Sensible);
    for _ in 0..actions {
        let Some(action) = bot.choose(play.run.game()) else { break };
        play.run.apply(action).unwrap();
    }
    play
}

pub(crate) fn edit_json(path: &Path, edit: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    edit(&mut json);
    fs::write(path, json.to_string()).unwrap();
}
