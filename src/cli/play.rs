//! The command `play`, which plays a chase from a string of moves.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::map_args::{LoadedMap, MapArgs, is_standard_stream};
use super::output::{self, Failure, Output};
use super::stored::summary;
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{Route, Solver};
use crate::engine::chase::{Chase, ChaseRefusal, ChaseStart, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::Cell;
use crate::i18n::player_name;
use crate::store::{Play, PlayerName, Standing, Store, check_highscores, files};

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    map: MapArgs,
    /// U, D, L, R and . (wait); a - reads them from standard input. A refused step takes no
    /// turn, and moves after the end are ignored
    #[arg(long)]
    moves: String,
    /// The deal of the pieces that the map doesn't pin [default: the level's own, else 0]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Also print the positions after each turn
    #[arg(long)]
    trace: bool,
    /// Record the score under this name of at most 40 characters, if it is above 0
    #[arg(long)]
    name: Option<String>,
    /// Also enter the score in this Highscores.dat
    #[arg(long, value_name = "FILE", requires = "name")]
    highscores: Option<PathBuf>,
}

/// What `play --json` prints.
#[derive(Serialize)]
struct PlayOutput {
    outcome: Outcome,
    turns: u32,
    #[serde(flatten)]
    last: TurnOutput,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<TurnOutput>>,
}

/// The score and the pieces' positions after one turn.
#[derive(Serialize)]
struct TurnOutput {
    score: u32,
    potter: Cell,
    /// This field and `traal` repeat the first monster of each kind, for scripts that expect the
    /// classic cast.
    gnome: Option<Cell>,
    traal: Option<Cell>,
    gnomes: Vec<Cell>,
    traals: Vec<Cell>,
    /// The Ogres that have not fallen into a pit.
    ogres: Vec<Cell>,
    /// How many keys Potter holds.
    keys: u32,
    /// Whether the gates are the opposite of how they were drawn.
    switched: bool,
}

impl TurnOutput {
    fn of(game: &Chase) -> Self {
        let at = game.position();
        let (gnomes, traals): (_, Vec<_>) =
            (at.gnomes.to_vec(), at.traals.iter().map(|it| it.cell).collect());
        let (gnome, traal) = (gnomes.first().copied(), traals.first().copied());
        Self {
            score: game.score(),
            potter: at.potter,
            gnome,
            traal,
            gnomes,
            traals,
            ogres: at.ogres_left().collect(),
            keys: at.mechanisms.keys_held(),
            switched: at.mechanisms.is_switched(),
        }
    }

    fn positions(&self) -> String {
        let gnomes = self.gnomes.iter().map(|cell| format!(", Gnome {cell}"));
        let traals = self.traals.iter().map(|cell| format!(", Traal {cell}"));
        let ogres = self.ogres.iter().map(|cell| format!(", Ogre {cell}"));
        let keys = (self.keys > 0).then(|| format!(", keys {}", self.keys));
        let gates = self.switched.then(|| ", gates switched".to_owned());
        let rest: String = gnomes.chain(traals).chain(ogres).chain(keys).chain(gates).collect();
        format!("Potter {}{rest}", self.potter)
    }
}

pub(crate) fn play(args: &PlayArgs, store: &Store, output: Output) -> Result<(), Failure> {
    if is_standard_stream(&args.map.path) && args.moves == "-" {
        return Err(Failure::refused("Standard input can give the map or the moves, not both."));
    }
    args.highscores.as_deref().map(check_highscores).transpose()?;
    let map = args.map.load()?;
    let moves = read_moves("--moves", &args.moves)?;
    let start = ChaseStart::new(map.level.level(), map.seed(args.seed));
    let mut run = Run::<Chase>::begin(start).map_err(|refusal| map.refused(refusal))?;
    let mut trace = args.trace.then(Vec::new);
    for action in moves {
        match (run.apply(action), &mut trace) {
            (Ok(_), Some(trace)) => trace.push(TurnOutput::of(run.game())),
            (Err(ChaseRefusal::Over), _) => break,
            _ => {}
        }
    }

    let game = run.game();
    let report = PlayOutput {
        outcome: game.outcome(),
        turns: game.turns(),
        last: TurnOutput::of(game),
        trace,
    };
    let standing = match &args.name {
        Some(name)
            if report.last.score > 0 || report.turns > 0 && map.level.in_pack().is_some() =>
        {
            if name.trim().chars().count() > PlayerName::LONGEST {
                let most = PlayerName::LONGEST;
                output::warn(format_args!("--name is cut to the limit of {most} characters"));
            }
            let (mut play, name) = (Play::new(run, map.level.name()), player_name(name));
            play.attempt.pack = map.level.in_pack().map(|level| level.pack.name("").to_owned());
            play.note_defeat();
            if report.outcome == Outcome::Won && map.level.in_pack().is_some() {
                play.par = par_of(&map, play.run.start().seed)?;
            }
            let recorded = store.record(&play, &name, args.highscores.as_deref());
            let standing = recorded.standing?;
            Some((standing, recorded.top_five?))
        }
        Some(_) => {
            output::warn("a score of 0 is not recorded");
            None
        }
        None => None,
    };
    output.report(&report, || {
        let turns = report.trace.iter().flatten().zip(1..);
        let mut lines: Vec<String> = turns
            .map(|(turn, number)| {
                format!("{number:>4}  {}, score {}", turn.positions(), turn.score)
            })
            .collect();
        lines.push(summary(report.outcome, report.last.score, report.turns));
        lines.push(report.last.positions());
        if let Some((Standing { score, rank, out_of }, top_five)) = standing {
            lines.push(match score.is_highscore() {
                true => format!("Recorded: number {rank} of {out_of} on this map."),
                false => "Recorded as an attempt.".to_owned(),
            });
            lines.extend(top_five.map(|place| format!("Place {place} in the top five.")));
        }
        lines.join("\n")
    })
}

/// Returns the par of one deal of a pack's level: the length of its stored route, or else of the
/// solver's shortest win.
fn par_of(map: &LoadedMap, seed: Seed) -> Result<Option<u32>, Failure> {
    let (spec, dealer) = (map.level.spec(), map.dealer()?);
    if let Some(route) =
        spec.route.as_ref().filter(|_| dealer.is_fixed() || spec.seed == Some(seed))
    {
        return Ok(Some(route.turns()));
    }
    let verdict =
        Solver::new(dealer.clone()).solve_with_par(&dealer.game(seed), &Cancel::default())?;
    Ok(verdict.route().map(Route::turns))
}

pub(super) fn read_moves(flag: &str, argument: &str) -> Result<Vec<Move>, Failure> {
    let text = match argument {
        "-" => {
            let bytes = files::read_standard_input().map_err(Failure::refused)?;
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned()
        }
        moves => moves.to_owned(),
    };
    let letters = text.chars().filter(|letter| !letter.is_whitespace()).zip(1_usize..);
    letters
        .map(|(letter, number)| {
            Move::try_from(letter)
                .map_err(|unknown| Failure::refused(format!("{flag}, move {number}: {unknown}")))
        })
        .collect()
}
