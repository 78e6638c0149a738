//! Answers a player's queries, and works out the resolver's choices. Nothing here changes the game.

use omg_model::{
    Account, Action, Answer, CardId, Goods, Orders, Plan, Position, Preview, Production, Prompt,
    Purchase, Query, Question, Refusal, Seat,
};
use omg_production::{Line, Spare, cards_to_discard, cards_to_spend};

use super::{Fallible, Flow};
use crate::collaborators::{Call, Collaborators};
use crate::legality;

impl<C: Collaborators> Flow<C> {
    /// Answers a query from the player who must make the pending `decision`.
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
            Query::Revise(production, edit, orders) => self
                .revise(seat, production, *edit, orders)
                .await?
                .map(|draft| Answer::Draft(Box::new(draft))),
            Query::Suggest => Ok(Answer::Suggestion(self.suggest(prompt).await?)),
        })
    }

    /// The resolver's answer to `prompt`. `None` for a plan or a hand swap, which it never decides.
    pub(crate) async fn suggest(&self, prompt: Prompt) -> Fallible<Option<Action>, C> {
        let view = self.view(prompt.seat);
        Ok(match prompt.question {
            Question::SwapHand | Question::Plan => None,
            Question::PayForMoves { fee } => {
                let purse = view.site().goods();
                self.payment(prompt.seat, &purse, fee, &view.own.orders, None)
                    .await?
                    .map(Action::Pay)
            }
            Question::Produce => {
                Some(Action::Produce(self.best_production(prompt.seat, &view.own.orders).await?))
            }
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
    pub(super) fn position(&self, seat: Seat, orders: &Orders) -> Position {
        let view = self.view(seat);
        view.position(view.site(), self.table.areas[seat].worker, orders)
    }

    /// The resolver's line, followed by the planned purchase if it can be paid for.
    pub(super) async fn best_production(
        &self,
        seat: Seat,
        orders: &Orders,
    ) -> Fallible<Production, C> {
        let line = self.resolve(&self.position(seat, orders)).await?;
        let mut production = Production { steps: line.steps, ..Production::default() };
        self.complete(seat, &mut production, &line.account, orders).await?;
        Ok(production)
    }

    /// Completes a `production` that has only its steps, by choosing the cards to spend and paying
    /// for the planned purchase. `account` must be the account of those steps.
    pub(super) async fn complete(
        &self,
        seat: Seat,
        production: &mut Production,
        account: &Account,
        orders: &Orders,
    ) -> Fallible<(), C> {
        let view = self.view(seat);
        let spendable = view.own.hand - orders.keep;
        production.cards = cards_to_spend(view.cards, view.site(), spendable, account.hand_spent);
        if let Some(cost) = legality::planned_cost(&view)
            && let Some(payment) =
                self.payment(seat, &account.goods, cost, orders, view.own.slot).await?
        {
            production.purchase = legality::planned_buy(&view).map(|buy| Purchase { buy, payment });
        }
        Ok(())
    }

    /// Asks the resolver for a payment. The payment spares the kept goods, and the goods for the
    /// player's chains, including the chain of `building`, the card being built.
    #[inline]
    pub(super) fn payment(
        &self,
        seat: Seat,
        purse: &Goods,
        cost: u8,
        orders: &Orders,
        building: Option<CardId>,
    ) -> impl Call<Option<Goods>, C> {
        let to_come = building.and_then(|card| self.cards[card].producer());
        let spare = Spare::new(orders.keep_goods, self.table.site(seat).producers().chain(to_come));
        self.collaborators.pay(purse, cost, spare)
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
            let fee = self.payment(seat, &site.goods(), plan.fee(), &plan.orders, None).await?;
            site.take_goods(&fee.unwrap_or_default());
        }
        let built = self.secrets[seat].slot.map(|card| self.cards[card].cost);
        let hired = plan.hire.and_then(|hire| self.table.on_offer(hire.assistant));
        Ok(Preview { site, cost: built.or(hired.map(|assistant| assistant.cost)) })
    }
}
