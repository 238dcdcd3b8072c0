//! The picker's cards, and their layout.

use egui::{Label, Rect, Response, RichText, Ui, vec2};

use crate::engine::pack::AnyLevel;
use crate::i18n::t;
use crate::ui::chase::command::ChaseCommand;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::{keys, widgets};
use crate::ui::shell::{Request, Shell};

const MIN_WIDTH: f32 = 176.0;
const PICTURE_HEIGHT: f32 = 84.0;
const ROW_HEIGHT: f32 = 160.0;
/// A grid of up to this many cards is laid out whole. A larger one skips the rows far out of view.
const ALWAYS_LAID_OUT: usize = 60;

/// A button with a level's picture, which is kept from frame to frame.
pub(crate) struct LevelCard {
    pub level: AnyLevel,
    picture: Thumbnail,
}

impl LevelCard {
    pub(crate) fn new(level: AnyLevel) -> Self {
        let mut picture = Thumbnail::new(level.map());
        picture.look = level.spec().look;
        Self { picture, level }
    }

    /// Shows the card. Its context menu opens the level in the editor, and so does the Edit key
    /// while the card has the focus or the pointer.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        width: f32,
        title: &str,
        footer: impl FnOnce(&mut Ui),
    ) -> Response {
        let card = card(ui, width, title, Some(&mut self.picture), footer);
        let is_aimed_at =
            ui.memory(|memory| memory.focused()).map_or(card.hovered(), |id| id == card.id);
        let mut edits = is_aimed_at
            && !ChaseCommand::pressed(&keys::presses(ui), &[ChaseCommand::Edit]).is_empty();
        card.context_menu(|ui| {
            edits |= ChaseCommand::Edit.button().with_key_shown().quiet().clicked(ui)
        });
        if edits {
            shell.request(Request::Edit(self.level.clone()));
        }
        card
    }
}

/// Adds a tooltip that gives `about`, and says how to edit the level.
pub(crate) fn with_tip(card: Response, about: Option<String>) -> Response {
    card.on_hover_ui(|ui| {
        about.into_iter().for_each(|about| drop(ui.label(about)));
        ui.weak(t!("picker-edit-tip", key = ChaseCommand::Edit.key_name(ui).unwrap_or_default()));
    })
}

pub(crate) fn heading(ui: &mut Ui, title: &str, text: &str) {
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.add(Label::new(RichText::new(text).weak()).truncate());
    });
}

/// Lays out rows of cards that share the width evenly, and gives the index of one that was clicked.
/// `card` draws the card of an index at a width, and tells whether it was clicked.
pub(crate) fn grid(
    ui: &mut Ui,
    count: usize,
    mut card: impl FnMut(&mut Ui, usize, f32) -> bool,
) -> Option<usize> {
    let room = ui.available_width() + GAP;
    let columns = ((room / (MIN_WIDTH + GAP)) as usize).max(1);
    let width = (room / columns as f32 - GAP).floor();
    let mut chosen = None;
    for first in (0..count).step_by(columns) {
        let row = Rect::from_min_size(ui.cursor().min, vec2(room - GAP, ROW_HEIGHT));
        // The rows next to the view are kept, for the keyboard to move to.
        if count > ALWAYS_LAID_OUT && !ui.clip_rect().expand(4.0 * ROW_HEIGHT).intersects(row) {
            ui.allocate_space(row.size());
            continue;
        }
        ui.horizontal_top(|ui| {
            ui.set_min_height(ROW_HEIGHT);
            for index in first..count.min(first + columns) {
                chosen = chosen.or(card(ui, index, width).then_some(index));
            }
        });
    }
    chosen
}

pub(crate) fn card(
    ui: &mut Ui,
    width: f32,
    title: &str,
    picture: Option<&mut Thumbnail>,
    footer: impl FnOnce(&mut Ui),
) -> Response {
    widgets::card_button(ui, title, false, |ui| {
        let size = vec2(width - 2.0 * (GAP + 1.0), PICTURE_HEIGHT);
        ui.set_width(size.x);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        match picture {
            Some(picture) => picture.show(ui, size),
            None => drop(ui.allocate_space(size)),
        }
        ui.add(Label::new(title).truncate());
        ui.horizontal(footer);
    })
}
