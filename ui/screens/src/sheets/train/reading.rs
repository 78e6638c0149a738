//! Reads and reviews a person's saved games a step at a time, so that the Train sheet fills in
//! gradually.

use std::collections::HashSet;

use chrono::NaiveDate;
use omg_record::FileId;
use omg_session_actor::Error;
use omg_training::{Profile, Trainer};
use omg_words::tr;

use crate::effect::{Effects, Pending};

/// The number of games that are read first, so that there is something to show at once.
const FIRST_GAMES: usize = 48;
/// The number of games that are reviewed before the profile is first recomputed. After that, the
/// profile is recomputed each time that the number of reviews has doubled, so that the time spent
/// on profiles stays in proportion to the number of games.
const FIRST_REVIEWS: usize = 4;

/// The progress of reading and reviewing the chosen person's games.
#[derive(Default)]
pub(super) struct Reading {
    /// The day for which the profile is computed. `None` until reading has begun.
    pub(super) day: Option<NaiveDate>,
    pub(super) profile: Option<Box<Profile>>,
    /// The games that remain to be reviewed, with the next game at the end.
    unreviewed: Vec<FileId>,
    /// The games whose review has been attempted, whether or not it succeeded.
    tried: HashSet<FileId>,
    /// How many games were in `tried` when the profile was computed. `None` until the profile
    /// covers every saved game.
    tried_by_profile: Option<usize>,
    failure: Option<Error>,
    asking: Option<Pending>,
}

pub(crate) enum Reply {
    Profile(Result<Box<Profile>, Error>),
    Reviewed(Result<(), Error>),
}

impl Reading {
    /// Takes the next step, unless a step is under way. When the date changes, reading starts
    /// again.
    pub(super) fn go_on(&mut self, name: String, today: NaiveDate, effects: &mut Effects<Reply>) {
        if self.day != Some(today) {
            *self = Self { day: Some(today), ..Self::default() };
        }
        if self.asking.is_some() || self.is_done() {
            return;
        }
        let is_fresh = |taken_in: usize| self.tried.len() < FIRST_REVIEWS.max(2 * taken_in);
        if self.tried_by_profile.is_some_and(is_fresh)
            && let Some(file) = self.unreviewed.pop()
        {
            self.tried.insert(file.clone());
            let review = async move |trainer: Trainer| trainer.review(file).await;
            self.asking = Some(effects.ask_trainer(review, Reply::Reviewed));
        } else {
            let games = if self.profile.is_some() { usize::MAX } else { FIRST_GAMES };
            let profile = async move |trainer: Trainer| {
                trainer.profile(&name, today, games).await.map(Box::new)
            };
            self.asking = Some(effects.ask_trainer(profile, Reply::Profile));
        }
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        self.asking = None;
        match reply {
            Reply::Profile(Ok(profile)) => {
                let untried = profile.unreviewed.iter().filter(|file| !self.tried.contains(file));
                self.unreviewed = untried.rev().cloned().collect();
                self.tried_by_profile = profile.covers_all_games.then_some(self.tried.len());
                self.profile = Some(profile);
            }
            Reply::Profile(Err(error)) => {
                self.unreviewed.clear();
                self.tried_by_profile = Some(self.tried.len());
                self.profile.get_or_insert_default();
                self.failure = Some(error);
            }
            Reply::Reviewed(reviewed) => self.failure = reviewed.err().or(self.failure.take()),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.unreviewed.is_empty() && self.tried_by_profile == Some(self.tried.len())
    }

    pub(super) fn status(&self) -> String {
        match (&self.failure, self.unreviewed.len()) {
            (Some(error), _) => error.to_string(),
            _ if self.tried_by_profile.is_none() => tr!("Looking through the saved games…"),
            (None, 0) => String::new(),
            (None, left) => {
                tr!("Going through your games: {n} to go…"
                    | "Going through your games: {n} to go…" % left)
            }
        }
    }
}
