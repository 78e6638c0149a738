//! Reads keys by their kernel codes, to find each key's QWERTY position and to spot Slint's quit
//! keys.
//!
//! Slint quits on Ctrl+Alt+Backspace and Ctrl+Alt+Delete, which a kiosk must not allow.

use std::cell::RefCell;
use std::collections::HashSet;

use input::Event;
use input::event::keyboard::{KeyState, KeyboardEvent, KeyboardEventTrait};

// The kernel's key codes. Each modifier has a left key and a right key.
const CTRL: [u32; 2] = [29, 97];
const ALT: [u32; 2] = [56, 100];
const BACKSPACE_AND_DELETE: [u32; 2] = [14, 111];

/// Each row of a QWERTY keyboard, with the code of its first key.
const ROWS: [(u32, &str); 4] =
    [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];

/// The letter or digit that a pressed key has on a QWERTY keyboard. A release gives `None`.
pub(super) fn place(event: &KeyboardEvent) -> Option<char> {
    let mut keys = ROWS.into_iter().flat_map(|(first, signs)| (first..).zip(signs.chars()));
    let (_, sign) = keys.find(|&(code, _)| code == event.key())?;
    (event.key_state() == KeyState::Pressed).then_some(sign)
}

#[derive(Default)]
pub(super) struct Keyboard {
    held: RefCell<HashSet<u32>>,
}

impl Keyboard {
    /// Whether Slint would quit on `event`. Call this for every key event, because it tracks which
    /// keys are held.
    pub(super) fn quits(&self, event: &Event) -> bool {
        let Event::Keyboard(event) = event else { return false };
        let mut held = self.held.borrow_mut();
        if event.key_state() == KeyState::Released {
            held.remove(&event.key());
            return false;
        }
        held.insert(event.key());
        BACKSPACE_AND_DELETE.contains(&event.key())
            && [CTRL, ALT].iter().all(|pair| pair.iter().any(|key| held.contains(key)))
    }
}
