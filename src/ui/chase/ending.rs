//! The panel at the end of a chase: what happened, the score's name and rank, and what to do next.

use std::cmp::Ordering;

use egui::{Label, Panel, RichText, ScrollArea, Ui};

use super::chase_screen::ChaseScreen;
use super::command::ChaseCommand;
use super::loss_analysis;
use crate::engine::chase::ChaseMonster;
use crate::engine::game::{Game, Outcome};
use crate::engine::pack;
use crate::i18n::t;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;

const WIDTH: f32 = 344.0;

/// Shows the panel once the game is over, and gives the command that was clicked. The panel slides
/// in beside the board, so that all of the last position stays in view.
pub(crate) fn show(
    ui: &mut Ui,
    screen: &mut ChaseScreen,
    shell: &mut Shell,
) -> Option<ChaseCommand> {
    let mut is_shown = screen.session.is_over() && screen.demo.is_none();
    let has_content = is_shown;
    let content = |ui: &mut Ui| {
        summary(ui, screen);
        screen.session.show_score(ui, shell);
        let reviewed = review(ui, screen);
        ui.separator();
        reviewed.or(next_step_buttons(ui, screen))
    };
    let panel = Panel::right("ending")
        .resizable(false)
        .exact_size(WIDTH)
        .frame(theme::bar(ui).inner_margin(12));
    let scrolled =
        |ui: &mut Ui| has_content.then(|| ScrollArea::vertical().show(ui, content).inner)?;
    panel.show_collapsible(ui, &mut is_shown, scrolled)?.inner
}

fn summary(ui: &mut Ui, screen: &mut ChaseScreen) {
    let (palette, par) = (
        Palette::of(ui),
        screen.session.play().par.or(screen.advisor.par(ui).map(|it| it.turns())),
    );
    let game = screen.game();
    let (sprite, color, headline) = match (game.outcome(), game.position().monster_on_potter()) {
        (Outcome::Won, _) => (pieces::PARCHMENT, palette.yellow, t!("chase-won")),
        (_, Some(ChaseMonster::Gnome)) => (
            pieces::GNOME,
            palette.red,
            t!("chase-caught-gnome", count = game.position().gnomes.len()),
        ),
        (_, Some(ChaseMonster::Traal)) => (
            pieces::TRAAL,
            palette.red,
            t!("chase-caught-traal", count = game.position().traals.len()),
        ),
        (_, Some(ChaseMonster::Ogre)) => (
            pieces::of(ChaseMonster::Ogre.tile()),
            palette.red,
            t!("chase-caught-ogre", count = game.position().ogres.len()),
        ),
        (_, None) => (pieces::POTTER, palette.blue, t!("chase-ended")),
    };
    let (gems, turns) = (game.gems_taken(), game.turns());
    ui.horizontal(|ui| {
        sprite.show(ui, 48.0);
        ui.vertical(|ui| {
            ui.label(RichText::new(headline).heading().color(color));
            ui.label(t!(
                "chase-summary",
                score = game.score(),
                gems = gems,
                all = game.spawns().gems.len(),
                turns = turns
            ));
        });
    });
    loss_analysis::explanation(screen.run())
        .into_iter()
        .for_each(|explanation| drop(ui.label(explanation)));
    if game.outcome() == Outcome::Won && screen.has_stars() && screen.session.play().assisted {
        ui.colored_label(palette.orange, t!("chase-no-stars"));
    }
    let Some(par) = par.filter(|_| game.outcome() == Outcome::Won) else { return };
    ui.horizontal(|ui| {
        if screen.counts_for_stars() {
            widgets::stars(ui, pack::stars(turns, par), 24.0);
        }
        let (icon, color, text) = match turns.cmp(&par) {
            Ordering::Less => {
                (icons::TROPHY, palette.yellow, t!("chase-under-par", turns = par - turns))
            }
            Ordering::Equal => (icons::TICK, palette.green, t!("chase-on-par")),
            Ordering::Greater => {
                (icons::FLAG, palette.muted, t!("chase-over-par", turns = turns - par, par = par))
            }
        };
        icon.show(ui, color);
        ui.add(Label::new(RichText::new(text).color(color)).wrap());
    });
}

/// After a loss, names the last winnable turn, and offers to watch or retry from there.
fn review(ui: &mut Ui, screen: &mut ChaseScreen) -> Option<ChaseCommand> {
    let review = screen.review(ui)?;
    ui.separator();
    match review.outcome() {
        None => drop(ui.weak(t!("chase-review-thinking"))),
        Some(Err(failed)) => drop(ui.weak(failed.to_string())),
        Some(Ok(None)) => drop(ui.weak(t!("chase-review-never"))),
        Some(Ok(Some(chance))) => {
            widgets::note(
                ui,
                icons::BULB,
                Palette::of(ui).accent,
                &t!("chase-review-found", turn = chance.turn),
            );
            return buttons(
                ui,
                screen,
                &[ChaseCommand::WatchHow, ChaseCommand::RetryFromThere],
                None,
            );
        }
    }
    None
}

fn next_step_buttons(ui: &mut Ui, screen: &mut ChaseScreen) -> Option<ChaseCommand> {
    let won = screen.game().outcome() == Outcome::Won;
    let mut commands = Vec::new();
    commands.extend((won && screen.next_level().is_some()).then_some(ChaseCommand::NextLevel));
    commands.extend((!won).then_some(ChaseCommand::Undo));
    commands.extend(
        [ChaseCommand::Retry]
            .into_iter()
            .chain((!screen.is_fixed).then_some(ChaseCommand::NewDeal)),
    );
    commands.push(if screen.session.is_playtest {
        ChaseCommand::BackToEditor
    } else {
        ChaseCommand::Levels
    });
    let primary = commands.iter().copied().find(|command| *command != ChaseCommand::Undo);
    buttons(ui, screen, &commands, primary.filter(|_| !screen.session.wants_name()))
}

/// Shows a row of buttons. Their keys are not shown while a name is typed, since they don't work
/// then.
fn buttons(
    ui: &mut Ui,
    screen: &ChaseScreen,
    commands: &[ChaseCommand],
    primary: Option<ChaseCommand>,
) -> Option<ChaseCommand> {
    let (has_keys, mut chosen) = (!screen.session.wants_name(), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for &command in commands {
            let button = screen.button(command);
            let button = if has_keys { button.with_key_shown() } else { button };
            if (if primary == Some(command) { button.primary() } else { button }).clicked(ui) {
                chosen = Some(command);
            }
        }
    });
    chosen
}
