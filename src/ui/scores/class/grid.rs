//! Lays out the class table. Its headings and totals stay in view, and only the cells in view are
//! laid out.

use egui::{
    Align, Color32, Label, Layout, Popup, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::cells;
use super::order::{ClassColumn, RowOrder};
use crate::engine::pack::PackLevel;
use crate::i18n::t;
use crate::store::class::{ClassPlayer, ClassTable, LevelResults, Tally};
use crate::ui::kit::icons;
use crate::ui::kit::theme::{GAP, Palette, RADIUS};
use crate::ui::kit::widgets;

const CELL: Vec2 = vec2(156.0, 46.0);
const HEADING_HEIGHT: f32 = 30.0;
/// The width of the button that sorts by a level, at the end of its heading.
const SORT_WIDTH: f32 = 26.0;
/// The size of the part that doesn't scroll: the names and totals, and the headings and totals.
const FIXED: Vec2 = vec2(2.0 * CELL.x, HEADING_HEIGHT + CELL.y);

/// What the user asks for by a click in the table.
pub(super) enum GridClick<'a> {
    Sort(ClassColumn),
    /// Opens the page of the level with this index, for one player or for all.
    Open {
        level: usize,
        player: Option<&'a ClassPlayer>,
    },
    Merge {
        from: &'a ClassPlayer,
        into: &'a ClassPlayer,
    },
    Separate(&'a ClassPlayer),
}

/// The table while one frame of it is drawn.
struct Grid<'a> {
    table: &'a ClassTable,
    order: RowOrder,
    clicked: Option<GridClick<'a>>,
}

pub(super) fn show<'a>(
    ui: &mut Ui,
    table: &'a ClassTable,
    order: RowOrder,
) -> Option<GridClick<'a>> {
    let (mut grid, rows) = (Grid { table, order, clicked: None }, order.rows(table));
    let counts = vec2(table.pack.levels.len() as f32, rows.len() as f32);
    ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let origin = ui.allocate_space(FIXED + counts * CELL).1.min;
        let view = viewport.translate(origin.to_vec2());
        let (first, last) = (
            viewport.min.to_vec2() / CELL,
            ((viewport.max.to_vec2() - FIXED) / CELL).ceil().min(counts),
        );
        let levels = first.x as usize..last.x as usize;
        let left_of = |level: usize| origin.x + FIXED.x + level as f32 * CELL.x;
        let body = view.min + FIXED;

        grid.corner(&mut part(ui, "corner", view), view.min);
        let headings = &mut part(ui, "headings", view.with_min_x(body.x));
        for level in levels.clone() {
            grid.level_heading(headings, level, egui::pos2(left_of(level), view.top()));
        }
        let names = &mut part(ui, "names", view.with_min_y(body.y));
        let results = &mut part(ui, "results", Rect::from_min_max(body, view.max));
        for (row, player) in rows.iter().enumerate().take(last.y as usize).skip(first.y as usize) {
            let top = origin.y + FIXED.y + row as f32 * CELL.y;
            grid.player_heading(names, player, egui::pos2(view.left(), top));
            for level in levels.clone() {
                grid.result(results, player, level, egui::pos2(left_of(level), top));
            }
        }
    });
    grid.clicked
}

/// Makes a `Ui` that shows nothing outside `rect`.
fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

/// Draws a cell that can be clicked, with one or two lines in it. `name` is what a screen reader
/// says, and must be unique in the part.
fn cell(
    ui: &mut Ui,
    rect: Rect,
    fill: Color32,
    name: &str,
    lines: &[&dyn Fn(&mut Ui)],
) -> Response {
    let (rect, palette) = (rect.shrink(1.5), Palette::of(ui));
    let fill =
        if ui.rect_contains_pointer(rect) { fill.lerp_to_gamma(palette.text, 0.1) } else { fill };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let inside = rect.shrink2(vec2(GAP * 0.75, 2.0));
    let height = inside.height() / lines.len() as f32;
    for (index, line) in lines.iter().enumerate() {
        let top = inside.top() + index as f32 * height;
        let place = inside.with_min_y(top).with_max_y(top + height);
        let layout = Layout::left_to_right(Align::Center);
        let ui = &mut ui
            .new_child(UiBuilder::new().id_salt((name, index)).max_rect(place).layout(layout));
        ui.shrink_clip_rect(rect);
        ui.spacing_mut().interact_size.y = 0.0;
        line(ui);
    }
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    widgets::focus_ring(ui, &response);
    response
}

fn text(ui: &mut Ui, text: &str) {
    ui.add(Label::new(text).truncate().selectable(false).show_tooltip_when_elided(false));
}

impl<'a> Grid<'a> {
    /// Draws the headings of the names and the totals, and the total of everything.
    fn corner(&mut self, ui: &mut Ui, corner: egui::Pos2) {
        let heading = Rect::from_min_size(corner, vec2(CELL.x, HEADING_HEIGHT));
        self.sort_button(ui, heading, ClassColumn::Name, &t!("class-player"), &t!("class-player"));
        let beside = heading.translate(vec2(CELL.x, 0.0));
        self.sort_button(ui, beside, ClassColumn::Total, &t!("class-total"), &t!("class-total"));
        let below = Rect::from_min_size(heading.left_bottom(), CELL);
        let (table, everyone) =
            (self.table, t!("class-all-players", count = self.table.players.len()));
        cell(ui, below, Palette::of(ui).control, &everyone, &[&|ui| text(ui, &everyone)]);
        let tally = table.players.iter().map(ClassPlayer::tally).sum();
        let all = table.players.len() * table.pack.levels.len();
        self.total(ui, below.translate(vec2(CELL.x, 0.0)), &t!("class-total"), tally, all);
    }

    fn sort_button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        column: ClassColumn,
        title: &str,
        name: &str,
    ) {
        let (palette, order) = (Palette::of(ui), self.order);
        let line = |ui: &mut Ui| {
            if !title.is_empty() {
                text(ui, title);
            }
            match order.column == column {
                true if order.is_reversed => icons::FALLING.show(ui, palette.accent),
                true => icons::RISING.show(ui, palette.accent),
                false => icons::RISING.show(ui, palette.line),
            };
        };
        let name = t!("class-sort", column = name);
        if cell(ui, rect, Color32::TRANSPARENT, &name, &[&line]).on_hover_text(&name).clicked() {
            self.clicked = Some(GridClick::Sort(column));
        }
    }

    fn total(&self, ui: &mut Ui, rect: Rect, of: &str, tally: Tally, all: usize) -> Response {
        let (game, won) =
            (self.table.pack.game(), t!("class-won-of", won = tally.solved, all = all));
        let name = format!("{of}: {won}\n{}", cells::counts_in_words(tally));
        let lines: [&dyn Fn(&mut Ui); 2] =
            [&|ui| cells::show_total(ui, tally, all, game), &|ui| cells::show_counts(ui, tally)];
        cell(ui, rect, Palette::of(ui).control, &name, &lines).on_hover_text(name.trim())
    }

    fn level_heading(&mut self, ui: &mut Ui, level: usize, corner: egui::Pos2) {
        let ui = &mut part(ui, &level.to_string(), ui.max_rect());
        let title = PackLevel { pack: self.table.pack.clone(), index: level }.title();
        let heading = Rect::from_min_size(corner, vec2(CELL.x, HEADING_HEIGHT));
        let (name, sort) = heading.split_left_right_at_x(heading.right() - SORT_WIDTH);
        let opens = cell(ui, name, Color32::TRANSPARENT, &title, &[&|ui| text(ui, &title)]);
        let opens = opens.on_hover_text(t!("class-open-level", level = &title));
        self.sort_button(ui, sort, ClassColumn::Level(level), "", &title);
        let (tally, all) = (self.table.tally_of_level(level), self.table.players.len());
        let total =
            self.total(ui, Rect::from_min_size(heading.left_bottom(), CELL), &title, tally, all);
        if opens.clicked() || total.clicked() {
            self.clicked = Some(GridClick::Open { level, player: None });
        }
    }

    /// Draws a player's name, whose menu merges them with another, and their total.
    fn player_heading(&mut self, ui: &mut Ui, player: &'a ClassPlayer, corner: egui::Pos2) {
        let (rect, label) = (Rect::from_min_size(corner, CELL), &player.label);
        let name = cell(ui, rect, Palette::of(ui).control, label, &[&|ui| text(ui, label)]);
        let name = name.on_hover_text(t!("class-merge-tip", name = label));
        Popup::menu(&name).show(|ui| {
            if player.is_merged && ui.button(t!("class-separate")).clicked() {
                self.clicked = Some(GridClick::Separate(player));
            }
            widgets::caption(ui, t!("class-merge", name = label));
            let mut others =
                Vec::from_iter(self.table.players.iter().filter(|it| it.key != player.key));
            others.sort_by_key(|other| other.name != player.name);
            ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                for into in others {
                    if ui.button(t!("class-merge-into", name = &into.label)).clicked() {
                        self.clicked = Some(GridClick::Merge { from: player, into });
                    }
                }
            });
        });
        self.total(
            ui,
            rect.translate(vec2(CELL.x, 0.0)),
            label,
            player.tally(),
            player.levels.len(),
        );
    }

    fn result(&mut self, ui: &mut Ui, player: &'a ClassPlayer, level: usize, corner: egui::Pos2) {
        let (results, palette): (&LevelResults, _) = (&player.levels[level], Palette::of(ui));
        let fill = match (results.is_won(), results.attempts.is_empty()) {
            (true, _) => palette.card,
            (false, false) => palette.tinted(palette.red),
            (false, true) => Color32::TRANSPARENT,
        };
        let place = t!("class-cell", name = &player.label, level = level + 1);
        let name = format!(
            "{place}: {}\n{}",
            cells::result_in_words(results),
            cells::counts_in_words(results.tally())
        );
        let lines: [&dyn Fn(&mut Ui); 2] =
            [&|ui| cells::show_result(ui, results), &|ui| cells::show_counts(ui, results.tally())];
        if cell(ui, Rect::from_min_size(corner, CELL), fill, &name, &lines)
            .on_hover_text(name.trim())
            .clicked()
        {
            self.clicked = Some(GridClick::Open { level, player: Some(player) });
        }
    }
}
