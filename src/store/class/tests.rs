//! Tests of attempts on their way from a pupil's data home to the teacher's class table.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::{ClassTable, LevelResults};
use crate::engine::chase::{Chase, ChaseStart};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::Cell;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::engine::rpg::Preset;
use crate::formats::ReadOptions;
use crate::formats::properties::{damaged, seeded};
use crate::i18n::player_name;
use crate::store::testing::{adventure, played, played_on, scratch_store};
use crate::store::{
    Destination, Home, MayReplace, Play, ReplayPlace, ScoreFile, ScoreSelection, Store, StoredGame,
    bundled, files, map_file,
};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class/home");
/// Three steps to the right win, and two waits lose.
const HALL: &str = "********\\n*G.Ps.S*\\n********";
const WIN: &str = "RRR";

fn pack_of(levels: &[(&str, &str)]) -> Arc<Pack> {
    let level =
        |(title, map): &(&str, &str)| format!("[[level]]\ntitle = '{title}'\nmap = \"{map}\"\n");
    let text = format!("title = 'Week'\n{}", String::from_iter(levels.iter().map(level)));
    crate::formats::read_map(text.as_bytes(), &ReadOptions::default()).unwrap().pack.unwrap()
}

fn hall() -> Arc<Pack> {
    pack_of(&[("Hall", HALL)])
}

fn attempt(pack: &Arc<Pack>, index: usize, moves: &str) -> Play<Chase> {
    let level = PackLevel { pack: Arc::clone(pack), index };
    let run = Run::begin(ChaseStart::new(level.spec().level(), Seed(0))).unwrap();
    let mut play = played(Play::new(run, level.name_in("")), moves);
    play.attempt.pack = Some(pack.name("").to_owned());
    play.note_defeat();
    play
}

struct TestHome(Store, TempDir);

impl TestHome {
    fn new() -> Self {
        let (store, folder) = scratch_store();
        Self(store, folder)
    }

    fn record<G: StoredGame>(&self, name: &str, play: &Play<G>) -> &Self {
        self.0.record(play, &player_name(name), None).standing.unwrap();
        self
    }

    fn export(&self, file: &str, pack: &Arc<Pack>) -> PathBuf {
        let (path, home) = (self.1.path().join(file), self.0.home().clone());
        let to = Destination { path, may_replace: MayReplace::SameKind, home };
        let selection =
            ScoreSelection { pack: Some(Arc::clone(pack)), ..ScoreSelection::default() };
        self.0.export_scores(ScoreFile::Results, &to, &selection, false).unwrap();
        to.path
    }

    /// Returns the number of games that were added.
    fn import(&self, files: &[&PathBuf]) -> usize {
        let imported =
            self.0.import_scores(&Vec::from_iter(files.iter().copied().cloned())).unwrap();
        assert_eq!((imported.refused, imported.left_out), (Vec::new(), Vec::new()));
        imported.added.games
    }

    fn table(&self, pack: &Arc<Pack>) -> ClassTable {
        let table = self.0.class_table(pack, self.0.games());
        table.count_stars(self.0.cancel()).unwrap();
        table
    }

    /// Returns each row's label and number of attempts.
    fn rows(&self, pack: &Arc<Pack>) -> Vec<String> {
        self.table(pack)
            .players
            .iter()
            .map(|it| format!("{} {}", it.label, it.tally().attempts))
            .collect()
    }
}

fn captures(results: &LevelResults) -> Vec<Cell> {
    results.attempts.iter().flat_map(|attempt| attempt.caught()).copied().collect()
}

#[test]
fn losses_without_points_reach_the_table_but_not_the_highscores() {
    let (pupil, teacher, pack) = (TestHome::new(), TestHome::new(), hall());
    (0..3).for_each(|_| _ = pupil.record("Ann", &attempt(&pack, 0, "..")));
    let file = pupil.export("a.mazescores", &pack);
    assert_eq!(
        [teacher.import(&[&file]), teacher.import(&[&file]), pupil.import(&[&file])],
        [3, 0, 0]
    );
    let table = teacher.table(&pack);
    let results = &table.players[0].levels[0];
    assert_eq!((results.is_won(), captures(results)), (false, vec![Cell::new(3, 1); 3]));
    assert_eq!(teacher.0.scores().all, []);
}

#[test]
fn a_reopened_attempt_replaces_its_record_in_whichever_order_the_files_arrive() {
    let (pupil, pack) = (TestHome::new(), hall());
    let mut play = attempt(&pack, 0, "R..");
    assert_eq!(play.final_outcome(), Outcome::Caught);
    let caught = pupil.record("Ann", &play).export("1.mazescores", &pack);
    play.run.rewind(1);
    play.attempt.undos = 1;
    let won = pupil.record("Ann", &played(play, "RR")).export("2.mazescores", &pack);
    let orders: [&[&[&PathBuf]]; 3] =
        [&[&[&caught], &[&won]], &[&[&won], &[&caught]], &[&[&caught, &won]]];
    let teachers = orders.map(|imports| {
        let teacher = TestHome::new();
        imports.iter().for_each(|files| _ = teacher.import(files));
        teacher
    });
    for home in teachers.iter().chain([&pupil]) {
        let tally = home.table(&pack).players[0].tally();
        assert_eq!([tally.attempts, tally.stars, tally.captures, tally.undos], [1, 3, 1, 1]);
        let [score] = &home.0.scores().all[..] else { panic!("not one score") };
        let replay = home.0.replay(&ReplayPlace::Stored(score.replay.unwrap())).unwrap();
        assert_eq!((score.score, replay.play.score()), (110, 110));
        assert_eq!(files::list(&home.0.home().saves().join("replays")).unwrap().len(), 1);
    }
}

#[test]
fn a_win_is_never_replaced() {
    let (home, pack) = (TestHome::new(), hall());
    let play = attempt(&pack, 0, "R");
    home.record("Ann", &played(play.clone(), "RR")).record("Ann", &played(play, ".."));
    assert_eq!(home.table(&pack).players[0].levels[0].stars(), Some(3));
}

#[test]
fn one_name_in_two_homes_is_two_players_until_they_are_merged() {
    let ([one, other, teacher], pack) = ([(); 3].map(|()| TestHome::new()), hall());
    one.record("Μαρία", &attempt(&pack, 0, "..")).record("ΜΑΡΙΑ ", &attempt(&pack, 0, WIN));
    other.record("Μαρία", &attempt(&pack, 0, WIN));
    teacher.import(&[&one.export("a.mazescores", &pack), &other.export("a.mazescores", &pack)]);
    assert_eq!(teacher.rows(&pack), ["Μαρία 2", "Μαρία (2) 1"]);

    let [into, from] = [0, 1].map(|row| teacher.table(&pack).players[row].key.clone());
    teacher.0.merge_players(from, into.clone()).unwrap();
    teacher
        .import(&[&other.record("Μαρία", &attempt(&pack, 0, "..")).export("a.mazescores", &pack)]);
    assert_eq!(teacher.rows(&pack), ["Μαρία 4"]);
    let head = TestHome::new();
    head.import(&[&teacher.export("all.mazescores", &pack)]);
    assert_eq!(head.rows(&pack), ["Μαρία 2", "Μαρία (2) 2"]);
    teacher.0.separate_players(&into).unwrap();
    assert_eq!(teacher.rows(&pack), head.rows(&pack));
}

#[test]
fn results_that_name_no_home_go_by_name() {
    let fixtures = Path::new(FIXTURE).join("../..");
    let pack = map_file::load(&fixtures.join("pack-v1.mazepack"), &ReadOptions::default());
    let (pack, [pupil, teacher]) =
        (pack.unwrap().read.pack.unwrap(), [(); 2].map(|()| TestHome::new()));
    let sent = pupil.record("ΙΡΙΣ", &attempt(&pack, 0, "D")).export("a.mazescores", &pack);
    teacher.import(&[&fixtures.join("results-v1.mazescores"), &sent]);
    let table = teacher.table(&pack);
    let [player] = &table.players[..] else { panic!("not one player") };
    assert_eq!((player.levels[0].attempts.len(), player.levels[0].stars()), (2, Some(3)));
}

#[test]
fn attempts_at_an_edited_level_are_earlier_ones_and_those_at_a_removed_one_are_kept_apart() {
    let (longer, other) = (HALL.replace(".S", "S."), HALL.replace("s.", ".s"));
    let (home, before) = (TestHome::new(), pack_of(&[("Hall", HALL), ("Gone", &other)]));
    home.record("Ann", &attempt(&before, 0, WIN)).record("Ann", &attempt(&before, 1, WIN));
    let counts = |levels: &[(&str, &str)]| {
        let table = home.table(&pack_of(levels));
        let (player, tally) = (&table.players[0], table.players[0].tally());
        [tally.attempts, tally.stars, tally.earlier, player.elsewhere.len() as u64]
    };
    assert_eq!(counts(&[("Hall", &longer)]), [0, 0, 1, 1]);
    assert_eq!(counts(&[("Renamed", HALL)]), [1, 3, 0, 1]);
    assert_eq!(counts(&[("Hall", &longer), ("Hall", &longer)]), [0, 0, 0, 2]);
}

#[test]
fn an_untitled_level_keeps_its_earlier_attempts_when_it_is_edited_and_gets_a_second_one() {
    let (longer, other) = (HALL.replace(".S", "S."), HALL.replace("s.", ".s"));
    let home = TestHome::new();
    home.record("Ann", &attempt(&pack_of(&[("", HALL)]), 0, WIN));
    let table = home.table(&pack_of(&[("", &longer), ("", &other)]));
    let earlier = table.players[0].levels.iter().map(|level| level.earlier.len());
    assert_eq!(Vec::from_iter(earlier), [1, 0]);
}

#[test]
fn an_expedition_travels_as_an_attempt_at_each_floor_that_it_reached() {
    let (floor, [pupil, teacher]) = (bundled::expedition(), [(); 2].map(|()| TestHome::new()));
    let mut start = adventure(Preset::Expedition, 0, 0).run.start().clone();
    start.world = AnyLevel::expedition(&AnyLevel::from(floor.clone()).floors(), "");
    let run_of = |seed| {
        let start = crate::engine::rpg::RpgStart { seed: Seed(seed), ..start.clone() };
        played_on(Play::new(Run::begin(start).unwrap(), "any"), 10_000)
    };
    let is_late_loss = |it: &Play<_>| {
        it.final_outcome() == Outcome::Lost && StoredGame::floor_index(it.run.game()) > Some(0)
    };
    let mut play = (0..50).map(run_of).find(is_late_loss).unwrap();
    play.note_defeat();
    assert!(play.run.game().score() > 0);
    teacher.import(&[&pupil.record("Ann", &play).export("a.mazescores", &floor.pack)]);
    let (table, last) = (teacher.table(&floor.pack), play.run.game().floor_index().unwrap());
    for (index, results) in table.players[0].levels.iter().enumerate() {
        let fall = Vec::from_iter((index == last).then(|| play.run.game().at()));
        let expected = (usize::from(index <= last), index < last, fall);
        assert_eq!((results.attempts.len(), results.is_won(), captures(results)), expected);
    }
}

#[test]
fn an_imported_score_is_deleted_without_the_others_of_its_bundle() {
    let ([pupil, teacher], pack) = ([(); 2].map(|()| TestHome::new()), hall());
    pupil.record("Ann", &attempt(&pack, 0, WIN)).record("Ann", &attempt(&pack, 0, "R"));
    teacher.import(&[&pupil.export("a.mazescores", &pack)]);
    let ids = Vec::from_iter(teacher.0.scores().all.iter().filter_map(|score| score.replay));
    teacher.0.delete_score(ids[0]).unwrap();
    let plays = |id: &_| teacher.0.replay(&ReplayPlace::Stored(*id)).is_ok();
    assert_eq!(Vec::from_iter(ids.iter().map(plays)), [false, true]);
}

fn fixture_pack() -> Arc<Pack> {
    let path = Path::new(FIXTURE).join("maps/homework.mazepack");
    map_file::load(&path, &ReadOptions::default()).unwrap().read.pack.unwrap()
}

#[test]
fn the_stored_class_opens_whole() {
    let store = Store::new(Home::at(FIXTURE));
    let table = store.class_table(&fixture_pack(), store.games());
    let rows = table.players.iter().map(|player| {
        let it = player.tally();
        (
            &*player.label,
            [it.attempts, it.stars, it.captures, it.undos, it.hints, it.watched, it.earlier],
        )
    });
    assert_eq!(
        Vec::from_iter(rows),
        [("Nick", [6, 3, 4, 1, 1, 1, 0]), ("Μαρία", [3, 3, 2, 0, 0, 0, 1])]
    );
    for game in store.games().all {
        let replay = store.replay(&ReplayPlace::Stored(game.replay.unwrap())).unwrap();
        assert_eq!(Some(replay.play.turns()), game.turns);
    }
    let saved = store.latest_autosave::<Chase>().unwrap();
    assert_eq!(saved.attempt.pack.as_deref(), Some("Homework"));
}

const STORED_FILES: [&str; 3] =
    ["scores/000001.json", "replays/5d03e3fac4dcca00.json", "players.json"];

fn stored_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(FIXTURE).join("saves").join(name)).unwrap()
}

fn a_damaged_stored_file() -> impl proptest::strategy::Strategy<Value = (&'static str, Vec<u8>)> {
    use proptest::prelude::*;
    proptest::sample::select(&STORED_FILES)
        .prop_flat_map(|name| (Just(name), damaged(vec![stored_file(name)])))
}

proptest::proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_file_of_the_class_is_named_and_never_written_over((name, bytes) in a_damaged_stored_file()) {
        let (home, pack) = (TestHome::new(), fixture_pack());
        let path = |name: &str| home.0.home().saves().join(name);
        for file in STORED_FILES {
            fs::create_dir_all(path(file).parent().unwrap()).unwrap();
            fs::write(path(file), if file == name { bytes.clone() } else { stored_file(file) }).unwrap();
        }
        let unreadable = home.0.class_table(&pack, home.0.games()).unreadable;
        for error in &unreadable {
            assert!(error.to_string().contains(name.rsplit('/').next().unwrap()), "{error}");
        }
        let replays = home.0.games().all.into_iter().filter_map(|game| game.replay);
        for error in replays.filter_map(|id| home.0.replay(&ReplayPlace::Stored(id)).err()) {
            assert!(error.to_string().contains("replays"), "{error}");
        }
        if !unreadable.is_empty() {
            home.record("Ann", &attempt(&pack, 0, "R"));
            assert!(home.0.games().all.iter().any(|game| game.name == "Ann"));
            assert_eq!(fs::read(path(name)).unwrap(), bytes);
        }
    }
}
