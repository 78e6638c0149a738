//! Starts and resumes games.

use omg_model::{CardSetError, Player, Seat, Setup};
use omg_record::{Deal, Settings};
use omg_session_actor::{Began, Error, NewGame, SessionActor, Source};
use omg_words::tr;

use super::App;
use super::message::Reply;
use crate::game::Game;
use crate::game::lesson::Lesson;
use crate::game::opening::GameToOpen;
use crate::parts::Art;
use crate::parts::toast::Toast;
use crate::screens::table;
use crate::sheets::dialog::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Awaited {
    Game,
    Lesson,
    /// A rematch, whose players need no warning that they have seen its cards before.
    Rematch,
    /// A practice game that is begun from the analysis board, or a take-back. The board stays
    /// beneath the game, and a take-back may happen in a game that was begun from the board.
    Practice,
}

impl App {
    /// Asks the session for a game. While one request is pending, another is ignored, so a double
    /// tap opens only one game.
    pub(super) fn open_game(&mut self, opening: GameToOpen) {
        if self.awaited.is_some() {
            return;
        }
        self.awaited = Some(match opening {
            GameToOpen::Lesson { .. } => Awaited::Lesson,
            GameToOpen::Practice(_) | GameToOpen::TakeBack => Awaited::Practice,
            GameToOpen::Rematch(_) | GameToOpen::Swapped => Awaited::Rematch,
            _ => Awaited::Game,
        });
        let aids = self.options.aids;
        match opening {
            GameToOpen::New => self.open_game_as_set_up(),
            GameToOpen::Between(players) => {
                self.settings.players = players;
                self.deal_anew();
            }
            GameToOpen::AfterLesson { is_for_two } => {
                if let Some(start) = self.navigation.screens.start_mut() {
                    start.set_up_first_game(is_for_two, &mut self.settings);
                }
                self.deal_anew();
            }
            GameToOpen::Lesson { is_for_two } => {
                let (setup, players) = Lesson::game(is_for_two, &self.settings.players);
                self.start(NewGame { saved: false, ..NewGame::saved(setup, players) });
            }
            GameToOpen::Deal(deal, players) => {
                self.start(NewGame::of_deal(deal, players).within(aids))
            }
            GameToOpen::Practice(game) => self.start(game.within(aids)),
            GameToOpen::Resume(file) => self.open_by(async |session| session.resume(file).await),
            GameToOpen::File(path) => self.open_by(async |session| session.resume_file(path).await),
            GameToOpen::TakeBack => self.open_by(async |session| session.take_back().await),
            GameToOpen::Rematch(file) => self.open_by(async move |session| {
                let game = session.finished(Source::Saved(file)).await?;
                session.new_game(game.rematch().within(aids)).await
            }),
            GameToOpen::Swapped => self.open_by(async |session| {
                let game = session.finished(Source::JustPlayed).await?;
                session.new_game(game.with_seats_swapped()).await
            }),
        }
    }

    pub(super) fn begin(&mut self, began: Began) {
        let saving = began.saving.clone();
        let knows_cards = began.knows_cards;
        let awaited = self.awaited.take();
        let game = Game::new(began, (awaited == Some(Awaited::Lesson)).then(Lesson::default));
        let rival = Seat::ALL.into_iter().find(|&seat| !game.seating.is_person(seat));
        let toast = match rival {
            Some(rival) if game.terms.practice => {
                Some(Toast::Practice { rival: game.seating.names[rival].clone() })
            }
            _ if awaited == Some(Awaited::Game)
                && !game.terms.rematch
                && knows_cards.0.contains(&true) =>
            {
                Some(Toast::KnownCards)
            }
            _ => None,
        };
        self.change_screen(|navigation| {
            match awaited {
                Some(Awaited::Practice) => navigation.go_to_board(),
                _ => navigation.go_home(),
            }
            navigation.push(Box::new(table::State::new(game)).into());
        });
        if let Some(toast) = toast {
            self.toast(toast);
        }
        self.note_saving(saving);
    }

    pub(super) fn not_opened(&mut self, error: &Error) {
        self.awaited = None;
        match error {
            // The session also publishes this failure as an event, which reports it.
            Error::Broken { .. } => {}
            Error::WouldLoseMoves => self.say_unsaved(None),
            error => self.give_up(error),
        }
    }

    fn open_game_as_set_up(&mut self) {
        self.options.impose(&mut self.settings);
        let Some(deal) = self.navigation.screens.start_mut().and_then(|start| start.deal.take())
        else {
            return self.deal_anew();
        };
        let mut players = self.settings.players.clone();
        players.0.rotate_left(Player::first_person(&self.settings.players).index());
        self.start(NewGame::of_deal(deal, players).within(self.options.aids));
    }

    fn deal_anew(&mut self) {
        self.options.impose(&mut self.settings);
        let Settings { rule_set, rounds, players, card_set, .. } = self.settings.clone();
        let given = self.options.cards.clone();
        let aids = self.options.aids;
        if let Some(Err(unsuitable)) = given.as_ref().map(|cards| cards.check_fits(rule_set)) {
            self.awaited = None;
            return self.navigation.sheets.open(cannot_start(&unsuitable).into());
        }
        let version = self.options.rules_version.unwrap_or(rule_set.latest());
        let is_seeded = self.options.seed.is_some();
        let seed = self.options.seed.unwrap_or_else(|| rand::random_range(0..Deal::SEEDS));
        self.open_by(async move |session| {
            let cards = match (given, card_set) {
                (Some(cards), _) => cards,
                (None, Some(file)) => session.load_card_set(file.into(), rule_set).await?,
                (None, None) => omg_deck::standard_cards(rule_set, seed),
            };
            let setup = Setup::new(rule_set, rounds, seed, cards).in_version(version);
            let mut game = NewGame::saved(setup, players).within(aids);
            game.terms.shared_seed = is_seeded;
            game.is_fresh = !is_seeded;
            session.new_game(game).await
        });
    }

    fn start(&mut self, game: NewGame) {
        self.open_by(async |session| session.new_game(game).await);
    }

    fn open_by<F: Future<Output = Result<(), Error>> + Send + 'static>(
        &mut self,
        call: impl FnOnce(SessionActor) -> F + 'static,
    ) {
        self.effects.run(call, Reply::Opened);
    }
}

fn cannot_start(error: &CardSetError) -> Dialog {
    let text = match *error {
        CardSetError::TooFewSuns(suns) => {
            tr!("This card set has only {n} half sun, which is too few for the tabletop rules."
                | "This card set has only {n} half suns, which is too few for the tabletop rules."
                    % suns)
        }
        _ => tr!("This card set does not suit these rules: {}.", error),
    };
    Dialog::notice(Art::GlyphsWarning, tr!("The game cannot start"), text)
}
