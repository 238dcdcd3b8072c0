//! The look of each floor of an expedition.

use egui::Color32;

use crate::engine::map::Cell;
use crate::engine::rpg::ExpeditionFloor;
use crate::i18n::t;
use crate::ui::kit::sprites::{Sprite, land};

/// The name, colour and ornament of a floor.
#[derive(Clone, Copy)]
pub(crate) enum FloorTheme {
    Hive,
    Mirrors,
    Furnace,
}

impl FloorTheme {
    pub(crate) fn of(floor: &ExpeditionFloor) -> Self {
        [Self::Hive, Self::Mirrors, Self::Furnace][floor.theme_index() % 3]
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Hive => t!("floor-theme-hive"),
            Self::Mirrors => t!("floor-theme-mirrors"),
            Self::Furnace => t!("floor-theme-furnace"),
        }
    }

    pub(crate) fn color(self) -> Color32 {
        match self {
            Self::Hive => Color32::from_rgb(0xa8, 0xa0, 0x38),
            Self::Mirrors => Color32::from_rgb(0x48, 0xb0, 0xd8),
            Self::Furnace => Color32::from_rgb(0xe0, 0x62, 0x2c),
        }
    }

    pub(crate) fn ornament(self) -> Sprite {
        match self {
            Self::Hive => land::MUSHROOMS,
            Self::Mirrors => land::CRYSTALS,
            Self::Furnace => land::BRAZIER,
        }
    }
}

/// Cells smaller than this many points aren't drawn one by one, so that a frame's work has a bound
/// on any map.
pub(super) const LEAST_SAMPLE_SIDE: f32 = 6.0;

/// Returns a number that looks random but is always the same for a cell, to vary its looks.
pub(super) fn cell_hash(cell: Cell) -> u32 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}
