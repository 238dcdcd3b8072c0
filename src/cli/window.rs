//! The arguments that open the window.

use std::path::{Path, PathBuf};

use clap::Args;

use super::map_args::ReadArgs;
use super::output::Failure;
use crate::engine::dice::Seed;
use crate::store::files::Cause;
use crate::store::map_file::{self, MapFileError};
use crate::store::settings::Tab;
use crate::store::{FileKind, Home};
#[cfg(feature = "window")]
use crate::ui::{self, LaunchMap, LaunchOptions, NoWindow};

#[derive(Args, Default, PartialEq)]
pub(crate) struct WindowArgs {
    /// A map or a pack to play at once, or a save, a replay or results
    map: Option<PathBuf>,
    /// The terminal game's top five, which then takes the chase's scores too
    #[arg(value_name = "HIGHSCORES.dat")]
    highscores: Option<PathBuf>,
    /// The tab to open on
    #[arg(long, ignore_case = true)]
    tab: Option<Tab>,
    /// Play the deal of `deal --seed N` instead of a random one
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    reading: ReadArgs,
}

#[cfg(not(feature = "window"))]
impl WindowArgs {
    pub(crate) fn run(self, _: Home) -> Result<(), Failure> {
        Err(Failure::refused("This build has no window. `mazewright --help` lists its commands."))
    }
}

#[cfg(feature = "window")]
impl WindowArgs {
    pub(crate) fn run(self, home: Home) -> Result<(), Failure> {
        #[cfg(windows)]
        if ui::app::console::close_if_unshared() {
            return self.open(home).inspect_err(|failure| {
                let (Failure::Refused(message) | Failure::Unplayable(message)) = failure;
                ui::app::console::show_failure(message);
            });
        }
        self.open(home)
    }

    fn open(self, home: Home) -> Result<(), Failure> {
        let Self { mut map, highscores, tab, seed, reading } = self;
        let stored = map.take_if(|path| {
            matches!(
                FileKind::of(path),
                Ok(Some(FileKind::Save | FileKind::Replay | FileKind::Results))
            )
        });
        let (map, refusal) = match map {
            Some(path) => read_for_window(path, &reading).map(|(map, why)| (Some(map), why))?,
            None => (None, None),
        };
        // Without a window to show it, the fault of the file goes to the terminal.
        ui::open_window(LaunchOptions { home, map, stored, highscores, tab, seed })
            .map_err(|error| refusal.map_or_else(|| no_window(error), Failure::from))
    }
}

/// Reads the map that the window opens on. A faulty file comes with its error, and the window opens
/// all the same to show it, since a double click on the desktop has no terminal.
#[cfg(feature = "window")]
fn read_for_window(
    path: PathBuf,
    reading: &ReadArgs,
) -> Result<(LaunchMap, Option<MapFileError>), Failure> {
    let options = reading.options();
    let refusal = match map_file::load(&path, &options) {
        Ok(file) if file.read.needs_a_look() => None,
        Ok(file) => {
            let path = map_file::split(&path).0;
            return Ok((LaunchMap { path, options, file: Some(file) }, None));
        }
        // A path that doesn't exist must have been typed, so there is a terminal to show the error
        // in.
        Err(MapFileError::File(error)) if error.cause == Cause::Missing => {
            let hint = " It is not a command either: `mazewright --help` lists them.";
            let hint = if could_be_a_command(&path) { hint } else { "" };
            return Err(Failure::refused(format!("{error}{hint}")));
        }
        Err(MapFileError::Refused { error, .. }) if error.needs_a_choice() => None,
        Err(error) => Some(error),
    };
    Ok((LaunchMap { path, options, file: None }, refusal))
}

fn could_be_a_command(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
}

#[cfg(feature = "window")]
fn no_window(error: NoWindow) -> Failure {
    let cause = match error {
        NoWindow::Display => "no display was found",
        NoWindow::Graphics => {
            "no OpenGL driver was found. Install the driver of your graphics card"
        }
    };
    Failure::refused(format!(
        "The window can't open: {cause}. The commands in `mazewright --help` need no window."
    ))
}
