//! The balance bands that `docs/figures.md` tabulates.

use super::*;
use crate::engine::rpg::bot::Style;

const PARTIES: [&[Class]; 4] =
    [&[Class::Warrior], &[Class::Sorcerer], &[Class::Paladin], &Class::ALL];
const LEVELS: [u32; 3] = [1, 5, 10];

fn bands_hold(preset: Preset, seed: Seed) {
    for level in LEVELS {
        let won = PARTIES.map(|classes| {
            let start = RpgStart::of_preset(preset, classes, level, seed);
            let [sensible, reckless] = [Style::Sensible, Style::Reckless]
                .map(|style| simulate::battles(&start, style, 1000).unwrap());
            let case = format!("{classes:?} at {level}: {sensible:?}, {reckless:?}");
            assert_eq!(sensible.battles, 1000, "{case}");
            assert!((700..=950).contains(&sensible.won), "{case}");
            assert!(reckless.won + 200 <= sensible.won, "{case}");
            assert!((3..=8).contains(&sensible.median_rounds), "{case}");
            assert!(sensible.max_rounds <= 50, "{case}");
            sensible.won
        });
        let alone = &won[..3];
        assert!(alone.iter().max().unwrap() - alone.iter().min().unwrap() <= 100, "{won:?}");
    }
}

#[test]
fn the_battle_bands_hold_in_explorer() {
    bands_hold(Preset::Explorer, Seed(0));
}

#[test]
fn the_battle_bands_hold_in_skirmish_on_other_seeds() {
    bands_hold(Preset::Skirmish, Seed(1_000_000));
}

#[test]
fn the_sensible_bot_finishes_every_game_and_wins_most_of_explorers_battles() {
    for (classes, level) in PARTIES.into_iter().flat_map(|it| LEVELS.map(|level| (it, level))) {
        let [explorer, skirmish] = WORLD_PRESETS.map(|preset| {
            let start = RpgStart::of_preset(preset, classes, level, Seed(0));
            simulate::games(&start, Style::Sensible, 15).unwrap()
        });
        assert_eq!([explorer.finished, skirmish.finished], [15; 2], "{classes:?} at {level}");
        assert!(explorer.won * 100 >= explorer.battles * 70, "{classes:?} at {level}");
    }
}

#[test]
fn a_high_starting_level_does_not_buy_a_score() {
    for preset in WORLD_PRESETS {
        let scores = LEVELS.map(|level| {
            let start = RpgStart::of_preset(preset, &[Class::Paladin], level, Seed(0));
            simulate::games(&start, Style::Sensible, 60).unwrap().mean_score
        });
        assert!(scores[0] > scores[1] && scores[1] > scores[2], "{scores:?}");
    }
}

fn expeditions(classes: &[Class], style: Style, tier: Tier, count: u32) -> simulate::Games {
    let start = RpgStart::of_preset(Preset::Expedition, classes, 1, Seed(50_000));
    let games = simulate::games(&RpgStart { tier, ..start }, style, count).unwrap();
    assert_eq!(games.finished, count);
    games
}

#[test]
fn answering_intents_wins_expeditions_that_fighting_well_loses() {
    let [tactician, sensible, reckless] = [Style::Tactician, Style::Sensible, Style::Reckless]
        .map(|it| expeditions(&Class::ALL, it, Tier::FIRST, 400));
    assert!((220..=340).contains(&tactician.victories), "{tactician:?}");
    assert!((21..=tactician.victories - 100).contains(&sensible.victories), "{sensible:?}");
    assert!((60..=200).contains(&sensible.falls_by_floor[&1]) && reckless.victories <= 20);
    assert!((3200..=6400).contains(&tactician.battles));
    assert!(
        (3..=6).contains(&tactician.median_rounds)
            && (5..=9).contains(&tactician.median_boss_rounds)
    );
    let most_of =
        |counts: Vec<u64>| counts.iter().max().unwrap() * 100 / counts.iter().sum::<u64>();
    assert!(most_of(tactician.actions.into_values().collect()) <= 55);
    assert!(most_of(tactician.falls_by_floor.into_values().map(u64::from).collect()) <= 65);
    assert!(tactician.coins_left * 100 <= 30 * tactician.coins_earned);
    assert_eq!(tactician.bosses.len(), 6);
}

#[test]
fn the_highest_tier_can_be_won_but_seldom_is() {
    let won = expeditions(&Class::ALL, Style::Tactician, Tier(5), 100).victories;
    assert!((10..=35).contains(&won), "{won}");
}

#[test]
fn the_bots_play_rules_2_as_they_did_when_those_were_released() {
    let start = RpgStart {
        rules: Rules(2),
        ..RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(7000))
    };
    let games = simulate::games(&start, Style::Tactician, 20).unwrap();
    assert_eq!(
        (games.victories, games.battles, games.mean_score, games.coins_left),
        (11, 283, 4078, 10805)
    );
}

#[test]
fn every_party_of_three_and_each_class_alone_can_win_an_expedition_and_can_lose_one() {
    let trios = (0..3).flat_map(|a| (a..3).flat_map(move |b| (b..3).map(move |c| vec![a, b, c])));
    for party in trios.chain((0..3).map(|class| vec![class])) {
        let classes: Vec<_> = party.into_iter().map(|class| Class::ALL[class]).collect();
        let won = expeditions(&classes, Style::Tactician, Tier::FIRST, 60).victories;
        assert!((18..=54).contains(&won), "{classes:?} won {won} of 60");
    }
}
