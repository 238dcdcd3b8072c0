//! Reads what the picker shows of the current player: their stars and their game in progress.

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::chase::Chase;
use crate::engine::game::{GameKind, Outcome};
use crate::engine::pack::{AnyLevel, LevelSpec, Pack, PackLevel};
use crate::store::{Play, StarCounter, Store, StoreError, bundled};
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

/// How far the current player has come in every pack that the picker offers.
pub(crate) struct PlayerProgress {
    /// The player's latest autosave, with the level that it is played on.
    pub unfinished: Option<(AnyLevel, Play<Chase>)>,
    /// Every pack that is offered. The campaign comes first.
    pub packs: Vec<PackProgress>,
    /// The errors of score files that could not be read. Their stars are missing.
    pub unreadable: Vec<StoreError>,
}

/// A pack, with how the player has done on each of its levels.
pub(crate) struct PackProgress {
    pub pack: Arc<Pack>,
    /// The stars of each level that has been won. A level that was won only with hints has 0.
    pub stars: Vec<Option<u8>>,
}

impl PlayerProgress {
    /// Starts to read the progress on a worker. `opened` is listed even if it is no recent file.
    pub(crate) fn load(shell: &Shell, opened: &Arc<Pack>) -> Job<Self> {
        let (opened, recent) = (Arc::clone(opened), shell.settings.recent_files.clone());
        shell.read(move |store| Self::read(store, &opened, recent))
    }

    /// Whether the player has no pack of their own, and no win outside the campaign.
    pub(crate) fn has_only_the_campaign(&self) -> bool {
        self.packs.len() == bundled::packs().len()
            && self.packs[1..].iter().flat_map(|it| &it.stars).all(Option::is_none)
    }

    fn read(store: &Store, opened: &Arc<Pack>, recent: Vec<PathBuf>) -> Self {
        let (scores, packs) = (store.own_scores(), store.packs(opened, recent));
        let unfinished = store.latest_autosave().map(|play| (play.level_in(&packs), play));
        let progress = |pack: Arc<Pack>| {
            let stars = |spec: &Arc<LevelSpec>| {
                let mut wins = scores.of_level(spec);
                wins.retain(|score| score.outcome == Some(Outcome::Won));
                let is_won = !wins.is_empty();
                StarCounter::new(spec).most(wins, store.cancel()).ok().filter(|_| is_won)
            };
            let stars = pack.levels.iter().map(stars).collect();
            PackProgress { pack, stars }
        };
        Self {
            unfinished,
            packs: packs.into_iter().map(progress).collect(),
            unreadable: scores.unreadable,
        }
    }
}

impl PackProgress {
    /// The first playable level that the player has not won yet.
    pub(crate) fn next_level(&self) -> Option<PackLevel> {
        PackLevel::all(&self.pack).find(|level| {
            self.stars[level.index].is_none() && level.spec().is_playable_in(GameKind::Chase)
        })
    }
}
