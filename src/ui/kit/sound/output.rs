//! The thread that owns the sound device. It runs the device only while there is something to hear,
//! so that an idle window uses no CPU.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::device::SoundDevice;
use super::mixer::Mixer;
use super::{SoundRequest, synth};

/// The device is stopped when nothing has been asked for during this time.
const IDLE: Duration = Duration::from_secs(3);
/// While there is no device, it is looked for at most this often.
const RETRY: Duration = Duration::from_secs(10);

/// Plays what is asked for, until the window closes.
pub(super) fn serve(requests: &Receiver<SoundRequest>) {
    let mixer = Mutex::new(Mixer::default());
    let (mut device, mut last_tried) = (SoundDevice::open(&mixer), Instant::now());
    loop {
        let request = match device.as_mut().filter(|device| device.is_started()) {
            None => requests.recv().ok(),
            Some(device) => match requests.recv_timeout(IDLE) {
                Err(RecvTimeoutError::Timeout) => {
                    if lock(&mixer).is_silent() {
                        device.stop();
                    }
                    continue;
                }
                received => received.ok(),
            },
        };
        match request {
            None => return,
            Some(SoundRequest::SetVolume(percent)) => lock(&mixer).volume_percent = percent,
            Some(SoundRequest::DropWaiting) => lock(&mixer).drop_waiting(),
            Some(SoundRequest::Play(..)) if lock(&mixer).volume_percent == 0 => {}
            Some(SoundRequest::Play(sound, delay)) => {
                if device.is_none() && last_tried.elapsed() > RETRY {
                    last_tried = Instant::now();
                    device = SoundDevice::open(&mixer);
                }
                let Some(playing) = &mut device else { continue };
                let samples = synth::render(&sound.notes());
                lock(&mixer).add(sound, samples, delay);
                if !playing.start() {
                    device = None;
                    lock(&mixer).drop_all();
                }
            }
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
