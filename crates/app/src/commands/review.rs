//! Each plan of a finished game against the best one, and the luck apart from that.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use omg_model::{BySeat, Seat};
use omg_record::Record;
use omg_strategy::{Cancel, Review, RoundReview};
use serde::Serialize;

use crate::output::Format;

/// Compare each plan of a finished game with the best one, and tell luck from judgement
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods review game.jsonl")]
pub(crate) struct ReviewArgs {
    /// A finished game: a saved one, or a record from `simulate --record`
    record: PathBuf,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    players: BySeat<String>,
    #[serde(flatten)]
    review: Review,
}

pub(crate) fn run(args: &ReviewArgs) -> anyhow::Result<()> {
    let report = || {
        let record = Record::load(&args.record)?;
        ensure!(
            record.results().is_some(),
            "the game is unfinished, so its cards are still secret"
        );
        let review = omg_strategy::review(record.setup(), record.decisions(), &Cancel::default())
            .context("its decisions do not replay")?;
        let players = BySeat::from_fn(|seat| record.players()[seat].name.clone());
        Ok(Report { players, review })
    };
    args.format
        .print(&report().with_context(|| format!("cannot review {}", args.record.display()))?)
}

impl Report {
    fn name(&self, seat: Seat) -> String {
        omg_text::player(&self.players, seat)
    }

    fn write_round(&self, f: &mut fmt::Formatter<'_>, round: &RoundReview) -> fmt::Result {
        let RoundReview { chosen, best, reason, loss, .. } = round;
        writeln!(f, "Round {}, {}: {chosen}", round.round, self.name(round.seat))?;
        if round.mistake {
            writeln!(f, "  A mistake. Better by {loss:.1} VP: {best}")?;
        } else if best == chosen {
            writeln!(f, "  No better plan was found.")?;
        } else {
            writeln!(f, "  About as good as the best: {best}")?;
        }
        writeln!(f, "  {reason}")?;
        let (produced, expected) = (round.produced_coins, round.expected_coins);
        writeln!(f, "  Coins produced: {produced:.0}, against {expected:.1} expected.\n")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let review = &self.review;
        review.rounds.iter().try_for_each(|round| self.write_round(f, round))?;

        let mistakes = review.biggest_mistakes();
        writeln!(f, "{}", if mistakes.is_empty() { "No mistakes." } else { "Biggest mistakes:" })?;
        for RoundReview { round, seat, loss, best, .. } in mistakes {
            writeln!(f, "  {loss:.1} VP in round {round}, {}. Better: {best}", self.name(*seat))?;
        }
        writeln!(f)?;
        for seat in Seat::ALL {
            let (name, luck, lost) = (self.name(seat), review.luck[seat], review.lost[seat]);
            writeln!(f, "{name}: luck {luck:+.1} coins; {lost:.1} VP lost by mistakes")?;
        }
        Ok(())
    }
}
