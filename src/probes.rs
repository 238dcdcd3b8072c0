//! What the benchmarks need beyond the library's API. Any release may change it.
#![allow(missing_docs, clippy::unwrap_used)]

use std::path::Path;
use std::sync::Arc;

use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::Solver;
use crate::engine::chase::{self, Chase, Dealer};
use crate::engine::dice::{Dice, Seed};
use crate::engine::game::Run;
use crate::engine::map::Size;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::path::{Paths, distances_below};
use crate::engine::rpg::bot::{Bot, Style};
use crate::engine::rpg::{Class, Preset, Rpg, RpgStart, Source, simulate};
use crate::store::table::{Column, Query, Table};
use crate::store::{Destination, Home, MayReplace, Play, Store, map_file};
#[cfg(feature = "window")]
pub use crate::ui::probe::Window;
use crate::{Cell, Level, Move};

/// Returns a source of numbers below a bound, which are the same on every machine.
pub fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut dice = Dice::new(Seed(seed));
    move |bound| dice.below(bound)
}

/// Returns the text of a square map. `kind` is a name that `generate --kind` takes.
pub fn generate(kind: &str, side: i32, seed: u64) -> String {
    let (kind, size) =
        (<MapStyle as clap::ValueEnum>::from_str(kind, true).unwrap(), Size::clamped(side, side));
    crate::formats::map_text(
        &GeneratorSettings {
            kind,
            size,
            seed: Seed(seed),
            loops: GeneratorSettings::DEFAULT_LOOPS,
        }
        .generate(),
    )
}

/// Writes the level in the format that the path's extension names.
pub fn write(level: &Level, path: &Path) {
    let to = Destination {
        path: path.to_owned(),
        may_replace: MayReplace::SameKind,
        home: Home::at(path.with_extension("home")),
    };
    map_file::write(&to, &level.level, map_file::export_for(path).unwrap()).unwrap();
}

/// Returns a function that counts the steps between two cells, with the search that monsters use.
pub fn path_search(level: &Level) -> impl Fn(Cell, Cell) -> u32 + use<> {
    let paths = Paths::new(&level.level.map);
    move |from, to| paths.step_towards(from, to).map_or(0, |step| step.distance)
}

/// Returns the cells that are exactly `steps` away.
pub fn ring(level: &Level, from: Cell, steps: u32) -> Vec<Cell> {
    let reached = distances_below(&level.level.map, &[from], steps + 1).into_iter();
    reached.filter(|(_, distance)| *distance == steps).map(|(cell, _)| cell).collect()
}

/// Solves a deal without proving its par, as the editor does first.
pub fn first_verdict(level: &Level, seed: u64) -> crate::Verdict {
    let dealer = Dealer::new(level.level.clone()).unwrap();
    let game = dealer.game(Seed(seed));
    crate::Verdict::of(Solver::new(dealer).solve(&game, &Cancel::default()).unwrap())
}

/// Returns the par of a deal and whether it is proved the shortest, if the deal can be won.
pub fn par(level: &Level, seed: u64) -> Option<(u32, bool)> {
    let dealer = Dealer::new(level.level.clone()).unwrap();
    let game = dealer.game(Seed(seed));
    let verdict = Solver::new(dealer).solve_with_par(&game, &Cancel::default()).unwrap();
    verdict.route().map(|route| (route.turns(), route.is_shortest()))
}

/// Solves one deal for each thread, and returns how many of them stay undecided.
pub fn survey(level: &Level, threads: usize) -> u64 {
    let (solver, crew) = (
        Solver::new(Dealer::new(level.level.clone()).unwrap()),
        crate::cli::threads::worker_threads(threads),
    );
    solver
        .survey(
            crew,
            Seed(0),
            threads as u64,
            crate::engine::chase::solver::RouteQuality::Shortest,
            &Cancel::default(),
            |_| (),
        )
        .unwrap()
        .undecided
}

pub fn autosave_chase(level: &Level, moves: &[Move], home: &Path) {
    let mut run =
        Run::<Chase>::begin(chase::ChaseStart::new(level.level.clone(), Seed(0))).unwrap();
    moves.iter().for_each(|action| drop(run.apply(*action).unwrap()));
    Store::new(Home::at(home)).autosave(&Play::new(run, "long"));
}

/// Lets the sensible bot fight `count` battles with heroes of level 5.
pub fn battles(heroes: usize, count: u32) {
    let start = RpgStart::of_preset(Preset::Explorer, &Class::ALL[..heroes], 5, Seed(0));
    assert_eq!(simulate::battles(&start, Style::Sensible, count).unwrap().battles, count);
}

/// Lets the tactician play `count` expeditions with the default party.
pub fn expeditions(count: u32) {
    let start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0));
    assert_eq!(simulate::games(&start, Style::Tactician, count).unwrap().finished, count);
}

/// An Explorer game of three heroes, played by a bot.
pub struct Adventure(Play<Rpg>, Bot);

impl Adventure {
    pub fn begin(world: &Level, is_reckless: bool) -> Self {
        let world = Source::Map(Arc::clone(&world.level.map));
        let start =
            RpgStart { world, ..RpgStart::of_preset(Preset::Explorer, &Class::ALL, 5, Seed(0)) };
        let bot = Bot::new(if is_reckless { Style::Reckless } else { Style::Sensible });
        Self(Play::new(Run::begin(start).unwrap(), "world"), bot)
    }

    pub fn act(&mut self, actions: usize) {
        for _ in 0..actions {
            self.0.run.apply(self.1.choose(self.0.run.game()).unwrap()).unwrap();
        }
    }

    /// Starts an autosave, and returns a function that waits until it is written.
    pub fn autosave(&self, home: &Path) -> impl FnOnce() + use<> {
        let store = Store::new(Home::at(home));
        store.autosave(&self.0);
        move || store.flush()
    }
}

/// Returns, for each of some columns, a function that sorts a home's scores by it.
pub fn score_sorts(home: &Path) -> impl Iterator<Item = impl Fn() -> usize + use<>> + use<> {
    let table = Arc::new(Table::new(Store::new(Home::at(home)).scores().all, &[]));
    [Column::Name, Column::Score, Column::Turns, Column::Place, Column::Date].into_iter().map(
        move |sort| {
            let table = Arc::clone(&table);
            move || table.select(&Query { sort, ..Query::default() }).len()
        },
    )
}

/// Returns Spearman's rank correlation, with ties sharing their ranks.
pub fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let ranks = |values: &[f64]| {
        Vec::from_iter(values.iter().map(|value| {
            values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum::<f64>()
        }))
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
