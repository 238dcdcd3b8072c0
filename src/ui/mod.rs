//! The window. It turns input into the engine's actions, and the engine's events into pictures.

pub mod app;
pub mod board;
pub mod chase;
pub mod editor;
mod file_dialog;
mod help;
mod icons;
mod job;
mod keys;
mod map_opener;
mod notices;
pub mod rpg;
mod save_dialog;
mod score_form;
mod scores;
#[cfg(test)]
mod screenshots;
pub mod shell;
mod sprites;
#[cfg(test)]
mod testing;
mod theme;
mod widgets;

pub use app::{Launch, LaunchMap, open_window};
