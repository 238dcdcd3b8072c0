//! Tests of how worlds are laid out and travelled.

use super::*;
use crate::engine::dice::Dice;
use crate::engine::map::{Regions, Severity, Tile};

fn count(game: &Rpg, tile: impl Into<Tile>) -> usize {
    game.world.map().find(tile).count()
}

#[test]
fn a_thousand_random_worlds_of_each_preset_are_whole_and_as_described() {
    for (preset, start, [walls, markets, battles]) in [
        (Preset::Explorer, Cell::new(5, 5), [7, 8, 12]),
        (Preset::Skirmish, Cell::new(0, 0), [15, 5, 0]),
    ] {
        for seed in (0..1000).map(Seed) {
            let game = Rpg::begin(&RpgStart::of_preset(preset, &Class::ALL, 1, seed)).unwrap();
            let map = game.world.map();
            assert_eq!(Regions::of(map).all().len(), 1, "{map:?}");
            assert_eq!((game.at(), game.world.block_count()), (start, map.open_count()));
            let counts = [Tile::Wall, Site::Market.into(), Site::Battle.into()]
                .map(|tile| count(&game, tile));
            assert_eq!(counts, [walls, markets, battles], "{map:?}");
            assert!(preset == Preset::Explorer || map.get(Cell::new(1, 0)) == Site::Market.into());
            assert!(
                map.size()
                    .cells()
                    .all(|cell| game.world.block(cell) != Block::Battle(Rank::Common))
            );
        }
    }
}

#[test]
fn the_bot_finishes_the_smallest_worlds_under_any_goal_and_encounters() {
    for picture in ["...", "P.M", "PMB", "B.. ***", ".P.", "MPM.", "P..*MB"] {
        for (base, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let mut start = start_on(picture, WORLD_PRESETS[base], &[Class::Warrior]);
            start.mode = RpgMode::World(WorldOptions {
                goal: WORLD_OPTIONS[other].goal,
                ..WORLD_OPTIONS[base]
            });
            let result = simulate::games(&start, bot::Style::Sensible, 5).unwrap();
            assert_eq!(result.finished, 5, "{picture} {:?}", start.mode);
        }
    }
}

#[test]
fn a_map_without_markers_gets_markets_at_the_rate_and_at_most_twenty_battles() {
    let game = game_on(&format!("{} ", ".".repeat(30)).repeat(30), Preset::Explorer, &Class::ALL);
    assert_eq!([count(&game, Site::Market), count(&game, Site::Battle)], [60, 20]);
}

#[test]
fn only_the_starts_region_counts_and_its_walls_and_edges_refuse_a_step() {
    let game = game_on("MBP*.....", Preset::Explorer, &Class::ALL);
    assert_eq!((game.world.visited_count(), game.world.block_count()), (1, 3));
    assert_eq!(game.world.block(Cell::new(5, 0)), Block::Inaccessible);
    for dir in [Dir::Right, Dir::Up] {
        assert_eq!(game.check(Action::Step(dir)), Err(RpgRefusal::Inaccessible));
    }
}

#[test]
fn travel_goes_round_a_known_battle_and_exploring_leaves_it_for_last() {
    let mut game = game_on("PB.B. M..**", Preset::Explorer, &Class::ALL);
    let towards = |game: &Rpg, x| game.world.step_towards(game.at(), Cell::new(x, 0));
    assert_eq!([1, 2, 4].map(|x| towards(&game, x)), [Some(Dir::Right), Some(Dir::Down), None]);
    while game.battle().is_none() {
        let target = game.world.next_to_explore(game.at()).unwrap();
        game.act(Action::Step(game.world.step_towards(game.at(), target).unwrap()));
    }
    assert_eq!(game.world.visited_count(), 5);
}

#[test]
fn treasure_is_found_once() {
    let mut game = game_on("PM.B", Preset::Explorer, &Class::ALL);
    game.act(RIGHT);
    assert!(matches!(game.act(RIGHT)[..], [RpgEvent::FoundCoins(..) | RpgEvent::FoundItem(..)]));
    game.act(Action::Step(Dir::Left));
    assert_eq!(game.act(RIGHT), []);
}

#[test]
fn a_maps_problems_as_a_world_are_listed_errors_first() {
    let found = |picture| {
        let map = Map::drawn(picture);
        let found = problems(&map, &Regions::of(&map)).into_iter();
        found.map(|it| (it.severity, it.fault, it.cell.map(|cell| cell.x))).collect::<Vec<_>>()
    };
    assert_eq!(found("P.."), []);
    assert_eq!(
        found("**"),
        [(Severity::Error, RpgMapFault::TooFewBlocks { free: 0, needed: 3 }, None)]
    );
    assert_eq!(
        found("P.*MBP"),
        [
            (Severity::Error, RpgMapFault::ManyStarts { count: 2 }, Some(5)),
            (Severity::Error, RpgMapFault::TooFewBlocks { free: 1, needed: 2 }, Some(0)),
            (Severity::Warning, RpgMapFault::CutOff { site: Site::Market, count: 1 }, Some(3)),
            (Severity::Warning, RpgMapFault::CutOff { site: Site::Battle, count: 1 }, Some(4)),
            (Severity::Warning, RpgMapFault::CutOffBlocks { count: 3 }, Some(3)),
        ]
    );
}

#[test]
fn any_tiny_map_either_has_an_error_or_starts() {
    let mut dice = Dice::new(Seed(2));
    for _ in 0..3000 {
        let picture: String =
            (0..=dice.below(5)).map(|_| b"*..PMB"[dice.below(6)] as char).collect();
        let start = start_on(&picture, WORLD_PRESETS[dice.below(2)], &[Class::Warrior]);
        match Rpg::begin(&start) {
            Ok(game) => assert!(count(&game, Site::Market) > 0 && game.score() == 0, "{picture}"),
            Err(refusal) => assert!(matches!(refusal, RpgRefusal::Unplayable(_)), "{picture}"),
        }
    }
}

#[test]
fn no_hidden_battle_lies_on_the_way_to_the_first_market() {
    for seed in (0..300).map(Seed) {
        let game =
            Rpg::begin(&RpgStart::of_preset(Preset::Explorer, &Class::ALL, 1, seed)).unwrap();
        let (world, mut at) = (game.world(), game.at());
        let market = world.nearest(at, |cell| world.block(cell) == Block::Market).unwrap();
        while let Some(dir) = world.step_towards(at, market) {
            at = at.step(dir);
            assert!(!world.holds_battle(at), "{seed:?}");
        }
    }
}
