//! Chooses the map and the seed of the daily game from the date.

use jiff::civil::Date;

use super::{BundledMap, free_play};
use crate::engine::dice::Seed;
use crate::engine::map::Map;

/// The days cycle through these maps. Everyone must get the same deal in every release, so neither
/// this list nor its maps may change.
const MAP_ROTATION: [&str; 4] = ["courtyard", "library", "pinwheel", "catacombs"];
/// Each day has this many seeds. That is more than the search for a fair deal tries, so two days
/// never share a seed.
const SEEDS_A_DAY: u64 = 1000;

/// One day's game, which is the first provably winnable deal of `map` from `seed` upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub map: &'static BundledMap,
    pub seed: Seed,
}

impl Daily {
    pub(crate) fn on(date: Date) -> Self {
        let day = date.duration_since(Date::ZERO).as_hours() / 24;
        let name = MAP_ROTATION[day.rem_euclid(MAP_ROTATION.len() as i64) as usize];
        let map = free_play().iter().find(|map| map.name == name).expect("the rota is bundled");
        let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
            .map(|part| u64::from(part.unsigned_abs()));
        Self { map, seed: Seed((year * 10_000 + month * 100 + day) * SEEDS_A_DAY) }
    }

    /// Returns the day whose range of seeds includes `seed`, if `map` is that day's map.
    pub(crate) fn date_of(map: &Map, seed: Seed) -> Option<Date> {
        let digits = seed.0 / SEEDS_A_DAY;
        let year = i16::try_from(digits / 10_000).ok().filter(|year| *year >= 2000)?;
        let date = Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()?;
        (*Self::on(date).map.map == *map).then_some(date)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use jiff::civil::date;
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::engine::cancel::Cancel;
    use crate::engine::chase::Dealer;
    use crate::engine::chase::solver::Solver;
    use crate::engine::level::Level;
    use crate::formats::map_text;

    /// Describes a day's game by the map's name, the fair seed and the start of a hash of the dealt
    /// map.
    fn game_on(date: Date) -> String {
        let Daily { map, seed } = Daily::on(date);
        let solver = Solver::new(Dealer::new(Level::classic(Arc::clone(&map.map))).unwrap());
        let fair = solver.fair_deal(seed, &Cancel::default()).unwrap().unwrap().seed;
        let digest = Sha256::digest(map_text(&solver.dealer().deal(fair).pinned_on(&map.map)));
        format!("{} {fair} {:02x?}", map.name, &digest[..4])
    }

    #[test]
    fn a_date_gives_the_same_game_in_every_release() {
        let dates = [date(2027, 12, 30), date(2027, 12, 31), date(2028, 1, 1), date(2028, 1, 2)];
        assert_eq!(
            dates.map(game_on),
            [
                "pinwheel 20271230000 [95, 34, 17, 97]",
                "catacombs 20271231000 [06, 81, 69, bf]",
                "courtyard 20280101000 [33, ca, a1, 97]",
                "library 20280102000 [70, 2f, fd, e7]"
            ]
        );
    }

    #[test]
    fn the_first_and_last_dates_have_a_game_too() {
        assert_ne!(Daily::on(Date::MIN).seed, Daily::on(Date::MAX).seed);
    }
}
