//! The scores as a table to browse. All that takes long is done once, in [`Table::new`], so that a
//! [`Query`] only compares numbers.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Score, ScoreTableKey};
use crate::engine::game::{GameKind, Rules};
use crate::engine::pack::Pack;
use crate::store::player::comparable;

/// Identifies a group of scores that are ranked against each other. Unchecked scores, such as those
/// from a `Highscores.dat`, have no `board`, and form one group for each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScoreGroup {
    pub game: GameKind,
    pub board: Option<ScoreTableKey>,
}

impl ScoreGroup {
    fn of(score: &Score) -> Self {
        Self { game: score.game, board: score.board }
    }
}

/// The heading above one group of scores.
pub(crate) struct Heading {
    pub group: ScoreGroup,
    /// The map's name in the group's newest score. A number is added if an older group has the same
    /// name.
    pub map: Option<String>,
    pub old_rules: Option<Rules>,
}

/// One score with its rank.
pub(crate) struct Row {
    pub score: Score,
    /// The rank within the group, counted from 1. Assisted and unassisted scores are ranked
    /// separately.
    pub place: usize,
    /// Whether no better score in the same ranking has the same player's name.
    pub is_personal_best: bool,
    /// An index into [`Table::headings`].
    heading: usize,
    /// An index into [`Table::players`].
    player: usize,
}

/// A column that the table can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Place,
    Name,
    Score,
    Turns,
    Outcome,
    Date,
}

/// The conditions that a row must meet to be shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Filter {
    pub game: Option<GameKind>,
    pub group: Option<ScoreGroup>,
    /// A text that the player's name must contain, ignoring case and Greek accents.
    pub name: String,
    pub only_personal_bests: bool,
}

/// Which rows to show, and in which order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub filter: Filter,
    /// Unless `reversed` is set, the best, the newest or the alphabetically first comes on top.
    /// Ties keep the order of their ranking.
    pub sort: Column,
    pub reversed: bool,
}

/// All scores with their ranks and headings, prepared for quick filtering and sorting.
#[derive(Default)]
pub(crate) struct Table {
    /// The rows, best first.
    pub rows: Vec<Row>,
    /// One heading for each group, sorted by game. The levels of packs come first, in their
    /// packs' order, and other maps follow by name.
    pub headings: Vec<Heading>,
    /// The distinct players' names in comparable form, in alphabetical order.
    players: Vec<String>,
}

impl Table {
    /// Builds the table. `scores` must be sorted best first.
    pub(crate) fn new(scores: Vec<Score>, packs: &[Arc<Pack>]) -> Self {
        let headings = headings(&scores, packs);
        let heading_of: FxHashMap<ScoreGroup, usize> =
            headings.iter().map(|heading| heading.group).zip(0..).collect();
        let (players, player_of) = players(&scores);
        let (mut places, mut seen) = (vec![[0; 2]; headings.len()], FxHashSet::default());
        let rows = scores.into_iter().zip(player_of).map(|(score, player)| {
            let heading = heading_of[&ScoreGroup::of(&score)];
            let place = &mut places[heading][usize::from(score.assisted)];
            *place += 1;
            let is_personal_best = seen.insert((heading, player, score.assisted));
            Row { score, place: *place, is_personal_best, heading, player }
        });
        Self { rows: rows.collect(), headings, players }
    }

    pub(crate) fn heading(&self, row: &Row) -> &Heading {
        &self.headings[row.heading]
    }

    /// Returns the indices into `rows` that match the query. Each group stays together, with its
    /// assisted games last. When sorting by place, the groups are in the order of their headings,
    /// and otherwise in the order of their first rows.
    pub(crate) fn select(&self, Query { filter, sort, reversed }: &Query) -> Vec<usize> {
        let part = comparable(filter.name.trim());
        let named: Vec<bool> = self.players.iter().map(|name| name.contains(&part)).collect();
        let passes = |row: &Row| {
            named[row.player]
                && filter.game.is_none_or(|game| game == row.score.game)
                && filter.group.is_none_or(|group| group == ScoreGroup::of(&row.score))
                && (row.is_personal_best || !filter.only_personal_bests)
        };
        let key = |(index, row): (usize, &Row)| {
            let value = row.sort_value(*sort).map(|value| if *reversed { -value } else { value });
            (row.score.assisted, value.is_none(), value, index)
        };
        let mut keys: Vec<_> =
            self.rows.iter().enumerate().filter(|(_, row)| passes(row)).map(key).collect();
        keys.sort_unstable();
        let mut heading_order = vec![usize::MAX; self.headings.len()];
        for (place, (.., index)) in keys.iter().enumerate().rev() {
            let heading = self.rows[*index].heading;
            heading_order[heading] = if *sort == Column::Place { heading } else { place };
        }
        let mut rows: Vec<usize> = keys.into_iter().map(|(.., index)| index).collect();
        rows.sort_by_cached_key(|index| heading_order[self.rows[*index].heading]);
        rows
    }

    /// Returns the rows of the same player in the same ranking as `of`, best first.
    pub(crate) fn history(&self, of: &Row) -> impl Iterator<Item = &Row> {
        let key = |row: &Row| (row.heading, row.player, row.score.assisted);
        let wanted = key(of);
        self.rows.iter().filter(move |row| key(row) == wanted)
    }

    /// Returns the index of the most recent score.
    pub(crate) fn newest(&self) -> Option<usize> {
        (0..self.rows.len()).min_by_key(|index| Reverse(self.rows[*index].score.date))
    }
}

impl Row {
    /// Returns the number to sort by. The lowest comes on top, and `None` always at the bottom.
    fn sort_value(&self, column: Column) -> Option<i64> {
        match column {
            Column::Place => Some(self.place as i64),
            Column::Name => Some(self.player as i64),
            Column::Score => Some(-i64::from(self.score.score)),
            Column::Turns => self.score.turns.map(i64::from),
            Column::Outcome => self.score.outcome.map(|outcome| outcome as i64),
            Column::Date => self.score.date.map(|date| -date.as_microsecond()),
        }
    }
}

/// Returns a key that sorts "2. Hall" before "12. Attic".
fn in_reading_order(title: &str) -> (Option<u64>, String) {
    let digits = title.split(|letter: char| !letter.is_ascii_digit()).next();
    (digits.and_then(|digits| digits.parse().ok()), comparable(title))
}

fn headings(scores: &[Score], packs: &[Arc<Pack>]) -> Vec<Heading> {
    let mut level_order = FxHashMap::default();
    for (place, level) in packs.iter().flat_map(|pack| &pack.levels).enumerate() {
        level_order.entry(Some(ScoreTableKey::of_chase(&level.level()))).or_insert(place);
    }
    let mut groups = BTreeMap::new();
    for score in scores {
        let (first, newest) = groups.entry(ScoreGroup::of(score)).or_insert((score.date, score));
        *first = score.date.min(*first);
        if score.date > newest.date {
            *newest = score;
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_cached_key(|(first, it)| {
        (
            it.game,
            level_order.get(&it.board).unwrap_or(&usize::MAX),
            it.map.as_deref().map(in_reading_order),
            *first,
        )
    });
    let mut name_counts = FxHashMap::default();
    let headings = groups.into_iter().map(|(_, score)| {
        let old_rules = score.old_rules();
        let name = (score.game, &score.map, old_rules.map(|rules| rules.0));
        let count = *name_counts.entry(name).and_modify(|n| *n += 1).or_insert(1);
        let numbered = |map| if count > 1 { format!("{map} ({count})") } else { map };
        Heading { group: ScoreGroup::of(score), map: score.map.clone().map(numbered), old_rules }
    });
    headings.collect()
}

/// Returns the distinct comparable names in order, and for each score the index of its name among them.
fn players(scores: &[Score]) -> (Vec<String>, Vec<usize>) {
    let mut names: Vec<_> = scores.iter().map(|score| comparable(&score.name)).zip(0..).collect();
    names.sort_unstable();
    let (mut players, mut player_of) = (Vec::new(), vec![0; scores.len()]);
    for (name, score) in names {
        if players.last() != Some(&name) {
            players.push(name);
        }
        player_of[score] = players.len() - 1;
    }
    (players, player_of)
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    /// Makes a table of Ann's and Ίρις's games on two maps that are both called "hall". The games
    /// are a day apart, in the order listed.
    fn table() -> Table {
        let games = [
            ("Ann", 50, 30, "old", false),
            ("Ίρις", 200, 90, "old", false),
            ("ann", 200, 70, "old", false),
            ("Ann", 200, 60, "old", true),
            ("Ίρις", 10, 5, "new", false),
        ];
        let scores =
            games.into_iter().zip(0..).map(|((name, score, turns, map, assisted), day)| Score {
                map: Some("hall".into()),
                turns: Some(turns),
                date: Timestamp::from_second(day * 86_400).ok(),
                board: Some(ScoreTableKey::of(map, None)),
                assisted,
                ..Score::imported(name.into(), score)
            });
        let mut scores: Vec<Score> = scores.chain([Score::imported("Bo".into(), 80)]).collect();
        scores.sort_by(Score::ranking);
        Table::new(scores, &[])
    }

    fn listed(query: &Query) -> Vec<String> {
        let table = table();
        let line =
            |Row { score, place, .. }: &Row| format!("{place}. {} {}", score.name, score.score);
        table.select(query).into_iter().map(|index| line(&table.rows[index])).collect()
    }

    #[test]
    fn places_count_on_each_map_and_apart_for_assisted_games() {
        assert_eq!(
            listed(&Query::default()),
            ["1. Bo 80", "1. ann 200", "2. Ίρις 200", "3. Ann 50", "1. Ann 200", "1. Ίρις 10"]
        );
    }

    #[test]
    fn sorting_either_way_keeps_each_map_together_with_missing_values_and_assisted_games_last() {
        let by = |sort, reversed| listed(&Query { sort, reversed, ..Query::default() });
        assert_eq!(
            by(Column::Turns, false),
            ["1. Ίρις 10", "3. Ann 50", "1. ann 200", "2. Ίρις 200", "1. Ann 200", "1. Bo 80"]
        );
        assert_eq!(
            by(Column::Date, true),
            ["3. Ann 50", "2. Ίρις 200", "1. ann 200", "1. Ann 200", "1. Ίρις 10", "1. Bo 80"]
        );
        assert_eq!(by(Column::Name, false)[..3], ["1. ann 200", "3. Ann 50", "2. Ίρις 200"]);
    }

    #[test]
    fn filters_combine_and_a_name_is_found_without_its_case_or_accent() {
        let with = |filter| listed(&Query { filter, ..Query::default() });
        let iris = Filter { name: " ΙΡΙΣ".into(), ..Filter::default() };
        assert_eq!(with(iris.clone()), ["2. Ίρις 200", "1. Ίρις 10"]);
        let group = Some(table().headings[2].group);
        assert_eq!(with(Filter { group, ..iris.clone() }), ["1. Ίρις 10"]);
        assert!(with(Filter { game: Some(GameKind::Rpg), ..iris }).is_empty());
        let bests = Filter { name: "an".into(), only_personal_bests: true, ..Filter::default() };
        assert_eq!(with(bests), ["1. ann 200", "1. Ann 200"]);
    }

    #[test]
    fn levels_are_in_the_order_of_their_pack_and_other_maps_in_that_of_their_numbers() {
        let campaign = crate::store::bundled::campaign();
        let score = |map: &str, board| Score {
            map: Some(map.into()),
            board: Some(board),
            ..Score::imported("Bo".into(), 10)
        };
        let level = |map, index: usize| {
            score(map, ScoreTableKey::of_chase(&campaign.levels[index].level()))
        };
        let other = |map| score(map, ScoreTableKey::of(map, None));
        let scores = vec![other("12. c"), level("a", 11), other("2. d"), level("b", 1)];
        let table = Table::new(scores, std::slice::from_ref(campaign));
        let maps = Vec::from_iter(table.headings.into_iter().filter_map(|heading| heading.map));
        assert_eq!(maps, ["b", "a", "2. d", "12. c"]);
    }

    #[test]
    fn different_maps_of_one_name_are_told_apart() {
        let maps: Vec<_> = table().headings.into_iter().map(|heading| heading.map).collect();
        assert_eq!(maps, [None, Some("hall".into()), Some("hall (2)".into())]);
    }
}
