//! What a building is likely to earn. The town's tags, the buttons and the footer all say it from this.

use std::ops::RangeInclusive;

use omg_model::{Spot, Worker};
use omg_words::{coins, percent, tr};

use super::Open;
use crate::parts::{Art, Band, Tone, chips};

#[derive(Clone)]
pub(super) struct JobOdds {
    pub(super) chance: f64,
    /// The coins that it then earns, which can depend on the sunset too. `None` if it never works.
    earns: Option<RangeInclusive<u32>>,
}

impl JobOdds {
    /// Such as "56% to earn 12 coins". Without `odds` it says only yes, no or maybe.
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

    /// Such as "56%: 12 coins", for a line of a tag.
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
            true => vec![amount.after(tr!("earns"), 90)],
            false => vec![amount.after(tr!("earns"), 140), chips::words(tr!("or more"))],
        };
        Band { chips, ..band }
    }
}

impl Open<'_> {
    /// What a worker could expect, with the rest of the plan as it is. `None` where no forecast is shown.
    pub(super) fn odds_of_job(&self, Worker { spot, mode }: Worker) -> Option<JobOdds> {
        let job = self.forecast()?.jobs.get(spot, mode)?;
        Some(JobOdds { chance: job.chance, earns: job.earns.clone() })
    }

    /// What the plan has a building do. In the final round its chain may run though it never starts.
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
