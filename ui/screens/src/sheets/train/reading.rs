//! Goes through a person's saved games a step at a time, so that Train fills in as it goes.

use std::collections::HashSet;

use chrono::NaiveDate;
use omg_record::FileId;
use omg_session_actor::Error;
use omg_training::{Profile, Trainer};
use omg_words::tr;

use crate::effect::{Effects, Pending};

/// So many games are read first, so that there is something to show at once.
const FIRST_GAMES: usize = 48;
/// So many are reviewed before the profile is worked out again. After that, as many again as have
/// been reviewed so far, so that the time spent on profiles stays in step with the games.
const FIRST_REVIEWS: usize = 4;

/// How far the chosen person's games have been gone through.
#[derive(Default)]
pub(super) struct Reading {
    /// The day that it is for, once it has begun.
    pub(super) day: Option<NaiveDate>,
    pub(super) profile: Option<Box<Profile>>,
    /// The games that remain to be reviewed, the next one last.
    unreviewed: Vec<FileId>,
    /// The games whose review has been tried, whatever came of it.
    tried: HashSet<FileId>,
    /// How many of those the profile takes in. `None` until it covers every saved game.
    tried_by_profile: Option<usize>,
    failure: Option<Error>,
    asking: Option<Pending>,
}

pub(crate) enum Reply {
    Profile(Result<Box<Profile>, Error>),
    Reviewed(Result<(), Error>),
}

impl Reading {
    /// Takes the next step, unless one is under way. At midnight it starts again.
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
                self.tried_by_profile = profile.is_whole.then_some(self.tried.len());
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
