//! The network's inputs: where each one lies, and how a figure is turned into inputs.
//!
//! A card is described by its kind and its figures, never by which card it is, so that an edited set
//! is judged too. A planner rates many hands and purses in one town, so the inputs come in two
//! groups: [`town`] has those that the town alone decides, and [`possessions`] has the rest.

mod possessions;
mod scale;
mod town;

use omg_model::Rules;

use self::scale::Reading;
pub(crate) use self::town::Town;

/// The number of inputs, of which the last 30 are unused.
pub(crate) const INPUTS: usize = 608;
/// The most inputs that can be other than zero. A town has at most nine kinds of building, and a
/// scale sets at most two inputs.
const MOST_ACTIVE: usize = 384;
/// A value is kept as a byte, which counts steps of 1/32.
const STEPS: f32 = 32.0;

/// The first input of each part. The trained weights depend on these numbers.
mod input {
    pub(super) const ROUNDS: u16 = 0;
    pub(super) const HORIZON: u16 = 11;
    pub(super) const BUILDINGS: u16 = 20;
    pub(super) const RIVALS_BUILDINGS: u16 = 30;
    pub(super) const COINS: u16 = 40;
    pub(super) const HAND_SIZE: u16 = 53;
    pub(super) const FREE_CHAINS: u16 = 62;
    pub(super) const DRAW_OFFICES: u16 = 116;
    pub(super) const HIRED: u16 = 117;
    pub(super) const VACANCIES: u16 = 122;
    pub(super) const OFFERS: u16 = 126;
    pub(super) const INCOMES: u16 = 380;
    pub(super) const BARGAINS: u16 = 398;
    pub(super) const DECK: u16 = 573;
    pub(super) const PAST_SWAP: u16 = 577;

    const _: () = assert!(
        omg_model::Producer::ALL.len() == 17,
        "another kind of building needs more inputs in `built` and `held`, and new weights"
    );

    /// The nine inputs of one resource.
    pub(super) fn resource(resource: omg_model::Resource) -> u16 {
        71 + 9 * resource as u16
    }

    /// Where each part lies among the inputs of a resource. The count in the hand comes first.
    pub(super) mod of_resource {
        pub(crate) const COLOURS: u16 = 5;
        pub(crate) const FROM_OFFICES: u16 = 8;
    }

    /// The fourteen inputs of one kind of building in the town.
    pub(super) fn built(producer: omg_model::Producer) -> u16 {
        142 + 14 * producer as u16
    }

    /// Where each part lies among the inputs of a kind of building.
    pub(super) mod of_built {
        pub(crate) const COPIES: u16 = 0;
        pub(crate) const CHANCE_WITHOUT_HAND: u16 = 2;
        pub(crate) const SLOPPY_CHANCE: u16 = 3;
        pub(crate) const EFFICIENT_CHANCE: u16 = 4;
        pub(crate) const ASSISTED: u16 = 5;
        pub(crate) const GOODS: u16 = 6;
        pub(crate) const CHAIN_RUNS: u16 = 10;
        pub(crate) const IS_SUPPLIED: u16 = 13;
    }

    /// The nine inputs of one kind of card in the hand.
    pub(super) fn held(kind: usize) -> u16 {
        402 + 9 * kind as u16
    }

    /// Where each part lies among the inputs of a kind of card.
    pub(super) mod of_held {
        pub(crate) const IS_HELD: u16 = 0;
        pub(crate) const BARGAIN: u16 = 1;
        pub(crate) const AFFORDABILITY: u16 = 2;
        /// For an office, this input counts the buildings that need its resource.
        pub(crate) const CHANCE: u16 = 3;
        pub(crate) const GOOD_IS_ALREADY_MADE: u16 = 4;
        pub(crate) const IS_SUPPLIED: u16 = 5;
        pub(crate) const FEEDS_A_CHAIN: u16 = 6;
        pub(crate) const CHAIN_RUNS: u16 = 7;
    }
}

/// A list of the inputs that are not zero.
pub(crate) struct Features {
    list: [Feature; MOST_ACTIVE],
    len: usize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Feature {
    input: u16,
    steps: i16,
}

impl Feature {
    #[inline]
    pub(crate) fn input(self) -> usize {
        self.input.into()
    }

    #[inline]
    pub(crate) fn value(self) -> f32 {
        f32::from(self.steps) / STEPS
    }
}

impl Features {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { list: [Feature::default(); MOST_ACTIVE], len: 0 }
    }

    #[inline]
    pub(crate) fn active(&self) -> &[Feature] {
        &self.list[..self.len]
    }

    #[inline(always)]
    fn set(&mut self, input: u16, value: f32) {
        self.set_steps(input, steps(value));
    }

    /// A zero is written too, and then not counted, because the processor could not predict a
    /// branch here.
    #[inline(always)]
    fn set_steps(&mut self, input: u16, steps: i8) {
        self.list[self.len] = Feature { input, steps: steps.into() };
        self.len += usize::from(steps != 0);
    }

    /// Sets the one input, counted from the `first`, that stands for a `choice`.
    #[inline(always)]
    fn set_one_of(&mut self, first: u16, choice: usize) {
        self.set(first + choice as u16, 1.0);
    }

    /// Sets the two inputs, counted from the `first` of a scale, that stand for a `reading`.
    #[inline(always)]
    fn set_scale(&mut self, first: u16, reading: Reading) {
        for (mark, steps) in reading.0 {
            self.set_steps(first + u16::from(mark), steps);
        }
    }
}

#[inline(always)]
const fn steps(value: f32) -> i8 {
    (value * STEPS) as i8
}

/// The VP that a purchase gains, counting its cost at five coins to a VP.
#[inline]
fn bargain(cost: u8, vp: u8) -> f32 {
    f32::from(vp) - f32::from(cost) / Rules::COINS_A_VP as f32
}
