overwrite-title = Write over the file?
overwrite-confirm = Write over it
overwrite-save-copy = Save a copy…
copy-name = { $name } (copy)

overwrite-contents = { $file } holds { $contents }, which would be lost.
overwrite-all-scores = There are no scores to export. { $file } holds { $contents }, which would be lost.
overwrite-exists = { $file } exists already.
overwrite-damaged = { $file } is damaged. Whatever could still be recovered from it would be lost.
overwrite-newer = { $file } is from a newer version of Mazewright. Everything in it would be lost.
overwrite-unread-map = { $file } has a level whose map could not be read. You have drawn over that level or deleted it, so its map would be lost.
overwrite-changed = Another program has changed { $file }. Saving would destroy that change.
overwrite-details = { $file } holds things that Mazewright doesn't save. If you write over it, these changes become permanent:
overwrite-data-home = { $file } is among the files in which Mazewright keeps scores, saves and settings, and is never written over. Choose another name or folder.
overwrite-foreign-highscores = { $file } is the highscore file of another game, and is never written over. Choose another name.

contents-text-map = a text map
contents-moving-ai-map = a Moving AI map
contents-tiled-map = a Tiled map
contents-picture = a picture
contents-grids = { $count } maps
contents-pack = a pack of { $count ->
    [one] one level
   *[other] { $count } levels
}
contents-results = the results of { $count ->
    [one] one game
   *[other] { $count } games
}
contents-score-list = a list of { $count ->
    [one] one score
   *[other] { $count } scores
}
contents-class-table = the table of a pack's results
contents-top-five = the terminal game's top five
contents-replay = a replay
contents-saved-game = a saved game
contents-unknown = another kind of data
