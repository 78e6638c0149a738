//! The record between two names.

use omg_model::{BySeat, Player, Seat};
use omg_record::GameId;

use crate::disk::SavedGame;

/// By the seats that the names were asked for in, whichever they had in each game.
#[derive(Debug, Default, PartialEq)]
pub struct Rivalry {
    pub wins: BySeat<u32>,
    pub shared: u32,
    pub best_vp: BySeat<u32>,
    /// The VP lost by mistakes in each of the latest games, the oldest first.
    pub lost: Vec<BySeat<f64>>,
}

/// One of their games, and the seat that each name had in it.
pub(crate) type Meeting = (GameId, BySeat<Seat>);

impl Rivalry {
    /// Counts the finished games among those `saved`, if they were fair. Gives them too, in that order.
    pub(crate) fn count(pair: &BySeat<Player>, saved: Vec<SavedGame>) -> (Self, Vec<Meeting>) {
        let who =
            |player: &Player| (omg_words::plain_name(&player.name).to_lowercase(), player.computer);
        let (mut rivalry, mut meetings) = (Self::default(), Vec::new());
        for SavedGame { id, game, .. } in saved {
            let Some(game) = game.ok().filter(|game| game.terms.is_fair()) else {
                continue;
            };
            let is_seating = |seats: &BySeat<Seat>| {
                Seat::ALL
                    .into_iter()
                    .all(|name| who(&pair[name]) == who(&game.players[seats[name]]))
            };
            let seats = [BySeat([Seat::A, Seat::B]), BySeat([Seat::B, Seat::A])]
                .into_iter()
                .find(is_seating);
            let Some((seats, (verdict, vp))) = seats.zip(game.result) else { continue };
            rivalry.shared += u32::from(verdict.winner().is_none());
            for name in Seat::ALL {
                rivalry.wins[name] += u32::from(verdict.winner() == Some(seats[name]));
                rivalry.best_vp[name] = rivalry.best_vp[name].max(vp[seats[name]]);
            }
            meetings.push((id, seats));
        }
        (rivalry, meetings)
    }
}
