//! The commands `check` and `convert`.

use std::fmt::Display;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::force::Force;
use super::map_args::{MapArgs, is_standard_stream, located, unplayable, unplayable_chase};
use super::output::{self, Failure, Output, counted};
use crate::engine::game::GameKind;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Problem, Regions, Severity};
use crate::engine::pack::AnyLevel;
use crate::engine::{chase, rpg};
use crate::formats::{Export, ReadMap, Warning};
use crate::store::map_file::MapFile;
use crate::store::{Home, MayReplace, map_file};

/// What `check --json` prints.
#[derive(Serialize)]
struct CheckOutput {
    width: i32,
    height: i32,
    floor: usize,
    regions: usize,
    problems: Vec<ReportedProblem>,
}

#[derive(Serialize)]
struct ReportedProblem {
    severity: Severity,
    message: String,
    cell: Option<Cell>,
}

pub(crate) fn check(args: &MapArgs, output: Output) -> Result<(), Failure> {
    let MapFile { read, level, .. } = args.reading.open(&args.path)?;
    let regions = Regions::of(&read.map);
    if level.spec().game == GameKind::Rpg {
        let problems = rpg::floor_problems(&read.map, &regions);
        report(args, &read, &regions, &problems, output)?;
        return rpg::first_error(problems).map_err(|error| unplayable(&args.path, &error));
    }
    let problems = chase::problems(&level.level(), &regions);
    report(args, &read, &regions, &problems, output)?;
    let error = problems.iter().find(|problem| problem.severity == Severity::Error);
    error.map_or(Ok(()), |error| Err(unplayable_chase(&args.path, &level, error)))
}

fn report(
    args: &MapArgs,
    read: &ReadMap,
    regions: &Regions,
    problems: &[Problem<impl Display>],
    output: Output,
) -> Result<(), Failure> {
    let of_the_game = problems.iter().map(|problem| ReportedProblem {
        severity: problem.severity,
        message: problem.fault.to_string(),
        cell: problem.cell,
    });
    let of_the_file =
        read.warnings.iter().filter(|warning| warning.is_fault()).map(|warning| ReportedProblem {
            severity: Severity::Warning,
            message: warning.to_string(),
            cell: warning.cell(),
        });
    let size = read.map.size();
    let report = CheckOutput {
        width: size.width(),
        height: size.height(),
        floor: read.map.open_count(),
        regions: regions.all().len(),
        problems: of_the_game.chain(of_the_file).collect(),
    };
    output.report(&report, || {
        let (path, format) = (args.path.display(), read.format);
        let (floor, regions) =
            (counted(report.floor, "floor cell"), counted(report.regions, "region"));
        let mut lines = vec![format!("{path}: {format}, {size}, {floor} in {regions}")];
        // The file's own warnings have gone to standard error.
        lines.extend(problems.iter().map(|problem| match problem.severity {
            Severity::Error => format!("  error: {}", located(problem)),
            Severity::Warning => format!("  warning: {}", located(problem)),
        }));
        lines.extend(report.problems.is_empty().then(|| "No problems.".to_owned()));
        lines.join("\n")
    })
}

#[derive(Args)]
pub(crate) struct ConvertArgs {
    #[command(flatten)]
    input: MapArgs,
    /// The file to write: .txt or no extension (text map), .map (Moving AI), .tmx, .tmj or .json
    /// (Tiled), .png, or .mazepack. A - prints the text map
    out: PathBuf,
    /// Leave out the pieces. As text, this is the form that the original terminal game reads
    #[arg(long)]
    walls_only: bool,
    #[command(flatten)]
    force: Force,
}

/// What `convert --json` prints.
#[derive(Serialize)]
struct ConvertOutput {
    /// The warnings from reading the map, followed by those from writing it.
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<Map>,
}

pub(crate) fn convert(args: &ConvertArgs, home: &Home, output: Output) -> Result<(), Failure> {
    let mut export = map_file::export_for(&args.out)?;
    let file = args.input.reading.open(&args.input.path)?;
    let is_one_of_several_grids = file.is_several_grids();
    let MapFile { read, mut level, .. } = file;
    if is_one_of_several_grids {
        // One map out of a text with several is treated as a plain map. Unlike a real pack's level,
        // it has no title or other keys whose loss needs a warning.
        level = AnyLevel::plain(&level.name(), level.level());
    }
    let (mut map, mut losses) = (read.map, Vec::new());
    if args.walls_only {
        losses.extend(Warning::dropped_markers(&map));
        losses.extend(Export::WallsOnly.lost_keys(&level));
        map = map.without_markers();
        level = AnyLevel::plain(&level.name(), Level::classic(map.clone()));
        if export == Export::Text {
            export = Export::WallsOnly;
        }
    }
    let prints = is_standard_stream(&args.out);
    let mut text = Vec::new();
    if prints {
        let written = export.write(&map, level.level().cast);
        text = written.bytes;
        losses.extend(written.warnings);
        losses.extend(export.lost_keys(&level));
    } else {
        let to = args.force.destination(&args.out, home, MayReplace::SameKind);
        losses.extend(map_file::write_level(&to, &level, export)?);
    }
    for loss in &losses {
        output::warn(format_args!("{}: {loss}", args.out.display()));
    }
    if !output.json {
        return output::print(&text);
    }
    let warnings = read.warnings.iter().chain(&losses).map(Warning::to_string).collect();
    output.report(&ConvertOutput { warnings, map: prints.then_some(map) }, String::new)
}
