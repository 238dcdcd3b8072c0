//! Lets the user choose which tile each symbol of a text map stands for.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::engine::map::Tile;
use crate::formats::{ReadOptions, SymbolUse};
use crate::i18n::t;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets::{self, Button};

/// The symbols of a file, each with the tile that is now chosen for it.
pub(super) struct SymbolChoice {
    symbols: Vec<SymbolUse>,
    /// The tile that the reader guessed for each symbol, in the same order.
    guessed: Vec<Tile>,
}

impl SymbolChoice {
    pub(super) fn new(symbols: &[SymbolUse]) -> Self {
        Self { symbols: symbols.to_vec(), guessed: symbols.iter().map(|it| it.tile).collect() }
    }

    pub(super) fn has_walls(&self) -> bool {
        self.symbols.iter().any(|it| !it.tile.is_open())
    }

    /// Writes the choice into the legend for reading the file. A marker's symbol that the user has
    /// not changed is left out, so that it keeps the reader's own rule, such as that only the first
    /// goal counts. Once anything is changed, that holds only for symbols on several cells.
    pub(super) fn fill_in(&self, options: &mut ReadOptions) {
        let is_untouched = self.symbols.iter().map(|it| it.tile).eq(self.guessed.iter().copied());
        let named = self.symbols.iter().zip(&self.guessed).filter(|(it, guessed)| {
            it.tile != **guessed || !it.tile.is_marker() || !is_untouched && it.cells == 1
        });
        options.legend = named.map(|(it, _)| (it.symbol.clone(), it.tile)).collect();
    }

    /// Shows the controls, and returns whether the choice changed.
    pub(super) fn show(&mut self, ui: &mut Ui) -> bool {
        let mut changed = false;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for SymbolUse { symbol, cells, tile } in &mut self.symbols {
                let name =
                    if symbol.trim().is_empty() { t!("legend-space") } else { symbol.clone() };
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    ui.add_sized([46.0, CONTROL_HEIGHT], Label::new(RichText::new(&name).strong()));
                    for choice in Tile::ALL {
                        let button = Button::new(t!(
                            "legend-choice",
                            symbol = &name,
                            tile = choice.to_string()
                        ));
                        if button
                            .sprite(pieces::of(choice))
                            .compact()
                            .quiet()
                            .selected(choice == *tile)
                            .clicked(ui)
                        {
                            *tile = choice;
                            changed = true;
                        }
                    }
                    widgets::caption(ui, format!("×{cells}"));
                });
            }
        });
        changed
    }
}
