//! The turn actor's tracing. Plans, hands and most refusals are logged only at `trace`.

pub(crate) mod story;

use std::sync::atomic::{AtomicU32, Ordering};

use omg_actor::Stopwatch;
use omg_model::{Action, Entry, Event, Phase, Plan, Question, Refusal, Seat, Table, View};
use omg_words::{goods, name};
use tracing::{Span, debug, info_span, trace};

/// The tracing span around every log line of a game. It gives the game, round, phase and seat.
///
/// One message can run through several phases and act for both players. Whenever the round, the
/// phase or the seat changes, a new span replaces the old one. Each of these spans is a child of
/// the message's span.
pub(crate) struct GameSpan {
    /// The game's number among the games of this process. The seed would identify a game better,
    /// but the seed is a secret.
    pub(crate) game: u32,
    round: u16,
    phase: Phase,
    seat: Option<Seat>,
    is_replayed: bool,
    span: Span,
}

impl GameSpan {
    pub(crate) fn new() -> Self {
        static GAMES: AtomicU32 = AtomicU32::new(1);
        let game = GAMES.fetch_add(1, Ordering::Relaxed);
        let phase = Phase::GameStart;
        let span = Span::none();
        Self { game, round: 0, phase, seat: None, is_replayed: false, span }
    }

    pub(crate) fn span(&self) -> Span {
        self.span.clone()
    }

    /// Starts a new span. The actor calls this when it takes a message, and again when it has
    /// finished replaying saved decisions.
    pub(crate) fn open(&mut self, seat: Option<Seat>, is_replayed: bool) {
        self.seat = seat;
        self.is_replayed = is_replayed;
        self.renew();
    }

    pub(crate) fn close(&mut self) {
        self.span = Span::none();
    }

    /// Says which player, if any, the following log lines are about.
    pub(crate) fn set_seat(&mut self, seat: Option<Seat>) {
        if self.seat != seat {
            self.open(seat, self.is_replayed);
        }
    }

    /// Starts a new span if this entry begins a new round or a new phase.
    pub(crate) fn update_round_and_phase(&mut self, Entry { event, table, .. }: &Entry) {
        if matches!(event, Event::RoundBegan | Event::PhaseBegan(_))
            && (self.round, self.phase) != (table.round, table.phase)
        {
            self.round = table.round;
            self.phase = table.phase;
            self.open(None, self.is_replayed);
        }
    }

    fn renew(&mut self) {
        self.span = info_span!(
            "scene",
            actor = "turn",
            game = self.game,
            round = self.round,
            phase = self.phase.name(),
            seat = self.seat.map(Seat::name),
            replayed = self.is_replayed.then_some(true),
        );
    }
}

/// Logs the outcome of one message, and which player the game now waits for.
pub(crate) fn answered(request: &str, refusal: Option<Refusal>, table: &Table, watch: Stopwatch) {
    let took_us = watch.micros();
    match (refusal, table.prompt) {
        (Some(reason), _) if reason.is_public() => {
            debug!(ask = request, %reason, took_us, "refused")
        }
        (Some(reason), _) => {
            debug!(ask = request, reason = "secret, so at trace", took_us, "refused");
            trace!(ask = request, %reason, "refused");
        }
        (None, None) => debug!(waits_for = "nobody", took_us, "{request}"),
        (None, Some(prompt)) => {
            let waits_for = prompt.seat.name();
            let to = question(prompt.question);
            debug!(waits_for, to, took_us, "{request}");
        }
    }
}

fn question(question: Question) -> &'static str {
    match question {
        Question::SwapHand => "swap",
        Question::Plan => "plan",
        Question::PayForMoves { .. } => "pay",
        Question::Produce => "produce",
        Question::Discard { .. } => "discard",
    }
}

/// Logs a decision with its secrets, at `trace`. The decision has not been checked yet, so it may
/// name cards or buildings that do not exist.
pub(crate) fn decision(view: &View, action: &Action) {
    let names = |cards| name::cards(view.cards.faces(cards & view.own.hand));
    let name_if_in_hand = |card| names(view.own.hand.iter().filter(|&held| held == card).collect());
    match action {
        Action::SwapHand(swap) => trace!(swap, hand = names(view.own.hand), "decides"),
        Action::Commit(card) => trace!(commit = name_if_in_hand(*card), "decides"),
        Action::Pay(payment) => trace!(pay = goods(payment), "decides"),
        Action::Discard(cards) => trace!(discard = names(*cards), "decides"),
        Action::Produce(production) => {
            // Log the card that was not built, and its cost. The public log leaves both out,
            // because the cost would identify the card.
            let is_built = production.purchase.is_some_and(|it| it.buy == omg_model::Buy::Build);
            let unbuilt = view.own.slot.filter(|_| !is_built).map(|card| view.cards[card]);
            trace!(
                spend = names(production.cards),
                unbuilt = unbuilt.as_ref().map(name::card),
                cost = unbuilt.map(|card| card.cost),
                "decides"
            );
        }
        Action::Finalise(Plan { worker, orders, .. }) => {
            let at = |spot| view.site().get(spot).map(|building| name::card(&building.card));
            let kept = orders.keep & view.own.hand;
            let kept_goods = Vec::from(orders.keep_goods);
            let chains_off = || orders.chains_off.iter().filter_map(at).collect::<Vec<_>>();
            trace!(
                worker = worker.and_then(|worker| at(worker.spot)),
                keep = (!kept.is_empty()).then(|| {
                    format!(
                        "{} ({})",
                        names(kept),
                        omg_words::resources(view.cards.resources(kept))
                    )
                }),
                keep_goods = (!orders.keep_goods.is_empty())
                    .then(|| Vec::from_iter(kept_goods.iter().map(|good| good.name())).join(", ")),
                chains_off = Some(chains_off().join(", ")).filter(|off| !off.is_empty()),
                "decides"
            );
        }
    }
}
