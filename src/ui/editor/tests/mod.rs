//! Window tests of the editor, and what they share.

mod documents;
mod files;
mod floors;
mod packs;
mod puzzles;
mod tools;

use egui::{Event, Key, Modifiers, PointerButton, ViewportCommand, ViewportEvent, ViewportId};

use crate::engine::map::Map;
use crate::store::settings::Tab;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys;
use crate::ui::testing::{TestFolder, TestWindow};

fn editing(files: &TestFolder, picture: &str) -> TestWindow {
    TestWindow::open(files.launch_on(Tab::Editor, picture))
}

impl TestWindow {
    /// Queues a drag through these cells. Until the next frame, all of it is one frame's input.
    fn queue_drag(&mut self, cells: &[[i32; 2]], button: PointerButton, modifiers: Modifiers) {
        let canvas = &self.app().tabs.editor.current_mut().canvas;
        let path: Vec<_> =
            cells.iter().map(|cell| canvas.position_of((*cell).into()).unwrap()).collect();
        let edge = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let events = &mut self.0.input_mut().events;
        events.extend([Event::PointerMoved(path[0]), edge(path[0], true)]);
        events.extend(path.iter().copied().map(Event::PointerMoved));
        events.push(edge(path[path.len() - 1], false));
    }

    pub(crate) fn drag(&mut self, cells: &[[i32; 2]]) {
        self.queue_drag(cells, PointerButton::Primary, Modifiers::NONE);
        self.settle();
    }

    fn ctrl(&mut self, key: Key) {
        self.shortcut(keys::ctrl(key));
    }

    /// Replaces the text of the field that has the focus, and presses Enter.
    fn enter(&mut self, text: &str) {
        self.write(text);
        self.press(Key::Enter);
    }

    fn drawing(&mut self) -> Map {
        Map::clone(self.app().tabs.editor.current_mut().open.bench.document.map())
    }

    #[track_caller]
    fn assert_drawing(&mut self, picture: &str) {
        assert_eq!(self.drawing(), Map::drawn(picture));
    }

    /// Asks the window to close, and tells whether it refused.
    fn ask_to_close(&mut self) -> bool {
        let viewport = self.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.0.step();
        let commands = &self.0.output().viewport_output[&ViewportId::ROOT].commands;
        let refused = commands.contains(&ViewportCommand::CancelClose);
        self.settle();
        refused
    }

    fn is_unsaved(&mut self) -> bool {
        self.app().tabs.editor.current_mut().open.is_unsaved()
    }
}

#[test]
fn a_newcomer_draws_exports_playtests_and_wins_for_no_score() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    window.ctrl(Key::N);
    window.write("16");
    window.press(Key::Tab);
    window.enter("5");
    window.drag(&[[1, 2], [14, 2]]);
    window.drag(&[[5, 1]]);
    window.ctrl(Key::Z);
    window.click("Gem");
    window.drag(&[[4, 1], [13, 1]]);
    for (marker, cell) in
        [("Gnome", [1, 1]), ("Potter", [3, 1]), ("Parchment", [14, 1]), ("Traal", [1, 3])]
    {
        window.click(marker);
        window.drag(&[cell]);
    }
    window.ctrl(Key::E);
    window.press(Key::Enter);
    window.press(Key::Enter);
    let wall = "****************\n";
    let expected = format!("{wall}*G PssssssssssS*\n{wall}*T             *\n{wall}");
    assert_eq!(files.read("home/maps/map.txt"), expected);

    window.press(Key::F5);
    window.wait_for("Par: 11");
    window.press_at_once([Key::ArrowRight; 11]);
    window.wait_for("200");
    window.click("Scores & saves");
    window.app().shell.finish_writes();
    assert_eq!(files.store().scores().all, []);

    window.ctrl(Key::Num2);
    window.press(Key::F5);
    window.ctrl(Key::Z);
    assert_eq!(window.drawing().get([1, 3].into()), crate::engine::map::Tile::Floor);
}

#[test]
fn an_unsaved_drawing_is_what_a_playtest_plays() {
    let files = TestFolder::new();
    let mut window = editing(&files, "G.Pssssssssss.S *************** T**************");
    window.click("Parchment");
    window.drag(&[[13, 0]]);
    window.press(Key::F5);
    window.wait_for("Par: 11");
    window.press(Key::F5);
    assert!(window.is_unsaved() && window.shows("Terrain"));
}

#[test]
fn problems_follow_the_drawing_for_both_games_and_lead_to_their_cell() {
    let files = TestFolder::new();
    let mut window = editing(&files, "P......s ........ ........ ........");
    window.wait_until(|window| !window.shows("Problems"));
    window.drag(&[[6, 0], [6, 1], [7, 1]]);
    window.wait_for("At (7, 0): ");
    let problem =
        window.text().lines().find(|line| line.starts_with("At (7, 0): ")).unwrap().to_owned();
    window.click(&problem);
    assert_eq!(window.app().tabs.editor.current_mut().canvas.cursor(), Some([7, 0].into()));
    window.click("RPG floor");
    window.wait_for("Treasure: the party can't reach this one");
}

#[test]
fn a_verdict_on_dealt_pieces_shows_them_with_a_legend() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    window.wait_for("Draw a level");
    window.press(Key::G);
    window.press(Key::Enter);
    window.wait_for("Random position");
    assert!(!window.shows("Traal's range"));
    window.press(Key::D);
    assert!(!window.shows("Random position"));
    window.press(Key::V);
    window.wait_for("Traal's range");
}

#[test]
fn no_two_commands_share_a_key() {
    let keys: Vec<_> =
        super::command::EditorCommand::all().filter_map(|command| command.button().key).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key:?}");
    }
}

#[test]
fn an_idle_editor_asks_for_no_frames() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *...* *****");
    window.drag(&[[1, 1]]);
    window.wait_for("Too few free cells");
    window.wait_until(|window| {
        window.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
            == std::time::Duration::MAX
    });
}
