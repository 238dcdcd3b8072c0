format-name-text = Χάρτης κειμένου
format-name-ascii = Λαβύρινθος ASCII
format-name-pacman = Πίστα Pacman
format-name-movingai = Χάρτης Moving AI
format-name-tiled = Χάρτης Tiled

generator-maze = Λαβύρινθος
generator-rooms = Δωμάτια
generator-caves = Σπηλιές

format-place = γραμμή { $line }, στήλη { $column }
format-quoted = «{ $text }»

format-too-many-bytes = Το αρχείο ξεπερνά το όριο των { $limit } MiB, μαζί με τα αποσυμπιεσμένα δεδομένα.
format-too-many-lines = Το αρχείο έχει πάρα πολλές γραμμές: το όριο για έναν χάρτη είναι { $limit }×{ $limit } κελιά.
format-empty = Το αρχείο είναι κενό: δεν έχει καμία σειρά.
format-binary = Αυτά είναι δυαδικά δεδομένα, όχι χάρτης. Αν πρόκειται για κείμενο, αποθήκευσέ το ως UTF-8.
format-document = Το αρχείο είναι έγγραφο ή συμπιεσμένος φάκελος, όχι χάρτης. Αποθήκευσε τον χάρτη ως απλό κείμενο.
format-prose = Το αρχείο περιέχει κείμενο, όχι χάρτη: δεν έχει σειρές με τοίχους. Σχεδίασε τους τοίχους με * και το δάπεδο με κενά.
format-tab = { $place }: στηλοθέτης (tab), που δεν έχει γνωστό πλάτος. Αντικατάστησέ τον με κενά.
format-unknown-extension = Οι χάρτες δεν γράφονται ως { $extension }. Χρησιμοποίησε .txt, .map, .tmx, .tmj, .json, .mazepack ή .png.

format-caption = γραμμή { $line }, στήλη 1: παραλείφθηκε { $lines ->
    [one] η λεζάντα { $text }.
   *[other] μια λεζάντα { $lines } γραμμών που αρχίζει με { $text }.
}
format-short-row = από τη σειρά { $missing ->
    [one] λείπει ένα κελί
   *[other] λείπουν { $missing } κελιά
}· συμπληρώθηκε με τοίχο.
format-unknown-character = ο άγνωστος χαρακτήρας { $character } διαβάστηκε ως δάπεδο.
format-spaces-and-dots = ο χάρτης έχει και κενά και τελείες· και τα δύο διαβάστηκαν ως δάπεδο.
format-guessed-character = το γράμμα θεωρήθηκε ελληνικό κεφαλαίο από κωδικοσελίδα, άρα το πιόνι { $character }.
format-more-slips = { $count ->
    [one] Άλλη μία παρόμοια προειδοποίηση δεν εμφανίζεται.
   *[other] Άλλες { $count } παρόμοιες προειδοποιήσεις δεν εμφανίζονται.
}
format-dropped-dots = { $count ->
    [one] Παραλείφθηκε μία κουκκίδα
   *[other] Παραλείφθηκαν { $count } κουκκίδες
}: το κυνηγητό έχει μόνο δέκα πετράδια.
format-dropped-ghosts = { $count ->
    [one] Παραλείφθηκε ένα φάντασμα
   *[other] Παραλείφθηκαν { $count } φαντάσματα
}: το κυνηγητό έχει μόνο δύο τέρατα.
format-dropped-markers = { $count ->
    [one] Παραλείφθηκε ένα πιόνι
   *[other] Παραλείφθηκαν { $count } πιόνια
}: γράφονται μόνο οι τοίχοι και το δάπεδο.
format-open-border = Το περίγραμμα είναι ανοιχτό στο { $cell }· το αρχικό παιχνίδι το χρειάζεται κλειστό.
format-too-wide = Ο χάρτης έχει { $width } στήλες· το αρχικό παιχνίδι διαβάζει το πολύ { $limit }.

tiled-which-layer = Διάλεξε το επίπεδο με τους τοίχους: { $layers }.
tiled-no-such-layer = Κανένα επίπεδο δεν λέγεται { $asked }. Διάλεξε ένα από τα: { $layers }.
tiled-no-floor = Το επίπεδο { $layer } δεν αφήνει καθόλου δάπεδο. Διάλεξε ποια από τα πλακίδιά του είναι τοίχοι: { $tiles }.
tiled-bad-ids = Το { $text } δεν είναι αριθμός πλακιδίου ούτε εύρος αριθμών. Γράψε τους όπως 3,7-9.
tiled-not-a-map = Αυτό είναι XML ή JSON, αλλά όχι χάρτης του Tiled, που έχει πλάτος, ύψος και επίπεδα.
tiled-tileset = Το αρχείο είναι σύνολο πλακιδίων του Tiled, όχι χάρτης. Άνοιξε έναν χάρτη που το χρησιμοποιεί.
tiled-cut-off = { $place }: το αρχείο κόβεται εδώ, πριν από το τέλος του.
tiled-syntax = { $place }: μη έγκυρος χάρτης του Tiled: { $detail }.
tiled-attribute = { $place }: το γνώρισμα { $name } αυτού του στοιχείου λείπει ή δεν είναι έγκυρο.
tiled-too-deep = Η ένθεση στο αρχείο ξεπερνά το όριο βάθους { $limit }.
tiled-too-many-parts = Το αρχείο ξεπερνά το όριο των { $limit } επιπέδων, τμημάτων και αντικειμένων.
tiled-no-tile-layer = Αυτός ο χάρτης Tiled δεν έχει επίπεδο πλακιδίων ή σχημάτων για τους τοίχους.
tiled-unknown-packing = Το επίπεδο { $layer } έχει την άγνωστη κωδικοποίηση ή συμπίεση { $name }.
tiled-not-an-id = Το επίπεδο { $layer } περιέχει το { $text }, που δεν είναι αριθμός πλακιδίου.
tiled-damaged = Τα κωδικοποιημένα δεδομένα του επιπέδου { $layer } είναι κατεστραμμένα ή κομμένα.
tiled-wrong-count = Τα δεδομένα του επιπέδου { $layer } δεν ταιριάζουν με το μέγεθός του. Πλακίδια που βρέθηκαν: { $found }· αναμενόμενα: { $expected }.
tiled-empty-layer = Το επίπεδο { $layer } αυτού του απέραντου χάρτη δεν έχει πλακίδια.
tiled-dropped-layers = Τα υπόλοιπα επίπεδα παραλείφθηκαν: { $layers }.
tiled-dropped-objects = { $count ->
    [one] Παραλείφθηκε ένα αντικείμενο που δεν είναι πιόνι.
   *[other] Παραλείφθηκαν { $count } αντικείμενα που δεν είναι πιόνια.
}
tiled-dropped-tile-art = Οι εικόνες των πλακιδίων παραλείφθηκαν: { $count } διαφορετικά πλακίδια έγιναν απλός τοίχος ή δάπεδο.
tiled-dropped-properties = Παραλείφθηκαν οι ιδιότητες: { $names }.
tiled-dropped-orientation = Ο προσανατολισμός { $name } παραλείφθηκε: τα κελιά διαβάστηκαν ως κελί πλέγμα.
tiled-misplaced-markers = { $count ->
    [one] Παραλείφθηκε ένα πιόνι που βρισκόταν
   *[other] Παραλείφθηκαν { $count } πιόνια που βρίσκονταν
} πάνω σε τοίχο, πάνω σε άλλο πιόνι ή έξω από τον χάρτη.
tiled-no-wall-tiles = Ο χάρτης δεν έχει τοίχους, αφού δεν επιλέχθηκε κανένα από τα πλακίδια του επιπέδου: { $tiles }.

movingai-header = γραμμή { $line }: η κεφαλίδα Moving AI είναι κομμένη ή λανθασμένη εδώ. Χρειάζεται τις γραμμές «type octile», «height N», «width N» και «map».
movingai-row-count = { $found ->
    [one] Ο χάρτης έχει μία σειρά
   *[other] Ο χάρτης έχει { $found } σειρές
}, αλλά η κεφαλίδα του λέει { $height }. Το αρχείο είναι κομμένο ή η κεφαλίδα λανθασμένη.
movingai-row-length = γραμμή { $line }: η σειρά έχει πλάτος { $found }, αλλά η κεφαλίδα λέει { $width }. Το αρχείο είναι κομμένο ή η κεφαλίδα λανθασμένη.
movingai-character = { $place }: το { $character } δεν είναι έδαφος των χαρτών Moving AI (. G S @ O T W).
movingai-dropped-terrain = Ο βάλτος έγινε απλό δάπεδο και το νερό τοίχος, σε { $count ->
    [one] ένα κελί.
   *[other] { $count } κελιά.
}
tiled-text-before = γραμμή { $line }: εδώ αρχίζει χάρτης του Tiled, μετά από άλλο κείμενο. Αφαίρεσε το κείμενο γύρω του.
format-foreign = Αυτό είναι αρχείο του { $program }, σε μορφή που το Mazewright δεν διαβάζει. Κάνε εξαγωγή ως χάρτη Tiled, CSV ή κείμενο.
format-too-many-grids = Το αρχείο ξεπερνά το όριο των { $limit } πλεγμάτων.
format-dropped-legend = Τα σύμβολα του αρχείου δίνουν τη θέση τους στα δικά μας.
format-other-grids = Το αρχείο έχει { $count } πλέγματα, και κρατιέται μόνο το πρώτο. Το FILE#N ορίζει άλλο.
format-several-regions = Το δάπεδο χωρίζεται σε { $count } περιοχές· το αρχικό παιχνίδι μπορεί να κολλήσει σε τέτοιον χάρτη.
format-no-room = Ο χάρτης έχει { $floor } κελιά δαπέδου· το αρχικό παιχνίδι θέλει { $pieces } για τα πιόνια του, αλλιώς μπορεί να κολλήσει.
tiled-dropped-tilesets = Παραλείφθηκαν τα σύνολα πλακιδίων: { $names }.
tiled-missing-file = Το { $name } λείπει ή δεν διαβάζεται, οπότε κάποια πιόνια ίσως λείπουν ή είναι σε λάθος θέση.
legend-title = Τι σημαίνουν τα σύμβολα;
legend-space = κενό
legend-choice = Το { $symbol } είναι { $tile }
legend-no-walls = Διάλεξε ένα σύμβολο για τους τοίχους.
legend-grids = Το πρώτο από { $count } πλέγματα, που ανοίγουν ως πακέτο.
format-unsure-size-line = γραμμή { $line }: ο χάρτης έχει νέο μέγεθος, και η γραμμή αυτή λέει τώρα { $text }. Αν δίνει το μέγεθος, έλεγξε ότι είναι σωστή.
legend-piece = Πιόνι…
legend-piece-tip = Διάλεξε πιόνι για το { $symbol }
