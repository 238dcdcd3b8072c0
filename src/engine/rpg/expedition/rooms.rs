//! Generates a floor of rules 2, which have no shapes. Two ways lead from the start to the boss: a
//! short one past an elite, and a long one past two battles and a prize. Two guarded side rooms
//! hold the other prizes.

use crate::engine::dice::Dice;
use crate::engine::map::{Area, Cell, Dir, Map, Size, Tile};
use crate::engine::rpg::Site;

/// The number of rooms across and down.
const ROOMS: [i32; 2] = [4, 3];
/// A room is three cells wide, and a wall one.
const PITCH: i32 = 4;

/// Each row is one choice of what lies on the long way, behind a common battle, and behind an
/// elite.
const PRIZES: [[Site; 3]; 3] = [
    [Site::Market, Site::Shrine, Site::Treasure],
    [Site::Shrine, Site::Market, Site::Treasure],
    [Site::Market, Site::Treasure, Site::Shrine],
];

/// The rooms of a floor, as cells of a coarser grid. `short` and `long` are the two ways, in the
/// order in which they are walked.
struct RoomPlan {
    short: Vec<Cell>,
    long: Vec<Cell>,
    boss_room: Cell,
    /// Each pair is a room of the long way and the side room that opens off it.
    side_rooms: Vec<[Cell; 2]>,
}

/// Generates the map. It has a boss but no stairs, which are later put under the boss.
pub(super) fn generate(dice: &mut Dice) -> Map {
    let RoomPlan { short, long, boss_room, side_rooms } = loop {
        if let Some(plan) = plan(dice) {
            break plan;
        }
    };
    let mut map =
        Map::filled(Size::clamped(ROOMS[0] * PITCH + 1, ROOMS[1] * PITCH + 1), Tile::Wall);
    let sides = side_rooms.iter().map(|pair| &pair[1]);
    short
        .iter()
        .chain(&long[1..long.len() - 1])
        .chain([&boss_room])
        .chain(sides)
        .for_each(|room| carve_room(&mut map, *room, dice));
    let [on_the_way, lesser, greater] = PRIZES[dice.below(PRIZES.len())];
    let elite_door = dice.below(short.len() - 1);
    let mut door = |rooms: &[Cell], tile: Tile| {
        let [a, b] = [rooms[0], rooms[1]].map(middle);
        map.set(Cell::new((a.x + b.x) / 2, (a.y + b.y) / 2), tile);
    };
    short.windows(2).chain(long.windows(2)).for_each(|rooms| door(rooms, Tile::Floor));
    door(&[short[short.len() - 1], boss_room], Tile::Floor);
    door(&short[elite_door..], Site::Elite.into());
    door(&long, Site::Battle.into());
    door(&long[long.len() - 2..], Site::Battle.into());
    let prizes = [(Site::Battle, lesser), (Site::Elite, greater)];
    side_rooms.iter().zip(prizes).for_each(|(rooms, (guard, _))| door(rooms, guard.into()));
    side_rooms.iter().zip(prizes).for_each(|(rooms, (_, prize))| map.set(middle(rooms[1]), prize));
    map.set(middle(short[0]), Site::Start);
    map.set(middle(long[long.len() / 2]), on_the_way);
    map.set(middle(boss_room), Site::Boss);
    map
}

/// Makes one attempt at a plan, which may fail.
fn plan(dice: &mut Dice) -> Option<RoomPlan> {
    let [start, boss_room] =
        [0, ROOMS[0] - 1].map(|x| Cell::new(x, dice.below(ROOMS[1] as usize) as i32));
    let gate = neighbour(boss_room, &[], dice)?;
    let short =
        random_walk(start, gate, &[boss_room], dice).filter(|way| (3..=4).contains(&way.len()))?;
    let mut taken = [&short[1..short.len() - 1], &[boss_room]].concat();
    let long = random_walk(start, gate, &taken, dice).filter(|way| way.len() > short.len())?;
    taken.extend(&long);
    let mut side_rooms = Vec::new();
    // No side room opens off the start's room, so that nothing is gained without a first battle.
    let mut hosts = long[1..].to_vec();
    while side_rooms.len() < 2 {
        let host = dice.draw(&mut hosts)?;
        if let Some(room) = neighbour(host, &taken, dice) {
            taken.push(room);
            side_rooms.push([host, room]);
        }
    }
    Some(RoomPlan { short, long, boss_room, side_rooms })
}

fn neighbour(room: Cell, taken: &[Cell], dice: &mut Dice) -> Option<Cell> {
    let is_free =
        |it: &Cell| Size::clamped(ROOMS[0], ROOMS[1]).contains(*it) && !taken.contains(it);
    dice.draw(&mut Dir::ALL.map(|dir| room.step(dir)).into_iter().filter(is_free).collect())
}

/// Walks at random without crossing its own path. Returns `None` if it gets stuck.
fn random_walk(from: Cell, to: Cell, taken: &[Cell], dice: &mut Dice) -> Option<Vec<Cell>> {
    let mut way = vec![from];
    while way[way.len() - 1] != to {
        way.push(neighbour(way[way.len() - 1], &[taken, &way].concat(), dice)?);
    }
    Some(way)
}

fn middle(room: Cell) -> Cell {
    Cell::new(room.x * PITCH + 2, room.y * PITCH + 2)
}

/// Carves out a room. Some of its corners stay walls, so that rooms differ.
fn carve_room(map: &mut Map, room: Cell, dice: &mut Dice) {
    let middle = middle(room);
    for cell in Area::between(middle.offset(-1, -1), middle.offset(1, 1)).cells() {
        if cell.manhattan(middle) < 2 || dice.chance(70) {
            map.set(cell, Tile::Floor);
        }
    }
}
