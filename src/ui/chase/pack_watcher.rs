//! Notices when the file of the pack on screen changes, and finds a level again in the new version.

use std::sync::Arc;

use crate::engine::game::GameKind;
use crate::engine::pack::{LevelSpec, Pack, PackLevel};
use crate::i18n::t;
use crate::store::Store;
use crate::store::files::FileStamp;
use crate::store::map_file::MapFileError;
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

type RereadPack = Result<Option<Arc<Pack>>, MapFileError>;

/// Rereads a pack on a worker when it is first watched, and whenever its file's date or size changes.
#[derive(Default)]
pub(super) struct PackWatcher {
    /// The state of the file when the last read began.
    stamp: Option<FileStamp>,
    reading: Option<Job<RereadPack>>,
}

impl PackWatcher {
    /// Call this in every frame with the pack on screen. When a read ends, it gives a version that
    /// differs from `pack`, or the reason why the file can't be used any more.
    pub(super) fn poll(
        &mut self,
        pack: Option<&Arc<Pack>>,
        shell: &Shell,
    ) -> Option<Result<Arc<Pack>, String>> {
        let Some((pack, path)) = pack.and_then(|pack| Some((pack, pack.file_path.as_ref()?)))
        else {
            *self = Self::default();
            return None;
        };
        let stamp = Some(FileStamp::of(path.clone()));
        if stamp != self.stamp {
            let pack = Arc::clone(pack);
            self.stamp = stamp;
            self.reading = Some(shell.read(move |_| Store::reread_pack(&pack)));
        }
        match Job::finish(&mut self.reading)?.ok()? {
            Ok(Some(new)) => (!Arc::ptr_eq(&new, pack)).then_some(Ok(new)),
            Ok(None) => Some(Err(t!("chase-not-a-pack", file = path.display().to_string()))),
            Err(error) => Some(Err(error.to_string())),
        }
    }
}

/// What became of a level in a newer version of its pack.
pub(super) enum LevelChange {
    /// It plays as before, though its place, title or tip may be new.
    Unchanged(PackLevel),
    Edited(PackLevel),
    /// It was deleted, or can no longer be played as a chase.
    Removed,
}

impl LevelChange {
    /// Levels have no ids, so the level is looked for by its contents, then by its title, and then
    /// by its place.
    pub(super) fn find(old: &PackLevel, pack: &Arc<Pack>) -> Self {
        let nearest = |fits: &dyn Fn(&LevelSpec) -> bool| {
            let fitting = PackLevel::all(pack).filter(|level| fits(level.spec()));
            fitting.min_by_key(|level| level.index.abs_diff(old.index))
        };
        // An edited level can't be one that the old pack already had.
        let is_new = |spec: &LevelSpec| !old.pack.levels.iter().any(|it| plays_alike(it, spec));
        let title = old.spec().title.plain();
        let by_title =
            nearest(&|spec| !title.is_empty() && spec.title.plain() == title && is_new(spec));
        let in_place = PackLevel::all(pack).nth(old.index).filter(|level| is_new(level.spec()));
        // A level may have been copied before it was edited, so an edit that has kept both the
        // title and the place comes before an unchanged copy elsewhere.
        let is_edited_in_place = in_place.as_ref().is_some_and(|level| {
            by_title.as_ref().is_some_and(|titled| titled.index == level.index)
        });
        match nearest(&|spec| plays_alike(spec, old.spec())) {
            Some(level) if !is_edited_in_place => Self::Unchanged(level),
            _ => by_title
                .or(in_place)
                .filter(|level| level.spec().is_playable_in(GameKind::Chase))
                .map_or(Self::Removed, Self::Edited),
        }
    }
}

/// Whether the two levels give the same games, whatever their titles, tips and routes.
pub(super) fn plays_alike(one: &LevelSpec, other: &LevelSpec) -> bool {
    (one.counts, one.seed, one.game, &one.fault)
        == (other.counts, other.seed, other.game, &other.fault)
        && one.map == other.map
}
