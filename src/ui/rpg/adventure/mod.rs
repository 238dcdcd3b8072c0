//! One RPG game in the window, from its first step to its score.
//!
//! Imports go one way. `frame` lays out the window and `input` carries out commands. Both use the
//! screens (`grid`, `market`, `battle`, `bag`, `picks` and `results`), and all of those work on the
//! data in `state`.

mod autopilot;
mod bag;
mod battle;
mod card_strip;
mod cursor;
mod destination_cards;
mod epilogue;
mod frame;
mod grid;
mod hand;
mod input;
mod ledger;
mod market;
mod offer;
mod orders;
mod panels;
mod picks;
mod questions;
mod results;
mod state;
mod ways;

pub(crate) use offer::key;
pub(crate) use state::{Adventure, Exit};
