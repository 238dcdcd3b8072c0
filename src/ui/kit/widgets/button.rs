//! The app's button: a label with an icon or sprite, its key, and the reason when it is disabled.

use egui::{
    Color32, FontId, KeyboardShortcut, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use crate::ui::kit::icons::Icon;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::sprites::Sprite;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, Palette, RADIUS, TEXT_BODY, TEXT_SMALL};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Quiet,
    Normal,
    Primary,
    Danger,
}

#[derive(Clone, Copy)]
enum ButtonPicture {
    Icon(Icon),
    Sprite(Sprite),
}

/// The description of a button, which is built up by its methods and then shown.
#[must_use = "call `show` or `clicked`"]
#[derive(Clone)]
pub(crate) struct Button {
    pub label: String,
    picture: Option<ButtonPicture>,
    emphasis: Emphasis,
    pub key: Option<KeyboardShortcut>,
    second_key: Option<KeyboardShortcut>,
    repeats: bool,
    key_on_face: bool,
    shows_label: bool,
    is_row: bool,
    tip: Option<String>,
    /// This is `None` for a button that is not a toggle.
    selected: Option<bool>,
    /// Why the button is disabled, if it is.
    pub refusal: Option<String>,
    min_size: Vec2,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            picture: None,
            emphasis: Emphasis::Normal,
            key: None,
            second_key: None,
            repeats: false,
            key_on_face: false,
            shows_label: true,
            is_row: false,
            tip: None,
            selected: None,
            refusal: None,
            min_size: Vec2::splat(CONTROL_HEIGHT),
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { picture: Some(ButtonPicture::Icon(icon)), ..self }
    }

    pub(crate) fn sprite(self, sprite: Sprite) -> Self {
        Self { picture: Some(ButtonPicture::Sprite(sprite)), ..self }
    }

    /// Shows only the picture. The label stays as the tooltip and the accessible name.
    pub(crate) fn compact(self) -> Self {
        self.compact_if(true)
    }

    pub(crate) fn compact_if(self, compact: bool) -> Self {
        Self { shows_label: !compact, ..self }
    }

    /// Highlights the button as the one thing to do next.
    pub(crate) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub(crate) fn danger(self) -> Self {
        Self { emphasis: Emphasis::Danger, ..self }
    }

    /// Leaves the button without a fill until it is hovered or selected.
    pub(crate) fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    /// Names the key in the tooltip. The caller handles the press.
    pub(crate) fn key(self, key: KeyboardShortcut) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Adds another key that triggers the button, but is not shown.
    pub(crate) fn second_key(self, key: KeyboardShortcut) -> Self {
        Self { second_key: Some(key), ..self }
    }

    /// Makes its key trigger it again and again while the key is held.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) fn is_triggered_by(&self, press: Press) -> bool {
        (self.repeats || !press.repeat)
            && [self.key, self.second_key].into_iter().flatten().any(|key| press.is(key))
    }

    /// Works like [`Self::key`], and also writes the key on the button.
    pub(crate) fn shown_key(self, key: KeyboardShortcut) -> Self {
        self.key(key).with_key_shown()
    }

    /// Writes the key on the button itself, and not only in its tooltip.
    pub(crate) fn with_key_shown(self) -> Self {
        Self { key_on_face: true, ..self }
    }

    /// Makes it a row of a list, as wide as `width` and with its content at the left.
    pub(crate) fn row(self, width: f32) -> Self {
        Self { is_row: true, ..self.min_size(vec2(width, 0.0)) }
    }

    pub(crate) fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Disables the button if there is a refusal, which its tooltip then shows.
    pub(crate) fn disabled_because(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    pub(crate) fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size: min_size.max(self.min_size), ..self }
    }

    pub(crate) fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let draw = |ui: &mut Ui| self.draw(ui);
        let response = ui.add_enabled(self.refusal.is_none(), draw);
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(&self.label);
                if let Some(key) = self.key {
                    super::key_cap(ui, &keys::name(ui, key));
                }
            });
            if let Some(more) = self.refusal.as_ref().or(self.tip.as_ref()) {
                ui.weak(more);
            }
        };
        let adds_nothing = self.shows_label && self.key.is_none() && self.tip.is_none();
        let response = response.on_disabled_hover_ui(tooltip);
        if adds_nothing { response } else { response.on_hover_ui(tooltip) }
    }

    /// Returns the colours of the fill and of the text.
    fn colors(&self, palette: &Palette, lit: bool) -> (Color32, Color32) {
        let (fill, text) = match self.emphasis {
            _ if self.selected == Some(true) => (palette.accent_fill, palette.on_accent),
            Emphasis::Primary => (palette.accent_fill, palette.on_accent),
            Emphasis::Danger => (palette.tinted(palette.red), palette.red),
            Emphasis::Quiet if !lit => (Color32::TRANSPARENT, palette.text),
            Emphasis::Quiet | Emphasis::Normal => (palette.control, palette.text),
        };
        (if lit { fill.lerp_to_gamma(text, 0.1) } else { fill }, text)
    }

    fn draw(&self, ui: &mut Ui) -> Response {
        let lay_out = |text, size| {
            ui.painter().layout_no_wrap(text, FontId::proportional(size), Color32::PLACEHOLDER)
        };
        let label = self.shows_label.then(|| lay_out(self.label.clone(), TEXT_BODY));
        let key = self.key.filter(|_| self.key_on_face && self.shows_label);
        let key = key.map(|key| lay_out(keys::name(ui, key), TEXT_SMALL));
        let picture_side = self.picture.map(|picture| match picture {
            ButtonPicture::Icon(_) => Icon::SIDE,
            ButtonPicture::Sprite(_) => 24.0,
        });
        let widths =
            [&label, &key].into_iter().flatten().map(|galley| galley.size().x).chain(picture_side);
        let content_width = widths.map(|width| width + GAP).sum::<f32>() - GAP;
        let padding = if self.shows_label { 22.0 } else { 6.0 };
        let size = vec2(content_width + padding, 0.0).max(self.min_size);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| match self.selected {
            Some(selected) => {
                WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, &self.label)
            }
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label),
        });

        let (palette, painter) = (Palette::of(ui), ui.painter());
        let (fill, text) = self.colors(palette, response.hovered());
        let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        painter.rect_filled(rect.shrink(pressed), RADIUS, fill);
        focus_ring(ui, &response);
        let mut x =
            if self.is_row { rect.left() + 4.0 } else { rect.center().x - content_width / 2.0 };
        let mut next_slot = |size: Vec2| {
            let slot = Rect::from_min_size(pos2(x, rect.center().y - size.y / 2.0), size);
            x += size.x + GAP;
            slot
        };
        match self.picture.zip(picture_side.map(|side| next_slot(Vec2::splat(side)))) {
            Some((ButtonPicture::Icon(icon), slot)) => icon.paint(painter, slot, text),
            Some((ButtonPicture::Sprite(sprite), slot)) => sprite.paint(painter, slot),
            None => {}
        }
        for (galley, color) in [(label, text), (key, text.gamma_multiply(0.7))] {
            if let Some(galley) = galley {
                painter.galley(next_slot(galley.size()).min, galley, color);
            }
        }
        response
    }
}

/// Marks a widget that has the keyboard's focus, and scrolls to it when it gets it.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS,
            (2.0, Palette::of(ui).text),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
