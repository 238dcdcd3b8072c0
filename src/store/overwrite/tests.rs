//! Tests of which existing files a write may replace.

use std::fs;

use super::*;
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::Cast;
use crate::engine::map::{Map, Size, Tile};
use crate::formats::Export;

fn destination(folder: &Path, may_replace: MayReplace) -> Destination {
    Destination { path: folder.join("out"), may_replace, home: Home::at(folder) }
}

#[test]
fn every_export_of_a_map_replaces_an_earlier_one_without_asking() {
    use Export::{MovingAi, Png, Text, TiledJson, TiledXml, WallsOnly};
    let mut dice = Dice::new(Seed(19));
    for form in [Text, WallsOnly, MovingAi, TiledXml, TiledJson, Png] {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..40 {
            let size = Size::clamped(1 + dice.below(9) as i32, 1 + dice.below(9) as i32);
            let kinds = 1 + dice.below(Tile::COUNT);
            let map = Map::from_fn(size, |_| Tile::ALL[dice.below(kinds)]);
            let crate::formats::Written { bytes, warnings } = form.write(&map, Cast::CLASSIC);
            if warnings.contains(&crate::formats::Warning::AmbiguousPuzzlePieces) {
                // Such a text can't be told from someone else's maze, which must not be replaced.
                continue;
            }
            let earlier = fs::read(folder.path().join("out")).unwrap_or_default();
            let written = destination(folder.path(), MayReplace::SameKind)
                .write(Contents::of_map(form), &bytes);
            assert_eq!(written, Ok(()), "over\n{}", String::from_utf8_lossy(&earlier));
        }
    }
}

#[test]
fn the_editors_own_file_is_replaced_only_while_it_is_unchanged_or_gone() {
    let folder = tempfile::tempdir().unwrap();
    let own = destination(folder.path(), MayReplace::Unchanged(Arc::new(b"opened".to_vec())));
    let write = || own.write(Contents::Pack(1), b"opened");
    assert_eq!([write(), write()], [Ok(()), Ok(())]);
    fs::write(&own.path, "changed").unwrap();
    let refusal = WriteError::WouldLose { path: own.path.clone(), loss: Loss::OutsideChange };
    assert_eq!((write(), fs::read(&own.path).unwrap()), (Err(refusal), b"changed".to_vec()));
}

/// Windows lets only administrators make symbolic links.
#[cfg(unix)]
#[test]
fn a_link_into_the_data_home_is_refused_like_the_file_itself() {
    let (store, folder) = crate::store::testing::scratch_store();
    let replay = store.home().folder(DataFolder::Replays).join("0123456789abcdef.json");
    files::write_creating_folder(&replay, b"damaged").unwrap();
    let link = destination(folder.path(), MayReplace::Anything);
    std::os::unix::fs::symlink(&replay, &link.path).unwrap();
    assert_eq!(link.write(Contents::Replay, b"new"), Err(WriteError::DataHomeFile(link.path)));
}
