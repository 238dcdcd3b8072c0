//! What each of the marks on the board means, for those that are in view.

use egui::{Label, Rect, RichText, Sense, Ui, Vec2};

use super::study::Deal;
use super::{Layers, marks};
use crate::engine::chase::solver::Verdict;
use crate::i18n::t;
use crate::ui::kit::theme::Palette;

pub(super) fn show(ui: &mut Ui, deal: &Deal, layers: Layers) {
    let (palette, has_route) = (Palette::of(ui), layers.route && deal.is_winnable());
    let painter = ui.painter().clone();
    let mut line = |is_shown: bool, text: String, swatch: &dyn Fn(Rect)| {
        if is_shown {
            ui.horizontal(|ui| {
                swatch(ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover()).0);
                ui.add(Label::new(RichText::new(text).small().weak()).wrap());
            });
        }
    };
    let stroke = |color| {
        let painter = &painter;
        move |it: Rect| _ = painter.hline(it.x_range(), it.center().y, (3.0, color))
    };
    line(layers.shows_pieces() && !deal.is_fixed, t!("legend-dealt"), &|it| {
        marks::dealt_ring(&painter, it.center(), it.width() / 2.0);
    });
    line(matches!(deal.verdict, Verdict::Unwinnable(_)), t!("legend-blame"), &|it| {
        painter.circle_stroke(it.center(), it.width() / 2.0, (2.0, palette.red));
    });
    line(has_route, t!("legend-route"), &stroke(palette.blue));
    line(has_route && !deal.start().position().traals.is_empty(), t!("legend-range"), &|it| {
        painter.rect(
            it,
            0,
            palette.red.gamma_multiply(0.2),
            (1.0, palette.red),
            egui::StrokeKind::Inside,
        );
    });
    line(layers.traps, t!("legend-traps"), &|it| marks::trap(&painter, it));
    line(layers.catches, t!("legend-catches"), &|it| {
        painter.circle(it.center(), 5.0, palette.red.gamma_multiply(0.45), (1.0, palette.red));
    });
    line(layers.walked, t!("legend-walked"), &stroke(palette.yellow));
}
