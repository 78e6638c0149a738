//! Saved games: continuing, watching, reviewing and deleting them.

use omg_record::{Listing, Overview};
use omg_session::Request;

use super::{App, State};
use crate::game::Seating;
use crate::intent::Saved;
use crate::sheet::Sheet;

impl State {
    /// The game that Continue resumes.
    pub(crate) fn unfinished(&self) -> Option<(&Listing, &Overview)> {
        let readable = self.games.iter().filter_map(|each| Some((each, each.game.as_ref().ok()?)));
        readable.into_iter().find(|(_, game)| game.result.is_none())
    }
}

impl App {
    pub(super) fn continue_game(&mut self) {
        if let Some((listing, _)) = self.state.unfinished() {
            self.deal(Request::Resume(listing.id.clone()));
        }
    }

    pub(super) fn review_this_game(&mut self) {
        if let Some(game) = self.state.game() {
            self.session.send(Request::Review(None));
            self.open(Sheet::Review { names: game.seating.names.clone(), review: None });
        }
    }

    pub(super) fn use_saved(&mut self, saved: Saved) {
        match saved {
            Saved::Page(number) => {
                if let Some(Sheet::Games { page }) = self.state.sheets.last_mut() {
                    *page = number;
                }
            }
            Saved::Resume(id) => self.deal(Request::Resume(id)),
            Saved::Rematch(id) => self.deal(Request::Rematch(id)),
            Saved::Watch(id) => self.session.send(Request::Watch(id)),
            Saved::Review(Listing { id, game, .. }) => {
                let Ok(game) = game else { return };
                self.session.send(Request::Review(Some(id)));
                self.open(Sheet::Review { names: Seating::new(game.players).names, review: None });
            }
            Saved::AskToDelete(listing) => self.open(Sheet::Delete(listing)),
            Saved::Delete(id) => {
                self.session.send(Request::Delete(id));
                self.state.sheets.pop();
            }
        }
    }
}
