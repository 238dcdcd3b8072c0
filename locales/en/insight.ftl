par-at-most = par at most { $par }
chase-par-at-most = Par at most
chase-par-tip = The fewest turns in which this game can be won.
chase-par-found-tip = The turns of the shortest win that the solver has found. A quicker one may exist.
chase-par-stored-tip = The turns of the winning route that is stored with this level.
help-par = Par is the number of turns in the shortest known win. A dashed frame shows where the parchment will appear. Of two equal scores, the one with fewer turns ranks higher.
proof-winnable = Winnable, { $par }
proof-more-tip = The winning routes, where players get caught, and other placements
proof-deal-shown = Random deal { $seed }
proof-sampling = Trying other random placements…
proof-sample = Of { $all } random placements, { $won } can be won, at difficulty { $span }.
proof-sample-unrated = Of { $all } random placements, { $won } can be won.
proof-sample-lost = None of { $all } random placements tried can be won.
proof-pars = The pars of the winnable deals: from { $least } to { $most }, median { $median }.
proof-median-par = median par { $par }
proof-routes = { $count ->
    [one] Only one shortest route
   *[other] { $count } shortest routes
}
proof-many-routes = { $count } or more shortest routes
proof-next-route = Another route
proof-route-of = Example { $route } of { $all }
proof-no-other-route = No other route of this length is known.
proof-needless = Without { $count ->
    [one] { $pieces }
   *[other] any one of { $pieces }
}, the par, the routes and the difficulty stay the same.
proof-shorter-than-stored = The route stored with this level makes its par { $par }, but a win in { $turns } turns exists.
proof-take-route = Make it the par
proof-take-route-tip = Stores the shorter win with the level.
proof-no-shorter-route = No win is known that is shorter than a stored route.
shortcut-found = You won in { $yours } turns, but { $turns } are enough. The two routes part { $shared ->
    [0] at the start
   *[other] after turn { $shared }
}.
shortcut-close = Close the shortcut
shortcut-close-tip = Proposes as few new walls as possible to make your own route the shortest.
shortcut-closed = No win is shorter than yours, of { $turns } turns.
shortcut-would-close = After this change, no win is shorter than yours, of { $turns } turns.
shortcut-not-closed = No way was found to make your route the shortest with up to three walls. If you waited or walked back without need, play it again more directly.
shortcut-none = Win a playtest first. This is offered if a shorter win exists.
what-if = What if?
what-if-tip = Shows on each cell how changing that cell would affect the level. Click a cell to make the change.
what-if-advice = Point at a cell to see its change, and click to make it. Esc goes back to drawing.
what-if-progress = Tried { $done } of { $all } edits…
what-if-done = All { $all } edits are tried.
what-if-pins = A click also draws the randomly placed pieces on the map.
what-if-build = Build a wall here
what-if-open = Open this wall
what-if-remove = Take { $piece } away
what-if-waiting = not tried yet.
what-if-undecided = the solver can't tell.
what-if-unwinnable = the level can't be won.
what-if-winnable = the level can be won, with { $par }.
what-if-longer = { $par }, which is { turns } longer.
what-if-shorter = { $par }, which is { turns } shorter.
what-if-same = { $par }, as now.
legend-longer = Longer win
legend-shorter = Shorter win
legend-winnable = Winnable, with this par
legend-same = No change
legend-needless = No effect on par
legend-shortcut = Shortcut
legend-parting = Where they part
design-previous = Previous proposal
design-choose = The arrow keys choose a proposal, and Enter applies it.
design-holds = The selected cells are kept as they are.
design-can-hold = To keep some cells as they are, select them first.
effect-loop-round = Opens a loop round { $piece }.
effect-loop-near = Opens a loop near { $piece }.
effect-niche = Opens a place to step aside near { $piece }.
effect-pillar = Builds a pillar to run round near { $piece }.
effect-detour = Makes { $piece } take a longer way to Potter.
effect-dead-end = Makes a dead end near { $piece }.
effect-narrower = Narrows the way near { $piece }.
effect-closer = Moves { $piece } closer to Potter.
effect-away = Moves { $piece } farther from Potter.
effect-potter = Starts Potter somewhere else.
effect-loops = Gives Potter more loops to run round.
effect-symmetry = It breaks the map's symmetry.
the-tile = { $tile ->
    [Potter] Potter
    [Gnome] the Gnome
    [Traal] Traal
    [Ogre] the Ogre
    [Gem] the gem
    [Parchment] the parchment
    [Spikes] the spikes
    [Pit] the pit
    [ArrowUp] the arrow
    [ArrowLeft] the arrow
    [ArrowRight] the arrow
    [ArrowDown] the arrow
    [Key] the key
    [Door] the door
    [Lever] the lever
    [ShutGate] the gate
    [OpenGate] the gate
   *[other] the marker
}
cast-random = Add gems and monsters at random
cast-random-tip = Each game then puts them somewhere else. Without this, the level plays with the pieces that you draw.
cast-adds = Placed at random in each game: { $pieces }
editor-help-markers = A level plays with the gems and monsters that you draw. It can also have more, which are placed at random in each game.
first-steps-title = Draw a level
first-steps-walls = Drag on the map to draw walls. Leave some loops to run round.
first-steps-pieces = Choose Potter at the left, and click where he starts. Place some gems and the parchment too.
first-steps-monster = Add a monster. This panel will tell you whether the level can be won.
first-steps-play = Press F5 to play it.
levels-details = Title, tip and look
levels-details-tip = A level that has a title, a tip or a look is saved as a .mazepack file.
levels-seed = Seed of the level
levels-seed-tip = With a number here, everyone gets the same random placement of pieces.
export-as-pack = Export as a pack, which keeps it
export-anyway = Export anyway
