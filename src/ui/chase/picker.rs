//! Choosing what to play: a game in progress, the campaign, today's deal, or any map.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Key, Label, ScrollArea, Ui, vec2};

use super::dealing::Deal;
use crate::engine::chase::Chase;
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::bundled::{self, CampaignLevel, Daily};
use crate::store::settings::Tab;
use crate::store::{Board, Play, Store, files, map_file};
use crate::ui::board::Thumbnail;
use crate::ui::job::Later;
use crate::ui::shell::{NamedMap, Request, Shell};
use crate::ui::theme::{self, GAP, GAP_LARGE};
use crate::ui::widgets::{self, Button};
use crate::ui::{icons, keys};

const CARD_WIDTH: f32 = 164.0;
const PICTURE_HEIGHT: f32 = 84.0;
const OPEN: egui::KeyboardShortcut = keys::ctrl(Key::O);

pub struct Choice(pub NamedMap, pub Deal);

struct Card {
    map: NamedMap,
    picture: Thumbnail,
}

impl Card {
    fn new(name: &str, map: &Arc<crate::engine::map::Map>) -> Self {
        Self {
            picture: Thumbnail::new(map),
            map: NamedMap { name: name.to_owned(), map: Arc::clone(map) },
        }
    }
}

/// How far the player has come.
pub struct Progress {
    pub unfinished: Option<Play<Chase>>,
    /// For each level of the campaign.
    stars: Vec<u8>,
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        let scores = store.scores();
        let stars = bundled::campaign().iter().map(|level| {
            scores.quickest_win(Board::of_chase(&level.map)).map_or(0, |turns| level.stars(turns))
        });
        Self { unfinished: store.latest_autosave(), stars: stars.collect() }
    }

    /// The first level of the campaign that has yet to be won.
    pub fn next_level(&self) -> Option<usize> {
        self.stars.iter().position(|stars| *stars == 0)
    }
}

/// A file in the user's `maps/`, with its picture and size if it reads without questions.
struct OwnMap {
    path: PathBuf,
    preview: Option<(Thumbnail, String)>,
}

fn own_maps(store: &Store) -> Vec<OwnMap> {
    let paths = files::list(&store.home().maps())
        .unwrap_or_default()
        .into_iter()
        .filter(|path| path.is_file());
    let own = paths.filter_map(|path| {
        let Ok(file) = map_file::load(&path, &ReadOptions::default()) else {
            return Some(OwnMap { path, preview: None });
        };
        let map = &file.read.map;
        // In a checkout, the bundled maps lie in the same folder.
        let is_bundled =
            bundled::free_play().iter().any(|known| known.name == file.name && *known.map == *map);
        (!is_bundled)
            .then(|| OwnMap { path, preview: Some((Thumbnail::new(map), map.size().to_string())) })
    });
    own.collect()
}

pub struct Picker {
    progress: Later<Progress>,
    writes_seen: u64,
    own: Later<Vec<OwnMap>>,
    campaign: Vec<Card>,
    free_play: Vec<Card>,
    daily: (Card, Seed, jiff::civil::Date),
    seed: String,
}

impl Picker {
    pub fn new(shell: &Shell) -> Self {
        let (store, today) = (shell.store.clone(), jiff::ZonedDateTime::now().date());
        let daily = Daily::on(today);
        Self {
            progress: Self::load_progress(shell),
            writes_seen: shell.writes_done(),
            own: Later::spawn(&shell.ctx, move || own_maps(&store)),
            campaign: bundled::campaign()
                .iter()
                .map(|level| Card::new(&level.name, &level.map))
                .collect(),
            free_play: bundled::free_play()
                .iter()
                .map(|map| Card::new(&map.name, &map.map))
                .collect(),
            daily: (Card::new(&daily.map.name, &daily.map.map), daily.seed, today),
            seed: String::new(),
        }
    }

    fn load_progress(shell: &Shell) -> Later<Progress> {
        let store = shell.store.clone();
        Later::spawn(&shell.ctx, move || Progress::load(&store))
    }

    /// The seed that the user has typed for the next map.
    pub fn seed(&self) -> Option<Seed> {
        self.seed.parse().ok()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        if std::mem::replace(&mut self.writes_seen, shell.writes_done()) != shell.writes_done() {
            self.progress = Self::load_progress(shell);
        }
        let presses = keys::presses(ui);
        if presses.iter().any(|press| press.is(OPEN)) {
            shell.request(Request::ChooseMap(Tab::Chase));
        }
        let entered = presses.iter().any(|press| press.key == Key::Enter);
        let page = |ui: &mut Ui| {
            let resumed = self.next_step(ui, entered);
            let level = self.campaign_cards(ui);
            ui.add_space(GAP_LARGE);
            let free = self.free_play_cards(ui, shell);
            ui.add_space(GAP_LARGE);
            self.own_cards(ui, shell);
            resumed.or(level).or(free)
        };
        let scrolled = |ui: &mut Ui| ScrollArea::vertical().auto_shrink(false).show(ui, page).inner;
        CentralPanel::default().frame(theme::page(ui)).show(ui, scrolled).inner
    }

    fn next_step(&mut self, ui: &mut Ui, entered: bool) -> Option<Choice> {
        let progress = self.progress.get();
        let (label, text, choice) = match progress
            .as_ref()
            .map(|progress| (&progress.unfinished, progress.next_level()))
        {
            Some((Some(play), _)) => {
                let (game, map) = (play.run.game(), Arc::clone(&play.run.start().map));
                let level = CampaignLevel::on(&map);
                let title = level.map_or_else(|| play.map_name.clone(), |level| level.title());
                let text =
                    t!("picker-unfinished", map = title, turn = game.turns(), score = game.score());
                (
                    t!("continue"),
                    text,
                    Choice(
                        NamedMap { name: play.map_name.clone(), map },
                        Deal::Resumed(Box::new(play.clone())),
                    ),
                )
            }
            Some((None, Some(next))) => {
                let choice = Choice(self.campaign[next].map.clone(), Deal::Exact(Seed::default()));
                (
                    t!("play"),
                    t!("picker-next-level", level = bundled::campaign()[next].title()),
                    choice,
                )
            }
            _ => (
                t!("play"),
                t!("picker-daily"),
                Choice(self.daily.0.map.clone(), Deal::Fair(self.daily.1)),
            ),
        };
        let button = Button::new(label)
            .icon(icons::PLAY)
            .primary()
            .shown_key(keys::plain(Key::Enter))
            .min_size(vec2(150.0, 36.0));
        let row = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            let clicked = button.clicked(ui);
            ui.add(Label::new(text).truncate());
            clicked
        };
        let clicked = theme::card(ui).show(ui, |ui| ui.horizontal(row).inner).inner;
        ui.add_space(GAP);
        (progress.is_some() && (clicked || entered)).then_some(choice)
    }

    fn campaign_cards(&mut self, ui: &mut Ui) -> Option<Choice> {
        let stars = self.progress.get().map_or(&[][..], |progress| &progress.stars);
        let earned: usize = stars.iter().copied().map(usize::from).sum();
        heading(
            ui,
            &t!("picker-campaign"),
            &t!("picker-campaign-text", earned = earned, all = 3 * self.campaign.len()),
        );
        let levels = bundled::campaign();
        let chosen = card_grid(ui, self.campaign.len(), |ui, index, width| {
            let (level, earned) = (&levels[index], stars.get(index).copied().unwrap_or(0));
            let title = format!("{}. {}", index + 1, level.title());
            let footer = |ui: &mut Ui| {
                widgets::stars(ui, earned, 15.0);
                widgets::caption(ui, t!("picker-par", par = level.par));
            };
            card(ui, width, &title, Some(&mut self.campaign[index].picture), footer)
                .on_hover_text(level.idea())
                .clicked()
        });
        chosen.map(|index| Choice(self.campaign[index].map.clone(), Deal::Exact(Seed::default())))
    }

    fn free_play_cards(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        heading(ui, &t!("picker-free-play"), &t!("picker-free-play-text"));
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
        let (daily, daily_seed, today) = &mut self.daily;
        let chosen = card_grid(ui, 1 + self.free_play.len(), |ui, index, width| {
            let (title, caption, picture) =
                match index.checked_sub(1).map(|index| &mut self.free_play[index]) {
                    None => (t!("picker-daily"), today.to_string(), &mut daily.picture),
                    Some(Card { map, picture }) => {
                        (map.name.clone(), map.map.size().to_string(), picture)
                    }
                };
            card(ui, width, &title, Some(picture), |ui| drop(widgets::caption(ui, caption)))
                .clicked()
        });
        Some(match chosen?.checked_sub(1) {
            None => Choice(daily.map.clone(), Deal::Fair(*daily_seed)),
            Some(index) => {
                let deal = self
                    .seed()
                    .map_or_else(|| Deal::random(shell.settings.fair_deals), Deal::Exact);
                Choice(self.free_play[index].map.clone(), deal)
            }
        })
    }

    fn own_cards(&mut self, ui: &mut Ui, shell: &mut Shell) {
        heading(
            ui,
            &t!("picker-own"),
            &t!("picker-own-text", folder = shell.store.home().maps().display().to_string()),
        );
        if Button::new(t!("picker-open")).icon(icons::FOLDER).shown_key(OPEN).clicked(ui) {
            shell.request(Request::ChooseMap(Tab::Chase));
        }
        let Some(own) = self.own.get() else { return };
        let chosen = card_grid(ui, own.len(), |ui, index, width| {
            let OwnMap { path, preview } = &mut own[index];
            let caption =
                preview.as_ref().map_or_else(|| t!("picker-no-preview"), |(_, size)| size.clone());
            let picture = preview.as_mut().map(|(picture, _)| picture);
            card(ui, width, &map_file::name_of(path), picture, |ui| {
                drop(widgets::caption(ui, caption))
            })
            .clicked()
        });
        if let Some(index) = chosen {
            shell.request(Request::OpenMap(Tab::Chase, own[index].path.clone()));
        }
    }
}

fn heading(ui: &mut Ui, title: &str, text: &str) {
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.add(Label::new(egui::RichText::new(text).weak()).truncate());
    });
}

/// Rows of cards that share the width evenly. Gives the index of one that was clicked.
fn card_grid(
    ui: &mut Ui,
    count: usize,
    mut card: impl FnMut(&mut Ui, usize, f32) -> bool,
) -> Option<usize> {
    let room = ui.available_width() - GAP;
    let columns = ((room / (CARD_WIDTH + GAP)) as usize).max(1);
    let width = (room / columns as f32 - GAP).floor();
    let mut chosen = None;
    for first in (0..count).step_by(columns) {
        ui.horizontal_top(|ui| {
            for index in first..count.min(first + columns) {
                chosen = chosen.or(card(ui, index, width).then_some(index));
            }
        });
    }
    chosen
}

fn card(
    ui: &mut Ui,
    width: f32,
    title: &str,
    picture: Option<&mut Thumbnail>,
    footer: impl FnOnce(&mut Ui),
) -> egui::Response {
    widgets::card_button(ui, title, false, |ui| {
        let size = vec2(width - 2.0 * (GAP + 1.0), PICTURE_HEIGHT);
        ui.set_width(size.x);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        match picture {
            Some(picture) => picture.show(ui, size),
            None => drop(ui.allocate_space(size)),
        }
        ui.add(Label::new(title).truncate());
        ui.horizontal(footer);
    })
}
