scores-page = Πίνακας σκορ
scores-import = Εισαγωγή…
scores-import-title = Εισαγωγή σκορ
scores-import-tip = Προσθέτει σκορ από αρχεία αποτελεσμάτων, Highscores.dat, CSV ή λίστα κειμένου. Όσα υπάρχουν ήδη παραλείπονται.
scores-export-dat = Εξαγωγή .dat…
scores-export-dat-title = Εξαγωγή σε Highscores.dat
scores-export-dat-tip = Προσθέτει στην πρώτη πεντάδα ενός Highscores.dat τα καλύτερα σκορ του κυνηγητού που έγιναν χωρίς βοήθεια.
scores-export-csv = Εξαγωγή CSV…
scores-export-csv-tip = Γράφει όλα τα σκορ, για υπολογιστικό φύλλο.
scores-imported = { $count ->
        [one] Προστέθηκε ένα σκορ
       *[other] Προστέθηκαν { $count } σκορ
    } από το { $file }
scores-imported-none = Δεν υπάρχουν νέα σκορ στο { $file }
scores-exported = { $count ->
        [one] Αποθηκεύτηκε ένα σκορ
       *[other] Αποθηκεύτηκαν { $count } σκορ
    } στο { $file }
scores-exported-none = Κανένα νέο σκορ δεν μπαίνει στην πεντάδα του { $file }
scores-import-named = Εισαγωγή
scores-to-import = Το { $file } έχει { $count ->
        [one] ένα σκορ που λείπει
       *[other] { $count } σκορ που λείπουν
    } από τον πίνακα.
scores-unreadable = Κάποια σκορ λείπουν. { $cause }
scores-none = Δεν υπάρχουν ακόμη σκορ
scores-none-text = Τελείωσε ένα παιχνίδι με πόντους ή κάνε εισαγωγή ενός Highscores.dat.
scores-go-play = Παίξε κυνηγητό
scores-no-match = Κανένα σκορ δεν ταιριάζει
scores-no-match-text = Δοκίμασε άλλο παιχνίδι, χάρτη ή όνομα.
scores-show-all = Εμφάνιση όλων
scores-both-games = Όλα
scores-no-map = Από εισαγωγή
scores-all-maps = Όλοι οι χάρτες
scores-map-filter = Φίλτρο χάρτη
scores-find = Αναζήτηση ονόματος
scores-bests = Ατομικά ρεκόρ
scores-bests-tip = Μόνο το καλύτερο παιχνίδι κάθε παίκτη σε κάθε χάρτη.
scores-count = { $count ->
        [one] Ένα σκορ
       *[other] { $count } σκορ
    }
scores-sort-by = Ταξινόμηση: { $column }
scores-place = Θέση
scores-place-tip = Η θέση ανάμεσα στα σκορ του ίδιου χάρτη. Κάνε κλικ για ταξινόμηση.
scores-name = Όνομα
scores-score = Σκορ
scores-turns = Κινήσεις
scores-outcome = Έκβαση
scores-date = Ημερομηνία
scores-assisted-apart = Παιχνίδια με βοήθεια, σε χωριστή κατάταξη
scores-standing = Θέση { $place } · { $map }
scores-standing-assisted = Θέση { $place }, με βοήθεια · { $map }
scores-imported-entry = Ανεπιβεβαίωτο: το σκορ εισήχθη χωρίς επανάληψη και δεν δίνει αστέρια.
scores-no-replay = Ένα σκορ από εισαγωγή δεν έχει επανάληψη.
scores-replay-differs = Οι κινήσεις της επανάληψής του δίνουν { $score } πόντους.
scores-best = Ατομικό ρεκόρ: { $score }
scores-best-in = Ατομικό ρεκόρ: { $score } σε { $turns ->
        [one] μία κίνηση
       *[other] { $turns } κινήσεις
    }
scores-winning-turns = Κινήσεις ως τη νίκη
scores-progress = Πρόοδος σε { $count } παιχνίδια σε αυτόν τον χάρτη
scores-progress-point = Παιχνίδι { $game }: { $value }
scores-progress-none = Παίξε ξανά αυτόν τον χάρτη για να δεις το γράφημα της προόδου σου.
scores-key-arrows = Πάνω, κάτω
scores-help-select = Επιλογή γραμμής· επίσης Page Up, Page Down, Home και End
scores-help-ranking = Κάθε σκορ συγκρίνεται με όσα έχουν ίδιο χάρτη και κανόνες. Σε ισοβαθμία προηγείται όποιος έκανε λιγότερες κινήσεις. Στις πίστες ενός πακέτου, νίκη μέσα στο παρ δίνει τρία αστέρια. Με κλικ σε μια επικεφαλίδα ταξινομείς.
scores-help-replays = Κάθε καταγεγραμμένο παιχνίδι κρατά την επανάληψή του. Δες την, αναμετρήσου με το φάντασμά της ή εξήγαγέ τη σε ένα αρχείο που παίζει παντού.
scores-help-saves = Τα παιχνίδια αποθηκεύονται αυτόματα μετά από κάθε κίνηση και μένουν στα αποθηκευμένα ώσπου να τελειώσουν.
stored-assisted = Με βοήθεια
stored-gems = Πετράδια: { $gems } από { $all }
stored-exported = Έγινε εξαγωγή στο { $file }
saves-page = Αποθηκευμένα
saves-import = Εισαγωγή παιχνιδιού…
saves-imported = Προστέθηκε το παιχνίδι από το { $file }
saves-load = Φόρτωση
saves-rename = Μετονομασία…
saves-rename-title = Όνομα αποθήκευσης
saves-rename-text = Η αυτόματη αποθήκευση αλλάζει όσο προχωρά το παιχνίδι, γι' αυτό με το όνομα αποθηκεύεται ένα χωριστό αντίγραφο.
saves-export = Εξαγωγή παιχνιδιού…
saves-delete = Διαγραφή…
saves-delete-title = Διαγραφή της αποθήκευσης;
saves-delete-text = Το «{ $name }» ({ $progress }) θα χαθεί οριστικά.
saves-delete-confirm = Διαγραφή
saves-deleted = Η αποθήκευση διαγράφηκε.
saves-progress = { $goal }, κίνηση { $turn }, { $score ->
        [one] ένας πόντος
       *[other] { $score } πόντοι
    }
saves-autosave = Αυτόματη
saves-damaged = Κατεστραμμένο
saves-newer = Νεότερη έκδοση
saves-none = Δεν υπάρχουν αποθηκευμένα παιχνίδια
saves-none-text = Κάθε παιχνίδι εμφανίζεται εδώ από την πρώτη του κίνηση ώσπου να τελειώσει.
replay-open = Άνοιγμα επανάληψης…
replay-watch = Δες την επανάληψη
replay-race = Κόντρα με το φάντασμα
replay-race-tip = Παίξε την ίδια μοιρασιά, ενώ ένα φάντασμα επαναλαμβάνει τις κινήσεις αυτού του παιχνιδιού.
replay-race-only-chase = Μόνο το κυνηγητό έχει φαντάσματα.
replay-export = Εξαγωγή επανάληψης…
replay-export-tip = Γράφει ένα μικρό αρχείο, που αναπαράγεται χωρίς το αρχείο του χάρτη.
replay-caption = Επανάληψη, { $date }
replay-back = Πίσω
replay-play = Αναπαραγωγή
replay-pause = Παύση
replay-step-back = Μία κίνηση πίσω
replay-step-on = Μία κίνηση μπροστά
replay-to-start = Στην αρχή
replay-to-end = Στο τέλος
replay-slower = Πιο αργά
replay-faster = Πιο γρήγορα
replay-position = Θέση στην επανάληψη
replay-at-start = Αυτή είναι η αρχή του παιχνιδιού.
replay-at-end = Αυτό είναι το τέλος του παιχνιδιού.
replay-slowest = Αυτή είναι η χαμηλότερη ταχύτητα.
replay-fastest = Αυτή είναι η υψηλότερη ταχύτητα.
replay-result = { $outcome }: { $score ->
        [one] ένας πόντος
       *[other] { $score } πόντοι
    } σε { $turns ->
        [one] μία κίνηση
       *[other] { $turns } κινήσεις
    }
replay-result-tip = Το αποτέλεσμα υπολογίζεται ξανά από τις κινήσεις.
scores-old-rules = { $map } (κανόνες { $rules })
scores-partial-title = Εξαγωγή μόνο μερικών σκορ;
scores-partial = Εξαγωγή των υπόλοιπων
saves-checking = Έλεγχος του παιχνιδιού…
scores-help-assisted = Ένα παιχνίδι μετρά ως παιχνίδι με βοήθεια και κατατάσσεται χωριστά αν πήρες υπόδειξη στο κυνηγητό, αν γύρισες σε παλιότερη αποθήκευση στο RPG ή αν έβαλες αυτόματη μάχη σε αποστολή.
scores-help-files = Η Εισαγωγή δέχεται αρχεία αποτελεσμάτων, αποθηκεύσεις και Highscores.dat. Η σελίδα Πακέτα δείχνει τις προσπάθειες κάθε παίκτη σε κάθε πίστα.
