//! What the lists of this tab share: a selection that follows the keys, rows that are laid out only
//! while in view, and data that is reloaded while the old data stays on screen.

use egui::style::ScrollAnimation;
use egui::{
    Context, Key, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use crate::store::Store;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys::Press;
use crate::ui::kit::sprites::Sprite;
use crate::ui::kit::theme::GAP;
use crate::ui::shell::Shell;

/// The selected row of a scrolling list.
#[derive(Default)]
pub(crate) struct ListCursor {
    pub index: usize,
    /// The selection has moved, so the next frame scrolls it into view.
    must_scroll: bool,
    rows_in_view: usize,
}

impl ListCursor {
    pub(crate) fn go_to(&mut self, index: usize) {
        self.index = index;
        self.must_scroll = true;
    }

    /// Moves the selection by the arrow, page, Home and End keys, in a list of `count` rows.
    pub(crate) fn handle_keys(&mut self, presses: &[Press], count: usize) {
        let page = self.rows_in_view.max(1);
        for press in presses {
            let index = match press.key {
                Key::ArrowUp => self.index.saturating_sub(1),
                Key::ArrowDown => self.index + 1,
                Key::PageUp => self.index.saturating_sub(page),
                Key::PageDown => self.index + page,
                Key::Home => 0,
                Key::End => count,
                _ => continue,
            };
            self.go_to(index.min(count.saturating_sub(1)));
        }
    }

    /// Calls `line` for each of `count` lines that is in view, with its number and its place. The
    /// cursor is on line `selected`.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        (selected, count): (usize, usize),
        mut line: impl FnMut(&mut Ui, usize, Rect),
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        self.rows_in_view = (ui.available_height() / height) as usize;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, count, |ui, shown| {
            let first = Rect::from_min_size(ui.max_rect().min, vec2(ui.available_width(), height));
            let place = |number: usize| {
                first.translate(vec2(0.0, (number as f32 - shown.start as f32) * height))
            };
            if std::mem::take(&mut self.must_scroll) {
                ui.scroll_to_rect_animation(place(selected), None, ScrollAnimation::none());
            }
            shown.clone().for_each(|number| line(ui, number, place(number)));
        });
    }
}

/// Makes a line clickable. It takes no focus, since the arrows reach every line.
pub(crate) fn sense_row(
    ui: &Ui,
    place: Rect,
    index: usize,
    selected: bool,
    name: &str,
) -> Response {
    let response = ui.interact(place, ui.scope_id().with(("row", index)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    response
}

/// Fills the place of an empty list with a picture, and a text that says what to do next.
pub(crate) fn empty(
    ui: &mut Ui,
    sprite: Sprite,
    title: &str,
    text: &str,
    action: impl FnOnce(&mut Ui),
) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.25);
        sprite.show(ui, 64.0);
        ui.heading(title);
        ui.add(Label::new(RichText::new(text).weak()).wrap());
        ui.add_space(GAP);
        action(ui);
    });
}

/// Reads stored data on a worker, and again whenever it may have changed.
pub(crate) struct StoreLoader<T> {
    job: Option<Job<T>>,
    /// The shell's count of writes when the last load began.
    loaded_after: Option<u64>,
}

impl<T> Default for StoreLoader<T> {
    fn default() -> Self {
        Self { job: None, loaded_after: None }
    }
}

impl<T: Send + 'static> StoreLoader<T> {
    /// Makes the next poll read the data again.
    pub(crate) fn invalidate(&mut self) {
        self.loaded_after = None;
    }

    /// Starts `load` if the data may have changed, and gives each result once. Call this in every
    /// frame.
    pub(crate) fn poll(
        &mut self,
        shell: &Shell,
        load: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Option<T> {
        let writes = shell.writes_done();
        if self.loaded_after.replace(writes) != Some(writes) || regained_focus(&shell.ctx) {
            self.job = Some(shell.read(load));
        }
        Job::finish(&mut self.job)?.ok()
    }
}

/// Whether the window has just got the focus back. Another program may have written meanwhile.
fn regained_focus(ctx: &Context) -> bool {
    ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
}
