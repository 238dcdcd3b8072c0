//! The strip below the board, which shows a pack's levels in a row.

use std::sync::{Arc, Weak};

use egui::{Label, Rect, ScrollArea, Ui, vec2};

use super::DocumentEditor;
use crate::engine::edit::{Document, TextField};
use crate::engine::game::GameKind;
use crate::engine::map::Map;
use crate::engine::pack::PackLevel;
use crate::i18n::t;
use crate::ui::editor::command::{EditorCommand, LevelCommand};
use crate::ui::editor::text_fields;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::play::packs::{self, LevelReports};

const CARD: egui::Vec2 = vec2(140.0, 114.0);
const DIFFICULTY_PLOT: egui::Vec2 = vec2(132.0, CARD.y);
const PICTURE_HEIGHT: f32 = 42.0;

/// The state that the strip of levels keeps between frames.
#[derive(Default)]
pub(super) struct LevelStrip {
    /// The pack as of the last finished edit, so that a stroke doesn't start a solver in each frame.
    shown: Option<PackLevel>,
    reports: LevelReports,
    /// The pictures of the maps that were in view in the last frame.
    pictures: Vec<(Weak<Map>, Thumbnail)>,
    /// The current level's index, and the number of levels.
    place: Option<(usize, usize)>,
    must_scroll: bool,
}

impl LevelStrip {
    /// Takes the document as it is now, and tells whether another level has come onto the board.
    pub(super) fn follow(&mut self, document: &Document) -> bool {
        if document.state().is_some() {
            self.shown = document.contents().in_pack().cloned();
        }
        let place = (document.level_index(), document.level_count());
        let before = self.place.replace(place);
        self.must_scroll |= before != Some(place);
        before.is_some_and(|before| before != place)
    }

    /// Shows a card for each level, and gives the index of the one that was clicked.
    fn cards(&mut self, ui: &mut Ui, level: &PackLevel) -> Option<usize> {
        let mut chosen = None;
        let mut old_pictures = std::mem::take(&mut self.pictures);
        let PackLevel { pack, index: current } = level;
        for (index, spec) in pack.levels.iter().enumerate() {
            let place = Rect::from_min_size(ui.cursor().min, CARD);
            if index == *current && std::mem::take(&mut self.must_scroll) {
                ui.scroll_to_rect(place, None);
            }
            if !ui.is_rect_visible(place) {
                ui.allocate_space(CARD);
                continue;
            }
            let old = old_pictures
                .extract_if(.., |(map, _)| map.as_ptr() == Arc::as_ptr(&spec.map))
                .next();
            let (map, mut picture) =
                old.unwrap_or_else(|| (Arc::downgrade(&spec.map), Thumbnail::new(&spec.map)));
            picture.look = spec.look;
            let title = Some(spec.title.shown()).filter(|title| !title.is_empty());
            let title =
                title.map_or_else(|| t!("levels-untitled", number = index + 1), str::to_owned);
            let report = self.reports.of(ui, spec);
            let card = widgets::card_button(ui, &title, index == *current, |ui| {
                ui.set_width(CARD.x - 2.0 * (GAP + 1.0));
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 0.0;
                picture.show(ui, vec2(ui.available_width(), PICTURE_HEIGHT));
                ui.add(Label::new(&title).truncate());
                if spec.is_blank() {
                    packs::small_label(ui, t!("levels-blank"), Palette::of(ui).orange);
                    packs::show_difficulty(ui, None);
                } else {
                    packs::show_status(ui, report.as_ref());
                    packs::show_difficulty(ui, report.and_then(|it| it.difficulty));
                }
            });
            chosen = chosen.or((card.clicked() && index != *current).then_some(index));
            self.pictures.push((map, picture));
        }
        chosen
    }
}

impl DocumentEditor {
    pub(super) fn level_strip(&mut self, ui: &mut Ui) -> Option<EditorCommand> {
        let mut chosen = None;
        ui.spacing_mut().item_spacing.x = GAP_SMALL;
        ui.horizontal(|ui| {
            for (command, icon) in [
                (LevelCommand::Add, icons::PLUS),
                (LevelCommand::Duplicate, icons::FILE),
                (LevelCommand::Import, icons::IMPORT),
                (LevelCommand::MoveEarlier, icons::BACK),
                (LevelCommand::MoveLater, icons::NEXT),
                (LevelCommand::Delete, icons::BIN),
            ] {
                let button = EditorCommand::Level(command).button().icon(icon).compact().quiet();
                if button.disabled_because(self.level_refusal(command)).clicked(ui) {
                    chosen = Some(EditorCommand::Level(command));
                }
            }
            let width = (ui.available_width() - GAP_SMALL) / 2.0;
            for field in [TextField::PackTitle, TextField::Author] {
                text_fields::show(ui, field, width, &mut self.open.bench);
            }
        });
        let shown = self.strip.shown.clone()?;
        let cards_and_plot = |ui: &mut Ui| {
            let is_plotted = shown.pack.game() == GameKind::Chase;
            let plot_width = if is_plotted { DIFFICULTY_PLOT.x + GAP_SMALL } else { 0.0 };
            ui.style_mut().always_scroll_the_only_direction = true;
            let cards = ScrollArea::horizontal().max_width(ui.available_width() - plot_width);
            let clicked = cards
                .auto_shrink([false, true])
                .show(ui, |ui| ui.horizontal_top(|ui| self.strip.cards(ui, &shown)).inner)
                .inner;
            if shown.pack.levels.len() > 1 && is_plotted {
                self.strip.reports.show_difficulty_plot(
                    ui,
                    DIFFICULTY_PLOT,
                    &shown.pack,
                    Some(shown.index),
                );
            }
            clicked
        };
        if let Some(index) = ui.horizontal_top(cards_and_plot).inner {
            self.open.bench.go_to_level(index);
            ui.request_repaint();
        }
        chosen
    }
}
