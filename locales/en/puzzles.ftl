tile-ogre = Ogre
tile-spikes = Spikes
tile-pit = Pit
tile-arrowup = Arrow up
tile-arrowleft = Arrow left
tile-arrowright = Arrow right
tile-arrowdown = Arrow down
tile-key = Key
tile-door = Door
tile-lever = Lever
tile-shutgate = Shut gate
tile-opengate = Open gate
tile-ogre-purpose = It takes two steps a turn straight at Potter, left or right first, and gets stuck behind walls.
tile-spikes-purpose = Potter can't step on them, but monsters can.
tile-pit-purpose = Only an Ogre steps into it. That Ogre is then gone for good.
tile-arrowup-purpose = Nobody steps onto it or off it against its direction. Sideways is allowed.
tile-arrowleft-purpose = { tile-arrowup-purpose }
tile-arrowright-purpose = { tile-arrowup-purpose }
tile-arrowdown-purpose = { tile-arrowup-purpose }
tile-key-purpose = Potter picks it up, and it opens any one door.
tile-door-purpose = It blocks everyone until Potter spends a key on it. Then it stays open, for monsters too.
tile-lever-purpose = When Potter or a monster steps onto it, shut gates open and open gates shut.
tile-shutgate-purpose = Nobody can enter it until a lever opens it. Whoever stands in it can leave.
tile-opengate-purpose = Anyone can pass until a lever shuts it.
rule-potter = This is you. You step or wait, and then the monsters move.
rule-gnome = It takes one step a turn, along the shortest way to Potter.
rule-traal = It chases for 10 turns once Potter is within 7 cells, and then wanders for 20.
rule-gem = It gives 10 points. The last one makes the parchment appear.
rule-parchment = Taking it gives 100 points and wins the level.
rule-open-door = Open door: Anyone can pass, monsters too.
kind-pits = A pit, with an Ogre
kind-arrows = Arrows
kind-doors = Doors and a key
kind-gates = Gates and a lever
chase-refused-spikes = You can't step on spikes. Only monsters can.
chase-refused-pit = You can't step into a pit. Only an Ogre would.
chase-refused-arrow = You can't step against an arrow.
chase-refused-door = The door is locked, and you have no key.
chase-refused-gate = The gate is shut. It opens when someone steps onto a lever.
chase-keys = Keys
chase-key-taken = +1 key
chase-caught-ogre = { $count ->
    [one] The Ogre caught you
   *[other] An Ogre caught you
}
loss-ogre = It takes two steps a turn, and you ended the turn within its reach.
problem-many-puzzle-pieces = There are { $count } “{ $piece }” pieces, and a level may have { $most } at most.
problem-door-without-key = This door can never open, because there is no key.
problem-key-without-door = This key has no door to open.
problem-gate-without-lever = This gate can never move, because there is no lever.
problem-lever-without-gate = This lever has no gate to move.
problem-cut-off-ogre = The Ogre can't reach Potter.
rpg-problem-puzzle-pieces = { $count ->
    [one] A puzzle piece of the chase is
   *[other] { $count } puzzle pieces of the chase are
} plain floor in the RPG.
solver-reason-gem-behind-door = The gem at { $at } is behind a door, and no key is left.
solver-reason-parchment-behind-door = The parchment at { $at } is behind a door, and no key is left.
solver-reason-no-way-to-gem = Potter can't reach the gem at { $at }.
solver-reason-no-way-to-parchment = Potter can't reach the parchment at { $at }.
solver-reason-no-way-on = Potter can't take { $count ->
    [one] the gem
   *[other] all the gems
} at { $at } and go on to the parchment.
solver-cause-spikes = Spikes are in his way.
solver-cause-pits = A pit is in his way.
solver-cause-arrows = An arrow points against him.
solver-cause-doors = He runs out of keys for the doors.
solver-cause-gates = He can't get a gate open when he needs it.
solver-cause-pieces = Puzzle pieces of several kinds are in his way.
solver-remedy-doors = Put a key where he can reach it, or take a door away.
solver-remedy-gates = Put a lever where he can reach it, or swap the gate: open for shut, or shut for open.
solver-remedy-arrows = Turn an arrow, or open another way.
solver-remedy-blocked = Take one of those pieces away, or open another way.
solver-remedy-ogre = Build a wall for the Ogre to get stuck behind, or dig a pit in its way.
pack-cast-as-drawn = This format doesn't store how many pieces a level has. The map has Potter, the parchment and a puzzle piece, so it will play as it is drawn. A .mazepack file stores the numbers.
format-ambiguous-pieces = This map has so little wall or floor that its puzzle pieces will be mistaken for them in a text map. A .mazepack file keeps them.
pack-needs-version-2 = line { $line }: the map has symbols of puzzle pieces, which are floor in this pack. To play with them, write version = 2 at the top of the file.
look = Look
look-dungeon = Dungeon
look-garden = Garden
look-desert = Desert
look-ice = Ice
look-ember = Ember
look-cave = Cave
look-timber = Timber
look-harbour = Harbour
editor-terrain = Terrain
editor-pieces = Pieces
editor-puzzle-pieces = Puzzle pieces
editor-puzzle-pieces-tip = Shows or hides the Ogre, spikes, pits, arrows, keys, doors, levers and gates.
editor-arrow-advice = Drag to draw arrows in that direction. Choose the arrow again to turn it.
design-generate-pieces = Add puzzle pieces
rule-coming-parchment = The parchment will appear here when the last gem is taken.
