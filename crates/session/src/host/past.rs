//! Saved games and settings. Of an unfinished game, only its listing is ever given out.

use omg_record::{GameId, Library, Record, Settings};

use super::{Failure, Handled, Host};
use crate::frames::frames;
use crate::jobs::{Finding, Kind};
use crate::{Replay, Update};

impl Host {
    pub(super) fn list_games(&mut self) {
        let listed = self.library.as_mut().map_or(Ok(Vec::new()), Library::list);
        let games = listed.unwrap_or_else(|error| {
            self.link.warn(format!("The saved games could not be listed: {error}."));
            Vec::new()
        });
        self.link.publish(Update::Games(games));
    }

    pub(super) async fn delete(&mut self, id: &GameId) {
        if self.game.as_ref().is_some_and(|game| game.id() == Some(id)) {
            self.leave().await;
        }
        if let Some(Err(error)) = self.library.as_ref().map(|library| library.delete(id)) {
            self.link.warn(format!("The game could not be deleted: {error}."));
        }
        self.list_games();
    }

    pub(super) async fn rematch(&mut self, id: &GameId) -> Handled {
        let record = self.finished(id)?;
        self.new_game(record.setup().clone(), record.players().clone(), true).await
    }

    pub(super) fn watch(&self, id: GameId) -> Handled {
        let record = self.finished(&id)?;
        let frames = frames(record.setup(), record.decisions())
            .map_err(|refusal| Failure::Unopened(refusal.to_string()))?;
        let replay = Replay { id, players: record.players().clone(), frames };
        self.link.publish(Update::Replay(Box::new(replay)));
        Ok(())
    }

    pub(super) fn review(&mut self, id: Option<&GameId>) -> Handled {
        let (setup, decisions) = match id {
            None => self.just_played.clone().ok_or_else(unfinished)?,
            Some(id) => {
                let record = self.finished(id)?;
                (record.setup().clone(), record.decisions().to_vec())
            }
        };
        self.jobs.start(Kind::Review, self.link.busy(), move |cancel| {
            let review = omg_strategy::review(&setup, &decisions, cancel)?;
            Some(Finding::Update(Update::Review(Box::new(review))))
        });
        Ok(())
    }

    pub(super) fn save_settings(&self, settings: &Settings) {
        if let Some(Err(error)) = self.library.as_ref().map(|to| to.save_settings(settings)) {
            self.link.warn(format!("The settings could not be saved: {error}."));
        }
    }

    pub(super) fn library(&self) -> Handled<&Library> {
        self.library.as_ref().ok_or_else(|| Failure::Unopened("there is no data folder".into()))
    }

    fn finished(&self, id: &GameId) -> Handled<Record> {
        let record = self.library()?.load(id)?;
        if record.results().is_some() { Ok(record) } else { Err(unfinished()) }
    }
}

fn unfinished() -> Failure {
    Failure::Unopened("it is not finished, so its cards are still secret".into())
}
