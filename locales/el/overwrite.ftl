overwrite-title = Αντικατάσταση του αρχείου;
overwrite-confirm = Αντικατάσταση
overwrite-save-copy = Αποθήκευση αντιγράφου…
copy-name = { $name } (αντίγραφο)

overwrite-contents = Το { $file } περιέχει { $contents }. Το περιεχόμενό του θα χανόταν.
overwrite-all-scores = Δεν υπάρχουν σκορ για εξαγωγή. Το { $file } περιέχει { $contents }. Το περιεχόμενό του θα χανόταν.
overwrite-exists = Το { $file } υπάρχει ήδη.
overwrite-damaged = Το { $file } είναι κατεστραμμένο. Ό,τι μπορεί ακόμη να σωθεί από αυτό θα χανόταν.
overwrite-newer = Το { $file } είναι από νεότερη έκδοση του Mazewright. Όλο το περιεχόμενό του θα χανόταν.
overwrite-unread-map = Το { $file } έχει μια πίστα της οποίας ο χάρτης δεν διαβάστηκε. Σχεδίασες πάνω σε εκείνη την πίστα ή τη διέγραψες, οπότε ο χάρτης της θα χανόταν.
overwrite-changed = Άλλο πρόγραμμα άλλαξε το { $file }. Η αποθήκευση θα κατέστρεφε εκείνη την αλλαγή.
overwrite-details = Το { $file } περιέχει στοιχεία που το Mazewright δεν αποθηκεύει. Αν το αντικαταστήσεις, αυτές οι αλλαγές θα γίνουν οριστικές:
overwrite-data-home = Το { $file } ανήκει στα αρχεία όπου το Mazewright κρατά σκορ, αποθηκευμένα παιχνίδια και ρυθμίσεις, και δεν αντικαθίσταται ποτέ. Διάλεξε άλλο όνομα ή φάκελο.
overwrite-foreign-highscores = Το { $file } είναι το αρχείο σκορ άλλου παιχνιδιού, και δεν αντικαθίσταται ποτέ. Διάλεξε άλλο όνομα.

contents-text-map = έναν χάρτη κειμένου
contents-moving-ai-map = έναν χάρτη Moving AI
contents-tiled-map = έναν χάρτη Tiled
contents-picture = μια εικόνα
contents-grids = { $count } χάρτες
contents-pack = ένα πακέτο με { $count ->
    [one] μία πίστα
   *[other] { $count } πίστες
}
contents-results = τα αποτελέσματα { $count ->
    [one] ενός παιχνιδιού
   *[other] { $count } παιχνιδιών
}
contents-score-list = μια λίστα με { $count ->
    [one] ένα σκορ
   *[other] { $count } σκορ
}
contents-class-table = τον πίνακα αποτελεσμάτων ενός πακέτου
contents-top-five = την πεντάδα του παιχνιδιού τερματικού
contents-replay = μια επανάληψη
contents-saved-game = ένα αποθηκευμένο παιχνίδι
contents-unknown = δεδομένα άλλου είδους
