format-name-text = Text map
format-name-ascii = ASCII maze
format-name-pacman = Pacman layout
format-name-movingai = Moving AI map
format-name-tiled = Tiled map

generator-maze = Maze
generator-rooms = Rooms
generator-caves = Caves

format-place = line { $line }, column { $column }
format-quoted = “{ $text }”

format-too-many-bytes = The file is past the limit of { $limit } MiB, unpacked data included.
format-too-many-lines = The file has too many lines: the limit for a map is { $limit }×{ $limit } cells.
format-empty = The file is empty: it has no rows.
format-binary = This is binary data, not a map. If it is meant as text, save it as UTF-8.
format-document = This is a document or an archive (binary data), not a map. Save the map as plain text.
format-prose = This is prose or other text, not a map: it has no rows of walls. Draw walls with * and floor with spaces.
format-tab = { $place }: a tab, whose width can't be known. Replace it with spaces.
format-unknown-extension = Maps can't be written as { $extension }. Use .txt, .map, .tmx, .tmj, .json, .mazepack or .png.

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
format-guessed-character = this letter seems to be a Greek capital in an old text encoding, so it was read as the piece { $character }.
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
    [one] One piece was
   *[other] { $count } pieces were
} dropped: only walls and floor are written.
format-open-border = The border is open at { $cell }; the original game needs a closed one.
format-too-wide = The map has { $width } columns; the original game reads at most { $limit }.

tiled-which-layer = Choose the layer that holds the walls: { $layers }.
tiled-no-such-layer = No layer is named { $asked }. Choose one of: { $layers }.
tiled-no-floor = The layer { $layer } leaves no floor. Choose which of its tiles are walls: { $tiles }.
tiled-bad-ids = { $text } is not a tile id or a range of them. Write them like 3,7-9.
tiled-not-a-map = This is XML or JSON, but not a Tiled map, which has a width, a height and layers.
tiled-tileset = This is a Tiled tileset, not a map. Open a map that uses it.
tiled-cut-off = { $place }: the file is cut off here, before its end.
tiled-syntax = { $place }: not a valid Tiled map: { $detail }.
tiled-attribute = { $place }: this element's attribute { $name } is missing or invalid.
tiled-too-deep = The file is nested past the limit of { $limit } levels.
tiled-too-many-parts = The file is past the limit of { $limit } layers, chunks and objects.
tiled-no-tile-layer = This Tiled map has no layer of tiles or shapes to take the walls from.
tiled-unknown-packing = The layer { $layer } has the unknown encoding or compression { $name }.
tiled-not-an-id = The layer { $layer } holds { $text }, which is not a tile id.
tiled-damaged = The packed data of the layer { $layer } is damaged or cut off.
tiled-wrong-count = The data of the layer { $layer } doesn't fit its size. Tiles found: { $found }; expected: { $expected }.
tiled-empty-layer = The layer { $layer } of this infinite map has no tiles.
tiled-dropped-layers = The other layers were dropped: { $layers }.
tiled-dropped-objects = { $count ->
    [one] One object that is not a piece was
   *[other] { $count } objects that are not pieces were
} dropped.
tiled-dropped-tile-art = The tiles' pictures were dropped: { $count } different tiles became plain wall or floor.
tiled-dropped-properties = Custom properties were dropped: { $names }.
tiled-dropped-orientation = The orientation { $name } was dropped: the cells were read as a square grid.
tiled-misplaced-markers = { $count ->
    [one] One piece was
   *[other] { $count } pieces were
} dropped for lying on a wall, on another piece or outside the map.
tiled-no-wall-tiles = The map has no walls, since none of the layer's tiles was chosen: { $tiles }.

movingai-header = line { $line }: the Moving AI header is cut off or wrong here. It needs the lines “type octile”, “height N”, “width N” and “map”.
movingai-row-count = { $found ->
    [one] The map has one row
   *[other] The map has { $found } rows
}, but its header says { $height }. The file is cut off, or its header is wrong.
movingai-row-length = line { $line }: this row has a width of { $found }, but the header says { $width }. The file is cut off, or its header is wrong.
movingai-character = { $place }: { $character } is not a terrain of Moving AI maps (. G S @ O T W).
movingai-dropped-terrain = Swamp became plain floor and water became wall, in { $count ->
    [one] one cell.
   *[other] { $count } cells.
}
tiled-text-before = line { $line }: a Tiled map starts here, after other text. Remove the text around it.
format-foreign = This is a file of { $program }, whose format Mazewright doesn't read. Export it as a Tiled map, as CSV or as text.
format-too-many-grids = The file is past the limit of { $limit } grids.
format-dropped-legend = The file's own symbols are replaced by Mazewright's.
format-other-grids = The file holds { $count } grids, and only the first is taken. To take another, add its number to the file's name, as in FILE#2.
format-several-regions = The floor is in { $count } separate regions; the original game can hang on such a map.
format-no-room = The original game needs { $pieces } floor cells for its pieces, and can hang on this map, which has { $floor }.
tiled-dropped-tilesets = Tilesets were dropped: { $names }.
tiled-missing-file = { $name } is missing or can't be read, so pieces may be missing or misplaced.
legend-title = What do the symbols mean?
legend-space = space
legend-choice = { $symbol } is { $tile }
legend-no-walls = Choose a symbol for the walls.
legend-grids = The first of { $count } grids, which open as a pack.
format-unsure-size-line = line { $line }: the map has a new size, and this line now reads { $text }. If it gives the size, check that it is right.
legend-piece = A piece…
legend-piece-tip = Choose a piece for { $symbol }
