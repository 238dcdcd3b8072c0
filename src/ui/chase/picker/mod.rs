//! The page on which the player chooses a game in progress, a pack's level, today's deal, or any
//! map.

mod cards;
mod daily_deal;
mod level_list;
mod own_maps;
mod progress;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cards::LevelCard;
use daily_deal::DailyDealSection;
use egui::{Align, CentralPanel, Key, KeyboardShortcut, Label, Layout, ScrollArea, Ui, vec2};
use level_list::LevelList;
use own_maps::OwnMap;
pub(crate) use progress::PlayerProgress;

use super::dealing::DealRequest;
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::i18n::t;
use crate::store::bundled::{self, Daily};
use crate::store::settings::Tab;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{self, GAP, GAP_LARGE};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::shell::{Request, Shell};

const PLAY_NEXT: KeyboardShortcut = keys::plain(Key::Enter);
const LEAVE: KeyboardShortcut = keys::plain(Key::Escape);
const DAILY: KeyboardShortcut = keys::plain(Key::T);
const OPEN: KeyboardShortcut = keys::ctrl(Key::O);

/// A level that the player has chosen, and the deal to play on it.
pub(crate) struct GameChoice {
    pub level: AnyLevel,
    pub deal: DealRequest,
}

impl GameChoice {
    /// Chooses a pack's level with its own deal, or a random one if it has none.
    pub(crate) fn of(level: PackLevel, shell: &Shell) -> Self {
        let level = AnyLevel::InPack(level);
        let deal = DealRequest::of(&level, shell.settings.fair_deals);
        Self { level, deal }
    }
}

/// How the player leaves the picker.
pub(crate) enum PickerExit {
    Chosen(GameChoice),
    /// The player pressed Esc. This holds the game that the main button offers, once that is known.
    Dismissed(Option<GameChoice>),
}

/// The state of the page, section by section. Whatever comes from the disk is read on workers.
pub(crate) struct LevelPicker {
    progress: Job<PlayerProgress>,
    /// The shell's count of finished writes when the progress was last read. A later write may have
    /// added a score.
    writes_seen: u64,
    own_maps: Job<Vec<OwnMap>>,
    level_list: LevelList,
    free_play: Vec<LevelCard>,
    today: DailyDealSection,
    /// The text of the seed field.
    seed: String,
}

impl LevelPicker {
    pub(crate) fn new(progress: Job<PlayerProgress>, pack: &Arc<Pack>, shell: &Shell) -> Self {
        Self {
            progress,
            writes_seen: shell.writes_done(),
            own_maps: shell.read(own_maps::load),
            level_list: LevelList::new(pack),
            free_play: bundled::free_play().iter().map(|it| LevelCard::new(it.level())).collect(),
            today: DailyDealSection::new(shell),
            seed: String::new(),
        }
    }

    /// The pack whose levels are shown.
    pub(crate) fn pack(&self) -> &Arc<Pack> {
        &self.level_list.pack
    }

    /// The seed that the user has typed for the next map.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.seed.parse().ok()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<PickerExit> {
        if keys::presses(ui).iter().any(|press| press.is(LEAVE) && !press.repeat) {
            ui.request_repaint();
            return Some(PickerExit::Dismissed(self.next_step(shell).2));
        }
        if std::mem::replace(&mut self.writes_seen, shell.writes_done()) != shell.writes_done() {
            self.progress = PlayerProgress::load(shell, self.pack());
            self.today = DailyDealSection::new(shell);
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
                let packs = self.progress.answer().map_or(&[][..], |progress| &progress.packs);
                let level = self
                    .level_list
                    .show(ui, packs, shell)
                    .map(|level| GameChoice::of(level, shell));
                ui.add_space(GAP_LARGE);
                let daily = self.today.show(ui, shell).then(|| self.daily_deal());
                ui.add_space(GAP_LARGE);
                let free = self.free_play_cards(ui, shell);
                ui.add_space(GAP_LARGE);
                own_maps::show(
                    ui,
                    shell,
                    self.own_maps.answer().map_or(&mut [], Vec::as_mut_slice),
                );
                level.or(daily).or(free)
            };
            shortcut.or(ScrollArea::vertical().auto_shrink(false).show(ui, sections).inner)
        };
        CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner.map(PickerExit::Chosen)
    }

    /// Shows the row of buttons that stays in view above the cards.
    fn shortcuts(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<GameChoice> {
        let presses = keys::presses(ui);
        let used = |ui: &mut Ui, button: Button, key| {
            button.key(key).clicked(ui) || presses.iter().any(|press| press.is(key))
        };
        let (label, text, next) = self.next_step(shell);
        let mut chosen = None;
        ui.horizontal(|ui| {
            let button = Button::new(label).icon(icons::PLAY).primary().with_key_shown();
            if used(ui, button.min_size(vec2(150.0, 36.0)), PLAY_NEXT) {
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

    /// Gives the main button's label, a description of the game that it starts, and that game. The
    /// game is `None` until the player's progress has been read.
    fn next_step(&mut self, shell: &Shell) -> (String, String, Option<GameChoice>) {
        let Some(progress) = self.progress.answer() else {
            return (t!("play"), String::new(), None);
        };
        let is_campaign = Arc::ptr_eq(&self.level_list.pack, bundled::campaign());
        let is_offered = |(level, _): &&(AnyLevel, _)| {
            is_campaign
                || level.in_pack().is_some_and(|it| Arc::ptr_eq(&it.pack, &self.level_list.pack))
        };
        if let Some((level, play)) = progress.unfinished.as_ref().filter(is_offered) {
            let game = play.run.game();
            let text = t!(
                "picker-unfinished",
                map = level.title(),
                turn = game.turns(),
                score = game.score()
            );
            return (
                t!("continue"),
                text,
                Some(GameChoice {
                    level: level.clone(),
                    deal: DealRequest::Resumed(Box::new(play.clone())),
                }),
            );
        }
        match self.level_list.progress(&progress.packs).and_then(|pack| pack.next_level()) {
            Some(next) => (
                t!("play"),
                t!("pack-next-level", level = next.title()),
                Some(GameChoice::of(next, shell)),
            ),
            None => (t!("play"), t!("picker-daily"), Some(self.daily_deal())),
        }
    }

    fn daily_deal(&self) -> GameChoice {
        let Daily { map, seed } = Daily::on(self.today.date);
        GameChoice { level: map.level(), deal: DealRequest::Fair(seed) }
    }

    fn free_play_cards(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<GameChoice> {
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
        let index = cards::grid(ui, self.free_play.len(), |ui, index, width| {
            let card = &mut self.free_play[index];
            let (title, caption) = (card.level.title(), card.level.map().size().to_string());
            let footer = |ui: &mut Ui| drop(widgets::caption(ui, caption));
            cards::with_tip(card.show(ui, shell, width, &title, footer), None).clicked()
        })?;
        let deal = self
            .seed()
            .map_or_else(|| DealRequest::random(shell.settings.fair_deals), DealRequest::Exact);
        Some(GameChoice { level: self.free_play[index].level.clone(), deal })
    }
}
