//! Each decision of a finished game against the best one, and the luck apart from that.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use omg_model::{BySeat, Seat};
use omg_record::Record;
use omg_strategy::Cancel;
use omg_strategy::coach::{self, Analysis, Cause, Judged, Kind};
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

/// Its keys are those of `docs/command-line.md`.
#[derive(Serialize)]
struct Report {
    players: BySeat<String>,
    rounds: Vec<PlanReport>,
    luck: BySeat<f64>,
    lost: BySeat<f64>,
    win_chance: Vec<f64>,
    decisions: Vec<DecisionReport>,
    story: Vec<String>,
    #[serde(skip)]
    analysis: Analysis,
}

#[derive(Serialize)]
struct PlanReport {
    #[serde(flatten)]
    decision: DecisionReport,
    expected_coins: f64,
    produced_coins: f64,
}

#[derive(Serialize)]
struct DecisionReport {
    round: u16,
    seat: Seat,
    /// A plan has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    chosen: String,
    best: String,
    reason: String,
    loss: f64,
    mistake: bool,
}

impl From<&Judged> for DecisionReport {
    fn from(judged: &Judged) -> Self {
        Self {
            round: judged.round,
            seat: judged.seat,
            kind: Some(judged.kind).filter(|&kind| kind != Kind::Plan),
            chosen: omg_words::coach::outline(&judged.chosen),
            best: omg_words::coach::best(&judged.chosen, judged.better.as_ref()),
            reason: omg_words::coach::reasons(&judged.reasons),
            loss: judged.loss,
            mistake: judged.mistake,
        }
    }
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
            BySeat::from_fn(|seat| omg_words::player(&players, seat)),
            record.results().and_then(|results| results.verdict.winner()),
        );
        let (plans, others): (Vec<_>, _) =
            analysis.decisions().partition(|it| it.kind == Kind::Plan);
        let plan = |plan: &Judged| PlanReport {
            decision: plan.into(),
            expected_coins: plan.expected_coins,
            produced_coins: plan.produced_coins,
        };
        Ok(Report {
            players,
            rounds: plans.into_iter().map(plan).collect(),
            luck: analysis.luck,
            lost: BySeat::from_fn(|seat| analysis.lost(seat)),
            win_chance: analysis.win_chance.clone(),
            decisions: others.into_iter().map(DecisionReport::from).collect(),
            story: omg_words::coach::story(&analysis.story(winner), &names),
            analysis,
        })
    };
    args.wording
        .print(|| report().with_context(|| format!("cannot review {}", args.record.display())))
}

impl Report {
    fn name(&self, seat: Seat) -> String {
        omg_words::player(&self.players, seat)
    }

    fn mistake(&self, mistake: &Judged) -> String {
        let DecisionReport { seat, chosen, best, reason, loss, .. } = &mistake.into();
        let lost = tr!("{} lost {} VP: {chosen}", self.name(*seat), decimal(*loss), chosen);
        format!("{lost}\n    {}\n    {reason}", tr!("Better: {best}", best))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.story.join("\n"))?;
        for moments in self.analysis.moments.chunk_by(|a, b| a.round == b.round) {
            let Some(last) = moments.last() else { continue };
            let chance = omg_words::percent(last.chance.into());
            let (round, name) = (last.round, self.name(Seat::A));
            let heading = tr!(
                "Round {round}, after which {name} had a chance of {chance}",
                round,
                name,
                chance
            );
            writeln!(f, "\n{heading}")?;
            for moment in moments {
                let lucky = self.name(if moment.swing > 0.0 { Seat::A } else { Seat::B });
                let vp = decimal(moment.swing.abs());
                let line = match &moment.cause {
                    Cause::Decision(judged) if judged.mistake => self.mistake(judged),
                    Cause::Decision(_) => continue,
                    _ if moment.swing.abs() < NOTABLE => continue,
                    Cause::Draw => tr!("The cards and the sunrise gave {lucky} {} VP.", vp, lucky),
                    Cause::Sunset => tr!("The sunset gave {lucky} {} VP.", vp, lucky),
                };
                writeln!(f, "  {line}")?;
            }
        }
        writeln!(f)?;
        for seat in Seat::ALL {
            let (luck, lost) = (self.luck[seat], self.lost[seat]);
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
