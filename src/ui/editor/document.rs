//! The drawing in the editor, with its file and its recovery copy.

use std::sync::Arc;

use jiff::Timestamp;

use crate::engine::edit::{StateId, Workbench};
use crate::engine::map::Map;
use crate::i18n::t;
use crate::store::lease::Lease;
use crate::store::map_file;
use crate::store::map_source::{Change, MapSource, Watch};
use crate::store::recovery::{Draft, DraftPlace};
use crate::ui::shell::{NamedMap, Shell};

/// How often the recovery copy follows a stroke that goes on and on.
const MID_STROKE_SECONDS: f64 = 2.0;

/// A drawing that a crash left behind.
pub(crate) struct Rescue {
    pub place: DraftPlace,
    pub draft: Draft,
    /// Its old file, if that is as the draft knew it.
    source: Option<MapSource>,
}

impl Rescue {
    /// It reads the file, so it is for a worker.
    pub(crate) fn new((lease, draft): (Lease, Draft)) -> Self {
        let source = draft.file.as_ref().and_then(|file| MapSource::load(&file.path).ok());
        let source = source.filter(|source| source.identity == draft.file);
        Self { place: DraftPlace::new(Some(lease)), draft, source }
    }
}

pub(crate) struct Document {
    pub bench: Workbench,
    /// For a drawing that has no file.
    given_name: Option<String>,
    file: Option<(MapSource, Watch)>,
    /// The state that the file holds, if any does.
    saved: Option<StateId>,
    settled: Arc<Map>,
    copy: DraftPlace,
    /// The revision in the recovery copy, and when it was sent.
    kept: Option<(u64, f64)>,
}

impl Document {
    pub(crate) fn new(given_name: Option<String>, map: Arc<Map>) -> Self {
        let bench = Workbench::new(Arc::clone(&map));
        Self {
            saved: bench.drawing.state(),
            bench,
            given_name,
            file: None,
            settled: map,
            copy: DraftPlace::new(None),
            kept: None,
        }
    }

    pub(crate) fn of_file(source: MapSource, shell: &Shell) -> Self {
        let mut document = Self::new(None, Arc::clone(&source.map));
        document.adopt(source, document.bench.drawing.state(), shell);
        document
    }

    pub(crate) fn recovered(Rescue { place, draft, source }: Rescue, shell: &Shell) -> Self {
        let mut document = match source {
            Some(source) => Self::of_file(source, shell),
            None => Self { saved: None, ..Self::new(Some(draft.name), Arc::clone(&draft.map)) },
        };
        document.bench.replace(draft.map);
        document.copy = place;
        document.kept = Some((document.bench.drawing.revision(), 0.0));
        document
    }

    pub(crate) fn source(&self) -> Option<&MapSource> {
        self.file.as_ref().map(|(source, _)| source)
    }

    /// Makes this the drawing's file, which holds that `state` of it.
    pub(crate) fn adopt(&mut self, source: MapSource, state: Option<StateId>, shell: &Shell) {
        self.saved = state;
        let window = shell.ctx.clone();
        let watch = source.watch(move || window.request_repaint());
        self.file = Some((source, watch));
    }

    /// What other programs have done to the file since the last call.
    pub(crate) fn outside_change(&self) -> Option<Change> {
        self.file.as_ref()?.1.latest()
    }

    /// The file no longer holds any state of the drawing.
    pub(crate) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved.is_none() || self.saved != self.bench.drawing.state()
    }

    /// As the games and the scores call it.
    pub(crate) fn name(&self) -> String {
        let of_file = self.source().map(|source| map_file::name_of(&source.path));
        of_file.or_else(|| self.given_name.clone()).unwrap_or_else(|| t!("editor-untitled"))
    }

    /// The file's name, with its extension.
    pub(crate) fn title(&self) -> String {
        let file = self.source().and_then(|source| source.path.file_name());
        file.map_or_else(|| self.name(), |file| file.display().to_string())
    }

    pub(crate) fn named_map(&self) -> NamedMap {
        NamedMap { name: self.name(), map: Arc::clone(&self.settled) }
    }

    /// The map as of the last finished edit. It is another `Arc` only when the map has changed.
    pub(crate) fn settled(&self) -> &Arc<Map> {
        &self.settled
    }

    pub(crate) fn settle(&mut self) {
        let drawing = &self.bench.drawing;
        if drawing.state().is_some() && !Arc::ptr_eq(&self.settled, drawing.map()) {
            self.settled = Arc::clone(drawing.map());
        }
    }

    /// Brings the recovery copy up to date.
    pub(crate) fn keep_safe(&mut self, shell: &Shell) {
        let (drawing, now) = (&self.bench.drawing, shell.ctx.time());
        match self.kept {
            _ if self.bench.is_pasting() => {}
            _ if !self.is_unsaved() => self.forget_copy(shell),
            Some((revision, _)) if revision == drawing.revision() => {}
            Some((_, sent)) if drawing.state().is_none() && now < sent + MID_STROKE_SECONDS => {
                shell.ctx.request_repaint_after_secs((sent + MID_STROKE_SECONDS - now) as f32);
            }
            _ => {
                self.kept = Some((drawing.revision(), now));
                shell.store.keep_draft(
                    &self.copy,
                    Draft {
                        name: self.name(),
                        date: Timestamp::now(),
                        map: Arc::clone(drawing.map()),
                        file: self.source().and_then(|source| source.identity.clone()),
                    },
                );
            }
        }
    }

    /// The user has saved it or given it up.
    pub(crate) fn discard(mut self, shell: &Shell) {
        self.forget_copy(shell);
    }

    /// The program is ending. Unsaved work that the user didn't give up stays for the next start.
    pub(crate) fn finish(&mut self, given_up: bool, shell: &Shell) {
        self.bench.interrupt();
        if given_up { self.forget_copy(shell) } else { self.keep_safe(shell) }
    }

    fn forget_copy(&mut self, shell: &Shell) {
        if self.kept.take().is_some() {
            shell.store.discard_draft(&self.copy);
        }
    }
}
