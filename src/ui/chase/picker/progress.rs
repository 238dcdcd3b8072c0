use std::sync::Arc;

use crate::engine::chase::Chase;
use crate::engine::level::Level;
use crate::store::{Play, Store, StoreError, bundled};

/// How far the player has come.
pub(crate) struct Progress {
    pub unfinished: Option<Play<Chase>>,
    /// For each level of the campaign.
    pub stars: Vec<u8>,
    /// Files of scores, whose stars are missing.
    pub unreadable: Vec<StoreError>,
}

impl Progress {
    pub(crate) fn load(store: &Store) -> Self {
        let scores = store.scores();
        let stars = bundled::campaign().iter().map(|level| {
            let quickest = scores.quickest_win(&Level::classic(Arc::clone(&level.map)));
            quickest.map_or(0, |turns| level.stars(turns))
        });
        Self {
            unfinished: store.latest_autosave(),
            stars: stars.collect(),
            unreadable: scores.unreadable,
        }
    }

    /// The first level of the campaign that has yet to be won.
    pub(crate) fn next_level(&self) -> Option<usize> {
        self.stars.iter().position(|stars| *stars == 0)
    }
}
