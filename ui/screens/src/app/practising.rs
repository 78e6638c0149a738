//! The ways into training and out of it.

use omg_model::{BySeat, Player};

use super::App;
use super::message::Reply;
use crate::game::help::Help;
use crate::screens::Action;
use crate::screens::training::{self, Course, Sitting};
use crate::sheets::{Sheet, code, train};

impl App {
    pub(super) fn open_train(&mut self, players: &BySeat<Player>, shows_profile: bool) {
        if self.help().may_train() {
            let calendar = self.options.calendar.clone();
            let open =
                |effects: &mut _| train::State::new(players, shows_profile, calendar, effects);
            let train = self.effects.lend(Reply::Train, open);
            self.open(Sheet::Train(train));
        }
    }

    pub(super) fn update_train(&mut self, message: train::Message) -> Option<()> {
        let Sheet::Train(train) = self.sheets.last_mut()? else { return None };
        let course = match self.effects.lend(Reply::Train, |it| train.update(message, it))? {
            train::Action::Mistakes(due) => Course::due(due),
            train::Action::Puzzles(skill) => Course::puzzles(skill),
            train::Action::OpenGame(opening) => {
                self.open_game(opening);
                return None;
            }
            train::Action::EnterCode => {
                self.open(Sheet::Code(None));
                return None;
            }
        };
        let person = train.person().clone();
        self.train(person, course);
        Some(())
    }

    pub(super) fn tell_train(&mut self, reply: train::Reply) {
        if let Some(train) = self.sheets.iter_mut().find_map(Sheet::train) {
            self.effects.lend(Reply::Train, |effects| train.receive(reply, effects));
        }
    }

    pub(super) fn keep_train_up_to_date(&mut self) {
        if let Some(train) = self.sheets.iter_mut().find_map(Sheet::train) {
            self.effects.lend(Reply::Train, |effects| train.notice_midnight(effects));
        }
    }

    /// A code sets up the start screen, where the players can still be chosen.
    pub(super) fn update_code(&mut self, message: code::Message) -> Option<()> {
        let Sheet::Code(fault) = self.sheets.last_mut()? else { return None };
        *fault = None;
        let code::Message::Done { code } = message else { return None };
        match code.parse() {
            Ok(deal) => {
                self.start.set_up_deal(deal, &mut self.settings);
                self.sheets.clear();
            }
            Err(error) => *fault = Some(error),
        }
        Some(())
    }

    pub(super) fn train(&mut self, person: Player, course: Course) {
        if self.help().may_train() {
            self.training =
                Some(training::State::new(person, course, self.options.calendar.clone()));
        }
    }

    pub(super) fn begin_exercise(&mut self) {
        if let Some(Sheet::Train(mut train)) =
            self.sheets.extract_if(.., |it| it.train().is_some()).last()
        {
            train.pause();
            self.train_behind = Some(train);
        }
        self.shell.exercises += 1;
        self.clear_screen();
    }

    pub(super) fn leave_training(&mut self) {
        self.begin_exercise();
        self.training = None;
        if let Some(mut train) = self.train_behind.take() {
            self.effects.lend(Reply::Train, |effects| train.reload(effects));
            self.sheets.insert(0, Sheet::Train(train));
        }
        self.look_at_saved_games();
    }

    /// The exercise on show.
    pub(super) fn sitting(&self) -> Option<&Sitting> {
        self.training.as_ref()?.sitting.as_ref()
    }

    pub(super) fn at_training(
        &mut self,
        step: impl FnOnce(&mut training::State, Help, &mut training::Effects) -> Option<Action>,
    ) -> Option<Action> {
        let help = self.help();
        let training = self.training.as_mut()?;
        self.effects.lend(Reply::Training, |effects| step(training, help, effects))
    }
}
