//! Finds the levels of a pack that a recorded game was played on.

use std::cell::OnceCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::chase::Dealer;
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::store::{Score, ScoreTableKey};

/// Where in a pack a game belongs. The numbers are indices of the pack's levels.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum PlaceInPack {
    /// It was played on these levels. An expedition has all the floors that it reached, in order.
    Levels(Vec<usize>),
    /// It was played on an earlier version of these levels.
    EarlierVersions(Vec<usize>),
    /// It came with a pack of this title, but fits none of its levels.
    Elsewhere,
}

/// A pack, prepared for finding the places of many games.
pub(crate) struct PackMatcher {
    pack: Arc<Pack>,
    chases: FxHashMap<ScoreTableKey, Vec<usize>>,
    /// For each level, whether its map pins every piece, so that every seed gives the same deal.
    is_pinned: Vec<OnceCell<bool>>,
    levels_by_title: FxHashMap<String, Vec<usize>>,
    floors: Vec<usize>,
    /// The score tables of the pack's expedition.
    expeditions: Vec<ScoreTableKey>,
}

impl PackMatcher {
    pub(crate) fn new(pack: &Arc<Pack>) -> Self {
        let (mut chases, mut titles) =
            (FxHashMap::<_, Vec<_>>::default(), FxHashMap::<_, Vec<_>>::default());
        for level in PackLevel::all(pack).filter(|level| level.spec().game == GameKind::Chase) {
            chases
                .entry(ScoreTableKey::of_chase(&level.spec().level()))
                .or_default()
                .push(level.index);
            titles.entry(level.name_in("")).or_default().push(level.index);
            // A first level without a title had the pack's name while it was the only one.
            if level.index == 0 && level.spec().title.plain().is_empty() {
                titles.entry(pack.name("").to_owned()).or_insert_with(|| vec![0]);
            }
        }
        let floors = Vec::from_iter(
            PackLevel::all(pack).filter(|it| it.spec().is_playable_in(GameKind::Rpg)),
        );
        let world =
            AnyLevel::expedition(&Vec::from_iter(floors.iter().cloned().map(AnyLevel::from)), "");
        let tables = (!floors.is_empty()).then(|| ScoreTableKey::of_expeditions(world));
        Self {
            pack: Arc::clone(pack),
            chases,
            is_pinned: vec![OnceCell::new(); pack.levels.len()],
            levels_by_title: titles,
            expeditions: tables.into_iter().flatten().map(|(_, table)| table).collect(),
            floors: floors.iter().map(|floor| floor.index).collect(),
        }
    }

    /// Returns `None` for a game that has nothing to do with the pack.
    pub(crate) fn place_of(&self, score: &Score) -> Option<PlaceInPack> {
        let board = score.board?;
        let reached = || {
            self.floors.iter().copied().take(score.floor.unwrap_or(0).saturating_add(1)).collect()
        };
        let levels: Vec<usize> = match score.game {
            GameKind::Chase => {
                let levels = self.chases.get(&board).into_iter().flatten().copied();
                levels.filter(|level| self.allows(*level, score.seed)).collect()
            }
            GameKind::Rpg if self.expeditions.contains(&board) => reached(),
            GameKind::Rpg => Vec::new(),
        };
        if !levels.is_empty() {
            return Some(PlaceInPack::Levels(levels));
        }
        if score.pack_title() != Some(self.pack.name("")) {
            return None;
        }
        let titled = score.map.as_ref().and_then(|title| self.levels_by_title.get(title));
        Some(match (score.game, titled) {
            (GameKind::Chase, Some(levels)) if levels.len() == 1 => {
                PlaceInPack::EarlierVersions(levels.clone())
            }
            (GameKind::Rpg, _) if !self.floors.is_empty() => {
                PlaceInPack::EarlierVersions(reached())
            }
            _ => PlaceInPack::Elsewhere,
        })
    }

    /// Returns whether this seed gives a deal of the level.
    fn allows(&self, level: usize, seed: Option<Seed>) -> bool {
        let spec = &self.pack.levels[level];
        let is_pinned = || Dealer::new(spec.level()).is_ok_and(|dealer| dealer.is_fixed());
        spec.seed.is_none() || spec.seed == seed || *self.is_pinned[level].get_or_init(is_pinned)
    }
}
