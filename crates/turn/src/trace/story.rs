//! Logs the public events at `info`, in about 20 lines for each round.

use omg_model::{Entry, Event, Idle, Outcome, Phase, Seat, Spot, Table, Work};
use omg_words::{good, goods, name, recipe, resources};
use tracing::info;

pub(crate) fn log(Entry { event, table, .. }: &Entry) {
    let market = || resources(table.market_totals);
    match event {
        Event::Seated { seat, .. } => {
            info!(seat = seat.name(), rules = table.rule_set.name(), "sat down")
        }
        Event::AssistantOffered(new) => info!(cost = new.cost, vp = new.vp, "assistant on offer"),
        Event::RoundBegan => {
            info!(
                first = table.first.name(),
                last = table.is_final_round().then_some(true),
                "round began"
            );
        }
        Event::HandSwapped { seat, cards } => info!(seat = seat.name(), cards, "swapped"),
        Event::Drew { seat, cards, owed } => {
            info!(seat = seat.name(), cards, owed = (cards < owed).then_some(owed), "drew");
        }
        Event::Reshuffled { cards } => info!(cards, "reshuffled"),
        Event::PilesRanLow => info!("piles ran low"),
        Event::Discarded { seat, cards } => info!(seat = seat.name(), cards, "discarded"),
        Event::PhaseBegan(Phase::Planning) => info!(market = market(), "after sunrise"),
        Event::PhaseBegan(Phase::Production) => info!(market = market(), "after sunset"),
        Event::MarketClosedEarly(_) => info!("market closed early"),
        Event::SlotFilled { seat } => info!(seat = seat.name(), "filled the slot"),
        Event::Finalised { seat } => info!(seat = seat.name(), "finalised"),
        Event::PlanShown { seat, worker, moves, hire } => info!(
            seat = seat.name(),
            worker = worker.map_or("resting".into(), |worker| name::staff(worker.mode.into())),
            at = worker.and_then(|worker| building(table, *seat, worker.spot)),
            moves = (!moves.is_empty()).then_some(moves.len()),
            hire_at = hire.and_then(|hire| building(table, *seat, hire.spot)),
            "planned"
        ),
        Event::FeePaid { seat, fee, payment } => {
            info!(seat = seat.name(), fee, with = goods(payment), "paid for moves");
        }
        Event::Worked { work, .. } => worked(work),
        Event::Purchased { outcome, .. } => purchased(outcome),
        Event::Produced { summary, .. } => {
            info!(gain = summary.account.gain(), coins = summary.coins_left(), "produced");
        }
        Event::MarketCleared { cards } => info!(cards, "market cleared"),
        Event::EndTriggered { seat } => info!(seat = seat.name(), "triggered the end"),
        Event::GameEnded(results) => info!(
            winner = results.verdict.winner().map_or("both", Seat::name),
            resigned = table.resigned.map(Seat::name),
            vp_a = results.standings[Seat::A].score.total(),
            vp_b = results.standings[Seat::B].score.total(),
            "game ended"
        ),
        // The market actor logs each revealed card, and every log line already names its phase.
        Event::Revealed(_) | Event::PhaseBegan(_) => {}
    }
}

fn building(table: &Table, seat: Seat, spot: Spot) -> Option<String> {
    table.site(seat).get(spot).map(|building| name::card(&building.card))
}

fn worked(work: &Work) {
    let building = || name::producer(work.producer());
    let made = || good(work.producer().good(), work.made().into());
    match *work {
        Work::Started { .. } => info!(building = building(), made = made(), "started"),
        Work::Chained { .. } => info!(building = building(), made = made(), "chained"),
        Work::Idle { why: Idle::Short(lacked), .. } => {
            info!(building = building(), missing = recipe(lacked), "idle");
        }
        Work::Idle { why, .. } => {
            info!(building = building(), why = omg_words::idle(why), "idle");
        }
    }
}

fn purchased(outcome: &Outcome) {
    match outcome {
        Outcome::Built { card, payment } => {
            info!(
                building = name::card_in_full(card),
                cost = card.cost,
                with = goods(payment),
                "built"
            );
        }
        Outcome::Hired { assistant, at, payment, .. } => {
            info!(at = name::producer(*at), cost = assistant.cost, with = goods(payment), "hired");
        }
        Outcome::NotBuilt => info!("did not build"),
        Outcome::NotHired { assistant } => info!(cost = assistant.cost, "could not hire"),
        Outcome::Outbid => info!("was outbid"),
    }
}
