//! A table of each chain's inputs by kind, so that a chain can be evaluated without a loop.

use omg_model::{Good, Goods, Input, Producer, Resource, Resources};

#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub(crate) card: Option<Resource>,
    pub(crate) good: Option<Good>,
    /// A good that is needed alongside the card or the first good: coal, or glass for windows.
    pub(crate) second: Option<Good>,
    pub(crate) inputs: u8,
    pub(crate) gain_an_input: u8,
}

const CHAINS: [Chain; Producer::ALL.len()] = {
    let mut chains = [Chain::classify(Producer::Charburner); Producer::ALL.len()];
    let mut index = 0;
    while index < chains.len() {
        chains[index] = Chain::classify(Producer::ALL[index]);
        index += 1;
    }
    chains
};

impl Chain {
    #[inline]
    pub(crate) fn of(producer: Producer) -> Self {
        CHAINS[producer as usize]
    }

    /// How many times the chain could run on `hand` and `goods`.
    #[inline]
    pub(crate) fn runs(self, hand: Resources, goods: &Goods) -> u16 {
        // Read every count and mask out the unused ones, because the CPU could not predict a branch
        // here.
        let unless = |ignored: bool| u16::MAX * u16::from(ignored);
        let held = |good: Option<Good>| goods[good.unwrap_or(Good::Coal)] | unless(good.is_none());
        let cards =
            u16::from(hand[self.card.unwrap_or(Resource::Wood)]) | unless(self.card.is_none());
        cards.min(held(self.good)).min(held(self.second)) & !unless(self.inputs == 0)
    }

    const fn classify(producer: Producer) -> Self {
        let (card, good, second) = match *producer.chain() {
            [Input::Hand(card)] => (Some(card), None, None),
            [Input::Stock(good)] => (None, Some(good), None),
            [Input::Hand(card), Input::Stock(second)] => (Some(card), None, Some(second)),
            [Input::Stock(good), Input::Stock(second)] => (None, Some(good), Some(second)),
            [] => (None, None, None),
            _ => panic!("every chain has one of the shapes above"),
        };
        let inputs = producer.chain().len() as u8;
        let gain_an_input = match (producer.chain_gain() as u8).checked_div(inputs) {
            Some(gain) => gain,
            None => 0,
        };
        Self { card, good, second, inputs, gain_an_input }
    }
}
