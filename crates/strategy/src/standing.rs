//! Two things that both engines derive from the current position: the lead, and seeded dice.

use omg_model::{Dice, Rules, Seat, Stream, Table, View};

/// How far `seat` is ahead, in VP. Spare coins break ties, so they count as a fraction of a VP.
pub(crate) fn lead(table: &Table, seat: Seat) -> f64 {
    let points = |seat| {
        let score = omg_scorer::score(table.site(seat));
        f64::from(score.total()) + f64::from(score.spare_coins) / f64::from(Rules::COINS_A_VP)
    };
    points(seat) - points(seat.other())
}

/// Dice that are seeded only from the view, so that the same view always gives the same result.
pub(crate) fn dice_of(view: &View) -> Dice {
    let hand = view.own.hand.iter().map(|card| u64::from(card.0));
    let seed = hand.fold(view.table.progress.decisions.into(), |seed: u64, card| {
        seed.wrapping_mul(257).wrapping_add(card)
    });
    Dice::new(seed, Stream::Player(view.seat))
}
