//! The verdicts on a pack's levels, found one after another as they come into view.

use std::sync::{Arc, Weak};

use egui::{Context, RichText, Ui};

use crate::engine::dice::Seed;
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::formats::pack::Pack;
use crate::formats::pack::{Check, Entry};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::widgets::Button;

/// All that a verdict depends on.
struct Subject(Weak<Map>, Counts, Option<Seed>);

impl Subject {
    fn is(&self, entry: &Entry) -> bool {
        self.0.as_ptr() == Arc::as_ptr(&entry.map) && (self.1, self.2) == (entry.counts, entry.seed)
    }
}

#[derive(Default)]
pub(crate) struct Checks {
    /// Only the last may still be at work.
    jobs: Vec<(Subject, Job<Check>)>,
}

impl Checks {
    /// `None` until it is known.
    pub(crate) fn of(&mut self, ctx: &Context, entry: &Entry) -> Option<Check> {
        entry.quick_check().or_else(|| {
            if let Some((_, job)) = self.jobs.iter_mut().find(|(subject, _)| subject.is(entry)) {
                return job.answer().cloned();
            }
            if self.jobs.last_mut().is_none_or(|(_, job)| job.outcome().is_some()) {
                self.jobs.retain(|(subject, _)| subject.0.strong_count() > 0);
                let (subject, entry) =
                    (Subject(Arc::downgrade(&entry.map), entry.counts, entry.seed), entry.clone());
                self.jobs.push((subject, Job::spawn(ctx, move |cancel| entry.check(cancel))));
            }
            None
        })
    }
}

pub(crate) fn caption(ui: &mut Ui, check: Option<&Check>) {
    let palette = Palette::of(ui);
    let color = if check.is_some_and(Check::is_bad) { palette.red } else { palette.muted };
    let text = check.map_or_else(|| "…".to_owned(), Check::label);
    ui.add(egui::Label::new(RichText::new(text).size(TEXT_SMALL).color(color)).truncate());
}

/// A button for each pack. Gives the one that was clicked.
pub(crate) fn choice<'a>(
    ui: &mut Ui,
    packs: impl IntoIterator<Item = &'a Arc<Pack>>,
    shown: &Arc<Pack>,
) -> Option<&'a Arc<Pack>> {
    const LONGEST_TITLE: usize = 40;
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for pack in packs {
            let title: String = pack.title().chars().take(LONGEST_TITLE).collect();
            if Button::new(title).selected(Arc::ptr_eq(pack, shown)).clicked(ui) {
                chosen = Some(pack);
            }
        }
    });
    chosen
}
