//! One small test for each rule of a run and its floors.

use super::*;
use crate::engine::map::{Severity, Tile};

fn sites(game: &Rpg) -> Vec<Site> {
    let mut sites: Vec<_> = game.world.map().markers().filter_map(|(_, it)| Site::of(it)).collect();
    sites.sort();
    sites
}

#[test]
fn a_generated_floor_of_rules_2_has_a_boss_on_its_stairs_and_a_way_there_past_no_elite() {
    use Site::{Battle, Boss, Elite, Market, Shrine, Treasure};
    for seed in (0..200).map(Seed) {
        let start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, seed);
        let game = Rpg::begin(&RpgStart { rules: Rules(2), ..start }).unwrap();
        let (world, map) = (&game.world, game.world.map());
        assert_eq!(
            sites(&game),
            [Site::Start, Elite, Elite, Boss, Treasure, Market, Battle, Battle, Battle, Shrine]
        );
        let way = |barred| {
            crate::engine::path::nearest(
                map,
                game.at,
                |it| world.has_stairs(it),
                |it| Site::of(map.get(it)) != Some(barred),
            )
        };
        assert!(
            [way(Elite), way(Battle)].iter().all(|stairs| map.get(stairs.unwrap()) == Boss.into())
        );
        assert!(
            world
                .in_reach(game.at)
                .all(|it| matches!(world.block(it), Block::Common | Block::Battle(_)))
        );
    }
}

#[test]
fn a_floor_with_start_and_stairs_holds_what_is_drawn_and_any_other_is_filled() {
    use Site::{Battle, Boss, Elite, Market, Shrine, Stairs, Treasure};
    assert_eq!(sites(&on_floor("P..s.G.......S")), [Site::Start, Elite, Treasure, Stairs]);
    let room = ".............. ************.. .............. .*************";
    assert_eq!(
        sites(&on_floor(room)),
        [Site::Start, Elite, Boss, Treasure, Market, Battle, Battle, Battle, Shrine, Site::Event]
    );
    assert_eq!(
        sites(&on_floor(&format!("B{}", &room[1..]))).iter().filter(|it| **it == Battle).count(),
        1
    );
}

#[test]
fn any_small_map_is_refused_with_a_problem_or_played_to_an_end() {
    let (mut dice, mut played) = (crate::engine::dice::Dice::new(Seed(2)), 0);
    for _ in 0..300 {
        let size = Size::clamped(1 + dice.below(6) as i32, 1 + dice.below(4) as i32);
        let mut tile = |_| {
            if dice.chance(70) {
                Tile::ALL[dice.below(3).min(1)]
            } else {
                Tile::ALL[dice.below(Tile::COUNT)]
            }
        };
        let map = Arc::new(Map::from_fn(size, &mut tile));
        let has_error = floor_problems(&map, &Regions::of(&map))
            .iter()
            .any(|it| it.severity == Severity::Error);
        let start = RpgStart {
            world: Source::floors(vec![Arc::clone(&map)]),
            ..start_on("PS", Preset::Expedition, &Class::ALL)
        };
        let finished =
            simulate::games(&start, bot::Style::Tactician, 1).map(|games| games.finished);
        let may_be_locked_in = map.find(Tile::Door).next().is_some() && finished == Ok(0);
        assert!(may_be_locked_in || finished.ok() == (!has_error).then_some(1), "{map:?}");
        played += usize::from(!has_error);
    }
    assert!(played > 150);
}

#[test]
fn a_floors_problems_name_their_cells() {
    let faults = |picture| {
        let map = Map::drawn(picture);
        Vec::from_iter(
            floor_problems(&map, &Regions::of(&map))
                .into_iter()
                .map(|it| (it.fault, it.cell.map(|it| it.x))),
        )
    };
    assert_eq!(faults("PBS"), []);
    assert_eq!(
        faults("PB*SH"),
        [
            (RpgMapFault::NoWayDown, Some(3)),
            (RpgMapFault::CutOff { site: Site::Shrine, count: 1 }, Some(4))
        ]
    );
    assert_eq!(faults("BP.S"), [(RpgMapFault::Unguarded, Some(3))]);
    assert_eq!(faults("TPBS"), [(RpgMapFault::BossCanBeAvoided, Some(0))]);
    assert_eq!(faults("kPDTS"), []);
    assert_eq!(faults("PDkTS"), [(RpgMapFault::StairsLocked, Some(1))]);
    assert_eq!(faults("sDPTS"), [(RpgMapFault::FewKeys { lacking: 1 }, Some(1))]);
    assert_eq!(faults("kPDxTS"), [(RpgMapFault::PuzzlePieces { count: 1 }, Some(3))]);
    assert_eq!(faults("P.."), [(RpgMapFault::NoStairs, None)]);
    assert_eq!(faults("PM"), [(RpgMapFault::NoRoom, None)]);
}

#[test]
fn the_monsters_shown_are_those_met_whatever_the_heroes_levels() {
    let mut start = start_on("PBS", Preset::Expedition, &Class::ALL);
    let shown = Rpg::begin(&start).unwrap().monsters_at(Cell::new(1, 0));
    start.party[0].level = 3;
    let mut game = Rpg::begin(&start).unwrap();
    (0..2).for_each(|_| _ = game.act(Action::Pick(CardId(0))));
    game.act(RIGHT);
    let outline = |monsters: &[RpgMonster]| {
        Vec::from_iter(monsters.iter().map(|it| (it.breed, it.max_hp, it.level)))
    };
    assert_eq!(outline(game.monsters_mut()), outline(&shown));
}

#[test]
fn wounds_last_a_fainted_hero_gets_up_weak_and_a_shrine_heals_once() {
    let mut game = on_floor("PBHS");
    game.act(RIGHT);
    game.party[FIRST].hp = 40;
    game.party[HeroId(2)].hp = 0;
    game.win_at_once();
    let hp = |game: &Rpg| Vec::from_iter(game.party.iter().map(|hero| hero.hp));
    assert_eq!(hp(&game), [40, 88, 21]);
    game.act(RIGHT);
    game.act(Action::Enter);
    assert_eq!(hp(&game), [105, 88, 105]);
    game.party[FIRST].hp = 1;
    assert!(game.check(Action::Enter).is_err());
}

#[test]
fn fleeing_costs_coins_and_hp_and_leaves_the_battle_but_an_elite_allows_none() {
    let mut game = on_floor("GP.BS");
    game.act(RIGHT);
    game.act(RIGHT);
    let monster_group = game.monsters_mut().clone();
    game.act(Action::Attack(FIRST, MonsterId(0)));
    game.act(Action::GiveUp);
    assert_eq!((game.at.x, game.purses(), game.party[FIRST].hp), (2, vec![68], 95));
    game.act(RIGHT);
    assert_eq!(game.monsters_mut()[0].hp, monster_group[0].hp);
    for action in [Action::GiveUp, LEFT, LEFT] {
        game.act(action);
    }
    assert_eq!(game.check(Action::GiveUp), Err(RpgRefusal::NoEscape));
}

#[test]
fn each_level_offers_three_perks_that_suit_the_party_and_none_twice() {
    let mut start = start_on("PS", Preset::Expedition, &[Class::Paladin]);
    start.party[0].level = 10;
    let mut game = Rpg::begin(&start).unwrap();
    while let [a, b, c] = *game.perks_on_offer() {
        assert_eq!(game.check(RIGHT), Err(RpgRefusal::NotNow));
        assert!(
            [a, b, c].iter().all(|it| it.suits(Class::Paladin) && !game.party.perks().contains(it))
        );
        game.act(Action::Pick(CardId(2)));
        assert!(a != b && b != c && game.party.perks().last() == Some(&c));
    }
    assert_eq!((game.party.perks().len(), &game.phase), (9, &Phase::Grid));
}

#[test]
fn the_party_has_one_purse() {
    let mut game = on_floor("PMS");
    game.act(RIGHT);
    game.act(Action::Enter);
    let potion = WareId(game.wares().len() - 1);
    game.act(Action::Buy(HeroId(2), potion));
    assert_eq!(game.purses(), [90 - game.wares()[potion.0].item.price()]);
    assert!(game.check(Action::Pay(FIRST, 1, HeroId(1))).is_err());
}

#[test]
fn the_last_stairs_win_and_a_defeat_ends_the_run() {
    let world = Source::floors(["PS", "SBP"].map(|it| Map::drawn(it).into()).into());
    let mut game =
        Rpg::begin(&RpgStart { world, ..start_on("PS", Preset::Expedition, &[Class::Warrior]) })
            .unwrap();
    game.act(RIGHT);
    assert_eq!(game.act(Action::Enter), [RpgEvent::Descended(2)]);
    game.act(LEFT);
    let mut doomed = game.clone();
    game.win_at_once();
    game.act(LEFT);
    game.act(Action::Enter);
    let Scenario::Expedition(floor) = game.scenario() else { panic!("not an expedition") };
    assert_eq!((game.outcome(), game.floors_cleared(floor), game.score()), (Outcome::Won, 2, 1270));

    while doomed.battle().is_some() {
        doomed.act(Action::Guard(FIRST));
    }
    assert_eq!((doomed.outcome(), doomed.score()), (Outcome::Lost, 300));
}

#[test]
fn an_expedition_takes_no_other_options_world_or_rules() {
    let spoilers: [fn(&mut RpgStart); 4] = [
        |it| it.world = Source::Random { width: 9, height: 9 },
        |it| it.mode = Preset::Explorer.mode(),
        |it| it.world = Source::Floors { maps: Vec::new(), skipped: usize::MAX, signs: Vec::new() },
        |it| it.rules = Rules(1),
    ];
    for spoil in spoilers {
        let mut start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(0));
        spoil(&mut start);
        assert_eq!(Rpg::begin(&start).unwrap_err(), RpgRefusal::Mismatch);
    }
}
