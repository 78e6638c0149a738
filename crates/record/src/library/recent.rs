//! Remembers the order in which games were played. The files' dates are not reliable for this,
//! because the clock can go back.

use std::path::PathBuf;

use crate::{FileId, Library, SavedFile, disk};

/// How many games the list remembers. Older games are sorted by their dates.
const REMEMBERED: usize = 100;

impl Library {
    /// Moves a game to the front of the list. A failed write is ignored, and the dates serve
    /// instead.
    pub(super) fn note_playing(&self, id: &FileId) {
        let mut names = self.recent();
        let name = id.name();
        if names.first() != Some(&name) {
            names.retain(|known| *known != name);
            names.insert(0, name);
            names.truncate(REMEMBERED);
            let _ = disk::replace(&self.recent_path(), names.join("\n").as_bytes());
        }
    }

    /// Sorts files with the most recently played first. A game that was only copied in is placed by
    /// its date.
    pub(super) fn sort(&self, files: &mut [SavedFile]) {
        files.sort_by(|a, b| (b.played, &b.id.0).cmp(&(a.played, &a.id.0)));
        let names = self.recent();
        let mut own = Vec::from_iter(files.iter().filter(|file| file.played_here).cloned());
        own.sort_by_cached_key(|file| {
            let name = file.name();
            names.iter().position(|known| *known == name).unwrap_or(usize::MAX)
        });
        for (place, file) in files.iter_mut().filter(|file| file.played_here).zip(own) {
            *place = file;
        }
    }

    fn recent(&self) -> Vec<String> {
        let bytes = disk::read_found(&self.recent_path()).unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().map(String::from).collect()
    }

    fn recent_path(&self) -> PathBuf {
        self.root.join("recent.txt")
    }
}
