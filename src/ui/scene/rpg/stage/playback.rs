//! The engine settles a whole round at once. This spreads its blows over time, so each is seen.

use egui::Context;

use crate::engine::rpg::{Battle, Event, Fighter, Form, Hero, Item, Potion, Rpg};

const BLOW_SECONDS: f64 = 0.42;
/// How long the last blow of a battle is left to sink in.
const CURTAIN_SECONDS: f64 = 0.6;

/// Each event with the time at which it is seen. A blow lands in the middle of its time.
pub(crate) fn schedule<'a>(
    ctx: &Context,
    events: &'a [Event],
) -> impl Iterator<Item = (&'a Event, f64)> {
    let (now, mut blows) = (ctx.time(), 0.0);
    events.iter().map(move |event| {
        blows += f64::from(matches!(event, Event::Blow { .. }));
        (event, now + (blows - 0.5).max(0.0) * BLOW_SECONDS)
    })
}

/// Everyone on the stage at one moment.
#[derive(Clone)]
pub(crate) struct Tableau {
    pub party: Vec<Hero>,
    pub battle: Battle,
}

impl Tableau {
    pub(crate) fn of(game: &Rpg) -> Option<Self> {
        Some(Self { battle: game.battle()?.clone(), party: game.party().clone() })
    }

    fn suffer(&mut self, blow: &Blow) {
        let hp = match blow.at {
            Fighter::Hero(hero) => &mut self.party[hero].hp,
            Fighter::Monster(monster) => &mut self.battle.monsters[monster].hp,
        };
        *hp = hp.saturating_sub(blow.damage.unwrap_or(0));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub by: Fighter,
    pub at: Fighter,
    pub spell: Option<Item>,
    pub damage: Option<u32>,
    pub lands: f64,
}

impl Blow {
    /// From -1 as it sets out, through 0 as it lands, to 1 when it is over.
    pub(crate) fn phase(&self, now: f64) -> f32 {
        ((now - self.lands) / BLOW_SECONDS * 2.0) as f32
    }
}

/// One action's blows.
pub(crate) struct Playback {
    before: Tableau,
    blows: Vec<Blow>,
    pub seconds: f64,
    end: f64,
}

impl Playback {
    pub(crate) fn new(ctx: &Context, mut before: Tableau, events: &[Event]) -> Self {
        let (mut blows, mut end) = (Vec::new(), ctx.time());
        for (event, time) in schedule(ctx, events) {
            match *event {
                Event::Blow { by, at, spell, damage } => {
                    if let (Fighter::Hero(caster), Some(spell)) = (by, spell) {
                        let mp = &mut before.party[caster].mp;
                        *mp = mp.saturating_sub(spell.mp_cost());
                    }
                    blows.push(Blow { by, at, spell, damage, lands: time });
                    end = time + BLOW_SECONDS / 2.0;
                }
                Event::Drank { hero, potion, gain } => match potion.form {
                    Form::Potion(Potion::Health) => before.party[hero].hp += gain,
                    Form::Potion(Potion::Mana) => before.party[hero].mp += gain,
                    _ => {}
                },
                Event::BattleEnded(_) if !blows.is_empty() => end += CURTAIN_SECONDS,
                _ => {}
            }
        }
        Self { before, blows, seconds: end - ctx.time(), end }
    }

    pub(crate) fn is_running(&self, now: f64) -> bool {
        now < self.end
    }

    pub(crate) fn skip(&mut self) {
        self.end = f64::NEG_INFINITY;
        self.blows.iter_mut().for_each(|blow| blow.lands = f64::NEG_INFINITY);
    }

    pub(crate) fn tableau(&self, now: f64) -> Tableau {
        let mut tableau = self.before.clone();
        self.blows.iter().filter(|blow| blow.lands <= now).for_each(|blow| tableau.suffer(blow));
        tableau
    }

    pub(crate) fn blow_under_way(&self, now: f64) -> Option<Blow> {
        self.blows.iter().copied().find(|blow| blow.phase(now).abs() <= 1.0)
    }
}
