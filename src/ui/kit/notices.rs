//! Messages to the user that cover nothing of a tab. A transient notice shows for a moment beside
//! the tabs. A warning or a failure is persistent: it gets a strip below the tabs until it is
//! dismissed.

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

/// Only this many persistent notices show at once. Older ones wait behind them.
const MOST_SHOWN: usize = 3;
/// The share of the window's height that one notice may take. Longer text scrolls.
const LARGEST_STRIP: f32 = 0.2;
/// The width of a transient notice's icon and margins.
const AROUND_TEXT: f32 = 54.0;

#[derive(Clone, Copy, PartialEq)]
enum NoticeKind {
    Done,
    Remark,
    Warning,
    Failure,
}

impl NoticeKind {
    /// Whether the notice goes away by itself, or when the next transient one comes.
    fn is_transient(self) -> bool {
        matches!(self, Self::Done | Self::Remark)
    }

    fn icon_and_color(self, palette: &Palette) -> (Icon, Color32) {
        match self {
            Self::Done => (icons::TICK, palette.green),
            Self::Remark => (icons::HELP, palette.accent),
            Self::Warning => (icons::WARNING, palette.orange),
            Self::Failure => (icons::ERROR, palette.red),
        }
    }
}

/// One message.
struct Notice {
    kind: NoticeKind,
    text: String,
    /// The time at which it was first drawn, by the window's clock.
    first_shown: Option<f64>,
}

/// The part of the tab bar in which a transient notice is shown.
pub(crate) struct NoticeArea {
    /// All of the bar that is right of the tabs.
    pub place: Rect,
    /// The width between the tabs and the bar's own buttons.
    pub free_width: f32,
}

/// The notices that are on show or waiting, oldest first.
#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    /// Briefly confirms that an action succeeded.
    pub(crate) fn done(&mut self, text: impl Display) {
        self.push(NoticeKind::Done, text.to_string());
    }

    /// Briefly says why an action did nothing.
    pub(crate) fn tell(&mut self, text: impl Display) {
        self.push(NoticeKind::Remark, text.to_string());
    }

    pub(crate) fn warn(&mut self, text: impl Display) {
        self.push(NoticeKind::Warning, text.to_string());
    }

    pub(crate) fn fail(&mut self, text: impl Display) {
        self.push(NoticeKind::Failure, text.to_string());
    }

    /// Shows one notice with the first few of a file's warnings, if it has any.
    pub(crate) fn warn_of_file(&mut self, path: &Path, warnings: &[Warning]) {
        /// This is enough to list everything that an import can drop.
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

    /// Removes the notice with this text, for when it is no longer true.
    pub(crate) fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    fn push(&mut self, kind: NoticeKind, text: String) {
        let gives_way = |old: NoticeKind| old.is_transient() && kind.is_transient();
        self.0.retain(|old| old.text != text && !gives_way(old.kind));
        self.0.push(Notice { kind, text, first_shown: None });
    }

    pub(crate) fn show_persistent(&mut self, ui: &mut Ui) {
        let persistent = self.0.iter_mut().enumerate().filter(|(_, it)| !it.kind.is_transient());
        let mut dismissed = None;
        for (index, notice) in persistent.rev().take(MOST_SHOWN) {
            notice.first_shown.get_or_insert(ui.time());
            let (icon, color) = notice.kind.icon_and_color(Palette::of(ui));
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

    /// Shows the transient notice, if there is one. Clicks pass through it.
    pub(crate) fn show_transient(
        &mut self,
        ctx: &Context,
        NoticeArea { place, free_width }: NoticeArea,
    ) {
        let mut unseen = self.0.iter().rev().filter(|it| !it.kind.is_transient()).take(MOST_SHOWN);
        if unseen.any(|notice| notice.first_shown.is_none()) {
            ctx.request_repaint();
        }
        let Some(index) = self.0.iter().position(|notice| notice.kind.is_transient()) else {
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
            let (icon, color) = notice.kind.icon_and_color(Palette::of(ui));
            let frame = theme::card(ui).fill(Palette::of(ui).tinted(color)).stroke((1.0, color));
            let font = TextStyle::Body.resolve(ui.style());
            let line = ui.painter().layout_no_wrap(notice.text.clone(), font, color);
            let (width, text) = (line.size().x + AROUND_TEXT, RichText::new(&notice.text));
            // A long notice is set in small text, on two lines.
            let text = if width > place.width() { text.small() } else { text };
            frame.inner_margin(vec2(8.0, 3.0)).show(ui, |ui| {
                // A notice that reaches the bar's buttons covers them all, so that none is cut in
                // half.
                if width > free_width {
                    ui.take_available_width();
                }
                ui.horizontal(|ui| (icon.show(ui, color), ui.add(Label::new(text).wrap())))
            });
        });
    }
}
