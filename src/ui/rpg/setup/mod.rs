//! The screen before a game: Continue, or a party, its rules and its world.

mod party;
mod rules;
mod tiers;
mod worlds;

use std::sync::Arc;

use egui::{CentralPanel, Key, KeyboardShortcut, Panel, ScrollArea, Ui, vec2};
use party::PartyEditor;
use tiers::TierPicker;
use worlds::WorldPicker;

use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::game::{Game, Run};
use crate::engine::pack::AnyLevel;
use crate::engine::rpg::{Names, Recruit, Rpg, RpgMode, RpgRefusal, RpgStart, Tier};
use crate::i18n::{Language, name_at_tier, t, title_of};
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
/// Enter continues an unfinished game if there is one, as in the chase, and else starts a new one.
const CONFIRM: KeyboardShortcut = keys::plain(Key::Enter);
const START_ANEW: KeyboardShortcut = keys::ctrl(Key::N);

/// What the screen reads from the data home.
#[derive(Default)]
struct HomeData {
    unfinished: Option<Play<Rpg>>,
    names: (Names, Vec<ListError>),
    unlocked: Tier,
}

/// A game that is about to begin.
pub(crate) struct NewGame {
    pub start: RpgStart,
    /// Its name in scores and saves.
    pub name: String,
    /// The title of the pack that its floors come from.
    pub pack: Option<String>,
    pub is_playtest: bool,
}

/// A game, and whether it is a playtest.
type StartedGame = (Play<Rpg>, bool);

/// The player's choices for the next game, and the jobs that load and start one.
pub(crate) struct SetupScreen {
    party: PartyEditor,
    mode: RpgMode,
    shows_options: bool,
    worlds: WorldPicker,
    tiers: TierPicker,
    seed: String,
    names: Arc<Names>,
    list_errors: Vec<ListError>,
    unfinished: Option<Play<Rpg>>,
    /// The game that is starting was asked for on another screen, so the choices are not shown.
    hides_choices: bool,
    loading: Option<Job<HomeData>>,
    /// The job that begins the game, because a large map takes a while to lay out.
    starting: Option<Job<Result<StartedGame, RpgRefusal>>>,
}

impl SetupScreen {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self {
            party: PartyEditor::default(),
            mode: RpgMode::Expedition,
            shows_options: false,
            worlds: WorldPicker::new(),
            tiers: TierPicker::default(),
            seed: seed.map(|seed| seed.to_string()).unwrap_or_default(),
            names: Arc::default(),
            list_errors: Vec::new(),
            unfinished: None,
            hides_choices: false,
            loading: None,
            starting: None,
        }
    }

    /// Reads the data home again. A game that was `just_left` can go on even if it failed to save.
    pub(crate) fn refresh(&mut self, just_left: Option<Play<Rpg>>, shell: &Shell) {
        self.unfinished.clone_from(&just_left);
        self.loading = Some(shell.read(move |store| {
            let unfinished = just_left.or_else(|| store.latest_autosave());
            let unlocked = store.own_scores().unlocked_tier();
            HomeData { unfinished, names: names::load(&store.home().names()), unlocked }
        }));
        self.worlds.take_drawing(shell.drawing.as_ref());
    }

    pub(crate) fn mode(&self) -> RpgMode {
        self.mode
    }

    pub(crate) fn take_map(&mut self, map: AnyLevel) {
        let first = map.first_floor();
        if first.spec().is_playable_in(GameKind::Rpg) {
            self.mode = RpgMode::Expedition;
        }
        self.worlds.take_file(first);
    }

    /// Starts a playtest of this floor alone. The rules give the chosen party about the level, gear
    /// and rewards that it would have there.
    pub(crate) fn playtest(&mut self, floor: &AnyLevel, shell: &Shell) {
        self.party.name_from(&self.names);
        let (mode, tier) = (RpgMode::Expedition, Tier::FIRST);
        let party =
            self.party.recruits().into_iter().map(|it| Recruit { level: 1, ..it }).collect();
        let world = AnyLevel::expedition(std::slice::from_ref(floor), Language::current().code());
        let (seed, names) = (fresh_seed(), Arc::clone(&self.names));
        let start = RpgStart { party, mode, world, seed, tier, names, rules: mode.newest_rules() };
        self.launch_at_once(
            NewGame {
                start,
                name: game_name(mode, Some(floor.name())),
                pack: None,
                is_playtest: true,
            },
            shell,
        );
    }

    /// Starts a game without showing the choices first.
    pub(crate) fn launch_at_once(&mut self, launch: NewGame, shell: &Shell) {
        self.launch(launch, shell);
        self.hides_choices = true;
    }

    /// Drops a game that is still being laid out.
    pub(crate) fn cancel_launch(&mut self) {
        self.starting = None;
    }

    fn launch(&mut self, NewGame { start, name, pack, is_playtest }: NewGame, shell: &Shell) {
        let started = move |run| {
            let mut play = Play::new(run, name);
            play.attempt.pack = pack;
            (play, is_playtest)
        };
        let begin = move |_: &_| Ok(Run::begin(start).map(started));
        self.starting = Some(Job::spawn(&shell.ctx, begin));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<StartedGame> {
        if let Some(stored) = Job::finish(&mut self.loading) {
            let HomeData { unfinished, names: (names, errors), unlocked } =
                stored.unwrap_or_default();
            self.party.name_from(&names);
            self.tiers.unlock(unlocked);
            self.unfinished = unfinished;
            self.names = Arc::new(names);
            self.list_errors = errors;
        }
        let started = widgets::wait_for(ui, &mut self.starting);
        self.hides_choices &= self.starting.is_some();
        match started {
            Some(Ok(play)) => return Some(play),
            Some(Err(RpgRefusal::Unplayable(problem))) => {
                shell.notices.warn(widgets::problem_text(&problem))
            }
            Some(Err(refusal)) => shell.notices.warn(refusal),
            None if self.hides_choices => {
                return CentralPanel::default().frame(theme::page(ui)).show(ui, |_| None).inner;
            }
            None => {}
        }
        let presses = keys::presses(ui);
        let pressed = |key| presses.iter().any(|press| press.is(key) && !press.repeat);
        // In a tall window the Start button follows the choices, instead of lying far below them.
        let (spare_height, mut clicked) = (ui.available_height() - PAGE_HEIGHT, false);
        if spare_height < 0.0 {
            let bar = Panel::bottom("start").frame(theme::bar(ui));
            clicked = bar.show(ui, |ui| self.start_bar(ui)).inner;
        }
        let mut continued = pressed(CONFIRM);
        CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                parts::centered(ui, PAGE_WIDTH, |ui| {
                    ui.add_space(spare_height.max(0.0) * 0.4);
                    continued |= self.continue_row(ui);
                    for error in &self.list_errors {
                        let orange = Palette::of(ui).orange;
                        widgets::banner(ui, icons::WARNING, orange, &error.to_string());
                    }
                    self.party.show(ui, &self.names, self.mode.combat());
                    self.shows_options |= rules::show(ui, &mut self.mode);
                    self.worlds.set_mode(self.mode);
                    self.worlds.show(ui, shell, &presses);
                    if spare_height >= 0.0 {
                        ui.add_space(GAP_LARGE);
                        clicked = self.start_bar(ui);
                    }
                });
            });
        });
        self.shows_options = match &mut self.mode {
            RpgMode::World(options) => self.shows_options && rules::dialog(ui, options),
            RpgMode::Expedition => false,
        };
        self.worlds.set_mode(self.mode);
        if clicked || pressed(self.start_key()) || pressed(START_ANEW) {
            self.begin(shell);
        }
        self.unfinished.take_if(|_| continued && !clicked).map(|play| (play, false))
    }

    fn start_key(&self) -> KeyboardShortcut {
        if self.unfinished.is_some() { START_ANEW } else { CONFIRM }
    }

    /// Shows the unfinished game, if there is one. Returns whether Continue was clicked.
    fn continue_row(&self, ui: &mut Ui) -> bool {
        let Some(play) = &self.unfinished else { return false };
        let game = play.run.game();
        let button = Button::new(t!("continue")).icon(icons::PLAY).shown_key(CONFIRM).primary();
        let row = |ui: &mut Ui| {
            ui.take_available_width();
            let clicked = button.min_size(vec2(150.0, 32.0)).clicked(ui);
            game.party().iter().for_each(|hero| drop(beings::hero(hero).show(ui, 32.0)));
            let (world, progress) = (title_of(&play.map_name), words::progress(game));
            let text =
                t!("rpg-unfinished", world = world, progress = progress, score = game.score());
            parts::line(ui, format!("{text} · {}", words::party_summary(game)));
            clicked
        };
        theme::card(ui).inner_margin(GAP).show(ui, |ui| ui.horizontal(row).inner).inner
    }

    /// Shows the start button, the seed and the size. Returns whether the player asked to start.
    fn start_bar(&mut self, ui: &mut Ui) -> bool {
        let row = |ui: &mut Ui| {
            let refusal = self.start().err();
            let button = Button::new(t!("rpg-start")).icon(icons::PLAY).shown_key(self.start_key());
            let button = if self.unfinished.is_some() {
                button.tip(t!("rpg-start-tip"))
            } else {
                button.primary()
            };
            let button = button.min_size(vec2(190.0, 36.0)).disabled_because(refusal.clone());
            let clicked = button.clicked(ui);
            ui.label(t!("seed"));
            let seed = widgets::text_field(ui, &t!("seed"), &mut self.seed, 110.0);
            let clicked = clicked || widgets::submitted(&seed.on_hover_text(t!("rpg-seed-tip")));
            self.worlds.size_fields(ui);
            if let Some(refusal) = refusal {
                parts::line(ui, egui::RichText::new(refusal).color(Palette::of(ui).orange));
            } else if self.mode == RpgMode::Expedition {
                self.tiers.show(ui);
            }
            clicked
        };
        parts::centered(ui, PAGE_WIDTH, |ui| ui.horizontal(row).inner)
    }

    /// Returns the start that the choices describe, or what is wrong with them.
    fn start(&mut self) -> Result<RpgStart, String> {
        let seed = match self.seed.trim() {
            "" => fresh_seed(),
            typed => typed.parse().map_err(|_| t!("rpg-bad-seed"))?,
        };
        let (party, names) = (self.party.recruits(), Arc::clone(&self.names));
        self.worlds.set_mode(self.mode);
        let (mode, world) = (self.mode, self.worlds.source()?);
        let tier = match mode {
            RpgMode::World(_) => Tier::FIRST,
            RpgMode::Expedition => self.tiers.chosen,
        };
        let start = RpgStart { party, mode, world, seed, tier, names, rules: mode.newest_rules() };
        start.check().map_err(|refusal| refusal.to_string())?;
        Ok(start)
    }

    fn begin(&mut self, shell: &mut Shell) {
        match self.start() {
            Ok(start) => {
                let name = name_at_tier(&game_name(self.mode, self.worlds.name()), start.tier);
                let pack = self.worlds.pack_title();
                self.launch(NewGame { start, name, pack, is_playtest: false }, shell);
            }
            Err(refusal) => shell.notices.tell(refusal),
        }
    }
}

/// Returns a game's name in English, like all stored names. `title_of` translates it.
fn game_name(mode: RpgMode, world: Option<String>) -> String {
    let rules = Language::English.while_current(|| mode.to_string());
    world.map_or(rules.clone(), |world| format!("{rules} · {world}"))
}
