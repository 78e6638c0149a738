//! A round's production, both players side by side.

use omg_model::{Account, Blueprint, Entry, Event, Idle, Outcome, Recipe, Seat, Summary, Work};
use omg_words::tr;

use crate::parts::{Chip, Side, Token, Tone};
use crate::piece::token;
use crate::playback::Gate;
use crate::{App, Sheet, art, chips, log};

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
        pub gives: Vec<Chip>,
    }
}

pub(crate) fn update(app: &mut App, Message::Proceed: Message) {
    let is_alone = app.sheets.len() == 1;
    let Some(Sheet::Summary { round }) =
        app.sheets.pop_if(|top| matches!(top, Sheet::Summary { .. }))
    else {
        return;
    };
    if let Some((game, _)) = app.game_mut()
        && is_alone
        && (game.playback.gate(), game.playback.table.round) == (Some(Gate::Summary), round)
    {
        game.playback.open_gate();
    }
}

pub(crate) fn view(app: &App) -> View {
    let (Some(&Sheet::Summary { round }), Some((seating, _))) = (app.sheets.last(), app.table())
    else {
        return View::default();
    };
    let column = |seat| {
        let mut entries = app.entries().iter().rev().filter(|entry| entry.table.round == round);
        let (after, summary) = entries.find_map(|entry| match &entry.event {
            Event::Produced { seat: whose, summary } if *whose == seat => {
                Some((&entry.table, summary))
            }
            _ => None,
        })?;
        Some(SummaryColumn {
            side: seating.side(after, seat),
            gain: match summary.account.gain() {
                0 => tr!("Nothing made"),
                gain => format!("+{}", omg_words::coins(gain)),
            },
            before: summary.account.coins_before,
            after: summary.account.coins_after,
            left: summary.coins_left(),
            steps: steps(summary),
            purchase: summary.purchase.iter().map(purchase).collect(),
        })
    };
    let columns: Vec<_> = Seat::ALL.into_iter().filter_map(column).collect();
    let comparison = match columns.as_slice() {
        [first, second] => compare(first, second),
        _ => String::new(),
    };
    let rows = columns.iter().map(|column| column.steps.len() + column.purchase.len()).max();
    let produced = app
        .entries()
        .iter()
        .rfind(|entry| entry.table.round == round && matches!(entry.event, Event::Produced { .. }));
    let Some(Entry { table, .. }) = produced else { return View::default() };
    View {
        round,
        market: table.market.iter().map(|shown| token(&shown.card, shown.sun)).collect(),
        totals: chips::totals(table.market_totals),
        market_label: tr!("Market totals: {}", omg_words::resources(table.market_totals)),
        rows: rows.unwrap_or(0),
        columns,
        comparison,
    }
}

fn compare(first: &SummaryColumn, second: &SummaryColumn) -> String {
    let made = |column: &SummaryColumn| column.after.abs_diff(column.before);
    let (more, less) = if made(first) >= made(second) { (first, second) } else { (second, first) };
    match (made(more), made(more) - made(less)) {
        (0, _) => tr!("Neither player produced anything."),
        (each, 0) => tr!("Both players produced {}.", omg_words::coins(each)),
        (_, lead) => {
            tr!(
                "{} produced {} more than {}.",
                more.side.name,
                omg_words::coins(lead),
                less.side.name
            )
        }
    }
}

fn steps(summary: &Summary) -> Vec<SummaryStep> {
    let fee = summary.fee.map(|fee| SummaryStep {
        art: "people/assistant".into(),
        text: omg_words::fee(&fee),
        ..SummaryStep::default()
    });
    let rest = summary.account.work.is_empty().then(|| SummaryStep {
        art: "glyphs/cross".into(),
        text: tr!("No building was worked."),
        ..SummaryStep::default()
    });
    let work = summary.account.work.iter().map(|work| step(&summary.account, work));
    fee.into_iter().chain(work).chain(rest).collect()
}

fn purchase(outcome: &Outcome) -> SummaryStep {
    let (art, tone) = log::outcome_mark(outcome);
    let (takes, gives) = match outcome {
        Outcome::Built { payment, .. } => (chips::goods(payment), Some("marks/house".into())),
        Outcome::Hired { payment, .. } => (chips::goods(payment), Some(art.clone())),
        _ => (Vec::new(), None),
    };
    SummaryStep {
        art,
        tone: if tone == Tone::Bad { tone } else { Tone::Plain },
        text: omg_words::outcome(outcome),
        takes: negated(takes),
        gives: gives.map(chips::bare).into_iter().collect(),
        ..SummaryStep::default()
    }
}

fn negated(chips: Vec<Chip>) -> Vec<Chip> {
    chips.into_iter().map(|chip| Chip { count: format!("−{}", chip.count), ..chip }).collect()
}

fn step(account: &Account, work: &Work) -> SummaryStep {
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
    let (text, failed) = (omg_words::work_in(account, work), work.made() == 0);
    let aside = omg_words::aside(account, work);
    SummaryStep { art, text, aside, tone, takes, failed, building, gives }
}
