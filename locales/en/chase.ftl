picker-unfinished = { $map }: turn { $turn }, { $score } points
picker-par = par { $par }
picker-free-play = Free play
picker-free-play-text = Each game is a new deal: the pieces start on random cells.
picker-daily = Today's deal
picker-fair = Fair deals only
picker-fair-tip = A deal is a random placement of the pieces. With this ticked, you only get deals that are proved to be winnable.
picker-seed-tip = A seed is a number that decides where the pieces start. Type one to get the same deal every time, or leave this empty for a random deal.
picker-bad-seed = This seed is ignored: it must be a whole number.
picker-own = Your maps
picker-own-text = Maps in { $folder } appear here.
picker-open = Open a map or pack…
picker-no-preview = No preview

chase-dealing = Looking for a deal that can be won…
chase-any-deal = Take any deal
chase-unplayable = “{ $map }” can't be played yet
chase-unfair = This deal may not be winnable. { $reason }
chase-unwinnable = This deal can't be won. { $reason }
chase-parchment-shown = The parchment has appeared. Take it to win!
chase-watching = This is how it could have been won. Esc or a click stops it.

chase-score = Score
chase-gems-left = Gems left
chase-turns = Turns
chase-par = Par
chase-seed = Seed { $seed }
chase-fixed-deal = Fixed level
chase-assisted = Assisted
chase-traal-ready = Watching
chase-traal-chasing = Chasing

chase-hint = Hint
chase-foresight = Next moves
chase-ghost = Ghost
chase-retry = Retry
chase-new-deal = New deal
chase-save = Save with a name…
chase-give-up = End game
chase-levels = Levels
chase-edit = Open in the editor
chase-back-to-editor = Back to the editor
chase-next-level = Next level
chase-watch-how = Watch how
chase-retry-from-there = Retry from there
chase-foresight-tip = Shows where the monsters move if you wait.
chase-ghost-tip = Shows your best game on this deal as a ghost that you can race.
chase-leave-tip = A game in progress is saved, so that you can continue it later.
chase-no-ghost = The ghost replays your best game. Record a score on this deal first.
chase-deal-is-fixed = Every piece has a fixed place on this map, so there is no other deal.

chase-hint-thinking = Looking for a win from here…
chase-hint-up = Move up.
chase-hint-left = Move left.
chase-hint-right = Move right.
chase-hint-down = Move down.
chase-hint-wait = Wait a turn, with Space.
chase-hint-lost = The game can't be won from here. Undo a few turns, or retry.
chase-hint-unknown = There is no hint: the solver can't tell whether you can win from here.

chase-give-up-title = End this game?
chase-give-up-text = It ends here with { $score } points.
chase-won = You have the parchment!
chase-caught-gnome = { $count ->
    [one] The Gnome caught you
   *[other] A Gnome caught you
}
chase-caught-traal = { $count ->
    [one] Traal caught you
   *[other] A Traal caught you
}
chase-ended = You ended the game
chase-under-par = You beat par by { $turns ->
    [one] one turn
   *[other] { $turns } turns
}!
chase-on-par = Right on par.
chase-over-par = { $turns ->
    [one] One turn
   *[other] { $turns } turns
} over the par of { $par }.
chase-review-thinking = Checking when you could still have won…
chase-review-never = No win could be proved from any turn of this game.

help-chase = How to play the chase
help-step = Move (or click the board)
help-wait = Wait a turn (or click Potter)
help-potter = You are Potter. In each turn you move or wait, and then the monsters move. If you share a cell with one, you are caught. A red cross marks a move that loses at once.
help-gnome = The Gnome always takes a shortest way to you, and is as fast as you are. Lead it round loops, and keep out of dead ends.
help-traal = A watching Traal notices you within 7 cells, even through walls. Those cells are shown in red. It then chases you for 10 turns, and wanders for 20 before it watches again.
chase-level = Level { $level } of { $all }
picker-edit-tip = A right click or { $key } opens it in the editor.
chase-file-changed = { $file } has changed, so a new game has started. Any game in progress was saved.
chase-level-removed = { $file } has changed, and “{ $level }” can no longer be played in it. A game in progress stays among your saves.
chase-pack-lost = The pack can't be read any more, so it is not listed. { $cause }
chase-pack-lost-in-play = The pack can't be read any more, so you are playing it as it was. { $cause }
chase-not-a-pack = { $file } now holds a single map.
chase-how-to-play = Move with the arrows or WASD, wait with Space. Take { $gems ->
    [0] the parchment
    [one] the gem, then the parchment
   *[other] all { $gems } gems, then the parchment
}.
help-gems = Each gem gives 10 points. When you have them all, the parchment appears. Taking it gives 100 points and wins the game.
turns = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
chase-traal-wandering = Wandering
chase-traal-range = { $cells } cells
chase-costs-stars = { $action } (forfeits stars)
chase-status-won = You won.
chase-status-caught = You were caught. The dots show the last moves of each piece.
chase-daily = The deal of { $date }
loss-walked-in = You moved onto its cell.
loss-gnome = It was one cell from where you ended the turn.
loss-wandering-traal = It was only wandering, and you stood in its way.
loss-chasing-traal = It was chasing, one cell from where you ended the turn.
loss-cornered = You were cornered: no move was safe.
loss-avoidable = Another move was safe for that turn.
map-courtyard = Courtyard
map-library = Library
map-pinwheel = Pinwheel
map-catacombs = Catacombs
picker-campaign-text = { $earned } of { $all } stars. Win within par (the target number of turns) for three. A win with a hint earns none.
chase-assist-tip = Shows the next move of a win. If you use a hint, this game earns no stars and its score is ranked separately. Winning still solves the level.
chase-undo-tip = Takes back your last move, even if you were caught, or your last Retry. It costs no points or stars.
chase-retry-tip = Starts again. Undo brings this game back.
chase-watch-tip = Plays a winning route for you to watch. You can still earn stars, but your results will show that you watched it.
chase-win-stays = A win can't be undone. Choose Retry to play for a better result.
chase-review-found = You could still have won { $turn ->
    [0] from the start
   *[other] after turn { $turn }
}.
chase-summary = { $score } points, { $all ->
    [0] { "" }
   *[other] { $gems } of { $all } gems,{ " " }
}{ $turns ->
    [one] one turn
   *[other] { $turns } turns
}
help-traal-steps = Traal never stands still, and turns back only in a dead end. Its footprints show where it came from. When it isn't chasing it makes for a cell four away from you, and still catches you if you meet.
chase-no-stars = You used a hint, so this win earns no stars. The level counts as solved.
