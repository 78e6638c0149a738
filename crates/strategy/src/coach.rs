//! Advice and analysis: what is best, by how much, and why. Not part of the stable API.

mod analysis;
mod counsel;
mod facts;
mod reasons;
mod story;
pub(crate) mod title;

use omg_model::{Question, View};

pub use self::analysis::{Analysis, Cause, Judged, Kind, Moment, analyse};
pub use self::counsel::{Counsel, counsel, gap};
pub use self::story::story;
use crate::Cancel;
use crate::choice::Choice;
use crate::evaluator::{Evaluator, is_familiar};
use crate::judgement::{Judge, Weights};
use crate::planner::{Effort, Planner, Rating, Scheme};
use crate::search::Search;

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
    fn schemes(&mut self) -> Option<Vec<(Scheme, Rating)>> {
        let (view, mut schemes) = (self.planner.view, self.planner.schemes(|rating| rating.lead));
        if self.must_search {
            schemes.truncate(SEARCHED);
            if view.table.prompt?.question == Question::Plan {
                let shortlist = Judge::new(&view, &Weights::TUNED).shortlist(Question::Plan);
                let others = shortlist
                    .iter()
                    .take(SEARCHED)
                    .filter_map(|rated| Scheme::of(&view, &rated.choice));
                schemes.extend(
                    others.map(|scheme| self.planner.completed(scheme, |rating| rating.lead)),
                );
            }
            for (scheme, rating) in &mut schemes {
                let choice = self.planner.choice(scheme);
                *rating = self.checked(*rating, &choice)?;
            }
            schemes.sort_by(|a, b| b.1.lead.total_cmp(&a.1.lead));
        }
        Some(schemes)
    }

    /// A player's own plan, with the best use of what it leaves to be done by hand.
    fn rate(&mut self, scheme: Scheme) -> Option<(Scheme, Rating)> {
        let (scheme, rating) = self.planner.completed(scheme, |rating| rating.lead);
        let choice = self.planner.choice(&scheme);
        Some((scheme, self.checked(rating, &choice)?))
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
