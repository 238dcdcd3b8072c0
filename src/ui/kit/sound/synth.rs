//! Turns notes into samples.

use std::f32::consts::TAU;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

pub(super) const SAMPLES_PER_SECOND: f32 = 48_000.0;
/// A note swells for this long, so that it doesn't click.
const ATTACK_SECONDS: f32 = 0.005;

/// What a note sounds like.
#[derive(Clone, Copy)]
pub(super) enum Timbre {
    /// A sine with a little of its octave, like a wooden bar.
    Wood,
    /// A sine with a high overtone that fades early.
    Bell,
    /// Noise without the frequencies above the note's pitch.
    Noise,
}

/// One sound that starts quickly and then fades.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub timbre: Timbre,
    /// This and `length` are in seconds.
    pub start: f32,
    pub length: f32,
    /// Its pitch at its start and at its end, in semitones above middle C.
    pub pitch: [f32; 2],
    /// Its peak, where 1 is the loudest that can be played.
    pub level: f32,
}

pub(super) fn render(notes: &[Note]) -> Vec<f32> {
    let index = |seconds: f32| (seconds * SAMPLES_PER_SECOND) as usize;
    let end = notes.iter().map(|note| index(note.start) + index(note.length)).max();
    let mut samples = vec![0.0; end.unwrap_or(0)];
    for note in notes {
        note.add_to(&mut samples[index(note.start)..][..index(note.length)]);
    }
    samples
}

impl Note {
    fn add_to(self, samples: &mut [f32]) {
        const MIDDLE_C: f32 = 261.63;
        let (mut phase, mut smoothed, mut noise) = (0.0_f32, [0.0; 2], SmallRng::seed_from_u64(1));
        for (index, sample) in samples.iter_mut().enumerate() {
            let seconds = index as f32 / SAMPLES_PER_SECOND;
            let progress = seconds / self.length;
            let pitch = self.pitch[0] + (self.pitch[1] - self.pitch[0]) * progress;
            let step = TAU * MIDDLE_C * (pitch / 12.0).exp2() / SAMPLES_PER_SECOND;
            phase = (phase + step) % TAU;
            let wave = match self.timbre {
                Timbre::Wood => 0.85 * phase.sin() + 0.15 * (2.0 * phase).sin(),
                Timbre::Bell => {
                    0.8 * phase.sin() + 0.2 * (3.0 * phase).sin() * (-8.0 * progress).exp()
                }
                Timbre::Noise => {
                    smoothed[0] += step * (noise.random_range(-1.0..1.0) - smoothed[0]);
                    smoothed[1] += step * (smoothed[0] - smoothed[1]);
                    // Smoothing makes low noise quieter, and this makes up for it.
                    smoothed[1] / step.sqrt()
                }
            };
            let envelope = (seconds / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(3);
            *sample += wave * envelope * self.level;
        }
    }
}
