//! The order of the class table's rows.

use crate::store::class::{ClassPlayer, ClassTable, Tally};

/// A column that the rows can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ClassColumn {
    #[default]
    Name,
    Total,
    /// The level of this index.
    Level(usize),
}

/// Unless it is reversed, names go from A to Z, and other columns begin with who is most stuck.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowOrder {
    pub column: ClassColumn,
    pub is_reversed: bool,
}

impl RowOrder {
    pub(super) fn after_click(self, column: ClassColumn) -> Self {
        Self { column, is_reversed: column == self.column && !self.is_reversed }
    }

    pub(super) fn rows(self, table: &ClassTable) -> Vec<&ClassPlayer> {
        let mut rows = Vec::from_iter(&table.players);
        rows.sort_by_cached_key(|player| {
            let tally = match self.column {
                ClassColumn::Name => Tally::default(),
                ClassColumn::Total => player.tally(),
                ClassColumn::Level(level) => {
                    player.levels.get(level).map(|it| it.tally()).unwrap_or_default()
                }
            };
            (tally.solved, tally.stars, std::cmp::Reverse(tally.attempts))
        });
        if self.is_reversed {
            rows.reverse();
        }
        rows
    }
}
