//! The `review` command, which compares each decision of a finished game with the best choice, and
//! reports luck separately.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use anyhow::Context;
use omg_model::{BySeat, Seat};
use omg_reasons::{Futures, words};
use omg_record::Record;
use omg_strategy::Cancel;
use omg_strategy::coach::{self, Analysis, Cause, Judged, Kind, LeadChange, Moment, PlanIncome};
use omg_words::{decimal, tr};
use rayon::prelude::*;
use serde::Serialize;

use crate::output::{self, OutputOptions};

/// A draw or a sunset is reported if it was worth at least this many VP.
const NOTABLE: f32 = 0.5;

/// Compare each decision of a finished game with the best one, and tell luck from judgement
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oh-my-goods review game.jsonl")]
pub(crate) struct ReviewArgs {
    /// A finished game: a saved one, or a record from `simulate --record`
    record: PathBuf,
    #[command(flatten)]
    output_options: OutputOptions,
}

/// The command's report. `docs/command-line.md` documents its JSON keys.
#[derive(Serialize)]
struct Report {
    players: BySeat<String>,
    rounds: Vec<PlanReport>,
    luck: BySeat<f64>,
    lost: BySeat<Option<f64>>,
    win_chance: Vec<f64>,
    decisions: Vec<DecisionReport>,
    steps: Vec<LeadChange>,
    story: Vec<String>,
    #[serde(skip)]
    analysis: Analysis,
    #[serde(skip)]
    reasons: Reasons,
}

#[derive(Serialize)]
struct PlanReport {
    round: u16,
    seat: Seat,
    chosen: String,
    #[serde(flatten)]
    grade: Grade,
    expected_coins: f64,
    produced_coins: f64,
}

#[derive(Serialize)]
struct DecisionReport {
    round: u16,
    seat: Seat,
    kind: Kind,
    chosen: String,
    #[serde(flatten)]
    grade: Grade,
}

/// The coach's verdict on one decision. Empty if the coach cannot judge the card set.
#[derive(Default, Serialize)]
struct Grade {
    best: Option<String>,
    reason: Option<String>,
    loss: Option<f64>,
    mistake: bool,
}

impl Grade {
    fn of(judged: &Judged, reasons: &Reasons) -> Self {
        Self {
            best: Some(words::best(&judged.chosen.outline, judged.better().map(|it| &it.outline))),
            reason: Some(reasons.of(judged)),
            loss: Some(judged.loss().into()),
            mistake: judged.is_mistake(),
        }
    }
}

/// The futures that explain each mistake, keyed by the mistake's index among the decisions.
struct Reasons(BTreeMap<usize, Futures>);

impl Reasons {
    fn work_out(analysis: &Analysis) -> Self {
        let mistakes = Vec::from_iter(analysis.decisions().filter(|it| it.is_mistake()));
        let futures = |it: &Judged| Some((it.place, it.futures(&Cancel::default())?));
        Self(mistakes.into_par_iter().filter_map(futures).collect())
    }

    fn sentence(&self, judged: &Judged) -> Option<String> {
        words::sentence(self.0.get(&judged.place)?)
    }

    fn of(&self, judged: &Judged) -> String {
        self.sentence(judged).unwrap_or_else(|| words::gap(judged.loss()))
    }
}

pub(crate) fn run(args: &ReviewArgs) -> anyhow::Result<()> {
    let report = || Report::of(&Record::load(&args.record)?);
    args.output_options
        .print(|| report().with_context(|| format!("cannot review {}", args.record.display())))
}

impl Report {
    fn of(record: &Record) -> anyhow::Result<Self> {
        let results =
            record.results().context("the game is unfinished, so its cards are still secret")?;
        let bar = output::progress(record.table().round.into(), "rounds")?;
        let progress = |round: u16| bar.set_position(u64::from(round) - 1);
        let analysis =
            coach::analyse(record.setup(), record.decisions(), &Cancel::default(), progress);
        let explained = analysis.map(|analysis| (Reasons::work_out(&analysis), analysis));
        bar.finish_and_clear();
        let (reasons, analysis) = explained.context("its decisions do not replay")?;

        let players = BySeat::from_fn(|seat| record.players()[seat].name.clone());
        let names = BySeat::from_fn(|seat| omg_words::player(&players, seat));
        let plan =
            |&PlanIncome { round, seat, ref plan, expected, produced }: &PlanIncome| PlanReport {
                round,
                seat,
                chosen: words::plan(plan),
                grade: analysis
                    .plan(round, seat)
                    .map(|it| Grade::of(it, &reasons))
                    .unwrap_or_default(),
                expected_coins: expected,
                produced_coins: produced.map_or(0, |[_, made]| made).into(),
            };
        let decision = |judged @ &Judged { round, seat, kind, .. }: &Judged| {
            let chosen = words::outline(&judged.chosen.outline);
            let grade = Grade::of(judged, &reasons);
            DecisionReport { round, seat, kind, chosen, grade }
        };
        let is_judged = coach::is_familiar(&record.setup().cards);
        Ok(Self {
            rounds: analysis.incomes.iter().map(plan).collect(),
            luck: BySeat::from_fn(|seat| analysis.luck(seat)),
            lost: BySeat::from_fn(|seat| is_judged.then(|| analysis.lost(seat))),
            win_chance: analysis.win_chance.clone(),
            decisions: analysis
                .decisions()
                .filter(|it| it.kind != Kind::Plan)
                .map(decision)
                .collect(),
            steps: analysis.steps.clone(),
            story: match is_judged {
                true => words::story(&analysis.story(results.verdict.winner()), &names),
                false => vec![words::strange_cards()],
            },
            players,
            analysis,
            reasons,
        })
    }

    fn name(&self, seat: Seat) -> String {
        omg_words::player(&self.players, seat)
    }

    /// The lines that describe a moment, or `None` if it is neither a mistake nor notable luck.
    fn moment(&self, moment: &Moment) -> Option<Vec<String>> {
        let seat = if moment.swing > 0.0 { Seat::A } else { Seat::B };
        let lucky = self.name(seat);
        let vp = decimal(moment.swing.abs());
        let heading = match &moment.cause {
            Cause::Decision(judged) => return self.mistake(judged).filter(|_| judged.is_mistake()),
            _ if !moment.is_lucky(NOTABLE) => return None,
            Cause::Draw => tr!("The draw gave {vp} VP to {lucky}.", vp, lucky),
            Cause::Sunset => tr!("The sunset gave {vp} VP to {lucky}.", vp, lucky),
        };
        let strokes_of_luck = moment
            .strokes_of_luck
            .iter()
            .filter(|it| 3.0 * it.vp.abs() >= moment.swing.abs().min(1.0))
            .map(|it| {
                format!(
                    "{} ({}): {}",
                    self.name(it.seat),
                    words::signed(it.vp),
                    words::stroke_of_luck(&it.luck)
                )
            });
        Some([heading].into_iter().chain(strokes_of_luck).collect())
    }

    fn mistake(&self, mistake: &Judged) -> Option<Vec<String>> {
        let chosen = &mistake.chosen;
        let better = mistake.better()?;
        let name = self.name(mistake.seat);
        let loss = decimal(chosen.gap);
        let played = words::outline(&chosen.outline);
        let both = [
            tr!("{} lost {} VP: {played}", name, loss, played),
            tr!("Better: {}", words::best(&chosen.outline, Some(&better.outline))),
        ];
        Some(both.into_iter().chain(self.reasons.sentence(mistake)).collect())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.story.join("\n"))?;
        let rounds = self.analysis.moments.chunk_by(|a, b| a.round == b.round);
        for (last, moments) in rounds.filter_map(|moments| Some((moments.last()?, moments))) {
            let chance = omg_words::percent(last.chance.into());
            let round = last.round;
            let name = self.name(Seat::A);
            let heading = tr!(
                "Round {round}, after which {name} had a chance of {chance}",
                round,
                name,
                chance
            );
            writeln!(f, "\n{heading}")?;
            for lines in moments.iter().filter_map(|moment| self.moment(moment)) {
                writeln!(f, "  {}", lines.join("\n    "))?;
            }
        }
        writeln!(f)?;
        for seat in Seat::ALL {
            let name = self.name(seat);
            let luck = words::signed(self.luck[seat] as f32);
            let line = match self.lost[seat].map(decimal) {
                Some(lost) => {
                    tr!("{}: luck {luck} coins; {} VP lost by mistakes", name, lost, luck)
                }
                None => tr!("{}: luck {luck} coins", name, luck),
            };
            writeln!(f, "{line}")?;
            for lesson in self.analysis.lessons(seat) {
                writeln!(f, "  {}", words::lesson(&lesson).join(" "))?;
            }
        }
        Ok(())
    }
}
