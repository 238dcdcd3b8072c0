//! The sound of each event of either game.

use crate::engine::chase::{Chase, ChaseEvent};
use crate::engine::rpg::{Ending, Fighter, RpgEvent, StatusChange};
use crate::ui::kit::sound::Sound;

pub(super) fn of_chase(event: &ChaseEvent, game: &Chase) -> Option<Sound> {
    Some(match event {
        ChaseEvent::GemTaken(_) => Sound::Gem((game.gems_taken() as usize).saturating_sub(1)),
        ChaseEvent::KeyTaken(_) => Sound::Key,
        ChaseEvent::DoorOpened(_) => Sound::Door,
        ChaseEvent::LeverPulled(_) => Sound::Lever,
        ChaseEvent::TraalAlerted(_) => Sound::Alert,
        ChaseEvent::OgreFell(_) => Sound::Fall,
        ChaseEvent::Caught(_) => Sound::Loss,
        ChaseEvent::Won => Sound::Win,
        ChaseEvent::ParchmentShown(_) | ChaseEvent::OgreStepped(..) => return None,
    })
}

pub(super) fn of_rpg(event: &RpgEvent) -> Option<Sound> {
    Some(match event {
        RpgEvent::Blow { damage: None, .. } => Sound::Miss,
        RpgEvent::Blow { spell: Some(_), .. } | RpgEvent::Changed(_, StatusChange::Turned) => {
            Sound::Spell
        }
        RpgEvent::Blow { lost: 0, .. }
        | RpgEvent::Changed(_, StatusChange::Guarding | StatusChange::Shielded(_)) => Sound::Guard,
        RpgEvent::Blow { at: Fighter::Monster(_), .. } => Sound::BlowAtMonster,
        RpgEvent::Blow { at: Fighter::Hero(_), .. } => Sound::BlowAtHero,
        RpgEvent::Drank { .. }
        | RpgEvent::Rested
        | RpgEvent::Changed(_, StatusChange::Healed(_) | StatusChange::Revived(_)) => {
            Sound::Healing
        }
        RpgEvent::Fell(Fighter::Monster(_)) => Sound::Fall,
        RpgEvent::Fell(Fighter::Hero(_)) => Sound::Loss,
        RpgEvent::FoundCoins(..)
        | RpgEvent::Bought(..)
        | RpgEvent::Sold(..)
        | RpgEvent::Paid(..) => Sound::Coins,
        RpgEvent::FoundKey => Sound::Key,
        RpgEvent::OpenedDoor | RpgEvent::Descended(_) => Sound::Door,
        RpgEvent::BattleBegan { .. } => Sound::Alert,
        RpgEvent::Chose(_) => Sound::Star(0),
        RpgEvent::BattleEnded(report) if report.ending == Ending::Won => Sound::Win,
        RpgEvent::Victory => Sound::Win,
        _ => return None,
    })
}
