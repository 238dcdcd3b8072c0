//! The selected cells, and moving what they hold.

use super::{Clip, Document, Mask, StateId};
use crate::engine::map::Tile;

/// What a selection holds, with what the map has beneath it.
#[derive(Clone, Debug)]
pub(crate) struct Lifted {
    pub clip: Clip,
    beneath: Option<Clip>,
}

impl Lifted {
    /// Paints the clip's place as if it weren't there.
    pub(crate) fn take_off(&self, document: &mut Document) {
        match &self.beneath {
            Some(beneath) => beneath.stamp(document),
            None => document.paint_mask(self.clip.mask(), Tile::Floor, None),
        }
    }

    pub(crate) fn put_down(clip: Clip, document: &mut Document) -> Self {
        let beneath = Some(Clip::copied(document.map(), clip.mask()));
        clip.stamp(document);
        Self { clip, beneath }
    }
}

#[derive(Debug)]
pub(crate) struct Selection {
    mask: Mask,
    /// Holds until something else changes the map. Till then, the selection can be moved on
    /// without a trace, and brought back from beyond the edge.
    lifted: Option<(StateId, Lifted)>,
    /// Where it was in earlier states, so that it follows undo and redo.
    trail: Vec<(StateId, Mask)>,
}

impl Selection {
    pub(crate) fn new(mask: Mask) -> Self {
        Self { mask, lifted: None, trail: Vec::new() }
    }

    pub(crate) fn mask(&self) -> &Mask {
        &self.mask
    }

    pub(crate) fn lift(&mut self, document: &Document) -> Lifted {
        self.leave_trail(document);
        match &self.lifted {
            Some((state, lifted)) if document.state() == Some(*state) => lifted.clone(),
            _ => Lifted { clip: Clip::copied(document.map(), &self.mask), beneath: None },
        }
    }

    /// Ends the step in which `lifted` was put down.
    pub(crate) fn land(&mut self, lifted: Lifted, document: &mut Document) {
        document.commit();
        self.mask = lifted.clip.mask().clone();
        self.lifted = document.state().map(|state| (state, lifted));
        self.leave_trail(document);
    }

    /// Call after undo or redo.
    pub(crate) fn follow(&mut self, document: &Document) {
        let then = self.trail.iter().rfind(|(state, _)| document.state() == Some(*state));
        if let Some((_, mask)) = then {
            self.mask = mask.clone();
        }
    }

    fn leave_trail(&mut self, document: &Document) {
        self.trail.extend(document.state().map(|state| (state, self.mask.clone())));
    }
}
