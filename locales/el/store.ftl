file-cannot-read = Αδύνατη η ανάγνωση του { $file }: { $cause }.
file-cannot-write = Αδύνατη η εγγραφή του { $file }: { $cause }.
file-missing = δεν υπάρχει τέτοιο αρχείο
file-missing-folder = ο φάκελός του δεν υπάρχει
file-is-folder = είναι φάκελος, όχι αρχείο
file-not-folder = υπάρχει αρχείο εκεί όπου χρειάζεται φάκελος
file-denied = δεν επιτρέπεται η πρόσβαση
file-read-only = είναι μόνο για ανάγνωση
file-disk-full = ο δίσκος είναι γεμάτος
file-too-large = ξεπερνά το όριο των { $limit } MiB

store-game-chase = Κυνηγητό
store-game-rpg = RPG
store-anonymous = Ανώνυμος
store-damaged = Το { $file } δεν μπορεί να χρησιμοποιηθεί: { $damage }. Έμεινε ως έχει.
store-newer = Το { $file } προέρχεται από νεότερη έκδοση του Mazewright. Έμεινε ως έχει.
store-score-extension = { $file }: τα σκορ εξάγονται σε αρχείο με κατάληξη .dat, .csv ή .mazescores.
store-foreign-highscores = Το { $file } δεν είναι αρχείο σκορ αυτού του παιχνιδιού: { $cause }. Έμεινε ως έχει.

damage-empty = το αρχείο είναι κενό
damage-cut-off = το αρχείο είναι κομμένο
damage-garbled = το αρχείο είναι αλλοιωμένο στη γραμμή { $line }, στήλη { $column }
damage-other-format = δεν είναι αρχείο «{ $wanted }» του Mazewright
damage-contents = το περιεχόμενό του δεν είναι έγκυρο ({ $detail })
damage-refused-action = η ενέργεια { $number } παραβαίνει τους κανόνες

highscores-length = έχει { $found } byte αντί για { $wanted }
highscores-scores = τα σκορ του δεν είναι σε αύξουσα σειρά
highscores-names = δεν έχει ονόματα εκεί όπου θα έπρεπε
store-scores-missing = Το { $file } δεν γράφτηκε, επειδή κάποια σκορ δεν διαβάζονται. { $causes }
store-cancelled = Ακυρώθηκε.
store-panicked = Ένα αρχείο δεν γράφτηκε, εξαιτίας σφάλματος του Mazewright.
store-no-locks = Το σύστημα αρχείων του { $folder } δεν υποστηρίζει κλείδωμα αρχείων. Όλα αποθηκεύονται, αλλά είναι πιο ασφαλές να τρέχει εκεί μόνο ένα Mazewright κάθε φορά.
store-progress-unreadable = { $cause } Το αρχείο αυτό κατέγραφε ως πού είχε φτάσει ένα παιχνίδι. Χωρίς αυτό, οι αποθηκεύσεις του παιχνιδιού μετρούν ως παιχνίδια με βοήθεια.
damage-unpacks-too-large = αποσυμπιέζεται σε περισσότερα από { $limit } MiB
