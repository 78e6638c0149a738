//! The game in progress, as the window follows it. The only secret that is kept here is a hand swap
//! that a player has decided early.

pub mod beat;
pub(crate) mod finished;
pub(crate) mod help;
pub(crate) mod lesson;
pub(crate) mod opening;
pub(crate) mod plan;
pub(crate) mod playback;
pub(crate) mod rivals;
pub(crate) mod scene;
pub(crate) mod seating;
mod sounds;
pub mod stage;

use std::sync::Arc;

use omg_model::{Action, Area, BySeat, CardSet, Entry, Prompt, Question, Rules, Seat, Table};
use omg_record::study::{Observed, Terms};
use omg_record::{SavedDraft, Speed};
use omg_session_actor::{Began, Error, Saving};
use omg_sound::Sound;

use self::help::Observer;
use self::lesson::Lesson;
use self::playback::{Gate, Playback};
use self::scene::Scene;
use self::seating::Seating;
use crate::effect::{Effects, Pending};

pub(crate) struct Game {
    pub(crate) seating: Seating,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) playback: Playback,
    pub(crate) lesson: Option<Lesson>,
    /// The number that identifies this game in the traces.
    pub(crate) number: u32,
    pub(crate) terms: Terms,
    pub(crate) observer: Observer,
    pub(crate) saving: Saving,
    /// Whether at least the beginning of the game has been saved.
    pub(crate) has_file: bool,
    /// Whether the screen is being passed to the next player. A curtain with the Start Turn button
    /// covers the table meanwhile.
    ///
    /// Only a control in the lower half of the screen brings up that curtain, and Start Turn is in
    /// the upper half. Repeated taps in one place can therefore never open a hand.
    pub(crate) is_handing_over: bool,
    /// What is looked up for the results. `None` until the game is over, and always in a lesson or
    /// a study.
    pub(crate) finished: Option<finished::State>,
    /// The number of the latest log entry when the table last stopped. The sounds of the entries up
    /// to that one are not played again.
    last_stop: Option<u32>,
    /// The number of the last decision that the computer was asked to make, and that request.
    computer: Option<(u32, Pending)>,
    /// The engine's current table. The playback may still be showing an earlier one.
    live: Table,
    /// The decision that the session is carrying out.
    sent: Option<Action>,
    /// The hand swaps that players have decided early, at the end of their own production. Only the
    /// tabletop rules have hand swaps.
    early_swaps: BySeat<Option<(bool, Observed)>>,
}

/// The session's reply to a move. The consequences of the move arrive separately, as an event.
pub(crate) enum Reply {
    Person(Result<(), Error>),
    /// The computer's move needs no result: if the move failed, the game has already moved on.
    Computer,
}

impl Game {
    pub(crate) fn new(began: Began, lesson: Option<Lesson>) -> Self {
        let Began {
            players,
            cards,
            number,
            terms,
            resumed,
            has_file,
            observed,
            entries,
            table,
            ..
        } = began;
        let entries = Arc::unwrap_or_clone(entries);
        let playback =
            if resumed { Playback::at(entries, &table) } else { Playback::before(entries, &table) };
        Self {
            seating: Seating::new(players),
            cards,
            last_stop: playback.latest(),
            playback,
            lesson,
            number,
            terms,
            observer: Observer::after(observed),
            saving: Saving::Off,
            has_file,
            is_handing_over: false,
            finished: None,
            computer: None,
            live: *table,
            sent: None,
            early_swaps: BySeat::default(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let Playback { table, log, .. } = &self.playback;
        Scene { seating: &self.seating, cards: &self.cards, table, log, held: None }
    }

    /// The decision that is due. `None` until the table has shown everything that led to it, and
    /// while an answer is on its way to the session.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.live.prompt.filter(|_| self.playback.is_at_rest() && self.sent.is_none())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.live.prompt.is_none()
    }

    pub(crate) fn is_deciding(&self) -> bool {
        self.sent.is_some()
    }

    /// Sends the player's answer to the current prompt.
    pub(crate) fn decide(&mut self, action: Action, effects: &mut Effects<Reply>) {
        let observed = self.observer.take();
        self.play(action, observed, effects);
    }

    /// Asks the session to save a half-made decision, with the time and the help used for it so
    /// far.
    pub(crate) fn note(&self, saved_draft: SavedDraft, effects: &mut Effects<Reply>) {
        let note = SavedDraft { observed: Some(self.observer.so_far()), ..saved_draft };
        // Saving the draft fails only if the decision has since been made, so the result is
        // ignored.
        effects.tell(|actors| {
            let session = actors.session.clone();
            async move { session.note(note).await }
        });
    }

    pub(crate) fn resign(&self, effects: &mut Effects<Reply>) {
        let observed = Some(self.observer.so_far());
        effects.run(async move |session| session.resign(observed).await, Reply::Person);
    }

    /// Stores a player's answer to the hand swap, to be sent once the game asks for it.
    pub(crate) fn swap_early(&mut self, seat: Seat, swap: bool, effects: &mut Effects<Reply>) {
        self.early_swaps[seat] = Some((swap, self.observer.take()));
        self.play_early_swap(effects);
    }

    pub(crate) fn refused(&mut self) {
        self.sent = None;
    }

    /// Queues the game's new log entries for playback. If a person's decision led to them, this
    /// returns that decision.
    pub(crate) fn advance(
        &mut self,
        entries: Vec<Entry>,
        live: Table,
        effects: &mut Effects<Reply>,
    ) -> Option<Action> {
        self.playback.extend(entries);
        self.live = live;
        let decided = self.sent.take();
        self.play_early_swap(effects);
        decided
    }

    /// Ends the game after a resignation. The results are shown at once, and any animation that was
    /// still to come is skipped.
    pub(crate) fn cut_short(&mut self, entries: Vec<Entry>, live: Table) {
        self.playback.end_with(entries);
        self.live = live;
        self.sent = None;
        self.computer = None;
    }

    /// Asks the computer to move if its decision is due. The computer never moves in a round that
    /// the visible table has not reached, so the game is at most one round ahead of what is shown.
    pub(crate) fn wake_computer(&mut self, effects: &mut Effects<Reply>) {
        if let Some(Prompt { decision, seat, .. }) = self.live.prompt
            && !self.seating.is_person(seat)
            && self.live.round <= self.playback.table.round
            && self.computer.as_ref().is_none_or(|(asked, _)| *asked != decision)
        {
            let thinking =
                effects.ask(async |session| session.play_for_computer().await, |_| Reply::Computer);
            self.computer = Some((decision, thinking));
        }
    }

    /// Whether to ask `seat` about the next round's hand swap now, while their tab is still up.
    /// That saves two people one hand-over in each round. The swap is not asked early if the next
    /// round may be the final one, because the player must know that first.
    pub(crate) fn swaps_early(&self, seat: Seat) -> bool {
        let may_end_it = |area: &Area| {
            area.site.buildings().len() + usize::from(area.slot_filled) >= Rules::BUILDINGS_TO_END
        };
        self.live.rules().hand_swap
            && !self.live.areas.0.iter().any(may_end_it)
            && self.seating.is_shared()
            && self.live.areas[seat].hand_size > 0
    }

    /// The sound to play, if any, when the table stops to wait for somebody. Each stop sounds once.
    pub(crate) fn sound_at_stop(&mut self, speed: Speed) -> Option<Sound> {
        let playback = &self.playback;
        let has_stopped = playback.gate().is_some()
            || self.prompt().is_some_and(|prompt| self.seating.is_person(prompt.seat))
            || self.is_over() && playback.is_at_rest();
        let latest = playback.latest();
        if !has_stopped || self.last_stop == latest {
            return None;
        }
        let before = std::mem::replace(&mut self.last_stop, latest);
        if playback.results().is_some() {
            Some(Sound::Result)
        } else if self.is_handing_over
            || self.seating.is_shared() && playback.gate() == Some(Gate::Sunset)
        {
            Some(Sound::HandOver)
        } else if speed == Speed::Off {
            // With animation off there were no beats, so play only the most important of their
            // sounds.
            let unheard = playback.log.iter().rev().take_while(|entry| Some(entry.number) > before);
            unheard.flat_map(|entry| sounds::of(&entry.event)).flatten().copied().max()
        } else {
            None
        }
    }

    fn play_early_swap(&mut self, effects: &mut Effects<Reply>) {
        match self.live.prompt {
            Some(Prompt { question: Question::SwapHand, seat, .. }) => {
                if let Some((swap, observed)) = self.early_swaps[seat].take() {
                    self.play(Action::SwapHand(swap), observed, effects);
                }
            }
            // Drop the early swaps: the hand is about to change, or the game has skipped the swap.
            Some(Prompt { question: Question::Discard { .. } | Question::Plan, .. }) => {
                self.early_swaps = BySeat::default();
            }
            _ => {}
        }
    }

    fn play(&mut self, action: Action, observed: Observed, effects: &mut Effects<Reply>) {
        if let Some(prompt) = self.live.prompt.filter(|_| self.sent.is_none()) {
            let command = prompt.answer(action.clone());
            effects.run(
                async move |session| session.play(command, Some(observed)).await,
                Reply::Person,
            );
            self.sent = Some(action);
        }
    }
}
