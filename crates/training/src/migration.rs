//! Converts version 1 of `training.json`, which identified each game by the name of its file.
//!
//! A game's entry is converted once a file of that name is found, and is kept unchanged until then.

use omg_session_actor::{Error, SavedGame, Source};

use crate::Trainer;
use crate::notebook::{Change, FirstVersionMistake, Notebook, Standing};
use crate::review::{Mistake, MistakeId, Review};

impl Trainer {
    /// Returns the notebook, after converting any version 1 entries that belong to these `games`.
    pub(crate) async fn notebook_for(&self, games: &[SavedGame]) -> Result<Notebook, Error> {
        let notebook = self.keeper.notebook().await?;
        let mut changes = Vec::new();
        for SavedGame { id, file_name, .. } in games {
            let Some(mistakes) = notebook.first_version_games.get(file_name) else { continue };
            let Ok(game) = self.session.finished(Source::Saved(id.clone())).await else { continue };
            let Some(overview) = &game.overview else { continue };

            let anew = |&FirstVersionMistake { seat, place, loss, skill, .. }: &_| Mistake {
                id: MistakeId::of(&game, place),
                seat,
                place,
                loss,
                skill,
            };
            let review =
                Review { mistakes: mistakes.as_ref().map(|all| all.iter().map(anew).collect()) };
            let pairs = mistakes.iter().flatten().zip(review.all());
            let tried =
                pairs.filter(|(old, _)| old.standing != Standing::New).filter_map(|(old, new)| {
                    Some((notebook.person_at(overview, old.seat)?, new.id, old.standing))
                });
            changes.push(Change::Found { file_name: file_name.clone(), tried: tried.collect() });
            self.keeper.keep_review(overview.id, review).await?;
        }
        if changes.is_empty() { Ok(notebook) } else { self.keeper.change(changes).await }
    }
}
