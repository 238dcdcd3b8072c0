//! Lets a bot play many battles or games through the real engine.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::bot::{Bot, Style};
use super::{
    Action, Fighter, Hero, Rpg, RpgEvent, RpgMode, RpgRefusal, RpgStart, Scenario, Site, Source,
    StatusChange,
};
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
    /// How often each boss was met, by its id.
    pub bosses: BTreeMap<String, u32>,
    pub median_boss_rounds: u32,
    /// How many expeditions were lost on each floor, by the floor's number.
    pub falls_by_floor: BTreeMap<usize, u32>,
    /// How many expeditions were lost on each cell, by the floor's number and the cell.
    #[serde(skip)]
    pub falls: BTreeMap<(usize, Cell), u32>,
    /// The length of every battle so far, sorted.
    #[serde(skip)]
    rounds: Vec<u32>,
    #[serde(skip)]
    boss_rounds: Vec<u32>,
    #[serde(skip)]
    points: u64,
    /// The sum over all games of the HP that monsters took, in percent of the party's maximum.
    #[serde(skip)]
    pub hp_lost_percent: u64,
    /// The sum over the victories of the HP that the party had left, in percent.
    #[serde(skip)]
    pub hp_left_percent: u64,
    #[serde(skip)]
    pub potions_drunk: u64,
}

/// Adds a value to a sorted list, and returns the new median.
fn add_sorted(list: &mut Vec<u32>, value: u32) -> u32 {
    list.insert(list.partition_point(|it| *it <= value), value);
    list[list.len() / 2]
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
                if let RpgEvent::Descended(_) = event {
                    actions_left = allowance(&game);
                }
                self.count_event(&event, &game);
                actions_left *= usize::from(!stops(&event));
            }
        }
        self.count(&game);
        Ok(())
    }

    fn count_event(&mut self, event: &RpgEvent, game: &Rpg) {
        match event {
            RpgEvent::BattleEnded(report) => {
                self.median_rounds = add_sorted(&mut self.rounds, report.rounds);
                if let Some(boss) = report.monsters.iter().find(|monster| monster.breed.is_boss) {
                    *self.bosses.entry(boss.breed.id.clone()).or_default() += 1;
                    self.median_boss_rounds = add_sorted(&mut self.boss_rounds, report.rounds);
                }
            }
            RpgEvent::Blow { at: Fighter::Hero(_), lost, .. }
            | RpgEvent::Changed(_, StatusChange::Suffered(lost)) => {
                let most: u32 = game.party().iter().map(Hero::max_hp).sum();
                self.hp_lost_percent += u64::from((lost * 100 + most / 2) / most);
            }
            RpgEvent::Drank { .. } => self.potions_drunk += 1,
            RpgEvent::Victory => self.hp_left_percent += u64::from(game.party().health_percent()),
            _ => {}
        }
    }

    fn count(&mut self, game: &Rpg) {
        self.games += 1;
        self.finished += u32::from(matches!(game.outcome(), Outcome::Won | Outcome::Lost));
        self.victories += u32::from(game.outcome() == Outcome::Won);
        self.battles += u64::from(game.tally().battles());
        self.won += u64::from(game.tally().wins);
        self.points += u64::from(game.score());
        self.mean_score = self.points / u64::from(self.games);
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
