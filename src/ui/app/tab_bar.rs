//! The bar across the top of the window, and the keys that work in every tab.

use egui::{Align, Key, KeyboardShortcut, Layout, Panel, RichText, Ui, vec2};

use super::Overlay;
use super::players::PlayerMenu;
use crate::i18n::t;
use crate::store::settings::Tab;
use crate::ui::kit::notices::NoticeArea;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP_LARGE, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, keys};
use crate::ui::shell::Shell;

pub(crate) const TABS: [Tab; 4] = [Tab::Editor, Tab::Chase, Tab::Rpg, Tab::Scores];
const TAB_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
const HELP: KeyboardShortcut = keys::plain(Key::F1);
const MUTE: KeyboardShortcut = keys::plain(Key::F8);
const SETTINGS: KeyboardShortcut = keys::ctrl(Key::Comma);

fn button(tab: Tab) -> Button {
    match tab {
        Tab::Editor => Button::new(t!("tab-editor")).sprite(pieces::WALL),
        Tab::Chase => Button::new(t!("tab-chase")).sprite(pieces::GEM),
        Tab::Rpg => Button::new(t!("tab-rpg")).sprite(pieces::BATTLE),
        Tab::Scores => Button::new(t!("tab-scores")).sprite(pieces::PARCHMENT),
    }
}

/// Shows the bar and handles its keys. Returns the part of it in which notices may be shown.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    overlay: &mut Option<Overlay>,
    players: &mut PlayerMenu,
) -> NoticeArea {
    let unsaved = shell.store.unsaved();
    let mut presses = keys::all_presses(ui);
    if presses.iter().any(|press| press.is(HELP) && !press.repeat)
        && overlay.take_if(|open| *open == Overlay::Help).is_some()
    {
        presses.clear();
    }
    let dialog_is_open = keys::dialog_is_open(ui);
    let pressed = |key| !dialog_is_open && presses.iter().any(|press| press.is(key));

    let palette = Palette::of(ui);
    let (mut tabs_end, mut free_width) = (0.0, 0.0);
    let bar = Panel::top("tabs").frame(theme::bar(ui).fill(palette.card)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_SMALL;
            pieces::POTTER.show(ui, 32.0);
            ui.label(RichText::new(super::launch::TITLE).heading().color(palette.accent));
            ui.add_space(GAP_LARGE);
            for (tab, key) in TABS.into_iter().zip(TAB_KEYS.map(keys::ctrl)) {
                let button = button(tab)
                    .quiet()
                    .selected(shell.settings.tab == tab)
                    .key(key)
                    .min_size(vec2(0.0, 32.0));
                if button.clicked(ui) || pressed(key) {
                    shell.settings.tab = tab;
                }
            }
            tabs_end = ui.cursor().left();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_narrow = ui.available_width() < 495.0
                    && (unsaved.is_some() || !shell.settings.last_name.is_empty());
                if Button::new(t!("settings"))
                    .compact_if(is_narrow)
                    .icon(icons::SETTINGS)
                    .quiet()
                    .key(SETTINGS)
                    .clicked(ui)
                    || pressed(SETTINGS)
                {
                    *overlay = Some(Overlay::Settings);
                }
                if Button::new(t!("help"))
                    .compact_if(is_narrow)
                    .icon(icons::HELP)
                    .quiet()
                    .shown_key(HELP)
                    .clicked(ui)
                    || pressed(HELP)
                {
                    *overlay = Some(Overlay::Help);
                }
                let (label, icon) = match shell.settings.muted {
                    true => (t!("sound-on"), icons::MUTED),
                    false => (t!("sound-off"), icons::SPEAKER),
                };
                let mute = Button::new(label).icon(icon).compact().quiet().key(MUTE);
                shell.settings.muted ^=
                    mute.clicked(ui) || presses.iter().any(|it| it.is(MUTE) && !it.repeat);
                players.show(ui, shell);
                if let Some(unsaved) = unsaved {
                    let tip = t!("unsaved-tip", cause = unsaved.cause.to_string());
                    widgets::chip(ui, &t!("unsaved"), palette.red).on_hover_text(tip);
                }
                free_width = ui.available_width();
            });
        });
    });
    NoticeArea { place: bar.response.rect.with_min_x(tabs_end), free_width }
}
