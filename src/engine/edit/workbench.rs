//! Turns presses, drags and releases on cells into undo steps of a document.

use std::sync::Arc;

use super::selection::{FloatingClip, Selection};
use super::{CanvasChange, Clip, Document, DocumentEdit, Tool, ToolSettings, Transform, shapes};
use crate::engine::game::GameKind;
use crate::engine::level::Cast;
use crate::engine::map::{Area, Cell, Map, Mask, Size, Tile};

/// What the user is doing between a press and its release, or while a paste floats.
#[derive(Debug)]
enum Gesture {
    Stroke { last: Cell },
    Shape { from: Cell, to: Cell },
    Marquee { from: Cell, to: Cell, adds: bool },
    ClipDrag(Box<ClipDrag>),
}

/// A clip that is being dragged or pasted. It is painted as the undo step in progress, so the map
/// already shows the outcome.
#[derive(Debug)]
struct ClipDrag {
    /// The selection as it was when the drag began. It is `None` for a paste.
    source: Option<FloatingClip>,
    /// The clip at the place where it is now painted.
    placed: FloatingClip,
    pointer: Cell,
}

/// What a press, or the end of the drag, would touch.
#[derive(Debug, PartialEq)]
pub(crate) enum ToolPreview {
    Paint(Vec<(Area, Tile)>),
    /// The region that is connected to these cells. The caller finds it, since that takes time.
    Flood(Vec<Cell>),
    Marquee(Area),
    Cell(Cell),
    /// The selection is under the pointer, or is being dragged.
    Grab,
}

/// A document with the state of the tools that edit it: their settings, the selection and the
/// gesture in progress.
#[derive(Debug)]
pub(crate) struct Workbench {
    pub document: Document,
    pub tools: ToolSettings,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, and a line would start.
    line_start: Option<Cell>,
}

impl Workbench {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            tools: ToolSettings::default(),
            selection: None,
            gesture: None,
            line_start: None,
        }
    }

    /// Whether a gesture is in progress.
    pub(crate) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub(crate) fn is_pasting(&self) -> bool {
        matches!(&self.gesture, Some(Gesture::ClipDrag(drag)) if drag.source.is_none())
    }

    pub(crate) fn selected(&self) -> Option<&Mask> {
        match &self.gesture {
            Some(Gesture::ClipDrag(drag)) => Some(drag.placed.clip.mask()),
            _ => self.selection.as_ref().map(Selection::mask),
        }
    }

    /// Returns the rectangle that is being dragged out for a shape or a selection.
    pub(crate) fn dragged_area(&self) -> Option<Area> {
        match self.gesture.as_ref()? {
            Gesture::Shape { from, to } | Gesture::Marquee { from, to, .. } => {
                Some(Area::between(*from, *to))
            }
            Gesture::Stroke { .. } | Gesture::ClipDrag(_) => None,
        }
    }

    /// Uses the current tool on a cell, or ends the gesture in progress there, as when placing a
    /// paste. With `shift`, a brush draws a line from its last stroke, and a selection grows.
    pub(crate) fn press(&mut self, cell: Cell, shift: bool) {
        if self.is_busy() {
            self.drag(cell, shift);
            return self.release();
        }
        match self.tools.tool() {
            _ if self.would_grab(cell, shift) => {
                let source = self.selection.as_mut().map(|it| it.floating_clip(&self.document));
                let drag = |placed: FloatingClip| ClipDrag {
                    source: Some(placed.clone()),
                    placed,
                    pointer: cell,
                };
                self.gesture = source.map(|source| Gesture::ClipDrag(Box::new(drag(source))));
            }
            Tool::Brush | Tool::Eraser => {
                let last = self.line_start.filter(|_| shift).unwrap_or(cell);
                self.gesture = Some(Gesture::Stroke { last });
                self.paint(last, cell);
            }
            Tool::Rectangle | Tool::Ellipse => {
                self.gesture = Some(Gesture::Shape { from: cell, to: cell })
            }
            Tool::Select => {
                self.gesture = Some(Gesture::Marquee { from: cell, to: cell, adds: shift })
            }
            Tool::Bucket => {
                if let Some((region, tile)) = self.flood(cell).zip(self.tools.paint_tile()) {
                    self.paint_where_allowed(&region, tile);
                    self.document.commit();
                }
            }
            Tool::Wand => self.select(self.flood(cell), shift),
            Tool::Picker => self.pick(cell),
        }
    }

    /// Continues the gesture in progress to a cell. With `shift`, a shape is as wide as it is high.
    pub(crate) fn drag(&mut self, cell: Cell, shift: bool) {
        match &mut self.gesture {
            Some(Gesture::Stroke { last }) if *last != cell => {
                let from = *last;
                self.paint(from, cell);
            }
            Some(Gesture::Shape { from, to }) if shift => {
                let side = (cell.x - from.x).abs().max((cell.y - from.y).abs());
                let towards = |delta: i32| if delta < 0 { -side } else { side };
                *to = from.offset(towards(cell.x - from.x), towards(cell.y - from.y));
            }
            Some(Gesture::Shape { to, .. } | Gesture::Marquee { to, .. }) => *to = cell,
            Some(Gesture::ClipDrag(drag)) if drag.pointer != cell => {
                let from = std::mem::replace(&mut drag.pointer, cell);
                let clip = &drag.placed.clip;
                let clip = match drag.source {
                    Some(_) => clip.shifted(cell.x - from.x, cell.y - from.y),
                    None => clip.centred_within(cell, self.document.size()),
                };
                drag.put(clip, &mut self.document);
            }
            _ => {}
        }
    }

    /// Finishes the gesture in progress, and makes one undo step of it.
    pub(crate) fn release(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Shape { from, to }) => self.paint(from, to),
            Some(Gesture::Marquee { from, to, adds }) => {
                // A click without a drag lets go of a selection.
                let lets_go = from == to && !adds && self.selection.is_some();
                let area = Area::between(from, to).intersection(Area::of(self.document.size()));
                self.select(area.filter(|_| !lets_go).map(Mask::whole), adds);
            }
            Some(Gesture::ClipDrag(drag)) => {
                if drag.source.is_none() {
                    self.select(Some(drag.placed.clip.mask().clone()), false);
                    self.tools.select_tool(Tool::Select);
                }
                if let Some(selection) = &mut self.selection {
                    selection.finish_move(drag.placed, &mut self.document);
                }
            }
            Some(Gesture::Stroke { .. }) | None => {}
        }
        self.document.commit();
    }

    /// Takes back the gesture in progress.
    pub(crate) fn cancel(&mut self) {
        self.gesture = None;
        self.document.abandon();
    }

    /// Ends the gesture in progress so that a command can run. A brush stroke is kept, and any
    /// other gesture is taken back.
    pub(crate) fn interrupt(&mut self) {
        match self.gesture {
            Some(Gesture::Stroke { .. }) => self.release(),
            _ => self.cancel(),
        }
    }

    /// Makes the tile of this cell the one to paint with.
    pub(crate) fn pick(&mut self, cell: Cell) {
        if self.document.size().contains(cell) {
            self.tools.select_tile(self.document.map().get(cell));
        }
    }

    pub(crate) fn preview(&self, cell: Cell, shift: bool) -> ToolPreview {
        let size = self.document.size();
        let (from, to) = match &self.gesture {
            Some(Gesture::ClipDrag(_)) => return ToolPreview::Grab,
            Some(Gesture::Marquee { from, to, .. }) => {
                return ToolPreview::Marquee(Area::between(*from, *to));
            }
            Some(Gesture::Shape { from, to }) => (*from, *to),
            Some(Gesture::Stroke { .. }) => (cell, cell),
            None if self.would_grab(cell, shift) => return ToolPreview::Grab,
            None if self.tools.tool().is_shape() => (cell, cell),
            None => (self.line_start.filter(|_| shift).unwrap_or(cell), cell),
        };
        match (self.tools.tool(), self.tools.paint_tile()) {
            (Tool::Bucket | Tool::Wand, _) => {
                ToolPreview::Flood(self.tools.flood_starts(cell, size))
            }
            (_, Some(_)) => ToolPreview::Paint(self.tools.covered(from, to, size)),
            (_, None) => ToolPreview::Cell(cell),
        }
    }

    /// Replaces the selection with `mask`, or with `adds`, adds `mask` to it.
    pub(crate) fn select(&mut self, mask: Option<Mask>, adds: bool) {
        let mask = match (self.selected().filter(|_| adds), mask) {
            (Some(old), Some(new)) => old.union(&new, Area::of(self.document.size())),
            (old, new) => new.or(old.cloned()),
        };
        self.selection = mask.map(Selection::new);
    }

    /// Returns what the selection holds, or the whole map if nothing is selected.
    pub(crate) fn copy(&mut self) -> Clip {
        match &mut self.selection {
            Some(selection) => selection.floating_clip(&self.document).clip,
            None => Clip::whole(Map::clone(self.document.map())),
        }
    }

    pub(crate) fn delete(&mut self) {
        if let Some(selection) = self.selection.take() {
            self.document.paint_mask(selection.mask(), Tile::Floor, None);
            self.document.commit();
        }
    }

    /// Starts a paste, which follows the pointer until a press places it. A clip that is larger
    /// than the map makes the map grow, as part of the same undo step.
    pub(crate) fn paste(&mut self, clip: &Clip, pointer: Cell) {
        let (old, piece) = (self.document.size(), clip.bounds());
        let size = Size::clamped(old.width().max(piece.width()), old.height().max(piece.height()));
        if size != old {
            let grown =
                CanvasChange { area: Area::of(size), fill: Tile::Wall }.apply(self.document.map());
            self.document.resize_for_step(Arc::new(grown));
        }
        let placed = FloatingClip::place(clip.centred_within(pointer, size), &mut self.document);
        self.gesture =
            Some(Gesture::ClipDrag(Box::new(ClipDrag { source: None, placed, pointer })));
    }

    /// Moves the selected tiles by this many cells.
    pub(crate) fn nudge(&mut self, dx: i32, dy: i32) {
        self.rearrange(|clip| clip.shifted(dx, dy));
    }

    /// Flips or turns the clip that is being dragged or pasted. If there is none, it acts on the
    /// selection, and without that on the whole map.
    pub(crate) fn transform(&mut self, transform: Transform) {
        if let Some(Gesture::ClipDrag(drag)) = &mut self.gesture {
            return drag.put(drag.placed.clip.transformed(transform), &mut self.document);
        }
        self.interrupt();
        let whole = Area::of(self.document.size());
        let is_all = self.selected().map(|mask| mask.is_rectangle() && mask.bounds() == whole);
        if is_all == Some(false) {
            return self.rearrange(|clip| clip.transformed(transform));
        }
        let turned = self.copy().transformed(transform);
        self.replace(Arc::clone(turned.tiles()));
        self.select(is_all.map(|_| Mask::whole(Area::of(self.document.size()))), false);
    }

    /// Whether part of the selection hangs over the map's edge.
    pub(crate) fn overhangs(&self) -> bool {
        let whole = Area::of(self.document.size());
        self.selected().is_some_and(|mask| whole.union(mask.bounds()) != whole)
    }

    pub(crate) fn change_canvas(&mut self, frame: CanvasChange) {
        self.replace(Arc::new(frame.apply(self.document.map())));
    }

    /// Changes to another map in one step.
    pub(crate) fn replace(&mut self, map: Arc<Map>) {
        self.apply(DocumentEdit::ReplaceMap(map));
    }

    /// Ends the gesture in progress, and carries out the edit. The selection stays only if the
    /// edit leaves the map alone.
    pub(crate) fn apply(&mut self, edit: DocumentEdit) {
        self.interrupt();
        let keeps_map = matches!(
            edit,
            DocumentEdit::SetCounts(_)
                | DocumentEdit::SetLook(_)
                | DocumentEdit::SetFloorDesign(_)
                | DocumentEdit::SetSeed(_)
                | DocumentEdit::SetRoute(_)
                | DocumentEdit::SetText { .. }
        );
        self.document.apply(edit);
        if !keeps_map {
            self.forget_places();
        }
    }

    pub(crate) fn go_to_level(&mut self, index: usize) {
        self.interrupt();
        self.document.go_to_level(index);
        self.forget_places();
    }

    /// Drops what refers to cells of a map that is no longer on the board.
    fn forget_places(&mut self) {
        self.selection = None;
        self.line_start = None;
    }

    pub(crate) fn undo(&mut self) {
        self.step_history(Document::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.step_history(Document::redo);
    }

    /// Runs undo or redo, and keeps the selection in step with it.
    fn step_history(&mut self, step: fn(&mut Document)) {
        self.interrupt();
        let before = (self.document.size(), self.document.level_index());
        step(&mut self.document);
        self.line_start = None;
        self.selection.take_if(|_| (self.document.size(), self.document.level_index()) != before);
        if let Some(selection) = &mut self.selection {
            selection.follow(&self.document);
        }
    }

    /// Replaces the selected tiles with a moved or turned copy, in one undo step.
    fn rearrange(&mut self, change: impl FnOnce(&Clip) -> Clip) {
        if let Some(selection) = &mut self.selection {
            let source = selection.floating_clip(&self.document);
            source.remove(&mut self.document);
            let placed = FloatingClip::place(change(&source.clip), &mut self.document);
            selection.finish_move(placed, &mut self.document);
        }
    }

    fn would_grab(&self, cell: Cell, shift: bool) -> bool {
        self.tools.tool().selects() && !shift && self.selected().is_some_and(|it| it.contains(cell))
    }

    fn flood(&self, cell: Cell) -> Option<Mask> {
        Mask::flood(self.document.map(), self.tools.flood_starts(cell, self.document.size()))
    }

    /// Returns how many of a tile the current level may have. Placing one more moves an earlier
    /// one.
    pub(crate) fn most(&self, tile: Tile) -> usize {
        let spec = self.document.contents().spec();
        let Some(piece) = tile.piece() else {
            return tile.limit().filter(|_| spec.game == GameKind::Chase).unwrap_or(usize::MAX);
        };
        match spec.game {
            GameKind::Chase if spec.counts.is_classic() => Cast::CLASSIC.count(piece),
            GameKind::Chase => piece.limit(),
            // A floor has one start and one stairway, and any number of other sites.
            GameKind::Rpg if piece.limit() == 1 => 1,
            GameKind::Rpg => usize::MAX,
        }
    }

    fn paint(&mut self, from: Cell, to: Cell) {
        let Some(tile) = self.tools.paint_tile() else { return };
        if let Some(Gesture::Stroke { last }) = &mut self.gesture {
            *last = to;
            self.line_start = Some(to);
        }
        if !tile.is_placed_singly() {
            for (area, tile) in self.tools.covered(from, to, self.document.size()) {
                self.paint_where_allowed(&Mask::whole(area), tile);
            }
            // The next click lays an arrow in the direction of the last drag.
            if self.tools.tool() == Tool::Brush && tile.arrow_direction().is_some() {
                self.tools.select_tile(shapes::arrows(from, to).last().map_or(tile, |it| it.1));
            }
        } else if self.document.size().contains(to)
            && self.selected().is_none_or(|mask| mask.contains(to))
        {
            // A dragged marker leaves no trail.
            self.document.take_back_paint();
            let most = self.most(tile);
            self.document.place_marker(tile, to, most);
        }
    }

    /// As in Tiled, paint stays within the selection.
    fn paint_where_allowed(&mut self, cells: &Mask, tile: Tile) {
        self.document.paint_mask(cells, tile, self.selection.as_ref().map(Selection::mask));
    }
}

impl ClipDrag {
    /// Takes back what the drag has painted so far, and paints `clip` instead.
    fn put(&mut self, clip: Clip, document: &mut Document) {
        document.take_back_paint();
        if let Some(source) = &self.source {
            source.remove(document);
        }
        self.placed = FloatingClip::place(clip, document);
    }
}
