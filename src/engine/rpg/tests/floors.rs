//! How the floors of rules 3 differ: by the seed, by their maker's design, and by the tier.

use std::collections::BTreeSet;

use super::*;
use crate::engine::map::Tile;
use crate::engine::path;

fn generated(seed: u64) -> RpgStart {
    RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(seed))
}

fn floor(game: &Rpg) -> &ExpeditionFloor {
    let Scenario::Expedition(floor) = game.scenario() else { panic!("not an expedition") };
    floor
}

fn designed(
    design: FloorDesign,
    floor_seed: Option<Seed>,
    run_seed: u64,
) -> Result<Rpg, RpgRefusal> {
    let notes = FloorNotes { design, seed: floor_seed, ..FloorNotes::default() };
    let world =
        Source::Floors { maps: vec![Map::drawn("PBGTS").into()], skipped: 0, signs: vec![notes] };
    Rpg::begin(&RpgStart { world, ..generated(run_seed) })
}

#[test]
fn every_generated_floor_is_in_one_piece_and_its_boss_needs_a_battle_but_no_key() {
    let (mut contents, mut looks) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..300 {
        let game = Rpg::begin(&generated(seed)).unwrap();
        let (world, map) = (&game.world, game.world.map());
        let stairs =
            path::nearest(map, game.at, |it| world.has_stairs(it), |it| map.get(it) != Tile::Door);
        assert_eq!(stairs.map(|it| world.block(it)), Some(Block::Battle(Rank::Boss)), "{map:?}");
        assert!(world.nearest(game.at, |it| world.has_stairs(it)).is_none(), "{map:?}");
        let round_events =
            BTreeSet::from_iter(path::spread(map, game.at, |it| map.get(it) != Tile::Event));
        assert!(map.markers().all(|(cell, _)| round_events.contains(&cell)), "{map:?}");
        assert_eq!(Regions::of(map).all().len(), 1, "{map:?}");
        contents
            .insert(Tile::ALL.map(|tile| map.find(tile).count() * usize::from(tile.is_marker())));
        looks.insert(floor(&game).look());
    }
    assert!(contents.len() >= 25, "{}", contents.len());
    assert_eq!(Vec::from_iter(looks.iter().map(|look| look.id.as_str())), ["hive", "marsh"]);
}

#[test]
fn a_maker_chooses_the_look_and_the_boss() {
    let boss = |look: &str, boss: Option<&str>| {
        let design =
            FloorDesign { look: Some(look.into()), boss: boss.map(Into::into), depth: None };
        designed(design, None, 0).map(|game| game.monsters_at(Cell::new(3, 0))[0].breed.id.clone())
    };
    assert_eq!(boss("crypt", None), Ok("keeper".into()));
    assert_eq!(boss("crypt", Some("crab")), Ok("crab".into()));
    assert_eq!(boss("attic", None), Err(RpgRefusal::FloorDesign));
}

#[test]
fn a_floors_own_seed_gives_every_run_the_same_monsters() {
    let groups = |floor_seed| {
        let group = |run| {
            designed(FloorDesign::default(), floor_seed, run).unwrap().monsters_at(Cell::new(1, 0))
        };
        BTreeSet::from_iter((0..10).map(|run| Vec::from_iter(group(run).iter().map(|it| it.breed))))
            .len()
    };
    assert!(groups(Some(Seed(5))) == 1 && groups(None) > 3);
}

#[test]
fn a_run_that_begins_deep_gives_its_heroes_the_level_gear_and_rewards_of_that_depth() {
    let mut game =
        designed(FloorDesign { depth: Some(3), ..FloorDesign::default() }, None, 0).unwrap();
    while game.offer().is_some() {
        game.act(Action::Pick(CardId(0)));
    }
    assert_eq!((game.monsters_at(Cell::new(1, 0))[0].level, game.party.level()), (7, 8));
    assert_eq!(
        [PerkSource::Reward, PerkSource::Level].map(|it| game.party.perks_from(it).count()),
        [4, 7]
    );
    assert!(game.party.iter().all(|hero| hero.weapon().unwrap().gear.is_some()));
    assert_eq!(game.points().head_start_percent, 0);
}

#[test]
fn each_depth_has_stronger_monsters_than_the_one_before() {
    let strengths = Vec::from_iter(FloorDesign::DEPTHS.map(|depth| {
        let design = FloorDesign { look: Some("hive".into()), boss: None, depth: Some(depth) };
        let queen = designed(design, None, 0).unwrap().monsters_at(Cell::new(3, 0))[0];
        (queen.max_hp, queen.damage().most)
    }));
    assert!(strengths.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{strengths:?}");
}

#[test]
fn each_tier_adds_its_one_hardship() {
    let measure = |tier| {
        let game =
            Rpg::begin(&RpgStart { tier, ..start_on("PBTS", Preset::Expedition, &Class::ALL) })
                .unwrap();
        let boss = game.monsters_at(Cell::new(2, 0))[0];
        [
            boss.max_hp,
            game.prize(floor(&game), Rank::Common),
            floor(&game).stairs_heal_percent(),
            boss.damage().most,
        ]
    };
    let tiers = Vec::from_iter(Tier::all(content()).map(measure));
    assert_eq!(tiers.len(), 5);
    for (added, pair) in tiers.windows(2).enumerate() {
        assert_eq!(Vec::from_iter((0..4).filter(|it| pair[0][*it] != pair[1][*it])), [added]);
    }
    for tier in [Tier(0), Tier(6)] {
        assert_eq!(Rpg::begin(&RpgStart { tier, ..generated(0) }).unwrap_err(), RpgRefusal::Tier);
    }
}

#[test]
fn on_the_first_floor_a_guard_and_each_skill_pay_in_some_battle_of_either_look() {
    for look in content().looks().filter(|look| look.depth == 1) {
        let mut used = BTreeSet::new();
        for seed in 0..12 {
            let design = FloorDesign { look: Some(look.id.clone()), ..FloorDesign::default() };
            let (mut game, mut bot) =
                (designed(design, None, seed).unwrap(), bot::Bot::new(bot::Style::Tactician));
            while let Some(action) = bot.choose(&game) {
                used.extend(match action {
                    Action::Guard(_) => Some("guard".to_owned()),
                    Action::Use(hero, skill, _) => {
                        game.party[hero].skill(skill).map(|it| it.id.clone())
                    }
                    _ => None,
                });
                game.act(action);
            }
        }
        for answer in ["guard", "bash", "challenge", "storm", "beguile", "mend", "cover"] {
            assert!(used.contains(answer), "{answer} in {}", look.id);
        }
    }
}
