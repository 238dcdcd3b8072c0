//! Everything that a maker says about one level.

use std::error::Error;
use std::sync::Arc;

use super::look::Look;
use super::text::TranslatedText;
use crate::engine::chase::solver::Route;
use crate::engine::chase::{Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::level::{Cast, Counts, Level};
use crate::engine::map::Map;
use crate::engine::rpg::FloorDesign;

/// A level as its maker describes it. [`LevelSpec::level`] gives the part that the rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelSpec {
    pub title: TranslatedText,
    pub tip: TranslatedText,
    /// A heading over this level and those after it.
    pub chapter: TranslatedText,
    pub look: Look,
    /// What its maker chose for it as a floor of the RPG.
    pub floor: FloorDesign,
    pub map: Arc<Map>,
    pub counts: Counts,
    /// The seed of the deal that every player gets, or of all that a floor holds.
    pub seed: Option<Seed>,
    /// Moves that are known to win the level's fixed deal. Their number is its par.
    pub route: Option<Route>,
    pub game: GameKind,
    /// Why the level can't be played as its file describes it. Each field that could not be read
    /// holds a default.
    pub fault: Option<ReadFault>,
    pub source: LevelSource,
}

/// What a pack's file said about a level. The engine only carries it along, so that a save can keep
/// the level's comments and unknown keys. It is empty for a level that came from no pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelSource {
    pub text: Arc<str>,
    /// The fault that this text had. Unlike [`LevelSpec::fault`], it stays when an edit mends it.
    pub fault: Option<ReadFault>,
}

/// An error of the reader that a level came through. Only that reader knows its type.
#[derive(Clone, Debug)]
pub(crate) struct ReadFault(pub Arc<dyn Error + Send + Sync>);

impl PartialEq for ReadFault {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

impl Eq for ReadFault {}

impl LevelSpec {
    /// A level of the chase with no tip and no seed.
    pub(crate) fn new(title: &str, map: Arc<Map>, counts: Counts) -> Self {
        Self {
            title: TranslatedText::new(title),
            tip: TranslatedText::default(),
            chapter: TranslatedText::default(),
            look: Look::default(),
            floor: FloorDesign::default(),
            map,
            counts,
            seed: None,
            route: None,
            game: GameKind::Chase,
            fault: None,
            source: LevelSource::default(),
        }
    }

    pub(crate) fn of(title: &str, Level { map, cast }: Level) -> Self {
        Self::new(title, map, Counts::of(cast))
    }

    /// Whether it was read without a fault, and is meant for this game.
    pub(crate) fn is_playable_in(&self, game: GameKind) -> bool {
        self.fault.is_none() && self.game == game
    }

    /// Whether it is a chase with nothing drawn but its border, and no random pieces are asked for.
    pub(crate) fn is_blank(&self) -> bool {
        self.game == GameKind::Chase && self.counts == Counts::default() && self.map.is_blank()
    }

    /// The counts that it has when it is played as a chase. A floor has no cast of its own.
    pub(crate) fn chase_counts(&self) -> Counts {
        match self.game {
            GameKind::Chase => self.counts,
            GameKind::Rpg => Counts::of(Cast::CLASSIC),
        }
    }

    pub(crate) fn level(&self) -> Level {
        let cast = self.chase_counts().cast(|piece| self.map.find(piece).count());
        Level { map: Arc::clone(&self.map), cast }
    }

    /// The game that every player gets, if pins or a seed fix the deal.
    pub(crate) fn fixed_game(&self, dealer: &Dealer) -> Option<Chase> {
        self.seed.or(dealer.is_fixed().then(Seed::default)).map(|seed| dealer.game(seed))
    }
}
