//! Adds, moves and removes a pack's levels.

use std::path::PathBuf;

use super::DocumentEditor;
use super::actions::EditorDialog;
use crate::engine::edit::DocumentEdit;
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::engine::pack::{LevelSpec, Pack};
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::map_file::{self, MapFile, MapFileError};
use crate::ui::editor::command::LevelCommand;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;

/// The files whose levels are to be added, each as it was read.
pub(super) type ImportedFiles = Vec<(PathBuf, Result<MapFile, MapFileError>)>;

impl DocumentEditor {
    /// Says why the command can't be used now, or gives `None` if it can.
    pub(super) fn level_refusal(&self, command: LevelCommand) -> Option<String> {
        use LevelCommand::{
            Add, Delete, Duplicate, Import, MoveEarlier, MoveLater, Next, Previous,
        };
        let (index, count) =
            (self.open.document().level_index(), self.open.document().level_count());
        match command {
            Add | Import | Duplicate if count == Pack::MOST_LEVELS => Some(pack_is_full()),
            Delete if count == 1 => Some(t!("levels-only")),
            MoveEarlier | Previous if index == 0 => Some(t!("levels-first")),
            MoveLater | Next if index + 1 == count => Some(t!("levels-last")),
            _ => None,
        }
    }

    pub(super) fn change_levels(&mut self, command: LevelCommand, shell: &Shell) {
        let bench = &mut self.open.bench;
        let (index, spec) = (bench.document.level_index(), bench.document.contents().spec());
        let edit = match command {
            LevelCommand::Previous => return bench.go_to_level(index - 1),
            LevelCommand::Next => return bench.go_to_level(index + 1),
            LevelCommand::Import => {
                let dialog =
                    FileDialog::open_several(t!("levels-import-title"), &shell.map_folder());
                return self.dialog = Some(EditorDialog::Import(Box::new(dialog)));
            }
            LevelCommand::Add => {
                let blank =
                    LevelSpec::new("", Map::walled(spec.map.size()).into(), Counts::default());
                DocumentEdit::InsertLevels(vec![LevelSpec { game: spec.game, ..blank }])
            }
            LevelCommand::Duplicate => DocumentEdit::InsertLevels(vec![spec.clone()]),
            LevelCommand::Delete => DocumentEdit::DeleteLevel,
            LevelCommand::MoveEarlier => DocumentEdit::SwapLevelWith(index - 1),
            LevelCommand::MoveLater => DocumentEdit::SwapLevelWith(index + 1),
        };
        bench.apply(edit);
    }

    /// Starts to read these files. Their levels are added after the current one.
    pub(crate) fn import(&mut self, mut paths: Vec<PathBuf>, shell: &Shell) {
        paths.sort();
        let load = |path: PathBuf| (path.clone(), map_file::load(&path, &ReadOptions::default()));
        self.importing = Some(shell.read(move |store| {
            paths.into_iter().take_while(|_| store.cancel().check().is_ok()).map(load).collect()
        }));
    }

    pub(super) fn take_imported(&mut self, shell: &mut Shell) {
        let mut specs = Vec::new();
        for (path, file) in widgets::wait_for(&shell.ctx, &mut self.importing).unwrap_or_default() {
            match file {
                Ok(file) => {
                    shell.notices.warn_of_file(&path, &file.read.warnings);
                    specs.extend(file.titled_specs());
                }
                Err(error) => shell.notices.fail(error),
            }
        }
        if specs.len() + self.open.document().level_count() > Pack::MOST_LEVELS {
            shell.notices.fail(pack_is_full());
        } else if !specs.is_empty() {
            shell.notices.done(t!("levels-imported", count = specs.len()));
            self.open.bench.apply(DocumentEdit::InsertLevels(specs));
        }
    }
}

fn pack_is_full() -> String {
    t!("levels-full", most = Pack::MOST_LEVELS)
}
