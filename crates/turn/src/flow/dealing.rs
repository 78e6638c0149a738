//! Drawing and discarding: hand swaps, the round's draws, the market, and running out of cards.

use omg_deck::{Draw, Purpose};
use omg_model::{
    BySeat, CardId, Cards, Destination, Event, MarketCard, Phase, Piles, Row, Seat, Stage,
};

use super::{Fallible, Flow};
use crate::collaborators::{Call, Collaborators};

impl<C: Collaborators> Flow<C> {
    pub(super) async fn swap_hand(&mut self, seat: Seat, swap: bool) -> Fallible<(), C> {
        let mut cards = 0;
        if swap {
            let hand = self.secrets[seat].hand;
            self.discard_face_down(seat, hand).await?;
            // The piles cannot run out here: at worst, the same cards come back.
            cards = self.draw_to_hand(seat, hand.len() as u8).await?;
        }
        self.announce(|| Event::HandSwapped { seat, cards });
        self.pass_swap(seat);
        Ok(())
    }

    pub(super) fn pass_swap(&mut self, seat: Seat) {
        let is_first = seat == self.table.first;
        self.table.progress.stage = if is_first { Stage::Swap(seat.other()) } else { Stage::Deal };
    }

    /// Deals each player the cards that they are owed. If the piles run out, this returns early so
    /// that the players can discard, and is then called again.
    pub(super) async fn deal(&mut self) -> Fallible<(), C> {
        for seat in self.table.turn_order() {
            let due = self.table.progress.cards_owed[seat];
            let cards = self.draw_to_hand(seat, due).await?;
            let interrupted = cards < due && self.can_halve_hands();
            let owed = if interrupted { cards } else { due };
            self.table.progress.cards_owed[seat] = due - owed;
            if owed > 0 {
                self.announce(|| Event::Drew { seat, cards, owed });
            }
            if interrupted {
                self.halve_hands();
                return Ok(());
            }
        }
        self.table.progress.stage = Stage::Reveal(Row::Sunrise);
        Ok(())
    }

    /// Reveals the cards of the sunrise or the sunset. If the piles run out, this returns early so
    /// that the players can discard, and is then called again.
    pub(super) async fn reveal(&mut self, row: Row) -> Fallible<(), C> {
        self.collaborators.set_seat(None);
        let purpose = self.bound_for(Destination::Market(row));
        loop {
            let draw = self.collaborators.draw(purpose).await?;
            let Some(card) = self.receive(draw) else {
                if self.can_halve_hands() {
                    self.halve_hands();
                    return Ok(());
                }
                self.announce(|| Event::MarketClosedEarly(row));
                break;
            };
            let card = &self.cards[card];
            let reveal = self.collaborators.reveal(card, row).await?;
            if let Some(resource) = card.resource() {
                self.table.market_totals[resource] += 1;
            }
            let shown = || MarketCard { card: *card, sun: reveal.sun, row };
            self.table.market.push(shown());
            if self.log.is_some() {
                self.write(Event::Revealed(shown()));
            }
            if reveal.closes_row {
                break;
            }
        }
        match row {
            Row::Sunrise => self.enter(Phase::Planning, Stage::Planning),
            Row::Sunset => self.begin_production(),
        }
        Ok(())
    }

    pub(super) fn can_halve_hands(&self) -> bool {
        self.table.areas.0.iter().any(|area| area.hand_size >= 2)
    }

    pub(super) fn halve_hands(&mut self) {
        self.table.progress.discards_due =
            BySeat::from_fn(|seat| self.table.areas[seat].hand_size / 2);
        self.announce(|| Event::PilesRanLow);
    }

    pub(super) async fn discard_half(&mut self, seat: Seat, cards: Cards) -> Fallible<(), C> {
        self.discard_face_down(seat, cards).await?;
        let cards = std::mem::take(&mut self.table.progress.discards_due[seat]);
        self.announce(|| Event::Discarded { seat, cards });
        Ok(())
    }

    /// Updates the table and the goods for what a draw did to the piles, and returns the drawn
    /// card.
    #[inline(always)]
    pub(super) fn receive(&mut self, draw: Draw) -> Option<CardId> {
        self.table.piles = draw.piles;
        if draw.recycled > 0 {
            self.forget_discards(draw.recycled);
        }
        if let Some((card, stand_in)) = draw.card.zip(draw.stand_in) {
            self.heaps.replace(card, stand_in, self.cards.cards().len());
        }
        draw.card
    }

    #[inline]
    fn bound_for(&self, destination: Destination) -> Purpose {
        Purpose::Seen { round: self.table.round, destination }
    }

    #[cold]
    fn forget_discards(&mut self, cards: u8) {
        self.table.seen_in_discards = Cards::NONE;
        self.secrets.0.iter_mut().for_each(|own| own.discarded = Cards::NONE);
        self.announce(|| Event::Reshuffled { cards });
    }

    /// Discards cards that both players have seen, and returns the new sizes of the piles.
    #[inline]
    pub(super) fn discard_openly(&mut self, cards: Cards) -> impl Call<Piles, C> {
        self.table.seen_in_discards |= cards;
        self.collaborators.discard(cards)
    }

    async fn discard_face_down(&mut self, seat: Seat, cards: Cards) -> Fallible<(), C> {
        self.take_from_hand(seat, cards, cards.len() as u8);
        self.secrets[seat].discarded |= cards;
        self.table.piles = self.collaborators.discard(cards).await?;
        Ok(())
    }

    /// Draws up to `count` cards into a hand, and returns how many were drawn.
    async fn draw_to_hand(&mut self, seat: Seat, count: u8) -> Fallible<u8, C> {
        self.collaborators.set_seat(Some(seat));
        let purpose = self.bound_for(Destination::Hand(seat));
        let mut drawn = 0;
        while drawn < count {
            let draw = self.collaborators.draw(purpose).await?;
            let Some(card) = self.receive(draw) else { break };
            self.secrets[seat].hand.insert(card);
            self.secrets[seat].new_cards.insert(card);
            drawn += 1;
        }
        self.table.areas[seat].hand_size += drawn;
        Ok(drawn)
    }
}
