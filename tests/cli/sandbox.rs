use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

/// An empty folder to run the program in, with its data home in `home/` and no display.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Copies a folder of `tests/fixtures`.
    pub(crate) fn copy_fixture(&self, name: &str, to: &str) {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
        for path in files_under(&fixture) {
            let inside = path.strip_prefix(&fixture).unwrap().display();
            self.write(&format!("{to}/{inside}"), fs::read(&path).unwrap());
        }
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("MAZEWRIGHT_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Standard output of a run that must succeed.
    pub(crate) fn text(&self, arguments: &[&str]) -> String {
        let run = self.command(arguments).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    pub(crate) fn json(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.text(&[arguments, &["--json"]].concat())).unwrap()
    }

    /// Standard error of a run that must exit with `status`.
    pub(crate) fn fails(&self, status: i32, arguments: &[&str]) -> String {
        let run = self.command(arguments).assert().code(status);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }
}

pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The path of a file in `tests/cases/faults`.
pub(crate) fn fault_case(name: &str) -> String {
    format!("{}/tests/cases/faults/{name}", env!("CARGO_MANIFEST_DIR"))
}
