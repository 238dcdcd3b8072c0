//! `check` and `convert`, and what all the commands that read a map share.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::Sandbox;

const ROOM: &str = "********\n*P  s  *\n* **M* *\n*G B  T*\n*     S*\n********\n";

fn with_room() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", ROOM);
    sandbox
}

#[test]
fn check_gives_the_same_figures_in_any_language() {
    let sandbox = with_room();
    sandbox.write("room.txt", ROOM.replace("*     S", "*  !  S"));
    let report = sandbox.json(&["check", "room.txt"]);
    let message = "line 5, column 4: the unknown character “!” was read as floor.";
    let problems = json!([{"severity": "warning", "message": message, "cell": [3, 4]}]);
    assert_eq!(
        report,
        json!({"width": 8, "height": 6, "floor": 21, "regions": 1, "problems": problems})
    );
    let mut in_greek = sandbox.command(&["check", "room.txt", "--json"]);
    let output = in_greek.env("LC_ALL", "el_GR.UTF-8").env("LANGUAGE", "el").unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), report);
    assert_eq!(output.stderr, format!("warning: room.txt: {message}\n").as_bytes());
}

#[test]
fn a_map_with_errors_fails_check_with_1_and_still_converts() {
    let sandbox = Sandbox::new();
    let two_potters = ROOM.replace('s', "P");
    sandbox.write("map", &two_potters);
    let run = sandbox.command(&["check", "map", "--json"]).assert().code(1);
    let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let problem = &report["problems"][0];
    assert_eq!((&problem["severity"], &problem["cell"]), (&json!("error"), &json!([4, 1])));
    assert_eq!(sandbox.text(&["convert", "map", "-"]), two_potters);
}

#[test]
fn a_refused_file_exits_with_2_and_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "");
    sandbox.write("tab", "****\n*\t*\n****\n");
    sandbox.write("binary", [0, 1, 2, 3]);
    sandbox.write("wide", "*".repeat(2049));
    sandbox.write("folder/inside", "");
    File::create(sandbox.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    let causes = [
        ("empty", "no rows"),
        ("tab", "line 2, column 2"),
        ("binary", "binary data"),
        ("wide", "2048"),
        ("folder", "a folder"),
        ("huge", "64 MiB"),
        ("absent", "no such file"),
    ];
    for (name, cause) in causes {
        for arguments in [&["check", name][..], &["convert", name, "out.txt"]] {
            let message = sandbox.fails(2, arguments);
            assert!(message.contains(name) && message.contains(cause), "{message}");
        }
    }
    assert!(!sandbox.path("out.txt").exists());
}

#[test]
fn convert_writes_by_the_extension_and_reads_by_the_content() {
    let sandbox = with_room();
    let walls = ROOM.replace(char::is_alphabetic, " ");
    let forms = [
        ("out", "****", ROOM),
        ("out.TMX", "<?xml", ROOM),
        ("out.tmj", "{", ROOM),
        ("out.json", "{", ROOM),
        ("out.map", "type octile", &walls),
    ];
    for (name, start, read_back) in forms {
        sandbox.text(&["convert", "room.txt", name]);
        assert!(fs::read_to_string(sandbox.path(name)).unwrap().starts_with(start), "{name}");
        fs::rename(sandbox.path(name), sandbox.path("misnamed.png")).unwrap();
        assert_eq!(sandbox.text(&["convert", "misnamed.png", "-"]), read_back, "{name}");
    }
    sandbox.text(&["convert", "room.txt", "out.png"]);
    assert_eq!(image::image_dimensions(sandbox.path("out.png")).unwrap(), (8 * 32, 6 * 32));
}

#[test]
fn walls_only_says_what_it_drops() {
    let sandbox = with_room();
    for out in ["out.txt", "out.tmx", "out.map"] {
        let warnings = sandbox.fails(0, &["convert", "room.txt", out, "--walls-only"]);
        assert_eq!(warnings.matches("7 pieces were dropped").count(), 1, "{warnings}");
        assert_eq!(sandbox.text(&["convert", out, "-"]), ROOM.replace(char::is_alphabetic, " "));
    }
}

#[test]
fn an_output_that_cannot_be_written_exits_with_2_and_stays_as_it_was() {
    let sandbox = with_room();
    sandbox.write("Highscores.dat", "mine");
    sandbox.write("locked.txt", "mine");
    let mut permissions = fs::metadata(sandbox.path("locked.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("locked.txt"), permissions).unwrap();
    for (out, cause) in [("Highscores.dat", ".tmx"), ("locked.txt", "read-only")] {
        assert!(sandbox.fails(2, &["convert", "room.txt", out]).contains(cause), "{out}");
        assert_eq!(fs::read(sandbox.path(out)).unwrap(), b"mine");
    }
    for out in ["absent/out.tmx", "absent/"] {
        assert!(sandbox.fails(2, &["convert", "room.txt", out]).contains("folder"), "{out}");
    }
    assert!(!sandbox.path("absent").exists());
}

#[test]
fn a_dash_reads_standard_input_and_json_holds_the_rows_and_the_warnings() {
    let sandbox = Sandbox::new();
    let mut convert = sandbox.command(&["convert", "-", "-", "--walls-only", "--json"]);
    let output = convert.write_stdin("###\n#S#\n###\n").unwrap();
    let dropped = "One piece was dropped: only walls and floor are written.";
    let cramped = "The original game needs 14 floor cells for its pieces, and can hang on this map, which has 1.";
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
        json!({"warnings": [dropped, cramped], "map": ["***", "*.*", "***"]})
    );
}

#[test]
fn a_file_with_a_greek_name_converts_onto_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("χάρτες/δωμάτιο.txt", ROOM.replace('\n', "\r\n"));
    sandbox.text(&["convert", "χάρτες/δωμάτιο.txt", "χάρτες/δωμάτιο.txt"]);
    assert_eq!(sandbox.read("χάρτες/δωμάτιο.txt"), ROOM.as_bytes());
}

/// Only Linux allows any bytes in a file's name.
#[test]
#[cfg(target_os = "linux")]
fn a_file_converts_onto_itself_through_a_link_whose_name_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", ROOM.replace('\n', "\r\n"));
    let link = sandbox.path("").join(std::ffi::OsStr::from_bytes(b"\xf7\xdc\xf1\xf4\xe7\xf2"));
    std::os::unix::fs::symlink("room.txt", &link).unwrap();
    sandbox.command(&["convert"]).args([&link, &link]).assert().success();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(sandbox.path("room.txt")).unwrap(), ROOM);
}
