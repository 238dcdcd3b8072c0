//! What playing either game involves, besides its own screens.

mod save_dialog;
mod score_form;
mod session;

pub(crate) use save_dialog::SaveDialog;
pub(crate) use score_form::record_left_behind;
pub(crate) use session::{Played, Quitting, Session};
