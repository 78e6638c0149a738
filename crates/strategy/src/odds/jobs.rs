//! What the worker could expect at each free building, with the rest of the plan as it is.

use std::ops::RangeInclusive;
use std::sync::Arc;

use omg_model::{Mode, Outlook, Position, Site, Spot, Worker};

use super::possibilities::Possibilities;

/// Two expected values count as equal if they differ by less than this.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub worker: Worker,
    pub outlook: Option<Outlook>,
    /// The chance that the building starts.
    pub chance: f64,
    /// The range of coins that the building earns if it starts. `None` if it can never start.
    pub earns: Option<RangeInclusive<u32>>,
    /// The mean coins that the whole town earns.
    pub coins: f64,
    cards: f64,
}

/// The forecast of every job that the worker could take. Computing the jobs is most of a forecast's
/// work, and most changes to a plan do not affect them, so they can be reused.
#[derive(Clone, Debug, PartialEq)]
pub struct Jobs {
    /// The position without the worker. Within one round, the jobs depend on nothing else.
    pub(super) position: Position,
    all: Arc<[Job]>,
}

impl Jobs {
    pub(super) fn new(
        position: Position,
        site: &Site,
        with: impl Fn(Worker) -> Possibilities,
    ) -> Self {
        let job = |worker @ Worker { spot, .. }| {
            let possible = with(worker);
            Job {
                worker,
                outlook: possible.outlooks[spot.index()],
                chance: possible.chance(|case| case.starts(spot)),
                earns: possible.earns(spot, |case| case.starts(spot)),
                coins: possible.expected_gain(),
                cards: possible
                    .all
                    .iter()
                    .map(|case| case.chance * case.spent_cards.len() as f64)
                    .sum(),
            }
        };
        let free = site.vacancies(&[]).iter();
        let workers =
            free.flat_map(|spot| [Mode::Efficient, Mode::Sloppy].map(|mode| Worker { spot, mode }));
        Self { position, all: workers.map(job).collect() }
    }

    /// The job at `spot` in `mode`, or `None` if that building is not free.
    pub fn get(&self, spot: Spot, mode: Mode) -> Option<&Job> {
        self.all.iter().find(|job| job.worker == Worker { spot, mode })
    }

    /// The worker at `spot`, in the mode that is expected to earn more coins. On a tie, the mode
    /// that spends fewer cards wins.
    pub fn best(&self, spot: Spot) -> Option<Worker> {
        let efficient = self.get(spot, Mode::Efficient)?;
        let sloppy = self.get(spot, Mode::Sloppy)?;
        let lead = sloppy.coins - efficient.coins;
        let saves_cards = sloppy.cards + ROUNDING < efficient.cards;
        Some(
            if lead > ROUNDING || lead > -ROUNDING && saves_cards { sloppy } else { efficient }
                .worker,
        )
    }
}
