//! The bar above the board with a tab for each open document.

use egui::{ScrollArea, Shape, Ui};

use super::command::EditorCommand;
use crate::engine::map::Map;
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::theme::{GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets::Button;

/// A longer title is cut, and the tab's tooltip has all of it.
const LONGEST_TITLE: usize = 28;

/// A change to the list of open documents, which one of them leaves to the whole tab.
pub(super) enum TabRequest {
    AddBlank(Map),
    Show(usize),
    ShowNext,
    ShowPrevious,
    Close(usize),
    CloseCurrent,
}

/// What the bar shows of one document.
pub(super) struct DocumentTab {
    pub title: String,
    /// The path of its file, or else its title.
    pub tooltip: String,
    pub is_unsaved: bool,
    pub is_current: bool,
}

pub(super) fn show(ui: &mut Ui, tabs: &[DocumentTab]) -> Option<TabRequest> {
    let mut request = None;
    // The current tab is scrolled into view once, so that the user can scroll away from it.
    let current = (tabs.iter().position(|tab| tab.is_current), tabs.len());
    let memory = egui::Id::unique("current document tab");
    let has_changed = ui.data(|data| data.get_temp(memory)) != Some(current);
    ui.data_mut(|data| data.insert_temp(memory, current));
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, tab) in tabs.iter().enumerate() {
            // One background behind the title and its cross shows which tab the cross closes.
            let background = ui.painter().add(Shape::Noop);
            let title = Button::new(label(tab)).quiet().selected(tab.is_current).tip(&tab.tooltip);
            let title = title.show(ui);
            let mut close = Button::new(t!("editor-close-named", name = &tab.title));
            close.key = EditorCommand::Close.button().key.filter(|_| tab.is_current);
            let (close, fill) = match tab.is_current {
                true => (close.primary(), Palette::of(ui).accent_fill),
                false => (close.quiet(), Palette::of(ui).card),
            };
            let close = close.icon(icons::CLOSE).compact().show(ui);
            let place = title.rect.union(close.rect);
            ui.painter().set(background, Shape::rect_filled(place, RADIUS, fill));
            if close.clicked() || title.middle_clicked() {
                request = Some(TabRequest::Close(index));
            } else if title.clicked() {
                request = Some(TabRequest::Show(index));
            }
            if tab.is_current && has_changed {
                ui.scroll_to_rect(place, None);
            }
            ui.add_space(GAP_SMALL);
        }
    };
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().show(ui, |ui| ui.horizontal(row));
    request
}

fn label(tab: &DocumentTab) -> String {
    let mut letters = tab.title.chars();
    let start: String = letters.by_ref().take(LONGEST_TITLE).collect();
    let cut = if letters.next().is_some() { "…" } else { "" };
    format!("{start}{cut}{}", if tab.is_unsaved { "*" } else { "" })
}
