//! Planning a round of an expedition's battle. The sensible bot and the tactician weigh a position
//! alike; only the tactician looks at what the monsters are about to do.

use crate::engine::rpg::{
    Action, BattleSnapshot, Category, Content, DamageSource, Fighter, Form, Hero, HeroId, MoveKind,
    Odds, Potion, Rank, Reach, Rpg, RpgMonster, Trait,
};

/// The value of one of a hero's hit points. The values below use the same unit.
const HP: i64 = 100;
/// This is added for each point in the lowest third of a hero's HP.
const LAST_HP: i64 = 90;
/// A standing hero is worth this for each point of maximum HP.
const STANDING: i64 = 60;
const SHIELD: i64 = 60;
/// Poison is expected to work for this many more rounds.
const POISON_ROUNDS: i64 = 3;
/// The value of a point in the lower half, and in the upper half, of a hero's MP.
const MP: [i64; 2] = [95, 55];
/// A potion is worth this for each point that it would restore.
const HEALTH_POTION: i64 = 85;
const MANA_POTION: i64 = 35;

/// Lists every action that the hero may take in this battle, except changes of gear.
pub(super) fn options(game: &Rpg, id: HeroId) -> Vec<Action> {
    let hero = &game.party()[id];
    let foes = || game.battle().into_iter().flat_map(|it| it.standing()).map(|(foe, _)| foe);
    let mut actions: Vec<_> = foes().map(|foe| Action::Attack(id, foe)).collect();
    actions.push(Action::Guard(id));
    for (place, skill) in hero.skills() {
        let targets: Vec<Fighter> = match skill.reach {
            Reach::Foe => foes().map(Fighter::from).collect(),
            Reach::Friend => game.heroes().map(|(friend, _)| friend.into()).collect(),
            Reach::Own | Reach::Foes | Reach::Friends => vec![id.into()],
        };
        actions.extend(targets.into_iter().map(|target| Action::Use(id, place, target)));
    }
    for (slot, item) in hero.items() {
        match item.category() {
            Category::Spell => actions.extend(foes().map(|foe| Action::Cast(id, slot, foe))),
            Category::Potion => actions.push(Action::Drink(id, slot)),
            Category::Weapon | Category::Armour => {}
        }
    }
    actions.retain(|action| game.check(*action).is_ok());
    actions
}

/// Starts from the best plan in which all attack one monster, and improves it hero by hero.
pub(super) fn best_move(game: &Rpg, reads_intents: bool) -> Option<Action> {
    let now = BattleSnapshot::of(game)?;
    let heroes: Vec<HeroId> = now.battle.waiting(&now.party).collect();
    let evaluator = Evaluator::of(game.content(), &now, reads_intents);
    let value = |plan: &[Action]| {
        let after = plan.iter().fold(now.clone(), |snapshot, action| snapshot.after(*action));
        evaluator.value(if reads_intents { after.after_monsters() } else { after })
    };
    let rushes = now.battle.standing().map(|(foe, _)| {
        let plan: Vec<_> = heroes.iter().map(|hero| Action::Attack(*hero, foe)).collect();
        (value(&plan), plan)
    });
    let (mut best, mut plan) = rushes.max_by_key(|(value, _)| *value)?;
    // The first hero chooses last, knowing what the others would do.
    for (place, hero) in heroes.iter().enumerate().rev() {
        for option in options(game, *hero) {
            let kept = std::mem::replace(&mut plan[place], option);
            match value(&plan) {
                better if better > best => best = better,
                _ => plan[place] = kept,
            }
        }
    }
    plan.first().copied()
}

/// Gives a value to the state at the end of a planned round, so that plans can be compared.
struct Evaluator {
    content: &'static Content,
    reads_intents: bool,
    /// How much MP and potions count, in percent. Against a boss there is less to save them for.
    savings_percent: i64,
    /// The damage that the party's weapons deal to each monster in one round.
    damage_per_round: Vec<i64>,
    /// The mean defence of the standing heroes.
    defence: u32,
}

impl Evaluator {
    fn of(content: &'static Content, now: &BattleSnapshot, reads_intents: bool) -> Self {
        let heroes = || now.party.iter().filter(|hero| hero.is_standing());
        let damage_per_round = |monster: &RpgMonster| {
            let blow = |hero| {
                Odds::new(content, DamageSource::ATTACK.damage(hero), monster.defence(), 0).damage
            };
            heroes().map(|hero| i64::from(blow(hero).middle())).sum()
        };
        Self {
            content,
            reads_intents,
            savings_percent: if now.battle.rank() == Rank::Boss { 60 } else { 100 },
            damage_per_round: now.battle.monsters.iter().map(damage_per_round).collect(),
            defence: heroes().map(Hero::defence).sum::<u32>() / heroes().count() as u32,
        }
    }

    fn value(&self, after: BattleSnapshot) -> i64 {
        let heroes = after.party.iter().filter(|hero| hero.is_standing()).count() as i64;
        let foes = after.battle.standing();
        let mut foes: Vec<_> = foes
            .map(|(id, it)| {
                (
                    i64::from(it.hp + it.shield) * 100 / self.damage_per_round[id.0],
                    self.threat(it, heroes),
                )
            })
            .collect();
        // Assume that the monsters are felled one by one, starting with those that threaten the
        // most for the time that they take. In a long battle their damage grows.
        foes.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
        let (mut time, mut harm) = (0, 0);
        for (rounds, threat) in &foes {
            time += rounds;
            let late = (time
                + 100
                    * (i64::from(after.battle.round)
                        - i64::from(self.content.expedition.calm_rounds)))
            .clamp(0, time);
            harm += (time
                + 30
                + late * late * i64::from(self.content.expedition.fury_percent) / 20_000)
                * threat;
        }
        let turn_value = foes.iter().map(|foe| foe.1).sum::<i64>() * HP / heroes.max(1);
        let wind_ups =
            after.battle.standing().filter(|(_, it)| self.reads_intents && it.intent.is_winding_up);
        let wind_ups = wind_ups.map(|(_, it)| {
            let targets = if it.intent.plan.kind == MoveKind::Sweep { heroes } else { 1 };
            i64::from(it.blow().most) * targets * HP / 3
        });
        after.party.iter().map(|hero| self.hero(hero, turn_value)).sum::<i64>()
            - harm
            - wind_ups.sum::<i64>()
    }

    /// Estimates what the monster costs the party in an average round, from its breed's moves.
    fn threat(&self, monster: &RpgMonster, heroes: i64) -> i64 {
        let (mut total, mut rounds) = (0, 0);
        for plan in &monster.breed.moves {
            let raw = monster.damage().most * plan.power / 100;
            let through = i64::from(raw.saturating_sub(self.defence).max(raw / 4));
            total += match plan.kind {
                MoveKind::Sweep => through * heroes,
                MoveKind::Strike => through,
                MoveKind::Drain | MoveKind::Weaken => through * 3 / 2,
                _ => i64::from(raw) / 2,
            };
            rounds += 1 + i64::from(plan.wind_up);
        }
        total / rounds + 1
    }

    /// Returns the value of a hero's state. `turn_value` is what one hero's attack is worth.
    fn hero(&self, hero: &Hero, turn_value: i64) -> i64 {
        let potions = hero.items().map(|(_, item)| match item.form {
            Form::Potion(Potion::Health) => i64::from(item.power()) * HEALTH_POTION,
            Form::Potion(Potion::Mana) => i64::from(item.power()) * MANA_POTION,
            _ => 0,
        });
        let (mp, half) = (i64::from(hero.mp), i64::from(hero.max_mp() / 2));
        let stores = potions.sum::<i64>() + mp.min(half) * MP[0] + (mp - half).max(0) * MP[1];
        let (hp, most, condition) = (i64::from(hero.hp), i64::from(hero.max_hp()), hero.condition);
        let weakness = i64::from(
            condition.weak_rounds.saturating_sub(1)
                * (100 - self.content.expedition.weak_leaves_percent),
        );
        let momentum = if condition.is_guarding { hero.trait_amount(Trait::Momentum) } else { 0 };
        let body = hp * HP + hp.min(most / 3) * LAST_HP + most * STANDING
            - i64::from(condition.poison) * POISON_ROUNDS * HP * i64::from(turn_value > 0)
            + i64::from(condition.shield) * SHIELD * i64::from(turn_value > 0)
            + turn_value * (i64::from(momentum) - weakness) / 130;
        stores * self.savings_percent / 100 + if hero.is_standing() { body } else { 0 }
    }
}
