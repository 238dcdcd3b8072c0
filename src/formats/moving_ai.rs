//! Reads and writes the maps of the Moving AI path-finding benchmarks.

use super::encoding::{LONGEST_CAPTION, NumberedLine, lines};
use super::{Format, MovingAiError, ReadError, ReadMap, TextPosition, Warning, Written, text};
use crate::engine::map::{Cell, Map, Size, Tile};

/// Returns the rest of a line of the header, if the line starts with `keyword`.
fn value<'a>(line: &NumberedLine<'a>, keyword: &str) -> Option<&'a str> {
    let (first, rest) = line.text.trim().split_once(char::is_whitespace)?;
    first.eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

/// Counts the non-blank lines before the header. Returns `None` if the text has no such header.
pub(crate) fn find_header(text: &str) -> Option<usize> {
    let top: Vec<NumberedLine> = lines(text).take(LONGEST_CAPTION + 2).collect();
    let gives_a_side =
        |line: &NumberedLine| value(line, "height").or(value(line, "width")).is_some();
    (0..top.len()).find(|&at| {
        value(&top[at], "type")
            .is_some_and(|kind| kind == "octile" || top.get(at + 1).is_some_and(gives_a_side))
    })
}

/// Reads the map that follows the first `caption_lines` non-blank lines.
pub(crate) fn read(text: &str, caption_lines: usize) -> Result<ReadMap, ReadError> {
    let mut lines = lines(text);
    let caption: Vec<NumberedLine> = lines.by_ref().take(caption_lines).collect();
    let size = read_header(&mut lines)?;
    let (width, height) = (size.width() as usize, size.height() as usize);
    let mut map = Map::filled(size, Tile::Wall);
    let (mut rows, mut special_cells) = (0, 0);
    for line in lines.by_ref().take(height) {
        let row = line.text.trim();
        let found = row.chars().count();
        if found != width {
            return Err(MovingAiError::RowLength { line: line.number, found, width }.into());
        }
        for (x, character) in row.chars().enumerate() {
            special_cells += usize::from(matches!(character, 'S' | 'W'));
            match character {
                '.' | 'G' | 'S' => map.set(Cell::new(x as i32, rows as i32), Tile::Floor),
                '@' | 'O' | 'T' | 'W' => {}
                _ => {
                    let indent = line.text.chars().take_while(|c| c.is_whitespace()).count();
                    let place = TextPosition { line: line.number, column: indent + x + 1 };
                    return Err(MovingAiError::Character { place, character }.into());
                }
            }
        }
        rows += 1;
    }
    // Words may follow the map, but no further row.
    let is_row = |line: &NumberedLine| line.text.trim().chars().all(|c| ".GS@OTW".contains(c));
    let found = rows + lines.clone().filter(is_row).count();
    if found != height {
        return Err(MovingAiError::RowCount { found, height }.into());
    }
    let below: Vec<NumberedLine> = lines.take(Size::MAX_SIDE).collect();
    let mut warnings: Vec<_> =
        [&caption[..], &below].into_iter().filter_map(Warning::caption).collect();
    warnings
        .extend((special_cells > 0).then_some(Warning::DroppedTerrain { count: special_cells }));
    Ok(ReadMap::imported(map, Format::MovingAi, warnings))
}

fn read_header<'a>(lines: &mut impl Iterator<Item = NumberedLine<'a>>) -> Result<Size, ReadError> {
    let (mut width, mut height) = (None, None);
    let mut next_line = 1;
    for line in lines {
        let side = |keyword| value(&line, keyword).and_then(|number| number.parse().ok());
        next_line = line.number;
        match (side("width"), side("height"), width, height) {
            (Some(number), _, None, _) => width = Some(number),
            (_, Some(number), _, None) => height = Some(number),
            (_, _, None, None) if value(&line, "type").is_some() => {}
            (_, _, Some(width), Some(height)) if line.text.trim().eq_ignore_ascii_case("map") => {
                return Ok(Size::new(width, height)?);
            }
            _ => break,
        }
        next_line += 1;
    }
    Err(MovingAiError::Header { line: next_line }.into())
}

pub(crate) fn write(map: &Map) -> Written {
    let (width, height) = (map.size().width(), map.size().height());
    let rows = text::draw(map, |tile| if tile.is_open() { '.' } else { '@' });
    let text = format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}");
    Written {
        bytes: text.into_bytes(),
        warnings: Warning::dropped_markers(map).into_iter().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::map::SizeError;
    use crate::formats::{ReadOptions, read_map};

    const FILE: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

    fn read(text: &str) -> Result<ReadMap, ReadError> {
        read_map(text.as_bytes(), &ReadOptions::default())
    }

    #[test]
    fn each_terrain_is_wall_or_floor_however_the_file_was_saved() {
        let spellings = [
            FILE.to_owned(),
            format!("\u{feff}\r\n{}", FILE.replace('\n', " \r\n  ")),
            FILE.replace("height 2\nwidth 4\nmap", "Width\t4\nHEIGHT  2\nMap"),
            format!("My map\n======\n{FILE}\nThe end"),
        ];
        for text in spellings {
            let read = read(&text).unwrap();
            assert_eq!((read.format, read.map), (Format::MovingAi, Map::drawn("...* ***.")));
            assert_eq!(read.warnings.last(), Some(&Warning::DroppedTerrain { count: 2 }));
        }
    }

    #[test]
    fn a_file_that_disagrees_with_its_header_is_refused() {
        let place = TextPosition { line: 6, column: 2 };
        let damage = [
            ("OTW.\n", "", MovingAiError::RowCount { found: 1, height: 2 }),
            ("OTW.", "OTW.\n....", MovingAiError::RowCount { found: 3, height: 2 }),
            ("W.\n", "", MovingAiError::RowLength { line: 6, found: 2, width: 4 }),
            ("T", "?", MovingAiError::Character { place, character: '?' }),
            ("width 4", "width -4", MovingAiError::Header { line: 3 }),
            ("map\n.GS@\nOTW.\n", "", MovingAiError::Header { line: 4 }),
        ];
        for (from, to, error) in damage {
            assert_eq!(read(&FILE.replace(from, to)), Err(error.into()));
        }
        let huge = SizeError { width: 4_000_000_000, height: 2 };
        assert_eq!(read(&FILE.replace('4', "4000000000")), Err(huge.into()));
    }

    #[test]
    fn an_export_says_that_it_drops_the_markers() {
        let written = write(&Map::drawn("*P. s**"));
        assert_eq!(written.bytes, b"type octile\nheight 2\nwidth 3\nmap\n@..\n.@@\n");
        assert_eq!(written.warnings, [Warning::DroppedMarkers { count: 2 }]);
    }
}
