//! The production summary, which the window, the command line and the snapshots all share.

use std::fmt;

use omg_model::{Account, BySeat, Entry, Event, Seat, Summary, Table};
use textwrap::core::display_width;

use crate::production::{Line, lines, work};
use crate::{coins, player, resources, tr};

/// The width of one player's column. Two columns fit in a terminal that is 120 characters wide.
const COLUMN_WIDTH: usize = 58;

/// Both players' production in one round. `Display` shows the players side by side.
pub struct RoundSummary<'a> {
    /// The table just after both players had produced.
    pub table: &'a Table,
    pub market: String,
    pub columns: BySeat<Column>,
    pub comparison: String,
}

/// One player's side of the summary.
pub struct Column {
    pub name: String,
    pub purse: Purse,
    pub lines: Vec<Line>,
}

/// A player's coins, from before the production to after the purchase.
#[derive(Clone, Copy)]
pub struct Purse {
    pub had: u32,
    pub earned: u32,
    pub spent: u32,
    pub left: u32,
}

/// A whole production as text: a line for each thing that happened, and then the coins.
pub fn summary(summary: &Summary) -> Vec<String> {
    Column::of(String::new(), summary).text()
}

/// Like [`summary`], but without the fee before the production or the purchase after it.
pub fn production(account: &Account) -> Vec<String> {
    let coins = tr!("Coins: {} → {}", account.coins_before, account.coins_after);
    work(account).map(|line| line.to_string()).chain([coins]).collect()
}

impl Purse {
    fn of(summary: &Summary) -> Self {
        let had = summary.account.coins_before + summary.fee.map_or(0, |fee| fee.coins());
        let earned = summary.account.gain();
        let left = summary.coins_left();
        Self { had, earned, spent: had + earned - left, left }
    }

    /// The four figures, each with its translated label.
    pub fn parts(self) -> [(String, u32); 4] {
        [
            (tr!("had"), self.had),
            (tr!("earned"), self.earned),
            (tr!("spent"), self.spent),
            (tr!("coins" => "left"), self.left),
        ]
    }
}

impl fmt::Display for Purse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts().map(|(word, count)| format!("{word} {count}"));
        f.write_str(&tr!("Coins: {}.", parts.join(", ")))
    }
}

impl<'a> RoundSummary<'a> {
    /// The summary of `round`, or `None` unless the `log` has both players' production in that
    /// round.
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
            Some(Column::of(player(names, seat), summary))
        };
        let columns = BySeat([column(Seat::A)?, column(Seat::B)?]);
        let (.., table) = produced().next()?;
        let market = tr!("Market totals: {}", resources(table.market_totals));
        Some(Self { table, market, comparison: compare(&columns), columns })
    }

    /// The summary for reading aloud: in sentences, one player after the other.
    pub fn aloud(&self) -> String {
        let said = |column: &Column| format!("{}. {}", column.name, column.text().join(" "));
        let [first, second] = self.columns.0.each_ref().map(said);
        format!("{}. {first} {second} {}", self.title(), self.comparison)
    }

    pub fn title(&self) -> String {
        tr!("Production in round {}", self.table.round)
    }
}

fn compare(BySeat([first, second]): &BySeat<Column>) -> String {
    let made = |column: &Column| column.purse.earned;
    let (more, less) = if made(first) >= made(second) { (first, second) } else { (second, first) };
    match (made(more), made(more) - made(less)) {
        (0, _) => tr!("Neither player earned anything."),
        (each, 0) => tr!("Both players earned {}.", coins(each)),
        (_, lead) => tr!("{} earned {} more than {}.", more.name, coins(lead), less.name),
    }
}

impl Column {
    fn of(name: String, summary: &Summary) -> Self {
        Self { name, purse: Purse::of(summary), lines: lines(summary) }
    }

    pub fn text(&self) -> Vec<String> {
        self.lines.iter().map(Line::to_string).chain([self.purse.to_string()]).collect()
    }

    fn wrapped(&self) -> Vec<String> {
        let options = textwrap::Options::new(COLUMN_WIDTH).subsequent_indent("  ");
        let heading = [self.name.clone(), "─".repeat(COLUMN_WIDTH)];
        let text = self.text();
        let lines = text.iter().flat_map(|line| textwrap::wrap(line, &options));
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
