//! Every change to a document other than painting cells.

use std::sync::Arc;

use crate::engine::chase::solver::{Route, RouteKind};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, LevelSpec, Look, Pack, PackLevel};
use crate::engine::rpg::FloorDesign;

/// A text of a pack that the maker can type into. A level's text is that of the current level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextField {
    PackTitle,
    Author,
    LevelTitle,
    LevelTip,
}

impl TextField {
    /// What the field holds, in the language of this code.
    pub(crate) fn text<'a>(self, level: &'a PackLevel, language: &str) -> &'a str {
        match self {
            Self::PackTitle => level.pack.title.in_language(language),
            Self::Author => &level.pack.author,
            Self::LevelTitle => level.spec().title.in_language(language),
            Self::LevelTip => level.spec().tip.in_language(language),
        }
    }
}

/// A change that is one step of undo. Those that name no level change the current one.
#[derive(Debug)]
pub(crate) enum DocumentEdit {
    ReplaceMap(Arc<Map>),
    /// Replaces the map, and makes the cast the one that the new map shows.
    ReplaceMapAndCast(Arc<Map>),
    SetCounts(Counts),
    SetGame(GameKind),
    /// Makes a plain map the only level of a pack.
    MakePack,
    /// This and the next three make a pack of a plain map, whose file can't hold them.
    SetLook(Look),
    SetFloorDesign(FloorDesign),
    SetSeed(Option<Seed>),
    /// Stores a winning route, whose length becomes the par.
    SetRoute(Route),
    SetText {
        field: TextField,
        language: &'static str,
        text: String,
    },
    /// Adds levels after the current one and goes to the first of them. A plain map becomes a pack.
    InsertLevels(Vec<LevelSpec>),
    DeleteLevel,
    /// Swaps the current level with the one at this index.
    SwapLevelWith(usize),
    /// Replaces the whole document, as when its file is loaded again.
    ReplaceAll(AnyLevel),
}

impl DocumentEdit {
    pub(super) fn apply_to(self, level: &mut AnyLevel) {
        match self {
            Self::ReplaceMap(map) => change_rules(level, |spec| spec.map = map),
            Self::ReplaceMapAndCast(map) => change_rules(level, |spec| {
                spec.map = map;
                spec.counts = Counts::default();
            }),
            Self::SetCounts(counts) => change_rules(level, |spec| spec.counts = counts),
            Self::SetGame(game) => change_rules(level, |spec| spec.game = game),
            Self::MakePack => change_pack(level, |_, _| {}),
            Self::SetLook(look) => in_a_pack(level).look = look,
            Self::SetFloorDesign(design) => in_a_pack(level).floor = design,
            Self::SetSeed(seed) => {
                in_a_pack(level).seed = seed;
                level.spec_mut().route = None;
            }
            Self::SetRoute(route) => {
                in_a_pack(level).route = Some(Route { kind: RouteKind::Stored, ..route })
            }
            Self::SetText { field, language, text } => match field {
                TextField::PackTitle => {
                    change_pack(level, |pack, _| pack.title.set(language, &text))
                }
                TextField::Author => change_pack(level, |pack, _| pack.author = text),
                TextField::LevelTitle => in_a_pack(level).title.set(language, &text),
                TextField::LevelTip => in_a_pack(level).tip.set(language, &text),
            },
            Self::InsertLevels(specs) => change_pack(level, |pack, index| {
                *index += 1;
                pack.levels.splice(*index..*index, specs.into_iter().map(Arc::new));
            }),
            Self::DeleteLevel => change_pack(level, |pack, index| {
                pack.levels.remove(*index);
                *index = (*index).min(pack.levels.len() - 1);
            }),
            Self::SwapLevelWith(other) => change_pack(level, |pack, index| {
                pack.levels.swap(*index, other);
                *index = other;
            }),
            Self::ReplaceAll(new) => *level = new,
        }
    }
}

/// Changes how the level plays, after which its route may no longer win.
fn change_rules(level: &mut AnyLevel, change: impl FnOnce(&mut LevelSpec)) {
    let spec = level.spec_mut();
    spec.route = None;
    change(spec);
}

/// Gives the level for a change that only a pack can hold. A plain map becomes a pack of one.
fn in_a_pack(level: &mut AnyLevel) -> &mut LevelSpec {
    if level.in_pack().is_none() {
        *level = AnyLevel::InPack(level.to_pack_level());
    }
    level.spec_mut()
}

/// Changes the pack, and the index of its current level.
fn change_pack(level: &mut AnyLevel, change: impl FnOnce(&mut Pack, &mut usize)) {
    let PackLevel { mut pack, mut index } = level.to_pack_level();
    change(Arc::make_mut(&mut pack), &mut index);
    *level = AnyLevel::InPack(PackLevel { pack, index });
}
