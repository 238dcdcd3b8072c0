//! The log of a game. It keeps events and turns them into text when drawn, so that it follows a
//! change of language.

use std::collections::VecDeque;

use egui::{Color32, Context, Label, ScrollArea, Ui};

use super::{battle_view, intents, names, parts, words};
use crate::engine::cancel::Cancel;
use crate::engine::game::{Game, Run};
use crate::engine::rpg::{
    Ending, Fighter, Form, HeroId, PerkSource, Rpg, RpgEvent, RpgMode, RpgMonster,
};
use crate::i18n::{ContentEntry as _, t};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;

const MOST_ENTRIES: usize = 150;

/// One line of the log.
struct LogEntry {
    event: RpgEvent,
    /// The monsters that the event's ids stand for.
    monsters: Vec<RpgMonster>,
    /// The time at which the line appears, so that a blow is logged when it is seen to land.
    due: f64,
}

/// The last events of a game.
#[derive(Default)]
pub(crate) struct EventLog {
    entries: VecDeque<LogEntry>,
    /// The job that replays a resumed game, to find the entries from before it was saved.
    earlier: Option<Job<VecDeque<LogEntry>>>,
}

impl EventLog {
    /// Starts the log of a game that begins or is resumed.
    pub(crate) fn of(ctx: &Context, run: &Run<Rpg>) -> Self {
        let run = run.clone();
        let is_resumed = !run.actions().is_empty();
        let recall = move |cancel: &Cancel| {
            let (mut event_log, mut game) = (Self::default(), run.opening());
            let first_shown = run.actions().len().saturating_sub(MOST_ENTRIES);
            for (place, action) in run.actions().iter().enumerate() {
                cancel.check()?;
                if let Some(events) = game.apply(action).ok().filter(|_| place >= first_shown) {
                    event_log.recall(&game, &events);
                }
            }
            Ok(event_log.entries)
        };
        Self { entries: VecDeque::new(), earlier: is_resumed.then(|| Job::spawn(ctx, recall)) }
    }

    /// Puts the entries from before the game was resumed in front, once they have been found.
    pub(crate) fn take_earlier(&mut self) {
        if let Some(Ok(mut earlier)) = Job::finish(&mut self.earlier) {
            earlier.append(&mut self.entries);
            self.entries = earlier;
        }
    }

    pub(crate) fn record(&mut self, ctx: &Context, game: &Rpg, events: &[RpgEvent]) {
        self.catch_up();
        self.add(game, events, battle_view::schedule(ctx, events).map(|(_, due)| due));
    }

    /// Logs what happened a while ago.
    pub(crate) fn recall(&mut self, game: &Rpg, events: &[RpgEvent]) {
        self.add(game, events, std::iter::repeat(f64::NEG_INFINITY));
    }

    fn add(&mut self, game: &Rpg, events: &[RpgEvent], times: impl Iterator<Item = f64>) {
        let ended = events.iter().find_map(|event| match event {
            RpgEvent::BattleEnded(report) => Some(&report.monsters),
            _ => None,
        });
        let monsters = ended.or(game.battle().map(|battle| &battle.monsters));
        for (event, due) in events.iter().zip(times) {
            if *event != RpgEvent::Reached {
                let monsters = monsters.cloned().unwrap_or_default();
                self.entries.push_back(LogEntry { event: event.clone(), monsters, due });
            }
        }
        self.entries.drain(..self.entries.len().saturating_sub(MOST_ENTRIES));
    }

    /// Shows the entries that were waiting for their blow.
    pub(crate) fn catch_up(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.due = f64::NEG_INFINITY);
    }

    pub(crate) fn show(&self, ui: &mut Ui, game: &Rpg) {
        let (palette, now) = (Palette::of(ui), ui.time());
        if let Some(next) = self.entries.iter().find(|entry| entry.due > now) {
            ui.request_repaint_after_secs((next.due - now) as f32);
        }
        let area = ScrollArea::vertical().id_salt("journal").min_scrolled_height(0.0);
        area.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            parts::tighten(ui);
            if self.entries.is_empty() && self.earlier.is_none() {
                ui.label(parts::small(t!("rpg-log-empty"), palette.muted));
            }
            for entry in self.entries.iter().filter(|entry| entry.due <= now) {
                ui.add(
                    Label::new(parts::small(entry.text(game, palette), entry.color(palette)))
                        .wrap(),
                );
            }
        });
    }
}

impl LogEntry {
    fn color(&self, palette: &Palette) -> Color32 {
        match &self.event {
            RpgEvent::Blow { damage: None, .. } | RpgEvent::EffectEnded(..) => palette.muted,
            RpgEvent::Blow { at: Fighter::Hero(_), .. } | RpgEvent::Fell(Fighter::Hero(_)) => {
                palette.red
            }
            RpgEvent::BattleEnded(report) if report.ending != Ending::Won => palette.red,
            RpgEvent::Fell(_)
            | RpgEvent::BattleEnded(_)
            | RpgEvent::Drank { .. }
            | RpgEvent::Rested => palette.green,
            RpgEvent::FoundCoins(..)
            | RpgEvent::FoundItem(..)
            | RpgEvent::Chose(_)
            | RpgEvent::FoundKey
            | RpgEvent::Victory => palette.yellow,
            RpgEvent::BattleBegan { .. } | RpgEvent::RoundBegan(_) | RpgEvent::Descended(_) => {
                palette.accent
            }
            RpgEvent::Changed(who, change) => intents::change(*who, *change, palette).1,
            _ => palette.text,
        }
    }

    fn text(&self, game: &Rpg, palette: &Palette) -> String {
        let hero = |id: HeroId| game.party()[id].name.as_str();
        let item = |item| names::item(game, item);
        let name = |fighter| match fighter {
            Fighter::Hero(id) => hero(id).to_owned(),
            Fighter::Monster(id) => names::monster(game, &self.monsters[id]),
        };
        match self.event {
            RpgEvent::Reached => String::new(),
            RpgEvent::Used(who, skill) => {
                t!("rpg-log-used", hero = hero(who), skill = skill.name())
            }
            RpgEvent::Changed(who, change) => {
                format!("{}: {}", name(who), intents::change(who, change, palette).0)
            }
            RpgEvent::Chose(perk) if perk.source == PerkSource::Reward => {
                t!("rpg-log-reward", reward = perk.name())
            }
            RpgEvent::Chose(perk) => t!("rpg-log-chose", perk = perk.name()),
            RpgEvent::FoundKey => t!("rpg-log-key"),
            RpgEvent::OpenedDoor => t!("rpg-log-door"),
            RpgEvent::Met(event) => event.story(),
            RpgEvent::Decided(event, choice) => {
                format!("{}: {}", event.name(), event.choice(choice))
            }
            RpgEvent::Rested => t!("rpg-log-rested"),
            RpgEvent::Descended(number) => t!("rpg-log-descended", number = number),
            RpgEvent::FoundCoins(who, coins) => match game.mode() {
                RpgMode::World(_) => t!("rpg-log-coins", hero = hero(who), coins = coins),
                RpgMode::Expedition => t!("rpg-log-chest", coins = coins),
            },
            RpgEvent::FoundItem(who, it) => t!("rpg-log-found", hero = hero(who), item = item(it)),
            RpgEvent::Bought(who, it) => {
                t!("rpg-log-bought", hero = hero(who), item = item(it), coins = it.price())
            }
            RpgEvent::Sold(who, it) => {
                t!("rpg-log-sold", hero = hero(who), item = item(it), coins = it.selling_price())
            }
            RpgEvent::Equipped(who, it) => {
                t!("rpg-log-equipped", hero = hero(who), item = item(it))
            }
            RpgEvent::Unequipped(who, it) => {
                t!("rpg-log-unequipped", hero = hero(who), item = item(it))
            }
            RpgEvent::Drank { hero: who, potion, gain } => {
                let gain = match potion.form {
                    Form::Potion(kind) => words::gain(kind, gain),
                    _ => gain.to_string(),
                };
                t!("rpg-log-drank", hero = hero(who), item = item(potion), gain = gain)
            }
            RpgEvent::Gave(from, it, to) => {
                t!("rpg-log-gave", hero = hero(from), item = item(it), other = hero(to))
            }
            RpgEvent::Paid(from, coins, to) => {
                let coins = t!("rpg-coins", coins = coins);
                t!("rpg-log-gave", hero = hero(from), item = coins, other = hero(to))
            }
            RpgEvent::BattleBegan { guardians } => match game.mode() {
                RpgMode::World(_) if guardians => t!("rpg-log-guardians"),
                RpgMode::World(_) | RpgMode::Expedition => t!("rpg-log-battle"),
            },
            RpgEvent::RoundBegan(round) => t!("rpg-round", round = round),
            RpgEvent::Blow { by, at, damage: Some(hp), .. } if by == at => {
                t!("rpg-log-own-blow", name = name(by), damage = hp)
            }
            RpgEvent::Blow { by, at, damage: Some(hp), shielded: shielded @ 1.., .. } => {
                t!(
                    "rpg-log-shielded",
                    by = name(by),
                    at = name(at),
                    damage = hp,
                    shielded = shielded
                )
            }
            RpgEvent::Blow { by, at, spell, damage, .. } => {
                match (name(by), name(at), spell, damage) {
                    (by, at, None, Some(hp)) => t!("rpg-log-hit", by = by, at = at, damage = hp),
                    (by, at, None, None) => t!("rpg-log-dodged", by = by, at = at),
                    (by, at, Some(spell), Some(hp)) => {
                        t!("rpg-log-cast", by = by, at = at, spell = item(spell), damage = hp)
                    }
                    (by, at, Some(spell), None) => {
                        t!("rpg-log-cast-dodged", by = by, at = at, spell = item(spell))
                    }
                }
            }
            RpgEvent::Fell(who @ Fighter::Hero(_)) => t!("rpg-log-fainted", name = name(who)),
            RpgEvent::Fell(who) => t!("rpg-log-fell", name = name(who)),
            RpgEvent::EffectEnded(who, school) => {
                let name = name(Fighter::Monster(who));
                t!("rpg-log-wore-off", school = words::school(school), name = name)
            }
            RpgEvent::BattleEnded(ref report) => match (report.ending, game.mode()) {
                (Ending::Won, _) => t!("rpg-log-won"),
                (Ending::Defeat, RpgMode::World(_)) => t!("rpg-log-defeat"),
                (Ending::GaveUp, RpgMode::World(_)) => t!("rpg-log-gave-up"),
                (Ending::Defeat, RpgMode::Expedition) => t!("rpg-run-lost"),
                (Ending::GaveUp, RpgMode::Expedition) => t!("rpg-fled"),
            },
            RpgEvent::Victory => t!("rpg-victory"),
        }
    }
}
