//! Every way that a drawing could be lost, and the question that stands in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, ViewportCommand};

use super::document::Document;
use super::export::{self, Exporter};
use super::questions::{Answer, ask_overwrite, ask_recover, ask_reload, ask_unsaved};
use crate::formats::{Export, TextStyle};
use crate::i18n::t;
use crate::store::StoreError;
use crate::store::lease::Lease;
use crate::store::map_file::{self, MapFileError};
use crate::store::map_source::{Change, Hazard, MapSource, Saved};
use crate::store::recovery::{self, Draft};
use crate::store::settings::Tab;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets::Reply;
use crate::ui::shell::Shell;

/// What the user is leaving the drawing for.
pub(crate) enum Next {
    Edit(Box<Document>),
    Quit,
}

enum Question {
    Unsaved,
    SaveAs(FileDialog),
    Overwrite(Hazard),
    Reload(Box<MapSource>),
    Export(Exporter),
    Recover(Box<(Lease, Draft)>, Thumbnail),
}

type LeftBehind = (Vec<(Lease, Draft)>, Vec<StoreError>);

pub(crate) struct Filing {
    question: Option<Question>,
    /// It waits for the questions, and is dropped if one is cancelled or a save fails.
    next: Option<Next>,
    agreed_to_quit: bool,
    search: Option<Job<LeftBehind>>,
    offers: Vec<(Lease, Draft)>,
    may_step_in: bool,
}

impl Filing {
    pub(crate) fn new(shell: &Shell, may_step_in: bool) -> Self {
        let home = shell.store.home().clone();
        let search = Some(Job::spawn(&shell.ctx, move || recovery::left_behind(&home)));
        Self {
            question: None,
            next: None,
            agreed_to_quit: false,
            search,
            offers: Vec::new(),
            may_step_in,
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub(crate) fn has_agreed_to_quit(&self) -> bool {
        self.agreed_to_quit
    }

    /// Gives the next document at once if there is nothing to lose, and otherwise from `show`.
    pub(crate) fn leave(
        &mut self,
        current: &mut Document,
        next: Next,
        shell: &mut Shell,
    ) -> Option<Document> {
        current.bench.interrupt();
        shell.ctx.request_repaint();
        self.next = Some(next);
        self.question = current.is_unsaved().then_some(Question::Unsaved);
        if self.question.is_some() {
            shell.settings.tab = Tab::Editor;
        }
        self.go_on(&shell.ctx)
    }

    pub(crate) fn save(&mut self, document: &mut Document, shell: &mut Shell) {
        match document.source().map(|source| source.hazard(document.bench.drawing.map())) {
            None => self.save_as(document, shell),
            Some(Some(hazard)) => self.question = Some(Question::Overwrite(hazard)),
            Some(None) => self.overwrite(document, shell),
        }
    }

    pub(crate) fn save_as(&mut self, document: &Document, shell: &Shell) {
        let name = match document.source() {
            Some(source) if source.is_text_map => document.title(),
            _ => export::file_name(document, "txt"),
        };
        let dialog =
            FileDialog::save(t!("editor-save-title"), &export::folder(document, shell), &name);
        self.question = Some(Question::SaveAs(dialog));
    }

    pub(crate) fn export(&mut self) {
        self.question = Some(Question::Export(Exporter::default()));
    }

    /// Gives a document that is to take the place of `document`.
    pub(crate) fn show(&mut self, document: &mut Document, shell: &mut Shell) -> Option<Document> {
        match self.question.take() {
            Some(question) => self.ask(question, document, shell),
            None if document.bench.is_busy() || crate::ui::kit::keys::are_taken(&shell.ctx) => {}
            None => {
                self.offer_recovery(shell);
                if self.question.is_none() && shell.settings.tab == Tab::Editor {
                    self.notice_changes(document, shell);
                }
            }
        }
        self.go_on(&shell.ctx)
    }

    fn go_on(&mut self, ctx: &Context) -> Option<Document> {
        match self.next.take_if(|_| self.question.is_none())? {
            Next::Edit(document) => return Some(*document),
            Next::Quit => {
                self.agreed_to_quit = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        None
    }

    fn ask(&mut self, mut question: Question, document: &mut Document, shell: &mut Shell) {
        let (ctx, title) = (&shell.ctx.clone(), &document.title());
        let reply = match &mut question {
            Question::Unsaved => ask_unsaved(ctx, title),
            Question::Overwrite(hazard) => ask_overwrite(ctx, title, *hazard),
            Question::Reload(_) => ask_reload(ctx, title),
            Question::Recover(copy, thumbnail) => ask_recover(ctx, &copy.1, thumbnail),
            Question::SaveAs(dialog) => dialog.show(ctx).map(|path| {
                self.write_as(&path, document, shell);
                Answer::Proceed
            }),
            Question::Export(exporter) => exporter.show(document, shell).map(|(path, form)| {
                self.write_export(path, form, document, shell);
                Answer::Proceed
            }),
        };
        match (reply, question) {
            (Reply::Open, question) => self.question = Some(question),
            (Reply::Cancelled, _) => self.next = None,
            (Reply::Done(Answer::Save), _) => self.save(document, shell),
            (Reply::Done(Answer::SaveAs), _) => self.save_as(document, shell),
            (Reply::Done(Answer::Proceed), Question::Overwrite(_)) => {
                self.overwrite(document, shell)
            }
            (Reply::Done(Answer::Proceed), Question::Reload(source)) => {
                reload(*source, document, shell)
            }
            (Reply::Done(Answer::Proceed), Question::Recover(copy, _)) => {
                let recovered = Document::recovered(copy.0, copy.1, shell);
                // The other copies wait for the next start: there is room for only one drawing.
                self.offers.clear();
                self.next = Some(Next::Edit(Box::new(recovered)));
                self.question = document.is_unsaved().then_some(Question::Unsaved);
            }
            (Reply::Done(Answer::Discard), Question::Recover(copy, _)) => {
                copy.0.discard::<Draft>().unwrap_or_else(|error| shell.notices.fail(error));
            }
            (Reply::Done(Answer::Proceed | Answer::Discard), _) => {}
        }
    }

    fn offer_recovery(&mut self, shell: &mut Shell) {
        if let Some((found, failures)) = Job::finish(&mut self.search) {
            failures.into_iter().for_each(|error| shell.notices.warn(error));
            self.offers = found;
            match self.offers.first() {
                Some(_) if self.may_step_in => shell.settings.tab = Tab::Editor,
                Some((_, draft)) if shell.settings.tab != Tab::Editor => {
                    shell.notices.warn(t!("editor-recover-waiting", name = &draft.name))
                }
                _ => {}
            }
        }
        // Over a game, its buttons would take the player's keys.
        if !self.offers.is_empty() && shell.settings.tab == Tab::Editor {
            let copy = self.offers.remove(0);
            let thumbnail = Thumbnail::new(&copy.1.map);
            self.question = Some(Question::Recover(Box::new(copy), thumbnail));
            shell.ctx.request_repaint();
        }
    }

    fn notice_changes(&mut self, document: &mut Document, shell: &mut Shell) {
        let Some(change) = document.outside_change() else { return };
        shell.ctx.request_repaint();
        match change {
            Change::Lost(error) => {
                document.mark_unsaved();
                shell.notices.warn(t!("editor-file-lost", cause = error.to_string()));
            }
            Change::Rewritten(source, _) if source.map == *document.bench.drawing.map() => {
                document.adopt(*source, shell)
            }
            Change::Rewritten(source, _) if document.is_unsaved() => {
                document.mark_unsaved();
                self.question = Some(Question::Reload(source));
            }
            Change::Rewritten(source, warnings) => {
                shell.notices.warn_of_file(&source.path, &warnings);
                reload(*source, document, shell);
            }
        }
    }

    fn overwrite(&mut self, document: &mut Document, shell: &mut Shell) {
        if let Some(saved) = document.source().map(|it| it.save(document.bench.drawing.map())) {
            self.conclude(saved, document, shell);
        }
    }

    fn write_as(&mut self, path: &Path, document: &mut Document, shell: &mut Shell) {
        let (map, form) = (document.bench.drawing.map(), Export::of_path(path));
        let saved = match (document.source(), form.unwrap_or(Export::Text)) {
            (Some(source), _) if source.is_at(path) => return self.save(document, shell),
            (_, Export::Png) => {
                shell.notices.warn(t!("editor-picture-is-no-save"));
                return self.save_as(document, shell);
            }
            (Some(source), form) => source.save_as(path, map, form),
            (None, form) => MapSource::create(path, map, form, TextStyle::default()),
        };
        self.conclude(saved, document, shell);
    }

    fn write_export(
        &mut self,
        path: PathBuf,
        form: Export,
        document: &mut Document,
        shell: &mut Shell,
    ) {
        let map = Arc::clone(document.bench.drawing.map());
        // An export that holds the whole drawing serves one that has no file yet as its file.
        let is_own_file = document.source().map_or(form == Export::Text, |it| it.is_at(&path));
        if is_own_file && form != Export::Png {
            let saved = MapSource::create(&path, &map, form, TextStyle::default());
            return self.conclude(saved, document, shell);
        }
        let file = path.clone();
        shell.write(
            move |_| map_file::write(&file, &map, form),
            move |written, shell| match written {
                Ok(warnings) => {
                    shell.notices.done(t!("editor-exported", file = path.display().to_string()));
                    shell.notices.warn_of_file(&path, &warnings);
                }
                Err(error) => shell.notices.fail(error),
            },
        );
    }

    fn conclude(
        &mut self,
        saved: Result<Saved, MapFileError>,
        document: &mut Document,
        shell: &mut Shell,
    ) {
        match saved {
            Ok(Saved { source, dropped }) => {
                shell.notices.done(t!("editor-saved", file = source.path.display().to_string()));
                shell.notices.warn_of_file(&source.path, &dropped);
                shell.settings.note_recent(&source.path);
                document.adopt(source, shell);
            }
            Err(error) => {
                shell.notices.fail(t!("editor-save-failed", cause = error.to_string()));
                self.next = None;
            }
        }
        // A format that couldn't hold it all leaves the drawing unsaved.
        self.next.take_if(|_| document.is_unsaved());
    }
}

fn reload(source: MapSource, document: &mut Document, shell: &mut Shell) {
    document.bench.replace(Arc::clone(&source.map));
    document.adopt(source, shell);
    shell.notices.done(t!("editor-reloaded", file = document.title()));
}
