//! The help that a player is shown, and what the record is told of it.

use std::time::Instant;

use omg_record::study::{self, Observed};

use crate::{App, Sheet, lesson, tab};

/// What the screens may show.
#[derive(Clone, Copy)]
pub(crate) struct Allowed {
    pub(crate) forecast: bool,
    pub(crate) odds: bool,
    pub(crate) advice: bool,
}

/// Follows how the pending decision is being come to.
#[derive(Default)]
pub(crate) struct Observer {
    observed: Observed,
    /// When the tab was last seen open.
    open_at: Option<Instant>,
}

impl Observer {
    pub(crate) fn take(&mut self) -> Observed {
        let observed = std::mem::take(&mut self.observed);
        Observed { seconds: (observed.seconds * 10.0).round() / 10.0, ..observed }
    }
}

impl Allowed {
    fn up_to(most: study::Aids) -> Self {
        use study::Aids::{Advice, Forecast, Odds};
        Self { forecast: most >= Forecast, odds: most >= Odds, advice: most >= Advice }
    }

    fn most(self) -> study::Aids {
        match self {
            Self { advice: true, .. } => study::Aids::Advice,
            Self { odds: true, .. } => study::Aids::Odds,
            Self { forecast: true, .. } => study::Aids::Forecast,
            _ => study::Aids::None,
        }
    }
}

impl App {
    /// The lesser of what the command line and the game's record ask for, if either does.
    pub(crate) fn fixed_aids(&self) -> Option<study::Aids> {
        self.options.aids.into_iter().chain(self.game().and_then(|game| game.terms.aids)).min()
    }

    /// A lesson teaches the aids, so it has them all.
    pub(crate) fn allowed(&self) -> Allowed {
        match self.fixed_aids() {
            _ if self.is_teaching() => Allowed::up_to(study::Aids::Advice),
            Some(most) => Allowed::up_to(most),
            None => {
                Allowed { forecast: true, odds: self.settings.odds, advice: self.settings.advice }
            }
        }
    }

    pub(crate) fn aids(&self, tab: &tab::State) -> tab::Aids {
        let Allowed { forecast, odds, advice } = self.allowed();
        let step = self.is_teaching().then(|| lesson::next_step(tab, self.shell.compact));
        tab::Aids { forecast, odds, advice, picks_mode: self.picks_mode(), step: step.flatten() }
    }

    /// Brings the open tab's time and aids up to date.
    pub(crate) fn observe(&mut self) {
        let (aids, now) = (self.allowed().most(), Instant::now());
        let advice_opened = matches!(self.sheets.last(), Some(Sheet::Advice));
        let Some((game, _)) = self.game_mut() else { return };
        let is_open = game.open_tab().is_some() && !game.is_deciding();
        let since = std::mem::replace(&mut game.observer.open_at, is_open.then_some(now));
        if is_open {
            let seconds = since.map_or(0.0, |since| (now - since).as_secs_f64());
            let observed = &mut game.observer.observed;
            *observed = observed.and(Observed { seconds, aids, advice_opened });
        }
    }

    /// A study measures how the worker is set to work, and a lesson teaches it, so there is no default.
    pub(crate) fn picks_mode(&self) -> bool {
        self.is_teaching() || self.fixed_aids().is_some()
    }

    fn is_teaching(&self) -> bool {
        self.game().is_some_and(|game| game.lesson.is_some())
    }
}
