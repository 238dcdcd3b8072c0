//! Ties a command to its button, its key and its line on the help page.

use egui::{Context, KeyboardShortcut, Ui};

use super::icons::Icon;
use super::keys::{self, Press};
use super::widgets::Button;

/// A command that the user can give. Its button is the one place that says what it is called and
/// which key it has, for the screen, the keyboard and the help page alike.
pub(crate) trait Control: Clone {
    fn button(&self) -> Button;

    fn label(&self) -> String {
        self.button().label
    }

    fn key_name(&self, ctx: &Context) -> Option<String> {
        self.button().key.map(|key| keys::name(ctx, key))
    }

    /// Returns its key's name and its label for the help page, if it has a key.
    fn help(&self, ctx: &Context) -> Option<(String, String)> {
        Some((self.key_name(ctx)?, self.label()))
    }

    /// Returns the first of `offered` that this key press triggers.
    fn of(press: Press, offered: impl IntoIterator<Item = Self>) -> Option<Self> {
        offered.into_iter().find(|control| control.button().is_triggered_by(press))
    }

    /// Returns the commands among `offered` that the presses trigger, in the order of the presses.
    fn pressed(presses: &[Press], offered: &[Self]) -> Vec<Self> {
        presses.iter().filter_map(|press| Self::of(*press, offered.iter().cloned())).collect()
    }

    /// Shows its button in the given style, and adds the command to `chosen` if it is clicked.
    fn offer(self, ui: &mut Ui, chosen: &mut Vec<Self>, style: impl FnOnce(Button) -> Button) {
        if style(self.button()).clicked(ui) {
            chosen.push(self);
        }
    }
}

/// Makes the usual button of a control, with an icon, a label and a key.
pub(crate) fn keyed(key: KeyboardShortcut, icon: Icon, label: String) -> Button {
    Button::new(label).icon(icon).key(key)
}
