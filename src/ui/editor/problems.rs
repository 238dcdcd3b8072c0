//! The list of a map's problems for both games, worked out off the window's thread.

use std::fmt::Display;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Problem, Regions, Severity, Tile};
use crate::engine::{chase, rpg};
use crate::i18n::t;
use crate::ui::kit::board::{self, BoardView};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::{icons, widgets};

/// More than a playable chase can have.
const MOST_FAR_SPAWNS: usize = 32;

struct Findings {
    map: Arc<Map>,
    chase: Vec<Problem<chase::Fault>>,
    rpg: Vec<Problem<rpg::Fault>>,
    spawns: Vec<(Cell, Tile)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Game {
    #[default]
    Chase,
    Rpg,
}

#[derive(Default)]
pub(crate) struct Problems {
    /// They stay on show while newer ones are found.
    found: Option<Findings>,
    search: Option<Job<Findings>>,
    game: Game,
}

impl Problems {
    /// Runs one search at a time, so that quick strokes on a large map can't pile them up.
    pub(crate) fn follow(&mut self, ctx: &Context, map: &Arc<Map>) {
        self.found = Job::finish(&mut self.search).or(self.found.take());
        let is_current = self.found.as_ref().is_some_and(|found| Arc::ptr_eq(&found.map, map));
        if !is_current && self.search.is_none() {
            let map = Arc::clone(map);
            self.search = Some(Job::spawn(ctx, move || {
                let regions = Regions::of(&map);
                let spawns = map.markers().filter(|(_, tile)| tile.is_spawn());
                Findings {
                    chase: chase::problems(&Level::classic(Arc::clone(&map)), &regions),
                    rpg: rpg::problems(&map, &regions),
                    spawns: spawns.take(MOST_FAR_SPAWNS).collect(),
                    map,
                }
            }));
        }
    }

    pub(crate) fn is_for_the_chase(&self) -> bool {
        self.game == Game::Chase
    }

    /// Gives the cell of a problem that was clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Cell> {
        widgets::section(ui, &t!("editor-problems"));
        let found = self.found.as_ref();
        let counted = |name: String, count: Option<usize>| match count {
            Some(count @ 1..) => format!("{name} ({count})"),
            _ => name,
        };
        let games = [
            (Game::Chase, counted(t!("editor-as-chase"), found.map(|found| found.chase.len()))),
            (Game::Rpg, counted(t!("editor-as-rpg"), found.map(|found| found.rpg.len()))),
        ];
        widgets::segmented(ui, &mut self.game, games);
        match self.game {
            Game::Chase => list(ui, &found?.chase),
            Game::Rpg => list(ui, &found?.rpg),
        }
    }

    /// Marks the problems' cells, and shows the spawns when the board is too far out to.
    pub(crate) fn paint(&self, view: &BoardView) {
        let Some(found) = &self.found else { return };
        if view.is_far_out() {
            found
                .spawns
                .iter()
                .for_each(|(cell, tile)| view.tile(*tile, board::middle(*cell), 1.0));
        }
        match self.game {
            Game::Chase => mark(view, &found.chase),
            Game::Rpg => mark(view, &found.rpg),
        }
    }
}

fn mark<Fault>(view: &BoardView, problems: &[Problem<Fault>]) {
    let palette = Palette::of(view.painter.ctx());
    for (cell, severity) in problems.iter().filter_map(|it| Some((it.cell?, it.severity))) {
        view.outline(cell, palette.severity(severity));
    }
}

fn list(ui: &mut Ui, problems: &[Problem<impl Display>]) -> Option<Cell> {
    let (palette, mut chosen) = (Palette::of(ui), None);
    if problems.is_empty() {
        widgets::note(ui, icons::TICK, palette.green, &t!("editor-no-problems"));
    }
    for problem in problems {
        let icon = if problem.severity == Severity::Error { icons::ERROR } else { icons::WARNING };
        let text = widgets::located(problem);
        let content = |ui: &mut Ui| {
            ui.take_available_width();
            ui.spacing_mut().interact_size.y = 0.0;
            widgets::note(ui, icon, palette.severity(problem.severity), &text);
        };
        let card = widgets::card_button(ui, &text, false, content);
        if problem.cell.is_some() && card.on_hover_text(t!("editor-problem-tip")).clicked() {
            chosen = problem.cell;
        }
    }
    chosen
}
