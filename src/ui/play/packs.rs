//! The widgets for a pack that several tabs share, and the solver's reports on its levels, which
//! are made one after another as the levels come into view.

use std::path::Path;
use std::sync::{Arc, Weak};

use egui::{
    Align2, Color32, Context, FontId, RichText, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::engine::chase::solver::{Difficulty, DifficultyRange, Route};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::engine::pack::{LevelReport, LevelSpec, LevelStatus, Pack};
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{GAP_SMALL, Palette, RADIUS, TEXT_SMALL};
use crate::ui::kit::widgets::Button;

/// More levels would run together in the plot, and take long to rate.
const MOST_PLOTTED: usize = 50;
/// The room at the left of the plot for the numbers of its scale.
const SCALE_WIDTH: f32 = 26.0;

/// Identifies a level by all that its verdict depends on, without keeping its map in memory.
pub(crate) struct VerdictKey {
    map: Weak<Map>,
    counts: Counts,
    seed: Option<Seed>,
    game: GameKind,
    /// The length of the stored route.
    par: Option<u32>,
}

impl VerdictKey {
    pub(crate) fn of(spec: &LevelSpec) -> Self {
        let LevelSpec { counts, seed, game, .. } = *spec;
        Self {
            map: Arc::downgrade(&spec.map),
            counts,
            seed,
            game,
            par: spec.route.as_ref().map(Route::turns),
        }
    }

    /// Whether a verdict that was stored under this key holds for this level.
    pub(crate) fn is(&self, spec: &LevelSpec) -> bool {
        self.map.as_ptr() == Arc::as_ptr(&spec.map)
            && (self.counts, self.seed, self.game) == (spec.counts, spec.seed, spec.game)
            && self.par == spec.route.as_ref().map(Route::turns)
    }

    /// Whether any level still has this map. If none has, the key can never match again.
    pub(crate) fn is_in_use(&self) -> bool {
        self.map.strong_count() > 0
    }
}

/// A cache of the solver's reports on levels, which runs one job at a time.
#[derive(Default)]
pub(crate) struct LevelReports {
    /// Only the last of these jobs can still be running.
    jobs: Vec<(VerdictKey, Job<LevelReport>)>,
}

impl LevelReports {
    /// Gives the level's report, or `None` while nothing is known. Call it in every frame: it
    /// starts the level's job once no other is running. The difficulty may come later than the
    /// verdict.
    pub(crate) fn of(&mut self, ctx: &Context, spec: &LevelSpec) -> Option<LevelReport> {
        let quick = || spec.quick_status().map(|status| LevelReport { status, difficulty: None });
        if spec.fault.is_some() {
            return quick();
        }
        if let Some((_, job)) = self.jobs.iter_mut().find(|(key, _)| key.is(spec)) {
            return job.answer().cloned().or_else(quick);
        }
        // Work on a map that has since been edited away is of no use.
        self.jobs.retain(|(key, _)| key.is_in_use());
        if self.jobs.last_mut().is_none_or(|(_, job)| job.outcome().is_some()) {
            let (key, spec) = (VerdictKey::of(spec), spec.clone());
            self.jobs.push((key, Job::spawn(ctx, move |cancel| spec.report(cancel))));
        }
        quick()
    }

    /// Plots the difficulty of the pack's levels. Of a long pack it plots those around `current`.
    pub(crate) fn show_difficulty_plot(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        pack: &Pack,
        current: Option<usize>,
    ) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        let middle = current.unwrap_or(0);
        let first = middle
            .saturating_sub(MOST_PLOTTED / 2)
            .min(pack.levels.len().saturating_sub(MOST_PLOTTED));
        let shown = first..pack.levels.len().min(first + MOST_PLOTTED);
        let (palette, frame) = (Palette::of(ui), rect.shrink(GAP_SMALL));
        let area =
            frame.with_min_x(frame.left() + SCALE_WIDTH).with_min_y(frame.top() + TEXT_SMALL + 6.0);
        let area = area.with_max_y(area.bottom() - GAP_SMALL);
        let width = area.width() / shown.len() as f32;
        let height_of = |difficulty: Difficulty| {
            area.bottom() - area.height() * f32::from(difficulty.0) / 100.0
        };
        ui.painter().rect_filled(rect, RADIUS, palette.backdrop);
        let font = FontId::proportional(TEXT_SMALL);
        for mark in [0, 50, 100].map(Difficulty) {
            let y = height_of(mark);
            ui.painter().hline(area.x_range(), y, (1.0, palette.line));
            let place = pos2(area.left() - GAP_SMALL, y);
            ui.painter().text(place, Align2::RIGHT_CENTER, mark.0, font.clone(), palette.muted);
        }
        let (mut line, mut tip) =
            (Vec::new(), t!("difficulty-curve-tip", first = first + 1, last = shown.end));
        for index in shown {
            let is_current = current == Some(index);
            let Some(range) = self.of(ui, &pack.levels[index]).and_then(|it| it.difficulty) else {
                continue;
            };
            let x = area.left() + width * ((index - first) as f32 + 0.5);
            let (top, bottom) = (height_of(range.most), height_of(range.least));
            let (point, color) = (
                pos2(x, top.midpoint(bottom)),
                if is_current { palette.yellow } else { palette.accent },
            );
            ui.painter().vline(x, top..=bottom, (2.0, color.gamma_multiply(0.5)));
            ui.painter().circle_filled(point, if is_current { 3.5 } else { 2.0 }, color);
            line.push(point);
            if response.hover_pos().is_some_and(|pointer| (pointer.x - x).abs() <= width / 2.0) {
                tip = format!("{tip}\n{}: {range}", t!("levels-untitled", number = index + 1));
            }
        }
        ui.painter().line(line, (1.0, palette.accent));
        ui.painter().text(
            pos2(area.left(), frame.top()),
            Align2::LEFT_TOP,
            t!("difficulty"),
            font,
            palette.muted,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &tip));
        response.on_hover_text(tip);
    }
}

pub(crate) fn small_label(ui: &mut Ui, text: String, color: Color32) -> egui::Response {
    ui.add(egui::Label::new(RichText::new(text).size(TEXT_SMALL).color(color)).truncate())
}

/// Shows a level's status in a few words, or an ellipsis while it is unknown.
pub(crate) fn show_status(ui: &mut Ui, report: Option<&LevelReport>) {
    let (palette, status) = (Palette::of(ui), report.map(|it| &it.status));
    let color = if status.is_some_and(LevelStatus::is_bad) { palette.red } else { palette.muted };
    small_label(ui, status.map_or_else(|| "…".to_owned(), LevelStatus::label), color);
}

/// Says that a level was won without stars.
pub(crate) fn show_solved(ui: &mut Ui) -> egui::Response {
    ui.spacing_mut().item_spacing.x = GAP_SMALL;
    icons::TICK.show(ui, Palette::of(ui).green);
    small_label(ui, t!("class-solved"), Palette::of(ui).green)
}

/// Shows a difficulty as a meter and a label. It takes up its line even while there is none, so
/// that the layout doesn't jump.
pub(crate) fn show_difficulty(ui: &mut Ui, range: Option<DifficultyRange>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_SMALL;
        let (line, _) = ui.allocate_exact_size(vec2(22.0, TEXT_SMALL + 3.0), Sense::hover());
        let meter = egui::Rect::from_center_size(line.center(), vec2(line.width(), 5.0));
        if let Some(range) = range {
            let filled = meter.with_max_x(meter.left() + 2.0 + 0.2 * f32::from(range.most.0));
            ui.painter().rect_filled(meter, 2, Palette::of(ui).line);
            ui.painter().rect_filled(filled, 2, Palette::of(ui).accent);
        }
        small_label(
            ui,
            range.map_or_else(|| " ".to_owned(), |range| range.to_string()),
            Palette::of(ui).muted,
        );
    });
}

/// Shows a button for each pack, and gives the pack that was clicked.
pub(crate) fn choice<'a>(
    ui: &mut Ui,
    packs: impl IntoIterator<Item = &'a Arc<Pack>>,
    shown: &Arc<Pack>,
) -> Option<&'a Arc<Pack>> {
    let (packs, mut chosen) = (Vec::from_iter(packs), None);
    ui.horizontal_wrapped(|ui| {
        for pack in &packs {
            let mut button = Button::new(distinct_title(pack, &packs));
            if let Some(path) = &pack.file_path {
                button = button.tip(path.display().to_string());
            }
            if button.selected(Arc::ptr_eq(pack, shown)).clicked(ui) {
                chosen = Some(*pack);
            }
        }
    });
    chosen
}

/// Returns the pack's title. If others have it too, it adds as much of the end of the file's path
/// as tells this pack from them.
fn distinct_title(pack: &Arc<Pack>, packs: &[&Arc<Pack>]) -> String {
    const LONGEST_TITLE: usize = 40;
    let title: String = pack.title().chars().take(LONGEST_TITLE).collect();
    let is_namesake = |other: &&&Arc<Pack>| {
        !Arc::ptr_eq(other, pack) && other.title().chars().take(LONGEST_TITLE).eq(title.chars())
    };
    let namesakes = Vec::from_iter(packs.iter().filter(is_namesake));
    let Some(path) = pack.file_path.as_ref().filter(|_| !namesakes.is_empty()) else {
        return title;
    };
    let is_distinct = |ending: &&Path| {
        !namesakes
            .iter()
            .filter_map(|other| other.file_path.as_ref())
            .any(|it| it.ends_with(ending))
    };
    let mut endings = path.ancestors().skip(1).filter_map(|folder| path.strip_prefix(folder).ok());
    format!("{title} ({})", endings.find(is_distinct).unwrap_or(path).display())
}
