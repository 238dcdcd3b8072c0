results-none-text = Import the .mazescores files that your class has sent you, or play the pack yourself.
results-export-tip = Writes all your attempts at this pack to one file that you can send. It holds their replays, and the help that you used.
class-import = Import results…
class-import-files = Choose results files…
class-import-tip = Adds the games of one or several .mazescores files.
class-imported = Added { $count ->
    [one] one attempt
   *[other] { $count } attempts
} from { $file }
class-exported = Wrote { $file }. { $contents }
class-file-holds = It holds { $games ->
    [one] one game
   *[other] { $games } games
} by { $players }, { $wins } of them won, with the replays and the help that was used.
class-name-title = What is your name?
class-name-text = Whoever gets your results will see them under this name.
class-player = Player
class-total = Total
class-sort = Sort by { $column }
class-open-level = Open the page of { $level }
class-cell = { $name }, level { $level }
class-attempts = Attempts
class-undos = Undos
class-hints = Hints
class-watched = Watched the answer
class-earlier = On an earlier version
class-earlier-heading = On an earlier version of this level
class-solved = Solved
class-won = { $stars ->
    [one] One star
   *[other] { $stars } stars
}, in { $turns } turns
class-won-of = { $won } of { $all } won
class-not-won = Not won
class-not-tried = Not tried
class-left = Retried or left
class-merge-tip = { $name }. If this person also has a row under another name, click to merge the two.
class-merge = Is { $name } also in another row?
class-merge-into = Merge into { $name }
class-merged = The games of { $from } now count for { $into }. A click on that name can separate them again.
class-separate = Separate the merged rows again
class-separated = The rows that were merged into { $name } are separate again.
class-elsewhere = { $count ->
    [one] One attempt
   *[other] { $count } attempts
} at other levels…
class-elsewhere-text = These attempts were made in a pack with the same title, on levels that this pack doesn't have.
class-pack-moved = The pack { $file } is missing.
class-pack-unknown = There are results for “{ $title }”, but that pack isn't open here.
class-open-pack = Open a pack…
class-everyone = Show everyone
class-only = Only { $name }
class-watch = Watch { $name }: { $result }
class-map-caption = { $count ->
    [0] Nobody was caught.
    [one] The red disc shows where the only capture was.
   *[other] The red discs show where the { $count } captures were.
}
class-lost = Attempts lost
class-lost-tip = The share of attempts that didn't end in a win. A retry counts as a loss.
class-predicted = Predicted difficulty
class-predicted-tip = The difficulty is roughly the percentage of games that simulated players lose. They can't undo moves.
class-summary = Won by { $solved } of { $players }. Attempts: { $attempts }, of which { $wins } won and { $caught } with a capture.
class-players = { $count } players
class-all-players = Everyone ({ $count })
