//! Drives the whole app without a display, by the names that a screen reader would give.

#[cfg(feature = "screenshots")]
mod screenshots;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Key, KeyboardShortcut, Modifiers, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::engine::chase::Move;
use crate::engine::dice::Seed;
use crate::engine::map::Dir;
use crate::formats::ReadOptions;
use crate::store::settings::{Settings, Tab};
use crate::store::{Home, Store, map_file};
use crate::ui::app::{App, LaunchMap, LaunchOptions};

pub(crate) const SMALL_WINDOW: Vec2 = vec2(1024.0, 640.0);
/// Only a test that is failing waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A scratch folder with a data home in it. It outlives the windows opened on it.
pub(crate) struct TestFolder(TempDir);

impl TestFolder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// Copies a folder of `tests/fixtures`.
    pub(crate) fn copy_fixture(&self, name: &str, to: &str) {
        let fixture = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
        for entry in fixture.read_dir().unwrap().map(Result::unwrap) {
            let [from, to] = [name, to].map(|it| format!("{it}/{}", entry.file_name().display()));
            match std::fs::read(entry.path()) {
                Ok(bytes) => drop(self.write(&to, bytes)),
                Err(_) => self.copy_fixture(&from, &to),
            }
        }
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn home(&self) -> Home {
        Home::at(self.path("home"))
    }

    pub(crate) fn store(&self) -> Store {
        Store::new(self.home())
    }

    pub(crate) fn launch(&self, tab: Tab) -> LaunchOptions {
        LaunchOptions {
            home: self.home(),
            map: None,
            stored: None,
            highscores: None,
            tab: Some(tab),
            seed: None,
        }
    }

    /// Returns the arguments of `mazewright map.txt --tab TAB --seed 0`. It writes that file first,
    /// with each word of `picture` as a line.
    pub(crate) fn launch_on(&self, tab: Tab, picture: &str) -> LaunchOptions {
        let path =
            self.write("map.txt", picture.split_whitespace().collect::<Vec<_>>().join("\n") + "\n");
        let file = Some(map_file::load(&path, &ReadOptions::default()).unwrap());
        LaunchOptions {
            map: Some(LaunchMap { path, options: ReadOptions::default(), file }),
            seed: Some(Seed(0)),
            ..self.launch(tab)
        }
    }

    pub(crate) fn open(&self, tab: Tab) -> TestWindow {
        TestWindow::open(self.launch(tab))
    }
}

/// The whole app in a test harness.
pub(crate) struct TestWindow(pub Harness<'static, App>);

impl TestWindow {
    pub(crate) fn open(launch: LaunchOptions) -> Self {
        let stored = Settings::load(&launch.home);
        let builder =
            Harness::builder().with_size(SMALL_WINDOW).with_step_dt(0.05).with_max_steps(0);
        let mut window =
            Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch, stored)));
        window.settle();
        window
    }

    pub(crate) fn app(&mut self) -> &mut App {
        self.0.state_mut()
    }

    /// Runs enough frames for input to be handled, a drawing written and a dialog laid out.
    pub(crate) fn settle(&mut self) {
        self.0.run_steps(4);
        while self.app().tabs.editor.is_writing() {
            self.0.step();
        }
        self.0.run_steps(3);
    }

    /// Returns every accessible name and text on screen, one on each line.
    pub(crate) fn text(&self) -> String {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Runs frames until `done` holds. It panics with the screen's text if that takes too long.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < TIMEOUT, "gave up waiting on this screen:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        self.settle();
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.shows(text));
    }

    /// Finds the topmost control with this name.
    #[track_caller]
    pub(crate) fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut named = self
            .0
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != egui::Role::Label);
        named
            .next_back()
            .unwrap_or_else(|| panic!("no control “{name}” on this screen:\n{}", self.text()))
    }

    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.shortcut(KeyboardShortcut::new(Modifiers::NONE, key));
    }

    pub(crate) fn shortcut(&mut self, shortcut: KeyboardShortcut) {
        self.0.key_press_modifiers(shortcut.modifiers, shortcut.logical_key);
        self.settle();
    }

    /// Presses all the keys within one frame.
    pub(crate) fn press_at_once(&mut self, keys: impl IntoIterator<Item = Key>) {
        for (key, pressed) in keys.into_iter().flat_map(|key| [(key, true), (key, false)]) {
            let event = egui::Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            self.0.input_mut().events.push(event);
        }
        self.settle();
    }

    /// Plays these moves of a chase.
    pub(crate) fn walk(&mut self, moves: &[Move]) {
        self.press_at_once(moves.iter().map(|action| match action {
            Move::Step(Dir::Up) => Key::ArrowUp,
            Move::Step(Dir::Left) => Key::ArrowLeft,
            Move::Step(Dir::Right) => Key::ArrowRight,
            Move::Step(Dir::Down) => Key::ArrowDown,
            Move::Wait => Key::Space,
        }));
    }

    /// Types into whatever has the focus.
    pub(crate) fn write(&mut self, text: &str) {
        self.0.event(egui::Event::Text(text.to_owned()));
        self.settle();
    }

    /// Waits until the score of a finished game is recorded under `name`. If the data home has no
    /// player yet, it types the name in first.
    pub(crate) fn record_score_as(&mut self, name: &str) {
        if self.app().shell.settings.last_name.is_empty() {
            self.wait_until(|window| window.0.ctx.text_edit_focused());
            self.write(name);
            self.press(Key::Enter);
        }
        let sentences = [format!("{name} is number"), format!("recorded under “{name}”")];
        self.wait_until(|window| sentences.iter().any(|it| window.shows(it)));
    }

    pub(crate) fn drop_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        for path in paths {
            self.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        }
        self.settle();
    }

    /// Adds a player through the menu in the tab bar.
    pub(crate) fn add_player(&mut self, name: &str) {
        let current = self.app().shell.settings.player().name;
        self.click(&format!("Player: {current}"));
        self.click("New player…");
        self.write(name);
        self.press(Key::Enter);
    }

    /// Ends the program in the ordinary way.
    pub(crate) fn exit(mut self) {
        eframe::App::on_exit(self.app(), None);
    }
}
