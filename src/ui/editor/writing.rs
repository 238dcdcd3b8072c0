//! Saving and exporting, off the window's thread and in the order asked for.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use crate::engine::edit::StateId;
use crate::engine::map::Map;
use crate::formats::{Export, TextStyle, Warning};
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
    pub map: Arc<Map>,
    /// Of the drawing, when this was its map.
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
        let Self { aim, path, map, .. } = self;
        let own = source.filter(|source| source.is_at(path));
        let hazard = || match own {
            Some(own) => own.hazard(*aim == Aim::Save && *map == own.map),
            None => MapSource::hazard_at(path),
        };
        if let Some(hazard) = (!self.is_agreed).then(hazard).flatten() {
            return Ok(Outcome::Ask(hazard));
        }
        let create = |form| MapSource::create(path, map, form, TextStyle::default());
        let saved = match (*aim, source) {
            (Aim::Save, Some(source)) => source.save(map),
            (Aim::SaveAs(form), Some(source)) => source.save_as(path, map, form),
            (Aim::SaveAs(form), None) => create(form),
            // An export that holds the whole drawing serves one that has no file yet as its file.
            (Aim::Save | Aim::Export(Export::Text), None) => create(Export::Text),
            (Aim::Export(form), _) if own.is_some() && form != Export::Png => create(form),
            (Aim::Export(form), _) => {
                return map_file::write(path, map, form).map(Outcome::Exported);
            }
        };
        saved.map(|saved| Outcome::Saved(Box::new(saved)))
    }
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
