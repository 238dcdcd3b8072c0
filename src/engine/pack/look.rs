//! The looks that a pack can give its levels of the chase.

/// The colours and the kind of wall that a level is shown with. It has no effect on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Dungeon,
    Garden,
    Desert,
    Ice,
    Ember,
    Cave,
    Timber,
    Harbour,
}

impl Look {
    pub(crate) const ALL: [Self; 8] = [
        Self::Dungeon,
        Self::Garden,
        Self::Desert,
        Self::Ice,
        Self::Ember,
        Self::Cave,
        Self::Timber,
        Self::Harbour,
    ];

    /// Returns its name in a pack's file. Its name on screen is the message `look-` followed by this.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dungeon => "dungeon",
            Self::Garden => "garden",
            Self::Desert => "desert",
            Self::Ice => "ice",
            Self::Ember => "ember",
            Self::Cave => "cave",
            Self::Timber => "timber",
            Self::Harbour => "harbour",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|look| look.name().eq_ignore_ascii_case(name.trim()))
    }
}
