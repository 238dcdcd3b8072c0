//! Tests the reading and saving of text maps, with their captions, encodings and mistakes.

use super::{map_text, rewrite};
use crate::engine::level::Cast;
use crate::engine::map::{Cell, Map, Size, SizeError, Tile};
use crate::formats::{
    Export, Format, ReadError, ReadMap, ReadOptions, RowMistake, TextPosition, Warning,
    read_fragment, read_map,
};

const CLEAN: &str = "*******\n*P s G*\n* *M* *\n*T B S*\n*******\n";

fn try_read(file: impl AsRef<[u8]>) -> Result<ReadMap, ReadError> {
    read_map(file.as_ref(), &ReadOptions::default())
}

fn read(file: impl AsRef<[u8]>) -> ReadMap {
    try_read(file).unwrap()
}

fn clean_map() -> Map {
    Map::drawn(&CLEAN.replace(' ', "."))
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn each_row(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().map(|row| change(row) + "\n").collect()
}

/// Lists each mistake in the rows, with its line and column.
fn slips(read: &ReadMap) -> Vec<(RowMistake, usize, usize)> {
    let slips = read.warnings.iter().filter_map(|warning| match warning {
        Warning::Slip { slip, place, .. } => Some((*slip, place.line, place.column)),
        _ => None,
    });
    slips.collect()
}

/// Lists the clean map in every encoding, line ending and symbol for floor that saving must keep.
fn styles() -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for floor in [" ", "."] {
        for line_end in ["\n", "\r\n", "\r"] {
            let ended = CLEAN.replace(' ', floor).replace('\n', line_end);
            for text in [&ended, ended.trim_end()] {
                files.extend([text.into(), format!("\u{feff}{text}").into_bytes()]);
                files.extend([utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]);
            }
        }
    }
    files
}

#[test]
fn every_spelling_reads_like_the_clean_file() {
    let spellings = [
        format!("\n \n\t\n{}\n\n", CLEAN.replace('\n', "\n  \n")),
        each_row(|row| format!("   {row}")),
        each_row(|row| format!("\t {row}")),
        each_row(|row| format!("{row}  \t ")),
        each_row(|row| format!(" {row} ").replace(' ', "\u{a0}")),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replacen('\n', "\r\n", 2),
        format!("{CLEAN}\u{1a}"),
        "*******\n*p s g*\n* *m* *\n*t b S*\n*******".to_owned(),
        "*******\n*Ρ s G*\n* *Μ* *\n*Τ Β S*\n*******".to_owned(),
    ];
    for file in styles().into_iter().chain(spellings.map(String::into_bytes)) {
        let read = read(&file);
        assert_eq!(read.map, clean_map(), "{file:?}");
        assert_eq!((read.format, read.warnings), (Format::Text, vec![]), "{file:?}");
        assert_eq!(read.other_details, None);
    }
}

#[test]
fn saving_keeps_the_style_of_the_file() {
    let mut edited = clean_map();
    edited.set(Cell::new(3, 2), Tile::Battle);
    for file in styles() {
        let expected =
            Vec::from_iter(file.iter().map(|byte| if *byte == b'M' { b'B' } else { *byte }));
        assert_eq!(rewrite(&file, &ReadOptions::default(), &edited).unwrap().bytes, expected);
    }
}

#[test]
fn a_resize_updates_the_size_in_the_caption_or_says_that_it_may_be_wrong() {
    use crate::engine::map::Size;
    let room = |[width, height]: [i32; 2]| Map::walled(Size::clamped(width, height));
    for (old, before, after, is_sure) in [
        ([7, 5], "7 5", "12 6", true),
        ([7, 5], "5 7 3", "6 12 3", true),
        ([7, 5], "Level 5\n7x5", "Level 5\n12x6", true),
        ([7, 5], "5\n7", "6\n12", true),
        ([7, 5], "Level 5", "Level 5", true),
        ([7, 7], "Size: 7 × 7", "Size: 12 × 6", true),
        ([7, 7], "rows = 7\ncolumns = 7", "rows = 6\ncolumns = 12", true),
        ([7, 7], "7 7", "6 12", false),
        ([7, 7], "7", "6 12", false),
        ([7, 5], "3 2", "3 2", false),
        ([7, 5], "Level 5 of week 7", "Level 5 of week 7", false),
    ] {
        let layouts: [fn(&str, String) -> String; 2] =
            [|caption, rows| format!("{caption}\n{rows}"), |caption, rows| rows + caption];
        for layout in layouts {
            let file = layout(before, map_text(&room(old)));
            let saved = rewrite(file.as_bytes(), &ReadOptions::default(), &room([12, 6])).unwrap();
            let text = String::from_utf8(saved.bytes).unwrap();
            assert_eq!(text, layout(after, map_text(&room([12, 6]))));
            assert_eq!(saved.warnings.is_empty(), is_sure, "{before}");
        }
    }
}

#[test]
fn floor_on_the_edge_is_written_as_dots_in_any_style() {
    let open = Map::drawn("*** *.. ***");
    assert_eq!(map_text(&open), "***\n*..\n***\n");
    assert_eq!(
        rewrite(b"**\r\n**", &ReadOptions::default(), &open).unwrap().bytes,
        b"***\r\n*..\r\n***"
    );
    assert_eq!(map_text(&clean_map()), CLEAN);
}

#[test]
fn trailing_spaces_are_floor_as_far_as_the_widest_row() {
    let read = read("****\n*P      \n* \t\n****");
    assert_eq!(read.map, Map::drawn("**** *P.. *.** ****"));
    assert_eq!(slips(&read), [(RowMistake::ShortRow { missing: 2 }, 3, 3)]);
}

#[test]
fn captions_above_and_below_are_skipped_with_a_warning() {
    let captions: [&[u8]; 16] = [
        b"My map",
        b"5 7",
        b"7*5",
        b"7\t5",
        b"1.",
        b"Level 1\n=======",
        b"*** Level one ***",
        b"* Map *",
        b"*** 2 ***",
        b"# comment",
        b"* = wall, P = Potter",
        b"--------------------------------------------------",
        b"##############\n# The crypt  #\n##############",
        "Χάρτης".as_bytes(),
        b"\xd7\xdc\xf1\xf4\xe7\xf2",
        b"*** \xd7\xdc\xf1\xf4\xe7\xf2 ***",
    ];
    for caption in captions {
        let read = read([caption, b"\n", CLEAN.as_bytes(), caption].concat());
        assert_eq!(read.map, clean_map(), "{}", caption.escape_ascii());
        assert!(matches!(
            read.warnings[..],
            [Warning::Caption { line: 1, .. }, Warning::Caption { line: 7.., .. }]
        ));
        assert_eq!(read.other_details, Some(read.warnings));
    }
}

#[test]
fn a_caption_does_not_share_in_the_indent() {
    assert_eq!(read(format!("Title\n{}", each_row(|row| format!("\t{row}")))).map, clean_map());
}

#[test]
fn a_stray_letter_in_an_outer_row_is_a_typo_and_markers_are_no_word() {
    for (row, stray) in [("**z**", 'z'), ("**8**", '8'), ("*Pz**", 'z'), ("..ο..", 'ο')] {
        let read = read(format!("{row}\n*****"));
        assert_eq!(slips(&read), [(RowMistake::UnknownCharacter(stray), 1, 3)], "{row}");
    }
    assert_eq!(read("PGTss\n*****\nSMBss").map, Map::drawn("PGTss ***** SMBss"));
}

#[test]
fn slips_are_placed_in_the_file_and_on_the_map() {
    let read = read("Title\r\n\r\n  *****\r\n  *  !*\r\n  *. \r\n  *****");
    assert_eq!(read.map, Map::drawn("***** *...* *..** *****"));
    let short = RowMistake::ShortRow { missing: 2 };
    assert_eq!(
        slips(&read),
        [
            (RowMistake::UnknownCharacter('!'), 4, 6),
            (RowMistake::SpacesAndDots, 5, 4),
            (short, 5, 6)
        ]
    );
    assert_eq!(read.warnings[1].cell(), Some(Cell::new(3, 1)));
    assert!(read.warnings[1].to_string().starts_with("line 4, column 6: "));
}

#[test]
fn a_question_mark_is_an_event_among_our_walls_but_not_in_a_title() {
    assert_eq!(read("????\n*****\n*P?S*\n*****\nReady?").map, Map::drawn("***** *P?S* *****"));
    assert_eq!(read("#####\n#P?S#\n#####").map, Map::drawn("***** *P.S* *****"));
}

#[test]
fn many_slips_end_in_a_count_of_the_rest() {
    let read = read(format!("{0}\n{1}{0}", "*".repeat(30), format!("*!{:27}*\n", "").repeat(30)));
    assert_eq!(read.warnings.len(), 21);
    assert_eq!(read.warnings[20], Warning::MoreRowMistakes { count: 10 });
}

#[test]
fn greek_markers_in_a_windows_code_page_are_read_with_a_warning() {
    for (row, tiles) in [
        (&b"\xd1   "[..], "P..."),
        (b"\xd1 \xd4 ", "P.T."),
        (b" \xcc \xc2", ".M.B"),
        (b"\xd1s\xd4G", "PsTG"),
        (b"\xd1\xd4\xcc\xc2", "PTMB"),
        (b"  \xd4 ", "..T."),
    ] {
        let read = read([b"******\n*", row, b"*\n******"].concat());
        assert_eq!(
            read.map,
            Map::drawn(&format!("****** *{tiles}* ******")),
            "{:?}",
            read.warnings
        );
        assert!(matches!(slips(&read)[0], (RowMistake::GuessedCharacter(_), 2, _)));
    }
}

#[test]
fn each_refusal_says_why() {
    let prose = "Dear reader,\n\n* * *\n\nthis is a letter and not a map at all.\n";
    let code = "/*******/\nint main() {\n  return value * other;\n}\n/*******/\n";
    let refusals: [(&[u8], ReadError); 12] = [
        (b"****\n*\t *\n****", ReadError::Tab(TextPosition { line: 2, column: 2 })),
        (b"****\n\t*\n****", ReadError::Tab(TextPosition { line: 2, column: 1 })),
        (b"", ReadError::Empty),
        (b"\xef\xbb\xbf \r\n\t\n", ReadError::Empty),
        (b"***\n*\0*\n***", ReadError::Binary),
        (b"\xff\xd8\xff\xe0", crate::formats::PictureError::OtherFormat.into()),
        (b"{\\rtf1\\ansi\n****\\\n*  *\\\n****}", ReadError::Document),
        (b"*\0*\0*\0\n\0", ReadError::Binary),
        (b"Just some words.", ReadError::Prose),
        (br#"{"__header__": {"fileType": "LDtk Project JSON"}}"#, ReadError::Foreign("LDtk")),
        (prose.as_bytes(), ReadError::Prose),
        (code.as_bytes(), ReadError::Prose),
    ];
    for (file, error) in refusals {
        assert_eq!(try_read(file), Err(error), "{}", file.escape_ascii());
    }
}

#[test]
fn the_largest_side_is_read_and_one_more_is_refused() {
    assert_eq!(read("*".repeat(2048)).map.size(), Size::new(2048, 1).unwrap());
    assert_eq!(read(format!("Title\n{}", "*\n".repeat(2048))).map.size().height(), 2048);
    let too_large = |width, height| Err(ReadError::Size(SizeError { width, height }));
    assert_eq!(try_read("*".repeat(2049)), too_large(2049, 1));
    assert_eq!(try_read("*\n".repeat(2049)), too_large(1, 2049));
    assert_eq!(try_read("*\n".repeat(100_000)), Err(ReadError::TooManyLines));
}

#[test]
fn a_copied_fragment_is_pasted_back_as_it_was() {
    for picture in [".", "s", "....", "... ...", ".P. ... ..*", "sSM", "* . *"] {
        let fragment = Map::drawn(picture);
        assert_eq!(read_fragment(&map_text(&fragment)), Ok(fragment));
    }
}

#[test]
fn walls_only_warns_of_markers_an_open_border_and_width() {
    let written = Export::WallsOnly.write(&Map::drawn("**** *P.. ****"), Cast::CLASSIC);
    assert_eq!(written.bytes, b"****\n*   \n****\n");
    assert_eq!(
        written.warnings,
        [
            Warning::DroppedMarkers { count: 1 },
            Warning::OpenBorder(Cell::new(3, 1)),
            Warning::NoRoom { floor: 3, pieces: 14 }
        ]
    );
    let warnings = |width| {
        Export::WallsOnly.write(&Map::walled(Size::clamped(width, 3)), Cast::CLASSIC).warnings
    };
    assert_eq!(warnings(98), []);
    assert_eq!(warnings(99), [Warning::TooWideForTerminal { width: 99 }]);
}

#[test]
fn ascii_mazes_take_start_and_exit_unless_they_have_a_potter() {
    let expected = Map::drawn("***** *PsS* *****");
    for maze in
        ["#####\n#SsE#\n#####", "█████\n█SsE█\n█████", "+-+-+\n|SsE|\n+-+-+", "#####\n#PsS#\n#####"]
    {
        let read = read(maze);
        assert_eq!((&read.map, read.format, read.warnings), (&expected, Format::AsciiMaze, vec![]));
    }
    for (row, tiles) in [("PECC", "PSss"), ("PsGE", "PsGS"), ("AB  ", "PS.."), ("G B ", "G.B.")] {
        let read = read(format!("######\n#{row}#\n######"));
        assert_eq!(
            (read.is_unsure(), read.map),
            (false, Map::drawn(&format!("****** *{tiles}* ******")))
        );
    }
}

#[test]
fn mixed_dropped_or_too_many_letters_are_unsure_and_become_no_monster() {
    for (row, tiles) in [
        ("PECs", "PSs."),
        ("PECM", "PSs."),
        ("PSE ", "P..."),
        ("GSGG", ".P.."),
        ("SGs ", "P.s."),
        ("SGE ", "P.S."),
        ("STE ", "P.S."),
        ("PG? ", "P..."),
        ("Pg  ", "P..."),
        ("PPT ", "...."),
    ] {
        let read = read(format!("######\n#{row}#\n######"));
        assert_eq!(
            (read.is_unsure(), read.map),
            (true, Map::drawn(&format!("****** *{tiles}* ******"))),
            "{row}"
        );
    }
    assert_eq!(read("******\n*SGAE*\n******").map, Map::drawn("****** *SG..* ******"));
}

#[test]
fn the_commonest_wall_character_names_the_format() {
    assert_eq!(read("#####\n#***#\n#####").map, Map::drawn("***** *...* *****"));
    assert_eq!(read("*****\n*#%-*\n*****").map, Map::drawn("***** *...* *****"));
}

#[test]
fn pacman_dots_are_gems_only_if_ten_hold_them_all() {
    let layout = |food: &str| read(format!("%%%%%%%%%%%%%%%%%\n%PGGG{food}%\n%%%%%%%%%%%%%%%%%"));
    let few = layout("o......... ");
    assert_eq!(few.map.find(Tile::Gem).count(), 10);
    assert_eq!(
        (few.format, few.warnings),
        (Format::Pacman, vec![Warning::DroppedGhosts { count: 1 }])
    );
    let many = layout("o..........");
    assert_eq!(Vec::from(many.map)[1], "*PGT.s..........*");
    assert_eq!(many.warnings[0], Warning::DroppedDots { count: 10 });
}
