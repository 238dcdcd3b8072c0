difficulty = Δυσκολία
difficulty-of = Δυσκολία { $difficulty }
difficulty-tip = Από 0 έως 100: περίπου το ποσοστό των παιχνιδιών που χάνουν προσομοιωμένοι παίκτες. Δεν μετρήθηκε κανένας άνθρωπος.
difficulty-gentle = ήπια
difficulty-easy = εύκολη
difficulty-tricky = απαιτητική
difficulty-hard = δύσκολη
difficulty-fierce = άγρια
difficulty-span = { $least } έως { $most }
difficulty-curve-tip = Η δυσκολία των πιστών { $first } έως { $last }, από 0 έως 100
merit-unproved = Δεν βρέθηκε νίκη
merit-winnable = Κερδίζεται, δυσκολία { $difficulty }
design-mend = Επιδιόρθωση
design-mend-tip = Προτείνει τοίχους για άνοιγμα ή χτίσιμο, ώστε να κερδίζεται. Τα επιλεγμένα κελιά μένουν ως έχουν.
design-easier = Ευκολότερη
design-harder = Δυσκολότερη
design-tune-tip = Προτείνει λίγες αλλαγές σε τοίχους και πιόνια. Τα επιλεγμένα κελιά μένουν ως έχουν.
design-apply = Εφαρμογή
design-next = Επόμενη πρόταση
design-proposal = Πρόταση { $number }
design-before = Τώρα: δυσκολία { $difficulty }
design-pins = Κάθε πρόταση καρφιτσώνει τα πιόνια αυτής της μοιρασιάς.
design-looking = Δοκιμάζονται αλλαγές…
design-looking-on = Αναζήτηση και άλλης…
design-nearest = Δεν φτάνει τον στόχο, αλλά είναι ό,τι πιο κοντινό βρέθηκε.
design-nothing = Δεν βρέθηκε κάτι που να βοηθά. Άλλαξε περισσότερα με το χέρι ή κράτα λιγότερα κελιά επιλεγμένα.
design-sound = { $merit }, οπότε ο χάρτης δεν θέλει επιδιόρθωση. Για μία μόνο μοιρασιά, καρφίτσωσέ την πρώτα.
design-none-yet = Δεν υπάρχει πρόταση για εφαρμογή.
design-needless = Κερδίζεται όπως είναι.
design-no-monsters = Χωρίς τέρας νικά ο καθένας.
design-at-the-end = Η δυσκολία είναι στην άκρη της κλίμακας.
design-generate = Πίστα με αυτή τη δυσκολία
design-generate-tip = Τοποθετεί όλα τα κλασικά πιόνια και αποδεικνύει ότι η πίστα κερδίζεται.
design-opens = { $count ->
    [one] ανοίγει έναν τοίχο
   *[other] ανοίγει { $count } τοίχους
}
design-builds = { $count ->
    [one] χτίζει έναν τοίχο
   *[other] χτίζει { $count } τοίχους
}
design-moves = { $count ->
    [one] μετακινεί ένα πιόνι
   *[other] μετακινεί { $count } πιόνια
}
proof-more = Περισσότερα
proof-play-from-here = Παίξε από εδώ
proof-catches = Ήττες
proof-catches-tip = Δείχνει πού πιάνονται οι προσομοιωμένοι παίκτες.
proof-catches-found = Κόκκινοι δίσκοι: πού πιάστηκαν οι προσομοιωμένοι παίκτες, σε { $caught } από { $games } παιχνίδια.
proof-walked = Ο δρόμος μου
proof-walked-tip = Δείχνει τον δρόμο που πήρες στην τελευταία δοκιμή.
proof-not-walked = Δοκίμασε πρώτα την πίστα.
picker-daily-text = Είναι ίδια για όλους.
picker-daily-no-scores = Κανείς εδώ δεν έχει ακόμη βαθμολογία σε αυτήν.
picker-daily-points = { $points } πόντοι
