//! What the worker and the assistants can expect of each building this round.

use arrayvec::ArrayVec;
use omg_model::{Blueprint, Input, Mode, Move, Producer, Resources, Rules, Site, Spot, Spots};
use omg_model::{Staff, Worker};

use super::{Judge, chances};

/// One person's round at one building.
#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    /// `None` for an assistant, or a forfeit.
    pub(super) worker: Option<Worker>,
    /// Whether the Charburner's chain is on.
    pub(super) burns_wood: bool,
    pub(super) chance: f32,
    /// The coins made if the building starts.
    pub(super) gain: f32,
    pub(super) worth: f32,
}

pub(super) type Jobs = ArrayVec<Job, { 2 * Site::CAPACITY + 2 }>;

impl Judge<'_> {
    /// Every job for the worker, or only the forfeit if no building is free.
    pub(super) fn jobs(&self, vacancies: Spots, hand: Resources) -> Jobs {
        let mut jobs = Jobs::new();
        for spot in vacancies.iter() {
            let may_burn = spot == Spot::CHARBURNER
                && self.rounds_left > 0.0
                && self.runs(Producer::Charburner, hand) > 0;
            for mode in [Mode::Efficient, Mode::Sloppy] {
                let worker = Some(Worker { spot, mode });
                jobs.push(Job { worker, ..self.job(spot, mode.into(), hand, false) });
                if may_burn {
                    jobs.push(Job { worker, ..self.job(spot, mode.into(), hand, true) });
                }
            }
        }
        if jobs.is_empty() {
            jobs.push(Job::default());
        }
        jobs
    }

    /// All the assistants once `step` is made, as if they were one.
    pub(super) fn assistants_job(&self, step: Option<Move>) -> Job {
        let mut all = Job::default();
        for (spot, _) in self.site.assistants() {
            let spot = step.filter(|step| step.from == spot).map_or(spot, |step| step.to);
            let job = self.job(spot, Staff::Assistant, self.hand, false);
            all.gain += job.gain;
            all.chance += job.chance * job.gain;
        }
        all.chance /= all.gain.max(1.0);
        all
    }

    /// Every affordable move of one assistant to a free building, with its worth in the long run.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Move, f32)> {
        let weights = self.weights;
        let can_pay = self.coins >= Rules::MOVE_FEE.into();
        let post = move |spot| weights.move_income * self.rounds_left * self.post_income(spot);
        self.site.assistants().filter(move |_| can_pay).flat_map(move |(from, _)| {
            let given_up = post(from) + weights.move_fee;
            let vacancies = self.site.vacancies(&[]).iter();
            vacancies.map(move |to| (Move { from, to }, post(to) - given_up))
        })
    }

    /// What a move gains in this round alone.
    pub(super) fn gain_from(&self, step: Move) -> f32 {
        let worth = |spot| self.job(spot, Staff::Assistant, self.hand, false).worth;
        worth(step.to) - worth(step.from)
    }

    #[inline]
    fn job(&self, spot: Spot, staff: Staff, hand: Resources, burns_wood: bool) -> Job {
        let Blueprint::Producer(producer, recipe) = self.site[spot].card.blueprint else {
            return Job::default();
        };
        let shortfall = recipe.missing(self.view.table.market_totals + self.offices);
        let missing = shortfall.missing(hand);
        let [chance, unaided] = [missing, shortfall]
            .map(chances::of)
            .map(|chances| if staff == Staff::Sloppy { chances.sloppy } else { chances.efficient });
        let covered = f32::from(shortfall.total() - missing.total());
        let cards_spent = (chance - unaided) * (covered * self.weights.cards_to_start).max(1.0);

        // In the final round a chain runs whether or not anybody works its building.
        let is_final = self.rounds_left == 0.0;
        let chains = !is_final && (burns_wood || producer != Producer::Charburner);
        let runs = if chains { f32::from(self.runs(producer, hand)) } else { 0.0 };
        let takes_a_card = matches!(producer.chain(), [Input::Hand(_), ..]);

        let (output, good) = (f32::from(staff.output()), producer.good());
        let gain = output * f32::from(good.value()) + runs * f32::from(producer.chain_gain());
        let made = output + runs * producer.chain().len() as f32;
        let onward = if is_final { self.weights.final_onward } else { self.weights.onward };
        let if_started = gain + onward * made * f32::from(self.onward[good as usize])
            - if takes_a_card { runs * self.card } else { 0.0 };
        let worth = chance * if_started - cards_spent * self.card;
        Job { worker: None, burns_wood, chance, gain, worth }
    }
}
