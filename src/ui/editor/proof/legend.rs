//! The legend below the board, which explains the overlays that are on show.

use egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
use egui::{Rect, RichText, ScrollArea, Sense, Ui, Vec2};

use super::analysis::AnalysedDeal;
use super::what_if::EditResult;
use super::{ProofPanel, overlays};
use crate::engine::chase::solver::SolverVerdict;
use crate::i18n::t;
use crate::ui::kit::theme::{GAP_SMALL, Palette};

const HEIGHT: f32 = 18.0;

impl ProofPanel {
    /// Shows the legend as one line of a fixed height, so that the board stays put as overlays come
    /// and go.
    pub(crate) fn legend(&self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        ScrollArea::horizontal().scroll_bar_visibility(AlwaysHidden).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_height(HEIGHT);
                ui.spacing_mut().item_spacing.x = GAP_SMALL;
                ui.add_space(GAP_SMALL);
                if let Some(deal) = self.deal().filter(|_| self.proposals.is_none()) {
                    match self.overlays.what_if {
                        true => edit_entries(ui, deal),
                        false => entries(ui, deal, self),
                    }
                }
            });
        });
    }
}

fn edit_entries(ui: &mut Ui, deal: &AnalysedDeal) {
    let changes = match deal.is_winnable() {
        true => vec![
            (EditResult::Unwinnable, t!("proof-unwinnable")),
            (EditResult::Longer(2), t!("legend-longer")),
            (EditResult::Shorter(2), t!("legend-shorter")),
        ],
        false => vec![(EditResult::Winnable(20), t!("legend-winnable"))],
    };
    let others =
        [(EditResult::Same, t!("legend-same")), (EditResult::Undecided, t!("proof-undecided"))];
    for (result, text) in changes.into_iter().chain(others) {
        let (swatch, _) = ui.allocate_exact_size(Vec2::splat(HEIGHT), Sense::hover());
        result.paint(ui.painter(), swatch, false);
        ui.label(RichText::new(text).small().weak());
        ui.add_space(GAP_SMALL);
    }
}

fn entries(ui: &mut Ui, deal: &AnalysedDeal, panel: &ProofPanel) {
    let (overlays, has_shortcut) = (panel.overlays, panel.shortcut().is_some());
    let (palette, has_route) = (Palette::of(ui), overlays.route && deal.is_winnable());
    let painter = ui.painter().clone();
    let mut entry = |is_shown: bool, text: String, swatch: &dyn Fn(Rect)| {
        if is_shown {
            swatch(ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover()).0);
            ui.label(RichText::new(text).small().weak());
            ui.add_space(GAP_SMALL);
        }
    };
    let stroke = |color| {
        let painter = &painter;
        move |it: Rect| _ = painter.hline(it.x_range(), it.center().y, (3.0, color))
    };
    entry(overlays.shows_pieces() && !deal.is_fixed, t!("legend-dealt"), &|it| {
        overlays::dealt_ring(&painter, it.center(), it.width() / 2.0);
    });
    entry(matches!(deal.verdict, SolverVerdict::Unwinnable(_)), t!("legend-blame"), &|it| {
        painter.circle_stroke(it.center(), it.width() / 2.0, (2.0, palette.red));
    });
    entry(has_route, t!("legend-route"), &stroke(palette.blue));
    entry(has_route && !deal.start().position().traals.is_empty(), t!("legend-range"), &|it| {
        painter.rect(
            it,
            0,
            palette.red.gamma_multiply(0.2),
            (1.0, palette.red),
            egui::StrokeKind::Inside,
        );
    });
    let has_needless = deal.insight.as_ref().is_some_and(|it| !it.needless.is_empty());
    entry(has_needless && !has_route, t!("legend-needless"), &|it| {
        painter.rect_stroke(it, 3, (2.0, palette.accent), egui::StrokeKind::Inside);
    });
    entry(overlays.catches, t!("legend-catches"), &|it| {
        painter.circle(it.center(), 5.0, palette.red.gamma_multiply(0.45), (1.0, palette.red));
    });
    let has_playtest = overlays.walked && panel.playtest.is_some();
    entry(has_playtest, t!("legend-walked"), &stroke(palette.yellow));
    entry(has_playtest && has_shortcut, t!("legend-shortcut"), &stroke(palette.blue));
    entry(has_playtest && has_shortcut, t!("legend-parting"), &|it| {
        painter.circle_stroke(it.center(), it.width() / 2.0, (2.0, palette.text));
    });
}
