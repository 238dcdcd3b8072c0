//! The panel for the selected score: how its game ended, its replay, and its player's progress.

use egui::{Label, RichText, ScrollArea, Ui, vec2};

use super::map_title;
use super::progress_plot::ProgressPlot;
use crate::engine::game::GameKind;
use crate::i18n::t;
use crate::store::table::{Row, Table};
use crate::store::{Id, Score, Store, StoreError};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::control::Control;
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::{GAP_SMALL, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::scene;
use crate::ui::scores::command::ScoresCommand;

/// The picture and the score at the end of a replay.
struct ReplayPreview {
    picture: Thumbnail,
    score: u32,
}

/// Keeps what the panel has worked out for the selected score.
#[derive(Default)]
pub(crate) struct ScoreDetails {
    preview: Latest<Id, Result<ReplayPreview, StoreError>>,
    /// The plot, with the index of the table's row that it was made for.
    progress: Option<(usize, ProgressPlot)>,
    plots_turns: bool,
}

impl ScoreDetails {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        store: &Store,
        table: &Table,
        index: usize,
        chosen: &mut Vec<ScoresCommand>,
    ) {
        let (row, height) = (&table.rows[index], ui.available_height());
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let top = ui.cursor().top();
            summary(ui, table, row);
            self.replay(ui, store, &row.score, height * 0.36 - 80.0);
            buttons(ui, &row.score, chosen);
            ui.separator();
            self.progress.take_if(|(of, _)| *of != index);
            let (_, progress) =
                self.progress.get_or_insert_with(|| (index, ProgressPlot::of(table, row)));
            progress.show(ui, &mut self.plots_turns, top + height);
        });
    }

    fn replay(&mut self, ui: &mut Ui, store: &Store, score: &Score, height: f32) {
        let palette = Palette::of(ui);
        let Some(id) = score.replay else {
            return widgets::note(ui, icons::FILE, palette.muted, &t!("scores-imported-entry"));
        };
        let store = store.clone();
        let preview = self.preview.ask(ui, &id, move |id, cancel| {
            let replay = store.with_cancel(cancel).replay(&crate::store::ReplayPlace::Stored(id));
            cancel.check()?;
            Ok(replay.map(|it| ReplayPreview {
                picture: scene::thumbnail(&it.play),
                score: it.play.score(),
            }))
        });
        let size = vec2(ui.available_width(), height.max(80.0));
        match preview {
            None => drop(ui.allocate_space(size)),
            Some(Err(error)) => widgets::note(ui, icons::ERROR, palette.red, &error.to_string()),
            Some(Ok(preview)) => {
                preview.picture.show(ui, size);
                if preview.score != score.score {
                    let text = t!("scores-replay-differs", score = preview.score);
                    widgets::note(ui, icons::WARNING, palette.orange, &text);
                }
            }
        }
    }
}

fn summary(ui: &mut Ui, table: &Table, row: &Row) {
    ui.horizontal(|ui| {
        scene::sprite(row.score.game).show(ui, 32.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(&row.score.name).heading()).truncate());
            let map = map_title(table.heading(row));
            let text = if row.score.assisted {
                t!("scores-standing-assisted", place = row.place, map = map)
            } else {
                t!("scores-standing", place = row.place, map = map)
            };
            ui.add(Label::new(RichText::new(text).small().weak()).truncate());
        });
    });
}

fn buttons(ui: &mut Ui, score: &Score, chosen: &mut Vec<ScoresCommand>) {
    let no_replay = score.replay.is_none().then(|| t!("scores-no-replay"));
    let no_ghost = (score.game != GameKind::Chase).then(|| t!("replay-race-only-chase"));
    let width = ui.available_width();
    ui.spacing_mut().item_spacing.x = GAP_SMALL;
    ui.horizontal(|ui| {
        ScoresCommand::Watch.offer(ui, chosen, |button| {
            let button = button.primary().with_key_shown().min_size(vec2(width - 2.0 * 32.0, 0.0));
            button.disabled_because(no_replay.clone())
        });
        [ScoresCommand::Rename, ScoresCommand::Delete]
            .into_iter()
            .for_each(|it| it.offer(ui, chosen, |button| button.compact()));
    });
    ui.horizontal(|ui| {
        ScoresCommand::Race.offer(ui, chosen, |button| {
            let button = button.with_key_shown().min_size(vec2(width - 32.0, 0.0));
            button.disabled_because(no_replay.clone().or(no_ghost))
        });
        ScoresCommand::ExportReplay
            .offer(ui, chosen, |it| it.compact().disabled_because(no_replay));
    });
}
