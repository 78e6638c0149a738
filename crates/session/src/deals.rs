//! Meeting the same cards: by a code, as the deal of the day, or from the other seat.

use chrono::NaiveDate;
use omg_model::{BySeat, Level, Player, Seat};
use omg_record::study::{FixedAids, Terms};
use omg_record::{Deal, GameId, Overview};
use omg_strategy::{Cancel, decide};
use omg_turn::Game;

use crate::disk::SavedGame;
use crate::manager::Message;
use crate::thinking::think;
use crate::{Error, Finished, NewGame, SessionActor};

/// How the game just played was dealt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealt {
    /// From the seat of its first person.
    pub deal: Deal,
    /// If it was that day's deal, against that day's rival.
    pub day: Option<NaiveDate>,
    pub was_advised: bool,
}

/// A person's first try at a day's deal.
#[derive(Clone, Debug, PartialEq)]
pub enum DaysTry {
    Unfinished(GameId),
    Scored(u32),
    /// They gave up or took a move back, or met its cards in some other game.
    Spent,
}

impl DaysTry {
    pub(crate) fn of(name: &str, day: NaiveDate, games: &[SavedGame]) -> Option<Self> {
        let deal = Deal::of_day(day);
        let (id, game) = seen(name, deal, games).min_by_key(|(_, game)| game.terms.rematch)?;
        let is_days = is_days_seating(&game.players) && game.terms.is_fair() && !game.was_resigned;
        Some(match game.result {
            None if is_days => Self::Unfinished(id.clone()),
            Some((_, vp)) if is_days && game.deal() == Some(deal) => Self::Scored(vp[deal.seat]),
            _ => Self::Spent,
        })
    }
}

impl SessionActor {
    /// The first of the `players` takes the deal's seat. It is a rematch if either has met its cards.
    pub async fn deal(
        &self,
        deal: Deal,
        mut players: BySeat<Player>,
        aids: Option<FixedAids>,
    ) -> Result<(), Error> {
        let rematch = self.has_met(players.0.iter(), deal).await;
        players.0.rotate_left(deal.seat.index());
        let terms = Terms { aids, rematch, ..Terms::default() };
        self.new_game(NewGame { terms, ..NewGame::saved(deal.setup(), players) }).await
    }

    /// A game on a seed that every game has. It is a rematch if somebody with a name of their own
    /// has met its cards, since "Player 1" may be anybody.
    pub async fn seeded_game(&self, mut game: NewGame) -> Result<(), Error> {
        if let Some(deal) = Deal::of(&game.setup, Seat::A) {
            let named = game.players.0.iter().filter(|player| player.has_own_name());
            game.terms.rematch = self.has_met(named, deal).await;
        }
        self.new_game(game).await
    }

    async fn has_met(&self, players: impl Iterator<Item = &Player>, deal: Deal) -> bool {
        // If they cannot be listed, the game's first save says why.
        let games = self.saved_games(0..usize::MAX).await.unwrap_or_default().games;
        let mut people = players.filter(|player| player.computer.is_none());
        people.any(|person| seen(&person.name, deal, &games).next().is_some())
    }

    /// The game just played over again, with each player in the other's seat.
    pub async fn swap_seats(&self) -> Result<(), Error> {
        let Finished { setup, mut players, terms, .. } = self.ask(Message::JustPlayed).await?;
        players.0.reverse();
        let terms = Terms { rematch: true, practice: false, ..terms };
        self.new_game(NewGame { terms, ..NewGame::saved(setup, players) }).await
    }

    /// `None` unless the game just played had the standard cards.
    pub async fn dealt(&self) -> Result<Option<Dealt>, Error> {
        let Finished { id, setup, players, .. } = self.ask(Message::JustPlayed).await?;
        let Some(deal) = Deal::of(&setup, Player::first_person(&players)) else { return Ok(None) };
        // Only a game that was saved can be known for a first try.
        let record = match id {
            Some(id) => self.finished(id).await.ok(),
            None => None,
        };
        Ok(Some(Dealt {
            deal,
            day: deal.day().filter(|_| record.is_some() && is_days_seating(&players)),
            was_advised: record.is_some_and(|it| it.was_advised(deal.seat)),
        }))
    }

    /// The VP that `expert` scores from the deal's seat, against the day's rival.
    pub async fn par(&self, deal: Deal) -> Result<u32, Error> {
        think("review", move |cancel| par(deal, cancel)).await.ok_or(Error::NoReview)
    }
}

fn par(deal: Deal, cancel: &Cancel) -> Option<u32> {
    let setup = deal.setup();
    let mut game = Game::new(&setup);
    while let Some(prompt) = game.prompt() {
        let level = if prompt.seat == deal.seat { Level::Expert } else { Deal::DAYS_RIVAL };
        game.play(&prompt.answer(decide(level, &game.view(prompt.seat), setup.seed, cancel)?))
            .ok()?;
    }
    Some(game.results()?.standings[deal.seat].score.total())
}

fn is_days_seating(players: &BySeat<Player>) -> bool {
    Seat::ALL.map(|seat| players[seat].computer) == [None, Some(Deal::DAYS_RIVAL)]
}

/// The games in which the person of that name met a deal's cards.
fn seen<'a>(
    name: &'a str,
    deal: Deal,
    games: &'a [SavedGame],
) -> impl Iterator<Item = (&'a GameId, &'a Overview)> {
    let open = games.iter().filter_map(|saved| Some((&saved.id, saved.game.as_ref().ok()?)));
    open.filter(move |(_, game)| game.has_cards_of(deal) && game.seat_of(name).is_some())
}
