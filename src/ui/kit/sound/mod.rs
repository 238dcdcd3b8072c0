//! Short sound effects. A screen asks for one through egui's context, and another thread plays it.

mod device;
mod effects;
mod mixer;
mod output;
mod synth;

use std::sync::mpsc::{self, Receiver, Sender};

pub(crate) use effects::Sound;
use egui::{Context, Id};

/// What the window asks of the thread that plays sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SoundRequest {
    /// Plays the sound after this many seconds.
    Play(Sound, f32),
    /// Drops the sounds that have not yet begun.
    DropWaiting,
    /// Sets the volume in percent. At 0, sounds are not played at all.
    SetVolume(u8),
}

/// Starts the thread that plays sounds. Without this call the app is silent, as it is in tests.
pub(crate) fn connect_to_device(ctx: &Context) {
    let requests = listen(ctx);
    std::thread::spawn(move || output::serve(&requests));
}

/// Returns the channel on which all later requests arrive.
pub(crate) fn listen(ctx: &Context) -> Receiver<SoundRequest> {
    let (sender, requests) = mpsc::channel();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, sender));
    requests
}

pub(crate) fn request(ctx: &Context, request: SoundRequest) {
    if let Some(sender) = ctx.data(|data| data.get_temp::<Sender<SoundRequest>>(Id::NULL)) {
        // If the thread has ended, there is nothing to hear, and nothing to report.
        let _ = sender.send(request);
    }
}

impl Sound {
    /// Plays the sound at this time of the window's clock, or at once if that has passed.
    pub(crate) fn play_at(self, ctx: &Context, time: f64) {
        request(ctx, SoundRequest::Play(self, (time - ctx.time()).max(0.0) as f32));
    }

    pub(crate) fn play(self, ctx: &Context) {
        request(ctx, SoundRequest::Play(self, 0.0));
    }
}
