//! Players' names, and which scores and saved games belong to a player.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The name that a score is recorded under. It is one line of limited length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerName(String);

impl PlayerName {
    /// The most characters that a name may have.
    pub(crate) const LONGEST: usize = 40;

    /// Trims the typed name and cuts it to the limit. A blank name is replaced by `anonymous`.
    pub(crate) fn new(typed: &str, anonymous: &str) -> Self {
        let line = typed.replace(char::is_control, " ");
        let name = Some(line.trim()).filter(|name| !name.is_empty()).unwrap_or(anonymous);
        Self(name.chars().take(Self::LONGEST).collect::<String>().trim_end().to_owned())
    }
}

impl std::fmt::Display for PlayerName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// Returns the form in which names are compared. Case, spacing and Unicode form make no difference.
/// Nor do Greek accents, because Greek capitals are written without them.
pub(super) fn comparable(name: &str) -> String {
    let mut follows_greek = false;
    let counts = |letter: &char| {
        if is_combining_mark(*letter) {
            return !follows_greek;
        }
        follows_greek = ('\u{370}'..='\u{3ff}').contains(letter);
        !letter.is_whitespace()
    };
    name.nfkd().filter(counts).flat_map(char::to_lowercase).flat_map(char::to_uppercase).collect()
}

/// Selects whose stars, best runs and games in progress are shown. An empty name selects
/// everyone's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub name: String,
    /// Whether this is the data home's first player, who also owns everything that was stored
    /// before the program told players apart.
    pub is_first_player: bool,
    /// The names that games get when none is typed. Those games belong to the first player too.
    pub placeholders: Vec<String>,
}

impl Player {
    /// Returns whether this is the player's name, in any spelling.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        name == self.name || comparable(name) == comparable(&self.name)
    }

    /// Returns whether the player has typed a name of their own.
    pub(crate) fn has_own_name(&self) -> bool {
        !self.name.is_empty() && !self.placeholders.contains(&self.name)
    }

    /// Returns whether a game that was stored under `name` belongs to this player. A game has no
    /// name if it is older than the home's first player.
    pub(crate) fn owns(&self, name: Option<&str>) -> bool {
        let is_unnamed = name.is_none_or(|name| self.placeholders.iter().any(|it| it == name));
        self.name.is_empty()
            || self.is_first_player && is_unnamed
            || name.is_some_and(|name| self.is_named(name))
    }
}

#[test]
fn case_spacing_unicode_form_and_greek_accents_make_no_other_name() {
    let spellings = ["Μαρία Π", "ΜΑΡΙΑ  Π", "μαρι\u{301}απ", "Μαρ\u{1f77}α\u{a0}π"];
    assert_eq!(spellings.map(comparable), ["ΜΑΡΙΑΠ"; 4]);
    assert_eq!(["Νίκος", "José", "Straße"].map(comparable), ["ΝΙΚΟΣ", "JOSE\u{301}", "STRASSE"]);
}

#[test]
fn a_name_is_one_line_of_at_most_forty_characters() {
    let name = |typed: &str| PlayerName::new(typed, "Nobody").to_string();
    assert_eq!([" Ann\nLee ", " \t"].map(name), ["Ann Lee", "Nobody"]);
    assert_eq!(name(&"Ί".repeat(5000)), "Ί".repeat(40));
}

#[test]
fn scores_without_a_name_are_the_first_players_alone() {
    let player = |is_first_player| Player {
        name: "Ann".into(),
        is_first_player,
        placeholders: vec!["Nobody".into()],
    };
    assert_eq!(
        [true, false].map(|is_first_player| player(is_first_player).owns(Some("Nobody"))),
        [true, false]
    );
    assert!(!player(true).owns(Some("Bob")));
}
