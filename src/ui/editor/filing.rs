//! Every way that a drawing could be lost, and the question that stands in it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ViewportCommand;

use super::document::{Document, Rescue};
use super::export::{self, Exporter};
use super::questions::{Answer, ask_recover, ask_reload, ask_unsaved};
use super::routes::RouteFinder;
use super::writing::{Aim, Order, Outcome, Writing};
use crate::formats::Export;
use crate::formats::pack::Pack;
use crate::i18n::t;
use crate::store::map_source::{Change, MapSource, Saved};
use crate::store::recovery::{self};
use crate::store::settings::Tab;
use crate::store::{Loss, StoreError};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::overwrite_question::{OverwriteAnswer, ask_overwrite};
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
    Overwrite(Order, Loss),
    Reload(Box<MapSource>),
    Export(Exporter),
    Recover(Box<Rescue>, Thumbnail),
}

pub(crate) struct Filing {
    question: Option<Question>,
    /// It waits for the questions, and is dropped if one is cancelled or a save fails.
    next: Option<Next>,
    agreed_to_quit: bool,
    /// Whether the drawing has been looked at for unsaved work since `next` was set.
    is_cleared: bool,
    writing: Writing,
    pub(super) routes: RouteFinder,
    search: Option<Job<(Vec<Rescue>, Vec<StoreError>)>>,
    offers: Vec<Rescue>,
    may_step_in: bool,
}

impl Filing {
    pub(crate) fn new(shell: &Shell, may_step_in: bool) -> Self {
        let search = Some(shell.read(|store| {
            let (found, failures) = recovery::left_behind(store.home());
            (found.into_iter().map(Rescue::new).collect(), failures)
        }));
        Self {
            question: None,
            next: None,
            agreed_to_quit: false,
            is_cleared: false,
            writing: Writing::default(),
            routes: RouteFinder::default(),
            search,
            offers: Vec::new(),
            may_step_in,
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    #[cfg(test)]
    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_busy() && !self.is_asking()
    }

    pub(crate) fn has_agreed_to_quit(&self) -> bool {
        self.agreed_to_quit
    }

    pub(crate) fn stay_open(&mut self) {
        self.agreed_to_quit = false;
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
        (self.next, self.question, self.is_cleared) = (Some(next), None, false);
        self.go_on(current, shell)
    }

    pub(crate) fn save(&mut self, document: &Document, shell: &Shell) {
        match document.source() {
            Some(source) if source.pack.is_some() || document.outline().pack.is_plain => {
                self.write(Aim::Save, source.path.clone(), document)
            }
            _ => self.save_as(document, shell),
        }
    }

    /// Waits for the files that are being written.
    pub(crate) fn finish(&mut self, document: &mut Document, shell: &mut Shell) {
        while self.writing.is_busy() {
            self.take_written(true, document, shell);
        }
    }

    pub(crate) fn save_as(&mut self, document: &Document, shell: &Shell) {
        self.question = Some(Question::SaveAs(save_dialog(document, shell)));
    }

    pub(crate) fn export(&mut self) {
        self.question = Some(Question::Export(Exporter::default()));
    }

    /// Gives a document that is to take the place of `document`.
    pub(crate) fn show(&mut self, document: &mut Document, shell: &mut Shell) -> Option<Document> {
        self.routes.follow(&shell.ctx, document);
        if self.question.is_none() {
            self.take_written(false, document, shell);
        }
        match self.question.take() {
            Some(question) => self.ask(question, document, shell),
            None if self.writing.is_busy() => shell.ctx.request_repaint_after_secs(0.05),
            None if document.bench.is_busy() || crate::ui::kit::keys::are_taken(&shell.ctx) => {}
            None => {
                self.offer_recovery(shell);
                if self.question.is_none() && shell.settings.tab == Tab::Editor {
                    self.notice_changes(document, shell);
                }
            }
        }
        self.go_on(document, shell)
    }

    fn go_on(&mut self, document: &Document, shell: &mut Shell) -> Option<Document> {
        if self.question.is_some() || self.writing.is_busy() {
            return None;
        }
        if self.next.is_some()
            && !std::mem::replace(&mut self.is_cleared, true)
            && document.is_unsaved()
        {
            (self.question, shell.settings.tab) = (Some(Question::Unsaved), Tab::Editor);
            shell.ctx.request_repaint();
            return None;
        }
        match self.next.take()? {
            Next::Edit(document) => return Some(*document),
            Next::Quit => {
                self.agreed_to_quit = true;
                shell.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        None
    }

    fn ask(&mut self, mut question: Question, document: &mut Document, shell: &mut Shell) {
        let (ctx, title) = (&shell.ctx.clone(), &document.title());
        let reply = match &mut question {
            Question::Unsaved => ask_unsaved(ctx, title),
            Question::Overwrite(order, loss) => {
                ask_overwrite(ctx, &order.path, loss).map(|answer| match answer {
                    OverwriteAnswer::SaveCopy => Answer::SaveAs,
                    OverwriteAnswer::WriteOver => Answer::Proceed,
                })
            }
            Question::Reload(_) => ask_reload(ctx, title),
            Question::Recover(copy, thumbnail) => ask_recover(ctx, &copy.draft, thumbnail),
            Question::SaveAs(dialog) => dialog.show(ctx).map(|path| {
                self.write_as(path, document, shell);
                Answer::Proceed
            }),
            Question::Export(exporter) => exporter.show(document, shell).map(|(path, form)| {
                self.write(Aim::Export(form), path, document);
                Answer::Proceed
            }),
        };
        match (reply, question) {
            (Reply::Open, question) => self.question = Some(question),
            (Reply::Cancelled, _) => self.next = None,
            (Reply::Done(Answer::Save), _) => self.save(document, shell),
            (Reply::Done(Answer::SaveAs), Question::Overwrite(Order { aim, path, .. }, _)) => {
                self.question = Some(match aim {
                    Aim::Export(form) => {
                        Question::Export(Exporter::for_copy_of(&path, form, document, shell))
                    }
                    Aim::Save | Aim::SaveAs(_) => {
                        Question::SaveAs(save_dialog(document, shell).for_copy_of(&path))
                    }
                });
            }
            (Reply::Done(Answer::Proceed), Question::Overwrite(order, loss)) => {
                self.writing.add(Order { agreed: Some(loss), ..order })
            }
            (Reply::Done(Answer::Proceed), Question::Reload(source)) => {
                reload(*source, document, shell)
            }
            (Reply::Done(Answer::Proceed), Question::Recover(copy, _)) => {
                let recovered = Document::recovered(*copy, shell);
                // The other copies wait for the next start: there is room for only one drawing.
                self.offers.clear();
                (self.next, self.is_cleared) = (Some(Next::Edit(Box::new(recovered))), false);
            }
            (Reply::Done(Answer::Discard), Question::Recover(copy, _)) => {
                shell.store.discard_draft(&copy.place);
            }
            (Reply::Done(Answer::Proceed | Answer::Discard | Answer::SaveAs), _) => {}
        }
    }

    fn offer_recovery(&mut self, shell: &mut Shell) {
        if let Some(Ok((found, failures))) = Job::finish(&mut self.search) {
            failures.into_iter().for_each(|error| shell.notices.warn(error));
            self.offers = found;
            match self.offers.first() {
                Some(_) if self.may_step_in => shell.settings.tab = Tab::Editor,
                Some(Rescue { draft, .. }) if shell.settings.tab != Tab::Editor => {
                    shell.notices.warn(t!("editor-recover-waiting", name = &draft.name))
                }
                _ => {}
            }
        }
        // Over a game, its buttons would take the player's keys.
        if !self.offers.is_empty() && shell.settings.tab == Tab::Editor {
            let copy = self.offers.remove(0);
            let thumbnail = Thumbnail::new(&copy.draft.map);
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
            Change::Rewritten(source, _)
                if source.pack.is_none()
                    && document.outline().pack.is_plain
                    && source.map == *document.bench.drawing.map()
                    && document.source().is_some_and(|old| old.cast == source.cast) =>
            {
                document.adopt(*source, document.bench.drawing.state(), shell)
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

    fn write(&mut self, aim: Aim, path: PathBuf, document: &Document) {
        let (mut level, state) = (document.whole(), document.bench.drawing.state());
        let unsolved = match aim {
            Aim::Save | Aim::SaveAs(_) | Aim::Export(Export::Pack) => {
                self.routes.add_routes(Arc::make_mut(&mut level.pack))
            }
            Aim::Export(_) => 0,
        };
        self.writing.add(Order { aim, path, level, state, unsolved, agreed: None });
    }

    fn write_as(&mut self, path: PathBuf, document: &Document, shell: &mut Shell) {
        let is_plain = document.outline().pack.is_plain;
        match Export::of_path(&path).unwrap_or(Export::Text) {
            _ if document.source().is_some_and(|source| {
                source.is_at(&path) && (is_plain || source.pack.is_some())
            }) =>
            {
                self.save(document, shell)
            }
            form if form != Export::Pack && !is_plain => {
                shell.notices.warn(t!("pack-needs-pack"));
                self.save_as(document, shell);
            }
            Export::Png => {
                shell.notices.warn(t!("editor-picture-is-no-save"));
                self.save_as(document, shell);
            }
            form => self.write(Aim::SaveAs(form), path, document),
        }
    }

    fn take_written(&mut self, waits: bool, document: &mut Document, shell: &mut Shell) {
        self.writing.go_on(shell, document.source());
        let Some((order, outcome)) = self.writing.take_ended(waits) else { return };
        let file = order.path.display().to_string();
        match outcome {
            Ok(Outcome::Ask(loss)) => {
                return self.question = Some(Question::Overwrite(order, loss));
            }
            Ok(Outcome::Saved(saved)) => {
                let Saved { source, dropped } = *saved;
                shell.notices.done(match source.pack.as_ref().map(|_| order.unsolved) {
                    Some(count @ 1..) => {
                        t!("editor-saved-without-routes", file = file, count = count)
                    }
                    _ => t!("editor-saved", file = file),
                });
                shell.notices.warn_of_file(&source.path, &dropped);
                shell.settings.note_recent(&source.path);
                let is_whole = source.pack.is_some()
                    || order.level.pack.is_plain && source.holds(&order.level.level());
                let state = order.state.filter(|_| is_whole);
                document.adopt(source, state, shell);
            }
            Ok(Outcome::Exported(dropped)) => {
                shell.notices.done(t!("editor-exported", file = file));
                shell.notices.warn_of_file(&order.path, &dropped);
            }
            Err(cause) if matches!(order.aim, Aim::Export(_)) => shell.notices.fail(cause),
            Err(cause) => shell.notices.fail(t!("editor-save-failed", cause = cause)),
        }
        // A failure, or a format that couldn't hold it all, leaves the drawing unsaved.
        self.next.take_if(|_| self.is_cleared && document.is_unsaved());
    }
}

fn save_dialog(document: &Document, shell: &Shell) -> FileDialog {
    let needs_pack = document.needs_pack_file();
    let name = match document.source() {
        _ if needs_pack => export::file_name(document, Pack::EXTENSION),
        Some(source) if source.is_text() => document.title(),
        _ => export::file_name(document, "txt"),
    };
    let title = if needs_pack { t!("editor-save-pack-title") } else { t!("editor-save-title") };
    FileDialog::save(title, &export::folder(document, shell), &name)
}

fn reload(source: MapSource, document: &mut Document, shell: &mut Shell) {
    document.reload(source, shell);
    shell.notices.done(t!("editor-reloaded", file = document.title()));
}
