//! What playing either game involves, besides its own screens.

pub(crate) mod save_dialog;
pub(crate) mod score_form;
