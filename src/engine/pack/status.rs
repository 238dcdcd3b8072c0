//! Whether a level can be played and won, how hard it is, and the stars that a win earns.

use super::spec::{LevelSpec, ReadFault};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::solver::{
    DifficultyRange, RatingPrecision, Route, Solver, SolverVerdict,
};
use crate::engine::chase::{ChaseRefusal, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::map::{Problem, Regions, Tile};
use crate::engine::rpg;

/// What is known of whether a level can be played and won.
#[derive(Clone, Debug)]
pub(crate) enum LevelStatus {
    Unreadable(ReadFault),
    /// Its map has an error as a chase.
    Unplayable(ChaseRefusal),
    /// It is a floor of the RPG without errors.
    RpgFloor,
    BadFloor(Problem<rpg::RpgMapFault>),
    /// Each game has another deal.
    Dealt,
    /// Each game has another deal, and no win was found in those that were tried. All but the
    /// `undecided` ones are proved lost.
    NoDealWon {
        undecided: u64,
    },
    /// Every game has the same deal, with this verdict.
    Fixed(SolverVerdict),
}

/// What a list of levels shows about one of them.
#[derive(Clone, Debug)]
pub(crate) struct LevelReport {
    pub status: LevelStatus,
    /// The difficulty of the fixed deal, or the range of a sample of deals.
    pub difficulty: Option<DifficultyRange>,
}

impl LevelStatus {
    /// A level without a fixed deal is tried on so many deals, from seed 0 on.
    pub(crate) const DEALS_TRIED: u64 = 100;

    /// Whether the maker has to mend the level.
    pub(crate) fn is_bad(&self) -> bool {
        match self {
            Self::Unreadable(_) | Self::Unplayable(_) | Self::BadFloor(_) => true,
            Self::NoDealWon { undecided } => *undecided < Self::DEALS_TRIED,
            Self::Fixed(verdict) => matches!(verdict, SolverVerdict::Unwinnable(_)),
            Self::RpgFloor | Self::Dealt => false,
        }
    }

    /// The `verdict` of `pack show --json`.
    pub(crate) fn verdict_name(&self) -> Option<&'static str> {
        match self {
            Self::Fixed(verdict) => Some(verdict.name()),
            Self::NoDealWon { undecided: 0 } => Some("unwinnable"),
            Self::NoDealWon { .. } => Some("undecided"),
            _ => None,
        }
    }

    pub(crate) fn par(&self) -> Option<u32> {
        if let Self::Fixed(SolverVerdict::Winnable(route)) = self {
            Some(route.turns())
        } else {
            None
        }
    }
}

impl LevelSpec {
    /// The status, if it is known without the solver.
    pub(crate) fn quick_status(&self) -> Option<LevelStatus> {
        let fault = self.fault.clone().map(LevelStatus::Unreadable);
        let route = self.route.clone().filter(|_| self.game == GameKind::Chase);
        fault.or(route.map(|route| LevelStatus::Fixed(SolverVerdict::Winnable(route))))
    }

    /// Solves and rates the level, which may take seconds.
    pub(crate) fn report(&self, cancel: &Cancel) -> Result<LevelReport, Cancelled> {
        let status = self.status(cancel)?;
        Ok(LevelReport { difficulty: self.difficulty(&status, cancel)?, status })
    }

    /// Whether the level has no route yet, and may have a fixed deal that needs one. It is quick.
    pub(crate) fn may_need_route(&self) -> bool {
        let pins_parchment = || self.map.tiles().contains(&Tile::Parchment);
        self.is_playable_in(GameKind::Chase)
            && self.route.is_none()
            && (self.seed.is_some() || pins_parchment())
    }

    /// The solver's win, if the level has a fixed deal and that can be won.
    pub(crate) fn find_route(&self, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
        let Ok(dealer) = Dealer::new(self.level()) else { return Ok(None) };
        let Some(game) = self.fixed_game(&dealer) else { return Ok(None) };
        Ok(match Solver::new(dealer).solve_with_par(&game, cancel)? {
            SolverVerdict::Winnable(route) => Some(route),
            SolverVerdict::Unwinnable(_) | SolverVerdict::Undecided(_) => None,
        })
    }

    /// Returns a win that is shorter than the level's stored route, if the solver finds one.
    pub(crate) fn shorter_route(&self, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
        let Some(stored) = self.route.as_ref().filter(|_| self.is_playable_in(GameKind::Chase))
        else {
            return Ok(None);
        };
        Ok(self.find_route(cancel)?.filter(|route| route.turns() < stored.turns()))
    }

    fn status(&self, cancel: &Cancel) -> Result<LevelStatus, Cancelled> {
        if let Some(status) = self.quick_status() {
            return Ok(status);
        }
        if self.game == GameKind::Rpg {
            let error = rpg::first_error(rpg::floor_problems(&self.map, &Regions::of(&self.map)));
            return Ok(error.map_or_else(LevelStatus::BadFloor, |()| LevelStatus::RpgFloor));
        }
        let solver = match Dealer::new(self.level()) {
            Ok(dealer) => Solver::new(dealer),
            Err(refusal) => return Ok(LevelStatus::Unplayable(refusal)),
        };
        match self.fixed_game(solver.dealer()) {
            Some(game) => solver.solve_with_par(&game, cancel).map(LevelStatus::Fixed),
            None => status_of_deals(&solver, cancel),
        }
    }

    /// `None` for a level that is not known to be winnable.
    fn difficulty(
        &self,
        status: &LevelStatus,
        cancel: &Cancel,
    ) -> Result<Option<DifficultyRange>, Cancelled> {
        if !matches!(status, LevelStatus::Dealt | LevelStatus::Fixed(SolverVerdict::Winnable(_))) {
            return Ok(None);
        }
        let Ok(solver) = Dealer::new(self.level()).map(Solver::new) else { return Ok(None) };
        Ok(match self.fixed_game(solver.dealer()) {
            Some(game) => solver
                .rate(&game, RatingPrecision::Full, cancel)?
                .map(|rating| rating.difficulty.into()),
            None => solver.sample(cancel)?.range(),
        })
    }
}

/// Looks for one deal that can be won, of a level that has no fixed deal.
fn status_of_deals(solver: &Solver, cancel: &Cancel) -> Result<LevelStatus, Cancelled> {
    if solver.too_big().is_some() {
        return Ok(LevelStatus::Dealt);
    }
    let survey = solver.survey_until_a_win(Seed::default(), LevelStatus::DEALS_TRIED, cancel)?;
    Ok(match survey.winnable {
        0 => LevelStatus::NoDealWon { undecided: survey.undecided },
        _ => LevelStatus::Dealt,
    })
}

/// The stars for a win in `turns`: three at par, two within a quarter more, and else one.
pub(crate) fn stars(turns: u32, par: u32) -> u8 {
    1 + u8::from(turns <= par.saturating_add(par / 4)) + u8::from(turns <= par)
}

#[test]
fn stars_go_by_par() {
    assert_eq!([39, 40, 41, 50, 51, 999].map(|turns| stars(turns, 40)), [3, 3, 2, 2, 1, 1]);
    assert_eq!(stars(1, u32::MAX), 3);
}
