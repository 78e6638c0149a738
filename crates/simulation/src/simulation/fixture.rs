//! One game of a simulation, played directly or through the actors.

use omg_model::{Action, BySeat, Player, Prompt, Question, Refusal, Seat, Setup, Table, View};
use omg_strategy::{Cancel, Computer};
use omg_turn::{Game, TurnActor};

use crate::played::Played;
use crate::{Error, Simulation, outputs};

pub(crate) struct Fixture<'a> {
    /// The game's number, from 0. In odd-numbered games, the players have swapped seats.
    pub(crate) number: u64,
    pub(crate) setup: &'a Setup,
    pub(crate) players: [Computer; 2],
    pub(crate) never: &'a Cancel,
}

impl Fixture<'_> {
    /// Which of the two players has `seat`.
    pub(crate) fn player(&self, seat: Seat) -> usize {
        (seat.index() + self.number as usize) % 2
    }

    pub(crate) fn seating(&self) -> BySeat<Player> {
        BySeat::from_fn(|seat| {
            let player = self.player(seat);
            outputs::player(self.players[player].level, player)
        })
    }

    pub(crate) fn play(&self, keeps_turns: bool, keeps_decisions: bool) -> Result<Played, Error> {
        let mut game =
            if keeps_decisions { Game::logged(self.setup) } else { Game::new(self.setup) };
        let mut played = Played::new(game.table(), keeps_turns);
        while let Some(prompt) = next(game.table()) {
            // Step through the resolver's decisions one by one, because the statistics cover them
            // too.
            if prompt.question != Question::Plan && game.table().rules().automatic {
                played.play_and_record(&mut game, None)
            } else {
                let action = self.decide(&game.view(prompt.seat));
                played.play_and_record(&mut game, action.as_ref())
            }
            .map_err(|refusal| self.broken(refusal))?;
        }
        played.finish(game.table());
        if keeps_decisions {
            played.decisions = game.take_report().decisions;
        }
        Ok(played)
    }

    /// The actors play the game, and the statistics are then taken from a replay of it.
    pub(crate) fn play_by_actors(&self, keeps_turns: bool) -> Result<Played, Error> {
        let runtime = tokio::runtime::Builder::new_current_thread().build();
        let runtime = runtime.map_err(|error| Error::Threads(error.into()))?;
        let (decisions, table) = runtime
            .block_on(async {
                let turn = TurnActor::spawn(self.setup);
                let mut report = turn.begin(Vec::new()).await??;
                let mut decisions = std::mem::take(&mut report.decisions);
                while let Some(prompt) = next(&report.table) {
                    let action = self.decide(&turn.view(prompt.seat).await?.view());
                    report =
                        turn.play(prompt.answer(action.ok_or(Refusal::WrongQuestion)?)).await??;
                    decisions.append(&mut report.decisions);
                }
                Ok::<_, Box<dyn std::error::Error + Send + Sync>>((decisions, report.table))
            })
            .map_err(Error::in_game(self.setup.seed))?;

        let mut game = Game::for_replay(self.setup);
        let mut played = Played::new(game.table(), keeps_turns);
        for decision in &decisions {
            played
                .play_and_record(&mut game, Some(&decision.command.action))
                .map_err(|refusal| self.broken(refusal))?;
        }
        played.finish(&table);
        played.decisions = decisions;
        Ok(played)
    }

    #[inline]
    fn decide(&self, view: &View) -> Option<Action> {
        // Give each player their own dice. Otherwise two players of one level would play the same
        // game twice in a pair.
        let player = self.player(view.seat);
        let seed = if player == 0 { self.setup.seed } else { !self.setup.seed };
        self.players[player].decide(view, seed, self.never)
    }

    fn broken(&self, refusal: Refusal) -> Error {
        Error::in_game(self.setup.seed)(refusal)
    }
}

#[inline]
fn next(table: &Table) -> Option<Prompt> {
    table.prompt.filter(|_| table.round <= Simulation::MAX_ROUNDS)
}
