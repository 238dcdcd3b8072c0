rpg-explorer = Explorer
rpg-skirmish = Skirmish
rpg-custom = Custom rules
rpg-warrior = Warrior
rpg-sorcerer = Sorcerer
rpg-paladin = Paladin

rpg-progress-blocks = { $visited } of { $blocks } cells visited
rpg-progress-battle = Win a battle
rpg-progress-streak = Streak: { $wins ->
    [one] one win
   *[other] { $wins } wins
}

rpg-refused-party = A party has 1 to { $most } heroes.
rpg-refused-name = Every hero needs a name of 1 to { $most } characters.
rpg-refused-starting-level = A hero starts at a level from 1 to { $most }.
rpg-refused-size = A random world has { $least } to { $most } cells a side.
rpg-refused-list = A list of names is empty, too long, or holds something that is not a name.
rpg-refused-over = The game is over.
rpg-refused-not-now = That can't be done now.
rpg-refused-in-battle = Not during a battle.
rpg-refused-inaccessible = The party can't go there.
rpg-refused-no-market = The party is not at a market.
rpg-refused-missing = No such hero, monster or item fits that action.
rpg-refused-sold-out = Sold out.
rpg-refused-coins = Needs { $coins ->
        [one] one more coin
       *[other] { $coins } more coins
    }.
rpg-refused-mp = Needs { $mp } more MP.
rpg-refused-level = Needs level { $level }.
rpg-refused-known = Already known.
rpg-refused-equipped = Already equipped.
rpg-refused-full-hp = HP is already full.
rpg-refused-full-mp = MP is already full.
rpg-refused-raised = The hero already has this boost.
rpg-refused-fainted = This hero has fainted.
rpg-refused-acted = This hero has acted this round.
rpg-refused-turn = The heroes act in party order.
rpg-refused-target = That monster is already down.

rpg-problem-starts = There are { $count } starts; a world has at most one.
rpg-problem-few-blocks = Too few free cells for a start, a market and a battle: { $free }, with { $needed } still to be placed.
rpg-problem-blocks = { $count ->
    [one] One cell is out of the party's reach and doesn't
   *[other] { $count } cells are out of the party's reach and don't
} count for victory.

rpg-list-not-text = This is not a plain text file. Save the list as UTF-8, one name a line.
rpg-list-empty = The file holds no names.
rpg-list-bad-character = Line { $line } has a character that can't be read. Save the list as UTF-8.
rpg-list-replaced = The built-in names are used instead.
