//! Describes a saved game in words, for lists and dialogs.

use chrono::Local;
use omg_model::{RuleSet, Seat};
use omg_record::Overview;
use omg_session_actor::SavedGame;
use omg_words::{name, tr};

use crate::game::seating::{Seating, shortened};
use crate::parts::Art;
use crate::parts::{Item, Tone};

const LONGEST_FILE_NAME: usize = 40;

pub(super) fn list_item_for_file(saved: &SavedGame, shows_deal_code: bool) -> Item {
    match &saved.game {
        Ok(game) => list_item_for_game(game, shows_deal_code),
        Err(cause) => Item {
            art: Art::GlyphsWarning,
            title: tr!("{} cannot be opened:", file_name(saved)),
            text: cause.to_string(),
            tone: Tone::Bad,
        },
    }
}

pub(super) fn file_name(saved: &SavedGame) -> String {
    shortened(&omg_words::plain_name(&saved.file_name), LONGEST_FILE_NAME)
}

fn date_played(game: &Overview) -> String {
    game.played.with_timezone(&Local).format(&tr!("strftime" => "%-d %b %Y, %H:%M")).to_string()
}

pub(crate) fn list_item_for_game(game: &Overview, shows_deal_code: bool) -> Item {
    let Overview { was_resigned, seed, .. } = game;
    let seating = Seating::new(game.players.clone());
    let (art, state) = match game.result.map(|(verdict, vp)| (verdict.winner(), vp)) {
        None => (Art::MarksHalfSun, tr!("Unfinished, in round {}", game.round)),
        Some((None, vp)) => (Art::MarksCrown, tr!("A shared win on {} VP", vp[Seat::A])),
        Some((Some(seat), _)) if *was_resigned => (
            seating.crest(seat),
            tr!("{} resigned in round {}", seating.names[seat.other()], game.round),
        ),
        Some((Some(seat), vp)) if vp[seat] == vp[seat.other()] => (
            seating.crest(seat),
            tr!("{} won the tie-break on {} VP", seating.names[seat], vp[seat]),
        ),
        Some((Some(seat), vp)) => (
            seating.crest(seat),
            tr!("{} won, {} to {}", seating.names[seat], vp[seat], vp[seat.other()]),
        ),
    };
    let rules = if game.rule_set == RuleSet::Tabletop { tr!("tabletop") } else { tr!("digital") };
    let length = game.result.map(|_| tr!("{n} round" | "{n} rounds" % game.round));
    let opponents = game.players.0.iter().filter_map(|player| player.computer).map(name::level);
    let facts = [
        Some(state),
        game.terms.practice.then(|| tr!("practice")),
        // A game is a rematch if either player had seen its cards in an earlier game.
        game.knew_cards.0.contains(&true).then(|| tr!("rematch")),
        Some(rules),
        length.filter(|_| !was_resigned),
        match game.deal().filter(|_| shows_deal_code) {
            Some(deal) => Some(tr!("code {}", deal)),
            None => seed.map(|seed| tr!("seed {}", seed)),
        },
    ];
    let text = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let title = [seating.both_names()]
        .into_iter()
        .chain(opponents)
        .chain([date_played(game)])
        .collect::<Vec<_>>()
        .join(" · ");
    Item { art, title, text, tone: Tone::Plain }
}
