//! The command `inspect`, which says what each edit of a single cell would do to one deal.

use rayon::prelude::*;
use serde::Serialize;

use super::deals::{SeededMap, verdict_text};
use super::output::{Failure, Output};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::inspection::Inspection;
use crate::engine::chase::solver::{BareVerdict, MOST_ROUTES, RatingPrecision, Route, Solver};
use crate::engine::map::{Cell, Tile};

/// A verdict with its par, as `inspect --json` prints it for the deal and for each edit.
#[derive(Serialize)]
struct VerdictOutput {
    verdict: &'static str,
    turns: Option<u32>,
    shortest: bool,
}

impl From<&BareVerdict> for VerdictOutput {
    fn from(verdict: &BareVerdict) -> Self {
        let route = verdict.route();
        Self {
            verdict: verdict.name(),
            turns: route.map(Route::turns),
            shortest: route.is_some_and(Route::is_shortest),
        }
    }
}

#[derive(Serialize)]
struct EditOutput {
    cell: Cell,
    to: Tile,
    #[serde(flatten)]
    result: VerdictOutput,
}

/// What `inspect --json` prints.
#[derive(Serialize)]
struct InspectOutput {
    #[serde(flatten)]
    deal: VerdictOutput,
    routes: Option<u16>,
    unneeded: Vec<Cell>,
    edits: Vec<EditOutput>,
}

pub(crate) fn run(deal: &SeededMap, output: Output) -> Result<(), Failure> {
    let ((dealer, seed), cancel) = (deal.load()?, Cancel::default());
    let (game, solver) = (dealer.game(seed), Solver::new(dealer));
    if let Some(limit) = solver.too_big() {
        return Err(Failure::Unplayable(format!("{}: {limit}", deal.map.path.display())));
    }
    let verdict = solver.solve_with_par(&game, &cancel)?;
    let inspection = Inspection::new(&game, (&verdict).into());
    let routes = match verdict.route().filter(|route| route.is_shortest()) {
        Some(route) => solver.shortest_routes(&game, route, &cancel)?.map(|it| it.count),
        None => None,
    };
    let unneeded = match routes.zip(solver.rate(&game, RatingPrecision::Full, &cancel)?) {
        Some((count, rating)) => inspection.needless_pieces(count, rating.difficulty, &cancel)?,
        None => Vec::new(),
    };
    let cells =
        inspection.editable_cells().filter_map(|cell| Some((cell, inspection.edit_of(cell)?)));
    let edits = Vec::from_iter(cells)
        .into_par_iter()
        .map(|(cell, to)| {
            Ok(EditOutput { cell, to, result: (&inspection.verdict_after(cell, &cancel)?).into() })
        })
        .collect::<Result<_, Cancelled>>()?;
    let report = InspectOutput { deal: inspection.verdict().into(), routes, unneeded, edits };
    output.report(&report, || {
        let routes = report.routes.map(|count| {
            format!(
                "Shortest routes: {count}{}",
                if count == MOST_ROUTES { " or more" } else { "" }
            )
        });
        let unneeded = report
            .unneeded
            .iter()
            .map(|it| format!("Changes nothing: {} at {it}", inspection.map().get(*it)));
        let lines = [verdict_text(&verdict)].into_iter().chain(routes).chain(unneeded);
        Vec::from_iter(lines.chain(edit_lines(&report))).join("\n")
    })
}

/// Describes each edit that changes the verdict or the par, and counts the others.
fn edit_lines(InspectOutput { deal, edits, .. }: &InspectOutput) -> Vec<String> {
    let differs =
        |edit: &&EditOutput| (edit.result.verdict, edit.result.turns) != (deal.verdict, deal.turns);
    let line = |EditOutput { cell, to, result }: &EditOutput| {
        let outcome = match result.turns {
            Some(turns) if result.shortest => format!("par {turns}"),
            Some(turns) => format!("par at most {turns}"),
            None => result.verdict.to_owned(),
        };
        format!("{to} at {cell}: {outcome}")
    };
    let mut lines = Vec::from_iter(edits.iter().filter(differs).map(line));
    lines.push(format!(
        "Edits that change neither the verdict nor the par: {}",
        edits.len() - lines.len()
    ));
    lines
}
