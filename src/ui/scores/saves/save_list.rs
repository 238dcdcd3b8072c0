//! Reads the list of saves. The list is shown as soon as the files are read. Each game is then
//! replayed on a worker, to check and summarise it, which takes seconds for a long game on a large
//! map.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use crate::i18n::{Language, t, title_of};
use crate::store::{AnyPlay, SaveEntry, StoreError};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::job::Job;
use crate::ui::scene::rpg::words;
use crate::ui::scene::{self, Shown};
use crate::ui::scores::list::StoreLoader;
use crate::ui::shell::Shell;

/// What a row shows of a game. The game itself is not kept in memory.
pub(super) struct SaveSummary {
    pub party: Option<String>,
    pub progress: String,
    pub assisted: bool,
    pub picture: Thumbnail,
}

impl SaveSummary {
    fn of(play: AnyPlay) -> Self {
        let (party, goal) = match &play {
            AnyPlay::Chase(play) => (None, play.run.game().goal()),
            AnyPlay::Rpg(play) => {
                (Some(words::party_summary(play.run.game())), play.run.game().goal())
            }
        };
        let progress = t!("saves-progress", goal = goal, turn = play.turns(), score = play.score());
        Self { party, progress, assisted: play.assisted(), picture: scene::thumbnail(&play) }
    }
}

/// One row of the list.
pub(super) struct SaveRow {
    pub entry: SaveEntry,
    /// This is `None` until the game has been checked.
    pub summary: Option<SaveSummary>,
}

impl SaveRow {
    /// The save's name, or else its map's. A file that can't be read is called by its file name.
    pub(super) fn title(&self) -> String {
        match &self.entry.label {
            Ok(label) => label.name.clone().unwrap_or_else(|| title_of(&label.map)),
            Err(_) => self.entry.path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}

type SaveEntries = Result<Vec<SaveEntry>, StoreError>;
/// The index of a save in the list, and the outcome of replaying it.
type SaveCheck = (usize, Result<SaveSummary, StoreError>);

/// The saves on the disk, and the jobs that read and check them.
#[derive(Default)]
pub(super) struct SaveList {
    /// This is `None` until the first load has ended.
    pub saves: Option<Result<Vec<SaveRow>, StoreError>>,
    /// The errors of the files that record how far each game has come, where they can't be read.
    pub unreadable_progress: Vec<StoreError>,
    loader: StoreLoader<(SaveEntries, Vec<StoreError>)>,
    checking: Option<(Job<()>, Receiver<SaveCheck>)>,
    /// The language that the summaries were written in.
    language: Option<Language>,
}

impl SaveList {
    pub(super) fn listed(&self) -> &[SaveRow] {
        self.saves.as_ref().and_then(|saves| saves.as_deref().ok()).unwrap_or_default()
    }

    /// Stops the checks. The next refresh reads the list again.
    pub(super) fn suspend(&mut self) {
        self.checking = None;
        self.loader.invalidate();
    }

    pub(super) fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    /// Takes in the workers' results. Call this in every frame. When the list has just been read
    /// again, it gives the paths that the list had before.
    pub(super) fn refresh(&mut self, shell: &Shell) -> Option<Vec<PathBuf>> {
        if self.language.replace(Language::current()) != self.language {
            self.suspend();
            self.saves = None;
        }
        self.take_checks();
        let (entries, unreadable) = self.loader.poll(shell, |store| {
            let saves = store.saves();
            let unreadable = store.unreadable_progress(saves.as_deref().unwrap_or_default());
            (saves, unreadable)
        })?;
        self.unreadable_progress = unreadable;

        let mut old = self.saves.take().and_then(Result::ok).unwrap_or_default();
        // An unchanged save keeps its summary until the new one comes.
        let list = |entry: SaveEntry| {
            let same = old
                .iter_mut()
                .find(|it| it.entry.date == entry.date && it.entry.path == entry.path);
            SaveRow { summary: same.and_then(|same| same.summary.take()), entry }
        };
        self.saves = Some(entries.map(|entries| entries.into_iter().map(list).collect()));
        self.checking = Some(check(self.listed(), shell));
        Some(old.into_iter().map(|save| save.entry.path).collect())
    }

    fn take_checks(&mut self) {
        let (Some((job, checks)), Some(Ok(saves))) = (&mut self.checking, &mut self.saves) else {
            return;
        };
        let has_ended = job.outcome().is_some();
        for (index, check) in checks.try_iter() {
            match check {
                Ok(summary) => saves[index].summary = Some(summary),
                Err(error) => saves[index].entry.label = Err(error),
            }
        }
        self.checking.take_if(|_| has_ended);
    }
}

/// Replays the saves on a worker, which stops once the receiver is dropped. Small saves go first,
/// so that they don't wait for a long game. Of the saves that already have a summary, only the
/// small ones are checked again, in case they have become assisted.
fn check(saves: &[SaveRow], shell: &Shell) -> (Job<()>, Receiver<SaveCheck>) {
    const SMALL_BYTES: u64 = 16 << 10;
    let is_due = |it: &SaveRow| {
        it.entry.label.is_ok() && (it.summary.is_none() || it.entry.bytes <= SMALL_BYTES)
    };
    let readable =
        saves.iter().enumerate().filter(|(_, it)| is_due(it)).map(|(index, it)| (index, &it.entry));
    let mut order: Vec<_> =
        readable.map(|(index, it)| (it.bytes.max(SMALL_BYTES), index, it.path.clone())).collect();
    order.sort();
    let ((sender, checks), ctx) = (mpsc::channel(), shell.ctx.clone());
    let job = shell.read(move |store| {
        for (_, index, path) in order {
            if sender.send((index, store.load(&path).map(SaveSummary::of))).is_err() {
                break;
            }
            ctx.request_repaint();
        }
    });
    (job, checks)
}
