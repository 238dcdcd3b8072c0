//! The requests by which a tab hands something to another, since tabs don't import each other.

use std::path::PathBuf;

use crate::engine::chase::{Chase, Move};
use crate::engine::dice::Seed;
use crate::engine::pack::AnyLevel;
use crate::store::settings::Tab;
use crate::store::{AnyPlay, Play};

/// Something that a tab asks the app to do.
pub(crate) enum Request {
    Show(Tab),
    /// Asks the user for a map file, for a tab's `open_map`.
    ChooseMap(Tab),
    OpenMap(Tab, PathBuf),
    /// Plays the editor's drawing as a chase. With a seed and moves, it starts on that deal after
    /// those moves, and otherwise on a new deal.
    Playtest(AnyLevel, Option<(Seed, Vec<Move>)>),
    /// Plays the editor's drawing as a floor of an expedition.
    PlaytestFloor(AnyLevel),
    /// Offers this floor's expedition as the RPG's next game.
    OfferExpedition(AnyLevel),
    /// Opens the level in the editor: in its pack if that is a file, and else as a copy.
    Edit(AnyLevel),
    /// Continues a saved game in the tab of its kind.
    Resume(Box<AnyPlay>),
    /// Plays this game's deal against its ghost.
    Race(Box<Play<Chase>>),
}
