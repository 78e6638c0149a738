//! Takes the session's events, answers and errors to the screens that they concern.

use std::sync::Arc;

use omg_session_actor::{Error, Event};

use crate::live_game::LiveGame;
use crate::question::{Answer, Question, Topic};
use crate::seating::Seating;
use crate::shell::Toast;
use crate::{App, Screen, Sheet, analysing, notice};

impl App {
    pub(crate) fn hear(&mut self, event: Event) {
        match event {
            Event::Began {
                players,
                cards,
                number,
                terms,
                resumed,
                has_file,
                entries,
                table,
                saving,
            } => {
                let rival = players.0.iter().find_map(|player| player.computer);
                let entries = Arc::unwrap_or_clone(entries);
                let mut game =
                    LiveGame::new(Seating::new(players), cards, entries, *table, resumed);
                (game.lesson, game.number) = (self.start.opened(), number);
                (game.terms, game.has_file) = (terms, has_file);
                self.show(Screen::Game(Box::new(game)));
                if let Some(rival) = rival.filter(|_| terms.practice) {
                    self.refuse(Toast::Practice { rival });
                }
                self.note_saving(saving);
            }
            Event::Advanced { entries, table, saving } if table.resigned.is_some() => {
                self.end_beat();
                self.hide_secrets();
                let Some((game, effects)) = self.game_mut() else { return };
                game.cut_short(effects, entries, *table);
                self.note_saving(saving);
            }
            Event::Advanced { entries, table, saving } => {
                let Some((game, effects)) = self.game_mut() else { return };
                let had_tab = game.open_tab().is_some();
                game.advance(effects, entries, *table);
                if had_tab && game.open_tab().is_none() {
                    self.hide_secrets();
                }
                self.note_saving(saving);
            }
            Event::Analysing { round, rounds } => {
                if let Some(progress) = &mut self.analysing {
                    *progress = analysing::State { round, rounds };
                }
            }
            Event::Warned(warning) => self.warn(warning),
            Event::Broke(error) => self.give_up(error),
        }
    }

    pub(crate) fn answered(&mut self, answer: Answer) {
        match answer {
            Answer::Done => {}
            Answer::GamesChanged => self.look_at_saved_games(),
            Answer::Saving(saving) => self.tried_saving(saving),
            Answer::View(snapshot, unconfirmed) => {
                if let Some((game, effects)) = self.game_mut() {
                    game.see(effects, *snapshot, unconfirmed);
                }
                self.with_tab(|_, _| None);
            }
            Answer::Consulted(answer) => self.with_tab(|tab, _| tab.answered(answer)),
            Answer::Prospects(all) => self.with_tab(|tab, _| tab.foreseen(*all)),
            Answer::Hindsight(past) => self.fill_in(|planning| planning.hindsight = past),
            Answer::Advice(advice) => self.fill_in(|planning| planning.advice = Some(Ok(advice))),
            Answer::LastGame(Some((id, game)))
                if game.result.is_none() && self.game().is_none() =>
            {
                self.open_game(Question::Resume(id));
            }
            Answer::LastGame(_) => self.start.may_resume = false,
            Answer::LastUnfinished(game) => self.start.found(game),
            Answer::SavedGames(page) => self.take_page(Ok(page)),
            Answer::Analysis(id, analysed) => self.open_analysis(id, *analysed),
            Answer::Rivalry(rivalry) => self.take_rivalry(Ok(rivalry)),
            Answer::Gap(plan, build, gap) => {
                self.fill_in(|planning| planning.gap = Some((plan, build, gap)))
            }
        }
    }

    pub(crate) fn failed(&mut self, topic: Topic, error: Error) {
        match (topic, error) {
            // It was an event too.
            (_, Error::Broken { .. }) => {}
            (_, Error::WouldLoseMoves) => {
                self.start.opened();
                self.open(Sheet::Unsaved(None));
            }
            (Topic::Opening, error) | (_, error @ Error::Stopped) => self.give_up(error),
            (Topic::Decision, error) => {
                let Some((game, _)) = self.game_mut() else { return };
                game.refused();
                // A refusal can hint at a secret.
                if game.open_tab().is_some() {
                    self.refuse(Toast::Failed(error));
                }
            }
            // The game has gone on without that move.
            (Topic::ComputersMove | Topic::Note, _) => {}
            (Topic::Consulting, error) => self.with_tab(|tab, _| tab.unanswered(error)),
            (Topic::Hindsight, error) => self.refuse(Toast::Failed(error)),
            (Topic::Advice, error) => self.fill_in(|planning| planning.advice = Some(Err(error))),
            // Past games gives the cause.
            (Topic::LastGame, _) => self.start.may_resume = false,
            (Topic::LastUnfinished, _) => self.start.found(None),
            (Topic::SavedGames, error) => self.take_page(Err(error)),
            (Topic::Analysis, error) => {
                self.stop_analysing();
                self.tell(notice::State::Failure(error));
            }
            (Topic::Rivalry, error) => self.take_rivalry(Err(error)),
            // The plan goes without a rating.
            (Topic::Gap, _) => {}
            (Topic::Housekeeping, error) => self.refuse(Toast::Failed(error)),
        }
    }

    fn give_up(&mut self, error: Error) {
        self.start.opened();
        if !matches!(error, Error::Stopped) {
            self.effects.ask(Question::Leave);
        }
        self.show(Screen::Start);
        self.tell(notice::State::Failure(error));
    }
}
