//! How two players stand against each other, over all their saved games.

use omg_model::{BySeat, Player, Seat};
use omg_record::{Overview, PersonId};
use omg_session_actor::Error;

use crate::trainer::{Shelf, Trainer};

impl Trainer {
    /// How many games each player has won against the other, from either seat. As in a profile,
    /// practice does not count, and nor does a game whose cards a player knew.
    pub async fn wins(&self, players: BySeat<Player>) -> Result<BySeat<u32>, Error> {
        let Shelf { games, notebook, .. } = self.shelf(usize::MAX).await?;
        let sat = |player: &Player, game: &Overview, seat: Seat| {
            game.players[seat].computer == player.computer
                && notebook.person_at(game, seat) == PersonId::of(player)
        };
        let mut wins = BySeat::<u32>::default();
        let is_fair = |game: &Overview| Seat::ALL.into_iter().all(|seat| game.counts_for(seat));
        for (_, game) in games.iter().filter(|(_, game)| is_fair(game)) {
            let Some(winner) = game.result.and_then(|(verdict, _)| verdict.winner()) else {
                continue;
            };
            // Two players of one name can only be told apart by their seats.
            let has_won = |&seat: &Seat| {
                sat(&players[seat], game, winner)
                    && sat(&players[seat.other()], game, winner.other())
            };
            if let Some(seat) = [winner, winner.other()].into_iter().find(has_won) {
                wins[seat] += 1;
            }
        }
        Ok(wins)
    }
}
