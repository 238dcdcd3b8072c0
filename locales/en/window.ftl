cancel = Cancel
close = Close
continue = Continue
dismiss = Dismiss
open = Open
play = Play
save = Save
seed = Seed
undo = Undo
nothing-to-undo = There is nothing to undo.
board = Board
stars = { $earned } of 3 stars
zoom-fit = Fit the map
key-arrows = Arrows, WASD

tab-editor = Editor
tab-chase = Chase
tab-rpg = RPG
tab-scores = Scores & saves

help = Help
help-tabs = Switch tabs
help-focus = Go to the next control; Esc leaves it

settings = Settings
settings-theme = Theme
settings-dark = Dark
settings-light = Light
settings-language = Language
settings-system = System
settings-scale = Scale
settings-scale-limited = This window has room for { $percent }%. Enlarge it to use a larger scale.
settings-reduced-motion = Reduced motion
settings-classic = Classic board, with the terminal games' letters
settings-home = Your maps, scores and saves are in { $folder }
settings-unreadable = Settings won't be remembered while this file is there. { $cause }
highscores-not-used = Scores go only into Mazewright's own table. { $cause }

file-name = File name or path
file-parent = Parent folder
file-no-parent = This is the top folder.
file-empty-folder = This folder is empty.
file-needs-name = Pick a file or type its name first.
file-not-there = There is no file { $file }
file-replace = Replace
file-replace-title = Replace the file?
file-replace-text = { $file } already exists.

open-map-title = Open a map
more-warnings = …and { $count } more.
walls-title = Which tiles are walls?
walls-explanation = A Tiled map doesn't say which tiles are walls. Choose the layer that holds them. If it also holds the floor, tick only the wall tiles.
walls-layer = Layer
walls-tiles = Wall tiles
walls-tile = Tile { $id }, on { $cells ->
    [one] one cell
   *[other] { $cells } cells
}
walls-not-ready = Choose a layer and tiles that leave some floor.

save-title = Save this game
save-explanation = Games are saved automatically as you play. A named save also lets you come back to this exact moment.
save-name = Name of the save
save-default-name = { $map }, turn { $turn }
save-needs-name = Type a name first.
save-done = Saved as “{ $name }”.

score-name = Your name
score-name-prompt = Your name for the highscores
score-default-name = Player
score-record = Record
score-recording = Recording…
score-rank = { $name } is number { $rank } of { $all } here.
score-rank-assisted = { $name } is number { $rank } of { $all } among assisted games here.
score-top-five = Place { $place } in { $file }
score-see-table = See the highscores
walls-all = All
walls-all-tip = Make every tile a wall
walls-none = None
walls-none-tip = Make every tile floor
walls-summary = { $size }, { $floor ->
        [one] one floor cell
       *[other] { $floor } floor cells
    }
walls-reading = The preview is being made.
walls-no-floor = These tiles leave no floor. Untick the ones that can be walked on.
problem-at = At { $cell }: { $fault }
job-failed = That didn't work, because of a fault in Mazewright ({ $detail }).
job-cancel = Working… Esc cancels.
unsaved = Not saved
unsaved-notice = Something is not saved yet. You can go on, and it will be tried again. { $cause }
unsaved-mended = Everything is saved now.
unsaved-tip = { $cause } It is tried again every second, and when the window closes.
unsaved-title = Close without saving?
unsaved-text = A game, a score or a drawing is still not saved, and closing loses it. { $cause }
unsaved-retry = Try again
unsaved-close = Close anyway
score-waiting = The score is not recorded yet, and will be tried again. { $cause }
file-several = File name. To choose several, hold { $ctrl } or Shift as you click.
file-chosen = { $count } files are chosen, this one among them:
export = Export
file-system-dialog = The system's file dialog is open in a window of its own. Choose the file there, or cancel it there.
file-use-ours = Choose it here instead
settings-losing-moves = In the chase, cross out the moves that lose at once
settings-system-dialog = Use the system's file dialog, where there is one
score-recorded = The score is recorded under “{ $name }”.
score-rescued = Your last score, of { $score } points, is recorded under “{ $name }”.
settings-volume = Volume
sound-off = Turn the sound off
sound-on = Turn the sound on
help-mute = Turn the sound off or on
file-chosen-late = Nothing was done with { $file }. It was chosen in a dialog that had been left open, after you had finished or cancelled here.
