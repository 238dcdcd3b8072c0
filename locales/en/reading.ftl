format-which-walls = The walls aren't clear. { $cause } The symbols are { $symbols }.
unclear-no-likely-wall = None of this grid's symbols looks like a wall.
unclear-many-symbols = The grid has many different symbols, as a maze does in which each digit gives the walls round a cell. Only mazes whose walls are whole cells can be read.
unclear-lines = They seem to be the lines _ and | between the cells. Only mazes whose walls are whole cells can be read.
unclear-list = The lines look like a list with one cell on each line, and not like the rows of a maze.
unclear-mixed-grids = The text has several grids that don't share a wall symbol, as a game's source code does. Copy the levels into a file of their own.
format-guessed-legend = The legend is a guess: { $legend }. { $count ->
    [0] { "" }
    [one] The meaning of { $unknown } isn't clear, so it became floor.{ " " }
   *[other] The meanings of { $unknown } aren't clear, so they became floor.{ " " }
}To correct it, name the walls with --wall-chars, and any symbol with --legend, like --legend gem=C.
legend-explanation = These meanings are a guess, and unclear symbols were read as floor. Choose what each symbol stands for.
picture-other-format = This picture's format can't be read. Save it as PNG, BMP or GIF.
picture-damaged = The picture is damaged: { $cause }
picture-too-large = The picture has { $size } pixels, and the limit is { $limit } million.
picture-own-export = This picture was exported by Mazewright, and can't be read back. Open the map's own file instead.
picture-no-grid = No maze was found in this picture. It must have dark walls and light floor on a regular grid.
picture-grid-too-fine = That grid has more cells than the picture has pixels.
picture-guessed-grid = The picture doesn't follow a grid exactly, so its reading as { $size } cells is a guess. To correct it, use --grid or --threshold.
picture-title = Is this picture read right?
picture-explanation = The picture is at the left, and the map at the right. If they differ, change the size or the threshold.
picture-size = Cells
picture-width = Width in cells
picture-height = Height in cells
picture-find-size = Find the size
picture-threshold = Threshold
picture-threshold-tip = A pixel that is darker than this counts as dark.
picture-light-walls = Light walls
picture-is-a-guess = The picture doesn't follow this grid exactly.
tiled-hidden-markers = { $count ->
    [one] One piece is hidden in Tiled, and was left out.
   *[other] { $count } pieces are hidden in Tiled, and were left out.
}
store-not-a-score = { $file }, line { $line }: { $cause }
list-no-score = This is not a name and a score. A list of scores has one of each on a line.
list-which-column = It isn't clear which number is the score. Put a line of headings such as “name,score” above the list.
list-unclear-number = It isn't clear what the number means. Write it without a comma, a dot or a space.
list-maybe-heading = This may be a heading or a score. Remove it, or put a line of headings such as “name,score” above the list.
list-unclear-date = The date isn't clear. Write it like 2026-12-31.
list-unclear-mark = The column “assisted” must say true or false.
format-name-picture = Picture
list-maybe-total = This seems to be the sum of the other scores, and not a player. Remove the line.
