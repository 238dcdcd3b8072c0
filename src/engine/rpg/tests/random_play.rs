//! Seeded runs of random legal and illegal actions, in every preset.

use std::sync::LazyLock;

use super::*;
use crate::engine::dice::Dice;
use crate::engine::rpg::bot::{Bot, Style};

/// One action that was tried, with the game before and after it.
pub(super) struct TriedAction {
    pub before: Rpg,
    pub action: Action,
    pub result: Result<Vec<RpgEvent>, RpgRefusal>,
    pub after: Rpg,
}

/// Seeds below this are games in a world, and the rest are expeditions.
const WORLD_GAMES: u64 = 120;

fn random_start(seed: Seed, dice: &mut Dice) -> RpgStart {
    let classes: Vec<Class> = (0..=dice.below(3)).map(|_| Class::ALL[dice.below(3)]).collect();
    let mut start = RpgStart::of_preset(Preset::Explorer, &classes, 1, seed);
    start.party.iter_mut().for_each(|recruit| recruit.level = dice.between(1, 10));
    if seed.0 >= WORLD_GAMES {
        let (mode, skipped) = (RpgMode::Expedition, seed.0 as usize % 3);
        let boss = content().bosses().nth(seed.0 as usize / 3 % 6).map(|boss| boss.id.clone());
        return RpgStart {
            mode,
            rules: mode.newest_rules(),
            world: Source::Floors {
                maps: vec![Map::drawn("PMk?BsGTHD?MBTS").into()],
                skipped,
                signs: vec![FloorNotes {
                    design: FloorDesign { boss, ..Default::default() },
                    ..Default::default()
                }],
            },
            ..start
        };
    }
    let mut either = || WORLD_OPTIONS[dice.below(2)];
    start.mode = RpgMode::World(WorldOptions {
        terrain: either().terrain,
        origin: either().origin,
        encounters: either().encounters,
        order: either().order,
        penalty: either().penalty,
        goal: either().goal,
    });
    RpgStart { world: Source::Random { width: 6, height: 5 }, ..start }
}

/// Rolls an action whose indices may be one past what exists.
fn random_action(game: &Rpg, dice: &mut Dice) -> Action {
    let [hero, other] = [(); 2].map(|()| HeroId(dice.below(game.party.len() + 1)));
    let bag = game.party.get(hero.0).map_or(0, |hero| hero.bag.len());
    let (slot, ware_id) =
        (BagSlot(dice.below(bag + 1)), WareId(dice.below(game.wares().len() + 1)));
    let target = MonsterId(dice.below(game.party.len() + 1));
    if game.mode() == RpgMode::Expedition && dice.chance(50) {
        let target = MonsterId(dice.below(4));
        return match dice.below(8) {
            0 | 1 => Action::Guard(hero),
            2 => Action::Pick(CardId(dice.below(4))),
            3 => Action::Attack(hero, target),
            _ => Action::Use(
                hero,
                SkillId(dice.below(3)),
                [target.into(), other.into(), hero.into()][dice.below(3)],
            ),
        };
    }
    match dice.below(40) {
        0..4 => Action::Step(Dir::ALL[dice.below(4)]),
        4..7 => Action::Enter,
        7 => Action::Leave,
        8..13 => Action::Buy(hero, ware_id),
        13..15 => Action::BuyAndEquip(hero, ware_id),
        15 => Action::Sell(hero, slot),
        16..18 => Action::Equip(hero, slot),
        18 => Action::Unequip(hero, slot),
        19..22 => Action::Drink(hero, slot),
        22 => Action::Give(hero, slot, other),
        23 => Action::Pay(hero, [0, 40, 300, u32::MAX][dice.below(4)], other),
        24..26 => Action::Attack(hero, target),
        26..38 => Action::Cast(hero, slot, target),
        38 if dice.chance(20) => Action::GiveUp,
        _ => Action::PlayOn,
    }
}

/// The bot's actions are mixed in, so that the runs get somewhere.
pub(super) static TRIED_ACTIONS: LazyLock<Vec<TriedAction>> = LazyLock::new(|| {
    let (mut tried_actions, mut dice) = (Vec::new(), Dice::new(Seed(3)));
    for seed in (0..WORLD_GAMES + 144).map(Seed) {
        let mut game = Rpg::begin(&random_start(seed, &mut dice)).unwrap();
        // Extra coins let the heroes buy the items that other actions need.
        (0..game.party.len()).for_each(|hero| game.party.earn(HeroId(hero), dice.between(0, 600)));
        let mut bot = Bot::new(Style::Sensible);
        for _ in 0..if seed.0 < WORLD_GAMES { 400 } else { 600 } {
            let was_over = game.outcome() != Outcome::Playing;
            let proposal = dice.chance(20).then(|| bot.choose(&game)).flatten();
            let proposal = proposal.filter(|action| *action != Action::Retire);
            let tries = if dice.chance(40) { 20 } else { 0 };
            let mut draws = (0..tries).map(|_| random_action(&game, &mut dice));
            let legal = proposal.or_else(|| draws.find(|action| game.check(*action).is_ok()));
            let action = legal.unwrap_or_else(|| random_action(&game, &mut dice));
            let (before, result) = (game.clone(), game.apply(&action));
            tried_actions.push(TriedAction { before, action, result, after: game.clone() });
            if was_over {
                break;
            }
        }
    }
    tried_actions
});

/// Asserts `holds` for every action that it returns `Some` for. There must be `least` such actions
/// in expeditions, and as many in worlds.
pub(super) fn check_actions(least: usize, holds: impl Fn(&TriedAction) -> Option<bool>) {
    [Combat::Chance, Combat::Tactics]
        .into_iter()
        .for_each(|it| check_actions_of(it, least, &holds));
}

pub(super) fn check_actions_of(
    combat: Combat,
    least: usize,
    holds: impl Fn(&TriedAction) -> Option<bool>,
) {
    let tried_actions = TRIED_ACTIONS.iter().filter(|it| it.before.mode().combat() == combat);
    let verdicts = tried_actions.filter_map(|it| Some((it, holds(it)?)));
    let checked = verdicts.inspect(|(it, held)| assert!(held, "{:?}: {:?}", it.action, it.result));
    let count = checked.count();
    assert!(count >= least, "only {count} moves of {combat:?} were checked");
}

impl TriedAction {
    pub(super) fn events(&self) -> &[RpgEvent] {
        self.result.as_deref().unwrap_or_default()
    }

    pub(super) fn accepted(&self) -> Option<Action> {
        self.result.is_ok().then_some(self.action)
    }

    pub(super) fn blows(
        &self,
    ) -> impl Iterator<Item = (Fighter, Fighter, Option<Item>, Option<u32>)> {
        self.events().iter().filter_map(|event| match *event {
            RpgEvent::Blow { by, at, spell, damage, .. } => Some((by, at, spell, damage)),
            _ => None,
        })
    }

    /// Returns the battle before and after the action, if it went on.
    pub(super) fn battles(&self) -> Option<(&Battle, &Battle)> {
        self.before.battle().zip(self.after.battle())
    }

    /// Pairs the odds that the window shows with the damage that was rolled: for a hero's blow, and
    /// for the monsters' blows if the hero's can't have changed their odds.
    pub(super) fn shown_odds(&self) -> Vec<(Odds, Option<u32>)> {
        let (Some(battle), party) = (self.before.battle(), &self.before.party) else {
            return Vec::new();
        };
        let is_plain =
            matches!(self.action, Action::Attack(..)) && party[FIRST].combat == Combat::Chance;
        let is_blow = matches!(self.action, Action::Attack(..) | Action::Cast(..));
        let odds = |(place, (by, at, spell, damage)): (_, (_, _, Option<Item>, _))| match (by, at) {
            (Fighter::Hero(by), Fighter::Monster(at)) if place == 0 && is_blow => {
                let damage_source = spell.map_or(DamageSource::ATTACK, DamageSource::Spell);
                Some((Odds::of_hero(&party[by], damage_source, &battle.monsters[at]), damage))
            }
            (Fighter::Monster(by), Fighter::Hero(at)) if is_plain => {
                Some((Odds::of_monster(&battle.monsters[by], &party[at]), damage))
            }
            _ => None,
        };
        self.blows().enumerate().filter_map(odds).collect()
    }
}
