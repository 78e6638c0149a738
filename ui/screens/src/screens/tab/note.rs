//! The note at the top of the tab, which says what to do now or what is most worth knowing.

use omg_model::{Buy, Rules, Spot};
use omg_words::{cards, coins, name, percent, tr};

use super::state::{Placing, Task};
use super::wording::{buying, paying};
use super::{Open, Purpose};
use crate::game::lesson;
use crate::game::plan::TurnStep;
use crate::parts::{Art, Remark, Tone, tiles};

impl Open<'_> {
    pub(super) fn note(&self) -> Remark {
        let say = |text| Remark::new(Art::None, Tone::Plain, text);
        let ask = |text| Remark::new(Art::None, Tone::Warn, text);
        if self.tab.explaining.is_some() {
            return ask(tr!(
                "Tap anything to learn what it means. Press the i again when you are done."
            ));
        }
        match self.tab.placing {
            Some(Placing::Hire(_)) if self.view.table.is_final_round() => {
                return ask(tr!(
                    "Tap a building for the assistant. They come too late to work, but still score VP."
                ));
            }
            Some(Placing::Hire(_)) => {
                return ask(tr!(
                    "Tap a building for the assistant. From next round on, they make 1 good there each round."
                ));
            }
            Some(Placing::Move(_)) => {
                return ask(tr!(
                    "Tap the building to move to, for {}.",
                    coins(Rules::MOVE_FEE.into())
                ));
            }
            None => {}
        }
        let statement = self.statement().filter(|_| !self.shows(TurnStep::Work));
        statement.or_else(|| self.lasting_remark()).unwrap_or_else(|| match &self.tab.task {
            Task::Plan(_) if self.tab.lacks_worker() && self.view.table.round == 1 => ask(tr!(
                "Tap a building to send your worker there. To have anything explained, press the i and tap it."
            )),
            Task::Plan(_) if self.tab.lacks_worker() && self.help.odds && self.view.table.is_final_round() => ask(tr!(
                "Every chain may run now. Tap a building for your worker. Under each is what your whole town would then earn."
            )),
            Task::Plan(_) if self.tab.lacks_worker() && self.help.odds => ask(tr!(
                "Where does your worker go? Tap a building. Under each is what the worker would earn there."
            )),
            Task::Plan(_) if self.tab.lacks_worker() => {
                ask(tr!("Where does your worker go? Tap a building."))
            }
            Task::Plan(_) => {
                self.warnings().into_iter().next().unwrap_or_else(|| say(self.outlook()))
            }
            Task::Produce { .. } => say(tr!(
                "The market is complete. Your production is laid out: tap a building to change it."
            )),
            Task::Swap { early: true } => {
                ask(tr!("For the next round: keep your hand, or swap all of it."))
            }
            Task::Swap { .. } => ask(tr!("Keep your hand, or swap all of it.")),
            Task::Pay { fee, payment } => {
                paying(Art::None, &tr!("Moving your assistants"), *fee, payment)
            }
            Task::Discard { count, cards: marked } => {
                let tone = if marked.len() == usize::from(*count) { Tone::Good } else { Tone::Bad };
                let due = cards((*count).into());
                Remark::new(
                    Art::None,
                    tone,
                    tr!("The piles are low. Discard {}: you have marked {}.", due, marked.len()),
                )
            }
        })
    }

    /// The remark that must stay visible in both steps: a lesson's goal, an exercise's task, a
    /// warning that the game is ending, or the rating of a plan on the analysis board.
    pub(super) fn lasting_remark(&self) -> Option<Remark> {
        match (&self.lesson, &self.purpose) {
            (Some(lesson::Instruction::Goal { text, is_met: true }), _) => {
                Some(Remark::new(Art::GlyphsCheck, Tone::Good, format!("{text} ✓")))
            }
            (Some(lesson::Instruction::Goal { text, .. }), _) => {
                Some(Remark::new(Art::GlyphsFlag, Tone::Warn, text.clone()))
            }
            (_, Purpose::Exercise(Some(task))) => {
                Some(Remark::new(Art::GlyphsPuzzle, Tone::Warn, task.clone()))
            }
            (_, Purpose::Game) => {
                self.ending().map(|text| Remark::new(Art::GlyphsFlag, Tone::Warn, text))
            }
            _ => self
                .rating()
                .or_else(|| Some(Remark::new(Art::GlyphsBulb, Tone::Plain, "…".into()))),
        }
    }

    /// A sentence about what the player will have to pay with, or how they will pay. `None` unless
    /// the task is a plan or a production.
    pub(super) fn statement(&self) -> Option<Remark> {
        let say = |text| Some(Remark::new(Art::None, Tone::Plain, text));
        if let Some(draft) = self.tab.draft() {
            let Some((purchase, cost)) = draft.production.purchase.zip(draft.cost) else {
                return say(tr!(
                    "You have {} to buy with, and are buying nothing.",
                    coins(draft.account.coins_after)
                ));
            };
            let (_, what) = buying(self.ghost().filter(|_| purchase.buy == Buy::Build).as_ref());
            return Some(paying(Art::None, &what, cost, &purchase.payment));
        }
        self.tab.planning()?;
        let planned =
            self.forecast().filter(|_| !self.tab.lacks_worker() || self.price().is_some());
        let Some(plan) = planned.map(|forecast| &forecast.plan) else {
            return say(tr!(
                "You have {} now. You pay after your work, with your goods.",
                coins(self.site().coins())
            ));
        };
        if let Some(purchase) = self.purchase(plan, self.ghost().as_ref()) {
            return Some(Remark { art: Art::None, ..purchase });
        }
        let totals = || plan.all.iter().map(|case| case.account.coins_after);
        let least = plan.least_coins(self.site());
        // Of the totals above the minimum, name the one with the highest chance times extra coins.
        let chance_of = |total: u32| plan.chance(|case| case.account.coins_after >= total);
        let hope = |&total: &u32| chance_of(total) * f64::from(total - least);
        let larger = totals().filter(|&total| total > least);
        let Some(more) = larger.max_by(|a, b| hope(a).total_cmp(&hope(b))) else {
            return say(tr!(
                "You may buy one thing. After your work you will have {}.",
                coins(least)
            ));
        };
        let chance = percent(chance_of(more));
        let more = match more == plan.most_coins() {
            true => coins(more),
            false => tr!("{} or more", coins(more)),
        };
        say(match self.help.odds {
            true => tr!(
                "After your work you will have at least {}. The chance of {} is {}.",
                coins(least),
                more,
                chance
            ),
            false => tr!(
                "You may buy one thing. After your work you will have {}, and may have {}.",
                coins(least),
                more
            ),
        })
    }

    /// The footer's summary of the work and what it earns.
    pub(super) fn work_in_brief(&self) -> String {
        if let Some(draft) = self.tab.draft() {
            return tr!("Earns {}", coins(draft.account.gain()));
        }
        let Some(worker) = self.worker() else {
            return if self.tab.lacks_worker() {
                tr!("No building chosen yet")
            } else {
                tr!("Your worker rests")
            };
        };
        let building = tiles::short_name(&self.site()[worker.spot].card);
        if let Some(total) = self.total_beside(worker.spot) {
            return tr!("{}. In all: {}", building, total);
        }
        let job_odds = self.planned(worker.spot).map(|it| it.words(self.help.odds));
        tr!("{}: {}", building, job_odds.unwrap_or_else(|| name::staff(worker.mode.into())))
    }

    /// What the whole town earns, in words. `None` unless some building other than the worker's may
    /// earn something.
    fn total_beside(&self, worker: Spot) -> Option<String> {
        let plan = &self.forecast()?.plan;
        let mut work = plan.all.iter().flat_map(|case| &case.account.work);
        work.find(|work| work.spot() != worker && work.made() > 0)?;
        let gains = || plan.all.iter().map(|case| case.account.gain());
        Some(match (gains().min().filter(|_| !plan.piles_are_low).unwrap_or(0), gains().max()?) {
            (least, most) if least == most => tr!("sure to earn {}", coins(most)),
            (0, most) => tr!("up to {}", coins(most)),
            (least, most) => tr!("{} sure, {} at best", coins(least), most),
        })
    }

    /// A sentence about the worker's prospects at sunset, or about the final round if that is near.
    fn outlook(&self) -> String {
        match self.worker().map(|worker| self.planned(worker.spot)) {
            _ if self.view.table.is_final_round() => tr!(
                "In this final round every chain may run, even with nobody there. Afterwards {} coins score 1 VP.",
                Rules::COINS_A_VP
            ),
            None => tr!("Your worker sits this round out."),
            _ if self
                .view
                .table
                .last_round
                .is_some_and(|last| last <= self.view.table.round + 2) =>
            {
                tr!(
                    "The final round is near. Every chain may then run, even with nobody there, so consider saving cards and goods."
                )
            }
            Some(Some(job_odds)) if job_odds.chance == 1.0 => {
                tr!("Your worker is sure to have enough. The goods that they make are your coins.")
            }
            Some(_) => tr!(
                "When both have planned, the sunset adds to the market. If too much is still missing, your worker makes nothing."
            ),
        }
    }
}
