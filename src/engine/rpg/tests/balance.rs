//! The balance bands that `docs/rpg.md` tabulates.

use super::*;
use crate::engine::rpg::bot::Style;

const PARTIES: [&[Class]; 4] =
    [&[Class::Warrior], &[Class::Sorcerer], &[Class::Paladin], &Class::ALL];
const LEVELS: [u32; 3] = [1, 5, 10];

fn bands_hold(preset: Preset, seed: Seed) {
    for level in LEVELS {
        let won = PARTIES.map(|classes| {
            let start = Start::of_preset(preset, classes, level, seed);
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
        let [explorer, skirmish] = Preset::ALL.map(|preset| {
            let start = Start::of_preset(preset, classes, level, Seed(0));
            simulate::games(&start, Style::Sensible, 15).unwrap()
        });
        assert_eq!([explorer.finished, skirmish.finished], [15; 2], "{classes:?} at {level}");
        assert!(explorer.won * 100 >= explorer.battles * 70, "{classes:?} at {level}");
    }
}

#[test]
fn a_high_starting_level_does_not_buy_a_score() {
    for preset in Preset::ALL {
        let scores = LEVELS.map(|level| {
            let start = Start::of_preset(preset, &[Class::Paladin], level, Seed(0));
            simulate::games(&start, Style::Sensible, 60).unwrap().mean_score
        });
        assert!(scores[0] > scores[1] && scores[1] > scores[2], "{scores:?}");
    }
}
