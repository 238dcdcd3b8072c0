//! The dialogs that ask before something is lost or passed on.

use egui::{Context, Ui};

use super::autopilot::AutopilotTask;
use super::offer::{AdventureCommand, AdventureDialog};
use super::state::{AdventureScreen, OpenDialog};
use crate::engine::game::Game;
use crate::engine::rpg::{Action, Ending, Rpg, RpgMode};
use crate::i18n::t;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::{PlayableGame, QuitPrompt};
use crate::ui::scene::rpg::{parts, words};

pub(crate) fn show(ctx: &Context, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    let mut dialog_state = adventure.dialog_state.take()?;
    let reply = match dialog_state.question {
        AdventureDialog::GiveUp => give_up(ctx, adventure.game()),
        AdventureDialog::AutoFight => {
            let answer = (
                Button::new(t!("rpg-auto-fight")).primary(),
                AdventureCommand::Run(AutopilotTask::Fight),
            );
            widgets::question(ctx, &t!("rpg-assist-title"), &t!("rpg-assist-text"), [answer])
        }
        AdventureDialog::Descend => {
            let sites = adventure.reachable_sites.left_behind.iter().map(|site| site.to_string());
            let text = t!("rpg-descend-text", sites = Vec::from_iter(sites).join(", "));
            let answer =
                (Button::new(t!("rpg-descend")).primary(), AdventureCommand::Do(Action::Enter));
            widgets::question(ctx, &t!("rpg-descend-title"), &text, [answer])
        }
        AdventureDialog::PassCoins => {
            let title =
                t!("rpg-pass-coins-title", hero = &adventure.game().party()[adventure.hero].name);
            widgets::dialog(ctx, &title, 480.0, |ui| pass_coins(ui, &mut dialog_state, adventure))
        }
    };
    match reply {
        Reply::Done(command) => return Some(command),
        Reply::Open => adventure.dialog_state = Some(dialog_state),
        Reply::Cancelled => {}
    }
    None
}

fn give_up(ctx: &Context, game: &Rpg) -> Reply<AdventureCommand> {
    let (title, verb, text, payers) = match game.mode() {
        RpgMode::World(_) => {
            let text = match game.streak() {
                Some(_) => t!("rpg-give-up-streak"),
                None => t!("rpg-give-up-text"),
            };
            let heroes = game.party().iter().map(|hero| hero.name.clone());
            (t!("rpg-give-up-title"), t!("rpg-give-up"), text, heroes.collect())
        }
        RpgMode::Expedition => {
            let text = t!("rpg-flee-text", percent = game.content().expedition.flight_hp_percent);
            (t!("rpg-flee-title"), t!("rpg-flee"), text, vec![t!("rpg-purse")])
        }
    };
    widgets::dialog(ctx, &title, 420.0, |ui| {
        let (red, points) = (Palette::of(ui).red, game.setback(Ending::GaveUp));
        ui.label(text);
        ui.scope(|ui| {
            parts::tighten(ui);
            for (payer, coins) in payers.into_iter().zip(game.penalty()) {
                parts::figure(ui, payer, format!("−{}", t!("rpg-coins", coins = coins)), red);
            }
            if points > 0 {
                parts::figure(ui, t!("rpg-final-score"), format!("−{points}"), red);
            }
        });
        widgets::choices(ui, [(Button::new(verb).danger(), AdventureCommand::Do(Action::GiveUp))])
    })
}

impl PlayableGame for Rpg {
    const QUIT: Option<Action> = Some(Action::Retire);

    fn quitting(&self) -> QuitPrompt {
        QuitPrompt {
            title: t!("rpg-leave-title"),
            text: t!("rpg-leave-text", score = self.score()),
            end: if self.is_victorious() { t!("rpg-retire") } else { t!("rpg-end-game") },
            keep: Some(t!("rpg-keep-game")),
        }
    }
}

fn pass_coins(
    ui: &mut Ui,
    dialog_state: &mut OpenDialog,
    adventure: &AdventureScreen,
) -> Reply<AdventureCommand> {
    let (game, giver) = (adventure.game(), adventure.hero);
    let purse = game.party().coins(giver);
    let field = widgets::text_field(ui, &t!("rpg-purse"), &mut dialog_state.coins, f32::INFINITY);
    if !ui.is_sizing_pass() && std::mem::take(&mut dialog_state.needs_focus) {
        widgets::focus_and_select(&field, &dialog_state.coins);
    }
    // Enter moves on to the buttons, since the sum doesn't say who gets it.
    widgets::submitted(&field);
    let coins = dialog_state.coins.trim().parse().ok().filter(|coins| (1..=purse).contains(coins));
    let mut slid = coins.unwrap_or(0);
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = ui.add(egui::Slider::new(&mut slid, 0..=purse).show_value(false));
    if slider.accessible_name(t!("rpg-sum-to-pass")).changed() {
        dialog_state.coins = slid.to_string();
    }
    let (advice, palette) = (t!("rpg-pass-coins-text", most = purse), Palette::of(ui));
    ui.colored_label(if coins.is_some() { palette.muted } else { palette.orange }, &advice);
    let takers: Vec<_> = game.heroes().zip(1..).filter(|((id, _), _)| *id != giver).collect();
    // A dialog's buttons run from the right.
    let answers = takers.into_iter().rev().map(|((id, hero), number)| {
        let name = format!("{} ({number})", words::short(&hero.name));
        let button = Button::new(t!("rpg-give", hero = name)).primary();
        let payment = AdventureCommand::Do(Action::Pay(giver, coins.unwrap_or(0), id));
        (button.disabled_because(coins.is_none().then(|| advice.clone())), payment)
    });
    widgets::choices(ui, answers)
}
