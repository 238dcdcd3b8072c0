rpg-explorer = Εξερεύνηση
rpg-skirmish = Αψιμαχία
rpg-custom = Δικοί σου κανόνες
rpg-warrior = Πολεμιστής
rpg-sorcerer = Μάγος
rpg-paladin = Παλαδίνος

rpg-progress-blocks = Εξερευνήθηκαν { $visited } από { $blocks } κελιά
rpg-progress-battle = Κέρδισε μια μάχη
rpg-progress-streak = Σερί: { $wins ->
    [one] μία νίκη
   *[other] { $wins } νίκες
}

rpg-refused-party = Η ομάδα έχει από 1 έως { $most } ήρωες.
rpg-refused-name = Κάθε ήρωας χρειάζεται όνομα με 1 έως { $most } χαρακτήρες.
rpg-refused-starting-level = Ο ήρωας ξεκινά σε επίπεδο από 1 έως { $most }.
rpg-refused-size = Ο τυχαίος κόσμος έχει πλευρά από { $least } έως { $most } κελιά.
rpg-refused-list = Μια λίστα ονομάτων είναι άδεια, πολύ μεγάλη ή περιέχει κάτι που δεν είναι όνομα.
rpg-refused-over = Το παιχνίδι τελείωσε.
rpg-refused-not-now = Αυτό δεν γίνεται τώρα.
rpg-refused-in-battle = Όχι την ώρα της μάχης.
rpg-refused-inaccessible = Η ομάδα δεν μπορεί να πάει εκεί.
rpg-refused-no-market = Η ομάδα δεν βρίσκεται σε αγορά.
rpg-refused-missing = Δεν υπάρχει ήρωας, τέρας ή αντικείμενο για αυτή την ενέργεια.
rpg-refused-sold-out = Εξαντλήθηκε.
rpg-refused-coins = { $coins ->
    [one] Λείπει ένα νόμισμα
   *[other] Λείπουν { $coins } νομίσματα
}.
rpg-refused-mp = Λείπουν { $mp } MP.
rpg-refused-level = Απαιτεί επίπεδο { $level }.
rpg-refused-known = Το γνωρίζει ήδη.
rpg-refused-equipped = Είναι ήδη σε χρήση.
rpg-refused-full-hp = Τα HP είναι ήδη γεμάτα.
rpg-refused-full-mp = Τα MP είναι ήδη γεμάτα.
rpg-refused-raised = Ο ήρωας έχει ήδη αυτή την ενίσχυση.
rpg-refused-fainted = Αυτός ο ήρωας λιποθύμησε.
rpg-refused-acted = Αυτός ο ήρωας έπαιξε σε αυτόν τον γύρο.
rpg-refused-turn = Οι ήρωες παίζουν με τη σειρά της ομάδας.
rpg-refused-target = Αυτό το τέρας έχει ήδη πέσει.

rpg-problem-starts = Υπάρχουν { $count } αφετηρίες· ο κόσμος έχει το πολύ μία.
rpg-problem-few-blocks = Δεν φτάνουν τα ελεύθερα κελιά για αφετηρία, αγορά και μάχη: είναι { $free }, ενώ χρειάζονται { $needed }.
rpg-problem-blocks = { $count ->
    [one] Ένα κελί είναι απρόσιτο και δεν μετρά
   *[other] { $count } κελιά είναι απρόσιτα και δεν μετρούν
} για τη νίκη.

rpg-list-not-text = Δεν είναι αρχείο απλού κειμένου. Αποθήκευσε τη λίστα ως UTF-8, με ένα όνομα σε κάθε γραμμή.
rpg-list-empty = Το αρχείο δεν έχει ονόματα.
rpg-list-bad-character = Η γραμμή { $line } έχει χαρακτήρα που δεν διαβάζεται. Αποθήκευσε τη λίστα ως UTF-8.
rpg-list-replaced = Χρησιμοποιούνται τα ενσωματωμένα ονόματα.
