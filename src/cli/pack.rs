//! The commands that make and list packs.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use rayon::prelude::*;
use serde::Serialize;

use super::map_args::{ReadArgs, warned};
use super::output::{Failure, Output, counted};
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::Difficulty;
use crate::engine::level::Cast;
use crate::formats::pack::{Appraisal, Check, Pack, PackLevel, Text};
use crate::store::files;

#[derive(Subcommand)]
pub(crate) enum PackCommand {
    /// Make a pack from maps, levels and other packs
    New {
        /// The .mazepack file to write
        out: PathBuf,
        /// A plain map is titled by its caption, or else its file's name
        #[arg(value_name = "MAP", required = true)]
        maps: Vec<PathBuf>,
        /// The pack's title
        #[arg(long, default_value = "", hide_default_value = true)]
        title: String,
        /// Who made it
        #[arg(long, default_value = "", hide_default_value = true)]
        author: String,
        #[command(flatten)]
        reading: ReadArgs,
    },
    /// List a pack's levels. Exits with 1 if one has errors, or a fixed deal that can't be won
    Show {
        /// A .mazepack file. A - reads standard input
        pack: PathBuf,
    },
}

pub(crate) fn run(command: &PackCommand, output: Output) -> Result<(), Failure> {
    match command {
        PackCommand::Show { pack } => show(pack, output),
        PackCommand::New { out, maps, title, author, reading } => {
            // Or a forgotten OUT would cost the first map.
            if !Pack::is_named(out) {
                return Err(Failure::refused(format!(
                    "{}: a pack's name ends in .{}.",
                    out.display(),
                    Pack::EXTENSION
                )));
            }
            let mut pack = Pack::default();
            (pack.title, pack.author) = (Text::new(title), author.clone());
            for path in maps {
                pack.levels.extend(reading.open_all(path)?.entries());
            }
            let levels = pack.levels.len();
            if levels > Pack::MOST_LEVELS {
                return Err(Failure::refused(format!(
                    "These are {levels} levels; a pack holds {}.",
                    Pack::MOST_LEVELS
                )));
            }
            files::write(out, pack.write().as_bytes()).map_err(Failure::refused)?;
            output.report(&serde_json::json!({ "written": levels }), || {
                format!("{}: {}", out.display(), counted(levels, "level"))
            })
        }
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    title: &'a str,
    author: &'a str,
    levels: Vec<ShownLevel>,
}

#[derive(Serialize)]
struct ShownLevel {
    title: String,
    game: &'static str,
    #[serde(flatten)]
    cast: Cast,
    verdict: Option<&'static str>,
    turns: Option<u32>,
    reason: Option<String>,
    difficulty: Option<Difficulty>,
}

fn show(path: &Path, output: Output) -> Result<(), Failure> {
    let pack = warned(path, ReadArgs::default().read(path)?).level.pack;
    let checks: Vec<Appraisal> = pack
        .levels
        .par_iter()
        .map(|entry| entry.appraise(&Cancel::default()))
        .collect::<Result<_, _>>()?;
    let shown_level =
        |(level, Appraisal { check, difficulty }): (PackLevel, &Appraisal)| ShownLevel {
            title: level.name(),
            game: if level.entry().is_rpg { "rpg" } else { "chase" },
            cast: level.level().cast,
            verdict: if let Check::Fixed(verdict) = check { Some(verdict.name()) } else { None },
            turns: check.par(),
            reason: check.cause(),
            difficulty: check.par().and(*difficulty).map(|span| span.most),
        };
    let levels = PackLevel::all(&pack).zip(&checks).map(shown_level).collect();
    let shown = Shown { title: pack.name(""), author: &pack.author, levels };
    output.report(&shown, || {
        let by =
            if shown.author.is_empty() { String::new() } else { format!(", by {}", shown.author) };
        let line = |((number, level), Appraisal { check, difficulty }): (
            (usize, &ShownLevel),
            &Appraisal,
        )| {
            let rated = difficulty.map(|span| format!("; difficulty {span}")).unwrap_or_default();
            let reason =
                level.reason.as_ref().map(|reason| format!(". {reason}")).unwrap_or_default();
            let cast =
                if level.game == "rpg" { String::new() } else { format!("{}; ", level.cast) };
            format!("#{number} {}: {cast}{}{rated}{reason}", level.title, check.label())
        };
        let lines = [format!("{}{by}", shown.title)]
            .into_iter()
            .chain((1..).zip(&shown.levels).zip(&checks).map(line));
        lines.map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n")
    })?;
    match (1..).zip(checks.iter().map(|it| &it.check)).find(|(_, check)| check.is_bad()) {
        Some((number, check)) => Err(Failure::Unplayable(format!(
            "{}#{number}: {}",
            path.display(),
            check.cause().unwrap_or_default()
        ))),
        None => Ok(()),
    }
}
