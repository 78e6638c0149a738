//! A round's production, both players side by side.

use omg_model::{Entry, Event, Idle, Outcome, Seat, Summary, Work};
use omg_slint::{Chip, SummaryColumn, SummaryStep, Tone};

use super::kit::Kit;
use super::{chips, log, table};
use crate::art;
use crate::game::Seating;

/// A column for each player, and a sentence that compares them.
pub(super) fn of_round(
    kit: &Kit,
    seating: &Seating,
    log: &[Entry],
    round: u16,
) -> (Vec<SummaryColumn>, String) {
    let column = |seat| {
        let mut entries = log.iter().rev().filter(|entry| entry.table.round == round);
        let (after, summary) = entries.find_map(|entry| match &entry.event {
            Event::Produced { seat: whose, summary } if *whose == seat => {
                Some((&entry.table, summary))
            }
            _ => None,
        })?;
        let steps = steps(kit, summary);
        let purchase: Vec<_> = summary.purchase.iter().map(|each| purchase(kit, each)).collect();
        Some(SummaryColumn {
            side: table::side(after, seating, seat),
            before: summary.account.coins_before as i32,
            after: summary.account.coins_after as i32,
            left: summary.coins_left() as i32,
            rows: (steps.len() + purchase.len()) as i32,
            steps: kit.list(steps),
            purchase: kit.list(purchase),
        })
    };
    let columns: Vec<_> = Seat::ALL.into_iter().filter_map(column).collect();
    let comparison = match columns.as_slice() {
        [first, second] => compare(first, second),
        _ => String::new(),
    };
    (columns, comparison)
}

fn compare(first: &SummaryColumn, second: &SummaryColumn) -> String {
    let made = |column: &SummaryColumn| column.after.abs_diff(column.before);
    let (more, less) = if made(first) >= made(second) { (first, second) } else { (second, first) };
    match (made(more), made(more) - made(less)) {
        (0, _) => "Neither player produced anything.".into(),
        (each, 0) => format!("Both players produced {}.", omg_text::coins(each)),
        (_, lead) => {
            format!(
                "{} produced {} more than {}.",
                more.side.name,
                omg_text::coins(lead),
                less.side.name
            )
        }
    }
}

fn steps(kit: &Kit, summary: &Summary) -> Vec<SummaryStep> {
    let fee = summary.fee.map(|fee| SummaryStep {
        art: "people/assistant".into(),
        text: slint::format!("Paid {} to move assistants.", omg_text::goods(&fee)),
        ..SummaryStep::default()
    });
    let rest = summary.account.work.is_empty().then(|| SummaryStep {
        art: "glyphs/cross".into(),
        text: "No building was worked.".into(),
        ..SummaryStep::default()
    });
    let work = summary.account.work.iter().map(|work| step(kit, work));
    fee.into_iter().chain(work).chain(rest).collect()
}

fn purchase(kit: &Kit, outcome: &Outcome) -> SummaryStep {
    let (art, tone) = log::outcome_mark(outcome);
    let (takes, gives) = match outcome {
        Outcome::Built { payment, .. } => (chips::goods(payment), Some("marks/house".into())),
        Outcome::Hired { payment, .. } => (chips::goods(payment), Some(art.clone())),
        _ => (Vec::new(), None),
    };
    SummaryStep {
        art,
        tone: if tone == Tone::Bad { tone } else { Tone::Plain },
        text: omg_text::outcome(outcome).into(),
        takes: kit.list(negated(takes)),
        gives: kit.list(gives.map(chips::bare).into_iter().collect()),
    }
}

fn negated(chips: Vec<Chip>) -> Vec<Chip> {
    chips
        .into_iter()
        .map(|chip| Chip { count: slint::format!("−{}", chip.count), ..chip })
        .collect()
}

fn step(kit: &Kit, work: &Work) -> SummaryStep {
    let made = vec![chips::counted(art::good(work.producer().good()), work.made())];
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
            (art::staff(staff), Tone::Bad, negated(missing), Vec::new())
        }
    };
    let text = omg_text::work(work).into();
    SummaryStep { art, text, tone, takes: kit.list(takes), gives: kit.list(gives) }
}
