//! The score table's header and rows.

use egui::{
    Align2, Color32, Rect, Role, Sense, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText,
    vec2,
};

use super::grades::GradeCache;
use super::map_title;
use crate::engine::game::Outcome;
use crate::i18n::t;
use crate::store::table::{Column, Query, Row, Table};
use crate::store::{Grade, local_time};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets;
use crate::ui::scene;
use crate::ui::scores::list::{self, ListCursor};

const ROW_HEIGHT: f32 = 30.0;
const MISSING: &str = "–";

/// The columns and their widths. The name has no width, and takes the room that is left. The par
/// has no `Column`: the table can't be sorted by it, since it is known only for the rows in view.
const COLUMNS: [(Option<Column>, Option<f32>); 7] = [
    (Some(Column::Place), Some(70.0)),
    (Some(Column::Name), None),
    (Some(Column::Score), Some(70.0)),
    (Some(Column::Turns), Some(82.0)),
    (None, Some(92.0)),
    (Some(Column::Outcome), Some(96.0)),
    (Some(Column::Date), Some(136.0)),
];

/// One line of the list on screen.
#[derive(Clone, Copy)]
pub(crate) enum TableLine {
    /// The heading over the scores of one map. It holds the index of the first of them in the
    /// table.
    Heading(usize),
    /// The heading over a map's assisted games.
    Assisted,
    /// A score. It holds the row's index in the table, and its place among the rows that are shown.
    Row(usize, usize),
}

pub(crate) fn lines(table: &Table, shown: &[usize]) -> Vec<TableLine> {
    let (mut lines, mut before) = (Vec::new(), None);
    for (place, &index) in shown.iter().enumerate() {
        let row = &table.rows[index];
        let (group, is_assisted) = (table.heading(row).group, row.score.assisted);
        lines.extend(before.is_none_or(|(it, _)| it != group).then_some(TableLine::Heading(index)));
        lines.extend((is_assisted && before != Some((group, true))).then_some(TableLine::Assisted));
        lines.push(TableLine::Row(index, place));
        before = Some((group, is_assisted));
    }
    lines
}

/// The width of a line. It leaves room for a scroll bar, so that the header and the rows line up
/// whether or not there is one.
fn line_width(ui: &Ui) -> f32 {
    ui.available_width() - ui.spacing().scroll.allocated_width()
}

fn cells(line: Rect) -> [(Option<Column>, Rect); 7] {
    let fixed: f32 = COLUMNS.iter().filter_map(|(_, width)| *width).sum();
    let mut left = line.left();
    COLUMNS.map(|(column, width)| {
        let start = left;
        left += width.unwrap_or(line.width() - fixed);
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
        let Some(column) = column else {
            paint_text(ui, cell, &t!("chase-par"), palette.muted, 0.0);
            continue;
        };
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
            query.sort = column;
            query.reversed = is_sorted && !query.reversed;
        }
    }
}

/// Draws the lines that are in view, and returns true if a row was double-clicked.
pub(crate) fn show(
    ui: &mut Ui,
    table: &Table,
    lines: &[TableLine],
    grades: &mut GradeCache,
    cursor: &mut ListCursor,
) -> bool {
    let (selected, mut clicked, mut opened) = (cursor.index, None, false);
    let is_selected =
        |line: &TableLine| matches!(line, TableLine::Row(_, place) if *place == selected);
    // The first row brings its heading into view.
    let line_in_view = lines.iter().position(is_selected).filter(|_| selected > 0).unwrap_or(0);
    let (width, palette) = (line_width(ui), Palette::of(ui));
    cursor.show(ui, ROW_HEIGHT, (line_in_view, lines.len()), |ui, number, place| {
        let place = place.with_max_x(place.left() + width);
        match lines[number] {
            TableLine::Heading(index) => {
                let row = &table.rows[index];
                let slot = Align2::LEFT_CENTER.anchor_size(place.left_center(), Vec2::splat(20.0));
                scene::sprite(row.score.game).paint(ui.painter(), slot);
                divider(
                    ui,
                    place.with_min_x(slot.right()),
                    number,
                    &map_title(table.heading(row)),
                    palette.accent,
                );
            }
            TableLine::Assisted => {
                divider(ui, place, number, &t!("scores-assisted-apart"), palette.orange)
                    .on_hover_text(t!("scores-help-assisted"));
            }
            TableLine::Row(index, shown) => {
                let grade = grades.of(&table.rows[index].score);
                let response = row(ui, place, &table.rows[index], grade, shown, shown == selected);
                clicked = clicked.or(response.clicked().then_some(shown));
                opened |= response.double_clicked();
            }
        }
    });
    if let Some(index) = clicked {
        cursor.go_to(index);
        ui.request_repaint();
    }
    opened
}

fn divider(ui: &Ui, place: Rect, number: usize, text: &str, color: Color32) -> egui::Response {
    let slot = paint_text(ui, place, text, color, 0.0);
    ui.painter().hline(
        slot.center().x..=place.right() - GAP,
        place.center().y,
        (1.0, color.gamma_multiply(0.5)),
    );
    let response = ui.interact(place, ui.scope_id().with(("divider", number)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

fn text(row: &Row, grade: Option<Grade>, column: Option<Column>) -> Option<String> {
    let score = &row.score;
    match column {
        Some(Column::Place) => Some(row.place.to_string()),
        Some(Column::Name) => Some(score.name.clone()),
        Some(Column::Score) => Some(score.score.to_string()),
        Some(Column::Turns) => score.turns.map(|turns| turns.to_string()),
        Some(Column::Outcome) => score.outcome.map(|outcome| outcome.to_string()),
        Some(Column::Date) => score.date.map(local_time),
        None => grade.map(|grade| grade.par.to_string()),
    }
}

fn row(
    ui: &Ui,
    place: Rect,
    row: &Row,
    grade: Option<Grade>,
    index: usize,
    selected: bool,
) -> egui::Response {
    let (palette, painter, stars) = (Palette::of(ui), ui.painter(), grade.and_then(|it| it.stars));
    let texts = COLUMNS.map(|(column, _)| text(row, grade, column).unwrap_or(MISSING.into()));
    let name = texts.iter().cloned().chain(stars.map(|earned| t!("stars", earned = earned)));
    let response =
        list::sense_row(ui, place, index, selected, &name.collect::<Vec<_>>().join(", "));
    let fill = match (selected, response.hovered()) {
        (true, _) => palette.control.lerp_to_gamma(palette.accent_fill, 0.2),
        (_, true) => palette.control,
        _ if index.is_multiple_of(2) => palette.card,
        _ => palette.panel,
    };
    let edge = (if selected { 1.0 } else { 0.0 }, palette.accent);
    painter.rect(place.shrink2(vec2(0.0, 1.0)), RADIUS, fill, edge, egui::StrokeKind::Inside);
    for ((column, cell), text) in cells(place).into_iter().zip(&texts) {
        let color = match (column, row.score.outcome) {
            (Some(Column::Outcome), Some(outcome)) => scene::outcome_color(outcome, palette),
            (Some(Column::Name | Column::Score | Column::Turns), _) => palette.text,
            _ => palette.muted,
        };
        let slot = paint_text(ui, cell, text, color, 0.0);
        match (column, stars) {
            (Some(Column::Place), _) if has_trophy(row) => {
                icons::TROPHY.paint(painter, slot, palette.yellow)
            }
            (None, Some(earned)) => {
                let right = Align2::RIGHT_CENTER
                    .anchor_size(cell.right_center() - vec2(6.0, 0.0), vec2(46.0, 14.0));
                widgets::paint_stars(painter, right, earned);
            }
            _ => {}
        }
    }
    response
}

fn has_trophy(row: &Row) -> bool {
    row.place == 1 && !row.score.assisted && row.score.outcome == Some(Outcome::Won)
}
