use egui::{Context, KeyboardShortcut, Ui};

use super::icons::Icon;
use super::keys::{self, Press};
use super::widgets::Button;

/// Something that the user can ask for. Its button says once what it is called and which key it
/// has, for the screen, the keyboard and the help alike.
pub(crate) trait Control: Clone {
    fn button(&self) -> Button;

    fn label(&self) -> String {
        self.button().label
    }

    fn key_name(&self, ctx: &Context) -> Option<String> {
        self.button().key.map(|key| keys::name(ctx, key))
    }

    /// Its line on the F1 page, if it has a key.
    fn help(&self, ctx: &Context) -> Option<(String, String)> {
        Some((self.key_name(ctx)?, self.label()))
    }

    /// The first of `offered` whose key this is.
    fn of(press: Press, offered: impl IntoIterator<Item = Self>) -> Option<Self> {
        offered.into_iter().find(|control| control.button().answers_to(press))
    }

    /// In the order pressed.
    fn pressed(presses: &[Press], offered: &[Self]) -> Vec<Self> {
        presses.iter().filter_map(|press| Self::of(*press, offered.iter().cloned())).collect()
    }

    /// Shows its button in the given style, and notes a click.
    fn offer(self, ui: &mut Ui, chosen: &mut Vec<Self>, style: impl FnOnce(Button) -> Button) {
        if style(self.button()).clicked(ui) {
            chosen.push(self);
        }
    }
}

/// The usual button of a control.
pub(crate) fn keyed(key: KeyboardShortcut, icon: Icon, label: String) -> Button {
    Button::new(label).icon(icon).key(key)
}
