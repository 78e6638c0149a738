//! The help that a player is shown, and what the record is told of it.

use std::time::Instant;

use omg_record::Settings;
use omg_record::study::{Aids, Observed};

use super::lesson::GUIDED_ROUNDS;

/// What the screens may show.
#[derive(Clone, Copy)]
pub(crate) struct Help {
    pub(crate) forecast: bool,
    pub(crate) odds: bool,
    pub(crate) advice: bool,
    /// Unasked hints at a better plan. They would act on the very loss that a study measures.
    pub(crate) tips: bool,
    /// The settings have no say.
    pub(crate) is_fixed: bool,
    /// Tapping a building does not set the worker to work there, since a study measures how that is
    /// done, and a lesson teaches it.
    pub(crate) picks_mode: bool,
}

impl Help {
    pub(crate) const ALL: Self = Self {
        forecast: true,
        odds: true,
        advice: true,
        tips: true,
        is_fixed: false,
        picks_mode: false,
    };

    /// A lesson teaches the odds, so it has them whatever the settings say. It has no advice.
    pub(crate) fn new(settings: &Settings, fixed: Option<Aids>, lesson_round: Option<u16>) -> Self {
        let most = if lesson_round.is_some() { Some(Aids::Odds) } else { fixed };
        let has = |aid, otherwise| most.map_or(otherwise, |most| most >= aid);
        Self {
            forecast: has(Aids::Forecast, true),
            odds: has(Aids::Odds, settings.odds),
            advice: has(Aids::Advice, settings.advice),
            tips: fixed.is_none() || lesson_round.is_some(),
            is_fixed: fixed.is_some(),
            picks_mode: lesson_round.map_or(fixed.is_some(), |round| round <= GUIDED_ROUNDS),
        }
    }

    /// Training, profiles and codes would upset a study.
    pub(crate) fn may_train(self) -> bool {
        !self.is_fixed
    }

    fn most(self) -> Aids {
        match self {
            Self { advice: true, .. } => Aids::Advice,
            Self { odds: true, .. } => Aids::Odds,
            Self { forecast: true, .. } => Aids::Forecast,
            _ => Aids::None,
        }
    }
}

/// Follows how the pending decision is being come to.
#[derive(Default)]
pub(crate) struct Observer {
    observed: Observed,
    /// When the tab was last seen open.
    open_at: Option<Instant>,
}

impl Observer {
    /// Goes on from what was `observed` before the game was left.
    pub(crate) fn after(observed: Observed) -> Self {
        Self { observed, open_at: None }
    }

    /// Returns whether the player now has more help than they had before.
    pub(crate) fn tab_is_open(&mut self, help: Help, advice_opened: bool) -> bool {
        let now = Instant::now();
        let seconds = self.open_at.replace(now).map_or(0.0, |since| (now - since).as_secs_f64());
        let before = self.observed;
        self.observed = before.and(Observed { seconds, aids: help.most(), advice_opened });
        self.observed.aids != before.aids || self.observed.advice_opened != before.advice_opened
    }

    /// Returns whether it was open until now.
    pub(crate) fn tab_is_shut(&mut self) -> bool {
        self.open_at.take().is_some()
    }

    pub(crate) fn so_far(&self) -> Observed {
        Observed { seconds: (self.observed.seconds * 10.0).round() / 10.0, ..self.observed }
    }

    pub(super) fn take(&mut self) -> Observed {
        let observed = self.so_far();
        self.observed = Observed::default();
        observed
    }
}
