//! The ways into a game, and into its analysis.

use omg_model::{Player, Seat, Setup};
use omg_record::{Deal, Settings};
use omg_session_actor::{Began, Error, NewGame, SessionActor, Source};

use super::App;
use super::message::Reply;
use crate::game::Game;
use crate::game::lesson::Lesson;
use crate::game::opening::Opening;
use crate::parts::toast::Toast;
use crate::screens::{analysis, table};
use crate::sheets::notice::Notice;
use crate::sheets::{Sheet, analysing};

#[derive(PartialEq)]
pub(super) enum Awaited {
    Game,
    Lesson,
    /// Its players may not know that they have met its cards.
    Deal,
    /// From the analysis board, or a take-back in a game that may be.
    Practice,
}

impl App {
    /// The first of two quick taps wins.
    pub(super) fn open_game(&mut self, opening: Opening) {
        if self.awaited.is_some() {
            return;
        }
        match &opening {
            Opening::AfterLesson => self.start.set_up_first_game(&mut self.settings),
            Opening::Between(players) => self.settings.players = players.clone(),
            Opening::New => {
                if let Some(deal) = self.start.deal.take() {
                    let mut players = self.settings.players.clone();
                    players.0.rotate_left(Player::first_person(&self.settings.players).index());
                    return self.open_game(Opening::Deal(deal, players));
                }
            }
            _ => {}
        }
        let (aids, effects) = (self.options.aids, &mut self.effects);
        self.awaited = Some(match opening {
            Opening::Lesson => Awaited::Lesson,
            Opening::Practice(_) | Opening::TakeBack => Awaited::Practice,
            Opening::Deal(..) | Opening::New | Opening::Between(_) => Awaited::Deal,
            _ => Awaited::Game,
        });
        let game = match opening {
            Opening::Resume(id) => {
                return effects.run(async |session| session.resume(id).await, Reply::Opened);
            }
            Opening::File(path) => {
                return effects.run(async |session| session.resume_file(path).await, Reply::Opened);
            }
            Opening::Rematch(id) => {
                return effects
                    .run(async move |session| session.rematch(id, aids).await, Reply::Opened);
            }
            Opening::Deal(deal, players) => {
                let deal =
                    async move |session: SessionActor| session.deal(deal, players, aids).await;
                return effects.run(deal, Reply::Opened);
            }
            Opening::Swapped => {
                return effects.run(async |session| session.swap_seats().await, Reply::Opened);
            }
            Opening::TakeBack => {
                return effects.run(async |session| session.take_back().await, Reply::Opened);
            }
            Opening::Practice(game) => game.within(aids),
            Opening::Lesson => {
                let (setup, players) = Lesson::game();
                NewGame { saved: false, ..NewGame::saved(setup, players) }
            }
            Opening::New | Opening::Between(_) | Opening::AfterLesson => return self.deal_anew(),
        };
        self.effects.run(async |session| session.new_game(game).await, Reply::Opened);
    }

    fn deal_anew(&mut self) {
        let Settings { rule_set, rounds, players, card_set, .. } = self.settings.clone();
        let (given, aids) = (self.options.cards.clone(), self.options.aids);
        if let Some(Err(unsuitable)) = given.as_ref().map(|cards| cards.suits(rule_set)) {
            self.awaited = None;
            return self.open(Sheet::Notice(Notice::UnsuitableCards(unsuitable)));
        }
        let is_seeded = self.options.seed.is_some();
        let seed = self.options.seed.unwrap_or_else(|| rand::random_range(0..Deal::SEEDS));
        let deal = async move |session: SessionActor| {
            let cards = match (given, card_set) {
                (Some(cards), _) => cards,
                (None, Some(file)) => session.card_set(file.into(), rule_set).await?,
                (None, None) => omg_deck::standard_cards(rule_set, seed),
            };
            let setup = Setup::new(rule_set, rounds, seed, cards);
            let game = NewGame::saved(setup, players).within(aids);
            if is_seeded { session.seeded_game(game).await } else { session.new_game(game).await }
        };
        self.effects.run(deal, Reply::Opened);
    }

    pub(super) fn begin(&mut self, began: Began) {
        let (saving, awaited) = (began.saving.clone(), self.awaited.take());
        let lesson = (awaited == Some(Awaited::Lesson)).then(Lesson::default);
        let game = Game::new(began, lesson);
        let rival = Seat::ALL.into_iter().find(|&seat| !game.seating.is_person(seat));
        let rival = rival.filter(|_| game.terms.practice).map(|it| game.seating.names[it].clone());
        let is_known = game.terms.rematch && awaited == Some(Awaited::Deal);
        self.clear_screen();
        (self.table, self.deal) = (Some(table::State::new(game)), None);
        (self.training, self.train_behind) = (None, None);
        let board = self.board.take().or(self.board_behind.take());
        self.board_behind = board.filter(|_| awaited == Some(Awaited::Practice));
        if let Some(rival) = rival {
            self.toast(Toast::Practice { rival });
        } else if is_known {
            self.toast(Toast::KnownCards);
        }
        self.note_saving(saving);
    }

    pub(super) fn not_opened(&mut self, error: Error) {
        self.awaited = None;
        match error {
            // It was an event too.
            Error::Broken { .. } => {}
            Error::WouldLoseMoves => self.open(Sheet::Unsaved(None)),
            error => self.give_up(error),
        }
    }

    pub(super) fn analyse(&mut self, source: Source) {
        let state = self.effects.lend(Reply::Analysis, |it| analysing::State::new(source, it));
        self.analysing = Some(state);
    }

    pub(super) fn open_analysis(&mut self, reply: analysing::Reply) {
        let leads_to_practice = self.analysing.take().is_some_and(|it| it.leads_to_practice);
        self.sheets.retain(|sheet| !matches!(sheet, Sheet::Analysing));
        let open = |effects: &mut _| reply.map(|analysed| analysis::State::new(*analysed, effects));
        match self.effects.lend(Reply::Board, open) {
            Ok(Some(board)) => {
                self.clear_screen();
                let practice = board.practice().filter(|_| leads_to_practice);
                self.board = Some(board);
                practice.into_iter().for_each(|action| self.act(action));
            }
            Ok(None) => self.toast(Toast::NothingHere),
            Err(error) => self.open(Sheet::Notice(Notice::Failure(error))),
        }
    }

    pub(super) fn look_at_saved_games(&mut self) {
        if self.scene().is_none() {
            self.effects.lend(Reply::Start, |effects| self.start.look_for_unfinished(effects));
            self.effects.lend(Reply::Games, |effects| self.games.reload(effects));
            if self.help().may_train() {
                let today = self.options.calendar.today();
                self.effects.lend(Reply::Start, |effects| self.start.count_missed(today, effects));
            }
        }
    }
}
