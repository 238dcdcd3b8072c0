//! Says what a proposal's changes are for, by comparing the map before and after them.

use super::symmetry::Symmetry;
use crate::engine::map::{Area, Cell, Map, Tile};
use crate::engine::path::{Paths, spread};

/// What a change does to a level. Each tile is the piece that the change is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangeEffect {
    /// The opening closes a loop, and this piece lies on it.
    LoopRound(Tile),
    /// The opening closes a loop that no piece lies on.
    LoopNear(Tile),
    /// The opening leads nowhere, so Potter can step aside there.
    NicheNear(Tile),
    PillarNear(Tile),
    /// The wall makes this monster's way to Potter longer.
    DetourFor(Tile),
    /// The wall leaves a cell with only one way out.
    DeadEndNear(Tile),
    NarrowerNear(Tile),
    MovedCloser(Tile),
    MovedAway(Tile),
    PotterMoved,
    /// The walls of a map that pins no piece are changed.
    LoopsChanged,
    SymmetryBroken,
}

/// Lists the effects of the `changes`, each once.
pub(super) fn of(before: &Map, after: &Map, changes: &[Cell]) -> Vec<ChangeEffect> {
    let mut effects = Vec::new();
    let (old_paths, new_paths) = (Paths::new(before), Paths::new(after));
    for &cell in changes {
        let nearest = after.markers().min_by_key(|(at, _)| at.manhattan(cell)).map(|it| it.1);
        let effect = match (before.get(cell), after.get(cell), nearest) {
            (_, Tile::Potter, _) => ChangeEffect::PotterMoved,
            (_, piece, _) if piece.is_marker() => moved(piece, cell, before, after, changes),
            (old, ..) if old.is_marker() => continue,
            (.., None) => ChangeEffect::LoopsChanged,
            (_, Tile::Wall, Some(near)) => built(cell, near, after, [&old_paths, &new_paths]),
            (.., Some(near)) => opened(cell, near, after, &new_paths),
        };
        if !effects.contains(&effect) {
            effects.push(effect);
        }
    }
    effects
}

/// Returns [`ChangeEffect::SymmetryBroken`] if the walls were symmetric and no longer are.
pub(super) fn on_symmetry(before: &Map, after: &Map) -> Option<ChangeEffect> {
    (!Symmetry::of(before).holds_for(after)).then_some(ChangeEffect::SymmetryBroken)
}

fn moved(piece: Tile, to: Cell, before: &Map, after: &Map, changes: &[Cell]) -> ChangeEffect {
    let from =
        changes.iter().filter(|cell| before.get(**cell) == piece).min_by_key(|it| it.manhattan(to));
    let steps_to_potter = |map: &Map, cell: Cell| {
        let potter = map.find(Tile::Potter).next()?;
        Some(Paths::new(map).step_towards(cell, potter)?.distance)
    };
    let is_closer =
        from.is_some_and(|from| steps_to_potter(after, to) < steps_to_potter(before, *from));
    if is_closer { ChangeEffect::MovedCloser(piece) } else { ChangeEffect::MovedAway(piece) }
}

fn built(cell: Cell, near: Tile, after: &Map, [old_paths, new_paths]: [&Paths; 2]) -> ChangeEffect {
    let potter = after.find(Tile::Potter).next();
    let steps = |paths: &Paths, from| Some(paths.step_towards(from, potter?)?.distance);
    let is_delayed = |(at, tile): &(Cell, Tile)| {
        tile.is_monster() && steps(new_paths, *at) > steps(old_paths, *at)
    };
    let around = Area::between(cell, cell).grown(1);
    match after.markers().find(is_delayed) {
        _ if around.cells().all(|it| it == cell || after.is_open(it)) => {
            ChangeEffect::PillarNear(near)
        }
        _ if after.exits(cell).any(|(_, next)| after.exits(next).count() == 1) => {
            ChangeEffect::DeadEndNear(near)
        }
        Some((_, monster)) => ChangeEffect::DetourFor(monster),
        None => ChangeEffect::NarrowerNear(near),
    }
}

fn opened(cell: Cell, near: Tile, after: &Map, paths: &Paths) -> ChangeEffect {
    let sides = Vec::from_iter(after.exits(cell).map(|(_, side)| side));
    let way_round = |from: Cell, to: Cell| {
        let next = |at: &Cell| Some(at.step(paths.step_around(*at, to, [cell])?.dir));
        Some(Vec::from_iter(std::iter::successors(Some(from), next)))
            .filter(|way| way.last() == Some(&to))
    };
    let pairs = (0..sides.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let Some(way) = pairs.filter_map(|(a, b)| way_round(sides[a], sides[b])).max_by_key(Vec::len)
    else {
        return ChangeEffect::NicheNear(near);
    };
    // A prize or an obstacle on the loop says more about its purpose than whoever starts there.
    let on_loop =
        spread(after, cell, |at| at == cell || way.contains(&at)).filter(|at| way.contains(at));
    let pieces = on_loop.map(|at| after.get(at)).filter(|tile| tile.is_marker());
    match pieces.min_by_key(|tile| tile.is_monster() || *tile == Tile::Potter) {
        Some(piece) => ChangeEffect::LoopRound(piece),
        None => ChangeEffect::LoopNear(near),
    }
}

#[test]
fn each_kind_of_change_is_told_by_what_it_does() {
    use ChangeEffect::*;
    for (before, after, expected) in [
        ("P.. .*. s*.", "P.. .*. s..", LoopRound(Tile::Gem)),
        ("P..S ****", "P..S *.**", NicheNear(Tile::Potter)),
        ("P... .... ....", "P... .*.. ....", PillarNear(Tile::Potter)),
        ("P.... .***. ...s.", "P.... .***. ..*s.", DeadEndNear(Tile::Gem)),
        ("P...G ..... *****", "P.*.G ..... *****", DetourFor(Tile::Gnome)),
        ("P...G", "P.G..", MovedCloser(Tile::Gnome)),
    ] {
        let (before, after) = (Map::drawn(before), Map::drawn(after));
        let changes =
            Vec::from_iter(before.size().cells().filter(|it| before.get(*it) != after.get(*it)));
        assert_eq!(of(&before, &after, &changes), [expected], "{after:?}");
    }
}
