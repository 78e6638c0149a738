//! What the whole plan or draft would bring, and the button that ends the turn.

use omg_model::{Buy, CardId, Draft, Edit, Goods, Rules, Work};
use omg_words::{cards, coins, name, resources, tr};

use super::state::{Planning, State, Task};
use super::wording::{brings, buying, pays};
use super::{Action, Effects, Open, Sheet, advice, doubts};
use crate::game::help::Help;
use crate::game::lesson::Hint;
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, Remark, Tone};

shared_with_slint! {
    forecast;

    #[derive(Debug)]
    pub enum Message {
        /// Answers the game's question with things as they stand.
        Answer,
        ToggleForfeit,
        /// Takes the advised plan that is on the table, or goes back to the player's own.
        SettleAdvice { is_taken: bool },
        Keep { card: CardId },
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
        /// Those that matter most, for a screen reader.
        pub brief: String,
        /// As many of those as a small panel has room for.
        pub gist: String,
        pub teaching: bool,
        pub answer_label: String,
        pub answer_hinted: bool,
        pub forfeit_button: ButtonState,
        /// For a valuable card that would go for little.
        pub keep_button: ButtonState,
        pub keep_card: u8,
        pub can_undo: bool,
        pub shows_advice: bool,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TaskKind { #[default] None, Swap, Plan, Pay, Produce, Discard }
}

/// With a last few words, these fill a small panel's three lines.
const GIST_LETTERS: usize = 180;

pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    message: Message,
    help: Help,
) -> Option<Action> {
    match message {
        Message::Answer => return answer(tab, effects, help),
        Message::ToggleForfeit => {
            tab.replan(effects, |next| (next.plan.worker, next.forfeits) = (None, !next.forfeits))
        }
        Message::Keep { card } => tab.replan(effects, |next| next.plan.orders.keep.insert(card)),
        Message::SettleAdvice { is_taken } => _ = advice::settle(tab, effects, is_taken),
        Message::MostCoins => tab.revise(effects, Edit::Best),
        Message::Clear => tab.revise(effects, Edit::Clear),
        Message::Undo => {
            if let Task::Produce { drafts } = &mut tab.task {
                drafts.truncate(drafts.len().max(2) - 1);
            }
        }
        Message::AskToSwap => tab.open(Sheet::Swap),
        Message::OpenPayment => tab.open(Sheet::Payment),
        Message::Expand => tab.open(Sheet::Forecast),
    }
    None
}

/// A build on show must first be committed, which asks. So does whatever looks like a slip.
fn answer(tab: &mut State, effects: &mut Effects, help: Help) -> Option<Action> {
    let view = tab.view()?;
    if tab.placing.is_some() {
        return Some(Action::Toast(Toast::StillPlacing));
    }
    let mut doubts = tab.draft().map(|draft| doubts::of_draft(&view, draft)).unwrap_or_default();
    if let Some(Planning { intention, forecast, .. }) = tab.planning() {
        let could_work = !view.site().vacancies(&intention.plan.moves).is_empty();
        if view.table.rules().may_forfeit && could_work && !intention.has_job() {
            return Some(Action::Toast(Toast::NoWorker { picks_mode: help.picks_mode }));
        }
        if let Some(card) = intention.build {
            tab.ask_to_commit(effects, card);
            return None;
        }
        doubts.extend(forecast.iter().filter(|_| help.forecast).flat_map(doubts::of_plan));
    }
    if !doubts.is_empty() {
        tab.open(Sheet::Doubts(doubts));
        return None;
    }
    tab.sheets.clear();
    tab.action().map(Action::Decide)
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(open) = open else { return View::default() };
    let teaching = open.step.is_some();
    let mut view =
        View { teaching, answer_hinted: open.is_hinted(Hint::Answer), ..View::default() };
    if let Some((step, _)) = &open.step {
        view.stress("glyphs/bulb", Tone::Warn, tr!("Next: {}", step));
    }
    let as_resources = |cards| resources(open.view.cards.resources(cards));
    (view.task, view.title, view.answer_label) = match &open.tab.task {
        Task::Plan(planning) => {
            view.title = tr!("Your plan");
            open.plan(&mut view, planning);
            (TaskKind::Plan, view.title.clone(), tr!("Finalise plan"))
        }
        Task::Produce { drafts } => {
            if let Some(draft) = drafts.last() {
                open.draft(&mut view, draft);
            }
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
        self.remarks.push(Remark::new(art, tone, text));
    }

    /// A remark that a small panel shows too.
    fn stress(&mut self, art: &str, tone: Tone, text: String) {
        self.abridge(&text);
        self.say(art, tone, text);
    }

    fn abridge(&mut self, text: &str) {
        if !self.brief.is_empty() && !text.is_empty() {
            self.brief.push(' ');
        }
        let fits = |text: &str| text.chars().count() <= GIST_LETTERS;
        if fits(self.brief.trim_end()) {
            self.gist = format!("{}{text}", self.brief);
            if !fits(&self.gist) && !self.brief.is_empty() {
                self.gist = format!("{}{}", self.brief, tr!("Tap for more."));
            }
        }
        self.brief.push_str(text);
    }

    fn paying(&mut self, art: &str, what: &str, cost: u8, payment: &Goods) {
        let tone = if payment.coins() >= cost.into() { Tone::Warn } else { Tone::Bad };
        self.stress(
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
        let card = self.tab.build().map(|card| self.view.cards[card]);
        if let Some(card) = card.filter(|_| planning.intention.build.is_some()) {
            view.title = tr!("If you build: {}", name::card(&card));
            view.abridge(&tr!("If you build it:"));
        }
        view.shows_advice = planning.set_aside.is_some();
        if planning.set_aside.as_ref().is_some_and(|(_, advised)| *advised == planning.intention) {
            view.title = tr!("The advised plan");
        }
        if let Some(ending) = self.ending() {
            view.stress("marks/crown", Tone::Warn, ending);
        }
        if let Some(Remark { art, tone, text }) = self.rating(planning) {
            view.stress(&art, tone, text);
        }
        if on {
            view.stress("people/sloppy", Tone::Warn, tr!("Your worker sits this round out."));
        } else if plan.worker.is_none() && !view.teaching {
            view.stress("people/efficient", Tone::Warn, tr!("Your worker has no building yet."));
        }
        if plan.fee() > 0 {
            let text = tr!("Moving costs {}, paid first.", coins(plan.fee().into()));
            view.say("people/assistant", Tone::Plain, text);
        }

        let Some(possible) = self.forecast().map(|forecast| &forecast.plan) else { return };
        let (production, gist) = self.production(possible);
        view.abridge(&gist);
        view.remarks.extend(production);
        for Remark { art, tone, text } in
            self.purchase(possible, card.as_ref()).into_iter().chain(self.contests(possible))
        {
            view.stress(&art, tone, text);
        }
        let hired = plan.hire.and_then(|hire| self.view.table.on_offer(hire.assistant));
        if hired.is_some_and(|assistant| omg_turn::may_be_outbid(&self.view, &assistant)) {
            let text = tr!("{} goes first, and may hire them before you.", self.rival().name);
            view.stress("glyphs/warning", Tone::Warn, text);
        }
        // After the final round a card is worth nothing.
        let may_keep = self.view.table.rules().automatic && !self.view.table.is_final_round();
        if let Some((card, warning)) = self.squandered(possible).filter(|_| may_keep) {
            view.stress("glyphs/warning", Tone::Bad, warning);
            let name = name::card(&card);
            (view.keep_card, view.keep_button) =
                (card.id.0, ButtonState { detail: name, ..ButtonState::shown_if(!view.teaching) });
        }
        view.remarks.extend(self.burning(possible));
        if possible.piles_are_low {
            view.say(
                "marks/draw",
                Tone::Warn,
                tr!("The piles are low, so hands may be halved first."),
            );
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
        view.stress("marks/coin", Tone::Good, tr!("Makes {}.", brings(&draft.account)));
        match draft.production.purchase.zip(draft.cost) {
            Some((purchase, cost)) => {
                let card = self.view.own.slot.filter(|_| purchase.buy == Buy::Build);
                let (art, what) = buying(card.map(|card| &self.view.cards[card]));
                view.paying(art, &what, cost, &purchase.payment);
            }
            None if self.view.own.slot.is_some() => {
                let text = tr!("You build nothing, and take your card back.");
                view.stress("marks/hammer", Tone::Warn, text);
            }
            None => view.stress("marks/hammer", Tone::Plain, tr!("You buy nothing.")),
        }
        if let Some(ending) = self.ending() {
            view.stress("marks/crown", Tone::Warn, ending);
        }
        // The rest of the work is under its own building.
        for idle in draft.account.work.iter().filter(|work| matches!(work, Work::Idle { .. })) {
            view.say("glyphs/cross", Tone::Bad, omg_words::work_in(&draft.account, idle));
        }
        if !draft.production.cards.is_empty() {
            let names = name::cards(self.view.cards.faces(draft.production.cards));
            view.say("marks/cards", Tone::Plain, tr!("Spends from your hand: {}.", names));
        }
    }
}
