//! Updates a data directory that was written by an earlier release.

use std::collections::HashMap;
use std::fs::File;

use crate::study::Terms;
use crate::{Error, Glance, Library, Record, SavedFile, disk, format};

impl Library {
    /// Marks as practice each unfinished game that an earlier release left beside the practice game
    /// of a take-back. Analysing the practice game would give away that game's cards. This runs
    /// once for each data directory, or again if a game could not be rewritten.
    pub fn migrate(&mut self) {
        let mark = self.root().join("take-backs-marked");
        if !mark.exists() && self.mark_take_backs().is_ok() {
            // If the marker file cannot be written, the migration just runs again.
            let _ = disk::create(&mark, &[]);
        }
    }

    fn mark_take_backs(&mut self) -> Result<(), Error> {
        let files = self.files()?;
        let mut outcome = Ok(());
        let mut deals = HashMap::<_, Vec<_>>::new();
        for file in &files {
            if let Some(Glance { deal, rounds, players, terms }) = Glance::at(&self.path(&file.id))
            {
                let players = players.0.map(|player| (player.name, player.computer));
                deals.entry((deal, rounds, players)).or_default().push((file, terms));
            }
        }
        for games in deals.values() {
            let practice = games.iter().filter(|(_, terms)| terms.practice);
            // File names sort by the time at which their games began.
            let Some(latest) = practice.map(|(file, _)| &file.id.0).max() else { continue };
            for (file, _) in games.iter().filter(|(it, terms)| terms.is_fair() && it.id.0 < *latest)
            {
                outcome = outcome.and(self.make_practice(file));
            }
        }
        outcome
    }

    fn make_practice(&self, file: &SavedFile) -> Result<(), Error> {
        // Skip finished games and damaged records. The list of games already reports the damage,
        // and trying again would not mend it.
        if !self.load(&file.id).is_ok_and(|record| record.results().is_none()) {
            return Ok(());
        }
        let _lock = self.lock(&file.id)?;
        let path = self.path(&file.id);
        let bytes = disk::read_found(&path)?;
        let terms = Terms { practice: true, ..Record::parse(&bytes)?.terms() };
        disk::replace(&path, format::with_terms(&bytes, terms)?.bytes())?;
        Ok(File::options().write(true).open(path)?.set_modified(file.played)?)
    }
}
