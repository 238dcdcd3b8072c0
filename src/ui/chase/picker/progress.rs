use crate::engine::chase::Chase;
use crate::store::{Board, Play, Store, bundled};

/// How far the player has come.
pub(crate) struct Progress {
    pub unfinished: Option<Play<Chase>>,
    /// For each level of the campaign.
    pub stars: Vec<u8>,
}

impl Progress {
    pub(crate) fn load(store: &Store) -> Self {
        let scores = store.scores();
        let stars = bundled::campaign().iter().map(|level| {
            scores.quickest_win(Board::of_chase(&level.map)).map_or(0, |turns| level.stars(turns))
        });
        Self { unfinished: store.latest_autosave(), stars: stars.collect() }
    }

    /// The first level of the campaign that has yet to be won.
    pub(crate) fn next_level(&self) -> Option<usize> {
        self.stars.iter().position(|stars| *stars == 0)
    }
}
