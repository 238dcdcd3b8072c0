//! Changing a map: the tools, selections, resizing and the undo history.

mod clip;
mod drawing;
mod kit;
mod mask;
mod resize;
mod selection;
pub mod shapes;
#[cfg(test)]
mod tests;
mod workbench;

pub use clip::{Clip, Transform};
pub use drawing::{Drawing, StateId};
pub use kit::{Kit, Tool};
pub use mask::Mask;
pub use resize::{Anchor, Frame};
pub use workbench::{Preview, Workbench};
