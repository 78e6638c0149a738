//! Applying a command: checked whole first, so that a refused one changes nothing.

use omg_model::{Account, Action, Command, Production, Prompt, Question, Refusal, Seat};

use super::{Fallible, Flow};
use crate::Decision;
use crate::crew::Crew;
use crate::legality::{self, ensure};
use crate::report::fingerprint;

impl<C: Crew> Flow<C> {
    /// Applies a player's command, and then whatever the rules decide for the players.
    pub(crate) async fn play(&mut self, command: &Command) -> Fallible<Result<(), Refusal>, C> {
        let verdict = self.apply(command).await?;
        if verdict.is_ok() {
            self.settle().await?;
        }
        Ok(verdict)
    }

    /// Applies one command and no more, even if the next decision is the resolver's.
    pub(crate) async fn apply(&mut self, command: &Command) -> Fallible<Result<(), Refusal>, C> {
        if let Err(refusal) = self.check(command) {
            return Ok(Err(refusal));
        }
        if let Action::Produce(production) = &command.action {
            match self.check_production(command.seat, production).await? {
                Ok(account) => self.carry_out(command, Some(&account)).await?,
                Err(refusal) => return Ok(Err(refusal)),
            }
        } else {
            self.carry_out(command, None).await?;
        }
        Ok(Ok(()))
    }

    /// Makes the pending decisions that are the resolver's to make.
    pub(crate) async fn settle(&mut self) -> Fallible<(), C> {
        while self.settle_one(|_| {}).await? {}
        Ok(())
    }

    /// Makes the pending decision and shows it to `witness`, if it is the resolver's to make.
    pub(crate) async fn settle_one(&mut self, witness: impl FnOnce(&Action)) -> Fallible<bool, C> {
        let is_resolvers =
            |prompt: &Prompt| self.table.rules().automatic && prompt.question != Question::Plan;
        let Some(prompt) = self.table.prompt.filter(is_resolvers) else { return Ok(false) };
        let (action, account) = if prompt.question == Question::Produce {
            let (production, account) = self.best_production(prompt.seat).await?;
            (Action::Produce(production), Some(account))
        } else {
            let Some(action) = self.suggest(prompt).await? else { return Ok(false) };
            (action, None)
        };
        witness(&action);
        self.carry_out(&prompt.answer(action), account.as_ref()).await?;
        Ok(true)
    }

    /// The pending prompt, if it is the one that `decision` names.
    pub(super) fn due(&self, decision: u32) -> Result<Prompt, Refusal> {
        let prompt = self.table.prompt.ok_or(Refusal::GameOver)?;
        ensure(prompt.decision == decision, Refusal::Stale)?;
        Ok(prompt)
    }

    /// Everything that can be checked without the resolver.
    fn check(&self, command: &Command) -> Result<(), Refusal> {
        let prompt = self.due(command.decision)?;
        ensure(prompt.seat == command.seat, Refusal::NotYourTurn)?;
        let view = self.view(prompt.seat);
        match (prompt.question, &command.action) {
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
        let account = self.crew.account(&self.position(seat), &production.steps).await?;
        Ok(account.and_then(|account| {
            let view = self.view(seat);
            ensure(
                (view.own.hand - view.own.orders.keep).covers(production.cards),
                Refusal::NotInHand,
            )?;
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

    /// Carries out a legal command. Production comes with its account.
    async fn carry_out(&mut self, command: &Command, account: Option<&Account>) -> Fallible<(), C> {
        let seat = command.seat;
        self.table.prompt = None;
        self.table.progress.decisions += 1;
        match &command.action {
            Action::SwapHand(swap) => self.swap_hand(seat, *swap).await?,
            Action::Commit(card) => self.commit(seat, *card),
            Action::Finalise(plan) => self.finalise(seat, plan),
            Action::Pay(payment) => self.pay_fee(seat, *payment).await?,
            Action::Discard(cards) => self.discard_half(seat, *cards).await?,
            Action::Produce(production) => {
                let account =
                    account.expect("production is accounted for before it is carried out");
                self.produce(seat, production, account).await?;
            }
        }
        self.advance().await?;
        if let Some(log) = &mut self.log {
            let fingerprint = fingerprint(&self.table, &self.secrets);
            log.decisions.push(Decision { command: command.clone(), fingerprint });
        }
        Ok(())
    }
}
