//! What the results say of the game's deal.

use omg_model::{Level, Player, Results};
use omg_training::Dealt;
use omg_words::{name, tr};

use super::View;
use crate::screens::table::deal::State;

/// Only the view's deal is filled in.
pub(super) fn view(state: &State, results: &Results) -> View {
    let copy = |label| if state.is_copied { tr!("Copied ✓") } else { label };
    let view = View { may_swap: true, ..View::default() };
    let Some(Dealt { deal, day, was_advised, counts }) = state.dealt else {
        return View { deal_text: tr!("Play the same cards from the other seat."), ..view };
    };
    let view = View {
        deal_text: tr!("Anybody who enters this code under Train starts from the same shuffle."),
        code: deal.to_string(),
        copy_label: copy(tr!("Copy the code")),
        copied_text: deal.to_string(),
        ..view
    };
    let Some(day) = day else { return view };
    let (own, expert) =
        (results.standings[deal.seat].score.total(), Player::rival(Level::Expert).name);
    let par = state.par.map_or("…".into(), |par| par.to_string());
    let scores = tr!(
        "Deal of the day: you scored {} VP. In your seat, the expert {} scores {}.",
        own,
        expert,
        par
    );
    if !counts {
        let deal_text = format!("{scores} {}", tr!("This game does not count."));
        return View { deal_text, ..view };
    }
    let own = if was_advised { tr!("{} VP with advice", own) } else { tr!("{} VP", own) };
    let beside = state
        .par
        .map(|par| format!(" ({}: {par})", name::level(Level::Expert)))
        .unwrap_or_default();
    let copied_text = tr!("Oh My Goods! deal of {}: {}{}. Code {}", day, own, beside, deal);
    View { deal_text: scores, copy_label: copy(tr!("Copy your result")), copied_text, ..view }
}
