//! Commands made up with no regard for the rules. Most are illegal.

use omg_model::{
    Action, AssistantId, Buy, CardId, Cards, Dice, Edit, Good, Goods, Hire, Mode, Move, Orders,
    Plan, Production, Purchase, Resource, Resources, Spot, Step, View, Worker,
};

use super::pick;

pub(crate) struct Nonsense<'a> {
    pub(crate) dice: &'a mut Dice,
    pub(crate) view: View<'a>,
}

impl Nonsense<'_> {
    pub(crate) fn action(&mut self) -> Action {
        match self.dice.below(10) {
            0 => Action::SwapHand(true),
            1 => Action::Commit(self.card()),
            2 => Action::Pay(self.goods()),
            3 => Action::Discard(self.cards()),
            4..=6 => Action::Finalise(self.plan()),
            _ => Action::Produce(self.production()),
        }
    }

    pub(crate) fn plan(&mut self) -> Plan {
        let worker = self.maybe(|this| Worker { spot: this.spot(), mode: Mode::Efficient });
        let moves = self.some(|this| Move { from: this.spot(), to: this.spot() });
        let orders = self.maybe(|this| Orders {
            keep: this.cards(),
            chains_off: this.some(Self::spot).into_iter().collect(),
            keep_goods: this.goods().iter().map(|(good, _)| good).collect(),
        });
        let hire = self.maybe(Self::hire);
        let orders = orders.unwrap_or_default();
        Plan { worker, moves: moves.into_iter().collect(), hire, orders }
    }

    pub(crate) fn production(&mut self) -> Production {
        let steps = self.some(|this| match this.dice.below(2) {
            0 => Step::Start { spot: this.spot(), hand: this.resources() },
            _ => Step::Chain { spot: this.spot(), runs: this.number(3) },
        });
        let purchase = self.maybe(|this| Purchase { buy: this.buy(), payment: this.goods() });
        Production { steps: steps.into(), cards: self.cards(), purchase }
    }

    pub(crate) fn edit(&mut self) -> Edit {
        match self.dice.below(24) {
            0 => Edit::Best,
            1 => Edit::Clear,
            2..=6 => Edit::Start(self.spot()),
            7..=12 => Edit::ChainMore(self.spot()),
            13..=14 => Edit::ChainLess(self.spot()),
            15..=19 => Edit::Exchange { keep: self.card(), spend: self.card() },
            20..=22 => Edit::Buy(self.maybe(Self::buy)),
            _ => Edit::Pay(self.goods()),
        }
    }

    /// Usually below `bound`, and now and then any byte at all.
    fn number(&mut self, bound: usize) -> u8 {
        let bound = if self.dice.below(12) == 0 { 256 } else { bound };
        self.dice.below(bound) as u8
    }

    fn maybe<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Option<T> {
        (self.dice.below(2) == 0).then(|| make(self))
    }

    fn some<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.dice.below(5).saturating_sub(1)).map(|_| make(self)).collect()
    }

    fn spot(&mut self) -> Spot {
        Spot(self.number(self.view.site().buildings().len()))
    }

    fn card(&mut self) -> CardId {
        let hand: Vec<_> = self.view.own.hand.iter().collect();
        let place = self.number(hand.len());
        hand.get(usize::from(place)).copied().unwrap_or(CardId(place))
    }

    fn cards(&mut self) -> Cards {
        self.some(Self::card).into_iter().collect()
    }

    fn resources(&mut self) -> Resources {
        self.some(|this| pick(this.dice, Resource::ALL)).into_iter().flatten().collect()
    }

    fn goods(&mut self) -> Goods {
        let held = self.view.site().goods().iter().map(|(good, _)| good).chain([Good::Coal]);
        held.map(|good| (good, self.number(4).into())).collect()
    }

    fn hire(&mut self) -> Hire {
        Hire { assistant: AssistantId(self.number(12)), spot: self.spot() }
    }

    fn buy(&mut self) -> Buy {
        self.maybe(Self::hire).map_or(Buy::Build, Buy::Hire)
    }
}
