//! Messages that cover nothing of a tab. A remark shows for a moment beside the tabs; a warning or a
//! failure gets a strip below them until it is dismissed.

use std::fmt::Display;
use std::path::Path;

use egui::{
    Align, Align2, Color32, Context, Id, Label, Layout, Order, Panel, Rect, RichText, ScrollArea,
    TextStyle, Ui, vec2,
};

use super::icons::{self, Icon};
use super::theme::{self, Palette};
use super::widgets::Button;
use crate::formats::Warning;
use crate::i18n::t;

const MOST_SHOWN: usize = 3;
/// Of the window's height. What is longer scrolls.
const LARGEST_STRIP: f32 = 0.2;
/// The width of a fleeting notice's icon and margins.
const AROUND_TEXT: f32 = 54.0;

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

    fn look(self, palette: &Palette) -> (Icon, Color32) {
        match self {
            Self::Done => (icons::TICK, palette.green),
            Self::Remark => (icons::HELP, palette.accent),
            Self::Warning => (icons::WARNING, palette.orange),
            Self::Failure => (icons::ERROR, palette.red),
        }
    }
}

struct Notice {
    tone: Tone,
    text: String,
    first_shown: Option<f64>,
}

/// Where a fleeting notice sits: the part of the bar that is right of the tabs.
pub(crate) struct Perch {
    pub place: Rect,
    /// Up to the bar's own buttons.
    pub free_width: f32,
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
        let gives_way = |old: Tone| old.is_fleeting() && tone.is_fleeting();
        self.0.retain(|old| old.text != text && !gives_way(old.tone));
        self.0.push(Notice { tone, text, first_shown: None });
    }

    pub(crate) fn show_lasting(&mut self, ui: &mut Ui) {
        let lasting = self.0.iter_mut().enumerate().filter(|(_, it)| !it.tone.is_fleeting());
        let mut dismissed = None;
        for (index, notice) in lasting.rev().take(MOST_SHOWN) {
            notice.first_shown.get_or_insert(ui.time());
            let (icon, color) = notice.tone.look(Palette::of(ui));
            let frame =
                theme::bar(ui).fill(Palette::of(ui).tinted(color)).inner_margin(vec2(12.0, 2.0));
            let row = |ui: &mut Ui| {
                if Button::new(t!("dismiss")).icon(icons::CLOSE).compact().quiet().clicked(ui) {
                    dismissed = Some(index);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    let tallest = ui.content_rect().height() * LARGEST_STRIP;
                    let text =
                        ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
                    text.show(ui, |ui| {
                        ui.horizontal(|ui| {
                            (icon.show(ui, color), ui.add(Label::new(&notice.text).wrap()))
                        })
                    });
                });
            };
            Panel::top(Id::unique(&notice.text))
                .frame(frame)
                .show(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Min), row));
        }
        if let Some(index) = dismissed {
            self.0.remove(index);
            ui.request_repaint();
        }
    }

    /// Clicks pass through it.
    pub(crate) fn show_fleeting(&mut self, ctx: &Context, Perch { place, free_width }: Perch) {
        let mut unseen = self.0.iter().rev().filter(|it| !it.tone.is_fleeting()).take(MOST_SHOWN);
        if unseen.any(|notice| notice.first_shown.is_none()) {
            ctx.request_repaint();
        }
        let Some(index) = self.0.iter().position(|notice| notice.tone.is_fleeting()) else {
            return;
        };
        let notice = &mut self.0[index];
        let reading_time = 2.0 + notice.text.chars().count() as f64 / 25.0;
        let left = *notice.first_shown.get_or_insert(ctx.time()) + reading_time - ctx.time();
        if left <= 0.0 {
            self.0.remove(index);
            return;
        }
        ctx.request_repaint_after_secs(left as f32);
        let area = egui::Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
        area.pivot(Align2::LEFT_TOP).fixed_pos(place.left_top() + vec2(4.0, 4.0)).show(ctx, |ui| {
            ui.set_max_width(place.width() - 10.0);
            let (icon, color) = notice.tone.look(Palette::of(ui));
            let frame = theme::card(ui).fill(Palette::of(ui).tinted(color)).stroke((1.0, color));
            let font = TextStyle::Body.resolve(ui.style());
            let line = ui.painter().layout_no_wrap(notice.text.clone(), font, color);
            let (width, text) = (line.size().x + AROUND_TEXT, RichText::new(&notice.text));
            // A long one takes two small lines.
            let text = if width > place.width() { text.small() } else { text };
            frame.inner_margin(vec2(8.0, 3.0)).show(ui, |ui| {
                // It stands in for the buttons, rather than cut one in half.
                if width > free_width {
                    ui.take_available_width();
                }
                ui.horizontal(|ui| (icon.show(ui, color), ui.add(Label::new(text).wrap())))
            });
        });
    }
}
