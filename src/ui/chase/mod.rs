//! The Chase tab.

mod advisor;
mod chase_screen;
mod command;
mod dealing;
mod demo;
mod ending;
mod hud;
mod loss_analysis;
mod overlays;
mod picker;
mod playing;
mod status_pages;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use chase_screen::ChaseScreen;
use command::{ChaseCommand, ChaseInput};
use dealing::{DealRequest, DealtGame, Setting};
use egui::{CentralPanel, Context, Ui};
use picker::{GameChoice, LevelPicker, PlayerProgress};
use status_pages::{dealing_page, refusal_page};

use crate::engine::chase::{Chase, ChaseRefusal, Move};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::i18n::t;
use crate::store::files::Stamp;
use crate::store::map_file::{MapFile, OpenedMap};
use crate::store::settings::Tab;
use crate::store::{Play, bundled};
use crate::ui::kit::control::Control;
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::{board, keys, theme, widgets};
use crate::ui::shell::{Request, Shell, TabView};

enum ChaseTabState {
    /// The tab has yet to be shown.
    Unopened,
    /// Finding out what to open on.
    Opening(Option<Job<PlayerProgress>>),
    Picking(Box<LevelPicker>),
    Dealing(Setting, Job<Result<DealtGame, ChaseRefusal>>),
    Refused(Setting, ChaseRefusal),
    Playing(Box<ChaseScreen>),
}

pub(crate) struct ChaseTab {
    screen: ChaseTabState,
    /// From the command line, for the first game.
    seed: Option<Seed>,
    /// Moves made while the game is being dealt.
    early_inputs: Vec<ChaseInput>,
    /// The file that the map came from.
    source: Option<Stamp>,
    /// The one that was last opened or played, for the picker to show.
    pack: Arc<Pack>,
}

impl ChaseTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self {
            screen: ChaseTabState::Unopened,
            seed,
            early_inputs: Vec::new(),
            source: None,
            pack: Arc::clone(bundled::campaign()),
        }
    }

    pub(crate) fn playtest(
        &mut self,
        level: AnyLevel,
        from: Option<(Seed, Vec<Move>)>,
        shell: &mut Shell,
    ) {
        let deal = from.map_or_else(
            || DealRequest::of(&level, shell.settings.fair_deals),
            |(seed, moves)| DealRequest::After(seed, moves),
        );
        self.source = None;
        self.start(Setting { level, is_playtest: true }, deal, shell);
    }

    pub(crate) fn resume(&mut self, play: Play<Chase>, shell: &mut Shell) {
        self.choose(GameChoice(self.level_of(&play), DealRequest::Resumed(Box::new(play))), shell);
    }

    pub(crate) fn race(&mut self, rival: Play<Chase>, shell: &mut Shell) {
        shell.settings.ghost = true;
        self.choose(
            GameChoice(self.level_of(&rival), DealRequest::Against(Box::new(rival.run))),
            shell,
        );
    }

    fn level_of(&self, play: &Play<Chase>) -> AnyLevel {
        play.level_in(&[std::slice::from_ref(&self.pack), bundled::packs()].concat())
    }

    fn choose(&mut self, GameChoice(level, deal): GameChoice, shell: &mut Shell) {
        self.source = None;
        if let Some(level) = level.in_pack() {
            self.pack = Arc::clone(&level.pack);
        }
        self.start(Setting { level, is_playtest: false }, deal, shell);
    }

    fn start(&mut self, level: Setting, deal: DealRequest, shell: &mut Shell) {
        let job = dealing::deal(&shell.ctx, &level, deal);
        self.switch_to(ChaseTabState::Dealing(level, job), shell);
    }

    fn switch_to(&mut self, screen: ChaseTabState, shell: &mut Shell) {
        self.close(shell);
        self.screen = screen;
        self.early_inputs.clear();
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn pick(&mut self, shell: &mut Shell) {
        self.source = None;
        let progress = PlayerProgress::load(shell, &self.pack);
        self.switch_to(
            ChaseTabState::Picking(Box::new(LevelPicker::new(progress, &self.pack, shell))),
            shell,
        );
    }

    /// A newcomer, and anyone with no game to continue, lands on a level that is ready to play.
    fn open_on(&mut self, progress: PlayerProgress, shell: &mut Shell) {
        let moves = std::mem::take(&mut self.early_inputs);
        match (self.seed.take(), &progress.unfinished, progress.packs[0].next_level()) {
            (Some(seed), ..) => self.choose(
                GameChoice(bundled::free_play()[0].level(), DealRequest::Exact(seed)),
                shell,
            ),
            (None, None, Some(next))
                if progress.unreadable.is_empty() && progress.has_only_the_campaign() =>
            {
                self.play_level(next, shell)
            }
            _ => {
                let picker = LevelPicker::new(Job::done(progress), &self.pack, shell);
                return self.switch_to(ChaseTabState::Picking(Box::new(picker)), shell);
            }
        }
        self.early_inputs = moves;
    }

    fn play_level(&mut self, level: PackLevel, shell: &mut Shell) {
        self.choose(GameChoice::of(level, shell), shell);
    }

    fn depart(&mut self, command: ChaseCommand, level: Setting, shell: &mut Shell) {
        match (command, &self.screen) {
            (ChaseCommand::NewDeal, ChaseTabState::Dealing(..)) => {
                self.start(level, DealRequest::random(false), shell)
            }
            (ChaseCommand::NewDeal, _) => {
                self.start(level, DealRequest::random(shell.settings.fair_deals), shell)
            }
            (ChaseCommand::Edit | ChaseCommand::BackToEditor, _) if level.is_playtest => {
                shell.request(Request::Show(Tab::Editor))
            }
            (ChaseCommand::Edit, _) => shell.request(match &self.source {
                Some(file) => Request::OpenMap(Tab::Editor, file.path.clone()),
                None => Request::Edit(level.level),
            }),
            (ChaseCommand::NextLevel, ChaseTabState::Playing(screen)) => {
                if let Some(next) = screen.next_level() {
                    self.play_level(next, shell);
                }
            }
            (ChaseCommand::Levels, _) => self.pick(shell),
            _ => {}
        }
    }

    fn take_answers(&mut self, shell: &mut Shell) {
        match &mut self.screen {
            ChaseTabState::Opening(job) => match widgets::wait_for(&shell.ctx, job) {
                Some(progress) => self.open_on(progress, shell),
                None if job.is_none() => self.pick(shell),
                None => {}
            },
            ChaseTabState::Dealing(level, job) => match job.poll() {
                Some(Ok(Ok(dealt))) => {
                    self.screen = ChaseTabState::Playing(Box::new(ChaseScreen::new(
                        level.clone(),
                        dealt,
                        shell,
                    )))
                }
                Some(Ok(Err(refusal))) => {
                    self.screen = ChaseTabState::Refused(level.clone(), refusal)
                }
                Some(Err(_)) => self.pick(shell),
                None => {}
            },
            _ => {}
        }
    }
}

impl TabView for ChaseTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_answers(shell);
        let inputs: Vec<ChaseInput> =
            keys::presses(ui).into_iter().filter_map(ChaseInput::of).collect();
        let moves = inputs.iter().filter(|input| matches!(input, ChaseInput::Move(_)));
        let tab_command = match &mut self.screen {
            ChaseTabState::Picking(picker) => {
                if let Some(choice) = picker.show(ui, shell) {
                    self.choose(choice, shell);
                }
                None
            }
            ChaseTabState::Playing(screen) => {
                let inputs = [std::mem::take(&mut self.early_inputs), inputs].concat();
                playing::show(ui, screen, shell, inputs)
                    .map(|command| (command, screen.setting.clone()))
            }
            ChaseTabState::Refused(level, refusal) => {
                refusal_page(ui, level, refusal, &inputs).map(|command| (command, level.clone()))
            }
            ChaseTabState::Dealing(level, _) => {
                self.early_inputs.extend(moves);
                dealing_page(ui, level, &inputs).map(|command| (command, level.clone()))
            }
            ChaseTabState::Unopened | ChaseTabState::Opening(_) => {
                self.early_inputs.extend(moves);
                CentralPanel::default().frame(theme::page(ui)).show(ui, |_| {});
                None
            }
        };
        if let Some((command, level)) = tab_command {
            self.depart(command, level, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        if let ChaseTabState::Playing(screen) = &self.screen
            && screen.setting.is_playtest
        {
            shell.playtested = Some(screen.run().clone());
        }
        self.close(shell);
    }

    fn enter(&mut self, shell: &mut Shell) {
        if let Some(file) = self.source.take_if(|file| file.is_outdated()) {
            shell.notices.tell(t!("chase-file-changed", file = file.path.display().to_string()));
            shell.request(Request::OpenMap(Tab::Chase, file.path));
        }
        match self.screen {
            ChaseTabState::Unopened => {
                self.screen = ChaseTabState::Opening(Some(PlayerProgress::load(shell, &self.pack)));
            }
            ChaseTabState::Picking(_) => self.pick(shell),
            ChaseTabState::Playing(ref screen) if screen.session.is_anothers(shell) => {
                self.pick(shell)
            }
            _ => {}
        }
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        let MapFile { level, is_whole_pack, .. } = opened.file;
        if is_whole_pack || !level.spec().is_playable_in(GameKind::Chase) {
            self.pack = level.to_pack_level().pack;
            return self.pick(shell);
        }
        let typed =
            if let ChaseTabState::Picking(picker) = &self.screen { picker.seed() } else { None };
        let deal = self
            .seed
            .take()
            .or(typed)
            .map_or_else(|| DealRequest::of(&level, shell.settings.fair_deals), DealRequest::Exact);
        let is_whole_file = level.in_pack().is_none_or(|it| it.pack.levels.len() == 1);
        self.choose(GameChoice(level, deal), shell);
        self.source = is_whole_file.then(|| Stamp::of(opened.path));
    }

    fn close(&mut self, shell: &mut Shell) {
        if let ChaseTabState::Playing(screen) = &mut self.screen {
            screen.demo = None;
            screen.session.go_out_of_view(shell);
        }
    }

    fn subject(&self) -> Option<String> {
        if let ChaseTabState::Playing(screen) = &self.screen { Some(screen.title()) } else { None }
    }

    fn help(&self, ctx: &Context) -> Help {
        let mut keys = vec![(t!("key-arrows"), t!("help-step")), ("Space".into(), t!("help-wait"))];
        keys.extend(ChaseCommand::ALL.iter().filter_map(|command| command.help(ctx)));
        keys.push((keys::name(ctx, board::ZOOM_FIT), t!("zoom-fit")));
        let rules = vec![
            (pieces::POTTER, t!("help-potter")),
            (pieces::GEM, t!("help-gems")),
            (pieces::GNOME, t!("help-gnome")),
            (pieces::TRAAL, t!("help-traal")),
            (pieces::TRAAL_WANDERING, t!("help-traal-steps")),
            (pieces::PARCHMENT, t!("help-par")),
        ];
        Help { title: t!("help-chase"), rules, keys }
    }
}
