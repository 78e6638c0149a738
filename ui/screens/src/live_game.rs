//! The game in progress, as the window follows it: what is shown, and whose tab is open.

use std::sync::Arc;

use omg_model::{
    Action, Area, BySeat, CardSet, Entry, Prompt, Question, Results, Rules, Seat, Snapshot, Table,
};
use omg_record::Unconfirmed;
use omg_record::study::{Observed, Terms};
use omg_session_actor::Saving;

use crate::aids::Observer;
use crate::effect::Effects;
use crate::lesson::Lesson;
use crate::playback::Playback;
use crate::question::{self, Topic};
use crate::seating::Seating;
use crate::{notice, tab};

pub(crate) struct LiveGame {
    pub(crate) seating: Seating,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) playback: Playback,
    /// It outlives being lowered, so that a half-made plan is not lost.
    pub(crate) tab: Option<tab::State>,
    pub(crate) lesson: Option<Lesson>,
    /// What traces call it.
    pub(crate) number: u32,
    pub(crate) terms: Terms,
    pub(crate) observer: Observer,
    pub(crate) saving: Saving,
    /// The disk has at least its beginning.
    pub(crate) has_file: bool,
    /// The players have gone back from the results to look at the table.
    pub(crate) shows_final_table: bool,
    /// The latest entry when the table last stopped. Nothing up to there is sounded again.
    pub(crate) last_stop: Option<u32>,
    has_announced_final_round: bool,
    /// The last decision that the computer was asked for.
    computer_asked: Option<u32>,
    /// The real table, which the playback has yet to catch up with.
    live: Table,
    /// The decision that the session is carrying out.
    sent: Option<Action>,
    /// The device is being passed to the next player.
    handing_over: bool,
    /// Tabletop: hand swaps decided at the end of the player's own production.
    early_swaps: BySeat<Option<(bool, Observed)>>,
}

impl LiveGame {
    pub(crate) fn new(
        seating: Seating,
        cards: Arc<CardSet>,
        entries: Vec<Entry>,
        live: Table,
        resumed: bool,
    ) -> Self {
        let playback =
            if resumed { Playback::at(entries, &live) } else { Playback::before(entries, &live) };
        Self {
            seating,
            cards,
            shows_final_table: false,
            has_announced_final_round: playback.table.is_final_round(),
            last_stop: playback.latest(),
            playback,
            tab: None,
            lesson: None,
            number: 0,
            terms: Terms::default(),
            observer: Observer::default(),
            saving: Saving::Off,
            has_file: false,
            computer_asked: None,
            live,
            sent: None,
            handing_over: false,
            early_swaps: BySeat::default(),
        }
    }

    /// The decision that is due, once the table has shown all that led to it.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.live.prompt.filter(|_| self.playback.is_at_rest() && self.sent.is_none())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.live.prompt.is_none()
    }

    pub(crate) fn is_handing_over(&self) -> bool {
        self.handing_over
    }

    pub(crate) fn is_deciding(&self) -> bool {
        self.sent.is_some()
    }

    pub(crate) fn open_tab(&self) -> Option<&tab::State> {
        self.tab.as_ref().filter(|tab| tab.view().is_some())
    }

    /// The table's animation must wait, since this tab hides it.
    pub(crate) fn is_table_hidden(&self) -> bool {
        self.tab.as_ref().is_some_and(tab::State::is_early_swap)
    }

    /// The results, while they are what is showing.
    pub(crate) fn results(&self) -> Option<&Results> {
        self.playback.results().filter(|_| !self.shows_final_table)
    }

    /// What the players must be told now. A lesson has its own page on the final round.
    pub(crate) fn next_notice(&mut self) -> Option<notice::State> {
        let tab = self.tab.as_ref().filter(|tab| tab.view().is_some());
        match &mut self.lesson {
            Some(lesson) => lesson.next_page(&self.playback, tab).map(notice::State::Lesson),
            None if self.has_announced_final_round || !self.playback.table.is_final_round() => None,
            None => {
                self.has_announced_final_round = true;
                Some(notice::State::FinalRound { has_orders: self.live.rules().automatic })
            }
        }
    }

    /// Opens the tab of the player whose turn it is. It rises when their view arrives.
    pub(crate) fn lift_tab(&mut self, effects: &mut Effects) {
        if let Some(prompt) = self.prompt().filter(|prompt| self.seating.is_person(prompt.seat)) {
            let tab = self.tab.get_or_insert_with(|| tab::State::new(prompt));
            tab.lift(effects);
        }
    }

    pub(crate) fn lower_tab(&mut self, effects: &mut Effects) {
        self.tab.iter_mut().for_each(|tab| tab.lower(effects));
        // An early swap is optional: the game will ask again when it is due.
        self.tab.take_if(|tab| tab.is_early_swap());
    }

    pub(crate) fn see(
        &mut self,
        effects: &mut Effects,
        snapshot: Snapshot,
        unconfirmed: Option<Unconfirmed>,
    ) {
        if let Some(tab) = &mut self.tab {
            tab.see(effects, snapshot, unconfirmed);
            self.handing_over &= tab.view().is_none();
        }
    }

    /// Answers the open tab's question.
    pub(crate) fn decide(&mut self, effects: &mut Effects, action: Action) {
        if let Action::SwapHand(swap) = action
            && let Some(tab) = self.tab.take_if(|tab| tab.is_early_swap())
        {
            self.early_swaps[tab.seat] = Some((swap, self.observer.take()));
            self.play_early_swap(effects);
        } else {
            let observed = self.observer.take();
            self.play(effects, action, observed);
        }
    }

    pub(crate) fn refused(&mut self) {
        self.sent = None;
        self.tab.iter_mut().for_each(tab::State::forget_taps);
    }

    pub(crate) fn advance(&mut self, effects: &mut Effects, entries: Vec<Entry>, live: Table) {
        self.playback.extend(entries);
        self.live = live;
        if let Some(action) = self.sent.take() {
            effects.withdraw(Topic::PRIVATE);
            self.follow_up(effects, &action);
        }
        self.play_early_swap(effects);
    }

    /// Somebody has resigned, so the results come before anything that was still to be shown.
    pub(crate) fn cut_short(&mut self, effects: &mut Effects, entries: Vec<Entry>, live: Table) {
        effects.withdraw(Topic::PRIVATE.into_iter().chain([Topic::ComputersMove]));
        self.playback.end_with(entries);
        (self.live, self.tab, self.sent, self.has_announced_final_round) = (live, None, None, true);
    }

    /// The computer decides nothing in a round that the table has not reached, so the game is never
    /// more than a round ahead of what is shown.
    pub(crate) fn wake_computer(&mut self, effects: &mut Effects) {
        if let Some(prompt) = self.live.prompt
            && !self.seating.is_person(prompt.seat)
            && self.live.round <= self.playback.table.round
            && self.computer_asked.replace(prompt.decision) != Some(prompt.decision)
        {
            effects.ask(question::Question::PlayForComputer);
        }
    }

    /// Keeps the tab up if its owner has more to decide, and otherwise lowers it.
    fn follow_up(&mut self, effects: &mut Effects, action: &Action) {
        let Some((mut tab, next)) = self.tab.take().zip(self.live.prompt) else { return };
        let (seat, was_open) = (tab.seat, tab.view().is_some());
        self.tab = match (action, next.question) {
            (Action::Commit(_), _) => {
                tab.committed(next);
                Some(tab)
            }
            (_, Question::PayForMoves { .. }) if next.seat == seat => Some(tab::State::new(next)),
            (Action::Produce(_), _) if was_open && self.swaps_early(seat) => {
                Some(tab::State::early_swap(seat))
            }
            (Action::Finalise(_) | Action::Pay(_), Question::Plan)
            | (Action::SwapHand(_), Question::SwapHand)
            | (Action::Discard(_), Question::Discard { .. }) => {
                self.handing_over = self.seating.is_shared() && self.playback.is_uneventful();
                None
            }
            _ => None,
        };
        if was_open && let Some(tab) = &mut self.tab {
            tab.lift(effects);
        }
    }

    /// Asking now, while the tab is up, spares two people a hand-over each round. But if the next
    /// round may be the final one, they must know that first.
    fn swaps_early(&self, seat: Seat) -> bool {
        let may_end_it = |area: &Area| {
            area.site.buildings().len() + usize::from(area.slot_filled) >= Rules::BUILDINGS_TO_END
        };
        self.live.rules().hand_swap
            && !self.live.areas.0.iter().any(may_end_it)
            && self.seating.is_shared()
            && self.live.areas[seat].hand_size > 0
    }

    fn play_early_swap(&mut self, effects: &mut Effects) {
        match self.live.prompt {
            Some(Prompt { question: Question::SwapHand, seat, .. }) => {
                if let Some((swap, observed)) = self.early_swaps[seat].take() {
                    self.play(effects, Action::SwapHand(swap), observed);
                }
            }
            // The hand is about to change, or the swap has been passed over.
            Some(Prompt { question: Question::Discard { .. } | Question::Plan, .. }) => {
                self.early_swaps = BySeat::default();
            }
            _ => {}
        }
    }

    fn play(&mut self, effects: &mut Effects, action: Action, observed: Observed) {
        if let Some(prompt) = self.live.prompt.filter(|_| self.sent.is_none()) {
            effects.ask(question::Question::Play(prompt.answer(action.clone()), observed));
            self.sent = Some(action);
        }
    }
}
