//! The text report that compares two card sets.

use std::fmt;

use omg_model::{Level, RuleSet};
use omg_simulation::comparison::{Change, Measure, Ratio, Verdict};
use omg_simulation::edits::Edit;
use serde::Serialize;

use super::report::share;

/// An edited card gets a warning if, with both sets, its mean purchases in a game are below this.
const HARDLY: f64 = 0.1;

#[derive(Serialize)]
pub(super) struct Changes {
    pub(super) cards: String,
    pub(super) against: String,
    pub(super) players: [Level; 2],
    pub(super) rules: RuleSet,
    pub(super) seed: u64,
    /// The number of games played with each set.
    pub(super) games: u64,
    /// The cards in which the sets differ.
    pub(super) edits: Vec<Edit>,
    pub(super) changes: Vec<Change>,
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cards, against, games, seed, .. } = self;
        let [a, b] = self.players.map(Level::name);
        let rules = self.rules.name();
        writeln!(
            f,
            "From {against} to {cards}: {games} games with each, {a} against {b}, {rules} rules, seed {seed}\n"
        )?;
        if self.edits.is_empty() {
            writeln!(f, "The two sets have the same cards.\n")?;
        } else {
            writeln!(f, "The cards that differ:")?;
            for Edit { subject, changes } in &self.edits {
                writeln!(f, "  {subject}: {}", changes.join("; "))?;
            }
            writeln!(f)?;
        }
        if self.changes.iter().all(|it| it.before == it.after) {
            writeln!(f, "No change: every figure is the same with both sets.\n")?;
        } else {
            self.write_figures(f)?;
        }
        for it in self.changes.iter().filter(|it| self.is_edited(it) && is_hardly_bought(it)) {
            let advice = match self.players {
                [Level::Expert, Level::Expert] => "",
                _ => " Try --players expert,expert, who may make more of it.",
            };
            writeln!(
                f,
                "Warning: these players hardly buy {}, so its change shows little.{advice}",
                it.subject
            )?;
        }
        Ok(())
    }
}

impl Changes {
    fn is_edited(&self, change: &Change) -> bool {
        self.edits.iter().any(|edit| edit.subject == change.subject)
    }

    /// Writes the figures. With so many figures, some always change by chance, so a figure for an
    /// unedited card is shown only if its change is real.
    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_asked_about = |it: &&Change| {
            self.is_edited(it) || matches!(it.measure, Measure::Score | Measure::Rounds)
        };
        let (asked, others): (Vec<_>, Vec<_>) = self.changes.iter().partition(is_asked_about);
        let real = Vec::from_iter(others.into_iter().filter(|it| it.verdict == Verdict::Real));
        let width = asked.iter().chain(&real).map(|it| it.subject.len()).max().unwrap_or(0);
        let groups = [
            ("Those cards and the whole game, with 95% intervals:", &asked),
            ("Other cards that really changed with them:", &real),
        ];
        for (heading, group) in groups.into_iter().filter(|(_, group)| !group.is_empty()) {
            writeln!(f, "{heading}")?;
            for it in group {
                let [before, after] = [it.before, it.after].map(|side| figure(it.measure, side));
                let subject = &it.subject;
                let unit = unit(it.measure);
                let verdict = verdict(it.verdict);
                writeln!(
                    f,
                    "  {subject:width$}  {unit:10}{before:>13} → {after:<13} {verdict:<14} {}",
                    change(it)
                )?;
            }
            writeln!(f)?;
        }
        match asked.iter().filter_map(|it| it.games_needed).max() {
            Some(games) => {
                let games = games.next_multiple_of(100);
                writeln!(
                    f,
                    "--games {games} would show whether the changes that may be chance hold."
                )
            }
            None if asked
                .iter()
                .any(|it| it.verdict == Verdict::TooFew && it.measure != Measure::WinningShare) =>
            {
                writeln!(f, "There were too few games to judge by, so more games are needed.")
            }
            None => Ok(()),
        }
    }
}

fn is_hardly_bought(change: &Change) -> bool {
    let is_rare = |side: Ratio| side.value().is_none_or(|often| often < HARDLY);
    change.measure == Measure::Use && is_rare(change.before) && is_rare(change.after)
}

fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Real => "real",
        Verdict::Unsure => "may be chance",
        Verdict::TooFew => "too few",
        Verdict::NoChange => "no change",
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
