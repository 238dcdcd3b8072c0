//! What happens to a game of either kind while it is in the window: actions, saves, its end and its
//! score.

use egui::{Context, Ui};

use super::name_dialog::NameDialog;
use super::score_form::{ScoreForm, name_for_score};
use crate::engine::game::{Outcome, Undoable};
use crate::i18n::{t, title_of};
use crate::store::{Attempt, Finished, Play, StoredGame};
use crate::ui::kit::keys;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::scene::Shown;
use crate::ui::shell::Shell;

/// What a session needs to know of a kind of game.
pub(crate) trait PlayableGame: StoredGame + Shown {
    /// The action that ends a game early, if its rules have one.
    const QUIT: Option<Self::Action>;

    fn quitting(&self) -> QuitPrompt;
}

/// The texts of the question that is asked before a game is ended early.
pub(crate) struct QuitPrompt {
    pub title: String,
    pub text: String,
    /// The label of the button that ends the game.
    pub end: String,
    /// The label of the button that sets the game aside instead, if that is offered.
    pub keep: Option<String>,
}

/// A dialog that is open over the game.
enum SessionDialog {
    SaveName(NameDialog),
    Quit,
}

enum SessionStage<G: PlayableGame> {
    Playing,
    /// The game has ended. A playtest and a game without points have no score form.
    Over(Option<Box<ScoreForm<G>>>),
    /// The player has left the screen, and the game waits in its autosave.
    SetAside,
}

/// A game in the window, with its picture. It autosaves every action, and records the score at the
/// end.
pub(crate) struct Session<G: PlayableGame> {
    play: Play<G>,
    pub scene: G::Scene,
    stage: SessionStage<G>,
    question: Option<SessionDialog>,
    /// The game was started from the editor, so it leaves no autosave and no score.
    pub is_playtest: bool,
    /// Whether the attempt has changed since it was last recorded.
    has_unrecorded_changes: bool,
}

impl<G: PlayableGame> Session<G> {
    pub(crate) fn new(mut play: Play<G>, shell: &mut Shell) -> Self {
        if let Some(error) = play.lost_progress.take() {
            shell.notices.warn(t!("store-progress-unreadable", cause = error.to_string()));
        }
        if !play.run.actions().is_empty() {
            play.player = owner(shell);
        }
        Self {
            play,
            scene: Default::default(),
            stage: SessionStage::Playing,
            question: None,
            is_playtest: false,
            has_unrecorded_changes: false,
        }
    }

    pub(crate) fn play(&self) -> &Play<G> {
        &self.play
    }

    /// Notes the par that the player sees, so that a win is stored with it.
    pub(crate) fn set_par(&mut self, par: Option<u32>) {
        self.play.par = par;
    }

    pub(crate) fn game(&self) -> &G {
        self.play.run.game()
    }

    /// Borrows the game and its scene together, for drawing.
    pub(crate) fn picture(&mut self) -> (&G, &mut G::Scene) {
        (self.play.run.game(), &mut self.scene)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, SessionStage::Over(_))
    }

    /// Whether the game belongs to another player than the current one. Such a game should leave
    /// the screen, and wait among its owner's saves.
    pub(crate) fn belongs_to_another_player(&self, shell: &Shell) -> bool {
        !shell.player().owns(self.play.player.as_deref()) && self.play.player.is_some()
    }

    pub(crate) fn is_set_aside(&self) -> bool {
        matches!(self.stage, SessionStage::SetAside)
    }

    /// Whether a dialog is open. While one is, the screen should ignore keys.
    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Whether the score form is asking for a name. While it is, and is in view, the screen should
    /// ignore keys.
    pub(crate) fn wants_name(&self) -> bool {
        matches!(&self.stage, SessionStage::Over(Some(form)) if form.wants_name())
    }

    /// Applies an action and starts its effects. Then it autosaves the game, or ends it if it is
    /// over.
    pub(crate) fn act(
        &mut self,
        action: G::Action,
        shell: &Shell,
    ) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.play.run.apply(action)?;

        self.play.run.game().show_events(&shell.ctx, &mut self.scene, &events);
        match self.game().outcome() {
            Outcome::Playing => self.autosave(shell),
            _ => self.end(shell),
        }
        // An attempt is recorded as soon as it begins, so that it counts even after a crash.
        if self.play.run.actions().len() == 1 && self.play.attempt.undos == 0 {
            self.record_attempt(shell);
        }
        Ok(events)
    }

    /// Marks the game as assisted, so that its score ranks apart. `count` notes the kind of help.
    pub(crate) fn assist(&mut self, shell: &Shell, count: impl FnOnce(&mut Attempt)) {
        count(&mut self.play.attempt);
        self.play.assisted = true;
        if self.has_begun() {
            self.autosave(shell);
        }
    }

    /// Notes that the player has watched the answer to a game that is over.
    pub(crate) fn note_watching(&mut self, shell: &mut Shell) {
        self.go_out_of_view(shell);
        self.play.attempt.watched = self.play.attempt.watched.saturating_add(1);
        self.has_unrecorded_changes = true;
        self.record_attempt(shell);
    }

    /// Takes the game back to this number of actions, as one undo. A game that is over goes on.
    pub(crate) fn undo_to(&mut self, actions: usize, shell: &mut Shell)
    where
        G: Undoable,
    {
        if self.is_over() {
            self.go_out_of_view(shell);
        }
        self.stage = SessionStage::Playing;
        self.play.run.rewind(actions);
        self.play.attempt.undos = self.play.attempt.undos.saturating_add(1);
        self.autosave(shell);
    }

    /// Ends the game on screen, removes its autosave and returns it. `next` takes its place.
    pub(crate) fn replace_game(&mut self, next: Play<G>, shell: &mut Shell) -> Play<G> {
        self.go_out_of_view(shell);
        if !self.is_over() {
            shell.store.finish(&self.play);
        }
        self.stage = SessionStage::Playing;
        std::mem::replace(&mut self.play, next)
    }

    /// Whether the game has had an action, even one that was undone.
    pub(crate) fn has_begun(&self) -> bool {
        !self.play.run.actions().is_empty() || self.play.attempt.undos > 0
    }

    pub(crate) fn set_aside(&mut self, shell: &mut Shell) {
        self.go_out_of_view(shell);
        self.stage = SessionStage::SetAside;
    }

    /// Records the attempt, and a score that is still unnamed. Call this whenever the game's screen is left.
    pub(crate) fn go_out_of_view(&mut self, shell: &mut Shell) {
        if let SessionStage::Over(Some(form)) = &mut self.stage {
            form.leave(shell);
        }
        self.record_attempt(shell);
    }

    pub(crate) fn ask_to_save(&mut self) {
        let (map, turn) = (title_of(&self.play.map_name), self.game().turns());
        let name = t!("save-default-name", map = map, turn = turn);
        self.question = Some(SessionDialog::SaveName(NameDialog::named(name)));
    }

    pub(crate) fn ask_to_quit(&mut self, ctx: &Context) {
        self.question = Some(SessionDialog::Quit);
        keys::discard_presses(ctx);
    }

    /// Shows the open dialog, if there is one, and acts on its answer.
    pub(crate) fn show_question(&mut self, shell: &mut Shell) {
        let ctx = shell.ctx.clone();
        let reply = match &mut self.question {
            None => return,
            Some(SessionDialog::SaveName(dialog)) => {
                dialog.ask(&ctx, &t!("save-title"), &t!("save-explanation")).map(|name| {
                    let news = t!("save-done", name = &name);
                    let done = shell.then(|(), shell| shell.notices.done(news));
                    shell.store.save_as(&self.play, &name, done);
                })
            }
            Some(SessionDialog::Quit) => {
                let QuitPrompt { title, text, end, keep } = self.game().quitting();
                let keep = keep.map(|keep| {
                    (Button::new(keep).primary(), Self::set_aside as fn(&mut _, &mut _))
                });
                let answers =
                    keep.into_iter().chain([(Button::new(end).danger(), Self::quit as _)]);
                widgets::question(&ctx, &title, &text, answers).map(|answer| answer(self, shell))
            }
        };
        if self.question.take_if(|_| !matches!(reply, Reply::Open)).is_some() {
            keys::release_focus(&ctx);
        }
    }

    /// Shows the name field and then the rank, once the game is over.
    pub(crate) fn show_score(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let SessionStage::Over(Some(form)) = &mut self.stage {
            ui.separator();
            form.show(ui, shell);
        }
    }

    fn autosave(&mut self, shell: &Shell) {
        self.play.player = owner(shell);
        self.has_unrecorded_changes = true;
        if !self.is_playtest {
            shell.store.autosave(&self.play);
        }
    }

    /// Records a game in a pack as it is now, unless that has been done.
    fn record_attempt(&mut self, shell: &Shell) {
        let has_changes = std::mem::take(&mut self.has_unrecorded_changes);
        if has_changes && self.has_begun() && self.play.attempt.pack.is_some() && !self.is_playtest
        {
            let mut play = self.play.clone();
            play.attempt.left = !self.is_over();
            let player = play.player.as_ref().filter(|_| self.belongs_to_another_player(shell));
            let name = name_for_score(player.unwrap_or(&shell.settings.last_name));
            shell.store.queue_score(&Finished::new(play), name, shell.then(|_, _| ()));
        }
    }

    fn quit(&mut self, shell: &mut Shell) {
        match G::QUIT {
            Some(action) => drop(self.act(action, shell)),
            None => self.end(shell),
        }
    }

    fn end(&mut self, shell: &Shell) {
        // The form writes the game's file before the autosave is removed, so a crash can't lose
        // both.
        self.play.note_defeat();
        let form = (!self.is_playtest).then(|| ScoreForm::new(&self.play, shell)).flatten();
        self.has_unrecorded_changes = form.is_none();
        self.stage = SessionStage::Over(form.map(Box::new));
        self.record_attempt(shell);
        shell.store.finish(&self.play);
    }
}

/// The name of the current player, if the data home has one.
fn owner(shell: &Shell) -> Option<String> {
    Some(shell.settings.player().name).filter(|name| !name.is_empty())
}
