//! What the screens of both games share: the session of a game, its score form, and the widgets for
//! packs.

mod name_dialog;
pub(crate) mod packs;
mod score_form;
mod session;

pub(crate) use name_dialog::NameDialog;
pub(crate) use score_form::record_left_behind;
pub(crate) use session::{Played, Quitting, Session};
