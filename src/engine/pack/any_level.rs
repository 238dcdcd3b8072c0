//! A level together with where it stands: alone as a plain map, or at some place in a pack.

use std::sync::Arc;

use super::{LevelSpec, Pack};
use crate::engine::game::GameKind;
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::rpg;

/// One level of a pack, from which the pack's other levels can be reached.
#[derive(Clone, Debug)]
pub(crate) struct PackLevel {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PackLevel {
    pub(crate) fn all(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        (0..pack.levels.len()).map(|index| Self { pack: Arc::clone(pack), index })
    }

    pub(crate) fn spec(&self) -> &LevelSpec {
        &self.pack.levels[self.index]
    }

    /// Its title in the language of this code, or else the pack's name and the level's number.
    pub(crate) fn name_in(&self, language: &str) -> String {
        match self.spec().title.in_language(language) {
            "" if self.pack.levels.len() == 1 => self.pack.name(language).to_owned(),
            "" => format!("{} {}", self.pack.name(language), self.index + 1),
            title => title.to_owned(),
        }
    }

    /// The next level of the pack that can be played as a chase.
    pub(crate) fn next_chase(&self) -> Option<Self> {
        let mut later = Self::all(&self.pack).skip(self.index + 1);
        later.find(|level| level.spec().is_playable_in(GameKind::Chase))
    }

    /// The pack's levels that can be played as floors of the RPG.
    fn pack_floors(&self) -> impl Iterator<Item = Self> {
        Self::all(&self.pack).filter(|level| level.spec().is_playable_in(GameKind::Rpg))
    }
}

/// Whatever can be played or edited.
#[derive(Clone, Debug)]
pub(crate) enum AnyLevel {
    /// A map outside any pack. It earns no stars, and its title is the name of its file.
    Plain(Arc<LevelSpec>),
    InPack(PackLevel),
}

impl From<PackLevel> for AnyLevel {
    fn from(level: PackLevel) -> Self {
        Self::InPack(level)
    }
}

impl AnyLevel {
    pub(crate) fn plain(name: &str, level: Level) -> Self {
        Self::Plain(Arc::new(LevelSpec::of(name, level)))
    }

    pub(crate) fn spec(&self) -> &LevelSpec {
        match self {
            Self::Plain(spec) => spec,
            Self::InPack(level) => level.spec(),
        }
    }

    /// Other clones keep the level as it was.
    pub(crate) fn spec_mut(&mut self) -> &mut LevelSpec {
        Arc::make_mut(match self {
            Self::Plain(spec) => spec,
            Self::InPack(PackLevel { pack, index }) => &mut Arc::make_mut(pack).levels[*index],
        })
    }

    /// `None` for a plain map.
    pub(crate) fn in_pack(&self) -> Option<&PackLevel> {
        match self {
            Self::Plain(_) => None,
            Self::InPack(level) => Some(level),
        }
    }

    /// Its place in its pack, for which a plain map becomes a pack of one.
    pub(crate) fn to_pack_level(&self) -> PackLevel {
        match self {
            Self::Plain(spec) => {
                let pack = Pack { levels: vec![Arc::clone(spec)], ..Pack::default() };
                PackLevel { pack: Arc::new(pack), index: 0 }
            }
            Self::InPack(level) => level.clone(),
        }
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.spec().map
    }

    pub(crate) fn level(&self) -> Level {
        self.spec().level()
    }

    /// The name that scores and saves keep, whatever the language.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Plain(spec) => spec.title.plain().to_owned(),
            Self::InPack(level) => level.name_in(""),
        }
    }

    /// The game that its file opens in.
    pub(crate) fn game_of_file(&self) -> GameKind {
        self.in_pack().map_or(self.spec().game, |level| level.pack.game())
    }

    /// The level as it goes into another pack, with its name as its title.
    pub(crate) fn titled_spec(&self) -> LevelSpec {
        let mut spec = self.spec().clone();
        spec.title.set("", &self.name());
        spec
    }

    /// `None` unless it is one of the floors of a pack.
    pub(crate) fn as_pack_floor(&self) -> Option<&PackLevel> {
        self.in_pack().filter(|level| level.spec().is_playable_in(GameKind::Rpg))
    }

    /// The floors of its expedition: all floors of its pack if it is one of them, or else it alone.
    pub(crate) fn floors(&self) -> Vec<Self> {
        match self.as_pack_floor() {
            Some(floor) => floor.pack_floors().map(Self::InPack).collect(),
            None => vec![self.clone()],
        }
    }

    /// How many floors of its expedition lie above it.
    pub(crate) fn depth(&self) -> usize {
        self.as_pack_floor().map_or(0, |floor| {
            floor.pack_floors().take_while(|other| other.index < floor.index).count()
        })
    }

    /// The first floor of its pack, or this level if there is no such floor.
    pub(crate) fn first_floor(&self) -> Self {
        let first = self.in_pack().and_then(|level| level.pack_floors().next());
        first.map_or_else(|| self.clone(), Self::InPack)
    }

    /// The world of an expedition through these floors, with their words in this language.
    pub(crate) fn expedition(floors: &[Self], language: &str) -> rpg::Source {
        let sign = |floor: &Self| {
            let LevelSpec { title, tip, floor, seed, .. } = floor.spec();
            let [title, tip] = [title, tip].map(|text| text.in_language(language).to_owned());
            rpg::FloorNotes { title, tip, design: floor.clone(), seed: *seed }
        };
        rpg::Source::Floors {
            maps: floors.iter().map(|floor| Arc::clone(floor.map())).collect(),
            skipped: floors.first().map_or(0, Self::depth),
            signs: floors.iter().map(sign).collect(),
        }
    }
}
