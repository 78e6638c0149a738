//! Everything that a summary can tell. The matches have no wildcard, so a new variant needs a case.

use std::collections::BTreeSet;

use omg_model::{
    Account, Idle, Input, Outcome, Position, Producer, Recipe, Resources, Staff, Summary, Work,
};

macro_rules! cases {
    ($($plain:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Case { Started(Producer), Chained(Producer), $($plain),* }

        impl Case {
            pub(super) fn all() -> impl Iterator<Item = Self> {
                let chains = Producer::ALL.into_iter().filter(|producer| !producer.chain().is_empty());
                let buildings = Producer::ALL.map(Self::Started).into_iter().chain(chains.map(Self::Chained));
                buildings.chain([$(Self::$plain),*])
            }
        }
    };
}

cases!(
    EfficientStart,
    SloppyStart,
    AssistantStart,
    FromTheHand,
    DeepChain,
    EfficientFailure,
    SloppyFailure,
    AssistantFailure,
    GlassmakerFailure,
    ContestedCard,
    KeptCard,
    EmptyPiles,
    Passed,
    NoWork,
    MovedAssistant,
    Built,
    Hired,
    Overpaid,
    NotBuilt,
    NotHired,
    Outbid
);

/// `kept` is what the position's hand leaves out.
pub(super) fn cases(summary: &Summary, position: &Position, kept: Resources) -> BTreeSet<Case> {
    let account = &summary.account;
    let others = [
        account.work.is_empty().then_some(Case::NoWork),
        summary.fee.map(|_| Case::MovedAssistant),
        is_deep(account).then_some(Case::DeepChain),
    ];
    let work = account.work.iter().flat_map(|each| work(account, each, position.hand, kept));
    work.chain(summary.purchase.iter().flat_map(purchase)).chain(others).flatten().collect()
}

fn work(account: &Account, work: &Work, hand: Resources, kept: Resources) -> Vec<Option<Case>> {
    match *work {
        Work::Started { producer, staff, hand, .. } => vec![
            Some(Case::Started(producer)),
            Some(match staff {
                Staff::Efficient => Case::EfficientStart,
                Staff::Sloppy => Case::SloppyStart,
                Staff::Assistant => Case::AssistantStart,
            }),
            (!hand.is_empty()).then_some(Case::FromTheHand),
        ],
        Work::Chained { producer, .. } => vec![Some(Case::Chained(producer))],
        Work::Idle { why: Idle::NoCards, .. } => vec![Some(Case::EmptyPiles)],
        Work::Idle { why: Idle::Passed, .. } => vec![Some(Case::Passed)],
        Work::Idle { why: Idle::Short(lacked), staff, .. } => {
            let would_start = |hand| lacked.missing(hand).total() <= staff.slack();
            vec![
                Some(match (lacked, staff) {
                    (Recipe::Any(_), _) => Case::GlassmakerFailure,
                    (Recipe::Exactly(_), Staff::Efficient) => Case::EfficientFailure,
                    (Recipe::Exactly(_), Staff::Sloppy) => Case::SloppyFailure,
                    (Recipe::Exactly(_), Staff::Assistant) => Case::AssistantFailure,
                }),
                account.rival_of(work, account.hand_spent).map(|_| Case::ContestedCard),
                (would_start(hand + kept) && !would_start(hand)).then_some(Case::KeptCard),
            ]
        }
    }
}

fn purchase(outcome: &Outcome) -> [Option<Case>; 2] {
    let (case, cost) = match outcome {
        Outcome::Built { card, .. } => (Case::Built, card.cost),
        Outcome::Hired { assistant, .. } => (Case::Hired, assistant.cost),
        Outcome::NotBuilt => (Case::NotBuilt, 0),
        Outcome::NotHired { .. } => (Case::NotHired, 0),
        Outcome::Outbid => (Case::Outbid, 0),
    };
    [
        Some(case),
        outcome.payment().filter(|paid| paid.coins() > cost.into()).map(|_| Case::Overpaid),
    ]
}

/// Three buildings fed one another in a row.
fn is_deep(account: &Account) -> bool {
    let makers = || account.work.iter().filter(|work| work.made() > 0).map(Work::producer);
    let chains = || {
        account.work.iter().filter(|work| matches!(work, Work::Chained { .. })).map(Work::producer)
    };
    let feeds =
        |maker: Producer, taker: Producer| taker.chain().contains(&Input::Stock(maker.good()));
    chains().any(|middle| {
        makers().any(|first| feeds(first, middle)) && chains().any(|last| feeds(middle, last))
    })
}
