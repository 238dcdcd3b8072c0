//! The replay viewer.

mod cursor;

use cursor::{AnyReplayCursor, ReplayCursor};
use egui::{Align, CentralPanel, Context, Label, Layout, Panel, RichText, Slider, Ui, vec2};
use jiff::Timestamp;

use super::ScoresAction;
use super::command::ScoresCommand;
use super::export::ExportContent;
use crate::engine::game::{GameKind, Outcome};
use crate::i18n::{t, title_of};
use crate::store::{AnyPlay, Replay, ReplayPlace, Store, StoreError, local_time};
use crate::ui::kit::board::Zoom;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene;

pub(crate) const COMMANDS: [ScoresCommand; 10] = [
    ScoresCommand::Play,
    ScoresCommand::StepBack,
    ScoresCommand::StepForward,
    ScoresCommand::ToStart,
    ScoresCommand::ToEnd,
    ScoresCommand::Slower,
    ScoresCommand::Faster,
    ScoresCommand::Race,
    ScoresCommand::ExportReplay,
    ScoresCommand::Back,
];
const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 1;
/// A replay waits this long at its start, so that the user can take in the board.
const OPENING_SECONDS: f64 = 0.6;
/// A replay that falls more seconds behind than this, as while another tab is in view, goes on from
/// where it was and does not catch up.
const LONGEST_CATCH_UP: f64 = 0.25;

/// Plays a recorded game of either kind, with controls like those of a video player.
pub(crate) struct ReplayViewer {
    place: ReplayPlace,
    player: String,
    map: String,
    date: Timestamp,
    game: GameKind,
    assisted: bool,
    /// The outcome, the score and the number of turns at the end of the game.
    result: (Outcome, u32, u32),
    cursor: Box<dyn AnyReplayCursor>,
    playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// When the last action was due, in seconds of the window's clock.
    last_step: Option<f64>,
}

impl ReplayViewer {
    pub(crate) fn open(place: ReplayPlace, store: &Store) -> Result<Self, StoreError> {
        let Replay { player, date, play } = store.replay(&place)?;
        Ok(Self {
            place,
            player,
            map: play.map_name().to_owned(),
            date,
            game: play.kind(),
            assisted: play.assisted(),
            result: (play.final_outcome(), play.score(), play.turns()),
            cursor: match &play {
                AnyPlay::Chase(play) => Box::new(ReplayCursor::new(&play.run)),
                AnyPlay::Rpg(play) => Box::new(ReplayCursor::new(&play.run)),
            },
            playing: true,
            speed: NORMAL_SPEED,
            last_step: None,
        })
    }

    pub(crate) fn title(&self) -> String {
        format!("{} – {}", self.player, title_of(&self.map))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, presses: &[Press]) -> Option<ScoresAction> {
        let mut chosen = ScoresCommand::pressed(presses, &COMMANDS);
        presses.iter().copied().filter_map(Zoom::of).for_each(|zoom| self.cursor.zoom(zoom));
        if self.playing && !keys::are_taken(ui) {
            self.advance(ui);
        }
        Panel::top("replay").frame(theme::bar(ui)).show(ui, |ui| self.top_bar(ui, &mut chosen));
        Panel::bottom("transport").frame(theme::bar(ui)).show(ui, |ui| {
            self.scrub_bar(ui);
            ui.horizontal(|ui| self.controls(ui, &mut chosen));
        });
        CentralPanel::no_frame().show(ui, |ui| self.cursor.show(ui));
        chosen.into_iter().filter_map(|command| self.run_command(command, ui)).last()
    }

    fn is_at_end(&self) -> bool {
        self.cursor.position() == self.cursor.length()
    }

    /// Plays the actions that are due, and asks for a frame when the next one is.
    fn advance(&mut self, ctx: &Context) {
        let now = ctx.time();
        let mut last = *self.last_step.get_or_insert(now + OPENING_SECONDS);
        while !self.is_at_end() {
            let due = last + self.cursor.seconds_to_next_action() / SPEEDS[self.speed];
            if due > now {
                self.last_step = Some(last);
                return ctx.request_repaint_after_secs((due - now) as f32);
            }
            self.cursor.step(ctx);
            last = if now - due > LONGEST_CATCH_UP { now } else { due };
        }
        self.playing = false;
    }

    /// Says why the command can't be used now, or gives `None` if it can.
    fn refusal(&self, command: ScoresCommand) -> Option<String> {
        match command {
            ScoresCommand::StepBack | ScoresCommand::ToStart if self.cursor.position() == 0 => {
                Some(t!("replay-at-start"))
            }
            ScoresCommand::StepForward | ScoresCommand::ToEnd if self.is_at_end() => {
                Some(t!("replay-at-end"))
            }
            ScoresCommand::Slower if self.speed == 0 => Some(t!("replay-slowest")),
            ScoresCommand::Faster if self.speed == SPEEDS.len() - 1 => Some(t!("replay-fastest")),
            ScoresCommand::Race if self.game != GameKind::Chase => {
                Some(t!("replay-race-only-chase"))
            }
            _ => None,
        }
    }

    fn run_command(&mut self, command: ScoresCommand, ctx: &Context) -> Option<ScoresAction> {
        if self.refusal(command).is_some() {
            return None;
        }
        ctx.request_repaint();
        let was_playing = std::mem::take(&mut self.playing);
        match command {
            ScoresCommand::Play | ScoresCommand::Pause if !was_playing => {
                if self.is_at_end() {
                    self.cursor.seek(0);
                }
                self.playing = true;
                self.last_step = Some(ctx.time());
            }
            ScoresCommand::StepBack => self.cursor.seek(self.cursor.position() - 1),
            ScoresCommand::StepForward => self.cursor.step(ctx),
            ScoresCommand::ToStart => self.cursor.seek(0),
            ScoresCommand::ToEnd => self.cursor.seek(self.cursor.length()),
            ScoresCommand::Slower => {
                self.playing = was_playing;
                self.speed -= 1;
            }
            ScoresCommand::Faster => {
                self.playing = was_playing;
                self.speed += 1;
            }
            ScoresCommand::Race => return Some(ScoresAction::Race(self.place.clone())),
            ScoresCommand::ExportReplay => {
                let replay = ExportContent::Replay(self.place.clone(), self.title());
                return Some(ScoresAction::Export(replay));
            }
            ScoresCommand::Back => return Some(ScoresAction::CloseViewer),
            _ => {}
        }
        None
    }

    fn top_bar(&self, ui: &mut Ui, chosen: &mut Vec<ScoresCommand>) {
        let (palette, now) = (Palette::of(ui), self.cursor.status());
        ui.horizontal(|ui| {
            ui.set_height(42.0);
            ScoresCommand::Back.offer(ui, chosen, |button| button.with_key_shown());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::stat(ui, &t!("scores-turns"), &now.turns.to_string(), palette.text);
                ui.add_space(GAP_LARGE);
                widgets::stat(ui, &t!("scores-score"), &now.score.to_string(), palette.yellow);
                ui.add_space(GAP_LARGE);
                ui.weak(now.goal);
                if self.assisted {
                    widgets::chip(ui, &t!("stored-assisted"), palette.orange);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    widgets::caption(ui, t!("replay-caption", date = local_time(self.date)));
                    ui.add(Label::new(RichText::new(self.title()).heading()).truncate());
                });
            });
        });
    }

    fn scrub_bar(&mut self, ui: &mut Ui) {
        let (outcome, score, turns) = self.result;
        let result =
            t!("replay-result", outcome = outcome.to_string(), score = score, turns = turns);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.colored_label(scene::outcome_color(outcome, Palette::of(ui)), result)
                    .on_hover_text(t!("replay-result-tip"));
                ui.spacing_mut().slider_width = ui.available_width() - GAP;
                let mut position = self.cursor.position();
                let slider = Slider::new(&mut position, 0..=self.cursor.length());
                let slider = ui.add(slider.show_value(false).smart_aim(false));
                let slider = slider.accessible_name(t!("replay-position"));
                if slider.changed() || slider.dragged() {
                    self.playing = false;
                    self.cursor.seek(position);
                }
                widgets::focus_ring(ui, &slider);
            });
        });
    }

    fn controls(&self, ui: &mut Ui, chosen: &mut Vec<ScoresCommand>) {
        let mut offer = |ui: &mut Ui, command: ScoresCommand, style: &dyn Fn(Button) -> Button| {
            command.offer(ui, chosen, |it| style(it).disabled_because(self.refusal(command)));
        };
        ui.spacing_mut().item_spacing.x = GAP_SMALL;
        offer(ui, ScoresCommand::ToStart, &Button::compact);
        offer(ui, ScoresCommand::StepBack, &Button::compact);
        let toggle = if self.playing { ScoresCommand::Pause } else { ScoresCommand::Play };
        offer(ui, toggle, &|it| it.primary().with_key_shown().min_size(vec2(180.0, 0.0)));
        offer(ui, ScoresCommand::StepForward, &Button::compact);
        offer(ui, ScoresCommand::ToEnd, &Button::compact);
        ui.add_space(GAP_LARGE);
        offer(ui, ScoresCommand::Slower, &Button::compact);
        ui.add_sized(
            vec2(40.0, theme::CONTROL_HEIGHT),
            Label::new(format!("{}×", SPEEDS[self.speed])),
        );
        offer(ui, ScoresCommand::Faster, &Button::compact);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            offer(ui, ScoresCommand::ExportReplay, &|button| button);
            offer(ui, ScoresCommand::Race, &|button| button.with_key_shown());
        });
    }
}
