//! A finished game, stepped through with both hands open.

use omg_model::{BySeat, Entry};
use omg_session::{Held, Replay};

use crate::game::{Folds, Seating};

pub(crate) struct Viewer {
    pub(crate) seating: Seating,
    pub(crate) folds: Folds,
    entries: Vec<Entry>,
    held: Vec<BySeat<Held>>,
    /// The entries that have a line in the log. The others are not worth a step.
    stops: Vec<usize>,
    step: usize,
}

impl Viewer {
    /// `None` for a game in which nothing happened.
    pub(crate) fn new(replay: Replay) -> Option<Self> {
        let seating = Seating::new(replay.players);
        let (entries, held): (Vec<_>, _) =
            replay.frames.into_iter().map(|frame| (frame.entry, frame.held)).unzip();
        let is_told = |&index: &usize| omg_text::event(&entries[index], &seating.names).is_some();
        let stops: Vec<_> = (0..entries.len()).filter(is_told).collect();
        let step = stops.iter().position(|&index| entries[index].table.round > 0)?;
        Some(Self { seating, folds: Folds::default(), entries, held, stops, step })
    }

    pub(crate) fn seek(&mut self, step: i32) {
        self.step = usize::try_from(step).unwrap_or(0).min(self.stops.len() - 1);
    }

    /// The step shown, and how many there are.
    pub(crate) fn position(&self) -> (usize, usize) {
        (self.step, self.stops.len())
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entries[self.stops[self.step]]
    }

    pub(crate) fn log(&self) -> &[Entry] {
        &self.entries[..=self.stops[self.step]]
    }

    pub(crate) fn held(&self) -> &BySeat<Held> {
        &self.held[self.stops[self.step]]
    }
}
