//! The selected cells, and moving what they hold.

use super::{Clip, Document, StateId};
use crate::engine::map::{Mask, Tile};

/// The selected tiles while they are moved about, with the tiles that they cover.
#[derive(Clone, Debug)]
pub(crate) struct FloatingClip {
    pub clip: Clip,
    /// What the map held where the clip is now. It is `None` until the clip has first been moved.
    beneath: Option<Clip>,
}

impl FloatingClip {
    /// Removes the clip from the map. That restores what it covered, or leaves floor at the place
    /// that it came from.
    pub(crate) fn remove(&self, document: &mut Document) {
        match &self.beneath {
            Some(beneath) => beneath.paint_onto(document),
            None => document.paint_mask(self.clip.mask(), Tile::Floor, None),
        }
    }

    /// Paints `clip` on the map, and remembers what it covers.
    pub(crate) fn place(clip: Clip, document: &mut Document) -> Self {
        let beneath = Some(Clip::copied(document.map(), clip.mask()));
        clip.paint_onto(document);
        Self { clip, beneath }
    }
}

/// The selected cells, and what is needed to move their tiles without loss.
#[derive(Debug)]
pub(crate) struct Selection {
    mask: Mask,
    /// The clip as it was last put down, with the document's state after that. While the document
    /// is in that state, the clip can be moved on without leaving a hole, and brought back from
    /// beyond the map's edge.
    floating: Option<(StateId, FloatingClip)>,
    /// Where the selection was in earlier states of the document, so that it follows undo and redo.
    past_masks: Vec<(StateId, Mask)>,
}

impl Selection {
    pub(crate) fn new(mask: Mask) -> Self {
        Self { mask, floating: None, past_masks: Vec::new() }
    }

    pub(crate) fn mask(&self) -> &Mask {
        &self.mask
    }

    /// Returns the selected tiles, ready to be moved. The map does not change yet.
    pub(crate) fn floating_clip(&mut self, document: &Document) -> FloatingClip {
        self.remember_mask(document);
        match &self.floating {
            Some((state, floating)) if document.state() == Some(*state) => floating.clone(),
            _ => FloatingClip { clip: Clip::copied(document.map(), &self.mask), beneath: None },
        }
    }

    /// Ends the undo step in which `floating` was placed, and selects its cells.
    pub(crate) fn finish_move(&mut self, floating: FloatingClip, document: &mut Document) {
        document.commit();
        self.mask = floating.clip.mask().clone();
        self.floating = document.state().map(|state| (state, floating));
        self.remember_mask(document);
    }

    /// Moves the selection to where it was in the document's current state. Call it after undo or
    /// redo.
    pub(crate) fn follow(&mut self, document: &Document) {
        let then = self.past_masks.iter().rfind(|(state, _)| document.state() == Some(*state));
        if let Some((_, mask)) = then {
            self.mask = mask.clone();
        }
    }

    fn remember_mask(&mut self, document: &Document) {
        self.past_masks.extend(document.state().map(|state| (state, self.mask.clone())));
    }
}
