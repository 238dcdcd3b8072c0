//! The Editor tab. It keeps any number of documents open, and shows one of them.

mod canvas;
mod cast;
mod closing;
mod command;
mod document_editor;
mod document_tabs;
mod export;
mod first_steps;
mod floor_simulation;
mod generator;
mod help;
mod minimap;
mod open_document;
mod palette;
mod problems;
mod proof;
mod questions;
mod region;
mod restore;
mod routes;
mod save_flow;
mod sizing;
#[cfg(test)]
mod tests;
mod text_fields;
mod toolbox;
mod write_request;

use closing::Closing;
use document_editor::{DocumentEditor, DocumentOrigin};
use document_tabs::{DocumentTab, TabRequest};
use egui::{Context, Ui};
use open_document::OpenDocument;
use restore::Restorer;

use crate::engine::chase::Chase;
use crate::engine::game::Run;
use crate::engine::map::{Map, Size};
use crate::engine::pack::AnyLevel;
use crate::i18n::t;
use crate::store::map_file::OpenedMap;
use crate::store::settings::{RememberedDocument, Tab};
use crate::ui::kit::help::Help;
use crate::ui::kit::keys;
use crate::ui::shell::{Shell, TabView};

/// The width and height of the blank map that the editor starts with.
const FIRST_SIZE: [i32; 2] = [25, 17];

/// The open documents, in the order of their tabs. There is always at least one.
pub(crate) struct EditorTab {
    documents: Vec<DocumentEditor>,
    /// The index of the document that is shown.
    current: usize,
    closing: Closing,
    restorer: Restorer,
}

fn first_blank() -> DocumentEditor {
    let map = Map::walled(Size::clamped(FIRST_SIZE[0], FIRST_SIZE[1]));
    let mut editor = DocumentEditor::new(OpenDocument::blank(t!("editor-untitled"), map));
    editor.origin = DocumentOrigin::Placeholder;
    editor
}

impl EditorTab {
    /// If it `may_switch_tab`, the editor comes into view to offer a draft that a crash left behind.
    pub(crate) fn new(shell: &Shell, may_switch_tab: bool) -> Self {
        Self {
            documents: vec![first_blank()],
            current: 0,
            closing: Closing::Nothing,
            restorer: Restorer::new(shell, may_switch_tab),
        }
    }

    pub(crate) fn current(&self) -> &DocumentEditor {
        &self.documents[self.current]
    }

    pub(crate) fn current_mut(&mut self) -> &mut DocumentEditor {
        &mut self.documents[self.current]
    }

    pub(crate) fn edit_copy(&mut self, level: &AnyLevel, shell: &Shell) {
        self.add(OpenDocument::copy_of(level), shell);
    }

    #[cfg(test)]
    pub(crate) fn is_writing(&self) -> bool {
        self.documents.iter().any(|editor| editor.saving.is_writing())
    }

    /// Looks after the documents' files. Call it in every frame, whichever tab is in view.
    pub(crate) fn attend(&mut self, shell: &mut Shell) {
        self.reopen_documents(shell);
        // One document at a time saves or asks, so that their dialogs never cover each other.
        let is_asking = self.current().saving.is_asking();
        let busy = self.documents.iter().position(|editor| !editor.saving.is_idle());
        if let Some(index) = is_asking.then_some(self.current).or(busy) {
            let editor = &mut self.documents[index];
            let end = editor.saving.show(&mut editor.open, shell);
            if editor.saving.is_asking() {
                self.select(index);
            }
            if let Some(end) = end {
                self.continue_after(end, shell);
            }
        }
        self.go_on_closing(shell);
        if shell.settings.tab == Tab::Editor && self.documents.iter().all(|it| it.saving.is_idle())
        {
            self.offer_draft_or_reload(shell);
        }
        if !matches!(self.closing, Closing::WindowAgreed { .. }) {
            self.documents.iter_mut().for_each(|editor| editor.open.update_recovery_copy(shell));
        }
        let editor = &mut self.documents[self.current];
        editor.saving.find_routes(&editor.open, shell);
        self.remember_documents(shell);
    }

    /// Offers a draft that a crash left behind, or else takes a change to the current file.
    fn offer_draft_or_reload(&mut self, shell: &mut Shell) {
        let editor = &mut self.documents[self.current];
        if editor.open.bench.is_busy() || editor.dialog.is_some() {
            return;
        }
        if !keys::are_taken(&shell.ctx) {
            editor.saving.take_outside_change(&mut editor.open, shell);
        }
        if editor.saving.is_idle()
            && let Some(draft) = self.restorer.offer_draft(shell)
        {
            let recovered = OpenDocument::recovered(draft, shell);
            // The tab that shows the draft's file without those changes is no longer needed.
            let stale = recovered.source().and_then(|source| self.position_of(&source.path));
            let stale = stale.filter(|index| !self.documents[*index].open.is_unsaved());
            let stale = stale.map(|index| self.documents[index].id);
            self.add(recovered, shell);
            if let Some(index) = self.documents.iter().position(|it| Some(it.id) == stale) {
                self.remove(index, shell);
            }
        }
    }

    /// Opens the documents of the last run, before any that were opened since the start.
    fn reopen_documents(&mut self, shell: &mut Shell) {
        let mut index = 0;
        let mut was_current = None;
        for (remembered, opened) in self.restorer.take_documents(shell) {
            if let Some(open_already) = self.position_of(&opened.path) {
                self.documents[open_already].origin = DocumentOrigin::User;
                continue;
            }
            self.documents.insert(index, DocumentEditor::new(OpenDocument::of_file(opened, shell)));
            self.current += 1;
            was_current = was_current.filter(|_| !remembered.is_current).or(Some(index));
            index += 1;
        }
        if let Some(index) = was_current.filter(|_| self.current().is_unused_placeholder()) {
            let placeholder = self.current;
            self.select(index);
            self.remove(placeholder, shell);
        }
    }

    /// Notes the documents that have a file in the settings, so that the next start opens them.
    fn remember_documents(&self, shell: &mut Shell) {
        if self.restorer.is_reading() {
            return;
        }
        let remembered = |(index, editor): (usize, &DocumentEditor)| {
            let source = editor.open.source().filter(|_| editor.origin != DocumentOrigin::Game)?;
            Some(RememberedDocument {
                // The identity has the absolute path, and is missing if JSON can't hold that.
                path: source.identity.as_ref()?.path.clone(),
                reading: source.options.clone(),
                level_index: editor.open.document().level_index(),
                is_current: index == self.current,
            })
        };
        shell.settings.open_documents =
            self.documents.iter().enumerate().filter_map(remembered).collect();
    }

    /// The index of the document whose file this is.
    fn position_of(&self, file: &std::path::Path) -> Option<usize> {
        let has_file = |it: &DocumentEditor| it.open.source().is_some_and(|it| it.is_at(file));
        self.documents.iter().position(has_file)
    }

    /// Opens a document in a new tab, or in place of the first blank map if that was never used.
    fn add(&mut self, open: OpenDocument, shell: &Shell) {
        let unused = self.current().is_unused_placeholder().then_some(self.current);
        self.documents.push(DocumentEditor::new(open));
        self.select(self.documents.len() - 1);
        if let Some(index) = unused {
            self.remove(index, shell);
        }
        shell.ctx.request_repaint();
    }

    /// Takes away a document other than the current one.
    fn remove(&mut self, index: usize, shell: &Shell) {
        self.documents.remove(index).open.delete_recovery_copy(shell);
        self.current -= usize::from(index < self.current);
        shell.ctx.request_repaint();
    }

    /// Shows another document. The chosen tool and tile stay the same, as in Tiled.
    fn select(&mut self, index: usize) {
        if index != self.current {
            self.current_mut().go_out_of_view();
            self.documents[index].open.bench.tools = self.current().open.bench.tools;
            self.current = index;
        }
    }

    fn serve(&mut self, request: TabRequest, shell: &mut Shell) {
        let count = self.documents.len();
        match request {
            TabRequest::AddBlank(map) => {
                self.add(OpenDocument::blank(self.unused_name(), map), shell)
            }
            TabRequest::Show(index) => self.select(index),
            TabRequest::ShowNext | TabRequest::ShowPrevious if count == 1 => {
                shell.notices.tell(t!("editor-only-document"))
            }
            TabRequest::ShowNext => self.select((self.current + 1) % count),
            TabRequest::ShowPrevious => self.select((self.current + count - 1) % count),
            TabRequest::Close(index) => {
                self.select(index);
                self.closing = Closing::CurrentDocument;
            }
            TabRequest::CloseCurrent => self.closing = Closing::CurrentDocument,
        }
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    /// A name for a new document that no other tab has.
    fn unused_name(&self) -> String {
        let is_unused = |name: &String| {
            self.documents.iter().all(|it| it.is_unused_placeholder() || it.open.name() != *name)
        };
        let numbered = (2..).map(|number: u32| t!("editor-untitled-numbered", number = number));
        std::iter::once(t!("editor-untitled")).chain(numbered).find(is_unused).unwrap_or_default()
    }
}

impl TabView for EditorTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let tab = |(index, editor): (usize, &DocumentEditor)| {
            let (open, title) = (&editor.open, editor.open.title());
            DocumentTab {
                tooltip: open.source().map_or(title.clone(), |it| it.path.display().to_string()),
                title,
                is_unsaved: open.is_unsaved(),
                is_current: index == self.current,
            }
        };
        let tabs = Vec::from_iter(self.documents.iter().enumerate().map(tab));
        let editor = self.current_mut();
        if editor.origin == DocumentOrigin::Game {
            editor.origin = DocumentOrigin::User;
        }
        editor.show(ui, shell, &tabs);
        if let Some(request) = editor.tab_request.take() {
            self.serve(request, shell);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        let editor = self.current_mut();
        let is_of_document = |run: &Run<Chase>| {
            run.game().map() == editor.open.document().map() && !run.actions().is_empty()
        };
        if let Some(run) = shell.playtested.take().filter(is_of_document) {
            editor.proof.take_playtest(&run);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.current_mut().go_out_of_view();
        shell.drawing = Some(self.current().open.named_contents());
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        let is_read_alike = |index: &usize| {
            self.documents[*index].open.source().is_some_and(|it| it.options == opened.options)
        };
        match self.position_of(&opened.path).filter(is_read_alike) {
            Some(index) => {
                self.select(index);
                let open = &mut self.current_mut().open;
                match opened.file.level.in_pack().filter(|_| !opened.file.is_whole_pack) {
                    Some(level) if level.index < open.document().level_count() => {
                        open.bench.go_to_level(level.index)
                    }
                    _ => shell.notices.tell(t!("editor-already-open", file = open.title())),
                }
            }
            None => {
                self.add(OpenDocument::of_file(opened, shell), shell);
                if shell.settings.tab != Tab::Editor {
                    self.current_mut().origin = DocumentOrigin::Game;
                }
            }
        }
        shell.drawing = Some(self.current().open.named_contents());
    }

    fn close(&mut self, shell: &mut Shell) {
        for editor in &mut self.documents {
            editor.saving.wait_for_writes(&mut editor.open, shell);
        }
        self.settle_recovery_copies(shell);
        self.remember_documents(shell);
    }

    fn subject(&self) -> Option<String> {
        let open = &self.current().open;
        Some(format!("{}{}", open.title(), if open.is_unsaved() { "*" } else { "" }))
    }

    fn help(&self, ctx: &Context) -> Help {
        help::page(ctx)
    }
}
