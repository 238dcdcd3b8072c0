//! One save or export of a document, which is carried out on a worker thread.

use std::path::PathBuf;

use crate::engine::edit::StateId;
use crate::engine::pack::{AnyLevel, Pack};
use crate::formats::{Export, PackFault, Warning};
use crate::store::map_file::{self, MapFileError};
use crate::store::map_source::{MapSource, Saved};
use crate::store::{Destination, Home, Loss, MayReplace, WriteError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WriteKind {
    /// Writes the document's own file, in the format and the spelling that it has.
    Save,
    SaveAs(Export),
    Export(Export),
}

/// All that a write needs, as it was when the user asked for it.
#[derive(Clone)]
pub(super) struct WriteRequest {
    pub kind: WriteKind,
    pub path: PathBuf,
    pub contents: AnyLevel,
    /// The state of the document that `contents` is.
    pub state: Option<StateId>,
    /// The document's own file, if it has one.
    pub source: Option<MapSource>,
    /// How many levels lack a route only because the solver has not come to them yet.
    pub unsolved: usize,
    /// The loss that the user was asked about, and has agreed to.
    pub agreed: Option<Loss>,
}

pub(super) enum WriteOutcome {
    /// Nothing was written, because the user must first agree to this loss.
    WouldLose(Loss),
    /// The file is now the document's own.
    Saved(Box<Saved>),
    /// The warnings name what the format could not hold.
    Exported(Vec<Warning>),
}

impl WriteRequest {
    pub(super) fn carry_out(&self, home: Home) -> Result<WriteOutcome, MapFileError> {
        match self.write(home) {
            Err(MapFileError::Write(WriteError::WouldLose { loss, .. })) => {
                Ok(WriteOutcome::WouldLose(loss))
            }
            other => other,
        }
    }

    fn write(&self, home: Home) -> Result<WriteOutcome, MapFileError> {
        let Self { kind, path, contents, .. } = self;
        let (source, level) = (self.source.as_ref(), &contents.level());
        let pack = match kind {
            WriteKind::Save if source.is_some_and(|source| source.pack.is_some()) => {
                Some(contents.to_pack_level().pack)
            }
            WriteKind::SaveAs(Export::Pack) => Some(contents.to_pack_level().pack),
            WriteKind::Save | WriteKind::SaveAs(_) | WriteKind::Export(_) => None,
        };
        // The write keeps the format of this file, and if it can, its spelling too.
        let model = source.filter(|source| match kind {
            WriteKind::Save => pack.is_none(),
            WriteKind::SaveAs(form) => *form == Export::Text && source.is_text(),
            WriteKind::Export(_) => false,
        });
        let edited = model.and_then(|source| source.edited_in_place(level));

        let own = source.filter(|source| source.is_at(path));
        let own_loss = |own: &MapSource| match (&own.pack, &pack) {
            (Some(old), Some(new)) => lost_maps(old, new),
            (None, _) if edited.is_some() => None,
            _ => own.loss_if_rewritten(),
        };
        if let Some(loss) = own.filter(|_| self.agreed.is_none()).and_then(own_loss) {
            return Ok(WriteOutcome::WouldLose(loss));
        }
        let may_replace = match (own, &self.agreed) {
            (_, Some(Loss::OutsideChange)) | (None, Some(_)) => MayReplace::Anything,
            (Some(own), _) => own.if_unchanged(),
            (None, None) => MayReplace::SameKindWithoutDetails,
        };
        let to = &Destination { path: path.clone(), may_replace, home };

        let saved = match (pack, model, *kind) {
            (Some(pack), ..) => MapSource::create_pack(to, &pack),
            (None, Some(model), _) => model.save(to, level, edited),
            (None, None, WriteKind::Save) => MapSource::create(to, level, Export::Text),
            (None, None, WriteKind::SaveAs(form)) => MapSource::create(to, level, form),
            (None, None, WriteKind::Export(form)) if self.export_becomes_own_file(form) => {
                MapSource::create(to, level, form)
            }
            (None, None, WriteKind::Export(form)) => {
                return map_file::write_level(to, contents, form).map(WriteOutcome::Exported);
            }
        };
        saved.map(|saved| WriteOutcome::Saved(Box::new(saved)))
    }

    /// An export onto the document's own file stays its file. So does a text map that holds all of
    /// a document that has no file yet.
    fn export_becomes_own_file(&self, form: Export) -> bool {
        match &self.source {
            Some(source) => source.is_at(&self.path) && !matches!(form, Export::Png | Export::Pack),
            None => {
                let is_plain_map = self.contents.in_pack().is_none();
                form == Export::Text && is_plain_map && self.contents.level().has_implied_cast()
            }
        }
    }
}

/// A map that could not be read is lost once its level is drawn on or deleted.
fn lost_maps(old: &Pack, new: &Pack) -> Option<Loss> {
    let unread = |pack: &Pack| {
        let errors = pack.levels.iter().filter_map(|spec| spec.fault.as_ref()?.pack_error());
        errors.filter(|error| matches!(error.fault, PackFault::Map(_))).count()
    };
    (unread(old) > unread(new)).then_some(Loss::UnreadMap)
}
