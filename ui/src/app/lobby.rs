//! The start screen: who plays, by which rules, and dealing the game.

use omg_model::{Level, Player, Seat, Setup};
use omg_record::Settings;
use omg_session::Request;
use slint::ComponentHandle;

use super::App;
use crate::lesson::Lesson;
use crate::sheet::{Notice, Sheet};

const LONGEST_NAME: usize = 24;
const RECENT_NAMES: usize = 5;

impl App {
    pub(super) fn start_game(&mut self) {
        let Settings { rule_set, rounds, ref players, .. } = self.state.settings;
        if let Some(Err(error)) = self.options.cards.as_ref().map(|cards| cards.suits(rule_set)) {
            let text =
                format!("This card set does not suit the {} rules: {error}.", rule_set.name());
            return self.open(Sheet::Notice(Notice::warning("The game cannot start", text)));
        }
        let seed = self.options.seed.unwrap_or_else(rand::random);
        self.options.seed = self.options.seed.map(|seed| seed.wrapping_add(1));
        let standard = || omg_deck::standard_cards(rule_set, seed);
        let cards = self.options.cards.clone().unwrap_or_else(standard);
        let setup = Setup::new(rule_set, rounds, seed, cards);
        self.deal(Request::NewGame { setup, players: players.clone(), saved: true });
    }

    pub(super) fn start_lesson(&mut self) {
        let (setup, players) = Lesson::game();
        self.deal(Request::NewGame { setup, players, saved: false });
        self.lesson = Some(Lesson::default());
    }

    /// Asks for a game, unless one is already on its way.
    pub(super) fn deal(&mut self, request: Request) {
        if !std::mem::replace(&mut self.dealing, true) {
            self.session.send(request);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.state.settings.clone();
        change(&mut self.state.settings);
        if self.state.settings != before {
            self.session.send(Request::SaveSettings(self.state.settings.clone()));
        }
    }

    pub(super) fn cycle_player(&mut self, seat: Seat) {
        let Player { mut name, computer } = self.state.settings.players[seat].clone();
        let next = match computer {
            None => Some(Level::Easy),
            Some(Level::Easy) => Some(Level::Normal),
            Some(Level::Normal) => Some(Level::Hard),
            Some(_) => None,
        };
        if computer.is_none() {
            self.people[seat] = Some(std::mem::replace(&mut name, "Computer".into()));
        } else if next.is_none() {
            name = self.people[seat].take().unwrap_or_else(|| Player::default_name(seat));
        }
        self.change_settings(|settings| settings.players[seat] = Player { name, computer: next });
    }

    pub(super) fn begin_name(&mut self, seat: Seat) {
        let name = self.state.settings.players[seat].name.clone();
        let is_own = name != Player::default_name(seat);
        self.edit_name(|typed| *typed = if is_own { name } else { String::new() });
        self.open(Sheet::Name(seat));
    }

    /// The text lives in its field, where a physical keyboard edits it too.
    pub(super) fn edit_name(&self, edit: impl FnOnce(&mut String)) {
        let start = self.window.global::<omg_slint::Start>();
        let mut name = start.get_name().to_string();
        edit(&mut name);
        start.set_name(name.chars().take(LONGEST_NAME).collect::<String>().into());
    }

    pub(super) fn finish_name(&mut self) {
        let Some(&Sheet::Name(seat)) = self.state.sheets.last() else { return };
        let name = omg_text::plain_name(&self.window.global::<omg_slint::Start>().get_name());
        if name.chars().count() > LONGEST_NAME {
            return self.refuse(format!("A name can have at most {LONGEST_NAME} letters."));
        }
        self.state.sheets.pop();
        self.change_settings(|settings| {
            if name.is_empty() {
                settings.players[seat].name = Player::default_name(seat);
                return;
            }
            settings.recent_names.retain(|recent| *recent != name);
            settings.recent_names.insert(0, name.clone());
            settings.recent_names.truncate(RECENT_NAMES);
            settings.players[seat].name = name;
        });
    }
}
