//! A game as the store knows it, and the little that the store needs to know of each kind.

use serde::Deserialize;
use serde_json::{Value, json};

use super::autosave_handle::AutosaveHandle;
use super::{Attempt, Damage, Id, ScoreTableKey, StoreError};
use crate::engine::chase::{Chase, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, GameKind, Outcome, Rules, Run};
use crate::engine::map::Cell;
use crate::engine::rpg::{
    Action, Preset, Rpg, RpgStart, Ruleset, Scenario, Source, StoredOptions, Tier,
};

impl GameKind {
    pub(crate) fn newest_rules(self) -> Rules {
        match self {
            Self::Chase => Chase::NEWEST,
            Self::Rpg => Rpg::NEWEST,
        }
    }
}

/// One game from its first action to its last, however often it is saved and resumed between.
#[derive(Clone, Debug)]
pub(crate) struct Play<G: Game> {
    pub run: Run<G>,
    pub map_name: String,
    /// Who made the last move, if the home had a player then.
    pub player: Option<String>,
    /// The score is ranked apart, because of a hint in the chase, or of auto-fight or an earlier save
    /// in the RPG.
    pub assisted: bool,
    pub attempt: Attempt,
    /// The par that the chase is played against, once it is known. A win keeps the stars that this
    /// gives, even if the level later gets another par.
    pub par: Option<u32>,
    /// The error that hid how far an RPG had already been played. Such a game counts as assisted.
    pub lost_progress: Option<StoreError>,
    /// Identifies the game across all of its saves.
    pub(super) id: Id,
    /// The file that its autosave goes to.
    pub(super) autosave: AutosaveHandle,
    /// The RPG that this one branched off from, by way of an earlier save.
    pub(super) origin: Option<Id>,
}

impl<G: Game> Play<G> {
    pub(crate) fn new(run: Run<G>, map_name: impl Into<String>) -> Self {
        let id = Id::random();
        let autosave = AutosaveHandle::unwritten(id);
        Self {
            run,
            map_name: map_name.into(),
            player: None,
            assisted: false,
            attempt: Attempt::new(None),
            par: None,
            lost_progress: None,
            id,
            autosave,
            origin: None,
        }
    }

    /// Returns how the game ended, or `Quit` if it is stopped here while still in progress.
    pub(crate) fn final_outcome(&self) -> Outcome {
        match self.run.game().outcome() {
            Outcome::Playing => Outcome::Quit,
            ended => ended,
        }
    }
}

impl<G: StoredGame> Play<G> {
    /// Adds the capture or the defeat that has just ended the game, if one has, to its attempt.
    pub(crate) fn note_defeat(&mut self) {
        self.attempt.caught.extend(self.run.game().place_of_defeat());
    }
}

/// A game of either kind.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "both are large, and few exist at once")]
pub(crate) enum AnyPlay {
    Chase(Play<Chase>),
    Rpg(Play<Rpg>),
}

/// Evaluates `$body` with `$play` bound to the [`Play`] inside an [`AnyPlay`].
macro_rules! with_play {
    ($any:expr, $play:ident => $body:expr) => {
        match $any {
            $crate::store::AnyPlay::Chase($play) => $body,
            $crate::store::AnyPlay::Rpg($play) => $body,
        }
    };
}
pub(super) use with_play;

impl AnyPlay {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Chase(_) => GameKind::Chase,
            Self::Rpg(_) => GameKind::Rpg,
        }
    }

    pub(crate) fn map_name(&self) -> &str {
        with_play!(self, play => &play.map_name)
    }

    pub(crate) fn assisted(&self) -> bool {
        with_play!(self, play => play.assisted)
    }

    pub(crate) fn score(&self) -> u32 {
        with_play!(self, play => play.run.game().score())
    }

    pub(crate) fn turns(&self) -> u32 {
        with_play!(self, play => play.run.game().turns())
    }

    pub(crate) fn final_outcome(&self) -> Outcome {
        with_play!(self, play => play.final_outcome())
    }
}

/// What the store needs from a kind of game in order to save, load and rank it.
pub(crate) trait StoredGame: Game {
    const KIND: GameKind;
    /// Turns the rules' refusal of a stored start or action into the damage that is reported.
    const REFUSED: fn(Self::Refusal) -> Damage;

    /// Returns the table that the game's score is ranked in.
    fn board(start: &Self::Start) -> ScoreTableKey;
    fn seed(start: &Self::Start) -> Seed;
    /// Returns the cell on which the game was lost, if it was.
    fn place_of_defeat(&self) -> Option<Cell>;
    /// Returns the floor that an expedition is on, counted from 0.
    fn floor_index(&self) -> Option<usize>;
    fn rules(start: &Self::Start) -> Rules;
    /// Returns the start with its version of the rules set, which a file keeps apart from it.
    fn by_rules(start: Self::Start, rules: Rules) -> Self::Start;
    /// Turns the actions into the JSON that a file holds.
    fn pack(actions: &[Self::Action]) -> Value;
    fn unpack(actions: &Value) -> Result<Vec<Self::Action>, Damage>;
}

impl StoredGame for Chase {
    const KIND: GameKind = GameKind::Chase;
    const REFUSED: fn(Self::Refusal) -> Damage = Damage::Chase;

    fn board(start: &Self::Start) -> ScoreTableKey {
        ScoreTableKey::of_chase(&start.level)
    }

    fn place_of_defeat(&self) -> Option<Cell> {
        (self.outcome() == Outcome::Caught).then(|| self.position().potter)
    }

    fn floor_index(&self) -> Option<usize> {
        None
    }

    fn seed(start: &Self::Start) -> Seed {
        start.seed
    }

    fn rules(start: &Self::Start) -> Rules {
        start.rules
    }

    fn by_rules(start: Self::Start, rules: Rules) -> Self::Start {
        Self::Start { rules, ..start }
    }

    fn pack(moves: &[Move]) -> Value {
        Value::String(moves.iter().copied().map(char::from).collect())
    }

    fn unpack(moves: &Value) -> Result<Vec<Move>, Damage> {
        let letters = <&str>::deserialize(moves)?;
        let moves = letters.chars().map(Move::try_from).collect::<Result<_, _>>();
        moves.map_err(Damage::Move)
    }
}

impl ScoreTableKey {
    /// Lists the tables of an expedition through these floors, for every version of the rules and
    /// each of its tiers.
    pub(super) fn of_expeditions(world: Source) -> Vec<(Tier, Self)> {
        let start =
            RpgStart { world, ..RpgStart::of_preset(Preset::Expedition, &[], 1, Seed::default()) };
        let of_rules = |(ruleset, rules): (&Ruleset, u32)| {
            let start = RpgStart { rules: Rules(rules), ..start.clone() };
            Tier::all(ruleset.content)
                .map(move |tier| (tier, Rpg::board(&RpgStart { tier, ..start.clone() })))
        };
        Ruleset::all().iter().zip(1..).flat_map(of_rules).collect()
    }
}

impl StoredGame for Rpg {
    const KIND: GameKind = GameKind::Rpg;
    const REFUSED: fn(Self::Refusal) -> Damage = Damage::Rpg;

    fn place_of_defeat(&self) -> Option<Cell> {
        (self.outcome() == Outcome::Lost).then(|| self.at())
    }

    fn floor_index(&self) -> Option<usize> {
        match self.scenario() {
            Scenario::World(_) => None,
            Scenario::Expedition(floor) => Some(floor.index),
        }
    }

    /// All random worlds of one size share a board.
    fn board(start: &Self::Start) -> ScoreTableKey {
        let StoredOptions { terrain, origin, encounters, order, penalty, goal } = start.mode.into();
        let options = json!([terrain, origin, encounters, order, penalty, goal]);
        let rules = format!("rpg {} {options}", start.rules.0);
        match &start.world {
            Source::Random { width, height } => {
                ScoreTableKey::of(&format!("{rules} {width}x{height}"), None)
            }
            Source::Map(map) => ScoreTableKey::of(&rules, Some(map)),
            Source::Floors { maps, skipped, signs } => {
                let ruleset = Ruleset::of(start.rules).unwrap_or_else(Ruleset::newest);
                let mut key = format!("{rules} {skipped}");
                if ruleset.has_designed_floors {
                    let designs =
                        (0..maps.len()).map(|floor| signs.get(floor).cloned().unwrap_or_default());
                    key += &json!([
                        start.tier,
                        Vec::from_iter(designs.map(|it| (it.design, it.seed)))
                    ])
                    .to_string();
                }
                let maps = maps.iter().map(|it| &**it);
                ScoreTableKey::of_maps(&key, maps, |tile| ruleset.tile_on_a_floor(tile))
            }
        }
    }

    fn seed(start: &Self::Start) -> Seed {
        start.seed
    }

    fn rules(start: &Self::Start) -> Rules {
        start.rules
    }

    fn by_rules(start: Self::Start, rules: Rules) -> Self::Start {
        Self::Start { rules, ..start }
    }

    fn pack(actions: &[Action]) -> Value {
        json!(actions)
    }

    fn unpack(actions: &Value) -> Result<Vec<Action>, Damage> {
        Ok(Vec::deserialize(actions)?)
    }
}
