//! Stores imported replays many to a file, because waiting for the disk after each would take most
//! of an import's time.
//!
//! A bundle's id ends in `00`, and its replays have the ids that follow. So a replay that has no
//! file of its own can be found by its id alone.

use std::collections::BTreeMap;
use std::num::NonZero;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::store::replays::{self, ReplayFile};
use crate::store::versioned::{self, Versioned};
use crate::store::{Damage, Home, Id, StoreError, files};

/// A bundle takes no more replays once it is this long, which keeps it far below the limit on the
/// size of a file.
const FULL_BYTES: usize = 4 << 20;

/// The content of a bundle's file.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::store) struct Bundle {
    /// Each is a [`ReplayFile`], under the last two digits of its id.
    replays: BTreeMap<NonZero<u8>, Box<RawValue>>,
}

impl Versioned for Bundle {
    const FORMAT: &'static str = "bundle";
    const VERSION: u32 = 1;
}

pub(in crate::store) fn bundle_of(replay: Id) -> Id {
    replay.ending_in(0)
}

/// Puts replays into new bundles. Returns those with their ids, and the id of each replay.
pub(in crate::store) fn bundle(replays: Vec<Box<RawValue>>) -> (Vec<(Id, Bundle)>, Vec<Id>) {
    let (mut replays, mut bundles, mut ids) = (replays.into_iter(), Vec::new(), Vec::new());
    while replays.len() > 0 {
        let (id, mut bundle, mut bytes) = (bundle_of(Id::random()), Bundle::default(), 0);
        for (number, replay) in (1..=u8::MAX).filter_map(NonZero::new).zip(replays.by_ref()) {
            bytes += replay.get().len();
            bundle.replays.insert(number, replay);
            ids.push(id.ending_in(number.get()));
            if bytes > FULL_BYTES {
                break;
            }
        }
        bundles.push((id, bundle));
    }
    (bundles, ids)
}

/// Reads stored replays. It keeps the last bundle, so replays are best read in the order of their
/// ids.
pub(in crate::store) struct ReplayReader<'a> {
    home: &'a Home,
    last_bundle: Option<(Id, Bundle)>,
}

impl<'a> ReplayReader<'a> {
    pub(in crate::store) fn new(home: &'a Home) -> Self {
        Self { home, last_bundle: None }
    }

    pub(in crate::store) fn read(&mut self, id: Id) -> Result<ReplayFile, StoreError> {
        let [own_path, path] = [id, bundle_of(id)].map(|id| replays::path(self.home, id));
        let Some(number) = NonZero::new(id.ending()).filter(|_| !own_path.exists()) else {
            return versioned::read(&own_path);
        };
        if self.last_bundle.as_ref().is_none_or(|(last, _)| *last != bundle_of(id)) {
            self.last_bundle = versioned::read_if_present(&path)?.map(|it| (bundle_of(id), it));
        }
        match self.last_bundle.as_ref().and_then(|(_, bundle)| bundle.replays.get(&number)) {
            Some(json) => serde_json::from_str(json.get()).map_err(|it| Damage::from(it).of(&path)),
            // This fails, and names the file that is missing.
            None => versioned::read(&own_path),
        }
    }
}

/// Deletes stored replays. The caller must hold the lock of the scores.
pub(in crate::store) fn remove(home: &Home, mut ids: Vec<Id>) -> Result<(), StoreError> {
    ids.sort();
    for ids in ids.chunk_by(|a, b| bundle_of(*a) == bundle_of(*b)) {
        ids.iter().try_for_each(|id| files::remove(&replays::path(home, *id)))?;
        let path = replays::path(home, bundle_of(ids[0]));
        if let Some(mut bundle) = versioned::read_if_present::<Bundle>(&path)? {
            bundle.replays.retain(|number, _| ids.iter().all(|id| id.ending() != number.get()));
            match bundle.replays.is_empty() {
                true => files::remove(&path)?,
                false => versioned::write(&path, &bundle)?,
            }
        }
    }
    Ok(())
}
