//! The score table's header and rows.

use egui::{
    Align2, Color32, Rect, Role, Sense, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText,
    vec2,
};

use super::map_title;
use crate::i18n::t;
use crate::store::local_time;
use crate::store::table::{Column, Query, Row, Table};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets;
use crate::ui::scene;
use crate::ui::scores::list::{self, Cursor};

const ROW_HEIGHT: f32 = 30.0;
const MISSING: &str = "–";

/// Each column with its width. Those without one share what is left.
const COLUMNS: [(Column, Option<f32>); 7] = [
    (Column::Place, Some(70.0)),
    (Column::Name, None),
    (Column::Score, Some(70.0)),
    (Column::Turns, Some(72.0)),
    (Column::Outcome, Some(92.0)),
    (Column::Map, None),
    (Column::Date, Some(140.0)),
];

/// It leaves room for a scroll bar, so that header and rows line up with one or without.
fn line_width(ui: &Ui) -> f32 {
    ui.available_width() - ui.spacing().scroll.allocated_width()
}

fn cells(line: Rect) -> [(Column, Rect); 7] {
    let fixed: f32 = COLUMNS.iter().filter_map(|(_, width)| *width).sum();
    let mut left = line.left();
    COLUMNS.map(|(column, width)| {
        let (start, share) = (left, if column == Column::Map { 0.6 } else { 0.4 });
        left += width.unwrap_or((line.width() - fixed) * share);
        (column, Rect::from_x_y_ranges(start..=left, line.y_range()))
    })
}

fn title(column: Column) -> String {
    match column {
        Column::Place => t!("scores-place"),
        Column::Name => t!("scores-name"),
        Column::Score => t!("scores-score"),
        Column::Turns => t!("scores-turns"),
        Column::Outcome => t!("scores-outcome"),
        Column::Map => t!("scores-map"),
        Column::Date => t!("scores-date"),
    }
}

/// Paints a cell's text, cut to leave `spare` free, and gives the place for an icon after it.
fn paint_text(ui: &Ui, cell: Rect, text: &str, color: Color32, spare: f32) -> Rect {
    let (wrap, width) = (Some(TextWrapMode::Truncate), cell.width() - GAP - spare);
    let galley = WidgetText::from(text).into_galley(ui, wrap, width, TextStyle::Body);
    let place = Align2::LEFT_CENTER.anchor_size(cell.left_center() + vec2(GAP, 0.0), galley.size());
    ui.painter().galley(place.min, galley, color);
    let after = place.right_center() + vec2(GAP_SMALL, 0.0);
    Align2::LEFT_CENTER.anchor_size(after, Vec2::splat(Icon::SIDE - 2.0))
}

pub(crate) fn header(ui: &mut Ui, query: &mut Query) {
    let palette = Palette::of(ui);
    let (_, line) = ui.allocate_space(vec2(line_width(ui), CONTROL_HEIGHT));
    for (column, cell) in cells(line) {
        let (title, is_sorted) = (title(column), query.sort == column);
        let name = t!("scores-sort-by", column = &title);
        let response = ui.interact(cell, ui.scope_id().with(column as u8), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_sorted, &name));
        if response.hovered() {
            ui.painter().rect_filled(cell, RADIUS, palette.control);
        }
        widgets::focus_ring(ui, &response);
        let color = if is_sorted { palette.accent } else { palette.muted };
        let slot = paint_text(ui, cell, &title, color, 0.0);
        if is_sorted {
            let falls = matches!(column, Column::Score | Column::Date) != query.reversed;
            (if falls { icons::FALLING } else { icons::RISING }).paint(ui.painter(), slot, color);
        }
        let tip = if column == Column::Place { t!("scores-place-tip") } else { name };
        if response.on_hover_text(tip).clicked() {
            (query.sort, query.reversed) = (column, is_sorted && !query.reversed);
        }
    }
}

/// Tells whether a row was double-clicked.
pub(crate) fn show(ui: &mut Ui, table: &Table, shown: &[usize], cursor: &mut Cursor) -> bool {
    let unassisted = shown.partition_point(|index| !table.rows[*index].score.assisted);
    let line_of = |index: usize| index + usize::from(index >= unassisted);
    let (selected, mut clicked, mut opened) = (cursor.index, None, false);
    let lines = (line_of(selected), line_of(shown.len() - 1) + 1);
    let width = line_width(ui);
    cursor.show(ui, ROW_HEIGHT, lines, |ui, line, place| {
        let place = place.with_max_x(place.left() + width);
        if line == unassisted {
            return divider(ui, place);
        }
        let index = line - usize::from(line > unassisted);
        let response = row(ui, place, table, &table.rows[shown[index]], index, index == selected);
        clicked = clicked.or(response.clicked().then_some(index));
        opened |= response.double_clicked();
    });
    if let Some(index) = clicked {
        cursor.go_to(index);
        ui.request_repaint();
    }
    opened
}

fn divider(ui: &Ui, place: Rect) {
    let (text, color) = (t!("scores-assisted-apart"), Palette::of(ui).orange);
    let slot = paint_text(ui, place, &text, color, 0.0);
    ui.painter().hline(slot.center().x..=place.right() - GAP, place.center().y, (1.0, color));
    let response = ui.interact(place, ui.scope_id().with("divider"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    response.on_hover_text(t!("scores-help-assisted"));
}

fn text(table: &Table, row: &Row, column: Column) -> Option<String> {
    let score = &row.score;
    match column {
        Column::Place => Some(row.place.to_string()),
        Column::Name => Some(score.name.clone()),
        Column::Score => Some(score.score.to_string()),
        Column::Turns => score.turns.map(|turns| turns.to_string()),
        Column::Outcome => score.outcome.map(|outcome| outcome.to_string()),
        Column::Map => Some(map_title(table.heading(row))),
        Column::Date => score.date.map(local_time),
    }
}

fn row(
    ui: &Ui,
    place: Rect,
    table: &Table,
    row: &Row,
    index: usize,
    selected: bool,
) -> egui::Response {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let texts = COLUMNS.map(|(column, _)| text(table, row, column).unwrap_or(MISSING.into()));
    let response = list::sense_row(ui, place, index, selected, &texts.join(", "));
    let fill = match (selected, response.hovered()) {
        (true, _) => ui.visuals().selection.bg_fill,
        (_, true) => palette.control,
        _ if index.is_multiple_of(2) => palette.card,
        _ => palette.panel,
    };
    painter.rect_filled(place.shrink2(vec2(0.0, 1.0)), RADIUS, fill);
    let room = Icon::SIDE + GAP_SMALL;
    for ((column, cell), text) in cells(place).into_iter().zip(&texts) {
        match (column, row.score.outcome) {
            (Column::Place, _) if row.place == 1 => {
                let color = if row.score.assisted { palette.orange } else { palette.yellow };
                icons::TROPHY.paint(painter, paint_text(ui, cell, text, color, room), color);
            }
            (Column::Name, _) if row.is_personal_best => {
                let slot = paint_text(ui, cell, text, palette.text, room);
                icons::STAR.paint(painter, slot, palette.accent);
            }
            (Column::Map, _) => {
                let slot = Align2::LEFT_CENTER.anchor_size(cell.left_center(), Vec2::splat(16.0));
                scene::sprite(row.score.game).paint(painter, slot.translate(vec2(GAP, 0.0)));
                paint_text(ui, cell.with_min_x(cell.left() + room), text, palette.text, 0.0);
            }
            (Column::Outcome, Some(outcome)) => {
                paint_text(ui, cell, text, scene::outcome_color(outcome, palette), 0.0);
            }
            (Column::Name | Column::Score | Column::Turns, _) => {
                paint_text(ui, cell, text, palette.text, 0.0);
            }
            (Column::Place | Column::Outcome | Column::Date, _) => {
                paint_text(ui, cell, text, palette.muted, 0.0);
            }
        }
    }
    response
}
