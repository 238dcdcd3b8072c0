//! The parts that every screen is built from. None of them knows a tab or a game in progress.

pub(crate) mod board;
pub(crate) mod control;
pub(crate) mod file_dialog;
pub(crate) mod help;
pub(crate) mod icons;
pub(crate) mod job;
pub(crate) mod keys;
pub(crate) mod notices;
pub(crate) mod overwrite_question;
pub(crate) mod sound;
pub(crate) mod sprites;
pub(crate) mod theme;
pub(crate) mod widgets;
