//! The turn flow, which takes a game through the phases of each round. The flow never awaits a
//! player: it runs until a decision is due, and returns.

mod dealing;
mod decide;
mod drafting;
mod goods;
mod heaps;
mod planning;
mod producing;
mod queries;
mod rounds;

use std::sync::Arc;

use omg_model::{
    BySeat, CardId, CardSet, Cards, Entry, Event, Orders, Phase, Private, Prompt, Question, Seat,
    Setup, Stage, Table, View,
};

pub(crate) use self::heaps::Heaps;
use crate::collaborators::Collaborators;
use crate::{Decision, Report};

/// The result of calling on the collaborators.
type Fallible<T, C> = Result<T, <C as Collaborators>::Failure>;

/// The turn flow's state: the hands, the sites, the plans and how far the round has come.
#[derive(Clone, Debug)]
pub(crate) struct Flow<C> {
    pub(crate) collaborators: C,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) table: Table,
    pub(crate) secrets: BySeat<Private>,
    pub(crate) heaps: Heaps,
    /// The coins that production added this round.
    earned: BySeat<u32>,
    /// The events and decisions not yet reported. `None` in a search, which needs no log.
    log: Option<Log>,
}

/// What has happened since the last [`Report`].
#[derive(Clone, Debug, Default)]
struct Log {
    next_number: u32,
    entries: Vec<Entry>,
    decisions: Vec<Decision>,
}

impl<C: Collaborators> Flow<C> {
    /// A game that is not yet [dealt](Flow::begin).
    pub(crate) fn new(setup: &Setup, collaborators: C) -> Self {
        let rules = setup.rules();
        let own = Private { orders: Orders::opening(), ..Private::default() };
        let last_round = rules.fixed_length.then_some(setup.rounds.into());
        let mut table = Table::new(setup.rule_set, last_round, Seat::A);
        table.rules_version = setup.rules_version;
        Self {
            collaborators,
            cards: Arc::clone(&setup.cards),
            table,
            secrets: BySeat([own.clone(), own]),
            heaps: Heaps::default(),
            earned: BySeat::default(),
            log: None,
        }
    }

    pub(crate) fn logged(mut self) -> Self {
        self.log = Some(Log::default());
        self
    }

    #[inline]
    pub(crate) fn view(&self, seat: Seat) -> View<'_> {
        View { seat, table: &self.table, own: &self.secrets[seat], cards: &self.cards }
    }

    pub(crate) fn take_report(&mut self) -> Report {
        let drain =
            |log: &mut Log| (std::mem::take(&mut log.entries), std::mem::take(&mut log.decisions));
        let (entries, decisions) = self.log.as_mut().map(drain).unwrap_or_default();
        Report { entries, decisions, table: self.table.clone() }
    }

    /// Runs the game until a decision is due, or the game is over.
    async fn advance(&mut self) -> Fallible<(), C> {
        while !self.ask() {
            match self.table.progress.stage {
                Stage::NewRound => self.begin_round(),
                Stage::Swap(seat) => self.pass_swap(seat),
                Stage::Deal => self.deal().await?,
                Stage::Reveal(row) => self.reveal(row).await?,
                Stage::Planning => self.show_plans(),
                Stage::Stocktake => self.take_stock(),
                Stage::CleanUp => self.clean_up().await?,
                Stage::Production(_) | Stage::Over => break,
            }
        }
        Ok(())
    }

    /// Sets the table's prompt to the decision that is due, and returns whether there is one.
    #[inline(always)]
    fn ask(&mut self) -> bool {
        self.table.prompt = self.next_prompt();
        self.table.prompt.is_some()
    }

    #[inline]
    fn next_prompt(&self) -> Option<Prompt> {
        let (seat, question) = self.interruption().or_else(|| match self.table.progress.stage {
            Stage::Planning => Some((self.still_planning()?, Question::Plan)),
            Stage::Production(seat) => Some((seat, Question::Produce)),
            Stage::Swap(seat) if !self.secrets[seat].hand.is_empty() => {
                Some((seat, Question::SwapHand))
            }
            _ => None,
        })?;
        Some(Prompt { decision: self.table.progress.decisions, seat, question })
    }

    /// A discard or a fee that must be settled before the round goes on.
    #[inline]
    fn interruption(&self) -> Option<(Seat, Question)> {
        let progress = &self.table.progress;
        if progress.discards_due.0 == [0; 2] && progress.fees_due.0 == [0; 2] {
            return None;
        }
        self.table.turn_order().into_iter().find_map(|seat| {
            match (progress.discards_due[seat], progress.fees_due[seat]) {
                (0, 0) => None,
                (0, fee) => Some((seat, Question::PayForMoves { fee })),
                (count, _) => Some((seat, Question::Discard { count })),
            }
        })
    }

    #[inline]
    fn enter(&mut self, phase: Phase, stage: Stage) {
        self.table.phase = phase;
        self.table.progress.stage = stage;
        self.announce(|| Event::PhaseBegan(phase));
    }

    /// Logs an event with a copy of the table. Call this only after updating the table.
    #[inline]
    fn announce(&mut self, event: impl FnOnce() -> Event) {
        if self.log.is_some() {
            self.write(event());
        }
    }

    #[cold]
    fn write(&mut self, event: Event) {
        let Some(log) = &mut self.log else { return };
        let entry = Entry { number: log.next_number, event, table: self.table.clone() };
        self.collaborators.witness(&entry);
        log.next_number += 1;
        log.entries.push(entry);
    }

    #[inline]
    fn add_to_hand(&mut self, seat: Seat, card: CardId) {
        self.secrets[seat].hand.insert(card);
        self.table.areas[seat].hand_size += 1;
    }

    /// Removes `cards` from a hand. `count` must be their number. Every caller already knows it,
    /// which saves counting them here.
    #[inline]
    fn take_from_hand(&mut self, seat: Seat, cards: Cards, count: u8) {
        debug_assert_eq!(cards.len(), usize::from(count));
        let own = &mut self.secrets[seat];
        own.hand -= cards;
        own.new_cards -= cards;
        own.orders.keep -= cards;
        self.table.areas[seat].hand_size -= count;
    }
}
