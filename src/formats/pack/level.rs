//! One level in its pack, and what is known of it.

use std::sync::Arc;

use super::{Entry, Pack};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::solver::{Care, Route, Solver, Span, Verdict};
use crate::engine::chase::{Dealer, Refusal};
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Map, Problem, Regions, Tile};
use crate::engine::rpg;
use crate::formats::PackError;

/// Whatever can be played: a plain map is the only level of a pack made for it.
#[derive(Clone, Debug)]
pub(crate) struct PackLevel {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl PackLevel {
    pub(crate) fn plain(name: &str, level: Level) -> Self {
        Self::only(Entry::of(name, level))
    }

    pub(crate) fn only(entry: Entry) -> Self {
        Self { pack: Pack { is_plain: true, ..Pack::of(vec![entry]) }.into(), index: 0 }
    }

    pub(crate) fn all(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        (0..pack.levels.len()).map(|index| Self { pack: Arc::clone(pack), index })
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.pack.levels[self.index]
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.entry().map
    }

    pub(crate) fn level(&self) -> Level {
        self.entry().level()
    }

    /// As scores and saves keep it, whatever the language.
    pub(crate) fn name(&self) -> String {
        self.pack.level_name(self.index, "")
    }

    /// The next that can be played as a chase.
    pub(crate) fn next(&self) -> Option<Self> {
        Self::all(&self.pack).skip(self.index + 1).find(|level| level.entry().is_chase())
    }

    /// The expedition that it belongs to: its pack's floors if it is one of them, or else it alone.
    pub(crate) fn floors(&self) -> Vec<Self> {
        match self.entry().is_floor() {
            true => Self::all(&self.pack).filter(|level| level.entry().is_floor()).collect(),
            false => vec![self.clone()],
        }
    }

    /// How many floors of its expedition lie above it.
    pub(crate) fn depth(&self) -> usize {
        self.floors().iter().take_while(|floor| floor.index < self.index).count()
    }

    /// These floors, with their words in the language of this code.
    pub(crate) fn expedition(floors: &[Self], language: &str) -> rpg::Source {
        let sign = |floor: &Self| {
            let Entry { title, tip, .. } = floor.entry();
            let [title, tip] = [title, tip].map(|text| text.in_language(language).to_owned());
            rpg::Sign { title, tip }
        };
        rpg::Source::Floors {
            maps: floors.iter().map(|floor| Arc::clone(floor.map())).collect(),
            skipped: floors.first().map_or(0, Self::depth),
            signs: floors.iter().map(sign).collect(),
        }
    }

    /// The first floor of its pack, or itself if the pack has none.
    pub(crate) fn first_floor(&self) -> Self {
        Self::all(&self.pack).find(|level| level.entry().is_floor()).unwrap_or_else(|| self.clone())
    }

    /// A pack of this level alone.
    pub(crate) fn alone(&self) -> Pack {
        let mut entry = self.entry().clone();
        entry.title.set("", &self.name());
        Pack::of(vec![entry])
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Check {
    Unreadable(PackError),
    Unplayable(Refusal),
    RpgFloor,
    BadFloor(Problem<rpg::Fault>),
    /// Each game has another deal.
    Dealt,
    /// Each game has another deal, and no win was found in those that were tried. All but the
    /// `undecided` ones are proved lost.
    NoDealWon {
        undecided: u64,
    },
    Fixed(Verdict),
}

#[derive(Clone, Debug)]
pub(crate) struct Appraisal {
    pub check: Check,
    pub difficulty: Option<Span>,
}

impl Check {
    /// A level without a fixed deal is tried on so many deals, from seed 0 on.
    pub(crate) const DEALS_TRIED: u64 = 100;

    pub(crate) fn is_bad(&self) -> bool {
        match self {
            Self::Unreadable(_) | Self::Unplayable(_) | Self::BadFloor(_) => true,
            Self::NoDealWon { undecided } => *undecided < Self::DEALS_TRIED,
            Self::Fixed(verdict) => matches!(verdict, Verdict::Unwinnable(_)),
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
        if let Self::Fixed(Verdict::Winnable(route)) = self { Some(route.turns()) } else { None }
    }
}

impl Entry {
    pub(crate) fn is_chase(&self) -> bool {
        self.fault.is_none() && !self.is_rpg
    }

    pub(crate) fn is_floor(&self) -> bool {
        self.fault.is_none() && self.is_rpg
    }

    /// What is known without the solver.
    pub(crate) fn quick_check(&self) -> Option<Check> {
        let fault = self.fault.clone().map(Check::Unreadable);
        let route = self.route.clone().map(|route| Check::Fixed(Verdict::Winnable(route)));
        fault.or(route.filter(|_| !self.is_rpg))
    }

    /// Of its one deal, or of a sample of its deals. `None` if none of them can be won.
    fn difficulty(&self, check: &Check, cancel: &Cancel) -> Result<Option<Span>, Cancelled> {
        let is_rated = matches!(check, Check::Dealt | Check::Fixed(Verdict::Winnable(_)));
        let Some(solver) =
            is_rated.then(|| Dealer::new(self.level()).ok()).flatten().map(Solver::new)
        else {
            return Ok(None);
        };
        Ok(match self.fixed_game(solver.dealer()) {
            Some(game) => {
                solver.rate(&game, Care::Full, cancel)?.map(|rating| rating.difficulty.into())
            }
            None => solver.sample(cancel)?.range(),
        })
    }

    pub(crate) fn appraise(&self, cancel: &Cancel) -> Result<Appraisal, Cancelled> {
        let check = self.check(cancel)?;
        Ok(Appraisal { difficulty: self.difficulty(&check, cancel)?, check })
    }

    /// Whether the level has no route yet, and may have a fixed deal that needs one. It is quick.
    pub(crate) fn may_need_route(&self) -> bool {
        let pins_parchment = || self.map.tiles().contains(&Tile::Parchment);
        self.is_chase() && self.route.is_none() && (self.seed.is_some() || pins_parchment())
    }

    /// The solver's win, if the level has a fixed deal and that can be won.
    pub(crate) fn find_route(&self, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
        let Ok(dealer) = Dealer::new(self.level()) else { return Ok(None) };
        let Some(game) = self.fixed_game(&dealer) else { return Ok(None) };
        Ok(match Solver::new(dealer).solve(&game, cancel)? {
            Verdict::Winnable(route) => Some(route),
            Verdict::Unwinnable(_) | Verdict::Undecided(_) => None,
        })
    }

    fn check(&self, cancel: &Cancel) -> Result<Check, Cancelled> {
        if let Some(check) = self.quick_check() {
            return Ok(check);
        }
        if self.is_rpg {
            let error = rpg::first_error(rpg::floor_problems(&self.map, &Regions::of(&self.map)));
            return Ok(error.map_or_else(Check::BadFloor, |()| Check::RpgFloor));
        }
        Ok(match Dealer::new(self.level()).map(|dealer| (self.fixed_game(&dealer), dealer)) {
            Err(refusal) => Check::Unplayable(refusal),
            Ok((None, dealer)) => check_deals(&Solver::new(dealer), cancel)?,
            Ok((Some(game), dealer)) => Check::Fixed(Solver::new(dealer).solve(&game, cancel)?),
        })
    }
}

/// Looks for one deal that can be won, of a level that has no fixed deal.
fn check_deals(solver: &Solver, cancel: &Cancel) -> Result<Check, Cancelled> {
    if solver.too_big().is_some() {
        return Ok(Check::Dealt);
    }
    let survey = solver.survey_until_a_win(Seed::default(), Check::DEALS_TRIED, cancel)?;
    Ok(match survey.winnable() {
        0 => Check::NoDealWon { undecided: survey.undecided },
        _ => Check::Dealt,
    })
}

/// For a win in `turns`: three at par, two within a quarter more, else one.
pub(crate) fn stars(turns: u32, par: u32) -> u8 {
    1 + u8::from(turns <= par + par / 4) + u8::from(turns <= par)
}

#[test]
fn stars_go_by_par() {
    assert_eq!([39, 40, 41, 50, 51, 999].map(|turns| stars(turns, 40)), [3, 3, 2, 2, 1, 1]);
}
