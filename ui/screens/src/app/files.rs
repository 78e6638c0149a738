//! Files that a player picks or drops on the window: saved games and card sets.

use std::path::{Path, PathBuf};

use omg_model::RuleSet;
use omg_session_actor::{Error, Opened, SavedGame, SessionActor};
use omg_words::tr;

use super::App;
use super::message::{FileReply, Reply};
use crate::effect::{Effect, FileDialog, Purpose};
use crate::parts::toast::Toast;
use crate::sheets::notice::Notice;
use crate::sheets::{Sheet, card_sets, offer};

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        if self.options.kiosk {
            return;
        }
        self.ask_about_file(async |session| {
            Ok(match session.open_file(path.clone()).await? {
                Opened::Game(game) => FileReply::Game(path, *game),
                Opened::CardSet => FileReply::CardSet(path),
            })
        });
    }

    pub(super) fn open_card_sets(&mut self) {
        self.ask_about_file(async |session| Ok(FileReply::Listed(session.card_sets().await.ok())));
    }

    pub(super) fn update_card_sets(&mut self, message: card_sets::Message) -> Option<()> {
        let Sheet::CardSets(sets) = self.sheets.last()? else { return None };
        match message {
            card_sets::Message::Choose { row } => {
                let file = sets.rows().nth(row)?.map(Path::to_owned);
                match file {
                    Some(file) => self.check_card_set(file),
                    None => self.choose_card_set(None),
                }
            }
            card_sets::Message::Browse => self.browse(tr!("Choose a card set"), Purpose::CardSet),
        }
        Some(())
    }

    pub(super) fn ask_where_to_copy(&mut self, SavedGame { id, file_name, .. }: SavedGame) {
        self.browse(tr!("Save a copy"), Purpose::CopyOf(id, file_name));
    }

    pub(super) fn picked(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::CardSet => self.check_card_set(path),
            Purpose::CopyOf(id, _) => self.ask_about_file(async |session| {
                session.save_copy(id, path.clone()).await.map(|()| FileReply::Copied(path))
            }),
        }
    }

    /// The data folder serves in place of a dialog, as it does on an appliance.
    pub(super) fn do_without_dialog(&mut self, purpose: Purpose) {
        self.ask_about_file(async |session| match purpose {
            Purpose::CardSet => Ok(FileReply::NoChooser(session.card_sets().await?)),
            Purpose::CopyOf(id, _) => {
                session.save_copy_in_data_folder(id).await.map(FileReply::Copied)
            }
        });
    }

    pub(super) fn take_offer(&mut self) {
        if let Some(Sheet::Offer(offer)) = self.sheets.pop_if(|it| matches!(it, Sheet::Offer(_))) {
            self.ask_to_exit(offer.agree());
        }
    }

    pub(super) fn hear_of_file(&mut self, reply: Result<FileReply, Error>) {
        match reply {
            Ok(FileReply::Game(path, game)) => {
                let is_playing = self.table.as_ref().is_some_and(|table| !table.game.is_over());
                if game.result.is_some() && !is_playing {
                    self.ask_to_exit(offer::State { path, game }.agree());
                } else {
                    self.open(Sheet::Offer(offer::State { path, game }));
                }
            }
            Ok(FileReply::Listed(listed)) => {
                self.open(Sheet::CardSets(card_sets::State::new(listed, &self.settings)));
            }
            Ok(FileReply::CardSet(path)) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                match path.into_os_string().into_string() {
                    Ok(path) => self.choose_card_set(Some(path)),
                    Err(_) => self.toast(Toast::OddFileName),
                }
            }
            Ok(FileReply::NoChooser(listed)) => {
                let notice = Notice::NoChooser(listed.0.clone());
                self.open(Sheet::CardSets(card_sets::State::new(Some(listed), &self.settings)));
                self.open(Sheet::Notice(notice));
            }
            Ok(FileReply::Copied(path)) => self.open(Sheet::Notice(Notice::Copied(path))),
            Err(error) => self.open(Sheet::Notice(Notice::Failure(error))),
        }
    }

    /// For the rules that ask least, since those may yet be changed.
    fn check_card_set(&mut self, path: PathBuf) {
        self.ask_about_file(async |session| {
            session.card_set(path.clone(), RuleSet::Digital).await.map(|_| FileReply::CardSet(path))
        });
    }

    fn choose_card_set(&mut self, path: Option<String>) {
        (self.options.cards, self.settings.card_set) = (None, path);
        self.sheets.retain(|sheet| !matches!(sheet, Sheet::CardSets(_)));
        if self.scene().is_some() {
            self.toast(Toast::CardsForNextGame);
        }
    }

    fn browse(&mut self, title: String, purpose: Purpose) {
        if self.options.has_desktop() {
            self.effects.push(Effect::Open(FileDialog { title, purpose }));
        }
    }

    fn ask_about_file<F: Future<Output = Result<FileReply, Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
    ) {
        self.effects.run(call, Reply::File);
    }
}
