//! How one tab asks for another.

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::chase::Chase;
use crate::engine::dice::Seed;
use crate::engine::map::Map;
use crate::store::settings::Tab;
use crate::store::{AnyPlay, Play};

#[derive(Clone, Debug)]
pub(crate) struct NamedMap {
    pub name: String,
    pub map: Arc<Map>,
}

pub(crate) enum Request {
    Show(Tab),
    /// Asks the user for a map file, for a tab's `open_map`.
    ChooseMap(Tab),
    OpenMap(Tab, PathBuf),
    /// Plays the editor's drawing, on the given deal or else a new one.
    Playtest(NamedMap, Option<Seed>),
    /// Offers the editor's drawing as the RPG's next world.
    PlaytestWorld,
    EditCopy(NamedMap),
    Resume(Box<AnyPlay>),
    /// Plays this game's deal against its ghost.
    Race(Box<Play<Chase>>),
}
