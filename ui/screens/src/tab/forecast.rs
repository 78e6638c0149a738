//! What the whole plan or draft would bring, and the button that ends the turn.

use omg_model::{Account, Action, Buy, Draft, Edit, Goods, Preview, Work};
use omg_words::{cards, coins, goods, name, percent, resources, tr};

use super::state::{Intention, Planning, State, Task};
use super::{Hint, Open, Reaction};
use crate::effect::Effects;
use crate::parts::{ButtonState, Remark, Tone};
use crate::shell::Toast;
use crate::{App, Sheet, art};

shared_with_slint! {
    forecast;

    #[derive(Debug)]
    pub enum Message {
        /// Answers the game's question with things as they stand.
        Answer,
        ToggleForfeit,
        MostCoins,
        Clear,
        Undo,
        AskToSwap,
        OpenPayment,
        Expand,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub task: TaskKind,
        pub title: String,
        pub remarks: Vec<Remark>,
        /// Their gist, for a small panel.
        pub brief: String,
        pub teaching: bool,
        pub answer_label: String,
        pub answer_hinted: bool,
        pub forfeit_button: ButtonState,
        pub can_undo: bool,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TaskKind { #[default] None, Swap, Plan, Pay, Produce, Discard }
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Reaction> {
    match message {
        Message::Answer => return answer(tab),
        Message::ToggleForfeit => {
            tab.replan(effects, |next| (next.plan.worker, next.forfeits) = (None, !next.forfeits))
        }
        Message::MostCoins => tab.revise(effects, Edit::Best),
        Message::Clear => tab.revise(effects, Edit::Clear),
        Message::Undo => {
            if let Task::Produce { drafts } = &mut tab.task {
                drafts.truncate(drafts.len().max(2) - 1);
            }
        }
        Message::AskToSwap => return Some(Reaction::Open(Sheet::Swap)),
        Message::OpenPayment => return Some(Reaction::Open(Sheet::Payment)),
        Message::Expand => return Some(Reaction::Open(Sheet::Forecast)),
    }
    None
}

/// A worker left at home, or a card left unbuilt, is more likely a slip than a choice.
fn answer(tab: &State) -> Option<Reaction> {
    let view = tab.view()?;
    Some(Reaction::Decide(match &tab.task {
        Task::Swap { .. } => Action::SwapHand(false),
        Task::Pay { payment, .. } => Action::Pay(*payment),
        Task::Discard { cards, .. } => Action::Discard(*cards),
        Task::Plan(planning) => {
            let Intention { plan, forfeits } = planning.intention.clone();
            let could_work = !view.site().vacancies(&plan.moves).is_empty();
            if view.table.rules().may_forfeit && could_work && plan.worker.is_none() && !forfeits {
                return Some(Reaction::Refuse(Toast::NoWorker));
            }
            Action::Finalise(plan)
        }
        Task::Produce { drafts } => {
            let Draft { production, account, .. } = drafts.last()?;
            let unbuilt = view.own.slot.filter(|_| production.purchase.is_none());
            match unbuilt.map(|card| view.cards[card]) {
                Some(card) if account.coins_after >= card.cost.into() => {
                    return Some(Reaction::Open(Sheet::Unbuilt(card)));
                }
                _ => Action::Produce(production.clone()),
            }
        }
    }))
}

pub(crate) fn view(app: &App) -> View {
    let Some(open) = Open::of(app) else { return View::default() };
    let teaching = open.aids.step.is_some();
    let mut view =
        View { teaching, answer_hinted: open.is_hinted(Hint::Answer), ..View::default() };
    if let Some((step, _)) = &open.aids.step {
        view.stress("glyphs/bulb", Tone::Warn, tr!("Next: {}", step));
    }
    let as_resources = |cards| resources(open.view.cards.resources(cards));
    (view.task, view.title, view.answer_label) = match &open.tab.task {
        Task::Plan(planning) => {
            open.plan(&mut view, planning);
            (TaskKind::Plan, tr!("Your plan"), tr!("Finalise plan"))
        }
        Task::Produce { drafts } => {
            drafts.last().into_iter().for_each(|draft| open.draft(&mut view, draft));
            view.can_undo = drafts.len() > 1;
            (TaskKind::Produce, tr!("Your production"), tr!("Confirm"))
        }
        Task::Swap { .. } => {
            let text = tr!("As resources, your hand is {}.", as_resources(open.view.own.hand));
            view.stress("marks/cards", Tone::Plain, text);
            (TaskKind::Swap, tr!("Your hand"), tr!("Keep hand"))
        }
        Task::Pay { fee, payment } => {
            view.paying("marks/coin", &tr!("The fee"), *fee, payment);
            (TaskKind::Pay, tr!("Your payment"), tr!("Pay"))
        }
        Task::Discard { count, cards: marked } => {
            let tone = if marked.len() == usize::from(*count) { Tone::Good } else { Tone::Bad };
            let (due, kinds) = (cards((*count).into()), as_resources(*marked));
            let text =
                tr!("You must discard {}, and have marked {}: {}.", due, marked.len(), kinds);
            view.stress("glyphs/trash", tone, text);
            (TaskKind::Discard, tr!("Your discards"), tr!("Discard them"))
        }
    };
    view
}

impl View {
    fn say(&mut self, art: &str, tone: Tone, text: String) {
        self.remarks.push(Remark { art: art.into(), text, tone });
    }

    /// A remark that a small panel shows too.
    fn stress(&mut self, art: &str, tone: Tone, text: String) {
        self.abridge(&text);
        self.say(art, tone, text);
    }

    fn abridge(&mut self, text: &str) {
        if !self.brief.is_empty() {
            self.brief.push('\n');
        }
        self.brief.push_str(text);
    }

    fn paying(&mut self, art: &str, what: &str, cost: u8, payment: &Goods) {
        let (paid, worth) = (goods(payment), payment.coins());
        let tone = if worth >= cost.into() { Tone::Warn } else { Tone::Bad };
        self.stress(art, tone, tr!("{} costs {}: you pay {}, worth {}.", what, cost, paid, worth));
    }
}

impl Open<'_> {
    fn plan(&self, view: &mut View, planning: &Planning) {
        let (plan, on) = (&planning.intention.plan, planning.intention.forfeits);
        view.forfeit_button =
            ButtonState { on, ..ButtonState::shown_if(self.view.table.rules().may_forfeit) };
        let Some(preview) = &planning.preview else { return };
        if on {
            view.stress("people/sloppy", Tone::Warn, tr!("Your worker sits this round out."));
        } else if plan.worker.is_none() && !view.teaching {
            view.stress("people/efficient", Tone::Warn, tr!("Your worker has no building yet."));
        }
        if plan.fee() > 0 {
            let text = tr!("Moving costs {}, paid first.", coins(plan.fee().into()));
            view.say("people/assistant", Tone::Plain, text);
        }

        let odds = planning.odds.as_ref().filter(|_| self.aids.odds);
        let [hoped, bare] = [&preview.hoped.account, &preview.bare.account].map(Account::gain);
        if hoped == bare && hoped > 0 {
            let text = tr!("Sure to bring {}: {}.", coins(hoped), made(&preview.bare.account));
            view.stress("glyphs/check", Tone::Good, text);
        } else if hoped > 0 {
            let text =
                tr!("If all starts: {}, adding {}.", made(&preview.hoped.account), coins(hoped));
            view.say("marks/sun", Tone::Good, text);
            let text = tr!("If the sunset adds nothing: {}.", coins(bare));
            view.say("marks/half-sun", Tone::Plain, text);
            let expected = odds.map(|odds| match format!("{:.1}", odds.expected_coins) {
                coins if odds.approximate => tr!("Expected: about {} coins.", coins),
                coins => tr!("Expected: {} coins.", coins),
            });
            let gist = tr!("If all starts: +{}. If the sunset adds nothing: +{}.", hoped, bare);
            view.abridge(&[gist].into_iter().chain(expected.clone()).collect::<Vec<_>>().join(" "));
            expected.into_iter().for_each(|text| view.say("glyphs/dice", Tone::Plain, text));
        }
        self.planned_purchase(view, preview, odds.and_then(|odds| odds.pay_chance));
    }

    fn planned_purchase(&self, view: &mut View, preview: &Preview, chance: Option<f64>) {
        let Some(cost) = preview.cost.map(u32::from) else { return };
        let (art, what) = self.buying(self.view.own.slot.is_some());
        let (price, best) = (coins(cost), preview.hoped.account.coins_after);
        let (tone, text) = match chance.map(percent) {
            _ if preview.bare.account.coins_after >= cost => {
                (Tone::Good, tr!("{} costs {}, and you can pay.", what, price))
            }
            _ if best < cost => {
                (Tone::Bad, tr!("{} costs {}, but you would have {} at best.", what, price, best))
            }
            Some(chance) => {
                (Tone::Warn, tr!("{} costs {}, with a {} chance of paying.", what, price, chance))
            }
            None => (Tone::Warn, tr!("{} costs {}, so you need the sunset's help.", what, price)),
        };
        view.stress(art, tone, text);
    }

    fn draft(&self, view: &mut View, draft: &Draft) {
        let (before, after) = (draft.account.coins_before, draft.account.coins_after);
        view.abridge(&tr!("Makes {}: {} → {}.", made(&draft.account), before, coins(after)));
        view.say("marks/coin", Tone::Good, tr!("Coins: {} → {}", before, after));
        match draft.production.purchase.zip(draft.cost) {
            Some((purchase, cost)) => {
                let (art, what) = self.buying(purchase.buy == Buy::Build);
                view.paying(art, &what, cost, &purchase.payment);
            }
            None if self.view.own.slot.is_some() => {
                let text = tr!("You build nothing, and take your card back.");
                view.stress("marks/hammer", Tone::Warn, text);
            }
            None => view.stress("marks/hammer", Tone::Plain, tr!("You buy nothing.")),
        }
        for work in &draft.account.work {
            let (art, tone) = match work {
                Work::Idle { .. } => ("glyphs/cross".into(), Tone::Bad),
                _ => (art::good(work.producer().good()), Tone::Plain),
            };
            view.say(&art, tone, omg_words::work(work));
        }
    }

    /// The picture and the name of a purchase.
    fn buying(&self, builds: bool) -> (&'static str, String) {
        match self.view.own.slot.filter(|_| builds) {
            Some(card) => ("marks/hammer", name::card(&self.view.cards[card])),
            None => ("people/assistant", tr!("The assistant")),
        }
    }
}

fn made(account: &Account) -> String {
    goods(&account.work.iter().map(|work| (work.producer().good(), work.made())).collect())
}
