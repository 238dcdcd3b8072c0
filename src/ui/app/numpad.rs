//! Makes the numpad work the same with NumLock on or off.
//!
//! egui does not tell the numpad's digits from those of the top row, so they are marked on their
//! way from the system. Each is reported as the physical key that it stands for without NumLock,
//! such as an arrow, and `keys::Press` goes by that. The text that it types stays as it is.

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

/// Wraps eframe's event handler, to mark the numpad's keys before eframe sees them.
pub(super) struct NumpadHandler<'a>(pub EframeWinitApplication<'a>);

fn without_num_lock(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Numpad8 => KeyCode::ArrowUp,
        KeyCode::Numpad4 => KeyCode::ArrowLeft,
        KeyCode::Numpad6 => KeyCode::ArrowRight,
        KeyCode::Numpad2 => KeyCode::ArrowDown,
        KeyCode::Numpad5 => KeyCode::Space,
        KeyCode::Numpad7 => KeyCode::Home,
        KeyCode::Numpad1 => KeyCode::End,
        KeyCode::Numpad9 => KeyCode::PageUp,
        KeyCode::Numpad3 => KeyCode::PageDown,
        other => other,
    }
}

impl ApplicationHandler<UserEvent> for NumpadHandler<'_> {
    fn window_event(&mut self, events: &ActiveEventLoop, window: WindowId, mut event: WindowEvent) {
        if let WindowEvent::KeyboardInput { event: key, .. } = &mut event
            && let PhysicalKey::Code(code) = &mut key.physical_key
        {
            *code = without_num_lock(*code);
        }
        self.0.window_event(events, window, event);
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.0.resumed(events);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        self.0.new_events(events, cause);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        self.0.user_event(events, event);
    }

    fn device_event(&mut self, events: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.0.device_event(events, device, event);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.0.about_to_wait(events);
    }

    fn suspended(&mut self, events: &ActiveEventLoop) {
        self.0.suspended(events);
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        self.0.exiting(events);
    }

    fn memory_warning(&mut self, events: &ActiveEventLoop) {
        self.0.memory_warning(events);
    }
}
