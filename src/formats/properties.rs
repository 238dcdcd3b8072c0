//! Seeded property tests over every reader and every map writer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::highscores::{TopFive, TopFiveEntry};
use super::{Export, ReadOptions, map_text, names, read_map, tiled};
use crate::engine::level::Cast;
use crate::engine::map::{Map, Size, Tile};
use crate::engine::pack::Pack;
use crate::engine::rpg::Names;
use crate::formats::Format;

/// Returns a configuration that runs the same `cases` random cases every time.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_map() -> impl Strategy<Value = Map> {
    let tile = prop_oneof![Just(Tile::Wall), Just(Tile::Floor), select(&Tile::ALL[..])];
    (1..9, 1..9, prop::collection::vec(tile, 64), any::<bool>()).prop_map(
        |(width, height, tiles, closed)| {
            let size = Size::clamped(width, height);
            Map::from_fn(size, |cell| {
                if closed && size.is_edge(cell) { Tile::Wall } else { tiles[size.index(cell)] }
            })
        },
    )
}

/// Returns a valid file of every format and encoding.
fn good_maps() -> Vec<Vec<u8>> {
    let map = Map::drawn("****** *P.sG* *.**T* *S.MB* ******");
    let text = format!("Title\r\n{}", map_text(&map));
    let exports = [Export::Text, Export::MovingAi, Export::TiledXml, Export::TiledJson];
    let mut files = exports.map(|export| export.write(&map, Cast::CLASSIC).bytes).to_vec();
    files.extend(["#", "█", "+", "%"].map(|wall| text.replace('*', wall).into_bytes()));
    files.extend(
        [
            &include_bytes!("../../tests/cases/files/matrix.csv")[..],
            include_bytes!("../../tests/cases/files/spaced-x.txt"),
            include_bytes!("../../tests/cases/files/two-levels.txt"),
            include_bytes!("../../tests/cases/files/micromouse.txt"),
            include_bytes!("../../tests/cases/files/object-walls.tmx"),
        ]
        .map(Vec::from),
    );
    files.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(include_bytes!("../../tests/fixtures/pack-v1.mazepack").to_vec());
    files.extend(tiled::tests::every_encoding().into_iter().map(String::into_bytes));
    files
}

fn good_name_lists() -> Vec<Vec<u8>> {
    let list = "\u{feff}Ίρις\r\nBob the Bold\r\nZoë\r\n";
    let utf16 = list.encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![
        list.into(),
        utf16,
        b"Name/cost/level\nOak_Staff 120 1\n".to_vec(),
        b"Zo\xeb\nRen\xe9\n".to_vec(),
    ]
}

fn good_highscores() -> Vec<Vec<u8>> {
    let mut table = TopFive::default();
    table.merge(vec![TopFiveEntry::new("Ίρις", 200), TopFiveEntry::new("tenletters", 80)]);
    vec![table.write().to_vec()]
}

/// Generates one of the valid `files` with a few short stretches replaced, and sometimes cut off.
pub(crate) fn damaged(files: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let awkward = [
        "",
        "\t",
        "\r",
        "\n",
        "-",
        "0",
        "99999999999999999999",
        "2147483647",
        "NaN",
        "\"",
        "<",
        "&",
        "Ρ",
        "\u{2003}",
    ];
    let patch = prop_oneof![
        select(awkward.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
        prop::collection::vec(b' '..b'~', 1..2),
        prop::collection::vec(any::<u8>(), 1..3),
    ];
    let patches = prop::collection::vec((any::<Index>(), 0..3_usize, patch), 1..4);
    (select(files), patches, prop::option::weighted(0.1, any::<Index>())).prop_map(
        |(mut file, patches, cut)| {
            for (at, length, patch) in patches {
                let at = at.index(file.len());
                file.splice(at..(at + length).min(file.len()), patch);
            }
            file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));
            file
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_map_comes_back_from_every_format_that_is_read(map in any_map()) {
        let walls = map.without_markers();
        let trips =
            [(Export::Text, &map), (Export::TiledXml, &map), (Export::TiledJson, &map), (Export::MovingAi, &walls)];
        for (export, expected) in trips {
            let written = export.write(&map, Cast::CLASSIC);
            if written.warnings.contains(&super::Warning::AmbiguousPuzzlePieces) {
                // A map with a wall round it and some floor is never ambiguous.
                let is_closed = map.size().cells().all(|it| !map.size().is_edge(it) || !map.is_open(it));
                prop_assert!(!is_closed || !map.tiles().contains(&Tile::Floor));
                continue;
            }
            let read = read_map(&written.bytes, &ReadOptions::default()).unwrap();
            prop_assert_eq!((&read.map, read.warnings), (expected, vec![]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_damaged_map_gives_a_sound_map_or_a_message_of_one_line(file in damaged(good_maps())) {
        let messages = match read_map(&file, &ReadOptions::default()) {
            Ok(read) => {
                let written = Export::Text.write(&read.map, Cast::CLASSIC);
                let again = read_map(&written.bytes, &ReadOptions::default());
                // A map of markers without a wall looks like someone else's maze, and its export says so.
                let is_ambiguous = read.map.find(Tile::Wall).next().is_none()
                    && written.warnings.contains(&super::Warning::AmbiguousPuzzlePieces);
                prop_assert!(is_ambiguous || again.unwrap().map == read.map);
                let walled = Map::walled(Size::clamped(5, 4));
                if matches!(read.format, Format::Text | Format::AsciiMaze | Format::Pacman) && let Some(saved) = super::rewrite(&file, &ReadOptions::default(), &walled) {
                    prop_assert_eq!(read_map(&saved.bytes, &ReadOptions::default()).unwrap().map, walled);
                }
                let mut messages = Vec::from_iter(read.warnings.iter().map(ToString::to_string));
                if let Some(pack) = read.pack {
                    let again = read_map(pack.write().as_bytes(), &ReadOptions::default());
                    let levels = |pack: &Pack| Vec::from_iter(pack.levels.iter().map(|it| it.level()));
                    prop_assert_eq!(levels(&again.unwrap().pack.unwrap()), levels(&pack));
                    let faults = pack.levels.iter().filter_map(|it| it.fault.as_ref()?.pack_error());
                    messages.extend(faults.map(ToString::to_string));
                }
                messages
            }
            Err(error) => vec![error.to_string()],
        };
        for message in messages {
            prop_assert!(message.contains(' ') && !message.contains(char::is_control), "{message}");
        }
    }

    #[test]
    fn a_damaged_name_list_gives_only_names_fit_to_show(file in damaged(good_name_lists())) {
        for name in names::read(&file).unwrap_or_default() {
            prop_assert!((1..=Names::LONGEST).contains(&name.chars().count()), "{name:?}");
            prop_assert!(!name.contains(char::is_control), "{name:?}");
        }
    }

    #[test]
    fn a_damaged_score_list_is_refused_at_one_of_its_lines(
        file in damaged(vec!["name,score\r\n\"Ίρις\",20\r\n".into(), "Ann: 20\nBo 5\n".into(), include_bytes!("../../tests/cases/misread/german-excel.csv").into()])
    ) {
        if let Err(super::score_list::ListFault::Line(line, _)) = super::score_list::read(&file) {
            prop_assert!((1..=file.split(|byte| b"\r\n".contains(byte)).count()).contains(&line));
        }
    }

    #[test]
    fn damaged_highscores_are_refused_or_written_back_whole(file in damaged(good_highscores())) {
        if let Ok(table) = TopFive::read(&file) {
            prop_assert_eq!(TopFive::read(&table.write()), Ok(table));
        }
    }
}
