results-none-text = Κάνε εισαγωγή των αρχείων .mazescores που σου έστειλε η τάξη, ή παίξε το πακέτο εσύ.
results-export-tip = Γράφει όλες τις προσπάθειές σου σε αυτό το πακέτο σε ένα αρχείο που μπορείς να στείλεις. Περιέχει τις επαναλήψεις και τη βοήθεια που πήρες.
class-import = Εισαγωγή αποτελεσμάτων…
class-import-files = Διάλεξε αρχεία αποτελεσμάτων…
class-import-tip = Προσθέτει τα παιχνίδια ενός ή πολλών αρχείων .mazescores.
class-imported = { $count ->
    [one] Προστέθηκε μία προσπάθεια
   *[other] Προστέθηκαν { $count } προσπάθειες
} από { $file }
class-exported = Γράφτηκε το { $file }. { $contents }
class-file-holds = Περιέχει { $games ->
    [one] ένα παιχνίδι
   *[other] { $games } παιχνίδια
} ({ $players }), με τις επαναλήψεις και τη βοήθεια που χρησιμοποιήθηκε. Νίκες: { $wins }.
class-name-title = Πώς σε λένε;
class-name-text = Όποιος πάρει τα αποτελέσματά σου θα τα δει με αυτό το όνομα.
class-player = Παίκτης
class-total = Σύνολο
class-sort = Ταξινόμηση κατά: { $column }
class-open-level = Άνοιξε τη σελίδα: { $level }
class-cell = { $name }, πίστα { $level }
class-attempts = Προσπάθειες
class-undos = Αναιρέσεις
class-hints = Υποδείξεις
class-watched = Είδε τη λύση
class-earlier = Σε παλιότερη έκδοση
class-earlier-heading = Σε παλιότερη έκδοση αυτής της πίστας
class-solved = Λύθηκε
class-won = { $stars ->
    [one] Ένα αστέρι
   *[other] { $stars } αστέρια
}, σε { $turns } κινήσεις
class-won-of = Νίκες { $won }/{ $all }
class-not-won = Χωρίς νίκη
class-not-tried = Δεν δοκιμάστηκε
class-left = Έμεινε στη μέση
class-merge-tip = { $name }. Αν το ίδιο πρόσωπο έχει και γραμμή με άλλο όνομα, κάνε κλικ για να τις ενώσεις.
class-merge = { $name }: υπάρχει και σε άλλη γραμμή;
class-merge-into = Ένωση με: { $name }
class-merged = Τα παιχνίδια της γραμμής «{ $from }» μετρούν τώρα στη γραμμή «{ $into }». Με κλικ στο όνομα χωρίζονται ξανά.
class-separate = Χώρισε ξανά τις ενωμένες γραμμές
class-separated = Οι γραμμές που είχαν ενωθεί με τη γραμμή «{ $name }» χωρίστηκαν ξανά.
class-elsewhere = { $count ->
    [one] Μία προσπάθεια
   *[other] { $count } προσπάθειες
} σε άλλες πίστες…
class-elsewhere-text = Αυτές οι προσπάθειες έγιναν σε πακέτο με τον ίδιο τίτλο, σε πίστες που αυτό το πακέτο δεν έχει.
class-pack-moved = Το πακέτο { $file } λείπει.
class-pack-unknown = Υπάρχουν αποτελέσματα για το «{ $title }», όμως αυτό το πακέτο δεν είναι ανοιχτό εδώ.
class-open-pack = Άνοιγμα πακέτου…
class-everyone = Εμφάνιση όλων
class-only = Μόνο: { $name }
class-watch = Δες το παιχνίδι: { $name }, { $result }
class-map-caption = { $count ->
    [0] Δεν πιάστηκε κανείς.
    [one] Ο κόκκινος κύκλος δείχνει πού έγινε η μόνη σύλληψη.
   *[other] Οι κόκκινοι κύκλοι δείχνουν πού έγιναν οι { $count } συλλήψεις.
}
class-lost = Χαμένες προσπάθειες
class-lost-tip = Το ποσοστό των προσπαθειών που δεν τελείωσαν με νίκη. Το «Ξανά» μετρά ως ήττα.
class-predicted = Εκτιμώμενη δυσκολία
class-predicted-tip = Η δυσκολία είναι περίπου το ποσοστό των παιχνιδιών που χάνουν οι προσομοιωμένοι παίκτες. Εκείνοι δεν μπορούν να αναιρούν κινήσεις.
class-summary = Νίκησαν { $solved } από { $players }. Προσπάθειες: { $attempts }, από τις οποίες { $wins } με νίκη και { $caught } με σύλληψη.
class-players = { $count } παίκτες
class-all-players = Όλοι ({ $count })
