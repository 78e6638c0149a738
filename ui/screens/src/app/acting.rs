//! Carries out the actions that screens and sheets return.

use omg_model::Seat;
use omg_session_actor::Analysed;
use omg_training::{Course, Exercise};
use omg_words::Language;

use super::App;
use super::message::Reply;
use super::navigation::Navigation;
use crate::action::Action;
use crate::effect::Effects;
use crate::game::opening::Exit;
use crate::parts::toast::Toast;
use crate::screens::{Screen, ScreenReply, analysis, training};
use crate::sheets::Sheet;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let sheets = &mut self.navigation.sheets;
        match action {
            Action::Open(sheet) => sheets.open(*sheet),
            Action::Close => _ = sheets.close_top(),
            Action::EndWait => _ = sheets.close_where(|sheet| matches!(sheet, Sheet::Waiting(_))),
            Action::Toast(toast) => self.toast(toast),
            Action::HideSecrets => {
                sheets.hide_secrets();
                self.shell.toast = None;
            }
            Action::Several(actions) => actions.into_iter().for_each(|action| self.act(action)),

            Action::SaveSettings(settings) => self.settings = *settings,
            Action::ChooseLanguage(language) => self.choose_language(language),
            Action::ChooseCards(file) => self.choose_cards(file),
            Action::Rename(seat, name) => self.rename(seat, name),
            Action::MoveProgress { from, to } => {
                self.effects.run_trainer(
                    async move |trainer| trainer.rename(&from, &to).await,
                    Reply::GamesChanged,
                );
            }
            Action::SetUpDeal(deal) => {
                sheets.close_all_but_notices();
                if let Some(start) = self.navigation.screens.start_mut() {
                    start.set_up_deal(deal, &mut self.settings);
                }
            }

            Action::OpenGame(opening) => self.open_game(opening),
            Action::Exit(exit) => self.ask_to_exit(exit),
            Action::ExitUnsaved(exit) => self.exit_unsaved(exit),
            Action::SaveAgain => {
                self.effects.run(async |session| session.save().await, Reply::Saved)
            }
            Action::Delete(file) => {
                self.effects.run(async |session| session.delete(file).await, Reply::GamesChanged)
            }

            Action::ShowBoard { analysed, whose, then_practise } => {
                self.show_board(*analysed, whose, then_practise)
            }
            Action::Train(first) => self.train(*first),
            Action::LeaveScreen if self.screen().game().is_some() => self.ask_to_exit(Exit::Back),
            Action::LeaveScreen => self.change_screen(Navigation::pop),
            Action::RenewScreen => self.change_screen(Navigation::renew),
            Action::Tell(told) => {
                if let Some(action) =
                    self.at_top(|screen, context, it| screen.hear(told, context, it))
                {
                    self.act(action);
                }
            }
        }
    }

    /// Stops the top screen, clears the toast, and then applies `change` to the navigation. Of the
    /// open sheets, only unread notices carry over to the next screen.
    pub(super) fn change_screen(&mut self, change: impl FnOnce(&mut Navigation)) {
        self.at_top(|screen, _, effects| {
            screen.put_away(effects);
            None
        });
        self.shell.toast = None;
        change(&mut self.navigation);
    }

    /// Opens the screen that `make` builds. If it builds none, this shows a toast and returns
    /// false.
    fn push_screen(
        &mut self,
        make: impl FnOnce(&mut Effects<ScreenReply>) -> Option<Screen>,
    ) -> bool {
        let id = self.navigation.screens.next_id();
        let Some(screen) = self.effects.lend(move |reply| Reply::Screen(id, reply), make) else {
            self.toast(Toast::NothingHere);
            return false;
        };
        self.change_screen(|navigation| navigation.push(screen));
        true
    }

    fn show_board(&mut self, analysed: Analysed, whose: Option<Seat>, then_practise: bool) {
        if then_practise && whose.is_some_and(|it| analysed.analysis.mistakes(it).next().is_none())
        {
            return self.toast(Toast::NoMistakes);
        }
        let is_shown = self.push_screen(|effects| {
            let board =
                effects.lend(ScreenReply::Board, |it| analysis::State::new(analysed, whose, it))?;
            Some(Box::new(board).into())
        });
        if is_shown && then_practise {
            self.route(analysis::Message::Practise.into());
        }
    }

    fn train(&mut self, (first, course): (Exercise, Course)) {
        let calendar = self.options.calendar.clone();
        self.push_screen(|effects| {
            let training = effects.lend(ScreenReply::Training, |it| {
                training::State::new(first, course, calendar, it)
            })?;
            Some(Box::new(training).into())
        });
    }

    fn choose_language(&mut self, language: Option<Language>) {
        self.options.language = None;
        self.settings.language = language;
        self.language()
            .speak(|| self.navigation.screens.all_mut().for_each(|layer| layer.screen.reword()));
    }

    fn choose_cards(&mut self, file: Option<String>) {
        self.settings.card_set = file;
        self.navigation.sheets.close_where(|sheet| matches!(sheet, Sheet::CardSets(_)));
        if self.screen().scene().is_some() {
            self.toast(Toast::CardsForNextGame);
        }
    }
}
