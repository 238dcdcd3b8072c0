//! Adding, moving and removing a pack's levels.

use std::path::PathBuf;
use std::sync::Arc;

use super::EditorTab;
use super::actions::Dialog;
use super::command::LevelCommand;
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::formats::ReadOptions;
use crate::formats::pack::{Entry, Pack, PackLevel};
use crate::i18n::t;
use crate::store::map_file::{self, MapFile, MapFileError};
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;

pub(super) type Imported = Vec<(PathBuf, Result<MapFile, MapFileError>)>;

impl EditorTab {
    pub(super) fn level_refusal(&self, command: LevelCommand) -> Option<String> {
        use LevelCommand::{
            Add, Delete, Duplicate, Import, MoveEarlier, MoveLater, Next, Previous,
        };
        let PackLevel { pack, index } = self.document.outline();
        match command {
            Add | Import | Duplicate if pack.levels.len() == Pack::MOST_LEVELS => Some(full()),
            Delete if pack.levels.len() == 1 => Some(t!("levels-only")),
            MoveEarlier | Previous if *index == 0 => Some(t!("levels-first")),
            MoveLater | Next if index + 1 == pack.levels.len() => Some(t!("levels-last")),
            _ => None,
        }
    }

    pub(super) fn change_levels(&mut self, command: LevelCommand, shell: &Shell) {
        let PackLevel { mut pack, index } = self.document.whole();
        let levels = &mut Arc::make_mut(&mut pack).levels;
        let index = match command {
            LevelCommand::Previous => return self.document.visit(index - 1),
            LevelCommand::Next => return self.document.visit(index + 1),
            LevelCommand::Import => {
                let dialog =
                    FileDialog::open_several(t!("levels-import-title"), &shell.map_folder());
                return self.dialog = Some(Dialog::Import(Box::new(dialog)));
            }
            LevelCommand::Add => {
                let map = Map::walled(levels[index].map.size());
                let mut entry = Entry::new("", map.into(), Counts::default());
                entry.is_rpg = levels[index].is_rpg;
                return self.insert(vec![entry]);
            }
            LevelCommand::Duplicate => return self.insert(vec![levels[index].clone()]),
            LevelCommand::Delete => {
                levels.remove(index);
                index.min(levels.len() - 1)
            }
            LevelCommand::MoveEarlier | LevelCommand::MoveLater => {
                let other = if command == LevelCommand::MoveLater { index + 1 } else { index - 1 };
                levels.swap(index, other);
                other
            }
        };
        self.document.change_to(PackLevel { pack, index });
    }

    /// Adds the levels of these files after the current one.
    pub(crate) fn import(&mut self, mut paths: Vec<PathBuf>, shell: &Shell) {
        paths.sort();
        let load = |path: PathBuf| (path.clone(), map_file::load(&path, &ReadOptions::default()));
        self.importing = Some(shell.read(move |_| paths.into_iter().map(load).collect()));
    }

    pub(super) fn take_imported(&mut self, shell: &mut Shell) {
        let mut entries = Vec::new();
        for (path, file) in widgets::wait_for(&shell.ctx, &mut self.importing).unwrap_or_default() {
            match file {
                Ok(file) => {
                    shell.notices.warn_of_file(&path, &file.read.warnings);
                    entries.extend(file.entries());
                }
                Err(error) => shell.notices.fail(error),
            }
        }
        if entries.len() + self.document.outline().pack.levels.len() > Pack::MOST_LEVELS {
            shell.notices.fail(full());
        } else if !entries.is_empty() {
            shell.notices.done(t!("levels-imported", count = entries.len()));
            self.document.bench.interrupt();
            self.insert(entries);
        }
    }

    fn insert(&mut self, entries: Vec<Entry>) {
        let PackLevel { mut pack, index } = self.document.whole();
        let grown = Arc::make_mut(&mut pack);
        grown.is_plain = false;
        grown.levels.splice(index + 1..index + 1, entries);
        self.document.change_to(PackLevel { pack, index: index + 1 });
    }
}

fn full() -> String {
    t!("levels-full", most = Pack::MOST_LEVELS)
}
