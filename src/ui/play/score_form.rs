//! Records the score at the end of a game, and shows its rank. If the data home has no player yet,
//! it asks for a name first.

use std::sync::{Arc, OnceLock};

use egui::{Event, Key, Ui};

use crate::engine::game::Outcome;
use crate::i18n::{player_name, t};
use crate::store::settings::{ScoresPage, Tab};
use crate::store::{Finished, Play, PlayerName, Standing, Store, StoredGame};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::shell::{Request, Shell};

/// The name field opens only after this long without a key, so that a late move isn't typed into
/// it.
const QUIET_SECONDS: f64 = 0.3;

enum ScoreFormStage {
    /// The name field is disabled until no key has been down for a moment.
    Waiting {
        last_key: f64,
    },
    Typing,
    /// No name is asked for.
    ReadyToRecord,
    /// The score's write has been queued, and may have finished.
    Recording,
}

/// Takes a finished game's score from its name to its rank.
pub(crate) struct ScoreForm<G: StoredGame> {
    game: Finished<G>,
    name: String,
    stage: ScoreFormStage,
    /// The score's rank. The queued write holds the other reference, and sets it on success.
    standing: Arc<OnceLock<Standing>>,
    /// The place that the score took in `Highscores.dat`.
    top_five: Arc<OnceLock<Option<usize>>>,
}

impl<G: StoredGame> ScoreForm<G> {
    /// Gives `None` for a game without points, which is not recorded.
    pub(crate) fn new(play: &Play<G>, shell: &Shell) -> Option<Self> {
        let game = (play.run.game().score() > 0).then(|| Finished::new(play.clone()))?;
        let name = name_for_score(&shell.settings.last_name);
        shell.store.keep_unnamed(&game, name.clone());
        let has_player = !shell.settings.player().name.is_empty();
        // After a capture in a pack, the keys are for undoing and retrying, not for typing a name.
        let may_go_on = play.attempt.pack.is_some() && play.final_outcome() == Outcome::Caught;
        let stage = if has_player || may_go_on {
            ScoreFormStage::ReadyToRecord
        } else {
            ScoreFormStage::Waiting { last_key: shell.ctx.time() }
        };
        Some(Self {
            game,
            name: name.to_string(),
            stage,
            standing: Arc::default(),
            top_five: Arc::default(),
        })
    }

    /// Whether the form is asking for a name. While it is, the screen around it should ignore keys.
    pub(crate) fn wants_name(&self) -> bool {
        matches!(self.stage, ScoreFormStage::Waiting { .. } | ScoreFormStage::Typing)
    }

    /// Records a score that is still unnamed, under the name that is shown. Call this on every way
    /// out of the screen.
    pub(crate) fn leave(&mut self, shell: &mut Shell) {
        if !matches!(self.stage, ScoreFormStage::Recording) {
            self.record(shell);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let ScoreFormStage::ReadyToRecord = self.stage {
            self.record(shell);
        }
        let palette = Palette::of(ui);
        match (self.standing.get(), shell.store.unsaved()) {
            _ if self.wants_name() => self.name_field(ui, shell),
            // The write was given up, and a notice says why.
            (None, _) if Arc::strong_count(&self.standing) == 1 => {}
            (None, None) => drop(ui.weak(t!("score-recording"))),
            (None, Some(unsaved)) => {
                let text = t!("score-waiting", cause = unsaved.cause.to_string());
                widgets::note(ui, icons::ERROR, palette.red, &text);
            }
            (Some(Standing { score, rank, out_of }), _) => {
                let is_won = score.outcome == Some(Outcome::Won);
                let text = if *out_of == 1 && !is_won {
                    t!("score-recorded", name = &score.name)
                } else if score.assisted {
                    t!("score-rank-assisted", name = &score.name, rank = *rank, all = *out_of)
                } else {
                    t!("score-rank", name = &score.name, rank = *rank, all = *out_of)
                };
                let (icon, color) = if is_won {
                    (icons::TROPHY, palette.yellow)
                } else {
                    (icons::FLAG, palette.muted)
                };
                widgets::note(ui, icon, color, &text);
                if Button::new(t!("score-see-table")).clicked(ui) {
                    shell.settings.scores_page = ScoresPage::Highscores;
                    shell.request(Request::Show(Tab::Scores));
                }
            }
        }
        if let (Some(&Some(place)), Some(file)) = (self.top_five.get(), &shell.highscores) {
            let file = file.file_name().unwrap_or_default().display().to_string();
            widgets::caption(ui, t!("score-top-five", place = place, file = file));
        }
    }

    fn name_field(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::caption(ui, t!("score-name-prompt"));
        ui.horizontal(|ui| {
            let typing = matches!(self.stage, ScoreFormStage::Typing);
            let width = ui.available_width() - 150.0;
            let field = ui.add_enabled(typing, |ui: &mut Ui| {
                widgets::text_field(ui, &t!("score-name"), &mut self.name, width)
            });
            self.name = self.name.chars().take(PlayerName::LONGEST).collect();
            let record = Button::new(t!("score-record"))
                .primary()
                .shown_key(keys::plain(Key::Enter))
                .clicked(ui);
            let entered = widgets::submitted(&field)
                || (typing && keys::presses(ui).iter().any(|press| press.key == Key::Enter));
            if record || entered {
                self.record(shell);
                keys::discard_presses(ui);
            } else if self.has_just_gone_quiet(ui) || (typing && nothing_has_the_keyboard(ui)) {
                self.stage = ScoreFormStage::Typing;
                widgets::focus_and_select(&field, &self.name);
            }
        });
    }

    fn has_just_gone_quiet(&mut self, ui: &Ui) -> bool {
        let ScoreFormStage::Waiting { last_key } = &mut self.stage else { return false };
        let is_key = |event: &Event| matches!(event, Event::Key { .. });
        if ui.input(|input| !input.keys_down.is_empty() || input.events.iter().any(is_key)) {
            *last_key = ui.time();
        }
        let left = *last_key + QUIET_SECONDS - ui.time();
        ui.request_repaint_after_secs(left.max(0.0) as f32);
        left <= 0.0
    }

    fn record(&mut self, shell: &mut Shell) {
        let name = player_name(&self.name);
        if self.wants_name() && name != player_name("") {
            shell.name_player(&name);
        }
        self.stage = ScoreFormStage::Recording;
        let (standing, top_five) = (Arc::clone(&self.standing), Arc::clone(&self.top_five));
        if let Some(path) = shell.highscores.clone() {
            let done = shell.then(move |place, _| _ = top_five.set(place));
            shell.store.queue_top_five(&self.game, name.clone(), path, done);
        }
        shell.store.queue_score(&self.game, name, shell.then(move |it, _| _ = standing.set(it)));
    }
}

/// Returns the name that a game of this player is recorded under. A placeholder stands in for an
/// empty one.
pub(super) fn name_for_score(player: &str) -> PlayerName {
    PlayerName::new(player, &t!("score-default-name"))
}

/// Records the scores that a crash left without a name, and says so.
pub(crate) fn record_unnamed_scores(shell: &mut Shell) {
    shell.write(Store::clean_up_imports, |failures, shell| {
        failures.into_iter().for_each(|error| shell.notices.warn(error));
    });
    shell.write(Store::record_unnamed, |results, shell| {
        for result in results {
            match result {
                Ok(Standing { score, .. }) if !score.is_highscore() => {}
                Ok(Standing { score, .. }) => {
                    shell.notices.done(t!("score-rescued", score = score.score, name = score.name))
                }
                Err(error) => shell.notices.warn(error),
            }
        }
    });
}

/// Whether keys would reach no widget, as happens after a click on the board or a look at the help.
fn nothing_has_the_keyboard(ui: &Ui) -> bool {
    let is_focused = ui.memory(|memory| memory.focused().is_some());
    !is_focused && !keys::are_taken(ui) && !ui.input(|input| input.pointer.any_down())
}
