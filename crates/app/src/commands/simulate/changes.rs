//! What one card set changes from another, in words.

use std::fmt;

use omg_model::{Level, RuleSet};
use omg_simulation::comparison::{Change, Measure, Ratio, Verdict};
use serde::Serialize;

use super::report::share;

#[derive(Serialize)]
pub(super) struct Changes {
    pub(super) cards: String,
    pub(super) against: String,
    pub(super) players: [Level; 2],
    pub(super) rules: RuleSet,
    pub(super) seed: u64,
    /// With each set.
    pub(super) games: u64,
    pub(super) changes: Vec<Change>,
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cards, against, games, seed, .. } = self;
        let ([a, b], rules) = (self.players.map(Level::name), self.rules.name());
        writeln!(
            f,
            "From {against} to {cards}: {games} games with each, {a} against {b}, {rules} rules, seed {seed}\n"
        )?;
        if self.changes.iter().all(|it| it.before == it.after) {
            return writeln!(f, "No change: every figure is the same with both sets.");
        }
        let width = self.changes.iter().map(|it| it.subject.len()).max().unwrap_or(0);
        if self.changes.iter().all(|it| it.verdict != Verdict::Real) {
            writeln!(f, "No change is beyond doubt in so many games.\n")?;
        }
        for group in self.changes.chunk_by(|a, b| a.verdict == b.verdict) {
            writeln!(f, "{}", heading(group))?;
            let is_of_the_game =
                |it: &Change| matches!(it.measure, Measure::Score | Measure::Rounds);
            for it in
                group.iter().filter(|it| it.verdict != Verdict::NoChange || is_of_the_game(it))
            {
                let [before, after] = [it.before, it.after].map(|side| figure(it.measure, side));
                let (subject, unit) = (&it.subject, unit(it.measure));
                writeln!(
                    f,
                    "  {subject:width$}  {unit:10}{before:>13} → {after:<13} {}",
                    change(it)
                )?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn heading(group: &[Change]) -> String {
    match group[0].verdict {
        Verdict::Real => {
            "Real changes, the largest for its spread first, with 95% intervals:".into()
        }
        Verdict::Unsure => {
            let needed = group.iter().filter_map(|it| it.games_needed).max().unwrap_or(0);
            let games = needed.next_multiple_of(100);
            format!(
                "These may be chance. More games are needed: --games {games} would show those that hold."
            )
        }
        Verdict::TooFew => {
            "These rest on too few purchases or games to judge, so more games are needed:".into()
        }
        Verdict::NoChange => format!(
            "{} figures did not clearly change. Only --json and --plot list those of the cards.",
            group.len()
        ),
    }
}

fn unit(measure: Measure) -> &'static str {
    match measure {
        Measure::Use => "a game",
        Measure::WinningShare => "by winners",
        Measure::Score => "VP",
        Measure::Rounds => "rounds",
    }
}

pub(super) fn figure(measure: Measure, ratio: Ratio) -> String {
    match measure {
        Measure::WinningShare => share(ratio.total, ratio.of),
        _ => format!("{:.2}", ratio.value().unwrap_or_default()),
    }
}

pub(super) fn change(it: &Change) -> String {
    let (scale, places, unit) =
        if it.measure == Measure::WinningShare { (100.0, 1, " points") } else { (1.0, 3, "") };
    let signed = |figure: f64| format!("{:+.places$}", scale * figure);
    match it.change.zip(it.interval) {
        Some((change, [low, high])) => {
            format!("{}{unit} ({} to {})", signed(change), signed(low), signed(high))
        }
        None => "-".into(),
    }
}
