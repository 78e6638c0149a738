//! Phase 4: fees, production and the purchase, carried out as the resolver's account says.

use omg_model::{
    Account, Buy, Cards, Event, Goods, Input, Outcome, Phase, Plan, Production, Purchase,
    Resources, Seat, Site, Staff, Stage, Summary, Work,
};

use super::{Fallible, Flow};
use crate::crew::Crew;

impl<C: Crew> Flow<C> {
    pub(super) fn begin_production(&mut self) {
        if !self.table.rules().moves_paid_at_once {
            for seat in Seat::ALL {
                self.table.progress.fees_due[seat] =
                    self.secrets[seat].plan.as_ref().map_or(0, Plan::fee);
            }
        }
        self.enter(Phase::ProductionResolution, Stage::Stocktake);
    }

    pub(super) async fn pay_fee(&mut self, seat: Seat, payment: Goods) -> Fallible<(), C> {
        self.spend_goods(seat, &payment).await?;
        self.table.areas[seat].fee_paid = Some(payment);
        let fee = std::mem::take(&mut self.table.progress.fees_due[seat]);
        self.announce(|| Event::FeePaid { seat, fee, payment });
        Ok(())
    }

    /// Halves the hands now if the piles might run out, so that no resolution is interrupted.
    pub(super) fn take_stock(&mut self) {
        self.table.progress.stage = Stage::Production(self.table.first);
        // Even a person on every building would make no more than this.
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

    /// Carries out a legal `production`, of which `account` is the account.
    pub(super) async fn produce(
        &mut self,
        seat: Seat,
        production: &Production,
        account: &Account,
    ) -> Fallible<(), C> {
        let mut cards = production.cards;
        for &work in &account.work {
            self.work(seat, work, &mut cards).await?;
            self.announce(|| Event::Worked { seat, work });
        }
        self.earned[seat] = account.coins_after - account.coins_before;

        let purchase = match &production.purchase {
            Some(purchase) => self.buy(seat, purchase).await?,
            None => None,
        };
        let unbuilt = self.take_back_slot(seat);
        let purchase = purchase.or(unbuilt).or_else(|| self.failed_hire(seat));
        if let Some(outcome) = purchase {
            self.announce(|| Event::Purchased { seat, outcome });
        }

        let is_first = seat == self.table.first;
        self.table.progress.stage =
            if is_first { Stage::Production(seat.other()) } else { Stage::CleanUp };
        let fee = self.table.areas[seat].fee_paid;
        self.announce(|| {
            let summary = Box::new(Summary { fee, account: account.clone(), purchase });
            Event::Produced { seat, summary }
        });
        Ok(())
    }

    /// `cards` are the hand cards that are still to be spent.
    async fn work(&mut self, seat: Seat, work: Work, cards: &mut Cards) -> Fallible<(), C> {
        match work {
            Work::Started { spot, hand, made, .. } => {
                for _ in 0..made {
                    if let Some(card) = self.draw().await? {
                        self.put_good(seat, spot, card);
                    }
                }
                if !hand.is_empty() {
                    let spent = self.spend_cards(seat, cards, hand);
                    self.discard_openly(spent).await?;
                }
            }
            Work::Chained { spot, producer, runs } => {
                for input in producer.chain() {
                    match *input {
                        Input::Hand(resource) => {
                            let spent =
                                self.spend_cards(seat, cards, Resources::of(resource, runs));
                            self.table.seen_in_goods |= spent;
                            spent.iter().for_each(|card| self.put_good(seat, spot, card));
                        }
                        Input::Stock(good) => {
                            for _ in 0..runs {
                                if let Some(card) = self.take_good(seat, good) {
                                    self.put_good(seat, spot, card);
                                }
                            }
                        }
                    }
                }
            }
            Work::Idle { .. } => {}
        }
        Ok(())
    }

    /// Takes the first of `cards` that make up `resources` out of them, and out of the hand.
    fn spend_cards(&mut self, seat: Seat, cards: &mut Cards, resources: Resources) -> Cards {
        let mut spent = Cards::NONE;
        for (resource, count) in resources.iter() {
            let fitting = *cards & self.cards.of_resource(resource);
            spent |= fitting.iter().take(count.into()).collect();
        }
        *cards -= spent;
        self.take_from_hand(seat, spent);
        spent
    }

    async fn buy(&mut self, seat: Seat, purchase: &Purchase) -> Fallible<Option<Outcome>, C> {
        let payment = purchase.payment;
        self.spend_goods(seat, &payment).await?;
        let area = &mut self.table.areas[seat];
        Ok(match purchase.buy {
            Buy::Build => self.secrets[seat].slot.take().map(|card| {
                let card = self.cards[card];
                area.site.build(card);
                area.slot_filled = false;
                Outcome::Built { card, payment }
            }),
            Buy::Hire(hire) => {
                let place =
                    self.table.offer.iter().position(|offered| offered.id == hire.assistant);
                let building = &mut area.site[hire.spot];
                place.zip(building.card.producer()).map(|(place, at)| {
                    let assistant = self.table.offer.remove(place);
                    building.assistant = Some(assistant);
                    Outcome::Hired { assistant, spot: hire.spot, at, payment }
                })
            }
        })
    }

    fn take_back_slot(&mut self, seat: Seat) -> Option<Outcome> {
        let card = self.secrets[seat].slot.take()?;
        self.add_to_hand(seat, Cards::from_iter([card]));
        self.table.areas[seat].slot_filled = false;
        Some(Outcome::NotBuilt)
    }

    fn failed_hire(&self, seat: Seat) -> Option<Outcome> {
        let offered = self.table.on_offer(self.table.areas[seat].hire?.assistant);
        Some(offered.map_or(Outcome::Outbid, |assistant| Outcome::NotHired { assistant }))
    }
}
