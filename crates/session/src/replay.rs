//! Replays a finished game with both hands visible.
//!
//! The log holds no secrets, so the hands at each entry are worked out from the players' views
//! before and after each decision. That leaves one thing unknown: when the round's draw directly
//! follows a hand swap, which new cards came from the swap and which from the draw.

use omg_model::{
    Action, BySeat, Card, CardId, Cards, Command, Entry, Event, Outcome, Refusal, Seat, Setup, View,
};
use omg_turn::Game;

/// One entry of a finished game's log, with both players' cards.
#[derive(Clone, Debug)]
pub struct Frame {
    pub entry: Entry,
    /// What each player held just after the entry's event.
    pub held: BySeat<Held>,
}

/// The cards that only their player could see.
#[derive(Clone, Debug)]
pub struct Held {
    pub hand: Vec<Card>,
    pub slot: Option<Card>,
}

pub(crate) fn frames(
    setup: &Setup,
    decisions: &[Command],
    resigned: Option<Seat>,
) -> Result<Vec<Frame>, Refusal> {
    let mut game = Game::for_replay(setup);
    let mut trails = BySeat::<Trail>::default();
    let mut frames = Vec::new();
    for command in [None].into_iter().chain(decisions.iter().map(Some)) {
        if let Some(command) = command {
            game.replay(command)?;
            trails[command.seat].decide(&command.action);
        }
        if let Some(seat) = resigned
            && game.table().progress.decisions as usize == decisions.len()
        {
            game.resign(seat)?;
        }
        for entry in game.take_report().entries {
            let held = BySeat::from_fn(|seat| {
                trails[seat].follow(&entry, &game.view(seat));
                let hand = setup.cards.faces(trails[seat].hand).copied().collect();
                Held { hand, slot: trails[seat].slot.map(|card| setup.cards[card]) }
            });
            frames.push(Frame { entry, held });
        }
    }
    Ok(frames)
}

/// One player's hand and slot, tracked through the entries that follow a decision.
#[derive(Default)]
struct Trail {
    hand: Cards,
    slot: Option<CardId>,
    /// Hand cards that production has yet to spend.
    to_spend: Cards,
}

impl Trail {
    fn decide(&mut self, action: &Action) {
        match action {
            Action::SwapHand(true) => self.hand = Cards::NONE,
            Action::Discard(cards) => self.hand -= *cards,
            Action::Produce(production) => self.to_spend = production.cards,
            Action::Commit(card) => {
                self.hand.remove(*card);
                self.slot = Some(*card);
            }
            Action::SwapHand(false) | Action::Finalise(_) | Action::Pay(_) => {}
        }
    }

    /// Updates the cards for one `entry`. `after` is the player's view at the next decision.
    fn follow(&mut self, entry: &Entry, after: &View) {
        let is_own = |seat: Seat| seat == after.seat;
        match entry.event {
            Event::Worked { seat, work } if is_own(seat) => {
                let spent = after.cards.first_of(self.to_spend, work.hand_cards());
                self.to_spend -= spent;
                self.hand -= spent;
            }
            Event::Purchased { seat, outcome: Outcome::Built { .. } } if is_own(seat) => {
                self.slot = None;
            }
            Event::Purchased { seat, .. } if is_own(seat) => {
                self.hand |= self.slot.take().into_iter().collect();
            }
            _ => {}
        }
        // Any other new cards in the hand were drawn. Add the cards of the opening hand first, and
        // then those drawn in this round.
        let coming = after.own.hand - self.hand;
        let dealt = after.own.new_cards;
        let size = usize::from(entry.table.areas[after.seat].hand_size);
        let drawn = (coming - dealt).iter().chain((coming & dealt).iter());
        self.hand |= drawn.take(size.saturating_sub(self.hand.len())).collect();
    }
}
