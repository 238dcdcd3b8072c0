//! The list of saves. It shows as soon as the files are read, and each game is played through behind
//! it, which takes seconds for a long one on a large map.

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

/// What a row shows of a game, which is not kept in memory.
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

pub(super) struct ListedSave {
    pub entry: SaveEntry,
    /// `None` until the game has been checked.
    pub summary: Option<SaveSummary>,
}

impl ListedSave {
    /// A file that can't be used goes by its own name.
    pub(super) fn title(&self) -> String {
        match &self.entry.label {
            Ok(label) => label.name.clone().unwrap_or_else(|| title_of(&label.map)),
            Err(_) => self.entry.path.file_name().unwrap_or_default().display().to_string(),
        }
    }
}

type SaveEntries = Result<Vec<SaveEntry>, StoreError>;
type SaveCheck = (usize, Result<SaveSummary, StoreError>);

#[derive(Default)]
pub(super) struct SaveList {
    /// `None` until the first load.
    pub saves: Option<Result<Vec<ListedSave>, StoreError>>,
    pub unreadable_progress: Vec<StoreError>,
    loader: StoreLoader<(SaveEntries, Vec<StoreError>)>,
    checking: Option<(Job<()>, Receiver<SaveCheck>)>,
    /// That of the summaries.
    language: Option<Language>,
}

impl SaveList {
    pub(super) fn listed(&self) -> &[ListedSave] {
        self.saves.as_ref().and_then(|saves| saves.as_deref().ok()).unwrap_or_default()
    }

    /// Stops the checks. It is read anew when it is next followed.
    pub(super) fn suspend(&mut self) {
        self.checking = None;
        self.loader.invalidate();
    }

    pub(super) fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    /// When the list is read anew, gives the paths that it had.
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
            ListedSave { summary: same.and_then(|same| same.summary.take()), entry }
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

/// The small ones go first, so that they don't wait for a long game. Only they are checked
/// again, in case they have become assisted.
fn check(saves: &[ListedSave], shell: &Shell) -> (Job<()>, Receiver<SaveCheck>) {
    const SMALL_BYTES: u64 = 16 << 10;
    let is_due = |it: &ListedSave| {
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
