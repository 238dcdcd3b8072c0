//! A list of attempts, in which a click plays the replay.

use egui::{Align, Label, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::cells;
use crate::engine::game::Outcome;
use crate::i18n::{t, title_of};
use crate::store::class::{ClassPlayer, ClassTable, LevelAttempt, Tally};
use crate::store::{ReplayPlace, local_time};
use crate::ui::kit::theme::{GAP, Palette, RADIUS};
use crate::ui::kit::{icons, widgets};
use crate::ui::scores::list;

const LINE_HEIGHT: f32 = 44.0;

/// One line of the list.
pub(super) enum AttemptLine<'a> {
    Heading(String),
    Attempt(&'a ClassPlayer, &'a LevelAttempt),
}

/// What the user does with the list in one frame.
#[derive(Default)]
pub(super) struct ListResponse<'a> {
    pub pointed_at: Option<&'a LevelAttempt>,
    pub watched: Option<ReplayPlace>,
}

/// Lists the attempts that fit none of the pack's levels, under the titles that they were played by.
pub(super) fn show_elsewhere(ui: &mut Ui, table: &ClassTable) -> Option<ReplayPlace> {
    ui.weak(t!("class-elsewhere-text"));
    let mut all = Vec::from_iter(
        table.players.iter().flat_map(|player| player.elsewhere.iter().map(move |it| (player, it))),
    );
    all.sort_by_key(|(_, attempt)| &attempt.game.map);
    let lines = all.chunk_by(|a, b| a.1.game.map == b.1.game.map).flat_map(|attempts| {
        let title = attempts[0].1.game.map.as_deref().map(title_of).unwrap_or_default();
        [AttemptLine::Heading(title)]
            .into_iter()
            .chain(attempts.iter().map(|it| AttemptLine::Attempt(it.0, it.1)))
    });
    show(ui, &Vec::from_iter(lines)).watched
}

pub(super) fn show<'a>(ui: &mut Ui, lines: &[AttemptLine<'a>]) -> ListResponse<'a> {
    let mut response = ListResponse::default();
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        LINE_HEIGHT,
        lines.len(),
        |ui, shown| {
            for index in shown {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
                match &lines[index] {
                    AttemptLine::Heading(title) => {
                        let place = rect.with_min_y(rect.center().y - GAP / 2.0);
                        widgets::section(
                            &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(place)),
                            title,
                        )
                    }
                    AttemptLine::Attempt(player, attempt) => {
                        let (name, result) = (&player.label, result_in_words(attempt));
                        paint_attempt(ui, rect.shrink(1.5), index, name, attempt);
                        let row = list::sense_row(
                            ui,
                            rect,
                            index,
                            false,
                            &t!("class-watch", name = name, result = result),
                        );
                        if row.hovered() {
                            response.pointed_at = Some(attempt);
                        }
                        if row.on_hover_text(t!("replay-watch")).clicked() {
                            response.watched = attempt.game.replay.map(ReplayPlace::Stored);
                        }
                    }
                }
            }
        },
    );
    response
}

fn result_in_words(attempt: &LevelAttempt) -> String {
    let outcome = match attempt.outcome() {
        Outcome::Playing => t!("class-left"),
        outcome => outcome.to_string(),
    };
    let turns = attempt
        .game
        .turns
        .filter(|_| attempt.game.floor.is_none())
        .map(|it| t!("turns", turns = it));
    let assisted = attempt.game.assisted.then(|| t!("stored-assisted"));
    Vec::from_iter([outcome].into_iter().chain(turns).chain(assisted)).join(" · ")
}

fn paint_attempt(ui: &mut Ui, rect: Rect, index: usize, name: &str, attempt: &LevelAttempt) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(
        rect,
        RADIUS,
        if ui.rect_contains_pointer(rect) { palette.control } else { palette.card },
    );
    let (upper, lower) = rect.shrink2(vec2(GAP, 2.0)).split_top_bottom_at_fraction(0.5);
    let [upper, lower] = &mut [(upper, "upper"), (lower, "lower")].map(|(place, line)| {
        let builder = UiBuilder::new().id_salt((index, line)).max_rect(place);
        let mut ui = ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
        ui.spacing_mut().interact_size.y = 0.0;
        ui
    });
    let color = match attempt.outcome() {
        Outcome::Won => palette.green,
        Outcome::Caught | Outcome::Lost => palette.red,
        Outcome::Playing | Outcome::Quit => palette.muted,
    };
    icons::PLAY.show(upper, palette.accent);
    cells::small(upper, result_in_words(attempt), color);
    upper.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(name).truncate().selectable(false))
    });
    cells::small(lower, attempt.game.date.map(local_time).unwrap_or_default(), palette.muted);
    lower.with_layout(Layout::left_to_right(Align::Center), |ui| {
        cells::show_counts(ui, Tally { attempts: 0, ..attempt.tally() })
    });
}
