//! The public log. It is written from entries alone, so it cannot tell a secret.

use omg_model::{
    BySeat, Entry, Event, Hire, MarketCard, Mode, Move, Outcome, Results, Row, Rules, Seat, Site,
    Spot, Table, Verdict, Work, Worker,
};

use crate::amounts::{buildings, chain_inputs};
use crate::names::player;
use crate::production::made;
use crate::{cards, coins, goods, idle, resources};

/// [`event`], after its round: "Round 3: Ada drew 2 cards."
pub fn log_line(entry: &Entry, names: &BySeat<String>) -> Option<String> {
    event(entry, names).map(|line| match entry.table.round {
        0 => format!("Set-up: {line}"),
        round => format!("Round {round}: {line}"),
    })
}

/// One line of the log, or `None` for an event that other lines already tell.
pub fn event(entry: &Entry, names: &BySeat<String>) -> Option<String> {
    let table = &entry.table;
    let who = |seat: &Seat| player(names, *seat);
    let count = |count: &u8| cards((*count).into());
    Some(match &entry.event {
        Event::Seated { seat, .. } => {
            let (stock, hand) = (table.site(*seat).goods(), &table.areas[*seat].hand_size);
            format!("{} took a Charburner, {} and {}.", who(seat), goods(&stock), count(hand))
        }
        Event::AssistantOffered(assistant) => {
            let (cost, vp) = (coins(assistant.cost.into()), assistant.vp);
            let needs = buildings(assistant.requires);
            format!("An assistant is on offer for {cost}, worth {vp} VP and requiring {needs}.")
        }
        Event::RoundBegan if table.is_final_round() => {
            format!("The final round began, with {} first.", who(&table.first))
        }
        Event::RoundBegan => format!("The round began, with {} first.", who(&table.first)),
        Event::HandSwapped { seat, cards: 0 } => format!("{} kept their hand.", who(seat)),
        Event::HandSwapped { seat, cards } => {
            format!("{} swapped their hand of {}.", who(seat), count(cards))
        }
        Event::Drew { seat, cards, owed } if cards < owed => {
            format!("{} drew {cards} of {}, as both piles were empty.", who(seat), count(owed))
        }
        Event::Drew { seat, cards, .. } => format!("{} drew {}.", who(seat), count(cards)),
        Event::Reshuffled { cards } => {
            format!("The discards were shuffled into a new draw pile of {}.", count(cards))
        }
        Event::PilesRanLow => "The piles ran low, so each player discards half their hand.".into(),
        Event::Discarded { seat, cards } => format!("{} discarded {}.", who(seat), count(cards)),
        Event::Revealed(shown) => revealed(shown),
        Event::MarketClosedEarly(Row::Sunrise) => {
            "The sunrise ended early, as both piles were empty.".into()
        }
        Event::MarketClosedEarly(Row::Sunset) => {
            "The sunset ended early, as both piles were empty.".into()
        }
        Event::SlotFilled { seat } => {
            format!("{} put a card face down in their construction slot.", who(seat))
        }
        Event::Finalised { seat } => format!("{} finalised their plan.", who(seat)),
        Event::PlanShown { seat, worker, moves, hire } => {
            plan(&who(seat), table, table.site(*seat), *worker, moves, *hire)
        }
        Event::FeePaid { seat, fee, payment } => {
            let (fee, payment) = (coins((*fee).into()), goods(payment));
            format!("{} paid the fee of {fee} for moving assistants with {payment}.", who(seat))
        }
        Event::Worked { seat, work } => worked(&who(seat), work),
        Event::Purchased { seat, outcome } => purchased(&who(seat), outcome),
        Event::MarketCleared { cards } => {
            format!("The market of {} was discarded, and the workers went home.", count(cards))
        }
        Event::EndTriggered { seat } => {
            let (name, count) = (who(seat), Rules::BUILDINGS_TO_END);
            format!("{name} has {count} buildings, so the next round is the final one.")
        }
        Event::GameEnded(results) => verdict(results, names),
        _ => return None,
    })
}

/// Who won, and on what.
pub fn verdict(results: &Results, names: &BySeat<String>) -> String {
    let seat = results.verdict.winner().unwrap_or(Seat::A);
    let [name, rival] = [seat, seat.other()].map(|seat| player(names, seat));
    let [score, other] = [seat, seat.other()].map(|seat| results.standings[seat].score);
    let (vp, spare) = (score.total(), coins(score.spare_coins));
    match results.verdict {
        Verdict::Won(_) => format!("{name} won by {vp} VP to {}.", other.total()),
        Verdict::WonOnSpareCoins(_) => format!(
            "Both scored {vp} VP, and {name} won the tie-break with {spare} left over to {}.",
            other.spare_coins
        ),
        Verdict::Shared => {
            format!("{name} and {rival} shared the win, each with {vp} VP and {spare} left over.")
        }
    }
}

fn revealed(shown: &MarketCard) -> String {
    let resource = resources(shown.card.resource().into_iter().collect());
    match (shown.row, shown.sun) {
        (Row::Sunrise, false) => format!("The sunrise brought {resource}."),
        (Row::Sunrise, true) => format!("The sunrise brought {resource}, with a half sun."),
        (Row::Sunset, false) => format!("The sunset brought {resource}."),
        (Row::Sunset, true) => format!("The sunset brought {resource}, with a half sun."),
    }
}

fn plan(
    name: &str,
    table: &Table,
    site: &Site,
    worker: Option<Worker>,
    moves: &[Move],
    hire: Option<Hire>,
) -> String {
    let at = |spot: Spot| site.get(spot).map_or("a building", |building| building.card.name());
    let mut sentences = vec![match worker.map(|worker| (worker.mode, at(worker.spot))) {
        Some((Mode::Efficient, at)) => format!("{name} put an efficient worker on {at}."),
        Some((Mode::Sloppy, at)) => format!("{name} put a sloppy worker on {at}."),
        None => format!("{name} placed no worker."),
    }];
    sentences.extend(
        moves
            .iter()
            .map(|step| format!("An assistant moved from {} to {}.", at(step.from), at(step.to))),
    );
    if let Some(hire) = hire
        && let Some(assistant) = table.on_offer(hire.assistant)
    {
        let (at, cost) = (at(hire.spot), coins(assistant.cost.into()));
        sentences.push(format!("{name} plans to hire an assistant at {at} for {cost}."));
    }
    sentences.join(" ")
}

fn worked(name: &str, work: &Work) -> String {
    let (building, made, gain) = (work.producer().name(), made(work), coins(work.gain()));
    match *work {
        Work::Started { market, hand, .. } => {
            let (from_market, from_hand) = (resources(market), resources(hand));
            let source = match (market.is_empty(), hand.is_empty()) {
                (_, true) => format!("It used {from_market} from the market, and added {gain}."),
                (true, false) => format!("It used {from_hand} from the hand, and added {gain}."),
                (false, false) => format!(
                    "It used {from_market} from the market and {from_hand} from the hand, \
                     and added {gain}."
                ),
            };
            format!("{name} produced {made} using {building}. {source}")
        }
        Work::Chained { producer, runs, .. } => {
            let used = chain_inputs(producer, runs);
            format!("{name} chained {used} into {made} at {building}, adding {gain}.")
        }
        Work::Idle { staff, why, .. } => {
            format!("{name} produced nothing at {building}. {}", idle(why, staff))
        }
    }
}

fn purchased(name: &str, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Built { card, payment } => {
            let (cost, payment) = (coins(card.cost.into()), goods(payment));
            format!("{name} built {} for {cost}, paying {payment}.", card.name())
        }
        Outcome::Hired { assistant, at, payment, .. } => {
            let (cost, payment) = (coins(assistant.cost.into()), goods(payment));
            format!("{name} hired an assistant at {} for {cost}, paying {payment}.", at.name())
        }
        Outcome::NotBuilt => format!("{name} did not build, and took the card back."),
        Outcome::NotHired { assistant } => {
            format!("{name} could not pay {} for the assistant.", coins(assistant.cost.into()))
        }
        Outcome::Outbid => {
            format!("{name} lost the assistant to the first player, and paid nothing.")
        }
    }
}
