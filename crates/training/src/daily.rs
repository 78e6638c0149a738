//! The deal of the day: whether a person has played it, how they did, and the score to beat.

use chrono::NaiveDate;
use omg_model::{BySeat, Player, Seat};
use omg_record::{Deal, DealId, DealProgress, FileId, Overview, PersonId};
use omg_session_actor::{Error, Source};

use crate::trainer::{Shelf, Trainer};

/// The deal of the game that has just ended, and whether the game counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealt {
    /// The deal, as played from the first seat that a person had.
    pub deal: Deal,
    /// The date, if the game was that day's deal against the usual opponent.
    pub day: Option<NaiveDate>,
    pub was_advised: bool,
    /// Whether that person played to the end, without taking a move back or knowing the cards.
    pub counts: bool,
}

/// The state of a person's one try at a deal of the day.
#[derive(Clone, Debug, PartialEq)]
pub enum DaysTry {
    Unfinished(FileId),
    Scored(u32),
    /// The try is used up: the person resigned, took a move back or saw the cards in some other
    /// way.
    Spent,
}

/// A person's result in one deal of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayPlayed {
    pub day: NaiveDate,
    pub vp: u32,
    pub rivals_vp: u32,
    pub was_advised: bool,
}

impl Trainer {
    /// The deal of the game that has just ended. `None` unless the game had the standard cards.
    pub async fn dealt(&self) -> Result<Option<Dealt>, Error> {
        let game = self.session.finished(Source::JustPlayed).await?;
        let seat = Player::first_person(&game.players);
        let Some(deal) = Deal::of(&game.setup, seat, &game.players) else { return Ok(None) };
        // Only a saved record can show that this was the person's first try.
        let saved = match game.id {
            Some(file) => self.session.finished(Source::Saved(file)).await.ok(),
            None => None,
        };
        let saved = saved.and_then(|game| game.overview);
        Ok(Some(Dealt {
            deal,
            day: deal.day().filter(|_| saved.is_some() && is_days_seating(&game.players)),
            was_advised: saved.as_ref().is_some_and(|game| game.advised[seat]),
            counts: saved.is_some_and(|game| game.counts_for(seat) && !game.was_resigned),
        }))
    }

    /// The VP that `expert` scores from the deal's seat, against the day's rival.
    pub async fn par(&self, deal: Deal) -> Result<u32, Error> {
        let game = self.session.finished(Source::Expert(deal)).await?;
        Ok(game.final_vp().ok_or(Error::NoReview)?[deal.seat])
    }

    /// The state of a person's try at the deal of `day`. `None` if they have not tried it yet.
    pub(crate) async fn days_try(
        &self,
        person: &PersonId,
        day: NaiveDate,
        Shelf { games, notebook, .. }: &Shelf,
    ) -> Result<Option<DaysTry>, Error> {
        let deal = Deal::of_day(day);
        let deal_id = DealId::of(&deal.setup());
        let is_own =
            |game: &Overview| game.deal_id == deal_id && notebook.seat_of(person, game).is_some();
        let own = Vec::from_iter(games.iter().filter(|(_, game)| is_own(game)));
        let noted = self.keeper.seen_by(person.clone(), deal_id).await?;
        let seen = own.iter().map(|(_, game)| game.deal_progress).fold(noted, DealProgress::max);

        let mut tries = own.iter().filter(|(_, game)| {
            game.is_of(deal) && is_days_seating(&game.players) && game.counts_for(deal.seat)
        });
        let score =
            |game: &Overview| Some(game.result.filter(|_| !game.was_resigned)?.1[deal.seat]);
        let scored = tries.clone().rev().find_map(|(_, game)| score(game)).map(DaysTry::Scored);
        let unfinished =
            tries.find(|(_, game)| game.result.is_none() && game.deal_progress >= seen);
        let unfinished = unfinished.map(|(file, _)| DaysTry::Unfinished(file.clone()));
        Ok(scored
            .or(unfinished)
            .or((seen > DealProgress::FIRST_DECISION).then_some(DaysTry::Spent)))
    }
}

impl DayPlayed {
    /// The result of `game`. `None` unless it is a deal of the day that was played to the end and
    /// counts.
    pub(crate) fn of(game: &Overview) -> Option<Self> {
        let deal = game.deal().filter(|_| is_days_seating(&game.players) && !game.was_resigned)?;
        let (_, vp) = game.result.filter(|_| game.counts_for(deal.seat))?;
        let was_advised = game.advised[deal.seat];
        Some(Self {
            day: deal.day()?,
            vp: vp[deal.seat],
            rivals_vp: vp[deal.seat.other()],
            was_advised,
        })
    }
}

fn is_days_seating(players: &BySeat<Player>) -> bool {
    Seat::ALL.map(|seat| players[seat].computer) == [None, Some(Deal::DAYS_RIVAL)]
}
