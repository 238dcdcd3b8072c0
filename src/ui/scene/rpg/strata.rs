//! The look of each floor of an expedition.

use egui::Color32;

use crate::engine::rpg::Floor;
use crate::i18n::t;
use crate::ui::kit::sprites::{Sprite, land};

#[derive(Clone, Copy)]
pub(crate) enum Stratum {
    Hive,
    Mirrors,
    Furnace,
}

impl Stratum {
    pub(crate) fn of(floor: &Floor) -> Self {
        [Self::Hive, Self::Mirrors, Self::Furnace][floor.stratum() % 3]
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Hive => t!("stratum-hive"),
            Self::Mirrors => t!("stratum-mirrors"),
            Self::Furnace => t!("stratum-furnace"),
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
