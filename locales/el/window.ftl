cancel = Άκυρο
close = Κλείσιμο
continue = Συνέχεια
dismiss = Απόκρυψη
open = Άνοιγμα
play = Παίξε
save = Αποθήκευση
seed = Σπόρος
undo = Αναίρεση
nothing-to-undo = Δεν υπάρχει τίποτα για αναίρεση.
board = Ταμπλό
stars = { $earned } από 3 αστέρια
zoom-fit = Όλος ο χάρτης
key-arrows = Βέλη, WASD

tab-editor = Σχεδίαση
tab-chase = Κυνηγητό
tab-rpg = RPG
tab-scores = Σκορ & αρχείο

help = Βοήθεια
help-tabs = Αλλαγή καρτέλας
help-focus = Επόμενο χειριστήριο· το Esc το αφήνει

settings = Ρυθμίσεις
settings-theme = Θέμα
settings-dark = Σκούρο
settings-light = Φωτεινό
settings-language = Γλώσσα
settings-system = Συστήματος
settings-scale = Κλίμακα
settings-scale-limited = Το παράθυρο χωρά έως { $percent }%. Μεγάλωσέ το για περισσότερο.
settings-reduced-motion = Λιγότερη κίνηση
settings-classic = Κλασικό ταμπλό, με τα γράμματα των παιχνιδιών τερματικού
settings-home = Οι χάρτες, τα σκορ και τα παιχνίδια σου είναι στο { $folder }
settings-unreadable = Οι ρυθμίσεις δεν θα κρατηθούν όσο υπάρχει αυτό το αρχείο. { $cause }
highscores-not-used = Τα σκορ μπαίνουν μόνο στον πίνακα του Mazewright. { $cause }

file-name = Όνομα ή διαδρομή αρχείου
file-parent = Γονικός φάκελος
file-no-parent = Αυτός είναι ο αρχικός φάκελος.
file-empty-folder = Ο φάκελος είναι άδειος.
file-needs-name = Διάλεξε πρώτα ένα αρχείο ή γράψε το όνομά του.
file-not-there = Δεν υπάρχει το αρχείο { $file }
file-replace = Αντικατάσταση
file-replace-title = Αντικατάσταση του αρχείου;
file-replace-text = Το { $file } υπάρχει ήδη.

open-map-title = Άνοιγμα χάρτη
more-warnings = …και { $count } ακόμη.
walls-title = Ποια πλακίδια είναι τοίχοι;
walls-explanation = Το Tiled δεν ξέρει τι είναι τοίχος. Διάλεξε το επίπεδο, και τα πλακίδια αν περιέχει και το δάπεδο.
walls-layer = Επίπεδο
walls-tiles = Πλακίδια τοίχου
walls-tile = Πλακίδιο { $id }, σε { $cells ->
    [one] ένα κελί
   *[other] { $cells } κελιά
}
walls-not-ready = Διάλεξε έτσι ώστε να μένει λίγο δάπεδο.

save-title = Αποθήκευση παιχνιδιού
save-explanation = Τα παιχνίδια αποθηκεύονται αυτόματα. Με ένα όνομα κρατάς και αυτή τη στιγμή.
save-name = Όνομα αποθήκευσης
save-default-name = { $map }, κίνηση { $turn }
save-needs-name = Γράψε πρώτα ένα όνομα.
save-done = Αποθηκεύτηκε ως «{ $name }».

score-name = Το όνομά σου
score-name-prompt = Το όνομά σου για τον πίνακα των σκορ
score-default-name = Παίκτης
score-record = Καταχώριση
score-recording = Καταχώριση…
score-rank = { $name }: { $rank }η θέση από { $all }.
score-rank-assisted = { $name }: { $rank }η θέση από { $all } στα παιχνίδια με βοήθεια.
score-top-five = Θέση { $place } στο { $file }
score-see-table = Δες τα σκορ
walls-all = Όλα
walls-all-tip = Κάνε τοίχο κάθε πλακίδιο
walls-none = Κανένα
walls-none-tip = Κάνε δάπεδο κάθε πλακίδιο
walls-summary = { $size }, { $floor ->
        [one] ένα κελί δαπέδου
       *[other] { $floor } κελιά δαπέδου
    }
walls-reading = Ετοιμάζεται η προεπισκόπηση.
walls-no-floor = Με αυτά τα πλακίδια δεν μένει δάπεδο. Αποεπίλεξε όσα μπορούν να πατηθούν.
problem-at = Στο { $cell }: { $fault }
job-failed = Αυτό απέτυχε, εξαιτίας σφάλματος του Mazewright ({ $detail }).
job-cancel = Περίμενε… Το Esc ακυρώνει.
unsaved = Δεν αποθηκεύτηκε
unsaved-notice = Κάτι δεν έχει αποθηκευτεί ακόμη. Μπορείς να συνεχίσεις, και θα γίνει νέα προσπάθεια. { $cause }
unsaved-mended = Τώρα έχουν αποθηκευτεί όλα.
unsaved-tip = { $cause } Γίνεται νέα προσπάθεια κάθε δευτερόλεπτο, και όταν κλείνει το παράθυρο.
unsaved-title = Κλείσιμο χωρίς αποθήκευση;
unsaved-text = Ένα παιχνίδι, σκορ ή σχέδιο δεν έχει αποθηκευτεί ακόμη, και με το κλείσιμο θα χαθεί. { $cause }
unsaved-retry = Νέα προσπάθεια
unsaved-close = Κλείσιμο παρ' όλα αυτά
score-waiting = Το σκορ δεν έχει καταγραφεί ακόμη, και θα γίνει νέα προσπάθεια. { $cause }
file-several = Όνομα αρχείου. Για πολλά μαζί, κράτα Ctrl ή Shift καθώς διαλέγεις.
file-chosen = Επιλεγμένα αρχεία: { $count }, μαζί με αυτό:
export = Εξαγωγή
file-system-dialog = Διάλεξε το αρχείο στον διάλογο του συστήματος, που έχει δικό του παράθυρο.
file-use-ours = Επιλογή από εδώ
settings-losing-moves = Στο κυνηγητό, σημάδι στις κινήσεις που χάνουν αμέσως
settings-system-dialog = Διάλογος αρχείων του συστήματος, αν υπάρχει
score-recorded = Το σκορ καταγράφηκε στο όνομα «{ $name }».
score-rescued = Το τελευταίο σου σκορ, { $score } πόντοι, καταγράφηκε στο όνομα «{ $name }».
