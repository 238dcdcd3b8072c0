//! The screen before a game: Continue, or a party, its rules and its world.

mod party;
mod rules;
mod worlds;

use std::sync::Arc;

use egui::{CentralPanel, Key, KeyboardShortcut, Panel, ScrollArea, Ui, vec2};
use party::Party;
use worlds::Worlds;

use crate::engine::dice::Seed;
use crate::engine::game::{Game, Run};
use crate::engine::rpg::{Names, Options, Preset, Recruit, Refusal, Rpg, Start};
use crate::formats::pack::PackLevel;
use crate::i18n::t;
use crate::store::Play;
use crate::store::names::{self, ListError};
use crate::ui::kit::job::Job;
use crate::ui::kit::sprites::beings;
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::scene::rpg::{parts, words};
use crate::ui::shell::{Shell, fresh_seed};

const PAGE_WIDTH: f32 = 1180.0;
const PAGE_HEIGHT: f32 = 720.0;
const CONFIRM: KeyboardShortcut = keys::plain(Key::Enter);
/// Each of these works even while Enter does the other.
const START: KeyboardShortcut = keys::plain(Key::N);
const CONTINUE: KeyboardShortcut = keys::plain(Key::C);

/// What the screen reads from the data home.
#[derive(Default)]
struct Stored {
    unfinished: Option<Play<Rpg>>,
    names: (Names, Vec<ListError>),
}

pub(crate) struct Setup {
    party: Party,
    options: Options,
    shows_options: bool,
    worlds: Worlds,
    seed: String,
    names: Arc<Names>,
    list_errors: Vec<ListError>,
    unfinished: Option<Play<Rpg>>,
    /// The player has changed a choice, so Enter starts a game instead of continuing one.
    is_touched: bool,
    loading: Option<Job<Stored>>,
    /// A large map takes a while to lay out.
    starting: Option<Job<Result<Play<Rpg>, Refusal>>>,
}

impl Setup {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        let options = Preset::Explorer.options();
        Self {
            party: Party::default(),
            options,
            shows_options: false,
            worlds: Worlds::new(options.terrain),
            seed: seed.map(|seed| seed.to_string()).unwrap_or_default(),
            names: Arc::default(),
            list_errors: Vec::new(),
            unfinished: None,
            is_touched: false,
            loading: None,
            starting: None,
        }
    }

    /// Reads the data home again. A game that was `just_left` can go on even if it failed to save.
    pub(crate) fn refresh(&mut self, just_left: Option<Play<Rpg>>, shell: &Shell) {
        (self.unfinished, self.starting) = (just_left.clone(), None);
        self.loading = Some(shell.read(move |store| {
            let unfinished = just_left.or_else(|| store.latest_autosave());
            Stored { unfinished, names: names::load(&store.home().names()) }
        }));
        self.worlds.take_drawing(shell.drawing.as_ref());
    }

    pub(crate) fn take_map(&mut self, map: PackLevel) {
        self.worlds.take_file(map);
        self.is_touched = true;
    }

    pub(crate) fn choose_drawing(&mut self) {
        self.worlds.choose_drawing();
        self.is_touched = true;
    }

    /// Gives the game to play.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Play<Rpg>> {
        if let Some(stored) = Job::finish(&mut self.loading) {
            let Stored { unfinished, names: (names, errors) } = stored.unwrap_or_default();
            self.party.name_from(&names);
            (self.unfinished, self.names, self.list_errors) = (unfinished, Arc::new(names), errors);
        }
        match widgets::wait_for(ui, &mut self.starting) {
            Some(Ok(play)) => return Some(play),
            Some(Err(Refusal::Unplayable(problem))) => {
                shell.notices.warn(widgets::located(&problem))
            }
            Some(Err(refusal)) => shell.notices.warn(refusal),
            None => {}
        }
        let presses = keys::presses(ui);
        let pressed = |key| presses.iter().any(|press| press.is(key) && !press.repeat);
        let (terrain, before) = (self.options.terrain, self.choices());

        let [continue_key, start_key] = match self.unfinished {
            Some(_) if !self.is_touched => [CONFIRM, START],
            _ => [CONTINUE, CONFIRM],
        };
        // In a tall window the Start button follows the choices, instead of lying far below them.
        let (spare_height, mut clicked) = (ui.available_height() - PAGE_HEIGHT, false);
        if spare_height < 0.0 {
            let bar = Panel::bottom("start").frame(theme::bar(ui));
            clicked = bar.show(ui, |ui| self.start_bar(ui, start_key)).inner;
        }
        let mut continued = pressed(continue_key) || pressed(CONTINUE);
        CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                parts::centered(ui, PAGE_WIDTH, |ui| {
                    ui.add_space(spare_height.max(0.0) * 0.4);
                    continued |= self.continue_row(ui, continue_key);
                    for error in &self.list_errors {
                        let orange = Palette::of(ui).orange;
                        widgets::banner(ui, icons::WARNING, orange, &error.to_string());
                    }
                    self.party.show(ui, &self.names);
                    self.shows_options |= rules::show(ui, &mut self.options);
                    self.worlds.show(ui, shell, &presses);
                    if spare_height >= 0.0 {
                        ui.add_space(GAP_LARGE);
                        clicked = self.start_bar(ui, start_key);
                    }
                });
            });
        });
        self.shows_options = self.shows_options && rules::dialog(ui, &mut self.options);
        if self.options.terrain != terrain {
            self.worlds.size_for(self.options.terrain);
        }
        if clicked || pressed(start_key) || pressed(START) {
            self.begin(shell);
        }
        self.is_touched |= self.choices() != before;
        self.unfinished.take_if(|_| continued)
    }

    /// The player has gone on to a game, and next time may want to continue it.
    pub(crate) fn settle(&mut self) {
        self.is_touched = false;
    }

    fn choices(&mut self) -> (Vec<Recruit>, Options, String, String) {
        (self.party.recruits(), self.options, self.worlds.name(), self.seed.clone())
    }

    /// Tells whether Continue was clicked.
    fn continue_row(&self, ui: &mut Ui, key: KeyboardShortcut) -> bool {
        let Some(play) = &self.unfinished else { return false };
        let game = play.run.game();
        let button = Button::new(t!("continue")).icon(icons::PLAY).shown_key(key);
        let button = if key == CONFIRM { button.primary() } else { button };
        let row = |ui: &mut Ui| {
            ui.take_available_width();
            let clicked = button.min_size(vec2(150.0, 32.0)).clicked(ui);
            game.party().iter().for_each(|hero| drop(beings::hero(hero.class).show(ui, 32.0)));
            let (world, progress) = (&play.map_name, words::progress(game));
            let text =
                t!("rpg-unfinished", world = world, progress = progress, score = game.score());
            parts::line(ui, format!("{text} · {}", words::party_summary(game)));
            clicked
        };
        theme::card(ui).inner_margin(GAP).show(ui, |ui| ui.horizontal(row).inner).inner
    }

    /// Tells whether Start was clicked.
    fn start_bar(&mut self, ui: &mut Ui, key: KeyboardShortcut) -> bool {
        let row = |ui: &mut Ui| {
            let refusal = self.start().err();
            let button = Button::new(t!("rpg-start")).icon(icons::PLAY).shown_key(key);
            let button =
                if key == CONFIRM { button.primary() } else { button.tip(t!("rpg-start-tip")) };
            let button = button.min_size(vec2(190.0, 36.0)).disabled_because(refusal.clone());
            let clicked = button.clicked(ui);
            ui.label(t!("seed"));
            let seed = widgets::text_field(ui, &t!("seed"), &mut self.seed, 110.0);
            let clicked = clicked || widgets::submitted(&seed.on_hover_text(t!("rpg-seed-tip")));
            self.worlds.size_fields(ui);
            if let Some(refusal) = refusal {
                parts::line(ui, egui::RichText::new(refusal).color(Palette::of(ui).orange));
            }
            clicked
        };
        parts::centered(ui, PAGE_WIDTH, |ui| ui.horizontal(row).inner)
    }

    /// The choices as they stand, or what is wrong with them.
    fn start(&mut self) -> Result<Start, String> {
        let seed = match self.seed.trim() {
            "" => fresh_seed(),
            typed => typed.parse().map_err(|_| t!("rpg-bad-seed"))?,
        };
        let (party, names) = (self.party.recruits(), Arc::clone(&self.names));
        let (options, world) = (self.options, self.worlds.source()?);
        let start = Start { party, options, world, seed, names, rules: Rpg::NEWEST };
        start.check().map_err(|refusal| refusal.to_string())?;
        Ok(start)
    }

    fn begin(&mut self, shell: &mut Shell) {
        let name = format!("{} · {}", self.options, self.worlds.name());
        match self.start() {
            Ok(start) => {
                let begin = move |_: &_| Ok(Run::begin(start).map(|run| Play::new(run, name)));
                self.starting = Some(Job::spawn(&shell.ctx, begin));
            }
            Err(refusal) => shell.notices.tell(refusal),
        }
    }
}
