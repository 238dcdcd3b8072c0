//! What the tabs share, and how they ask for one another.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::{Context, Ui};

use crate::engine::chase::Chase;
use crate::engine::dice::Seed;
use crate::engine::map::Map;
use crate::i18n::t;
use crate::store::map_file::OpenedMap;
use crate::store::settings::{Settings, Tab};
use crate::store::{AnyPlay, Home, Play, Store, StoreError};
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::notices::Notices;

pub(crate) trait TabView {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// The F1 page.
    fn help(&self, ctx: &Context) -> Help;

    /// What the window's title names.
    fn subject(&self) -> Option<String> {
        None
    }

    /// Takes a map file that was opened for this tab or dropped on it.
    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell);

    /// The tab has just come into view, and stored data may have changed since it was last there.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// Another tab is about to come into view.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// The window is closing.
    fn close(&mut self, _shell: &mut Shell) {}
}

#[derive(Clone, Debug)]
pub(crate) struct NamedMap {
    pub name: String,
    pub map: Arc<Map>,
}

pub(crate) enum Request {
    Show(Tab),
    /// Asks the user for a map file, for a tab's `open_map`.
    ChooseMap(Tab),
    OpenMap(Tab, PathBuf),
    /// Plays the editor's drawing, on the given deal or else a new one.
    Playtest(NamedMap, Option<Seed>),
    /// Offers the editor's drawing as the RPG's next world.
    PlaytestWorld,
    EditCopy(NamedMap),
    Resume(Box<AnyPlay>),
    /// Plays this game's deal against its ghost.
    Race(Box<Play<Chase>>),
}

/// A random seed that is short enough to read out or type.
pub(crate) fn fresh_seed() -> Seed {
    Seed(rand::random_range(0..1_000_000))
}

type Sequel = Box<dyn FnOnce(&mut Shell) + Send>;

pub(crate) struct Shell {
    pub ctx: Context,
    pub store: Store,
    /// Changes are applied and saved by the app.
    pub settings: Settings,
    pub notices: Notices,
    /// The `Highscores.dat` named on the command line.
    pub highscores: Option<PathBuf>,
    /// The editor's drawing as it was when the editor was last in view.
    pub drawing: Option<NamedMap>,
    /// A score was recorded since the table was last opened.
    pub has_new_score: bool,
    requests: Vec<Request>,
    writes: Vec<Job<Sequel>>,
    writes_done: u64,
    autosave_failures: Receiver<StoreError>,
    home_failure_told: bool,
}

impl Shell {
    pub(crate) fn new(ctx: &Context, home: Home, settings: Settings) -> Self {
        let (failures, autosave_failures) = mpsc::channel();
        let window = ctx.clone();
        let store = Store::reporting(home, move |error| {
            if failures.send(error).is_ok() {
                window.request_repaint();
            }
        });
        Self {
            ctx: ctx.clone(),
            store,
            settings,
            notices: Notices::default(),
            highscores: None,
            drawing: None,
            has_new_score: false,
            requests: Vec::new(),
            writes: Vec::new(),
            writes_done: 0,
            autosave_failures,
            home_failure_told: false,
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Runs a write on a worker, and then `sequel` here. The window waits for it before it closes.
    pub(crate) fn write<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        sequel: impl FnOnce(T, &mut Self) + Send + 'static,
    ) {
        let store = self.store.clone();
        self.writes.push(Job::spawn(&self.ctx, move || {
            let result = work(&store);
            Box::new(move |shell: &mut Self| sequel(result, shell)) as Sequel
        }));
    }

    /// Runs a write, and shows the sentence that it gives or its error.
    pub(crate) fn write_and_tell(
        &mut self,
        work: impl FnOnce(&Store) -> Result<String, StoreError> + Send + 'static,
    ) {
        self.write(work, |result, shell| match result {
            Ok(news) => shell.notices.done(news),
            Err(error) => shell.notices.fail(error),
        });
    }

    /// Rises when a `write` ends, so that a list of stored data knows to load again.
    pub(crate) fn writes_done(&self) -> u64 {
        self.writes_done
    }

    /// For writes that the user didn't ask for. They all fail together, so one notice does.
    pub(crate) fn report_home_failure(&mut self, error: &StoreError) {
        if !std::mem::replace(&mut self.home_failure_told, true) {
            self.notices.fail(t!("home-unwritable", cause = error.to_string()));
        }
    }

    /// Where a dialog for maps starts: beside the last map, else among the user's own.
    pub(crate) fn map_folder(&self) -> PathBuf {
        let recent = self.settings.recent_files.first().and_then(|file| file.parent());
        recent.filter(|folder| folder.is_dir()).map(PathBuf::from).unwrap_or_else(|| {
            let own = self.store.home().maps();
            if std::fs::create_dir_all(&own).is_ok() { own } else { PathBuf::from(".") }
        })
    }

    pub(crate) fn poll(&mut self) {
        while let Ok(error) = self.autosave_failures.try_recv() {
            self.report_home_failure(&error);
        }
        for mut write in std::mem::take(&mut self.writes) {
            match write.poll() {
                Some(sequel) => {
                    self.writes_done += 1;
                    sequel(self);
                }
                None => self.writes.push(write),
            }
        }
    }

    pub(crate) fn finish_writes(&mut self) {
        while let Some(mut write) = self.writes.pop() {
            write.wait().into_iter().for_each(|sequel| sequel(self));
        }
        self.store.flush();
    }
}
