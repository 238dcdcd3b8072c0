//! Makes a floor of one of the shapes in `shapes.toml`, which explains their symbols.

use crate::engine::dice::Dice;
use crate::engine::map::{Map, Size, Tile};
use crate::engine::path::Paths;
use crate::engine::rpg::layout::Layout;
use crate::engine::rpg::{FloorShape, Site};

/// Mirrors the shape at random, and rolls what it leaves open.
pub(super) fn lay_out(shape: &FloorShape, dice: &mut Dice) -> Layout {
    let rows = Vec::from_iter(shape.rows.lines().map(str::as_bytes));
    let size = Size::clamped(rows[0].len() as i32, rows.len() as i32);
    let (is_mirrored, is_upside_down) = (dice.chance(50), dice.chance(50));
    let mut prizes = vec![Site::Market, Site::Shrine, Site::Treasure];
    let map = Map::from_fn(size, |cell| {
        let x = if is_mirrored { size.width() - 1 - cell.x } else { cell.x };
        let y = if is_upside_down { size.height() - 1 - cell.y } else { cell.y };
        let mut either = |one: Tile, other: Tile| if dice.chance(50) { one } else { other };
        match char::from(rows[y as usize][x as usize]) {
            '~' => either(Tile::Wall, Tile::Floor),
            'b' => either(Site::Battle.into(), Tile::Floor),
            'g' => either(Site::Elite.into(), Site::Battle.into()),
            'e' => either(Site::Event.into(), Tile::Floor),
            '!' => either(Site::Event.into(), Site::Treasure.into()),
            '$' => dice.draw(&mut prizes).expect("a shape has three prizes").into(),
            symbol => Tile::from_symbol(symbol).expect("a shape has only known symbols"),
        }
    });
    let start = map.find(Site::Start).next().expect("a shape has a start");
    let (stairs, paths) = (map.find(Site::Boss).collect(), Paths::new(&map));
    Layout::of_floor(map, paths, start, stairs)
}
