use std::collections::BTreeSet;

/// Which rounds of the log are unfolded. A long game's whole log would be slow to lay out.
#[derive(Debug, Default)]
pub(crate) struct Folds {
    open: BTreeSet<u16>,
    latest: Option<u16>,
}

impl Folds {
    pub(crate) fn is_open(&self, round: u16) -> bool {
        self.open.contains(&round)
    }

    pub(crate) fn toggle(&mut self, round: u16) {
        if !self.open.remove(&round) {
            self.open.insert(round);
        }
    }

    /// Unfolds a new round. Older ones fold away, unless the reader has scrolled up to them.
    pub(crate) fn reach(&mut self, round: u16, is_following: bool) {
        if self.latest.replace(round) == Some(round) {
            return;
        }
        if is_following {
            self.open.clear();
        }
        // The round before stays readable, unless it was only the set-up.
        self.open.extend([round.saturating_sub(1).max(round.min(1)), round]);
    }
}
