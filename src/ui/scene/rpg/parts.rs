//! Small widgets that several of the RPG's screens use.

use egui::{
    Align, Align2, Color32, FontId, Label, Layout, RichText, Role, Sense, Ui, WidgetInfo,
    WidgetText, vec2,
};

use crate::engine::rpg::{Hero, School};
use crate::i18n::t;
use crate::ui::kit::sprites::items;
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette, TEXT_SMALL};
use crate::ui::kit::widgets::Button;

const GAUGE_HEIGHT: f32 = 16.0;

/// Packs lines of text and gauges closely, as a card needs.
pub(crate) fn tighten(ui: &mut Ui) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing = vec2(GAP_SMALL, 2.0);
}

/// Shows a line that is cut where it runs out of room, and shown whole on hover.
pub(crate) fn line(ui: &mut Ui, text: impl Into<WidgetText>) {
    ui.add(Label::new(text).truncate());
}

pub(crate) fn small(text: impl Into<String>, color: Color32) -> RichText {
    RichText::new(text).small().color(color)
}

/// Shows a row in which `end` takes what it needs at the right, and `start` has the rest.
pub(crate) fn spread(ui: &mut Ui, start: impl FnOnce(&mut Ui), end: impl FnOnce(&mut Ui)) {
    let height = ui.spacing().interact_size.y.max(GAUGE_HEIGHT);
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        end(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), start);
    });
}

/// Shows `content` in a column of at most `width`, in the middle of the available space.
pub(crate) fn centered<T>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let column = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(egui::UiBuilder::new().max_rect(column), content).inner
}

/// Shows a heading with a button at its right. Returns whether that was clicked.
pub(crate) fn heading(ui: &mut Ui, title: &str, button: Button) -> bool {
    let mut clicked = false;
    spread(ui, |ui| drop(ui.heading(title)), |ui| clicked = button.quiet().clicked(ui));
    clicked
}

/// Shows a row of a table: a name, and its value at the right.
pub(crate) fn figure(ui: &mut Ui, name: String, value: String, color: Color32) -> egui::Response {
    let name = RichText::new(name).color(Palette::of(ui).muted);
    let value = |ui: &mut Ui| drop(ui.colored_label(color, value));
    ui.scope(|ui| spread(ui, |ui| line(ui, name), value)).response
}

/// Shows a bar across the available width, with `label` and its figures written on it. The stretch
/// between `value` and `coming` is marked as about to change.
fn gauge(ui: &mut Ui, label: &str, [value, coming, most]: [u32; 3], color: Color32) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), GAUGE_HEIGHT), Sense::hover());
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let share = |value: u32| value as f32 / most.max(1) as f32;
    let shown =
        ui.animate_value_with_time(response.id, share(value), 2.0 * ui.style().animation_time);
    let edge = |share: f32| rect.left() + (rect.width() * share).max(4.0);
    painter.rect_filled(rect, 4, palette.backdrop);
    if value > 0 {
        painter.rect_filled(
            rect.with_max_x(edge(shown)),
            4,
            palette.backdrop.lerp_to_gamma(color, 0.45),
        );
    }
    if coming != value {
        let left = if coming == 0 { rect.left() } else { edge(share(value.min(coming))) };
        let part = rect.with_min_x(left).with_max_x(edge(share(value.max(coming))));
        let color = if coming < value { palette.red } else { palette.green };
        let fill = palette.backdrop.lerp_to_gamma(color, if coming < value { 0.55 } else { 0.2 });
        painter.rect(part, 2, fill, (1.0, color), egui::StrokeKind::Inside);
    }
    let (inner, figures) = (rect.shrink2(vec2(6.0, 0.0)), format!("{value}/{most}"));
    for (text, side) in [(label, Align2::LEFT_CENTER), (&figures, Align2::RIGHT_CENTER)] {
        let font = FontId::proportional(TEXT_SMALL);
        painter.text(side.pos_in_rect(&inner), side, text, font, palette.text);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label} {figures}")));
}

pub(crate) fn hp_gauge(ui: &mut Ui, hp: u32, most: u32) {
    hp_forecast(ui, hp, most, 0, hp);
}

/// Shows an HP bar that is about to change to `coming`. A low bar is yellow, because red marks the
/// part that is about to be lost.
pub(crate) fn hp_forecast(ui: &mut Ui, hp: u32, most: u32, shield: u32, coming: u32) {
    let palette = Palette::of(ui);
    let color = if hp * 5 < most * 2 { palette.yellow } else { palette.green };
    let label = if shield > 0 { t!("rpg-hp-and-shield", amount = shield) } else { "HP".to_owned() };
    gauge(ui, &label, [hp, coming, most], color);
}

pub(crate) fn mp_gauge(ui: &mut Ui, hero: &Hero) {
    gauge(ui, "MP", [hero.mp, hero.mp, hero.max_mp()], Palette::of(ui).blue);
}

pub(crate) fn experience_gauge(ui: &mut Ui, hero: &Hero) {
    let color = Palette::of(ui).accent;
    gauge(
        ui,
        &t!("rpg-experience"),
        [hero.experience, hero.experience, hero.experience_for_level()],
        color,
    );
}

/// Shows a sum of money beside a coin.
pub(crate) fn coins(ui: &mut Ui, coins: u32) {
    let color = Palette::of(ui).yellow;
    let galley = ui.painter().layout_no_wrap(
        coins.to_string(),
        egui::TextStyle::Body.resolve(ui.style()),
        color,
    );
    let side = galley.size().y;
    let (rect, response) =
        ui.allocate_exact_size(galley.size() + vec2(side + GAP / 2.0, 0.0), Sense::hover());
    items::COIN.paint(ui.painter(), rect.with_min_x(rect.right() - side));
    ui.painter().galley(rect.min, galley, color);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, t!("rpg-coins", coins = coins)));
}

pub(crate) fn school_color(school: School, palette: &Palette) -> Color32 {
    match school {
        School::Ice => palette.blue,
        School::Fire => palette.orange,
        School::Lightning => palette.yellow,
    }
}
