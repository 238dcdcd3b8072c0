//! The landscape behind a battle.

use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, pos2};

use crate::engine::rpg::FloorLook;
use crate::ui::kit::sprites::land;
use crate::ui::kit::theme::Palette;
use crate::ui::scene::rpg::floor_painter;

/// Paints a cave in the colour of its floor.
pub(crate) fn paint_cave(painter: &Painter, rect: Rect, horizon: f32, look: FloorLook) {
    let shade = |amount| {
        Palette::of(painter.ctx()).backdrop.lerp_to_gamma(floor_painter::color(look), amount)
    };
    gradient(painter, rect.with_max_y(horizon), shade(0.04), shade(0.24));
    gradient(painter, rect.with_min_y(horizon), shade(0.17), shade(0.06));
    let roots = (0..).map(|spike| rect.left() + spike as f32 * 46.0);
    for (spike, x) in roots.take_while(|x| *x < rect.right() + 46.0).enumerate() {
        let length = (horizon - rect.top()) * [0.7, 0.35, 0.55, 0.25, 0.8, 0.4, 0.5][spike % 7];
        let corners =
            [pos2(x - 26.0, rect.top()), pos2(x + 26.0, rect.top()), pos2(x, rect.top() + length)];
        painter.add(Shape::convex_polygon(corners.into(), shade(0.02), Stroke::NONE));
        if spike % 3 == 1 {
            let slot = Rect::from_center_size(pos2(x, horizon - 14.0), egui::Vec2::splat(48.0));
            land::ornament(look).paint_tinted(painter, slot, Color32::WHITE.gamma_multiply(0.3));
        }
    }
}

/// Paints an open landscape. The guardians fight under a red sky.
pub(crate) fn paint(painter: &Painter, rect: Rect, horizon: f32, guardians: bool) {
    let palette = Palette::of(painter.ctx());
    let shade = |color, amount| palette.backdrop.lerp_to_gamma(color, amount);
    let (sky, soil) =
        if guardians { (palette.red, palette.orange) } else { (palette.blue, palette.green) };
    gradient(painter, rect.with_max_y(horizon), shade(sky, 0.06), shade(sky, 0.3));
    let tallest = ((horizon - rect.top()) * 0.75).min(170.0);
    for (height, color, first) in [(1.0, shade(sky, 0.17), 0), (0.55, shade(palette.wall, 0.36), 3)]
    {
        let half_width = tallest * 1.5;
        let feet = (0..).map(|peak| rect.left() + peak as f32 * half_width.max(8.0) * 1.1);
        for (x, peak) in feet.take_while(|x| *x < rect.right() + half_width).zip(first..) {
            let top = horizon - tallest * height * [1.0, 0.6, 0.85, 0.5, 0.75][peak % 5];
            let corners = [(x - half_width, horizon), (x, top), (x + half_width, horizon)];
            let corners = corners.map(|(x, y)| pos2(x + first as f32 * 17.0, y));
            painter.add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
        }
    }
    gradient(painter, rect.with_min_y(horizon), shade(soil, 0.26), shade(soil, 0.1));
}

fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    let lower = mesh.vertices.iter_mut().filter(|vertex| vertex.pos.y > rect.top());
    lower.for_each(|vertex| vertex.color = bottom);
    painter.add(mesh);
}
