//! The picker's section with the maps in the user's `maps/` folder.

use std::path::PathBuf;

use egui::Ui;

use super::cards;
use crate::formats::{ReadOptions, has_pack_extension};
use crate::i18n::t;
use crate::store::settings::Tab;
use crate::store::{Store, bundled, files, map_file};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::widgets;
use crate::ui::shell::{Request, Shell};

/// A file in the user's `maps/`, with its picture and size if it reads without questions.
pub(crate) struct OwnMap {
    path: PathBuf,
    preview: Option<(Thumbnail, String)>,
}

/// Lists the folder's files, except for packs and the bundled maps.
pub(crate) fn load(store: &Store) -> Vec<OwnMap> {
    let paths = files::list(&store.home().maps()).unwrap_or_default();
    let own = paths
        .into_iter()
        .take_while(|_| store.cancel().check().is_ok())
        .filter(|path| path.is_file())
        .filter_map(|path| {
            let Ok(file) = map_file::load(&path, &ReadOptions::default()) else {
                return Some(OwnMap { path, preview: None });
            };
            if file.read.pack.is_some() && has_pack_extension(&path) {
                return None;
            }
            let map = &file.read.map;
            // In a checkout, the bundled maps lie in the same folder.
            let is_bundled = bundled::free_play()
                .iter()
                .any(|known| known.name == file.name && *known.map == *map);
            (!is_bundled).then(|| OwnMap {
                path,
                preview: Some((Thumbnail::new(map), map.size().to_string())),
            })
        });
    own.collect()
}

pub(crate) fn show(ui: &mut Ui, shell: &mut Shell, maps: &mut [OwnMap]) {
    let folder = shell.store.home().maps().display().to_string();
    cards::heading(ui, &t!("picker-own"), &t!("picker-own-text", folder = folder));
    let chosen = cards::grid(ui, maps.len(), |ui, index, width| {
        let OwnMap { path, preview } = &mut maps[index];
        let (picture, caption) = match preview {
            Some((picture, size)) => (Some(picture), size.clone()),
            None => (None, t!("picker-no-preview")),
        };
        let footer = |ui: &mut Ui| drop(widgets::caption(ui, caption));
        cards::card(ui, width, &map_file::name_of(path), picture, footer).clicked()
    });
    if let Some(index) = chosen {
        shell.request(Request::OpenMap(Tab::Chase, maps[index].path.clone()));
    }
}
