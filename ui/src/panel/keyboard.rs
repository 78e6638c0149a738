//! Slint quits on Ctrl+Alt+Backspace and Ctrl+Alt+Delete, which a kiosk must not.

use std::cell::RefCell;
use std::collections::HashSet;

use input::Event;
use input::event::keyboard::{KeyState, KeyboardEventTrait};

// The kernel's codes, with the left and right of each modifier.
const CTRL: [u32; 2] = [29, 97];
const ALT: [u32; 2] = [56, 100];
const BACKSPACE_AND_DELETE: [u32; 2] = [14, 111];

#[derive(Default)]
pub(super) struct Keyboard {
    held: RefCell<HashSet<u32>>,
}

impl Keyboard {
    /// Whether Slint would quit on `event`. It has to be shown every event.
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
