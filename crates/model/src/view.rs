//! What one player knows: the public table, and that player's own secrets.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::{CardId, CardSet, Cards, Orders, Plan, Position, Resources, Seat, Site, Table, Worker};

/// One player's secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Private {
    pub hand: Cards,
    /// The hand cards that were drawn this round.
    pub new_cards: Cards,
    pub slot: Option<CardId>,
    pub orders: Orders,
    /// This round's plan, once finalised.
    pub plan: Option<Plan>,
    /// The cards that the player discarded face down, and that have not been reshuffled since.
    pub discarded: Cards,
}

/// All that one player knows. Advice and computer players are given this and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub seat: Seat,
    pub table: &'a Table,
    pub own: &'a Private,
    /// The game's card set, which reveals nothing about where any card is.
    pub cards: &'a Arc<CardSet>,
}

impl<'a> View<'a> {
    #[inline]
    pub fn site(&self) -> &'a Site {
        self.table.site(self.seat)
    }

    /// The market plus what the player's offices supply.
    #[inline]
    pub fn own_market(&self) -> Resources {
        self.table.market_totals + self.site().office_resources()
    }

    /// The orders that production must obey. A player who produces by hand is bound by none,
    /// because their orders only shape the suggested line.
    #[inline]
    pub fn binding_orders(&self) -> Orders {
        if self.table.rules().automatic { self.own.orders } else { Orders::default() }
    }

    /// The cards that, as far as the player knows, could be in the draw pile.
    pub fn unseen(&self) -> Cards {
        let table = self.table;
        let built = table.areas.0.iter().flat_map(|area| area.site.buildings()).map(|b| b.card.id);
        let market = table.market.iter().map(|shown| shown.card.id);
        let face_up: Cards = built.chain(market).chain(self.own.slot).collect();
        let remembered = table.seen_in_discards | table.seen_in_goods | self.own.discarded;
        self.cards.deck() - face_up - remembered - self.own.hand
    }

    /// The position that the resolver would get if production happened now on `site`.
    #[inline]
    pub fn position(&self, site: &Site, worker: Option<Worker>, orders: &Orders) -> Position {
        let mut position = self.bare_position(orders);
        position.set_site(site, worker, orders.chains_off);
        position
    }

    /// The [position](Self::position) to use while planning, in which the piles never run out. The
    /// size of the piles at sunrise says little, because hands are halved to refill low piles
    /// before production.
    pub fn foreseen(&self, site: &Site, worker: Option<Worker>, orders: &Orders) -> Position {
        Position { supply: u8::MAX, ..self.position(site, worker, orders) }
    }

    /// A [position](Self::position) that has no buildings yet.
    #[inline]
    pub fn bare_position(&self, orders: &Orders) -> Position {
        let hand = self.cards.resources(self.own.hand - orders.keep);
        Position {
            final_round: self.table.is_final_round(),
            supply: self.table.piles.total(),
            chain_follows_start: self.table.rules().chain_follows_start,
            buildings: ArrayVec::new(),
            market: self.table.market_totals,
            hand,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            seat: self.seat,
            table: self.table.clone(),
            own: self.own.clone(),
            cards: Arc::clone(self.cards),
        }
    }
}

/// A [`View`] that owns its contents, so that it can be sent to another task.
#[derive(Clone, Debug)]
pub struct Snapshot {
    seat: Seat,
    table: Table,
    own: Private,
    cards: Arc<CardSet>,
}

impl Snapshot {
    pub fn view(&self) -> View<'_> {
        View { seat: self.seat, table: &self.table, own: &self.own, cards: &self.cards }
    }
}
