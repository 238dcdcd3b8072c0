//! A small picture of the whole map, with a frame round the part in view. A click or a drag moves
//! the view.

use egui::emath::RectTransform;
use egui::{Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::engine::map::Map;
use crate::i18n::t;
use crate::ui::kit::board::{self, Board};
use crate::ui::kit::theme::{GAP, Palette, RADIUS};

/// The minimap is left out where the palette leaves it less room than this.
const LEAST_HEIGHT: f32 = 40.0;

/// Shows the minimap. `in_view` is the part that the board shows, in map coordinates.
pub(crate) fn show(ui: &mut Ui, board: &mut Board, map: &Map, in_view: Option<Rect>) {
    if ui.available_height() < LEAST_HEIGHT {
        return;
    }
    ui.add_space(GAP);
    let size = vec2(ui.available_width(), ui.available_height().min(ui.available_width()));
    let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("editor-minimap")));
    let palette = Palette::of(ui);
    let cells = Rect::from_min_size(egui::Pos2::ZERO, board::extent(map.size()));
    let scale = ((size - Vec2::splat(GAP)) / cells.size()).min_elem();
    let picture = Rect::from_center_size(response.rect.center(), cells.size() * scale);
    let to_screen = RectTransform::from_to(cells, picture);

    painter.rect_filled(response.rect, RADIUS, palette.backdrop);
    board.paint_overview(&painter, map, picture);
    if let Some(in_view) = in_view.filter(|in_view| !in_view.contains_rect(cells)) {
        let frame = to_screen.transform_rect(in_view.intersect(cells));
        painter.rect_stroke(frame, 1, (1.5, palette.yellow), StrokeKind::Outside);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        board.center_on(to_screen.inverse().transform_pos(pointer));
    }
    response.on_hover_text(t!("editor-minimap-tip"));
}
