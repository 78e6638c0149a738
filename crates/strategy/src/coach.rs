//! Advice and analysis: what is best, by how much, and why. `omg_words::coach` words it.

mod advice;
mod analysis;
mod facts;
pub(crate) mod outline;
mod reasons;
mod shortlist;
mod story;

use omg_model::{Question, View};

pub use self::advice::{Advice, Rated, advise, rate};
pub use self::analysis::{Analysis, Cause, Judged, Kind, Moment, analyse};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::evaluator::{Evaluator, is_familiar};
use crate::learned::planner::{Effort, Planner, Rating, WholePlan};
use crate::rules_of_thumb::search::Search;
use crate::rules_of_thumb::{Judge, Weights};

/// With cards that the evaluator cannot judge, so many plans are each played out on so many deals.
const SEARCHED: usize = 6;
const DEALS: u32 = 150;

/// Rates the answers to one question by the lead that they give. Each method gives `None` once it
/// has been cancelled.
struct Coach<'a> {
    planner: Planner<'a>,
    cancel: &'a Cancel,
    must_search: bool,
}

impl<'a> Coach<'a> {
    fn new(view: &View<'a>, cancel: &'a Cancel) -> Option<Self> {
        let planner = Planner::new(view, Evaluator::of(view.table), &Effort::FULL);
        (!cancel.is_cancelled()).then(|| Self {
            planner,
            cancel,
            must_search: !is_familiar(view.cards),
        })
    }

    /// Best first. There is always one.
    fn plans(&mut self) -> Option<Vec<(WholePlan, Rating)>> {
        let (view, mut plans) = (self.planner.view, self.planner.plans(|rating| rating.lead));
        if self.must_search {
            plans.truncate(SEARCHED);
            if view.table.prompt?.question == Question::Plan {
                let shortlist = Judge::new(&view, &Weights::TUNED).shortlist(Question::Plan);
                let others = shortlist
                    .iter()
                    .take(SEARCHED)
                    .filter_map(|rated| WholePlan::of(&view, &rated.choice));
                plans.extend(
                    others.map(|whole| self.planner.completed(whole, |rating| rating.lead)),
                );
            }
            for (whole, rating) in &mut plans {
                let choice = self.planner.choice(whole);
                *rating = self.checked(*rating, &choice)?;
            }
            plans.sort_by(|a, b| b.1.lead.total_cmp(&a.1.lead));
        }
        Some(plans)
    }

    /// A player's own plan, with the best use of what it leaves to be done by hand.
    fn rate(&mut self, whole: WholePlan) -> Option<(WholePlan, Rating)> {
        let (whole, rating) = self.planner.completed(whole, |rating| rating.lead);
        let choice = self.planner.choice(&whole);
        Some((whole, self.checked(rating, &choice)?))
    }

    /// The evaluator's `rating` of a `choice`, with the search's lead where that is needed.
    fn checked(&self, rating: Rating, choice: &Choice) -> Option<Rating> {
        if !self.must_search {
            return Some(rating);
        }
        let lead = Search::new(&self.planner.view, self.cancel).mean_lead(choice, DEALS)?;
        Some(Rating { lead: lead as f32, ..rating })
    }
}
