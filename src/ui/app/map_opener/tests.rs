//! Tests of opening a map through the window, and of the questions that its file may raise.

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::engine::level::Cast;
use crate::engine::map::Map;
use crate::formats::Export;
use crate::store::settings::Tab;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

const DIALOG_TITLE: &str = "Which tiles are walls?";

/// Makes a Tiled map of 3×2 cells from the name and the tile ids of each layer.
fn tiled_map(layers: &[(&str, &str)]) -> String {
    let layer = |(name, ids): &(&str, &str)| {
        format!("<layer name='{name}'><data encoding='csv'>{ids}</data></layer>")
    };
    format!("<map width='3' height='2'>{}</map>", layers.iter().map(layer).collect::<String>())
}

/// Opens a window, and asks it to open a file with this content.
fn opening(files: &TestFolder, content: impl AsRef<[u8]>) -> TestWindow {
    let mut window = files.open(Tab::Chase);
    window.app().shell.request(Request::OpenMap(Tab::Chase, files.write("level", content)));
    window
}

fn has_opened(window: &mut TestWindow) -> bool {
    !window.app().shell.settings.recent_files.is_empty()
}

#[test]
fn the_preview_follows_the_layer_and_the_tiles_that_are_picked() {
    let files = TestFolder::new();
    let layers = [("Sky", "2,2,2,2,2,2"), ("Trees", "1,0,0,0,0,0"), ("Ground", "4,4,4,7,7,9")];
    let mut window = opening(&files, tiled_map(&layers));
    window.wait_for("3×2, 5 floor cells");
    window.click("Ground");
    window.wait_for("3×2, 3 floor cells");
    window.click("All");
    window.wait_for("These tiles leave no floor");
    assert!(window.control("Open").accesskit_node().is_disabled());
    window.click("Tile 7, on 2 cells");
    window.wait_for("3×2, 2 floor cells");
    window.click("Open");
    window.wait_for("The other layers were dropped: “Sky”, “Trees”");
    assert!(has_opened(&mut window) && !window.shows(DIALOG_TITLE));
}

#[test]
fn a_layer_that_may_paint_floor_is_shown_first_and_enter_takes_it() {
    for (key, opens) in [(Key::Enter, true), (Key::Escape, false)] {
        let files = TestFolder::new();
        let mut window = opening(&files, tiled_map(&[("Level", "1,2,2,0,0,0")]));
        window.wait_for("3×2, 3 floor cells");
        window.press(key);
        assert_eq!((has_opened(&mut window), window.shows(DIALOG_TITLE)), (opens, false));
    }
}

#[test]
fn the_keyboard_reaches_tiles_that_are_out_of_view() {
    let files = TestFolder::new();
    let ids = (0..30).map(|id| id.to_string()).collect::<Vec<_>>().join(",");
    let mut window = opening(&files, tiled_map(&[("Level", &ids)]).replace("'2'", "'10'"));
    window.wait_for("3×10, one floor cell");
    let last = "Tile 29, on one cell";
    assert!(!window.shows(last));
    assert!((0..40).any(|_| {
        window.press(Key::Tab);
        window.shows(last) && window.control(last).is_focused()
    }));
    window.press(Key::Space);
    window.wait_for("3×10, 2 floor cells");
}

#[test]
fn a_map_that_leaves_no_doubt_opens_at_once() {
    let map = Map::drawn("*P. *s*");
    let ours = [Export::MovingAi, Export::TiledXml, Export::TiledJson];
    let named = tiled_map(&[("Ground", "4,4,4,4,4,4"), ("Walls", "1,2,0,0,0,0")]);
    for file in
        ours.map(|export| export.write(&map, Cast::CLASSIC).bytes).into_iter().chain([named.into()])
    {
        let files = TestFolder::new();
        let mut window = opening(&files, file);
        window.wait_until(|window| has_opened(window) || window.shows(DIALOG_TITLE));
        assert!(has_opened(&mut window));
    }
}

#[test]
fn a_refused_file_gets_a_notice_with_its_place() {
    let files = TestFolder::new();
    let mut window = opening(&files, "<map width='3' height='2'>\n<layer");
    window.wait_for("level: line 2, column 7: the file is cut off");
    assert!(!has_opened(&mut window));
}

#[test]
fn an_unsure_maze_is_corrected_by_a_click_and_saved_in_its_own_symbols() {
    let (files, maze) =
        (TestFolder::new(), "Mine\r\nXXXXXXX\r\nX~~~~?X\r\nX~XXX~X\r\nX~~~~~X\r\nXXXXXXX");
    let mut window = files.open(Tab::Editor);
    window.app().shell.request(Request::OpenMap(Tab::Editor, files.write("maze.txt", maze)));
    window.wait_for("7×5, 12 floor cells");
    window.click("Choose a piece for ?");
    window.click("? is Potter");
    window.wait_until(|window| !window.control("Open").accesskit_node().is_disabled());
    window.click("Open");
    window.wait_until(has_opened);
    assert_eq!(
        **window.app().tabs.editor.current_mut().open.document().map(),
        Map::drawn("******* *....P* *.***.* *.....* *******")
    );
    window.drag(&[[1, 3]]);
    window.shortcut(crate::ui::kit::keys::ctrl(Key::S));
    assert_eq!(files.read("maze.txt"), maze.replace("X~~~~~X", "XX~~~~X"));
}

#[test]
fn several_grids_open_as_a_pack_that_is_not_saved_over_them() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    window.app().shell.request(Request::OpenMap(
        Tab::Editor,
        files.write("two.txt", include_str!("../../../../tests/cases/files/two-levels.txt")),
    ));
    window.wait_for("Level 2");
    window.shortcut(crate::ui::kit::keys::ctrl(Key::S));
    window.write(files.path("both").to_str().unwrap());
    window.press(Key::Enter);
    assert_eq!(files.read("both.mazepack").matches("[[level]]").count(), 2);
}

#[test]
fn a_picture_is_shown_beside_its_reading_and_opens_without_its_file() {
    let rows = ["*******", "*...*.*", "***.*.*", "*.....*", "*******"];
    let is_wall = |x: u32, y: u32| rows[y as usize / 4].as_bytes()[x as usize / 4] == b'*';
    let picture = image::GrayImage::from_fn(28, 20, |x, y| {
        image::Luma([if is_wall(x, y) { 0 } else { 255 }])
    });
    let (files, mut file) = (TestFolder::new(), std::io::Cursor::new(Vec::new()));
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let (mut window, path) = (files.open(Tab::Editor), files.write("level", file.into_inner()));
    window.app().shell.request(Request::OpenMap(Tab::Editor, path));
    window.wait_for("7×5");
    assert!(window.shows("Is this picture read right?"));
    window.click("Light walls");
    window.wait_for("5×3");
    window.click("Light walls");
    window.wait_for("7×5");
    window.click("Open");
    let document = &window.app().tabs.editor.current().open;
    assert_eq!(**document.document().map(), crate::engine::map::Map::drawn(&rows.join(" ")));
    assert!(document.source().is_none());
}
