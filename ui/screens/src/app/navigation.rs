//! What is open in the window: a stack of screens, and a stack of sheets over the top screen.

use crate::context::Beneath;
use crate::screens::table::{self, log};
use crate::screens::{Screen, start};
use crate::sheets::dialog::{Dialog, Role};
use crate::sheets::{Sheet, SheetKind, waiting};

pub(super) struct Navigation {
    pub(super) screens: Screens,
    pub(super) sheets: Sheets,
}

pub(super) struct Screens {
    /// The start screen, which is never removed from the stack.
    bottom: Layer,
    above: Vec<Layer>,
    next_id: ScreenId,
}

/// Identifies a screen, so that an answer reaches the screen that asked. The stack can hold two
/// screens of the same kind.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ScreenId(u64);

/// A screen in the stack, with the state to restore when the players come back to it.
pub(super) struct Layer {
    pub(super) id: ScreenId,
    pub(super) screen: Screen,
    pub(super) log: log::State,
    /// The list sheets that were open when the next screen was pushed. They reopen when that screen
    /// is left.
    lists: Vec<Sheet>,
}

#[derive(Default)]
pub(super) struct Sheets {
    stack: Vec<Sheet>,
    /// The number of times that the visible sheet has changed, including to no sheet.
    pub(super) changes: u64,
}

impl Navigation {
    pub(super) fn new(start: start::State) -> Self {
        let bottom = Layer::new(ScreenId(0), Box::new(start).into());
        Self {
            screens: Screens { bottom, above: Vec::new(), next_id: ScreenId(1) },
            sheets: Sheets::default(),
        }
    }

    /// Opens `screen` on top. If Past games, Train or Look back is open, that sheet reopens when
    /// the new screen is left.
    pub(super) fn push(&mut self, screen: Screen) {
        let mut lists = self.sheets.close_all_but_notices();
        lists.retain(|sheet| {
            matches!(sheet, Sheet::Games(_) | Sheet::Train(_) | Sheet::LookBack(_))
        });
        lists.iter_mut().for_each(Sheet::forget);
        self.screens.top_mut().lists.append(&mut lists);

        let id = self.screens.next_id;
        self.screens.next_id = ScreenId(id.0 + 1);
        self.screens.above.push(Layer::new(id, screen));
    }

    pub(super) fn pop(&mut self) {
        self.sheets.close_all_but_notices();
        self.screens.above.pop();
        self.sheets.stack.splice(..0, self.screens.top_mut().lists.drain(..));
    }

    /// Goes back to the start screen, and closes every sheet except the notices.
    pub(super) fn go_home(&mut self) {
        self.sheets.close_all_but_notices();
        self.screens.above.clear();
        self.screens.bottom.lists.clear();
    }

    /// Removes every screen above the start screen except the latest analysis board. If there is no
    /// board, this goes back to the start screen.
    pub(super) fn go_to_board(&mut self) {
        let board = self.screens.above.drain(..).rfind(|it| matches!(it.screen, Screen::Board(_)));
        match board {
            Some(board) => self.screens.above.push(board),
            None => self.go_home(),
        }
    }

    /// Resets the log and closes every sheet except the notices, because the top screen now shows
    /// something new.
    pub(super) fn renew(&mut self) {
        self.sheets.close_all_but_notices();
        self.screens.top_mut().log = log::State::default();
    }
}

impl Screens {
    pub(super) fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.bottom)
    }

    pub(super) fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.bottom)
    }

    /// The id that the next pushed screen will have.
    pub(super) fn next_id(&self) -> ScreenId {
        self.next_id
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        [&mut self.bottom].into_iter().chain(&mut self.above)
    }

    pub(super) fn start_mut(&mut self) -> Option<&mut start::State> {
        if let Screen::Start(start) = &mut self.bottom.screen { Some(start) } else { None }
    }

    /// The table screen of the game in progress, even if an analysis board covers it.
    pub(super) fn table(&self) -> Option<(ScreenId, &table::State)> {
        self.above.iter().find_map(|layer| Some((layer.id, layer.screen.table()?)))
    }

    pub(super) fn beneath_the_sheets(&self) -> Beneath<'_> {
        let top = &self.top().screen;
        let below = self.above.iter().nth_back(1);
        Beneath {
            scene: top.scene(),
            game: top.game(),
            leaves_to_board: top.game().is_some()
                && below.is_some_and(|it| matches!(it.screen, Screen::Board(_))),
        }
    }
}

impl Layer {
    fn new(id: ScreenId, screen: Screen) -> Self {
        Self { id, screen, log: log::State::default(), lists: Vec::new() }
    }
}

impl Sheets {
    /// The sheet that is drawn.
    pub(super) fn on_show(&self) -> Option<&Sheet> {
        self.stack.iter().rfind(|sheet| is_drawn(sheet))
    }

    pub(super) fn on_show_mut(&mut self) -> Option<&mut Sheet> {
        self.stack.iter_mut().rfind(|sheet| is_drawn(sheet))
    }

    /// The last sheet in the stack, even if that is a waiting sheet that is not drawn yet.
    pub(super) fn last_mut(&mut self) -> Option<&mut Sheet> {
        self.stack.last_mut()
    }

    pub(super) fn find_mut(&mut self, kind: SheetKind) -> Option<&mut Sheet> {
        self.stack.iter_mut().rfind(|sheet| sheet.kind() == kind)
    }

    pub(super) fn waiting_mut(&mut self) -> Option<&mut waiting::State> {
        if let Sheet::Waiting(waiting) = self.find_mut(SheetKind::Waiting)? {
            Some(waiting)
        } else {
            None
        }
    }

    pub(super) fn unsaved_mut(&mut self) -> Option<&mut Dialog> {
        self.stack.iter_mut().find_map(|sheet| match sheet {
            Sheet::Dialog(dialog @ Dialog { role: Role::Unsaved(_), .. }) => Some(dialog),
            _ => None,
        })
    }

    /// Opens `sheet` on top. It replaces a top sheet of the same kind, so that a double tap opens a
    /// sheet only once. Notices are never replaced, because each must be read.
    pub(super) fn open(&mut self, sheet: Sheet) {
        let sheet = match (self.stack.last_mut(), sheet) {
            (
                Some(Sheet::Dialog(shown @ Dialog { role: Role::Warnings, .. })),
                Sheet::Dialog(new @ Dialog { role: Role::Warnings, .. }),
            ) => return shown.take_in(new),
            (_, sheet) => sheet,
        };
        let is_replaceable =
            |sheet: &Sheet| role(sheet).is_none_or(|role| matches!(role, Role::Question));
        self.stack.pop_if(|top| {
            top.kind() == sheet.kind() && is_replaceable(top) && is_replaceable(&sheet)
        });
        self.changes += u64::from(is_drawn(&sheet));
        self.stack.push(sheet);
    }

    /// Opens `sheet` beneath the other open sheets, because somebody may be typing in one of them.
    pub(super) fn open_beneath(&mut self, sheet: Sheet) {
        self.changes += u64::from(self.stack.is_empty());
        self.stack.insert(0, sheet);
    }

    /// Closes the visible sheet, and cancels any waiting sheet above it that is not drawn yet.
    /// Returns false if no sheet was visible.
    pub(super) fn close_top(&mut self) -> bool {
        let Some(top) = self.stack.iter().rposition(is_drawn) else { return false };
        self.stack.truncate(top);
        self.changes += 1;
        true
    }

    /// Closes the sheets for which `is_over` is true, and returns them.
    pub(super) fn close_where(&mut self, is_over: impl Fn(&Sheet) -> bool) -> Vec<Sheet> {
        self.changes += u64::from(self.on_show().is_some_and(&is_over));
        self.stack.extract_if(.., |sheet| is_over(sheet)).collect()
    }

    /// Closes every sheet that could show a tab's secrets. Only notices, warnings and the dialog
    /// about an unsaved game stay open.
    pub(super) fn hide_secrets(&mut self) {
        self.close_where(|sheet| role(sheet).is_none_or(|role| matches!(role, Role::Question)));
    }

    pub(super) fn close_all_but_notices(&mut self) -> Vec<Sheet> {
        self.changes += 1;
        self.close_where(|sheet| !matches!(role(sheet), Some(Role::Notice | Role::Warnings)))
    }

    pub(super) fn reset(&mut self) {
        self.stack.iter_mut().for_each(Sheet::forget);
    }
}

pub(super) fn role(sheet: &Sheet) -> Option<&Role> {
    if let Sheet::Dialog(dialog) = sheet { Some(&dialog.role) } else { None }
}

fn is_drawn(sheet: &Sheet) -> bool {
    !matches!(sheet, Sheet::Waiting(waiting) if !waiting.is_slow)
}
