//! The help page that F1 opens: a tab's rules beside its keys.

use egui::{Context, Label, ScrollArea, Ui, vec2};

use super::keys;
use super::sprites::Sprite;
use super::theme::{GAP, GAP_LARGE};
use super::widgets::{self, Reply};
use crate::i18n::t;

/// What a tab puts on its help page.
pub(crate) struct Help {
    pub title: String,
    /// Each rule is a paragraph with a picture beside it.
    pub rules: Vec<(Sprite, String)>,
    /// Each entry is the name of a key and what the key does.
    pub keys: Vec<(String, String)>,
}

impl Help {
    /// Shows the page as a dialog, after adding the keys that work in every tab.
    pub(crate) fn show(mut self, ctx: &Context) -> Reply<()> {
        let tabs = format!("{}…4", keys::name(ctx, keys::ctrl(egui::Key::Num1)));
        self.keys.extend([
            (tabs, t!("help-tabs")),
            ("F8".into(), t!("help-mute")),
            ("Tab".into(), t!("help-focus")),
        ]);
        widgets::dialog(ctx, &self.title, 880.0, |ui| {
            let height = ctx.content_rect().height() - 180.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                scroll_by_keys(ui);
                ui.spacing_mut().item_spacing.x = GAP_LARGE;
                ui.columns_const(|[rules, keys]| {
                    for (sprite, text) in &self.rules {
                        rules.horizontal_top(|ui| {
                            sprite.show(ui, 32.0);
                            ui.add(Label::new(text).wrap());
                        });
                        rules.add_space(GAP / 2.0);
                    }
                    keys.spacing_mut().interact_size.y = 0.0;
                    keys.spacing_mut().item_spacing.y = 4.0;
                    for (key, action) in &self.keys {
                        keys.horizontal_top(|ui| {
                            let cap = widgets::key_cap(ui, key);
                            ui.add_space((124.0 - cap.rect.width()).max(0.0));
                            ui.add(Label::new(action).wrap());
                        });
                    }
                });
            });
            widgets::close_row(ui)
        })
    }
}

fn scroll_by_keys(ui: &Ui) {
    for press in keys::all_presses(ui) {
        let distance = match press.key {
            egui::Key::ArrowDown => -60.0,
            egui::Key::ArrowUp => 60.0,
            egui::Key::PageDown => -360.0,
            egui::Key::PageUp => 360.0,
            _ => continue,
        };
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
