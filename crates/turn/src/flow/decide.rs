//! Applies commands. Each command is fully checked first, so a refused command changes nothing.

use omg_model::{Account, Action, Command, Production, Prompt, Question, Refusal, Seat};
use omg_production::Line;

use super::{Fallible, Flow};
use crate::Decision;
use crate::collaborators::Collaborators;
use crate::legality::{self, ensure};
use crate::report::fingerprint;

impl<C: Collaborators> Flow<C> {
    /// Applies a player's command, and then any decisions that the resolver makes for the players.
    pub(crate) async fn play(&mut self, command: &Command) -> Fallible<Result<(), Refusal>, C> {
        let verdict = self.apply(command).await?;
        if verdict.is_ok() {
            self.settle().await?;
        }
        Ok(verdict)
    }

    /// Applies one command and no more, even if the next decision is the resolver's.
    pub(crate) async fn apply(&mut self, command: &Command) -> Fallible<Result<(), Refusal>, C> {
        match self.due(command.decision) {
            Ok(prompt) if prompt.seat == command.seat => {
                Ok(self.answer(prompt, &command.action).await?.map_err(|refusal| *refusal))
            }
            Ok(_) => Ok(Err(Refusal::NotYourTurn)),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// Applies an answer to the pending `prompt`. A refusal is boxed, since it is large and rare.
    pub(crate) async fn answer(
        &mut self,
        prompt: Prompt,
        action: &Action,
    ) -> Fallible<Result<(), Box<Refusal>>, C> {
        self.collaborators.set_seat(Some(prompt.seat));
        if let Err(refusal) = self.check(prompt, action) {
            return Ok(Err(refusal.into()));
        }
        let seat = prompt.seat;
        match action {
            Action::Commit(card) => self.take_decision().commit(seat, *card),
            Action::Finalise(plan) => self.take_decision().finalise(seat, plan),
            Action::SwapHand(swap) => self.take_decision().swap_hand(seat, *swap).await?,
            Action::Pay(payment) => self.take_decision().pay_fee(seat, *payment).await?,
            Action::Discard(cards) => self.take_decision().discard_half(seat, *cards).await?,
            Action::Produce(production) => match self.check_production(seat, production).await? {
                Ok(account) => self.take_decision().produce(seat, production, &account).await?,
                Err(refusal) => return Ok(Err(refusal.into())),
            },
        }
        if !self.ask() {
            self.advance().await?;
        }
        self.record(|| prompt.answer(action.clone()));
        Ok(Ok(()))
    }

    /// Lets the resolver decide until a player must decide, or the game is over.
    pub(crate) async fn settle(&mut self) -> Fallible<(), C> {
        while self.settle_one(|_| {}).await? {}
        Ok(())
    }

    /// Lets the resolver make the pending decision, if the rules leave it to the resolver. Returns
    /// whether a decision was made. If the decision is a production, `witness` is called with it.
    pub(crate) async fn settle_one(
        &mut self,
        witness: impl FnOnce(&Production),
    ) -> Fallible<bool, C> {
        let is_resolvers =
            |prompt: &Prompt| self.table.rules().automatic && prompt.question != Question::Plan;
        let Some(prompt) = self.table.prompt.filter(is_resolvers) else { return Ok(false) };
        self.collaborators.set_seat(Some(prompt.seat));
        if prompt.question != Question::Produce {
            let Some(action) = self.suggest(prompt).await? else { return Ok(false) };
            return Ok(self.answer(prompt, &action).await?.is_ok());
        }
        // The resolver's line comes with its account, so it needs no checking.
        let view = self.view(prompt.seat);
        let area = &self.table.areas[prompt.seat];
        let orders = &view.own.orders;
        // This repeats `Self::position` to avoid moving the result, on the engine's hottest path.
        let mut position = view.bare_position(orders);
        position.set_site(&area.site, area.worker, orders.chains_off);
        let mut line = Line::default();
        self.collaborators.resolve(&position, &mut line).await?;
        let mut production = Production { steps: line.steps, ..Production::default() };
        self.complete(prompt.seat, &mut production, &line.account, orders).await?;
        witness(&production);
        self.take_decision().produce(prompt.seat, &production, &line.account).await?;
        if !self.ask() {
            self.advance().await?;
        }
        self.record(|| prompt.answer(Action::Produce(production.clone())));
        Ok(true)
    }

    /// The pending prompt, if it is the one that `decision` names.
    pub(super) fn due(&self, decision: u32) -> Result<Prompt, Refusal> {
        let prompt = self.table.prompt.ok_or(Refusal::GameOver)?;
        ensure(prompt.decision == decision, Refusal::Stale)?;
        Ok(prompt)
    }

    /// Makes all the checks of an action that do not need the resolver.
    #[inline]
    fn check(&self, prompt: Prompt, action: &Action) -> Result<(), Refusal> {
        let view = self.view(prompt.seat);
        match (prompt.question, action) {
            (Question::SwapHand, Action::SwapHand(_)) | (Question::Produce, Action::Produce(_)) => {
                Ok(())
            }
            (Question::Plan, Action::Commit(card)) => legality::may_commit(&view, *card),
            (Question::Plan, Action::Finalise(plan)) => legality::may_finalise(&view, plan),
            (Question::PayForMoves { fee }, Action::Pay(payment)) => {
                legality::may_pay(&view.site().goods(), payment, fee)
            }
            (Question::Discard { count }, Action::Discard(cards)) => {
                legality::may_discard(&view, *cards, count)
            }
            _ => Err(Refusal::WrongQuestion),
        }
    }

    async fn check_production(
        &self,
        seat: Seat,
        production: &Production,
    ) -> Fallible<Result<Account, Refusal>, C> {
        let view = self.view(seat);
        let orders = self.view(seat).binding_orders();
        let position = self.position(seat, &orders);
        let account = self.collaborators.account(&position, &production.steps).await?;
        Ok(account.and_then(|account| {
            ensure((view.own.hand - orders.keep).covers(production.cards), Refusal::NotInHand)?;
            ensure(
                view.cards.resources(production.cards) == account.hand_spent,
                Refusal::WrongCards,
            )?;
            if view.table.rules().automatic {
                let affordable = |&buy: &_| {
                    legality::price(&view, buy).is_ok_and(|cost| account.coins_after >= cost.into())
                };
                let due = legality::planned_buy(&view).filter(affordable);
                ensure(
                    production.purchase.map(|purchase| purchase.buy) == due,
                    Refusal::NotAsPlanned,
                )?;
            }
            if let Some(purchase) = &production.purchase {
                legality::may_pay(
                    &account.goods,
                    &purchase.payment,
                    legality::price(&view, purchase.buy)?,
                )?;
            }
            Ok(account)
        }))
    }

    /// Clears the prompt and counts the decision. Call this just before carrying out a legal
    /// answer.
    #[inline]
    fn take_decision(&mut self) -> &mut Self {
        self.table.prompt = None;
        self.table.progress.decisions += 1;
        self
    }

    /// Logs a command with the game's fingerprint. Call this after the game has advanced to the
    /// next decision.
    #[inline]
    fn record(&mut self, command: impl FnOnce() -> Command) {
        if let Some(log) = &mut self.log {
            let fingerprint = fingerprint(&self.table, &self.secrets);
            log.decisions.push(Decision { command: command(), fingerprint });
        }
    }
}
