difficulty = Difficulty
difficulty-of = Difficulty { $difficulty }
difficulty-tip = From 0 to 100: about the share of games that simulated players lose. No person was measured.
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
design-mend-tip = Proposes walls to open or build, so that it can be won. Selected cells stay as they are.
design-easier = Easier
design-harder = Harder
design-tune-tip = Proposes a few changes to walls and pieces. Selected cells stay as they are.
design-apply = Apply
design-next = Next proposal
design-proposal = Proposal { $number }
design-before = Now: difficulty { $difficulty }
design-pins = A proposal pins this deal's pieces.
design-looking = Trying changes…
design-looking-on = Looking for another…
design-nearest = This falls short, and is the nearest that was found.
design-nothing = Nothing was found that helps. Change more by hand, or hold fewer cells.
design-sound = { $merit }, so the map needs no mending. To mend one deal, pin it first.
design-none-yet = There is no proposal to apply.
design-needless = It can be won as it is.
design-no-monsters = Without a monster, anyone wins.
design-at-the-end = The difficulty is at the end of its scale.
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
