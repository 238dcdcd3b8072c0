//! How one tab asks for another.

use std::path::PathBuf;

use crate::engine::chase::{Chase, Move};
use crate::engine::dice::Seed;
use crate::engine::pack::AnyLevel;
use crate::store::settings::Tab;
use crate::store::{AnyPlay, Play};

pub(crate) enum Request {
    Show(Tab),
    /// Asks the user for a map file, for a tab's `open_map`.
    ChooseMap(Tab),
    OpenMap(Tab, PathBuf),
    /// Plays the editor's drawing: the given deal after these moves, or else a new one.
    Playtest(AnyLevel, Option<(Seed, Vec<Move>)>),
    /// Plays the editor's drawing as a floor of an expedition.
    PlaytestFloor(AnyLevel),
    /// Offers this floor's expedition as the RPG's next game.
    OfferExpedition(AnyLevel),
    /// Opens the level in the editor: in its pack if that is a file, and else as a copy.
    Edit(AnyLevel),
    Resume(Box<AnyPlay>),
    /// Plays this game's deal against its ghost.
    Race(Box<Play<Chase>>),
}
