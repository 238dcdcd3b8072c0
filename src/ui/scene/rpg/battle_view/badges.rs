//! Each monster's intent: an icon and a number, with a line to its target.

use egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::BattleLayout;
use super::forecast::RoundForecast;
use crate::engine::rpg::{BattleSnapshot, Fighter, HeroId, Intent, MonsterId};
use crate::ui::kit::theme::{GAP, Palette, TEXT_TITLE};
use crate::ui::scene::rpg::intents;

const ICON_SIDE: f32 = 20.0;

pub(super) fn paint(painter: &Painter, layout: &BattleLayout, forecast: &RoundForecast) {
    let palette = Palette::of(painter.ctx());
    for (id, _) in forecast.now.battle.standing() {
        let next = &forecast.next.battle.monsters[id];
        let is_stopped = !next.is_standing() || next.intent == Intent::default();
        let was_idle = forecast.now.battle.monsters[id].intent == Intent::default();
        let is_struck_out = is_stopped && !was_idle;
        let snapshot = if is_stopped { &forecast.now } else { &forecast.next };
        let monster = &snapshot.battle.monsters[id];
        let color =
            if is_struck_out { palette.muted } else { intents::color(monster.intent, palette) };

        let number = intents::number(&snapshot.battle.when_it_strikes(id), snapshot);
        let galley = painter.layout_no_wrap(number, FontId::proportional(TEXT_TITLE), color);
        let gap = if galley.is_empty() { 0.0 } else { GAP / 2.0 };
        let size = vec2(ICON_SIDE + gap + galley.size().x + 2.0 * GAP, 32.0);
        let beside = layout.body(id.into()).left_center() - vec2(size.x / 2.0 + 2.0, 0.0);
        let badge = Rect::from_center_size(beside, size);
        if !is_stopped {
            paint_lines(painter, layout, snapshot, id, badge, color);
        }
        painter.rect(badge, 16, palette.panel, (1.5, color), StrokeKind::Inside);
        let slot = badge.left_center() + vec2(GAP + ICON_SIDE / 2.0, 0.0);
        intents::icon(monster.intent).paint(
            painter,
            Rect::from_center_size(slot, Vec2::splat(ICON_SIDE)),
            color,
        );
        painter.galley(slot + vec2(ICON_SIDE / 2.0 + gap, -galley.size().y / 2.0), galley, color);
        if is_struck_out {
            let ends = [badge.left_bottom() + vec2(4.0, -4.0), badge.right_top() + vec2(-4.0, 4.0)];
            painter.line_segment(ends, (2.5, palette.green));
        }
    }
}

fn paint_lines(
    painter: &Painter,
    layout: &BattleLayout,
    snapshot: &BattleSnapshot,
    id: MonsterId,
    badge: Rect,
    color: Color32,
) {
    let intent = snapshot.battle.monsters[id].intent;
    let heroes = (0..snapshot.party.len()).map(HeroId);
    for hero in heroes.filter(|hero| intent.threatens(*hero) && snapshot.party[*hero].is_standing())
    {
        let (from, to) = (badge.left_center(), layout.body(hero.into()).right_center());
        // Arrows at one hero end a little apart, so that they can be counted.
        arrow(
            painter,
            &[from, to + vec2(0.0, (from.y - to.y) * 0.08)],
            color,
            intent.is_winding_up,
        );
    }
    if let Some(Fighter::Monster(ally)) = intent.at {
        let body = layout.body(ally.into());
        let is_below = ally.0 > id.0;
        let from = if is_below { badge.center_bottom() } else { badge.center_top() };
        // The arrow ends above or below the ally's own badge, so that it doesn't cross it.
        let to = body.left_center() + vec2(6.0, if is_below || ally == id { -30.0 } else { 30.0 });
        let bend = egui::pos2(from.x, to.y);
        arrow(painter, &[from, bend, to], color, false);
    }
}

pub(super) fn arrow(painter: &Painter, path: &[Pos2], color: Color32, is_dashed: bool) {
    let [.., from, to] = *path else { return };
    let way = (to - from).normalized();
    let (neck, across) = (to - way * 11.0, way.rot90() * 5.5);
    let (shaft, stroke) = ([&path[..path.len() - 1], &[neck]].concat(), Stroke::new(2.0, color));
    match is_dashed {
        true => painter.extend(Shape::dashed_line(&shaft, stroke, 7.0, 6.0)),
        false => drop(painter.add(Shape::line(shaft, stroke))),
    }
    painter.add(Shape::convex_polygon(vec![to, neck + across, neck - across], color, Stroke::NONE));
}
