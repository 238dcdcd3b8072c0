//! Applies the settings to the window, keeps them on disk, and lets the user change them.

use egui::{Context, Grid, Slider, Ui, Vec2, vec2};

use crate::i18n::{Language, t};
use crate::store::StoreError;
use crate::store::settings::{Settings, Theme};
use crate::ui::kit::sound::{self, Sound, SoundRequest};
use crate::ui::kit::theme::{DisplayOptions, GAP, GAP_LARGE};
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::Shell;

/// The size in points that every screen is laid out to fit in.
pub(crate) const LEAST_WINDOW: Vec2 = vec2(960.0, 600.0);
/// The smallest size that the window can have. A window that is smaller than [`LEAST_WINDOW`] has
/// its content scaled down, to about two thirds at this size.
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(640.0, 400.0);
const SCALES: [u16; 5] = [100, 125, 150, 175, 200];

/// Notices changes to the shell's settings, so as to apply and save them.
pub(crate) struct Preferences {
    /// The settings as they were last applied to the window.
    applied: Settings,
    /// The settings as this window last read or wrote them. It is `None` if the file is damaged or
    /// from a newer version, and so must be left alone.
    saved: Option<Settings>,
}

impl Preferences {
    pub(crate) fn new(shell: &mut Shell, unreadable: Option<StoreError>) -> Self {
        apply(&shell.ctx, &shell.settings);
        if let Some(error) = &unreadable {
            shell.notices.fail(t!("settings-unreadable", cause = error.to_string()));
        }
        Self {
            applied: shell.settings.clone(),
            saved: unreadable.is_none().then(|| shell.settings.clone()),
        }
    }

    /// Applies and saves the settings if they have changed. Call it every frame.
    pub(crate) fn update(&mut self, shell: &mut Shell) {
        let window = shell.ctx.viewport_rect().size() * shell.ctx.zoom_factor();
        // A size changes many times in one drag, so it is saved only along with something else.
        shell.settings.window_size = [window.x, window.y].map(|side| side.round() as u16);
        self.applied.window_size = shell.settings.window_size;
        if self.applied != shell.settings {
            self.applied = shell.settings.clone();
            apply(&shell.ctx, &shell.settings);
            self.save(shell);
        }
        let zoom = f32::from(usable_scale(&shell.settings)) / 100.0;
        shell.ctx.set_zoom_factor(zoom);
    }

    pub(crate) fn save(&mut self, shell: &Shell) {
        if let Some(saved) = &mut self.saved {
            shell.store.change_settings(saved, &shell.settings);
            saved.clone_from(&shell.settings);
        }
    }
}

/// Returns the chosen scale in percent, lowered if the screens would not fit the window at it.
fn usable_scale(settings: &Settings) -> u16 {
    let room = (Vec2::from(settings.window_size.map(f32::from)) / LEAST_WINDOW).min_elem();
    // The scale goes in steps of 5%. Otherwise rounding could make the size and the scale change
    // each other in every frame.
    let most = (room * 20.0 + 0.1) as u16;
    settings.scale_percent.min(most.saturating_mul(5)).max(65)
}

fn apply(ctx: &Context, settings: &Settings) {
    // Tests read English on any system.
    let automatic = || if cfg!(test) { Language::English } else { Language::of_system() };
    settings.language.unwrap_or_else(automatic).make_current();
    ctx.set_theme(match settings.theme {
        Theme::Dark => egui::Theme::Dark,
        Theme::Light => egui::Theme::Light,
    });
    sound::request(ctx, SoundRequest::SetVolume(volume(settings)));
    let (reduced_motion, classic) = (settings.reduced_motion, settings.classic_board);
    DisplayOptions {
        reduced_motion,
        classic,
        system_dialogs: settings.system_file_dialog && !cfg!(test),
    }
    .apply(ctx);
    ctx.request_repaint();
}

fn volume(settings: &Settings) -> u8 {
    if settings.muted { 0 } else { settings.volume_percent }
}

/// Shows the slider for the volume. Moving it ends the muting, and plays a note at the new volume.
fn volume_slider(ui: &mut Ui, settings: &mut Settings) {
    let mut percent = volume(settings);
    let slider = Slider::new(&mut percent, 0..=100).step_by(5.0).suffix("%");
    let slider = ui.add(slider).accessible_name(t!("settings-volume"));
    if slider.changed() && percent != volume(settings) {
        settings.muted = false;
        settings.volume_percent = percent;
        sound::request(ui, SoundRequest::SetVolume(percent));
        Sound::Gem(2).play(ui);
    }
}

pub(crate) fn dialog(shell: &mut Shell) -> Reply<()> {
    let settings = &mut shell.settings;
    widgets::dialog(&shell.ctx, &t!("settings"), 500.0, |ui| {
        Grid::new("settings").spacing([GAP_LARGE, GAP]).show(ui, |ui| {
            ui.label(t!("settings-theme"));
            widgets::segmented(
                ui,
                &mut settings.theme,
                [(Theme::Dark, t!("settings-dark")), (Theme::Light, t!("settings-light"))],
            );
            ui.end_row();

            ui.label(t!("settings-language"));
            let languages =
                Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
            widgets::segmented(
                ui,
                &mut settings.language,
                [(None, t!("settings-system"))].into_iter().chain(languages),
            );
            ui.end_row();

            ui.label(t!("settings-scale"));
            widgets::segmented(
                ui,
                &mut settings.scale_percent,
                SCALES.map(|scale| (scale, format!("{scale}%"))),
            );
            ui.end_row();

            ui.label(t!("settings-volume"));
            volume_slider(ui, settings);
            ui.end_row();
        });
        if usable_scale(settings) < settings.scale_percent {
            widgets::caption(ui, t!("settings-scale-limited", percent = usable_scale(settings)));
        }
        ui.add_space(GAP);
        ui.checkbox(&mut settings.marks_losing_moves, t!("settings-losing-moves"));
        ui.checkbox(&mut settings.reduced_motion, t!("settings-reduced-motion"));
        ui.checkbox(&mut settings.classic_board, t!("settings-classic"));
        ui.checkbox(&mut settings.system_file_dialog, t!("settings-system-dialog"));
        ui.add_space(GAP);
        widgets::caption(
            ui,
            t!("settings-home", folder = shell.store.home().path().display().to_string()),
        );
        widgets::close_row(ui)
    })
}
