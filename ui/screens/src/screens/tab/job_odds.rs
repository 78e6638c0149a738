//! What a building is likely to earn. The town's tags, the buttons and the footer all take their
//! figures from here.

use std::ops::RangeInclusive;

use omg_model::{Spot, Worker};
use omg_words::{coins, percent, tr};

use super::Open;
use crate::parts::{Art, Band, Tone, chips};

#[derive(Clone)]
pub(super) struct JobOdds {
    pub(super) chance: f64,
    /// The coins that the building earns if it works, which can also depend on the sunset. `None`
    /// if the building never works.
    earns: Option<RangeInclusive<u32>>,
}

impl JobOdds {
    /// The odds in words, such as "56% to earn 12 coins". Without `odds`, the words say only
    /// whether the earnings are sure, possible or impossible.
    pub(super) fn words(&self, odds: bool) -> String {
        let Some(earns) = &self.earns else { return tr!("Cannot start") };
        let least = coins(*earns.start());
        let amount = if earns.start() == earns.end() { least } else { tr!("{} or more", least) };
        match self.chance {
            1.0 => tr!("Sure to earn {}", amount),
            chance if odds => tr!("{} to earn {}", percent(chance), amount),
            _ => tr!("May earn {}", amount),
        }
    }

    /// The odds as one line of a tag, such as "56%: 12 coins".
    pub(super) fn in_brief(&self) -> String {
        let Some(earns) = &self.earns else { return tr!("cannot start") };
        format!("{}: {}", self.chance_in_brief(), coins(*earns.start()))
    }

    pub(super) fn chance_in_brief(&self) -> String {
        if self.chance == 1.0 { tr!("sure") } else { percent(self.chance) }
    }

    pub(super) fn band(&self, odds: bool) -> Band {
        let Some(earns) = &self.earns else { return Band::saying(Tone::Bad, tr!("Cannot start")) };
        let band = match self.chance {
            1.0 => Band::saying(Tone::Good, tr!("Sure")),
            chance if odds => Band::saying(Tone::Plain, tr!("{} chance", percent(chance))),
            _ => Band::saying(Tone::Plain, tr!("Maybe")),
        };
        let amount = chips::counted(Art::MarksCoin, earns.start());
        let chips = match earns.start() == earns.end() {
            true => vec![amount.with_prefix(tr!("earns"), 90)],
            false => vec![amount.with_prefix(tr!("earns"), 140), chips::words(tr!("or more"))],
        };
        Band { chips, ..band }
    }
}

impl Open<'_> {
    /// The odds of a worker's job, with the rest of the plan unchanged. `None` if no forecast is
    /// shown.
    pub(super) fn odds_of_job(&self, Worker { spot, mode }: Worker) -> Option<JobOdds> {
        let job = self.forecast()?.jobs.get(spot, mode)?;
        Some(JobOdds { chance: job.chance, earns: job.earns.clone() })
    }

    /// The odds of the building at `spot` under the current plan. In the final round, a building's
    /// chain may run even though the building never starts.
    pub(super) fn planned(&self, spot: Spot) -> Option<JobOdds> {
        let plan = &self.forecast()?.plan;
        let ever_starts = plan.all.iter().any(|case| case.starts(spot));
        let always_makes = plan.all.iter().all(|case| case.made(spot) > 0);
        let works = |case: &omg_strategy::Possibility| {
            if ever_starts && !always_makes { case.starts(spot) } else { case.made(spot) > 0 }
        };
        Some(JobOdds { chance: plan.chance(works), earns: plan.earns(spot, works) })
    }
}
