scores-page = Highscores
scores-import = Import…
scores-import-title = Import scores
scores-import-tip = Adds scores from results files, a Highscores.dat, a CSV file or a text list. Scores that are already here are skipped.
scores-export-dat = Export .dat…
scores-export-dat-title = Export to a Highscores.dat
scores-export-dat-tip = Merges the best unassisted chase scores into the top five of a Highscores.dat.
scores-export-csv = Export CSV…
scores-export-csv-tip = Writes every score, for a spreadsheet.
scores-imported = Added { $count ->
        [one] one score
       *[other] { $count } scores
    } from { $file }
scores-imported-none = There are no new scores in { $file }
scores-exported = Wrote { $count ->
        [one] one score
       *[other] { $count } scores
    } to { $file }
scores-exported-none = No new score enters the top five of { $file }
scores-import-named = Import
scores-to-import = { $file } has { $count ->
        [one] one score that isn't
       *[other] { $count } scores that aren't
    } in this table.
scores-unreadable = Some scores are missing. { $cause }
scores-none = No scores yet
scores-none-text = Finish a game with points, or import a Highscores.dat.
scores-go-play = Play the chase
scores-no-match = No score matches
scores-no-match-text = Try another game, map or name.
scores-show-all = Show all scores
scores-both-games = All
scores-no-map = Imported
scores-all-maps = All maps
scores-map-filter = Filter by map
scores-find = Find a name
scores-bests = Personal bests
scores-bests-tip = Only each player's best game on each map.
scores-count = { $count ->
        [one] One score
       *[other] { $count } scores
    }
scores-sort-by = Sort by { $column }
scores-place = Place
scores-place-tip = The place among the scores of the same map. Click to sort by it.
scores-name = Name
scores-score = Score
scores-turns = Turns
scores-outcome = Result
scores-date = Date
scores-assisted-apart = Assisted games, ranked apart
scores-standing = Place { $place } · { $map }
scores-standing-assisted = Place { $place }, assisted · { $map }
scores-imported-entry = Unchecked: this score was imported without a replay, and earns no stars.
scores-no-replay = An imported score has no replay.
scores-replay-differs = The moves of its replay give { $score } points.
scores-best = Personal best: { $score }
scores-best-in = Personal best: { $score } in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }
scores-winning-turns = Turns to win
scores-progress = Progress over { $count } games on this map
scores-progress-point = Game { $game }: { $value }
scores-progress-none = Play this map again to see a plot of your progress.
scores-key-arrows = Up, Down
scores-help-select = Choose a row; also Page Up, Page Down, Home and End
scores-help-ranking = A score is ranked against those of the same map and rules. Of two equal scores, the one with fewer turns ranks higher. On the levels of a pack, a win within par earns three stars. Click a heading to sort by it.
scores-help-replays = Every recorded game keeps its replay. Watch it, race its ghost, or export it as one file that plays anywhere.
scores-help-saves = Games save themselves after every move, and stay among the saved games until they end.
stored-assisted = Assisted
stored-gems = { $gems } of { $all } gems
stored-exported = Exported to { $file }
saves-page = Saved games
saves-import = Import a save…
saves-imported = Added the save from { $file }
saves-load = Load
saves-rename = Rename…
saves-rename-title = Name this save
saves-rename-text = An autosave changes as its game goes on, so giving it a name saves a separate copy.
saves-export = Export the save…
saves-delete = Delete…
saves-delete-title = Delete this save?
saves-delete-text = “{ $name }” ({ $progress }) will be gone for good.
saves-delete-confirm = Delete
saves-deleted = The save is deleted.
saves-progress = { $goal }, turn { $turn }, { $score ->
        [one] one point
       *[other] { $score } points
    }
saves-autosave = Autosave
saves-damaged = Damaged
saves-newer = Newer version
saves-none = No saved games
saves-none-text = A game appears here from its first move until it ends.
replay-open = Open a replay…
replay-watch = Watch the replay
replay-race = Race its ghost
replay-race-tip = Play the same deal while a ghost repeats the moves of this game.
replay-race-only-chase = Only the chase has ghosts.
replay-export = Export the replay…
replay-export-tip = Writes one small file, which can be watched without the map's file.
replay-caption = Replay, { $date }
replay-back = Back
replay-play = Play
replay-pause = Pause
replay-step-back = Back a turn
replay-step-on = Forward a turn
replay-to-start = To the start
replay-to-end = To the end
replay-slower = Slower
replay-faster = Faster
replay-position = Position in the replay
replay-at-start = This is the start of the game.
replay-at-end = This is the end of the game.
replay-slowest = This is the lowest speed.
replay-fastest = This is the highest speed.
replay-result = { $outcome }: { $score ->
        [one] one point
       *[other] { $score } points
    } in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }
replay-result-tip = The result is worked out again from the moves.
scores-old-rules = { $map } (rules { $rules })
scores-partial-title = Export only some of the scores?
scores-partial = Export the others
saves-checking = Checking the game…
scores-help-assisted = A game counts as assisted, and is ranked separately, if you used a hint in the chase, went back to an earlier save in the RPG, or used auto-fight in an expedition.
scores-help-files = Import takes results files, saves and a Highscores.dat. The page Packs shows each player's attempts at each level.
