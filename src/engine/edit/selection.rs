//! The selected cells, and moving what they hold.

use super::{Clip, Drawing, Mask, StateId};
use crate::engine::map::Tile;

/// What a selection holds, with what the map has beneath it.
#[derive(Clone, Debug)]
pub(crate) struct Lifted {
    pub clip: Clip,
    beneath: Option<Clip>,
}

impl Lifted {
    /// Paints the clip's place as if it weren't there.
    pub(crate) fn take_off(&self, drawing: &mut Drawing) {
        match &self.beneath {
            Some(beneath) => beneath.stamp(drawing),
            None => drawing.paint_mask(self.clip.mask(), Tile::Floor, None),
        }
    }

    pub(crate) fn put_down(clip: Clip, drawing: &mut Drawing) -> Self {
        let beneath = Some(Clip::copied(drawing.map(), clip.mask()));
        clip.stamp(drawing);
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

    pub(crate) fn lift(&mut self, drawing: &Drawing) -> Lifted {
        self.leave_trail(drawing);
        match &self.lifted {
            Some((state, lifted)) if drawing.state() == Some(*state) => lifted.clone(),
            _ => Lifted { clip: Clip::copied(drawing.map(), &self.mask), beneath: None },
        }
    }

    /// Ends the step in which `lifted` was put down.
    pub(crate) fn land(&mut self, lifted: Lifted, drawing: &mut Drawing) {
        drawing.commit();
        self.mask = lifted.clip.mask().clone();
        self.lifted = drawing.state().map(|state| (state, lifted));
        self.leave_trail(drawing);
    }

    /// Call after undo or redo.
    pub(crate) fn follow(&mut self, drawing: &Drawing) {
        let then = self.trail.iter().rfind(|(state, _)| drawing.state() == Some(*state));
        if let Some((_, mask)) = then {
            self.mask = mask.clone();
        }
    }

    fn leave_trail(&mut self, drawing: &Drawing) {
        self.trail.extend(drawing.state().map(|state| (state, self.mask.clone())));
    }
}
