use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::chase::Chase;
use crate::engine::game::GameKind;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::store::{Play, Score, Store, StoreError, bundled};
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

/// How far the player has come.
pub(crate) struct PlayerProgress {
    pub unfinished: Option<(AnyLevel, Play<Chase>)>,
    /// The campaign comes first.
    pub packs: Vec<PackProgress>,
    /// Files of scores, whose stars are missing.
    pub unreadable: Vec<StoreError>,
}

pub(crate) struct PackProgress {
    pub pack: Arc<Pack>,
    pub stars: Vec<u8>,
}

impl PlayerProgress {
    /// With `opened` among its packs.
    pub(crate) fn load(shell: &Shell, opened: &Arc<Pack>) -> Job<Self> {
        let (opened, recent) = (Arc::clone(opened), shell.settings.recent_files.clone());
        shell.read(move |store| Self::read(store, &opened, recent))
    }

    /// The player has no pack of their own, and no star in another.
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
    /// The first that has yet to be won.
    pub(crate) fn next_level(&self) -> Option<PackLevel> {
        PackLevel::all(&self.pack).find(|level| {
            self.stars[level.index] == 0 && level.spec().is_playable_in(GameKind::Chase)
        })
    }
}
