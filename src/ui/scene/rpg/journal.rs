//! The log of a game. It keeps events and words them when drawn, so it follows the language.

use std::collections::VecDeque;

use egui::{Color32, Context, Label, ScrollArea, Ui};

use super::{intents, names, parts, stage, words};
use crate::engine::cancel::Cancel;
use crate::engine::game::{Game, Run};
use crate::engine::rpg::{Ending, Event, Fighter, Form, HeroId, Monster, Rpg, RpgMode};
use crate::i18n::{Entry as _, t};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;

const MOST_ENTRIES: usize = 150;

/// One line of the log.
struct Entry {
    event: Event,
    /// The monsters that the event's ids stand for.
    monsters: Vec<Monster>,
    /// The time at which the line appears, so that a blow is logged when it is seen to land.
    due: f64,
}

/// The last events of a game.
#[derive(Default)]
pub(crate) struct Journal {
    entries: VecDeque<Entry>,
    /// The job that replays a resumed game, to find the entries from before it was saved.
    earlier: Option<Job<VecDeque<Entry>>>,
}

impl Journal {
    /// Starts the log of a game that begins or is resumed.
    pub(crate) fn of(ctx: &Context, run: &Run<Rpg>) -> Self {
        let run = run.clone();
        let is_resumed = !run.actions().is_empty();
        let recall = move |cancel: &Cancel| {
            let (mut journal, mut game) = (Self::default(), run.opening());
            let first_shown = run.actions().len().saturating_sub(MOST_ENTRIES);
            for (place, action) in run.actions().iter().enumerate() {
                cancel.check()?;
                if let Some(events) = game.apply(action).ok().filter(|_| place >= first_shown) {
                    journal.recall(&game, &events);
                }
            }
            Ok(journal.entries)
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

    pub(crate) fn record(&mut self, ctx: &Context, game: &Rpg, events: &[Event]) {
        self.catch_up();
        self.add(game, events, stage::schedule(ctx, events).map(|(_, due)| due));
    }

    /// Logs what happened a while ago.
    pub(crate) fn recall(&mut self, game: &Rpg, events: &[Event]) {
        self.add(game, events, std::iter::repeat(f64::NEG_INFINITY));
    }

    fn add(&mut self, game: &Rpg, events: &[Event], times: impl Iterator<Item = f64>) {
        let ended = events.iter().find_map(|event| match event {
            Event::BattleEnded(report) => Some(&report.monsters),
            _ => None,
        });
        let monsters = ended.or(game.battle().map(|battle| &battle.monsters));
        for (event, due) in events.iter().zip(times) {
            if *event != Event::Reached {
                let monsters = monsters.cloned().unwrap_or_default();
                self.entries.push_back(Entry { event: event.clone(), monsters, due });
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

impl Entry {
    fn color(&self, palette: &Palette) -> Color32 {
        match &self.event {
            Event::Blow { damage: None, .. } | Event::EffectEnded(..) => palette.muted,
            Event::Blow { at: Fighter::Hero(_), .. } | Event::Fell(Fighter::Hero(_)) => palette.red,
            Event::BattleEnded(report) if report.ending != Ending::Won => palette.red,
            Event::Fell(_) | Event::BattleEnded(_) | Event::Drank { .. } | Event::Rested => {
                palette.green
            }
            Event::FoundCoins(..) | Event::FoundItem(..) | Event::Chose(_) | Event::Victory => {
                palette.yellow
            }
            Event::BattleBegan { .. } | Event::RoundBegan(_) | Event::Descended(_) => {
                palette.accent
            }
            Event::Changed(who, change) => intents::change(*who, *change, palette).1,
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
            Event::Reached => String::new(),
            Event::Used(who, skill) => t!("rpg-log-used", hero = hero(who), skill = skill.name()),
            Event::Changed(who, change) => {
                format!("{}: {}", name(who), intents::change(who, change, palette).0)
            }
            Event::Chose(perk) => t!("rpg-log-chose", perk = perk.name()),
            Event::Rested => t!("rpg-log-rested"),
            Event::Descended(number) => t!("rpg-log-descended", number = number),
            Event::FoundCoins(who, coins) => match game.mode() {
                RpgMode::World(_) => t!("rpg-log-coins", hero = hero(who), coins = coins),
                RpgMode::Expedition => t!("rpg-log-chest", coins = coins),
            },
            Event::FoundItem(who, it) => t!("rpg-log-found", hero = hero(who), item = item(it)),
            Event::Bought(who, it) => {
                t!("rpg-log-bought", hero = hero(who), item = item(it), coins = it.price())
            }
            Event::Sold(who, it) => {
                t!("rpg-log-sold", hero = hero(who), item = item(it), coins = it.selling_price())
            }
            Event::Equipped(who, it) => t!("rpg-log-equipped", hero = hero(who), item = item(it)),
            Event::Unequipped(who, it) => {
                t!("rpg-log-unequipped", hero = hero(who), item = item(it))
            }
            Event::Drank { hero: who, potion, gain } => {
                let gain = match potion.form {
                    Form::Potion(kind) => words::gain(kind, gain),
                    _ => gain.to_string(),
                };
                t!("rpg-log-drank", hero = hero(who), item = item(potion), gain = gain)
            }
            Event::Gave(from, it, to) => {
                t!("rpg-log-gave", hero = hero(from), item = item(it), other = hero(to))
            }
            Event::Paid(from, coins, to) => {
                let coins = t!("rpg-coins", coins = coins);
                t!("rpg-log-gave", hero = hero(from), item = coins, other = hero(to))
            }
            Event::BattleBegan { guardians } => match game.mode() {
                RpgMode::World(_) if guardians => t!("rpg-log-guardians"),
                RpgMode::World(_) | RpgMode::Expedition => t!("rpg-log-battle"),
            },
            Event::RoundBegan(round) => t!("rpg-round", round = round),
            Event::Blow { by, at, damage: Some(hp), .. } if by == at => {
                t!("rpg-log-own-blow", name = name(by), damage = hp)
            }
            Event::Blow { by, at, spell, damage, .. } => {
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
            Event::Fell(who @ Fighter::Hero(_)) => t!("rpg-log-fainted", name = name(who)),
            Event::Fell(who) => t!("rpg-log-fell", name = name(who)),
            Event::EffectEnded(who, school) => {
                let name = name(Fighter::Monster(who));
                t!("rpg-log-wore-off", school = words::school(school), name = name)
            }
            Event::BattleEnded(ref report) => match (report.ending, game.mode()) {
                (Ending::Won, _) => t!("rpg-log-won"),
                (Ending::Defeat, RpgMode::World(_)) => t!("rpg-log-defeat"),
                (Ending::GaveUp, RpgMode::World(_)) => t!("rpg-log-gave-up"),
                (Ending::Defeat, RpgMode::Expedition) => t!("rpg-run-lost"),
                (Ending::GaveUp, RpgMode::Expedition) => t!("rpg-fled"),
            },
            Event::Victory => t!("rpg-victory"),
        }
    }
}
