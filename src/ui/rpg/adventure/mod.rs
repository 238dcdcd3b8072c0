//! One RPG game in the window, from its first step to its score.
//!
//! Imports go one way. `frame` lays out the window and `input` carries out commands. Both use the
//! screens (`grid`, `market`, `battle`, `bag`, `picks` and `results`), and all of those work on the
//! data in `state`.

mod action_cards;
mod autopilot;
mod bag;
mod battle;
mod battle_choices;
mod card_strip;
mod cursor;
mod event_cards;
mod frame;
mod grid;
mod hints;
mod input;
mod item_list;
mod market;
mod offer;
mod panels;
mod picks;
mod questions;
mod reachable_sites;
mod results;
mod run_summary;
mod site_cards;
mod state;
mod victory;

pub(crate) use offer::key;
pub(crate) use state::{AdventureExit, AdventureScreen};
