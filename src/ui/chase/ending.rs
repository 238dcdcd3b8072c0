//! The end screen of a chase: what happened, the score's name, and what to do next.

use std::cmp::Ordering;

use egui::{Align2, Id, Label, Order, RichText, Ui, vec2};

use super::bout::Bout;
use super::command::Command;
use crate::engine::chase::Monster;
use crate::engine::game::{Game, Outcome};
use crate::formats::pack;
use crate::i18n::t;
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::control::Control;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;

const WIDTH: f32 = 380.0;

/// A card on the side of the board away from Potter, so that his last position stays in view.
pub(crate) fn show(bout: &mut Bout, view: &BoardView, shell: &mut Shell) -> Option<Command> {
    let board = view.response.rect;
    let potter = view.projection.to_screen(middle(bout.game().position().potter));
    let (side, inward) = if potter.x < board.center().x {
        (Align2::RIGHT_CENTER, -1.0)
    } else {
        (Align2::LEFT_CENTER, 1.0)
    };
    let area = egui::Area::new(Id::unique("ending")).order(Order::Middle).pivot(side);
    let area = area.fixed_pos(side.pos_in_rect(&board) + vec2(inward * 2.0 * GAP_LARGE, 0.0));
    let card = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        summary(ui, bout);
        bout.session.show_score(ui, shell);
        let reviewed = review(ui, bout);
        ui.separator();
        reviewed.or(ways_on(ui, bout))
    };
    let frame = |ui: &Ui| theme::card(ui).inner_margin(GAP_LARGE).shadow(ui.visuals().popup_shadow);
    area.show(view.painter.ctx(), |ui| frame(ui).show(ui, card).inner).inner
}

fn summary(ui: &mut Ui, bout: &mut Bout) {
    let (palette, par) = (Palette::of(ui), bout.coach.par());
    let game = bout.game();
    let (sprite, color, headline) = match (game.outcome(), game.position().monster_on_potter()) {
        (Outcome::Won, _) => (pieces::PARCHMENT, palette.yellow, t!("chase-won")),
        (_, Some(Monster::Gnome)) => (
            pieces::GNOME,
            palette.red,
            t!("chase-caught-gnome", count = game.position().gnomes.len()),
        ),
        (_, Some(Monster::Traal)) => (
            pieces::TRAAL,
            palette.red,
            t!("chase-caught-traal", count = game.position().traals.len()),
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
    let Some(par) = par.filter(|_| game.outcome() == Outcome::Won) else { return };
    ui.horizontal(|ui| {
        if bout.counts_for_stars() {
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

fn review(ui: &mut Ui, bout: &mut Bout) -> Option<Command> {
    let has_keys = !bout.session.wants_name();
    let review = bout.review(ui)?;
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
            return buttons(ui, &[Command::WatchHow, Command::RetryFromThere], None, has_keys);
        }
    }
    None
}

fn ways_on(ui: &mut Ui, bout: &mut Bout) -> Option<Command> {
    let won = bout.game().outcome() == Outcome::Won;
    let mut commands = Vec::new();
    commands.extend((won && bout.next_level().is_some()).then_some(Command::NextLevel));
    commands
        .extend([Command::Retry].into_iter().chain((!bout.is_fixed).then_some(Command::NewDeal)));
    commands.push(if bout.setting.is_playtest { Command::BackToEditor } else { Command::Levels });
    let is_named = !bout.session.wants_name();
    buttons(ui, &commands, is_named.then_some(commands[0]), is_named)
}

/// While the name is typed they don't have their keys.
fn buttons(
    ui: &mut Ui,
    commands: &[Command],
    primary: Option<Command>,
    has_keys: bool,
) -> Option<Command> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for &command in commands {
            let button = command.button();
            let button = if has_keys { button.key_on_face() } else { button };
            if (if primary == Some(command) { button.primary() } else { button }).clicked(ui) {
                chosen = Some(command);
            }
        }
    });
    chosen
}
