//! Players' names, and which scores and saved games belong to a player.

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

/// Selects whose stars, best runs and games in progress are shown. An empty name selects
/// everyone's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub name: String,
    /// Whether this is the data home's first player, who also owns everything that was stored
    /// before the program told players apart.
    pub is_first_player: bool,
    /// The name that scores get when none is typed. Those scores belong to the first player too.
    pub anonymous: String,
}

impl Player {
    /// Returns whether a score that was recorded under `name` belongs to this player.
    pub(super) fn owns_score(&self, name: &str, is_of_first_release: bool) -> bool {
        self.name.is_empty()
            || name == self.name
            || self.is_first_player && (is_of_first_release || name == self.anonymous)
    }

    /// Returns whether a saved game belongs to this player. `player` is the name in the save, if it
    /// has one.
    pub(super) fn owns_game(&self, player: Option<&str>) -> bool {
        self.name.is_empty() || player.map_or(self.is_first_player, |player| player == self.name)
    }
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
        anonymous: "Nobody".into(),
    };
    assert_eq!(
        [true, false].map(|is_first_player| player(is_first_player).owns_score("Nobody", false)),
        [true, false]
    );
    assert!(!player(true).owns_score("Bob", false));
}
