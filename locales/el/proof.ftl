proof-title = Κερδίζεται;
proof-working = Ο επιλυτής δουλεύει…
proof-map-has-errors = Διόρθωσε τα παρακάτω σφάλματα και ο επιλυτής θα απαντήσει.
proof-winnable = Κερδίζεται, παρ { $par }
proof-unwinnable = Δεν κερδίζεται
proof-undecided = Χωρίς απόφαση
proof-still-plays = Μπορείς και πάλι να παίξεις.
proof-blame = Δείξε μου πού
proof-next-deal = Επόμενη μοιρασιά
proof-fair-deal = Επόμενη μοιρασιά που κερδίζεται
proof-play = Παίξε αυτή τη μοιρασιά
proof-pin = Καρφίτσωσέ τη
proof-pin-tip = Βάζει στον χάρτη και τα δεκατέσσερα πιόνια της μοιρασιάς, που γίνεται έτσι σταθερή πίστα. Η αναίρεση τα βγάζει.
proof-pieces = Πιόνια
proof-pieces-tip = Δείχνει πού βάζει η μοιρασιά τα πιόνια που δεν ορίζει ο χάρτης.
proof-route = Διαδρομή
proof-route-tip = Δείχνει τη νίκη του επιλυτή, βήμα προς βήμα, μαζί με τα τέρατα.
proof-no-route = Δεν υπάρχει γνωστή νίκη για αυτή τη μοιρασιά.
proof-turn = Γύρος της διαδρομής
proof-turn-of = Γύρος { $turn } από { $turns }
proof-turn-back = Έναν γύρο πίσω
proof-turn-on = Έναν γύρο μπροστά
proof-traps = Παγίδες
proof-traps-tip = Σημειώνει τα κελιά όπου ο Πότερ δεν μπορεί να πάει και να νικήσει, με αντίπαλο μόνο το Γκνόουμ.
proof-all-traps = Σε αυτή τη μοιρασιά το Γκνόουμ νικά όπου κι αν πάει ο Πότερ.
proof-traps-working = Αναζήτηση παγίδων…
proof-no-traps = Κανένα κελί δεν είναι παγίδα σε αυτή τη μοιρασιά.
proof-traps-found = { $cells ->
        [one] Ένα κελί είναι παγίδα
       *[other] { $cells } κελιά είναι παγίδες
    }: από εκεί νικά το Γκνόουμ.
proof-share = Κερδίζεται το { $percent }% των μοιρασιών
proof-share-unknown = Πόσες μοιρασιές κερδίζονται;
proof-surveying = Δοκιμάστηκαν { $tried } από { $all }…
proof-surveyed = { $won } από τις πρώτες { $all } μοιρασιές
proof-surveyed-undecided = { $won } από τις πρώτες { $all }· { $undecided } χωρίς απόφαση
proof-pars = Οι μοιρασιές που κερδίζονται, κατά παρ: από { $least } έως { $most }, διάμεσος { $median }
proof-median-par = διάμεσο παρ { $par }
