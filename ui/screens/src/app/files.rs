//! Handles the files that a player picks or drops on the window: saved games and card sets.

use std::path::PathBuf;

use omg_record::Overview;
use omg_session_actor::{Error, Opened, SessionActor};
use omg_words::tr;

use super::App;
use super::message::{FileReply, Reply};
use crate::action::Action;
use crate::effect::Purpose;
use crate::game::opening::{Exit, GameToOpen};
use crate::game::seating::Seating;
use crate::parts::{Art, Control};
use crate::sheets::dialog::{Dialog, notices};
use crate::sheets::{card_sets, games};

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        if self.options.kiosk {
            return;
        }
        self.ask_about_file(async |session| {
            Ok(match session.open_file(path.clone()).await? {
                Opened::Game(game) => FileReply::Game(path, game),
                Opened::CardSet => FileReply::CardSet(path),
            })
        });
    }

    pub(super) fn picked(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::CardSet => {
                card_sets::check(
                    path,
                    |checked| Reply::File(checked.map(FileReply::CardSet)),
                    &mut self.effects,
                );
            }
            Purpose::CopyOf(file, _) => self.ask_about_file(async |session| {
                session.save_copy(file, path.clone()).await.map(|()| FileReply::Copied(path))
            }),
        }
    }

    /// Uses the data folder when the system has no file dialog, as on a touch panel.
    pub(super) fn do_without_dialog(&mut self, purpose: Purpose) {
        self.ask_about_file(async |session| match purpose {
            Purpose::CardSet => Ok(FileReply::NoChooser(session.list_card_set_files().await?.0)),
            Purpose::CopyOf(file, _) => {
                session.save_copy_in_data_folder(file).await.map(FileReply::Copied)
            }
        });
    }

    pub(super) fn hear_of_file(&self, reply: Result<FileReply, Error>) -> Action {
        match reply {
            Ok(FileReply::Game(path, game)) => self.offer(path, &game),
            Ok(FileReply::CardSet(path)) => card_sets::choose(Ok(path)),
            Ok(FileReply::NoChooser(folder)) => Action::open(card_sets::State::default())
                .then(Action::open(card_sets::no_chooser(&folder))),
            Ok(FileReply::Copied(path)) => {
                let text = tr!(
                    "{} holds the whole game. A friend can drop it on their window to analyse it.",
                    omg_words::plain_name(&path.to_string_lossy())
                );
                Action::open(Dialog::notice(Art::GlyphsSave, tr!("Copy saved"), text))
            }
            Err(error) => Action::open(notices::failure(&error)),
        }
    }

    /// Asks whether to continue or analyse the game in a file. A finished game is analysed without
    /// asking, unless that means leaving a game in progress.
    fn offer(&self, path: PathBuf, game: &Overview) -> Action {
        let is_playing = self.navigation.screens.table().is_some_and(|(_, it)| !it.game.is_over());
        let (title, outcome, agree, exit) = match game.result {
            Some(_) if !is_playing => return Action::Exit(Exit::ToAnalysis(path)),
            Some(_) => (
                tr!("Analyse this game?"),
                tr!("You will leave the game in progress."),
                tr!("Analyse"),
                Exit::ToAnalysis(path),
            ),
            None => (
                tr!("Continue this game?"),
                tr!("It will be added to your own saved games."),
                tr!("Continue"),
                Exit::ToGame(GameToOpen::File(path)),
            ),
        };
        let item = games::wording::list_item_for_game(game, self.context().help.may_train());
        let text = [Seating::new(game.players.clone()).both_names(), item.text, outcome].join("\n");
        let dialog = Dialog::new(item.art, title, text)
            .dismiss(Control::new(tr!("Not now")))
            .answer(Control::new(agree).primary(), move || Action::Exit(exit.clone()));
        Action::open(dialog)
    }

    fn ask_about_file<F: Future<Output = Result<FileReply, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
    ) {
        self.effects.run(call, Reply::File);
    }
}
