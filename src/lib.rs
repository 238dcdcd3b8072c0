//! Reads Mazewright's maps, plays the chase on them, and proves whether a deal can be won.
//!
//! ```
//! use mazewright::{Level, Outcome, Verdict};
//!
//! let level = Level::read(b"*****************\n*PssssssssssS*G*T")?;
//! let mut game = level.deal(0)?;
//! let Verdict::Winnable(route) = game.solve() else { panic!("the monsters are walled in") };
//! for step in route {
//!     game.play(step)?;
//! }
//! assert_eq!((game.outcome(), game.score(), game.turns()), (Outcome::Won, 200, 11));
//! # Ok::<(), mazewright::Error>(())
//! ```
//!
//! What this page lists works in every later release. Turn off the default feature `window` to
//! build without the desktop app.

// Without the window, what only it uses is left over.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod api;
mod cli;
mod engine;
mod formats;
mod i18n;
#[doc(hidden)]
pub mod probes;
mod store;
#[cfg(feature = "window")]
mod ui;

pub use api::{Error, Game, Level, PuzzlePiece, Verdict};
#[doc(hidden)]
pub use cli::run as run_program;
pub use engine::chase::{Move, UnknownMove};
pub use engine::game::Outcome;
pub use engine::map::{Cell, Dir};
