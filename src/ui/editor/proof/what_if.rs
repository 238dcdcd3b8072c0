//! *What if*: the overlay that marks every cell by what changing it would do. Its workers solve the
//! edits nearest to the pointer first, and stop when it is dropped.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use egui::mutex::Mutex;
use egui::{Align2, Color32, Context, FontId, Painter, Rect};

use super::overlays;
use crate::engine::chase::inspection::Inspection;
use crate::engine::chase::solver::{BareVerdict, Route};
use crate::engine::map::{Cell, Tile};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;

/// Each worker needs memory for a search of its own, so there are no more than this.
const MOST_WORKERS: usize = 4;
const REPAINT_PERIOD: Duration = Duration::from_millis(40);
/// A cell that is fewer points wide than this has no room for a mark, and shows only its colour.
const LEAST_MARKED_SIDE: f32 = 13.0;

/// How an edit's verdict compares with that of the level as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditResult {
    Unwinnable,
    Longer(u32),
    Shorter(u32),
    /// The level has no known win now, and would have this par.
    Winnable(u32),
    Same,
    Undecided,
}

impl EditResult {
    fn of(before: &BareVerdict, after: &BareVerdict) -> Self {
        match (before.route().map(Route::turns), after) {
            (_, BareVerdict::Undecided) => Self::Undecided,
            (_, BareVerdict::Unwinnable) if before == after => Self::Same,
            (_, BareVerdict::Unwinnable) => Self::Unwinnable,
            (None, BareVerdict::Winnable(route)) => Self::Winnable(route.turns()),
            (Some(par), BareVerdict::Winnable(route)) => match route.turns().cmp(&par) {
                Ordering::Greater => Self::Longer(route.turns() - par),
                Ordering::Less => Self::Shorter(par - route.turns()),
                Ordering::Equal => Self::Same,
            },
        }
    }

    /// Paints a cell's colour, and a mark that tells the same without colour.
    pub(super) fn paint(self, painter: &Painter, cell: Rect, has_piece: bool) {
        let palette = Palette::of(painter.ctx());
        let (color, mark) = match self {
            Self::Unwinnable => (palette.red, "×".to_owned()),
            Self::Longer(turns) => (palette.orange, format!("+{turns}")),
            Self::Shorter(turns) => (palette.blue, format!("−{turns}")),
            Self::Winnable(par) => (palette.green, par.to_string()),
            Self::Undecided => (palette.muted, "?".to_owned()),
            Self::Same => {
                painter.circle_filled(cell.center(), cell.width() / 18.0 + 0.5, palette.muted);
                return;
            }
        };
        let fill = palette.panel.lerp_to_gamma(color, 0.4);
        let size = (cell.height() * 1.5 / mark.chars().count().max(2) as f32)
            .min(cell.height() * 0.6)
            .max(9.0);
        // On a piece the mark is a label in a corner, so that the piece can still be told.
        let face = match has_piece && cell.width() >= 2.0 * LEAST_MARKED_SIDE {
            true => Rect::from_min_max(cell.lerp_inside([0.25, 0.52]), cell.max),
            false => cell.shrink(cell.width() / 16.0),
        };
        painter.rect(
            face,
            cell.width() / 8.0,
            fill.gamma_multiply(if has_piece { 0.9 } else { 0.8 }),
            (1.0, color),
            egui::StrokeKind::Inside,
        );
        if cell.width() >= LEAST_MARKED_SIDE {
            let font = FontId::proportional(size.min(face.height()).round());
            painter.text(face.center(), Align2::CENTER_CENTER, mark, font, palette.text);
        }
    }
}

/// What the workers share.
#[derive(Default)]
struct EditQueue {
    waiting: Vec<Cell>,
    /// The cell round which the next edits are taken.
    focus: Cell,
    verdicts: BTreeMap<Cell, BareVerdict>,
}

impl EditQueue {
    fn take_nearest(&mut self) -> Option<Cell> {
        let nearest =
            (0..self.waiting.len()).min_by_key(|it| self.waiting[*it].manhattan(self.focus))?;
        Some(self.waiting.swap_remove(nearest))
    }
}

/// The edits of one deal, with the verdicts that have been found so far.
pub(super) struct WhatIf {
    pub inspection: Arc<Inspection>,
    queue: Arc<Mutex<EditQueue>>,
    edit_count: usize,
    _workers: Vec<Job<()>>,
}

impl WhatIf {
    pub(super) fn start(ctx: &Context, inspection: Inspection, focus: Cell) -> Self {
        let waiting = Vec::from_iter(inspection.editable_cells());
        let (inspection, edit_count) = (Arc::new(inspection), waiting.len());
        let queue = Arc::new(Mutex::new(EditQueue { waiting, focus, ..EditQueue::default() }));
        let worker = |_| {
            let (inspection, queue, window) =
                (Arc::clone(&inspection), Arc::clone(&queue), ctx.clone());
            Job::spawn(ctx, move |cancel| {
                let next = || queue.lock().take_nearest();
                while let Some(cell) = next() {
                    cancel.check()?;
                    let verdict = inspection.verdict_after(cell, cancel)?;
                    queue.lock().verdicts.insert(cell, verdict);
                    window.request_repaint_after(REPAINT_PERIOD);
                }
                Ok(())
            })
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let _workers = (0..cores.min(MOST_WORKERS)).map(worker).collect();
        Self { inspection, queue, edit_count, _workers }
    }

    /// Returns how many edits have a verdict, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.queue.lock().verdicts.len(), self.edit_count)
    }

    /// Marks the cells in view. For the cell under the `cursor`, it draws the new route too.
    pub(super) fn paint(&self, view: &BoardView, cursor: Option<Cell>) {
        let mut queue = self.queue.lock();
        queue.focus = cursor.unwrap_or(queue.focus);
        let is_visible = |cell: Cell| view.visible.is_some_and(|area| area.contains(cell));
        for (cell, verdict) in queue.verdicts.iter().filter(|(cell, _)| is_visible(**cell)) {
            let has_piece = self.inspection.map().get(*cell).is_marker();
            let result = EditResult::of(self.inspection.verdict(), verdict);
            result.paint(&view.painter, view.projection.rect_of(*cell), has_piece);
        }
        let route = cursor.and_then(|cell| queue.verdicts.get(&cell)?.route());
        if let Some((route, start)) = route.zip(self.inspection.map().find(Tile::Potter).next()) {
            let cells = || overlays::cells_of(start, &route.moves);
            overlays::path(view, cells(), Color32::from_black_alpha(160), 2.0);
            overlays::path(view, cells(), view.palette.text, 1.0);
        }
    }

    /// Says what the edit of a cell is and what it would do. It is `None` for a cell with no edit.
    pub(super) fn explanation(&self, cell: Cell) -> Option<String> {
        let edit = match (self.inspection.map().get(cell), self.inspection.edit_of(cell)?) {
            (_, Tile::Wall) => t!("what-if-build"),
            (Tile::Wall, _) => t!("what-if-open"),
            (piece, _) => t!("what-if-remove", piece = piece.in_a_sentence()),
        };
        let queue = self.queue.lock();
        let Some(verdict) = queue.verdicts.get(&cell) else {
            return Some(format!("{edit}: {}", t!("what-if-waiting")));
        };
        let par = verdict.route().map(Route::par_text).unwrap_or_default();
        let result = match EditResult::of(self.inspection.verdict(), verdict) {
            EditResult::Undecided => t!("what-if-undecided"),
            _ if *verdict == BareVerdict::Unwinnable => t!("what-if-unwinnable"),
            EditResult::Longer(turns) => t!("what-if-longer", par = par, turns = turns),
            EditResult::Shorter(turns) => t!("what-if-shorter", par = par, turns = turns),
            EditResult::Winnable(_) => t!("what-if-winnable", par = par),
            EditResult::Same | EditResult::Unwinnable => t!("what-if-same", par = par),
        };
        Some(format!("{edit}: {result}"))
    }
}
