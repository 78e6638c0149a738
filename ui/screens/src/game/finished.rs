//! Looks up facts for the results once a game is over: the game's deal, the score to beat on the
//! deal of the day, and each player's wins.

use omg_model::{BySeat, Player};
use omg_training::Dealt;

use crate::effect::{Effects, Pending};

pub(crate) struct State {
    pub(crate) dealt: Option<Dealt>,
    /// On the deal of the day, the VP that the expert computer scores in the player's seat.
    pub(crate) par: Option<u32>,
    /// The games that each player has won against the other, this one included.
    pub(crate) wins: BySeat<u32>,
    asking_of_deal: Pending,
    _counting_wins: Pending,
}

/// The answer to a look-up. If a look-up fails, the results are shown without that fact.
pub(crate) enum Reply {
    Dealt(Option<Dealt>),
    Par(Option<u32>),
    Wins(BySeat<u32>),
}

impl State {
    pub(crate) fn new(players: BySeat<Player>, effects: &mut Effects<Reply>) -> Self {
        Self {
            dealt: None,
            par: None,
            wins: BySeat::default(),
            asking_of_deal: effects.ask_trainer(
                async |trainer| trainer.dealt().await,
                |it| Reply::Dealt(it.unwrap_or_default()),
            ),
            _counting_wins: effects.ask_trainer(
                async |trainer| trainer.wins(players).await,
                |it| Reply::Wins(it.unwrap_or_default()),
            ),
        }
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects<Reply>) {
        match reply {
            Reply::Dealt(dealt) => {
                if let Some(Dealt { deal, day: Some(_), .. }) = dealt {
                    self.asking_of_deal = effects.ask_trainer(
                        async move |trainer| trainer.par(deal).await,
                        |it| Reply::Par(it.ok()),
                    );
                }
                self.dealt = dealt;
            }
            Reply::Par(par) => self.par = par,
            Reply::Wins(wins) => self.wins = wins,
        }
    }
}
