//! A pack's levels in a row, and the fields for its words.

use std::sync::{Arc, Weak};

use egui::{Label, Rect, ScrollArea, Ui, vec2};

use super::EditorTab;
use super::command::{Command, LevelCommand};
use super::document::Document;
use crate::engine::edit::StateId;
use crate::engine::map::Map;
use crate::formats::pack::{Pack, PackLevel};
use crate::i18n::t;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::play::packs::{self, Checks};

const CARD: egui::Vec2 = vec2(140.0, 114.0);
const CURVE: egui::Vec2 = vec2(132.0, CARD.y);
const PICTURE_HEIGHT: f32 = 42.0;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    PackTitle,
    Author,
    Title(usize),
    Tip(usize),
}

impl Field {
    fn label(self) -> String {
        match self {
            Self::PackTitle => t!("levels-pack-title"),
            Self::Author => t!("levels-author"),
            Self::Title(_) => t!("levels-title"),
            Self::Tip(_) => t!("levels-tip"),
        }
    }

    fn get(self, pack: &Pack) -> &str {
        match self {
            Self::PackTitle => pack.title.shown(),
            Self::Author => &pack.author,
            Self::Title(index) => pack.levels[index].title.shown(),
            Self::Tip(index) => pack.levels[index].tip.shown(),
        }
    }

    fn set(self, pack: &mut Pack, text: String) {
        match self {
            Self::PackTitle => pack.title.set_shown(&text),
            Self::Author => pack.author = text,
            Self::Title(index) => pack.levels[index].title.set_shown(&text),
            Self::Tip(index) => pack.levels[index].tip.set_shown(&text),
        }
    }
}

#[derive(Default)]
pub(super) struct Strip {
    checks: Checks,
    /// Of the maps that were in view in the last frame.
    pictures: Vec<(Weak<Map>, Thumbnail)>,
    /// The field that made this state. More typing in it joins the same step of undo.
    typed: Option<(Field, Option<StateId>)>,
    /// The current level's index, and the number of levels.
    place: Option<(usize, usize)>,
    must_scroll: bool,
}

impl Strip {
    /// Whether another level has come onto the board since the last call.
    pub(super) fn has_turned(&mut self, document: &Document) -> bool {
        let place = (document.outline().index, document.outline().pack.levels.len());
        let has_turned = self.place.replace(place).is_some_and(|before| before != place);
        self.must_scroll |= has_turned;
        has_turned
    }

    pub(super) fn level_fields(&mut self, ui: &mut Ui, document: &mut Document) {
        let level = document.outline();
        if level.pack.is_plain {
            return;
        }
        if let Some(fault) = document.entry_with(document.settled()).fault {
            widgets::note(ui, icons::ERROR, Palette::of(ui).red, &fault.to_string());
        }
        for field in [Field::Title(level.index), Field::Tip(level.index)] {
            self.field(ui, field, ui.available_width(), document);
        }
    }

    fn field(&mut self, ui: &mut Ui, field: Field, width: f32, document: &mut Document) {
        let mut text = field.get(&document.outline().pack).to_owned();
        let edit =
            egui::TextEdit::singleline(&mut text).hint_text(field.label()).desired_width(width);
        if ui
            .add(edit.margin(egui::Margin::symmetric(8, 5)))
            .accessible_name(field.label())
            .changed()
        {
            document.bench.interrupt();
            let mut level = document.whole();
            field.set(Arc::make_mut(&mut level.pack), text);
            if self.typed == Some((field, document.bench.drawing.state())) {
                document.bench.undo();
            }
            document.change_to(level);
            self.typed = Some((field, document.bench.drawing.state()));
        }
    }

    /// Gives the level that was clicked.
    fn cards(&mut self, ui: &mut Ui, document: &Document) -> Option<usize> {
        let (mut chosen, mut old_pictures) = (None, std::mem::take(&mut self.pictures));
        let PackLevel { pack, index: current } = document.outline();
        for (index, entry) in pack.levels.iter().enumerate() {
            let place = Rect::from_min_size(ui.cursor().min, CARD);
            if index == *current && std::mem::take(&mut self.must_scroll) {
                ui.scroll_to_rect(place, None);
            }
            if !ui.is_rect_visible(place) {
                ui.allocate_space(CARD);
                continue;
            }
            let entry =
                if index == *current { &document.entry_with(document.settled()) } else { entry };
            let old = old_pictures
                .extract_if(.., |(map, _)| map.as_ptr() == Arc::as_ptr(&entry.map))
                .next();
            let (map, mut picture) =
                old.unwrap_or_else(|| (Arc::downgrade(&entry.map), Thumbnail::new(&entry.map)));
            let title = Some(entry.title.shown()).filter(|title| !title.is_empty());
            let title =
                title.map_or_else(|| t!("levels-untitled", number = index + 1), str::to_owned);
            let check = self.checks.of(ui, entry);
            let card = widgets::card_button(ui, &title, index == *current, |ui| {
                ui.set_width(CARD.x - 2.0 * (GAP + 1.0));
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 0.0;
                picture.show(ui, vec2(ui.available_width(), PICTURE_HEIGHT));
                ui.add(Label::new(&title).truncate());
                packs::verdict(ui, check.as_ref());
                packs::difficulty(ui, check.and_then(|it| it.difficulty));
            });
            chosen = chosen.or((card.clicked() && index != *current).then_some(index));
            self.pictures.push((map, picture));
        }
        chosen
    }
}

impl EditorTab {
    pub(super) fn level_strip(&mut self, ui: &mut Ui) -> Option<Command> {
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
                let button = Command::Level(command).button().icon(icon).compact().quiet();
                if button.disabled_because(self.level_refusal(command)).clicked(ui) {
                    chosen = Some(Command::Level(command));
                }
            }
            let width = (ui.available_width() - GAP_SMALL) / 2.0;
            for field in [Field::PackTitle, Field::Author] {
                self.strip.field(ui, field, width, &mut self.document);
            }
        });
        let with_curve = |ui: &mut Ui| {
            let is_plotted = !self.document.outline().pack.is_expedition();
            let plot_width = if is_plotted { CURVE.x + GAP_SMALL } else { 0.0 };
            let cards = ScrollArea::horizontal().max_width(ui.available_width() - plot_width);
            let clicked = cards
                .auto_shrink([false, true])
                .show(ui, |ui| ui.horizontal_top(|ui| self.strip.cards(ui, &self.document)).inner)
                .inner;
            let (PackLevel { pack, index }, entry) =
                (self.document.outline(), self.document.entry_with(self.document.settled()));
            if pack.levels.len() > 1 && is_plotted {
                self.strip.checks.curve(ui, CURVE, pack, Some((*index, &entry)));
            }
            clicked
        };
        if let Some(index) = ui.horizontal_top(with_curve).inner {
            self.document.visit(index);
            ui.request_repaint();
        }
        chosen
    }
}
