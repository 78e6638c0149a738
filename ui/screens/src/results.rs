//! The results screen.

use omg_model::{Rules, Seat, Standing, Verdict};
use omg_words::tr;

use crate::beat::SCORE_ROWS;
use crate::parts::Side;
use crate::seating::Seating;
use crate::{App, Exit};

type Measure = fn(&Standing) -> u32;

shared_with_slint! {
    results;

    #[derive(Debug)]
    pub enum Message {
        PlayAgain,
        OpenAnalysis,
        ShowTable,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub headline: String,
        pub verdict: String,
        pub sides: Vec<Side>,
        pub scores: Vec<Tally>,
        pub deeds: Vec<Tally>,
        /// How many rows of `scores` are face up.
        pub revealed: usize,
        pub charts: Vec<Chart>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Tally {
        pub art: &'static str,
        pub label: String,
        pub values: Vec<u32>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Chart {
        pub title: String,
        pub label: String,
        pub top: u32,
        pub rounds: usize,
        pub paths: Vec<String>,
        pub dots: Vec<Dot>,
    }

    /// `x` and `y` run from 0 to 1.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Dot {
        pub x: f32,
        pub y: f32,
        pub seat: usize,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    let Some((game, _)) = app.game_mut() else { return };
    match message {
        Message::ShowTable => game.shows_final_table = true,
        Message::PlayAgain if game.lesson.is_some() => app.ask_to_exit(Exit::ToStart),
        Message::PlayAgain => app.ask_to_exit(Exit::ToNewGame),
        Message::OpenAnalysis => app.ask_for_analysis(None),
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some((game, results)) = app.game().and_then(|game| Some((game, game.results()?))) else {
        return View::default();
    };
    let (seating, playback) = (&game.seating, &game.playback);
    let tally = |art, label, measure: Measure| Tally {
        art,
        label,
        values: results.standings.0.iter().map(measure).collect(),
    };
    let scores: [_; SCORE_ROWS] = [
        tally("marks/hammer", tr!("Buildings"), |each| each.score.buildings),
        tally("people/assistant", tr!("Assistants"), |each| each.score.assistants),
        tally("marks/coin", tr!("Coins, 1 VP for {}", Rules::COINS_A_VP), |each| each.score.coins),
        tally("marks/crown", tr!("Total"), |each| each.score.total()),
    ];
    let by_round = |measure: Measure| {
        Seat::ALL.map(|seat| results.history.iter().map(|round| measure(&round[seat])).collect())
    };
    let shown = playback.beat.as_ref().and_then(|beat| beat.scores_shown);
    View {
        headline: match results.verdict {
            Verdict::Won(seat) => tr!("{} wins", seating.names[seat]),
            Verdict::WonOnSpareCoins(seat) => tr!("{} wins the tie-break", seating.names[seat]),
            Verdict::Shared => tr!("A shared win"),
        },
        verdict: omg_words::ending(&playback.table, results, &seating.names),
        sides: Seat::ALL.map(|seat| seating.side(&playback.table, seat)).into(),
        scores: scores.into(),
        deeds: vec![
            tally("marks/coin", tr!("Coins earned"), |each| each.earned),
            tally("marks/hammer", tr!("Buildings constructed"), |each| each.built.into()),
            tally("people/assistant", tr!("Assistants hired"), |each| each.hired.into()),
        ],
        revealed: shown.unwrap_or(if playback.is_at_rest() { SCORE_ROWS } else { 0 }),
        charts: vec![
            chart(seating, tr!("VP by round"), by_round(|each| each.score.total())),
            chart(seating, tr!("Coins by round"), by_round(|each| each.coins)),
        ],
    }
}

/// A line for each seat.
pub(crate) fn chart(seating: &Seating, title: String, series: [Vec<u32>; 2]) -> Chart {
    let top = series.iter().flatten().max().map_or(1, |&most| most.max(1)).next_multiple_of(10);
    let span = series[0].len().max(2) as f32 - 1.0;
    let dots = Seat::ALL.map(|seat| {
        let dot = |(round, &value): (usize, &u32)| Dot {
            x: round as f32 / span,
            y: 1.0 - value as f32 / top as f32,
            seat: seat.index(),
        };
        series[seat.index()].iter().enumerate().map(dot).collect::<Vec<_>>()
    });
    let [first, second] = Seat::ALL.map(|seat| {
        let values: Vec<_> = series[seat.index()].iter().map(u32::to_string).collect();
        format!("{}: {}.", seating.names[seat], values.join(", "))
    });
    Chart {
        label: format!("{title}. {first} {second}"),
        title,
        top,
        rounds: series[0].len(),
        paths: dots.iter().map(|dots| path(dots)).collect(),
        dots: dots.concat(),
    }
}

/// The points of a line through the `dots`, as the screens' `Line` takes them.
pub(crate) fn path(dots: &[Dot]) -> String {
    Vec::from_iter(dots.iter().map(|dot| format!("{} {}", dot.x, dot.y))).join(" ")
}
