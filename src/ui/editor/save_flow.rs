//! Saving, exporting and reloading one document, with the questions that keep work from being lost.

use std::path::PathBuf;

use super::export::{self, Exporter};
use super::open_document::OpenDocument;
use super::questions::{UnsavedAnswer, ask_reload, ask_unsaved};
use super::routes::RouteFinder;
use super::write_request::{WriteKind, WriteOutcome, WriteRequest};
use crate::formats::{Export, PACK_EXTENSION};
use crate::i18n::t;
use crate::store::Loss;
use crate::store::map_file::MapFileError;
use crate::store::map_source::{FileChange, MapSource, Saved};
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::{Job, JobPanic};
use crate::ui::kit::overwrite_question::{OverwriteAnswer, ask_overwrite};
use crate::ui::kit::widgets::Reply;
use crate::ui::shell::Shell;

#[derive(Clone, Copy)]
pub(super) enum SaveCommand {
    Save,
    SaveAs,
    Export,
    /// Asks whether to save or to discard the changes, because the document is about to close.
    AskBeforeClosing,
}

/// An end of the flow that a closing of the document must heed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SaveFlowEnd {
    /// The user has given up the unsaved changes.
    Discarded,
    /// The user has cancelled, or the write has failed.
    Stopped,
}

type WriteResult = Result<WriteOutcome, MapFileError>;

#[derive(Default)]
enum SaveState {
    #[default]
    Idle,
    AskingToSave,
    ChoosingFile(FileDialog),
    ChoosingExport(Exporter),
    /// `next` is a command that came during the write, and waits for its end.
    Writing {
        request: WriteRequest,
        job: Job<WriteResult>,
        next: Option<SaveCommand>,
    },
    AskingToOverwrite(WriteRequest, Loss),
    /// Another program has changed the file, while the document has unsaved changes.
    AskingToReload(MapSource),
}

/// Leads one document through one save or export at a time.
#[derive(Default)]
pub(super) struct SaveFlow {
    state: SaveState,
    pub routes: RouteFinder,
}

impl SaveFlow {
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.state, SaveState::Idle)
    }

    pub(super) fn is_writing(&self) -> bool {
        matches!(self.state, SaveState::Writing { .. })
    }

    /// Whether one of its dialogs is open.
    pub(super) fn is_asking(&self) -> bool {
        !self.is_idle() && !self.is_writing()
    }

    pub(super) fn start(&mut self, command: SaveCommand, open: &OpenDocument, shell: &Shell) {
        if let SaveState::Writing { next, .. } = &mut self.state {
            *next = Some(command);
            return;
        }
        shell.ctx.request_repaint();
        let own_file = open.source().filter(|source| can_hold(source, open));
        self.state = match (command, own_file) {
            (SaveCommand::Save, Some(source)) => {
                self.write(WriteKind::Save, source.path.clone(), open, shell)
            }
            (SaveCommand::Save | SaveCommand::SaveAs, _) => {
                SaveState::ChoosingFile(save_dialog(open, shell))
            }
            (SaveCommand::Export, _) => SaveState::ChoosingExport(Exporter::default()),
            (SaveCommand::AskBeforeClosing, _) => SaveState::AskingToSave,
        };
    }

    /// Keeps looking for the routes that a save would store. Call it in every frame.
    pub(super) fn find_routes(&mut self, open: &OpenDocument, shell: &Shell) {
        let is_pack = open.needs_pack_file() || open.source().is_some_and(|it| it.pack.is_some());
        // While a file is being chosen for a plain map, the user may still choose a pack.
        if is_pack || self.is_asking() {
            self.routes.follow(&shell.ctx, open);
        } else {
            self.routes.stop();
        }
    }

    /// Shows the open dialog, or takes the result of the write. Call it in every frame.
    pub(super) fn show(
        &mut self,
        open: &mut OpenDocument,
        shell: &mut Shell,
    ) -> Option<SaveFlowEnd> {
        let ctx = &shell.ctx.clone();
        let reply = match &mut self.state {
            SaveState::Idle => return None,
            SaveState::Writing { job, .. } => {
                let result = job.poll()?;
                return self.finish_write(result, open, shell);
            }
            SaveState::AskingToSave => match ask_unsaved(ctx, &open.title()) {
                Reply::Done(UnsavedAnswer::Discard) => {
                    self.state = SaveState::Idle;
                    return Some(SaveFlowEnd::Discarded);
                }
                reply => reply.map(|_| self.start(SaveCommand::Save, open, shell)),
            },
            SaveState::ChoosingFile(dialog) => {
                dialog.show(ctx).map(|path| self.save_as(path, open, shell))
            }
            SaveState::ChoosingExport(exporter) => {
                exporter.show(open, shell).map(|(path, form)| {
                    self.state = self.write(WriteKind::Export(form), path, open, shell);
                })
            }
            SaveState::AskingToOverwrite(request, loss) => {
                let reply = ask_overwrite(ctx, &request.path, loss);
                let reply = reply
                    .map(|answer| after_overwrite_question(answer, request, loss, open, shell));
                reply.map(|state| self.state = state)
            }
            SaveState::AskingToReload(source) => {
                let reply =
                    ask_reload(ctx, &open.title()).map(|()| reload(source.clone(), open, shell));
                reply.map(|()| self.state = SaveState::Idle)
            }
        };
        matches!(reply, Reply::Cancelled).then(|| {
            self.state = SaveState::Idle;
            SaveFlowEnd::Stopped
        })
    }

    /// Blocks until nothing is being written. It is for the end of the program.
    pub(super) fn wait_for_writes(&mut self, open: &mut OpenDocument, shell: &mut Shell) {
        while let SaveState::Writing { job, .. } = &mut self.state
            && let Some(result) = job.wait()
        {
            self.finish_write(result, open, shell);
        }
    }

    /// Loads the file again if another program has changed it, or asks first if that would replace
    /// unsaved changes. Call it only while the flow is idle.
    pub(super) fn take_outside_change(&mut self, open: &mut OpenDocument, shell: &mut Shell) {
        let Some(change) = open.outside_change() else { return };
        shell.ctx.request_repaint();
        match change {
            FileChange::Lost(error) => {
                open.mark_unsaved();
                shell.notices.warn(t!("editor-file-lost", cause = error.to_string()));
            }
            FileChange::Rewritten(source, _) if holds_the_same_plain_map(&source, open) => {
                open.adopt(*source, open.document().state(), shell)
            }
            FileChange::Rewritten(source, _) if open.is_unsaved() => {
                open.mark_unsaved();
                self.state = SaveState::AskingToReload(*source);
            }
            FileChange::Rewritten(source, warnings) => {
                shell.notices.warn_of_file(&source.path, &warnings);
                reload(*source, open, shell);
            }
        }
    }

    /// Saves to the chosen file, or asks for another if its format can't serve as the document's.
    fn save_as(&mut self, path: PathBuf, open: &OpenDocument, shell: &mut Shell) {
        if open.source().is_some_and(|source| source.is_at(&path) && can_hold(source, open)) {
            return self.start(SaveCommand::Save, open, shell);
        }
        let refusal = match Export::of_path(&path).unwrap_or(Export::Text) {
            form if form != Export::Pack && open.document().contents().in_pack().is_some() => {
                t!("pack-needs-pack")
            }
            Export::Png => t!("editor-picture-is-no-save"),
            form => return self.state = self.write(WriteKind::SaveAs(form), path, open, shell),
        };
        shell.notices.warn(refusal);
        self.start(SaveCommand::SaveAs, open, shell);
    }

    fn write(
        &self,
        kind: WriteKind,
        path: PathBuf,
        open: &OpenDocument,
        shell: &Shell,
    ) -> SaveState {
        let mut contents = match kind {
            WriteKind::Save | WriteKind::SaveAs(_) => open.document().contents().clone(),
            WriteKind::Export(_) => open.named_contents(),
        };
        let unsolved = match kind {
            WriteKind::Export(form) if form != Export::Pack => 0,
            _ => self.routes.add_routes(&mut contents),
        };
        let (state, source) = (open.document().state(), open.source().cloned());
        writing(WriteRequest { kind, path, contents, state, source, unsolved, agreed: None }, shell)
    }

    fn finish_write(
        &mut self,
        result: Result<WriteResult, JobPanic>,
        open: &mut OpenDocument,
        shell: &mut Shell,
    ) -> Option<SaveFlowEnd> {
        let SaveState::Writing { request, next, .. } = std::mem::take(&mut self.state) else {
            return None;
        };
        shell.ctx.request_repaint();
        let file = request.path.display().to_string();
        match result.map_err(|it| it.to_string()).and_then(|it| it.map_err(|it| it.to_string())) {
            Ok(WriteOutcome::WouldLose(loss)) => {
                self.state = SaveState::AskingToOverwrite(request, loss);
                return None;
            }
            Ok(WriteOutcome::Saved(saved)) => take_saved(*saved, &request, open, shell),
            Ok(WriteOutcome::Exported(dropped)) => {
                shell.notices.done(t!("editor-exported", file = file));
                shell.notices.warn_of_file(&request.path, &dropped);
            }
            Err(cause) => {
                shell.notices.fail(match request.kind {
                    WriteKind::Save | WriteKind::SaveAs(_) => {
                        t!("editor-save-failed", cause = cause)
                    }
                    WriteKind::Export(_) => cause,
                });
                return Some(SaveFlowEnd::Stopped);
            }
        }
        if let Some(command) = next {
            self.start(command, open, shell);
        }
        None
    }
}

fn writing(request: WriteRequest, shell: &Shell) -> SaveState {
    let (carried_out, home) = (request.clone(), shell.store.home().clone());
    // A write is never cancelled, so that the user can rely on it once it is asked for.
    let job = Job::spawn(&shell.ctx, move |_| Ok(carried_out.carry_out(home)));
    SaveState::Writing { request, job, next: None }
}

fn after_overwrite_question(
    answer: OverwriteAnswer,
    request: &WriteRequest,
    loss: &Loss,
    open: &OpenDocument,
    shell: &Shell,
) -> SaveState {
    match (answer, request.kind) {
        (OverwriteAnswer::WriteOver, _) => {
            writing(WriteRequest { agreed: Some(loss.clone()), ..request.clone() }, shell)
        }
        (OverwriteAnswer::SaveCopy, WriteKind::Export(form)) => {
            SaveState::ChoosingExport(Exporter::for_copy_of(&request.path, form, open, shell))
        }
        (OverwriteAnswer::SaveCopy, WriteKind::Save | WriteKind::SaveAs(_)) => {
            SaveState::ChoosingFile(save_dialog(open, shell).for_copy_of(&request.path))
        }
    }
}

/// Makes the written file the document's own. A format that dropped something leaves the document
/// unsaved.
fn take_saved(saved: Saved, request: &WriteRequest, open: &mut OpenDocument, shell: &mut Shell) {
    let Saved { source, dropped } = saved;
    let file = source.path.display().to_string();
    shell.notices.done(match source.pack.as_ref().map(|_| request.unsolved) {
        Some(count @ 1..) => t!("editor-saved-without-routes", file = file, count = count),
        _ => t!("editor-saved", file = file),
    });
    shell.notices.warn_of_file(&source.path, &dropped);
    let mut levels = request.contents.in_pack().into_iter().flat_map(|level| &level.pack.levels);
    if let Some(index) = levels.position(|spec| spec.is_blank()) {
        shell.notices.warn(t!("levels-blank-saved", number = index + 1));
    }
    shell.settings.note_recent(&source.path);
    let holds_all = source.pack.is_some()
        || request.contents.in_pack().is_none() && source.holds(&request.contents.level());
    open.adopt(source, request.state.filter(|_| holds_all), shell);
}

/// Whether Save may write to this file. A map's file can't take a document that became a pack.
fn can_hold(source: &MapSource, open: &OpenDocument) -> bool {
    source.pack.is_some() || open.document().contents().in_pack().is_none()
}

fn holds_the_same_plain_map(source: &MapSource, open: &OpenDocument) -> bool {
    source.pack.is_none()
        && open.document().contents().in_pack().is_none()
        && source.map == *open.document().map()
        && open.source().is_some_and(|old| old.cast == source.cast)
}

fn save_dialog(open: &OpenDocument, shell: &Shell) -> FileDialog {
    let needs_pack = open.needs_pack_file();
    let name = match open.source() {
        _ if needs_pack => export::file_name(open, PACK_EXTENSION),
        Some(source) if source.is_text() => open.title(),
        _ => export::file_name(open, "txt"),
    };
    let title = if needs_pack { t!("editor-save-pack-title") } else { t!("editor-save-title") };
    FileDialog::save(title, &export::folder(open, shell), &name)
}

fn reload(source: MapSource, open: &mut OpenDocument, shell: &mut Shell) {
    open.reload(source, shell);
    shell.notices.done(t!("editor-reloaded", file = open.title()));
}
