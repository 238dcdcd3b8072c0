//! A document together with its file and its recovery copy.

use std::sync::Arc;

use jiff::Timestamp;

use crate::engine::edit::{Document, DocumentEdit, StateId, Workbench};
use crate::engine::game::GameKind;
use crate::engine::level::{Cast, Counts};
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, LevelSpec, Pack, PackLevel};
use crate::i18n::t;
use crate::store::lease::Lease;
use crate::store::map_file::{self, OpenedMap};
use crate::store::map_source::{FileChange, FileWatch, MapSource};
use crate::store::recovery::{Draft, RecoveryFile};
use crate::ui::shell::Shell;

/// During a long stroke, the recovery copy is brought up to date this often.
const MID_STROKE_SECONDS: f64 = 2.0;

/// Unsaved work that a crash left behind.
pub(crate) struct RecoverableDraft {
    pub place: RecoveryFile,
    pub draft: Draft,
    /// The file that it is an edit of, unless that file has changed since.
    source: Option<MapSource>,
}

impl RecoverableDraft {
    /// This reads the draft's file, so call it on a worker thread.
    pub(crate) fn new((lease, draft): (Lease, Draft)) -> Self {
        let source = draft.file.as_ref().and_then(|file| MapSource::load(&file.path).ok());
        let source = source.filter(|source| source.identity == draft.file);
        Self { place: RecoveryFile::new(Some(lease)), draft, source }
    }
}

/// Where a document is kept.
enum Backing {
    /// It has never been saved, and goes by this name.
    Unfiled { name: String },
    /// The watch tells when another program changes the file.
    File { source: Box<MapSource>, watch: FileWatch },
}

/// The document's revision that is in the recovery copy.
#[derive(Clone, Copy)]
struct KeptRevision {
    revision: u64,
    /// When it was queued for writing, by the window's clock.
    time: f64,
}

/// A document in the editor, with all that keeps it from being lost.
pub(crate) struct OpenDocument {
    pub bench: Workbench,
    backing: Backing,
    /// The state that the file holds, if it holds any.
    saved: Option<StateId>,
    recovery_place: RecoveryFile,
    kept: Option<KeptRevision>,
}

impl OpenDocument {
    fn unfiled(name: String, contents: AnyLevel) -> Self {
        let document = Document::new(contents);
        Self {
            saved: document.state(),
            bench: Workbench::new(document),
            backing: Backing::Unfiled { name },
            recovery_place: RecoveryFile::new(None),
            kept: None,
        }
    }

    /// A new map, which plays with the pieces that are drawn on it.
    pub(crate) fn blank(name: String, map: Map) -> Self {
        Self::unfiled(name, plain(map.into(), Counts::default()))
    }

    /// A copy of one level. It is a pack of one if it has a seed, which a plain map can't hold.
    pub(crate) fn copy_of(level: &AnyLevel) -> Self {
        let contents = match level.spec().seed {
            Some(_) => PackLevel { pack: Pack::of([level.titled_spec()]).into(), index: 0 }.into(),
            None => plain(Arc::clone(level.map()), Counts::of(level.level().cast)),
        };
        Self::unfiled(t!("copy-name", name = level.title()), contents)
    }

    /// A picture, or a text of several grids, opens without a file, since it can't be saved in its own
    /// format.
    pub(crate) fn of_file(OpenedMap { path, options, file }: OpenedMap, shell: &Shell) -> Self {
        let contents = match &file.level {
            AnyLevel::Plain(spec) => plain(Arc::clone(&spec.map), spec.counts),
            in_pack @ AnyLevel::InPack(_) => in_pack.clone(),
        };
        let mut open = Self::unfiled(file.name.clone(), contents);
        if file.can_be_saved_over() {
            open.adopt(MapSource::new(path, options, file), open.saved, shell);
        }
        open
    }

    /// If the draft's file is unchanged, undo leads back to what the file holds.
    pub(crate) fn recovered(found: RecoverableDraft, shell: &Shell) -> Self {
        let RecoverableDraft { place, draft, source } = found;
        let contents = match draft.pack.filter(|(pack, index)| *index < pack.levels.len()) {
            Some((pack, index)) => AnyLevel::InPack(PackLevel { pack, index }),
            None => plain(draft.map, draft.counts.unwrap_or(Counts::of(Cast::CLASSIC))),
        };
        let mut open = match source {
            Some(source) => {
                let mut open = Self::unfiled(draft.name, contents_of(&source, 0));
                open.adopt(source, open.saved, shell);
                open.bench.apply(DocumentEdit::ReplaceAll(contents));
                open
            }
            None => Self { saved: None, ..Self::unfiled(draft.name, contents) },
        };
        open.recovery_place = place;
        open.kept = Some(KeptRevision { revision: open.document().revision(), time: 0.0 });
        open
    }

    pub(crate) fn document(&self) -> &Document {
        &self.bench.document
    }

    /// The contents under the document's name, for a game or an export.
    pub(crate) fn named_contents(&self) -> AnyLevel {
        let mut contents = self.document().contents().clone();
        match &mut contents {
            AnyLevel::Plain(spec) => Arc::make_mut(spec).title.set("", &self.name()),
            AnyLevel::InPack(level) => Arc::make_mut(&mut level.pack).file_name = self.name(),
        }
        contents
    }

    /// Whether it has levels, titles or a cast that a text map can't hold.
    pub(crate) fn needs_pack_file(&self) -> bool {
        self.document().contents().in_pack().is_some()
            || !self.document().level().has_implied_cast()
    }

    /// Brings the error of a level that was broken in its file up to date with the edits.
    pub(crate) fn refresh_fault(&mut self) {
        let spec = self.document().contents().spec();
        let fault = spec.fault_if_saved();
        if fault != spec.fault {
            self.bench.document.set_fault(fault);
        }
    }

    /// Takes what the file holds now, as one step of undo.
    pub(crate) fn reload(&mut self, source: MapSource, shell: &Shell) {
        let is_same_plain_map = self.document().contents().in_pack().is_none()
            && source.pack.is_none()
            && self.source().is_some_and(|old| old.cast == source.cast);
        self.bench.apply(match is_same_plain_map {
            // The maker's choice of game and cast stays.
            true => DocumentEdit::ReplaceMap(Arc::clone(&source.map)),
            false => DocumentEdit::ReplaceAll(contents_of(&source, self.document().level_index())),
        });
        self.adopt(source, self.document().state(), shell);
    }

    /// The document's file, as it was when it was last read or written.
    pub(crate) fn source(&self) -> Option<&MapSource> {
        match &self.backing {
            Backing::Unfiled { .. } => None,
            Backing::File { source, .. } => Some(source),
        }
    }

    /// Makes this the document's file, which holds this `state` of the document, or none.
    pub(crate) fn adopt(&mut self, source: MapSource, state: Option<StateId>, shell: &Shell) {
        self.saved = state;
        let window = shell.ctx.clone();
        let watch = source.watch(move || window.request_repaint());
        self.backing = Backing::File { source: Box::new(source), watch };
    }

    /// What other programs have done to the file since the last call.
    pub(crate) fn outside_change(&self) -> Option<FileChange> {
        match &self.backing {
            Backing::Unfiled { .. } => None,
            Backing::File { watch, .. } => watch.latest(),
        }
    }

    /// Notes that the file no longer holds any state of the document.
    pub(crate) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved.is_none() || self.saved != self.document().state()
    }

    /// The name that the games and the scores use.
    pub(crate) fn name(&self) -> String {
        match &self.backing {
            Backing::Unfiled { name } => name.clone(),
            Backing::File { source, .. } => map_file::name_of(&source.path),
        }
    }

    /// The file's name with its extension, or else the document's name.
    pub(crate) fn title(&self) -> String {
        let file = self.source().and_then(|source| source.path.file_name());
        file.map_or_else(|| self.name(), |file| file.display().to_string())
    }

    /// Writes the recovery copy if the document has changed, and deletes it once all is saved.
    pub(crate) fn update_recovery_copy(&mut self, shell: &Shell) {
        let (document, now) = (self.document(), shell.ctx.time());
        match self.kept {
            _ if self.bench.is_pasting() => {}
            _ if !self.is_unsaved() => self.delete_recovery_copy(shell),
            Some(kept) if kept.revision == document.revision() => {}
            Some(kept) if document.state().is_none() && now < kept.time + MID_STROKE_SECONDS => {
                shell.ctx.request_repaint_after_secs((kept.time + MID_STROKE_SECONDS - now) as f32);
            }
            _ => {
                let contents = document.contents();
                let draft = Draft {
                    name: self.name(),
                    date: Timestamp::now(),
                    map: Arc::clone(contents.map()),
                    file: self.source().and_then(|source| source.identity.clone()),
                    counts: Some(contents.spec().counts),
                    pack: contents.in_pack().map(|level| (Arc::clone(&level.pack), level.index)),
                };
                shell.store.keep_draft(&self.recovery_place, draft);
                self.kept = Some(KeptRevision { revision: document.revision(), time: now });
            }
        }
    }

    /// Call this when the user has saved the document or given it up.
    pub(crate) fn delete_recovery_copy(&mut self, shell: &Shell) {
        if self.kept.take().is_some() {
            shell.store.discard_draft(&self.recovery_place);
        }
    }
}

/// What the file holds. A pack is at the level of this index, or else at its last.
fn contents_of(source: &MapSource, index: usize) -> AnyLevel {
    match source.pack.clone() {
        Some(pack) => AnyLevel::InPack(PackLevel { index: index.min(pack.levels.len() - 1), pack }),
        None => plain(Arc::clone(&source.map), Counts::of(source.cast)),
    }
}

/// A plain map opens as a floor of the RPG if it has a tile that only an expedition uses.
fn plain(map: Arc<Map>, counts: Counts) -> AnyLevel {
    // A puzzle's cast goes on following what is drawn, as it does in its file.
    let is_drawn = map.has_puzzle_pieces() && counts == Counts::of(Cast::drawn(&map));
    let counts = if is_drawn { Counts::default() } else { counts };
    let is_floor = map.tiles().iter().any(|tile| tile.is_only_for_expeditions());
    let game = if is_floor { GameKind::Rpg } else { GameKind::Chase };
    AnyLevel::Plain(Arc::new(LevelSpec { game, ..LevelSpec::new("", map, counts) }))
}
