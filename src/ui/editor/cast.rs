//! The choice of whether pieces are placed at random, and of how many.

use egui::Ui;

use crate::engine::edit::{Document, DocumentEdit, Workbench};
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
    let missing = |piece| cast.count(piece).saturating_sub(document.count(piece));
    let mut is_random = counts.is_classic() || Cast::KINDS.into_iter().any(|it| missing(it) > 0);
    let choice =
        ui.checkbox(&mut is_random, t!("cast-random")).on_hover_text(t!("cast-random-tip"));
    let mut chosen = choice.changed().then(|| counts_for(is_random, document));
    if is_random {
        chosen = chosen.or(ui.horizontal(|ui| steppers(ui, document, cast)).inner);
    }
    let name = |(piece, _): (Piece, usize)| match missing(piece) {
        0 => None,
        1 => Some(piece.to_string()),
        missing => Some(format!("{piece} ×{missing}")),
    };
    let added: Vec<String> = cast.pieces().into_iter().filter_map(name).collect();
    if !added.is_empty() {
        widgets::caption(ui, t!("cast-adds", pieces = added.join(", ")));
    }
    ui.separator();

    if let Some(counts) = chosen {
        bench.apply(DocumentEdit::SetCounts(counts));
    }
}

/// Returns the counts that fill the level up to the classic cast, or those that add nothing.
fn counts_for(is_random: bool, document: &Document) -> Counts {
    let drawn = Cast::of(|piece| document.count(piece));
    if is_random {
        return Counts::of(Cast::of(|piece| drawn.count(piece).max(Cast::CLASSIC.count(piece))));
    }
    // Without counts, a map that draws nothing would get the classic cast.
    let follows_the_drawing = Counts::default().cast(|tile| document.count(tile)) == drawn;
    if follows_the_drawing { Counts::default() } else { Counts::of(drawn) }
}

/// Shows how many gems, Gnomes and Traals play. Returns the new counts if one was changed.
fn steppers(ui: &mut Ui, document: &Document, cast: Cast) -> Option<Counts> {
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = GAP_SMALL;
    let mut chosen = None;
    for piece in Cast::KINDS {
        let count = cast.count(piece);
        let with = |count| {
            let others = |kind| cast.count(kind).max(document.count(kind));
            Some(Counts::of(Cast::of(|kind| if kind == piece { count } else { others(kind) })))
        };
        pieces::of(piece.tile()).show(ui, 20.0);
        let fewer = Button::new(t!("cast-fewer", piece = piece.to_string())).icon(icons::MINUS);
        let refusal = (count <= document.count(piece)).then(|| t!("cast-least"));
        if fewer.compact().quiet().disabled_because(refusal).clicked(ui) {
            chosen = with(count - 1);
        }
        ui.label(count.to_string());
        let more = Button::new(t!("cast-more", piece = piece.to_string())).icon(icons::PLUS);
        let refusal = (count == piece.limit()).then(|| t!("cast-most"));
        if more.compact().quiet().disabled_because(refusal).clicked(ui) {
            chosen = with(count + 1);
        }
    }
    chosen
}
