//! Completes a map from the tilesets and templates that it keeps in other files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::document::{Document, MOST_PARTS, Object, Tileset};
use super::tilesets::Tilesets;
use super::{Kind, TiledError, form, parse};
use crate::formats::ReadError;
use crate::formats::encoding::Decoded;

/// Gives a file that a map names, by its path from the map's folder.
pub(crate) type Neighbours<'a> = &'a mut dyn FnMut(&Path) -> Result<Option<Vec<u8>>, ReadError>;

/// Gives the files that an object needs and that can't be read.
pub(super) fn resolve(
    document: &mut Document,
    neighbours: Neighbours,
) -> Result<BTreeSet<String>, ReadError> {
    let mut files =
        Files { neighbours, tilesets: BTreeMap::new(), parts: 0, missing: BTreeSet::new() };
    document
        .tilesets
        .iter_mut()
        .try_for_each(|tileset| files.fill_tileset(tileset, Path::new("")))?;
    let (tilesets, mut templates) = (Tilesets::new(&document.tilesets), BTreeMap::new());
    for object in document.object_layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        files.give_look(object, &tilesets);
        let Some(name) = object.template.clone() else { continue };
        if !templates.contains_key(&name) {
            templates.insert(name.clone(), files.template(&name)?);
        }
        if let Some(template) = &templates[&name] {
            files.count(template.polygon.iter().chain(&template.polyline).map(Vec::len).sum())?;
            *object = object.clone().over(template.clone());
        }
    }
    Ok(files.missing)
}

struct Files<'a> {
    neighbours: Neighbours<'a>,
    tilesets: BTreeMap<PathBuf, Option<Tileset>>,
    /// A small file that is named often must not fill the memory.
    parts: usize,
    missing: BTreeSet<String>,
}

impl Files<'_> {
    fn count(&mut self, parts: usize) -> Result<(), TiledError> {
        self.parts += parts;
        if self.parts > MOST_PARTS { Err(TiledError::TooManyParts) } else { Ok(()) }
    }

    fn read(&mut self, path: &Path, kind: Kind) -> Result<Option<Document>, ReadError> {
        let bytes = (self.neighbours)(path)?.unwrap_or_default();
        Ok(Decoded::new(&bytes)
            .ok()
            .and_then(|file| parse(file.text(), form(file.text())?, kind).ok()))
    }

    fn fill_tileset(&mut self, tileset: &mut Tileset, folder: &Path) -> Result<(), ReadError> {
        let Some(path) = tileset.source.as_ref().map(|source| folder.join(source)) else {
            return Ok(());
        };
        if !self.tilesets.contains_key(&path) {
            let read = self.read(&path, Kind::Tileset)?.and_then(|mut file| file.tilesets.pop());
            self.tilesets.insert(path.clone(), read);
        }
        if let Some(read) = &self.tilesets[&path] {
            *tileset = Tileset { first_id: tileset.first_id, source: None, ..read.clone() };
        }
        Ok(self.count(tileset.tiles.len())?)
    }

    fn template(&mut self, name: &str) -> Result<Option<Object>, ReadError> {
        let mut file = self.read(Path::new(name), Kind::Template)?.unwrap_or_default();
        let Some(mut object) = file.object_layers.pop().and_then(|mut layer| layer.objects.pop())
        else {
            self.missing.insert(name.to_owned());
            return Ok(None);
        };
        // Its tile's id counts in its own tileset, which is named from its own folder.
        file.tilesets.iter_mut().try_for_each(|tileset| {
            self.fill_tileset(tileset, &Path::new(name).with_file_name(""))
        })?;
        self.give_look(&mut object, &Tilesets::new(&file.tilesets));
        // Each instance gets a copy, and no marker has a long name.
        [&mut object.name, &mut object.kind, &mut object.class]
            .into_iter()
            .flatten()
            .for_each(|text| text.truncate(text.floor_char_boundary(40)));
        Ok(Some(object))
    }

    fn give_look(&mut self, object: &mut Object, tilesets: &Tilesets) {
        object.look = object.tile.map(|id| tilesets.look(id));
        self.missing.extend(object.tile.and_then(|id| tilesets.missing(id)).cloned());
    }
}

impl Object {
    fn over(self, template: Self) -> Self {
        let class = |object: &Self| {
            object.kind.clone().or(object.class.clone()).filter(|class| !class.is_empty())
        };
        Self {
            kind: class(&self).or(class(&template)),
            class: None,
            name: self.name.or(template.name),
            look: self.look.or(template.look),
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            ellipse: self.ellipse || template.ellipse,
            polygon: self.polygon.or(template.polygon),
            polyline: self.polyline.or(template.polyline),
            text: self.text.or(template.text),
            ..self
        }
    }
}
