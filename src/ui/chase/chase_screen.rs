//! The state of the screen on which a chase is played, and what each input does to it.

use egui::Context;

use super::advisor::SolverAdvisor;
use super::command::{ChaseCommand, ChaseInput};
use super::dealing::DealtGame;
use super::demo::WinDemo;
use super::loss_analysis::Trails;
use super::overlays::LosingMoveMarks;
use crate::engine::chase::solver::{LastChance, NoFairDeal};
use crate::engine::chase::{Chase, ChaseRefusal, Move, Obstacle};
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::Cell;
use crate::engine::pack::{AnyLevel, PackLevel};
use crate::i18n::t;
use crate::store::Play;
use crate::ui::kit::board::Glide;
use crate::ui::kit::control::Control;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys;
use crate::ui::kit::sound::Sound;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::play::{PlayableGame, QuitPrompt, Session};
use crate::ui::shell::Shell;

impl PlayableGame for Chase {
    const QUIT: Option<Move> = None;

    fn quitting(&self) -> QuitPrompt {
        let text = t!("chase-give-up-text", score = self.score());
        QuitPrompt { title: t!("chase-give-up-title"), text, end: t!("chase-give-up"), keep: None }
    }
}

/// One deal of one level on screen, through any number of retries, with the aids for playing it.
pub(crate) struct ChaseScreen {
    pub session: Session<Chase>,
    pub level: AnyLevel,
    pub advisor: SolverAdvisor,
    /// If a fair deal was asked for and none was found, this says why.
    pub no_fair_deal: Option<NoFairDeal>,
    /// The level has only one deal, because its map pins every piece or it names a seed.
    pub is_fixed: bool,
    /// Potter's cell after each turn of the run that is shown as a ghost, if there is one.
    pub ghost: Job<Option<Vec<Cell>>>,
    pub ghost_glide: Glide,
    pub losing_move_marks: LosingMoveMarks,
    pub shows_next_moves: bool,
    /// The puzzle piece that refused the player's last step, until the next input.
    pub refused_by: Option<Obstacle>,
    /// The pieces' last moves before a capture. They are worked out when they are first drawn.
    pub trails: Option<Trails>,
    /// While this is set, the board shows a winning route in place of the game.
    pub demo: Option<WinDemo>,
    /// The search for the last turn from which a lost game could have been won.
    review: Option<Job<Option<LastChance>>>,
    /// The run that the player chose to race. Without one, the ghost is their best run on this
    /// deal.
    rival: Option<Run<Chase>>,
    /// The turn that Retry goes back to. It is 0 except in a playtest that began in the middle.
    first_turn: usize,
    /// The games that were given up for a retry, oldest first. Undo brings them back.
    retried: Vec<Play<Chase>>,
}

impl ChaseScreen {
    pub(crate) fn new(
        level: AnyLevel,
        DealtGame { mut play, solver, verdict, no_fair_deal, rival }: DealtGame,
        is_playtest: bool,
        shell: &mut Shell,
    ) -> Self {
        let pack = level.in_pack().map(|level| level.pack.name("").to_owned());
        play.attempt.pack = pack.or(play.attempt.pack);
        let mut screen = Self {
            is_fixed: solver.dealer().is_fixed() || level.spec().seed.is_some(),
            first_turn: if is_playtest { play.run.actions().len() } else { 0 },
            level,
            advisor: SolverAdvisor::new(&shell.ctx, solver, &play.run.after(0), verdict),
            session: Session::new(play, shell),
            no_fair_deal,
            ghost: Job::done(None),
            ghost_glide: Glide::default(),
            losing_move_marks: LosingMoveMarks::default(),
            shows_next_moves: false,
            refused_by: None,
            trails: None,
            demo: None,
            review: None,
            rival,
            retried: Vec::new(),
        };
        screen.session.is_playtest = is_playtest;
        screen.begin(shell);
        screen
    }

    pub(crate) fn game(&self) -> &Chase {
        self.session.game()
    }

    pub(crate) fn run(&self) -> &Run<Chase> {
        &self.session.play().run
    }

    /// The pack's next level of the chase. A plain map and a playtest have none.
    pub(crate) fn next_level(&self) -> Option<PackLevel> {
        self.level.in_pack()?.next_chase().filter(|_| !self.session.is_playtest)
    }

    /// Whether an unassisted win of this deal earns stars.
    pub(crate) fn has_stars(&self) -> bool {
        let level = &self.level;
        let is_its_deal = level.spec().seed.is_none_or(|seed| seed == self.run().start().seed);
        is_its_deal && level.in_pack().is_some() && !self.session.is_playtest
    }

    /// Whether a win of this game, as it has been played so far, earns stars.
    pub(crate) fn counts_for_stars(&self) -> bool {
        self.has_stars() && !self.session.play().assisted
    }

    /// Makes the command's button. Its label warns if the command would cost the stars.
    pub(crate) fn button(&self, command: ChaseCommand) -> Button {
        let mut button = command.button();
        if command == ChaseCommand::Hint && self.has_stars() {
            button.label = t!("chase-costs-stars", action = &button.label);
        }
        button
    }

    /// Gives the search for the last winnable turn, which the first call starts. Gives `None`
    /// unless the game is over and wasn't won.
    pub(crate) fn review(&mut self, ctx: &Context) -> Option<&mut Job<Option<LastChance>>> {
        let is_lost = self.session.is_over() && self.game().outcome() != Outcome::Won;
        let start = || self.advisor.last_chance(ctx, &self.session.play().run);
        is_lost.then(|| self.review.get_or_insert_with(start))
    }

    /// Says why the command can't be used now, or gives `None` if it can.
    pub(crate) fn refusal(&mut self, command: ChaseCommand) -> Option<String> {
        match command {
            ChaseCommand::Hint | ChaseCommand::Save | ChaseCommand::GiveUp
                if self.session.is_over() =>
            {
                Some(ChaseRefusal::Over.to_string())
            }
            ChaseCommand::Undo if self.game().outcome() == Outcome::Won => {
                Some(t!("chase-win-stays"))
            }
            ChaseCommand::Undo if self.run().actions().is_empty() && self.retried.is_empty() => {
                Some(t!("nothing-to-undo"))
            }
            ChaseCommand::NewDeal if self.is_fixed => Some(t!("chase-deal-is-fixed")),
            ChaseCommand::Ghost if self.ghost.answer().is_none_or(|ghost| ghost.is_none()) => {
                Some(t!("chase-no-ghost"))
            }
            _ => None,
        }
    }

    /// Applies an input. A command that leaves this deal is returned, for the tab to carry out.
    pub(crate) fn handle(&mut self, input: ChaseInput, shell: &mut Shell) -> Option<ChaseCommand> {
        self.refused_by = None;
        match input {
            ChaseInput::Zoom(zoom) => self.session.scene.board.zoom(zoom),
            ChaseInput::Command(ChaseCommand::GiveUp) if self.demo.is_some() => self.demo = None,
            ChaseInput::Move(action) if !self.session.is_over() => self.step(action, shell),
            ChaseInput::Command(command) if self.refusal(command).is_none() => {
                return self.run_command(command, shell);
            }
            ChaseInput::Move(_) | ChaseInput::Command(_) => {}
        }
        None
    }

    fn run_command(&mut self, command: ChaseCommand, shell: &mut Shell) -> Option<ChaseCommand> {
        let last_chance = self.review.as_mut().and_then(|review| review.answer()?.clone());
        match (command, last_chance) {
            (ChaseCommand::Hint, _) => {
                if self.advisor.hint(&shell.ctx, &self.session.play().run).is_none() {
                    self.advisor.ask();
                    self.session
                        .assist(shell, |attempt| attempt.hints = attempt.hints.saturating_add(1));
                }
            }
            (ChaseCommand::Undo, _) => self.undo(shell),
            (ChaseCommand::NextMoves, _) => self.shows_next_moves ^= true,
            (ChaseCommand::Ghost, _) => shell.settings.ghost ^= true,
            (ChaseCommand::Save, _) => self.session.ask_to_save(),
            (ChaseCommand::GiveUp, _) => self.session.ask_to_quit(&shell.ctx),
            (ChaseCommand::Retry, _) => self.retry(shell),
            (ChaseCommand::WatchHow, Some(LastChance { turn, route })) => {
                self.session.note_watching(shell);
                self.demo = Some(WinDemo::new(&shell.ctx, self.run().after(turn), route.moves));
            }
            (ChaseCommand::RetryFromThere, Some(LastChance { turn, route })) => {
                self.undo_to(turn, shell);
                self.advisor.plan(self.session.play().run.actions(), &route.moves);
            }
            (ChaseCommand::WatchHow | ChaseCommand::RetryFromThere, None) => {}
            (ChaseCommand::NextLevel, _) => {
                return (self.game().outcome() == Outcome::Won).then_some(command);
            }
            (
                ChaseCommand::NewDeal
                | ChaseCommand::Levels
                | ChaseCommand::Edit
                | ChaseCommand::BackToEditor,
                _,
            ) => {
                return Some(command);
            }
        }
        None
    }

    /// Makes a move. If something is in the way, that cell flashes instead.
    fn step(&mut self, action: Move, shell: &Shell) {
        let par = self.advisor.par(&shell.ctx).map(|route| route.turns());
        self.session.set_par(par);
        match self.session.act(action, shell) {
            Ok(_) => {
                par.into_iter().for_each(|par| self.sound_stars(par, &shell.ctx));
                return self.advisor.forget_hint();
            }
            // A wall needs no explanation, which would only hide the level's tip.
            Err(ChaseRefusal::Blocked(obstacle)) if obstacle != Obstacle::Wall => {
                self.refused_by = Some(obstacle);
            }
            Err(_) => {}
        }
        let cell = action.destination(self.game().position().potter);
        self.session.scene.effects.flash(&shell.ctx, cell, Palette::of(&shell.ctx).text);
    }

    /// Plays a note for each star, after the tune of a win that earns some.
    fn sound_stars(&self, par: u32, ctx: &egui::Context) {
        if self.game().outcome() == Outcome::Won && self.counts_for_stars() {
            for star in 0..crate::engine::pack::stars(self.game().turns(), par) {
                Sound::Star(star.into()).play_at(ctx, ctx.time() + 0.55 + 0.18 * f64::from(star));
            }
        }
    }

    /// Takes back the last move or the ending of the game. At the start of a game, it takes back the
    /// retry that began it.
    fn undo(&mut self, shell: &mut Shell) {
        let is_at_start = self.run().actions().len() <= self.first_turn && !self.session.is_over();
        let takes_a_move_back = match self.retried.pop_if(|_| is_at_start) {
            Some(earlier) => {
                self.session.replace_game(earlier, shell);
                false
            }
            None => !self.session.is_over(),
        };
        let is_caught = self.game().outcome() == Outcome::Caught;
        let turns = self.run().actions().len();
        self.undo_to(turns.saturating_sub(usize::from(takes_a_move_back || is_caught)), shell);
    }

    fn undo_to(&mut self, turn: usize, shell: &mut Shell) {
        self.session.undo_to(turn, shell);
        self.forget_ending(shell);
    }

    /// Starts a new attempt on the same deal.
    fn retry(&mut self, shell: &mut Shell) {
        let mut run = self.run().clone();
        run.rewind(self.first_turn.min(run.actions().len()));
        let mut next = Play::new(run, self.session.play().map_name.clone());
        next.attempt.pack.clone_from(&self.session.play().attempt.pack);
        let has_begun = self.session.has_begun();
        let earlier = self.session.replace_game(next, shell);
        if earlier.run.game().outcome() == Outcome::Won {
            self.retried.clear();
        } else if has_begun {
            self.retried.push(earlier);
        }
        self.forget_ending(shell);
        self.begin(shell);
    }

    /// Drops all that was worked out for a position that is no longer on the board.
    fn forget_ending(&mut self, shell: &Shell) {
        self.demo = None;
        self.review = None;
        self.trails = None;
        self.advisor.forget_hint();
        keys::release_focus(&shell.ctx);
    }

    /// Points out Potter and loads the ghost, at the start of each try.
    fn begin(&mut self, shell: &Shell) {
        let (ctx, potter) = (&shell.ctx, self.game().position().potter);
        keys::release_focus(ctx);
        self.session.scene.effects.ring(ctx, potter, Palette::of(ctx).blue);
        let (rival, start) = (self.rival.clone(), self.run().start().clone());
        self.ghost = shell.read(move |store| {
            let best = rival.or_else(|| store.best_run(&start))?;
            Some(best.moments().map(|position| position.potter).collect())
        });
    }
}
