//! What can be asked for in this tab, each with its key and its button.

use egui::{Key, KeyboardShortcut, Ui};

use crate::i18n::t;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Highscores,
    Saves,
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
    StepOn,
    ToStart,
    ToEnd,
    Slower,
    Faster,
}

impl Command {
    /// The commands of `offered` whose keys are among the presses, in the order pressed.
    pub(crate) fn pressed(presses: &[Press], offered: &[Self]) -> Vec<Self> {
        let command = |press: &Press| {
            let repeats = |command| matches!(command, Self::StepBack | Self::StepOn);
            offered.iter().copied().find(|it| press.is(it.key()) && (!press.repeat || repeats(*it)))
        };
        presses.iter().filter_map(command).collect()
    }

    pub(crate) fn key(self) -> KeyboardShortcut {
        self.details().0
    }

    pub(crate) fn label(self) -> String {
        self.details().2
    }

    pub(crate) fn button(self) -> Button {
        let (key, icon, label) = self.details();
        let button = Button::new(label).icon(icon).key(key);
        match self {
            Self::ImportScores => button.tip(t!("scores-import-tip")),
            Self::ExportTopFive => button.tip(t!("scores-export-dat-tip")),
            Self::ExportCsv => button.tip(t!("scores-export-csv-tip")),
            Self::Race => button.tip(t!("replay-race-tip")),
            Self::ExportReplay => button.tip(t!("replay-export-tip")),
            _ => button,
        }
    }

    /// Shows its button in the given style, and notes a click.
    pub(crate) fn offer(
        self,
        ui: &mut Ui,
        chosen: &mut Vec<Self>,
        style: impl FnOnce(Button) -> Button,
    ) {
        if style(self.button()).clicked(ui) {
            chosen.push(self);
        }
    }

    fn details(self) -> (KeyboardShortcut, Icon, String) {
        use keys::{ctrl, ctrl_shift, plain};
        match self {
            Self::Highscores => (plain(Key::Num1), icons::TROPHY, t!("scores-page")),
            Self::Saves => (plain(Key::Num2), icons::SAVE, t!("saves-page")),
            Self::OpenReplay => (ctrl(Key::O), icons::FOLDER, t!("replay-open")),
            Self::ImportScores => (ctrl(Key::I), icons::IMPORT, t!("scores-import")),
            Self::ExportTopFive => (ctrl(Key::S), icons::EXPORT, t!("scores-export-dat")),
            Self::ExportCsv => (ctrl_shift(Key::S), icons::EXPORT, t!("scores-export-csv")),
            Self::ImportSave => (ctrl(Key::I), icons::IMPORT, t!("saves-import")),
            Self::FindName => (ctrl(Key::F), icons::EYE, t!("scores-find")),
            Self::Watch => (plain(Key::Enter), icons::PLAY, t!("replay-watch")),
            Self::Race => (plain(Key::G), icons::GHOST, t!("replay-race")),
            Self::ExportReplay => (ctrl(Key::E), icons::EXPORT, t!("replay-export")),
            Self::Load => (plain(Key::Enter), icons::PLAY, t!("saves-load")),
            Self::Rename => (plain(Key::F2), icons::BRUSH, t!("saves-rename")),
            Self::ExportSave => (ctrl(Key::E), icons::EXPORT, t!("saves-export")),
            Self::Delete => (plain(Key::Delete), icons::BIN, t!("saves-delete")),
            Self::Back => (plain(Key::Escape), icons::BACK, t!("replay-back")),
            Self::Play => (plain(Key::Space), icons::PLAY, t!("replay-play")),
            Self::Pause => (plain(Key::Space), icons::PAUSE, t!("replay-pause")),
            Self::StepBack => (plain(Key::ArrowLeft), icons::STEP_BACK, t!("replay-step-back")),
            Self::StepOn => (plain(Key::ArrowRight), icons::STEP_ON, t!("replay-step-on")),
            Self::ToStart => (plain(Key::Home), icons::TO_START, t!("replay-to-start")),
            Self::ToEnd => (plain(Key::End), icons::TO_END, t!("replay-to-end")),
            Self::Slower => (plain(Key::ArrowDown), icons::SLOWER, t!("replay-slower")),
            Self::Faster => (plain(Key::ArrowUp), icons::FASTER, t!("replay-faster")),
        }
    }
}
