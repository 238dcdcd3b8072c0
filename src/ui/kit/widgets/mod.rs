//! Small parts that every tab is built from.

mod button;
mod dialog;
mod waiting;

pub(crate) use button::{Button, focus_ring};
pub(crate) use dialog::{Reply, button_row, choices, close_row, dialog, question};
use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Color32, FontId, Frame, Label, Layout, Margin, Response, RichText, Role, Sense,
    StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
pub(crate) use waiting::wait_for;

use super::icons::{self, Icon};
use super::theme::{self, GAP, GAP_SMALL, Palette, RADIUS, TEXT_SMALL};
use crate::i18n::t;

/// Shows the heading of a group of controls.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP_SMALL);
    ui.label(RichText::new(title).color(Palette::of(ui).accent));
}

pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

fn pill(ui: &mut Ui, text: &str, color: Color32, fill: Color32, border: Color32) -> Response {
    let galley =
        ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(TEXT_SMALL), color);
    let (rect, response) = ui.allocate_exact_size(galley.size() + vec2(12.0, 5.0), Sense::hover());
    ui.painter().rect(rect, RADIUS - 1, fill, (1.0, border), StrokeKind::Inside);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, color);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Shows a short status as a coloured label.
pub(crate) fn chip(ui: &mut Ui, text: &str, color: Color32) -> Response {
    pill(ui, text, color, Palette::of(ui).tinted(color), Color32::TRANSPARENT)
}

/// Shows the name of a key, drawn like a key of a keyboard.
pub(crate) fn key_cap(ui: &mut Ui, key: &str) -> Response {
    let palette = Palette::of(ui);
    pill(ui, key, palette.text, palette.control, palette.line)
}

/// Shows an icon with wrapping text beside it.
pub(crate) fn note(ui: &mut Ui, icon: Icon, color: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        icon.show(ui, color);
        ui.add(Label::new(text).wrap());
    });
}

/// Shows a value under its caption. Its accessible name is "caption: value".
pub(crate) fn stat(ui: &mut Ui, caption: &str, value: &str, color: Color32) -> Response {
    let painter = ui.painter();
    let top = painter.layout_no_wrap(
        caption.to_owned(),
        FontId::proportional(TEXT_SMALL),
        Palette::of(ui).muted,
    );
    let bottom =
        painter.layout_no_wrap(value.to_owned(), FontId::proportional(theme::TEXT_TITLE), color);
    let size = vec2(top.size().x.max(bottom.size().x).max(44.0), top.size().y + bottom.size().y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(rect.min + vec2(0.0, top.size().y), bottom, color);
    ui.painter().galley(rect.min, top, color);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{caption}: {value}")));
    response
}

/// Shows three stars, of which `earned` are lit.
pub(crate) fn stars(ui: &mut Ui, earned: u8, side: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(3.0 * side + 4.0, side), Sense::hover());
    paint_stars(ui.painter(), rect, earned);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, t!("stars", earned = earned)));
}

pub(crate) fn paint_stars(painter: &egui::Painter, rect: egui::Rect, earned: u8) {
    let (palette, side) = (Palette::of(painter.ctx()), rect.height());
    for star in 0..3 {
        let corner = rect.min + vec2(f32::from(star) * (side + 2.0), 0.0);
        let color = if star < earned { palette.yellow } else { palette.muted.gamma_multiply(0.3) };
        icons::STAR.paint(painter, egui::Rect::from_min_size(corner, Vec2::splat(side)), color);
    }
}

/// Shows a row of buttons of which one is selected. Returns whether the value changed.
pub(crate) fn segmented<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (option, label) in options {
            if Button::new(label).selected(*value == option).clicked(ui) && *value != option {
                *value = option;
                changed = true;
            }
        }
    });
    changed
}

/// Shows a card with any content that acts as one button. `name` is its accessible name.
pub(crate) fn card_button(
    ui: &mut Ui,
    name: &str,
    selected: bool,
    content: impl FnOnce(&mut Ui),
) -> Response {
    let builder = UiBuilder::new().sense(Sense::click()).layout(Layout::top_down(Align::Min));
    let card = ui.scope_builder(builder, |ui| {
        let palette = Palette::of(ui);
        let frame = theme::card(ui).inner_margin(GAP);
        let frame = match (selected, ui.response().hovered()) {
            (true, _) => frame.fill(palette.tinted(palette.accent)).stroke((1.0, palette.accent)),
            (false, true) => frame.fill(palette.control).stroke((1.0, palette.muted)),
            (false, false) => frame,
        };
        frame.show(ui, content);
    });
    card.response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    focus_ring(ui, &card.response);
    card.response
}

pub(crate) fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    ui.add(TextEdit::singleline(text).desired_width(width).margin(Margin::symmetric(8, 5)))
        .accessible_name(name)
}

/// Gives a text field the focus, with its text selected so that typing replaces it.
pub(crate) fn focus_and_select(field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(&field.ctx, field.id);
    field.ctx.request_repaint();
}

/// Whether Enter was just pressed in a text field.
pub(crate) fn submitted(field: &Response) -> bool {
    field.lost_focus()
        && field.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
}

/// Shows a note on a coloured strip across the whole width.
pub(crate) fn banner(ui: &mut Ui, icon: Icon, color: Color32, text: &str) {
    let fill = Palette::of(ui).tinted(color);
    Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(GAP).show(ui, |ui| {
        ui.set_width(ui.available_width());
        note(ui, icon, color, text);
    });
}

/// Shows a banner about files that can't be read, if there are any. `words` makes a sentence of the
/// first error, and the others are only counted.
pub(crate) fn unreadable(ui: &mut Ui, errors: &[impl ToString], words: fn(String) -> String) {
    if let [first, others @ ..] = errors {
        let mut text = words(first.to_string());
        if !others.is_empty() {
            text = format!("{text} {}", t!("more-warnings", count = others.len()));
        }
        banner(ui, icons::WARNING, Palette::of(ui).orange, &text);
    }
}

/// Shows a clickable row as wide as its list. Long text is cut, and shown whole on hover.
pub(crate) fn list_row(
    ui: &mut Ui,
    icon: Icon,
    color: Color32,
    text: &str,
    selected: bool,
) -> Response {
    let indent = egui::Atom::default();
    let row = egui::Button::selectable(
        selected,
        (egui::AtomExt::atom_size(indent, Vec2::splat(Icon::SIDE)), text, egui::Atom::grow()),
    );
    let response =
        ui.add(row.truncate().min_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT)));
    let slot = egui::Rect::from_center_size(
        response.rect.left_center() + vec2(16.0, 0.0),
        Vec2::splat(Icon::SIDE),
    );
    icon.paint(ui.painter(), slot, color);
    response
}

/// Puts a map's problem into words, with the cell where it is if it has one.
pub(crate) fn problem_text(
    problem: &crate::engine::map::Problem<impl std::fmt::Display>,
) -> String {
    let fault = problem.fault.to_string();
    match problem.cell {
        Some(cell) => t!("problem-at", cell = cell.to_string(), fault = fault),
        None => fault,
    }
}
