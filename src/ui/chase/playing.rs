//! Lays out the screen of a chase that is under way or just over, and routes its inputs.

use egui::{CentralPanel, Panel, Ui};

use super::chase_screen::ChaseScreen;
use super::command::{ChaseCommand, ChaseInput};
use super::{ending, hud, loss_analysis, overlays};
use crate::engine::game::{Game, Outcome};
use crate::ui::kit::control::Control;
use crate::ui::kit::{keys, theme};
use crate::ui::shell::Shell;

/// Handles the inputs and draws the screen. A command that leaves this deal is returned, for the
/// tab to carry out.
pub(crate) fn show(
    ui: &mut Ui,
    screen: &mut ChaseScreen,
    shell: &mut Shell,
    mut inputs: Vec<ChaseInput>,
) -> Option<ChaseCommand> {
    let mut tab_command = None;
    for input in inputs.drain(..) {
        let is_typing = screen.demo.is_none() && screen.session.wants_name();
        if !is_typing && !screen.session.is_asking() && tab_command.is_none() {
            tab_command = screen.handle(input, shell);
        }
    }
    // The key back to the editor types no letter, so it works even while a name is being typed.
    if !keys::dialog_is_open(ui) {
        tab_command = tab_command.or(ChaseCommand::pressed(
            &keys::all_presses(ui),
            &[ChaseCommand::BackToEditor],
        )
        .pop());
    }

    let top = Panel::top("hud").frame(theme::bar(ui)).show(ui, |ui| hud::top_bar(ui, screen));
    let bottom = Panel::bottom("controls").frame(theme::bar(ui));
    let bottom = bottom.show(ui, |ui| hud::bottom_bar(ui, screen, shell));
    inputs.extend(top.inner.or(bottom.inner).map(ChaseInput::Command));
    inputs.extend(ending::show(ui, screen, shell).map(ChaseInput::Command));
    CentralPanel::no_frame().show(ui, |ui| inputs.extend(board(ui, screen, shell)));
    screen.session.show_question(shell);

    for input in inputs {
        tab_command = tab_command.or(screen.handle(input, shell));
        keys::release_focus(ui);
        ui.request_repaint();
    }
    tab_command
}

/// Draws the board with its overlays, and gives the move that a click on it asks for.
fn board(ui: &mut Ui, screen: &mut ChaseScreen, shell: &mut Shell) -> Option<ChaseInput> {
    let (game, scene) = screen.session.picture();
    scene.look = screen.level.spec().look;
    if let Some(demo) = &mut screen.demo {
        if demo.show(ui, scene) {
            screen.demo = None;
            ui.request_repaint();
        }
        return None;
    }
    let view = scene.show(ui, game);
    if screen.session.is_over() {
        if screen.game().outcome() == Outcome::Caught {
            let run = &screen.session.play().run;
            screen.trails.get_or_insert_with(|| loss_analysis::Trails::of(run)).paint(&view);
        }
        return None;
    }
    let run = &screen.session.play().run;
    if let Some(Some(cells)) = screen.ghost.answer().filter(|_| shell.settings.ghost) {
        overlays::ghost(&view, &mut screen.ghost_glide, cells, run.game());
    }
    let hint = screen.advisor.hint(ui, run);
    if screen.shows_next_moves {
        overlays::next_moves(&view, run.game(), hint);
    }
    if shell.settings.marks_losing_moves {
        screen.losing_move_marks.paint(&view, run.game());
    }
    overlays::hint(&view, run.game(), hint);
    overlays::clicked_move(&view, run.game()).map(ChaseInput::Move)
}
