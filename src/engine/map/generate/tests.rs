//! Tests that generated maps are connected, follow their settings, and never change for a seed.

use super::*;
use crate::engine::map::Regions;

fn made(kind: MapStyle, (width, height): (i32, i32), seed: u64, loops: u8) -> Map {
    GeneratorSettings { kind, size: Size::clamped(width, height), seed: Seed(seed), loops }
        .generate()
}

fn open_cells(map: &Map) -> impl Iterator<Item = Cell> {
    map.find(Tile::Floor)
}

/// Counts the independent cycles in a map of one region.
fn cycles(map: &Map) -> usize {
    let steps: usize = open_cells(map).map(|cell| map.exits(cell).count()).sum();
    steps / 2 + 1 - map.open_count()
}

#[test]
fn every_kind_is_one_region_of_the_asked_size_inside_a_closed_border() {
    let sides = || (1..=14).chain([21, 40]);
    for (seed, size) in (0..).zip(sides().flat_map(|w| sides().map(move |h| (w, h)))) {
        for kind in MapStyle::ALL {
            for loops in [0, 30, GeneratorSettings::DEFAULT_LOOPS, GeneratorSettings::MOST_LOOPS] {
                let map = made(kind, size, seed, loops);
                assert_eq!((map.size().width(), map.size().height()), size);
                assert_eq!(Regions::of(&map).all().len(), 1, "{kind:?} {map:?}");
                let is_closed = open_cells(&map).all(|cell| !map.size().is_edge(cell));
                assert_eq!(is_closed, size.0.min(size.1) >= 3, "{kind:?} {map:?}");
            }
        }
    }
}

#[test]
fn the_loop_setting_runs_from_a_perfect_maze_to_one_without_dead_ends() {
    for seed in 0..10 {
        let mazes = [0, 25, GeneratorSettings::DEFAULT_LOOPS, 100]
            .map(|loops| made(MapStyle::Maze, (40, 21), seed, loops));
        let counts = mazes.each_ref().map(cycles);
        assert!(counts[0] == 0 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
        assert!(open_cells(&mazes[2]).all(|cell| mazes[2].exits(cell).count() > 1));
    }
}

#[test]
fn another_seed_gives_another_map() {
    for kind in MapStyle::ALL {
        assert_ne!(made(kind, (41, 21), 1, 50), made(kind, (41, 21), 2, 50));
    }
}

#[test]
fn a_seed_gives_the_same_map_on_every_machine() {
    let maze = "
        **************************
        *........................*
        *.*******.****.*****.***.*
        *.*.....*...**...*...*...*
        *.*.***.*.*.****.*.***.*.*
        *.*...*.*.*....*.....*.*.*
        *.*.*.*.*.****.*****.*.*.*
        *.*.*.*.*............*.*.*
        *.*.*.*.**************.*.*
        *...*....................*
        **************************";
    let rooms = "
        **************************
        *...........****.........*
        *...........****.........*
        *........................*
        *******.**************.***
        *........................*
        *...........**...........*
        *...........**...........*
        **************...........*
        **************...........*
        **************************";
    let caves = "
        **************************
        *****..********......*****
        **......****...........***
        *........***..*****.....**
        *..........*********....**
        **.........*********....**
        ***.........*******.....**
        *****..................***
        ******..............******
        ************..************
        **************************";
    for (kind, picture) in MapStyle::ALL.into_iter().zip([maze, rooms, caves]) {
        assert_eq!(made(kind, (26, 11), 7, GeneratorSettings::DEFAULT_LOOPS), Map::drawn(picture));
    }
}
