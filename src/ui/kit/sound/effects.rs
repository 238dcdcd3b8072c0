//! Every sound of the app, as notes. The tuned ones keep to the five notes C, D, E, G and A, so
//! that any two of them go together.

use super::synth::Note;
use super::synth::Timbre::{self, Bell, Noise, Wood};

/// One sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A gem is taken, after this many others. Each is one note higher, so that they don't tire.
    Gem(usize),
    Key,
    Door,
    Lever,
    /// A monster notices Potter, or a battle begins.
    Alert,
    /// A monster falls.
    Fall,
    /// Potter is caught, or a hero faints.
    Loss,
    Win,
    /// A win earns the star with this index.
    Star(usize),
    BlowAtMonster,
    BlowAtHero,
    Miss,
    Spell,
    Guard,
    Healing,
    Coins,
}

/// Returns the pitch of a step of the five-note scale, counted from middle C.
fn scale(step: usize) -> f32 {
    [0.0, 2.0, 4.0, 7.0, 9.0][step % 5] + 12.0 * (step / 5) as f32
}

fn note(timbre: Timbre, pitch: [f32; 2], length: f32, level: f32) -> Note {
    Note { timbre, start: 0.0, length, pitch, level }
}

/// Returns steps of the scale that follow one another, `gap` seconds apart.
fn tune(timbre: Timbre, steps: &[usize], gap: f32, length: f32, level: f32) -> Vec<Note> {
    let at = |(place, step): (usize, &usize)| Note {
        start: place as f32 * gap,
        ..note(timbre, [scale(*step); 2], length, level)
    };
    steps.iter().enumerate().map(at).collect()
}

impl Sound {
    pub(super) fn notes(self) -> Vec<Note> {
        let later = |start, note| Note { start, ..note };
        match self {
            Self::Gem(before) => tune(Bell, &[3 + before % 8], 0.0, 0.35, 0.3),
            Self::Key => tune(Bell, &[8, 11, 10], 0.045, 0.18, 0.16),
            Self::Door => vec![
                note(Noise, [2.0, 14.0], 0.22, 0.3),
                later(0.14, note(Wood, [-10.0, -15.0], 0.18, 0.4)),
            ],
            Self::Lever => vec![
                note(Wood, [9.0, 7.0], 0.05, 0.3),
                later(0.08, note(Wood, [-3.0, -5.0], 0.1, 0.35)),
            ],
            Self::Alert => tune(Wood, &[1, 4], 0.08, 0.18, 0.28),
            Self::Fall => vec![note(Wood, [4.0, -15.0], 0.35, 0.3)],
            Self::Loss => tune(Wood, &[4, 2, 0], 0.13, 0.45, 0.28),
            Self::Win => tune(Bell, &[3, 5, 7, 8], 0.09, 0.55, 0.2),
            Self::Star(index) => tune(Bell, &[9 + index], 0.0, 0.5, 0.2),
            Self::BlowAtMonster => {
                vec![note(Noise, [30.0, 12.0], 0.1, 0.3), note(Wood, [-3.0, -10.0], 0.12, 0.3)]
            }
            Self::BlowAtHero => {
                vec![note(Noise, [14.0, 0.0], 0.13, 0.3), note(Wood, [-10.0, -17.0], 0.18, 0.38)]
            }
            Self::Miss => vec![note(Noise, [18.0, 34.0], 0.16, 0.2)],
            Self::Spell => {
                vec![note(Bell, [7.0, 21.0], 0.28, 0.2), note(Noise, [24.0, 36.0], 0.22, 0.1)]
            }
            Self::Guard => vec![note(Bell, [-3.0; 2], 0.2, 0.22), note(Bell, [4.0; 2], 0.14, 0.12)],
            Self::Healing => tune(Wood, &[5, 7, 8], 0.06, 0.3, 0.15),
            Self::Coins => tune(Bell, &[10, 12], 0.055, 0.22, 0.15),
        }
    }
}

#[test]
fn every_effect_is_short_and_soft_starts_at_once_and_ends_without_a_click() {
    use super::synth::{SAMPLES_PER_SECOND, render};
    use Sound::*;
    let others = [
        Key,
        Door,
        Lever,
        Alert,
        Fall,
        Loss,
        Win,
        BlowAtMonster,
        BlowAtHero,
        Miss,
        Spell,
        Guard,
        Healing,
        Coins,
    ];
    for sound in (0..12).map(Gem).chain((0..3).map(Star)).chain(others) {
        let samples = render(&sound.notes());
        let peak = |part: &[f32]| part.iter().fold(0.0, |peak: f32, it| peak.max(it.abs()));
        assert!((0.08..0.6).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
        assert!(samples.len() < SAMPLES_PER_SECOND as usize, "{sound:?}");
        assert!(samples[0] == 0.0 && peak(&samples[..960]) > 0.03, "{sound:?}");
        assert!(peak(&samples[samples.len() - 48..]) < 0.001, "{sound:?}");
    }
}
