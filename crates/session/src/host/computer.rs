//! The computer's moves. It is given a player's view, and nothing more of the game.

use omg_model::Level;

use super::{Handled, Host};
use crate::jobs::{Finding, Kind};
use crate::supervisor::Breakdown;

impl Host {
    /// Starts a player of this `level` thinking about the pending decision.
    pub(super) async fn think(&mut self, kind: Kind, level: Level) -> Handled {
        let Some(game) = &mut self.game else { return Ok(()) };
        let Some(prompt) = game.prompt else { return Ok(()) };
        let (snapshot, seed) = (game.actors.view(prompt.seat).await?, game.actors.setup().seed);
        self.jobs.start(kind, self.link.busy(), move |cancel| {
            let action = omg_strategy::decide(level, &snapshot.view(), seed, cancel)?;
            Some(Finding::Move(prompt.answer(action)))
        });
        Ok(())
    }

    /// The same player would fail in the same way at every resume, and so strand the game.
    pub(super) async fn stand_in(&mut self, failed: Kind) -> Handled {
        if failed == Kind::StandIn {
            return Err(Breakdown::Computer.into());
        }
        self.link.warn("The computer could not decide, so it makes a simple move instead.".into());
        self.think(Kind::StandIn, Level::Greedy).await
    }
}

#[cfg(test)]
mod tests {
    use omg_model::{Action, BySeat, Command, Player, RuleSet, Seat};

    use super::*;
    use crate::Update;
    use crate::link::Link;

    /// The updates after the computer's first job is replaced by `faulty`, and `jobs` have finished.
    async fn after(kind: Kind, faulty: fn() -> Option<Finding>, jobs: usize) -> Vec<Update> {
        let link = Link::new(|| {});
        let mut host = Host::new(None, link.clone());
        let setup = omg_deck::standard_setup(RuleSet::Digital, 4, 1);
        let computer = Player { name: String::new(), computer: Some(Level::Easy) };
        assert!(host.new_game(setup, BySeat([computer.clone(), computer]), false).await.is_ok());
        host.jobs.cancel_all();
        host.jobs.start(kind, link.busy(), move |_| faulty());
        for _ in 0..jobs {
            let mut finished = host.jobs.next().await;
            let handled = host.act_on(&mut finished).await;
            host.own_up(handled).await;
        }
        std::iter::from_fn(|| link.poll()).skip(1).collect()
    }

    fn illegal() -> Option<Finding> {
        Some(Finding::Move(Command { decision: 0, seat: Seat::A, action: Action::SwapHand(true) }))
    }

    #[tokio::test]
    async fn a_player_that_fails_is_stood_in_for_once() {
        for faulty in [illegal, || panic!("a fault in the search")] {
            let updates = after(Kind::Move, faulty, 2).await;
            assert!(matches!(updates[..], [Update::Warning(_), Update::Advanced { .. }]));
            assert!(matches!(after(Kind::StandIn, faulty, 1).await[..], [Update::Failed(_)]));
        }
    }
}
