//! The rules of maps and games. Nothing here knows about the window, files or the clock.

pub mod chase;
pub mod dice;
pub mod edit;
pub mod game;
pub mod map;
pub mod path;
pub mod rpg;
