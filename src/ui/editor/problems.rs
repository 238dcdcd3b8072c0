//! The list of a map's problems for both games, worked out off the window's thread.

use std::fmt::Display;

use egui::{Context, Ui};

use crate::engine::level::Level;
use crate::engine::map::{Cell, Problem, Regions, Severity, Tile};
use crate::engine::{chase, rpg};
use crate::i18n::t;
use crate::ui::kit::board::{self, BoardView};
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::{icons, widgets};

/// More than a playable chase can have.
const MOST_FAR_SPAWNS: usize = 32;

/// Equal only to its clones, which is quicker to tell than equal content.
#[derive(Clone)]
struct Version(Level);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_clone_of(&other.0)
    }
}

struct Findings {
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
    search: Latest<Version, Findings>,
    game: Game,
}

impl Problems {
    pub(crate) fn follow(&mut self, ctx: &Context, level: &Level) {
        self.search.ask(ctx, &Version(level.clone()), |Version(level), _| {
            let map = &level.map;
            let regions = Regions::of(map);
            let spawns = map.markers().filter(|(_, tile)| tile.is_spawn());
            Ok(Findings {
                chase: chase::problems(&level, &regions),
                rpg: rpg::problems(map, &regions),
                spawns: spawns.take(MOST_FAR_SPAWNS).collect(),
            })
        });
    }

    pub(crate) fn is_for_the_chase(&self) -> bool {
        self.game == Game::Chase
    }

    /// Gives the cell of a problem that was clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Cell> {
        widgets::section(ui, &t!("editor-problems"));
        let found = self.search.found.as_ref().map(|(_, found)| found);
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
        let Some((_, found)) = &self.search.found else { return };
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
