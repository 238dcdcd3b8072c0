//! Tests of reading and writing packs, including hand-typed and broken ones.

use super::read;
use crate::engine::dice::Seed;
use crate::engine::level::{Cast, Counts};
use crate::engine::map::Map;
use crate::engine::pack::{LevelSpec, Pack};
use crate::formats::{ReadOptions, read_map};

const FILE: &str = include_str!("../../../tests/fixtures/pack-v1.mazepack");

fn pack(file: impl AsRef<[u8]>) -> Pack {
    Pack::clone(&read_map(file.as_ref(), &ReadOptions::default()).unwrap().pack.unwrap())
}

fn counts(spec: &LevelSpec) -> [usize; 3] {
    Cast::KINDS.map(|tile| spec.level().cast.count(tile))
}

#[test]
fn the_first_format_opens_whole_and_is_written_back_as_it_was() {
    let pack = pack(FILE);
    let [first, second] = &pack.levels[..] else { panic!("{pack:?}") };
    assert_eq!(
        [pack.name("el"), pack.name("fr"), &pack.author],
        ["Δύο μικρά δωμάτια", "Two small rooms", "Form 3B"]
    );
    assert_eq!([first.title.in_language("el"), first.chapter.plain()], ["Χωρίς βιασύνη", "Alone"]);
    assert_eq!([counts(first), counts(second)], [[3, 0, 0], [4, 2, 0]]);
    assert_eq!((first.route.as_ref().unwrap().turns(), second.seed), (10, Some(Seed(12))));
    assert_eq!(pack.write(), FILE);
}

#[test]
fn a_pack_from_windows_or_typed_by_hand_reads_like_a_clean_one() {
    let windows = format!("\u{feff}{}", FILE.replace('\n', "\r\n"));
    let typed = FILE.replace("\n*", "\n    *").replace("\"12\"", "12").replace(" = ", "=");
    let essence = |pack: Pack| {
        Vec::from_iter(
            pack.levels.iter().map(|it| (it.level(), it.seed, it.route.clone(), it.title.clone())),
        )
    };
    for file in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        typed.into_bytes(),
    ] {
        assert_eq!(essence(pack(file)), essence(pack(FILE)));
    }
}

#[test]
fn comments_and_unknown_keys_move_with_their_level_and_any_title_stays_text() {
    let mut edited = pack(FILE);
    edited.levels.reverse();
    std::sync::Arc::make_mut(&mut edited.levels[1]).title.set("en", "'''\n[[level]] \"x\"");
    edited.levels.push(LevelSpec::new("New", Map::drawn("P. .s").into(), Counts::default()).into());
    let file = edited.write();
    let places =
        ["licence", "Company", "by = ", "# The easy one.", "# shown in", "music", "New", "# More"]
            .map(|it| file.find(it).unwrap());
    assert!(places.is_sorted(), "{file}");
    let essence =
        |pack: &Pack| Vec::from_iter(pack.levels.iter().map(|it| (it.level(), it.title.clone())));
    assert_eq!(essence(&pack(file)), essence(&edited));
}

#[test]
fn a_level_with_nothing_drawn_and_no_count_has_the_classic_cast() {
    let level = |keys: &str| counts(&pack(format!("[[level]]\n{keys}")).levels[0]);
    assert_eq!(level("map = '*P..*'"), [10, 1, 1]);
    assert_eq!(level("map = '*P.S*'"), [0, 0, 0]);
    assert_eq!(level("map = '*P..*'\ngnomes = 2"), [0, 2, 0]);
}

#[test]
fn a_broken_level_names_its_line_and_the_others_still_play() {
    for (from, to, message) in [
        ("gems = 4", "gems = 13", "Level 2, line 27: “gems” must be a whole number from 0 to 12"),
        ("seed = \"12\"", "seed = -1", "Level 2, line 30: “seed”"),
        ("* ** * ** *", "* **\t* ** *", "Level 2, line 34: line 34, column 5"),
        ("\"12\"\nmap", "\"12\"\nmop", "Level 2, line 25: it has no “map”"),
        ("route", "gems = 2\nroute", "Level 1, line 15: “gems” is 2, but 3 are drawn"),
    ] {
        let file = FILE.replacen(from, to, 1);
        let faults: Vec<String> = pack(&file)
            .levels
            .iter()
            .filter_map(|it| Some(it.fault.as_ref()?.0.to_string()))
            .collect();
        assert!(faults.len() == 1 && faults[0].starts_with(message), "{faults:?}");
        assert_eq!(pack(&file).write(), file);
    }
}

#[test]
fn a_wrong_route_or_a_mistyped_key_is_a_warning() {
    let file = FILE.replace("DDUURRRRDD", "DDUURRRRD").replace("gnomes =", "gnoms =");
    let read = read_map(file.as_bytes(), &ReadOptions::default()).unwrap();
    let warnings: Vec<String> = read.warnings.iter().map(ToString::to_string).collect();
    assert!(
        warnings[0].starts_with("Level 1, line 15: the route")
            && warnings[1].contains("line 28: “gnoms”"),
        "{warnings:?}"
    );
    assert_eq!(read.pack.unwrap().levels[0].route, None);
}

#[test]
fn a_newer_cut_or_overlong_pack_is_refused_whole() {
    let many = format!("{FILE}{}", "[[level]]\nmap = 'P.'\n".repeat(999));
    for (file, cause) in [
        (FILE.replace("version = 1", "version = 3"), "newer version"),
        (FILE[..FILE.find("* ***").unwrap()].to_owned(), "not valid TOML"),
        (FILE[..FILE.find("# The easy").unwrap()].to_owned(), "no [[level]]"),
        (many, "1001 levels"),
    ] {
        let message = read_map(file.as_bytes(), &ReadOptions::default()).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("ine "), "{message}");
    }
}

fn warnings(file: &str) -> Vec<String> {
    let read = read_map(file.as_bytes(), &ReadOptions::default()).unwrap();
    read.warnings.iter().map(ToString::to_string).collect()
}

fn refusal(file: &str) -> String {
    read_map(file.as_bytes(), &ReadOptions::default()).unwrap_err().to_string()
}

#[test]
fn a_level_under_another_heading_gets_a_warning_with_its_line_and_is_kept() {
    let typo = include_str!("../../../tests/cases/faults/level-typo.mazepack");
    for heading in ["[[Level]]", "[[levels]]", "[Level]", "[[stage]]", "[level.2]", "[a.b]"] {
        let file = typo.replace("[[Level]]", heading);
        let warnings = warnings(&file);
        assert!(warnings.len() == 1 && warnings[0].contains("line 17: the table"), "{warnings:?}");
        assert!(pack(&file).write().contains(heading));
    }
    let only = typo.replace("[[level]]", "[[Level]]");
    assert!(refusal(&only).starts_with("Line 5: the table “Level” is not a level"));
}

#[test]
fn a_levels_key_above_the_first_level_and_a_slip_there_get_a_warning_each() {
    let file = include_str!("../../../tests/cases/faults/top-keys.mazepack");
    let warnings = warnings(&file.replacen("title", "titel", 1));
    let starts = ["line 3: “titel”", "line 4: “gems” stands above", "line 5: “seed” stands above"];
    assert_eq!(warnings.len(), 3);
    assert!(warnings.iter().zip(starts).all(|(it, start)| it.starts_with(start)), "{warnings:?}");
}

#[test]
fn every_valid_spelling_is_a_pack_and_a_broken_one_is_refused_as_one() {
    let spaced = include_str!("../../../tests/cases/faults/spaced.mazepack");
    let headings = ["[[ level ]]", "\t[[\"level\"]] # one", "[[ 'level' ]]", "[[\"\\u006cevel\"]]"];
    let inline =
        ["level = [{ gems = 3, map = '*P....*' }]", "'level'=[ # all\n\n{gems=3,map='*P....*'}]"];
    let headed = headings.map(|heading| spaced.replace("[[ level ]]", heading));
    for file in headed.iter().map(String::as_str).chain(inline) {
        assert_eq!(counts(&pack(file).levels[0]), [3, 0, 0], "{file}");
        assert!(refusal(file.trim_end().trim_end_matches([']', '\''])).contains("TOML"), "{file}");
    }
    for (heading, cause) in
        [("[[level]", "TOML"), ("[level]", "[[level]]"), ("[[Levels]]", "[[level]]")]
    {
        assert!(refusal(&spaced.replace("[[ level ]]", heading)).contains(cause), "{heading}");
    }
    for caption in ["[Level]", "[[Level 1]]", "level = ["] {
        let file = format!("{caption}\n*****\n*P S*\n*****\n");
        assert_eq!(read_map(file.as_bytes(), &ReadOptions::default()).unwrap().pack, None);
    }
}

#[test]
fn a_curly_quote_and_a_huge_unquoted_seed_are_named_as_the_cause() {
    for (from, to, message) in [
        ("\"Company\"", "“Company”", "Line 26: “ is a curly quote"),
        ("\"Company\"", "\"Company” # second", "Line 26: ” is a curly quote"),
        ("\"Company\"", "«Company»", "Line 26: « is a curly quote"),
        ("map = '''", "map = ‘‘‘", "Line 17: ‘ is a curly quote"),
        ("*******\n'''", "*******\n’’’", "Line 23: ’ is a curly quote"),
        ("\"Company\"", "\"Ann’s\" room", "Line 26: this is not valid TOML"),
        ("\"12\"", "9223372036854775808", "Line 30: this number is too large"),
    ] {
        let refusal = refusal(&FILE.replacen(from, to, 1));
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn comments_between_inline_levels_and_a_caption_in_a_map_outlast_an_edit() {
    let file = "# one\nlevel = [\n # two\n { map = \"Hall\\n####\\n#P #\\n####\" }, # three\n { map = '*P*' }\n # four\n] # five\n";
    let mut edited = pack(file);
    std::sync::Arc::make_mut(&mut edited.levels[0]).map = Map::drawn("**** *Ps* ****").into();
    let written = edited.write();
    let parts = ["# one", "# two", "Hall\n####\n#Ps#", "# three", "*P*", "# four", "# five"];
    assert!(parts.map(|part| written.find(part).expect(&written)).is_sorted(), "{written}");
    assert_eq!(pack(written).levels[0].map, edited.levels[0].map);
}

const STRAY: &str = "version = 1 # old\n[[level]]\nmap = '''\n*******\n*P x S*\n*******\n'''\n";

#[test]
fn version_1_reads_the_symbol_of_a_puzzle_piece_as_floor_and_names_version_2() {
    let (pack, warnings) = read(STRAY).unwrap();
    assert!(!pack.levels[0].map.has_puzzle_pieces());
    assert!(warnings[0].to_string().contains("version = 2"), "{warnings:?}");
    assert!(pack.write().contains("version = 1") && pack.write().contains("*P x S*"));
    let (pack, warnings) = read(&STRAY.replace("= 1", "= 2")).unwrap();
    assert!(pack.levels[0].map.has_puzzle_pieces() && warnings.is_empty());
}

#[test]
fn the_version_follows_the_puzzle_pieces_and_stray_symbols_stay_floor() {
    use crate::engine::map::Map;
    let (mut pack, _) = read(STRAY).unwrap();
    for picture in ["xxxx xPSx xxxx", "****** *oooo* ******", "kOxD vPSo"] {
        let spec =
            crate::engine::pack::LevelSpec::new("", Map::drawn(picture).into(), Default::default());
        pack.levels.push(spec.into());
    }
    let text = pack.write();
    assert!(text.contains("version = 2 # old") && text.contains("*P   S*"), "{text}");
    let (mut again, warnings) = read(&text).unwrap();
    assert!(again.levels.iter().map(|it| &it.map).eq(pack.levels.iter().map(|it| &it.map)));
    assert_eq!(warnings, []);
    again.levels.truncate(1);
    assert!(again.write().contains("version = 1 # old"));
}

#[test]
fn a_look_is_kept_and_an_unknown_one_is_a_warning() {
    let level = |look: &str| format!("[[level]]\nlook = \"{look}\"\nmap = \"P.S\"\n");
    let (pack, warnings) = read(&(level("Garden") + &level("moon"))).unwrap();
    assert_eq!(Vec::from_iter(pack.levels.iter().map(|it| it.look.name())), ["garden", "dungeon"]);
    assert!(warnings.len() == 1 && warnings[0].to_string().contains("garden"), "{warnings:?}");
    assert!(pack.write().contains("\"Garden\"") && pack.write().contains("\"moon\""));
}
