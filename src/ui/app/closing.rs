//! Decides whether the window may close, and asks the user if work would be lost.

use egui::{Context, ViewportCommand};

use super::{App, Overlay};
use crate::i18n::t;
use crate::ui::kit::widgets::{self, Button, Reply};

impl App {
    /// Handles a request to close the window. It cancels the request if the editor has unsaved
    /// documents to ask about, or if writes are failing.
    pub(super) fn handle_close_request(&mut self, ctx: &Context) {
        // A second request to close, while the question is on show, counts as "close anyway".
        self.gives_up_unsaved |= self.overlay == Some(Overlay::Unsaved);
        if !self.tabs.editor.allows_closing(&mut self.shell) {
            self.overlay = None;
        } else if !self.gives_up_unsaved && self.work_stays_unsaved() {
            self.overlay = Some(Overlay::Unsaved);
        } else {
            return;
        }
        self.opener = None;
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd(ViewportCommand::Focus);
    }

    fn work_stays_unsaved(&mut self) -> bool {
        // Leaving the tab records a score that is still waiting for its name, so that it counts
        // too.
        self.tabs.get(self.shell.settings.tab).leave(&mut self.shell);
        self.shell.store.flush();
        self.shell.store.unsaved().is_some_and(|unsaved| unsaved.is_work)
    }

    pub(super) fn ask_about_unsaved(&mut self, ctx: &Context) -> Reply<()> {
        let reply = self.shell.store.unsaved().map_or(Reply::Done(false), |unsaved| {
            let answers = [
                (Button::new(t!("unsaved-retry")).primary(), false),
                (Button::new(t!("unsaved-close")).danger(), true),
            ];
            let text = t!("unsaved-text", cause = unsaved.cause.to_string());
            widgets::question(ctx, &t!("unsaved-title"), &text, answers)
        });
        if matches!(reply, Reply::Cancelled) {
            self.tabs.editor.stay_open();
        }
        reply.map(|gives_up| {
            self.gives_up_unsaved = gives_up;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        })
    }
}
