tile-wall = Wall
tile-floor = Floor
tile-potter = Potter
tile-gnome = Gnome
tile-traal = Traal
tile-gem = Gem
tile-parchment = Parchment
tile-market = Market
tile-battle = Battle

map-bad-size = A map of { $width }×{ $height } cells is not allowed: the limits are 1×1 and { $limit }×{ $limit }.

outcome-playing = Playing
outcome-won = Won
outcome-caught = Caught
outcome-quit = Quit

chase-refused-wall = A wall is in the way.
chase-refused-over = The game is over.
chase-unknown-move = “{ $letter }” is not a move. Moves are U, D, L, R and . (wait).

problem-few-cells = Too few free cells in the region in play: { $free }, with { $needed } still to be dealt.
problem-unreachable-gem = Potter can't reach this gem.
problem-unreachable-parchment = Potter can't reach the parchment.
problem-cut-off-gnome = The Gnome can't reach Potter.
problem-cut-off-traal = Traal can't reach Potter.
problem-cut-off-floor = { $cells ->
    [one] One floor cell lies
   *[other] { $cells } floor cells lie
} outside the region in play.
problem-more-cut-off-floor = { $regions ->
    [one] One more region lies
   *[other] { $regions } more regions lie
} outside the region in play.
unknown-rules = This game has no rules of version { $rules }.
problem-many-gems = There are { $count } gems; this level allows { $most }.
problem-many-markers = There are { $count } “{ $marker }” pieces; this level allows { $most }.
