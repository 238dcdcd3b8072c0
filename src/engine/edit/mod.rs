//! Changing a map: shapes, selections, resizing and the undo history.

mod clip;
mod drawing;
mod mask;
mod resize;
pub mod shapes;

pub use clip::{Clip, Transform};
pub use drawing::{Drawing, StateId};
pub use mask::Mask;
pub use resize::{Anchor, Frame};
