//! The production phase: paying for moves, carrying out the resolver's account, and the purchase.

use omg_deck::Purpose;
use omg_model::{
    Account, Buy, BySeat, Cards, Event, Goods, Hire, Input, Outcome, Phase, Plan, Production,
    Purchase, Resources, Seat, Site, Spot, Staff, Stage, Summary, Work,
};

use super::{Fallible, Flow};
use crate::collaborators::Collaborators;

/// The hand cards that a production is still to spend.
struct Unspent {
    cards: Cards,
    resources: Resources,
}

impl<C: Collaborators> Flow<C> {
    pub(super) fn begin_production(&mut self) {
        if !self.table.rules().moves_paid_at_once {
            self.table.progress.fees_due =
                BySeat::from_fn(|seat| self.secrets[seat].plan.as_ref().map_or(0, Plan::fee));
        }
        self.enter(Phase::Production, Stage::Stocktake);
    }

    pub(super) async fn pay_fee(&mut self, seat: Seat, payment: Goods) -> Fallible<(), C> {
        self.spend_goods(seat, &payment).await?;
        self.table.areas[seat].fee_paid = Some(payment);
        let fee = std::mem::take(&mut self.table.progress.fees_due[seat]);
        self.announce(|| Event::FeePaid { seat, fee, payment });
        Ok(())
    }

    /// Halves the hands now if the piles might run out, so that no production is interrupted.
    pub(super) fn take_stock(&mut self) {
        self.table.progress.stage = Stage::Production(self.table.first);
        // Even with staff on every building, the players could not make more goods than this.
        if usize::from(self.table.piles.total()) >= Seat::ALL.len() * (Site::CAPACITY + 1) {
            return;
        }
        let most_made = self.table.areas.0.iter().map(|area| {
            let by_worker = area.worker.map_or(0, |worker| Staff::from(worker.mode).output());
            by_worker + area.site.assistants().count() as u8
        });
        if self.table.piles.total() < most_made.sum() && self.can_halve_hands() {
            self.halve_hands();
        }
    }

    /// Carries out a legal `production`. `account` must be the resolver's account of its steps.
    pub(super) async fn produce(
        &mut self,
        seat: Seat,
        production: &Production,
        account: &Account,
    ) -> Fallible<(), C> {
        let mut unspent = Unspent { cards: production.cards, resources: account.hand_spent };
        for work in &account.work {
            match *work {
                Work::Started { spot, hand, made, .. } => {
                    for _ in 0..made {
                        let draw = self.collaborators.draw(Purpose::Good).await?;
                        if let Some(card) = self.receive(draw) {
                            self.put_good(seat, spot, card);
                        }
                    }
                    if !hand.is_empty() {
                        let spent = self.spend_cards(seat, &mut unspent, hand);
                        self.table.piles = self.discard_openly(spent).await?;
                    }
                }
                Work::Chained { spot, producer, runs } => {
                    for &input in producer.chain() {
                        self.feed(seat, spot, input, runs, &mut unspent);
                    }
                }
                Work::Idle { .. } => {}
            }
            self.announce(|| Event::Worked { seat, work: *work });
        }
        self.earned[seat] = account.gain();

        let was_building = self.secrets[seat].slot.is_some();
        if let Some(purchase) = &production.purchase {
            if purchase.buy != Buy::Build && self.take_back(seat) {
                self.announce(|| Event::Purchased { seat, outcome: Outcome::NotBuilt });
            }
            self.spend_goods(seat, &purchase.payment).await?;
            self.acquire(seat, purchase.buy);
        }
        self.take_back(seat);

        let outcome = |flow: &Self| flow.outcome(seat, production.purchase.as_ref(), was_building);
        if self.log.is_some()
            && let Some(outcome) = outcome(self)
        {
            self.write(Event::Purchased { seat, outcome });
        }
        let is_first = seat == self.table.first;
        self.table.progress.stage =
            if is_first { Stage::Production(seat.other()) } else { Stage::CleanUp };
        if self.log.is_some() {
            let fee = self.table.areas[seat].fee_paid;
            let purchase = outcome(self);
            let summary = Box::new(Summary { fee, account: account.clone(), purchase });
            self.write(Event::Produced { seat, summary });
        }
        Ok(())
    }

    /// Moves any card in the construction slot back to the hand, and returns whether there was one.
    #[inline]
    fn take_back(&mut self, seat: Seat) -> bool {
        self.table.areas[seat].slot_filled = false;
        self.secrets[seat].slot.take().map(|card| self.add_to_hand(seat, card)).is_some()
    }

    /// Moves `count` of a chain's input onto its building, as goods.
    fn feed(&mut self, seat: Seat, spot: Spot, input: Input, count: u8, unspent: &mut Unspent) {
        match input {
            Input::Hand(resource) => {
                let spent = self.spend_cards(seat, unspent, Resources::of(resource, count));
                self.table.seen_in_goods |= spent;
                spent.iter().for_each(|card| self.put_good(seat, spot, card));
            }
            Input::Stock(good) => {
                for _ in 0..count {
                    if let Some(card) = self.take_good(seat, good) {
                        self.put_good(seat, spot, card);
                    }
                }
            }
        }
    }

    /// Takes `resources` out of the hand, using the lowest-numbered of the `unspent` cards.
    #[inline]
    fn spend_cards(&mut self, seat: Seat, unspent: &mut Unspent, resources: Resources) -> Cards {
        let is_all = resources == unspent.resources;
        let spent =
            if is_all { unspent.cards } else { self.cards.first_of(unspent.cards, resources) };
        unspent.cards -= spent;
        unspent.resources -= resources;
        self.take_from_hand(seat, spent, resources.total() as u8);
        spent
    }

    fn acquire(&mut self, seat: Seat, buy: Buy) {
        let site = &mut self.table.areas[seat].site;
        match buy {
            Buy::Build => {
                if let Some(card) = self.secrets[seat].slot.take() {
                    site.build(self.cards[card]);
                }
            }
            Buy::Hire(hire) => {
                let offer = &mut self.table.offer;
                if let Some(place) = offer.iter().position(|offered| offered.id == hire.assistant) {
                    site.employ(hire.spot, offer.remove(place));
                }
            }
        }
    }

    /// The outcome of the `purchase` just made, or of a planned purchase that failed. `None` if the
    /// player neither made nor planned one.
    fn outcome(
        &self,
        seat: Seat,
        purchase: Option<&Purchase>,
        was_building: bool,
    ) -> Option<Outcome> {
        let area = &self.table.areas[seat];
        Some(match purchase {
            Some(&Purchase { buy: Buy::Build, payment }) => {
                Outcome::Built { card: area.site.buildings().last()?.card, payment }
            }
            Some(&Purchase { buy: Buy::Hire(Hire { spot, .. }), payment }) => {
                let assistant = area.site[spot].assistant?;
                let at = area.site[spot].card.producer()?;
                Outcome::Hired { assistant, spot, at, payment }
            }
            None if was_building => Outcome::NotBuilt,
            None => match self.table.on_offer(area.hire?.assistant) {
                Some(assistant) => Outcome::NotHired { assistant },
                None => Outcome::Outbid,
            },
        })
    }
}
