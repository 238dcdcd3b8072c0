//! What the tabs share, and how they ask for one another.

mod request;
mod writes;

use std::path::PathBuf;

use egui::{Context, Ui};
pub(crate) use request::Request;
use writes::Writes;

use crate::engine::chase::Chase;
use crate::engine::dice::Seed;
use crate::engine::edit::Clip;
use crate::engine::game::Run;
use crate::engine::pack::AnyLevel;
use crate::i18n::placeholder_names;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Settings;
use crate::store::{Home, Player, PlayerName, Store};
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::notices::Notices;

/// What the app needs from each of its tabs.
pub(crate) trait TabView {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Returns the page that F1 shows.
    fn help(&self, ctx: &Context) -> Help;

    /// Returns what the window's title should name, such as the open file.
    fn subject(&self) -> Option<String> {
        None
    }

    /// Takes a map file that was opened for this tab or dropped on it.
    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell);

    /// This is called when the tab comes into view, or the player changes. Stored data may have
    /// changed since the tab was last shown.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// This is called before another tab comes into view, and when the window is asked to close.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// This is called when the window closes.
    fn close(&mut self, _shell: &mut Shell) {}
}

/// Returns a random seed that is short enough to read out or type.
pub(crate) fn fresh_seed() -> Seed {
    Seed(rand::random_range(0..1_000_000))
}

/// The state and the services that all tabs share.
pub(crate) struct Shell {
    pub ctx: Context,
    pub store: Store,
    /// A tab may change these freely. The app applies and saves the changes.
    pub settings: Settings,
    pub notices: Notices,
    /// The `Highscores.dat` named on the command line.
    pub highscores: Option<PathBuf>,
    /// The editor's drawing as it was when the editor was last in view.
    pub drawing: Option<AnyLevel>,
    /// What the editor last copied: the text that it put on the clipboard, and the clip itself,
    /// whose shape the text can't hold.
    pub copied: Option<(String, Clip)>,
    /// The last playtest, until the editor takes it.
    pub playtested: Option<Run<Chase>>,
    requests: Vec<Request>,
    writes: Writes,
}

impl Shell {
    pub(crate) fn new(ctx: &Context, home: Home, settings: Settings) -> Self {
        let window = ctx.clone();
        let store = Store::reporting(home, move || window.request_repaint());
        Self {
            ctx: ctx.clone(),
            store,
            settings,
            notices: Notices::default(),
            highscores: None,
            drawing: None,
            copied: None,
            playtested: None,
            requests: Vec::new(),
            writes: Writes::new(),
        }
    }

    /// Queues a request, which the app carries out in the next frame.
    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Reads the data home on a worker thread, as the current player. Cancelling the job stops the
    /// store from replaying stored games.
    pub(crate) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        let store = self.store.clone().of_player(self.player());
        Job::spawn(&self.ctx, move |cancel| Ok(work(&store.with_cancel(cancel))))
    }

    /// Returns the current player.
    pub(crate) fn player(&self) -> Player {
        Player { placeholders: placeholder_names(), ..self.settings.player() }
    }

    /// Gives a name to the current player, who has had none of their own. The games that were played
    /// here without a name become theirs.
    pub(crate) fn name_player(&mut self, name: &PlayerName) {
        let before = std::mem::replace(&mut self.settings.last_name, name.to_string());
        let earlier = self.settings.earlier_players.iter_mut();
        earlier.filter(|it| **it == before).for_each(|it| *it = name.to_string());
        self.store.name_unnamed_games(placeholder_names(), name.clone(), self.then(|(), _| ()));
    }

    /// Returns the folder in which a dialog for maps starts: that of the last map, or else that of
    /// the user's own maps.
    pub(crate) fn map_folder(&self) -> PathBuf {
        let recent = self.settings.recent_files.first().and_then(|file| file.parent());
        recent.filter(|folder| folder.is_dir()).map(PathBuf::from).unwrap_or_else(|| {
            let own = self.store.home().maps();
            if std::fs::create_dir_all(&own).is_ok() { own } else { PathBuf::from(".") }
        })
    }
}
