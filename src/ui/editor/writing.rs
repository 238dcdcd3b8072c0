//! Saving and exporting, off the window's thread and in the order asked for.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::Context;

use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::Verdict;
use crate::engine::edit::StateId;
use crate::formats::pack::{Check, Pack, PackLevel};
use crate::formats::{Export, PackFault, Warning};
use crate::store::map_file::{self, MapFileError};
use crate::store::map_source::{Hazard, MapSource, Saved};
use crate::ui::kit::job::Job;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// To the drawing's own file, as that is spelled.
    Save,
    SaveAs(Export),
    Export(Export),
}

#[derive(Clone)]
pub(super) struct Order {
    pub aim: Aim,
    pub path: PathBuf,
    pub level: PackLevel,
    /// Of the drawing, when it was that level.
    pub state: Option<StateId>,
    /// The user has agreed to lose what the file holds.
    pub is_agreed: bool,
}

pub(super) enum Outcome {
    /// Nothing was written.
    Ask(Hazard),
    /// The file is now the drawing's.
    Saved(Box<Saved>),
    Exported(Vec<Warning>),
}

impl Order {
    fn carry_out(&self, source: Option<&MapSource>) -> Result<Outcome, MapFileError> {
        let Self { aim, path, level, .. } = self;
        let played = &level.level();
        let saves_pack = match aim {
            Aim::Save => source.is_some_and(|source| source.pack.is_some()),
            Aim::SaveAs(form) => *form == Export::Pack,
            Aim::Export(_) => false,
        };
        let own = source.filter(|source| source.is_at(path));
        let keeps_form = |source: &&MapSource| {
            !saves_pack
                && (*aim == Aim::Save || *aim == Aim::SaveAs(Export::Text) && source.is_text())
        };
        let respelled = source.filter(keeps_form).and_then(|source| source.respelled(played));
        let hazard = || match own {
            Some(own) => own.hazard(match &own.pack {
                // A map that could not be read is lost once its stand-in is drawn on.
                Some(old) => saves_pack && unread_maps(old) <= unread_maps(&level.pack),
                None => respelled.is_some(),
            }),
            None => MapSource::hazard_at(path),
        };
        if let Some(hazard) = (!self.is_agreed).then(hazard).flatten() {
            return Ok(Outcome::Ask(hazard));
        }
        if saves_pack {
            return MapSource::create_pack(path, &with_routes(&level.pack))
                .map(|saved| Outcome::Saved(Box::new(saved)));
        }

        let create = |form| MapSource::create(path, played, form);
        let saved = match (*aim, source) {
            (_, Some(source)) if keeps_form(&source) => source.save(path, played, respelled),
            (Aim::SaveAs(form), _) => create(form),
            (Aim::Save, _) => create(Export::Text),
            // An export that holds the whole drawing serves one that has no file yet as its file.
            (Aim::Export(Export::Text), None)
                if level.pack.is_plain && played.cast.is_classic() =>
            {
                create(Export::Text)
            }
            (Aim::Export(form), _)
                if own.is_some() && !matches!(form, Export::Png | Export::Pack) =>
            {
                create(form)
            }
            (Aim::Export(form), _) => {
                return map_file::write_level(path, level, form).map(Outcome::Exported);
            }
        };
        saved.map(|saved| Outcome::Saved(Box::new(saved)))
    }
}

fn unread_maps(pack: &Pack) -> usize {
    let faults = pack.levels.iter().filter_map(|entry| entry.fault.as_ref());
    faults.filter(|error| matches!(error.fault, PackFault::Map(_))).count()
}

/// A level that is left without one is solved when it is played.
fn with_routes(pack: &Pack) -> Pack {
    const MOST_SOLVED: usize = 50;
    let mut pack = pack.clone();
    for entry in pack.levels.iter_mut().filter(|entry| entry.route.is_none()).take(MOST_SOLVED) {
        if let Ok(Check::Fixed(Verdict::Winnable(route))) = entry.check(&Cancel::default()) {
            entry.route = Some(route);
        }
    }
    pack
}

#[derive(Default)]
pub(super) struct Writing {
    /// The first is the job's.
    orders: VecDeque<Order>,
    job: Option<Job<Result<Outcome, MapFileError>>>,
}

impl Writing {
    pub(super) fn is_busy(&self) -> bool {
        !self.orders.is_empty()
    }

    pub(super) fn add(&mut self, order: Order) {
        self.orders.push_back(order);
    }

    /// Starts the next order, on the drawing's file as the one before has left it.
    pub(super) fn go_on(&mut self, ctx: &Context, source: Option<&MapSource>) {
        if let (None, Some(order)) = (&self.job, self.orders.front_mut()) {
            if let (Aim::Save, Some(source)) = (order.aim, source) {
                order.path.clone_from(&source.path);
            }
            let (order, source) = (order.clone(), source.cloned());
            self.job = Some(Job::spawn(ctx, move |_| Ok(order.carry_out(source.as_ref()))));
        }
    }

    /// An order that has ended, with its outcome or the words for its failure.
    pub(super) fn take_ended(&mut self, waits: bool) -> Option<(Order, Result<Outcome, String>)> {
        let ended = if waits { self.job.take()?.wait() } else { Job::finish(&mut self.job) }?;
        let outcome = ended.map_err(|failed| failed.to_string());
        Some((
            self.orders.pop_front()?,
            outcome.and_then(|it| it.map_err(|error| error.to_string())),
        ))
    }
}
