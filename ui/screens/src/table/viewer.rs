//! A finished game, stepped through with both hands open.

use omg_model::{BySeat, Entry};
use omg_session_actor::{Held, Replay};

use crate::seating::Seating;
use crate::{App, Screen};

shared_with_slint! {
    viewer;

    #[derive(Debug)]
    pub enum Message {
        Seek { step: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub watching: bool,
        pub caption: String,
        pub step: usize,
        pub steps: usize,
    }
}

pub(crate) struct State {
    pub(crate) seating: Seating,
    entries: Vec<Entry>,
    held: Vec<BySeat<Held>>,
    /// The entries that have a line in the log. The others are not worth a step.
    stops: Vec<usize>,
    step: usize,
}

pub(crate) fn update(app: &mut App, Message::Seek { step }: Message) {
    if let Screen::Viewer(viewer) = &mut app.screen {
        viewer.step = step.min(viewer.stops.len() - 1);
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some(viewer) = app.viewer() else { return View::default() };
    let caption = omg_words::event(viewer.entry(), &viewer.seating.names).unwrap_or_default();
    View { watching: true, caption, step: viewer.step, steps: viewer.stops.len() }
}

impl State {
    /// `None` for a game in which nothing happened.
    pub(crate) fn new(replay: Replay) -> Option<Self> {
        let seating = Seating::new(replay.players);
        let (entries, held): (Vec<_>, _) =
            replay.frames.into_iter().map(|frame| (frame.entry, frame.held)).unzip();
        let is_told = |&index: &usize| omg_words::event(&entries[index], &seating.names).is_some();
        let stops: Vec<_> = (0..entries.len()).filter(is_told).collect();
        let step = stops.iter().position(|&index| entries[index].table.round > 0)?;
        Some(Self { seating, entries, held, stops, step })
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
