format-name-pack = pack
pack-error = Line { $line }: { $cause }
pack-level-error = Level { $level }, line { $line }: { $cause }
pack-in-level = Level { $level }, { $rest }
pack-syntax = this is not valid TOML, or it is cut off: { $detail }.
pack-newer = this pack is from a newer version of Mazewright.
pack-no-levels = the pack has no [[level]].
pack-too-many = the pack has { $count } levels; the limit is { $most }.
pack-no-map = it has no “map”.
pack-value = { $key } must be { $wanted }.
pack-below-drawn = { $key } is { $count }, but { $drawn } are drawn.
pack-wants-text = text in quotes
pack-wants-count = a whole number from 0 to { $most }
pack-wants-seed = a whole number from 0, of at most 20 digits
pack-wants-game = “chase” or “rpg”
pack-wants-format = exactly “mazewright-pack”
pack-wants-version = a whole number from 1
pack-wants-levels = a list of [[level]] tables
pack-bad-route = line { $line }: the route doesn't win, so the level is solved anew.
pack-unknown-key = line { $line }: { $key } is kept but has no effect. Should it be { $known }?
pack-dropped-cast = This format doesn't store how many pieces a level has, so the map will play with ten gems and one of each monster. A .mazepack file stores that.
pack-which-level = Name one of its levels, as in FILE#1:{ $levels }
pack-no-such-level = There is no level { $asked }. It has these:{ $levels }
pack-cast = { $gems ->
    [one] 1 gem
   *[other] { $gems } gems
}, { $gnomes ->
    [one] 1 Gnome
   *[other] { $gnomes } Gnomes
}, { $traals ->
    [one] 1 Traal
   *[other] { $traals } Traals
}
pack-check-error = has an error
pack-check-rpg = RPG floor
pack-check-dealt = dealt anew
pack-check-unwinnable = can't be won
pack-check-undecided = undecided
pack-next-level = Next level: { $level }
pack-by = By { $author }.
export-pack = Pack of one level
export-pack-purpose = Keeps the title, the tip and the number of gems and monsters.
pack-needs-pack = Only a .mazepack file holds levels with titles. To get one level's map, use Export.
export-loses-cast = It doesn't store how many pieces the level has: the map will play with ten gems and one of each monster.
cast-fewer = One fewer: { $piece }
cast-more = One more: { $piece }
cast-least = Each of these is drawn on the map. Erase one there to have fewer.
cast-most = A level can't have more.
levels-add = Add a level
levels-import = Add levels from files…
levels-import-title = Add maps or packs
levels-imported = { $count ->
    [one] Added one level.
   *[other] Added { $count } levels.
}
levels-duplicate = Duplicate the level
levels-delete = Delete the level
levels-earlier = Move the level earlier
levels-later = Move the level later
levels-previous = Go to the previous level
levels-next = Go to the next level
levels-only = A pack needs at least one level.
levels-blank = nothing drawn yet
levels-blank-saved = Nothing is drawn on level { $number }. Players will get an empty room, with gems and monsters in random places.
levels-first = This is the first level.
levels-last = This is the last level.
levels-full = A pack holds at most { $most } levels.
levels-pack-title = The pack's title
levels-author = Author
levels-title = The level's title
levels-tip = A tip for the player
levels-untitled = Level { $number }
store-no-such-score = No score has the id { $id }.
results-page = Packs
results-export = Export my results…
results-files = { $count } files
results-none = Nobody has played this pack yet
results-rename-title = Rename the score
results-rename-text = The score will count for the player of this name.
results-renamed = The score is now under the name { $name }.
results-delete-title = Delete the score?
results-delete-text = The { $score } points of { $name } will be gone, with their replay and any stars that they earned.
results-deleted = The score is deleted.
player-current = Player: { $name }
player-new = New player…
player-tip = Each player has their own scores, stars, ghosts and games to continue.
pack-dropped-seed = This format holds no seed, so the level's seed { $seed } was dropped, and each game will be dealt anew. A .mazepack file keeps the seed.
pack-dropped-keys = This format has no place for the level's { $keys }. A .mazepack file keeps everything.
pack-key-outside-level = line { $line }: { $key } stands above the first level, where it has no effect. Move it below a [[level]] line.
pack-not-a-level = line { $line }: the table { $name } is not played as a level. Head each level with exactly [[level]].
pack-misheaded-level = the table { $name } is not a level, and the pack has no levels. Head each level with exactly [[level]].
pack-curly-quote = { $quote } is a curly quote, as word processors type them. Use straight quotes: " or '.
pack-number-too-large = this number is too large to stand without quotes. Write a large seed in quotes, as in seed = "{ $digits }".
pack-check-never-winnable = no deal can be won
pack-never-winnable = None of the deals of seeds 0 to { $last } can be won.
pack-no-win-found = No win was found in the deals of seeds 0 to { $last }: { $lost } of them can't be won, and the rest are undecided.
export-loses-seed = It doesn't store the seed: each game will place the pieces differently.
editor-saved-without-routes = Saved { $file }. { $count ->
    [one] One level is
   *[other] { $count } levels are
} still being solved; the next save stores the par.
results-nothing-to-export = There are no scores to export.
pack-unknown-choice = line { $line }: this value of “{ $key }” is unknown, so it is ignored. Use one of these: { $choices }.
