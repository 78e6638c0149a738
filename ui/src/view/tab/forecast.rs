//! What the whole plan or draft would bring, and the button that ends the turn.

use omg_model::{Account, Buy, Draft, Edit, Goods, Preview, Work};
use omg_slint::{Choice, Line, Tone};
use omg_text::{cards, coins, percent};

use super::Open;
use crate::art;
use crate::intent::TurnIntent;
use crate::turn::{Planning, Task};

#[derive(Default)]
pub(super) struct Forecast {
    pub(super) title: &'static str,
    pub(super) lines: Vec<Line>,
    /// The gist of `lines`, for a small panel.
    pub(super) brief: String,
    pub(super) actions: Vec<Choice>,
    pub(super) answer: Choice,
}

impl Forecast {
    fn say(&mut self, art: &str, tone: Tone, text: String) {
        self.lines.push(Line { art: art.into(), text: text.into(), tone });
    }

    /// A line that a small panel shows too.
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
}

impl Open<'_> {
    pub(super) fn forecast(&self) -> Forecast {
        let (kit, mut forecast) = (self.kit, Forecast::default());
        if let Some(step) = &self.aids.teacher {
            forecast.stress("glyphs/bulb", Tone::Warn, format!("Next: {step}"));
        }
        let (title, answer) = match &self.turn.task {
            Task::Plan(planning) => {
                self.plan(&mut forecast, planning);
                ("Your plan", "Finalise plan")
            }
            Task::Produce { drafts } => {
                drafts.last().into_iter().for_each(|draft| self.draft(&mut forecast, draft));
                let tool = |label, art, intent: TurnIntent| Choice {
                    icon_only: kit.compact && label == "Undo",
                    ..kit.choice(label, art, intent)
                };
                forecast.actions = vec![
                    tool("Most coins", "", TurnIntent::Revise(Edit::Best)),
                    tool("Clear", "", TurnIntent::Revise(Edit::Clear)),
                    Choice {
                        disabled: drafts.len() < 2,
                        ..tool("Undo", "glyphs/undo", TurnIntent::Undo)
                    },
                ];
                ("Your production", "Confirm")
            }
            Task::Swap { .. } => {
                let hand = self.view.cards.resources(self.view.own.hand);
                let text = format!("As resources, your hand is {}.", omg_text::resources(hand));
                forecast.stress("marks/cards", Tone::Plain, text);
                forecast.actions.push(kit.choice(
                    "Swap hand",
                    "glyphs/swap",
                    TurnIntent::AskToSwap,
                ));
                ("Your hand", "Keep hand")
            }
            Task::Pay { fee, payment } => {
                paying(&mut forecast, "marks/coin", "The fee", *fee, payment);
                forecast.actions.push(kit.choice("Payment", "marks/coin", TurnIntent::OpenPayment));
                ("Your payment", "Pay")
            }
            Task::Discard { count, cards: marked } => {
                let tone = if marked.len() == usize::from(*count) { Tone::Good } else { Tone::Bad };
                let text = format!(
                    "You must discard {}, and have marked {}: {}.",
                    cards((*count).into()),
                    marked.len(),
                    omg_text::resources(self.view.cards.resources(*marked))
                );
                forecast.stress("glyphs/trash", tone, text);
                ("Your discards", "Discard them")
            }
        };
        // It does not outshine what the teacher is pointing at.
        let answer = kit.primary(answer, TurnIntent::Answer);
        let primary = self.aids.teacher.is_none() || answer.hinted;
        Forecast { title, answer: Choice { primary, ..answer }, ..forecast }
    }

    fn plan(&self, forecast: &mut Forecast, planning: &Planning) {
        let (plan, forfeits) = (&planning.intention.plan, planning.intention.forfeits);
        if self.view.table.rules().may_forfeit {
            let forfeit = self.kit.toggle("Forfeit", "", forfeits, TurnIntent::Forfeit);
            forecast.actions.push(Choice { detail: "Rest the worker".into(), ..forfeit });
        }
        let Some(preview) = &planning.preview else { return };
        match plan.worker {
            Some(_) => {}
            None if forfeits => forecast.stress(
                "people/sloppy",
                Tone::Warn,
                "Your worker sits this round out.".into(),
            ),
            None if self.aids.teacher.is_some() => {}
            None => forecast.stress(
                "people/efficient",
                Tone::Warn,
                "Your worker has no building yet.".into(),
            ),
        }
        if plan.fee() > 0 {
            forecast.say(
                "people/assistant",
                Tone::Plain,
                format!("Moving costs {}, paid first.", coins(plan.fee().into())),
            );
        }

        let odds = planning.odds.as_ref().filter(|_| self.aids.odds);
        let [hoped, bare] = [&preview.hoped.account, &preview.bare.account].map(Account::gain);
        if hoped == bare && hoped > 0 {
            let text = format!("Sure to bring {}: {}.", coins(hoped), made(&preview.bare.account));
            forecast.stress("glyphs/check", Tone::Good, text);
        } else if hoped > 0 {
            let text = format!(
                "If all starts: {}, adding {}.",
                made(&preview.hoped.account),
                coins(hoped)
            );
            forecast.say("marks/sun", Tone::Good, text);
            forecast.say(
                "marks/half-sun",
                Tone::Plain,
                format!("If the sunset adds nothing: {}.", coins(bare)),
            );
            let expected = odds.map(|odds| {
                let about = if odds.approximate { "about " } else { "" };
                format!("Expected: {about}{:.1} coins.", odds.expected_coins)
            });
            let gist = format!("If all starts: +{hoped}. If the sunset adds nothing: +{bare}.");
            forecast.abridge(
                &[Some(gist), expected.clone()].into_iter().flatten().collect::<Vec<_>>().join(" "),
            );
            expected.into_iter().for_each(|text| forecast.say("glyphs/dice", Tone::Plain, text));
        }
        self.planned_purchase(forecast, preview, odds.and_then(|odds| odds.pay_chance));
    }

    fn planned_purchase(&self, forecast: &mut Forecast, preview: &Preview, chance: Option<f64>) {
        let Some(cost) = preview.cost.map(u32::from) else { return };
        let (art, what) = self.buying(self.view.own.slot.is_some());
        let (price, best) = (coins(cost), preview.hoped.account.coins_after);
        let (tone, text) = match chance.map(percent) {
            _ if preview.bare.account.coins_after >= cost => {
                (Tone::Good, format!("{what} costs {price}, and you can pay."))
            }
            _ if best < cost => {
                (Tone::Bad, format!("{what} costs {price}, but you would have {best} at best."))
            }
            Some(chance) => {
                (Tone::Warn, format!("{what} costs {price}, with a {chance} chance of paying."))
            }
            None => (Tone::Warn, format!("{what} costs {price}, so you need the sunset's help.")),
        };
        forecast.stress(art, tone, text);
    }

    fn draft(&self, forecast: &mut Forecast, draft: &Draft) {
        let account = &draft.account;
        forecast.abridge(&format!(
            "Makes {}: {} → {} coins.",
            made(account),
            account.coins_before,
            account.coins_after
        ));
        forecast.say(
            "marks/coin",
            Tone::Good,
            format!("Coins: {} → {}", account.coins_before, account.coins_after),
        );
        match draft.production.purchase.zip(draft.cost) {
            Some((purchase, cost)) => {
                let (art, what) = self.buying(purchase.buy == Buy::Build);
                paying(forecast, art, what, cost, &purchase.payment);
            }
            None if self.view.own.slot.is_some() => {
                forecast.stress(
                    "marks/hammer",
                    Tone::Warn,
                    "You build nothing, and take your card back.".into(),
                );
            }
            None => forecast.stress("marks/hammer", Tone::Plain, "You buy nothing.".into()),
        }
        for work in &account.work {
            let (art, tone) = match work {
                Work::Idle { .. } => ("glyphs/cross".into(), Tone::Bad),
                _ => (art::good(work.producer().good()), Tone::Plain),
            };
            forecast.say(&art, tone, omg_text::work(work));
        }
    }

    /// The picture and the name of a purchase.
    fn buying(&self, builds: bool) -> (&'static str, &'static str) {
        match self.view.own.slot.filter(|_| builds) {
            Some(card) => ("marks/hammer", self.view.cards[card].name()),
            None => ("people/assistant", "The assistant"),
        }
    }
}

fn paying(forecast: &mut Forecast, art: &str, what: &str, cost: u8, payment: &Goods) {
    let tone = if payment.coins() >= cost.into() { Tone::Warn } else { Tone::Bad };
    let (goods, worth) = (omg_text::goods(payment), payment.coins());
    forecast.stress(art, tone, format!("{what} costs {cost}: you pay {goods}, worth {worth}."));
}

fn made(account: &Account) -> String {
    let mut goods = Goods::default();
    account.work.iter().for_each(|work| goods[work.producer().good()] += work.made());
    omg_text::goods(&goods)
}
