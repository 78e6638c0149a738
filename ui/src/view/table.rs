//! The shared table. In a game it is painted from public entries alone.

use omg_model::{Phase, Question, Row, Seat, Site, Table};
use omg_slint::{AppWindow, Side, Tile};
use slint::{ComponentHandle, SharedString};

use super::kit::{Kit, synced};
use super::{chips, faces};
use crate::app::{Screen, State};
use crate::art;
use crate::game::{Beat, Game, Gate, Seating};
use crate::intent::Piece;
use crate::viewer::Viewer;

/// The turn banner, or the curtain that takes its place.
#[derive(Default)]
struct Banner {
    title: String,
    detail: String,
    /// The label of the button that goes on.
    proceed: &'static str,
    curtain: Option<SharedString>,
    active: Option<Seat>,
}

pub(super) fn paint(window: &AppWindow, kit: &Kit, state: &State) {
    let (table, seating, banner, viewer) = match &state.screen {
        Screen::Start => return,
        Screen::Game(game) => (&game.stage.table, &game.seating, banner(game), None),
        Screen::Viewer(viewer) => {
            let detail = omg_text::event(viewer.entry(), &viewer.seating.names).unwrap_or_default();
            let banner = Banner { detail, ..Banner::default() };
            (&viewer.entry().table, &viewer.seating, banner, Some(&**viewer))
        }
    };
    let ui = window.global::<omg_slint::Table>();
    paint_header(&ui, table);
    paint_market(&ui, kit, table);

    let sides = Seat::ALL
        .map(|seat| Side { active: banner.active == Some(seat), ..side(table, seating, seat) });
    let [first, second] = Seat::ALL.map(|seat| {
        let mut tiles = site(kit, table, seating, seat);
        if let Some((slot, card)) =
            tiles.last_mut().zip(viewer.and_then(|viewer| viewer.held()[seat].slot))
        {
            *slot = Tile { note: "Being built".into(), ..kit.piece(Piece::Card(card)) };
        }
        tiles
    });
    ui.set_sides(synced(ui.get_sides(), sides.into()));
    ui.set_first_site(synced(ui.get_first_site(), first));
    ui.set_second_site(synced(ui.get_second_site(), second));

    let stage = state.game().map(|game| &game.stage);
    ui.set_banner(banner.title.into());
    ui.set_banner_detail(banner.detail.into());
    ui.set_proceed(banner.proceed.into());
    ui.set_curtain(banner.curtain.is_some());
    ui.set_curtain_sky(if banner.active.is_some() { "scenes/day" } else { "scenes/sunset" }.into());
    ui.set_curtain_art(banner.curtain.unwrap_or_default());
    ui.set_playing(stage.is_some_and(|stage| stage.is_playing()));
    ui.set_paused(stage.is_some_and(|stage| stage.paused));
    paint_viewer(&ui, viewer);
    paint_beat(window, stage.and_then(|stage| stage.beat.clone()).unwrap_or_default());
}

pub(super) fn side(table: &Table, seating: &Seating, seat: Seat) -> Side {
    Side {
        name: seating.names[seat].as_str().into(),
        crest: art::crest(seat),
        coins: table.site(seat).coins() as i32,
        buildings: table.site(seat).buildings().len() as i32,
        hand_size: table.areas[seat].hand_size.into(),
        active: false,
    }
}

/// A player's buildings and then their slot, as anybody may see them.
pub(super) fn site(kit: &Kit, table: &Table, seating: &Seating, seat: Seat) -> Vec<Tile> {
    let area = &table.areas[seat];
    let buildings = area.site.iter().map(|(spot, building)| {
        let mut tile = kit.piece(Piece::Building(*building));
        let hire = area.hire.map(|hire| hire.spot).filter(|_| building.assistant.is_none());
        kit.staff(&mut tile, spot, area.worker, hire);
        tile
    });
    let slot = faces::slot(seat, &seating.names[seat], area.slot_filled);
    buildings.chain(has_slot(table, seat).then_some(slot)).collect()
}

pub(super) fn has_slot(table: &Table, seat: Seat) -> bool {
    let most = table.rules().max_buildings.unwrap_or(Site::CAPACITY);
    (1..most).contains(&table.site(seat).buildings().len())
}

fn paint_header(ui: &omg_slint::Table, table: &Table) {
    ui.set_phase(omg_text::phase(table.phase).into());
    ui.set_phase_number(table.phase as i32);
    ui.set_round(match (table.round, table.last_round) {
        (0, _) => SharedString::new(),
        _ if table.is_final_round() => "Final Round".into(),
        (round, Some(last)) => slint::format!("Round {round} of {last}"),
        (round, None) => slint::format!("Round {round}"),
    });
    ui.set_sky(
        match table.phase {
            Phase::GameStart | Phase::Preparation => "scenes/sunrise",
            Phase::Planning => "scenes/day",
            Phase::ResourceFinalisation | Phase::ProductionResolution => "scenes/sunset",
            Phase::CleanUp | Phase::GameEnd => "scenes/night",
        }
        .into(),
    );
}

fn paint_market(ui: &omg_slint::Table, kit: &Kit, table: &Table) {
    let row = |row| table.market.iter().filter(move |shown| shown.row == row);
    let tokens = |of| row(of).map(|shown| faces::token(&shown.card, shown.sun)).collect();
    let suns =
        [Row::Sunrise, Row::Sunset].map(|of| row(of).filter(|shown| shown.sun).count() as i32);
    let [sunrise, sunset] = [Row::Sunrise, Row::Sunset]
        .map(|of| omg_text::resources(row(of).filter_map(|shown| shown.card.resource()).collect()));
    ui.set_sunrise(synced(ui.get_sunrise(), tokens(Row::Sunrise)));
    ui.set_sunset(synced(ui.get_sunset(), tokens(Row::Sunset)));
    ui.set_suns(synced(ui.get_suns(), suns.into()));
    ui.set_totals(synced(ui.get_totals(), chips::totals(table.market_totals)));
    ui.set_market_label(slint::format!("Market. Sunrise: {sunrise}. Sunset: {sunset}."));
    ui.set_totals_label(slint::format!(
        "Market totals: {}",
        omg_text::resources(table.market_totals)
    ));
    ui.set_draw_pile(table.piles.draw.into());
    ui.set_discard_pile(table.piles.discard.into());
    let offer = table.offer.iter().map(|&assistant| kit.piece(Piece::Assistant(assistant)));
    ui.set_offer(synced(ui.get_offer(), offer.collect()));
}

fn paint_viewer(ui: &omg_slint::Table, viewer: Option<&Viewer>) {
    let (step, steps) = viewer.map(Viewer::position).unwrap_or_default();
    let [first, second] = Seat::ALL.map(|seat| {
        let mut hand = viewer.map(|viewer| viewer.held()[seat].hand.clone()).unwrap_or_default();
        hand.sort_by_key(|card| card.resource().map(|resource| resource as u8));
        hand.iter().map(|card| faces::token(card, false)).collect()
    });
    ui.set_watching(viewer.is_some());
    ui.set_step(step as i32);
    ui.set_steps(steps as i32);
    ui.set_first_hand(synced(ui.get_first_hand(), first));
    ui.set_second_hand(synced(ui.get_second_hand(), second));
}

fn paint_beat(window: &AppWindow, beat: Beat) {
    let ui = window.global::<omg_slint::Beat>();
    let (text, burst, tone) = beat.burst.unwrap_or_default();
    ui.set_fliers(synced(ui.get_fliers(), beat.fliers));
    ui.set_lighting(beat.lit.is_some());
    ui.set_lit(beat.lit.unwrap_or_default());
    ui.set_turning_building(beat.turns_building);
    ui.set_turning_market(beat.turns_market);
    ui.set_burst(synced(ui.get_burst(), burst));
    ui.set_burst_text(text.into());
    ui.set_burst_tone(tone);
}

fn banner(game: &Game) -> Banner {
    let names = &game.seating.names;
    if game.stage.gate() == Some(Gate::Sunset) && game.seating.is_shared() {
        return Banner {
            title: "Both players: reveal the sunset".into(),
            detail: "The plans are locked. See together what the market brings.".into(),
            proceed: "Reveal the sunset",
            curtain: Some("marks/half-sun".into()),
            active: None,
        };
    }
    let Some(prompt) = game.prompt() else {
        let latest = game.stage.log.iter().rev().find_map(|entry| omg_text::event(entry, names));
        return Banner { detail: latest.unwrap_or_default(), ..Banner::default() };
    };
    let (name, active) = (&names[prompt.seat], Some(prompt.seat));
    if !game.seating.is_person(prompt.seat) {
        return Banner { title: format!("{name} is thinking…"), active, ..Banner::default() };
    }
    if game.is_handing_over() {
        return Banner {
            title: format!("Pass to {name}"),
            detail: format!("{}, look away now.", names[prompt.seat.other()]),
            proceed: "Start Turn",
            curtain: Some(art::crest(prompt.seat)),
            active,
        };
    }
    let detail = match prompt.question {
        Question::SwapHand => "Keep your hand, or swap all of it.",
        Question::Plan => "Place your worker and plan a purchase.",
        Question::PayForMoves { .. } => "Pay for moving your assistants.",
        Question::Produce => "Produce, and then build or hire.",
        Question::Discard { .. } => "The piles are low: discard half your hand.",
    };
    Banner {
        title: format!("{name}'s turn"),
        detail: detail.into(),
        proceed: "Start Turn",
        curtain: None,
        active,
    }
}
