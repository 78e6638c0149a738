//! The steps that cannot be undone ask first.

use omg_model::Action::{Commit, SwapHand};
use omg_model::{Card, CardId};
use omg_strategy::Forecast;
use omg_words::{coins, tr};

use super::state::State;
use super::{Action, Doubt, Open, Sheet, Tap, forecast};
use crate::parts::Tile;
use crate::parts::tiles::Piece;

shared_with_slint! {
    confirm;

    #[derive(Debug)]
    pub enum Message {
        Commit { card: CardId },
        CommitAndFinalise { card: CardId },
        Swap,
        /// Ends the turn in spite of the doubts.
        Insist,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub card: Tile,
        pub text: String,
        pub alert: String,
        pub may_finalise: bool,
        pub title: String,
        pub insist_label: String,
    }
}

pub(super) fn update(tab: &mut State, message: Message) -> Option<Action> {
    tab.sheets.clear();
    Some(Action::Decide(match message {
        Message::Commit { card } => Commit(card),
        Message::CommitAndFinalise { card } => {
            tab.deferred.push_back(Tap::Forecast(forecast::Message::Answer));
            Commit(card)
        }
        Message::Swap => SwapHand(true),
        Message::Insist => tab.action()?,
    }))
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(open) = open else { return View::default() };
    match open.tab.sheet() {
        Some(&Sheet::Commit { card, best_case }) => open.commit(card, best_case),
        Some(Sheet::Doubts(doubts)) => {
            let (title, insist_label) = match doubts[..] {
                [Doubt::Wasteful { .. }, ..] => (tr!("Spend these cards?"), tr!("Confirm anyway")),
                _ => (tr!("Buy nothing?"), tr!("Buy nothing")),
            };
            let text = Vec::from_iter(doubts.iter().map(Doubt::words)).join("\n\n");
            View { title, insist_label, text, ..View::default() }
        }
        _ => View::default(),
    }
}

impl Open<'_> {
    fn commit(&self, card: Card, best_case: u32) -> View {
        let has_job = self.tab.planning().is_some_and(|planning| planning.intention.has_job());
        let (mut sentences, mut alert) = (Vec::from_iter(self.ending()), String::new());
        if self.help.forecast && best_case < card.cost.into() {
            let (cost, best) = (coins(card.cost.into()), coins(best_case));
            alert = tr!(
                "You cannot pay {} this round: even in the best case you will have {}. \
                 Unpaid, it returns to your hand afterwards.",
                cost,
                best
            );
        } else if let Some(Forecast { plan, .. }) = self.forecast() {
            let purchase = self.purchase(plan, Some(&card));
            let remarks = purchase.into_iter().chain(self.contests(plan)).map(|remark| remark.text);
            sentences
                .extend(remarks.chain([self.production(plan).1]).filter(|text| !text.is_empty()));
            sentences.extend((!has_job).then(|| tr!("Your worker has no building yet.")));
        }
        sentences
            .push(tr!("The card is locked face down for this round, and is no longer a resource."));
        View {
            card: Piece::Card(card).tile(self.view.table.rules()),
            text: sentences.join("\n\n"),
            may_finalise: has_job && self.step.is_none(),
            alert,
            ..View::default()
        }
    }
}
