//! Tests of the built program, in one binary to keep linking short.
#![allow(clippy::unwrap_used)]

mod architecture;
mod deals;
mod design;
mod files;
mod generate;
mod inspect;
mod maps;
mod misread;
mod overwriting;
mod packs;
mod play;
mod puzzles;
mod releases;
mod rpg;
mod samples;
mod sandbox;
mod scores;
mod stored;
mod tiled;
mod usage;

use sandbox::Sandbox;
