//! The shared table of a game in progress, and the tab that rises over it.
//!
//! Its parts draw a [`Scene`](crate::game::scene::Scene), so the analysis board uses them too.

pub mod banner;
pub mod header;
pub mod log;
pub mod market;
mod pacing;
pub mod site;

use omg_model::{BySeat, CardId, Entry, Question, Results, Table};

use crate::action::Action;
use crate::context::Context;
use crate::effect::{Effect, Timer};
use crate::game::help::Help;
use crate::game::playback::Gate;
use crate::game::{self, Game, finished};
use crate::parts::toast::Toast;
use crate::screens::tab;
use crate::trace::{self, Refused};

pub(crate) struct State {
    pub(crate) game: Game,
    /// The current player's tab. It is kept while it is lowered, so that a half-made plan is not
    /// lost.
    tab: Option<tab::State>,
    /// For each player, the card in their construction slot, if they had ticked Keep under it. The
    /// game clears that tick, so the next plan sets it again if the card comes back unbuilt.
    kept_builds: BySeat<Option<CardId>>,
    /// The players have gone back from the results to look at the table.
    pub(crate) shows_final_table: bool,
    has_announced_final_round: bool,
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

pub(crate) enum Reply {
    Game(game::Reply),
    Tab(tab::Reply),
    Finished(finished::Reply),
}

impl State {
    pub(crate) fn new(game: Game) -> Self {
        let has_announced_final_round = game.playback.table.is_final_round();
        Self {
            game,
            tab: None,
            kept_builds: BySeat::default(),
            shows_final_table: false,
            has_announced_final_round,
        }
    }

    pub(crate) fn open_tab(&self) -> Option<&tab::State> {
        self.tab.as_ref().filter(|tab| tab.view().is_some())
    }

    /// The game's results, while the screen is showing them.
    pub(crate) fn results(&self) -> Option<&Results> {
        self.game.playback.results().filter(|_| !self.shows_final_table)
    }

    pub(crate) fn tap(
        &mut self,
        tap: tab::Tap,
        context: Context,
        effects: &mut Effects,
    ) -> Option<Action> {
        match tap {
            tab::Tap::Back | tab::Tap::Press(tab::commands::Command::Lower)
                if self.game.is_deciding() =>
            {
                self.lower_tab()
            }
            _ if self.game.is_deciding() => {
                trace::refused(Refused::Deciding);
                None
            }
            tap => self.ask_tab(effects, |tab, effects| tab.update(tap, context.help, effects)),
        }
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects) -> Option<Action> {
        match reply {
            Reply::Tab(reply) => {
                let action = self.ask_tab(effects, |tab, effects| tab.receive(reply, effects));
                self.game.is_handing_over &= self.open_tab().is_none();
                action
            }
            Reply::Game(game::Reply::Person(Err(error))) => {
                self.game.refused();
                self.tab.as_mut()?.forget_taps();
                // A refusal can hint at a secret, so it is shown only while the tab is open.
                self.open_tab().map(|_| Action::Toast(Toast::Failed(error)))
            }
            Reply::Game(_) => None,
            Reply::Finished(reply) => {
                let finished = self.game.finished.as_mut()?;
                effects.lend(Reply::Finished, |effects| finished.receive(reply, effects));
                None
            }
        }
    }

    /// Lets the tab handle the taps that it had to defer, and then lets the playback go on.
    pub(crate) fn catch_up(&mut self, context: Context, effects: &mut Effects) -> Option<Action> {
        let has_ended = self.game.is_over() && self.game.lesson.is_none();
        if has_ended && self.game.finished.is_none() && context.help.may_train() {
            let players = self.game.seating.players.clone();
            self.game.finished =
                Some(effects.lend(Reply::Finished, |it| finished::State::new(players, it)));
        }
        if !self.game.is_deciding()
            && let Some(action) = self.ask_tab(effects, |tab, it| tab.catch_up(context.help, it))
        {
            return Some(action);
        }
        self.play_on(context, effects).into_iter().map(Action::open).reduce(Action::then)
    }

    pub(crate) fn resign(&self, effects: &mut Effects) {
        effects.lend(Reply::Game, |effects| self.game.resign(effects));
    }

    /// Skips the animation up to the next point where the table waits for somebody.
    pub(crate) fn skip(&mut self, effects: &mut Effects) {
        self.game.playback.skip();
        self.end_beat(effects);
    }

    /// Lets the playback go on if it is waiting at the summary of `round`.
    pub(crate) fn proceed(&mut self, round: u16) {
        let playback = &mut self.game.playback;
        if (playback.gate(), playback.table.round) == (Some(Gate::Summary), round) {
            playback.open_gate();
        }
    }

    /// Updates the time and the help used in the open tab. If the help or the half-made decision
    /// has changed, or the tab has just closed, this saves the draft.
    pub(crate) fn observe(&mut self, help: Help, is_seen: bool, effects: &mut Effects) {
        let tab = self.open_tab().filter(|_| is_seen && !self.game.is_deciding());
        let is_news = match tab.map(tab::State::shows_advice) {
            Some(advice_opened) => self.game.observer.tab_is_open(help, advice_opened),
            None => self.game.observer.tab_is_shut(),
        };
        if let Some(tab) = self.tab.as_mut().filter(|_| !self.game.is_deciding())
            && (tab.take_change() || is_news)
            && let Some(saved_draft) = tab.saved_draft()
        {
            effects.lend(Reply::Game, |effects| self.game.note(saved_draft, effects));
        }
    }

    fn ask_tab(
        &mut self,
        effects: &mut Effects,
        step: impl FnOnce(&mut tab::State, &mut tab::Effects) -> Option<tab::Action>,
    ) -> Option<Action> {
        let tab = self.tab.as_mut()?;
        Some(match effects.lend(Reply::Tab, |effects| step(tab, effects))? {
            tab::Action::Window(action) => action,
            tab::Action::Lower => self.lower_tab()?,
            tab::Action::Decide(omg_model::Action::SwapHand(swap)) if tab.is_early_swap() => {
                let seat = self.tab.take()?.seat;
                effects.lend(Reply::Game, |effects| self.game.swap_early(seat, swap, effects));
                Action::HideSecrets
            }
            tab::Action::Decide(decision) => {
                if let omg_model::Action::Commit(card) = decision {
                    self.kept_builds[tab.seat] = tab.keeps(card).then_some(card);
                }
                effects.lend(Reply::Game, |effects| self.game.decide(decision, effects));
                Action::HideSecrets
            }
        })
    }

    /// Opens the tab of the person whose turn it is. The tab slides up when their view arrives.
    fn lift_tab(&mut self, effects: &mut Effects) {
        if let Some(prompt) = self.game.prompt().filter(|it| self.game.seating.is_person(it.seat)) {
            let tab = self.tab.get_or_insert_with(|| {
                let kept_build = &mut self.kept_builds[prompt.seat];
                let kept_build = kept_build.take_if(|_| prompt.question == Question::Plan);
                // The final round clears every Keep.
                let is_final_round = self.game.playback.table.is_final_round();
                tab::State::new(prompt).keeping(kept_build.filter(|_| !is_final_round))
            });
            effects.lend(Reply::Tab, |effects| tab.lift(effects));
        }
    }

    pub(crate) fn lower_tab(&mut self) -> Option<Action> {
        self.tab.as_mut().filter(|tab| tab.view().is_some())?.lower();
        // An early swap is optional: the game will ask again when it is due.
        self.tab.take_if(|tab| tab.is_early_swap());
        Some(Action::HideSecrets)
    }

    /// Takes in the game's new log entries. The tab stays up only if its owner has more to decide.
    pub(crate) fn advance(
        &mut self,
        entries: Vec<Entry>,
        live: Table,
        Context { help, .. }: Context,
        effects: &mut Effects,
    ) -> Option<Action> {
        use omg_model::Action::{Commit, Discard, Finalise, Pay, Produce, SwapHand};
        if live.resigned.is_some() {
            self.end_beat(effects);
            self.game.cut_short(entries, live);
            self.tab = None;
            self.has_announced_final_round = true;
            return Some(Action::HideSecrets);
        }
        let game = &mut self.game;
        let next = live.prompt;
        let decided = effects.lend(Reply::Game, |effects| game.advance(entries, live, effects))?;
        let mut tab = self.tab.take()?;
        let seat = tab.seat;
        let was_open = tab.view().is_some();
        self.tab = next.and_then(|next| match (decided, next.question) {
            (Commit(_), _) => {
                tab.committed(next);
                Some(tab)
            }
            (_, Question::PayForMoves { .. }) if next.seat == seat => Some(tab::State::new(next)),
            // With advice on, the swap is not asked early: the coach can rate it only once it is
            // due.
            (Produce(_), _) if was_open && !help.advice && game.swaps_early(seat) => {
                Some(tab::State::early_swap(seat))
            }
            (Finalise(_) | Pay(_), Question::Plan)
            | (SwapHand(_), Question::SwapHand)
            | (Discard(_), Question::Discard { .. }) => {
                game.is_handing_over = game.seating.is_shared() && game.playback.is_uneventful();
                None
            }
            _ => None,
        });
        if was_open && let Some(tab) = &mut self.tab {
            effects.lend(Reply::Tab, |effects| tab.lift(effects));
        }
        (was_open && self.open_tab().is_none()).then_some(Action::HideSecrets)
    }

    pub(crate) fn end_beat(&mut self, effects: &mut Effects) {
        effects.push(Effect::Stop(Timer::Beat));
        self.game.playback.beat = None;
    }
}
