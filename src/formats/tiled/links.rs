//! Completes a map from the tilesets and templates that it keeps in other files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::document::{MOST_PARTS, Object, TiledDocument, Tileset};
use super::tilesets::Tilesets;
use super::{TiledError, TiledFileKind, detect_format, parse};
use crate::formats::ReadError;
use crate::formats::encoding::Decoded;

/// Reads a file that a map names, by its path from the map's folder. It gives `None` if there is no
/// such file.
pub(crate) type Neighbours<'a> = &'a mut dyn FnMut(&Path) -> Result<Option<Vec<u8>>, ReadError>;

/// Fills in the document's tilesets and templates. Returns the names of the files that an object
/// needs and that can't be read.
pub(super) fn resolve(
    document: &mut TiledDocument,
    neighbours: Neighbours,
) -> Result<BTreeSet<String>, ReadError> {
    let mut files =
        LinkedFiles { neighbours, tilesets: BTreeMap::new(), parts: 0, missing: BTreeSet::new() };
    document
        .tilesets
        .iter_mut()
        .try_for_each(|tileset| files.fill_tileset(tileset, Path::new("")))?;
    let (tilesets, mut templates) = (Tilesets::new(&document.tilesets), BTreeMap::new());
    for object in document.object_layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        files.set_appearance(object, &tilesets);
        let Some(name) = object.template.clone() else { continue };
        if !templates.contains_key(&name) {
            templates.insert(name.clone(), files.template(&name)?);
        }
        if let Some(template) = &templates[&name] {
            files.count(template.polygon.iter().chain(&template.polyline).map(Vec::len).sum())?;
            *object = object.clone().with_template(template.clone());
        }
    }
    Ok(files.missing)
}

/// Loads the files that one map refers to.
struct LinkedFiles<'a> {
    neighbours: Neighbours<'a>,
    /// Caches each tileset by its path, with `None` for one that can't be read.
    tilesets: BTreeMap<PathBuf, Option<Tileset>>,
    /// Counts the tiles and points that were copied in, so that a small file that is named often
    /// can't fill the memory.
    parts: usize,
    missing: BTreeSet<String>,
}

impl LinkedFiles<'_> {
    fn count(&mut self, parts: usize) -> Result<(), TiledError> {
        self.parts += parts;
        if self.parts > MOST_PARTS { Err(TiledError::TooManyParts) } else { Ok(()) }
    }

    fn read(
        &mut self,
        path: &Path,
        kind: TiledFileKind,
    ) -> Result<Option<TiledDocument>, ReadError> {
        let bytes = (self.neighbours)(path)?.unwrap_or_default();
        Ok(Decoded::new(&bytes)
            .ok()
            .and_then(|file| parse(file.text(), detect_format(file.text())?, kind).ok()))
    }

    fn fill_tileset(&mut self, tileset: &mut Tileset, folder: &Path) -> Result<(), ReadError> {
        let Some(path) = tileset.source.as_ref().map(|source| folder.join(source)) else {
            return Ok(());
        };
        if !self.tilesets.contains_key(&path) {
            let read =
                self.read(&path, TiledFileKind::Tileset)?.and_then(|mut file| file.tilesets.pop());
            self.tilesets.insert(path.clone(), read);
        }
        if let Some(read) = &self.tilesets[&path] {
            *tileset = Tileset { first_id: tileset.first_id, source: None, ..read.clone() };
        }
        Ok(self.count(tileset.tiles.len())?)
    }

    fn template(&mut self, name: &str) -> Result<Option<Object>, ReadError> {
        let mut file = self.read(Path::new(name), TiledFileKind::Template)?.unwrap_or_default();
        let Some(mut object) = file.object_layers.pop().and_then(|mut layer| layer.objects.pop())
        else {
            self.missing.insert(name.to_owned());
            return Ok(None);
        };
        // The template's tile id refers to the template's own tileset, whose path starts from the
        // template's folder.
        file.tilesets.iter_mut().try_for_each(|tileset| {
            self.fill_tileset(tileset, &Path::new(name).with_file_name(""))
        })?;
        self.set_appearance(&mut object, &Tilesets::new(&file.tilesets));
        // Every instance copies these texts, so they are cut short. No marker has so long a name.
        [&mut object.name, &mut object.kind, &mut object.class]
            .into_iter()
            .flatten()
            .for_each(|text| text.truncate(text.floor_char_boundary(40)));
        Ok(Some(object))
    }

    fn set_appearance(&mut self, object: &mut Object, tilesets: &Tilesets) {
        object.appearance = object.tile.map(|id| tilesets.appearance(id));
        self.missing.extend(object.tile.and_then(|id| tilesets.missing(id)).cloned());
    }
}

impl Object {
    /// Fills in whatever this object leaves out from its template.
    fn with_template(self, template: Self) -> Self {
        let class = |object: &Self| {
            object.kind.clone().or(object.class.clone()).filter(|class| !class.is_empty())
        };
        Self {
            kind: class(&self).or(class(&template)),
            class: None,
            name: self.name.filter(|name| !name.is_empty()).or(template.name),
            appearance: self.appearance.or(template.appearance),
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            visible: self.visible.or(template.visible),
            point: self.point || template.point,
            ellipse: self.ellipse || template.ellipse,
            capsule: self.capsule || template.capsule,
            polygon: self.polygon.or(template.polygon),
            polyline: self.polyline.or(template.polyline),
            text: self.text.or(template.text),
            ..self
        }
    }
}
