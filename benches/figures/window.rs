//! The whole app without a display or a GPU.

use egui::{Context, Event, Key, Modifiers, RawInput, Rect, Shape, pos2};

use crate::store::settings::Settings;
use crate::ui::app::{App, Launch};

pub(crate) fn press(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

pub(crate) struct Window {
    ctx: Context,
    pub app: App,
    frame: eframe::Frame,
    /// Every text that the last frame painted.
    pub texts: Vec<String>,
}

impl Window {
    /// At 1920×1200, in English.
    pub(crate) fn open(launch: Launch) -> Self {
        let ctx = Context::default();
        let language = Some(crate::i18n::Language::English);
        let app = App::new(&ctx, launch, Ok(Settings { language, ..Settings::default() }));
        Self { ctx, app, frame: eframe::Frame::_new_kittest(), texts: Vec::new() }
    }

    /// All of a frame's work on the CPU: input, layout and tessellation.
    pub(crate) fn frame(&mut self, mut events: Vec<Event>) {
        let releases = events.iter().filter_map(|event| match *event {
            Event::Key { key, physical_key, modifiers, .. } => {
                Some(Event::Key { key, physical_key, pressed: false, repeat: false, modifiers })
            }
            _ => None,
        });
        events.extend(releases.collect::<Vec<_>>());
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1920.0, 1200.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            eframe::App::logic(&mut self.app, ui.ctx(), &mut self.frame);
            eframe::App::ui(&mut self.app, ui, &mut self.frame);
        });
        output.textures_delta.clear();
        let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        self.texts = texts.collect();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }
}
