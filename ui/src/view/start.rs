//! The start screen and the settings.

use omg_model::{Level, RuleSet, Seat};
use omg_slint::{AppWindow, Side, Start};
use slint::ComponentHandle;

use super::kit::synced;
use super::{SPEEDS, games};
use crate::app::State;
use crate::art;
use crate::game::Seating;

pub(super) fn paint(window: &AppWindow, state: &State) {
    let (start, settings) = (window.global::<Start>(), &state.settings);
    let names = Seating::new(settings.players.clone()).names;
    let players = Seat::ALL.map(|seat| Side {
        name: names[seat].as_str().into(),
        crest: art::crest(seat),
        ..Side::default()
    });
    let kinds = Seat::ALL.map(|seat| kind(settings.players[seat].computer).into());
    start.set_players(synced(start.get_players(), players.into()));
    start.set_kinds(synced(start.get_kinds(), kinds.into()));
    start.set_tabletop(settings.rule_set == RuleSet::Tabletop);
    start.set_rounds(settings.rounds.into());
    start.set_speed(SPEEDS.iter().position(|&speed| speed == settings.speed).unwrap_or(0) as i32);
    start.set_odds(settings.odds);
    start.set_advice(settings.advice);

    let unfinished = state
        .unfinished()
        .map(|(_, game)| slint::format!("Round {}: {}", game.round, games::players(game)));
    start.set_unfinished(unfinished.unwrap_or_default());
}

fn kind(computer: Option<Level>) -> &'static str {
    match computer {
        None => "Person",
        Some(Level::Easy) => "Computer: easy",
        Some(Level::Normal) => "Computer: normal",
        Some(Level::Hard) => "Computer: hard",
        Some(_) => "Computer",
    }
}
