//! Editing a map or a pack: the document with its undo history, the tools, selections and resizing.

mod clip;
mod command;
mod document;
#[cfg(test)]
mod document_tests;
mod history;
mod resize;
mod selection;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
mod tools;
mod workbench;

pub(crate) use clip::{Clip, Transform};
pub(crate) use command::{DocumentEdit, TextField};
pub(crate) use document::Document;
pub(crate) use history::StateId;
pub(crate) use resize::{Anchor, CanvasChange};
pub(crate) use tools::{Tool, ToolSettings};
pub(crate) use workbench::{ToolPreview, Workbench};
