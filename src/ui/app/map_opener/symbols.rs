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
}

impl SymbolChoice {
    pub(super) fn new(symbols: &[SymbolUse]) -> Self {
        Self { symbols: symbols.to_vec() }
    }

    pub(super) fn has_walls(&self) -> bool {
        self.symbols.iter().any(|it| !it.tile.is_open())
    }

    /// Writes the choice into the legend for reading the file.
    pub(super) fn fill_in(&self, options: &mut ReadOptions) {
        options.legend = self.symbols.iter().map(|it| (it.symbol.clone(), it.tile)).collect();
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
                    let before = *tile;
                    choice_buttons(ui, &name, &[Tile::Wall, Tile::Floor], tile);
                    piece_menu(ui, &name, tile);
                    changed |= *tile != before;
                    widgets::caption(ui, format!("×{cells}"));
                });
            }
        });
        changed
    }
}

/// Shows a button for each of the tiles that `symbol` may stand for.
fn choice_buttons(ui: &mut Ui, symbol: &str, choices: &[Tile], tile: &mut Tile) {
    for &choice in choices {
        let button = Button::new(t!("legend-choice", symbol = symbol, tile = choice.to_string()));
        if button.sprite(pieces::of(choice)).compact().quiet().selected(choice == *tile).clicked(ui)
        {
            *tile = choice;
        }
    }
}

/// Shows the piece that `symbol` stands for, on a button that opens a menu of all pieces.
fn piece_menu(ui: &mut Ui, symbol: &str, tile: &mut Tile) {
    const PIECES_ACROSS: usize = 5;
    let button = match tile.is_marker() {
        true => Button::new(tile.to_string()).sprite(pieces::of(*tile)).selected(true),
        false => Button::new(t!("legend-piece")).quiet(),
    };
    let button = button.tip(t!("legend-piece-tip", symbol = symbol)).row(170.0).show(ui);
    egui::Popup::menu(&button.accessible_name(t!("legend-piece-tip", symbol = symbol))).show(
        |ui| {
            let markers = Vec::from_iter(Tile::ALL.into_iter().filter(|it| it.is_marker()));
            for row in markers.chunks(PIECES_ACROSS) {
                ui.horizontal(|ui| choice_buttons(ui, symbol, row, tile));
            }
        },
    );
}
