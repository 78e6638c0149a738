use omg_record::{GameId, Journal};
use omg_turn::Decision;

use crate::link::Link;

/// A journal whose failures are warnings: one each time that the disk begins to refuse.
pub(super) struct Autosave {
    journal: Journal,
    is_behind: bool,
}

impl Autosave {
    pub(super) fn new(journal: Journal) -> Self {
        Self { journal, is_behind: false }
    }

    pub(super) fn id(&self) -> Option<&GameId> {
        self.journal.id()
    }

    pub(super) fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub(super) fn save(&mut self, decisions: &[Decision], link: &Link) {
        let saved = self.journal.save(decisions);
        if let Err(error) = &saved
            && !self.is_behind
        {
            link.warn(format!(
                "The game could not be saved: {error}. You can play on, and each move tries again."
            ));
        }
        self.is_behind = saved.is_err();
    }

    /// The last chance for the moves that the disk has refused.
    pub(super) fn close(mut self, link: &Link) {
        if self.is_behind
            && let Err(error) = self.journal.save(&[])
        {
            link.warn(format!("The latest moves of that game were not saved: {error}."));
        }
    }
}
