//! The game in progress, as the window follows it: what is shown, and whose tab is open.

mod beats;
mod folds;
mod seating;
mod stage;

use omg_model::{Action, BySeat, Entry, Prompt, Question, Seat, Snapshot, Table};
use omg_session::{Request, Session};

pub(crate) use self::beats::{Beat, SCORE_ROWS};
pub(crate) use self::folds::Folds;
pub(crate) use self::seating::Seating;
pub(crate) use self::stage::{Cue, Gate, Stage};
use crate::lesson::Lesson;
use crate::sheet::Notice;
use crate::turn::Turn;

pub(crate) struct Game {
    pub(crate) seating: Seating,
    pub(crate) stage: Stage,
    pub(crate) folds: Folds,
    /// It outlives a lowered tab, so that a half-made plan is not lost.
    pub(crate) turn: Option<Turn>,
    pub(crate) lesson: Option<Lesson>,
    /// The real table, which the stage has yet to catch up with.
    live: Table,
    /// The decision that the session is carrying out.
    sent: Option<Action>,
    /// The device is being passed to the next player.
    handing_over: bool,
    /// Tabletop: hand swaps decided at the end of the player's own production.
    early_swaps: BySeat<Option<bool>>,
}

impl Game {
    /// A `resumed` game is shown as it stands, with nothing to animate.
    pub(crate) fn new(seating: Seating, entries: Vec<Entry>, live: Table, resumed: bool) -> Self {
        let stage = if resumed { Stage::at(entries, &live) } else { Stage::before(entries, &live) };
        Self {
            seating,
            stage,
            folds: Folds::default(),
            turn: None,
            lesson: None,
            live,
            sent: None,
            handing_over: false,
            early_swaps: BySeat::default(),
        }
    }

    /// The decision that is due, once the table has shown all that led to it.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.live.prompt.filter(|_| self.stage.is_at_rest() && self.sent.is_none())
    }

    /// The same, if it is a person's.
    pub(crate) fn persons_prompt(&self) -> Option<Prompt> {
        self.prompt().filter(|prompt| self.seating.is_person(prompt.seat))
    }

    pub(crate) fn is_handing_over(&self) -> bool {
        self.handing_over
    }

    pub(crate) fn is_deciding(&self) -> bool {
        self.sent.is_some()
    }

    pub(crate) fn open_turn(&self) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| turn.view().is_some())
    }

    /// The table's animation must wait, since this tab hides it.
    pub(crate) fn holds_the_stage(&self) -> bool {
        self.turn.as_ref().is_some_and(Turn::is_early_swap)
    }

    /// What the lesson has to say now, if this is one.
    pub(crate) fn lesson_page(&mut self) -> Option<Notice> {
        let turn = self.turn.as_ref().filter(|turn| turn.view().is_some());
        self.lesson.as_mut()?.next_page(&self.stage, turn)
    }

    /// Opens the tab of the player whose turn it is. It rises when their view arrives.
    pub(crate) fn lift_tab(&mut self, session: &Session) {
        if let Some(prompt) = self.persons_prompt() {
            self.turn.get_or_insert_with(|| Turn::new(prompt)).lift(session);
        }
    }

    pub(crate) fn lower_tab(&mut self) {
        // An early swap is optional: the game will ask again when it is due.
        self.turn.take_if(|turn| turn.is_early_swap());
        self.turn.iter_mut().for_each(Turn::lower);
    }

    pub(crate) fn see(&mut self, session: &Session, snapshot: Snapshot) {
        if let Some(turn) = &mut self.turn {
            turn.see(session, snapshot);
            self.handing_over &= turn.view().is_none();
        }
    }

    /// Answers the open tab's question.
    pub(crate) fn decide(&mut self, session: &Session, action: Action) {
        if let Action::SwapHand(swap) = action
            && let Some(turn) = self.turn.take_if(|turn| turn.is_early_swap())
        {
            self.early_swaps[turn.seat()] = Some(swap);
            self.play_early_swap(session);
        } else {
            self.play(session, action);
        }
    }

    pub(crate) fn refused(&mut self) {
        self.sent = None;
    }

    pub(crate) fn advance(&mut self, session: &Session, entries: Vec<Entry>, live: Table) {
        let was_final_round = self.live.is_final_round();
        self.stage.extend(entries);
        self.live = live;
        if let Some(action) = self.sent.take() {
            self.follow_up(session, &action, was_final_round);
        }
        self.play_early_swap(session);
    }

    /// Keeps the tab up if its owner has more to decide, and otherwise lowers it.
    fn follow_up(&mut self, session: &Session, action: &Action, was_final_round: bool) {
        let Some((mut turn, next)) = self.turn.take().zip(self.live.prompt) else { return };
        let (seat, was_open) = (turn.seat(), turn.view().is_some());
        self.turn = match (action, next.question) {
            (Action::Commit(_), _) => {
                turn.committed(next);
                Some(turn)
            }
            (_, Question::PayForMoves { .. }) if next.seat == seat => Some(Turn::new(next)),
            (Action::Produce(_), _) if was_open && !was_final_round && self.swaps_early(seat) => {
                Some(Turn::early_swap(seat))
            }
            (Action::Finalise(_) | Action::Pay(_), Question::Plan)
            | (Action::SwapHand(_), Question::SwapHand)
            | (Action::Discard(_), Question::Discard { .. }) => {
                self.handing_over = self.seating.is_shared() && self.stage.is_uneventful();
                None
            }
            _ => None,
        };
        if was_open && let Some(turn) = &mut self.turn {
            turn.lift(session);
        }
    }

    /// Asking now, while the tab is up, spares two people a hand-over each round.
    fn swaps_early(&self, seat: Seat) -> bool {
        self.live.rules().hand_swap
            && self.seating.is_shared()
            && self.live.areas[seat].hand_size > 0
    }

    fn play_early_swap(&mut self, session: &Session) {
        match self.live.prompt {
            Some(Prompt { question: Question::SwapHand, seat, .. }) => {
                if let Some(swap) = self.early_swaps[seat].take() {
                    self.play(session, Action::SwapHand(swap));
                }
            }
            // The hand is about to change, or the swap has been passed over.
            Some(Prompt { question: Question::Discard { .. } | Question::Plan, .. }) => {
                self.early_swaps = BySeat::default();
            }
            _ => {}
        }
    }

    fn play(&mut self, session: &Session, action: Action) {
        if let Some(prompt) = self.live.prompt.filter(|_| self.sent.is_none()) {
            session.send(Request::Play(prompt.answer(action.clone())));
            self.sent = Some(action);
        }
    }
}
