//! The list of saved games.

use chrono::Local;
use omg_model::Seat;
use omg_record::{Listing, Overview};
use omg_slint::{Choice, Item, Tone};

use super::kit::Kit;
use super::sheets::Page;
use crate::art;
use crate::game::Seating;
use crate::intent::Saved;

pub(super) fn page(kit: &Kit, games: &[Listing], page: usize) -> Page {
    let rows = if kit.compact { 4 } else { 6 };
    let last = games.len().saturating_sub(1) / rows;
    let page = page.min(last);
    let turn = |label, art, to: Option<usize>| Choice {
        disabled: to.is_none(),
        ..kit.choice(label, art, Saved::Page(to.unwrap_or(page)))
    };
    let paging = [
        turn("Newer", "glyphs/back", page.checked_sub(1)),
        turn("Older", "glyphs/forward", (page < last).then_some(page + 1)),
    ];
    Page {
        text: if games.is_empty() {
            "Every game is saved as you play, and will be listed here."
        } else {
            ""
        }
        .into(),
        items: games.iter().skip(page * rows).take(rows).map(|game| item(kit, game)).collect(),
        choices: if last > 0 { paging.into() } else { Vec::new() },
        ..Page::list("Past games")
    }
}

pub(super) fn players(game: &Overview) -> String {
    Seating::new(game.players.clone()).names.0.join(" and ")
}

pub(super) fn played(game: &Overview) -> String {
    game.played.with_timezone(&Local).format("%-d %b %Y, %H:%M").to_string()
}

fn item(kit: &Kit, listing: &Listing) -> Item {
    let delete = kit.icon("Delete", "glyphs/trash", Saved::AskToDelete(listing.clone()));
    let game = match &listing.game {
        Ok(game) => game,
        Err(cause) => {
            return Item {
                art: "glyphs/warning".into(),
                title: slint::format!("{} cannot be opened:", listing.file_name),
                text: cause.into(),
                tone: Tone::Bad,
                choices: kit.list(vec![delete]),
            };
        }
    };
    let (id, names) = (|| listing.id.clone(), Seating::new(game.players.clone()).names);
    let (art, state, mut choices) = match &game.result {
        None => (
            "marks/half-sun".into(),
            format!("Unfinished, in round {}", game.round),
            vec![kit.choice("Continue", "glyphs/play", Saved::Resume(id()))],
        ),
        Some((verdict, vp)) => (
            verdict.winner().map_or("marks/crown".into(), art::crest),
            match verdict.winner() {
                Some(seat) if vp[seat] == vp[seat.other()] => {
                    format!("{} won the tie-break on {} VP", names[seat], vp[seat])
                }
                Some(seat) => format!("{} won, {} to {}", names[seat], vp[seat], vp[seat.other()]),
                None => format!("A shared win on {} VP", vp[Seat::A]),
            },
            vec![
                kit.choice("Watch", "", Saved::Watch(id())),
                kit.choice("Review", "", Saved::Review(listing.clone())),
                kit.choice("Rematch", "", Saved::Rematch(id())),
            ],
        ),
    };
    choices.push(delete);
    let when = played(game);
    Item {
        art,
        title: players(game).into(),
        text: slint::format!("{state} · {} · {when}", game.rule_set.name()),
        tone: Tone::Plain,
        choices: kit.list(choices),
    }
}
