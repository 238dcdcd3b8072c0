proof-title = Can it be won?
proof-working = The solver is working…
proof-map-has-errors = Mend the errors below, and the solver will tell.
proof-winnable = Winnable, par { $par }
proof-unwinnable = Unwinnable
proof-undecided = Undecided
proof-still-plays = You can still play it.
proof-blame = Show me where
proof-next-deal = Next deal
proof-fair-deal = Next winnable deal
proof-play = Play this deal
proof-pin = Pin this deal
proof-pin-tip = Puts all fourteen pieces of this deal on the map, which makes it a fixed level. Undo takes them off.
proof-pieces = Pieces
proof-pieces-tip = Shows where this deal puts the pieces that the map doesn't pin.
proof-route = Route
proof-route-tip = Shows the solver's win, turn by turn, with the monsters.
proof-no-route = No win is known for this deal.
proof-turn = Turn of the route
proof-turn-of = Turn { $turn } of { $turns }
proof-turn-back = Back a turn
proof-turn-on = Forward a turn
proof-traps = Traps
proof-traps-tip = Marks the cells that Potter can't visit and still win this deal, going by the Gnome alone.
proof-all-traps = The Gnome wins this deal wherever Potter goes.
proof-traps-working = Looking for traps…
proof-no-traps = No cell is a trap in this deal.
proof-traps-found = { $cells ->
        [one] One cell is a trap
       *[other] { $cells } cells are traps
    }: from there the Gnome wins.
proof-share = { $percent }% of deals can be won
proof-share-unknown = How many deals can be won?
proof-surveying = Tried { $tried } of { $all } deals…
proof-surveyed = { $won } of the first { $all } deals
proof-surveyed-undecided = { $won } of the first { $all } deals; { $undecided } undecided
proof-pars = The winnable deals by par: from { $least } to { $most }, median { $median }
proof-median-par = median par { $par }
