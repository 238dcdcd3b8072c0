tile-wall = Τοίχος
tile-floor = Δάπεδο
tile-potter = Πότερ
tile-gnome = Γκνόουμ
tile-traal = Τράαλ
tile-gem = Πετράδι
tile-parchment = Περγαμηνή
tile-market = Αγορά
tile-battle = Μάχη

map-bad-size = Δεν επιτρέπεται χάρτης { $width }×{ $height } κελιών: τα όρια είναι 1×1 και { $limit }×{ $limit }.

outcome-playing = Σε εξέλιξη
outcome-won = Νίκη
outcome-caught = Πιάστηκε
outcome-quit = Διακοπή

chase-refused-wall = Ένας τοίχος κλείνει τον δρόμο.
chase-refused-over = Το παιχνίδι τελείωσε.
chase-unknown-move = Το «{ $letter }» δεν είναι κίνηση. Οι κινήσεις είναι U, D, L, R και . (αναμονή).

problem-few-cells = Δεν φτάνουν τα ελεύθερα κελιά στην περιοχή του παιχνιδιού: είναι { $free }, ενώ μένουν { $needed } πιόνια να τοποθετηθούν.
problem-unreachable-gem = Ο Πότερ δεν μπορεί να φτάσει σε αυτό το πετράδι.
problem-unreachable-parchment = Ο Πότερ δεν μπορεί να φτάσει στην περγαμηνή.
problem-cut-off-gnome = Το Γκνόουμ δεν μπορεί να φτάσει τον Πότερ.
problem-cut-off-traal = Το Τράαλ δεν μπορεί να φτάσει τον Πότερ.
problem-cut-off-floor = { $cells ->
    [one] Ένα κελί δαπέδου βρίσκεται
   *[other] { $cells } κελιά δαπέδου βρίσκονται
} έξω από την περιοχή του παιχνιδιού.
problem-more-cut-off-floor = { $regions ->
    [one] Άλλη μία περιοχή βρίσκεται
   *[other] Άλλες { $regions } περιοχές βρίσκονται
} έξω από την περιοχή του παιχνιδιού.
unknown-rules = Αυτό το παιχνίδι δεν έχει κανόνες έκδοσης { $rules }.
problem-many-gems = Υπάρχουν { $count } πετράδια· αυτή η πίστα επιτρέπει { $most }.
problem-many-markers = Υπάρχουν { $count } πιόνια «{ $marker }»· αυτή η πίστα επιτρέπει { $most }.
