//! Messages that float over the window. Most fade; a failure stays until it is dismissed.

use std::fmt::Display;
use std::path::Path;

use egui::{Align2, Context, Id, Label, Order, vec2};

use super::icons;
use super::theme::{self, Palette};
use super::widgets::Button;
use crate::formats::Warning;
use crate::i18n::t;

const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Done,
    Remark,
    Warning,
    Failure,
}

impl Tone {
    /// It gives way to the next notice, and needs no button.
    fn is_fleeting(self) -> bool {
        matches!(self, Self::Done | Self::Remark)
    }
}

struct Notice {
    tone: Tone,
    text: String,
    first_shown: Option<f64>,
}

impl Notice {
    fn seconds_left(&self, now: f64) -> Option<f64> {
        let reading_time = self.text.chars().count() as f64 / 25.0;
        let seconds = match self.tone {
            Tone::Done | Tone::Remark => 2.0 + reading_time,
            Tone::Warning => 6.0 + reading_time,
            Tone::Failure => return None,
        };
        Some(self.first_shown? + seconds - now)
    }
}

#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn done(&mut self, text: impl Display) {
        self.push(Tone::Done, text.to_string());
    }

    /// Why an action did nothing.
    pub(crate) fn tell(&mut self, text: impl Display) {
        self.push(Tone::Remark, text.to_string());
    }

    pub(crate) fn warn(&mut self, text: impl Display) {
        self.push(Tone::Warning, text.to_string());
    }

    pub(crate) fn fail(&mut self, text: impl Display) {
        self.push(Tone::Failure, text.to_string());
    }

    /// One notice with the first few of a file's warnings.
    pub(crate) fn warn_of_file(&mut self, path: &Path, warnings: &[Warning]) {
        /// Enough for everything that an import can drop.
        const MOST_LISTED: usize = 7;
        if warnings.is_empty() {
            return;
        }
        let mut lines = vec![path.file_name().unwrap_or_default().display().to_string()];
        lines.extend(warnings.iter().take(MOST_LISTED).map(Warning::to_string));
        if warnings.len() > MOST_LISTED {
            lines.push(t!("more-warnings", count = warnings.len() - MOST_LISTED));
        }
        self.warn(lines.join("\n"));
    }

    pub(crate) fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    fn push(&mut self, tone: Tone, text: String) {
        self.0.retain(|old| old.text != text && !(old.tone.is_fleeting() && tone.is_fleeting()));
        self.0.push(Notice { tone, text, first_shown: None });
    }

    pub(crate) fn show(&mut self, ctx: &Context) {
        let now = ctx.time();
        self.0.retain(|notice| notice.seconds_left(now).is_none_or(|left| left > 0.0));
        if self.0.is_empty() {
            return;
        }
        let mut dismissed = None;
        let area = egui::Area::new(Id::unique("notices")).order(Order::Tooltip);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -52.0)).show(ctx, |ui| {
            for (index, notice) in self.0.iter_mut().enumerate().rev().take(MOST_SHOWN) {
                notice.first_shown.get_or_insert(now);
                if let Some(left) = notice.seconds_left(now) {
                    ctx.request_repaint_after_secs(left as f32);
                }
                if show_one(ui, notice) {
                    dismissed = Some(index);
                }
            }
        });
        if let Some(index) = dismissed {
            self.0.remove(index);
        }
    }
}

/// Tells whether it was dismissed.
fn show_one(ui: &mut egui::Ui, notice: &Notice) -> bool {
    let palette = Palette::of(ui);
    let (icon, color) = match notice.tone {
        Tone::Done => (icons::TICK, palette.green),
        Tone::Remark => (icons::HELP, palette.accent),
        Tone::Warning => (icons::WARNING, palette.orange),
        Tone::Failure => (icons::ERROR, palette.red),
    };
    let frame = theme::card(ui)
        .fill(palette.tinted(color))
        .stroke((1.0, color))
        .inner_margin(egui::Margin::symmetric(12, 4));
    let row = |ui: &mut egui::Ui| {
        icon.show(ui, color);
        ui.scope(|ui| {
            ui.set_max_width(560.0);
            ui.add(Label::new(&notice.text).wrap());
        });
        !notice.tone.is_fleeting()
            && Button::new(t!("dismiss")).icon(icons::CLOSE).compact().quiet().clicked(ui)
    };
    frame.shadow(ui.visuals().popup_shadow).show(ui, |ui| ui.horizontal(row).inner).inner
}
