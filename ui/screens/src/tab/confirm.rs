//! The steps that cannot be undone ask first.

use omg_model::{Action, Card, CardId};
use omg_words::{coins, name, tr};

use super::state::State;
use super::{Open, Reaction, Tap, forecast};
use crate::parts::Tile;
use crate::piece::Piece;
use crate::{App, Sheet};

shared_with_slint! {
    confirm;

    #[derive(Debug)]
    pub enum Message {
        Commit { card: CardId },
        CommitAndFinalise { card: CardId },
        Swap,
        BuyNothing,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub card: Tile,
        pub text: String,
        pub alert: String,
        pub may_finalise: bool,
    }
}

pub(super) fn update(tab: &mut State, message: Message) -> Option<Reaction> {
    Some(Reaction::Decide(match message {
        Message::Commit { card } => Action::Commit(card),
        Message::CommitAndFinalise { card } => {
            tab.deferred.push_back(Tap::Forecast(forecast::Message::Answer));
            Action::Commit(card)
        }
        Message::Swap => Action::SwapHand(true),
        Message::BuyNothing => Action::Produce(tab.draft()?.production.clone()),
    }))
}

pub(crate) fn view(app: &App) -> View {
    let Some(open) = Open::of(app) else { return View::default() };
    match app.sheets.last() {
        Some(&Sheet::Commit { card, best_case }) => open.commit(card, best_case),
        Some(Sheet::Unbought(Some(card))) => View {
            text: tr!(
                "You can pay for the {}. To build it, go back, tap your slot and press Build it.",
                name::card(card)
            ),
            ..View::default()
        },
        Some(Sheet::Unbought(None)) => View {
            text: tr!(
                "You can hire an assistant. To do so, go back, tap one marked For hire and press Hire them."
            ),
            ..View::default()
        },
        _ => View::default(),
    }
}

impl Open<'_> {
    fn commit(&self, card: Card, best_case: u32) -> View {
        let intention = self.tab.planning().map(|planning| &planning.intention);
        let has_job = intention.is_some_and(|it| it.plan.worker.is_some() || it.forfeits);
        let (mut sentences, mut alert) = (Vec::new(), String::new());
        if self.aids.forecast && best_case < card.cost.into() {
            let (cost, best) = (coins(card.cost.into()), coins(best_case));
            alert = tr!(
                "You cannot pay {} this round: even in the best case you will have {}. \
                 Unpaid, it returns to your hand afterwards.",
                cost,
                best
            );
        } else if let Some((_, trial)) = self.trial() {
            let purchase = self.purchase(trial, Some(&card));
            let remarks =
                purchase.into_iter().chain(self.contests(trial)).map(|remark| remark.text);
            sentences
                .extend(remarks.chain([self.production(trial).1]).filter(|text| !text.is_empty()));
            sentences.extend((!has_job).then(|| tr!("Your worker has no building yet.")));
        }
        sentences
            .push(tr!("The card is locked face down for this round, and is no longer a resource."));
        View {
            card: Piece::Card(card).tile(self.view.table.rules()),
            text: sentences.join("\n\n"),
            may_finalise: has_job && !self.tab.is_taught,
            alert,
        }
    }
}
