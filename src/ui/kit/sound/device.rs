//! The system's sound device, through the C library miniaudio.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::{self, NonNull};
use std::sync::{Mutex, PoisonError};

use maudio_sys::ffi;

use super::mixer::Mixer;
use super::synth::SAMPLES_PER_SECOND;

/// PipeWire serves as PulseAudio too. ALSA is left out, because it prints errors where there is no
/// sound card.
const BACKENDS: [ffi::ma_backend; 3] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
];
const PERIOD_MILLISECONDS: u32 = 10;

/// An open device, which plays what its mixer holds while it is started.
pub(super) struct SoundDevice<'a> {
    /// This points to an initialised device on the heap, which miniaudio's own thread uses too.
    device: NonNull<ffi::ma_device>,
    _mixer: &'a Mutex<Mixer>,
}

impl<'a> SoundDevice<'a> {
    /// Returns `None` if the system has no device.
    pub(super) fn open(mixer: &'a Mutex<Mixer>) -> Option<Self> {
        // SAFETY: it only fills in a struct.
        let mut config =
            unsafe { ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback) };
        config.playback.format = ffi::ma_format_ma_format_f32;
        config.playback.channels = 1;
        config.sampleRate = SAMPLES_PER_SECOND as u32;
        config.periodSizeInMilliseconds = PERIOD_MILLISECONDS;
        config.dataCallback = Some(fill);
        config.pUserData = ptr::from_ref(mixer).cast_mut().cast();
        let device = NonNull::from(Box::leak(Box::<ffi::ma_device>::new_uninit())).cast();
        // SAFETY: every pointer is valid. The device never moves, and is closed before the mixer ends.
        unsafe {
            let result = ffi::ma_device_init_ex(
                BACKENDS.as_ptr(),
                BACKENDS.len() as u32,
                ptr::null(),
                &config,
                device.as_ptr(),
            );
            if result != ffi::ma_result_MA_SUCCESS {
                free(device);
                return None;
            }
        }
        Some(Self { device, _mixer: mixer })
    }

    pub(super) fn is_started(&self) -> bool {
        // SAFETY: the device is initialised.
        unsafe { ffi::ma_device_is_started(self.device.as_ptr()) != 0 }
    }

    /// Returns whether it is now started.
    pub(super) fn start(&mut self) -> bool {
        // SAFETY: the device is initialised.
        self.is_started()
            || unsafe { ffi::ma_device_start(self.device.as_ptr()) } == ffi::ma_result_MA_SUCCESS
    }

    pub(super) fn stop(&mut self) {
        // SAFETY: the device is initialised.
        unsafe { ffi::ma_device_stop(self.device.as_ptr()) };
    }
}

impl Drop for SoundDevice<'_> {
    fn drop(&mut self) {
        // SAFETY: closing the device ends its thread, after which nothing else uses it.
        unsafe {
            ffi::ma_device_uninit(self.device.as_ptr());
            free(self.device);
        }
    }
}

/// # Safety
/// The device must have been allocated by [`SoundDevice::open`], and must not be in use.
unsafe fn free(device: NonNull<ffi::ma_device>) {
    drop(unsafe { Box::from_raw(device.cast::<MaybeUninit<ffi::ma_device>>().as_ptr()) });
}

/// Miniaudio calls this on its own thread whenever it needs samples.
unsafe extern "C" fn fill(
    device: *mut ffi::ma_device,
    output: *mut c_void,
    _: *const c_void,
    count: u32,
) {
    // SAFETY: `open` put the mixer there, and asked for one channel of `f32`. Miniaudio gives a buffer
    // of `count` such samples, filled with zeros.
    let (mixer, output) = unsafe {
        (
            &*(*device).pUserData.cast::<Mutex<Mixer>>(),
            std::slice::from_raw_parts_mut(output.cast::<f32>(), count as usize),
        )
    };
    mixer.lock().unwrap_or_else(PoisonError::into_inner).fill(output);
}
