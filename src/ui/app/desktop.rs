//! Opens the window on the desktop, and runs its event loop.

use std::cell::Cell;

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};
use winit::event_loop::EventLoop;

use super::App;
use super::launch::{LaunchOptions, TITLE};
use super::numpad::NumpadHandler;
use super::preferences::SMALLEST_WINDOW;
use crate::store::settings::Settings;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::{file_dialog, sound};

/// The room to leave for a title bar and the desktop's own bars, whose sizes no system tells
/// beforehand.
const WINDOW_DECORATIONS: Vec2 = vec2(16.0, 96.0);

/// What the system lacks, if the window can't be opened.
pub(crate) enum NoWindow {
    Display,
    Graphics,
}

/// Opens the window, and returns when it has been closed.
pub(crate) fn open_window(launch: LaunchOptions) -> Result<(), NoWindow> {
    let stored = Settings::load(&launch.home);
    let size = stored.clone().unwrap_or_default().window_size.map(f32::from);
    let icon = pieces::POTTER.image(16);
    let icon = IconData {
        rgba: icon.as_raw().to_vec(),
        width: icon.width() as u32,
        height: icon.height() as u32,
    };
    let viewport = ViewportBuilder::default()
        .with_app_id("mazewright")
        .with_icon(icon)
        .with_inner_size(SMALLEST_WINDOW.max(size.into()))
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let mut events = EventLoop::with_user_event();
    // Quit in the default menu ends the program with no close request, and so with no questions.
    // Without the menu, Cmd+Q reaches egui, which asks the window to close.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut events, false);
    let events = events.build().map_err(|_| NoWindow::Display)?;
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        has_opened.set(true);
        let ctx = &creation.egui_ctx;
        creation
            .winit_window()
            .into_iter()
            .for_each(|window| file_dialog::belong_to_window(ctx, window));
        sound::connect_to_device(ctx);
        Ok(Box::new(App::new(ctx, launch, stored)))
    });
    let mut app = NumpadHandler(eframe::create_native(TITLE, options, create, &events));
    events.run_app(&mut app).map_err(|_| NoWindow::Display)?;
    has_opened.get().then_some(()).ok_or(NoWindow::Graphics)
}

/// Maximises a window that would overhang the screen, which the desktop then fits exactly. Tells
/// whether the screen's size is known yet.
pub(super) fn fit_the_screen(ctx: &Context) -> bool {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else { return false };
    let (size, room) =
        (ctx.viewport_rect().size(), screen - WINDOW_DECORATIONS / ctx.zoom_factor());
    if size.x > room.x || size.y > room.y {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    true
}
