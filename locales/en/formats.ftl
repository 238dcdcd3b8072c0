format-name-text = Text map
format-name-ascii = ASCII maze
format-name-pacman = Pacman layout

generator-maze = Maze
generator-rooms = Rooms
generator-caves = Caves

format-place = line { $line }, column { $column }
format-quoted = “{ $text }”

format-too-many-bytes = The file is past the limit of { $limit } MiB, unpacked data included.
format-too-many-lines = The file has too many lines: the limit for a map is { $limit }×{ $limit } cells.
format-empty = The file is empty: it has no rows.
format-binary = This is binary data, not a map.
format-picture = This is a picture (binary data), not a map. Pictures can be exported, but not opened.
format-document = This is a document or an archive (binary data), not a map. Save the map as plain text.
format-wide-text = This is binary data, or text in UTF-32 or in UTF-16 without a byte order mark. Save the map as UTF-8.
format-prose = This is prose or other text, not a map: it has no rows of walls. Draw walls with * and floor with spaces.
format-tab = { $place }: a tab, whose width can't be known. Replace it with spaces.
format-unknown-extension = Maps can't be written as { $extension }. Use .txt, .map, .tmx, .tmj, .json or .png.

format-caption = line { $line }, column 1: skipped { $lines ->
    [one] the caption { $text }.
   *[other] a caption of { $lines } lines that starts with { $text }.
}
format-short-row = this row is { $missing ->
    [one] one cell
   *[other] { $missing } cells
} short, and was padded with wall.
format-unknown-character = the unknown character { $character } was read as floor.
format-spaces-and-dots = the map has both spaces and dots; both were read as floor.
format-guessed-character = the file is not UTF-8, so this character was taken for the Greek { $character }.
format-more-slips = { $count ->
    [one] One more warning like these is
   *[other] { $count } more warnings like these are
} not listed.
format-dropped-dots = { $count ->
    [one] One dot was
   *[other] { $count } dots were
} dropped: a chase has only ten gems.
format-dropped-ghosts = { $count ->
    [one] One ghost was
   *[other] { $count } ghosts were
} dropped: a chase has only two monsters.
format-dropped-markers = { $count ->
    [one] One marker was
   *[other] { $count } markers were
} dropped: only walls and floor are written.
format-open-border = The border is open at { $cell }; the original game needs a closed one.
format-too-wide = The map has { $width } columns; the original game reads at most { $limit }.

tiled-which-layer = Choose the tile layer that holds the walls: { $layers }.
tiled-no-such-layer = No tile layer is named { $asked }. Choose one of: { $layers }.
tiled-no-floor = The layer { $layer } leaves no floor. Choose which of its tiles are walls: { $tiles }.
tiled-bad-ids = { $text } is not a tile id or a range of them. Write them like 3,7-9.
