//! Lets a bot play many battles or games through the real engine.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::bot::{Bot, Style};
use super::{Action, Rpg, RpgEvent, RpgMode, RpgRefusal, RpgStart, Scenario, Site, Source};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Cell, Map, Size};

/// A bot may take this many actions on one world or floor, and `ACTIONS_PER_BLOCK` more for each of
/// its cells.
pub(crate) const BASE_ACTIONS: usize = 10_000;
pub(crate) const ACTIONS_PER_BLOCK: usize = 50;

/// Totals over single battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Battles {
    pub battles: u32,
    pub won: u32,
    pub median_rounds: u32,
    pub max_rounds: u32,
}

/// The kinds of a hero's turn in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnKind {
    Attack,
    Guard,
    Skill,
    Spell,
    Potion,
    Gear,
}

impl TurnKind {
    const ALL: [Self; 6] =
        [Self::Attack, Self::Guard, Self::Skill, Self::Spell, Self::Potion, Self::Gear];

    fn of(action: Action) -> Option<Self> {
        action.actor().map(|_| match action {
            Action::Attack(..) => Self::Attack,
            Action::Guard(_) => Self::Guard,
            Action::Use(..) => Self::Skill,
            Action::Cast(..) => Self::Spell,
            Action::Drink(..) => Self::Potion,
            _ => Self::Gear,
        })
    }
}

/// Totals over whole games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Games {
    pub games: u32,
    /// The games that were won or lost, and not cut short.
    pub finished: u32,
    pub victories: u32,
    pub battles: u64,
    pub won: u64,
    pub mean_score: u64,
    pub median_rounds: u32,
    pub coins_earned: u64,
    pub coins_left: u64,
    pub actions: BTreeMap<TurnKind, u64>,
    /// How many expeditions were lost on each floor, by the floor's number.
    pub falls_by_floor: BTreeMap<usize, u32>,
    /// How many expeditions were lost on each cell, by the floor's number and the cell.
    #[serde(skip)]
    pub falls: BTreeMap<(usize, Cell), u32>,
    /// The length of every battle so far, sorted.
    #[serde(skip)]
    rounds: Vec<u32>,
    #[serde(skip)]
    points: u64,
}

impl Games {
    /// Plays one more game, with the next seed. The game is cut short when `stops` returns true for
    /// one of its events.
    pub(crate) fn play_another(
        &mut self,
        start: &RpgStart,
        style: Style,
        mut stops: impl FnMut(&RpgEvent) -> bool,
    ) -> Result<(), RpgRefusal> {
        let seed = start.seed.after(self.games.into());
        let (mut game, mut bot) =
            (Rpg::begin(&RpgStart { seed, ..start.clone() })?, Bot::new(style));
        let allowance = |game: &Rpg| BASE_ACTIONS + ACTIONS_PER_BLOCK * game.world().block_count();
        let mut actions_left = allowance(&game);
        while actions_left > 0
            && let Some(action) = bot.choose(&game)
        {
            actions_left -= 1;
            if let Some(turn) = TurnKind::of(action).filter(|_| game.battle().is_some()) {
                *self.actions.entry(turn).or_default() += 1;
            }
            for event in game.apply(&action)? {
                match &event {
                    RpgEvent::BattleEnded(report) => {
                        self.rounds.insert(
                            self.rounds.partition_point(|it| *it <= report.rounds),
                            report.rounds,
                        );
                    }
                    RpgEvent::Descended(_) => actions_left = allowance(&game),
                    _ => {}
                }
                actions_left *= usize::from(!stops(&event));
            }
        }
        self.count(&game);
        Ok(())
    }

    fn count(&mut self, game: &Rpg) {
        self.games += 1;
        self.finished += u32::from(matches!(game.outcome(), Outcome::Won | Outcome::Lost));
        self.victories += u32::from(game.outcome() == Outcome::Won);
        self.battles += u64::from(game.tally().battles());
        self.won += u64::from(game.tally().wins);
        self.points += u64::from(game.score());
        self.mean_score = self.points / u64::from(self.games);
        self.median_rounds = self.rounds.get(self.rounds.len() / 2).copied().unwrap_or(0);
        self.coins_earned += u64::from(game.tally().coins);
        self.coins_left += game.party().purses().iter().copied().map(u64::from).sum::<u64>();
        TurnKind::ALL.into_iter().for_each(|turn| _ = self.actions.entry(turn).or_default());
        if let (Scenario::Expedition(floor), Outcome::Lost) = (game.scenario(), game.outcome()) {
            *self.falls_by_floor.entry(floor.number()).or_default() += 1;
            *self.falls.entry((floor.number(), game.at())).or_default() += 1;
        }
    }
}

/// Plays `count` battles. For each, with the next seed, a new party passes a market and fights.
pub(crate) fn battles(start: &RpgStart, style: Style, count: u32) -> Result<Battles, RpgRefusal> {
    // The second battle block keeps the guardians out of the first.
    let road = [Site::Start, Site::Market, Site::Battle, Site::Battle, Site::Stairs];
    let road =
        |length| Arc::new(Map::from_fn(Size::clamped(length, 1), |it| road[it.x as usize].into()));
    let world = match start.mode {
        RpgMode::Expedition => Source::floors(vec![road(5)]),
        RpgMode::World(_) => Source::Map(road(4)),
    };
    let (start, mut totals) = (RpgStart { world, ..start.clone() }, Games::default());
    for _ in 0..count {
        totals.play_another(&start, style, |event| matches!(event, RpgEvent::BattleEnded(_)))?;
    }
    Ok(Battles {
        battles: totals.battles as u32,
        won: totals.won as u32,
        median_rounds: totals.median_rounds,
        max_rounds: totals.rounds.last().copied().unwrap_or(0),
    })
}

/// Plays `count` whole games, each with the next seed.
pub(crate) fn games(start: &RpgStart, style: Style, count: u32) -> Result<Games, RpgRefusal> {
    let mut totals = Games::default();
    (0..count).try_for_each(|_| totals.play_another(start, style, |_| false))?;
    Ok(totals)
}
