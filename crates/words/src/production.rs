//! Describes one player's production, with a line for each thing that happened. The lines do not
//! name the player.

use std::fmt;

use omg_model::{Account, Goods, Idle, Input, Outcome, Producer, Summary, Work};

use crate::amounts::chain_inputs;
use crate::{coins, good, goods, name, recipe, resources, tr};

/// One thing that happened in a production. The window lays out the fields separately, and
/// `Display` joins them into one line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub subject: Subject,
    pub heading: String,
    /// What went in and came out.
    pub text: String,
    /// Further details in whole sentences, such as which resources came from the hand.
    pub notes: Vec<String>,
    /// The change in the player's coins.
    pub coins: i64,
}

/// What a line is about, so that the window can choose a picture for the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Fee,
    Work(Work),
    NoWork,
    Purchase(Outcome),
    Goods,
}

/// The lines of a whole production, in the order in which things happened.
pub(crate) fn lines(Summary { fee, account, purchase }: &Summary) -> Vec<Line> {
    let paid = purchase.as_ref().and_then(Outcome::payment).copied().unwrap_or_default();
    let spent_before_buying = [account.goods_used(), fee.unwrap_or_default()];
    let ever_held =
        Goods::from_iter(spent_before_buying.iter().chain([&account.goods]).flat_map(Goods::iter));
    let before = ever_held.without(&account.goods_made());
    let after = account.goods.without(&paid);
    let goods_now = Line {
        notes: vec![tr!("Before: {}.", goods(&before))],
        ..Line::new(Subject::Goods, tr!("Goods now"), goods(&after))
    };
    (fee.iter().map(|fee| Line::paid(Subject::Fee, tr!("Moved assistants"), fee)))
        .chain(work(account))
        .chain(purchase.iter().map(Line::of_purchase))
        .chain([goods_now])
        .collect()
}

/// The lines for the buildings' work, without the fee, the purchase or the goods left.
pub(crate) fn work(account: &Account) -> impl Iterator<Item = Line> {
    let no_work = || Line::new(Subject::NoWork, tr!("No work"), tr!("No building was worked"));
    let lines = account.work.iter().map(|work| Line::of_work_in(account, work));
    lines.chain(account.work.is_empty().then(no_work))
}

impl Line {
    /// What one building did, such as "Iron Smelter chain: 1 stone + 1 coal → 2 iron".
    pub fn of_work(work: &Work) -> Self {
        let building = name::producer(work.producer());
        let staffed = |staff| format!("{building}, {}", name::staff(staff));
        let (heading, text) = match *work {
            Work::Started { producer, staff, market, hand, .. } => {
                let used = match (producer, (market + hand).total()) {
                    (Producer::Glassmaker, count @ 2..) => {
                        tr!("{n} resource" | "{n} resources" % count)
                    }
                    _ => resources(market + hand),
                };
                (staffed(staff), format!("{used} → {}", made(work)))
            }
            Work::Chained { producer, runs, .. } => (
                tr!("{building} chain", building),
                format!("{} → {}", chain_inputs(producer, runs), made(work)),
            ),
            Work::Idle { staff, .. } => (staffed(staff), tr!("Nothing made")),
        };
        let hand = work.hand_cards();
        let worth = work.producer().good().value() * work.made();
        let used_up = u32::from(worth) - work.gain();
        let notes = [
            if let Work::Idle { why, .. } = *work { Some(idle(why)) } else { None },
            (!hand.is_empty()).then(|| tr!("The hand gave {}.", resources(hand))),
            (used_up > 0).then(|| tr!("It used goods worth {}.", coins(used_up))),
        ];
        Self {
            notes: notes.into_iter().flatten().collect(),
            coins: work.gain().into(),
            ..Self::new(Subject::Work(*work), heading, text)
        }
    }

    /// Like [`Self::of_work`], but adds the explanations that need the whole `account`.
    pub fn of_work_in(account: &Account, work: &Work) -> Self {
        let mut line = Self::of_work(work);
        line.notes.extend(diverted(account, work).or_else(|| unchained(account, work)));
        line
    }

    pub fn of_purchase(outcome: &Outcome) -> Self {
        let subject = Subject::Purchase(*outcome);
        let bought = |heading, cost: u8, payment: &Goods| {
            let overpaid = (payment.coins() > cost.into())
                .then(|| tr!("It cost {}, and there is no change.", coins(cost.into())));
            Self { notes: Vec::from_iter(overpaid), ..Self::paid(subject, heading, payment) }
        };
        let failed = |heading, text| Self::new(subject, heading, text);
        match outcome {
            Outcome::Built { card, payment } => {
                bought(tr!("Built {}", name::card_in_full(card)), card.cost, payment)
            }
            Outcome::Hired { assistant, at, payment, .. } => bought(
                tr!("Hired an assistant at {}", name::producer(*at)),
                assistant.cost,
                payment,
            ),
            Outcome::NotBuilt => failed(
                tr!("Nothing built"),
                tr!("The card was not paid for, and went back to the hand"),
            ),
            Outcome::NotHired { assistant } => {
                failed(tr!("Nobody hired"), tr!("Could not pay {}", coins(assistant.cost.into())))
            }
            Outcome::Outbid => {
                failed(tr!("Nobody hired"), tr!("The first player hired that assistant"))
            }
        }
    }

    /// The change in coins, such as "+6" or "−11". Empty if the coins did not change.
    pub fn signed_coins(&self) -> String {
        match self.coins {
            0 => String::new(),
            1.. => format!("+{}", self.coins),
            _ => format!("−{}", -self.coins),
        }
    }

    fn new(subject: Subject, heading: String, text: String) -> Self {
        Self { subject, heading, text, notes: Vec::new(), coins: 0 }
    }

    fn paid(subject: Subject, heading: String, payment: &Goods) -> Self {
        let line = Self::new(subject, heading, tr!("Paid {}", goods(payment)));
        Self { coins: -i64::from(payment.coins()), ..line }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.heading, self.text)?;
        if self.coins != 0 {
            let sign = if self.coins > 0 { '+' } else { '−' };
            write!(f, " ({sign}{})", coins(self.coins.unsigned_abs() as u32))?;
        }
        f.write_str(".")?;
        self.notes.iter().try_for_each(|note| write!(f, " {note}"))
    }
}

/// Says why a building produced but did not run its chain, if public information shows why. The
/// hand and the standing orders are secret, so nothing is said about a chain that may only have
/// lacked a card.
fn unchained(account: &Account, started: &Work) -> Option<String> {
    let inputs = account.skipped_chain(started)?;
    let lacking = inputs.iter().find_map(|input| match *input {
        Input::Stock(good) => (account.goods[good] == 0).then_some(good),
        Input::Hand(_) => None,
    });
    match lacking {
        Some(good) if account.ever_had(good) => {
            Some(tr!("Another chain took the {} that this chain needs.", name::good(good)))
        }
        Some(good) => Some(tr!("Its chain had no {}.", name::good(good))),
        None if inputs.iter().any(|input| matches!(input, Input::Hand(_))) => None,
        None => Some(tr!("Its chain had the goods, but was not run.")),
    }
}

/// Says which building took the cards that would have started the `idle` building. This uses only
/// public information.
fn diverted(account: &Account, idle: &Work) -> Option<String> {
    let (rival, cards) = account.rival_of(idle, account.hand_spent)?;
    Some(tr!(
        "The hand's {} went to the {} instead.",
        resources(cards),
        name::producer(rival.producer())
    ))
}

/// Why a staffed building made nothing.
pub fn idle(why: Idle) -> String {
    match why {
        Idle::Short(missing) => {
            tr!("The market lacked {}, and the hand did not give enough.", recipe(missing))
        }
        Idle::NoCards => tr!("No card was left to become a good."),
        Idle::Passed => tr!("It was not started."),
    }
}

/// Says how a cost was paid, or that it could not be paid, without naming what was bought.
pub fn payment(cost: u8, payment: Option<&Goods>) -> String {
    let cost = coins(cost.into());
    match payment {
        Some(paid) => {
            tr!("Paid a cost of {cost} with {}, worth {}.", goods(paid), coins(paid.coins()), cost)
        }
        None => tr!("Could not pay {cost}, so nothing was paid.", cost),
    }
}

pub(crate) fn made(work: &Work) -> String {
    good(work.producer().good(), work.made().into())
}
