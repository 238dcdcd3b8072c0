//! The list of a map's problems for the game in hand, worked out off the window's thread.

use std::fmt::Display;

use egui::{Context, Ui};

use crate::engine::game::GameKind;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Piece, Problem, Regions, Severity};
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
struct Version(Level, GameKind);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_clone_of(&other.0) && self.1 == other.1
    }
}

struct Findings {
    problems: Vec<Problem<Fault>>,
    spawns: Vec<(Cell, Piece)>,
}

/// Of either game. It is put into words when shown, so that it follows the language.
type Fault = Box<dyn Display + Send>;

/// Errors first.
fn find(level: &Level, game: GameKind) -> Vec<Problem<Fault>> {
    fn boxed(problems: Vec<Problem<impl Display + Send + 'static>>) -> Vec<Problem<Fault>> {
        let boxed = |Problem { severity, fault, cell }| Problem {
            severity,
            fault: Box::new(fault) as Fault,
            cell,
        };
        problems.into_iter().map(boxed).collect()
    }
    let regions = Regions::of(&level.map);
    match game {
        GameKind::Chase => boxed(chase::problems(level, &regions)),
        GameKind::Rpg => boxed(rpg::floor_problems(&level.map, &regions)),
    }
}

#[derive(Default)]
pub(crate) struct Problems {
    search: Latest<Version, Findings>,
}

impl Problems {
    pub(crate) fn follow(&mut self, ctx: &Context, level: &Level, game: GameKind) {
        self.search.ask(ctx, &Version(level.clone(), game), |Version(level, game), cancel| {
            let problems = find(&level, game);
            cancel.check()?;
            let spawns = level.map.pieces();
            Ok(Findings { problems, spawns: spawns.take(MOST_FAR_SPAWNS).collect() })
        });
    }

    /// In words, and its cell. It is searched for here only if the worker hasn't answered yet.
    pub(crate) fn first_error(
        &self,
        level: &Level,
        game: GameKind,
    ) -> Option<(String, Option<Cell>)> {
        let first = |problems: &[Problem<Fault>]| {
            let error = problems.iter().find(|problem| problem.severity == Severity::Error)?;
            Some((widgets::located(error), error.cell))
        };
        match &self.search.found {
            Some((of, found)) if *of == Version(level.clone(), game) => first(&found.problems),
            _ => first(&find(level, game)),
        }
    }

    /// Gives the cell of a problem that was clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Cell> {
        widgets::section(ui, &t!("editor-problems"));
        list(ui, &self.search.found.as_ref()?.1.problems)
    }

    /// Marks the problems' cells, and shows the spawns when the board is too far out to.
    pub(crate) fn paint(&self, view: &BoardView) {
        let Some((_, found)) = &self.search.found else { return };
        if view.is_far_out() {
            found
                .spawns
                .iter()
                .for_each(|(cell, piece)| view.tile(piece.tile(), board::middle(*cell), 1.0));
        }
        mark(view, &found.problems);
    }
}

fn mark(view: &BoardView, problems: &[Problem<Fault>]) {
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
