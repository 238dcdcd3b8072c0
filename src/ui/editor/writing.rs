//! Saving and exporting, off the window's thread and in the order asked for.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::engine::edit::StateId;
use crate::formats::pack::{Pack, PackLevel};
use crate::formats::{Export, PackFault, Warning};
use crate::store::map_file::{self, MapFileError};
use crate::store::map_source::{MapSource, Saved};
use crate::store::{Destination, Home, Loss, MayReplace, WriteError};
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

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
    /// How many levels lack a route only because the solver has not come to them yet.
    pub unsolved: usize,
    /// The loss that the user was asked about, and has agreed to.
    pub agreed: Option<Loss>,
}

pub(super) enum Outcome {
    /// Nothing was written.
    Ask(Loss),
    /// The file is now the drawing's.
    Saved(Box<Saved>),
    Exported(Vec<Warning>),
}

impl Order {
    fn carry_out(&self, source: Option<&MapSource>, home: Home) -> Result<Outcome, MapFileError> {
        match self.write(source, home) {
            Err(MapFileError::Write(WriteError::WouldLose { loss, .. })) => Ok(Outcome::Ask(loss)),
            other => other,
        }
    }

    fn write(&self, source: Option<&MapSource>, home: Home) -> Result<Outcome, MapFileError> {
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
        let own_loss = |own: &MapSource| match &own.pack {
            Some(old) if saves_pack => lost_maps(old, &level.pack),
            None if respelled.is_some() => None,
            _ => own.loss_if_rewritten(),
        };
        if let Some(loss) = own.filter(|_| self.agreed.is_none()).and_then(own_loss) {
            return Ok(Outcome::Ask(loss));
        }
        let may_replace = match (own, &self.agreed) {
            (_, Some(Loss::OutsideChange)) | (None, Some(_)) => MayReplace::Anything,
            (Some(own), _) => own.if_unchanged(),
            (None, None) => MayReplace::SameKindWithoutDetails,
        };
        let to = &Destination { path: path.clone(), may_replace, home };
        if saves_pack {
            let saved = MapSource::create_pack(to, &level.pack)?;
            return Ok(Outcome::Saved(Box::new(saved)));
        }

        let create = |form| MapSource::create(to, played, form);
        let saved = match (*aim, source) {
            (_, Some(source)) if keeps_form(&source) => source.save(to, played, respelled),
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
                return map_file::write_level(to, level, form).map(Outcome::Exported);
            }
        };
        saved.map(|saved| Outcome::Saved(Box::new(saved)))
    }
}

/// A map that could not be read is lost once its level is drawn on or deleted.
fn lost_maps(old: &Pack, new: &Pack) -> Option<Loss> {
    let unread = |pack: &Pack| {
        let faults = pack.levels.iter().filter_map(|entry| entry.fault.as_ref());
        faults.filter(|error| matches!(error.fault, PackFault::Map(_))).count()
    };
    (unread(old) > unread(new)).then_some(Loss::UnreadMap)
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
    pub(super) fn go_on(&mut self, shell: &Shell, source: Option<&MapSource>) {
        if let (None, Some(order)) = (&self.job, self.orders.front_mut()) {
            if let (Aim::Save, Some(source)) = (order.aim, source) {
                order.path.clone_from(&source.path);
            }
            let (order, source) = (order.clone(), source.cloned());
            let home = shell.store.home().clone();
            let carry_out = move |_: &_| Ok(order.carry_out(source.as_ref(), home));
            self.job = Some(Job::spawn(&shell.ctx, carry_out));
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
