//! Handles a frame's keys and pointer events in the order that they came, so that a fast drag has
//! no gaps and two quick strokes stay two.

use egui::{Context, Event, Key, PointerButton};

use super::DocumentEditor;
use crate::engine::edit::Tool;
use crate::engine::map::{Cell, Dir};
use crate::ui::editor::command::EditorCommand;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys::{self, Press};
use crate::ui::shell::Shell;

/// The commands whose keys work while a text field has the focus. Undo and redo are among them,
/// because the document has one history, and a field's own would bring back another level's text.
const COMMANDS_WHILE_TYPING: [EditorCommand; 11] = [
    EditorCommand::Undo,
    EditorCommand::Redo,
    EditorCommand::Close,
    EditorCommand::NextDocument,
    EditorCommand::PreviousDocument,
    EditorCommand::New,
    EditorCommand::Open,
    EditorCommand::Save,
    EditorCommand::SaveAs,
    EditorCommand::Export,
    EditorCommand::Playtest,
];

impl DocumentEditor {
    pub(super) fn take_input(&mut self, ctx: &Context, shell: &mut Shell) {
        // A text field keeps the keys, but a press on the board takes over from it.
        let has_keys = !keys::are_taken(ctx);
        if ctx.any_popup_open() || keys::dialog_is_open(ctx) {
            return self.open.bench.interrupt();
        }
        let (events, shift) = ctx.input(|input| (input.events.clone(), input.modifiers.shift));
        for event in events {
            match event {
                Event::PointerMoved(position) => {
                    self.canvas.move_pointer(position, shift, &mut self.open.bench)
                }
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    self.take_button(ctx, pos, button, pressed, modifiers.shift)
                }
                Event::WindowFocused(false) if !self.open.bench.is_pasting() => {
                    self.open.bench.interrupt()
                }
                _ if !has_keys => {
                    let command = Press::of(&event)
                        .and_then(|it| EditorCommand::of(it, COMMANDS_WHILE_TYPING));
                    if let Some(command) = command {
                        keys::release_focus(ctx);
                        self.perform(command, shell);
                    }
                }
                Event::Copy => self.perform(EditorCommand::Copy, shell),
                Event::Cut => self.perform(EditorCommand::Cut, shell),
                Event::Paste(text) => self.paste(text, shell),
                event => {
                    if let Some(press) =
                        Press::of(&event).filter(|it| !it.is_for_focused_widget(ctx))
                    {
                        self.take_key(press, shell);
                    }
                }
            }
            if self.dialog.is_some() || self.saving.is_asking() || self.tab_request.is_some() {
                return keys::discard_presses(ctx);
            }
        }
    }

    fn take_button(
        &mut self,
        ctx: &Context,
        position: egui::Pos2,
        button: PointerButton,
        pressed: bool,
        shift: bool,
    ) {
        let bench = &mut self.open.bench;
        if pressed || bench.is_busy() {
            self.canvas.move_pointer(position, shift, bench);
        }
        let cell = self.canvas.cell_under(ctx, position).filter(|_| pressed);
        match (button, cell) {
            (PointerButton::Primary, Some(cell)) if !crate::ui::editor::canvas::is_panning(ctx) => {
                keys::release_focus(ctx);
                match self.proof.takes_clicks() && !bench.is_busy() {
                    true => self.try_edit(cell),
                    false => bench.press(cell, shift),
                }
            }
            (PointerButton::Primary, None) if !pressed && !bench.is_pasting() => bench.release(),
            (PointerButton::Secondary, Some(_)) if bench.is_busy() => bench.cancel(),
            (PointerButton::Secondary, Some(cell)) => bench.pick(cell),
            _ => {}
        }
    }

    fn take_key(&mut self, press: Press, shell: &mut Shell) {
        let bench = &mut self.open.bench;
        match press.arrow() {
            // The arrows choose among the proposals.
            Some(_) if self.proof.has_proposals() => return,
            Some(dir) => return self.take_arrow(dir),
            None => {}
        }
        match press.key {
            Key::Escape if bench.is_busy() => bench.cancel(),
            Key::Escape | Key::Enter if self.proof.has_proposals() => {}
            Key::Escape if self.proof.takes_clicks() => self.proof.hide_what_if(),
            Key::Enter if self.proof.takes_clicks() && !bench.is_busy() => {
                let cell = self.canvas.take_cursor(bench.document.size());
                self.try_edit(cell);
            }
            Key::Escape => bench.select(None, false),
            Key::Enter if !press.repeat => {
                // A shape, a selection or a move takes a second Enter at its other end.
                bench.press(self.canvas.take_cursor(bench.document.size()), press.modifiers.shift);
                if matches!(bench.tools.tool(), Tool::Brush | Tool::Eraser) {
                    bench.release();
                }
            }
            _ => {
                if let Some(command) = EditorCommand::of(press, EditorCommand::all()) {
                    self.perform(self.meaning_of_key(command), shell);
                }
            }
        }
    }

    /// Makes the edit that *What if* shows for a cell.
    fn try_edit(&mut self, cell: Cell) {
        self.proof.what_if_edit(cell).into_iter().for_each(|edit| self.apply_from_proof(edit));
    }

    fn take_arrow(&mut self, dir: Dir) {
        let bench = &mut self.open.bench;
        if bench.tools.tool().selects() && bench.selected().is_some() && !bench.is_busy() {
            let (dx, dy) = dir.delta();
            bench.nudge(dx, dy);
        } else {
            bench.drag(self.canvas.step_cursor(dir, bench.document.size()), false);
        }
    }
}
