//! The strip of cards under a battle or a floor.

use egui::{Panel, ScrollArea, Ui};

use crate::ui::kit::theme::{self, GAP, GAP_SMALL, Palette};
use crate::ui::scene::rpg::parts;

/// The height of a card's content, without its frame.
pub(crate) const CARD_HEIGHT: f32 = 50.0;
const STRIP_HEIGHT: f32 = 104.0;
const LEAST_CARD_WIDTH: f32 = 134.0;

/// Returns the panel that holds the cards.
pub(crate) fn panel(ui: &Ui) -> Panel {
    Panel::bottom("cards").resizable(false).exact_size(STRIP_HEIGHT).frame(theme::bar(ui))
}

/// Shows a caption above a row of `count` cards. `cards` draws them, and is given the width that
/// the content of each must have.
pub(crate) fn card_row(
    ui: &mut Ui,
    caption: String,
    count: usize,
    widest: f32,
    cards: impl FnOnce(&mut Ui, f32),
) {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP_SMALL);
    ui.spacing_mut().interact_size.y = 0.0;
    parts::line(ui, parts::small(caption, Palette::of(ui).muted));
    let outer = (ui.available_width() + GAP_SMALL) / count.max(1) as f32 - GAP_SMALL;
    let width = (outer - 2.0 * (GAP + 1.0)).floor().clamp(LEAST_CARD_WIDTH, widest);
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal()
        .auto_shrink(false)
        .show(ui, |ui| ui.horizontal_top(|ui| cards(ui, width)));
}
