//! What the screens of both games share: the session of a game, its score form, and the widgets for
//! packs.

mod name_dialog;
pub(crate) mod packs;
mod score_form;
mod session;

pub(crate) use name_dialog::NameDialog;
pub(crate) use score_form::record_unnamed_scores;
pub(crate) use session::{PlayableGame, QuitPrompt, Session};
