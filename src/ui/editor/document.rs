//! The map or the pack in the editor, with its file and its recovery copy.

use std::sync::Arc;

use jiff::Timestamp;

use super::problems::Game;
use crate::engine::edit::{Page, StateId, Workbench};
use crate::engine::level::{Cast, Counts, Level};
use crate::engine::map::Map;
use crate::formats::pack::{Entry, PackLevel};
use crate::i18n::t;
use crate::store::lease::Lease;
use crate::store::map_file;
use crate::store::map_source::{Change, MapSource, Watch};
use crate::store::recovery::{Draft, DraftPlace};
use crate::ui::shell::Shell;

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
    /// One for each page of the drawing's history. The current level's map is the drawing's.
    pages: Vec<PackLevel>,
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
    /// It plays as drawn.
    pub(crate) fn blank(map: Map) -> Self {
        Self::new(None, plain(map.into(), Counts::default()))
    }

    pub(crate) fn copy_of(level: &PackLevel) -> Self {
        let counts = Counts::of(level.level().cast);
        Self::new(
            Some(t!("copy-name", name = level.title())),
            plain(Arc::clone(level.map()), counts),
        )
    }

    /// It has no file.
    pub(crate) fn new(given_name: Option<String>, level: PackLevel) -> Self {
        let bench = Workbench::new(Arc::clone(level.map()));
        Self {
            saved: bench.drawing.state(),
            bench,
            given_name,
            file: None,
            settled: Arc::clone(level.map()),
            pages: vec![level],
            copy: DraftPlace::new(None),
            kept: None,
        }
    }

    pub(crate) fn of_file(source: MapSource, level: PackLevel, shell: &Shell) -> Self {
        let is_plain = level.pack.is_plain;
        let level =
            if is_plain { plain(Arc::clone(&source.map), level.entry().counts) } else { level };
        let mut document = Self::new(None, level);
        document.adopt(source, document.bench.drawing.state(), shell);
        document
    }

    pub(crate) fn recovered(Rescue { place, draft, source }: Rescue, shell: &Shell) -> Self {
        let classic = Counts::of(Cast::CLASSIC);
        let level = match draft.pack.filter(|(pack, index)| *index < pack.levels.len()) {
            Some((pack, index)) => PackLevel { pack, index },
            None => plain(draft.map, draft.counts.unwrap_or(classic)),
        };
        let mut document = match source {
            Some(source) => {
                let old = source.pack.clone().map(|pack| PackLevel { pack, index: 0 });
                let old =
                    old.unwrap_or_else(|| plain(Arc::clone(&source.map), Counts::of(source.cast)));
                let mut document = Self::of_file(source, old, shell);
                document.change_to(level);
                document
            }
            None => Self { saved: None, ..Self::new(Some(draft.name), level) },
        };
        document.copy = place;
        document.kept = Some((document.bench.drawing.revision(), 0.0));
        document
    }

    /// The pack and the current level. That level's map may be outdated.
    pub(crate) fn outline(&self) -> &PackLevel {
        &self.pages[self.bench.drawing.page().0]
    }

    /// The current level with `map`. Pieces drawn beyond a count raise it, except in the classic cast.
    pub(crate) fn entry_with(&self, map: &Arc<Map>) -> Entry {
        let mut entry = self.outline().entry().clone();
        if !Arc::ptr_eq(&entry.map, map) {
            (entry.map, entry.route, entry.fault) = (Arc::clone(map), None, None);
            if !entry.counts.is_classic() {
                for (count, tile) in entry.counts.0.iter_mut().zip(Cast::KINDS) {
                    count.take_if(|count| *count < self.bench.drawing.count(tile));
                }
            }
        }
        entry
    }

    /// Everything, with what the user sees on the board.
    pub(crate) fn whole(&self) -> PackLevel {
        let mut whole = self.outline().clone();
        let pack = Arc::make_mut(&mut whole.pack);
        (pack.levels[whole.index], pack.file_name) =
            (self.entry_with(self.bench.drawing.map()), self.name());
        whole
    }

    /// As of the last finished edit, but for the cast, which follows the drawing at once.
    pub(crate) fn level(&self) -> Level {
        let counts = self.entry_with(self.bench.drawing.map()).chase_counts();
        Level {
            map: Arc::clone(&self.settled),
            cast: counts.cast(|tile| self.bench.drawing.count(tile)),
        }
    }

    /// Whether it has levels, titles or a cast that a text map can't hold.
    pub(crate) fn needs_pack_file(&self) -> bool {
        !self.outline().pack.is_plain || !self.level().cast.is_classic()
    }

    pub(crate) fn game(&self) -> Game {
        if self.outline().entry().is_rpg { Game::Rpg } else { Game::Chase }
    }

    /// A pack keeps each level's game, so there it is an edit. A plain map serves both games.
    pub(crate) fn take_up(&mut self, game: Game) {
        let is_rpg = game == Game::Rpg;
        if game == self.game() {
            return;
        }
        if !self.outline().pack.is_plain {
            return self.change_level(|entry| entry.is_rpg = is_rpg);
        }
        self.bench.interrupt();
        let mut level = self.whole();
        Arc::make_mut(&mut level.pack).levels[0].is_rpg = is_rpg;
        let (map, page) = self.add_page(level);
        self.bench.drawing.visit(map, page);
    }

    /// One step of undo.
    pub(crate) fn change_to(&mut self, level: PackLevel) {
        let (map, page) = self.add_page(level);
        self.bench.drawing.turn_to(map, page);
    }

    /// Changes the current level, as one step of undo.
    pub(crate) fn change_level(&mut self, change: impl FnOnce(&mut Entry)) {
        self.bench.interrupt();
        let mut level = self.whole();
        let entry = &mut Arc::make_mut(&mut level.pack).levels[level.index];
        (entry.route, entry.fault) = (None, None);
        change(entry);
        self.change_to(level);
    }

    pub(crate) fn visit(&mut self, index: usize) {
        self.bench.interrupt();
        let (map, page) = self.add_page(PackLevel { index, ..self.whole() });
        self.bench.drawing.visit(map, page);
    }

    fn add_page(&mut self, level: PackLevel) -> (Arc<Map>, Page) {
        self.bench.select(None, false);
        let map = Arc::clone(level.map());
        self.pages.push(level);
        (map, Page(self.pages.len() - 1))
    }

    /// Takes what the file holds now, as one step of undo.
    pub(crate) fn reload(&mut self, source: MapSource, shell: &Shell) {
        match source.pack.clone() {
            Some(pack) => self.change_to(PackLevel {
                index: self.outline().index.min(pack.levels.len() - 1),
                pack,
            }),
            None if self.outline().pack.is_plain
                && self.source().is_some_and(|old| old.cast == source.cast) =>
            {
                self.bench.replace(Arc::clone(&source.map))
            }
            None => self.change_to(plain(Arc::clone(&source.map), Counts::of(source.cast))),
        }
        self.adopt(source, self.bench.drawing.state(), shell);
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
                let PackLevel { pack, index } = self.whole();
                shell.store.keep_draft(
                    &self.copy,
                    Draft {
                        name: self.name(),
                        date: Timestamp::now(),
                        map: Arc::clone(drawing.map()),
                        file: self.source().and_then(|source| source.identity.clone()),
                        counts: Some(pack.levels[index].counts),
                        pack: (!pack.is_plain).then_some((pack, index)),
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

/// Only an expedition has a use for a shrine, so a map with one opens as a floor.
fn plain(map: Arc<Map>, counts: Counts) -> PackLevel {
    let mut entry = Entry::new("", map, counts);
    entry.is_rpg = entry.map.tiles().iter().any(|tile| tile.is_only_for_expeditions());
    PackLevel::only(entry)
}
