//! The solver's word on the drawing: can it be won, how, and if not, what is to blame.

mod actions;
mod buttons;
mod command;
mod details;
mod legend;
mod marks;
mod odds;
mod panel;
mod proposals;
mod study;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use command::Command;
use egui::{Context, Ui};
use proposals::Proposals;
use study::{Deal, Finding, LiveSurvey, Wanted};

use crate::engine::chase::Move;
use crate::engine::chase::solver::RatedDeals;
use crate::engine::dice::Seed;
use crate::engine::edit::Mask;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map};
use crate::ui::kit::board::BoardView;
use crate::ui::kit::control::Control;
use crate::ui::kit::job::{Job, Latest};
use crate::ui::kit::keys;
use crate::ui::kit::notices::Notices;
use crate::ui::scene::chase::Scene;

pub(crate) enum ProofAction {
    /// Replace the drawing with this one.
    Change(Arc<Map>),
    Reveal(Cell),
    /// This deal, after these moves.
    Play(Seed, Vec<Move>),
}

/// What is drawn over the map.
#[derive(Clone, Copy, Default)]
struct Layers {
    hides_pieces: bool,
    route: bool,
    traps: bool,
    catches: bool,
    walked: bool,
}

impl Layers {
    /// The other layers mean nothing without them.
    fn shows_pieces(self) -> bool {
        !self.hides_pieces || self.route || self.traps || self.catches
    }
}

#[derive(Default)]
pub(crate) struct ProofPanel {
    /// With its own seed, if it has one.
    level: Option<(Level, Option<Seed>)>,
    /// The finding is of another level.
    is_outdated: bool,
    /// It stays in the panel, dimmed, while a newer one is found.
    finding: Option<Finding>,
    /// The deal that has yet to be examined.
    wanted: Option<Wanted>,
    /// This number rises with every request, so that the result of an earlier one is ignored.
    request_number: u64,
    /// Runs one analysis at a time, so that quick strokes on a large map don't pile threads up.
    examining: Latest<u64, Finding>,
    /// For a level with more than one deal.
    sample: Option<Job<RatedDeals>>,
    /// It runs only while it is in view.
    survey: Option<LiveSurvey>,
    is_unfolded: bool,
    proposals: Option<Proposals>,
    /// Potter's cells in the last playtest.
    pub walked: Vec<Cell>,
    layers: Layers,
    /// How far along the route the pieces stand.
    turn: usize,
    /// Counts the visits to the blamed cells, so that each comes in turn.
    blame_visits: usize,
    scene: Scene,
}

impl ProofPanel {
    /// Call every frame with the drawing as of its last finished edit.
    pub(crate) fn follow(&mut self, ctx: &Context, level: &Level, seed: Option<Seed>) {
        if !self.level.as_ref().is_some_and(|known| known.0.is_clone_of(level) && known.1 == seed) {
            if self.level.as_ref().is_some_and(|known| known.0.map.size() != level.map.size()) {
                self.walked.clear();
            }
            self.level = Some((level.clone(), seed));
            self.is_outdated = true;
            self.survey = None;
            self.sample = None;
            self.proposals = None;
            self.want(seed.map_or(Wanted::Any, Wanted::Exact));
        }
        if let Some(wanted) = self.wanted {
            self.poll_analysis(ctx, level.clone(), wanted);
        }
        if self.wanted.is_none() {
            self.look_deeper(ctx);
        }
    }

    /// Keeps the analysis of the requested deal going, and takes its result once it is there.
    fn poll_analysis(&mut self, ctx: &Context, level: Level, wanted: Wanted) {
        let solver = self.last_deal().filter(|_| !self.is_outdated).map(|it| it.solver.clone());
        let outcome = self.examining.poll(ctx, &self.request_number, move |_, cancel| {
            study::analyse(level, solver, wanted, cancel)
        });
        let Some(outcome) = outcome else { return };
        self.wanted = None;
        self.is_outdated = false;
        self.turn = 0;
        self.blame_visits = 0;
        let old = self.finding.replace(outcome.unwrap_or_else(Finding::Failed));
        // Freeing a large map's tables on this thread would delay a frame.
        std::thread::spawn(move || drop(old));
    }

    /// Cancels all work. The next `follow` takes up what was unfinished.
    pub(crate) fn stop(&mut self) {
        self.survey.take_if(|survey| !survey.is_done());
        self.sample.take_if(|sample| sample.known().is_none());
        self.proposals = None;
        self.stop_examining();
    }

    /// The deal on show, for a playtest. A lost one that the user never asked for is left out, so
    /// that the chase looks for a fair one.
    pub(crate) fn seed(&self) -> Option<Seed> {
        let is_chosen = |deal: &&Deal| deal.is_winnable() || deal.wanted != Wanted::Any;
        self.deal().filter(is_chosen).map(|deal| deal.seed)
    }

    /// Whether the verdict or the ratings are still to come.
    pub(crate) fn is_busy(&self) -> bool {
        self.wanted.is_some() || self.sample.as_ref().is_some_and(|sample| sample.known().is_none())
    }

    /// Proposals take Enter and Esc from the drawing.
    pub(crate) fn has_proposals(&self) -> bool {
        self.proposals.is_some()
    }

    /// Proposals leave the `held` cells as they are.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        held: Option<&Mask>,
        notices: &mut Notices,
    ) -> Option<ProofAction> {
        let offered: &[Command] =
            if self.has_proposals() { &Command::FOR_PROPOSALS } else { &Command::ALL };
        let pressed = Command::pressed(&keys::presses(ui), offered).into_iter();
        let commands: Vec<Command> = pressed.chain(self.panel(ui)).collect();
        let mut action = None;
        for command in commands {
            match self.refusal(command) {
                Some(refusal) => notices.tell(refusal),
                None => action = self.obey(ui, command, held).or(action),
            }
            ui.request_repaint();
        }
        action
    }

    pub(crate) fn paint(&mut self, view: &BoardView) {
        if let Some(offer) = self.proposals.as_ref().and_then(Proposals::chosen) {
            return offer.paint(view);
        }
        if let (None, Some(Finding::Deal(deal))) = (self.wanted, &self.finding) {
            marks::paint(view, deal, self.layers, self.turn, &mut self.scene);
        }
        if self.layers.walked {
            marks::walked(view, &self.walked);
        }
    }

    /// Each key's name, and what it does.
    pub(crate) fn keys(ctx: &Context) -> impl Iterator<Item = (String, String)> {
        Command::ALL.into_iter().filter_map(|command| command.help(ctx))
    }

    /// The deal on show, unless another is on its way.
    fn deal(&self) -> Option<&Deal> {
        self.last_deal().filter(|_| self.wanted.is_none())
    }

    fn has_own_seed(&self) -> bool {
        self.level.as_ref().is_some_and(|(_, seed)| seed.is_some())
    }

    fn sample(&self) -> Option<&RatedDeals> {
        self.sample.as_ref()?.known()?.as_ref().ok()
    }

    fn last_deal(&self) -> Option<&Deal> {
        if let Some(Finding::Deal(deal)) = &self.finding { Some(deal) } else { None }
    }

    fn want(&mut self, wanted: Wanted) {
        self.wanted = Some(wanted);
        self.request_number += 1;
        self.stop_examining();
    }

    fn stop_examining(&mut self) {
        self.examining.cancel();
        if let Some(Finding::Deal(deal)) = &mut self.finding {
            deal.traps.take_if(|traps| traps.known().is_none());
        }
    }

    /// Starts the work that comes after the verdict.
    fn look_deeper(&mut self, ctx: &Context) {
        let needs_traps = self.layers.traps && self.refusal(Command::Traps).is_none();
        let has_own_seed = self.has_own_seed();
        let Some(Finding::Deal(deal)) = &mut self.finding else { return };
        if !deal.is_fixed && !has_own_seed {
            self.sample.get_or_insert_with(|| deal.sample_level(ctx)).outcome();
        }
        self.proposals.iter_mut().for_each(|proposals| proposals.follow(ctx));
        if self.is_unfolded && self.proposals.is_none() && !deal.is_fixed {
            self.survey.get_or_insert_with(|| LiveSurvey::start(ctx, &deal.solver));
        } else {
            self.survey.take_if(|survey| !survey.is_done());
        }
        if let Some(survey) = &mut self.survey {
            survey.job.outcome();
        }
        match &mut deal.traps {
            Some(traps) => drop(traps.outcome()),
            None if needs_traps => deal.find_traps(ctx),
            None => {}
        }
    }
}
