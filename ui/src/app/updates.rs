//! What the session tells the window.

use omg_session::{Request, Update};

use super::{App, Screen};
use crate::game::{Game, Seating};
use crate::sheet::{Notice, Sheet};
use crate::viewer::Viewer;

impl App {
    /// Says whether there were any.
    pub(super) fn take_updates(&mut self) -> bool {
        let before = self.updates_taken;
        while let Some(update) = self.session.poll() {
            self.take_update(update);
            self.updates_taken += 1;
        }
        self.updates_taken != before
    }

    fn take_update(&mut self, update: Update) {
        let session = self.session.clone();
        match update {
            Update::Began { players, resumed, entries, table, .. } => {
                let mut game = Game::new(Seating::new(players), entries, *table, resumed);
                (game.lesson, self.dealing) = (self.lesson.take(), false);
                self.show(Screen::Game(Box::new(game)));
            }
            Update::Advanced { entries, table } => {
                let Some(game) = self.state.game_mut() else { return };
                let had_tab = game.open_turn().is_some();
                game.advance(&session, entries, *table);
                if had_tab && game.open_turn().is_none() {
                    self.hide_secrets();
                }
            }
            Update::Refused(refusal) => {
                let Some(game) = self.state.game_mut() else { return };
                game.refused();
                // A refusal can hint at a secret.
                if game.open_turn().is_some() {
                    self.refuse(omg_text::refusal(&refusal));
                }
            }
            Update::View(snapshot) => {
                if let Some(game) = self.state.game_mut() {
                    game.see(&session, *snapshot);
                }
            }
            Update::Answered { ticket, answer } => {
                self.with_turn(|turn, session| turn.answered(session, ticket, answer));
            }
            Update::Odds { ticket, odds } => self.with_turn(|turn, _| {
                turn.take_odds(ticket, odds);
                None
            }),
            Update::Advice { ticket, advice } => self.with_turn(|turn, _| {
                turn.take_advice(ticket, advice);
                None
            }),
            Update::Games(games) => {
                let last = games.iter().find_map(|listing| listing.game.as_ref().ok());
                let is_unfinished = last.is_some_and(|game| game.result.is_none());
                self.state.games = games;
                if std::mem::take(&mut self.resuming) && is_unfinished {
                    self.continue_game();
                }
            }
            Update::Replay(replay) => {
                if let Some(viewer) = Viewer::new(*replay) {
                    self.show(Screen::Viewer(Box::new(viewer)));
                }
            }
            Update::Review(done) => {
                for sheet in &mut self.state.sheets {
                    if let Sheet::Review { review, .. } = sheet {
                        *review = Some(done.clone());
                    }
                }
            }
            Update::Warning(text) => self.warn(text),
            Update::Failed(text) => {
                (self.dealing, self.lesson) = (false, None);
                session.send(Request::ListGames);
                self.show(Screen::Start);
                self.state
                    .sheets
                    .push(Sheet::Notice(Notice::warning("Something went wrong", text)));
            }
            _ => {}
        }
    }

    /// One bad disk can cause several warnings. They share a sheet, and none is said twice.
    fn warn(&mut self, text: String) {
        const TITLE: &str = "Something is wrong";
        if self.warnings.contains(&text) {
            return;
        }
        self.warnings.push(text.clone());
        match self.state.sheets.last_mut() {
            Some(Sheet::Notice(shown)) if shown.title == TITLE => {
                shown.text = format!("{}\n\n{text}", shown.text);
            }
            _ => self.state.sheets.push(Sheet::Notice(Notice::warning(TITLE, text))),
        }
    }
}
