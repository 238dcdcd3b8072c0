difficulty = Δυσκολία
difficulty-of = Δυσκολία { $difficulty }
difficulty-tip = Από 0 έως 100: περίπου το ποσοστό των παιχνιδιών που χάνουν προσομοιωμένοι παίκτες. Δεν έχει μετρηθεί με πραγματικούς παίκτες.
difficulty-gentle = ήπια
difficulty-easy = εύκολη
difficulty-tricky = απαιτητική
difficulty-hard = δύσκολη
difficulty-fierce = ακραία
difficulty-span = { $least } έως { $most }
difficulty-curve-tip = Η δυσκολία των πιστών { $first } έως { $last }, από 0 έως 100
merit-unproved = Δεν βρέθηκε νίκη
merit-winnable = Κερδίζεται, δυσκολία { $difficulty }
design-mend = Επιδιόρθωση
design-mend-tip = Προτείνει τοίχους για αφαίρεση ή προσθήκη, ώστε η πίστα να κερδίζεται. Τα επιλεγμένα κελιά μένουν ως έχουν.
design-easier = Ευκολότερη
design-harder = Δυσκολότερη
design-tune-tip = Προτείνει λίγες αλλαγές σε τοίχους και πιόνια. Τα επιλεγμένα κελιά μένουν ως έχουν.
design-apply = Εφαρμογή
design-next = Επόμενη πρόταση
design-proposal = Πρόταση { $number }
design-before = Τώρα: δυσκολία { $difficulty }
design-pins = Η εφαρμογή μιας πρότασης σχεδιάζει στον χάρτη και τα πιόνια που μπήκαν τυχαία.
design-looking = Δοκιμάζονται αλλαγές…
design-looking-on = Αναζήτηση άλλης πρότασης…
design-nearest = Δεν φτάνει τον στόχο, αλλά είναι ό,τι πιο κοντινό βρέθηκε.
design-nothing = Δεν βρέθηκε αλλαγή που να βοηθά. Άλλαξε τον χάρτη με το χέρι ή επίλεξε λιγότερα κελιά.
design-sound = { $merit }, οπότε ο χάρτης δεν θέλει επιδιόρθωση. Για μία μόνο μοιρασιά, καρφίτσωσέ την πρώτα.
design-none-yet = Δεν υπάρχει πρόταση για εφαρμογή.
design-needless = Κερδίζεται όπως είναι.
design-no-monsters = Η πίστα δεν έχει τέρας, οπότε δεν υπάρχει δυσκολία για να αλλάξει.
design-at-the-end = Η δυσκολία δεν μπορεί να αλλάξει άλλο προς αυτή την κατεύθυνση.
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
proof-catches-found = Κόκκινοι κύκλοι: πού πιάστηκαν οι προσομοιωμένοι παίκτες, σε { $caught } από { $games } παιχνίδια.
proof-walked = Ο δρόμος μου
proof-walked-tip = Δείχνει τον δρόμο που πήρες στην τελευταία δοκιμή.
proof-not-walked = Δοκίμασε πρώτα την πίστα.
picker-daily-text = Είναι ίδια για όλους.
picker-daily-no-scores = Κανείς εδώ δεν έχει ακόμη σκορ σε αυτήν.
picker-daily-points = { $points } πόντοι
