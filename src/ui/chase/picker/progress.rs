//! Reads what the picker shows of the current player: their stars and their game in progress.

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::chase::Chase;
use crate::engine::game::GameKind;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::store::{Play, Score, Store, StoreError, bundled};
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

/// A pack, with the player's stars for each of its levels.
pub(crate) struct PackProgress {
    pub pack: Arc<Pack>,
    pub stars: Vec<u8>,
}

impl PlayerProgress {
    /// Starts to read the progress on a worker. `opened` is listed even if it is no recent file.
    pub(crate) fn load(shell: &Shell, opened: &Arc<Pack>) -> Job<Self> {
        let (opened, recent) = (Arc::clone(opened), shell.settings.recent_files.clone());
        shell.read(move |store| Self::read(store, &opened, recent))
    }

    /// Whether the player has no pack of their own, and no star outside the campaign.
    pub(crate) fn has_only_the_campaign(&self) -> bool {
        self.packs.len() == bundled::packs().len()
            && self.packs[1..].iter().flat_map(|it| &it.stars).all(|stars| *stars == 0)
    }

    fn read(store: &Store, opened: &Arc<Pack>, recent: Vec<PathBuf>) -> Self {
        let (scores, packs) = (store.own_scores(), store.packs(opened, recent));
        let unfinished = store.latest_autosave().map(|play| (play.level_in(&packs), play));
        let progress = |pack: Arc<Pack>| {
            let best = pack
                .levels
                .iter()
                .map(|spec| Score::best_of(&scores.of_level(spec), spec, store.cancel()));
            let stars =
                best.map(|best| best.ok().flatten().map_or(0, |(_, stars)| stars)).collect();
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
    /// The first playable level in which the player has no star yet.
    pub(crate) fn next_level(&self) -> Option<PackLevel> {
        PackLevel::all(&self.pack).find(|level| {
            self.stars[level.index] == 0 && level.spec().is_playable_in(GameKind::Chase)
        })
    }
}
