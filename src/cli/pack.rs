//! The commands that make and list packs.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use rayon::prelude::*;
use serde::Serialize;

use super::force::Force;
use super::map_args::{ReadArgs, print_warnings};
use super::output::{Failure, Output, counted};
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::Difficulty;
use crate::engine::game::GameKind;
use crate::engine::level::Cast;
use crate::engine::pack::{LevelReport, Pack, PackLevel};
use crate::formats::{PACK_EXTENSION, has_pack_extension};
use crate::store::{Home, MayReplace, Store, files, map_file};

#[derive(Subcommand)]
pub(crate) enum PackCommand {
    /// Make a pack from maps, levels and other packs
    New(NewArgs),
    /// List a pack's levels. Exits with 1 if one has errors or can't be won
    Show {
        /// A .mazepack file. A - reads standard input
        pack: PathBuf,
    },
    /// Show each player's attempts at a pack's levels
    Results {
        /// A .mazepack file
        pack: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct NewArgs {
    /// The .mazepack file to write. If it is among the maps too, it keeps its title, author and
    /// comments
    out: PathBuf,
    /// A plain map is titled by its caption, or else its file's name
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<PathBuf>,
    /// The pack's title
    #[arg(long)]
    title: Option<String>,
    /// Who made it
    #[arg(long)]
    author: Option<String>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: ReadArgs,
}

pub(crate) fn run(command: &PackCommand, home: &Home, output: Output) -> Result<(), Failure> {
    match command {
        PackCommand::Show { pack } => show(pack, output),
        PackCommand::Results { pack } => {
            super::class::results(pack, &Store::new(home.clone()), output)
        }
        PackCommand::New(args) => new(args, home, output),
    }
}

fn new(args: &NewArgs, home: &Home, output: Output) -> Result<(), Failure> {
    let out = &args.out;
    if !has_pack_extension(out) {
        return Err(Failure::refused(format!(
            "{}: a pack's name ends in .{}.",
            out.display(),
            PACK_EXTENSION
        )));
    }
    let mut pack = Pack::default();
    let mut levels = Vec::new();
    for path in &args.maps {
        let file = args.reading.open_all(path)?;
        match file.level.in_pack().filter(|_| files::is_same_file(&map_file::split(path).0, out)) {
            Some(own) => {
                pack = Pack::clone(&own.pack);
                levels.extend(file.named_levels().iter().map(|level| level.spec().clone()));
            }
            None => levels.extend(file.titled_specs()),
        }
    }
    let count = levels.len();
    if count > Pack::MOST_LEVELS {
        return Err(Failure::refused(format!(
            "These are {count} levels; a pack holds {}.",
            Pack::MOST_LEVELS
        )));
    }
    pack.levels = levels.into_iter().map(Into::into).collect();
    if let Some(title) = &args.title {
        pack.title.set("", title);
    }
    if let Some(author) = &args.author {
        pack.author.clone_from(author);
    }
    map_file::write_pack(&args.force.destination(out, home, MayReplace::Nothing), &pack)?;
    output.report(&serde_json::json!({ "written": count }), || {
        format!("{}: {}", out.display(), counted(count, "level"))
    })
}

/// What `pack show --json` prints.
#[derive(Serialize)]
struct PackListing<'a> {
    title: &'a str,
    author: &'a str,
    levels: Vec<ListedLevel>,
}

#[derive(Serialize)]
struct ListedLevel {
    title: String,
    game: GameKind,
    #[serde(flatten)]
    cast: Cast,
    verdict: Option<&'static str>,
    turns: Option<u32>,
    /// The turns of a win that is shorter than the stored route, if there is one.
    shorter: Option<u32>,
    reason: Option<String>,
    difficulty: Option<Difficulty>,
}

fn show(path: &Path, output: Output) -> Result<(), Failure> {
    let pack = print_warnings(path, ReadArgs::default().read(path)?).level.to_pack_level().pack;
    let reports: Vec<LevelReport> = pack
        .levels
        .par_iter()
        .map(|spec| spec.report(&Cancel::default()))
        .collect::<Result<_, _>>()?;
    let shorter_routes: Vec<_> = pack
        .levels
        .par_iter()
        .map(|spec| spec.shorter_route(&Cancel::default()))
        .collect::<Result<_, _>>()?;
    let listed_level =
        |(level, LevelReport { status, difficulty }): (PackLevel, &LevelReport)| ListedLevel {
            shorter: shorter_routes[level.index].as_ref().map(|route| route.turns()),
            title: level.name_in(""),
            game: level.spec().game,
            cast: level.spec().level().cast,
            verdict: status.verdict_name(),
            turns: status.par(),
            reason: status.cause(),
            difficulty: status.par().and(*difficulty).map(|span| span.most),
        };
    let levels = PackLevel::all(&pack).zip(&reports).map(listed_level).collect();
    let listing = PackListing { title: pack.name(""), author: &pack.author, levels };
    output.report(&listing, || {
        let by = if listing.author.is_empty() {
            String::new()
        } else {
            format!(", by {}", listing.author)
        };
        let line = |((number, level), LevelReport { status, difficulty }): (
            (usize, &ListedLevel),
            &LevelReport,
        )| {
            let rated = difficulty.map(|span| format!("; difficulty {span}")).unwrap_or_default();
            let reason =
                level.reason.as_ref().map(|reason| format!(". {reason}")).unwrap_or_default();
            let cast = if level.game == GameKind::Rpg {
                String::new()
            } else {
                format!("{}; ", level.cast)
            };
            let shorter = level.shorter.map(|turns| format!(", but a win in {turns} turns exists"));
            let shorter = shorter.unwrap_or_default();
            format!("#{number} {}: {cast}{}{shorter}{rated}{reason}", level.title, status.label())
        };
        let lines = [format!("{}{by}", listing.title)]
            .into_iter()
            .chain((1..).zip(&listing.levels).zip(&reports).map(line));
        lines.map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n")
    })?;
    match (1..).zip(reports.iter().map(|it| &it.status)).find(|(_, status)| status.is_bad()) {
        Some((number, status)) => Err(Failure::Unplayable(format!(
            "{}#{number}: {}",
            path.display(),
            status.cause().unwrap_or_default()
        ))),
        None => Ok(()),
    }
}
