//! A round's production, both players side by side.

use omg_model::{Account, Blueprint, Idle, Outcome, Recipe, Seat, Work};
use omg_words::{Column, Line, RoundSummary, Subject};

use crate::game::scene::Scene;
use crate::parts::tiles::token;
use crate::parts::{Chip, Side, Token, Tone, art, chips};
use crate::sheets::Sheet;

shared_with_slint! {
    summary;

    #[derive(Debug)]
    pub enum Message {
        /// Closes it, and lets a game that is waiting on it go on.
        Proceed,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub round: u16,
        pub market: Vec<Token>,
        pub totals: Vec<Chip>,
        pub market_label: String,
        pub columns: Vec<SummaryColumn>,
        /// Those of the longer column.
        pub rows: usize,
        pub comparison: String,
        /// All of it, for a screen reader.
        pub spoken: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct SummaryColumn {
        pub side: Side,
        pub gain: String,
        pub before: u32,
        pub after: u32,
        pub left: u32,
        pub steps: Vec<SummaryStep>,
        pub purchase: Vec<SummaryStep>,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct SummaryStep {
        pub art: String,
        pub text: String,
        /// What of the `text` the chips do not tell.
        pub aside: String,
        pub tone: Tone,
        /// What it took, or if it `failed`, what the market lacked.
        pub takes: Vec<Chip>,
        pub failed: bool,
        pub building: String,
        pub name: String,
        pub gives: Vec<Chip>,
    }
}

pub(crate) fn view(top: Option<&Sheet>, scene: Option<Scene>) -> View {
    let (Some(&Sheet::Summary { round }), Some(Scene { seating, log, .. })) = (top, scene) else {
        return View::default();
    };
    let Some(summary) = RoundSummary::of(log, round, &seating.names) else {
        return View::default();
    };
    let table = summary.table;
    let column = |seat| {
        let Column { summary, gain, lines, .. } = &summary.columns[seat];
        let steps = |is_purchase| {
            let lines = lines
                .iter()
                .filter(|line| matches!(line.subject, Subject::Purchase(_)) == is_purchase);
            lines.filter_map(|line| step(&summary.account, line)).collect()
        };
        SummaryColumn {
            side: seating.side(table, seat),
            gain: gain.clone(),
            before: summary.account.coins_before,
            after: summary.account.coins_after,
            left: summary.coins_left(),
            steps: steps(false),
            purchase: steps(true),
        }
    };
    let columns = Seat::ALL.map(column);
    let [first, second] =
        columns.each_ref().map(|column| column.steps.len() + column.purchase.len());
    View {
        round,
        spoken: summary.aloud(),
        market: table.market.iter().map(|shown| token(&shown.card, shown.sun)).collect(),
        totals: chips::totals(table.market_totals),
        market_label: summary.market,
        rows: first.max(second),
        columns: columns.into(),
        comparison: summary.comparison,
    }
}

/// A line with its pictures. The purses are drawn apart, at the foot.
fn step(account: &Account, line: &Line) -> Option<SummaryStep> {
    let marked = |art: &str| SummaryStep { art: art.into(), ..SummaryStep::default() };
    let drawn = match &line.subject {
        Subject::Fee => marked("people/assistant"),
        Subject::NoWork => marked("glyphs/cross"),
        Subject::Work(each) => work(account, each),
        Subject::Purchase(outcome) => purchase(outcome),
        Subject::Purse => return None,
    };
    Some(SummaryStep { text: line.text.clone(), ..drawn })
}

fn purchase(outcome: &Outcome) -> SummaryStep {
    let (art, tone) = art::outcome(outcome);
    let (takes, gives) = match outcome {
        Outcome::Built { payment, .. } => (chips::goods(payment), Some("marks/house".into())),
        Outcome::Hired { payment, .. } => (chips::goods(payment), Some(art.clone())),
        _ => (Vec::new(), None),
    };
    SummaryStep {
        art,
        tone: if tone == Tone::Bad { tone } else { Tone::Plain },
        takes: negated(takes),
        gives: gives.map(chips::bare).into_iter().collect(),
        ..SummaryStep::default()
    }
}

fn negated(chips: Vec<Chip>) -> Vec<Chip> {
    chips.into_iter().map(|chip| Chip { count: format!("−{}", chip.count), ..chip }).collect()
}

fn work(account: &Account, work: &Work) -> SummaryStep {
    let made = vec![chips::made(work)];
    let (art, tone, takes, gives) = match *work {
        Work::Started { producer, staff, market, hand, .. } => {
            (art::staff(staff), Tone::Plain, chips::used(producer, market + hand), made)
        }
        Work::Chained { producer, runs, .. } => {
            let takes =
                producer.chain().iter().map(|&input| chips::counted(art::input(input), runs));
            ("marks/chain".into(), Tone::Plain, takes.collect(), made)
        }
        Work::Idle { staff, why, .. } => {
            let missing =
                if let Idle::Short(missing) = why { chips::recipe(missing) } else { Vec::new() };
            (art::staff(staff), Tone::Bad, missing, Vec::new())
        }
    };
    let building = art::building(Blueprint::Producer(work.producer(), Recipe::Any(0)));
    let failed = work.made() == 0;
    let aside = omg_words::aside(account, work);
    SummaryStep {
        art,
        aside,
        tone,
        takes,
        failed,
        building,
        name: omg_words::name::producer(work.producer()),
        gives,
        ..SummaryStep::default()
    }
}
