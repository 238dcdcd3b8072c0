//! What the side panel shows in place of a verdict while the map is still blank.

use egui::{Label, Ui};

use crate::engine::edit::Document;
use crate::engine::game::GameKind;
use crate::engine::level::Counts;
use crate::engine::map::{Cell, Tile};
use crate::i18n::t;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::GAP;

/// Tells whether the level is a chase on which nothing is drawn but its border, and whose maker has
/// not asked for random pieces.
pub(super) fn is_blank(document: &Document) -> bool {
    let (map, size) = (document.map(), document.size());
    let is_new = document.game() == GameKind::Chase
        && document.contents().spec().counts == Counts::default();
    let others = size.area() - document.count(Tile::Floor);
    // Counting the border's walls is enough, and stays quick on a large map.
    let across = (0..size.width()).flat_map(|x| [Cell::new(x, 0), Cell::new(x, size.height() - 1)]);
    let down =
        (1..size.height() - 1).flat_map(|y| [Cell::new(0, y), Cell::new(size.width() - 1, y)]);
    is_new && others == across.chain(down).filter(|cell| map.get(*cell) == Tile::Wall).count()
}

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
