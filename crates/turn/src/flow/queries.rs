//! Answering a player's questions, and deciding for them. Nothing here changes the game.

use omg_model::{
    Account, Action, Answer, CardId, Goods, Plan, Position, Preview, Production, Prompt, Purchase,
    Query, Question, Refusal, Seat,
};
use omg_production::{Line, cards_to_discard, cards_to_spend, chain_goods};

use super::{Fallible, Flow};
use crate::collaborators::{Call, Collaborators};
use crate::legality;

impl<C: Collaborators> Flow<C> {
    /// Answers the player whose turn `decision` is.
    pub(crate) async fn consult(
        &self,
        decision: u32,
        query: &Query,
    ) -> Fallible<Result<Answer, Refusal>, C> {
        let prompt =
            match self.due(decision).and_then(|prompt| self.vet(prompt, query).map(|()| prompt)) {
                Ok(prompt) => prompt,
                Err(refusal) => return Ok(Err(refusal)),
            };
        let seat = prompt.seat;
        Ok(match query {
            Query::Preview(plan) => Ok(Answer::Preview(Box::new(self.preview(seat, plan).await?))),
            Query::Revise(production, edit) => self
                .revise(seat, production, *edit)
                .await?
                .map(|draft| Answer::Draft(Box::new(draft))),
            Query::Suggest => Ok(Answer::Suggestion(self.suggest(prompt).await?)),
        })
    }

    /// The resolver's answer, to any question that it can answer.
    pub(crate) async fn suggest(&self, prompt: Prompt) -> Fallible<Option<Action>, C> {
        let view = self.view(prompt.seat);
        Ok(match prompt.question {
            Question::SwapHand | Question::Plan => None,
            Question::PayForMoves { fee } => {
                let purse = view.site().goods().sparing(view.own.orders.keep_goods, fee);
                self.payment(prompt.seat, &purse, fee, None).await?.map(Action::Pay)
            }
            Question::Produce => Some(Action::Produce(self.best_production(prompt.seat).await?)),
            Question::Discard { count } => {
                let own = view.own;
                Some(Action::Discard(cards_to_discard(
                    view.cards,
                    view.site(),
                    own.hand,
                    own.orders.keep,
                    count,
                )))
            }
        })
    }

    #[inline]
    pub(super) fn position(&self, seat: Seat) -> Position {
        let view = self.view(seat);
        view.position(view.site(), self.table.areas[seat].worker, &view.own.orders)
    }

    /// The resolver's line, followed by the planned purchase if it can be paid for.
    pub(super) async fn best_production(&self, seat: Seat) -> Fallible<Production, C> {
        let line = self.resolve(&self.position(seat)).await?;
        let mut production = Production { steps: line.steps, ..Production::default() };
        self.complete(seat, &mut production, &line.account).await?;
        Ok(production)
    }

    /// Adds the resolver's cards and purchase to the steps of which `account` is the account.
    pub(super) async fn complete(
        &self,
        seat: Seat,
        production: &mut Production,
        account: &Account,
    ) -> Fallible<(), C> {
        let view = self.view(seat);
        let spendable = view.own.hand - view.own.orders.keep;
        production.cards = cards_to_spend(view.cards, view.site(), spendable, account.hand_spent);
        if let Some(cost) = legality::planned_cost(&view)
            && let purse = account.goods.sparing(view.own.orders.keep_goods, cost)
            && let Some(payment) = self.payment(seat, &purse, cost, view.own.slot).await?
        {
            production.purchase = legality::planned_buy(&view).map(|buy| Purchase { buy, payment });
        }
        Ok(())
    }

    /// Spares the goods that the player's chains can use, that of the card they are `building` too.
    #[inline]
    pub(super) fn payment(
        &self,
        seat: Seat,
        purse: &Goods,
        cost: u8,
        building: Option<CardId>,
    ) -> impl Call<Option<Goods>, C> {
        let to_come = chain_goods(building.and_then(|card| self.cards[card].producer()));
        self.collaborators.pay(purse, cost, self.table.site(seat).chain_goods() | to_come)
    }

    async fn resolve(&self, position: &Position) -> Fallible<Line, C> {
        let mut line = Line::default();
        self.collaborators.resolve(position, &mut line).await?;
        Ok(line)
    }

    fn vet(&self, prompt: Prompt, query: &Query) -> Result<(), Refusal> {
        let view = self.view(prompt.seat);
        match (prompt.question, query) {
            (Question::Plan, Query::Preview(plan)) => legality::may_plan(&view, plan),
            (Question::Produce, Query::Revise(..)) | (_, Query::Suggest) => Ok(()),
            _ => Err(Refusal::WrongQuestion),
        }
    }

    async fn preview(&self, seat: Seat, plan: &Plan) -> Fallible<Preview, C> {
        let mut site = self.table.site(seat).clone();
        if !plan.moves.is_empty() {
            site.move_assistants(&plan.moves);
            let purse = site.goods().sparing(plan.orders.keep_goods, plan.fee());
            let fee = self.payment(seat, &purse, plan.fee(), None).await?.unwrap_or_default();
            site.take_goods(&fee);
        }
        let built = self.secrets[seat].slot.map(|card| self.cards[card].cost);
        let hired = plan.hire.and_then(|hire| self.table.on_offer(hire.assistant));
        Ok(Preview { site, cost: built.or(hired.map(|assistant| assistant.cost)) })
    }
}
