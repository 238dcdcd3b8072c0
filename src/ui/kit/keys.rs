//! Key presses for the tab in view. They come in order, with none merged into another, and work on
//! any keyboard layout.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::engine::map::Dir;

pub(crate) const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub(crate) const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Makes a shortcut with Ctrl, or with Cmd on a Mac.
pub(crate) const fn ctrl(key: Key) -> KeyboardShortcut {
    use Key::{Backtick, F5, H, M, Q, Space, Tab};
    debug_assert!(
        !matches!(key, Backtick | F5 | H | M | Q | Space | Tab),
        "macOS reserves this key with Cmd"
    );
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub(crate) const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(ctrl(key).modifiers.plus(Modifiers::SHIFT), key)
}

/// Ctrl+Tab and Ctrl+Shift+Tab keep Ctrl on a Mac too, where Cmd+Tab switches programs.
pub(crate) const CTRL_TAB: KeyboardShortcut = KeyboardShortcut::new(Modifiers::CTRL, Key::Tab);
pub(crate) const CTRL_SHIFT_TAB: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::CTRL.plus(Modifiers::SHIFT), Key::Tab);

/// Names the key that [`ctrl`] stands for on this system.
pub(crate) fn ctrl_name(ctx: &Context) -> String {
    egui::ModifierNames::NAMES.format(&Modifiers::COMMAND, ctx.os().is_mac())
}

/// Names a shortcut in words and ASCII, because the font lacks the Mac's key symbols.
pub(crate) fn name(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    let key = match shortcut.logical_key {
        Key::Escape => "Esc",
        Key::Plus => "+",
        Key::Minus => "-",
        Key::Slash => "/",
        Key::OpenBracket => "[",
        Key::CloseBracket => "]",
        key => key.name(),
    };
    let modifiers = egui::ModifierNames::NAMES.format(&shortcut.modifiers, ctx.os().is_mac());
    if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
}

/// The keys that the numpad's digits 1 to 9 stand for.
const NUMPAD_KEYS: [Key; 9] = {
    use Key::*;
    [End, ArrowDown, PageDown, ArrowLeft, Space, ArrowRight, Home, ArrowUp, PageUp]
};

fn is_digit(key: Key) -> bool {
    (Key::Num0..=Key::Num9).contains(&key)
}

/// One press of a key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    /// The key by its label. If the label is not Latin, as in Greek, egui gives the physical key.
    pub key: Key,
    /// The key in the same place on a US keyboard.
    pub physical: Key,
    pub modifiers: Modifiers,
    /// Whether the press comes from the key being held down.
    pub repeat: bool,
}

impl Press {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let physical = physical_key.unwrap_or(key);
                // A digit with such a physical key is from the numpad, which `app::numpad` marks
                // so.
                let is_numpad = is_digit(key) && NUMPAD_KEYS.contains(&physical);
                // On a Greek layout the Q key types these signs, which egui takes for its label.
                let is_greek_q = physical == Key::Q && matches!(key, Key::Semicolon | Key::Colon);
                Some(Self {
                    key: if is_numpad || is_greek_q { physical } else { key },
                    physical,
                    modifiers,
                    repeat,
                })
            }
            _ => None,
        }
    }

    pub(crate) fn is(self, shortcut: KeyboardShortcut) -> bool {
        let wanted = shortcut.logical_key;
        match wanted {
            // Layouts differ on which of these need Shift.
            Key::Plus | Key::Minus | Key::Slash | Key::OpenBracket | Key::CloseBracket => {
                let key = if self.key == Key::Equals { Key::Plus } else { self.key };
                key == wanted && self.modifiers.matches_logically(shortcut.modifiers)
            }
            _ => {
                let key = if is_digit(self.physical) { self.physical } else { self.key };
                key == wanted && self.modifiers.matches_exact(shortcut.modifiers)
            }
        }
    }

    /// Returns the direction of an arrow key that is pressed without Ctrl or Alt.
    pub(crate) fn arrow(self) -> Option<Dir> {
        match self.key {
            _ if self.modifiers.command || self.modifiers.alt => None,
            Key::ArrowUp => Some(Dir::Up),
            Key::ArrowLeft => Some(Dir::Left),
            Key::ArrowRight => Some(Dir::Right),
            Key::ArrowDown => Some(Dir::Down),
            _ => None,
        }
    }

    /// Returns the direction of an arrow, or of a key where a US keyboard has W, A, S or D. Test
    /// this before any letter's shortcut, since those keys have other letters on other layouts.
    pub(crate) fn direction(self) -> Option<Dir> {
        let key = match self.physical {
            Key::W => Key::ArrowUp,
            Key::A => Key::ArrowLeft,
            Key::D => Key::ArrowRight,
            Key::S => Key::ArrowDown,
            _ => self.key,
        };
        Self { key, ..self }.arrow()
    }

    /// Whether the press belongs to the focused widget, which takes the arrows, Space and Enter.
    pub(crate) fn is_for_focused_widget(self, ctx: &Context) -> bool {
        (self.arrow().is_some() || matches!(self.key, Key::Space | Key::Enter))
            && ctx.memory(|memory| memory.focused().is_some())
    }
}

/// Whether keys belong to a dialog, a menu or a text field.
pub(crate) fn are_taken(ctx: &Context) -> bool {
    ctx.text_edit_focused() || ctx.any_popup_open() || dialog_is_open(ctx)
}

pub(crate) fn dialog_is_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Returns this frame's presses that are meant for the tab. Call it before drawing the tab, while
/// the focus is still as the user saw it.
pub(crate) fn presses(ctx: &Context) -> Vec<Press> {
    if are_taken(ctx) {
        return Vec::new();
    }
    let mut presses = all_presses(ctx);
    presses.retain(|press| !press.is_for_focused_widget(ctx));
    presses
}

/// Returns this frame's presses, whichever widget has the focus.
pub(crate) fn all_presses(ctx: &Context) -> Vec<Press> {
    ctx.input(|input| input.events.iter().filter_map(Press::of).collect())
}

/// Drops this frame's key events, so that the key that opens a dialog doesn't also act in it.
pub(crate) fn discard_presses(ctx: &Context) {
    ctx.input_mut(|input| {
        input.events.retain(|event| !matches!(event, Event::Key { .. } | Event::Text(_)))
    });
}

/// Takes the focus from any widget, so that the arrows, Space and Enter reach the board again.
pub(crate) fn release_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.stop_text_input());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key, physical: Key, modifiers: Modifiers) -> Press {
        Press { key, physical, modifiers, repeat: false }
    }

    #[test]
    fn a_french_keyboard_moves_by_the_place_of_the_key_and_undoes_by_its_label() {
        assert_eq!(press(Key::Z, Key::W, Modifiers::NONE).direction(), Some(Dir::Up));
        assert_eq!(press(Key::W, Key::Z, Modifiers::NONE).direction(), None);
        let undo = press(Key::Z, Key::W, Modifiers::COMMAND);
        assert!(undo.is(ctrl(Key::Z)) && undo.direction().is_none());
    }

    #[test]
    fn the_numpad_moves_with_num_lock_on_or_off_and_the_top_row_does_not() {
        let direction = |key, physical| {
            let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
            Press::of(&Event::Key { key, physical_key, pressed: true, repeat: false, modifiers })?
                .direction()
        };
        assert_eq!(direction(Key::Num2, Key::ArrowDown), Some(Dir::Down));
        assert_eq!(direction(Key::ArrowDown, Key::ArrowDown), Some(Dir::Down));
        assert_eq!(direction(Key::Num2, Key::Num2), None);
    }

    #[test]
    fn q_works_on_a_greek_keyboard_where_it_types_a_semicolon() {
        let is_q = |physical| {
            let (key, physical_key, modifiers) = (Key::Semicolon, Some(physical), Modifiers::NONE);
            Press::of(&Event::Key { key, physical_key, pressed: true, repeat: false, modifiers })
                .unwrap()
                .is(plain(Key::Q))
        };
        assert!(is_q(Key::Q) && !is_q(Key::Semicolon));
    }

    #[test]
    fn a_mac_calls_the_key_cmd() {
        let ctx = Context::default();
        ctx.set_os(egui::os::OperatingSystem::Mac);
        assert_eq!([name(&ctx, ctrl(Key::S)), ctrl_name(&ctx)], ["Cmd+S", "Cmd"]);
    }

    #[test]
    #[should_panic = "macOS reserves"]
    fn a_shortcut_that_macos_reserves_cannot_be_made() {
        ctrl(Key::F5);
    }

    #[test]
    fn shift_tells_letter_shortcuts_apart_but_not_signs() {
        let both = Modifiers::COMMAND | Modifiers::SHIFT;
        assert!(!press(Key::Z, Key::Z, both).is(ctrl(Key::Z)));
        assert!(press(Key::Plus, Key::Equals, both).is(ctrl(Key::Plus)));
        assert!(press(Key::Equals, Key::Equals, Modifiers::COMMAND).is(ctrl(Key::Plus)));
    }
}
