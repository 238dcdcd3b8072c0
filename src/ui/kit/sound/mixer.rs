//! Adds up the sounds that are playing.

use super::Sound;
use super::synth::SAMPLES_PER_SECOND;

/// A sound is left out if the same one begins within this time of it, as in a fast replay.
const LEAST_SECONDS_APART: f32 = 0.05;

/// One sound that is playing, or waiting to.
struct Voice {
    sound: Sound,
    samples: Vec<f32>,
    /// The index of its next sample, which is negative while it waits.
    position: isize,
}

#[derive(Default)]
pub(super) struct Mixer {
    voices: Vec<Voice>,
    pub volume_percent: u8,
}

impl Mixer {
    pub(super) fn add(&mut self, sound: Sound, samples: Vec<f32>, delay_seconds: f32) {
        let position = -(delay_seconds * SAMPLES_PER_SECOND) as isize;
        let least_apart = (LEAST_SECONDS_APART * SAMPLES_PER_SECOND) as usize;
        let is_same =
            |voice: &Voice| voice.sound == sound && voice.position.abs_diff(position) < least_apart;
        if !self.voices.iter().any(is_same) {
            self.voices.push(Voice { sound, samples, position });
        }
    }

    pub(super) fn drop_waiting(&mut self) {
        self.voices.retain(|voice| voice.position >= 0);
    }

    pub(super) fn drop_all(&mut self) {
        self.voices.clear();
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Writes the next samples. However many sounds meet, they stay below full scale.
    pub(super) fn fill(&mut self, output: &mut [f32]) {
        // The ear hears the square of the volume as an even rise.
        let gain = (f32::from(self.volume_percent.min(100)) / 100.0).powi(2);
        for (offset, sample) in (0..).zip(&mut *output) {
            let at = |voice: &Voice| {
                voice.samples.get(usize::try_from(voice.position + offset).ok()?).copied()
            };
            *sample = 0.95 * (gain * self.voices.iter().filter_map(at).sum::<f32>()).tanh();
        }
        self.voices.retain_mut(|voice| {
            voice.position += output.len() as isize;
            voice.position < voice.samples.len() as isize
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_second(mixer: &mut Mixer) -> Vec<f32> {
        let mut output = vec![1.0; SAMPLES_PER_SECOND as usize];
        output.chunks_mut(480).for_each(|chunk| mixer.fill(chunk));
        output
    }

    #[test]
    fn a_sound_waits_for_its_time_unless_it_is_dropped() {
        let mut mixer = Mixer { volume_percent: 100, ..Mixer::default() };
        mixer.add(Sound::Key, vec![0.5; 10], 0.5);
        assert_eq!(next_second(&mut mixer).iter().position(|it| *it != 0.0), Some(24_000));
        assert!(mixer.is_silent());

        mixer.add(Sound::Key, vec![0.5; 10], 0.0);
        mixer.add(Sound::Door, vec![0.5; 10], 0.5);
        mixer.drop_waiting();
        assert_eq!(next_second(&mut mixer).iter().filter(|it| **it != 0.0).count(), 10);
    }

    #[test]
    fn many_sounds_at_once_do_not_clip_and_the_same_one_is_not_doubled() {
        let mut mixer = Mixer { volume_percent: 100, ..Mixer::default() };
        (0..40).for_each(|gem| mixer.add(Sound::Gem(gem / 2), vec![0.5; 10], 0.0));
        assert_eq!(mixer.voices.len(), 20);
        assert!((0.9..1.0).contains(&next_second(&mut mixer)[0]));
    }
}
