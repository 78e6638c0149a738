//! Brings a data directory that an earlier release has used up to date.

use std::collections::HashMap;
use std::fs::File;

use crate::study::Terms;
use crate::{Error, Glance, Library, Record, SavedFile, disk, format};

impl Library {
    /// A take-back used to leave its game beside the practice one, whose analysis gives the deal
    /// away. Such a game becomes practice too. It is done once, unless a game cannot be rewritten.
    pub fn migrate(&mut self) {
        let mark = self.root().join("take-backs-marked");
        if !mark.exists() && self.mark_take_backs().is_ok() {
            // Without the mark it is only done again.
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
            // Names tell when games began.
            let Some(latest) = practice.map(|(file, _)| &file.id.0).max() else { continue };
            for (file, _) in games.iter().filter(|(it, terms)| terms.is_fair() && it.id.0 < *latest)
            {
                outcome = outcome.and(self.make_practice(file));
            }
        }
        outcome
    }

    fn make_practice(&self, file: &SavedFile) -> Result<(), Error> {
        // A damaged record is listed with its cause, and trying again would not mend it.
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
