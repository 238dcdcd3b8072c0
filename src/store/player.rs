/// The name that a score is recorded under: one line, not blank, and within the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerName(String);

impl PlayerName {
    /// In characters.
    pub(crate) const LONGEST: usize = 40;

    /// Cut to the limit. A blank one gives way to `anonymous`.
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

/// Whose stars, ghosts and games in progress are wanted. With no name, everyone's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub name: String,
    /// The home's first player, who has all that was stored before it told players apart.
    pub is_heir: bool,
    /// The name of the scores that were given none, which are the heir's too.
    pub anonymous: String,
}

impl Player {
    pub(super) fn has_score(&self, name: &str, is_of_first_release: bool) -> bool {
        self.name.is_empty()
            || name == self.name
            || self.is_heir && (is_of_first_release || name == self.anonymous)
    }

    pub(super) fn has_game_of(&self, player: Option<&str>) -> bool {
        self.name.is_empty() || player.map_or(self.is_heir, |player| player == self.name)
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
    let player = |is_heir| Player { name: "Ann".into(), is_heir, anonymous: "Nobody".into() };
    assert_eq!(
        [true, false].map(|is_heir| player(is_heir).has_score("Nobody", false)),
        [true, false]
    );
    assert!(!player(true).has_score("Bob", false));
}
