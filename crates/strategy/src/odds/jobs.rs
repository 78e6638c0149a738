//! What the worker could expect at each free building, with the rest of the plan as it is.

use std::ops::RangeInclusive;
use std::sync::Arc;

use omg_model::{Mode, Outlook, Position, Site, Spot, Worker};

use super::possibilities::Possibilities;

/// Expectations that differ by less are equal.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub worker: Worker,
    pub outlook: Option<Outlook>,
    /// That the building starts.
    pub chance: f64,
    /// The coins that it then earns, if it ever does.
    pub earns: Option<RangeInclusive<u32>>,
    /// What the whole town earns, on average.
    pub coins: f64,
    cards: f64,
}

/// They are most of a forecast's work, and most changes to a plan leave them as they were.
#[derive(Clone, Debug, PartialEq)]
pub struct Jobs {
    /// All that they depend on within one round, with no worker.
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
                cards: possible.all.iter().map(|case| case.chance * case.burnt.len() as f64).sum(),
            }
        };
        let free = site.vacancies(&[]).iter();
        let workers =
            free.flat_map(|spot| [Mode::Efficient, Mode::Sloppy].map(|mode| Worker { spot, mode }));
        Self { position, all: workers.map(job).collect() }
    }

    /// `None` if the building is not free.
    pub fn get(&self, spot: Spot, mode: Mode) -> Option<&Job> {
        self.all.iter().find(|job| job.worker == Worker { spot, mode })
    }

    /// The worker at `spot`, in the mode that is expected to bring more coins, or else to spend fewer cards.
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
