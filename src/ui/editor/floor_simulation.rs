//! Judges an RPG floor in the editor, by letting bots play it with heroes of its depth.

use std::sync::Arc;

use egui::{Align2, Color32, Context, FontId, RichText, Ui, vec2};

use crate::engine::cancel::Cancel;
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::engine::map::{Cell, Map};
use crate::engine::pack::AnyLevel;
use crate::engine::rpg::bot::Style;
use crate::engine::rpg::simulate::Games;
use crate::engine::rpg::{Class, FloorNotes, Preset, Rank, Rpg, RpgRefusal, RpgStart, Source};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::{icons, widgets};
use crate::ui::scene::rpg::parts;

const RUNS: std::ops::RangeInclusive<usize> = 3..=100;
/// The number of runs is this divided by the floor's cells, within `RUNS`, so that a large floor is
/// judged in about the same time.
const CELLS_IN_ALL_RUNS: usize = 500_000;
const MOST_FALLS_LISTED: usize = 3;

/// All that decides how a floor plays.
#[derive(Clone)]
struct Floor {
    map: Arc<Map>,
    skipped: usize,
    notes: FloorNotes,
}

impl PartialEq for Floor {
    /// The maps are compared by address, which is quicker than by content.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.map, &other.map)
            && (self.skipped, &self.notes) == (other.skipped, &other.notes)
    }
}

/// How the two bots did on a floor.
struct FloorResults {
    tactician: Games,
    /// The runs that the bot won which ignores the monsters' intents.
    careless_victories: u32,
    /// The level that the heroes started with.
    level: u32,
}

/// The latest results, which are worked out again in the background after each edit.
#[derive(Default)]
pub(super) struct FloorSimulation {
    runs: Latest<Floor, Result<FloorResults, RpgRefusal>>,
}

fn play(Floor { map, skipped, notes }: Floor, cancel: &Cancel) -> Result<FloorResults, RpgRefusal> {
    let runs = (CELLS_IN_ALL_RUNS / map.size().area()).clamp(*RUNS.start(), *RUNS.end());
    let world = Source::Floors { maps: vec![map], skipped, signs: vec![notes] };
    let start =
        RpgStart { world, ..RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0)) };
    let play_all = |style| {
        let mut games = Games::default();
        for _ in (0..runs).take_while(|_| cancel.check().is_ok()) {
            games.play_another(&start, style, |_| cancel.check().is_err())?;
        }
        Ok(games)
    };
    Ok(FloorResults {
        level: Rpg::begin(&start)?.party().level(),
        tactician: play_all(Style::Tactician)?,
        careless_victories: play_all(Style::Sensible)?.victories,
    })
}

/// Names how hard the floor is, by the share of runs that each bot won.
fn verdict(results: &FloorResults, palette: &Palette) -> (String, Color32) {
    let games = &results.tactician;
    let percent = |runs: u32| 100 * runs / games.games;
    match (percent(games.victories), percent(results.careless_victories)) {
        _ if games.finished == 0 => (t!("trial-stuck"), palette.red),
        _ if games.battles == 0 => (t!("trial-empty"), palette.orange),
        (0..25, _) => (t!("trial-deadly"), palette.red),
        (25..75, _) => (t!("trial-hard"), palette.orange),
        (_, 95..) => (t!("trial-easy"), palette.text),
        _ => (t!("trial-fair"), palette.green),
    }
}

impl FloorSimulation {
    /// Starts new runs if the floor has changed.
    pub(super) fn follow(&mut self, ctx: &Context, level: &AnyLevel) {
        let spec = level.spec();
        let notes =
            FloorNotes { design: spec.floor.clone(), seed: spec.seed, ..FloorNotes::default() };
        let floor = Floor { map: Arc::clone(&spec.map), skipped: level.depth(), notes };
        self.runs.ask(ctx, &floor, |floor, cancel| {
            let results = play(floor, cancel);
            cancel.check().map(|()| results)
        });
    }

    /// Shows the results. Returns a cell of this floor whose row was clicked.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<Cell> {
        let palette = Palette::of(ui);
        let Some((floor, result)) = &self.runs.found else {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(t!("trial-playing"))));
            return None;
        };
        let content = |ui: &mut Ui| {
            ui.multiply_opacity(if self.runs.is_working() { 0.5 } else { 1.0 });
            match result {
                Ok(results) => {
                    show_figures(ui, results);
                    show_falls(ui, &results.tactician, &floor.map)
                }
                Err(refusal) => {
                    widgets::note(ui, icons::ERROR, palette.red, &refusal.to_string());
                    None
                }
            }
        };
        ui.scope(content).inner
    }

    /// Marks each cell on which runs were lost with the share of those runs.
    pub(super) fn paint(&self, view: &BoardView) {
        let Some((_, Ok(FloorResults { tactician: games, .. }))) =
            self.runs.found.as_ref().filter(|_| !self.runs.is_working())
        else {
            return;
        };
        let palette = Palette::of(view.painter.ctx());
        for (&(_, cell), runs) in &games.falls {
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

fn show_figures(ui: &mut Ui, results: &FloorResults) {
    let (palette, games) = (Palette::of(ui), &results.tactician);
    let (word, color) = verdict(results, palette);
    ui.label(RichText::new(word).heading().color(color));
    let percent = |runs: u32| format!("{}%", 100 * runs / games.games);
    let mean = |sum: u64| sum as f64 / f64::from(games.games);
    let left = games.hp_left_percent.checked_div(games.victories.into());
    let stuck = games.games - games.finished;
    let rows = [
        Some((t!("trial-won"), percent(games.victories))),
        Some((t!("trial-won-careless"), percent(results.careless_victories))),
        (stuck > 0).then(|| (t!("trial-no-way"), percent(stuck))),
        Some((t!("trial-battles"), format!("{:.1}", mean(games.battles)))),
        Some((t!("trial-hp-lost"), format!("{:.0}%", mean(games.hp_lost_percent)))),
        left.map(|left| (t!("trial-hp-left"), format!("{left}%"))),
        Some((t!("trial-potions"), format!("{:.1}", mean(games.potions_drunk)))),
    ];
    ui.scope(|ui| {
        parts::tighten(ui);
        rows.into_iter()
            .flatten()
            .for_each(|(name, value)| drop(parts::figure(ui, name, value, palette.text)));
    });
    widgets::caption(ui, t!("trial-method", runs = games.games, level = results.level));
}

/// Lists the cells on which the most runs were lost. Returns one whose row was clicked.
fn show_falls(ui: &mut Ui, games: &Games, map: &Map) -> Option<Cell> {
    let (mut falls, mut clicked) = (Vec::from_iter(&games.falls), None);
    falls.sort_by_key(|(_, runs)| std::cmp::Reverse(**runs));
    for (&(_, cell), runs) in falls.into_iter().take(MOST_FALLS_LISTED) {
        let site = Rank::of(map.get(cell))
            .map_or_else(|| t!("trial-dealt-battle"), |rank| rank.site().to_string());
        let text = t!(
            "trial-fall",
            percent = 100 * runs / games.games,
            site = site,
            cell = cell.to_string()
        );
        let row = widgets::list_row(ui, icons::GHOST, Palette::of(ui).red, &text, false);
        clicked = clicked.or(row.clicked().then_some(cell));
    }
    clicked
}
