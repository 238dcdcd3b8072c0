//! The commands that read and write maps.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::map_args::{MapArgs, located, unplayable};
use super::output::{self, Failure, Output, counted};
use crate::engine::chase;
use crate::engine::map::{Cell, Map, Regions, Severity, Tile};
use crate::formats::{Export, Warning};
use crate::store::map_file;

#[derive(Serialize)]
struct Report {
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

pub fn check(args: &MapArgs, output: Output) -> Result<(), Failure> {
    let read = args.tiled.open(&args.path)?.read;
    let regions = Regions::of(&read.map);
    let problems = chase::problems(&read.map, &regions);
    let of_the_chase = problems.iter().map(|problem| ReportedProblem {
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
    let report = Report {
        width: size.width(),
        height: size.height(),
        floor: read.map.open_count(),
        regions: regions.all().len(),
        problems: of_the_chase.chain(of_the_file).collect(),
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
    })?;
    let error = problems.iter().find(|problem| problem.severity == Severity::Error);
    error.map_or(Ok(()), |error| Err(unplayable(&args.path, error)))
}

#[derive(Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    input: MapArgs,
    /// The file to write: .txt or no extension (text map), .map (Moving AI), .tmx, .tmj or .json
    /// (Tiled), or .png. A - prints the text map
    out: PathBuf,
    /// Leave out the markers. As text, this is the form that the original terminal game reads
    #[arg(long)]
    walls_only: bool,
}

pub fn convert(args: &ConvertArgs) -> Result<(), Failure> {
    let export = map_file::export_for(&args.out)?;
    let mut map = args.input.tiled.open(&args.input.path)?.read.map;
    let mut warnings = Vec::new();
    let export = match export {
        Export::Text if args.walls_only => Export::WallsOnly,
        other if args.walls_only => {
            warnings.extend(Warning::dropped_markers(&map));
            map = Map::from_fn(map.size(), |cell| map.get(cell).min(Tile::Floor));
            other
        }
        other => other,
    };
    if args.out == Path::new("-") {
        let written = export.write(&map);
        output::print(&written.bytes)?;
        warnings.iter().chain(&written.warnings).for_each(output::warn);
    } else {
        for warning in warnings.into_iter().chain(map_file::write(&args.out, &map, export)?) {
            output::warn(format_args!("{}: {warning}", args.out.display()));
        }
    }
    Ok(())
}
