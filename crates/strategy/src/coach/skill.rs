//! What a mistake turns on.

use omg_reasons::{Reason, Skill, Theme};

use super::{Judged, Kind};
use crate::choice::Choice;

impl Judged {
    /// By the weightiest reason against it.
    pub fn skill(&self) -> Option<Skill> {
        match self.kind {
            Kind::Swap => Some(Skill::Keeping),
            _ => skill(&self.better()?.choice, &self.chosen.choice, *self.chosen.reasons.first()?),
        }
    }
}

pub(super) fn skill(better: &Choice, worse: &Choice, reason: Reason) -> Option<Skill> {
    let workers = better.plan().and_then(|it| it.worker).zip(worse.plan().and_then(|it| it.worker));
    let is_one_place = workers.is_none_or(|(a, b)| a.spot == b.spot);
    let is_mode = is_one_place && workers.is_some_and(|(a, b)| a.mode != b.mode);
    Some(match reason.theme()? {
        Theme::Production | Theme::Overreach if is_mode => Skill::Mode,
        Theme::Production if is_one_place => Skill::Chains,
        Theme::Production => Skill::Workplace,
        Theme::MissedPurchase
        | Theme::Bargains
        | Theme::Overreach
        | Theme::Saving
        | Theme::Workplaces => Skill::Buying,
        Theme::Change => Skill::Paying,
        // Both make the same goods, so the worse one pays with them.
        Theme::KeepGoods(..) if is_one_place && !is_mode => Skill::Paying,
        Theme::Chains | Theme::KeepGoods(..) => Skill::Chains,
        Theme::KeepResource(..) | Theme::KeepCards | Theme::Orders | Theme::Swap => Skill::Keeping,
        Theme::Assistants => Skill::Assistants,
        Theme::Ending => Skill::Ending,
    })
}
