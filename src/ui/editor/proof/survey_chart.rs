//! The share of a map's deals that can be won, and a plot of their pars.

use egui::{Align, Layout, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::analysis::SURVEYED_DEALS;
use crate::engine::chase::solver::Survey;
use crate::i18n::t;
use crate::ui::kit::theme::{GAP_SMALL, Palette};
use crate::ui::kit::widgets;

const BAR_HEIGHT: f32 = 8.0;
const PLOT_HEIGHT: f32 = 36.0;
const MOST_COLUMNS: u32 = 20;

pub(crate) fn show(ui: &mut Ui, survey: &Survey) {
    let (tried, won) = (survey.deals(), survey.winnable);
    ui.add_space(GAP_SMALL);
    ui.label(match (100 * won).checked_div(tried) {
        Some(percent) => t!("proof-share", percent = percent),
        None => t!("proof-share-unknown"),
    });
    let status = match survey.undecided {
        _ if tried < SURVEYED_DEALS => t!("proof-surveying", tried = tried, all = SURVEYED_DEALS),
        0 => t!("proof-surveyed", won = won, all = tried),
        undecided => t!("proof-surveyed-undecided", won = won, all = tried, undecided = undecided),
    };
    progress_bar(ui, survey, &status);
    widgets::caption(ui, status);
    plot(ui, survey);
}

/// Shows the survey's progress as a bar that fills with the colours of the verdicts.
fn progress_bar(ui: &mut Ui, survey: &Survey, status: &str) {
    let palette = Palette::of(ui);
    let (bar, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, status));
    for (deals, color) in [
        (SURVEYED_DEALS, palette.control),
        (survey.deals(), palette.red),
        (survey.winnable + survey.undecided, palette.orange),
        (survey.winnable, palette.green),
    ] {
        let size = bar.size() * vec2(deals as f32 / SURVEYED_DEALS as f32, 1.0);
        if deals > 0 {
            ui.painter().rect_filled(Rect::from_min_size(bar.min, size), BAR_HEIGHT / 2.0, color);
        }
    }
}

/// Shows a histogram of the pars. It returns `None`, and shows nothing, until a deal has been won.
fn plot(ui: &mut Ui, survey: &Survey) -> Option<()> {
    let ((least, most), median) = survey.par_range().zip(survey.median_par())?;
    // Each column spans an even number of pars, because on a grid many maps have pars of mostly one
    // parity.
    let span = (most - least + 1).div_ceil(MOST_COLUMNS).next_multiple_of(2);
    let mut columns = vec![0; ((most - least) / span + 1) as usize];
    survey.pars.iter().for_each(|(par, deals)| columns[((par - least) / span) as usize] += deals);

    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), PLOT_HEIGHT), Sense::hover());
    let (width, tallest) = (area.width() / columns.len() as f32, *columns.iter().max()?);
    for (index, deals) in columns.into_iter().enumerate() {
        let left = area.left() + width * index as f32;
        let top = area.bottom() - (PLOT_HEIGHT * deals as f32 / tallest as f32).max(1.0);
        let column = Rect::from_min_max(pos2(left, top), pos2(left + width - 2.0, area.bottom()));
        ui.painter().rect_filled(column, 1, Palette::of(ui).accent);
    }
    let summary = t!("proof-pars", least = least, most = most, median = median);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &summary));
    response.on_hover_text(summary);
    ui.columns_const(|[left, middle, right]| {
        widgets::caption(left, least.to_string());
        middle.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            widgets::caption(ui, t!("proof-median-par", par = median))
        });
        right
            .with_layout(Layout::top_down(Align::Max), |ui| widgets::caption(ui, most.to_string()));
    });
    Some(())
}
