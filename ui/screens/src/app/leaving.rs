//! The ways out of a game, none of which loses a move without asking.

use std::mem::discriminant;

use omg_session_actor::{Error, Saving, Source, Warning};

use super::App;
use super::message::Reply;
use crate::effect::Effect;
use crate::game::opening::Exit;
use crate::parts::toast::Toast;
use crate::sheets::notice::Notice;
use crate::sheets::{Sheet, unsaved};

impl App {
    /// The game may lie behind its analysis.
    pub(super) fn is_unsaved(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.game.saving.failure().is_some())
    }

    pub(super) fn ask_to_exit(&mut self, exit: Exit) {
        self.stop_observing();
        if !self.is_unsaved() {
            return self.exit(exit);
        }
        self.close_unsaved();
        self.open(Sheet::Unsaved(Some(exit)));
    }

    pub(super) fn update_unsaved(&mut self, message: unsaved::Message) {
        match message {
            unsaved::Message::TryAgain => {
                self.effects.run(async |session| session.save().await, Reply::Saved);
            }
            unsaved::Message::LeaveAnyway => {
                let Some(exit) = self.close_unsaved() else { return };
                self.accepts_loss = true;
                if matches!(exit, Exit::ToGame(_)) {
                    self.leave();
                }
                self.exit(exit);
            }
        }
    }

    /// Explains a failure when it begins, and takes the explanation away when it ends.
    pub(super) fn note_saving(&mut self, saving: Saving) {
        let was_unsaved = self.is_unsaved();
        let Some(game) = self.table.as_mut().map(|table| &mut table.game) else { return };
        game.has_file |= matches!(saving, Saving::Saved(_));
        (game.saving, self.accepts_loss) = (saving, false);
        if self.is_unsaved() && !was_unsaved {
            self.open(Sheet::Unsaved(None));
        } else if !self.is_unsaved()
            && let Some(exit) = self.close_unsaved()
        {
            self.exit(exit);
        }
    }

    pub(super) fn tried_saving(&mut self, saving: Saving) {
        if saving.failure().is_some() {
            self.toast(Toast::StillUnsaved);
        }
        self.note_saving(saving);
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        match (warning, self.sheets.last_mut()) {
            (Warning::MovesLost(_), _) if self.accepts_loss => {}
            (warning, Some(Sheet::Notice(Notice::Warnings(shown)))) => {
                shown.retain(|earlier| discriminant(earlier) != discriminant(&warning));
                shown.push(warning);
            }
            (warning, _) => self.open(Sheet::Notice(Notice::Warnings(vec![warning]))),
        }
    }

    pub(super) fn give_up(&mut self, error: Error) {
        if !matches!(error, Error::Stopped) {
            self.leave();
        }
        self.clear_screen();
        (self.table, self.board, self.awaited) = (None, None, None);
        (self.board_behind, self.training, self.train_behind) = (None, None, None);
        self.open(Sheet::Notice(Notice::Failure(error)));
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Close => self.effects.push(Effect::Close),
            Exit::ToGame(opening) => self.open_game(opening),
            Exit::ToStart => {
                self.clear_screen();
                self.leave();
                self.table = None;
                let listed = self.board.take().filter(|board| board.game.id.is_some());
                self.sheets.extend(listed.map(|_| Sheet::Games));
                self.board = self.board_behind.take();
            }
            Exit::ToAnalysis(path) => {
                (self.board, self.board_behind) = (None, None);
                (self.training, self.train_behind) = (None, None);
                self.exit(Exit::ToStart);
                self.analyse(Source::File(path));
            }
        }
    }

    fn leave(&mut self) {
        self.effects.run(async |session| session.leave().await, Reply::GamesChanged);
    }

    /// Gives the way out that the sheet was holding up.
    fn close_unsaved(&mut self) -> Option<Exit> {
        match self.sheets.extract_if(.., |sheet| matches!(sheet, Sheet::Unsaved(_))).last() {
            Some(Sheet::Unsaved(exit)) => exit,
            _ => None,
        }
    }
}
