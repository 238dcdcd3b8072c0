format-name-pack = πακέτο
pack-error = Γραμμή { $line }: { $cause }
pack-level-error = Πίστα { $level }, γραμμή { $line }: { $cause }
pack-in-level = Πίστα { $level }, { $rest }
pack-syntax = δεν είναι έγκυρο TOML ή είναι κομμένο: { $detail }.
pack-newer = το πακέτο είναι από νεότερη έκδοση του Mazewright.
pack-no-levels = το πακέτο δεν έχει κανένα [[level]].
pack-too-many = το πακέτο έχει { $count } πίστες· το όριο είναι { $most }.
pack-no-map = δεν έχει «map».
pack-value = το { $key } πρέπει να είναι { $wanted }.
pack-below-drawn = το { $key } είναι { $count }, αλλά έχουν σχεδιαστεί { $drawn }.
pack-wants-text = κείμενο σε εισαγωγικά
pack-wants-count = ακέραιος από 0 έως { $most }
pack-wants-seed = ακέραιος από το 0, με 20 ψηφία το πολύ
pack-wants-game = «chase» ή «rpg»
pack-wants-format = ακριβώς «mazewright-pack»
pack-wants-version = ακέραιος από το 1
pack-wants-levels = λίστα από πίνακες [[level]]
pack-bad-route = γραμμή { $line }: η διαδρομή δεν νικά, οπότε η πίστα λύνεται ξανά.
pack-unknown-key = γραμμή { $line }: το { $key } διατηρείται αλλά δεν κάνει τίποτα. Μήπως εννοείς { $known };
pack-dropped-cast = Αυτή η μορφή δεν αποθηκεύει πόσα πιόνια έχει η πίστα, οπότε ο χάρτης θα παίζεται με δέκα πετράδια και ένα τέρας από κάθε είδος. Ένα αρχείο .mazepack το αποθηκεύει.
pack-which-level = Διάλεξε μία από τις πίστες του, όπως FILE#1:{ $levels }
pack-no-such-level = Δεν υπάρχει πίστα { $asked }. Έχει αυτές:{ $levels }
pack-cast = { $gems ->
    [one] 1 πετράδι
   *[other] { $gems } πετράδια
}, { $gnomes ->
    [one] 1 Γκνόουμ
   *[other] { $gnomes } Γκνόουμ
}, { $traals ->
    [one] 1 Τράαλ
   *[other] { $traals } Τράαλ
}
pack-check-error = έχει σφάλμα
pack-check-rpg = όροφος RPG
pack-check-dealt = νέα μοιρασιά
pack-check-unwinnable = δεν κερδίζεται
pack-check-undecided = χωρίς απόφαση
pack-next-level = Επόμενη πίστα: { $level }
pack-by = Δημιουργός: { $author }.
export-pack = Πακέτο μίας πίστας
export-pack-purpose = Κρατά τίτλο, συμβουλή και πλήθος πετραδιών και τεράτων.
pack-needs-pack = Μόνο ένα αρχείο .mazepack κρατά πίστες με τίτλους. Για τον χάρτη μίας πίστας, χρησιμοποίησε την Εξαγωγή.
export-loses-cast = Δεν αποθηκεύει πόσα πιόνια έχει η πίστα: ο χάρτης θα παίζεται με δέκα πετράδια και ένα τέρας από κάθε είδος.
cast-fewer = Ένα λιγότερο: { $piece }
cast-more = Ένα ακόμη: { $piece }
cast-least = Είναι όλα σχεδιασμένα στον χάρτη. Σβήσε ένα από εκεί για να λιγοστέψουν.
cast-most = Μια πίστα δεν μπορεί να έχει περισσότερα.
levels-add = Προσθήκη πίστας
levels-import = Προσθήκη πιστών από αρχεία…
levels-import-title = Προσθήκη χαρτών ή πακέτων
levels-imported = { $count ->
    [one] Προστέθηκε μία πίστα.
   *[other] Προστέθηκαν { $count } πίστες.
}
levels-duplicate = Αντίγραφο της πίστας
levels-delete = Διαγραφή της πίστας
levels-earlier = Μετακίνηση της πίστας νωρίτερα
levels-later = Μετακίνηση της πίστας αργότερα
levels-previous = Στην προηγούμενη πίστα
levels-next = Στην επόμενη πίστα
levels-only = Ένα πακέτο χρειάζεται τουλάχιστον μία πίστα.
levels-blank = άδεια ακόμη
levels-blank-saved = Στην πίστα { $number } δεν έχει σχεδιαστεί τίποτα. Οι παίκτες θα βρουν ένα άδειο δωμάτιο, με πετράδια και τέρατα σε τυχαίες θέσεις.
levels-first = Αυτή είναι η πρώτη πίστα.
levels-last = Αυτή είναι η τελευταία πίστα.
levels-full = Ένα πακέτο χωρά το πολύ { $most } πίστες.
levels-pack-title = Τίτλος πακέτου
levels-author = Δημιουργός
levels-title = Τίτλος πίστας
levels-tip = Μια συμβουλή για τον παίκτη
levels-untitled = Πίστα { $number }
store-no-such-score = Κανένα σκορ δεν έχει το αναγνωριστικό { $id }.
results-page = Πακέτα
results-export = Εξαγωγή αποτελεσμάτων…
results-files = { $count } αρχεία
results-none = Κανείς δεν έχει παίξει ακόμη αυτό το πακέτο
results-rename-title = Αλλαγή ονόματος στο σκορ
results-rename-text = Το σκορ θα μετρά για τον παίκτη με αυτό το όνομα.
results-renamed = Το σκορ είναι τώρα στο όνομα { $name }.
results-delete-title = Διαγραφή του σκορ;
results-delete-text = Οι { $score } πόντοι ({ $name }) θα χαθούν, μαζί με την επανάληψη και τα αστέρια τους.
results-deleted = Το σκορ διαγράφηκε.
player-current = Παίκτης: { $name }
player-new = Νέος παίκτης…
player-tip = Κάθε παίκτης έχει τα δικά του σκορ, αστέρια, φαντάσματα και παιχνίδια σε εξέλιξη.
pack-dropped-seed = Αυτή η μορφή δεν κρατά σπόρο, οπότε ο σπόρος { $seed } της πίστας χάθηκε και κάθε παιχνίδι θα μοιράζεται από την αρχή. Ένα αρχείο .mazepack κρατά τον σπόρο.
pack-dropped-keys = Αυτή η μορφή δεν αποθηκεύει τα εξής στοιχεία της πίστας: { $keys }. Ένα αρχείο .mazepack τα κρατά όλα.
pack-key-outside-level = γραμμή { $line }: το { $key } βρίσκεται πάνω από την πρώτη πίστα, όπου δεν κάνει τίποτα. Μετακίνησέ το κάτω από μια γραμμή [[level]].
pack-not-a-level = γραμμή { $line }: ο πίνακας { $name } δεν παίζεται ως πίστα. Κάθε πίστα αρχίζει ακριβώς με [[level]].
pack-misheaded-level = ο πίνακας { $name } δεν είναι πίστα, και το πακέτο δεν έχει καμία πίστα. Κάθε πίστα αρχίζει ακριβώς με [[level]].
pack-curly-quote = το { $quote } είναι τυπογραφικό εισαγωγικό, όπως τα βάζουν οι επεξεργαστές κειμένου. Χρησιμοποίησε ίσια εισαγωγικά: " ή '.
pack-number-too-large = ο αριθμός είναι πολύ μεγάλος για να γραφτεί χωρίς εισαγωγικά. Γράψε έναν μεγάλο σπόρο σε εισαγωγικά, όπως seed = "{ $digits }".
pack-check-never-winnable = καμία μοιρασιά δεν κερδίζεται
pack-never-winnable = Καμία από τις μοιρασιές των σπόρων 0 έως { $last } δεν κερδίζεται.
pack-no-win-found = Δεν βρέθηκε νίκη στις μοιρασιές των σπόρων 0 έως { $last }: οι { $lost } δεν κερδίζονται και οι υπόλοιπες μένουν χωρίς απόφαση.
export-loses-seed = Δεν αποθηκεύει τον σπόρο: κάθε παιχνίδι θα βάζει τα πιόνια σε άλλες θέσεις.
editor-saved-without-routes = Αποθηκεύτηκε το { $file }. { $count ->
    [one] Μία πίστα λύνεται
   *[other] { $count } πίστες λύνονται
} ακόμη· η επόμενη αποθήκευση θα κρατήσει το παρ.
results-nothing-to-export = Δεν υπάρχουν σκορ για εξαγωγή.
pack-unknown-choice = γραμμή { $line }: αυτή η τιμή του «{ $key }» είναι άγνωστη και αγνοείται. Βάλε μία από αυτές: { $choices }.
