//! No command writes over a file with a loss, unless it is given `--force`.

use crate::Sandbox;
use crate::play::with_hall;
use crate::scores::record;

const PACK: &str = include_str!("../fixtures/pack-v1.mazepack");
const GRIDS: &str = include_str!("../cases/files/two-levels.txt");
const RESULTS: &str = include_str!("../fixtures/results-v1.mazescores");

/// It has `hall.txt`, a score of Ann's, and that game in `game.json`.
fn with_a_score() -> Sandbox {
    let sandbox = with_hall();
    record(&sandbox, "Ann", "RR");
    let id = sandbox.json(&["scores"])[0]["replay"].take();
    sandbox.text(&["replay", id.as_str().unwrap(), "--export", "game.json"]);
    sandbox
}

/// The command is refused and names `loss`, and with `--force` it writes the file.
#[track_caller]
fn assert_needs_force(sandbox: &Sandbox, command: &str, file: &str, loss: &str) {
    let arguments = Vec::from_iter(command.split(' '));
    let before = sandbox.read(file);
    let error = sandbox.fails(2, &arguments);
    assert!([file, loss, "--force"].iter().all(|part| error.contains(part)), "{command}: {error}");
    assert_eq!(sandbox.read(file), before, "{command}");
    sandbox.text(&[&arguments[..], &["--force"]].concat());
    assert_ne!(sandbox.read(file), before, "{command}");
}

#[test]
fn a_pack_a_file_of_another_kind_and_a_damaged_or_newer_one_need_force() {
    let sandbox = with_a_score();
    let replay = String::from_utf8(sandbox.read("game.json")).unwrap();
    let newer_pack = PACK.replace("version = 1", "version = 3");
    let newer_rules = replay.replace(r#""rules":1"#, r#""rules":9"#);
    let newer_results = RESULTS.replacen(r#""version":1"#, r#""version":3"#, 1);
    let tiled = include_str!("../cases/files/object-walls.tmx");
    for (command, file, content, loss) in [
        ("pack new a.mazepack hall.txt", "a.mazepack", PACK, "a pack of 2 levels"),
        ("pack new a.mazepack hall.txt", "a.mazepack", "", "exists already"),
        ("convert hall.txt a.mazepack", "a.mazepack", "[[level]]\nmap = '*P*'", "one level"),
        ("convert hall.txt a.mazepack", "a.mazepack", &PACK[..330], "damaged"),
        ("convert hall.txt a.mazepack", "a.mazepack", &newer_pack, "newer version"),
        ("convert hall.txt a.txt", "a.txt", PACK, "a pack of 2 levels"),
        ("convert a.txt a.txt", "a.txt", GRIDS, "2 maps"),
        ("convert hall.txt a.txt", "a.txt", "Dear diary, it rained all day.", "another kind"),
        ("convert hall.txt a.txt", "a.txt", "*****\n*P\t *\n*****", "damaged"),
        ("convert hall.txt a.json", "a.json", &replay, "a replay"),
        ("convert hall.txt a.json", "a.json", r#"{"name": "app"}"#, "another kind"),
        ("convert hall.txt a.tmx", "a.tmx", tiled, "holds things that"),
        ("convert hall.txt a.png", "a.png", "*****\n*P S*\n*****", "a text map"),
        ("replay game.json --export a.mazepack", "a.mazepack", PACK, "a pack of 2 levels"),
        ("replay game.json --export a.json", "a.json", RESULTS, "results of one game"),
        ("replay game.json --export a.json", "a.json", &replay[..90], "damaged"),
        ("replay game.json --export a.json", "a.json", &newer_rules, "newer version"),
        ("scores export a.csv", "a.csv", "name,score,grade\nAnn,20,A", "another kind"),
        ("scores export a.csv", "a.csv", "1,1,1\n1,0,1\n1,1,1", "a.csv holds"),
        ("scores export a.mazescores", "a.mazescores", &RESULTS[..90], "damaged"),
        ("scores export a.mazescores", "a.mazescores", &newer_results, "newer version"),
    ] {
        sandbox.write(file, content);
        assert_needs_force(&sandbox, command, file, loss);
    }
}

#[test]
fn an_earlier_output_of_the_same_kind_and_an_empty_file_are_replaced_without_asking() {
    let sandbox = with_a_score();
    let maps = ["txt", "map", "tmx", "tmj", "png"].map(|it| format!("convert hall.txt a.{it}"));
    let scores = ["csv", "mazescores", "dat"].map(|it| format!("scores export a.{it}"));
    for command in maps.iter().chain(&scores).chain([&"replay game.json --export a".to_owned()]) {
        let arguments = Vec::from_iter(command.split(' '));
        let file = arguments[arguments.len() - 1];
        sandbox.write(file, "");
        for _ in 0..2 {
            sandbox.text(&arguments);
            assert!(!sandbox.read(file).is_empty(), "{command}");
        }
    }
    sandbox.write("mine.txt", "My maze\n#####\n#P S#\n#####\n");
    sandbox.text(&["convert", "mine.txt", "mine.txt"]);
}

#[test]
fn an_export_of_nothing_spares_a_file_with_scores_and_is_never_shown_as_a_success() {
    let sandbox = with_a_score();
    for file in ["ann.mazescores", "ann.csv"] {
        sandbox.text(&["scores", "export", file]);
        let command = format!("scores export {file} --name Nobody");
        assert_needs_force(&sandbox, &command, file, "no scores to export");
    }
    for file in ["new.mazescores", "new.csv", "new.dat"] {
        let run = sandbox.command(&["scores", "export", file, "--name", "Nobody"]).assert();
        let warning = run.success().stdout("").get_output().stderr.clone();
        assert!(warning.starts_with(b"warning: "), "{file}");
    }
}

#[test]
fn force_never_applies_to_a_data_homes_files_or_to_another_games_highscores() {
    let sandbox = with_a_score();
    sandbox.write("home/saves/settings.json", "damaged");
    sandbox.write("Highscores.dat", "Bo 30\n");
    sandbox.copy_fixture("release-0.1/home", "other");
    let id = sandbox.json(&["scores"])[0]["replay"].take();
    for file in [
        &format!("home/saves/replays/{}.json", id.as_str().unwrap()),
        "home/saves/scores/../scores/000001.json",
        "home/saves/settings.json",
        "other/saves/scores/000001.json",
        "Highscores.dat",
    ] {
        let before = sandbox.read(file);
        let error = sandbox.fails(2, &["replay", "game.json", "--export", file, "--force"]);
        assert!(error.contains("never written over") && !error.contains("--force"), "{error}");
        assert_eq!(sandbox.read(file), before);
    }
    sandbox.fails(2, &["scores", "export", "Highscores.dat", "--force"]);
    assert_eq!(sandbox.read("Highscores.dat"), b"Bo 30\n");
}

#[test]
fn a_pack_that_is_among_its_own_inputs_keeps_all_its_text() {
    let sandbox = with_hall();
    sandbox.write("x.mazepack", PACK);
    let text = || String::from_utf8(sandbox.read("x.mazepack")).unwrap();
    sandbox.text(&["pack", "new", "--force", "x.mazepack", "./x.mazepack", "hall.txt"]);
    let (levels, ending) = PACK.split_at(PACK.find("\n# More").unwrap());
    assert!(text().starts_with(levels) && text().ends_with(ending), "{}", text());
    assert_eq!(sandbox.json(&["pack", "show", "x.mazepack"])["levels"][2]["title"], "hall");

    sandbox.text(&["pack", "new", "--force", "x.mazepack", "x.mazepack#3", "--title", "New"]);
    let kept = ["# Written by hand", "title = \"New\"", "title_el", "Form 3B", "licence"];
    assert!(kept.iter().all(|part| text().contains(part)) && !text().contains("Company"));
}
