//! Everything that touches the disk. `docs/stored-data.md` describes the files.

pub mod files;
mod home;
pub mod map_file;

pub use home::Home;
