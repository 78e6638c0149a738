//! Describes the whole decision in words, for the Details sheet and for screen readers.

use omg_model::{Draft, Rules, Work};
use omg_words::{Line, coins, name, resources, tr};

use super::Open;
use super::state::{Planning, Task};
use super::wording::brings;
use crate::parts::{Art, Remark, Tone};

shared_with_slint! {
    forecast;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub remarks: Vec<Remark>,
        /// The remarks about this round as one text, for a screen reader.
        pub spoken: String,
    }
}

pub(crate) fn view(open: &Open) -> View {
    let mut view = View { remarks: Vec::from_iter(open.rating()), ..View::default() };
    let hand = |cards| resources(open.view.cards.resources(cards));
    view.title = match &open.tab.task {
        Task::Plan(planning) => {
            open.plan(&mut view, planning);
            if planning.set_aside.is_some() { tr!("The advised plan") } else { tr!("Your plan") }
        }
        Task::Produce { drafts, .. } => {
            if let Some(draft) = drafts.last() {
                open.draft(&mut view, draft);
            }
            tr!("Your production")
        }
        Task::Swap { .. } => {
            view.say(
                Art::MarksCards,
                Tone::Plain,
                tr!("As resources, your hand is {}.", hand(open.view.own.hand)),
            );
            tr!("Your hand")
        }
        Task::Pay { .. } => {
            view.remarks.push(Remark { art: Art::MarksCoin, ..open.note() });
            tr!("Your payment")
        }
        Task::Discard { cards, .. } => {
            view.say(Art::GlyphsTrash, Tone::Plain, tr!("You have marked {}.", hand(*cards)));
            tr!("Your discards")
        }
    };
    view.spoken = Vec::from_iter(view.remarks.iter().map(|remark| remark.text.as_str())).join(" ");
    if let Some(planning) = open.tab.planning() {
        view.remarks.extend(open.standing(planning));
    }
    view
}

impl View {
    fn say(&mut self, art: Art, tone: Tone, text: String) {
        self.remarks.push(Remark::new(art, tone, text));
    }
}

impl Open<'_> {
    fn plan(&self, view: &mut View, planning: &Planning) {
        let plan = &planning.plan_draft.plan;
        if let Some(ending) = self.ending() {
            view.say(Art::GlyphsFlag, Tone::Warn, ending);
        }
        if planning.plan_draft.rests {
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
        view.remarks.extend(self.supplies());
        view.remarks.extend(self.warnings());
        view.remarks.extend(self.burning(possible));
    }

    /// Warnings about the plan that the picture of the town does not show, most important first.
    pub(super) fn warnings(&self) -> Vec<Remark> {
        let (Some(planning), Some(forecast)) = (self.tab.planning(), self.forecast()) else {
            return Vec::new();
        };
        let plan = &planning.plan_draft.plan;
        let possible = &forecast.plan;
        let mut warnings = self.contests(possible);
        let mut warn = |text| warnings.push(Remark::new(Art::GlyphsWarning, Tone::Warn, text));
        let paid = self.view.site().coins() - forecast.site.coins();
        if paid > plan.fee().into() {
            warn(tr!(
                "Moving takes {} for a fee of {}, since there is no change.",
                coins(paid),
                plan.fee()
            ));
        }
        let hired = plan.hire.and_then(|hire| self.view.table.on_offer(hire.assistant));
        if hired.is_some_and(|assistant| omg_turn::may_be_outbid(&self.view, &assistant)) {
            warn(tr!("{} goes first, and may hire them before you.", self.rival().name));
        }
        let payment = possible.all.iter().find_map(|case| case.payment).unwrap_or_default();
        if payment.iter().any(|(good, _)| plan.orders.keep_goods.contains(good)) {
            warn(tr!("Some kept goods pay, as the others are not enough."));
        }
        // Cards are worth nothing after the final round, so spending them then needs no warning.
        // The tip is only a rule of thumb, so it gives way when the coach rates the plan as best.
        let is_worth_a_tip =
            self.help.tips && !self.view.table.is_final_round() && self.gap() != Some(0.0);
        if let Some(warning) = self.squandered(possible).filter(|_| is_worth_a_tip) {
            warn(warning);
        }
        if possible.piles_are_low {
            warn(tr!("The piles are low, so hands may be halved first."));
        }
        warnings
    }

    /// A warning that the card being built makes the next round the final one, if it does.
    pub(super) fn ending(&self) -> Option<String> {
        let table = self.view.table;
        let enough = Rules::BUILDINGS_TO_END;
        let is_last =
            self.tab.build().is_some() && self.view.site().buildings().len() + 1 == enough;
        (is_last && table.last_round.is_none_or(|last| last > table.round + 1)).then(|| {
            tr!("With this you have {} buildings, so the next round is the final one.", enough)
        })
    }

    fn draft(&self, view: &mut View, draft: &Draft) {
        view.say(Art::MarksCoin, Tone::Good, tr!("Makes {}.", brings(&draft.account)));
        view.remarks.extend(self.statement().map(|it| Remark { art: Art::MarksHammer, ..it }));
        if draft.production.purchase.is_none() && self.view.own.slot.is_some() {
            view.say(
                Art::MarksHammer,
                Tone::Warn,
                tr!("You build nothing, and take your card back."),
            );
        }
        if let Some(ending) = self.ending() {
            view.say(Art::GlyphsFlag, Tone::Warn, ending);
        }
        // List only the idle buildings. All other work is shown under its own building.
        for idle in draft.account.work.iter().filter(|work| matches!(work, Work::Idle { .. })) {
            view.say(
                Art::GlyphsCross,
                Tone::Bad,
                Line::of_work_in(&draft.account, idle).to_string(),
            );
        }
        if !draft.production.cards.is_empty() {
            let names = name::cards(self.view.cards.faces(draft.production.cards));
            view.say(Art::MarksCards, Tone::Plain, tr!("Spends from your hand: {}.", names));
        }
    }
}
