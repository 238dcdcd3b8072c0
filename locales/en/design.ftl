difficulty = Difficulty
difficulty-of = Difficulty { $difficulty }
difficulty-tip = From 0 to 100: roughly the percentage of games that simulated players lose. It was not measured with real players.
difficulty-gentle = gentle
difficulty-easy = easy
difficulty-tricky = tricky
difficulty-hard = hard
difficulty-fierce = fierce
difficulty-span = { $least } to { $most }
difficulty-curve-tip = The difficulty of levels { $first } to { $last }, from 0 to 100
merit-unproved = No win was found
merit-winnable = Winnable, difficulty { $difficulty }
design-mend = Mend
design-mend-tip = Proposes walls to remove or add, so that the level can be won. Selected cells stay as they are.
design-easier = Easier
design-harder = Harder
design-tune-tip = Proposes a few changes to walls and pieces. Selected cells stay as they are.
design-apply = Apply
design-next = Next proposal
design-proposal = Proposal { $number }
design-before = Now: difficulty { $difficulty }
design-pins = Applying a proposal also draws the randomly placed pieces on the map.
design-looking = Trying changes…
design-looking-on = Looking for another…
design-nearest = This doesn't reach the goal, but it is the closest that was found.
design-nothing = No change was found that helps. Edit the map by hand, or select fewer cells.
design-sound = { $merit }, so the map needs no mending. To mend one deal, pin it first.
design-none-yet = There is no proposal to apply.
design-needless = It can be won as it is.
design-no-monsters = The level has no monster, so there is no difficulty to change.
design-at-the-end = The difficulty can't go any further in this direction.
design-generate = Make a level of this difficulty
design-generate-tip = Places all the classic pieces, and proves that the level can be won.
design-opens = { $count ->
    [one] opens a wall
   *[other] opens { $count } walls
}
design-builds = { $count ->
    [one] builds a wall
   *[other] builds { $count } walls
}
design-moves = { $count ->
    [one] moves a piece
   *[other] moves { $count } pieces
}
proof-more = More
proof-play-from-here = Play from here
proof-catches = Catches
proof-catches-tip = Shows where the simulated players get caught.
proof-catches-found = Red discs: where simulated players were caught, in { $caught } of { $games } games.
proof-walked = My way
proof-walked-tip = Shows the way that you walked in the last playtest.
proof-not-walked = Playtest the level first.
picker-daily-text = It is the same for everyone.
picker-daily-no-scores = Nobody here has a score on it yet.
picker-daily-points = { $points } points
