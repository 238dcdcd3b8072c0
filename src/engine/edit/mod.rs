//! Changing a map: the tools, selections, resizing and the undo history.

mod clip;
mod drawing;
mod flood;
mod kit;
mod mask;
mod resize;
mod selection;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
mod workbench;

pub(crate) use clip::{Clip, Transform};
pub(crate) use drawing::{Drawing, Page, StateId};
pub(crate) use kit::{Kit, Tool};
pub(crate) use mask::Mask;
pub(crate) use resize::{Anchor, Frame};
pub(crate) use workbench::{Preview, Workbench};
