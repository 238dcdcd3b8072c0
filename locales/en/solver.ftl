solver-limit-size = The map is too big to decide: { $cells } floor cells are in play, and the solver takes { $most } at most.
solver-limit-states = The solver stopped at its limit of { $states } states, without finding a win or proving that there is none.

solver-reason-traal = Potter could beat the Gnome alone, but not with Traal at { $at }.

solver-remedy-start = Open a loop that he can run round, or start the Gnome farther away.
solver-remedy-gem = Move the gem, or give its corner a second way out.
solver-remedy-gems = Move one of them, or give its corner a second way out.
solver-remedy-parchment = Move the parchment, or open a second way to it.
solver-remedy-traal = Move Traal, or open a side passage to dodge into.

solver-unfair-pinned = The map pins every piece, and its one deal can't be won. { $reason }
solver-unfair-none = None of the { $seeds } deals tried could be proved winnable.
solver-remedy-monsters = Take a monster away, or open a side passage to dodge into.
solver-the-gnome = the Gnome
solver-the-ogre = the Ogre
solver-reason-start = From his start at { $at }, { $monster } corners Potter whatever he does.
solver-reason-gem = Potter can't take the gem at { $at } and get away from { $monster }.
solver-reason-gems = Because of { $monster }, Potter can take some of these gems, but never all: { $at }.
solver-reason-parchment = Potter can't get past { $monster } to the parchment at { $at } once he has the gems.
solver-reason-monsters = However Potter tries to win, a monster stops him. They start at { $at }.
