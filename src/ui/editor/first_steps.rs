//! What the side panel shows in place of a verdict while the map is still blank.

use egui::{Label, Ui};

use crate::i18n::t;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::GAP;

pub(super) fn show(ui: &mut Ui) {
    ui.heading(t!("first-steps-title"));
    for (sprite, text) in [
        (pieces::WALL, t!("first-steps-walls")),
        (pieces::POTTER, t!("first-steps-pieces")),
        (pieces::GNOME, t!("first-steps-monster")),
        (pieces::PARCHMENT, t!("first-steps-play")),
    ] {
        ui.add_space(GAP);
        ui.horizontal_top(|ui| {
            sprite.show(ui, 28.0);
            ui.add(Label::new(text).wrap());
        });
    }
}
