//! The window. It turns input into the engine's actions, and the engine's events into pictures.

pub(crate) mod app;
pub(crate) mod board;
pub(crate) mod chase;
pub(crate) mod editor;
mod file_dialog;
mod help;
mod icons;
mod job;
mod keys;
mod map_opener;
mod notices;
pub(crate) mod rpg;
mod save_dialog;
mod score_form;
mod scores;
#[cfg(all(test, feature = "screenshots"))]
mod screenshots;
pub(crate) mod shell;
mod sprites;
#[cfg(test)]
mod testing;
mod theme;
mod widgets;

pub(crate) use app::{Launch, LaunchMap, open_window};
