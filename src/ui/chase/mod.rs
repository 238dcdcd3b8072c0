//! The Chase tab: choosing a level, dealing it, playing it, and playtesting the editor's map.

mod advisor;
mod chase_screen;
mod command;
mod dealing;
mod demo;
mod ending;
mod file_changes;
mod hud;
mod loss_analysis;
mod overlays;
mod pack_watcher;
mod picker;
mod playing;
mod status_pages;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use chase_screen::ChaseScreen;
use command::{ChaseCommand, ChaseInput};
use dealing::{DealRequest, DealtGame};
use egui::{CentralPanel, Context, Ui};
use pack_watcher::PackWatcher;
use picker::{GameChoice, LevelPicker, PickerExit, PlayerProgress};
use status_pages::{dealing_page, refusal_page};

use crate::engine::chase::{Chase, ChaseRefusal, Move};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::map::Tile;
use crate::engine::pack::{AnyLevel, Pack};
use crate::i18n::t;
use crate::store::files::FileStamp;
use crate::store::map_file::{MapFile, OpenedMap};
use crate::store::settings::Tab;
use crate::store::{Play, bundled};
use crate::ui::kit::control::Control;
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::{board, keys, theme, widgets};
use crate::ui::shell::{Request, Shell, TabView};

/// What the tab shows.
enum ChaseTabState {
    /// The tab has not been in view yet.
    Unopened,
    /// The player's progress is being read, to decide between their next level and the picker.
    Opening(Option<Job<PlayerProgress>>),
    /// The packs are being searched for the level of a saved game or a replay.
    FindingLevel(Option<Job<GameChoice>>),
    Picking(Box<LevelPicker>),
    Dealing(AnyLevel, Job<Result<DealtGame, ChaseRefusal>>),
    /// The level can't be played, for this reason.
    Refused(AnyLevel, ChaseRefusal),
    Playing(Box<ChaseScreen>),
}

impl ChaseTabState {
    fn level_mut(&mut self) -> Option<&mut AnyLevel> {
        match self {
            Self::Dealing(level, _) | Self::Refused(level, _) => Some(level),
            Self::Playing(screen) => Some(&mut screen.level),
            Self::Unopened | Self::Opening(_) | Self::FindingLevel(_) | Self::Picking(_) => None,
        }
    }

    /// The pack that the picker shows, or that the level on screen belongs to.
    fn pack(&mut self) -> Option<Arc<Pack>> {
        match self {
            Self::Picking(picker) => Some(Arc::clone(picker.pack())),
            _ => Some(Arc::clone(&self.level_mut()?.in_pack()?.pack)),
        }
    }
}

/// The Chase tab. It leads from the picker through dealing to a game, and back.
pub(crate) struct ChaseTab {
    state: ChaseTabState,
    /// While a playtest runs, this holds the state that comes back after it.
    before_playtest: Option<ChaseTabState>,
    /// While the picker is open, this holds the game that Esc goes back to, with its `map_file`.
    before_picker: Option<(Box<ChaseScreen>, Option<FileStamp>)>,
    /// The seed from the command line, until the first game has used it.
    seed: Option<Seed>,
    /// Moves that were made before the game was ready. They are played as soon as it is.
    early_inputs: Vec<ChaseInput>,
    /// The file of the player's game, if that is a single map. A pack knows its own file.
    map_file: Option<FileStamp>,
    /// The file of the single map on screen, while it is being read again because it has changed.
    rereading: Option<PathBuf>,
    /// The pack that was last opened, shown or played. The picker opens on it.
    pack: Arc<Pack>,
    pack_watcher: PackWatcher,
}

impl ChaseTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self {
            state: ChaseTabState::Unopened,
            before_playtest: None,
            before_picker: None,
            seed,
            early_inputs: Vec::new(),
            map_file: None,
            rereading: None,
            pack: Arc::clone(bundled::campaign()),
            pack_watcher: PackWatcher::default(),
        }
    }

    /// Plays the editor's level until the user goes back to the editor. `from` gives a deal and the
    /// moves that have already been made on it.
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
        let previous = self.start(level, deal, shell);
        self.before_playtest.get_or_insert(previous);
    }

    /// If a playtest is running, goes back to what the tab showed before it.
    fn end_playtest(&mut self, shell: &mut Shell) {
        if let Some(previous) = self.before_playtest.take() {
            self.switch_to(previous, shell);
        }
    }

    /// Continues a saved game.
    pub(crate) fn resume(&mut self, play: Play<Chase>, shell: &mut Shell) {
        self.start_stored(play, |play| DealRequest::Resumed(Box::new(play)), shell);
    }

    /// Starts a new game on the deal of `rival`, which is shown as a ghost.
    pub(crate) fn race(&mut self, rival: Play<Chase>, shell: &mut Shell) {
        shell.settings.ghost = true;
        self.start_stored(rival, |rival| DealRequest::Against(Box::new(rival.run)), shell);
    }

    /// Looks for a stored game's level in all the packs that the picker offers, and then deals.
    fn start_stored(
        &mut self,
        play: Play<Chase>,
        deal: fn(Play<Chase>) -> DealRequest,
        shell: &mut Shell,
    ) {
        let (opened, recent) = (Arc::clone(&self.pack), shell.settings.recent_files.clone());
        let job = shell.read(move |store| GameChoice {
            level: play.level_in(&store.packs(&opened, recent)),
            deal: deal(play),
        });
        self.forget_game();
        self.switch_to(ChaseTabState::FindingLevel(Some(job)), shell);
    }

    /// Drops what belongs to the game on screen, because the player has chosen something else.
    fn forget_game(&mut self) {
        self.before_playtest = None;
        self.before_picker = None;
        self.map_file = None;
        self.rereading = None;
    }

    /// Starts a game of the player's own, as opposed to a playtest.
    fn play(&mut self, GameChoice { level, deal }: GameChoice, shell: &mut Shell) {
        self.forget_game();
        if let Some(level) = level.in_pack() {
            self.pack = Arc::clone(&level.pack);
        }
        self.start(level, deal, shell);
    }

    /// Plays a game that was chosen on a worker, and keeps the moves that were made meanwhile.
    fn play_after_wait(&mut self, choice: GameChoice, shell: &mut Shell) {
        let moves = std::mem::take(&mut self.early_inputs);
        self.play(choice, shell);
        self.early_inputs = moves;
    }

    /// Begins to deal, and gives the state that the tab had before.
    fn start(&mut self, level: AnyLevel, deal: DealRequest, shell: &mut Shell) -> ChaseTabState {
        let job = dealing::deal(&shell.ctx, level.clone(), deal);
        self.switch_to(ChaseTabState::Dealing(level, job), shell)
    }

    /// Gives the state that the tab had before.
    fn switch_to(&mut self, state: ChaseTabState, shell: &mut Shell) -> ChaseTabState {
        self.close(shell);
        self.early_inputs.clear();
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
        std::mem::replace(&mut self.state, state)
    }

    fn open_picker(&mut self, shell: &mut Shell) {
        self.open_picker_with(PlayerProgress::load(shell, &self.pack), shell);
    }

    fn open_picker_with(&mut self, progress: Job<PlayerProgress>, shell: &mut Shell) {
        self.forget_game();
        // A game goes on after its pack's file is gone, but the picker must find that out anew.
        self.pack_watcher = PackWatcher::default();
        let picker = LevelPicker::new(progress, &self.pack, shell);
        self.switch_to(ChaseTabState::Picking(Box::new(picker)), shell);
    }

    /// Goes back to the game that the picker was opened from. If there is none, it plays `next`.
    fn leave_picker(&mut self, next: Option<GameChoice>, shell: &mut Shell) {
        let before = self.before_picker.take();
        match (before.filter(|it| !it.0.session.belongs_to_another_player(shell)), next) {
            (Some((screen, map_file)), _) => {
                self.map_file = map_file;
                self.switch_to(ChaseTabState::Playing(screen), shell);
            }
            (None, Some(next)) => self.play(next, shell),
            (None, None) => {}
        }
    }

    /// Decides what the tab shows first. A player who has only the campaign, and no game to
    /// continue, starts on their next level. Anyone else gets the picker.
    fn open_first_screen(&mut self, progress: PlayerProgress, shell: &mut Shell) {
        let choice = match (self.seed.take(), &progress.unfinished, progress.packs[0].next_level())
        {
            (Some(seed), ..) => GameChoice {
                level: bundled::free_play()[0].level(),
                deal: DealRequest::Exact(seed),
            },
            (None, None, Some(next))
                if progress.unreadable.is_empty() && progress.has_only_the_campaign() =>
            {
                GameChoice::of(next, shell)
            }
            _ => return self.open_picker_with(Job::done(progress), shell),
        };
        self.play_after_wait(choice, shell);
    }

    /// Carries out a command that leaves the deal on screen.
    fn run_command(&mut self, command: ChaseCommand, shell: &mut Shell) {
        let Some(level) = self.state.level_mut().cloned() else { return };
        match (command, &self.state) {
            (ChaseCommand::NewDeal, state) => {
                // During the search for a fair deal, this command takes any deal instead.
                let is_searching = matches!(state, ChaseTabState::Dealing(..));
                let deal = DealRequest::random(shell.settings.fair_deals && !is_searching);
                self.start(level, deal, shell);
            }
            (ChaseCommand::Edit | ChaseCommand::BackToEditor, _)
                if self.before_playtest.is_some() =>
            {
                shell.request(Request::Show(Tab::Editor))
            }
            (ChaseCommand::Edit, _) => shell.request(match &self.map_file {
                Some(file) => Request::OpenMap(Tab::Editor, file.path.clone()),
                None => Request::Edit(level),
            }),
            (ChaseCommand::NextLevel, ChaseTabState::Playing(screen)) => {
                if let Some(next) = screen.next_level() {
                    self.play(GameChoice::of(next, shell), shell);
                }
            }
            (ChaseCommand::Levels, _) => {
                let (is_playtest, map_file) =
                    (self.before_playtest.is_some(), self.map_file.take());
                let left = self.switch_to(ChaseTabState::Unopened, shell);
                self.open_picker(shell);
                if let (ChaseTabState::Playing(screen), false) = (left, is_playtest) {
                    self.before_picker = Some((screen, map_file));
                }
            }
            _ => {}
        }
    }

    /// Moves on to the next state when the job of the current one has ended.
    fn poll_jobs(&mut self, shell: &mut Shell) {
        match &mut self.state {
            ChaseTabState::Opening(job) => match widgets::wait_for(&shell.ctx, job) {
                Some(progress) => self.open_first_screen(progress, shell),
                None if job.is_none() => self.open_picker(shell),
                None => {}
            },
            ChaseTabState::FindingLevel(job) => match widgets::wait_for(&shell.ctx, job) {
                Some(choice) => self.play_after_wait(choice, shell),
                None if job.is_none() => self.open_picker(shell),
                None => {}
            },
            ChaseTabState::Dealing(level, job) => match job.poll() {
                Some(Ok(Ok(dealt))) => {
                    let is_playtest = self.before_playtest.is_some();
                    let screen = ChaseScreen::new(level.clone(), dealt, is_playtest, shell);
                    self.state = ChaseTabState::Playing(Box::new(screen));
                }
                Some(Ok(Err(refusal))) => {
                    self.state = ChaseTabState::Refused(level.clone(), refusal)
                }
                Some(Err(_)) => self.open_picker(shell),
                None => {}
            },
            _ => {}
        }
    }
}

impl TabView for ChaseTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.poll_jobs(shell);
        self.follow_files(shell);
        let inputs: Vec<ChaseInput> =
            keys::presses(ui).into_iter().filter_map(ChaseInput::of).collect();
        let moves = inputs.iter().filter(|input| matches!(input, ChaseInput::Move(_)));
        let command = match &mut self.state {
            ChaseTabState::Picking(picker) => {
                let choice = picker.show(ui, shell);
                self.pack = Arc::clone(picker.pack());
                match choice {
                    Some(PickerExit::Chosen(choice)) => self.play(choice, shell),
                    Some(PickerExit::Dismissed(next)) => self.leave_picker(next, shell),
                    None => {}
                }
                None
            }
            ChaseTabState::Playing(screen) => {
                let inputs = [std::mem::take(&mut self.early_inputs), inputs].concat();
                playing::show(ui, screen, shell, inputs)
            }
            ChaseTabState::Refused(level, refusal) => {
                refusal_page(ui, level, refusal, self.before_playtest.is_some(), &inputs)
            }
            ChaseTabState::Dealing(level, _) => {
                self.early_inputs.extend(moves);
                dealing_page(ui, level, &inputs)
            }
            ChaseTabState::Unopened
            | ChaseTabState::Opening(_)
            | ChaseTabState::FindingLevel(_) => {
                self.early_inputs.extend(moves);
                CentralPanel::default().frame(theme::page(ui)).show(ui, |_| {});
                None
            }
        };
        if let Some(command) = command {
            self.run_command(command, shell);
        }
    }

    /// Leaves a playtest's moves for the editor. A playtest that has no game yet ends here.
    fn leave(&mut self, shell: &mut Shell) {
        self.close(shell);
        match &self.state {
            ChaseTabState::Playing(screen) if screen.session.is_playtest => {
                shell.playtested = Some(screen.run().clone())
            }
            _ => self.end_playtest(shell),
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        // The editor takes the moves when it comes into view. So if they are gone, the user has
        // been back there, and has not just looked at another tab.
        if matches!(self.state, ChaseTabState::Playing(_)) && shell.playtested.is_none() {
            self.end_playtest(shell);
        }
        match &self.state {
            ChaseTabState::Unopened => {
                self.state = ChaseTabState::Opening(Some(PlayerProgress::load(shell, &self.pack)));
            }
            ChaseTabState::Picking(_) => {
                let before = self.before_picker.take();
                self.open_picker(shell);
                self.before_picker = before;
            }
            ChaseTabState::Playing(screen) if screen.session.belongs_to_another_player(shell) => {
                self.open_picker(shell)
            }
            _ => {}
        }
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        if self.keeps_game_after_rereading(&opened, shell) {
            return;
        }
        let MapFile { level, is_whole_pack, .. } = opened.file;
        if is_whole_pack || !level.spec().is_playable_in(GameKind::Chase) {
            self.pack = level.to_pack_level().pack;
            return self.open_picker(shell);
        }
        let typed =
            if let ChaseTabState::Picking(picker) = &self.state { picker.seed() } else { None };
        let deal = self
            .seed
            .take()
            .or(typed)
            .map_or_else(|| DealRequest::of(&level, shell.settings.fair_deals), DealRequest::Exact);
        let is_single_map = level
            .in_pack()
            .is_none_or(|it| it.pack.file_path.is_none() && it.pack.levels.len() == 1);
        self.play(GameChoice { level, deal }, shell);
        self.map_file = is_single_map.then(|| FileStamp::of(opened.path));
    }

    fn close(&mut self, shell: &mut Shell) {
        if let ChaseTabState::Playing(screen) = &mut self.state {
            screen.demo = None;
            screen.session.go_out_of_view(shell);
        }
    }

    fn subject(&self) -> Option<String> {
        if let ChaseTabState::Playing(screen) = &self.state {
            Some(screen.level.title())
        } else {
            None
        }
    }

    fn help(&self, ctx: &Context) -> Help {
        let mut keys = vec![(t!("key-arrows"), t!("help-step")), ("Space".into(), t!("help-wait"))];
        keys.extend(ChaseCommand::ALL.iter().filter_map(|command| command.help(ctx)));
        keys.push((keys::name(ctx, board::ZOOM_FIT), t!("zoom-fit")));
        let mut rules = vec![
            (pieces::POTTER, t!("help-potter")),
            (pieces::GEM, t!("help-gems")),
            (pieces::GNOME, t!("help-gnome")),
            (pieces::TRAAL, t!("help-traal")),
            (pieces::TRAAL_WANDERING, t!("help-traal-steps")),
            (pieces::PARCHMENT, t!("help-par")),
        ];
        let puzzle_pieces = Tile::PUZZLE_PALETTE.into_iter();
        rules.extend(puzzle_pieces.filter_map(|tile| Some((pieces::of(tile), tile.rule()?))));
        Help { title: t!("help-chase"), rules, keys }
    }
}
