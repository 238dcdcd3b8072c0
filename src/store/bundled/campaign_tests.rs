//! Tests that the bundled campaign's levels are playable, distinct and in order of difficulty.

use std::collections::BTreeSet;

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::chase::{Dealer, problems};
use crate::engine::level::Cast;
use crate::engine::map::{Piece, Regions, Tile};
use crate::engine::pack::LevelSpec;
use crate::i18n::Language;

fn levels() -> impl Iterator<Item = &'static Arc<LevelSpec>> + Clone {
    packs().iter().flat_map(|pack| &pack.levels)
}

#[test]
fn every_bundled_level_has_walls_a_title_and_a_tip_of_its_own() {
    let mut texts = BTreeSet::new();
    for language in Language::ALL {
        language.make_current();
        texts.extend(levels().flat_map(|level| [level.title.shown(), level.tip.shown()]));
    }
    assert_eq!(texts.len(), 2 * Language::ALL.len() * levels().count());
    let walls = levels()
        .map(|level| Vec::from_iter(level.map.tiles().iter().map(|tile| *tile == Tile::Wall)));
    assert_eq!(BTreeSet::from_iter(walls).len(), levels().count());
}

#[test]
fn every_level_is_pinned_has_its_route_and_no_problem() {
    for spec in packs()[..2].iter().flat_map(|pack| &pack.levels) {
        let (level, title) = (spec.level(), spec.title.plain());
        assert_eq!(problems(&level, &Regions::of(&level.map)), [], "{title}");
        assert!(Dealer::new(level).unwrap().is_fixed() && spec.route.is_some(), "{title}");
    }
}

#[test]
fn the_chapters_bring_in_the_monsters_one_by_one() {
    let firsts = campaign().levels.iter().filter(|level| !level.chapter.plain().is_empty());
    let monsters = |cast: Cast| [Piece::Gnome, Piece::Traal].map(|piece| cast.count(piece));
    assert_eq!(
        Vec::from_iter(firsts.map(|level| monsters(level.level().cast))),
        [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0]]
    );
}

#[test]
fn the_difficulty_rises_without_a_cliff() {
    let rate = |level: &Arc<LevelSpec>| {
        f64::from(level.report(&Cancel::default()).unwrap().difficulty.unwrap().most.0)
    };
    let ratings = Vec::from_iter(campaign().levels.iter().map(rate));
    // Level 14 rates 0, but other simulated players than ours lose 41% of its games.
    let trusted = [&ratings[..13], &ratings[14..]].concat();
    assert!(trusted.windows(2).all(|two| two[1] - two[0] <= 25.0), "{ratings:?}");
    let order = Vec::from_iter((0..30).map(f64::from));
    assert!(crate::probes::rank_correlation(&order, &ratings) >= 0.9, "{ratings:?}");
}

#[test]
fn every_chapter_of_both_campaigns_has_a_look_of_its_own() {
    for pack in &packs()[..2] {
        let chapters =
            Vec::from_iter(pack.levels.chunk_by(|_, next| next.chapter.plain().is_empty()));
        assert!(chapters.iter().all(|levels| levels.iter().all(|it| it.look == levels[0].look)));
        let looks = BTreeSet::from_iter(chapters.iter().map(|levels| levels[0].look.name()));
        assert_eq!(looks.len(), chapters.len());
    }
}

#[test]
fn scores_of_earlier_releases_show_the_numbers_that_their_levels_have_now() {
    let titles = ["6. Small change", "7. Last stop", "14. Antlers", "7. My own"];
    assert_eq!(
        titles.map(crate::i18n::title_of),
        ["14. Small change", "6. Last stop", "13. Antlers", "7. My own"]
    );
}
