//! Holds keys back while the screen changes, so that fast typing reaches the right widget.
//!
//! A dialog takes a few frames to open, close or focus its field. Keys that arrive meanwhile, or in
//! the same frame as the key that set it off, would go to the screen that is on its way out.

use std::collections::VecDeque;

use egui::{Event, Key};

use crate::ui::kit::keys::Press;

const SETTLING_FRAMES: u8 = 3;

/// The input events that have not been given to egui yet.
#[derive(Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<Event>,
    /// The number of frames until keys are let through again.
    settling: u8,
}

impl InputQueue {
    /// Queues a frame's events, and leaves in `events` those that may be handled now. No event is
    /// dropped or reordered.
    pub(crate) fn release_ready(&mut self, events: &mut Vec<Event>, is_typing: bool) {
        self.waiting.extend(events.drain(..));
        self.settling = self.settling.saturating_sub(1);
        while let Some(event) = self.waiting.front() {
            let is_own_text =
                matches!(event, Event::Text(_)) && events.last().and_then(Press::of).is_some();
            if self.settling > 0 && is_keystroke(event) && !is_own_text {
                break;
            }
            if may_change_the_screen(event, is_typing) {
                self.settling = SETTLING_FRAMES;
            }
            events.extend(self.waiting.pop_front());
        }
    }

    /// Whether another frame is needed, to let the screen settle or to deliver waiting events.
    pub(crate) fn is_busy(&self) -> bool {
        self.settling > 0 || !self.waiting.is_empty()
    }
}

fn is_keystroke(event: &Event) -> bool {
    Press::of(event).is_some()
        || matches!(event, Event::Text(_) | Event::Copy | Event::Cut | Event::Paste(_))
}

fn may_change_the_screen(event: &Event, is_typing: bool) -> bool {
    match Press::of(event) {
        None => matches!(event, Event::PointerButton { pressed: false, .. }),
        Some(press) if press.repeat => false,
        Some(press) if is_typing => matches!(press.key, Key::Enter | Key::Escape | Key::Tab),
        Some(press) => press.direction().is_none() && press.key != Key::Space,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key) -> Event {
        let modifiers = egui::Modifiers::NONE;
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    fn frames(mut events: Vec<Event>) -> Vec<Vec<Event>> {
        let (mut input_queue, mut frames) = (InputQueue::default(), Vec::new());
        while frames.is_empty() || !input_queue.waiting.is_empty() {
            input_queue.release_ready(&mut events, false);
            frames.push(std::mem::take(&mut events));
        }
        frames
    }

    #[test]
    fn moves_never_wait() {
        let moves = [Key::ArrowUp, Key::W, Key::Space, Key::D].map(press).to_vec();
        assert_eq!(frames(moves.clone()), [moves]);
    }

    #[test]
    fn a_key_after_a_command_waits_for_the_screen_but_the_commands_own_text_does_not() {
        let command = vec![press(Key::G), Event::Text("g".into())];
        let next = vec![press(Key::Enter)];
        assert_eq!(
            frames([command.clone(), next.clone()].concat()),
            [command, vec![], vec![], next]
        );
    }
}
