//! What the cells of the class table show: stars, attempts and help.

use egui::{Color32, FontId, Label, RichText, Ui};

use crate::engine::game::GameKind;
use crate::i18n::t;
use crate::store::class::{LevelResults, Tally};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{GAP_SMALL, Palette, TEXT_SMALL};
use crate::ui::kit::widgets;
use crate::ui::play::packs;

const ICON_SIDE: f32 = 13.0;

pub(super) fn small(ui: &mut Ui, text: impl Into<String>, color: Color32) {
    ui.add(
        Label::new(RichText::new(text).size(TEXT_SMALL).color(color)).truncate().selectable(false),
    );
}

fn small_icon(ui: &mut Ui, icon: Icon, color: Color32) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(ICON_SIDE));
    icon.paint(ui.painter(), rect, color);
}

/// Lists the icon, the name and the count of the attempts and of each kind of help.
fn counts(tally: Tally) -> [(Icon, String, u64); 5] {
    [
        (icons::RETRY, t!("class-attempts"), tally.attempts),
        (icons::UNDO, t!("class-undos"), tally.undos),
        (icons::BULB, t!("class-hints"), tally.hints),
        (icons::EYE, t!("class-watched"), tally.watched),
        (icons::HOURGLASS, t!("class-earlier"), tally.earlier),
    ]
}

/// Explains the icons.
pub(super) fn legend(ui: &mut Ui) {
    let color = Palette::of(ui).muted;
    ui.spacing_mut().item_spacing.x = GAP_SMALL;
    for (icon, name, _) in counts(Tally::default()) {
        small_icon(ui, icon, color);
        ui.label(RichText::new(name).size(TEXT_SMALL).color(color));
        ui.add_space(GAP_SMALL);
    }
}

/// Shows each count that isn't 0 beside its icon, or dots in place of those that don't fit.
pub(super) fn show_counts(ui: &mut Ui, tally: Tally) {
    let color = Palette::of(ui).text;
    ui.spacing_mut().item_spacing.x = 2.0;
    for (icon, _, count) in counts(tally).into_iter().filter(|it| it.2 > 0) {
        let font = FontId::proportional(TEXT_SMALL);
        let number = ui.painter().layout_no_wrap(count.to_string(), font, color);
        if ui.available_width() < ICON_SIDE + 2.0 + number.size().x {
            return small(ui, "…", color);
        }
        small_icon(ui, icon, Palette::of(ui).muted);
        ui.add(Label::new(number).selectable(false));
        ui.add_space(GAP_SMALL);
    }
}

/// Gives the counts that aren't 0 in words.
pub(super) fn counts_in_words(tally: Tally) -> String {
    let counts = counts(tally).into_iter().filter(|it| it.2 > 0);
    Vec::from_iter(counts.map(|(_, name, count)| format!("{name}: {count}"))).join(", ")
}

fn has_only_earlier_attempts(results: &LevelResults) -> bool {
    results.attempts.is_empty() && !results.earlier.is_empty()
}

/// Says in words how a player did on a level.
pub(super) fn result_in_words(results: &LevelResults) -> String {
    match (results.is_won(), results.stars(), results.turns()) {
        (true, Some(stars @ 1..), Some(turns)) => t!("class-won", stars = stars, turns = turns),
        (true, ..) => t!("class-solved"),
        (false, ..) if has_only_earlier_attempts(results) => t!("class-earlier"),
        (false, ..) if results.attempts.is_empty() => t!("class-not-tried"),
        (false, ..) => t!("class-not-won"),
    }
}

/// Shows how a player did on a level, as the first line of a cell.
pub(super) fn show_result(ui: &mut Ui, results: &LevelResults) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.x = GAP_SMALL;
    match (results.is_won(), results.stars()) {
        (true, None) => small(ui, "…", palette.muted),
        (true, Some(0)) => drop(packs::show_solved(ui)),
        (true, Some(stars)) => {
            widgets::stars(ui, stars, 14.0);
            results
                .turns()
                .into_iter()
                .for_each(|it| small(ui, t!("turns", turns = it), palette.muted));
        }
        (false, _) if has_only_earlier_attempts(results) => {
            small(ui, t!("class-earlier"), palette.muted)
        }
        (false, _) if results.attempts.is_empty() => small(ui, "–", palette.muted),
        (false, _) => {
            small_icon(ui, icons::CLOSE, palette.red);
            small(ui, t!("class-not-won"), palette.red);
        }
    }
}

/// Shows how many of `all` results are won, and their stars, as the first line of a total's cell.
pub(super) fn show_total(ui: &mut Ui, tally: Tally, all: usize, game: GameKind) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.x = GAP_SMALL;
    small(ui, t!("class-won-of", won = tally.solved, all = all), palette.text);
    if game == GameKind::Chase {
        small_icon(ui, icons::STAR, palette.yellow);
        small(
            ui,
            format!("{}{}", tally.stars, if tally.uncounted > 0 { "…" } else { "" }),
            palette.text,
        );
    }
}
