//! The dialogs that give a map its size: new, resize and crop.

use std::sync::Arc;

use egui::emath::RectTransform;
use egui::{Context, Grid, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::engine::edit::{Anchor, CanvasChange};
use crate::engine::map::{Area, Map, Size, Tile};
use crate::i18n::t;
use crate::ui::kit::board::{self, Thumbnail};
use crate::ui::kit::icons;
use crate::ui::kit::theme::{GAP, GAP_LARGE, Palette, RADIUS};
use crate::ui::kit::widgets::{self, Button, Reply};

/// A width and a height as they are being typed.
pub(crate) struct SizeFields {
    sides: [String; 2],
    needs_focus: bool,
}

impl SizeFields {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            sides: [size.width(), size.height()].map(|side| side.to_string()),
            needs_focus: true,
        }
    }

    /// Keeps the fields from taking the focus when they are first shown.
    pub(crate) fn unfocused(self) -> Self {
        Self { needs_focus: false, ..self }
    }

    pub(crate) fn size(&self) -> Result<Size, String> {
        let [width, height] = self.sides.each_ref().map(|side| side.trim().parse().ok());
        let size = width.zip(height).and_then(|(width, height)| Size::new(width, height).ok());
        size.ok_or_else(|| t!("editor-bad-size", limit = Size::MAX_SIDE))
    }

    /// Shows the two fields, and returns whether Enter was pressed in one.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> bool {
        let mut submitted = false;
        ui.horizontal(|ui| {
            for (name, text) in
                [t!("editor-width"), t!("editor-height")].iter().zip(&mut self.sides)
            {
                ui.label(name);
                let field = widgets::text_field(ui, name, text, 56.0);
                let is_first = !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus);
                if is_first || field.gained_focus() {
                    widgets::focus_and_select(&field, text);
                }
                submitted |= widgets::submitted(&field);
            }
        });
        if let Err(error) = self.size() {
            widgets::note(ui, icons::WARNING, Palette::of(ui).orange, &error);
        }
        submitted
    }
}

/// Shows the last row of a dialog whose one action needs a valid size. `submitted` tells that Enter
/// was pressed in a field, which also triggers the action.
fn action_row(ui: &mut Ui, action: Button, fields: &SizeFields, submitted: bool) -> Reply<Size> {
    let reply = widgets::choices(ui, [(action.disabled_because(fields.size().err()), ())]);
    match (reply, fields.size()) {
        (Reply::Cancelled, _) => Reply::Cancelled,
        (Reply::Done(()), Ok(size)) => Reply::Done(size),
        (Reply::Open, Ok(size)) if submitted => Reply::Done(size),
        _ => Reply::Open,
    }
}

pub(crate) fn new_map(ctx: &Context, fields: &mut SizeFields) -> Reply<Map> {
    let size = widgets::dialog(ctx, &t!("editor-new-title"), 380.0, |ui| {
        ui.label(t!("editor-new-text"));
        let submitted = fields.show(ui);
        action_row(ui, Button::new(t!("editor-create")).primary(), fields, submitted)
    });
    size.map(Map::walled)
}

pub(crate) fn confirm_crop(ctx: &Context, markers_lost: usize) -> Reply<()> {
    let text = t!("editor-cuts-markers", count = markers_lost);
    let crop = Button::new(t!("editor-crop-anyway")).danger();
    widgets::question(ctx, &t!("editor-crop"), &text, [(crop, ())])
}

/// The state of the dialog that resizes a map.
pub(crate) struct ResizeDialog {
    map: Arc<Map>,
    picture: Thumbnail,
    fields: SizeFields,
    anchors: [Anchor; 2],
    fill: Tile,
    /// How many markers a change would cut off. It is kept, since counting them reads the whole
    /// map.
    markers_lost: Option<(CanvasChange, usize)>,
}

impl ResizeDialog {
    pub(crate) fn new(map: &Arc<Map>) -> Self {
        Self {
            picture: Thumbnail::new(map),
            fields: SizeFields::new(map.size()),
            map: Arc::clone(map),
            anchors: [Anchor::Start; 2],
            fill: Tile::Floor,
            markers_lost: None,
        }
    }

    fn change(&self, size: Size) -> CanvasChange {
        CanvasChange::resized(self.map.size(), size, self.anchors, self.fill)
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<CanvasChange> {
        let size = widgets::dialog(ctx, &t!("editor-resize-title"), 480.0, |ui| {
            let submitted = self.fields.show(ui);
            let change = self.change(self.fields.size().unwrap_or(self.map.size()));
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.options(ui));
                ui.add_space(GAP_LARGE);
                self.preview(ui, change);
            });
            self.markers_lost.take_if(|(counted, _)| *counted != change);
            let count = || (change, change.markers_cut_off(&self.map).count());
            match self.markers_lost.get_or_insert_with(count).1 {
                0 => action_row(
                    ui,
                    Button::new(t!("editor-do-resize")).primary(),
                    &self.fields,
                    submitted,
                ),
                count => {
                    let warning = t!("editor-cuts-markers", count = count);
                    widgets::banner(ui, icons::WARNING, Palette::of(ui).orange, &warning);
                    // Enter in a field only moves on to the button, so the warning is seen first.
                    action_row(
                        ui,
                        Button::new(t!("editor-resize-anyway")).danger(),
                        &self.fields,
                        false,
                    )
                }
            }
        });
        size.map(|size| self.change(size))
    }

    fn options(&mut self, ui: &mut Ui) {
        widgets::section(ui, &t!("editor-anchor"));
        let across =
            [t!("editor-anchor-left"), t!("editor-anchor-middle"), t!("editor-anchor-right")];
        let down =
            [t!("editor-anchor-top"), t!("editor-anchor-middle"), t!("editor-anchor-bottom")];
        Grid::new("anchors").spacing([2.0, 2.0]).min_col_width(0.0).show(ui, |ui| {
            for (y, row) in Anchor::ALL.into_iter().zip(&down) {
                for (x, column) in Anchor::ALL.into_iter().zip(&across) {
                    let button = Button::new(format!("{row}, {column}")).icon(icons::DOT).compact();
                    if button.selected(self.anchors == [x, y]).clicked(ui) {
                        self.anchors = [x, y];
                    }
                }
                ui.end_row();
            }
        });
        widgets::section(ui, &t!("editor-new-cells"));
        widgets::segmented(
            ui,
            &mut self.fill,
            [Tile::Floor, Tile::Wall].map(|it| (it, it.to_string())),
        );
    }

    /// Shows the old map under the outline of the new one.
    fn preview(&mut self, ui: &mut Ui, change: CanvasChange) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
        let cells = |area: Area| {
            Rect::from_min_size(
                board::middle(area.min),
                vec2(area.width() as f32, area.height() as f32),
            )
        };
        let (old, palette) = (Area::of(self.map.size()), Palette::of(ui));
        let both = cells(old.union(change.area));
        let scale = ((rect.size() - Vec2::splat(2.0 * GAP)) / both.size()).min_elem();
        let place = RectTransform::from_to(
            both,
            Rect::from_center_size(rect.center(), both.size() * scale),
        );
        let new = place.transform_rect(cells(change.area));
        ui.painter().rect_filled(rect, RADIUS, palette.backdrop);
        ui.painter().rect_filled(new, 0, palette.tile(change.fill));
        self.picture.paint(ui, place.transform_rect(cells(old)));
        ui.painter().rect_stroke(new, 0, (2.0, palette.yellow), StrokeKind::Outside);
    }
}
