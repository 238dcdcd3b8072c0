//! Judges an RPG floor in the editor, by letting the tactician bot play the expedition that it
//! belongs to.

use std::sync::Arc;

use egui::{Align2, Context, FontId, Rect, RichText, Sense, Ui, vec2};

use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map};
use crate::engine::pack::AnyLevel;
use crate::engine::rpg::bot::Style;
use crate::engine::rpg::simulate::Games;
use crate::engine::rpg::{Class, Preset, Rank, RpgRefusal, RpgStart, Source};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::{icons, widgets};

const RUNS: std::ops::RangeInclusive<usize> = 3..=100;
/// The number of runs is this divided by the cells of all floors, within `RUNS`, so that large
/// floors are judged in about the same time.
const CELLS_IN_ALL_RUNS: usize = 1_000_000;
const MOST_FALLS_LISTED: usize = 4;

/// The maps of an expedition. They are compared by address, which is quicker than by content.
#[derive(Clone)]
struct Floors(Vec<Arc<Map>>);

impl PartialEq for Floors {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().map(Arc::as_ptr).eq(other.0.iter().map(Arc::as_ptr))
    }
}

/// The bot's latest results, which are worked out again in the background after each edit.
#[derive(Default)]
pub(super) struct FloorSimulation {
    runs: Latest<Floors, Result<Games, RpgRefusal>>,
    /// The number of the floor on the board, from 1.
    number: usize,
}

fn play(Floors(maps): Floors, cancel: &Cancel) -> Result<Result<Games, RpgRefusal>, Cancelled> {
    let cells: usize = maps.iter().map(|map| map.size().area()).sum();
    let start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0));
    let (start, mut games) = (RpgStart { world: Source::floors(maps), ..start }, Games::default());
    for _ in 0..(CELLS_IN_ALL_RUNS / cells).clamp(*RUNS.start(), *RUNS.end()) {
        if let Err(refusal) =
            games.play_another(&start, Style::Tactician, |_| cancel.check().is_err())
        {
            return Ok(Err(refusal));
        }
        cancel.check()?;
    }
    Ok(Ok(games))
}

impl FloorSimulation {
    /// Starts new runs if any floor of the level's expedition has changed.
    pub(super) fn follow(&mut self, ctx: &Context, level: &AnyLevel) {
        let maps = level.floors().into_iter().map(|floor| Arc::clone(floor.map()));
        self.number = level.depth() + 1;
        self.runs.ask(ctx, &Floors(maps.collect()), play);
    }

    /// Shows the results. Returns a cell of this floor whose row was clicked.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<Cell> {
        let palette = Palette::of(ui);
        let Some((Floors(maps), result)) = &self.runs.found else {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(t!("trial-playing"))));
            return None;
        };
        let content = |ui: &mut Ui| {
            ui.multiply_opacity(if self.runs.is_working() { 0.5 } else { 1.0 });
            match result {
                Ok(games) => self.verdict(ui, games, maps),
                Err(refusal) => {
                    widgets::note(ui, icons::ERROR, palette.red, &refusal.to_string());
                    None
                }
            }
        };
        ui.scope(content).inner
    }

    fn verdict(&self, ui: &mut Ui, games: &Games, maps: &[Arc<Map>]) -> Option<Cell> {
        let (palette, percent) = (Palette::of(ui), |runs: u32| 100 * runs / games.games);
        let color = match percent(games.victories) {
            0..10 => palette.red,
            10..50 => palette.orange,
            _ => palette.green,
        };
        ui.label(
            RichText::new(t!("trial-share", percent = percent(games.victories)))
                .heading()
                .color(color),
        );
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        let won = Rect::from_min_size(
            bar.min,
            bar.size() * vec2(games.victories as f32 / games.games as f32, 1.0),
        );
        ui.painter().rect_filled(bar, 4, palette.control);
        ui.painter().rect_filled(won, 4, color);
        let battles = (games.battles as f64 / f64::from(games.games)).round();
        widgets::caption(
            ui,
            t!("trial-method", runs = games.games, floors = maps.len(), battles = battles),
        );

        let mut falls: Vec<_> = games.falls.iter().collect();
        falls.sort_by_key(|(_, runs)| std::cmp::Reverse(**runs));
        let mut clicked = None;
        for (&(number, cell), runs) in falls.into_iter().take(MOST_FALLS_LISTED) {
            let drawn = maps[number - 1].get(cell);
            let site = Rank::of(drawn)
                .map_or_else(|| t!("trial-dealt-battle"), |rank| rank.site().to_string());
            let text = t!(
                "trial-fall",
                percent = percent(*runs),
                site = site,
                cell = cell.to_string(),
                number = number
            );
            let row = widgets::list_row(ui, icons::GHOST, palette.red, &text, false);
            clicked = clicked.or((row.clicked() && number == self.number).then_some(cell));
        }
        clicked
    }

    /// Marks each cell on which runs were lost with the share of those runs.
    pub(super) fn paint(&self, view: &BoardView) {
        let Some((_, Ok(games))) = self.runs.found.as_ref().filter(|_| !self.runs.is_working())
        else {
            return;
        };
        let palette = Palette::of(view.painter.ctx());
        for (&(_, cell), runs) in
            games.falls.iter().filter(|((number, _), _)| *number == self.number)
        {
            let text = format!("{}%", 100 * runs / games.games);
            let galley =
                view.painter.layout_no_wrap(text, FontId::proportional(TEXT_SMALL), palette.red);
            let label = Align2::CENTER_CENTER
                .anchor_size(view.projection.rect_of(cell).center_bottom(), galley.size());
            view.outline(cell, palette.red);
            view.painter.rect_filled(label.expand2(vec2(3.0, 0.0)), 4, palette.panel);
            view.painter.galley(label.min, galley, palette.red);
        }
    }
}
