//! Tests that one maze reads and saves alike in many legends, separators and captions.

use proptest::prelude::*;

use super::rewrite;
use crate::engine::map::{Map, Tile};
use crate::formats::properties::seeded;
use crate::formats::{ReadError, ReadOptions, read_map};

const RING: &str = "******* *.....* *.***.* *.....* *****.*";

/// Writes `RING` with these symbols, between these captions.
fn spelled(wall: &str, floor: &str, gap: &str, [above, below]: [&str; 2]) -> String {
    let row = |row: &str| {
        Vec::from_iter(row.chars().map(|c| if c == '*' { wall } else { floor })).join(gap) + "\n"
    };
    format!("{above}{}{below}", String::from_iter(RING.split(' ').map(row)))
}

/// Lists files that all hold `RING`, each with whether it should read without a warning.
fn spellings() -> Vec<(String, bool)> {
    let legends = [
        ("#", " ", true),
        ("█", ".", true),
        ("X", " ", false),
        ("W", ".", false),
        ("@", " ", false),
        ("1", "0", false),
        ("0", "1", false),
        ("#", "*", false),
        ("*", "0", false),
        ("x", "o", false),
        ("#", "-", false),
        ("B", ".", false),
        ("M", " ", false),
    ];
    let captions = [
        ["", ""],
        ["7 5\n", ""],
        ["11\n10\n", "1 1\n"],
        ["My first maze\n=============\n", "by me\n"],
    ];
    let mut files = Vec::new();
    for (wall, floor, is_sure) in legends {
        for gap in ["", " ", ",", ", ", ";", "\t"] {
            files.extend(captions.map(|captions| (spelled(wall, floor, gap, captions), is_sure)));
        }
    }
    files.extend([" ", ","].map(|gap| (spelled("-1", "10", gap, ["", ""]), false)));
    files.push((
        String::from_iter(
            spelled("1", "0", ", ", ["", ""]).lines().map(|row| format!("  [{row}],\n")),
        ),
        false,
    ));
    let quoted = |row: &str| format!("    \"{row}\",\n");
    files.push((
        format!(
            "maze = [\n{}]\n",
            String::from_iter(spelled("#", " ", "", ["", ""]).lines().map(quoted))
        ),
        true,
    ));
    files
}

#[test]
fn any_legend_and_divider_reads_alike_and_only_a_familiar_one_without_a_warning() {
    for (file, is_sure) in spellings() {
        let read = read_map(file.as_bytes(), &ReadOptions::default()).expect(&file);
        assert_eq!((read.is_unsure(), read.map), (!is_sure, Map::drawn(RING)), "\n{file}");
    }
}

#[test]
fn named_walls_need_no_guess_and_settle_a_grid_that_has_none() {
    let file = "abab\nbaab\nbbab\naaba\n";
    assert!(
        matches!(read_map(file.as_bytes(), &ReadOptions::default()), Err(ReadError::WhichWalls(_, symbols)) if symbols.len() == 2)
    );
    let read = read_map(
        file.as_bytes(),
        &ReadOptions { legend: [("b".into(), Tile::Wall)].into(), ..ReadOptions::default() },
    )
    .unwrap();
    assert_eq!((read.map, read.warnings), (Map::drawn(".*.* *..* **.* ..*."), vec![]));
}

#[test]
fn a_list_of_cells_with_their_coordinates_is_refused() {
    let cell = |index: usize| format!("{} {} 1 {}\n", index / 3, index % 3, index % 2);
    let read = read_map(String::from_iter((0..12).map(cell)).as_bytes(), &ReadOptions::default());
    assert!(matches!(read, Err(ReadError::WhichWalls(crate::formats::UnclearWalls::List, _))));
}

#[test]
fn open_ground_on_the_border_and_a_typo_in_the_last_row_are_read() {
    for (file, map) in [
        ("FFFFF\nFWFWF\nFFFFF\nWFWFW\nFFFFF", "..... .*.*. ..... *.*.* ....."),
        ("00000\n11111\n12221\n12221\n11111\n00000", "..... ***** *...* *...* ***** ....."),
        ("*****\nXX*XX\n***X*\n*XXX*\n*X***", "..... **.** ...*. .***. .*..."),
        ("x xx \nx x  \nx    \n  xQ ", "*.** *.*. *... ..*."),
    ] {
        assert_eq!(
            read_map(file.as_bytes(), &ReadOptions::default()).unwrap().map,
            Map::drawn(map)
        );
    }
}

#[test]
fn a_label_beside_a_row_is_no_title_and_makes_the_reading_unsure() {
    let file = b"#######\n# #   #\n# # #   <- way out\n#   # #\n#######";
    let read = read_map(file, &ReadOptions::default()).unwrap();
    assert!(read.is_unsure() && read.pack.is_none() && read.map.size().height() == 5);
}

#[test]
fn words_inside_a_maze_do_not_part_it() {
    let read =
        read_map(b"#########\n#       #\n# hello #\n#       #\n#########", &ReadOptions::default())
            .unwrap();
    assert_eq!((read.pack, read.map.size().height()), (None, 5));
}

#[test]
fn a_new_marker_that_would_change_a_letter_respells_the_markers_only() {
    let saved = rewrite(
        b"Maze\n######\n#S ?G#\n######",
        &ReadOptions::default(),
        &Map::drawn("****** *Ps.S* ******"),
    );
    assert_eq!(saved.unwrap().bytes, b"Maze\n######\n#Ps?E#\n######");
}

proptest! {
#![proptest_config(seeded(500))]

#[test]
fn one_edited_cell_changes_one_character(
    (file, _) in prop::sample::select(spellings()),
    (x, y, tile) in (1..6, 1..4, prop::sample::select(&Tile::ALL[..])),
) {
    let mut map = Map::drawn(RING);
    map.set([x, y].into(), tile);
    let saved = rewrite(file.as_bytes(), &ReadOptions::default(), &map);
    let format = crate::formats::read_map(file.as_bytes(), &ReadOptions::default()).unwrap().format;
    let is_taken_by_walls = tile.is_marker() && file.matches(tile.symbol()).count() > 10;
    if is_taken_by_walls || (tile.is_puzzle_piece() || tile == Tile::Event) && format != crate::formats::Format::Text {
        // Another legend has no symbol for it, so Save has to write the file anew.
        prop_assert_eq!(saved, None);
        return Ok(());
    }
    let saved = saved.expect(&file);
    let saved = String::from_utf8(saved.bytes).unwrap();
    prop_assert!(strsim::levenshtein(&file, &saved) <= 1 + usize::from(file.contains("-1")), "{file}{saved}");
}
}

#[test]
fn the_symbols_of_puzzle_pieces_count_only_where_the_walls_are_stars() {
    use crate::engine::map::Map;
    let map_of =
        |text: &str| crate::formats::read_map(text.as_bytes(), &Default::default()).unwrap().map;
    for (text, expected) in [
        (
            "Box\n+++\n********\n*P kDx *\n*xxxxxx*\n*Ook/+:*\n********\nDoor",
            "******** *P.kDx.* *xxxxxx* *Ook/+:* ********",
        ),
        (".kOx.\n.*P*.\n..S.v", ".kOx. .*P*. ..S.v"),
        ("P..O..S", "P..O..S"),
        ("######\n#P x #\n#k  S#\n######", "****** *P...* *...S* ******"),
        ("xxxxxx\nxP   x\nx x Sx\nxxxxxx", "****** *P...* *.*.S* ******"),
        ("******\n*Pooo*\n*o*oS*\n******", "****** *P...* *.*.S* ******"),
    ] {
        assert_eq!(map_of(text), Map::drawn(expected), "{text}");
    }
}
