//! The solver's word on the drawing: can it be won, how, and if not, what is to blame.

mod command;
mod marks;
mod odds;
mod panel;
mod study;
#[cfg(test)]
mod tests;

use egui::{Context, Ui};

use crate::engine::chase::solver::{Reason, Verdict};
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map};
use crate::i18n::t;
use crate::ui::kit::board::BoardView;
use crate::ui::kit::control::Control;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys;
use crate::ui::kit::notices::Notices;
use crate::ui::scene::chase::Scene;
use command::Command;
use study::{Deal, Finding, Lane, LiveSurvey, Wanted};

pub(crate) enum ProofAction {
    /// Replace the drawing with this one.
    Pin(Map),
    Reveal(Cell),
    Play(Seed),
}

/// What is drawn over the map.
#[derive(Clone, Copy, Default)]
struct Layers {
    pieces: bool,
    route: bool,
    traps: bool,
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
    examining: Option<Job<Finding>>,
    survey: Option<LiveSurvey>,
    lane: Lane,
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
            (self.level, self.is_outdated, self.survey) = (Some((level.clone(), seed)), true, None);
            self.want(seed.map_or(Wanted::Any, Wanted::Exact));
        }
        if let Some(finding) = Job::finish(&mut self.examining) {
            (self.wanted, self.turn, self.blame_visits, self.is_outdated) = (None, 0, 0, false);
            let old = self.finding.replace(finding.unwrap_or_else(Finding::Failed));
            // Freeing a large map's tables would cost a frame.
            std::thread::spawn(move || drop(old));
        }
        let Some(wanted) = self.wanted else { return self.look_deeper(ctx) };
        if self.examining.is_none() {
            let solver = match &self.finding {
                Some(Finding::Deal(deal)) if !self.is_outdated => Some(deal.solver.clone()),
                _ => None,
            };
            self.examining = Some(self.lane.examine(ctx, level, solver, wanted));
        }
    }

    /// Cancels all work. The next `follow` takes up what was unfinished.
    pub(crate) fn stop(&mut self) {
        self.survey.take_if(|survey| !survey.is_done());
        self.stop_examining();
    }

    /// The deal on show, for a playtest. A lost one that the user never asked for is left out, so
    /// that the chase looks for a fair one.
    pub(crate) fn seed(&self) -> Option<Seed> {
        let is_chosen = |deal: &&Deal| deal.is_winnable() || deal.wanted != Wanted::Any;
        self.deal().filter(is_chosen).map(|deal| deal.seed)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, notices: &mut Notices) -> Option<ProofAction> {
        let pressed = Command::pressed(&keys::presses(ui), &Command::ALL).into_iter();
        let commands: Vec<Command> = pressed.chain(self.panel(ui)).collect();
        let mut action = None;
        for command in commands {
            match self.refusal(command) {
                Some(refusal) => notices.tell(refusal),
                None => action = self.obey(command).or(action),
            }
            ui.request_repaint();
        }
        action
    }

    pub(crate) fn paint(&mut self, view: &BoardView) {
        if let (None, Some(Finding::Deal(deal))) = (self.wanted, &self.finding) {
            marks::paint(view, deal, self.layers, self.turn, &mut self.scene);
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

    fn last_deal(&self) -> Option<&Deal> {
        if let Some(Finding::Deal(deal)) = &self.finding { Some(deal) } else { None }
    }

    fn want(&mut self, wanted: Wanted) {
        self.wanted = Some(wanted);
        self.stop_examining();
    }

    fn stop_examining(&mut self) {
        self.examining = None;
        if let Some(Finding::Deal(deal)) = &mut self.finding {
            deal.traps.take_if(|traps| traps.known().is_none());
        }
    }

    /// Starts the work that comes after the verdict.
    fn look_deeper(&mut self, ctx: &Context) {
        let needs_traps = self.layers.traps && self.refusal(Command::Traps).is_none();
        let Some(Finding::Deal(deal)) = &mut self.finding else { return };
        if self.survey.is_none() && !deal.is_fixed {
            self.survey = Some(LiveSurvey::start(ctx, &deal.solver));
        }
        if let Some(survey) = &mut self.survey {
            survey.job.outcome();
        }
        match &mut deal.traps {
            Some(traps) => drop(traps.outcome()),
            None if needs_traps => deal.traps = Some(self.lane.find_traps(ctx, deal)),
            None => {}
        }
    }

    /// Why a command can't be used now.
    fn refusal(&self, command: Command) -> Option<String> {
        use Command::{FairDeal, NextDeal, Pieces, Pin, Route, Traps, TurnBack, TurnOn};
        let Some(deal) = self.deal() else { return Some(t!("proof-working")) };
        match (command, &deal.verdict) {
            (NextDeal | FairDeal | Pin | Pieces, _) if deal.is_fixed => {
                Some(t!("chase-deal-is-fixed"))
            }
            (Route | TurnBack | TurnOn, _) if !deal.is_winnable() => Some(t!("proof-no-route")),
            (Traps, Verdict::Unwinnable(reason))
                if !matches!(reason, Reason::Traal(_) | Reason::Monsters(_)) =>
            {
                Some(t!("proof-all-traps"))
            }
            _ => None,
        }
    }

    fn obey(&mut self, command: Command) -> Option<ProofAction> {
        let deal = self.deal()?;
        let (next, last_turn) = (deal.seed.after(1), deal.turns.len() - 1);
        match command {
            Command::Pin => {
                return Some(ProofAction::Pin(deal.start().spawns().pinned_on(deal.start().map())));
            }
            Command::Play => return Some(ProofAction::Play(deal.seed)),
            Command::Blame => {
                let Verdict::Unwinnable(reason) = &deal.verdict else { return None };
                let cell = reason.cells()[self.blame_visits % reason.cells().len()];
                self.blame_visits += 1;
                return Some(ProofAction::Reveal(cell));
            }
            Command::NextDeal | Command::FairDeal => {
                let is_fair = command == Command::FairDeal;
                self.want(if is_fair { Wanted::Fair(next) } else { Wanted::Exact(next) });
                self.layers.pieces = true;
            }
            Command::Pieces => self.layers.pieces ^= true,
            Command::Route => self.layers.route ^= true,
            Command::Traps => self.layers.traps ^= true,
            Command::TurnBack | Command::TurnOn => {
                let step = if command == Command::TurnOn { 1 } else { -1 };
                self.turn = self.turn.saturating_add_signed(step).min(last_turn);
                self.layers.route = true;
            }
        }
        None
    }
}
