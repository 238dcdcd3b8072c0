//! One chase, from its first key to its end screen.

use egui::{CentralPanel, Context, Panel, Ui};

use super::coach::Coach;
use super::command::{Command, Input};
use super::dealing::{Dealt, Setting};
use super::demo::Demo;
use super::ending::Ending;
use super::{hud, overlays};
use crate::engine::chase::solver::NoFairDeal;
use crate::engine::chase::{Chase, Move, Refusal};
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::Cell;
use crate::i18n::t;
use crate::store::Play;
use crate::store::bundled::CampaignLevel;
use crate::ui::kit::board::Glide;
use crate::ui::kit::job::Later;
use crate::ui::kit::keys;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::save_dialog::SaveDialog;
use crate::ui::scene::chase::Scene;
use crate::ui::shell::Shell;

pub(crate) struct Session {
    pub level: Setting,
    pub campaign: Option<&'static CampaignLevel>,
    pub play: Play<Chase>,
    pub coach: Coach,
    pub unfair: Option<NoFairDeal>,
    pub is_fixed: bool,
    /// Potter's cell after each turn of the best run on this deal.
    pub ghost: Later<Option<Vec<Cell>>>,
    pub shows_foresight: bool,
    pub ending: Option<Ending>,
    pub demo: Option<Demo>,
    opening: Run<Chase>,
    /// The run that was chosen as the ghost, in place of the best.
    rival: Option<Run<Chase>>,
    scene: Scene,
    ghost_glide: Glide,
    confirming_end: bool,
    save_dialog: Option<SaveDialog>,
}

impl Session {
    pub(crate) fn new(
        level: Setting,
        Dealt { play, opening, solver, verdict, unfair, rival }: Dealt,
        shell: &Shell,
    ) -> Self {
        let mut session = Self {
            campaign: CampaignLevel::on(&level.map.map),
            level,
            play,
            is_fixed: solver.dealer().is_fixed(),
            coach: Coach::new(&shell.ctx, solver, opening.game(), verdict),
            unfair,
            ghost: Later::Ready(None),
            shows_foresight: false,
            ending: None,
            demo: None,
            opening,
            rival,
            scene: Scene::default(),
            ghost_glide: Glide::default(),
            confirming_end: false,
            save_dialog: None,
        };
        session.begin(shell);
        session
    }

    pub(crate) fn title(&self) -> String {
        self.campaign.map_or_else(|| self.level.map.name.clone(), CampaignLevel::title)
    }

    pub(crate) fn game(&self) -> &Chase {
        self.play.run.game()
    }

    pub(crate) fn next_level(&self) -> Option<&'static CampaignLevel> {
        self.campaign?.next()
    }

    /// Why a command can't be used now.
    pub(crate) fn refusal(&mut self, command: Command) -> Option<String> {
        match command {
            Command::Hint | Command::Undo | Command::Save | Command::GiveUp
                if self.ending.is_some() =>
            {
                Some(Refusal::Over.to_string())
            }
            Command::Undo if self.play.run.actions().is_empty() => Some(t!("nothing-to-undo")),
            Command::NewDeal if self.is_fixed => Some(t!("chase-deal-is-fixed")),
            Command::Ghost if self.ghost.get().is_none_or(|ghost| ghost.is_none()) => {
                Some(t!("chase-no-ghost"))
            }
            _ => None,
        }
    }

    /// Call when it goes out of view, so that a score that is still unnamed is recorded.
    pub(crate) fn leave(&mut self, shell: &mut Shell) {
        self.demo = None;
        self.ending.iter_mut().for_each(|ending| ending.leave(shell));
    }

    /// Returns a command that ends this session, for the tab to carry out.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        mut inputs: Vec<Input>,
    ) -> Option<Command> {
        let mut departure = None;
        for input in inputs.drain(..) {
            let is_typing =
                self.demo.is_none() && self.ending.as_ref().is_some_and(Ending::wants_name);
            if !is_typing && !self.confirming_end && departure.is_none() {
                departure = self.handle(input, shell);
            }
        }
        // It is no letter, so it works in the name field too.
        let back = Command::BackToEditor;
        let goes_back = keys::all_presses(ui).iter().any(|it| it.is(back.key()) && !it.repeat)
            && !keys::dialog_is_open(ui);
        departure = departure.or(goes_back.then_some(back));

        let top = Panel::top("hud").frame(theme::bar(ui)).show(ui, |ui| hud::figures(ui, self));
        let bottom = Panel::bottom("controls")
            .frame(theme::bar(ui))
            .show(ui, |ui| hud::controls(ui, self, shell));
        inputs.extend(top.inner.or(bottom.inner).map(Input::Command));
        CentralPanel::no_frame().show(ui, |ui| inputs.extend(self.board(ui, shell)));
        self.dialogs(shell);

        for input in inputs {
            departure = departure.or(self.handle(input, shell));
            keys::release_focus(ui);
            ui.request_repaint();
        }
        departure
    }

    fn board(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Input> {
        if let Some(demo) = &mut self.demo {
            if demo.show(ui, &mut self.scene) {
                self.demo = None;
                ui.request_repaint();
            }
            return None;
        }
        let view = self.scene.show(ui, self.play.run.game());
        if self.ending.is_some() {
            return super::ending::show(self, &view, shell).map(Input::Command);
        }
        let game = self.play.run.game();
        if let Some(Some(cells)) = self.ghost.get().filter(|_| shell.settings.ghost) {
            overlays::ghost(&view, &mut self.ghost_glide, cells, game);
        }
        let hint = self.coach.hint(ui, &self.play.run);
        if self.shows_foresight {
            overlays::foresight(&view, game, hint);
        }
        overlays::hint(&view, game, hint);
        overlays::clicked_move(&view, game).map(Input::Move)
    }

    fn dialogs(&mut self, shell: &mut Shell) {
        SaveDialog::show(&mut self.save_dialog, &self.play, shell);
        if self.confirming_end {
            let text = t!("chase-give-up-text", score = self.game().score());
            let reply = widgets::question(
                &shell.ctx,
                &t!("chase-give-up-title"),
                &text,
                [(Button::new(t!("chase-give-up")).danger(), ())],
            );
            self.confirming_end = matches!(reply, Reply::Open);
            if let Reply::Done(()) = reply {
                self.end(shell);
            }
        }
    }

    fn handle(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        match input {
            Input::Zoom(zoom) => self.scene.board.zoom(zoom),
            Input::Command(Command::GiveUp) if self.demo.is_some() => self.demo = None,
            Input::Move(action) if self.ending.is_none() => self.step(action, shell),
            Input::Command(command) if self.refusal(command).is_none() => {
                return self.obey(command, shell);
            }
            Input::Move(_) | Input::Command(_) => {}
        }
        None
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) -> Option<Command> {
        let last_chance = self.ending.as_mut().and_then(Ending::last_chance).cloned();
        match (command, last_chance) {
            (Command::Hint, _) => {
                self.coach.ask();
                self.play.assisted = true;
                self.autosave(shell);
            }
            (Command::Undo, _) => {
                self.play.run = self.rewound(self.play.run.actions().len() - 1);
                self.play.assisted = true;
                self.coach.forget_hint();
                shell.store.autosave(&self.play);
            }
            (Command::Foresight, _) => self.shows_foresight ^= true,
            (Command::Ghost, _) => shell.settings.ghost ^= true,
            (Command::Save, _) => self.save_dialog = Some(SaveDialog::new(&self.play)),
            (Command::GiveUp, _) => {
                self.confirming_end = true;
                keys::swallow(&shell.ctx);
            }
            (Command::Retry, _) => self.restart(0, shell),
            (Command::WatchHow, Some(chance)) => {
                self.demo = Some(Demo::new(
                    &shell.ctx,
                    self.rewound(chance.turn).game().clone(),
                    chance.route.moves,
                ));
            }
            (Command::RetryFromThere, Some(chance)) => {
                self.restart(chance.turn, shell);
                self.coach.plan(self.play.run.actions(), &chance.route.moves);
            }
            (Command::WatchHow | Command::RetryFromThere, None) => {}
            (Command::NextLevel, _) => {
                return (self.game().outcome() == Outcome::Won).then_some(command);
            }
            (Command::NewDeal | Command::Levels | Command::Edit | Command::BackToEditor, _) => {
                return Some(command);
            }
        }
        None
    }

    fn step(&mut self, action: Move, shell: &mut Shell) {
        let Ok(events) = self.play.run.apply(action) else {
            let wall = action.destination(self.game().position().potter);
            return self.scene.effects.flash(&shell.ctx, wall, Palette::of(&shell.ctx).text);
        };
        self.scene.celebrate(&shell.ctx, self.play.run.game(), &events);
        self.coach.forget_hint();
        if self.game().outcome() == Outcome::Playing {
            self.autosave(shell)
        } else {
            self.end(shell)
        }
    }

    fn autosave(&self, shell: &Shell) {
        if !self.play.run.actions().is_empty() {
            shell.store.autosave(&self.play);
        }
    }

    fn end(&mut self, shell: &mut Shell) {
        shell.store.finish(&self.play);
        let lost = self.game().outcome() != Outcome::Won;
        let review = lost.then(|| {
            self.coach.last_chance(&shell.ctx, self.opening.game(), self.play.run.actions())
        });
        self.ending = Some(Ending::new(&self.play, review, shell));
    }

    /// This game as it was after `turns` turns.
    fn rewound(&self, turns: usize) -> Run<Chase> {
        let mut run = self.opening.clone();
        // They were all accepted once, so they are again.
        self.play.run.actions()[..turns].iter().for_each(|action| drop(run.apply(*action)));
        run
    }

    /// A new game on the same deal that keeps the first `turns` moves.
    fn restart(&mut self, turns: usize, shell: &mut Shell) {
        self.leave(shell);
        self.ending = None;
        self.play = Play::new(self.rewound(turns), self.play.map_name.clone());
        self.play.assisted = turns > 0;
        self.coach.forget_hint();
        self.autosave(shell);
        self.begin(shell);
    }

    fn begin(&mut self, shell: &Shell) {
        let ctx: &Context = &shell.ctx;
        keys::release_focus(ctx);
        self.scene.effects.ring(ctx, self.play.run.game().position().potter, Palette::of(ctx).blue);
        let (store, mut game, start) =
            (shell.store.clone(), self.opening.game().clone(), self.opening.start().clone());
        let rival = self.rival.clone();
        self.ghost = Later::spawn(ctx, move || {
            let first = game.position().potter;
            let best = rival.or_else(|| store.best_run(&start))?;
            let rest = best
                .actions()
                .iter()
                .map_while(|action| game.apply(action).ok().map(|_| game.position().potter));
            Some(std::iter::once(first).chain(rest).collect())
        });
    }
}
