//! Leaving a game. The players are always asked before an unsaved move is lost.

use omg_session_actor::{Error, Saving, Source, Warning};
use omg_words::tr;

use super::App;
use super::message::Reply;
use super::navigation::{Navigation, role};
use crate::action::Action;
use crate::effect::Effect;
use crate::game::Game;
use crate::game::opening::Exit;
use crate::parts::toast::Toast;
use crate::parts::{Art, Control};
use crate::sheets::dialog::{Dialog, Role, notices};
use crate::sheets::waiting;

impl App {
    /// The game in progress, if saving it has failed. The game may be beneath its analysis board.
    pub(super) fn unsaved_game(&self) -> Option<&Game> {
        let (_, table) = self.navigation.screens.table()?;
        table.game.saving.failure().map(|_| &table.game)
    }

    pub(super) fn ask_to_exit(&mut self, exit: Exit) {
        self.observe(false);
        match self.unsaved_game() {
            Some(_) => self.say_unsaved(Some(exit)),
            None => self.exit(exit),
        }
    }

    pub(super) fn exit_unsaved(&mut self, exit: Exit) {
        self.accepts_loss = true;
        if matches!(exit, Exit::ToGame(_)) {
            self.leave();
        }
        self.exit(exit);
    }

    /// Opens the dialog that says that the game is not saved. If the players were trying to `exit`,
    /// the dialog offers to leave anyway.
    pub(super) fn say_unsaved(&mut self, exit: Option<Exit>) {
        self.close_unsaved();
        if let Some(dialog) = self.unsaved_game().and_then(|game| unsaved(game, exit)) {
            self.navigation.sheets.open(dialog.into());
        }
    }

    /// Records whether the game is saved. This opens a dialog when saving starts to fail, and
    /// closes the dialog when saving works again.
    pub(super) fn note_saving(&mut self, saving: Saving) {
        let was_unsaved = self.unsaved_game().is_some();
        self.at_table(|table, _, _| {
            table.game.has_file |= matches!(saving, Saving::Saved(_));
            table.game.saving = saving;
        });
        self.accepts_loss = false;
        let held_up = self.held_up_exit();
        match self.unsaved_game().and_then(|game| unsaved(game, held_up.clone())) {
            Some(_) if !was_unsaved => self.say_unsaved(None),
            // Refresh the open dialog, since the cause may have changed or the game may have ended.
            Some(latest) => {
                if let Some(shown) = self.navigation.sheets.unsaved_mut() {
                    *shown = latest;
                }
            }
            None => {
                self.close_unsaved();
                if let Some(exit) = held_up {
                    self.exit(exit);
                }
            }
        }
    }

    pub(super) fn tried_saving(&mut self, saving: Saving) {
        if saving.failure().is_some() {
            self.toast(Toast::StillUnsaved);
        }
        self.note_saving(saving);
    }

    pub(super) fn warn(&self, warning: &Warning) -> Option<Action> {
        let is_agreed = self.accepts_loss && matches!(warning, Warning::MovesLost(_));
        (!is_agreed).then(|| Action::open(notices::warning(warning)))
    }

    pub(super) fn give_up(&mut self, error: &Error) {
        if !matches!(error, Error::Stopped) {
            self.leave();
        }
        self.awaited = None;
        self.change_screen(Navigation::go_home);
        self.navigation.sheets.open(notices::failure(error).into());
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Quit => self.effects.push(Effect::Close),
            Exit::ToGame(opening) => self.open_game(opening),
            Exit::Back => {
                self.leave();
                self.change_screen(Navigation::pop);
            }
            Exit::ToAnalysis(path) => {
                self.leave();
                self.change_screen(Navigation::go_home);
                self.navigation
                    .sheets
                    .open(waiting::State::for_analysis(Source::File(path)).into());
            }
        }
    }

    fn leave(&mut self) {
        self.effects.run(async |session| session.leave().await, Reply::GamesChanged);
    }

    fn held_up_exit(&mut self) -> Option<Exit> {
        if let Role::Unsaved(exit) = &self.navigation.sheets.unsaved_mut()?.role {
            exit.clone()
        } else {
            None
        }
    }

    fn close_unsaved(&mut self) {
        self.navigation.sheets.close_where(|sheet| matches!(role(sheet), Some(Role::Unsaved(_))));
    }
}

/// Builds the dialog about an unsaved game. Returns `None` if saving has not failed.
fn unsaved(game: &Game, exit: Option<Exit>) -> Option<Dialog> {
    let outlook = match exit {
        Some(_) if game.has_file => tr!("If you leave now, its latest moves are lost."),
        Some(_) => tr!("If you leave now, the whole game is lost."),
        None if game.is_over() => tr!("Once that is put right, press Try again."),
        None => tr!("You can play on. Saving is retried at each move."),
    };
    let text = [tr!("The game could not be saved: {}.", game.saving.failure()?), outlook].join(" ");
    let (dialog, stay) = match exit.clone() {
        Some(exit) => {
            let dialog = Dialog::new(Art::GlyphsWarning, tr!("Leave without saving?"), text);
            let leave = move || Action::ExitUnsaved(exit.clone());
            (dialog.answer(Control::new(tr!("Leave anyway")), leave), tr!("Stay"))
        }
        None => {
            (Dialog::new(Art::GlyphsWarning, tr!("This game is not saved"), text), tr!("Got it"))
        }
    };
    // Once the game is over, no further move will retry the save, so Try again is the main button.
    let dialog = dialog
        .button(Control::new(tr!("Try again")).primary_if(game.is_over()), || Action::SaveAgain)
        .dismiss(Control::new(stay).primary_if(!game.is_over()));
    Some(dialog.with_role(Role::Unsaved(exit)))
}
