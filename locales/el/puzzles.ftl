tile-ogre = Ογκρ
tile-spikes = Καρφιά
tile-pit = Λάκκος
tile-arrowup = Βέλος προς τα πάνω
tile-arrowleft = Βέλος προς τα αριστερά
tile-arrowright = Βέλος προς τα δεξιά
tile-arrowdown = Βέλος προς τα κάτω
tile-key = Κλειδί
tile-door = Πόρτα
tile-lever = Μοχλός
tile-shutgate = Κλειστή πύλη
tile-opengate = Ανοιχτή πύλη
tile-ogre-purpose = Κάνει δύο βήματα ίσια προς τον Πότερ, πρώτα αριστερά ή δεξιά, και κολλάει πίσω από τοίχους.
tile-spikes-purpose = Ο Πότερ δεν μπορεί να τα πατήσει, τα τέρατα όμως μπορούν.
tile-pit-purpose = Μόνο ένα Ογκρ πατά μέσα, και τότε χάνεται για πάντα.
tile-arrowup-purpose = Κανείς δεν μπαίνει ούτε βγαίνει αντίθετα στη φορά του. Από το πλάι επιτρέπεται.
tile-arrowleft-purpose = { tile-arrowup-purpose }
tile-arrowright-purpose = { tile-arrowup-purpose }
tile-arrowdown-purpose = { tile-arrowup-purpose }
tile-key-purpose = Ο Πότερ το μαζεύει, και ανοίγει με αυτό μία οποιαδήποτε πόρτα.
tile-door-purpose = Σταματά τους πάντες ώσπου ο Πότερ να ξοδέψει ένα κλειδί. Μετά μένει ανοιχτή, και για τα τέρατα.
tile-lever-purpose = Όποιος τον πατήσει, ο Πότερ ή ένα τέρας, αλλάζει όλες τις πύλες.
tile-shutgate-purpose = Κανείς δεν μπαίνει ώσπου να την ανοίξει ένας μοχλός. Όποιος είναι μέσα μπορεί να βγει.
tile-opengate-purpose = Όλοι περνούν ώσπου να την κλείσει ένας μοχλός.
rule-potter = Αυτός είσαι εσύ. Κάνεις ένα βήμα ή περιμένεις, και μετά κινούνται τα τέρατα.
rule-gnome = Κάνει ένα βήμα σε κάθε γύρο, στον συντομότερο δρόμο προς τον Πότερ.
rule-traal = Κυνηγά για 10 γύρους μόλις ο Πότερ βρεθεί στα 7 κελιά, και μετά περιπλανιέται για 20.
rule-gem = Δίνει 10 πόντους. Με το τελευταίο εμφανίζεται η περγαμηνή.
rule-parchment = Αν την πάρεις, κερδίζεις 100 πόντους και την πίστα.
rule-open-door = Ανοιχτή πόρτα: Όλοι περνούν, και τα τέρατα.
kind-pits = Λάκκος, με ένα Ογκρ
kind-arrows = Βέλη
kind-doors = Πόρτες και κλειδί
kind-gates = Πύλες και μοχλός
chase-refused-spikes = Δεν μπορείς να πατήσεις στα καρφιά. Μόνο τα τέρατα μπορούν.
chase-refused-pit = Δεν μπορείς να πατήσεις στον λάκκο. Μόνο ένα Ογκρ θα το έκανε.
chase-refused-arrow = Δεν μπορείς να πας αντίθετα στο βέλος.
chase-refused-door = Η πόρτα είναι κλειδωμένη, και δεν έχεις κλειδί.
chase-refused-gate = Η πύλη είναι κλειστή. Ανοίγει όταν κάποιος πατήσει έναν μοχλό.
chase-keys = Κλειδιά
chase-key-taken = +1 κλειδί
chase-caught-ogre = { $count ->
    [one] Σε έπιασε το Ογκρ
   *[other] Σε έπιασε ένα Ογκρ
}
loss-ogre = Κάνει δύο βήματα σε κάθε γύρο, και τελείωσες τον γύρο εκεί που έφτανε.
problem-many-puzzle-pieces = Υπάρχουν { $count } πιόνια «{ $piece }», ενώ μια πίστα μπορεί να έχει έως { $most }.
problem-door-without-key = Αυτή η πόρτα δεν θα ανοίξει ποτέ, γιατί δεν υπάρχει κλειδί.
problem-key-without-door = Αυτό το κλειδί δεν έχει πόρτα να ανοίξει.
problem-gate-without-lever = Αυτή η πύλη δεν θα κινηθεί ποτέ, γιατί δεν υπάρχει μοχλός.
problem-lever-without-gate = Αυτός ο μοχλός δεν έχει πύλη να κινήσει.
problem-cut-off-ogre = Το Ογκρ δεν μπορεί να φτάσει τον Πότερ.
rpg-problem-puzzle-pieces = { $count ->
    [one] Ένα πιόνι γρίφου είναι
   *[other] { $count } πιόνια γρίφων είναι
} απλό δάπεδο στο RPG.
solver-reason-gem-behind-door = Το πετράδι στο { $at } είναι πίσω από πόρτα, και δεν μένει κλειδί.
solver-reason-parchment-behind-door = Η περγαμηνή στο { $at } είναι πίσω από πόρτα, και δεν μένει κλειδί.
solver-reason-no-way-to-gem = Ο Πότερ δεν μπορεί να φτάσει στο πετράδι στο { $at }.
solver-reason-no-way-to-parchment = Ο Πότερ δεν μπορεί να φτάσει στην περγαμηνή στο { $at }.
solver-reason-no-way-on = Ο Πότερ δεν μπορεί να πάρει { $count ->
    [one] το πετράδι στο
   *[other] όλα τα πετράδια στα
} { $at } και να συνεχίσει ως την περγαμηνή.
solver-cause-spikes = Τον εμποδίζουν καρφιά.
solver-cause-pits = Τον εμποδίζει ένας λάκκος.
solver-cause-arrows = Ένα βέλος δείχνει αντίθετα.
solver-cause-doors = Δεν του φτάνουν τα κλειδιά για τις πόρτες.
solver-cause-gates = Δεν μπορεί να ανοίξει μια πύλη όταν τη χρειάζεται.
solver-cause-pieces = Τον εμποδίζουν πιόνια γρίφων πολλών ειδών.
solver-remedy-doors = Βάλε ένα κλειδί εκεί που μπορεί να φτάσει ή αφαίρεσε μια πόρτα.
solver-remedy-gates = Βάλε έναν μοχλό εκεί που μπορεί να φτάσει ή άφησε την πύλη να ξεκινά αντίστροφα.
solver-remedy-arrows = Γύρισε ένα βέλος ή άνοιξε άλλον δρόμο.
solver-remedy-blocked = Αφαίρεσε ένα από αυτά τα πιόνια ή άνοιξε άλλον δρόμο.
solver-remedy-ogre = Χτίσε έναν τοίχο για να κολλήσει το Ογκρ ή σκάψε έναν λάκκο στον δρόμο του.
pack-cast-as-drawn = Αυτή η μορφή δεν κρατά θίασο, και ο χάρτης έχει τον Πότερ, την περγαμηνή και πιόνι γρίφου, άρα θα παίζεται όπως είναι σχεδιασμένος. Ένα αρχείο .mazepack κρατά τον θίασο.
format-ambiguous-pieces = Ο χάρτης έχει τόσο λίγο τοίχο ή δάπεδο που τα πιόνια γρίφων θα μπερδευτούν με αυτά σε χάρτη κειμένου. Ένα αρχείο .mazepack τα κρατά.
pack-needs-version-2 = γραμμή { $line }: ο χάρτης έχει σύμβολα γρίφων, που σε αυτό το πακέτο είναι δάπεδο. Για να παίζουν, γράψε version = 2 στην αρχή του αρχείου.
look = Όψη
look-dungeon = Μπουντρούμι
look-garden = Κήπος
look-desert = Έρημος
look-ice = Πάγος
look-ember = Καμίνι
look-cave = Σπηλιά
look-timber = Ξύλο
look-harbour = Λιμάνι
editor-terrain = Έδαφος
editor-pieces = Πιόνια
editor-puzzle-pieces = Πιόνια γρίφων
editor-puzzle-pieces-tip = Δείχνει ή κρύβει το Ογκρ, τα καρφιά, τους λάκκους, τα βέλη, τα κλειδιά, τις πόρτες, τους μοχλούς και τις πύλες.
editor-arrow-advice = Σύρε, και τα βέλη δείχνουν προς τα εκεί που πας. Διάλεξε ξανά το βέλος για να το γυρίσεις.
design-generate-pieces = Με πιόνια γρίφων
rule-coming-parchment = Εδώ θα εμφανιστεί η περγαμηνή μόλις μαζευτεί το τελευταίο πετράδι.
