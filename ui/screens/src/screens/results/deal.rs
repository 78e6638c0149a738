//! A finished game's deal: its code, and on the deal of the day the score to set beside it.

use omg_model::{Level, Player, Results};
use omg_session_actor::Dealt;
use omg_words::{name, tr};

use super::View;
use crate::effect::{Effects, Pending};
use crate::game::Game;

pub(crate) struct State {
    dealt: Option<Dealt>,
    /// What `expert` scores from the player's seat.
    par: Option<u32>,
    pub(super) is_copied: bool,
    asking: Pending,
}

/// If either cannot be had, the results go without.
pub(crate) enum Reply {
    Dealt(Option<Dealt>),
    Par(Option<u32>),
}

impl State {
    pub(crate) fn new(effects: &mut Effects<Reply>) -> Self {
        let asking = effects
            .ask(async |session| session.dealt().await, |it| Reply::Dealt(it.unwrap_or_default()));
        Self { dealt: None, par: None, is_copied: false, asking }
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects<Reply>) {
        match reply {
            Reply::Dealt(dealt) => {
                if let Some(Dealt { deal, day: Some(_), .. }) = dealt {
                    self.asking = effects.ask(
                        async move |session| session.par(deal).await,
                        |it| Reply::Par(it.ok()),
                    );
                }
                self.dealt = dealt;
            }
            Reply::Par(par) => self.par = par,
        }
    }

    /// Only the view's deal is filled in.
    pub(super) fn view(&self, game: &Game, results: &Results) -> View {
        let copy = |label| if self.is_copied { tr!("Copied ✓") } else { label };
        let view = View { may_swap: true, ..View::default() };
        let Some(Dealt { deal, day, was_advised }) = self.dealt else {
            return View { deal_text: tr!("Play the same cards from the other seat."), ..view };
        };
        let view = View {
            deal_text: tr!(
                "Anybody who enters this code under Train starts from the same shuffle."
            ),
            code: deal.to_string(),
            copy_label: copy(tr!("Copy the code")),
            copied_text: deal.to_string(),
            ..view
        };
        let Some(day) = day else { return view };
        let (own, expert) =
            (results.standings[deal.seat].score.total(), Player::rival(Level::Expert).name);
        let par = self.par.map_or("…".into(), |par| par.to_string());
        let scores = tr!(
            "Deal of the day: you scored {} VP. In your seat, the expert {} scores {}.",
            own,
            expert,
            par
        );
        if !game.terms.is_fair() || game.playback.table.resigned.is_some() {
            let deal_text = format!("{scores} {}", tr!("This game does not count."));
            return View { deal_text, ..view };
        }
        let own = if was_advised { tr!("{} VP with advice", own) } else { tr!("{} VP", own) };
        let beside = self
            .par
            .map(|par| format!(" ({}: {par})", name::level(Level::Expert)))
            .unwrap_or_default();
        let copied_text = tr!("Oh My Goods! deal of {}: {}{}. Code {}", day, own, beside, deal);
        View { deal_text: scores, copy_label: copy(tr!("Copy your result")), copied_text, ..view }
    }
}
