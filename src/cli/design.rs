//! The commands that rate, mend and tune a level.

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::deals::{SeededMap, verdict_text};
use super::output::{self, Failure, Output};
use super::play::read_moves;
use crate::engine::cancel::Cancel;
use crate::engine::chase::design::{
    Assessment, DesignGoal, DesignRequest, DifficultyTarget, Proposal,
};
use crate::engine::chase::solver::{Difficulty, Solver};
use crate::engine::level::Cast;
use crate::engine::map::{Cell, Map};
use crate::formats::map_text;

#[derive(Args)]
pub(crate) struct MendArgs {
    #[command(flatten)]
    deal: SeededMap,
    /// Instead, build the fewest walls, at most three, after which these moves still win and no
    /// shorter win exists
    #[arg(long, value_name = "MOVES")]
    route: Option<String>,
}

#[derive(Args)]
pub(crate) struct TuneArgs {
    #[command(flatten)]
    deal: SeededMap,
    /// The rating to come within 10 of, from 0 to 100
    #[arg(long, value_name = "N", value_parser = parse_difficulty)]
    difficulty: Difficulty,
}

pub(super) fn parse_difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let difficulty = text.trim().parse().ok().map(Difficulty);
    difficulty.filter(|it| *it <= Difficulty::HARDEST).ok_or("write a whole number from 0 to 100")
}

pub(crate) fn rate(deal: &SeededMap, output: Output) -> Result<(), Failure> {
    let (dealer, seed) = deal.load()?;
    let (verdict, rating) =
        Solver::new(dealer.clone()).solve_and_rate(&dealer.game(seed), &Cancel::default())?;
    let difficulty = rating.map(|rating| rating.difficulty);
    output.report(&json!({ "verdict": verdict.name(), "difficulty": difficulty }), || {
        difficulty.map_or_else(|| verdict_text(&verdict), |it| Assessment::Winnable(it).to_string())
    })
}

pub(crate) fn mend(MendArgs { deal, route }: &MendArgs, output: Output) -> Result<(), Failure> {
    let moves = route.as_deref().map(|route| read_moves("--route", route)).transpose()?;
    let (dealer, seed) = deal.load()?;
    let goal = match moves {
        None => DesignGoal::Mend,
        Some(moves) => {
            DesignGoal::CloseShortcut(dealer.game(seed).win_by(&moves).ok_or_else(|| {
                Failure::refused(format!(
                    "{}: the moves of --route don't win this deal.",
                    deal.map.path.display()
                ))
            })?)
        }
    };
    propose_changes(deal, DesignRequest::new(dealer, goal, seed), output)
}

pub(crate) fn tune(
    TuneArgs { deal, difficulty }: &TuneArgs,
    output: Output,
) -> Result<(), Failure> {
    let ((dealer, seed), goal) =
        (deal.load()?, DesignGoal::Tune(DifficultyTarget::around(*difficulty)));
    propose_changes(deal, DesignRequest::new(dealer, goal, seed), output)
}

/// What `mend --json` and `tune --json` print.
#[derive(Serialize)]
struct ProposalOutput<'a> {
    map: &'a Map,
    changes: usize,
    cells: &'a [Cell],
    difficulty: Option<Difficulty>,
}

/// Searches for changes to the map that reach the request's goal, and prints the best map found. Fails after
/// printing if that map misses the goal.
fn propose_changes(
    deal: &SeededMap,
    request: DesignRequest,
    output: Output,
) -> Result<(), Failure> {
    let cast = request.dealer.level().cast;
    let proposal = request.propose(&Cancel::default())?;
    let Proposal { map, changes, assessment, .. } = &proposal;
    if cast != Cast::implied_by(map) && !output.json {
        output::warn("a text map holds no cast: read this one back with --cast drawn");
    }
    output.report(
        &ProposalOutput {
            map,
            changes: changes.len(),
            cells: changes,
            difficulty: assessment.difficulty(),
        },
        || map_text(map),
    )?;
    check_goal_reached(&proposal)
        .map_err(|miss| Failure::Unplayable(format!("{}: {miss}", deal.map.path.display())))
}

/// Returns a message that explains the miss, if the proposal doesn't reach its goal.
pub(super) fn check_goal_reached(proposal: &Proposal) -> Result<(), String> {
    match proposal.assessment {
        _ if proposal.reaches_goal => Ok(()),
        Assessment::TooBig(limit) => Err(limit.to_string()),
        assessment => Err(format!(
            "the goal was not reached within the budget, and this is the nearest that was found. {assessment}."
        )),
    }
}
