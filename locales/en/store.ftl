file-cannot-read = Can't read { $file }: { $cause }.
file-cannot-write = Can't write { $file }: { $cause }.
file-missing = there is no such file
file-missing-folder = its folder doesn't exist
file-is-folder = it is a folder, not a file
file-not-folder = a file stands where a folder is needed
file-denied = permission denied
file-read-only = it is read-only
file-disk-full = the disk is full
file-too-large = it is larger than the limit of { $limit } MiB

store-game-chase = Chase
store-game-rpg = RPG
store-anonymous = Anonymous
store-damaged = Can't use { $file }: { $damage }. It was left as it is.
store-newer = { $file } is from a newer version of Mazewright. It was left as it is.
store-score-extension = { $file }: scores are exported to a file that ends in .dat, .csv or .mazescores.
store-foreign-highscores = { $file } is not a highscore file of this game: { $cause }. It was left as it is.

damage-empty = the file is empty
damage-cut-off = the file is cut off
damage-garbled = the file is garbled at line { $line }, column { $column }
damage-other-format = it is not a Mazewright “{ $wanted }” file
damage-contents = its contents are impossible ({ $detail })
damage-refused-action = its action { $number } breaks the rules

highscores-length = it has { $found } bytes, not { $wanted }
highscores-scores = its scores don't run from lowest to highest
highscores-names = it has no names where they belong
store-scores-missing = { $file } was not written, because some scores can't be read. { $causes }
store-cancelled = Cancelled.
store-panicked = A file was not written, because of a fault in Mazewright.
store-no-locks = The file system of { $folder } has no locks. Everything is still saved, but it is safest to run one Mazewright at a time there.
store-progress-unreadable = { $cause } That file recorded how far a game had got. Without it, that game's saves count as assisted.
damage-unpacks-too-large = it unpacks to more than { $limit } MiB
