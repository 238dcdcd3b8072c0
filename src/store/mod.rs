//! Everything that touches the disk. `docs/stored-data.md` describes the files.

pub mod files;
mod home;

pub use home::Home;
