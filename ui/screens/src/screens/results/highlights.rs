//! The two sentences under the final scores.

use std::collections::BTreeMap;

use omg_model::{Event, Level, Player, Results, Work};
use omg_training::Dealt;
use omg_words::{coins, good, name, tr};

use crate::game::Game;

/// A sentence about the most coins that one building earned in one round. The latest wins a tie.
pub(super) fn best_moment(game: &Game) -> Option<String> {
    let mut deeds = BTreeMap::<_, Vec<Work>>::new();
    for entry in &game.playback.log {
        if let Event::Worked { seat, work } = entry.event {
            deeds.entry((entry.table.round, seat, work.spot().index())).or_default().push(work);
        }
    }
    let gain = |work: &[Work]| work.iter().map(Work::gain).sum::<u32>();
    let ((round, seat, _), work) =
        deeds.into_iter().filter(|(_, work)| gain(work) > 0).max_by_key(|(_, work)| gain(work))?;
    let producer = work.first()?.producer();
    let made = work.iter().map(Work::made).sum::<u16>();
    Some(tr!(
        "Best moment: in round {}, {}'s {} made {} and earned {}.",
        round,
        game.seating.names[seat],
        name::producer(producer),
        good(producer.good(), made.into()),
        coins(gain(&work))
    ))
}

/// A sentence about how the deal of the day went, or else about the players' wins so far.
pub(super) fn standing(game: &Game, results: &Results) -> Option<String> {
    let finished = game.finished.as_ref()?;
    let Some(Dealt { deal, day: Some(_), counts, .. }) = finished.dealt else {
        let standing = game.seating.standing(finished.wins);
        return (!standing.is_empty()).then(|| tr!("{}.", standing));
    };
    let scores = tr!(
        "Deal of the day: you scored {} VP. With your cards, the expert {} scores {}.",
        results.standings[deal.seat].score.total(),
        Player::rival(Level::Expert).name,
        finished.par.map_or("…".into(), |par| par.to_string())
    );
    Some(if counts { scores } else { format!("{scores} {}", tr!("This game does not count.")) })
}
