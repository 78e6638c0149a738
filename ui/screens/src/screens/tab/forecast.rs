//! The whole plan or draft in words, and the buttons that act on all of it.

use omg_model::{Buy, Draft, Edit, Goods, Rules, Spots, Work};
use omg_words::{coins, name, resources, tr};

use super::doubts::{self, Doubt};
use super::state::{Planning, State, Task};
use super::wording::{brings, buying, pays};
use super::{Action, Effects, Open, Purpose, Sheet, advice, confirm};
use crate::game::help::Help;
use crate::game::lesson::Hint;
use crate::game::plan::Confirmation;
use crate::parts::Art;
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, Remark, Tone};

shared_with_slint! {
    forecast;

    #[derive(Debug)]
    pub enum Message {
        /// Answers the game's question with things as they stand.
        Answer,
        ToggleForfeit,
        /// Takes an advised plan off the table.
        BackToMine,
        MostCoins,
        Clear,
        Undo,
        AskToSwap,
        Expand,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub task: TaskKind,
        pub title: String,
        pub remarks: Vec<Remark>,
        /// Those of this round, for a screen reader.
        pub spoken: String,
        /// One of them warns of something that the picture does not show.
        pub warns: bool,
        pub answer_label: String,
        /// Nothing is known to be wrong with the answer.
        pub is_ready: bool,
        pub answer_hinted: bool,
        pub forfeit_button: ButtonState,
        pub can_undo: bool,
        pub shows_advice: bool,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TaskKind { #[default] None, Swap, Plan, Pay, Produce, Discard }
}

pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    message: Message,
    help: Help,
) -> Option<Action> {
    match message {
        Message::Answer => return answer(tab, help),
        Message::ToggleForfeit => {
            tab.replan(effects, |next| (next.plan.worker, next.forfeits) = (None, !next.forfeits))
        }
        Message::BackToMine => advice::withdraw(tab, effects),
        Message::MostCoins => tab.lay_out(effects, |orders| orders.chains_off = Spots::NONE),
        Message::Clear => tab.revise(effects, Edit::Clear),
        Message::Undo => {
            if let Task::Produce { drafts, .. } = &mut tab.task {
                drafts.truncate(drafts.len().max(2) - 1);
            }
        }
        Message::AskToSwap => return Some(confirm::ask_to_swap()),
        Message::Expand => tab.open(Sheet::Forecast),
    }
    None
}

/// Whatever looks like a slip is asked about first.
fn answer(tab: &mut State, help: Help) -> Option<Action> {
    let view = tab.view()?;
    if tab.placing.is_some() {
        return Some(Action::toast(Toast::StillPlacing));
    }
    if lacks_worker(tab) {
        let may_rest = view.table.rules().may_forfeit;
        return Some(Action::toast(Toast::NoWorker { picks_mode: help.picks_mode, may_rest }));
    }
    let mut doubts = tab.draft().map(|draft| doubts::of_draft(&view, draft)).unwrap_or_default();
    let forecast = tab.planning().and_then(|planning| planning.forecast.as_ref());
    doubts.extend(forecast.filter(|_| help.forecast).into_iter().flat_map(doubts::of_plan));
    doubts.retain(|doubt| help.tips || !matches!(doubt, Doubt::PointsLeft { .. }));
    if doubts.is_empty() || tab.past.is_some() {
        return confirm::update(tab, Confirmation::Insist);
    }
    Some(confirm::ask_about(&doubts))
}

pub(super) fn lacks_worker(tab: &State) -> bool {
    tab.planning().zip(tab.view()).is_some_and(|(Planning { intention, .. }, view)| {
        !intention.has_job() && !view.site().vacancies(&intention.plan.moves).is_empty()
    })
}

pub(crate) fn view(open: &Open) -> View {
    let answer_hinted = open.is_hinted(Hint::Answer);
    let mut view = View { answer_hinted, is_ready: true, ..View::default() };
    view.remarks.extend(open.rating());
    let hand = |cards| resources(open.view.cards.resources(cards));
    (view.task, view.title, view.answer_label) = match &open.tab.task {
        Task::Plan(planning) => {
            open.plan(&mut view, planning);
            let builds = open.tab.build().is_some();
            let label = if builds { tr!("Build and finalise") } else { tr!("Finalise plan") };
            let title = if view.shows_advice { tr!("The advised plan") } else { tr!("Your plan") };
            (TaskKind::Plan, title, label)
        }
        Task::Produce { drafts, .. } => {
            if let Some(draft) = drafts.last() {
                open.draft(&mut view, draft);
            }
            view.can_undo = drafts.len() > 1;
            (TaskKind::Produce, tr!("Your production"), tr!("Confirm"))
        }
        Task::Swap { .. } => {
            let text = tr!("As resources, your hand is {}.", hand(open.view.own.hand));
            view.say(Art::MarksCards, Tone::Plain, text);
            (TaskKind::Swap, tr!("Your hand"), tr!("Keep hand"))
        }
        Task::Pay { fee, payment } => {
            view.paying(Art::MarksCoin, &tr!("The fee"), *fee, payment);
            (TaskKind::Pay, tr!("Your payment"), tr!("Pay"))
        }
        Task::Discard { cards, .. } => {
            view.say(Art::GlyphsTrash, Tone::Plain, tr!("You have marked {}.", hand(*cards)));
            (TaskKind::Discard, tr!("Your discards"), tr!("Discard them"))
        }
    };
    match open.purpose {
        Purpose::Board => view.answer_label = tr!("Play on"),
        Purpose::Exercise(None) => view.answer_label = tr!("Next"),
        Purpose::Game | Purpose::Exercise(Some(_)) => {}
    }
    view.spoken = Vec::from_iter(view.remarks.iter().map(|remark| remark.text.as_str())).join(" ");
    if let Some(planning) = open.tab.planning() {
        view.warns |= !planning.hindsight.kept_from.is_empty();
        view.remarks.extend(open.standing(planning));
    }
    view
}

impl View {
    fn say(&mut self, art: Art, tone: Tone, text: String) {
        self.remarks.push(Remark::new(art, tone, text));
    }

    fn warn(&mut self, tone: Tone, text: String) {
        self.warns = true;
        self.say(Art::GlyphsWarning, tone, text);
    }

    fn paying(&mut self, art: Art, what: &str, cost: u8, payment: &Goods) {
        let tone = if payment.coins() >= cost.into() { Tone::Warn } else { Tone::Bad };
        self.say(
            art,
            tone,
            tr!("{} costs {}: you pay {}.", what, coins(cost.into()), pays(payment, cost)),
        );
    }
}

impl Open<'_> {
    fn plan(&self, view: &mut View, planning: &Planning) {
        let (plan, on) = (&planning.intention.plan, planning.intention.forfeits);
        view.forfeit_button =
            ButtonState { on, ..ButtonState::shown_if(self.view.table.rules().may_forfeit) };
        view.shows_advice = planning.set_aside.is_some();
        let is_too_dear = |doubt: &Doubt| matches!(doubt, Doubt::TooDear { .. });
        view.warns = self.forecast().is_some_and(|it| doubts::of_plan(it).iter().any(is_too_dear));
        view.is_ready = !view.warns && !lacks_worker(self.tab);
        if let Some(ending) = self.ending() {
            view.say(Art::GlyphsFlag, Tone::Warn, ending);
        }
        if on {
            view.say(Art::GlyphsRest, Tone::Warn, tr!("Your worker sits this round out."));
        } else if plan.worker.is_none() {
            view.say(Art::PeopleEfficient, Tone::Warn, tr!("Your worker has no building yet."));
        }
        if plan.fee() > 0 {
            let text = tr!("Moving costs {}, paid first.", coins(plan.fee().into()));
            view.say(Art::PeopleAssistant, Tone::Plain, text);
        }

        let Some(possible) = self.forecast().map(|forecast| &forecast.plan) else { return };
        view.remarks.extend(self.production(possible));
        view.remarks.extend(self.purchase(possible, self.ghost().as_ref()));
        let payment = possible.all.iter().find_map(|case| case.payment).unwrap_or_default();
        if payment.iter().any(|(good, _)| plan.orders.keep_goods.contains(good)) {
            view.warn(Tone::Warn, tr!("Some kept goods pay, as the others are not enough."));
        }
        view.remarks.extend(self.supplies());
        for Remark { tone, text, .. } in self.contests(possible) {
            view.warn(tone, text);
        }
        let hired = plan.hire.and_then(|hire| self.view.table.on_offer(hire.assistant));
        if hired.is_some_and(|assistant| omg_turn::may_be_outbid(&self.view, &assistant)) {
            let rival = self.rival().name;
            view.warn(Tone::Warn, tr!("{} goes first, and may hire them before you.", rival));
        }
        // After the final round a card is worth nothing.
        let is_worth_a_tip = self.help.tips && !self.view.table.is_final_round();
        if let Some(warning) = self.squandered(possible).filter(|_| is_worth_a_tip) {
            view.warn(Tone::Bad, warning);
        }
        view.remarks.extend(self.burning(possible));
        if possible.piles_are_low {
            view.warn(Tone::Warn, tr!("The piles are low, so hands may be halved first."));
        }
    }

    /// That the card being built brings the end nearer, if it does.
    pub(super) fn ending(&self) -> Option<String> {
        let (table, enough) = (self.view.table, Rules::BUILDINGS_TO_END);
        let is_last =
            self.tab.build().is_some() && self.view.site().buildings().len() + 1 == enough;
        (is_last && table.last_round.is_none_or(|last| last > table.round + 1)).then(|| {
            tr!("With this you have {} buildings, so the next round is the final one.", enough)
        })
    }

    fn draft(&self, view: &mut View, draft: &Draft) {
        view.say(Art::MarksCoin, Tone::Good, tr!("Makes {}.", brings(&draft.account)));
        match draft.production.purchase.zip(draft.cost) {
            Some((purchase, cost)) => {
                let card = self.view.own.slot.filter(|_| purchase.buy == Buy::Build);
                let (art, what) = buying(card.map(|card| &self.view.cards[card]));
                view.paying(art, &what, cost, &purchase.payment);
            }
            None if self.view.own.slot.is_some() => {
                let text = tr!("You build nothing, and take your card back.");
                view.say(Art::MarksHammer, Tone::Warn, text);
            }
            None => view.say(Art::MarksHammer, Tone::Plain, tr!("You buy nothing.")),
        }
        if let Some(ending) = self.ending() {
            view.say(Art::GlyphsFlag, Tone::Warn, ending);
        }
        // The rest of the work is under its own building.
        for idle in draft.account.work.iter().filter(|work| matches!(work, Work::Idle { .. })) {
            view.say(Art::GlyphsCross, Tone::Bad, omg_words::work_in(&draft.account, idle));
        }
        if !draft.production.cards.is_empty() {
            let names = name::cards(self.view.cards.faces(draft.production.cards));
            view.say(Art::MarksCards, Tone::Plain, tr!("Spends from your hand: {}.", names));
        }
    }
}
