//! The one production summary, which the window, the command line and the snapshots all show.

use std::fmt;

use omg_model::{BySeat, Entry, Event, Outcome, Seat, Summary, Table, Work};
use textwrap::core::display_width;

use crate::{coins, goods, outcome, player, resources, tr, work_in};

/// Two of these fit a terminal of 120 columns.
const COLUMN_WIDTH: usize = 58;

/// A round's production. It displays with the players side by side.
pub struct RoundSummary<'a> {
    /// As it stood once both had produced.
    pub table: &'a Table,
    pub market: String,
    pub columns: BySeat<Column<'a>>,
    pub comparison: String,
}

/// One player's side of it.
pub struct Column<'a> {
    pub summary: &'a Summary,
    pub name: String,
    pub gain: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub subject: Subject,
    pub text: String,
}

/// What a line tells, so that a screen can draw it too.
#[derive(Clone, Copy)]
pub enum Subject {
    Fee,
    Work(Work),
    NoWork,
    Purchase(Outcome),
    Purse,
}

/// A whole production phase, a line for each thing that happened.
pub fn summary(summary: &Summary) -> Vec<String> {
    lines(summary).into_iter().map(|line| line.text).collect()
}

fn lines(summary: &Summary) -> Vec<Line> {
    let (account, mut lines) = (&summary.account, Vec::new());
    let mut say = |subject, text| lines.push(Line { subject, text });
    if let Some(paid) = &summary.fee {
        say(Subject::Fee, tr!("Paid {} to move assistants.", goods(paid)));
    }
    account.work.iter().for_each(|work| say(Subject::Work(*work), work_in(account, work)));
    if account.work.is_empty() {
        say(Subject::NoWork, tr!("No building was worked."));
    }
    say(Subject::Purse, tr!("Coins: {} → {}", account.coins_before, account.coins_after));
    if let Some(purchase) = summary.purchase {
        say(Subject::Purchase(purchase), outcome(&purchase));
        if purchase.payment().is_some() {
            say(Subject::Purse, tr!("That leaves {}.", coins(summary.coins_left())));
        }
    }
    lines
}

impl<'a> RoundSummary<'a> {
    /// `None` unless the `log` has both players' production in that round.
    pub fn of(log: &'a [Entry], round: u16, names: &BySeat<String>) -> Option<Self> {
        let produced = || {
            let entries = log.iter().rev().filter(|entry| entry.table.round == round);
            entries.filter_map(|entry| match &entry.event {
                Event::Produced { seat, summary } => Some((*seat, &**summary, &entry.table)),
                _ => None,
            })
        };
        let column = |seat| {
            let (_, summary, _) = produced().find(|(whose, ..)| *whose == seat)?;
            let gain = match summary.account.gain() {
                0 => tr!("Nothing made"),
                gain => format!("+{}", coins(gain)),
            };
            Some(Column { summary, name: player(names, seat), gain, lines: lines(summary) })
        };
        let (columns, (.., table)) =
            (BySeat([column(Seat::A)?, column(Seat::B)?]), produced().next()?);
        let market = tr!("Market totals: {}", resources(table.market_totals));
        Some(Self { table, market, comparison: compare(&columns), columns })
    }

    /// One player after the other, in sentences.
    pub fn aloud(&self) -> String {
        let columns = self.columns.0.iter().flat_map(|column| {
            [column.heading()].into_iter().chain(column.lines.iter().map(|line| line.text.clone()))
        });
        let lines = [self.title()].into_iter().chain(columns).chain([self.comparison.clone()]);
        lines.map(|line| format!("{}.", line.trim_end_matches('.'))).collect::<Vec<_>>().join(" ")
    }

    pub fn title(&self) -> String {
        tr!("Production in round {}", self.table.round)
    }
}

fn compare(BySeat([first, second]): &BySeat<Column>) -> String {
    let made = |column: &Column| column.summary.account.gain();
    let (more, less) = if made(first) >= made(second) { (first, second) } else { (second, first) };
    match (made(more), made(more) - made(less)) {
        (0, _) => tr!("Neither player produced anything."),
        (each, 0) => tr!("Both players produced {}.", coins(each)),
        (_, lead) => tr!("{} produced {} more than {}.", more.name, coins(lead), less.name),
    }
}

impl Column<'_> {
    fn heading(&self) -> String {
        format!("{}: {}", self.name, self.gain)
    }

    fn wrapped(&self) -> Vec<String> {
        let options = textwrap::Options::new(COLUMN_WIDTH).subsequent_indent("  ");
        let heading = [self.heading(), "─".repeat(COLUMN_WIDTH)];
        let lines = self.lines.iter().flat_map(|line| textwrap::wrap(&line.text, &options));
        heading.into_iter().chain(lines.map(String::from)).collect()
    }
}

impl fmt::Display for RoundSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}\n", self.title(), self.market)?;
        let [left, right] = self.columns.0.each_ref().map(Column::wrapped);
        for row in 0..left.len().max(right.len()) {
            let [left, right] =
                [&left, &right].map(|side| side.get(row).map_or("", String::as_str));
            let gap = " ".repeat(COLUMN_WIDTH.saturating_sub(display_width(left)));
            writeln!(f, "{}", format!("{left}{gap} │ {right}").trim_end())?;
        }
        write!(f, "\n{}", self.comparison)
    }
}
