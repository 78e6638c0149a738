//! Each decision of a finished game against the best one, and the luck apart from that.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use omg_model::{BySeat, Seat};
use omg_record::Record;
use omg_strategy::Cancel;
use omg_strategy::coach::{self, Analysis, Cause, Judged};
use omg_words::{decimal, tr};
use serde::Serialize;

use crate::output::{self, Wording};

/// Luck of so many VP gets a line.
const NOTABLE: f32 = 0.5;

/// Compare each decision of a finished game with the best one, and tell luck from judgement
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods review game.jsonl")]
pub(crate) struct ReviewArgs {
    /// A finished game: a saved one, or a record from `simulate --record`
    record: PathBuf,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Serialize)]
struct Report {
    players: BySeat<String>,
    #[serde(flatten)]
    analysis: Analysis,
    story: Vec<String>,
}

pub(crate) fn run(args: &ReviewArgs) -> anyhow::Result<()> {
    let report = || {
        let record = Record::load(&args.record)?;
        ensure!(
            record.results().is_some(),
            "the game is unfinished, so its cards are still secret"
        );
        let bar = output::progress(record.table().round.into(), "rounds")?;
        let progress = |round: u16| bar.set_position(u64::from(round) - 1);
        let analysis =
            coach::analyse(record.setup(), record.decisions(), &Cancel::default(), progress);
        bar.finish_and_clear();
        let analysis = analysis.context("its decisions do not replay")?;
        let players = BySeat::from_fn(|seat| record.players()[seat].name.clone());
        let (names, winner) = (
            BySeat::from_fn(|seat| omg_text::player(&players, seat)),
            record.results().and_then(|results| results.verdict.winner()),
        );
        Ok(Report { story: coach::story(&analysis, winner, &names), players, analysis })
    };
    args.wording
        .print(|| report().with_context(|| format!("cannot review {}", args.record.display())))
}

impl Report {
    fn name(&self, seat: Seat) -> String {
        omg_text::player(&self.players, seat)
    }

    fn write_mistake(&self, f: &mut fmt::Formatter<'_>, mistake: &Judged) -> fmt::Result {
        let Judged { seat, chosen, best, reason, loss, .. } = mistake;
        writeln!(
            f,
            "  {}",
            tr!("{} lost {} VP: {chosen}", self.name(*seat), decimal(*loss), chosen)
        )?;
        writeln!(f, "    {}\n    {reason}", tr!("Better: {best}", best))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.story.join("\n"))?;
        for moments in self.analysis.moments.chunk_by(|a, b| a.round == b.round) {
            let Some(last) = moments.last() else { continue };
            let chance = omg_text::percent(last.chance.into());
            let (round, name) = (last.round, self.name(Seat::A));
            let heading = tr!(
                "Round {round}, after which {name} had a chance of {chance}",
                round,
                name,
                chance
            );
            writeln!(f, "\n{heading}")?;
            for moment in moments {
                let (vp, lucky) = (
                    moment.swing.abs(),
                    self.name(if moment.swing > 0.0 { Seat::A } else { Seat::B }),
                );
                match &moment.cause {
                    Cause::Decision(judged) if judged.mistake => self.write_mistake(f, judged)?,
                    Cause::Draw if vp >= NOTABLE => writeln!(
                        f,
                        "  {}",
                        tr!("The cards and the sunrise gave {lucky} {} VP.", decimal(vp), lucky)
                    )?,
                    Cause::Sunset if vp >= NOTABLE => writeln!(
                        f,
                        "  {}",
                        tr!("The sunset gave {lucky} {} VP.", decimal(vp), lucky)
                    )?,
                    _ => {}
                }
            }
        }
        writeln!(f)?;
        for seat in Seat::ALL {
            let (luck, lost) = (self.analysis.review.luck[seat], self.analysis.review.lost[seat]);
            let luck =
                format!("{}{}", if luck.is_sign_positive() { "+" } else { "" }, decimal(luck));
            let line = tr!(
                "{}: luck {luck} coins; {} VP lost by mistakes",
                self.name(seat),
                decimal(lost),
                luck
            );
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
