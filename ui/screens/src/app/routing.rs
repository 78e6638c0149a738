//! Passes each message to the screen or sheet that handles it.

use omg_session_actor::SessionEvent;

use super::message::{Message, Reply};
use super::navigation::ScreenId;
use super::{App, context};
use crate::action::Action;
use crate::context::Context;
use crate::effect::Effects;
use crate::parts::toast::Toast;
use crate::screens::tab::{Tap, commands};
use crate::screens::table::{self, banner, header, market, site};
use crate::screens::{Screen, ScreenReply, results};
use crate::sheets::dialog::notices;
use crate::sheets::{SheetMessage, SheetReply};

impl App {
    pub(super) fn route(&mut self, message: Message) {
        if let Some(action) = self.deliver(message) {
            self.act(action);
        }
    }

    /// A message for a screen that is no longer showing does nothing.
    fn deliver(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Shell(message) => self.navigate(message),
            Message::Sheet(message) => self.tell_sheet(message),

            Message::Start(message) => self.at_top(|screen, context, _| match screen {
                Screen::Start(start) => start.update(message, context),
                _ => None,
            }),
            Message::Analysis(message) => self.at_top(|screen, context, effects| match screen {
                Screen::Board(board) => {
                    effects.lend(ScreenReply::Board, |it| board.update(message, context, it))
                }
                _ => None,
            }),
            Message::Results(message) => {
                self.at_table(|table, context, _| results::update(message, &table.game, context))
            }
            Message::Banner(message) => self.at_table(|table, context, effects| {
                banner::update(table, message, context, effects)
            })?,

            Message::Header(message) => Some(header::update(message)),
            Message::Market(message) => market::update(message, self.screen().scene()?),
            Message::Site(message) => site::update(message, self.screen().scene()?),
            Message::Log(message) => self.navigation.screens.top_mut().log.update(message),

            Message::Tab(message) => self.tap(Tap::Tab(message)),
            Message::Commands(commands::Message::Press { command }) => {
                self.tap(Tap::Press(command))
            }
            Message::Work(message) => self.tap(Tap::Work(message)),
            Message::Buy(message) => self.tap(Tap::Buy(message)),
            Message::Explain(message) => self.tap(Tap::Explain(message)),
            Message::Payment(message) => self.tap(Tap::Payment(message)),

            Message::Dropped(path) => {
                self.open_file(path);
                None
            }
            Message::Picked(purpose, path) => {
                self.picked(purpose, path);
                None
            }
            Message::NoDialog(purpose) => {
                self.do_without_dialog(purpose);
                None
            }
            Message::Placed(placement) => {
                self.placed(placement);
                None
            }
            Message::Hidden(is_hidden) => {
                self.shell.is_hidden = is_hidden;
                None
            }

            Message::Event(event) => self.follow(event),
            Message::TrainerWarned(warning) => Some(Action::open(notices::warning(&warning))),
            Message::Replied(sealed) => self.receive(*sealed.0),
            Message::Elapsed(timer) => self.elapsed(timer),
        }
    }

    fn follow(&mut self, event: SessionEvent) -> Option<Action> {
        match event {
            SessionEvent::Began(began) => self.begin(began),
            SessionEvent::Advanced { entries, table: live, saving } => {
                let action = self.at_table(|table, context, effects| {
                    table.advance(entries, *live, context, effects)
                })?;
                if let Some(action) = action {
                    self.act(action);
                }
                self.note_saving(saving);
            }
            SessionEvent::Analysing { round, rounds } => {
                self.navigation.sheets.waiting_mut()?.progress = Some((round, rounds));
            }
            SessionEvent::Warned(warning) => return self.warn(&warning),
            SessionEvent::Broke(error) => self.give_up(&error),
        }
        None
    }

    fn receive(&mut self, reply: Reply) -> Option<Action> {
        match reply {
            Reply::Screen(id, reply) => {
                return self.at_screen(id, |screen, _, it| screen.receive(reply, it))?;
            }
            Reply::Sheet(reply) => return self.answer_sheet(reply),
            Reply::File(reply) => return Some(self.hear_of_file(reply)),
            Reply::MayFollow(names) => self.offer_to_follow(names?),
            Reply::Opened(opened) => self.not_opened(&opened.err()?),
            Reply::Saved(Ok(saving)) => self.tried_saving(saving),
            Reply::GamesChanged(Ok(())) => {
                self.navigation.sheets.reset();
                self.navigation.screens.start_mut()?.look_again();
            }
            Reply::SettingsSaved(Ok(())) => {}
            Reply::Saved(Err(error))
            | Reply::GamesChanged(Err(error))
            | Reply::SettingsSaved(Err(error)) => {
                return Some(Action::Toast(Toast::Failed(error)));
            }
        }
        None
    }

    fn tap(&mut self, tap: Tap) -> Option<Action> {
        self.at_top(|screen, context, effects| screen.tap(tap, context, effects))
    }

    fn tell_sheet(&mut self, message: SheetMessage) -> Option<Action> {
        let context = context(&self.settings, &self.options, &self.shell, &self.navigation);
        let beneath = self.navigation.screens.beneath_the_sheets();
        let sheet = self.navigation.sheets.on_show_mut()?;
        self.effects.lend(Reply::Sheet, |effects| sheet.update(message, context, beneath, effects))
    }

    fn answer_sheet(&mut self, reply: SheetReply) -> Option<Action> {
        let context = context(&self.settings, &self.options, &self.shell, &self.navigation);
        self.navigation.sheets.find_mut(reply.kind())?.receive(reply, context)
    }

    /// Runs `step` on the top screen.
    pub(super) fn at_top(
        &mut self,
        step: impl FnOnce(&mut Screen, Context, &mut Effects<ScreenReply>) -> Option<Action>,
    ) -> Option<Action> {
        self.at_screen(self.navigation.screens.top().id, step)?
    }

    /// Runs `step` on the table screen of the game in progress. Returns `None` if there is no game.
    pub(super) fn at_table<T>(
        &mut self,
        step: impl FnOnce(&mut table::State, Context, &mut table::Effects) -> T,
    ) -> Option<T> {
        let (id, _) = self.navigation.screens.table()?;
        self.at_screen(id, |screen, context, effects| match screen {
            Screen::Table(table) => {
                Some(effects.lend(ScreenReply::Table, |it| step(table, context, it)))
            }
            _ => None,
        })?
    }

    fn at_screen<T>(
        &mut self,
        id: ScreenId,
        step: impl FnOnce(&mut Screen, Context, &mut Effects<ScreenReply>) -> T,
    ) -> Option<T> {
        let context = context(&self.settings, &self.options, &self.shell, &self.navigation);
        let layer = self.navigation.screens.all_mut().find(|layer| layer.id == id)?;
        Some(
            self.effects.lend(
                move |reply| Reply::Screen(id, reply),
                |it| step(&mut layer.screen, context, it),
            ),
        )
    }
}
