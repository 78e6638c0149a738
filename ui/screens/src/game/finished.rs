//! What is looked up once a game is over: its deal, the day's score to beat, and the players' standing.

use omg_model::{BySeat, Player};
use omg_training::Dealt;

use crate::effect::{Effects, Pending};

pub(crate) struct State {
    pub(crate) dealt: Option<Dealt>,
    /// What `expert` scores from the player's seat, on the deal of the day.
    pub(crate) par: Option<u32>,
    /// The games that each player has won against the other, this one included.
    pub(crate) wins: BySeat<u32>,
    asking_of_deal: Pending,
    _counting_wins: Pending,
}

/// If one cannot be had, the results go without.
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
