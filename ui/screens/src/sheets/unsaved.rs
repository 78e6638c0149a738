//! A game that the disk has refused: why, trying again, and asking before it is left.

use omg_session_actor::{DiskError, Saving};
use omg_words::tr;

use crate::effect::Effect;
use crate::question::Question;
use crate::shell::Toast;
use crate::{App, Exit, Screen, Sheet};

shared_with_slint! {
    unsaved;

    #[derive(Debug)]
    pub enum Message {
        TryAgain,
        LeaveAnyway,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub leaving: bool,
        /// No move is left to try again.
        pub is_over: bool,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        Message::TryAgain => app.effects.ask(Question::Save),
        Message::LeaveAnyway => {
            if let Some(exit) = app.close_unsaved() {
                app.shell.accepts_loss = true;
                if matches!(exit, Exit::ToNewGame | Exit::ToPractice(_)) {
                    app.effects.ask(Question::Leave);
                }
                app.exit(exit);
            }
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let (Some(Sheet::Unsaved(exit)), Some(game), Some(cause)) =
        (app.sheets.last(), app.held_game(), app.save_failure())
    else {
        return View::default();
    };
    let is_over = game.is_over();
    let outlook = match exit {
        Some(_) if game.has_file => tr!("If you leave now, its latest moves are lost."),
        Some(_) => tr!("If you leave now, the whole game is lost."),
        None if is_over => tr!("Once that is put right, press Try again."),
        None => tr!("You can play on, and each move tries again."),
    };
    let text = [tr!("The game could not be saved: {}.", cause), outlook].join(" ");
    View { text, leaving: exit.is_some(), is_over }
}

impl App {
    pub(crate) fn save_failure(&self) -> Option<&DiskError> {
        self.held_game()?.saving.failure()
    }

    /// The only way out of a game.
    pub(crate) fn ask_to_exit(&mut self, exit: Exit) {
        if self.save_failure().is_none() {
            return self.exit(exit);
        }
        self.close_unsaved();
        self.open(Sheet::Unsaved(Some(exit)));
    }

    /// Explains a failure when it begins, and takes the explanation away when it ends.
    pub(crate) fn note_saving(&mut self, saving: Saving) {
        let Some(game) = self.held_game_mut() else { return };
        game.has_file |= matches!(saving, Saving::Saved(_));
        let was_failing = std::mem::replace(&mut game.saving, saving).failure().is_some();
        match (was_failing, game.saving.failure().is_some()) {
            (false, true) => self.open(Sheet::Unsaved(None)),
            (true, false) => self.close_unsaved().into_iter().for_each(|exit| self.exit(exit)),
            (false, false) | (true, true) => {}
        }
        self.shell.accepts_loss = false;
    }

    pub(crate) fn tried_saving(&mut self, saving: Saving) {
        if saving.failure().is_some() {
            self.refuse(Toast::StillUnsaved);
        }
        self.note_saving(saving);
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Close => self.effects.push(Effect::Close),
            Exit::ToNewGame => self.start_game(),
            Exit::ToPractice(game) => self.open_game(Question::NewGame(*game)),
            Exit::ToStart => {
                let was_analysing = matches!(self.screen, Screen::Analysis(_));
                self.show(Screen::Start);
                self.effects.ask(Question::Leave);
                self.sheets.extend(was_analysing.then_some(Sheet::Games));
            }
        }
    }

    /// Gives the way out that the sheet was holding up.
    fn close_unsaved(&mut self) -> Option<Exit> {
        match self.sheets.extract_if(.., |sheet| matches!(sheet, Sheet::Unsaved(_))).last() {
            Some(Sheet::Unsaved(exit)) => exit,
            _ => None,
        }
    }
}
