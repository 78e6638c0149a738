//! What the worker and the assistants can expect of each building this round.

use arrayvec::ArrayVec;
use omg_model::{Blueprint, Mode, Move, Producer, Resources, Rules, Site, Spot, Spots};
use omg_model::{Staff, Worker};

use super::Judge;
use crate::estimates::chains::Chain;
use crate::estimates::chances::{self, Chances};

/// What the worker or an assistant can expect from one building in this round.
#[derive(Clone, Copy, Default)]
pub(super) struct Staffed {
    /// The worker's job. `None` for an assistant, or if the worker rests.
    pub(super) worker: Option<Worker>,
    /// Whether the Charburner's chain is on.
    pub(super) burns_wood: bool,
    pub(super) chance: f32,
    /// The coins made if the building starts.
    pub(super) gain: f32,
    pub(super) worth: f32,
}

/// The figures for one building in this round that do not depend on who works there.
#[derive(Default)]
struct BuildingOutlook {
    /// The chances of starting with help from the hand. `unaided` is the chances without that help.
    aided: Chances,
    unaided: Chances,
    /// The value of the hand cards that are spent, if the building needs them to start.
    start_cost: f32,
    /// The coins that each good is worth. `onward` is a good's extra value as another chain's
    /// input.
    value: f32,
    onward: f32,
    /// The coins that the chain adds. `chain_extra` is the extra value of the chain's goods as
    /// inputs to other chains, minus the value of the cards that the chain takes.
    chain_gain: f32,
    chain_extra: f32,
}

pub(super) type Jobs = ArrayVec<Staffed, { 2 * Site::CAPACITY + 2 }>;

impl Judge<'_> {
    /// Every job for the worker, or only a rest if no building is free.
    pub(super) fn jobs(&self, vacancies: Spots, hand: Resources) -> Jobs {
        let mut jobs = Jobs::new();
        for spot in vacancies.iter() {
            let may_burn = spot == Spot::CHARBURNER
                && self.rounds_left > 0.0
                && self.runs(Producer::Charburner, hand) > 0;
            let mut add = |burns_wood| {
                let outlook = self.outlook(spot, hand, burns_wood);
                for mode in [Mode::Efficient, Mode::Sloppy] {
                    let worker = Some(Worker { spot, mode });
                    jobs.push(Staffed { worker, burns_wood, ..outlook.job(mode.into()) });
                }
            };
            add(false);
            if may_burn {
                add(true);
            }
        }
        if jobs.is_empty() {
            jobs.push(Staffed::default());
        }
        jobs
    }

    /// The combined job of all the assistants after the move `step`, as if they were one person.
    pub(super) fn assistants_job(&self, step: Option<Move>) -> Staffed {
        let mut all = Staffed::default();
        for (spot, _) in self.site.assistants() {
            let spot = step.filter(|step| step.from == spot).map_or(spot, |step| step.to);
            let job = self.outlook(spot, self.hand, false).job(Staff::Assistant);
            all.gain += job.gain;
            all.chance += job.chance * job.gain;
        }
        all.chance /= all.gain.max(1.0);
        all
    }

    /// Every affordable move of one assistant to a free building, with its worth in the long run.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Move, f32)> {
        let weights = self.weights;
        let can_pay = self.site.coins() >= Rules::MOVE_FEE.into();
        let post = move |spot| weights.move_income * self.rounds_left * self.post_income(spot);
        self.site.assistants().filter(move |_| can_pay).flat_map(move |(from, _)| {
            let given_up = post(from) + weights.move_fee;
            let vacancies = self.site.vacancies(&[]).iter();
            vacancies.map(move |to| (Move { from, to }, post(to) - given_up))
        })
    }

    /// What a move gains in this round alone.
    pub(super) fn gain_from(&self, step: Move) -> f32 {
        let worth = |spot| self.outlook(spot, self.hand, false).job(Staff::Assistant).worth;
        worth(step.to) - worth(step.from)
    }

    #[inline]
    fn outlook(&self, spot: Spot, hand: Resources, burns_wood: bool) -> BuildingOutlook {
        let Blueprint::Producer(producer, recipe) = self.site[spot].card.blueprint else {
            return BuildingOutlook::default();
        };
        let weights = self.weights;
        let chain = Chain::of(producer);
        let good = producer.good();
        let shortfall = recipe.missing(self.view.own_market());
        let missing = shortfall.missing(hand);
        let covered = f32::from(shortfall.total() - missing.total());

        // In the final round a chain runs whether or not anybody works its building.
        let is_final = self.rounds_left == 0.0;
        let chains = !is_final & (burns_wood | (producer != Producer::Charburner));
        let runs = f32::from(chain.runs(hand, &self.goods) * u16::from(chains));
        let onward = if is_final { weights.final_onward } else { weights.onward };
        let onward = onward * f32::from(self.onward[good as usize]);
        BuildingOutlook {
            aided: chances::of(missing),
            unaided: chances::of(shortfall),
            start_cost: self.card * (covered * weights.cards_to_start).max(1.0),
            value: good.value().into(),
            onward,
            chain_gain: runs * f32::from(producer.chain_gain()),
            chain_extra: runs
                * (onward * f32::from(chain.inputs) - self.card * f32::from(chain.card.is_some())),
        }
    }
}

impl BuildingOutlook {
    #[inline]
    fn job(&self, staff: Staff) -> Staffed {
        let of = |chances: Chances| {
            if staff == Staff::Sloppy { chances.sloppy } else { chances.efficient }
        };
        let chance = of(self.aided);
        let output = f32::from(staff.output());
        let gain = output * self.value + self.chain_gain;
        let worth = chance * (gain + output * self.onward + self.chain_extra)
            - (chance - of(self.unaided)) * self.start_cost;
        Staffed { worker: None, burns_wood: false, chance, gain, worth }
    }
}
