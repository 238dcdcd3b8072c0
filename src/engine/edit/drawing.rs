//! A map with its undo history. Every change goes through here.

use std::sync::Arc;

use super::Mask;
use crate::engine::map::{Area, Cell, Map, Size, Tile};

/// Names a place in the history. Equal ids of one drawing mean equal maps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId(u64);

/// Names whatever the drawing's owner keeps around the map, so that undo takes that along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page(pub usize);

/// Neighbouring cells of one row that changed in the same way.
#[derive(Clone, Copy, Debug)]
struct Run {
    x: u16,
    y: u16,
    length: u16,
    before: Tile,
    after: Tile,
}

impl Run {
    fn area(self) -> Area {
        let first = Cell::new(self.x.into(), self.y.into());
        Area::between(first, first.offset(i32::from(self.length) - 1, 0))
    }
}

#[derive(Debug)]
enum Change {
    Cells(Box<[Run]>),
    /// What is on the other side of the step.
    Whole(Arc<Map>, Page),
}

#[derive(Debug)]
struct Step {
    change: Change,
    /// The state on the other side of the step.
    other_state: StateId,
    /// A visit to another page is none: undo and redo pass over it.
    is_edit: bool,
}

#[derive(Debug)]
pub(crate) struct Drawing {
    map: Arc<Map>,
    page: Page,
    counts: [usize; Tile::COUNT],
    /// What the step in progress has painted so far.
    pending: Vec<Run>,
    done: Vec<Step>,
    undone: Vec<Step>,
    state: StateId,
    states_made: u64,
    revision: u64,
    changed: Vec<Area>,
}

impl Drawing {
    pub(crate) fn new(map: Arc<Map>) -> Self {
        Self {
            counts: count_tiles(&map),
            map,
            page: Page::default(),
            pending: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            state: StateId::default(),
            states_made: 0,
            revision: 0,
            changed: Vec::new(),
        }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub(crate) fn page(&self) -> Page {
        self.page
    }

    pub(crate) fn size(&self) -> Size {
        self.map.size()
    }

    pub(crate) fn count(&self, tile: impl Into<Tile>) -> usize {
        self.counts[tile.into() as usize]
    }

    /// `None` while a step is in progress.
    pub(crate) fn state(&self) -> Option<StateId> {
        self.pending.is_empty().then_some(self.state)
    }

    /// Rises with every change, those within a step too.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// A few areas that cover the cells that changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Vec<Area> {
        std::mem::take(&mut self.changed)
    }

    /// Lets `paint` change the tiles of each row of `area`, as part of the step in progress.
    pub(crate) fn paint(&mut self, area: Area, mut paint: impl FnMut(Area, &mut [Tile])) {
        let Some(area) = area.intersection(Area::of(self.size())) else { return };
        let (mut painted, mut ends) = (Vec::new(), vec![0; area.width() as usize]);
        for row in area.rows() {
            let (old, first_run) = (self.map.row(row), self.pending.len());
            old.clone_into(&mut painted);
            paint(row, &mut painted);
            // Without a branch, since in a maze each would be a guess for the processor.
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
                self.pending.push(Run { x, y, length, before: old[start], after: painted[start] });
                self.pending
                    .truncate(self.pending.len() - usize::from(old[start] == painted[start]));
                start = end;
            }
            if self.pending.len() > first_run {
                Arc::make_mut(&mut self.map).row_mut(row).copy_from_slice(&painted);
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
            self.map.find(marker).take(self.count(marker)).filter(|cell| *cell != to).collect();
        elsewhere.truncate((elsewhere.len() + 1).saturating_sub(most));
        for (cell, tile) in
            elsewhere.into_iter().map(|cell| (cell, Tile::Floor)).chain([(to, marker)])
        {
            self.paint(Area::between(cell, cell), |_, tiles| tiles.fill(tile));
        }
    }

    /// Ends the step in progress. One that changed nothing leaves no trace.
    pub(crate) fn commit(&mut self) {
        if !self.pending.is_empty() {
            let runs = std::mem::take(&mut self.pending);
            self.record(Change::Cells(runs.into()));
        }
    }

    /// Takes back the step in progress.
    pub(crate) fn abandon(&mut self) {
        let mut runs = std::mem::take(&mut self.pending);
        self.take_back(&mut runs);
    }

    /// Changes to another map, of any size, in one step.
    pub(crate) fn replace(&mut self, map: Arc<Map>) {
        self.commit();
        if map != self.map {
            self.turn_to(map, self.page);
        }
    }

    /// Changes the map and what is around it, in one step.
    pub(crate) fn turn_to(&mut self, map: Arc<Map>, page: Page) {
        self.commit();
        let before = self.swap(map, page);
        self.record(before);
    }

    /// Like [`Self::turn_to`], but the state stays the same.
    pub(crate) fn visit(&mut self, map: Arc<Map>, page: Page) {
        self.commit();
        let way_back = |change| Step { change, other_state: self.state, is_edit: false };
        let [for_undo, for_redo] =
            [(); 2].map(|()| way_back(Change::Whole(Arc::clone(&self.map), self.page)));
        self.done.push(for_undo);
        if self.can_redo() {
            self.undone.push(for_redo);
        }
        self.swap(map, page);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.done.iter().any(|step| step.is_edit) || !self.pending.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.undone.iter().any(|step| step.is_edit)
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        for step in up_to_an_edit(&mut self.done) {
            let step = self.reverse(step);
            self.undone.push(step);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        for step in up_to_an_edit(&mut self.undone) {
            let step = self.reverse(step);
            self.done.push(step);
        }
    }

    fn record(&mut self, change: Change) {
        self.states_made += 1;
        let other_state = std::mem::replace(&mut self.state, StateId(self.states_made));
        self.done.push(Step { change, other_state, is_edit: true });
        self.undone.clear();
    }

    /// Goes back over a step, and returns the step that goes back over that.
    fn reverse(&mut self, step: Step) -> Step {
        let change = match step.change {
            Change::Whole(map, page) => self.swap(map, page),
            Change::Cells(mut runs) => {
                self.take_back(&mut runs);
                Change::Cells(runs)
            }
        };
        Step {
            change,
            other_state: std::mem::replace(&mut self.state, step.other_state),
            is_edit: step.is_edit,
        }
    }

    /// Leaves the runs as those that take this back in turn.
    fn take_back(&mut self, runs: &mut [Run]) {
        runs.reverse();
        runs.iter_mut().for_each(|run| std::mem::swap(&mut run.before, &mut run.after));
        if !runs.is_empty() {
            let map = Arc::make_mut(&mut self.map);
            runs.iter().for_each(|run| map.row_mut(run.area()).fill(run.after));
        }
        self.account_for(runs);
    }

    fn account_for(&mut self, runs: &[Run]) {
        for run in runs {
            self.counts[run.before as usize] -= usize::from(run.length);
            self.counts[run.after as usize] += usize::from(run.length);
        }
        let is_close = |a: &Run, b: &Run| a.y == b.y && a.x.abs_diff(b.x) < 64;
        for near in runs.chunk_by(is_close) {
            let areas = near.iter().map(|run| run.area());
            areas.reduce(Area::union).into_iter().for_each(|area| self.note_change(area));
        }
    }

    fn swap(&mut self, map: Arc<Map>, page: Page) -> Change {
        self.counts = count_tiles(&map);
        self.note_change(Area::of(map.size()).union(Area::of(self.size())));
        Change::Whole(
            std::mem::replace(&mut self.map, map),
            std::mem::replace(&mut self.page, page),
        )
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

/// Takes the latest steps, latest first.
fn up_to_an_edit(steps: &mut Vec<Step>) -> Vec<Step> {
    let edit = steps.iter().rposition(|step| step.is_edit).unwrap_or(steps.len());
    steps.drain(edit..).rev().collect()
}

fn count_tiles(map: &Map) -> [usize; Tile::COUNT] {
    let mut counts = [0; Tile::COUNT];
    map.tiles().iter().for_each(|tile| counts[*tile as usize] += 1);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, Seed};

    fn dab(drawing: &mut Drawing, x: i32, tile: Tile) {
        drawing.paint(Area::between(Cell::new(x, 0), Cell::new(x, 0)), |_, tiles| tiles.fill(tile));
    }

    fn edit_at_random(drawing: &mut Drawing, dice: &mut Dice) {
        let mut cell = || Cell::new(dice.below(14) as i32 - 2, dice.below(14) as i32 - 2);
        let areas = [Area::between(cell(), cell()), Area::between(cell(), cell())];
        let tile = Tile::ALL[dice.below(Tile::COUNT)];
        match dice.below(6) {
            0 => drawing.replace(Arc::new(Map::walled(areas[0].size()))),
            1 => drawing.place_marker(Tile::Potter, areas[0].max, 1),
            _ => {
                drawing.paint(areas[0], |_, tiles| tiles.fill(tile));
                drawing.paint(areas[1], |_, tiles| {
                    tiles.chunks_mut(3).for_each(|it| it[1..].fill(Tile::Wall))
                });
            }
        }
        if dice.below(8) == 0 { drawing.abandon() } else { drawing.commit() }
    }

    #[test]
    fn any_run_of_edits_undoes_and_redoes_through_every_state() {
        let mut dice = Dice::new(Seed(4));
        for _ in 0..100 {
            let mut drawing = Drawing::new(Arc::new(Map::walled(Size::clamped(10, 10))));
            let snapshot = |drawing: &Drawing| (drawing.state(), Map::clone(drawing.map()));
            let mut states = vec![snapshot(&drawing)];
            for _ in 0..30 {
                if dice.below(5) == 0 && drawing.can_undo() {
                    drawing.undo();
                    states.pop();
                }
                edit_at_random(&mut drawing, &mut dice);
                states.push(snapshot(&drawing));
                states.dedup();
                assert_eq!(drawing.counts, count_tiles(drawing.map()));
            }
            for state in states.iter().rev().skip(1) {
                drawing.undo();
                assert_eq!(&snapshot(&drawing), state);
            }
            assert!(!drawing.can_undo());
            for state in &states[1..] {
                drawing.redo();
                assert_eq!(&snapshot(&drawing), state);
            }
        }
    }

    #[test]
    fn undo_has_no_step_limit() {
        let mut drawing = Drawing::new(Arc::new(Map::drawn("s.")));
        for step in 0..20_000 {
            dab(&mut drawing, 0, [Tile::Wall, Tile::Floor][step % 2]);
            drawing.commit();
        }
        (0..20_000).for_each(|_| drawing.undo());
        assert_eq!(**drawing.map(), Map::drawn("s."));
    }

    #[test]
    fn a_stroke_that_changes_nothing_is_no_step_and_keeps_redo() {
        let mut drawing = Drawing::new(Arc::new(Map::drawn("*.")));
        dab(&mut drawing, 1, Tile::Wall);
        drawing.undo();
        dab(&mut drawing, 0, Tile::Wall);
        drawing.commit();
        assert!(!drawing.can_undo() && drawing.can_redo());
    }

    #[test]
    fn a_unique_marker_moves_instead_of_doubling() {
        let mut drawing = Drawing::new(Arc::new(Map::drawn("P.P*")));
        drawing.place_marker(Tile::Potter, Cell::new(3, 0), 1);
        assert_eq!(**drawing.map(), Map::drawn("...P"));
    }
}
