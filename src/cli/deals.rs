//! The commands `deal`, `solve` and `survey`. A deal is the placing of a chase's pieces from a
//! seed.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::Args;
use serde::Serialize;

use super::map_args::MapArgs;
use super::output::{self, Failure, Output};
use super::threads::every_core;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{RouteQuality, Solver, SolverVerdict, Survey};
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map};
use crate::formats::map_text;
use crate::i18n::remedy;

/// The arguments that name one deal: a map and a seed.
#[derive(Args)]
pub(crate) struct SeededMap {
    #[command(flatten)]
    pub map: MapArgs,
    /// Decides the places that the map does not pin [default: the level's own, else 0]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

impl SeededMap {
    pub(super) fn load(&self) -> Result<(Dealer, Seed), Failure> {
        let loaded = self.map.load()?;
        Ok((loaded.dealer()?, loaded.seed(self.seed)))
    }
}

#[derive(Args)]
pub(crate) struct DealArgs {
    #[command(flatten)]
    deal: SeededMap,
    /// Take the first deal from the seed on that is proved winnable. Tries 500 seeds, or as few as
    /// 10 on a big map, and exits with 1 if none is fair
    #[arg(long)]
    fair: bool,
}

#[derive(Args)]
pub(crate) struct SurveyArgs {
    #[command(flatten)]
    first: SeededMap,
    /// How many deals to settle, from the seed on
    #[arg(long, value_name = "N", default_value_t = 100)]
    deals: u64,
    /// Skip the search for each deal's par, which takes most of the time
    #[arg(long)]
    no_par: bool,
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Self {
        Self::refused("cancelled")
    }
}

/// What `deal --json` prints.
#[derive(Serialize)]
struct DealOutput {
    seed: Seed,
    map: Map,
}

pub(crate) fn deal(DealArgs { deal, fair }: &DealArgs, output: Output) -> Result<(), Failure> {
    let (dealer, mut seed) = deal.load()?;
    if *fair {
        let found = Solver::new(dealer.clone()).fair_deal(seed, &Cancel::default())?;
        let path = deal.map.path.display();
        seed =
            found.map_err(|why| Failure::Unplayable(format!("{path}: no fair deal. {why}")))?.seed;
    }
    let dealt = DealOutput { seed, map: dealer.deal(seed).pinned_on(&dealer.level().map) };
    output.report(&dealt, || map_text(&dealt.map))
}

/// What `solve --json` prints.
#[derive(Default, Serialize)]
struct SolveOutput<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    /// Whether it is proved that no win is shorter.
    shortest: bool,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blame: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a [Cell]>,
}

pub(crate) fn solve(deal: &SeededMap, output: Output) -> Result<(), Failure> {
    let (dealer, seed) = deal.load()?;
    let verdict =
        Solver::new(dealer.clone()).solve_with_par(&dealer.game(seed), &Cancel::default())?;
    let bare = SolveOutput { verdict: verdict.name(), ..SolveOutput::default() };
    let solved = match &verdict {
        SolverVerdict::Winnable(route) => SolveOutput {
            route: Some(route.to_string()),
            turns: Some(route.turns()),
            shortest: route.is_shortest(),
            ..bare
        },
        SolverVerdict::Unwinnable(reason) => SolveOutput {
            reason: Some(reason.to_string()),
            blame: Some(reason.blame()),
            cells: Some(reason.cells()),
            ..bare
        },
        SolverVerdict::Undecided(limit) => SolveOutput { reason: Some(limit.to_string()), ..bare },
    };
    output.report(&solved, || verdict_text(&verdict))
}

pub(super) fn verdict_text(verdict: &SolverVerdict) -> String {
    match verdict {
        SolverVerdict::Winnable(route) => format!("Winnable, {}\n{route}", route.par_text()),
        SolverVerdict::Unwinnable(reason) => format!("Unwinnable\n{reason}\n{}", remedy(reason)),
        SolverVerdict::Undecided(limit) => format!("Undecided\n{limit}"),
    }
}

/// What `survey --json` prints.
#[derive(Serialize)]
struct SurveyOutput {
    deals: u64,
    winnable: u64,
    unwinnable: u64,
    undecided: u64,
    median_par: Option<u32>,
}

pub(crate) fn survey(
    SurveyArgs { first, deals, no_par }: &SurveyArgs,
    output: Output,
) -> Result<(), Failure> {
    let (dealer, seed) = first.load()?;
    let solver = Solver::new(dealer);
    let quality = if *no_par { RouteQuality::Any } else { RouteQuality::Shortest };
    let survey =
        solver.survey(every_core(), seed, *deals, quality, &Cancel::default(), |so_far| {
            show_progress(format_args!("{} of {deals} deals", so_far.deals()));
        })?;
    show_progress("");
    if let Some(limit) = solver.too_big() {
        output::warn(format_args!("{}: {limit}", first.map.path.display()));
    }
    let surveyed = SurveyOutput {
        deals: survey.deals(),
        winnable: survey.winnable,
        unwinnable: survey.unwinnable,
        undecided: survey.undecided,
        median_par: survey.median_par(),
    };
    output.report(&surveyed, || survey_text(&survey))
}

/// Overwrites the current line of standard error, if that is a terminal.
fn show_progress(line: impl Display) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:50}\r{line}", "");
    }
}

fn survey_text(survey: &Survey) -> String {
    let Survey { winnable, unwinnable, undecided, .. } = survey;
    let counts = format!("{winnable} winnable, {unwinnable} unwinnable, {undecided} undecided");
    match survey.par_range().zip(survey.median_par()) {
        Some(((least, most), median)) => {
            format!("{counts}\nPar {least} to {most}, median {median}")
        }
        None => counts,
    }
}
