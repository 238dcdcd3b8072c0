//! A map or a pack that is being edited, with its one undo history. Every change goes through here.

use std::sync::Arc;

use super::command::{DocumentEdit, TextField};
use super::history::{CellRun, History, HistoryDirection, Reversal, StateId};
use crate::engine::game::GameKind;
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Area, Cell, Map, Mask, Size, Tile};
use crate::engine::pack::{AnyLevel, ReadFault};

/// The contents of one tab of the editor.
///
/// A step of undo is either a [`DocumentEdit`], or all the paint up to a [`Document::commit`]. Until
/// then the paint is a step in progress, which the map already shows.
#[derive(Debug)]
pub(crate) struct Document {
    /// The plain map, or the pack with its current level.
    contents: AnyLevel,
    history: History,
    /// What the step in progress has painted so far.
    pending: Vec<CellRun>,
    /// The contents from before the step in progress, if that step has resized the map.
    before_resize: Option<AnyLevel>,
    /// The field whose typing made this state, on this level. More typing there joins that step.
    typing: Option<(TextField, usize, StateId)>,
    /// How many of each tile the current map has.
    counts: [usize; Tile::COUNT],
    revision: u64,
    /// The areas that the board has yet to redraw.
    changed: Vec<Area>,
}

impl Document {
    pub(crate) fn new(contents: AnyLevel) -> Self {
        Self {
            counts: count_tiles(contents.map()),
            contents,
            history: History::default(),
            pending: Vec::new(),
            before_resize: None,
            typing: None,
            revision: 0,
            changed: Vec::new(),
        }
    }

    /// Everything that the document holds, as the maker sees it now.
    pub(crate) fn contents(&self) -> &AnyLevel {
        &self.contents
    }

    /// The map of the current level. It is another `Arc` only when it has changed.
    pub(crate) fn map(&self) -> &Arc<Map> {
        self.contents.map()
    }

    pub(crate) fn game(&self) -> GameKind {
        self.contents.spec().game
    }

    /// The same as `contents().level()`, without going through the map to count its pieces.
    pub(crate) fn level(&self) -> Level {
        let cast = self.contents.spec().chase_counts().cast(|piece| self.count(piece));
        Level { map: Arc::clone(self.map()), cast }
    }

    /// The index of the current level in its pack. A plain map has the index 0.
    pub(crate) fn level_index(&self) -> usize {
        self.contents.in_pack().map_or(0, |level| level.index)
    }

    pub(crate) fn level_count(&self) -> usize {
        self.contents.in_pack().map_or(1, |level| level.pack.levels.len())
    }

    pub(crate) fn size(&self) -> Size {
        self.map().size()
    }

    pub(crate) fn count(&self, tile: impl Into<Tile>) -> usize {
        self.counts[tile.into() as usize]
    }

    /// `None` while a step is in progress.
    pub(crate) fn state(&self) -> Option<StateId> {
        (self.pending.is_empty() && self.before_resize.is_none()).then(|| self.history.state())
    }

    /// A number that rises with every change, also within a step.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// A few areas that cover the cells that changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Vec<Area> {
        std::mem::take(&mut self.changed)
    }

    /// Makes another level of the pack the current one. That is no step of undo.
    pub(crate) fn go_to_level(&mut self, index: usize) {
        self.commit();
        self.change_contents(|contents| {
            if let AnyLevel::InPack(level) = contents {
                level.index = index;
            }
        });
    }

    /// Carries out an edit as one step of undo.
    pub(crate) fn apply(&mut self, edit: DocumentEdit) {
        self.commit();
        let typed = match (&edit, &self.contents) {
            (DocumentEdit::ReplaceMap(map), _) if map == self.map() => return,
            (DocumentEdit::SetGame(game), _) if *game == self.game() => return,
            // The file of a plain map names no game, so the choice is no change to undo or save.
            (DocumentEdit::SetGame(_), AnyLevel::Plain(_)) => {
                return edit.apply_to(&mut self.contents);
            }
            (DocumentEdit::SetText { field, .. }, _) => Some(*field),
            _ => None,
        };
        let typing = |this: &Self| Some((typed?, this.level_index(), this.history.state()));
        let before = self.change_contents(|contents| edit.apply_to(contents));
        if typed.is_some() && self.typing == typing(self) {
            self.history.extend_last_step();
        } else {
            self.drop_counts_below_drawn();
            self.history.record(Reversal::Snapshot(before), self.level_index());
        }
        self.typing = typing(self);
    }

    /// Says why the current level would not be read back from its file. It follows from the
    /// contents, so it is no step of undo.
    pub(crate) fn set_fault(&mut self, fault: Option<ReadFault>) {
        self.contents.spec_mut().fault = fault;
    }

    /// Starts a step with a map of another size, on which the step may then paint.
    pub(crate) fn resize_for_step(&mut self, map: Arc<Map>) {
        self.commit();
        let resize = |contents: &mut _| DocumentEdit::ReplaceMap(map).apply_to(contents);
        self.before_resize = Some(self.change_contents(resize));
    }

    /// Lets `paint` change the tiles of each row of `area`, as part of the step in progress.
    pub(crate) fn paint(&mut self, area: Area, mut paint: impl FnMut(Area, &mut [Tile])) {
        let Some(area) = area.intersection(Area::of(self.size())) else { return };
        let (mut painted, mut ends) = (Vec::new(), vec![0; area.width() as usize]);
        for row in area.rows() {
            let (old, first_run) = (self.contents.map().row(row), self.pending.len());
            old.clone_into(&mut painted);
            paint(row, &mut painted);
            // This loop has no branch, because in a maze the processor could not predict it.
            let mut count = 0;
            for x in 1..old.len() {
                ends[count] = x;
                count += usize::from((old[x] != old[x - 1]) | (painted[x] != painted[x - 1]));
            }
            ends[count] = old.len();
            let mut start = 0;
            for &end in &ends[..=count] {
                let (x, y, length) =
                    (row.min.x as u16 + start as u16, row.min.y as u16, (end - start) as u16);
                self.pending.push(CellRun {
                    x,
                    y,
                    length,
                    before: old[start],
                    after: painted[start],
                });
                self.pending
                    .truncate(self.pending.len() - usize::from(old[start] == painted[start]));
                start = end;
            }
            if self.pending.len() > first_run {
                self.map_mut().row_mut(row).copy_from_slice(&painted);
                let runs = std::mem::take(&mut self.pending);
                self.account_for(&runs[first_run..]);
                self.pending = runs;
            }
        }
    }

    /// Paints the cells of `mask` that are also in `limit`, if there is one.
    pub(crate) fn paint_mask(&mut self, mask: &Mask, tile: Tile, limit: Option<&Mask>) {
        let width = mask.bounds().width().min(self.size().width());
        let (ink, mut wanted) = (vec![tile; width as usize], Vec::new());
        self.paint(mask.bounds(), |row, tiles| {
            tiles.clone_into(&mut wanted);
            mask.blend(row, &mut wanted, &ink);
            limit.unwrap_or(mask).blend(row, tiles, &wanted);
        });
    }

    /// Places a marker, and takes away the first others if there would be more than `most`.
    pub(crate) fn place_marker(&mut self, marker: Tile, to: Cell, most: usize) {
        let mut elsewhere: Vec<Cell> =
            self.map().find(marker).take(self.count(marker)).filter(|cell| *cell != to).collect();
        elsewhere.truncate((elsewhere.len() + 1).saturating_sub(most));
        for (cell, tile) in
            elsewhere.into_iter().map(|cell| (cell, Tile::Floor)).chain([(to, marker)])
        {
            self.paint(Area::between(cell, cell), |_, tiles| tiles.fill(tile));
        }
    }

    /// Ends the step in progress. One that changed nothing leaves no trace.
    pub(crate) fn commit(&mut self) {
        let runs = std::mem::take(&mut self.pending);
        let reversal = match self.before_resize.take() {
            Some(before) => Reversal::Snapshot(before),
            None if runs.is_empty() => return,
            None => {
                let spec = self.contents.spec_mut();
                Reversal::Cells { runs: runs.into(), route: spec.route.take(), counts: spec.counts }
            }
        };
        self.drop_counts_below_drawn();
        self.history.record(reversal, self.level_index());
    }

    /// Takes back the paint of the step in progress, which goes on.
    pub(crate) fn take_back_paint(&mut self) {
        let mut runs = std::mem::take(&mut self.pending);
        self.reverse_runs(&mut runs);
    }

    /// Takes back all of the step in progress.
    pub(crate) fn abandon(&mut self) {
        self.take_back_paint();
        if let Some(before) = self.before_resize.take() {
            self.change_contents(|contents| *contents = before);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_go(HistoryDirection::Undo) || self.state().is_none()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_go(HistoryDirection::Redo)
    }

    pub(crate) fn undo(&mut self) {
        self.reverse_step(HistoryDirection::Undo);
    }

    pub(crate) fn redo(&mut self) {
        self.reverse_step(HistoryDirection::Redo);
    }

    /// Goes to the level that the step was made on, and reverses the step there.
    fn reverse_step(&mut self, direction: HistoryDirection) {
        self.commit();
        let Some(mut step) = self.history.take(direction) else { return };
        self.go_to_level(step.level_index);
        match &mut step.reversal {
            Reversal::Cells { runs, route, counts } => {
                self.reverse_runs(runs);
                let spec = self.contents.spec_mut();
                std::mem::swap(&mut spec.route, route);
                std::mem::swap(&mut spec.counts, counts);
            }
            Reversal::Snapshot(other) => {
                if let (AnyLevel::Plain(_), AnyLevel::Plain(_)) = (&self.contents, &other) {
                    other.spec_mut().game = self.game();
                }
                self.change_contents(|contents| std::mem::swap(contents, other));
            }
        }
        step.level_index = self.level_index();
        self.history.put_back(direction, step);
    }

    /// Pieces that are drawn beyond a count raise that count, except in the classic cast.
    fn drop_counts_below_drawn(&mut self) {
        let mut counts = self.contents.spec().counts;
        if !counts.is_classic() {
            for (count, piece) in counts.0.iter_mut().zip(Cast::KINDS) {
                count.take_if(|count| *count < self.count(piece));
            }
            self.contents.spec_mut().counts = counts;
        }
    }

    /// Changes the contents in any way but by painting, and gives them as they were.
    fn change_contents(&mut self, change: impl FnOnce(&mut AnyLevel)) -> AnyLevel {
        let before = self.contents.clone();
        change(&mut self.contents);
        if !Arc::ptr_eq(before.map(), self.map()) {
            self.counts = count_tiles(self.map());
            self.note_change(Area::of(self.size()).union(Area::of(before.map().size())));
        }
        self.revision += 1;
        before
    }

    fn map_mut(&mut self) -> &mut Map {
        Arc::make_mut(&mut self.contents.spec_mut().map)
    }

    /// Paints the runs' cells as they were before, and turns the runs round so that the next call
    /// paints them again.
    fn reverse_runs(&mut self, runs: &mut [CellRun]) {
        runs.reverse();
        runs.iter_mut().for_each(|run| std::mem::swap(&mut run.before, &mut run.after));
        if !runs.is_empty() {
            let map = self.map_mut();
            runs.iter().for_each(|run| map.row_mut(run.area()).fill(run.after));
        }
        self.account_for(runs);
    }

    /// Brings the counts of tiles and the changed areas up to date with these runs.
    fn account_for(&mut self, runs: &[CellRun]) {
        for run in runs {
            self.counts[run.before as usize] -= usize::from(run.length);
            self.counts[run.after as usize] += usize::from(run.length);
        }
        let is_close = |a: &CellRun, b: &CellRun| a.y == b.y && a.x.abs_diff(b.x) < 64;
        for near in runs.chunk_by(is_close) {
            let areas = near.iter().map(|run| run.area());
            areas.reduce(Area::union).into_iter().for_each(|area| self.note_change(area));
        }
    }

    fn note_change(&mut self, area: Area) {
        // Far-apart changes stay apart, or a mirrored stroke would redraw the whole map.
        const NEAR: i32 = 16;
        const MOST_AREAS: usize = 8;
        let is_near = |known: &Area| known.grown(NEAR).intersection(area).is_some();
        let crowded = (self.changed.len() == MOST_AREAS).then_some(0);
        match self.changed.iter().position(is_near).or(crowded) {
            Some(index) => self.changed[index] = self.changed[index].union(area),
            None => self.changed.push(area),
        }
        self.revision += 1;
    }
}

fn count_tiles(map: &Map) -> [usize; Tile::COUNT] {
    let mut counts = [0; Tile::COUNT];
    map.tiles().iter().for_each(|tile| counts[*tile as usize] += 1);
    counts
}
