//! The Chase tab.

mod bout;
mod coach;
mod command;
mod dealing;
mod demo;
mod ending;
mod hud;
mod interlude;
mod overlays;
mod picker;

mod playing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{CentralPanel, Context, Ui};

use crate::engine::chase::{Chase, Refusal};
use crate::engine::dice::Seed;
use crate::i18n::t;
use crate::store::Play;
use crate::store::bundled::{self, CampaignLevel};
use crate::store::files::Stamp;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::kit::control::Control;
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::{board, keys, theme, widgets};
use crate::ui::shell::{NamedMap, Request, Shell, TabView};
use bout::Bout;
use command::{Command, Input};
use dealing::{Deal, Dealt, Setting};
use interlude::{dealing_page, refusal_page};
use picker::{Choice, Picker, Progress};

enum Screen {
    /// The tab has yet to be shown.
    Unopened,
    /// Finding out what to open on.
    Opening(Option<Job<Progress>>),
    Picking(Box<Picker>),
    Dealing(Setting, Job<Result<Dealt, Refusal>>),
    Refused(Setting, Refusal),
    Playing(Box<Bout>),
}

pub(crate) struct ChaseTab {
    screen: Screen,
    /// From the command line, for the first game.
    seed: Option<Seed>,
    /// Moves made while the game is being dealt.
    early_inputs: Vec<Input>,
    /// The file that the map came from.
    source: Option<Stamp>,
}

impl ChaseTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self { screen: Screen::Unopened, seed, early_inputs: Vec::new(), source: None }
    }

    pub(crate) fn playtest(&mut self, map: NamedMap, seed: Option<Seed>, shell: &mut Shell) {
        // Or each round of drawing and trying would leave a save behind.
        if let Screen::Playing(bout) = &self.screen
            && bout.setting.is_playtest
            && bout.setting.map.map != map.map
        {
            shell.store.finish(bout.session.play());
        }
        let deal = seed.map_or_else(|| Deal::random(shell.settings.fair_deals), Deal::Exact);
        self.source = None;
        self.start(Setting { map, is_playtest: true }, deal, shell);
    }

    pub(crate) fn resume(&mut self, play: Play<Chase>, shell: &mut Shell) {
        let map =
            NamedMap { name: play.map_name.clone(), map: Arc::clone(&play.run.start().level.map) };
        self.choose(Choice(map, Deal::Resumed(Box::new(play))), shell);
    }

    pub(crate) fn race(&mut self, rival: Play<Chase>, shell: &mut Shell) {
        let map = NamedMap { name: rival.map_name, map: Arc::clone(&rival.run.start().level.map) };
        shell.settings.ghost = true;
        self.choose(Choice(map, Deal::Against(Box::new(rival.run))), shell);
    }

    fn choose(&mut self, Choice(map, deal): Choice, shell: &mut Shell) {
        self.source = None;
        self.start(Setting { map, is_playtest: false }, deal, shell);
    }

    fn start(&mut self, level: Setting, deal: Deal, shell: &mut Shell) {
        let job = dealing::deal(&shell.ctx, &level, deal);
        self.switch_to(Screen::Dealing(level, job), shell);
    }

    fn switch_to(&mut self, screen: Screen, shell: &mut Shell) {
        self.close(shell);
        self.screen = screen;
        self.early_inputs.clear();
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn pick(&mut self, shell: &mut Shell) {
        self.source = None;
        self.switch_to(
            Screen::Picking(Box::new(Picker::new(shell.read(Progress::load), shell))),
            shell,
        );
    }

    /// A newcomer, and anyone with no game to continue, lands on a level that is ready to play.
    fn open_on(&mut self, progress: Progress, shell: &mut Shell) {
        let moves = std::mem::take(&mut self.early_inputs);
        match (self.seed.take(), &progress.unfinished, progress.next_level()) {
            (Some(seed), ..) => {
                let first = &bundled::free_play()[0];
                self.choose(
                    Choice(
                        NamedMap { name: first.name.clone(), map: Arc::clone(&first.map) },
                        Deal::Exact(seed),
                    ),
                    shell,
                );
            }
            (None, None, Some(next)) if progress.unreadable.is_empty() => {
                self.play_level(&bundled::campaign()[next], shell)
            }
            _ => {
                return self.switch_to(
                    Screen::Picking(Box::new(Picker::new(Job::done(progress), shell))),
                    shell,
                );
            }
        }
        self.early_inputs = moves;
    }

    fn play_level(&mut self, level: &CampaignLevel, shell: &mut Shell) {
        let map = NamedMap { name: level.name.clone(), map: Arc::clone(&level.map) };
        self.choose(Choice(map, Deal::Exact(Seed::default())), shell);
    }

    fn depart(&mut self, command: Command, level: Setting, shell: &mut Shell) {
        match (command, &self.screen) {
            (Command::NewDeal, Screen::Dealing(..)) => {
                self.start(level, Deal::random(false), shell)
            }
            (Command::NewDeal, _) => {
                self.start(level, Deal::random(shell.settings.fair_deals), shell)
            }
            (Command::Edit | Command::BackToEditor, _) if level.is_playtest => {
                shell.request(Request::Show(Tab::Editor))
            }
            (Command::Edit, _) => shell.request(match &self.source {
                Some(file) => Request::OpenMap(Tab::Editor, file.path.clone()),
                None => Request::EditCopy(level.map),
            }),
            (Command::NextLevel, Screen::Playing(bout)) => {
                if let Some(next) = bout.next_level() {
                    self.play_level(next, shell);
                }
            }
            (Command::Levels, _) => self.pick(shell),
            _ => {}
        }
    }

    fn take_answers(&mut self, shell: &mut Shell) {
        match &mut self.screen {
            Screen::Opening(job) => match widgets::wait_for(&shell.ctx, job) {
                Some(progress) => self.open_on(progress, shell),
                None if job.is_none() => self.pick(shell),
                None => {}
            },
            Screen::Dealing(level, job) => match job.poll() {
                Some(Ok(Ok(dealt))) => {
                    self.screen = Screen::Playing(Box::new(Bout::new(level.clone(), dealt, shell)))
                }
                Some(Ok(Err(refusal))) => self.screen = Screen::Refused(level.clone(), refusal),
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
        let inputs: Vec<Input> = keys::presses(ui).into_iter().filter_map(Input::of).collect();
        let moves = inputs.iter().filter(|input| matches!(input, Input::Move(_)));
        let departure = match &mut self.screen {
            Screen::Picking(picker) => {
                if let Some(choice) = picker.show(ui, shell) {
                    self.choose(choice, shell);
                }
                None
            }
            Screen::Playing(bout) => {
                let inputs = [std::mem::take(&mut self.early_inputs), inputs].concat();
                playing::show(ui, bout, shell, inputs)
                    .map(|command| (command, bout.setting.clone()))
            }
            Screen::Refused(level, refusal) => {
                refusal_page(ui, level, refusal, &inputs).map(|command| (command, level.clone()))
            }
            Screen::Dealing(level, _) => {
                self.early_inputs.extend(moves);
                dealing_page(ui, level, &inputs).map(|command| (command, level.clone()))
            }
            Screen::Unopened | Screen::Opening(_) => {
                self.early_inputs.extend(moves);
                CentralPanel::default().frame(theme::page(ui)).show(ui, |_| {});
                None
            }
        };
        if let Some((command, level)) = departure {
            self.depart(command, level, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.close(shell);
    }

    fn enter(&mut self, shell: &mut Shell) {
        if let Some(file) = self.source.take_if(|file| file.is_outdated()) {
            shell.notices.tell(t!("chase-file-changed", file = file.path.display().to_string()));
            shell.request(Request::OpenMap(Tab::Chase, file.path));
        }
        match self.screen {
            Screen::Unopened => {
                self.screen = Screen::Opening(Some(shell.read(Progress::load)));
            }
            Screen::Picking(_) => self.pick(shell),
            _ => {}
        }
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        let typed = if let Screen::Picking(picker) = &self.screen { picker.seed() } else { None };
        let deal = self
            .seed
            .take()
            .or(typed)
            .map_or_else(|| Deal::random(shell.settings.fair_deals), Deal::Exact);
        self.choose(
            Choice(NamedMap { name: opened.file.name, map: Arc::new(opened.file.read.map) }, deal),
            shell,
        );
        self.source = Some(Stamp::of(opened.path));
    }

    fn close(&mut self, shell: &mut Shell) {
        if let Screen::Playing(bout) = &mut self.screen {
            bout.demo = None;
            bout.session.go_out_of_view(shell);
        }
    }

    fn subject(&self) -> Option<String> {
        if let Screen::Playing(bout) = &self.screen { Some(bout.title()) } else { None }
    }

    fn help(&self, ctx: &Context) -> Help {
        let mut keys = vec![(t!("key-arrows"), t!("help-step")), ("Space".into(), t!("help-wait"))];
        keys.extend(Command::ALL.iter().filter_map(|command| command.help(ctx)));
        keys.push((keys::name(ctx, board::ZOOM_FIT), t!("zoom-fit")));
        let rules = vec![
            (pieces::POTTER, t!("help-potter")),
            (pieces::GEM, t!("help-gems")),
            (pieces::GNOME, t!("help-gnome")),
            (pieces::TRAAL, t!("help-traal")),
            (pieces::TRAAL_RESTING, t!("help-traal-steps")),
            (pieces::PARCHMENT, t!("help-par")),
        ];
        Help { title: t!("help-chase"), rules, keys }
    }
}
