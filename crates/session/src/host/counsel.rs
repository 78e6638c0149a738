//! What a person may ask about the game in progress. Nothing is told of a computer's secrets.

use omg_model::{Plan, Query, Refusal, Seat, Snapshot};

use super::{Handled, Host};
use crate::Update;
use crate::jobs::{Finding, Kind};

impl Host {
    pub(super) async fn consult(&mut self, ticket: u64, decision: u32, query: &Query) -> Handled {
        let answer = match &mut self.game {
            None => Err(Refusal::GameOver),
            Some(game) => match game.persons_turn(decision) {
                Ok(_) => game.actors.consult(decision, query).await?,
                Err(refusal) => Err(refusal),
            },
        };
        self.link.publish(Update::Answered { ticket, answer });
        Ok(())
    }

    pub(super) async fn view(&mut self, seat: Seat) -> Handled {
        if let Some(game) = &mut self.game
            && game.players[seat].computer.is_none()
        {
            let snapshot = game.actors.view(seat).await?;
            self.link.publish(Update::View(Box::new(snapshot)));
        }
        Ok(())
    }

    pub(super) async fn odds(&mut self, ticket: u64, decision: u32, plan: Plan) -> Handled {
        if let Some(snapshot) = self.deciders_view(decision).await? {
            self.jobs.start(Kind::Odds, self.link.busy(), move |_| {
                let odds = omg_strategy::plan_odds(&snapshot.view(), &plan);
                Some(Finding::Update(Update::Odds { ticket, odds }))
            });
        }
        Ok(())
    }

    pub(super) async fn advise(&mut self, ticket: u64, decision: u32) -> Handled {
        if let Some(snapshot) = self.deciders_view(decision).await? {
            self.jobs.start(Kind::Advice, self.link.busy(), move |cancel| {
                let advice = omg_strategy::advise(&snapshot.view(), cancel);
                Some(Finding::Update(Update::Advice { ticket, advice }))
            });
        }
        Ok(())
    }

    /// `None` unless `decision` is pending, and a person's.
    async fn deciders_view(&mut self, decision: u32) -> Handled<Option<Snapshot>> {
        let Some(game) = &mut self.game else { return Ok(None) };
        let Ok(prompt) = game.persons_turn(decision) else { return Ok(None) };
        Ok(Some(game.actors.view(prompt.seat).await?))
    }
}
