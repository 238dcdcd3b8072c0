//! Turns presses, drags and releases on cells into steps of a document.

use std::sync::Arc;

use super::selection::{Lifted, Selection};
use super::{CanvasChange, Clip, Document, DocumentEdit, Mask, Tool, ToolSettings, Transform};
use crate::engine::game::GameKind;
use crate::engine::level::Cast;
use crate::engine::map::{Area, Cell, Map, Size, Tile};

#[derive(Debug)]
enum Gesture {
    Stroke { last: Cell },
    Shape { from: Cell, to: Cell },
    Marquee { from: Cell, to: Cell, adds: bool },
    Carry(Box<Carry>),
}

/// A clip on the move. It is painted as the step in progress, so the map shows the outcome.
#[derive(Debug)]
struct Carry {
    /// `None` for a paste.
    source: Option<Lifted>,
    landed: Lifted,
    pointer: Cell,
}

/// What a press, or the end of the drag, would touch.
#[derive(Debug, PartialEq)]
pub(crate) enum ToolPreview {
    Paint(Tile, Vec<Area>),
    /// The region round these cells, which takes time to find.
    Flood(Vec<Cell>),
    Marquee(Area),
    Cell(Cell),
    /// The selection is under the pointer, or in hand.
    Grab,
}

#[derive(Debug)]
pub(crate) struct Workbench {
    pub document: Document,
    pub kit: ToolSettings,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, and a line would start.
    line_start: Option<Cell>,
}

impl Workbench {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            kit: ToolSettings::default(),
            selection: None,
            gesture: None,
            line_start: None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub(crate) fn is_pasting(&self) -> bool {
        matches!(&self.gesture, Some(Gesture::Carry(carry)) if carry.source.is_none())
    }

    pub(crate) fn selected(&self) -> Option<&Mask> {
        match &self.gesture {
            Some(Gesture::Carry(carry)) => Some(carry.landed.clip.mask()),
            _ => self.selection.as_ref().map(Selection::mask),
        }
    }

    /// The rectangle that is being dragged out.
    pub(crate) fn dragged_area(&self) -> Option<Area> {
        match self.gesture.as_ref()? {
            Gesture::Shape { from, to } | Gesture::Marquee { from, to, .. } => {
                Some(Area::between(*from, *to))
            }
            Gesture::Stroke { .. } | Gesture::Carry(_) => None,
        }
    }

    /// With `shift`, a brush draws a line from its last stroke, and a selection grows.
    pub(crate) fn press(&mut self, cell: Cell, shift: bool) {
        if self.is_busy() {
            self.drag(cell, shift);
            return self.release();
        }
        match self.kit.tool() {
            _ if self.would_grab(cell, shift) => {
                let source = self.selection.as_mut().map(|it| it.lift(&self.document));
                let carry =
                    |landed: Lifted| Carry { source: Some(landed.clone()), landed, pointer: cell };
                self.gesture = source.map(|source| Gesture::Carry(Box::new(carry(source))));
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
                if let Some((region, tile)) = self.flood(cell).zip(self.kit.ink()) {
                    self.paint_where_allowed(&region, tile);
                    self.document.commit();
                }
            }
            Tool::Wand => self.select(self.flood(cell), shift),
            Tool::Picker => self.pick(cell),
        }
    }

    /// With `shift`, a shape is as wide as it is high.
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
            Some(Gesture::Carry(carry)) if carry.pointer != cell => {
                let from = std::mem::replace(&mut carry.pointer, cell);
                let clip = &carry.landed.clip;
                let clip = match carry.source {
                    Some(_) => clip.shifted(cell.x - from.x, cell.y - from.y),
                    None => clip.centred_within(cell, self.document.size()),
                };
                carry.put(clip, &mut self.document);
            }
            _ => {}
        }
    }

    pub(crate) fn release(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Shape { from, to }) => self.paint(from, to),
            Some(Gesture::Marquee { from, to, adds }) => {
                // A click without a drag lets go of a selection.
                let lets_go = from == to && !adds && self.selection.is_some();
                let area = Area::between(from, to).intersection(Area::of(self.document.size()));
                self.select(area.filter(|_| !lets_go).map(Mask::whole), adds);
            }
            Some(Gesture::Carry(carry)) => {
                if carry.source.is_none() {
                    self.select(Some(carry.landed.clip.mask().clone()), false);
                    self.kit.take_tool(Tool::Select);
                }
                if let Some(selection) = &mut self.selection {
                    selection.land(carry.landed, &mut self.document);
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

    /// Ends the gesture in progress for a command: paint stays, and what is in hand is dropped.
    pub(crate) fn interrupt(&mut self) {
        match self.gesture {
            Some(Gesture::Stroke { .. }) => self.release(),
            _ => self.cancel(),
        }
    }

    pub(crate) fn pick(&mut self, cell: Cell) {
        if self.document.size().contains(cell) {
            self.kit.take_tile(self.document.map().get(cell));
        }
    }

    pub(crate) fn preview(&self, cell: Cell, shift: bool) -> ToolPreview {
        let size = self.document.size();
        let (from, to) = match &self.gesture {
            Some(Gesture::Carry(_)) => return ToolPreview::Grab,
            Some(Gesture::Marquee { from, to, .. }) => {
                return ToolPreview::Marquee(Area::between(*from, *to));
            }
            Some(Gesture::Shape { from, to }) => (*from, *to),
            Some(Gesture::Stroke { .. }) => (cell, cell),
            None if self.would_grab(cell, shift) => return ToolPreview::Grab,
            None if self.kit.tool().is_shape() => (cell, cell),
            None => (self.line_start.filter(|_| shift).unwrap_or(cell), cell),
        };
        match (self.kit.tool(), self.kit.ink()) {
            (Tool::Bucket | Tool::Wand, _) => ToolPreview::Flood(self.kit.flood_starts(cell, size)),
            (_, Some(tile)) => ToolPreview::Paint(tile, self.kit.covered(from, to, size)),
            (_, None) => ToolPreview::Cell(cell),
        }
    }

    pub(crate) fn select(&mut self, mask: Option<Mask>, adds: bool) {
        let mask = match (self.selected().filter(|_| adds), mask) {
            (Some(old), Some(new)) => old.union(&new, Area::of(self.document.size())),
            (old, new) => new.or(old.cloned()),
        };
        self.selection = mask.map(Selection::new);
    }

    /// What the selection holds, or without one the whole map.
    pub(crate) fn copy(&mut self) -> Clip {
        match &mut self.selection {
            Some(selection) => selection.lift(&self.document).clip,
            None => Clip::whole(Map::clone(self.document.map())),
        }
    }

    pub(crate) fn delete(&mut self) {
        if let Some(selection) = self.selection.take() {
            self.document.paint_mask(selection.mask(), Tile::Floor, None);
            self.document.commit();
        }
    }

    /// The clip follows the pointer until a press places it. One that is larger than the map makes
    /// the map grow, as part of the same step.
    pub(crate) fn paste(&mut self, clip: &Clip, pointer: Cell) {
        let (old, piece) = (self.document.size(), clip.bounds());
        let size = Size::clamped(old.width().max(piece.width()), old.height().max(piece.height()));
        if size != old {
            let grown =
                CanvasChange { area: Area::of(size), fill: Tile::Wall }.apply(self.document.map());
            self.document.resize_for_step(Arc::new(grown));
        }
        let landed = Lifted::put_down(clip.centred_within(pointer, size), &mut self.document);
        self.gesture = Some(Gesture::Carry(Box::new(Carry { source: None, landed, pointer })));
    }

    pub(crate) fn nudge(&mut self, dx: i32, dy: i32) {
        self.rearrange(|clip| clip.shifted(dx, dy));
    }

    /// Turns what is in hand, else the selection, else the whole map.
    pub(crate) fn transform(&mut self, transform: Transform) {
        if let Some(Gesture::Carry(carry)) = &mut self.gesture {
            return carry.put(carry.landed.clip.transformed(transform), &mut self.document);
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

    pub(crate) fn reframe(&mut self, frame: CanvasChange) {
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
        let keeps_map = matches!(edit, DocumentEdit::SetCounts(_) | DocumentEdit::SetText { .. });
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
        self.travel(Document::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.travel(Document::redo);
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        self.interrupt();
        let before = (self.document.size(), self.document.level_index());
        step(&mut self.document);
        self.line_start = None;
        self.selection.take_if(|_| (self.document.size(), self.document.level_index()) != before);
        if let Some(selection) = &mut self.selection {
            selection.follow(&self.document);
        }
    }

    fn rearrange(&mut self, change: impl FnOnce(&Clip) -> Clip) {
        if let Some(selection) = &mut self.selection {
            let source = selection.lift(&self.document);
            source.take_off(&mut self.document);
            let landed = Lifted::put_down(change(&source.clip), &mut self.document);
            selection.land(landed, &mut self.document);
        }
    }

    fn would_grab(&self, cell: Cell, shift: bool) -> bool {
        self.kit.tool().selects() && !shift && self.selected().is_some_and(|it| it.contains(cell))
    }

    fn flood(&self, cell: Cell) -> Option<Mask> {
        Mask::flood(self.document.map(), self.kit.flood_starts(cell, self.document.size()))
    }

    /// How many of a tile the current level may have. Placing one more moves an earlier one.
    pub(crate) fn most(&self, tile: Tile) -> usize {
        let Some(piece) = tile.piece() else { return usize::MAX };
        let spec = self.document.contents().spec();
        match spec.game {
            GameKind::Chase if spec.counts.is_classic() => Cast::CLASSIC.count(piece),
            GameKind::Chase => piece.limit(),
            // A floor has one start and one stairway, and any number of other sites.
            GameKind::Rpg if piece.limit() == 1 => 1,
            GameKind::Rpg => usize::MAX,
        }
    }

    fn paint(&mut self, from: Cell, to: Cell) {
        let Some(tile) = self.kit.ink() else { return };
        if let Some(Gesture::Stroke { last }) = &mut self.gesture {
            (*last, self.line_start) = (to, Some(to));
        }
        if !tile.is_placed_singly() {
            for area in self.kit.covered(from, to, self.document.size()) {
                self.paint_where_allowed(&Mask::whole(area), tile);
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

impl Carry {
    fn put(&mut self, clip: Clip, document: &mut Document) {
        document.take_back_paint();
        if let Some(source) = &self.source {
            source.take_off(document);
        }
        self.landed = Lifted::put_down(clip, document);
    }
}
