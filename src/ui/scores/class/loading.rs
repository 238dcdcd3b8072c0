//! Reads what the class page shows, on a worker.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::pack::Pack;
use crate::formats::has_pack_extension;
use crate::store::class::ClassTable;
use crate::store::{PackMatcher, PlaceInPack, Score, Store, bundled};

/// Only this many missing packs of each kind are named.
const MOST_MISSING: usize = 3;

/// The table of one pack, and the other packs that are known.
pub(crate) struct LoadedClass {
    pub table: Arc<ClassTable>,
    pub packs: Vec<Arc<Pack>>,
    /// The recent packs whose files are gone, and that have not been opened from another place.
    pub moved_files: Vec<PathBuf>,
    /// The titles of the packs that have results here, but are not known.
    pub unknown_titles: Vec<String>,
}

impl LoadedClass {
    /// Makes the table of the `chosen` pack, or else of the pack with the newest game.
    pub(super) fn read(store: &Store, chosen: Option<Arc<Pack>>, recent: Vec<PathBuf>) -> Self {
        store.flush();
        let games = store.games();
        let packs = store.packs(chosen.as_ref().unwrap_or(bundled::campaign()), recent.clone());
        let matchers = Vec::from_iter(packs.iter().map(PackMatcher::new));
        let is_chosen = |pack: &&Arc<Pack>| {
            chosen.as_ref().is_some_and(|it| {
                it == *pack || it.file_path.is_some() && it.file_path == pack.file_path
            })
        };
        let with_newest_game = || {
            // A level may be in several packs, and then the title that came with the game decides.
            let rank = |pack: &Pack, game: &Score, place| {
                (
                    game.date,
                    game.pack_title() == Some(pack.name("")),
                    matches!(place, PlaceInPack::Levels(_)),
                )
            };
            let newest = |(pack, matcher): &(&Arc<Pack>, &PackMatcher)| {
                games.all.iter().filter_map(|it| Some(rank(pack, it, matcher.place_of(it)?))).max()
            };
            packs.iter().zip(&matchers).rev().max_by_key(newest).map(|(pack, _)| pack)
        };
        let shown = packs.iter().find(is_chosen).or_else(with_newest_game);
        let shown = Arc::clone(shown.unwrap_or(bundled::campaign()));

        // A game still has its pack if that was only given another title. The bundled packs don't
        // count for this, since their levels are often copied.
        let has_pack = |game: &Score| {
            packs.iter().zip(&matchers).any(|(pack, matcher)| match pack.file_path {
                Some(_) => matcher.place_of(game).is_some(),
                None => game.pack_title() == Some(pack.name("")),
            })
        };
        let homeless = games.all.iter().filter(|game| !has_pack(game));
        let unknown_titles = BTreeSet::from_iter(homeless.filter_map(Score::pack_title));
        let is_known = |path: &PathBuf| {
            packs
                .iter()
                .filter_map(|pack| pack.file_path.as_ref())
                .any(|it| it.file_name() == path.file_name())
        };
        let moved =
            recent.into_iter().filter(|it| has_pack_extension(it) && !it.exists() && !is_known(it));
        Self {
            moved_files: moved.take(MOST_MISSING).collect(),
            unknown_titles: unknown_titles
                .into_iter()
                .take(MOST_MISSING)
                .map(str::to_owned)
                .collect(),
            table: Arc::new(store.class_table(&shown, games)),
            packs,
        }
    }
}
