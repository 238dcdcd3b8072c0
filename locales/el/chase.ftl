picker-unfinished = { $map }: κίνηση { $turn }, { $score } πόντοι
picker-campaign-text = { $earned } από { $all } αστέρια. Νίκη στο παρ δίνει τρία· με υπόδειξη ή αναίρεση, κανένα.
picker-par = παρ { $par }
picker-free-play = Ελεύθερο παιχνίδι
picker-free-play-text = Νέα μοιρασιά κάθε φορά.
picker-daily = Σημερινή μοιρασιά
picker-fair = Μόνο δίκαιες μοιρασιές
picker-fair-tip = Μόνο παιχνίδια που ο επιλυτής απέδειξε ότι κερδίζονται.
picker-seed-tip = Γράψε έναν σπόρο για να παίξεις ακριβώς εκείνη τη μοιρασιά, ή άφησέ το κενό.
picker-bad-seed = Ο σπόρος είναι ακέραιος αριθμός, οπότε αυτός αγνοείται.
picker-own = Οι χάρτες σου
picker-own-text = Εδώ εμφανίζονται οι χάρτες του { $folder }.
picker-open = Άνοιγμα χάρτη ή πακέτου…
picker-no-preview = Χωρίς προεπισκόπηση

chase-dealing = Αναζήτηση μοιρασιάς που κερδίζεται…
chase-any-deal = Οποιαδήποτε μοιρασιά
chase-unplayable = Το «{ $map }» δεν παίζεται ακόμη
chase-unfair = Η μοιρασιά ίσως δεν κερδίζεται. { $reason }
chase-unwinnable = Η μοιρασιά δεν κερδίζεται. { $reason }
chase-parchment-shown = Η περγαμηνή εμφανίστηκε. Πάρε την για να νικήσεις!
chase-watching = Έτσι θα μπορούσε να κερδηθεί. Σταματά με Esc ή κλικ.

chase-score = Σκορ
chase-gems-left = Μένουν πετράδια
chase-turns = Κινήσεις
chase-par = Παρ
chase-seed = Σπόρος { $seed }
chase-fixed-deal = Σταθερή πίστα
chase-assisted = Με βοήθεια
chase-traal-ready = Παραμονεύει
chase-traal-chasing = Κυνηγά

chase-hint = Υπόδειξη
chase-foresight = Πρόβλεψη
chase-ghost = Φάντασμα
chase-retry = Ξανά
chase-new-deal = Νέα μοιρασιά
chase-save = Αποθήκευση με όνομα…
chase-give-up = Τέλος
chase-levels = Πίστες
chase-edit = Άνοιγμα στη σχεδίαση
chase-back-to-editor = Πίσω στη σχεδίαση
chase-next-level = Επόμενη πίστα
chase-watch-how = Δες πώς
chase-retry-from-there = Ξανά από εκεί
chase-assist-tip = Το παιχνίδι γίνεται «με βοήθεια»: κατατάσσεται χωριστά και δεν δίνει αστέρια.
chase-foresight-tip = Δείχνει πού πάνε τα τέρατα αν περιμένεις.
chase-ghost-tip = Αναμετρήσου με την καλύτερη διαδρομή σου σε αυτή τη μοιρασιά.
chase-leave-tip = Ένα παιχνίδι σε εξέλιξη μένει στα αποθηκευμένα σου.
chase-no-ghost = Κατάγραψε ένα σκορ σε αυτή τη μοιρασιά για να αναμετρηθείς με το φάντασμά του.
chase-deal-is-fixed = Ο χάρτης ορίζει όλες τις θέσεις, οπότε έχει μόνο μία μοιρασιά.

chase-hint-thinking = Αναζήτηση νίκης από εδώ…
chase-hint-up = Πήγαινε πάνω.
chase-hint-left = Πήγαινε αριστερά.
chase-hint-right = Πήγαινε δεξιά.
chase-hint-down = Πήγαινε κάτω.
chase-hint-wait = Περίμενε μία κίνηση, με το Space.
chase-hint-lost = Από εδώ το παιχνίδι δεν κερδίζεται. Αναίρεσε μερικές κινήσεις ή ξεκίνα ξανά.
chase-hint-unknown = Ο επιλυτής δεν μπορεί να αποφανθεί από εδώ.

chase-give-up-title = Τέλος του παιχνιδιού;
chase-give-up-text = Τελειώνει εδώ με { $score } πόντους.
chase-won = Πήρες την περγαμηνή!
chase-caught-gnome = { $count ->
    [one] Σε έπιασε το Γκνόουμ
   *[other] Σε έπιασε ένα Γκνόουμ
}
chase-caught-traal = { $count ->
    [one] Σε έπιασε το Τράαλ
   *[other] Σε έπιασε ένα Τράαλ
}
chase-ended = Σταμάτησες το παιχνίδι
chase-summary = { $score } πόντοι, πετράδια { $gems }/{ $all }, { $turns ->
        [one] μία κίνηση
       *[other] { $turns } κινήσεις
    }
chase-under-par = Ξεπέρασες τον επιλυτή κατά { $turns ->
        [one] μία κίνηση
       *[other] { $turns } κινήσεις
    }!
chase-on-par = Ακριβώς στο παρ.
chase-over-par = { $turns ->
        [one] Μία κίνηση
       *[other] { $turns } κινήσεις
    } πάνω από το παρ των { $par }.
chase-review-thinking = Αναζήτηση της τελευταίας σου ευκαιρίας…
chase-review-never = Δεν αποδείχθηκε νίκη από κανένα σημείο αυτού του παιχνιδιού.
chase-review-found = Μετά την κίνηση { $turn } μπορούσες ακόμη να νικήσεις.

help-chase = Πώς παίζεται το κυνηγητό
help-step = Κίνηση (ή κλικ στο ταμπλό)
help-wait = Αναμονή (ή κλικ στον Πότερ)
help-potter = Είσαι ο Πότερ. Σε κάθε κίνηση προχωράς ή περιμένεις, και μετά κάθε τέρας προχωρά ένα κελί. Αν βρεθείτε στο ίδιο κελί, πιάνεσαι. Ένα κόκκινο Χ δείχνει κίνηση που χάνει αμέσως.
help-gnome = Το Γκνόουμ παίρνει πάντα τον συντομότερο δρόμο προς εσένα και είναι εξίσου γρήγορο. Παράσυρέ το σε κύκλους και απόφευγε τα αδιέξοδα.
help-traal = Όταν παραμονεύει, το Τράαλ σε αντιλαμβάνεται σε απόσταση 7 κελιών, ακόμη και μέσα από τοίχους: είναι το κόκκινο δάπεδο. Τότε κυνηγά για 10 κινήσεις, και τριγυρνά για 20 πριν παραμονέψει ξανά.
help-traal-steps = Το Τράαλ δεν στέκεται ποτέ και γυρίζει πίσω μόνο σε αδιέξοδο· το βέλος δείχνει τη φορά του. Όταν δεν κυνηγά, πάει προς ένα κελί τέσσερα μακριά σου, και σε πιάνει αν συναντηθείτε.
chase-level = Πίστα { $level } από { $all }
picker-edit-tip = Με δεξί κλικ ή { $key } ανοίγει στη Σχεδίαση.
chase-file-changed = Το { $file } άλλαξε, οπότε αρχίζει νέο παιχνίδι. Ένα παιχνίδι σε εξέλιξη μένει στα αποθηκευμένα.
chase-level-removed = Το { $file } άλλαξε και το «{ $level }» δεν παίζεται πια σε αυτό. Ένα παιχνίδι σε εξέλιξη μένει στα αποθηκευμένα.
chase-pack-lost = Το πακέτο δεν διαβάζεται πια, γι' αυτό λείπει από τη λίστα. { $cause }
chase-pack-lost-in-play = Το πακέτο δεν διαβάζεται πια, γι' αυτό παίζεται όπως ήταν. { $cause }
chase-not-a-pack = Το { $file } περιέχει τώρα έναν μόνο χάρτη.
chase-how-to-play = Κίνηση με βέλη ή WASD, αναμονή με Space. Πάρε { $gems ->
    [0] την περγαμηνή
    [one] το πετράδι και μετά την περγαμηνή
   *[other] και τα { $gems } πετράδια και μετά την περγαμηνή
}.
help-gems = Κάθε πετράδι δίνει 10 πόντους. Όταν μαζευτούν όλα εμφανίζεται η περγαμηνή, που δίνει 100 και τη νίκη.
turns = { $turns ->
        [one] 1 κίνηση
       *[other] { $turns } κινήσεις
    }
chase-traal-wandering = Τριγυρνά
chase-traal-range = { $cells } κελιά
chase-costs-stars = { $action } (0 αστέρια)
chase-no-stars = Χωρίς αστέρια: το παιχνίδι είχε υπόδειξη, αναίρεση ή επανάληψη από τη μέση.
chase-status-won = Νίκησες.
chase-status-caught = Πιάστηκες. Οι κουκκίδες δείχνουν τις τελευταίες κινήσεις κάθε πιονιού.
chase-daily = Η μοιρασιά της { $date }
loss-walked-in = Πήγες στο κελί του.
loss-gnome = Απείχε ένα κελί από εκεί που σταμάτησες.
loss-wandering-traal = Απλώς τριγυρνούσε, και βρέθηκες στον δρόμο του.
loss-chasing-traal = Κυνηγούσε, και απείχε ένα κελί από εκεί που σταμάτησες.
loss-cornered = Ήσουν στριμωγμένος: καμία κίνηση δεν ήταν ασφαλής.
loss-avoidable = Με άλλη κίνηση θα γλίτωνες, για την ώρα.
map-courtyard = Αυλή
map-library = Βιβλιοθήκη
map-pinwheel = Ανεμόμυλος
map-catacombs = Κατακόμβες
