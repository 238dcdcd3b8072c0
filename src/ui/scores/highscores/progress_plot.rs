//! Shows one player's best game on one map, and plots their games in the order played.

use egui::{Ui, vec2};
use egui_plot::{AxisHints, GridMark, HoverPosition, Line, Plot, Points};

use crate::engine::game::Outcome;
use crate::i18n::t;
use crate::store::Score;
use crate::store::table::{Row, Table};
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::{icons, widgets};

/// Only this many of the latest games are plotted, because more would run together.
const MOST_GAMES: usize = 200;

/// The points of one plot. Each is a game's number, counted from 1, and its value.
#[derive(Debug, Default, PartialEq)]
struct Series {
    games: Vec<[f64; 2]>,
    /// The corners of a stepped line that shows the best value so far.
    record: Vec<[f64; 2]>,
}

impl Series {
    fn new(values: impl Iterator<Item = Option<u32>>, better: fn(f64, f64) -> f64) -> Self {
        let numbered = (1..).zip(values).filter_map(|(number, value)| Some([number, value?]));
        let mut games: Vec<[f64; 2]> = numbered.map(|point| point.map(f64::from)).collect();
        let earlier = games.drain(..games.len().saturating_sub(MOST_GAMES));
        let mut best = earlier.map(|[_, value]| value).reduce(better);
        let mut record = Vec::new();
        for &[number, value] in &games {
            record.extend(best.map(|best| [number, best]));
            record.push([number, *best.insert(better(best.unwrap_or(value), value))]);
        }
        Self { games, record }
    }
}

/// The history of the selected score's player on its map, ready to be plotted.
pub(crate) struct ProgressPlot {
    best: Score,
    count: usize,
    /// The number of the selected game.
    selected: f64,
    points: Series,
    /// The turns of the games that were won. All wins of a chase have the same score, so only these
    /// tell them apart.
    turns: Series,
}

impl ProgressPlot {
    pub(crate) fn of(table: &Table, row: &Row) -> Self {
        let mut games: Vec<&Score> = table.history(row).map(|row| &row.score).collect();
        let best = games[0].clone();
        games.retain(|game| game.date.is_some());
        games.sort_by_cached_key(|game| game.date);
        let winning_turns =
            |game: &&Score| game.turns.filter(|_| game.outcome == Some(Outcome::Won));
        Self {
            best,
            count: games.len(),
            selected: games.partition_point(|game| game.date <= row.score.date) as f64,
            points: Series::new(games.iter().map(|game| Some(game.score)), f64::max),
            turns: Series::new(games.iter().map(winning_turns), f64::min),
        }
    }

    /// Shows the best game and the plot. The plot reaches down to the y coordinate `bottom`, unless
    /// that makes it too flat or too tall.
    pub(crate) fn show(&self, ui: &mut Ui, plots_turns: &mut bool, bottom: f32) {
        let palette = Palette::of(ui);
        let best = match self.best.turns {
            Some(turns) => t!("scores-best-in", score = self.best.score, turns = turns),
            None => t!("scores-best", score = self.best.score),
        };
        widgets::note(ui, icons::STRONGER, palette.accent, &best);
        match self.count {
            0 => return,
            1 => return drop(ui.weak(t!("scores-progress-none"))),
            _ => {}
        }
        let has_turns = self.turns.games.len() > 1;
        if has_turns {
            let measures = [(false, t!("scores-score")), (true, t!("scores-winning-turns"))];
            widgets::segmented(ui, plots_turns, measures);
        }
        let series = if *plots_turns && has_turns { &self.turns } else { &self.points };
        let caption = t!("scores-progress", count = self.count);
        widgets::caption(ui, &caption);

        let label = |hover: &HoverPosition| match hover {
            HoverPosition::NearDataPoint { position, .. } => {
                Some(t!("scores-progress-point", game = position.x, value = position.y))
            }
            HoverPosition::Elsewhere { .. } => None,
        };
        let plot = Plot::new("progress")
            .height((bottom - ui.cursor().top() - 2.0).clamp(110.0, ui.available_width()))
            .sense(egui::Sense::hover())
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .show_crosshair(false)
            .set_margin_fraction(vec2(0.06, 0.12))
            .include_y(0.0)
            .grid_color(palette.line)
            .custom_x_axes(vec![axis(AxisHints::new_x())])
            .custom_y_axes(vec![axis(AxisHints::new_y())])
            .label_formatter(label);
        let selected = series.games.iter().copied().filter(|[number, _]| *number == self.selected);
        let shown = plot.show(ui, |plot| {
            let record = Line::new("", series.record.clone()).allow_hover(false).allow_band(false);
            plot.line(record.color(palette.accent).width(2.0));
            plot.points(Points::new("", series.games.clone()).color(palette.blue).radius(3.0));
            plot.points(
                Points::new("", selected.collect::<Vec<_>>()).color(palette.yellow).radius(5.0),
            );
        });
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &caption));
    }
}

/// Gives an axis small labels, on whole numbers only.
fn axis(hints: AxisHints<'_>) -> AxisHints<'_> {
    let whole = |mark: GridMark, _: &_| match mark.value.fract() {
        0.0 => mark.value.to_string(),
        _ => String::new(),
    };
    let font = egui::FontId::proportional(TEXT_SMALL);
    hints.formatter(whole).label_spacing(24.0..=25.0).tick_label_font(font)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_record_steps_to_each_better_game_and_skips_those_without_a_value() {
        let series = Series::new([Some(90), None, Some(95), Some(70)].into_iter(), f64::min);
        assert_eq!(series.games, [[1., 90.], [3., 95.], [4., 70.]]);
        assert_eq!(series.record, [[1., 90.], [3., 90.], [3., 90.], [4., 90.], [4., 70.]]);
    }

    #[test]
    fn a_long_history_keeps_its_last_games_and_its_old_record() {
        let series = Series::new([200].into_iter().chain([10; 999]).map(Some), f64::max);
        assert_eq!((series.games.len(), series.record.last()), (MOST_GAMES, Some(&[1000., 200.])));
    }
}
