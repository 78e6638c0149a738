//! Opens and copies the saved games and card sets that a player picks, in any folder.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use omg_model::{CardSet, RuleSet};
use omg_record::{FileId, Overview, Record};

use crate::trace::blocking;
use crate::{Error, SessionActor};

/// What a file that a player has opened turns out to be.
#[derive(Debug)]
pub enum Opened {
    Game(Box<Overview>),
    /// The file is a valid card set.
    CardSet,
}

impl SessionActor {
    pub async fn open_file(&self, path: PathBuf) -> Result<Opened, Error> {
        match self.load_file(path.clone()).await {
            Ok(record) => Ok(Opened::Game(Overview::new(&record, SystemTime::now()).into())),
            // The player has not chosen the rules yet. Check the card set against the digital
            // rules, which are the less strict of the two rule sets.
            Err(_) if omg_files::is_named_like_a_card_set(&path) => {
                self.load_card_set(path, RuleSet::Digital).await.map(|_| Opened::CardSet)
            }
            Err(error) => Err(error),
        }
    }

    /// Copies the record at `path` into the saved games, and resumes the copy.
    pub async fn resume_file(&self, path: PathBuf) -> Result<(), Error> {
        self.resume(self.disk.import(path).await.map_err(Error::OpenFailed)?).await
    }

    /// Copies a game's record to `to`. The game must be finished, because a record gives away every
    /// card.
    pub async fn save_copy(&self, id: FileId, to: PathBuf) -> Result<(), Error> {
        let record = self.finished_record(id).await?;
        let copied = blocking(move || record.copy_to(&to)).await.ok_or(Error::Stopped)?;
        copied.map_err(|error| Error::CopyFailed(error.into()))
    }

    /// Like [`Self::save_copy`], but saves into the data folder, for a system without a file
    /// dialog. Returns the copy's path.
    pub async fn save_copy_in_data_folder(&self, id: FileId) -> Result<PathBuf, Error> {
        let record = self.finished_record(id.clone()).await?;
        self.disk.save_copy(id, record).await.map_err(Error::CopyFailed)
    }

    pub async fn load_card_set(
        &self,
        path: PathBuf,
        rule_set: RuleSet,
    ) -> Result<Arc<CardSet>, Error> {
        let read = blocking(move || omg_files::read_card_set(path, rule_set));
        Ok(Arc::new(read.await.ok_or(Error::Stopped)?.map_err(Error::BadCards)?))
    }

    /// The folder for card sets within the data folder, and the card set files in it.
    pub async fn list_card_set_files(&self) -> Result<(PathBuf, Vec<PathBuf>), Error> {
        let (folder, mut files) = self.disk.card_sets().await.map_err(Error::ListFailed)?;
        files.retain(|file| omg_files::is_named_like_a_card_set(file));
        Ok((folder, files))
    }

    pub(crate) async fn load_file(&self, path: PathBuf) -> Result<Record, Error> {
        let loaded = blocking(move || Record::load(&path)).await.ok_or(Error::Stopped)?;
        loaded.map_err(|error| Error::OpenFailed(error.into()))
    }
}
