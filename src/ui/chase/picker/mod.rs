//! Choosing what to play: a game in progress, the campaign, today's deal, or any map.

mod cards;
mod own;
mod progress;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Align, CentralPanel, Key, KeyboardShortcut, Label, Layout, ScrollArea, Ui, vec2};
use jiff::civil::Date;

pub(crate) use progress::Progress;

use super::dealing::Deal;
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::i18n::t;
use crate::store::bundled::{self, CampaignLevel, Daily};
use crate::store::settings::Tab;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{self, GAP, GAP_LARGE};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::shell::{NamedMap, Request, Shell};
use cards::Card;
use own::OwnMap;

const GO_ON: KeyboardShortcut = keys::plain(Key::Enter);
const DAILY: KeyboardShortcut = keys::plain(Key::T);
const OPEN: KeyboardShortcut = keys::ctrl(Key::O);

pub(crate) struct Choice(pub NamedMap, pub Deal);

pub(crate) struct Picker {
    progress: Job<Progress>,
    writes_seen: u64,
    own: Job<Vec<OwnMap>>,
    campaign: Vec<Card>,
    free_play: Vec<Card>,
    today: Date,
    daily: Card,
    seed: String,
}

impl Picker {
    pub(crate) fn new(progress: Job<Progress>, shell: &Shell) -> Self {
        let today = jiff::ZonedDateTime::now().date();
        let daily = Daily::on(today).map;
        Self {
            progress,
            writes_seen: shell.writes_done(),
            own: shell.read(own::load),
            campaign: bundled::campaign().iter().map(|it| Card::new(&it.name, &it.map)).collect(),
            free_play: bundled::free_play().iter().map(|it| Card::new(&it.name, &it.map)).collect(),
            today,
            daily: Card::new(&daily.name, &daily.map),
            seed: String::new(),
        }
    }

    /// The seed that the user has typed for the next map.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.seed.parse().ok()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        if std::mem::replace(&mut self.writes_seen, shell.writes_done()) != shell.writes_done() {
            self.progress = shell.read(Progress::load);
        }
        let page = |ui: &mut Ui| {
            let shortcut = theme::card(ui).show(ui, |ui| self.shortcuts(ui, shell)).inner;
            ui.add_space(GAP);
            let sections = |ui: &mut Ui| {
                if let Some(progress) = self.progress.answer() {
                    widgets::unreadable(ui, &progress.unreadable, |cause| {
                        t!("scores-unreadable", cause = cause)
                    });
                }
                let level = self.campaign_cards(ui, shell);
                ui.add_space(GAP_LARGE);
                let free = self.free_play_cards(ui, shell);
                ui.add_space(GAP_LARGE);
                own::show(ui, shell, self.own.answer().map_or(&mut [], Vec::as_mut_slice));
                level.or(free)
            };
            shortcut.or(ScrollArea::vertical().auto_shrink(false).show(ui, sections).inner)
        };
        CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
    }

    /// The row that stays in view above the cards.
    fn shortcuts(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        let presses = keys::presses(ui);
        let used = |ui: &mut Ui, button: Button, key| {
            button.key(key).clicked(ui) || presses.iter().any(|press| press.is(key))
        };
        let (label, text, next) = self.next_step();
        let mut chosen = None;
        ui.horizontal(|ui| {
            let button = Button::new(label).icon(icons::PLAY).primary().key_on_face();
            if used(ui, button.min_size(vec2(150.0, 36.0)), GO_ON) {
                chosen = next;
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if used(ui, Button::new(t!("picker-open")).icon(icons::FOLDER), OPEN) {
                    shell.request(Request::ChooseMap(Tab::Chase));
                }
                if used(ui, Button::new(t!("picker-daily")).icon(icons::DICE), DAILY) {
                    chosen = Some(self.daily_deal());
                }
                let text = |ui: &mut Ui| ui.add(Label::new(text).truncate());
                ui.with_layout(Layout::left_to_right(Align::Center), text);
            });
        });
        chosen
    }

    /// The main button's label, what it leads to in words, and that game once it is known.
    fn next_step(&mut self) -> (String, String, Option<Choice>) {
        let Some(progress) = self.progress.answer() else {
            return (t!("play"), String::new(), None);
        };
        if let Some(play) = &progress.unfinished {
            let (game, map) = (play.run.game(), Arc::clone(&play.run.start().level.map));
            let title =
                CampaignLevel::on(&map).map_or_else(|| play.map_name.clone(), CampaignLevel::title);
            let text =
                t!("picker-unfinished", map = title, turn = game.turns(), score = game.score());
            let map = NamedMap { name: play.map_name.clone(), map };
            return (
                t!("continue"),
                text,
                Some(Choice(map, Deal::Resumed(Box::new(play.clone())))),
            );
        }
        match progress.next_level() {
            Some(next) => {
                let text = t!("picker-next-level", level = bundled::campaign()[next].title());
                (t!("play"), text, Some(self.level(next)))
            }
            None => (t!("play"), t!("picker-daily"), Some(self.daily_deal())),
        }
    }

    fn level(&self, index: usize) -> Choice {
        Choice(self.campaign[index].map.clone(), Deal::Exact(Seed::default()))
    }

    fn daily_deal(&self) -> Choice {
        Choice(self.daily.map.clone(), Deal::Fair(Daily::on(self.today).seed))
    }

    fn campaign_cards(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        let stars = self.progress.answer().map_or(&[][..], |progress| &progress.stars);
        let earned: usize = stars.iter().copied().map(usize::from).sum();
        let text = t!("picker-campaign-text", earned = earned, all = 3 * self.campaign.len());
        cards::heading(ui, &t!("picker-campaign"), &text);
        let chosen = cards::grid(ui, self.campaign.len(), |ui, index, width| {
            let level = &bundled::campaign()[index];
            let title = format!("{}. {}", level.number, level.title());
            let footer = |ui: &mut Ui| {
                widgets::stars(ui, stars.get(index).copied().unwrap_or(0), 15.0);
                widgets::caption(ui, t!("picker-par", par = level.par));
            };
            let card = self.campaign[index].show(ui, shell, width, &title, footer);
            cards::with_tip(card, Some(level.idea())).clicked()
        });
        chosen.map(|index| self.level(index))
    }

    fn free_play_cards(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        cards::heading(ui, &t!("picker-free-play"), &t!("picker-free-play-text"));
        ui.horizontal(|ui| {
            ui.checkbox(&mut shell.settings.fair_deals, t!("picker-fair"))
                .on_hover_text(t!("picker-fair-tip"));
            ui.add_space(GAP_LARGE);
            ui.label(t!("seed"));
            widgets::text_field(ui, &t!("seed"), &mut self.seed, 170.0)
                .on_hover_text(t!("picker-seed-tip"));
            if !self.seed.trim().is_empty() && self.seed().is_none() {
                ui.colored_label(ui.visuals().warn_fg_color, t!("picker-bad-seed"));
            }
        });
        let chosen = cards::grid(ui, 1 + self.free_play.len(), |ui, index, width| {
            let (title, caption, card) = match index.checked_sub(1) {
                None => (t!("picker-daily"), self.today.to_string(), &mut self.daily),
                Some(index) => {
                    let card = &mut self.free_play[index];
                    (card.map.name.clone(), card.map.map.size().to_string(), card)
                }
            };
            let footer = |ui: &mut Ui| drop(widgets::caption(ui, caption));
            cards::with_tip(card.show(ui, shell, width, &title, footer), None).clicked()
        });
        let Some(index) = chosen?.checked_sub(1) else { return Some(self.daily_deal()) };
        let deal = self.seed().map_or_else(|| Deal::random(shell.settings.fair_deals), Deal::Exact);
        Some(Choice(self.free_play[index].map.clone(), deal))
    }
}
