//! Answering a player's questions, and deciding for them. Nothing here changes the game.

use omg_model::{
    Account, Action, Answer, CardId, CardSet, Goods, Mode, Orders, Outlook, Plan, Position,
    Preview, Production, Prompt, Purchase, Query, Question, Refusal, Resources, Scenario, Seat,
    Site, Worker,
};
use omg_production::{Line, cards_to_discard, cards_to_spend, chain_goods};

use super::spending::most_spent;
use super::{Fallible, Flow};
use crate::collaborators::{Call, Collaborators};
use crate::legality::{self, ensure};

/// A market that starts any building.
const PLENTY: Resources = Resources::new([CardSet::MAX_RECIPE as u8; 5]);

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
            Query::Commit(card, plan) => {
                Ok(Answer::Commit { best_case: self.best_case(seat, *card, plan).await? })
            }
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
                self.payment(prompt.seat, &view.site().goods(), fee, None).await?.map(Action::Pay)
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
            && let Some(payment) = self.payment(seat, &account.goods, cost, view.own.slot).await?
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
            (Question::Plan, Query::Commit(card, plan)) => {
                legality::may_plan(&view, plan)?;
                legality::may_commit(&view, *card)?;
                ensure(plan.hire.is_none(), Refusal::BuildOrHire)
            }
            (Question::Produce, Query::Revise(..)) | (_, Query::Suggest) => Ok(()),
            _ => Err(Refusal::WrongQuestion),
        }
    }

    async fn preview(&self, seat: Seat, plan: &Plan) -> Fallible<Preview, C> {
        let view = self.view(seat);
        let site = self.site_after_moves(seat, plan).await?;
        let mut position = view.foreseen(&site, plan.worker, &plan.orders);
        let outlooks = Outlook::of_site(&site, position.market, position.hand);
        let bare = self.scenario(seat, plan, &position).await?;
        let spendable = view.own.hand - plan.orders.keep;
        let at_stake = cards_to_spend(view.cards, &site, spendable, most_spent(&position));
        position.market = PLENTY;
        let hoped = self.scenario(seat, plan, &position).await?;
        let hired = plan.hire.and_then(|hire| self.table.on_offer(hire.assistant));
        let cost = view
            .own
            .slot
            .map(|card| self.cards[card].cost)
            .or(hired.map(|assistant| assistant.cost));
        Ok(Preview { site, outlooks, hoped, bare, at_stake, cost })
    }

    async fn scenario(
        &self,
        seat: Seat,
        plan: &Plan,
        position: &Position,
    ) -> Fallible<Scenario, C> {
        let account = self.resolve(position).await?.account;
        let spendable = self.secrets[seat].hand - plan.orders.keep;
        let cards =
            cards_to_spend(&self.cards, self.table.site(seat), spendable, account.hand_spent);
        Ok(Scenario { account, cards })
    }

    /// The most coins that any worker and any orders could bring without `card`, given the moves.
    async fn best_case(&self, seat: Seat, card: CardId, plan: &Plan) -> Fallible<u32, C> {
        let site = self.site_after_moves(seat, plan).await?;
        let mut orders = Orders::default();
        orders.keep.insert(card);
        let workers =
            site.vacancies(&[]).iter().map(|spot| Some(Worker { spot, mode: Mode::Efficient }));
        let mut best = 0;
        for worker in workers.chain([None]) {
            let mut position = self.view(seat).foreseen(&site, worker, &orders);
            position.market = PLENTY;
            best = best.max(self.resolve(&position).await?.account.coins_after);
        }
        Ok(best)
    }

    async fn site_after_moves(&self, seat: Seat, plan: &Plan) -> Fallible<Site, C> {
        let mut site = self.table.site(seat).clone();
        if !plan.moves.is_empty() {
            site.move_assistants(&plan.moves);
            let fee =
                self.payment(seat, &site.goods(), plan.fee(), None).await?.unwrap_or_default();
            for (good, count) in fee.iter() {
                for _ in 0..count {
                    site.take_good(good);
                }
            }
        }
        Ok(site)
    }
}
