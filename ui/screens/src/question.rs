//! What the window asks the session, as data.

use std::ops::Range;

use omg_model::{BySeat, CardId, Command, Plan, Player, Query, Seat, Snapshot};
use omg_record::study::{Aids, Observed};
use omg_record::{GameId, Overview, Settings, Unconfirmed};
use omg_session_actor::{Analysed, Error, NewGame, Page, Rivalry, Saving, SessionActor};
use omg_strategy::coach::Counsel;
use omg_strategy::forecast::{Hindsight, Prospects};
use omg_words::Language;

#[derive(Debug)]
pub enum Question {
    NewGame(NewGame),
    Resume(GameId),
    Rematch(GameId, Option<Aids>),
    TakeBack,
    Leave,
    Play(Command, Observed),
    PlayForComputer,
    Resign,
    Save,
    Note(Unconfirmed),
    View(Seat),
    Consult { decision: u32, query: Query },
    Prospects { decision: u32, plan: Plan, build: Option<CardId> },
    Hindsight { decision: u32 },
    Advise { decision: u32, language: Language },
    Rate { decision: u32, plan: Plan, build: Option<CardId> },
    LastGame,
    LastUnfinished,
    SavedGames(Range<usize>),
    Delete(GameId),
    Analyse(Option<GameId>, Language),
    Rivalry(BySeat<Player>),
    ChangeSettings { before: Settings, after: Settings },
}

#[derive(Debug)]
pub enum Answer {
    /// An event has told what came of it, if anything did.
    Done,
    /// The saved games may be other than they were.
    GamesChanged,
    Saving(Saving),
    View(Box<Snapshot>, Option<Unconfirmed>),
    Consulted(omg_model::Answer),
    Prospects(Box<Prospects>),
    Hindsight(Hindsight),
    Advice(Vec<Counsel>),
    Gap(Plan, Option<CardId>, f32),
    LastGame(Option<(GameId, Overview)>),
    LastUnfinished(Option<(GameId, Overview)>),
    SavedGames(Page),
    Analysis(Option<GameId>, Box<Analysed>),
    Rivalry(Rivalry),
}

/// What a question is about, by which it is withdrawn and its failure is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Opening,
    Decision,
    ComputersMove,
    Consulting,
    Note,
    Hindsight,
    Advice,
    Gap,
    LastGame,
    LastUnfinished,
    SavedGames,
    Analysis,
    Rivalry,
    /// A change to the disk, which is never withdrawn.
    Housekeeping,
}

impl Topic {
    /// Their answers hold a player's secrets.
    pub(crate) const PRIVATE: [Self; 4] =
        [Self::Consulting, Self::Hindsight, Self::Advice, Self::Gap];

    pub(crate) fn wants_only_the_latest(self) -> bool {
        !matches!(
            self,
            Self::Opening | Self::Decision | Self::ComputersMove | Self::Note | Self::Housekeeping
        )
    }
}

impl Question {
    pub fn topic(&self) -> Topic {
        match self {
            Self::NewGame(_) | Self::Resume(_) | Self::Rematch(..) | Self::TakeBack => {
                Topic::Opening
            }
            Self::Play(..) | Self::Resign => Topic::Decision,
            Self::PlayForComputer => Topic::ComputersMove,
            Self::View(_) | Self::Consult { .. } | Self::Prospects { .. } => Topic::Consulting,
            Self::Note(_) => Topic::Note,
            Self::Hindsight { .. } => Topic::Hindsight,
            Self::Advise { .. } => Topic::Advice,
            Self::LastGame => Topic::LastGame,
            Self::LastUnfinished => Topic::LastUnfinished,
            Self::SavedGames(_) => Topic::SavedGames,
            Self::Analyse(..) => Topic::Analysis,
            Self::Rivalry(_) => Topic::Rivalry,
            Self::Rate { .. } => Topic::Gap,
            Self::Leave | Self::Save | Self::Delete(_) | Self::ChangeSettings { .. } => {
                Topic::Housekeeping
            }
        }
    }

    pub(crate) async fn put_to(self, session: SessionActor) -> Result<Answer, Error> {
        let (done, changed) = (|()| Answer::Done, |()| Answer::GamesChanged);
        match self {
            Self::NewGame(game) => session.new_game(game).await.map(done),
            Self::Resume(id) => session.resume(id).await.map(done),
            Self::Rematch(id, aids) => session.rematch(id, aids).await.map(done),
            Self::TakeBack => session.take_back().await.map(done),
            Self::Leave => session.leave().await.map(changed),
            Self::Play(command, observed) => session.play(command, Some(observed)).await.map(done),
            Self::PlayForComputer => session.play_for_computer().await.map(done),
            Self::Resign => session.resign().await.map(done),
            Self::Save => session.save().await.map(Answer::Saving),
            Self::Note(unconfirmed) => session.note(unconfirmed).await.map(done),
            Self::View(seat) => {
                Ok(Answer::View(session.view(seat).await?.into(), session.unconfirmed(seat).await?))
            }
            Self::Consult { decision, query } => {
                session.consult(decision, query).await.map(Answer::Consulted)
            }
            Self::Prospects { decision, plan, build } => {
                // The turn manager has the last word on a plan, and says why it refuses one.
                session.consult(decision, Query::Preview(plan.clone())).await?;
                Ok(Answer::Prospects(session.prospects(decision, plan, build).await?.into()))
            }
            Self::Hindsight { decision } => {
                session.hindsight(decision).await.map(Answer::Hindsight)
            }
            Self::Advise { decision, language } => {
                session.advise(decision, language).await.map(Answer::Advice)
            }
            Self::LastGame => session.latest_game(|_| true).await.map(Answer::LastGame),
            Self::LastUnfinished => {
                session.latest_game(|game| game.result.is_none()).await.map(Answer::LastUnfinished)
            }
            Self::SavedGames(rows) => session.saved_games(rows).await.map(Answer::SavedGames),
            Self::Delete(id) => session.delete(id).await.map(changed),
            Self::Analyse(id, language) => {
                Ok(Answer::Analysis(id.clone(), session.analyse(id, language).await?.into()))
            }
            Self::Rivalry(pair) => session.rivalry(pair).await.map(Answer::Rivalry),
            Self::Rate { decision, plan, build } => {
                Ok(Answer::Gap(plan.clone(), build, session.rate(decision, plan, build).await?))
            }
            Self::ChangeSettings { before, after } => {
                session.change_settings(before, after).await.map(done)
            }
        }
    }
}
