//! The engine settles a whole round at once. This spreads its blows over time, so each is seen.

use egui::Context;

use crate::engine::rpg::{BattleSnapshot, Fighter, Form, Item, Potion, RpgEvent, StatusChange};

const BLOW_SECONDS: f64 = 0.42;
/// The pause after the last blow of a battle, before its summary appears.
const END_PAUSE_SECONDS: f64 = 0.6;

/// Pairs each event with the time at which it is seen. A blow lands in the middle of its time.
pub(crate) fn schedule<'a>(
    ctx: &Context,
    events: &'a [RpgEvent],
) -> impl Iterator<Item = (&'a RpgEvent, f64)> {
    let (now, mut blows) = (ctx.time(), 0.0);
    events.iter().map(move |event| {
        blows += f64::from(takes_time(event));
        (event, now + (blows - 0.5).max(0.0) * BLOW_SECONDS)
    })
}

/// Tells whether the event is a blow, or what a monster does instead of one.
fn takes_time(event: &RpgEvent) -> bool {
    use StatusChange::{Broken, Turned};
    match event {
        RpgEvent::Changed(Fighter::Monster(_), change) => !matches!(change, Broken | Turned),
        _ => {
            matches!(event, RpgEvent::Blow { .. } | RpgEvent::Changed(_, StatusChange::Suffered(_)))
        }
    }
}

/// Applies an event's change of HP and shield. Other changes appear when the playback ends.
fn show_result(snapshot: &mut BattleSnapshot, event: &RpgEvent) {
    let (who, shielded, lost, gained) = match *event {
        RpgEvent::Blow { at, shielded, lost, .. } => (at, shielded, lost, 0),
        RpgEvent::Changed(who, StatusChange::Healed(hp) | StatusChange::Revived(hp)) => {
            (who, 0, 0, hp)
        }
        RpgEvent::Changed(who, StatusChange::Suffered(hp)) => (who, 0, hp, 0),
        RpgEvent::Drank { hero, potion, gain } if potion.form == Form::Potion(Potion::Health) => {
            (hero.into(), 0, 0, gain)
        }
        _ => return,
    };
    let (hp, shield) = match who {
        Fighter::Hero(id) => {
            let hero = &mut snapshot.party[id];
            (&mut hero.hp, &mut hero.condition.shield)
        }
        Fighter::Monster(id) => {
            let monster = &mut snapshot.battle.monsters[id];
            (&mut monster.hp, &mut monster.shield)
        }
    };
    *hp = (*hp + gained).saturating_sub(lost);
    *shield = shield.saturating_sub(shielded);
}

/// A blow that is being animated, with the time at which it lands.
#[derive(Clone, Copy)]
pub(crate) struct AnimatedBlow {
    pub by: Fighter,
    pub at: Fighter,
    pub spell: Option<Item>,
    pub damage: Option<u32>,
    pub lands: f64,
}

impl AnimatedBlow {
    /// Returns its progress: -1 as it sets out, 0 as it lands, and 1 when it is over.
    pub(crate) fn phase(&self, now: f64) -> f32 {
        ((now - self.lands) / BLOW_SECONDS * 2.0) as f32
    }
}

/// The animation of one action's events.
pub(crate) struct Playback {
    before: BattleSnapshot,
    /// The events, each with the time at which it is seen.
    events: Vec<(RpgEvent, f64)>,
    pub seconds: f64,
    end: f64,
}

impl Playback {
    pub(crate) fn new(ctx: &Context, before: BattleSnapshot, events: &[RpgEvent]) -> Self {
        let events: Vec<_> = schedule(ctx, events).map(|(it, time)| (it.clone(), time)).collect();
        let ends_battle = events.iter().any(|(event, _)| matches!(event, RpgEvent::BattleEnded(_)));
        let pause = BLOW_SECONDS / 2.0 + if ends_battle { END_PAUSE_SECONDS } else { 0.0 };
        let last = events.iter().rfind(|(event, _)| takes_time(event));
        let end = last.map_or(ctx.time(), |(_, time)| time + pause);
        Self { before, events, seconds: end - ctx.time(), end }
    }

    pub(crate) fn is_running(&self, now: f64) -> bool {
        now < self.end
    }

    pub(crate) fn skip(&mut self) {
        self.end = f64::NEG_INFINITY;
        self.events.iter_mut().for_each(|(_, time)| *time = f64::NEG_INFINITY);
    }

    /// Returns the battle with only those events applied that have been seen by `now`.
    pub(crate) fn snapshot(&self, now: f64) -> BattleSnapshot {
        let mut snapshot = self.before.clone();
        let seen = self.events.iter().filter(|(_, time)| *time <= now);
        seen.for_each(|(event, _)| show_result(&mut snapshot, event));
        snapshot
    }

    /// Tells whether the action ended the round or the battle.
    pub(crate) fn ends_round(&self) -> bool {
        let is_end =
            |event: &RpgEvent| matches!(event, RpgEvent::RoundBegan(_) | RpgEvent::BattleEnded(_));
        self.events.iter().any(|(event, _)| is_end(event))
    }

    pub(crate) fn blow_under_way(&self, now: f64) -> Option<AnimatedBlow> {
        let mut blows = self.events.iter().filter_map(|(event, lands)| match *event {
            RpgEvent::Blow { by, at, spell, damage, .. } => {
                Some(AnimatedBlow { by, at, spell, damage, lands: *lands })
            }
            _ => None,
        });
        blows.find(|blow| blow.phase(now).abs() <= 1.0)
    }
}
