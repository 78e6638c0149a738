//! The fixed controls.

use omg_model::{Card, RuleSet, Seat};
use omg_record::Speed;
use omg_session::Request;
use omg_slint::Verb;

use super::{App, Screen};
use crate::intent::Piece;
use crate::sheet::Sheet;
use crate::view::SPEEDS;

impl App {
    pub(super) fn act(&mut self, verb: Verb, index: i32) {
        let seat = if index == 0 { Seat::A } else { Seat::B };
        match verb {
            Verb::Back => self.go_back(),
            Verb::OpenMenu => self.open(Sheet::Menu),
            Verb::OpenRules => self.open(Sheet::Rules),
            Verb::OpenSettings => self.open(Sheet::Settings),
            Verb::OpenAbout => self.open(Sheet::About),
            Verb::OpenLog => self.open(Sheet::Log),
            Verb::OpenGames => self.open(Sheet::Games { page: 0 }),
            Verb::OpenMarket | Verb::OpenOffer | Verb::OpenHand => self.open_gallery(verb, seat),
            Verb::OpenReview => self.review_this_game(),

            Verb::StartGame | Verb::PlayAgain => self.start_game(),
            Verb::ContinueGame => self.continue_game(),
            Verb::Learn => self.start_lesson(),
            Verb::Leave => self.leave(),

            Verb::EditName => self.begin_name(seat),
            Verb::Erase => self.edit_name(|name| _ = name.pop()),
            Verb::NameDone => self.finish_name(),
            Verb::CyclePlayer => self.cycle_player(seat),
            Verb::SetRules => self.change_settings(|settings| {
                settings.rule_set = if index == 0 { RuleSet::Digital } else { RuleSet::Tabletop };
            }),
            Verb::SetRounds => self.change_settings(|settings| settings.rounds = index as u8),
            Verb::SetSpeed => self.change_settings(|settings| {
                settings.speed = SPEEDS.get(index as usize).copied().unwrap_or(Speed::Normal);
            }),
            Verb::ToggleOdds => self.change_settings(|settings| settings.odds ^= true),
            Verb::ToggleAdvice => self.change_settings(|settings| settings.advice ^= true),

            Verb::Proceed => self.proceed(),
            Verb::LiftTab => self.swipe_tab(seat, true),
            Verb::NudgeTab => self.swipe_tab(seat, false),
            Verb::LowerTab => self.lower_tab(),
            Verb::Skip => self.skip(),
            Verb::Pause => {
                self.state.game_mut().into_iter().for_each(|game| game.stage.paused ^= true)
            }
            Verb::Seek => {
                if let Screen::Viewer(viewer) = &mut self.state.screen {
                    viewer.seek(index);
                }
            }
        }
    }

    /// Closes whatever is on top.
    fn go_back(&mut self) {
        match self.state.sheets.pop() {
            Some(Sheet::Summary { .. }) if self.state.sheets.is_empty() => self.dismiss_summary(),
            Some(_) => {}
            None if self.state.game().is_some_and(|game| game.open_turn().is_some()) => {
                self.lower_tab();
            }
            None if matches!(self.state.screen, Screen::Start) => {}
            None => self.open(Sheet::Menu),
        }
    }

    fn leave(&mut self) {
        let was_watching = matches!(self.state.screen, Screen::Viewer(_));
        self.session.send(Request::Leave);
        self.session.send(Request::ListGames);
        self.show(Screen::Start);
        if was_watching {
            self.open(Sheet::Games { page: 0 });
        }
    }

    fn open_gallery(&mut self, verb: Verb, seat: Seat) {
        let table = match &self.state.screen {
            Screen::Start => return,
            Screen::Game(game) => &game.stage.table,
            Screen::Viewer(viewer) => &viewer.entry().table,
        };
        let cards = |cards: &[Card]| cards.iter().copied().map(Piece::Card).collect();
        let (title, pieces): (String, Vec<_>) = match (verb, &self.state.screen) {
            (Verb::OpenHand, Screen::Viewer(viewer)) => {
                (format!("{}'s hand", viewer.seating.names[seat]), cards(&viewer.held()[seat].hand))
            }
            (Verb::OpenOffer, _) => (
                "Assistants on offer".into(),
                table.offer.iter().copied().map(Piece::Assistant).collect(),
            ),
            _ => (
                "The market".into(),
                table.market.iter().map(|shown| Piece::Card(shown.card)).collect(),
            ),
        };
        if pieces.is_empty() {
            self.refuse("There is nothing here just now.".into());
        } else {
            self.open(Sheet::Gallery { title, pieces });
        }
    }
}
