//! Takes each message to the screen or sheet that it is for, and carries out what that asks.

use omg_session_actor::{SessionEvent, Source};

use super::App;
use super::message::{Message, Reply};
use crate::game::opening::Opening;
use crate::parts::toast::Toast;
use crate::screens::tab::Tap;
use crate::screens::table::{self, header, market, site};
use crate::screens::{Action, results};
use crate::sheets::{Sheet, game_menu, games, name, offer, settings, summary};

impl App {
    pub(super) fn route(&mut self, message: Message) -> Option<()> {
        match message {
            Message::Shell(message) => self.navigate(message),
            Message::Start(message) => {
                let action = self.start.update(message, &mut self.settings)?;
                self.act(action);
            }
            Message::Analysis(message) => {
                let action = self.at_board(|board, effects| board.update(message, effects))?;
                self.act(action);
            }
            Message::Results(message) => {
                let game = &self.table.as_ref()?.game;
                let action = results::update(message, game, self.deal.as_mut())?;
                self.act(action);
            }
            Message::Training(message) => {
                let action = self.at_training(|it, _, effects| it.update(message, effects))?;
                self.act(action);
            }

            Message::Header(message) => self.act(header::update(message)),
            Message::Market(message) => self.act(market::update(message, self.scene()?)?),
            Message::Site(message) => self.act(site::update(message, self.scene()?)?),
            Message::Log(message) => {
                let action = self.log.update(message)?;
                self.act(action);
            }
            Message::Banner(message) => self.update_table(table::Message::Banner(message)),

            Message::Tab(message) => self.tap(Tap::Tab(message)),
            Message::Actions(message) => self.tap(Tap::Actions(message)),
            Message::Purse(message) => self.tap(Tap::Purse(message)),
            Message::Forecast(message) => self.tap(Tap::Forecast(message)),
            Message::Advice(message) => self.tap(Tap::Advice(message)),
            Message::Payment(message) => self.tap(Tap::Payment(message)),
            Message::Confirm(message) => self.tap(Tap::Confirm(message)),

            Message::Name(message) => {
                let &Sheet::Name(seat) = self.sheets.last()? else { return None };
                match name::update(message, seat, &mut self.settings) {
                    Ok(()) => drop(self.sheets.pop()),
                    Err(toast) => self.toast(toast),
                }
            }
            Message::Settings(message) => {
                let sample =
                    settings::update(message, &mut self.settings, &mut self.options.language);
                self.effects.play(sample);
            }
            Message::GameMenu(message) => {
                match game_menu::update(message, self.game()?, self.help())? {
                    game_menu::Action::AskFirst(sheet) => self.open(*sheet),
                    game_menu::Action::Resign => self.update_table(table::Message::Resign),
                    game_menu::Action::TakeBack => self.open_game(Opening::TakeBack),
                }
            }
            Message::Games(message) => self.update_games(message)?,
            Message::CardSets(message) => self.update_card_sets(message)?,
            Message::Offer(offer::Message::Agree) => self.take_offer(),
            Message::Train(message) => self.update_train(message)?,
            Message::Code(message) => self.update_code(message)?,
            Message::Summary(summary::Message::Proceed) => {
                let &Sheet::Summary { round } = self.sheets.last()? else { return None };
                self.sheets.pop();
                if self.sheets.is_empty() {
                    self.update_table(table::Message::Proceed { round });
                }
            }
            Message::Gallery(message) => {
                let Sheet::Gallery(gallery) = self.sheets.last()? else { return None };
                self.open(gallery.update(message)?);
            }
            Message::Unsaved(message) => self.update_unsaved(message),

            Message::Dropped(path) => self.open_file(path),
            Message::Picked(purpose, path) => self.picked(purpose, path),
            Message::NoDialog(purpose) => self.do_without_dialog(purpose),
            Message::Placed(placement) => self.placed(placement),
            Message::Hidden(is_hidden) => self.shell.is_hidden = is_hidden,

            Message::Event(event) => self.follow(event),
            Message::Replied(sealed) => self.deliver(*sealed.0)?,
            Message::Elapsed(timer) => self.elapsed(timer),
        }
        Some(())
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(sheet) => self.open(sheet),
            Action::Toast(toast) => self.toast(toast),
            Action::HideSecrets => self.hide_secrets(),
            // An earlier participant's analysis would give the deal away.
            Action::OpenGames if self.options.aids.is_some() && self.options.seed.is_some() => {
                self.toast(Toast::SameDeal);
            }
            Action::OpenGames => {
                self.effects.lend(Reply::Games, |effects| self.games.turn_to_newest(effects));
                self.open(Sheet::Games);
            }
            Action::OpenCardSets => self.open_card_sets(),
            Action::OpenGame(opening) => self.open_game(opening),
            Action::ShowFinalTable => self.update_table(table::Message::ShowFinalTable),
            Action::Analyse => self.analyse(Source::JustPlayed),
            Action::Practise => {
                self.analyse(Source::JustPlayed);
                self.analysing.iter_mut().for_each(|it| it.leads_to_practice = true);
            }
            Action::Exit(exit) => self.ask_to_exit(exit),
            Action::OpenTrain => self.open_train(&self.settings.players.clone(), false),
            Action::Train(person, course) => self.train(person, course),
            Action::BeginExercise => self.begin_exercise(),
            Action::LeaveTraining => self.leave_training(),
        }
    }

    pub(super) fn update_table(&mut self, message: table::Message) {
        let action =
            self.at_table(|table, context, effects| table.update(message, context, effects));
        if let Some(action) = action.flatten() {
            self.act(action);
        }
    }

    pub(super) fn tap(&mut self, tap: Tap) {
        let action = if self.sitting().is_some() {
            self.at_training(|training, help, effects| training.tap(tap, help, effects))
        } else if self.board.is_some() {
            self.at_board(|board, effects| board.tap(tap, effects))
        } else {
            return self.update_table(table::Message::Tab(tap));
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn update_games(&mut self, message: games::Message) -> Option<()> {
        let (games, compact) = (&mut self.games, self.shell.compact);
        match self.effects.lend(Reply::Games, |effects| games.update(message, compact, effects))? {
            games::Action::OpenGame(opening) => self.open_game(opening),
            games::Action::Analyse(id) => self.analyse(Source::Saved(id)),
            games::Action::OpenProfile(players) => self.open_train(&players, true),
            games::Action::SaveCopy(saved) => self.ask_where_to_copy(saved),
            games::Action::AskToDelete(saved) => self.open(Sheet::Delete(saved)),
            games::Action::Delete => {
                let Sheet::Delete(saved) = self.sheets.last()? else { return None };
                let id = saved.id.clone();
                self.effects.run(async |session| session.delete(id).await, Reply::GamesChanged);
                self.sheets.pop();
            }
        }
        Some(())
    }

    fn follow(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::Began(began) => self.begin(began),
            SessionEvent::Advanced { entries, table, saving } => {
                self.update_table(table::Message::Advanced(entries, table));
                self.note_saving(saving);
            }
            SessionEvent::Analysing { round, rounds } => {
                if let Some(analysing) = &mut self.analysing {
                    analysing.progress = Some((round, rounds));
                }
            }
            SessionEvent::Warned(warning) => self.warn(warning),
            SessionEvent::Broke(error) => self.give_up(error),
        }
    }

    fn deliver(&mut self, reply: Reply) -> Option<()> {
        match reply {
            Reply::Start(reply) => {
                let action = self.start.receive(reply)?;
                self.act(action);
            }
            Reply::Table(reply) => self.update_table(table::Message::Replied(reply)),
            Reply::Games(page) => {
                let (games, compact) = (&mut self.games, self.shell.compact);
                self.effects.lend(Reply::Games, |effects| games.receive(page, compact, effects));
            }
            Reply::Train(reply) => self.tell_train(reply),
            Reply::Training(reply) => {
                let action = self.at_training(|it, _, effects| it.receive(reply, effects))?;
                self.act(action);
            }
            Reply::Deal(reply) => {
                let deal = self.deal.as_mut()?;
                self.effects.lend(Reply::Deal, |effects| deal.receive(reply, effects));
            }
            Reply::Analysis(reply) => self.open_analysis(reply),
            Reply::Board(reply) => {
                let action = self.at_board(|board, effects| board.receive(reply, effects))?;
                self.act(action);
            }
            Reply::File(reply) => self.hear_of_file(reply),
            Reply::Opened(opened) => self.not_opened(opened.err()?),
            Reply::Saved(Ok(saving)) => self.tried_saving(saving),
            Reply::GamesChanged(Ok(())) => self.look_at_saved_games(),
            Reply::SettingsSaved(Ok(())) => {}
            Reply::Saved(Err(error))
            | Reply::GamesChanged(Err(error))
            | Reply::SettingsSaved(Err(error)) => self.toast(Toast::Failed(error)),
        }
        Some(())
    }
}
