//! The window. It turns input into the engine's actions, and the engine's events into pictures.

pub(crate) mod app;
mod chase;
mod editor;
pub(crate) mod kit;
mod play;
pub(crate) mod probe;
mod rpg;
mod scene;
mod scores;
pub(crate) mod shell;
#[cfg(test)]
mod testing;

pub(crate) use app::{LaunchMap, LaunchOptions, NoWindow, open_window};
