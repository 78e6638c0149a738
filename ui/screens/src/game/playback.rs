//! Shows the game's events one after another. The engine has already moved on by the time that an
//! event is shown.

use std::collections::VecDeque;
use std::time::Duration;

use omg_model::{Entry, Event, MarketCard, Phase, Results, Row, Table};
use omg_record::Speed;

use super::beat::{self, Beat, Midway};

/// The number of past rounds that the log keeps. Some card sets make games that never end.
const ROUNDS_KEPT: u16 = 60;
/// How long the sunset's first card waits for a tap. With no tap, the cards turn by themselves.
const FIRST_WAIT_MILLIS: u64 = 500;
/// How long each later sunset card waits for a tap, once a player has turned a card.
const LATER_WAIT_MILLIS: u64 = 3000;

pub(crate) struct Playback {
    /// The entries shown so far.
    pub(crate) log: Vec<Entry>,
    pub(crate) table: Table,
    pub(crate) beat: Option<Beat>,
    pub(crate) paused: bool,
    /// Everything up to the next gate or decision is shown at once.
    skipping: bool,
    queue: VecDeque<Entry>,
    /// The remaining beats of the latest entry's animation.
    beats: VecDeque<Beat>,
    /// The number of the entry whose gate has been opened.
    admitted: Option<u32>,
    /// The entries being animated: one market card, or all of production. They join the log only
    /// when the animation is over, so that the log gives nothing away early.
    pub(crate) showing: Vec<Entry>,
    /// The part of the production in `showing` that has been shown so far.
    pub(crate) midway: Option<Box<Midway>>,
    turning: Turning,
    has_announced_summary: bool,
}

/// Where the animation stops until somebody presses a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gate {
    Sunset,
    Summary,
}

/// How the cards of this round's sunset are being turned.
#[derive(Clone, Copy)]
enum Turning {
    ByThemselves,
    ByHand,
    /// A player has tapped for the next card before it was due.
    AskedFor,
}

/// What the playback is doing now.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    Beat { millis: u64 },
    Gate(Gate),
    Rest,
}

impl Playback {
    /// The playback of a resumed game, in which `log` counts as already shown. If nobody has moved
    /// since the last production, the players may have left before seeing it, so the playback
    /// starts at that round's summary.
    pub(crate) fn at(mut log: Vec<Entry>, table: &Table) -> Self {
        forget_old_rounds(&mut log, table.round);
        log.shrink_to_fit();
        let latest = log.iter().rposition(|entry| {
            use Event::{Finalised, HandSwapped, PhaseBegan, SlotFilled};
            matches!(
                entry.event,
                PhaseBegan(Phase::CleanUp)
                    | HandSwapped { .. }
                    | SlotFilled { .. }
                    | Finalised { .. }
            )
        });
        let clean_up =
            latest.filter(|&place| place > 0 && log[place].table.phase == Phase::CleanUp);
        let queue: VecDeque<_> = log.split_off(clean_up.unwrap_or(log.len())).into();
        let table =
            log.last().filter(|_| !queue.is_empty()).map_or(table, |last| &last.table).clone();
        Self {
            log,
            table,
            beat: None,
            paused: false,
            skipping: false,
            queue,
            beats: VecDeque::new(),
            admitted: None,
            showing: Vec::new(),
            midway: None,
            turning: Turning::ByThemselves,
            has_announced_summary: false,
        }
    }

    /// The playback of a new game: an empty table, with the deal still to be shown.
    pub(crate) fn before(entries: Vec<Entry>, live: &Table) -> Self {
        let mut table = Table::new(live.rule_set, live.last_round, live.first);
        table.piles = entries.first().map_or(live.piles, |entry| entry.table.piles);
        Self { queue: entries.into(), ..Self::at(Vec::new(), &table) }
    }

    pub(crate) fn extend(&mut self, entries: Vec<Entry>) {
        self.queue.extend(entries);
    }

    /// Adds all the remaining entries and then `entries` to the log, without animation.
    pub(crate) fn end_with(&mut self, entries: Vec<Entry>) {
        self.log.extend(self.showing.drain(..).chain(self.queue.drain(..)).chain(entries));
        self.beats.clear();
        self.catch_up();
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.beat.is_none()
            && self.beats.is_empty()
            && self.showing.is_empty()
            && self.queue.is_empty()
    }

    /// Whether the playback is neither at rest nor at a gate. A paused playback counts as playing.
    pub(crate) fn is_playing(&self) -> bool {
        !self.is_at_rest() && self.gate().is_none()
    }

    /// Whether the remaining entries are all so minor that the players need not watch them
    /// together.
    pub(crate) fn is_uneventful(&self) -> bool {
        let is_dull = |event: &Event| {
            matches!(
                event,
                Event::Finalised { .. }
                    | Event::FeePaid { .. }
                    | Event::HandSwapped { .. }
                    | Event::Discarded { .. }
            )
        };
        self.queue.iter().all(|entry| is_dull(&entry.event))
    }

    /// The number of the last entry that has been shown.
    pub(crate) fn latest(&self) -> Option<u32> {
        self.log.last().map(|entry| entry.number)
    }

    pub(crate) fn results(&self) -> Option<&Results> {
        match &self.log.last()?.event {
            Event::GameEnded(results) => Some(results),
            _ => None,
        }
    }

    /// The gate at which the playback is waiting, if any.
    pub(crate) fn gate(&self) -> Option<Gate> {
        let next = self.queue.front().filter(|next| self.admitted != Some(next.number))?;
        match (&self.log.last()?.event, &next.event) {
            _ if self.beat.is_some() || !self.beats.is_empty() || !self.showing.is_empty() => None,
            (Event::PlanShown { .. }, _) => None,
            (_, Event::PlanShown { .. }) => Some(Gate::Sunset),
            (_, Event::PhaseBegan(Phase::CleanUp)) => Some(Gate::Summary),
            _ => None,
        }
    }

    /// Returns true only the first time that it is called for a round's summary.
    pub(crate) fn announce_summary(&mut self) -> bool {
        !std::mem::replace(&mut self.has_announced_summary, true)
    }

    pub(crate) fn open_gate(&mut self) {
        self.has_announced_summary = false;
        self.turning = Turning::ByThemselves;
        self.admitted = self.queue.front().map(|next| next.number);
    }

    /// Handles a tap to turn a sunset card. Returns whether a card was waiting for the tap.
    pub(crate) fn turn_card(&mut self) -> bool {
        let was_waiting = self.beat.as_ref().is_some_and(|beat| beat.waits_for_tap);
        self.turning = if was_waiting { Turning::ByHand } else { Turning::AskedFor };
        self.paused = false;
        was_waiting
    }

    pub(crate) fn skip(&mut self) {
        self.skipping = true;
        self.paused = false;
        self.beat = None;
    }

    /// Moves on to the next beat. Unless `animated`, this skips every beat up to the next stop.
    pub(crate) fn go_on(&mut self, animated: bool) -> Cue {
        loop {
            if let Some(beat) = self.beats.pop_front().filter(|_| animated && !self.skipping) {
                match beat.midway.clone() {
                    Some(midway) => {
                        self.table.clone_from(&midway.table);
                        self.midway = Some(midway);
                    }
                    None if beat.shows_outcome => self.catch_up(),
                    None => {}
                }
                let millis = beat.millis;
                self.beat = Some(beat);
                return Cue::Beat { millis };
            }
            self.beats.clear();
            self.catch_up();
            let gate = self.gate();
            let next = if gate.is_none() { self.queue.pop_front() } else { None };
            let Some(entry) = next else {
                self.skipping = false;
                return gate.map_or(Cue::Rest, Cue::Gate);
            };
            if is_production(&entry) {
                let rest = self
                    .queue
                    .iter()
                    .take_while(|next| next.table.phase == entry.table.phase)
                    .count();
                self.showing = [entry].into_iter().chain(self.queue.drain(..rest)).collect();
                self.beats = beat::in_turns(&self.showing, &self.table).into();
                continue;
            }
            self.beats = beat::of(&entry, &self.table).into();
            if let Event::Revealed(MarketCard { row: Row::Sunset, .. }) = entry.event
                && let Some(millis) = self.wait_for_tap()
            {
                self.beats.push_front(beat::wait_for_tap(millis));
            }
            forget_old_rounds(&mut self.log, entry.table.round);
            match entry.event {
                Event::Revealed(_) => self.showing.push(entry),
                _ => self.log.push(entry),
            }
        }
    }

    /// How many milliseconds the next sunset card waits for a tap. `None` if it turns at once.
    fn wait_for_tap(&mut self) -> Option<u64> {
        let is_first = self.table.market.iter().all(|shown| shown.row == Row::Sunrise);
        match self.turning {
            Turning::ByThemselves => is_first.then_some(FIRST_WAIT_MILLIS),
            Turning::ByHand => Some(LATER_WAIT_MILLIS),
            Turning::AskedFor => {
                self.turning = Turning::ByHand;
                None
            }
        }
    }

    fn catch_up(&mut self) {
        self.log.append(&mut self.showing);
        self.midway = None;
        if let Some(entry) = self.log.last() {
            self.table.clone_from(&entry.table);
        }
    }
}

fn is_production(entry: &Entry) -> bool {
    matches!(entry.event, Event::Worked { .. } | Event::Purchased { .. } | Event::Produced { .. })
}

fn forget_old_rounds(log: &mut Vec<Entry>, round: u16) {
    log.drain(..log.partition_point(|entry| entry.table.round < round.saturating_sub(ROUNDS_KEPT)));
}

/// How long something takes at `speed`, if it takes `millis` at normal speed.
pub(crate) fn paced(millis: u64, speed: Speed) -> Duration {
    Duration::from_millis(match speed {
        Speed::Slow => millis * 2,
        Speed::Normal => millis,
        Speed::Fast => millis / 2,
        Speed::Off => 0,
    })
}
