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
help-focus = Επόμενο κουμπί ή πεδίο· έξοδος με Esc

settings = Ρυθμίσεις
settings-theme = Θέμα
settings-dark = Σκούρο
settings-light = Φωτεινό
settings-language = Γλώσσα
settings-system = Συστήματος
settings-scale = Κλίμακα
settings-scale-limited = Το παράθυρο χωρά κλίμακα έως { $percent }%. Μεγάλωσέ το για μεγαλύτερη κλίμακα.
settings-reduced-motion = Λιγότερη κίνηση
settings-classic = Κλασικό ταμπλό, με τα γράμματα των παιχνιδιών τερματικού
settings-home = Οι χάρτες, τα σκορ και τα παιχνίδια σου είναι στο { $folder }
settings-unreadable = Οι ρυθμίσεις δεν θα κρατηθούν όσο υπάρχει αυτό το αρχείο. { $cause }
highscores-not-used = Τα σκορ μπαίνουν μόνο στον πίνακα του Mazewright. { $cause }

file-name = Όνομα ή διαδρομή αρχείου
file-parent = Γονικός φάκελος
file-no-parent = Δεν υπάρχει φάκελος πάνω από αυτόν.
file-empty-folder = Ο φάκελος είναι άδειος.
file-needs-name = Διάλεξε πρώτα ένα αρχείο ή γράψε το όνομά του.
file-not-there = Δεν υπάρχει το αρχείο { $file }
file-replace = Αντικατάσταση
file-replace-title = Αντικατάσταση του αρχείου;
file-replace-text = Το { $file } υπάρχει ήδη.

open-map-title = Άνοιγμα χάρτη
more-warnings = …και { $count } ακόμη.
walls-title = Ποια πλακίδια είναι τοίχοι;
walls-explanation = Ένας χάρτης Tiled δεν λέει ποια πλακίδια είναι τοίχοι. Διάλεξε το επίπεδο που τους έχει. Αν έχει και το δάπεδο, επίλεξε μόνο τα πλακίδια των τοίχων.
walls-layer = Επίπεδο
walls-tiles = Πλακίδια τοίχου
walls-tile = Πλακίδιο { $id }, σε { $cells ->
    [one] ένα κελί
   *[other] { $cells } κελιά
}
walls-not-ready = Διάλεξε επίπεδο και πλακίδια που να αφήνουν λίγο δάπεδο.

save-title = Αποθήκευση παιχνιδιού
save-explanation = Τα παιχνίδια αποθηκεύονται αυτόματα. Με μια αποθήκευση με όνομα μπορείς να γυρίσεις ακριβώς σε αυτή τη στιγμή.
save-name = Όνομα αποθήκευσης
save-default-name = { $map }, κίνηση { $turn }
save-needs-name = Γράψε πρώτα ένα όνομα.
save-done = Αποθηκεύτηκε ως «{ $name }».

score-name = Το όνομά σου
score-name-prompt = Το όνομά σου για τον πίνακα των σκορ
score-default-name = Παίκτης
score-record = Καταγραφή
score-recording = Καταγραφή…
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
file-several = Όνομα αρχείου. Για πολλά μαζί, κράτα { $ctrl } ή Shift καθώς διαλέγεις.
file-chosen = Επιλεγμένα αρχεία: { $count }, μαζί με αυτό:
export = Εξαγωγή
file-system-dialog = Ο διάλογος αρχείων του συστήματος είναι ανοιχτός σε δικό του παράθυρο. Διάλεξε εκεί το αρχείο, ή ακύρωσέ τον εκεί.
file-use-ours = Επιλογή από εδώ
settings-losing-moves = Στο κυνηγητό, σημάδι στις κινήσεις που χάνουν αμέσως
settings-system-dialog = Διάλογος αρχείων του συστήματος, αν υπάρχει
score-recorded = Το σκορ καταγράφηκε στο όνομα «{ $name }».
score-rescued = Το τελευταίο σου σκορ, { $score } πόντοι, καταγράφηκε στο όνομα «{ $name }».
settings-volume = Ένταση ήχου
sound-off = Σίγαση
sound-on = Άνοιγμα του ήχου
help-mute = Κλείνει ή ανοίγει τον ήχο
file-chosen-late = Δεν έγινε τίποτα με το { $file }. Επιλέχθηκε σε διάλογο που είχε μείνει ανοιχτός, αφού είχες τελειώσει ή ακυρώσει εδώ.
