//! The control that shows a level's cast, and says which pieces will be added.

use egui::Ui;

use crate::engine::edit::{DocumentEdit, Workbench};
use crate::engine::level::{Cast, Counts};
use crate::engine::map::Piece;
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::GAP_SMALL;
use crate::ui::kit::widgets::{self, Button};

pub(super) fn show(ui: &mut Ui, bench: &mut Workbench) {
    let document = &bench.document;
    let (cast, counts) = (document.level().cast, document.contents().spec().counts);
    let drawn = |piece| document.count(piece);
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.label(t!("cast"));
        let choices = [
            (Counts::default(), t!("cast-drawn")),
            (Counts::of(Cast::CLASSIC), t!("cast-classic")),
        ];
        let mut shown = counts;
        chosen = widgets::segmented(ui, &mut shown, choices).then_some(shown);
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = GAP_SMALL;
        for piece in Cast::KINDS {
            let count = cast.count(piece);
            let with = |count| {
                Some(Counts::of(Cast::of(|kind| {
                    if kind == piece { count } else { cast.count(kind).max(drawn(kind)) }
                })))
            };
            pieces::of(piece.tile()).show(ui, 20.0);
            let fewer = Button::new(t!("cast-fewer", piece = piece.to_string()))
                .icon(icons::MINUS)
                .compact()
                .quiet();
            if fewer.disabled_because((count <= drawn(piece)).then(|| t!("cast-least"))).clicked(ui)
            {
                chosen = with(count - 1);
            }
            ui.label(count.to_string());
            let more = Button::new(t!("cast-more", piece = piece.to_string()))
                .icon(icons::PLUS)
                .compact()
                .quiet();
            if more.disabled_because((count == piece.limit()).then(|| t!("cast-most"))).clicked(ui)
            {
                chosen = with(count + 1);
            }
        }
    });
    let missing = |(piece, count): (Piece, usize)| match count.saturating_sub(drawn(piece)) {
        0 => None,
        1 => Some(piece.to_string()),
        missing => Some(format!("{piece} ×{missing}")),
    };
    let added: Vec<String> = cast.pieces().into_iter().filter_map(missing).collect();
    widgets::caption(
        ui,
        if added.is_empty() {
            t!("cast-adds-nothing")
        } else {
            t!("cast-adds", pieces = added.join(", "))
        },
    );
    ui.separator();

    if let Some(counts) = chosen {
        bench.apply(DocumentEdit::SetCounts(counts));
    }
}
