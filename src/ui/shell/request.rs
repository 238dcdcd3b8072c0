//! How one tab asks for another.

use std::path::PathBuf;

use crate::engine::chase::{Chase, Move};
use crate::engine::dice::Seed;
use crate::formats::pack::PackLevel;
use crate::store::settings::Tab;
use crate::store::{AnyPlay, Play};

pub(crate) enum Request {
    Show(Tab),
    /// Asks the user for a map file, for a tab's `open_map`.
    ChooseMap(Tab),
    OpenMap(Tab, PathBuf),
    /// Plays the editor's drawing: the given deal after these moves, or else a new one.
    Playtest(PackLevel, Option<(Seed, Vec<Move>)>),
    /// Plays the editor's drawing as a floor of an expedition.
    PlaytestFloor(PackLevel),
    /// Offers this floor's expedition as the RPG's next game.
    OfferExpedition(PackLevel),
    EditCopy(PackLevel),
    Resume(Box<AnyPlay>),
    /// Plays this game's deal against its ghost.
    Race(Box<Play<Chase>>),
}
