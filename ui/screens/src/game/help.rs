//! Decides which help a player is shown, and measures the time and help used for the game's record.

use std::time::Instant;

use omg_record::Settings;
use omg_record::study::{Aids, Observed};

use super::lesson::GUIDED_ROUNDS;

/// The kinds of help that the screens may show.
#[derive(Clone, Copy)]
pub(crate) struct Help {
    pub(crate) forecast: bool,
    pub(crate) odds: bool,
    pub(crate) advice: bool,
    /// Whether to hint at a better plan without being asked. A study has no tips, because they
    /// would reduce the very losses that the study measures.
    pub(crate) tips: bool,
    /// Whether the aids are fixed, as in a study, so that the settings cannot change them.
    pub(crate) is_fixed: bool,
    /// Whether the player must pick Efficient or Sloppy, because tapping a building does not put
    /// the worker there. A study measures that choice, and a lesson teaches it.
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

    /// Works out the help from the settings, unless the aids are `fixed`. A lesson teaches the
    /// odds, so it always shows them. A lesson never has advice.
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

    /// Whether training, profiles and deal codes are offered. They would distort a study.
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

/// Measures the time and the help that a player uses for the pending decision.
#[derive(Default)]
pub(crate) struct Observer {
    observed: Observed,
    /// When the tab was last seen open.
    open_at: Option<Instant>,
}

impl Observer {
    /// Continues from what was `observed` before the game was left.
    pub(crate) fn after(observed: Observed) -> Self {
        Self { observed, open_at: None }
    }

    /// Adds the time since the last call, and records the help on show. Returns whether the player
    /// has now had more help than before.
    pub(crate) fn tab_is_open(&mut self, help: Help, advice_opened: bool) -> bool {
        let now = Instant::now();
        let seconds = self.open_at.replace(now).map_or(0.0, |since| (now - since).as_secs_f64());
        let before = self.observed;
        self.observed = before.and(Observed { seconds, aids: help.most(), advice_opened });
        self.observed.aids != before.aids || self.observed.advice_opened != before.advice_opened
    }

    /// Stops counting time. Returns whether the tab was open until now.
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
