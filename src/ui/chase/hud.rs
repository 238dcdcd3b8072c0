//! The bars above and below a chase: its figures, a line of advice, and the buttons.

use egui::{Align, Color32, Label, Layout, RichText, Ui};

use super::advisor::Hint;
use super::chase_screen::ChaseScreen;
use super::command::ChaseCommand;
use crate::engine::chase::solver::{RouteKind, SolverVerdict};
use crate::engine::chase::{ChaseRefusal, Move, TraalMode};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Dir, Tile};
use crate::i18n::t;
use crate::store::bundled::Daily;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets;
use crate::ui::scene::chase::traal_look;
use crate::ui::shell::Shell;

/// Shows the level's title and the game's figures. Gives the command of the button that leaves the
/// game, if that was clicked.
pub(crate) fn top_bar(ui: &mut Ui, screen: &mut ChaseScreen) -> Option<ChaseCommand> {
    let palette = Palette::of(ui);
    let route = screen.advisor.par(ui);
    let par = route.map_or_else(|| "–".to_owned(), |route| route.turns().to_string());
    let (par_name, par_tip) = match route.map(|route| route.kind) {
        Some(RouteKind::Found) => (t!("chase-par-at-most"), t!("chase-par-found-tip")),
        Some(RouteKind::Stored) => (t!("chase-par"), t!("chase-par-stored-tip")),
        Some(RouteKind::Shortest) | None => (t!("chase-par"), t!("chase-par-tip")),
    };
    let game = screen.demo.as_ref().map_or(screen.game(), |demo| &demo.game);
    let exit =
        if screen.session.is_playtest { ChaseCommand::BackToEditor } else { ChaseCommand::Levels };
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.set_height(42.0);
        chosen = exit.button().with_key_shown().clicked(ui).then_some(exit);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let traals = game.position().traals;
            traals.iter().rev().for_each(|traal| traal_mode(ui, traal.mode, traals.len() > 1));
            ui.add_space(GAP_LARGE);
            widgets::stat(ui, &par_name, &par, palette.muted).on_hover_text(par_tip);
            widgets::stat(ui, &t!("chase-turns"), &game.turns().to_string(), palette.text);
            ui.add_space(GAP);
            if !game.puzzle().keys.is_empty() {
                let keys = game.position().mechanisms.keys_held();
                let color = if keys == 0 { palette.muted } else { palette.text };
                widgets::stat(ui, &t!("chase-keys"), &keys.to_string(), color)
                    .on_hover_text(Tile::Key.purpose());
                ui.add_space(GAP);
            }
            if !game.spawns().gems.is_empty() {
                let left = game.gems_left().count().to_string();
                widgets::stat(ui, &t!("chase-gems-left"), &left, palette.yellow);
                ui.add_space(GAP);
            }
            widgets::stat(ui, &t!("chase-score"), &game.score().to_string(), palette.text);
            ui.add_space(GAP);
            if screen.session.play().assisted {
                widgets::chip(ui, &t!("chase-assisted"), palette.orange)
                    .on_hover_text(t!("chase-assist-tip"));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let (start, level) = (screen.run().start(), &screen.level);
                let caption = match (level.in_pack(), Daily::date_of(&start.level.map, start.seed))
                {
                    (Some(level), _) => {
                        t!("chase-level", level = level.index + 1, all = level.pack.levels.len())
                    }
                    _ if screen.is_fixed => t!("chase-fixed-deal"),
                    (_, Some(date)) if date == jiff::ZonedDateTime::now().date() => {
                        t!("picker-daily")
                    }
                    (_, Some(date)) => t!("chase-daily", date = date.to_string()),
                    (_, None) => t!("chase-seed", seed = start.seed.to_string()),
                };
                widgets::caption(ui, caption);
                ui.add(Label::new(RichText::new(screen.level.title()).heading()).truncate());
            });
        });
    });
    chosen
}

fn traal_mode(ui: &mut Ui, mode: TraalMode, is_one_of_several: bool) {
    let palette = Palette::of(ui);
    let (sprite, color, turns_left) = traal_look(mode, palette);
    let name = match mode {
        TraalMode::Ready => t!("chase-traal-ready"),
        TraalMode::Chasing { .. } => t!("chase-traal-chasing"),
        TraalMode::Resting { .. } => t!("chase-traal-wandering"),
    };
    let figure = turns_left.map_or_else(
        || t!("chase-traal-range", cells = TraalMode::SIGHT),
        |it| t!("turns", turns = it),
    );
    // The width is fixed, so that the other figures stay put when the mode changes.
    let (width, side) = if is_one_of_several { (100.0, 20.0) } else { (150.0, 32.0) };
    let content = |ui: &mut Ui| {
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing = egui::vec2(GAP / 2.0, 0.0);
        sprite.show(ui, side);
        match is_one_of_several {
            true => ui.label(RichText::new(format!("{name}\n{figure}")).small().color(color)),
            false => widgets::stat(ui, &name, &figure, color),
        }
        .on_hover_text(t!("help-traal"));
    };
    ui.allocate_ui_with_layout(
        egui::vec2(width, 42.0),
        Layout::left_to_right(Align::Center),
        content,
    );
}

/// Shows the line of advice and the buttons, and gives the command that was clicked.
pub(crate) fn bottom_bar(
    ui: &mut Ui,
    screen: &mut ChaseScreen,
    shell: &Shell,
) -> Option<ChaseCommand> {
    use ChaseCommand::{Edit, Ghost, GiveUp, Hint, NewDeal, NextMoves, Retry, Save, Undo};
    let (icon, color, text) = advice(ui, screen);
    ui.horizontal(|ui| widgets::note(ui, icon, color, &text));
    let (mut chosen, has_stars) = (None, screen.has_stars());
    let mut button = |ui: &mut Ui, command: ChaseCommand, compact: bool| {
        let refusal = screen.refusal(command);
        let button = screen.button(command).with_key_shown().compact_if(compact);
        let button = match command {
            NextMoves => button.selected(screen.shows_next_moves),
            Ghost => button.selected(shell.settings.ghost && refusal.is_none()),
            _ => button,
        };
        if button.disabled_because(refusal).clicked(ui) {
            chosen = Some(command);
        }
    };
    let narrow = ui.available_width() < 1240.0;
    ui.horizontal(|ui| {
        for command in [Hint, Undo, NextMoves, Ghost] {
            button(ui, command, narrow && command == Ghost);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (command, compact) in [
                (GiveUp, narrow),
                (Save, true),
                (Edit, true),
                (NewDeal, narrow && has_stars),
                (Retry, false),
            ] {
                button(ui, command, compact);
            }
        });
    });
    chosen
}

/// Chooses the most useful thing to tell the player now, with its icon and colour.
fn advice(ui: &Ui, screen: &mut ChaseScreen) -> (Icon, Color32, String) {
    let palette = Palette::of(ui);
    let warning = |text| (icons::WARNING, palette.orange, text);
    if screen.demo.is_some() {
        return (icons::PLAY, palette.accent, t!("chase-watching"));
    }
    if screen.session.is_over() {
        return match screen.game().outcome() {
            Outcome::Won => (icons::TICK, palette.green, t!("chase-status-won")),
            Outcome::Caught => (icons::ERROR, palette.red, t!("chase-status-caught")),
            _ => (icons::FLAG, palette.muted, t!("chase-ended") + "."),
        };
    }
    if let Some(obstacle) = screen.refused_by {
        return warning(ChaseRefusal::Blocked(obstacle).to_string());
    }
    if let Some(hint) = screen.advisor.hint(ui, &screen.session.play().run) {
        let text = match hint {
            Hint::Lost => return warning(t!("chase-hint-lost")),
            Hint::Unknown => return warning(t!("chase-hint-unknown")),
            Hint::Thinking => t!("chase-hint-thinking"),
            Hint::Play(Move::Wait) => t!("chase-hint-wait"),
            Hint::Play(Move::Step(Dir::Up)) => t!("chase-hint-up"),
            Hint::Play(Move::Step(Dir::Left)) => t!("chase-hint-left"),
            Hint::Play(Move::Step(Dir::Right)) => t!("chase-hint-right"),
            Hint::Play(Move::Step(Dir::Down)) => t!("chase-hint-down"),
        };
        return (icons::BULB, palette.accent, text);
    }
    if screen.game().shown_parchment().is_some() && screen.game().gems_taken() > 0 {
        return (icons::STAR, palette.yellow, t!("chase-parchment-shown"));
    }
    match (&screen.no_fair_deal, screen.advisor.deal_verdict()) {
        (Some(why), Some(SolverVerdict::Unwinnable(_))) => {
            return warning(t!("chase-unwinnable", reason = why.to_string()));
        }
        (Some(why), _) => return warning(t!("chase-unfair", reason = why.to_string())),
        (_, Some(SolverVerdict::Unwinnable(reason))) => {
            return warning(t!("chase-unwinnable", reason = reason.to_string()));
        }
        (_, Some(SolverVerdict::Undecided(limit))) => {
            return warning(t!("chase-unfair", reason = limit.to_string()));
        }
        _ => {}
    }
    let level = &screen.level;
    // At the very start of the campaign, the keys matter more than the level's tip.
    let is_very_first_turn = screen.game().turns() == 0
        && level.in_pack().is_some_and(|level| {
            level.index == 0
                && std::sync::Arc::ptr_eq(&level.pack, crate::store::bundled::campaign())
        });
    match level.spec().tip.shown() {
        tip if !tip.is_empty() && !is_very_first_turn => {
            (icons::BULB, palette.yellow, tip.to_owned())
        }
        _ => (
            icons::HELP,
            palette.accent,
            t!("chase-how-to-play", gems = screen.game().spawns().gems.len()),
        ),
    }
}
