//! Brings back what was open when the program last ended: saved documents, and drafts after a crash.

use super::open_document::RecoverableDraft;
use super::questions::{RecoveryAnswer, ask_recover};
use crate::i18n::t;
use crate::store::map_file::{self, MapFileError, OpenedMap};
use crate::store::settings::{RememberedDocument, Tab};
use crate::store::{Store, StoreError, recovery};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys;
use crate::ui::kit::widgets::Reply;
use crate::ui::shell::Shell;

/// What a worker finds on the disk at the start.
struct LeftOpen {
    documents: Vec<(RememberedDocument, Result<OpenedMap, MapFileError>)>,
    drafts: Vec<RecoverableDraft>,
    unreadable_drafts: Vec<StoreError>,
}

impl LeftOpen {
    fn read(store: &Store, remembered: Vec<RememberedDocument>) -> Self {
        let reopen = |document: RememberedDocument| {
            let load = |path| OpenedMap::load(path, document.reading.clone());
            // The pack may have fewer levels by now.
            let opened = load(map_file::numbered(&document.path, document.level_index))
                .or_else(|_| load(document.path.clone()));
            (document, opened)
        };
        let wanted = remembered.into_iter().take_while(|_| store.cancel().check().is_ok());
        let (drafts, unreadable_drafts) = recovery::left_behind(store.home());
        Self {
            documents: wanted.map(reopen).collect(),
            drafts: drafts.into_iter().map(RecoverableDraft::new).collect(),
            unreadable_drafts,
        }
    }
}

/// Reads the documents of the last run, and then offers each draft that a crash left behind.
pub(super) struct Restorer {
    reading: Option<Job<LeftOpen>>,
    /// The drafts that the user has not decided about yet, each with its picture.
    offers: Vec<(RecoverableDraft, Thumbnail)>,
    /// Whether the editor may come into view by itself to offer a draft.
    may_switch_tab: bool,
}

impl Restorer {
    pub(super) fn new(shell: &Shell, may_switch_tab: bool) -> Self {
        let remembered = shell.settings.open_documents.clone();
        let reading = Some(shell.read(move |store| LeftOpen::read(store, remembered)));
        Self { reading, offers: Vec::new(), may_switch_tab }
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// Gives the documents once, when they have been read.
    pub(super) fn take_documents(
        &mut self,
        shell: &mut Shell,
    ) -> Vec<(RememberedDocument, OpenedMap)> {
        let Some(Ok(found)) = Job::finish(&mut self.reading) else { return Vec::new() };
        found.unreadable_drafts.into_iter().for_each(|error| shell.notices.warn(error));
        match found.drafts.first() {
            Some(_) if self.may_switch_tab => shell.settings.tab = Tab::Editor,
            Some(first) if shell.settings.tab != Tab::Editor => shell.notices.warn(reminder(first)),
            _ => {}
        }
        let with_picture = |found: RecoverableDraft| {
            let picture = Thumbnail::new(&found.draft.map);
            (found, picture)
        };
        self.offers = found.drafts.into_iter().map(with_picture).collect();
        let mut documents = Vec::new();
        for (remembered, opened) in found.documents {
            match opened {
                Ok(opened) => documents.push((remembered, opened)),
                Err(error) => {
                    shell.notices.warn(t!("editor-not-reopened", cause = error.to_string()))
                }
            }
        }
        shell.ctx.request_repaint();
        documents
    }

    /// Asks about the next draft, and gives it if the user wants it back. Call this only while the
    /// editor is in view: over a game, the dialog's buttons would take the player's keys.
    pub(super) fn offer_draft(&mut self, shell: &mut Shell) -> Option<RecoverableDraft> {
        let (found, picture) = self.offers.first_mut()?;
        shell.notices.withdraw(&reminder(found));
        let answer = match ask_recover(&shell.ctx, &found.draft, picture) {
            Reply::Open => return None,
            Reply::Cancelled => None,
            Reply::Done(answer) => Some(answer),
        };
        // The key that answered must not answer for the next draft too.
        keys::discard_presses(&shell.ctx);
        let (found, _) = self.offers.remove(0);
        match answer? {
            RecoveryAnswer::Restore => return Some(found),
            RecoveryAnswer::Discard => shell.store.discard_draft(&found.place),
        }
        None
    }
}

fn reminder(found: &RecoverableDraft) -> String {
    t!("editor-recover-waiting", name = &found.draft.name)
}
