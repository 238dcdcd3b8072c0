//! The screen of a chase that is under way or just over.

use egui::{CentralPanel, Panel, Ui};

use super::bout::Bout;
use super::command::{Command, Input};
use super::{ending, hud, overlays, postmortem};
use crate::engine::game::{Game, Outcome};
use crate::ui::kit::control::Control;
use crate::ui::kit::{keys, theme};
use crate::ui::shell::Shell;

/// Returns a command that leaves this deal, for the tab to carry out.
pub(crate) fn show(
    ui: &mut Ui,
    bout: &mut Bout,
    shell: &mut Shell,
    mut inputs: Vec<Input>,
) -> Option<Command> {
    let mut departure = None;
    for input in inputs.drain(..) {
        let is_typing = bout.demo.is_none() && bout.session.wants_name();
        if !is_typing && !bout.session.is_asking() && departure.is_none() {
            departure = bout.handle(input, shell);
        }
    }
    // It is no letter, so it works in the name field too.
    if !keys::dialog_is_open(ui) {
        departure =
            departure.or(Command::pressed(&keys::all_presses(ui), &[Command::BackToEditor]).pop());
    }

    let top = Panel::top("hud").frame(theme::bar(ui)).show(ui, |ui| hud::figures(ui, bout));
    let bottom = Panel::bottom("controls").frame(theme::bar(ui));
    let bottom = bottom.show(ui, |ui| hud::controls(ui, bout, shell));
    inputs.extend(top.inner.or(bottom.inner).map(Input::Command));
    inputs.extend(ending::show(ui, bout, shell).map(Input::Command));
    CentralPanel::no_frame().show(ui, |ui| inputs.extend(board(ui, bout, shell)));
    bout.session.show_question(shell);

    for input in inputs {
        departure = departure.or(bout.handle(input, shell));
        keys::release_focus(ui);
        ui.request_repaint();
    }
    departure
}

fn board(ui: &mut Ui, bout: &mut Bout, shell: &mut Shell) -> Option<Input> {
    let (game, scene) = bout.session.picture();
    if let Some(demo) = &mut bout.demo {
        if demo.show(ui, scene) {
            bout.demo = None;
            ui.request_repaint();
        }
        return None;
    }
    let view = scene.show(ui, game);
    if bout.session.is_over() {
        if bout.game().outcome() == Outcome::Caught {
            postmortem::paint_trails(&view, bout.run());
        }
        return None;
    }
    let run = &bout.session.play().run;
    if let Some(Some(cells)) = bout.ghost.answer().filter(|_| shell.settings.ghost) {
        overlays::ghost(&view, &mut bout.ghost_glide, cells, run.game());
    }
    let hint = bout.coach.hint(ui, run);
    if bout.shows_foresight {
        overlays::foresight(&view, run.game(), hint);
    }
    if shell.settings.marks_losing_moves {
        bout.crosses.paint(&view, run.game());
    }
    overlays::hint(&view, run.game(), hint);
    overlays::clicked_move(&view, run.game()).map(Input::Move)
}
