//! What is known of a finished game's deal: its code, and on the deal of the day the score to beat.

use omg_training::Dealt;

use crate::effect::{Effects, Pending};

pub(crate) struct State {
    pub(crate) dealt: Option<Dealt>,
    /// What `expert` scores from the player's seat.
    pub(crate) par: Option<u32>,
    pub(crate) is_copied: bool,
    asking: Pending,
}

/// If either cannot be had, the results go without.
pub(crate) enum Reply {
    Dealt(Option<Dealt>),
    Par(Option<u32>),
}

impl State {
    pub(crate) fn new(effects: &mut Effects<Reply>) -> Self {
        let asking = effects.ask_trainer(
            async |trainer| trainer.dealt().await,
            |it| Reply::Dealt(it.unwrap_or_default()),
        );
        Self { dealt: None, par: None, is_copied: false, asking }
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects<Reply>) {
        match reply {
            Reply::Dealt(dealt) => {
                if let Some(Dealt { deal, day: Some(_), .. }) = dealt {
                    self.asking = effects.ask_trainer(
                        async move |trainer| trainer.par(deal).await,
                        |it| Reply::Par(it.ok()),
                    );
                }
                self.dealt = dealt;
            }
            Reply::Par(par) => self.par = par,
        }
    }
}
