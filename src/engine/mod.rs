//! The rules of maps and games. Nothing here knows about the window, files, the clock, threads
//! or any language.

mod blocks;
pub(crate) mod cancel;
pub(crate) mod chase;
pub(crate) mod dice;
pub(crate) mod edit;
pub(crate) mod game;
pub(crate) mod level;
pub(crate) mod map;
pub(crate) mod pack;
pub(crate) mod path;
pub(crate) mod rpg;
