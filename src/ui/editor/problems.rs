//! The list of what is wrong with a map for the game that it is drawn for. A worker thread finds
//! the problems.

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

/// At most this many pieces are drawn when the board is zoomed far out. No playable chase has more.
const MOST_FAR_SPAWNS: usize = 32;

/// A level, and the game to check it for. It is equal only to its clones, which is quicker to tell
/// than equal content.
#[derive(Clone)]
struct LevelToCheck(Level, GameKind);

impl PartialEq for LevelToCheck {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_clone_of(&other.0) && self.1 == other.1
    }
}

/// The result of checking a level.
struct LevelProblems {
    problems: Vec<Problem<AnyGameFault>>,
    /// The first few pieces on the map, to be drawn when the board is zoomed far out.
    spawns: Vec<(Cell, Piece)>,
}

/// A fault of either game. It is put into words when it is shown, so that it follows the language.
type AnyGameFault = Box<dyn Display + Send>;

/// Lists the level's problems, with the errors before the warnings.
fn find(level: &Level, game: GameKind) -> Vec<Problem<AnyGameFault>> {
    fn boxed(problems: Vec<Problem<impl Display + Send + 'static>>) -> Vec<Problem<AnyGameFault>> {
        let boxed = |Problem { severity, fault, cell }| Problem {
            severity,
            fault: Box::new(fault) as AnyGameFault,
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

/// The problems of one document's current level.
#[derive(Default)]
pub(crate) struct Problems {
    search: Latest<LevelToCheck, LevelProblems>,
}

impl Problems {
    /// Checks the level again if it has changed. Call it every frame.
    pub(crate) fn follow(&mut self, ctx: &Context, level: &Level, game: GameKind) {
        self.search.ask(
            ctx,
            &LevelToCheck(level.clone(), game),
            |LevelToCheck(level, game), cancel| {
                let problems = find(&level, game);
                cancel.check()?;
                let spawns = level.map.pieces();
                Ok(LevelProblems { problems, spawns: spawns.take(MOST_FAR_SPAWNS).collect() })
            },
        );
    }

    /// Returns the level's first error in words, with its cell. If the worker has not answered for
    /// this level yet, the level is checked here, on the caller's thread.
    pub(crate) fn first_error(
        &self,
        level: &Level,
        game: GameKind,
    ) -> Option<(String, Option<Cell>)> {
        let first = |problems: &[Problem<AnyGameFault>]| {
            let error = problems.iter().find(|problem| problem.severity == Severity::Error)?;
            Some((widgets::problem_text(error), error.cell))
        };
        match &self.search.found {
            Some((of, found)) if *of == LevelToCheck(level.clone(), game) => first(&found.problems),
            _ => first(&find(level, game)),
        }
    }

    /// Shows the list, unless it is empty. Returns the cell of a problem that was clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Cell> {
        let problems = Some(&self.search.found.as_ref()?.1.problems).filter(|it| !it.is_empty())?;
        ui.separator();
        widgets::section(ui, &t!("editor-problems"));
        list(ui, problems)
    }

    /// Marks the problems' cells. It also draws the pieces when the board is zoomed too far out to
    /// draw them itself.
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

fn mark(view: &BoardView, problems: &[Problem<AnyGameFault>]) {
    let palette = Palette::of(view.painter.ctx());
    for (cell, severity) in problems.iter().filter_map(|it| Some((it.cell?, it.severity))) {
        view.outline(cell, palette.severity(severity));
    }
}

fn list(ui: &mut Ui, problems: &[Problem<impl Display>]) -> Option<Cell> {
    let (palette, mut chosen) = (Palette::of(ui), None);
    for problem in problems {
        let icon = if problem.severity == Severity::Error { icons::ERROR } else { icons::WARNING };
        let text = widgets::problem_text(problem);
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
