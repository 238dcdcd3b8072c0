//! The commands of the Scores & saves tab, each with its key and its button.

use egui::Key;

use crate::i18n::t;
use crate::ui::kit::control::{Control, keyed};
use crate::ui::kit::icons;
use crate::ui::kit::keys::{ctrl, ctrl_shift, plain};
use crate::ui::kit::widgets::Button;

/// Anything that the user can ask of the toolbar, a page or the replay viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoresCommand {
    Highscores,
    Saves,
    Packs,
    ImportResults,
    ExportResults,
    ExportTable,
    OpenReplay,
    ImportScores,
    ExportTopFive,
    ExportCsv,
    ImportSave,
    FindName,
    Watch,
    Race,
    ExportReplay,
    Load,
    Rename,
    ExportSave,
    Delete,
    Back,
    Play,
    Pause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Slower,
    Faster,
}

impl Control for ScoresCommand {
    fn button(&self) -> Button {
        match self {
            Self::Highscores => keyed(plain(Key::Num1), icons::TROPHY, t!("scores-page")),
            Self::Saves => keyed(plain(Key::Num2), icons::SAVE, t!("saves-page")),
            Self::Packs => keyed(plain(Key::Num3), icons::STAR, t!("results-page")),
            Self::ImportResults => {
                keyed(ctrl(Key::I), icons::IMPORT, t!("class-import")).tip(t!("class-import-tip"))
            }
            Self::ExportResults => keyed(ctrl(Key::S), icons::EXPORT, t!("results-export"))
                .tip(t!("results-export-tip")),
            Self::ExportTable => keyed(ctrl_shift(Key::S), icons::EXPORT, t!("scores-export-csv")),
            Self::OpenReplay => keyed(ctrl(Key::O), icons::FOLDER, t!("replay-open")),
            Self::ImportScores => {
                keyed(ctrl(Key::I), icons::IMPORT, t!("scores-import")).tip(t!("scores-import-tip"))
            }
            Self::ExportTopFive => keyed(ctrl(Key::S), icons::EXPORT, t!("scores-export-dat"))
                .tip(t!("scores-export-dat-tip")),
            Self::ExportCsv => keyed(ctrl_shift(Key::S), icons::EXPORT, t!("scores-export-csv"))
                .tip(t!("scores-export-csv-tip")),
            Self::ImportSave => keyed(ctrl(Key::I), icons::IMPORT, t!("saves-import")),
            Self::FindName => keyed(ctrl(Key::F), icons::EYE, t!("scores-find")),
            Self::Watch => keyed(plain(Key::Enter), icons::PLAY, t!("replay-watch")),
            Self::Race => {
                keyed(plain(Key::G), icons::GHOST, t!("replay-race")).tip(t!("replay-race-tip"))
            }
            Self::ExportReplay => {
                keyed(ctrl(Key::E), icons::EXPORT, t!("replay-export")).tip(t!("replay-export-tip"))
            }
            Self::Load => keyed(plain(Key::Enter), icons::PLAY, t!("saves-load")),
            Self::Rename => keyed(plain(Key::F2), icons::BRUSH, t!("saves-rename")),
            Self::ExportSave => keyed(ctrl(Key::E), icons::EXPORT, t!("saves-export")),
            Self::Delete => keyed(plain(Key::Delete), icons::BIN, t!("saves-delete")),
            Self::Back => keyed(plain(Key::Escape), icons::BACK, t!("replay-back")),
            Self::Play => keyed(plain(Key::Space), icons::PLAY, t!("replay-play")),
            Self::Pause => keyed(plain(Key::Space), icons::PAUSE, t!("replay-pause")),
            Self::StepBack => {
                keyed(plain(Key::ArrowLeft), icons::STEP_BACK, t!("replay-step-back")).repeating()
            }
            Self::StepForward => {
                keyed(plain(Key::ArrowRight), icons::STEP_ON, t!("replay-step-on")).repeating()
            }
            Self::ToStart => keyed(plain(Key::Home), icons::TO_START, t!("replay-to-start")),
            Self::ToEnd => keyed(plain(Key::End), icons::TO_END, t!("replay-to-end")),
            Self::Slower => keyed(plain(Key::ArrowDown), icons::SLOWER, t!("replay-slower")),
            Self::Faster => keyed(plain(Key::ArrowUp), icons::FASTER, t!("replay-faster")),
        }
    }
}
