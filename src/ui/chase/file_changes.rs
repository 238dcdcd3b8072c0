//! What the Chase tab does when the file of the map or pack on screen changes.

use std::sync::Arc;

use super::ChaseTab;
use super::pack_watcher::{LevelChange, plays_alike};
use super::picker::GameChoice;
use crate::engine::pack::{AnyLevel, Pack};
use crate::i18n::t;
use crate::store::bundled;
use crate::store::files::FileStamp;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::kit::keys;
use crate::ui::shell::{Request, Shell};

impl ChaseTab {
    /// Keeps the tab in step with the file of its map or pack. This is checked in every frame,
    /// because the editor's save may end after the tab has come back into view.
    pub(super) fn follow_files(&mut self, shell: &mut Shell) {
        if self.before_playtest.is_some() || keys::dialog_is_open(&shell.ctx) {
            return;
        }
        if let Some(file) = self.map_file.take_if(|file| file.is_outdated()) {
            self.rereading = Some(file.path.clone());
            shell.request(Request::OpenMap(Tab::Chase, file.path));
        }
        match self.pack_watcher.poll(self.state.pack().as_ref(), shell) {
            None => {}
            Some(Ok(pack)) => self.take_new_version(pack, shell),
            Some(Err(cause)) if self.state.level_mut().is_some() => {
                shell.notices.warn(t!("chase-pack-lost-in-play", cause = cause))
            }
            Some(Err(cause)) => {
                shell.notices.warn(t!("chase-pack-lost", cause = cause));
                self.pack = Arc::clone(bundled::campaign());
                self.open_picker(shell);
            }
        }
    }

    /// Tells whether the game on screen goes on, because this map was only read again for its new
    /// date and plays as before. If it plays differently, the user is told why a new game starts.
    pub(super) fn keeps_game_after_rereading(
        &mut self,
        opened: &OpenedMap,
        shell: &mut Shell,
    ) -> bool {
        if self.rereading.take().as_ref() != Some(&opened.path) {
            return false;
        }
        let new = opened.file.level.spec();
        let is_unchanged = self.state.level_mut().is_some_and(|old| plays_alike(old.spec(), new));
        if is_unchanged {
            self.map_file = Some(FileStamp::of(opened.path.clone()));
        } else {
            shell.notices.tell(t!("chase-file-changed", file = opened.path.display().to_string()));
        }
        is_unchanged
    }

    /// Replaces the pack on screen by a newer version. A game goes on unless its level has changed.
    fn take_new_version(&mut self, pack: Arc<Pack>, shell: &mut Shell) {
        self.pack = pack;
        let Some(AnyLevel::InPack(level)) = self.state.level_mut() else {
            return self.open_picker(shell);
        };
        let file = level.pack.file_path.clone().unwrap_or_default().display().to_string();
        match LevelChange::find(level, &self.pack) {
            LevelChange::Unchanged(new) => *level = new,
            LevelChange::Edited(new) => {
                shell.notices.tell(t!("chase-file-changed", file = file));
                self.play(GameChoice::of(new, shell), shell);
            }
            LevelChange::Removed => {
                shell.notices.tell(t!("chase-level-removed", file = file, level = level.title()));
                self.open_picker(shell);
            }
        }
    }
}
