//! The class table: what each player did on each level of a pack.

mod csv;
mod players;
mod results;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
pub(crate) use results::{LevelAttempt, LevelResults, Tally};

use super::play::with_play;
use super::roster::Roster;
use super::{
    PackMatcher, PlaceInPack, PlayerKey, ReplayPlace, Score, Scores, StarCounter, Store,
    StoreError, StoredGame,
};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::game::{GameKind, Outcome};
use crate::engine::pack::Pack;

/// Every player's attempts at the levels of one pack.
pub(crate) struct ClassTable {
    pub pack: Arc<Pack>,
    /// The players, sorted by name.
    pub players: Vec<ClassPlayer>,
    /// The errors of the files whose games or merges are missing from the table.
    pub unreadable: Vec<StoreError>,
}

/// One row of the class table.
pub(crate) struct ClassPlayer {
    pub key: PlayerKey,
    pub name: String,
    /// The name, with a number if an earlier row has the same.
    pub label: String,
    /// Whether the row holds the games of several players that were merged.
    pub is_merged: bool,
    /// There is one entry for each level of the pack.
    pub levels: Vec<LevelResults>,
    /// The games that came with a pack of this title, but fit none of its levels.
    pub elsewhere: Vec<LevelAttempt>,
}

impl ClassPlayer {
    fn new(key: PlayerKey, name: &str, pack: &Pack) -> Self {
        Self {
            key,
            name: name.to_owned(),
            label: String::new(),
            is_merged: false,
            levels: pack.levels.iter().map(|_| LevelResults::default()).collect(),
            elsewhere: Vec::new(),
        }
    }

    fn add(&mut self, game: Score, place: PlaceInPack) {
        let game = Arc::new(game);
        let attempt = |index: usize, of: &[usize]| LevelAttempt {
            game: Arc::clone(&game),
            went_on: game.game == GameKind::Rpg && Some(&index) != of.last(),
        };
        match place {
            PlaceInPack::Levels(levels) => {
                levels.iter().for_each(|it| self.levels[*it].attempts.push(attempt(*it, &levels)))
            }
            PlaceInPack::EarlierVersions(levels) => {
                levels.iter().for_each(|it| self.levels[*it].earlier.push(attempt(*it, &levels)))
            }
            PlaceInPack::Elsewhere => self.elsewhere.push(LevelAttempt { game, went_on: false }),
        }
    }

    pub(crate) fn tally(&self) -> Tally {
        self.levels.iter().map(LevelResults::tally).sum()
    }
}

impl ClassTable {
    /// Returns the sums over all players on the level of this index.
    pub(crate) fn tally_of_level(&self, level: usize) -> Tally {
        self.players.iter().map(|player| player.levels[level].tally()).sum()
    }

    /// Counts the stars that are still missing. That runs the solver, and may take seconds. Other
    /// threads can read the table meanwhile.
    pub(crate) fn count_stars(&self, cancel: &Cancel) -> Result<(), Cancelled> {
        self.count_stars_where(|_, _| true, cancel)
    }

    fn count_stars_where(
        &self,
        is_wanted: impl Fn(&StarCounter, &Score) -> bool + Sync,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        self.pack.levels.par_iter().enumerate().try_for_each(|(index, spec)| {
            let mut counter = StarCounter::new(spec);
            for results in self.players.iter().map(|player| &player.levels[index]) {
                let games = results.attempts.iter().map(|attempt| &*attempt.game);
                if results.stars().is_none() && games.clone().all(|it| is_wanted(&counter, it)) {
                    let stars = counter.most(games, cancel)?;
                    results.stars.get_or_init(|| stars);
                }
            }
            Ok(())
        })
    }
}

impl Store {
    /// Makes the table of a pack from the recorded `games`. It never runs the solver, so some stars
    /// may be left to [`ClassTable::count_stars`].
    pub(crate) fn class_table(&self, pack: &Arc<Pack>, games: Scores) -> ClassTable {
        let (Scores { all: mut games, mut unreadable }, matcher) = (games, PackMatcher::new(pack));
        let roster = Roster::read(&self.home).map_err(|error| unreadable.push(error));
        let is_in_pack = Vec::from_iter(games.iter().map(|game| matcher.place_of(game).is_some()));
        games.par_iter_mut().zip(is_in_pack).filter(|it| it.1).for_each(|it| self.complete(it.0));
        games.sort_by_key(|game| game.date);

        let owners = players::owners(&games, &roster.unwrap_or_default());
        let (mut rows, mut players) = (BTreeMap::new(), Vec::new());
        for (game, place) in games.iter().filter_map(|it| Some((it, matcher.place_of(it)?))) {
            let owner = &owners[&(game.name.as_str(), game.home)];
            let row = *rows.entry(&owner.counts_as).or_insert_with(|| {
                players.push(ClassPlayer::new(owner.counts_as.clone(), &game.name, pack));
                players.len() - 1
            });
            let player = &mut players[row];
            if owner.played_as != owner.counts_as {
                player.is_merged = true;
            } else if super::player::comparable(&player.name) != player.key.name {
                player.name.clone_from(&game.name);
            }
            player.add(game.clone(), place);
        }
        // The sort is stable, so players of one name stay in the order of their first games.
        players.sort_by(|a, b| a.key.name.cmp(&b.key.name));
        for namesakes in players.chunk_by_mut(|a, b| a.key.name == b.key.name) {
            for (player, number) in namesakes.iter_mut().zip(1..) {
                let name = &player.name;
                player.label = if number > 1 { format!("{name} ({number})") } else { name.clone() };
                for results in &mut player.levels {
                    results.sums = results.attempts.iter().map(LevelAttempt::tally).sum();
                }
            }
        }
        let table = ClassTable { pack: Arc::clone(pack), players, unreadable };
        // Only the solver can be cancelled, and it isn't used here.
        let _ = table.count_stars_where(|counter, game| !counter.needs_solver(game), &self.cancel);
        table
    }

    /// Finds from its replay where a game of an earlier release ended, which was not stored then.
    fn complete(&self, game: &mut Score) {
        let has_news = game.game == GameKind::Rpg || game.outcome == Some(Outcome::Caught);
        if game.attempt.is_none()
            && has_news
            && let Some(Ok(replay)) = game.replay.map(|id| self.replay(&ReplayPlace::Stored(id)))
        {
            with_play!(replay.play, play => {
                game.floor = play.run.game().floor_index();
                game.attempt = Some(play.attempt);
            });
        }
    }
}
