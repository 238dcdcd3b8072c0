//! Finds and shows the changes to the map that the panel proposes.

use std::sync::mpsc::{self, Receiver};

use egui::{Context, ProgressBar, Ui};

use crate::engine::cancel::ProgressMeter;
use crate::engine::chase::design::{Assessment, ChangeEffect, DesignGoal, DesignRequest, Proposal};
use crate::engine::chase::solver::Difficulty;
use crate::engine::map::{Cell, Map, Tile};
use crate::i18n::t;
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::{icons, widgets};

const MOST_PROPOSALS: usize = 3;

/// A proposal, with what is needed to show it over the drawing.
pub(super) struct ProposalPreview {
    pub proposal: Proposal,
    /// Each cell that differs from the drawing, with what the drawing has there.
    differences: Vec<(Cell, Tile)>,
}

/// A running or finished search for proposals, and those that it has found so far.
pub(super) struct Proposals {
    title: String,
    /// The rating that the deal has now.
    before: Option<Difficulty>,
    /// The turns of the maker's route, if the proposals close its shortcuts.
    closes: Option<u32>,
    /// Notes that hold for all of the proposals.
    remarks: Vec<String>,
    job: Job<()>,
    progress: ProgressMeter,
    /// The job sends each proposal through this channel as soon as it has found it.
    arrivals: Receiver<ProposalPreview>,
    previews: Vec<ProposalPreview>,
    chosen: usize,
}

impl Proposals {
    /// Starts the search. `drawing` is the editor's map, which differs from the request's map if
    /// the request has the deal's pieces pinned.
    pub(super) fn start(
        ctx: &Context,
        title: String,
        request: DesignRequest,
        drawing: std::sync::Arc<Map>,
        before: Option<Difficulty>,
    ) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let (progress, window) = (request.progress.clone(), ctx.clone());
        let pins = request.dealer.level().map != drawing
            || request.aim != DesignGoal::Mend && !request.dealer.is_fixed();
        let holds =
            if request.locked.is_some() { t!("design-holds") } else { t!("design-can-hold") };
        let remarks = pins.then(|| t!("design-pins")).into_iter().chain([holds]).collect();
        let closes = match &request.aim {
            DesignGoal::CloseShortcut(route) => Some(route.turns()),
            _ => None,
        };
        let report = move |proposal: Proposal| {
            let cells = drawing.size().cells().map(|cell| (cell, drawing.get(cell)));
            let differences =
                cells.filter(|(cell, tile)| proposal.map.get(*cell) != *tile).collect();
            let _ = sender.send(ProposalPreview { proposal, differences });
            window.request_repaint();
        };
        let job =
            Job::spawn(ctx, move |cancel| request.propose_several(MOST_PROPOSALS, cancel, report));
        Self {
            title,
            before,
            closes,
            remarks,
            job,
            progress,
            arrivals,
            previews: Vec::new(),
            chosen: 0,
        }
    }

    /// Takes the proposals that have arrived. Call it every frame.
    pub(super) fn follow(&mut self, ctx: &Context) {
        if self.job.outcome().is_none() {
            ctx.request_repaint_after_secs(0.1);
        }
        self.previews.extend(self.arrivals.try_iter());
    }

    /// Returns the selected proposal, if it can be applied.
    pub(super) fn chosen(&self) -> Option<&ProposalPreview> {
        self.previews.get(self.chosen).filter(|preview| preview.is_applicable())
    }

    /// Chooses the proposal that is `steps` further on, and wraps round at either end.
    pub(super) fn choose_by(&mut self, steps: isize) {
        self.chosen =
            (self.chosen as isize + steps).rem_euclid(self.previews.len().max(1) as isize) as usize;
    }

    /// Shows the proposals and the search's progress. Returns the index of a proposal that was
    /// clicked.
    pub(super) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let (palette, mut clicked) = (Palette::of(ui), None);
        ui.heading(&self.title);
        if let Some(before) = self.before {
            ui.label(t!("design-before", difficulty = before.to_string()));
        }
        for (index, preview) in self.previews.iter().enumerate() {
            let Proposal { assessment, reaches_goal, .. } = preview.proposal;
            if !reaches_goal {
                widgets::note(
                    ui,
                    icons::WARNING,
                    palette.orange,
                    &if self.closes.is_some() {
                        t!("shortcut-not-closed")
                    } else if preview.is_applicable() {
                        t!("design-nearest")
                    } else {
                        t!("design-nothing")
                    },
                );
            } else if !preview.is_applicable() {
                widgets::note(
                    ui,
                    icons::TICK,
                    palette.green,
                    &t!("design-sound", assessment = assessment.to_string()),
                );
            }
            if preview.is_applicable() {
                let card = widgets::card_button(
                    ui,
                    &t!("design-proposal", number = index + 1),
                    index == self.chosen,
                    |ui| {
                        ui.take_available_width();
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.label(match self.closes {
                            Some(turns) => t!("shortcut-would-close", turns = turns),
                            None => preview.explanation(),
                        });
                        widgets::caption(ui, assessment.to_string());
                        widgets::caption(ui, preview.summary());
                    },
                );
                clicked = clicked.or(card.clicked().then_some(index));
            }
        }
        match self.job.peek() {
            None => {
                widgets::caption(
                    ui,
                    if self.previews.is_empty() {
                        t!("design-looking")
                    } else {
                        t!("design-looking-on")
                    },
                );
                ui.add(
                    ProgressBar::new(f32::from(self.progress.percent()) / 100.0)
                        .desired_height(8.0),
                );
            }
            Some(Err(failed)) => widgets::note(ui, icons::ERROR, palette.red, &failed.to_string()),
            Some(Ok(())) => {}
        }
        if self.previews.len() > 1 {
            widgets::caption(ui, t!("design-choose"));
        }
        self.remarks.iter().for_each(|remark| drop(widgets::caption(ui, remark)));
        clicked
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = index;
    }
}

impl ProposalPreview {
    /// Whether it changes anything, and leaves a level that can be won.
    fn is_applicable(&self) -> bool {
        !self.proposal.changes.is_empty()
            && matches!(
                self.proposal.assessment,
                Assessment::Winnable(_) | Assessment::PercentWinnable(_)
            )
    }

    /// Says what the changes are for. Of many effects it gives the first two, and always says if the
    /// symmetry is broken.
    fn explanation(&self) -> String {
        let effects = self.proposal.effects.iter().enumerate();
        let told = effects
            .filter(|(index, effect)| *index < 2 || **effect == ChangeEffect::SymmetryBroken);
        Vec::from_iter(told.map(|(_, effect)| effect.to_string())).join(" ")
    }

    /// Says in words how many walls it opens and builds, and how many pieces it moves.
    fn summary(&self) -> String {
        let Proposal { map, changes, .. } = &self.proposal;
        let opened = self.differences.iter().filter(|(_, old)| !old.is_open()).count();
        let built = changes.iter().filter(|cell| !map.is_open(**cell)).count();
        let moved = changes.iter().filter(|cell| map.get(**cell).is_marker()).count();
        let parts = [
            (opened, t!("design-opens", count = opened)),
            (built, t!("design-builds", count = built)),
            (moved, t!("design-moves", count = moved)),
        ];
        let parts = parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        // The first changed cell is named, to tell apart proposals that would otherwise read alike.
        let place = changes.first().map(|cell| format!(" · {cell}")).unwrap_or_default();
        Vec::from_iter(parts).join(", ") + &place
    }

    /// Paints the map as it would be, with a ring round each change.
    pub(super) fn paint(&self, view: &BoardView) {
        let (palette, Proposal { map, changes, .. }) = (view.palette, &self.proposal);
        for &(cell, _) in &self.differences {
            view.fill_cell(cell, palette.tile(map.get(cell).terrain().tile()));
            if map.get(cell).is_marker() {
                view.tile(map.get(cell), middle(cell), 1.0);
            }
        }
        for &cell in changes {
            view.outline(cell, palette.accent);
            view.painter.circle_stroke(
                view.projection.to_screen(middle(cell)),
                view.piece_side(),
                (2.0, palette.yellow),
            );
        }
    }
}
