//! The picker's section for today's deal, with its rating and the day's best scores.

use egui::{Grid, Label, Ui};
use jiff::civil::Date;

use super::cards::{self, LevelCard};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Difficulty, RatingPrecision, Route, Solver};
use crate::i18n::t;
use crate::store::bundled::Daily;
use crate::store::{Score, ScoreTableKey, Store};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{GAP_LARGE, GAP_SMALL};
use crate::ui::kit::widgets;
use crate::ui::play::packs;
use crate::ui::shell::Shell;

const CARD_WIDTH: f32 = 190.0;
const MOST_SCORES: usize = 5;

/// What a worker finds out about today's deal.
struct DailyDetails {
    route: Route,
    difficulty: Difficulty,
    scores: Vec<Score>,
}

/// The card of today's deal, and the table beside it.
pub(super) struct DailyDealSection {
    pub date: Date,
    card: LevelCard,
    details: Job<Option<DailyDetails>>,
}

impl DailyDealSection {
    pub(super) fn new(shell: &Shell) -> Self {
        let date = jiff::ZonedDateTime::now().date();
        Self {
            date,
            card: LevelCard::new(Daily::on(date).map.level()),
            details: shell.read(move |store| load_details(Daily::on(date), store)),
        }
    }

    /// Shows the section, and returns true if its card was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        cards::heading(ui, &t!("picker-daily"), &t!("picker-daily-text"));
        let details = self.details.answer().and_then(|it| it.as_ref());
        let footer = |ui: &mut Ui| {
            ui.vertical(|ui| {
                widgets::caption(
                    ui,
                    details.map_or_else(|| "…".to_owned(), |it| it.route.par_text()),
                );
                packs::show_difficulty(ui, details.map(|it| it.difficulty.into()));
            });
        };
        let row = ui.horizontal_top(|ui| {
            let card = self.card.show(ui, shell, CARD_WIDTH, &self.date.to_string(), footer);
            ui.add_space(GAP_LARGE);
            details.into_iter().for_each(|details| table(ui, &details.scores));
            cards::with_tip(card, None).clicked()
        });
        row.inner
    }
}

fn load_details(Daily { map, seed }: Daily, store: &Store) -> Option<DailyDetails> {
    let level = map.level().level();
    let (table_key, solver) =
        (ScoreTableKey::of_chase(&level), Solver::new(Dealer::new(level).ok()?));
    let fair = solver.fair_deal(seed, store.cancel()).ok()?.ok()?;
    let game = solver.dealer().game(fair.seed);
    let route = solver.shortened(&game, &fair.route, store.cancel()).ok()?;
    let rating = solver.rate(&game, RatingPrecision::Full, store.cancel()).ok()??;
    let scores = store
        .scores()
        .on(table_key)
        .filter(|score| score.seed == Some(fair.seed))
        .take(MOST_SCORES)
        .cloned()
        .collect();
    Some(DailyDetails { route, difficulty: rating.difficulty, scores })
}

fn table(ui: &mut Ui, scores: &[Score]) {
    if scores.is_empty() {
        ui.weak(t!("picker-daily-no-scores"));
        return;
    }
    Grid::new("today")
        .spacing([GAP_LARGE, GAP_SMALL])
        .min_row_height(22.0)
        .min_col_width(0.0)
        .max_col_width(260.0)
        .show(ui, |ui| {
            for (rank, score) in (1..).zip(scores) {
                ui.weak(format!("{rank}."));
                ui.add(Label::new(&score.name).extend());
                ui.label(t!("picker-daily-points", points = score.score));
                ui.label(t!("turns", turns = score.turns.unwrap_or_default()));
                ui.weak(if score.assisted {
                    t!("chase-assisted")
                } else {
                    score.outcome.map(|it| it.to_string()).unwrap_or_default()
                });
                ui.end_row();
            }
        });
}
