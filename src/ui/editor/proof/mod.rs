//! The editor's proof panel. It shows whether the drawing can be won as a chase, by which route,
//! and if not, why not.
//!
//! A deal is one placement, chosen by a seed, of the pieces that the map does not pin. The panel
//! analyses one deal at a time.

mod actions;
mod analysis;
mod buttons;
mod command;
mod details;
mod findings;
mod insight;
mod legend;
mod overlays;
mod panel;
mod playtest;
mod proposals;
mod survey_chart;
#[cfg(test)]
mod tests;
mod what_if;

use analysis::{AnalysedDeal, DealAnalysisRequest, LevelAnalysis, LiveSurvey};
use command::ProofCommand;
use egui::{Context, Ui};
use playtest::{LastPlaytest, Shortcut};
use proposals::Proposals;
use what_if::WhatIf;

use crate::engine::chase::inspection::Inspection;
use crate::engine::chase::solver::{RatedDeals, Route};
use crate::engine::chase::{Chase, Move};
use crate::engine::dice::Seed;
use crate::engine::edit::DocumentEdit;
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::level::Level;
use crate::engine::map::{Cell, Mask};
use crate::engine::pack::LevelSpec;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::control::Control;
use crate::ui::kit::job::{Job, Latest};
use crate::ui::kit::keys;
use crate::ui::kit::notices::Notices;
use crate::ui::scene::chase::ChaseScene;

/// What the panel asks the editor to do.
pub(crate) enum ProofAction {
    /// Change the document.
    Edit(DocumentEdit),
    /// Bring this cell into view.
    Reveal(Cell),
    /// Playtest the deal of this seed, starting after these moves.
    Play(Seed, Vec<Move>),
}

/// Which overlays are drawn over the map.
#[derive(Clone, Copy, Default)]
struct ProofOverlays {
    hides_pieces: bool,
    route: bool,
    what_if: bool,
    catches: bool,
    walked: bool,
}

impl ProofOverlays {
    /// Whether the deal's pieces are drawn. The route, the edits and the catches mean nothing
    /// without them, so each of those shows them too.
    fn shows_pieces(self) -> bool {
        !self.hides_pieces || self.route || self.what_if || self.catches
    }
}

/// The analysis of one document's current level, and what the user has chosen to see of it.
#[derive(Default)]
pub(crate) struct ProofPanel {
    /// The level that is analysed, with the seed that its pack gives it, if any.
    level: Option<(Level, Option<Seed>)>,
    /// The route that the level's pack stores, which fixes its par.
    stored_route: Option<Route>,
    /// Whether the level has changed since `analysis` was made.
    is_outdated: bool,
    /// The last result. It stays in the panel, dimmed, while a newer one is worked out.
    analysis: Option<LevelAnalysis>,
    /// The deal that has yet to be analysed. It is `None` while `analysis` is up to date.
    request: Option<DealAnalysisRequest>,
    /// This number rises with every request, so that the result of an earlier one is ignored.
    request_number: u64,
    /// Runs one analysis at a time, so that quick strokes on a large map don't pile threads up.
    analyser: Latest<u64, LevelAnalysis>,
    /// The ratings of the first few deals, for a level that has more than one.
    sample: Option<Job<RatedDeals>>,
    /// The survey of many deals, which runs only while the details are expanded.
    survey: Option<LiveSurvey>,
    is_expanded: bool,
    proposals: Option<Proposals>,
    /// The edits of the deal on show. It exists, and works, only while its overlay is on.
    what_if: Option<WhatIf>,
    /// The cell that the user last pointed at.
    pointed_at: Cell,
    playtest: Option<LastPlaytest>,
    /// The last playtest's moves, if they win the deal on show.
    makers_win: Option<Route>,
    /// The index of the route on show among the deal's shortest routes.
    route_index: usize,
    overlays: ProofOverlays,
    /// The turn of the winning route at which the pieces are shown.
    turn: usize,
    /// Counts the uses of `ShowCause`, so that each goes to the next of the cells at fault.
    cause_visits: usize,
    scene: ChaseScene,
}

impl ProofPanel {
    /// Starts and polls the panel's background work. Call it every frame, with the level as of its
    /// last finished edit.
    pub(crate) fn follow(&mut self, ctx: &Context, level: &Level, spec: &LevelSpec) {
        let seed = spec.seed;
        self.stored_route.clone_from(&spec.route);
        if !self.level.as_ref().is_some_and(|known| known.0.is_clone_of(level) && known.1 == seed) {
            if self.level.as_ref().is_some_and(|known| known.0.map.size() != level.map.size()) {
                self.forget_playtest();
            }
            self.level = Some((level.clone(), seed));
            self.is_outdated = true;
            self.survey = None;
            self.sample = None;
            self.proposals = None;
            self.request_deal(seed.map_or(DealAnalysisRequest::Any, DealAnalysisRequest::Exact));
        }
        if let Some(request) = self.request {
            self.poll_analysis(ctx, level.clone(), request);
        }
        if self.request.is_none() {
            self.poll_follow_up_work(ctx);
        }
    }

    /// Keeps the analysis of the requested deal going, and takes its result once it is there.
    fn poll_analysis(&mut self, ctx: &Context, level: Level, request: DealAnalysisRequest) {
        let solver = self.last_deal().filter(|_| !self.is_outdated).map(|it| it.solver.clone());
        let outcome = self.analyser.poll(ctx, &self.request_number, move |_, cancel| {
            analysis::analyse(level, solver, request, cancel)
        });
        let Some(outcome) = outcome else { return };
        self.request = None;
        self.is_outdated = false;
        self.turn = 0;
        self.route_index = 0;
        self.cause_visits = 0;
        let old = self.analysis.replace(outcome.unwrap_or_else(LevelAnalysis::Failed));
        // Freeing a large map's tables on this thread would delay a frame.
        std::thread::spawn(move || drop(old));
        self.replay_playtest();
    }

    /// Drops the level and all work on it, because the map is blank.
    pub(crate) fn clear(&mut self) {
        if self.has_a_level() {
            *self = Self::default();
        }
    }

    pub(crate) fn has_a_level(&self) -> bool {
        self.level.is_some()
    }

    /// Takes the maker's playtest of the level. If it was won, its deal is put on show, so that the
    /// win can be compared with the shortest.
    pub(crate) fn take_playtest(&mut self, run: &Run<Chase>) {
        self.playtest = Some(LastPlaytest::of(run));
        let (seed, is_won) = (run.start().seed, run.game().outcome() == Outcome::Won);
        if is_won && self.last_deal().is_some_and(|deal| !deal.is_fixed && deal.seed != seed) {
            self.request_deal(DealAnalysisRequest::Exact(seed));
        }
        self.overlays.walked |= is_won;
        self.replay_playtest();
    }

    pub(crate) fn forget_playtest(&mut self) {
        self.playtest = None;
        self.makers_win = None;
    }

    fn replay_playtest(&mut self) {
        let both = self.deal().zip(self.playtest.as_ref());
        self.makers_win = both.and_then(|(deal, playtest)| deal.start().win_by(&playtest.moves));
    }

    /// Returns the win that is shorter than the maker's last playtest, if there is one.
    fn shortcut(&self) -> Option<Shortcut> {
        Shortcut::find(self.makers_win.as_ref()?, self.deal()?)
    }

    /// Returns the solver's win if it is shorter than the route that the level stores.
    fn shorter_than_stored(&self) -> Option<&Route> {
        let (stored, deal) = (self.stored_route.as_ref()?, self.deal()?);
        deal.best_route().filter(|best| self.is_only_deal(deal) && best.turns() < stored.turns())
    }

    /// Whether every game of the level has this deal.
    fn is_only_deal(&self, deal: &AnalysedDeal) -> bool {
        deal.is_fixed || self.level.as_ref().is_some_and(|(_, seed)| *seed == Some(deal.seed))
    }

    /// Whether *What if* is on, so that a click on the board makes its edit and paints nothing.
    pub(crate) fn takes_clicks(&self) -> bool {
        self.overlays.what_if && self.proposals.is_none()
    }

    pub(crate) fn hide_what_if(&mut self) {
        self.overlays.what_if = false;
        self.what_if = None;
    }

    /// Returns the edit that *What if* shows for a cell. It also draws the deal's pieces on the map,
    /// since other walls would give another deal.
    pub(crate) fn what_if_edit(&self, cell: Cell) -> Option<DocumentEdit> {
        let inspection =
            &self.what_if.as_ref().filter(|it| it.inspection.edit_of(cell).is_some())?.inspection;
        let map = inspection.edited(cell).into();
        let changes_cast = inspection.map().get(cell).piece().is_some();
        Some(if changes_cast {
            DocumentEdit::ReplaceMapAndCast(map)
        } else {
            DocumentEdit::ReplaceMap(map)
        })
    }

    /// Cancels all work. The next `follow` takes up what was unfinished.
    pub(crate) fn stop(&mut self) {
        self.survey.take_if(|survey| !survey.is_done());
        self.sample.take_if(|sample| sample.peek().is_none());
        self.proposals = None;
        self.cancel_analysis();
    }

    /// Returns the seed of the deal on show, for a playtest. It is `None` for an unwinnable deal
    /// that the user never asked for, so that the chase looks for a fair one.
    pub(crate) fn seed(&self) -> Option<Seed> {
        let is_chosen =
            |deal: &&AnalysedDeal| deal.is_winnable() || deal.request != DealAnalysisRequest::Any;
        self.deal().filter(is_chosen).map(|deal| deal.seed)
    }

    /// Whether the verdict, the par or the ratings are still to come.
    pub(crate) fn is_busy(&self) -> bool {
        self.request.is_some()
            || self
                .deal()
                .is_some_and(|it| it.insight.as_ref().map_or(it.is_winnable(), |it| !it.is_done()))
            || self.sample.as_ref().is_some_and(|sample| sample.peek().is_none())
    }

    /// Whether proposals are on show. If so, Enter and Esc belong to them and not to the drawing.
    pub(crate) fn has_proposals(&self) -> bool {
        self.proposals.is_some()
    }

    /// Shows the panel, and carries out the commands of its keys and buttons. Proposals leave the
    /// `locked` cells as they are.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        locked: Option<&Mask>,
        notices: &mut Notices,
    ) -> Option<ProofAction> {
        let offered: &[ProofCommand] =
            if self.has_proposals() { &ProofCommand::FOR_PROPOSALS } else { &ProofCommand::ALL };
        let pressed = ProofCommand::pressed(&keys::presses(ui), offered).into_iter();
        let commands: Vec<ProofCommand> = pressed.chain(self.panel(ui)).collect();
        let mut action = None;
        for command in commands {
            match self.refusal(command) {
                Some(refusal) => notices.tell(refusal),
                None => action = self.run_command(ui, command, locked).or(action),
            }
            ui.request_repaint();
        }
        action
    }

    /// Paints the chosen proposal over the map, or else the overlays. `cursor` is the cell that the
    /// user points at.
    pub(crate) fn paint(&mut self, view: &BoardView, cursor: Option<Cell>) {
        self.pointed_at = cursor.unwrap_or(self.pointed_at);
        if let Some(preview) = self.proposals.as_ref().and_then(Proposals::chosen) {
            return preview.paint(view);
        }
        if let (None, Some(LevelAnalysis::Deal(deal))) = (self.request, &self.analysis) {
            overlays::paint(view, deal, self.overlays, self.turn, &mut self.scene);
        }
        if let Some(what_if) = &self.what_if {
            what_if.paint(view, cursor);
            let pointed = view.hovered_cell().and_then(|cell| what_if.explanation(cell));
            pointed
                .into_iter()
                .for_each(|text| drop(view.response.clone().on_hover_text_at_pointer(text)));
        } else if let Some(playtest) = self.playtest.as_ref().filter(|_| self.overlays.walked) {
            overlays::playtest(view, &playtest.cells, self.shortcut());
        }
    }

    /// Lists each key's name with what it does, for the help page.
    pub(crate) fn keys(ctx: &Context) -> impl Iterator<Item = (String, String)> {
        ProofCommand::ALL.into_iter().filter_map(|command| command.help(ctx))
    }

    /// Returns the deal on show, unless another is being analysed.
    fn deal(&self) -> Option<&AnalysedDeal> {
        self.last_deal().filter(|_| self.request.is_none())
    }

    fn has_own_seed(&self) -> bool {
        self.level.as_ref().is_some_and(|(_, seed)| seed.is_some())
    }

    fn sample(&self) -> Option<&RatedDeals> {
        self.sample.as_ref()?.peek()?.as_ref().ok()
    }

    /// Returns the deal that was analysed last, even if it is outdated.
    fn last_deal(&self) -> Option<&AnalysedDeal> {
        if let Some(LevelAnalysis::Deal(deal)) = &self.analysis { Some(deal) } else { None }
    }

    /// Asks for another analysis, and cancels the one that is running.
    fn request_deal(&mut self, request: DealAnalysisRequest) {
        self.request = Some(request);
        self.request_number += 1;
        self.cancel_analysis();
    }

    fn cancel_analysis(&mut self) {
        self.analyser.cancel();
        if let Some(LevelAnalysis::Deal(deal)) = &mut self.analysis {
            deal.insight.take_if(|insight| !insight.is_done());
        }
        self.what_if = None;
    }

    /// Starts and polls the work that needs the verdict first: the proof of par, the sample, the
    /// proposals, the survey and the edits.
    fn poll_follow_up_work(&mut self, ctx: &Context) {
        let is_only_deal = self.deal().is_some_and(|deal| self.is_only_deal(deal));
        let has_own_seed = self.has_own_seed();
        let Some(LevelAnalysis::Deal(deal)) = &mut self.analysis else {
            return self.hide_what_if();
        };
        deal.follow_insight(ctx, is_only_deal);
        deal.show_route(self.route_index);
        self.turn = self.turn.min(deal.turns.len() - 1);
        if !deal.is_fixed && !has_own_seed {
            self.sample.get_or_insert_with(|| deal.sample_level(ctx)).outcome();
        }
        self.proposals.iter_mut().for_each(|proposals| proposals.follow(ctx));
        if self.is_expanded && self.proposals.is_none() && !deal.is_fixed {
            self.survey.get_or_insert_with(|| LiveSurvey::start(ctx, &deal.solver));
        } else {
            self.survey.take_if(|survey| !survey.is_done());
        }
        if let Some(survey) = &mut self.survey {
            survey.job.outcome();
        }
        if !self.overlays.what_if || self.proposals.is_some() {
            self.what_if = None;
        } else if let (None, Some(verdict)) = (&self.what_if, deal.settled_verdict()) {
            let inspection = Inspection::new(deal.start(), verdict);
            self.what_if = Some(WhatIf::start(ctx, inspection, self.pointed_at));
        }
    }
}
