//! The text of the public log. It is made only from log entries, so it cannot reveal a secret.

use omg_model::{
    BySeat, Entry, Event, Hire, MarketCard, Mode, Move, Outcome, Results, Row, Rules, Seat, Site,
    Spot, Table, Verdict, Work, Worker,
};

use crate::amounts::{buildings, chain_inputs};
use crate::production::made;
use crate::{cards, coins, goods, idle, name, player, resources, tr};

/// The text of [`event`], prefixed with its round: "Round 3: Ada drew 2 cards."
pub fn log_line(entry: &Entry, names: &BySeat<String>) -> Option<String> {
    event(entry, names).map(|line| match entry.table.round {
        0 => tr!("Set-up: {line}", line),
        round => tr!("Round {round}: {line}", round, line),
    })
}

/// One line of the log, or `None` for an event that other lines already cover.
pub fn event(entry: &Entry, names: &BySeat<String>) -> Option<String> {
    let table = &entry.table;
    let who = |seat: &Seat| player(names, *seat);
    let count = |count: &u8| cards((*count).into());
    Some(match &entry.event {
        Event::Seated { seat, .. } => {
            let stock = table.site(*seat).goods();
            let hand = &table.areas[*seat].hand_size;
            tr!("{} took a Charburner, {} and {}.", who(seat), goods(&stock), count(hand))
        }
        Event::AssistantOffered(assistant) => {
            let cost = coins(assistant.cost.into());
            let vp = assistant.vp;
            let needs = buildings(assistant.requires);
            tr!(
                "An assistant is on offer for {cost}, worth {vp} VP and requiring {needs}.",
                cost,
                vp,
                needs
            )
        }
        Event::RoundBegan if table.is_final_round() => {
            tr!("The final round began, with {} first.", who(&table.first))
        }
        Event::RoundBegan => tr!("The round began, with {} first.", who(&table.first)),
        Event::HandSwapped { seat, cards: 0 } => tr!("{} kept their hand.", who(seat)),
        Event::HandSwapped { seat, cards } => {
            tr!("{} swapped their hand of {}.", who(seat), count(cards))
        }
        Event::Drew { seat, cards, owed } if cards < owed => {
            tr!("{} drew {cards} of {}, as both piles were empty.", who(seat), count(owed), cards)
        }
        Event::Drew { seat, cards, .. } => tr!("{} drew {}.", who(seat), count(cards)),
        Event::Reshuffled { cards } => {
            tr!("The discards were shuffled into a new draw pile of {}.", count(cards))
        }
        Event::PilesRanLow => tr!("The piles ran low, so each player discards half their hand."),
        Event::Discarded { seat, cards } => tr!("{} discarded {}.", who(seat), count(cards)),
        Event::Revealed(shown) => revealed(shown),
        Event::MarketClosedEarly(row) => match row {
            Row::Sunrise => tr!("The sunrise ended early, as both piles were empty."),
            Row::Sunset => tr!("The sunset ended early, as both piles were empty."),
        },
        Event::SlotFilled { seat } => {
            tr!("{} put a card face down in their construction slot.", who(seat))
        }
        Event::Finalised { seat } => tr!("{} finalised their plan.", who(seat)),
        Event::PlanShown { seat, worker, moves, hire } => {
            plan(&who(seat), table, table.site(*seat), *worker, moves, *hire)
        }
        Event::FeePaid { seat, fee, payment } => {
            let fee = coins((*fee).into());
            let payment = goods(payment);
            tr!(
                "{} paid the fee of {fee} for moving assistants with {payment}.",
                who(seat),
                fee,
                payment
            )
        }
        Event::Worked { seat, work } => worked(&who(seat), work),
        Event::Purchased { seat, outcome } => purchased(&who(seat), outcome),
        Event::MarketCleared { cards } => {
            tr!("The market of {} was discarded, and the workers went home.", count(cards))
        }
        Event::EndTriggered { seat } => {
            let name = who(seat);
            let count = Rules::BUILDINGS_TO_END;
            tr!("{name} has {count} buildings, so the next round is the final one.", name, count)
        }
        Event::GameEnded(results) => ending(table, results, names),
        Event::PhaseBegan(_) | Event::Produced { .. } => return None,
    })
}

/// Says how the game ended: who resigned, or otherwise the [`verdict`].
pub fn ending(table: &Table, results: &Results, names: &BySeat<String>) -> String {
    let Some(seat) = table.resigned else { return verdict(results, names) };
    let [name, rival] = [seat, seat.other()].map(|seat| player(names, seat));
    tr!("{name} resigned in round {}, so {rival} won.", table.round, name, rival)
}

/// Says who won, with the scores and any tie-break.
pub fn verdict(results: &Results, names: &BySeat<String>) -> String {
    let seat = results.verdict.winner().unwrap_or(Seat::A);
    let [name, rival] = [seat, seat.other()].map(|seat| player(names, seat));
    let [score, other] = [seat, seat.other()].map(|seat| results.standings[seat].score);
    let vp = score.total();
    let spare = coins(score.spare_coins);
    match results.verdict {
        Verdict::Won(_) => tr!("{name} won by {vp} VP to {}.", other.total(), name, vp),
        Verdict::WonOnSpareCoins(_) => tr!(
            "Both scored {vp} VP. {name} won the tie-break on leftover coins: {spare} to {}.",
            other.spare_coins,
            vp,
            name,
            spare
        ),
        Verdict::Shared => {
            tr!(
                "{name} and {rival} shared the win, each with {vp} VP and {spare} left over.",
                name,
                rival,
                vp,
                spare
            )
        }
    }
}

fn revealed(shown: &MarketCard) -> String {
    let resource = resources(shown.card.resource().into_iter().collect());
    match (shown.row, shown.sun) {
        (Row::Sunrise, false) => tr!("The sunrise brought {resource}.", resource),
        (Row::Sunrise, true) => tr!("The sunrise brought {resource}, with a half sun.", resource),
        (Row::Sunset, false) => tr!("The sunset brought {resource}.", resource),
        (Row::Sunset, true) => tr!("The sunset brought {resource}, with a half sun.", resource),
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
    let at =
        |spot: Spot| site.get(spot).map_or_else(|| tr!("a building"), |at| name::card(&at.card));
    let mut sentences = vec![match worker.map(|worker| (worker.mode, at(worker.spot))) {
        Some((Mode::Efficient, at)) => tr!("{name} put an efficient worker on {at}.", name, at),
        Some((Mode::Sloppy, at)) => tr!("{name} put a sloppy worker on {at}.", name, at),
        None => tr!("{name} placed no worker.", name),
    }];
    sentences.extend(
        moves
            .iter()
            .map(|step| tr!("An assistant moved from {} to {}.", at(step.from), at(step.to))),
    );
    if let Some(hire) = hire
        && let Some(assistant) = table.on_offer(hire.assistant)
    {
        let at = at(hire.spot);
        let cost = coins(assistant.cost.into());
        sentences.push(tr!(
            "{name} plans to hire an assistant at {at} for {cost}.",
            name,
            at,
            cost
        ));
    }
    sentences.join(" ")
}

fn worked(name: &str, work: &Work) -> String {
    let building = name::producer(work.producer());
    let made = made(work);
    let gain = coins(work.gain());
    match *work {
        Work::Started { market, hand, .. } => {
            let from_market = resources(market);
            let from_hand = resources(hand);
            let source = match (market.is_empty(), hand.is_empty()) {
                (_, true) => tr!(
                    "It used {from_market} from the market, and added {gain}.",
                    from_market,
                    gain
                ),
                (true, false) => {
                    tr!("It used {from_hand} from the hand, and added {gain}.", from_hand, gain)
                }
                (false, false) => tr!(
                    "It used {from_market} from the market and {from_hand} from the hand, \
                     and added {gain}.",
                    from_market,
                    from_hand,
                    gain
                ),
            };
            [tr!("{name} produced {made} using {building}.", name, made, building), source]
                .join(" ")
        }
        Work::Chained { producer, runs, .. } => {
            let used = chain_inputs(producer, runs);
            tr!(
                "{name} chained {used} into {made} at {building}, adding {gain}.",
                name,
                used,
                made,
                building,
                gain
            )
        }
        Work::Idle { why, .. } => {
            [tr!("{name} produced nothing at {building}.", name, building), idle(why)].join(" ")
        }
    }
}

fn purchased(name: &str, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Built { card, payment } => {
            let cost = coins(card.cost.into());
            let payment = goods(payment);
            tr!(
                "{name} built {} for {cost}, paying {payment}.",
                name::card_in_full(card),
                name,
                cost,
                payment
            )
        }
        Outcome::Hired { assistant, at, payment, .. } => {
            let cost = coins(assistant.cost.into());
            let payment = goods(payment);
            tr!(
                "{name} hired an assistant at {} for {cost}, paying {payment}.",
                name::producer(*at),
                name,
                cost,
                payment
            )
        }
        Outcome::NotBuilt => tr!("{name} did not build, and took the card back.", name),
        Outcome::NotHired { assistant } => {
            tr!("{name} could not pay {} for the assistant.", coins(assistant.cost.into()), name)
        }
        Outcome::Outbid => {
            tr!("{name} lost the assistant to the first player, and paid nothing.", name)
        }
    }
}
