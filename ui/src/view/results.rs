//! The results screen.

use omg_model::{Results, Seat, Standing, Verdict};
use omg_slint::{AppWindow, Chart, Dot, Tally};
use slint::ComponentHandle;

use super::kit::{Kit, synced};
use super::table;
use crate::game::{Game, SCORE_ROWS};

type Measure = fn(&Standing) -> u32;

/// The size of a chart's paths, as the screen expects it.
const VIEWBOX: f32 = 1000.0;

const SCORES: [(&str, &str, Measure); SCORE_ROWS] = [
    ("marks/hammer", "Buildings", |standing| standing.score.buildings),
    ("people/assistant", "Assistants", |standing| standing.score.assistants),
    ("marks/coin", "Coins, 1 VP for 5", |standing| standing.score.coins),
    ("marks/crown", "Total", |standing| standing.score.total()),
];

const DEEDS: [(&str, &str, Measure); 3] = [
    ("marks/coin", "Coins earned", |standing| standing.earned),
    ("marks/hammer", "Buildings constructed", |standing| standing.built.into()),
    ("people/assistant", "Assistants hired", |standing| standing.hired.into()),
];

pub(super) fn paint(window: &AppWindow, kit: &Kit, game: &Game, results: &Results) {
    let (ui, names) = (window.global::<omg_slint::Results>(), &game.seating.names);
    ui.set_headline(match results.verdict {
        Verdict::Won(seat) => slint::format!("{} wins", names[seat]),
        Verdict::WonOnSpareCoins(seat) => slint::format!("{} wins the tie-break", names[seat]),
        Verdict::Shared => "A shared win".into(),
    });
    ui.set_verdict(omg_text::verdict(results, names).into());
    let sides = Seat::ALL.map(|seat| table::side(&game.stage.table, &game.seating, seat));
    ui.set_sides(synced(ui.get_sides(), sides.into()));

    let tally = |(art, label, measure): (&str, &str, Measure)| Tally {
        art: art.into(),
        label: label.into(),
        values: kit.list(results.standings.0.iter().map(|each| measure(each) as i32).collect()),
    };
    ui.set_scores(synced(ui.get_scores(), SCORES.map(tally).into()));
    ui.set_deeds(synced(ui.get_deeds(), DEEDS.map(tally).into()));
    let shown = game.stage.beat.as_ref().and_then(|beat| beat.scores_shown);
    ui.set_revealed(shown.unwrap_or(if game.stage.is_at_rest() { SCORE_ROWS } else { 0 }) as i32);

    let charts = [
        chart(kit, game, results, "VP by round", |standing| standing.score.total()),
        chart(kit, game, results, "Coins by round", |standing| standing.coins),
    ];
    ui.set_charts(synced(ui.get_charts(), charts.into()));
}

fn chart(kit: &Kit, game: &Game, results: &Results, title: &str, measure: Measure) -> Chart {
    let series = Seat::ALL
        .map(|seat| results.history.iter().map(|round| measure(&round[seat])).collect::<Vec<_>>());
    let top = series.iter().flatten().max().map_or(1, |&most| most.max(1)).next_multiple_of(10);
    let span = results.history.len().max(2) as f32 - 1.0;
    let dots = Seat::ALL.map(|seat| {
        let dot = |(round, &value): (usize, &u32)| Dot {
            x: round as f32 / span,
            y: 1.0 - value as f32 / top as f32,
            seat: seat.index() as i32,
        };
        series[seat.index()].iter().enumerate().map(dot).collect::<Vec<_>>()
    });
    let paths = dots.iter().map(|dots| {
        let points: Vec<_> =
            dots.iter().map(|dot| format!("{} {}", dot.x * VIEWBOX, dot.y * VIEWBOX)).collect();
        slint::format!("M {}", points.join(" L "))
    });
    let [first, second] = Seat::ALL.map(|seat| {
        let values: Vec<_> = series[seat.index()].iter().map(u32::to_string).collect();
        format!("{}: {}.", game.seating.names[seat], values.join(", "))
    });
    Chart {
        title: title.into(),
        label: slint::format!("{title}. {first} {second}"),
        top: top as i32,
        rounds: results.history.len() as i32,
        paths: kit.list(paths.collect()),
        dots: kit.list(dots.concat()),
    }
}
