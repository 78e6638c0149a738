//! A finished game with both hands open.
//!
//! The log holds no secrets, so the hands are followed through it from the players' views before and
//! after each decision. One thing cannot be told that way: when a swap runs straight on into the
//! deal, which of the new cards came from which.

use omg_model::{
    Action, BySeat, Card, CardId, Cards, Command, Entry, Event, Outcome, Refusal, Seat, Setup, View,
};
use omg_turn::Game;

/// One entry of a finished game.
#[derive(Clone, Debug)]
pub struct Frame {
    pub entry: Entry,
    /// What each player held just after it.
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

/// One player's cards, part of the way through a decision's consequences.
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

    /// `after` is the player's view at the next decision.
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
        // Whatever else the hand has gained was drawn: the opening hand first, and then the deal.
        let coming = after.own.hand - self.hand;
        let dealt = after.own.new_cards;
        let size = usize::from(entry.table.areas[after.seat].hand_size);
        let drawn = (coming - dealt).iter().chain((coming & dealt).iter());
        self.hand |= drawn.take(size.saturating_sub(self.hand.len())).collect();
    }
}
